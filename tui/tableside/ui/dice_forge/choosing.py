"""What a player can choose, as offers on the board."""

from collections.abc import Callable, Sequence
from functools import partial

from tableside.engine.moves import Move
from tableside.games.dice_forge import actions, sanctuary
from tableside.games.dice_forge.contest import Contest, Task
from tableside.games.dice_forge.faces import MIRROR, Face
from tableside.games.dice_forge.gaining import Hammering
from tableside.games.dice_forge.moves import (
    Borrow,
    Buy,
    ChooseDie,
    Copy,
    Fight,
    ForgeFace,
    Give,
    Hammer,
    LeaveOut,
    Pass,
    Pay,
    Perform,
    Placing,
    Roll,
    Take,
    Use,
)
from tableside.games.dice_forge.preparing import Thinning
from tableside.games.dice_forge.rolling import Repeating, Rolling
from tableside.games.dice_forge.sanctuary import Forging, Voyage
from tableside.games.dice_forge.tower import Toll, prize
from tableside.ui.dice_forge import catalogue, symbols
from tableside.ui.dice_forge.guidance import fight_odds, name_of
from tableside.ui.offers import Counting, Offer, Offers
from tableside.ui.screens.game import GameScreen
from tableside.ui.text import STRONG, Text, joined, styled

_PASSES: dict[type, str] = {Toll: "Give up the fight", Voyage: "Buy nothing", Repeating: "Keep the card"}


