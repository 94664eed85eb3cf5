"""The fields of a form: one line each, and each answers with text."""

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import TypeAlias

from textual import events
from textual.content import Content
from textual.message import Message
from textual.suggester import Suggester
from textual.widget import Widget
from textual.widgets import Input

from tableside.engine.errors import Malformed
from tableside.engine.limits import LINE_CHARACTERS
from tableside.engine.numbers import read_decimal, write_decimal
from tableside.engine.prose import quoted
from tableside.ui.kit.names import cut_to
from tableside.ui.kit.text import CHOSEN, MUTED, PRESS, STRONG, button, fitted, joined, styled

YES, NO = "yes", "no"

_LONGEST_SUM = 60  # characters
_DIGIT = re.compile("[0-9]")
_WHOLE_SUM = re.compile(r"([0-9]{1,4}[+-])*[0-9]{0,4}")
_DECIMAL_SUM = re.compile(r"-?(([0-9]{1,4}([.,][0-9]{0,4})?|[.,][0-9]{1,4})[+-])*[0-9]{0,4}([.,][0-9]{0,4})?")


class FieldChanged(Message):
    pass


class TextField(Input):
    def __init__(
        self,
        key: str,
        label: str,
        value: str = "",
        *,
        hint: str = "",
        suggestions: Sequence[str] = (),
        replace_on_typing: bool = True,
        letters: str = "",
        applies: Callable[[Mapping[str, str]], bool] = lambda answers: True,
    ) -> None:
        """`letters` are the only ones that it takes, where it does not take any text."""
        self._suggestions = _Suggestions(suggestions)
        super().__init__(
            value,
            placeholder=hint,
            max_length=LINE_CHARACTERS,
            suggester=self._suggestions if suggestions else None,
            select_on_focus=replace_on_typing,
            compact=True,
        )
        self.key, self.label, self.hotkey, self.letters = key, label, "", letters
        self.applies, self.cursor_blink = applies, False

    @property
    def answer(self) -> str:
        """A suggestion that is on show counts as typed."""
        return self._suggestions.completing(self.value) or self.value.strip()

    def action_delete_left(self) -> None:
        """The text is selected when the cursor comes back, and one Backspace must not wipe all of it."""
        if self.selected_text == self.value:
            self.cursor_position = len(self.value)
        super().action_delete_left()

    def on_blur(self) -> None:
        if suggestion := self._suggestions.completing(self.value):
            self.value = suggestion


class _Suggestions(Suggester):
    def __init__(self, names: Sequence[str]) -> None:
        super().__init__(use_cache=False)
        self._names = names

    def completing(self, typed: str) -> str | None:
        """The name that was typed in full, or else the first that starts so."""
        fitting = [name for name in self._names if typed and name.casefold().startswith(typed.casefold())]
        return next((name for name in fitting if len(name) == len(typed)), next(iter(fitting), None))

    async def get_suggestion(self, value: str) -> str | None:
        return self.completing(value)


class NumberField(Widget, can_focus=True):
    """The form types into it, so that the form's letter keys keep working while it has the focus."""

    ALLOW_SELECT = False

    def __init__(
        self, key: str, label: str, value: object = "", *, highest: int = 999, decimal: bool = False, hotkey: str = ""
    ) -> None:
        """A `decimal` one may also be below 0. `highest` says how it is typed; the rules say what is too much."""
        super().__init__(classes="-one-digit" if highest <= 9 and not decimal else "")
        self.key, self.label, self.hotkey = key, label, hotkey
        self.text, self.highest, self.is_decimal = str(value), highest, decimal
        self.is_begun = False
        """Whether it has been typed in since the cursor came. Until then a digit replaces its value."""

    @property
    def takes_one_digit(self) -> bool:
        return self.highest <= 9 and not self.is_decimal

    @property
    def number(self) -> Fraction:
        """The sum of what is typed so far."""
        terms = (read_decimal(term) for term in re.findall(r"[+-]?[^+-]+", self.text))
        return sum(filter(None, terms), Fraction())

    @property
    def answer(self) -> str:
        return write_decimal(self.number) if re.search("[0-9]", self.text) else ""

    @property
    def is_too_large(self) -> bool:
        return self.number > self.highest

    def check(self) -> None:
        if self.text and not self.text[-1].isdigit() and not re.search(r"[0-9][.,]$", self.text):
            raise Malformed(f"{quoted(self.text)} is not finished: a number must follow.")
        if self.number < 0 and not self.is_decimal:
            raise Malformed(f"{quoted(self.text)} is below 0.")

    def type(self, character: str) -> bool:
        """False, and nothing changes, if it cannot take the character."""
        text = (self.text if self.is_begun or character == "+" else "") + character
        shape = _DIGIT if self.takes_one_digit else _DECIMAL_SUM if self.is_decimal else _WHOLE_SUM
        fits = len(text) <= _LONGEST_SUM and shape.fullmatch(text)
        if fits and character:
            self._set(text)
        return bool(fits)

    def erase(self) -> None:
        self._set(self.text[:-1] if self.is_begun else "")

    def render(self) -> Content:
        is_a_sum = re.search("[0-9][.,]?[+-][.,]?[0-9]", self.text)
        result = styled(f" = {self.answer}" if is_a_sum else "", MUTED)
        room = max(1, self.size.width - result.cell_length - 1)
        text = self.text if len(self.text) <= room else "…" + self.text[len(self.text) - room + 1 :]
        if not self.has_focus:
            return joined(text, result)
        return (
            joined(text, styled(" ", CHOSEN), result)
            if self.is_begun or not text
            else joined(styled(text, CHOSEN), result)
        )

    def come_back(self) -> None:
        self.is_begun = False
        self.refresh()

    def on_mouse_down(self) -> None:
        self.come_back()

    def on_focus(self) -> None:
        self.refresh()

    def on_blur(self) -> None:
        self.refresh()

    def _set(self, text: str) -> None:
        self.text, self.is_begun = text, True
        self.refresh()


