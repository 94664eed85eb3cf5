"""What a player can choose, as offers on the board."""

from collections.abc import Callable, Sequence
from functools import partial

from tableside.engine.moves import Move
from tableside.engine.numbers import percent
from tableside.games.dice_forge import actions, odds, sanctuary
from tableside.games.dice_forge.contest import Contest, Task
from tableside.games.dice_forge.faces import MIRROR, Face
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
from tableside.games.dice_forge.rolling import Rolling
from tableside.games.dice_forge.sanctuary import Forging, Voyage
from tableside.ui.dice_forge import symbols
from tableside.ui.offers import Offer, Offers
from tableside.ui.screens.game import GameScreen
from tableside.ui.text import MUTED, STRONG, Text, fitted, joined, styled


def fight_odds(contest: Contest) -> str:
    chances = odds.of_a_fight(contest)
    helped = f" ({percent(chances.with_help)} with a one-use card)" if chances.with_help > chances.pay else ""
    return f"{percent(chances.pay)} to pay it{helped}; {percent(chances.feat)} to pay and still afford a card."


class Chooser:
    """`lay_out` puts a further choice on the board, where one needs several keys."""

    def __init__(self, screen: GameScreen, lay_out: Callable[[Offers], None]) -> None:
        self._screen, self._lay_out = screen, lay_out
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
            return Offers("Forge", f"{contest.players[task.seat]} chooses the face.", faces)
        offers = [self._playing(move) for move in task.choices(contest)]
        return Offers(contest.players[task.seat], f"{task.text(contest)}.", offers, offers[0])

    def island(self, island: int) -> Offers:
        contest, offers = self._contest, []
        if island == contest.tower:
            why_not = actions.objection(contest, Fight())
            label = joined(styled("Fight the tower", STRONG), self._surcharge(Fight()))
            fight = partial(self._screen.play, Fight())
            offers.append(Offer(label, fight, why_not or fight_odds(contest), bool(why_not), "t"))
        for key, letter in zip(contest.on_island(island), "abcdeghij", strict=False):
            feat, move = contest.rules.feats[key], Perform(key)
            worth = f", worth {feat.glory} glory, {max(0, contest.left(key))} left"
            label = joined(
                styled(feat.name, STRONG), ": ", symbols.goods_in_words(feat.cost), self._surcharge(move), worth
            )
            is_dim = bool(actions.objection(contest, move))
            offers.append(Offer(label, partial(self._screen.play, move), feat.text or " ", is_dim, letter))
        return Offers(f"Island {island}", "Press a card's letter, or another island's number.", offers)

    def sanctuary(self, ship: Voyage | None = None) -> Offers:
        contest = self._contest
        seat, discount = (ship.seat, ship.discount) if ship else (contest.seat, 0)
        offers = []
        for face in sanctuary.on_offer(contest):
            move = sanctuary.placed(contest, seat, Buy(face))
            why_not = ship.objection(contest, move) if ship else actions.objection(contest, move)
            price = f"{sanctuary.price(contest, face, discount):>2}G: "
            left = styled(f" ×{sum(other == face for _, other in contest.sanctuary)}", MUTED)
            label = joined(price, fitted(symbols.face_in_words(face), 7), left)
            offer = self._leading_to_places(seat, Buy(face), label)
            offers.append(Offer(label.plain, offer.run, is_dim=True) if why_not else offer)
        if ship:
            return Offers("Sanctuary", f"{ship.text(contest)}.", offers, self._playing(Pass()))
        extra = self._surcharge(Buy(MIRROR))
        return Offers("Sanctuary", f"Choose a face to buy{extra}. Each has its price in gold.", offers)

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
        mirror = "" if contest.on_screen else " For a mirror, choose the face that it copies."
        title = f"{contest.players[task.seat]}'s roll{''.join(f': {face} and …' for face in chosen)}"
        return Offers(title, f"What does die {die + 1} show?{mirror}", offers)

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

    def _places(self, seat: int, move: Placing) -> Offers:
        contest, offers = self._contest, {}
        for die, over in sanctuary.places(contest, seat):
            label = joined(f"Die {die}, over ", symbols.face_in_words(over))
            offers[die, over] = Offer(label, partial(self._screen.play, type(move)(move.face, die, over)))
        by_die = [offers[place] for place in sorted(offers, key=lambda place: place[0])]
        question = f"{contest.players[seat]} forges {move.face}. Which face does it replace?"
        return Offers("Forge", question, by_die, next(iter(offers.values()), None))

    def _leading_to_places(self, seat: int, move: Placing, label: Text) -> Offer:
        return Offer(label, lambda: self._lay_out(self._places(seat, move)))

    def _shield(self, face: Face) -> Text:
        own = self._contest.rules.special.shields.get(face.colour) if face.kind == "shield" else None
        return joined(symbols.face_in_words(face), f" ({own.in_words})" if own else "")

    def _surcharge(self, move: actions.Action) -> str:
        price = actions.surcharge(self._contest, move)
        return f" (+{price.in_words}: extra action)" if any(price) else ""

    def _playing(self, move: Move) -> Offer:
        # Choosing the die rolls it too, which saves a key.
        lines: Sequence[Move | str] = [move, "go"] if isinstance(move, ChooseDie) else [move]
        key = str(move.gold) if isinstance(move, Hammer) and move.gold < 10 else ""
        key = str(move.die) if isinstance(move, ChooseDie) else key
        return Offer(self._label(move), partial(self._screen.play, *lines), key=key)

    def _label(self, move: Move) -> Text:
        match move:
            case Take(goods) | Pay(goods):
                return symbols.goods_in_words(goods)
            case Copy(face):
                return symbols.face_in_words(face)
            case Borrow(first, second):
                return joined(symbols.face_in_words(first), " & ", symbols.face_in_words(second))
            case Hammer(gold):
                return f"{gold} on the Hammer"
            case ChooseDie(die):
                return f"Roll die {die}"
            case Give(player):
                return self._contest.players[player][:20]
            case Use(feat):
                return f"Use {self._contest.rules.feats[feat].name}"
        return "Pass"
