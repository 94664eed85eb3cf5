"""The odds between two cards: what the table can tick, each way to attack, and which powers were counted."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget

from tableside.engine import counted, percent, replace, signed, write_decimal
from tableside.games.heroscape.description import attack_phrases
from tableside.games.heroscape.moves import AttackRoll
from tableside.games.heroscape.rules import attacks, odds, prompts
from tableside.games.heroscape.rules.attacks import Figure
from tableside.games.heroscape.rules.duels import SIDES, Condition, Duel
from tableside.games.heroscape.rules.next_attack import AttackCount
from tableside.games.heroscape.screen import attack
from tableside.games.heroscape.state import State
from tableside.ui.kit.actions import Action, keyed
from tableside.ui.kit.dialogs.base import Dialog
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.names import cut_to
from tableside.ui.kit.text import BAD, GOOD, MUTED, STRONG, Text, button, fitted, joined, styled, wrapped
from tableside.ui.kit.widgets.drawing import Drawing

T = TypeVar("T")

_CONDITION_KEYS = "123456789bcefgijklm"
_MORE_DICE = (0, 1, 2, 3, -2, -1)
_COLUMNS = {"Dice": 7, "Wounds": 8, "Destroys": 10, "Average wounds": 16}
_CHOICES = ("is_far", "higher", "more_attack", "more_defense")
_CHECK = "What is kept comes from an earlier attack. Does it hold for this figure?"
_WARNING = "$text-warning"
_STYLES = {
    attack_phrases.NOT_COUNTED: _WARNING,
    attack_phrases.ASSUMED: _WARNING,
    attack_phrases.IDLE: MUTED,
}
_AROUND_THE_BODY = 5  # rows: the edges, and the keys with the gap above them
_LEAST_FOR_POWERS = 3  # rows


class DuelPanel(Dialog):
    def __init__(
        self,
        screen: GameScreen,
        attacker: Figure,
        defender: Figure,
        fresh: Duel,
        kept: Duel | None = None,
        remember: Callable[[Duel], object] = lambda duel: None,
        count: AttackCount | None = None,
    ) -> None:
        """`kept` is `fresh` with what was ticked earlier in the turn. `remember` is given the attack that is rolled."""
        state: State = screen.game.view()
        self._game_screen, self._state, self._figures = screen, state, (attacker, defender)
        self._duel = self._kept = duel = kept or fresh
        self._fresh, self._remember, thrown = fresh, remember, fresh.thrown
        self._can_be_far, self._count = duel.can_be_far, count
        self._conditions = dict(zip(_CONDITION_KEYS, duel.every_condition, strict=False))
        self._drawing = Drawing(self._draw)
        self._height = 0
        """It never shrinks, so that the rows keep still under the mouse."""
        attacker_name, defender_name = (cut_to(fighter.card.name, 24) for fighter in (duel.attacker, duel.defender))
        does = f"has {counted(thrown.skulls, 'skull')} on" if thrown else "against"
        life = f", with {duel.defender.life} life" if duel.defender.card.figures == 1 else ""
        super().__init__(f"{attacker_name} {does} {defender_name}{life}")

    def body(self) -> Iterable[Widget]:
        yield VerticalScroll(self._drawing)

    # Keys and clicks

    def actions(self) -> Sequence[Action]:
        duel = self._duel
        rolls = [Action("r", "Roll it", self._roll), Action("t", "Type the table's roll", self._type)]
        return [
            Action("enter", "Close", self.close),
            *(rolls if AttackRoll in prompts.move_kinds(self._state) else []),
            *([Action("s", "Switch attack", partial(self._step, "way", duel.ways))] if duel.ways[1:] else []),
            *([Action("x", "Clear", partial(self._show, self._fresh))] if self._has_kept else []),
            Action("escape", "", self.close),
            *([Action("n", "", partial(self._step, "is_far", (False, True)))] if self._can_be_far else []),
            Action("h", "", partial(self._step, "higher", (None, *SIDES))),
            *([] if duel.thrown else [Action("a", "", partial(self._step, "more_attack", _MORE_DICE))]),
            Action("d", "", partial(self._step, "more_defense", _MORE_DICE)),
            *(Action(key, "", partial(self._answer, condition)) for key, condition in self._conditions.items()),
        ]

    def click(self, token: str) -> None:
        self.say("")
        match token.split():
            case ["way", index]:
                self._show(self._duel.each_way[int(index)])
            case ["far", answer]:
                self._show(replace(self._duel, is_far=bool(int(answer))))
            case ["higher", index]:
                self._show(replace(self._duel, higher=(None, *SIDES)[int(index)]))
            case _:
                super().click(token)

    def _step(self, choice: str, values: Sequence[object]) -> None:
        self._show(replace(self._duel, **{choice: _after(getattr(self._duel, choice), values)}))

    def _answer(self, condition: Condition) -> None:
        if condition not in self._duel.conditions:
            self.say("That changes nothing at this distance and height.")
            return
        answers = range(condition.least, condition.most + 1)
        self._show(self._duel.answering(condition, _after(self._duel.answer(condition), answers)))

    def _show(self, duel: Duel) -> None:
        self._duel = duel
        self._drawing.redraw()

    def _move(self) -> AttackRoll | None:
        if self._duel.obstacle or not self._duel.attack_dice.attack:
            self.say(self._duel.obstacle or "It has no attack dice: a adds some.")
            return None
        return attacks.move_of(self._state, *self._figures, self._duel)

    def _roll(self) -> None:
        if move := self._move():
            self._remember(self._duel)
            self.close(partial(self._game_screen.play, move))

    def _type(self) -> None:
        """The panel stays under the form, so that Esc loses no tick."""

        def rolled(move: AttackRoll) -> None:
            self._remember(self._duel)
            self.close(partial(attack.play_roll, self._game_screen, move))

        if move := self._move():
            self.app.push_screen(attack.roll_form(self._game_screen, move, rolled))

    # Drawing

    def _draw(self, width: int) -> Sequence[Text]:
        duel = self._duel
        rows = [*self._choices(width), styled(_CHECK, _WARNING) if self._has_kept else "", *self._ways(width), ""]
        notes = [row for text in _notes(duel) for row in wrapped(text, width)]
        room = self._game_screen.size.height - _AROUND_THE_BODY - len(rows) - max(len(notes), _LEAST_FOR_POWERS)
        bars = [] if duel.obstacle else attack.bars(duel.odds.wounds, duel.defender.life)
        rows += [*([*bars, ""] if 0 < len(bars) < room else []), *notes]
        self._height = max(self._height, len(rows))
        return [*rows, *[" "] * (self._height - len(rows))]

    def _choices(self, width: int) -> Iterator[Text]:
        duel = self._duel
        if self._can_be_far:
            yield _choice("n", "Distance", "far", ["adjacent", "at range"], int(duel.is_far), self._tag("is_far"))
        higher = (None, *SIDES).index(duel.higher)
        yield _choice("h", "Higher", "higher", [*attack_phrases.HEIGHTS.values()], higher, self._tag("higher"))
        more_attack = keyed("a", f"Other attack dice {signed(duel.more_attack) if duel.more_attack else ' 0'}")
        more_defense = keyed("d", f"Other defence dice {signed(duel.more_defense) if duel.more_defense else ' 0'}")
        yield joined(
            *([] if duel.thrown else [joined(more_attack, self._tag("more_attack"))]),
            joined(more_defense, self._tag("more_defense")),
            styled("as from a glyph", MUTED),
            between="   ",
        )
        matter = duel.conditions
        for key, condition in self._conditions.items():
            answer = duel.answer(condition)
            mark = f"[{answer if condition.most > 1 else '✓' if answer else ' '}]"
            style = MUTED if condition not in matter else STRONG if answer else ""
            text, tag = f"{mark} {condition.side.capitalize()}: {condition.text}", self._tag(condition)
            room = width - len(f"{key} ") - tag.cell_length
            yield keyed(key, joined(styled(cut_to(text, room) if tag else text, style), tag))

    def _is_kept(self, choice: str | Condition) -> bool:
        """Whether an earlier attack set it, and it is still so."""
        fresh, kept, now = (
            getattr(duel, choice) if isinstance(choice, str) else duel.answer(choice)
            for duel in (self._fresh, self._kept, self._duel)
        )
        return bool(now == kept != fresh)

    @property
    def _has_kept(self) -> bool:
        return any(map(self._is_kept, _CHOICES)) or any(map(self._is_kept, self._conditions.values()))

    def _tag(self, choice: str | Condition) -> Content:
        return styled(" kept" if self._is_kept(choice) else "", _WARNING)

    def _which_attack(self) -> Text:
        if not self._count or self._duel.special:
            return ""
        return styled(attack_phrases.which_attack(self._count), _WARNING if self._count.is_complete else "")

    def _ways(self, width: int) -> Iterator[Text]:
        columns = dict(_COLUMNS)
        if self._duel.defender.life == 1:  # one wound is all that it can take
            del columns["Wounds"], columns["Average wounds"]
        first = width - sum(_COLUMNS.values())
        titles = styled("".join(title.rjust(room) for title, room in columns.items()), MUTED)
        yield joined(fitted(self._which_attack(), first), titles)
        for index, duel in enumerate(self._duel.each_way):
            is_chosen = duel is self._duel
            name = fitted(styled(f"{'●' if is_chosen else '○'}{attack_phrases.way(duel)}"), first)
            if duel.obstacle:
                row = joined(name, styled("not possible".rjust(_COLUMNS["Dice"] + _COLUMNS["Wounds"]), BAD))
            else:
                cells = dict(zip(_COLUMNS, _cells(duel), strict=True))
                row = joined(name, *(cells[title].rjust(room) for title, room in columns.items()))
            yield button(styled(row, GOOD if is_chosen else ""), f"way {index}")


def _after(value: T, values: Sequence[T]) -> T:
    return values[(values.index(value) + 1) % len(values)]


def _choice(key: str, label: str, token: str, labels: Sequence[str], chosen: int, tag: Content) -> Content:
    marks = (styled(f"●{own}", STRONG) if n == chosen else styled(f"○{own}", MUTED) for n, own in enumerate(labels))
    return joined(
        keyed(key, label.ljust(9)), *(button(mark, f"{token} {n}") for n, mark in enumerate(marks)), tag, between="  "
    )


def _cells(duel: Duel) -> list[str]:
    found = duel.odds
    return [
        f"{duel.attack_dice.attack} v {duel.attack_dice.defense}",
        percent(odds.at_least(found.wounds, 1)),
        percent(found.destroys),
        write_decimal(odds.mean(found.wounds), places=2),
    ]


def _notes(duel: Duel) -> Iterator[Text]:
    if duel.obstacle:
        yield styled(duel.obstacle, BAD)
    else:
        yield from (styled(text, STRONG) for text in attack_phrases.consequences(duel))
    if duel.way.special:
        yield duel.rules.powers[duel.way.special].text
    for heading, names in attack_phrases.powers(duel):
        yield styled(f"{heading}: {names}", _STYLES.get(heading, ""))
