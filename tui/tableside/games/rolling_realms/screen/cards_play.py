"""Playing a turn on the cards: pick a die, see where it may go, place it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from tableside.engine import Move, Refusal, listed
from tableside.games.rolling_realms.components.layouts.base import Cell, Layout
from tableside.games.rolling_realms.components.layouts.charterstone import Charterstone
from tableside.games.rolling_realms.components.layouts.euphoria import Euphoria
from tableside.games.rolling_realms.components.layouts.tapestry import Tapestry
from tableside.games.rolling_realms.components.layouts.viticulture import Viticulture
from tableside.games.rolling_realms.components.resources import RESOURCES, Purse
from tableside.games.rolling_realms.moves import Spare
from tableside.games.rolling_realms.rules import abilities, marking
from tableside.games.rolling_realms.rules.turn import Turn
from tableside.games.rolling_realms.screen import cards_cursor
from tableside.games.rolling_realms.screen.cards_paper import paper_form
from tableside.games.rolling_realms.screen.panels import reward_keys
from tableside.games.rolling_realms.screen.purchases import Purchases
from tableside.games.rolling_realms.screen.selection import SHAPE, Ghost, Selection, in_words
from tableside.games.rolling_realms.state import Die
from tableside.ui.kit.actions import Action
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.names import cut_to

_ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


_WAY_KEYS = "abcdeghijkmnoptvwyz"  # the answers themselves are numbers
_WHICH_WAY: dict[type[Layout], str] = {
    Charterstone: "Which rolled die goes on the crate?",
    Euphoria: "Which do you take?",
    Viticulture: "Which grapes go into the order?",
}


class CardsPlay:
    def __init__(self) -> None:
        self.selection: Selection | None = None
        self.ghost: Ghost | None = None

    def drop(self) -> None:
        self.selection = self.ghost = None

    def next_step(self, turn: Turn) -> str:
        if self.ghost:
            if self.ghost.after is None:
                return "The shape does not fit there. Move it with the arrows, or click a cell."
            return f"{in_words(self.ghost.marking, self.ghost.move)} Arrows move it."
        if selection := self.selection:
            die = selection.die
            if selection.pointed and selection.after(*selection.pointed):
                use, (where,) = selection.marking(selection.pointed[0]), selection.ways(*selection.pointed)
                return f"{in_words(use, use.move(where))} Enter marks it."
            if selection.pointed:
                name = selection.marking(selection.pointed[0]).name
                return f"Enter lets you choose how the {die.value} goes into {name}."
            if not marking.spare_objection(turn, die):
                unless = "Use it on paper, or if it fits nowhere," if selection.open_places else "It fits nowhere, so"
                return f"The {die.value}: {unless} take a resource for it."
            if selection.open_places:
                return f"Press the key under a lit box to put the {die.value} there. Arrows preview a mark."
            return f"The {die.value} has no place. Change it, or put it back."
        if not turn.hand.dice:
            return f"{'Buy another die, or press' if abilities.can_buy_a_die(turn) else 'Press'} e to end the turn."
        values = listed(sorted({die.value for die in turn.hand.dice}), "or")
        return f"{cut_to(turn.name, 20)}, press {values} to pick that die up."

    def actions(self, screen: GameScreen, turn: Turn, end_turn: Callable[[], None]) -> list[Action]:
        if self.ghost:
            return self._shape_actions(screen, self.ghost)
        buy = self._purchases(screen, turn)
        values = sorted({die.value for die in turn.hand.dice})
        always = [
            *(
                Action(
                    str(value),
                    f"Pick up the {value}",
                    partial(self._pick_value, turn, value),
                    in_bar=not self.selection and len(values) < 4,
                )
                for value in values
            ),
            Action("+", "Raise a die by 1", partial(buy.adjust, 1), in_bar=False),
            Action("=", "", partial(buy.adjust, 1)),
            Action("-", "Lower a die by 1", partial(buy.adjust, -1), in_bar=False),
            Action("*", "Reuse a realm", buy.reuse, in_bar=False),
        ]
        keys = reward_keys(turn.rules)
        always += [
            Action("h", "Copy a die for hearts", buy.copy, in_bar=False),
            Action("c", "Buy a die for coins", buy.create, in_bar=False),
            *(
                Action(keys[reward], f"Use {turn.rules.reward_name(reward)}", partial(buy.reward, reward), in_bar=False)
                for reward in turn.rewards
            ),
        ]
        if self.selection:
            return [
                *self._placing_actions(screen, self.selection),
                *always,
                Action("escape", "Put the die back", self.drop),
            ]
        end = partial(self._confirm_end, screen, turn, end_turn)
        if turn.hand.dice or not abilities.can_buy_a_die(turn):
            return [*always, Action("e", "End the turn", end), Action("enter", "", end)]
        reminder = partial(screen.tell, "You can still afford another die, so only e ends this turn.")
        return [*always, Action("e", "End the turn", end), Action("enter", "", reminder)]

    def preview(self, words: Sequence[str]) -> str:
        """A place with one way to mark it is played by a click. Any other asks first."""
        match words:
            case ["place", realm, place] if self.selection and (layout := self.selection.marking(realm).layout):
                use, ways = self.selection.marking(realm), self.selection.ways(realm, place) or (place,)
                if isinstance(layout, Tapestry) or ways[1:]:
                    return ""
                try:
                    return in_words(use, use.move(ways[0]))
                except Refusal as refusal:
                    return str(refusal)
        return ""

    def point_at(self, words: Sequence[str]) -> None:
        match words:
            case ["place", realm, place] if self.selection:
                self._point(self.selection, (realm, place) if self.selection.ways(realm, place) else None)

    def click(self, screen: GameScreen, turn: Turn, words: Sequence[str]) -> None:
        buy = self._purchases(screen, turn)
        match words:
            case ["die", number]:
                self._pick(turn, next((die for die in turn.hand.dice if die.number == int(number)), None))
            case ["buy", reward, "reward"]:
                buy.reward(reward)
            case ["buy", "up" | "down" as way]:
                buy.adjust(1 if way == "up" else -1)
            case ["buy", ability]:
                {"reuse": buy.reuse, "copy": buy.copy, "create": buy.create}[ability]()
            case ["place", realm, *where] if self.selection:
                self._place(screen, self.selection, realm, "".join(where))
            case ["place", *_]:
                screen.tell("Pick a die up first.")

    def _purchases(self, screen: GameScreen, turn: Turn) -> Purchases:
        return Purchases(screen, turn, self.selection.die if self.selection else None, partial(self._buy, screen))

    def _buy(self, screen: GameScreen, move: Move) -> None:
        """A die that is changed while it is picked up stays picked up."""
        held = self.selection.die if self.selection else None
        if screen.play(move) and held and (turn := screen.game.view().referee.turn):
            self._pick(turn, next((die for die in turn.hand.dice if die.number == held.number and die != held), None))
            screen.redraw()

    def _pick(self, turn: Turn, die: Die | None) -> None:
        self.selection, self.ghost = Selection(turn, die) if die else None, None

    def _point(self, selection: Selection, place: tuple[str, str] | None) -> None:
        self.selection = replace(selection, pointed=place)

    def _pick_value(self, turn: Turn, value: int) -> None:
        """The same digit again goes on to the next die of that value."""
        alike = [die for die in turn.hand.dice if die.value == value]
        held = self.selection.die if self.selection else None
        self._pick(turn, alike[(alike.index(held) + 1) % len(alike)] if held and held in alike else alike[0])

    def _placing_actions(self, screen: GameScreen, selection: Selection) -> list[Action]:
        die, turn = selection.die, selection.turn
        kinds = () if marking.spare_objection(turn, die) else RESOURCES
        places = [
            Action(place.key, "", partial(self._place, screen, selection, realm, name))
            for realm, own in selection.places.items()
            for name, place in own.items()
        ]
        if selection.pointed:
            places.append(Action("enter", "Mark it", partial(self._place, screen, selection, *selection.pointed)))
        if selection.open_places:
            places += [Action(key, "", partial(self._step, selection, step)) for key, step in _ARROWS.items()]
            places.append(Action("tab", "Preview a place", partial(self._step, selection, None), in_bar=not kinds))
        spares = (Spare(die.value, kind, die=turn.number_if_needed(die)) for kind in kinds)
        return places + [
            Action(move.resource[0], f"Take a {move.resource[:-1]}", partial(screen.play, move)) for move in spares
        ]

    def _step(self, selection: Selection, step: tuple[int, int] | None) -> None:
        self._point(selection, cards_cursor.towards(selection, step) if step else cards_cursor.following(selection))

    def _place(self, screen: GameScreen, selection: Selection, realm: str, place: str) -> None:
        use, ways = selection.marking(realm), selection.ways(realm, place) or (place,)
        if use.layout is None:
            screen.app.push_screen(paper_form(screen, use))
        elif isinstance(use.layout, Tapestry):
            self._try_shape(screen, use, use.layout, None if place == SHAPE else min(use.layout.cells(place)))
        elif ways[1:]:
            details = [where.partition(":")[2] for where in ways]
            initials = [detail[0] for detail in details]
            is_named = len(set(initials)) == len(ways) and not isinstance(use.layout, Viticulture)
            answers = [
                Action(key, _way_label(detail), partial(screen.play, use.move(where)))
                for key, detail, where in zip(initials if is_named else _WAY_KEYS, details, ways, strict=False)
            ]
            screen.ask(_WHICH_WAY.get(type(use.layout), "Which way?"), answers)
        else:
            screen.play(use.move(ways[0]))

    def _try_shape(self, screen: GameScreen, use: marking.Marking, layout: Tapestry, cell: Cell | None) -> None:
        shapes = layout.rotations(use.die.value)
        if not shapes:
            return screen.tell(f"{use.name} has no shape for a {use.die.value}.")
        fits = [fit for fit in Ghost.fits(use, layout) if cell is None or cell in fit.cells]
        if cell and len(fits) == 1 and self.ghost and self.ghost.cells == fits[0].cells:
            screen.play(fits[0].move)
        elif fits:
            self.ghost = self.ghost.next_fit(cell) if self.ghost else fits[0]
        else:
            self.ghost = Ghost(use, layout, shapes[0]).moved(*(cell or (0, 0)))
        return None

    def _shape_actions(self, screen: GameScreen, ghost: Ghost) -> list[Action]:
        def become(change: Callable[[], Ghost | None]) -> Callable[[], None]:
            return lambda: setattr(self, "ghost", change())

        return [
            Action("enter", "Shade it", partial(screen.play, ghost.move)),
            Action("space", "Turn it", become(ghost.turned)),
            Action("tab", "Next place that fits", become(ghost.next_fit)),
            *(Action(key, "", become(partial(ghost.moved, *step))) for key, step in _ARROWS.items()),
            Action("escape", "Back", become(lambda: None)),
        ]

    def _confirm_end(self, screen: GameScreen, turn: Turn, end_turn: Callable[[], None]) -> None:
        on_paper = any(turn.rules.realms[realm].layout is None for realm in turn.realms)
        if not on_paper and (stranded := marking.stranded(turn)):
            self._pick(turn, stranded[0])
        elif turn.hand.dice:
            dice = listed(die.value for die in turn.hand.dice)
            screen.ask(
                f"End the turn without using the {dice}?", [Action("y", "End it, and get nothing for that", end_turn)]
            )
        else:
            end_turn()


def _way_label(detail: str) -> str:
    """A crate's number, the grapes of an order, or the resources to take."""
    return str(Purse.of(detail.split(":"))) if detail.split(":")[0] in RESOURCES else detail
