"""What a player can choose, as offers on the board."""

from collections.abc import Callable, Sequence
from functools import partial

from tableside.engine import Move, capitalised
from tableside.games.dice_forge.components.faces import MIRROR, Face
from tableside.games.dice_forge.components.goods import RESOURCES
from tableside.games.dice_forge.description import phrases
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
from tableside.games.dice_forge.rules import actions, sanctuary
from tableside.games.dice_forge.rules.feats import Borrowing
from tableside.games.dice_forge.rules.gaining import BLESSINGS, Gaining, Hammering
from tableside.games.dice_forge.rules.rolling import Rolling
from tableside.games.dice_forge.rules.sanctuary import Forging, Voyage
from tableside.games.dice_forge.rules.setup import Thinning
from tableside.games.dice_forge.rules.tower import Toll, prize
from tableside.games.dice_forge.screen import catalogue, keys, symbols
from tableside.games.dice_forge.screen.names import player_name
from tableside.games.dice_forge.state import State, Task
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.offers import Counting, Offer, Offers
from tableside.ui.kit.text import STRONG, Text, joined, styled

_SANCTUARY = "Sanctuary: a face with / gives one of its parts, with + all"


def hammer_order(player: str) -> str:
    return f"put {player}'s gold on the Hammer"


def _by_key(offer: Offer) -> tuple[bool, str]:
    return not offer.key, offer.key


def _by_resource(face: Face) -> tuple[int, list[tuple[int, int]]]:
    """Plain gold, sun, moon and glory, each from low to high, then mixed faces, then special ones."""
    parts = [(RESOURCES.index(resource), count) for option in face.options for resource, count in option.items()]
    return len(parts) or len(RESOURCES) + 1, parts


