"""A one-page form. Enter accepts it from any field, and its result shows as it is typed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TypeAlias

from textual.containers import Horizontal, VerticalScroll
from textual.widget import Widget
from textual.widgets import Input

from tableside.engine.errors import TablesideError
from tableside.ui.actions import Action, keyed
from tableside.ui.dialogs.base import Dialog
from tableside.ui.dialogs.fields import ChoiceField, Field, NumberField
from tableside.ui.text import BAD, MUTED, Text, button, fitted, joined, styled, widest
from tableside.ui.widgets.drawing import Drawing

Answers: TypeAlias = Mapping[str, str]

CLOSE = "Close"
"""The verb of a form that only works something out, and so has nothing to cancel."""

_ERASE = "erase"
_AROUND_A_LABEL = 4  # its key before it, and a gap after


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
    ) -> None:
        """`accept` raises a `TablesideError` to keep the form open."""
        super().__init__(heading)
        self.fields = fields
        self.extra_actions: Sequence[Action] = ()
        self._accept, self._intro, self._verb = accept, intro, verb
        self._first = next((field for field in fields if field.key == focus), fields[0])
        label_width = widest(field.label for field in fields) + _AROUND_A_LABEL
        self._rows = {field: _row(field, label_width) for field in fields}
        self._outcome = Drawing(classes="prose")
        self._last_seen: Answers = {}

    def body(self) -> Iterable[Widget]:
        intro = [Drawing(lambda width: [styled(self._intro, MUTED), ""], classes="prose")] if self._intro else []
        yield VerticalScroll(*intro, *self._rows.values(), can_focus=False)

    def foot(self) -> Iterable[Widget]:
        yield self._outcome
        if numbers := [field for field in self.fields if isinstance(field, NumberField)]:
            yield Drawing(partial(_keypad, ".-" * any(field.is_decimal for field in numbers)))

    def on_mount(self) -> None:
        self.set_focus(self._first)
        self._changed()

    @property
    def answers(self) -> Answers:
        given = {field.key: field.answer for field in self.fields}
        hidden = {field.key for field in self.fields if isinstance(field, ChoiceField) and not field.applies(given)}
        return {key: answer for key, answer in given.items() if key not in hidden}

    def preview(self) -> Text:
        """What accepting would do."""
        return ""

    def accept(self) -> None:
        try:
            self._accept(self.answers)
        except TablesideError as error:
            self.show_outcome(styled(str(error), BAD))
        else:
            self.close()

    def show_outcome(self, text: Text) -> None:
        self._outcome.show_rows(text or " ")

    def actions(self) -> Sequence[Action]:
        several = len(self.fields) > 1
        has_choices = any(isinstance(field, ChoiceField) for field in self.fields)
        return [
            Action("enter", self._verb, self.accept),
            Action("down", "Next field" * several, self.focus_next),
            Action("up", "", self.focus_previous),
            *([Action("←→", "Change", self._step_focused)] if has_choices else []),
            *self.extra_actions,
            Action("escape", "Cancel", self.close, in_bar=self._verb != CLOSE),
            *(Action(field.hotkey, "", partial(self._jump, field)) for field in self.fields if field.hotkey),
        ]

    def is_typing(self, token: str) -> bool:
        if isinstance(self.focused, NumberField):
            return token in tuple("0123456789.,-")
        return super().is_typing(token)

    def on_input_changed(self, event: Input.Changed) -> None:
        field = event.input
        if isinstance(field, NumberField) and field.answer not in ("", self._last_seen.get(field.key)):
            for other in self.fields:
                if isinstance(other, NumberField) and other.key in field.replaces:
                    other.clear()
            if field.is_complete and field.followed_by:
                self.set_focus(next(other for other in self.fields if other.key == field.followed_by))
            elif field.is_complete and field is not self.fields[-1]:
                self.focus_next()
        self._changed()

    def click(self, token: str) -> None:
        field, (word, _, key) = self.focused, token.partition(" ")
        if word != "keypad":
            super().click(token)
        elif isinstance(field, NumberField) and key == _ERASE:
            field.action_delete_left()
        elif isinstance(field, NumberField):
            field.replace(key, *field.selection)

    def on_choice_field_changed(self) -> None:
        self._changed()

    def _changed(self) -> None:
        self._last_seen = self.answers
        for field, row in self._rows.items():
            row.display = field.key in self._last_seen
        self.show_outcome(self.preview())

    def _step_focused(self) -> None:
        if isinstance(self.focused, ChoiceField):
            self.focused.step()

    def _jump(self, field: Field) -> None:
        if not isinstance(field, ChoiceField):
            self.set_focus(field)
        elif field.key in self.answers:
            field.step()


def _row(field: Field, label_width: int) -> Horizontal:
    label = Drawing(partial(_label, field), classes="label")
    label.styles.max_width = label_width  # the field gets what the labels do not need
    return Horizontal(label, field, classes="row")


def _label(field: Field, width: int) -> list[Text]:
    label = fitted(field.label, width - 3)
    return [keyed(field.hotkey, label) if field.hotkey else joined("  ", label)]


def _keypad(signs: str, width: int) -> list[Text]:
    """Digits for the mouse."""
    keys = (
        button(styled(f" {key} ", "$text-muted on $panel"), f"keypad {key}") for key in (*"1234567890", *signs, _ERASE)
    )
    return [joined(*keys, between=" ")]
