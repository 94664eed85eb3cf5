"""A one-page form. Enter accepts it from any field, and its result shows as it is typed."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from textual import events
from textual.containers import Horizontal, VerticalScroll
from textual.widget import Widget

from tableside.engine.errors import TablesideError
from tableside.engine.prose import listed, quoted
from tableside.ui.kit.actions import Action, keyed, run_first
from tableside.ui.kit.dialogs.base import Dialog
from tableside.ui.kit.dialogs.fields import ChoiceField, Field, NumberField, TextField
from tableside.ui.kit.text import BAD, MUTED, Text, button, fitted, joined, stacked, styled, widest
from tableside.ui.kit.widgets.drawing import Drawing

Answers: TypeAlias = Mapping[str, str]
"""Of the fields that are on show."""

CLOSE = "Close"
"""The verb of a form that only works something out, and so has nothing to cancel."""

_ERASE = "erase"
_AROUND_A_LABEL = 4  # its key before it, and a gap after


class Way(NamedTuple):
    """One way to enter the same thing, such as a total in place of its parts. Its key brings up its fields."""

    key: str
    label: str
    fields: Sequence[Field]


class Draft(NamedTuple):
    """What a form held when it was put aside."""

    answers: Answers
    way: str


class Form(Dialog):
    AUTO_FOCUS = ""

    def __init__(
        self,
        heading: str,
        fields: Sequence[Field],
        accept: Callable[[Answers], object],
        *,
        intro: str = "",
        focus: str = "",
        verb: str = "Accept",
        ways: Sequence[Way] = (),
        needed: Collection[str] = (),
        notes: Mapping[str, str] | None = None,
    ) -> None:
        """`accept` raises a `TablesideError` to keep the form open. It starts in the first way that has `focus`.

        While one of the `needed` fields is empty, Enter goes on to the next empty field and accepts nothing.
        `notes` are shown below the fields with their keys.
        """
        super().__init__(heading)
        self.fields = fields
        self.extra_actions: Sequence[Action] = ()
        self.is_touched = False
        """Whether the player has changed anything."""
        self._accept, self._intro, self._verb, self._ways = accept, intro, verb, ways
        self._first = next((field for field in fields if field.key == focus), (ways[0].fields if ways else fields)[0])
        self._way = next((way for way in ways if self._first in way.fields), None)
        label_width = widest(field.label for field in fields) + _AROUND_A_LABEL
        self._rows = {field: [_row(field, label_width), *_note((notes or {}).get(field.key))] for field in fields}
        self._remark, self._outcome = Drawing(id="remark", classes="prose"), Drawing(classes="prose")
        self._has_remark = False
        self._left_out = ""
        """Why a character was not taken. It stays on show until the player has reacted to it."""
        self._answered = self.answers
        self._needed = needed
        self._enter_goes_on = False
        """Someone who has gone on with Enter will do so after the last needed field too."""

    def body(self) -> Iterable[Widget]:
        intro = [Drawing(lambda width: [styled(self._intro, MUTED), ""], classes="prose")] if self._intro else []
        rows = (row for own in self._rows.values() for row in own)
        yield VerticalScroll(*intro, *rows, can_focus=False)

    def foot(self) -> Iterable[Widget]:
        yield self._remark
        yield self._outcome
        if numbers := [field for field in self.fields if isinstance(field, NumberField)]:
            signs = "" if all(field.takes_one_digit for field in numbers) else "+"
            yield Drawing(partial(_keypad, signs + (".-" if any(field.is_decimal for field in numbers) else "")))

    def on_mount(self) -> None:
        self.changed()
        self.set_focus(self._first)

    @property
    def shown(self) -> list[Field]:
        """The fields of the chosen way that apply, in their order."""
        fields = [field for field in self.fields if self._way is None or field in self._way.fields]
        given = {field.key: field.answer for field in fields}
        return [field for field in fields if isinstance(field, NumberField) or field.applies(given)]

    @property
    def answers(self) -> Answers:
        return {field.key: field.answer for field in self.shown}

    @property
    def draft(self) -> Draft:
        return Draft({field.key: field.answer for field in self.fields}, self._way.key if self._way else "")

    def fill(self, draft: Draft) -> None:
        """Set the answers, before the form is shown."""
        self._way = next((way for way in self._ways if way.key == draft.way), None)
        for field in self.fields:
            if isinstance(field, NumberField) and not field.is_begun:
                field.text = draft.answers.get(field.key, field.text)
            elif isinstance(field, ChoiceField):
                field.answer = draft.answers.get(field.key, field.answer)
        self._first = self.shown[0]

    def preview(self) -> Text:
        """What accepting would do."""
        return ""

    def would_refuse(self) -> bool:
        """Whether accepting is known to fail."""
        return False

    def accept(self) -> None:
        try:
            self.check_fields()
            self._accept(self.answers)
        except TablesideError as error:
            self.refuse(styled(str(error), BAD))
        else:
            self.close()

    def cancel(self) -> None:
        self.close()

    def check_fields(self) -> None:
        for field in self._numbers:
            field.check()

    def refuse(self, reason: Text) -> None:
        """Show the reason. All that was typed stays, and the cursor goes to the field at fault if that is known."""
        texts = (field for field in self.shown if isinstance(field, TextField) and field.answer)
        culprits: list[Field] = [field for field in self._numbers if field.is_too_large]
        culprits += [field for field in texts if quoted(field.answer) in styled(reason).plain]
        if culprit := next(iter(culprits), None):
            self._go_to(culprit)
        elif isinstance(self.focused, NumberField) and self.focused.takes_one_digit:
            self.focused.come_back()
        self.show_outcome(reason)

    def say(self, remark: str) -> None:
        """Show it right below the fields, where the player is looking."""
        if remark or self._has_remark:
            self._remark.show_rows(styled(remark, "bold $text-warning"))
        self._has_remark = bool(remark)

    def redraw_labels(self) -> None:
        for label in self.query(".label").results(Drawing):
            label.redraw()

    def show_outcome(self, text: Text) -> None:
        self._outcome.show_rows(*filter(None, [styled(self._left_out, "$text-warning")]), text or " ")

    def changed(self) -> None:
        self.is_touched = self.is_touched or self.answers != self._answered
        shown = self.shown
        for field, rows in self._rows.items():
            for row in rows:
                row.display = field in shown
        self.show_outcome(self.preview())
        self.keys.redraw()

    # Keys and clicks

    def actions(self) -> Sequence[Action]:
        shown, onward = self.shown, partial(self._move, 1)
        has_choices = any(isinstance(field, ChoiceField) for field in shown)
        return [
            Action("enter", self._verb, self._enter),
            Action("down", "Next field" if shown[1:] else "", onward),
            *(Action(key, "", onward) for key in ("tab", "space")),
            *(Action(key, "", partial(self._move, -1)) for key in ("up", "shift+tab")),
            *([Action("←→", "Change", self._step_a_choice)] if has_choices else []),
            *(Action(way.key, way.label, partial(self._choose, way), way is not self._way) for way in self._ways),
            *self.extra_actions,
            Action("escape", "Cancel", self.cancel, in_bar=self._verb != CLOSE),
            *(Action(field.hotkey, "", partial(self._jump, field)) for field in shown if field.hotkey),
        ]

    def press(self, token: str) -> bool:
        field = self.focused
        if isinstance(field, TextField):
            if field.letters and self.is_typing(token) and token not in field.letters:
                self._leave_out(token, f"it takes {listed(field.letters)}")
                return True
            return super().press(token)
        if token == "backspace" and (earlier := self._number_before()):
            self._go_to(earlier)
        elif isinstance(field, NumberField) and token in ("backspace", "delete"):
            self._erase(field)
        elif isinstance(field, NumberField) and token == "left":
            field.come_back()
        elif isinstance(field, ChoiceField) and token in ("left", "right"):
            self._left_out = ""
            field.step(-1 if token == "left" else 1)
        elif run_first(self.actions(), token):
            pass
        elif len(token) == 1:
            self._type(token)
        else:
            return False
        return True

    def click(self, token: str) -> None:
        match token.split(" ", 1):
            case ["field", key]:
                self._go_to(next(field for field in self.fields if field.key == key))
            case ["keypad", key] if isinstance(self.focused, NumberField) and key == _ERASE:
                self._erase(self.focused)
            case ["keypad", key] if key != _ERASE:
                self._type(key)
            case _:
                super().click(token)

    def on_paste(self, event: events.Paste) -> None:
        """Type a paste into a number field. A text field handles its own."""
        for character in event.text.strip():
            if character.isspace():
                self._move(1)
            else:
                self._type(character)

    def on_input_changed(self) -> None:
        self.changed()

    def on_field_changed(self) -> None:
        self.changed()

    @property
    def _numbers(self) -> list[NumberField]:
        return [field for field in self.shown if isinstance(field, NumberField)]

    def _number_before(self) -> NumberField | None:
        """Where Backspace goes back to from an empty number field, or from past the last field."""
        numbers, here = self._numbers, self.focused
        if isinstance(here, NumberField) and not here.text and here in numbers[1:]:
            return numbers[numbers.index(here) - 1]
        return numbers[-1] if numbers and here is None else None

    def _enter(self) -> None:
        """What was typed in one burst may have lost a character before the player could see that."""
        if empty := self._next_to_fill():
            self._enter_goes_on = True
            self._go_to(empty)
            zero = ", even if it is 0" if isinstance(empty, NumberField) and empty.key in self._needed else ""
            return self.say(f"Now type: {empty.label}{zero}.")
        if not self._left_out or self._verb == CLOSE or self.would_refuse():
            return self.accept()
        self.show_outcome(stacked(filter(None, [self.preview(), "Is that right? Enter again accepts it."])))
        self._left_out = ""
        return None

    def _next_to_fill(self) -> Field | None:
        """Where Enter goes, if it is too early to accept. Accepting says what is wrong with a form that is empty."""
        needed = [field for field in self.shown if field.key in self._needed]
        missing = [field for field in needed if not field.answer]
        here = next((field for field in self.shown if field is self.focused), None)
        if missing == needed:
            return None
        if here in missing:
            return here
        later = self.shown[self.shown.index(here) + 1 :] if here else []
        empty = [field for field in later if field in missing or (isinstance(field, NumberField) and not field.answer)]
        goes_on = missing or (self._enter_goes_on and isinstance(here, NumberField) and here in needed)
        return next(iter([*empty, *missing]), None) if goes_on else None

    def _type(self, character: str) -> None:
        field = self.focused
        if isinstance(field, NumberField) and field.takes_one_digit and field.is_begun and field.text:
            field = self._after(field) if character in "0123456789" else field
        if isinstance(field, NumberField | ChoiceField) and field.type(character):
            self.is_touched = True
            self.changed()
        elif isinstance(field, NumberField):
            self._leave_out(character, _what_it_takes(field))
        elif isinstance(field, ChoiceField):
            self._leave_out(character, "← and → change this choice")
        else:
            self._leave_out(character, "the cursor is in no number field, and ↑ goes back")

    def _after(self, field: NumberField) -> NumberField:
        """Where a second digit goes: to the next number field, if there is one."""
        if following := self._numbers[self._numbers.index(field) + 1 :]:
            self._go_to(following[0])
            return following[0]
        return field

    def _leave_out(self, character: str, why: str) -> None:
        self._left_out = f"{quoted(character)} was left out: {why}."
        self.show_outcome(self.preview())

    def _erase(self, field: NumberField) -> None:
        field.erase()
        self._left_out, self.is_touched = "", True
        self.changed()

    def _move(self, by: int) -> None:
        """Past the last field the cursor rests in none, so that a digit too many overwrites nothing."""
        order: list[Field | None] = [*self.shown, None]
        index = next((at for at, field in enumerate(order) if field is self.focused), len(order) - 1) + by
        self._go_to(order[max(0, index) % len(order)])

    def _go_to(self, field: Field | None) -> None:
        if isinstance(field, NumberField):
            field.come_back()
        self.set_focus(field)

    def _choose(self, way: Way) -> None:
        """Switch to another way. Every field keeps its value, in case the player switches back."""
        before, self._way, self._left_out = self.shown, way, ""
        self.changed()
        self._go_to(next((field for field in self.shown if field not in before or not field.answer), self.shown[0]))

    def _step_a_choice(self) -> None:
        choices = [field for field in self.shown if isinstance(field, ChoiceField)]
        if isinstance(self.focused, ChoiceField):
            self.focused.step()
        else:
            self._go_to(choices[0])

    def _jump(self, field: Field) -> None:
        if isinstance(field, ChoiceField):
            field.step()
        else:
            self._go_to(field)


def _what_it_takes(field: NumberField) -> str:
    if field.takes_one_digit:
        return "this field takes one digit, and Backspace erases it" if field.text else "this field takes one digit"
    return f"this field takes a {'' if field.is_decimal else 'whole '}number, or a sum such as 12+8"


def _row(field: Field, label_width: int) -> Horizontal:
    label = Drawing(partial(_label, field), classes="label")
    label.styles.max_width = label_width  # the field gets what the labels do not need
    return Horizontal(label, field, classes="row")


def _note(text: str | None) -> list[Widget]:
    return [Drawing(lambda width: [styled(f"  {text}", MUTED)], classes="prose")] if text else []


def _label(field: Field, width: int) -> list[Text]:
    label = fitted(field.label, width - 3)
    return [keyed(field.hotkey, label) if field.hotkey else button(joined("  ", label), f"field {field.key}")]


def _keypad(signs: str, width: int) -> list[Text]:
    """Digits for the mouse."""
    keys = (
        button(styled(f" {key} ", "$text-muted on $panel"), f"keypad {key}") for key in (*"1234567890", *signs, _ERASE)
    )
    return [joined(*keys, between=" ")]