class Chooser:
    """`lay_out` puts a further choice on the board, where one needs several keys."""

    def __init__(self, screen: GameScreen, lay_out: Callable[[Offers], None], has_real_dice: bool) -> None:
        self._screen, self._lay_out, self._has_real_dice = screen, lay_out, has_real_dice
        self._state: State = screen.game.view()

    def of_the_task(self, task: Task[Move]) -> Offers:
        state = self._state
        if isinstance(task, Rolling):
            return self.roll(task)
        if isinstance(task, Voyage):
            return self.sanctuary(task)
        if isinstance(task, Forging):
            if len(task.faces) == 1:
                return self._places(task.seat, ForgeFace(task.faces[0]))
            faces = [self._leading_to_places(task.seat, ForgeFace(face), self._shield(face)) for face in task.faces]
            return Offers("Forge", f"{player_name(state, task.seat)} chooses the face.", faces)
        question = task.text(state).replace(state.players[task.seat], player_name(state, task.seat), 1)
        if isinstance(task, Gaining) and task.reason == BLESSINGS:
            question = f"{player_name(state, task.seat)} chooses what to gain from the roll"
        if isinstance(task, Hammering):
            return self._hammer(task, f"{question}?")
        if isinstance(task, Borrowing):
            return self._borrow(task, question)
        choices = task.choices(state)
        offers = [self._playing(move, choices) for move in choices]
        # Enter must not give a fight up that a card could still win.
        usual = None if isinstance(task, Toll) and isinstance(choices[0], Pass) else offers[0]
        return Offers(state.players[task.seat], f"{question}.", sorted(offers, key=_by_key), usual)

    def first_key(self, move: Move) -> str:
        """The key among the task's offers with which `move` begins."""
        state, task = self._state, self._state.task
        match move:
            case Hammer(gold):
                return str(gold)
            case ForgeFace(over=over) if over and isinstance(task, Forging) and len(task.faces) == 1:
                return keys.of_face(state, over)
            case Buy(face) | ForgeFace(face) | Borrow(face):
                return keys.of_face(state, face)
        return self._key(move, task.choices(state) if task else ())

    def cards(self, usable: Sequence[str]) -> Offers:
        state, feats = self._state, self._state.rules.feats
        held = [key for key in dict.fromkeys(state.hero.feats) if feats[key].when != "taken"]
        offers = [
            Offer(
                feats[key].name,
                partial(self._screen.play, Use(key)),
                feats[key].text,
                key not in usable,
                keys.of_feat(state, key),
            )
            for key in held
        ]
        return Offers("Cards", "Use which card?", offers)

    def island(self, island: int) -> Offers:
        state, offers = self._state, []
        if island == state.tower:
            why_not = actions.objection(state, Fight())
            label = styled(f"Fight the tower for {prize(state)} glory", STRONG)
            fight = partial(self._screen.play, Fight())
            offers.append(Offer(label, fight, why_not or phrases.fight_odds(state), bool(why_not), "t"))
        for key in state.on_island(island):
            feat, move = state.rules.feats[key], Perform(key)
            label = catalogue.feat_heading(state, key)
            is_barred = bool(actions.objection(state, move))
            offers.append(
                Offer(label, partial(self._screen.play, move), feat.text, is_barred, keys.of_feat(state, key))
            )
        extra = "" if island == state.turn.unlocked else self._surcharge(Fight())
        title = state.rules.island_name(island)
        return Offers(capitalised(title), f"Press a card's key{extra}, or another island's number.", offers)

    def sanctuary(self, ship: Voyage | None = None) -> Offers:
        state = self._state
        seat, discount = (ship.seat, ship.discount) if ship else (state.seat, 0)
        offers = []
        for face in phrases.sold_faces(state):
            move, label = (
                sanctuary.placed(state, seat, Buy(face)),
                catalogue.price_tag(state, face, discount, self._screen.is_full),
            )
            if ship.objection(state, move) if ship else actions.objection(state, move):
                offers.append(
                    Offer(label, partial(self._screen.play, move), is_barred=True, key=keys.of_face(state, face))
                )
            else:
                offers.append(self._leading_to_places(seat, Buy(face), label))
        gold = state.heroes[seat].reserve.gold
        if ship:
            question = f"{player_name(state, seat)}'s ship may buy one face. Prices are {discount} gold less."
            return Offers(_SANCTUARY, question, [*offers, self._playing(Pass())])
        question = f"{player_name(state, seat)} has {gold} gold. Buy which face{self._surcharge(Buy(MIRROR))}?"
        return Offers(_SANCTUARY, question, offers)

    def buy(self, face: Face) -> None:
        """As if `face` had been chosen in the sanctuary."""
        self.sanctuary().offers[phrases.sold_faces(self._state).index(face)].run()

    def roll(self, task: Rolling, chosen: tuple[Face, ...] = ()) -> Offers:
        """Ask what the real dice show, one after the other."""
        state, die = self._state, task.dice[len(chosen)]
        faces = state.heroes[task.seat].dice[die].faces if state.on_screen else state.rules.known_faces

        def choose(face: Face) -> None:
            if len(chosen) + 1 == len(task.dice):
                self._screen.play(Roll((*chosen, face)))
            else:
                self._lay_out(self.roll(task, (*chosen, face)))

        shown = (face for face in dict.fromkeys(faces) if state.on_screen or face != MIRROR)
        offers = [self._face(face, partial(choose, face)) for face in sorted(shown, key=_by_resource)]
        name, so_far = player_name(state, task.seat), (symbols.face_in_words(face).plain for face in chosen)
        title = f"{name} rolls {task.purpose}{''.join(f': {face} and …' for face in so_far)}"
        if state.on_screen:
            by_the_app = Offer("Let the app roll", partial(self._screen.play, "go"))
            return Offers(title, f"What does {name}'s die {die + 1} show?", offers, by_the_app)
        return Offers(title, f"What does die {die + 1} show? For a mirror, choose the face that it copies.", offers)

    def left_out(self, chosen: tuple[Face, ...] = ()) -> Offers:
        slots = [faces for faces, count in Thinning.pools(self._state) for _ in range(count)]

        def choose(face: Face) -> None:
            if len(chosen) + 1 == len(slots):
                self._screen.play(LeaveOut((*chosen, face)))
            else:
                self._lay_out(self.left_out((*chosen, face)))

        pool = slots[len(chosen)]
        offers = [
            self._face(face, partial(choose, face), is_barred=chosen.count(face) >= pool.count(face))
            for face in dict.fromkeys(pool)
        ]
        return Offers("Sanctuary", f"Which face leaves ({len(chosen) + 1} of {len(slots)})?", offers)

    def _hammer(self, task: Hammering, question: str) -> Offers:
        most, name = task.choices(self._state)[0].gold, self._state.players[task.seat]
        count = Counting(
            question,
            most,
            lambda gold: f"on the Hammer, keep {task.gold - gold}",
            lambda gold: self._screen.play(Hammer(gold)),
            self._lay_out,
            name,
            least=0,
        )
        always = Offer("Always all of it", partial(self._screen.always, hammer_order(name), Hammer(most)), key="a")
        return count.offers(count.alone(most), [always])

    def _borrow(self, task: Borrowing, question: str, first: Face | None = None) -> Offers:
        """Ask for the Satyrs' dice, one after the other."""
        state, pairs = self._state, [(move.first, move.second) for move in task.choices(self._state)]

        def choose(face: Face) -> None:
            if first is None:
                self._lay_out(self._borrow(task, question, face))
            else:
                self._screen.play(Borrow(first, face))

        offers = [
            self._face(
                face, partial(choose, face), is_barred=bool(first and task.objection(state, Borrow(first, face)))
            )
            for face in dict.fromkeys(face for pair in pairs for face in pair)
        ]
        so_far = f"{symbols.face_in_words(first).plain}, and which other?" if first else "Which first?"
        usual = None if first else self._playing(Borrow(*pairs[0]))
        return Offers(state.players[task.seat], f"{question}. {so_far}", sorted(offers, key=_by_key), usual)

    def _places(self, seat: int, move: Placing) -> Offers:
        """The face to replace, and then its die if both have it. Enter spares a face that was just bought."""
        state, places = self._state, sanctuary.places(self._state, seat)
        fresh = state.turn.offering if seat == state.seat else ()
        forging = f"{player_name(state, seat)} forges {symbols.face_in_words(move.face).plain}."

        def on_die(die: int, over: Face) -> Offer:
            label = joined(f"Die {die}, over ", symbols.face_in_words(over))
            return Offer(label, partial(self._screen.play, type(move)(move.face, die, over)), key=str(die))

        def over_face(over: Face) -> Offer:
            dice = [on_die(die, over) for die, face in places if face == over]
            where = "either die" if dice[1:] else f"die {dice[0].key}"
            label = joined(symbols.face_in_words(over), f", on {where}")
            if not dice[1:] and over not in fresh:
                return Offer(label, dice[0].run, key=keys.of_face(state, over))
            ask = "That face was just bought. To replace it, press its die." if over in fresh else "On which die?"
            which = Offers("Forge", f"{forging} {ask}", sorted(dice, key=_by_key), None if over in fresh else dice[0])
            return Offer(label, partial(self._lay_out, which), key=keys.of_face(state, over))

        offers = sorted(map(over_face, dict.fromkeys(face for _, face in places)), key=_by_key)
        usual = next((on_die(die, face) for die, face in places if face not in fresh), None)
        return Offers("Forge", f"{forging} Which face does it replace?", offers, usual)

    def _leading_to_places(self, seat: int, move: Placing, label: Text) -> Offer:
        key = keys.of_face(self._state, move.face)
        return Offer(label, lambda: self._lay_out(self._places(seat, move)), key=key)

    def _face(self, face: Face, run: Callable[[], object], *, is_barred: bool = False) -> Offer:
        return Offer(symbols.face_in_words(face), run, is_barred=is_barred, key=keys.of_face(self._state, face))

    def _shield(self, face: Face) -> Text:
        own = self._state.rules.special.shields.get(face.colour) if face.kind == "shield" else None
        return joined(symbols.face_in_words(face), f" ({own.in_words})" if own else "")

    def _surcharge(self, move: actions.Action) -> str:
        price = actions.surcharge(self._state, move)
        return f" (+{price.in_words} to act again)" if any(price) else ""

    def _playing(self, move: Move, among: Sequence[Move] = ()) -> Offer:
        # Choosing the die rolls it too, which saves a key.
        lines: Sequence[Move | str] = (
            [move, "go"] if isinstance(move, ChooseDie) and not self._has_real_dice else [move]
        )
        return Offer(self._label(move), partial(self._screen.play, *lines), key=self._key(move, among))

    def _key(self, move: Move, among: Sequence[Move]) -> str:
        match move:
            case Take(goods) | Pay(goods):
                return keys.of_goods(goods, [other.goods for other in among if isinstance(other, Take | Pay)])
            case Copy(face):
                return keys.of_face(self._state, face)
            case ChooseDie(die):
                return str(die)
            case Give(player):
                return str(player + 1)
            case Use(feat):
                return keys.of_feat(self._state, feat)
        return keys.END if isinstance(move, Pass) else ""

    def _label(self, move: Move) -> Text:
        match move:
            case Take(goods) | Pay(goods):
                return symbols.goods_in_words(goods)
            case Copy(face):
                return symbols.face_in_words(face)
            case ChooseDie(die):
                return f"Roll die {die}"
            case Give(player):
                return player_name(self._state, player, 24)
            case Use(feat):
                return f"Use {self._state.rules.feats[feat].name}"
        return phrases.passing(self._state)