class ChoiceField(Widget, can_focus=True):
    ALLOW_SELECT = False

    def __init__(
        self,
        key: str,
        label: str,
        choices: Mapping[str, str],
        value: str = "",
        *,
        hotkey: str = "",
        numbered: Sequence[str] = (),
        applies: Callable[[Mapping[str, str]], bool] = lambda answers: True,
    ) -> None:
        """A digit chooses among the `numbered` values, as it does among the players elsewhere."""
        super().__init__()
        self._by_digit = {str(number): value for number, value in enumerate(numbered, 1) if value in choices}
        self.key, self.label, self.hotkey, self.applies = key, label, hotkey, applies
        self.choices = choices
        self.answer = value if value in choices else next(iter(choices))

    def step(self, by: int = 1) -> None:
        values = list(self.choices)
        self.choose(values[(values.index(self.answer) + by) % len(values)])

    def choose(self, value: str) -> None:
        self.answer = value
        self.refresh()
        self.post_message(FieldChanged())

    def type(self, character: str) -> bool:
        """Go to the next choice that starts with it. False if none does."""
        starting = [value for value, label in self.choices.items() if label[:1].lower() == character]
        if character in self._by_digit:
            starting = [self._by_digit[character]]
        if starting:
            self.choose(starting[(starting.index(self.answer) + 1) % len(starting) if self.answer in starting else 0])
        return bool(starting)

    def render(self) -> Content:
        chosen = CHOSEN if self.has_focus else STRONG
        row = joined(
            *(
                button(styled(f"●{label}", chosen) if value == self.answer else styled(f"○{label}", MUTED), f"={value}")
                for value, label in self.choices.items()
            ),
            between="  ",
        )
        if row.cell_length <= self.size.width:
            return row
        current = styled(cut_to(self.choices[self.answer], self.size.width - len("‹  ›")), chosen)
        onward = joined(current, " ›")
        place = f"  choice {list(self.choices).index(self.answer) + 1}/{len(self.choices)}"
        if len("‹ ") + onward.cell_length + len(place) <= self.size.width:
            onward = joined(onward, styled(place, MUTED))
        # The rest of the row goes onward too, so that the mouse need not follow the arrow.
        return joined(button("‹ ", "-"), button(fitted(onward, self.size.width - len("‹ ")), "+"))

    def on_focus(self) -> None:
        self.refresh()

    def on_blur(self) -> None:
        self.refresh()

    def on_click(self, event: events.Click) -> None:
        token = event.style.meta.get(PRESS, "")
        if token.startswith("="):
            self.choose(token[1:])
        elif token:
            self.step(-1 if token == "-" else 1)


def toggle(key: str, label: str, is_on: bool, words: tuple[str, str] = (NO, YES), hotkey: str = "") -> ChoiceField:
    return ChoiceField(key, label, {NO: words[0], YES: words[1]}, YES if is_on else NO, hotkey=hotkey)


Field: TypeAlias = TextField | NumberField | ChoiceField