class Chooser:
    """`lay_out` puts a further choice on the board, where one needs several keys."""

    def __init__(self, screen: GameScreen, lay_out: Callable[[Offers], None], has_real_dice: bool) -> None:
        self._screen, self._lay_out, self._has_real_dice = screen, lay_out, has_real_dice
        self._contest: Contest = screen.game.state

    def of_the_task(self, task: Task[Move]) -> Offers:
        contest = self._contest
        if isinstance(task, Rolling):
            return self.roll(task)
        if isinstance(task, Voyage):
            return self.sanctuary(task)
        if isinstance(task, Forging):
            if len(task.faces) == 1:
                return self._places(task.seat, ForgeFace(task.faces[0]))
            faces = [self._leading_to_places(task.seat, ForgeFace(face), self._shield(face)) for face in task.faces]
            return Offers("Forge", f"{name_of(contest, task.seat)} chooses the face.", faces)
        question = task.text(contest).replace(contest.players[task.seat], name_of(contest, task.seat), 1)
        if isinstance(task, Hammering):
            return self._hammer(task, f"{question}?")
        offers = [self._playing(move) for move in task.choices(contest)]
        return Offers(contest.players[task.seat], f"{question}.", offers, offers[0])

    def cards(self, keys: Sequence[str]) -> Offers:
        feats = self._contest.rules.feats
        offers = [Offer(feats[key].name, partial(self._screen.play, Use(key)), feats[key].text) for key in keys]
        return Offers("Cards", "Use which card?", offers, offers[0])

    def island(self, island: int) -> Offers:
        contest, offers = self._contest, []
        if island == contest.tower:
            why_not = actions.objection(contest, Fight())
            label = styled(f"Fight the tower for {prize(contest)} glory", STRONG)
            fight = partial(self._screen.play, Fight())
            offers.append(Offer(label, fight, why_not or fight_odds(contest), bool(why_not), "t"))
        for key, letter in zip(contest.on_island(island), "abcdeghij", strict=False):
            feat, move = contest.rules.feats[key], Perform(key)
            label = catalogue.feat_heading(contest, key)
            is_barred = bool(actions.objection(contest, move))
            offers.append(Offer(label, partial(self._screen.play, move), feat.text, is_barred, letter))
        extra = "" if island == contest.turn.unlocked else self._surcharge(Fight())
        return Offers(f"Island {island}", f"Press a letter{extra}, or another island's number.", offers)

    def sanctuary(self, ship: Voyage | None = None) -> Offers:
        contest = self._contest
        seat, discount = (ship.seat, ship.discount) if ship else (contest.seat, 0)
        offers = []
        for face in catalogue.faces(contest):
            move, label = sanctuary.placed(contest, seat, Buy(face)), catalogue.price_tag(contest, face, discount)
            if ship.objection(contest, move) if ship else actions.objection(contest, move):
                offers.append(Offer(label, partial(self._screen.play, move), is_barred=True))
            else:
                offers.append(self._leading_to_places(seat, Buy(face), label))
        gold = contest.heroes[seat].reserve.gold
        if ship:
            question = f"{name_of(contest, seat)}'s ship may buy one face. Prices are {discount} gold less."
            return Offers("Sanctuary", question, offers, self._playing(Pass()))
        question = f"{name_of(contest, seat)} has {gold} gold. Buy which face{self._surcharge(Buy(MIRROR))}?"
        return Offers("Sanctuary", question, offers)

    def buy(self, face: Face) -> None:
        """As if `face` had been chosen in the sanctuary."""
        self.sanctuary().offers[catalogue.faces(self._contest).index(face)].run()

    def roll(self, task: Rolling, chosen: tuple[Face, ...] = ()) -> Offers:
        """Real dice, one after the other."""
        contest, die = self._contest, task.dice[len(chosen)]
        faces = contest.heroes[task.seat].dice[die].faces if contest.on_screen else contest.rules.known_faces

        def choose(face: Face) -> None:
            if len(chosen) + 1 == len(task.dice):
                self._screen.play(Roll((*chosen, face)))
            else:
                self._lay_out(self.roll(task, (*chosen, face)))

        shown = (face for face in dict.fromkeys(faces) if contest.on_screen or face != MIRROR)
        offers = [Offer(symbols.face_in_words(face), partial(choose, face)) for face in shown]
        name, so_far = name_of(contest, task.seat), (symbols.face_in_words(face).plain for face in chosen)
        title = f"{name} rolls {task.purpose}{''.join(f': {face} and …' for face in so_far)}"
        if contest.on_screen:
            by_the_app = Offer("Let the app roll", partial(self._screen.play, "go"))
            return Offers(title, f"What does {name}'s die {die + 1} show?", offers, by_the_app)
        return Offers(title, f"What does die {die + 1} show? For a mirror, choose the face that it copies.", offers)

    def left_out(self, chosen: tuple[Face, ...] = ()) -> Offers:
        slots = [faces for faces, count in Thinning.pools(self._contest) for _ in range(count)]

        def choose(face: Face) -> None:
            if len(chosen) + 1 == len(slots):
                self._screen.play(LeaveOut((*chosen, face)))
            else:
                self._lay_out(self.left_out((*chosen, face)))

        faces = [face for face in slots[len(chosen)] if face not in chosen] or slots[len(chosen)]
        offers = [Offer(symbols.face_in_words(face), partial(choose, face)) for face in faces]
        return Offers("Sanctuary", f"Which face leaves ({len(chosen) + 1} of {len(slots)})?", offers)

    def _hammer(self, task: Hammering, question: str) -> Offers:
        amounts = [move.gold for move in task.choices(self._contest)]
        count = Counting(
            question,
            max(amounts),
            lambda gold: f"on the Hammer, keep {task.gold - gold}",
            lambda gold: self._screen.play(Hammer(gold)),
            self._lay_out,
            self._contest.players[task.seat],
        )
        return Offers(count.title, question, [*map(count.offer, amounts)], count.alone(amounts[0]))

    def _places(self, seat: int, move: Placing) -> Offers:
        contest, offers = self._contest, {}
        for die, over in sanctuary.places(contest, seat):
            label = joined(f"Die {die}, over ", symbols.face_in_words(over))
            offers[die, over] = Offer(label, partial(self._screen.play, type(move)(move.face, die, over)))
        by_die = [offers[place] for place in sorted(offers, key=lambda place: place[0])]
        question = (
            f"{name_of(contest, seat)} forges {symbols.face_in_words(move.face).plain}. Which face does it replace?"
        )
        return Offers("Forge", question, by_die, next(iter(offers.values()), None))

    def _leading_to_places(self, seat: int, move: Placing, label: Text) -> Offer:
        return Offer(label, lambda: self._lay_out(self._places(seat, move)))

    def _shield(self, face: Face) -> Text:
        own = self._contest.rules.special.shields.get(face.colour) if face.kind == "shield" else None
        return joined(symbols.face_in_words(face), f" ({own.in_words})" if own else "")

    def _surcharge(self, move: actions.Action) -> str:
        price = actions.surcharge(self._contest, move)
        return f" (+{price.in_words} to act again)" if any(price) else ""

    def _playing(self, move: Move) -> Offer:
        # Choosing the die rolls it too, which saves a key.
        lines: Sequence[Move | str] = (
            [move, "go"] if isinstance(move, ChooseDie) and not self._has_real_dice else [move]
        )
        key = str(move.die) if isinstance(move, ChooseDie) else ""
        return Offer(self._label(move), partial(self._screen.play, *lines), key=key)

    def _label(self, move: Move) -> Text:
        task = self._contest.task
        match move:
            case Take(goods) | Pay(goods):
                return symbols.goods_in_words(goods)
            case Copy(face):
                return symbols.face_in_words(face)
            case Borrow(first, second):
                return joined(symbols.face_in_words(first), " & ", symbols.face_in_words(second))
            case ChooseDie(die):
                return f"Roll die {die}"
            case Give(player):
                return name_of(self._contest, player, 24)
            case Use(feat):
                return f"Use {self._contest.rules.feats[feat].name}"
        return _PASSES.get(type(task), "Pass")
