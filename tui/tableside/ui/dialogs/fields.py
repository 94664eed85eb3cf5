"""The fields of a form: one line each, and each answers with text."""

from collections.abc import Callable, Collection, Mapping
from typing import TypeAlias

from textual import events
from textual.content import Content
from textual.message import Message
from textual.suggester import Suggester
from textual.widget import Widget
from textual.widgets import Input

from tableside.engine.limits import LINE_CHARACTERS
from tableside.ui.names import shortened
from tableside.ui.text import CHOSEN, MUTED, PRESS, STRONG, button, fitted, joined, styled

YES, NO = "yes", "no"


class TextField(Input):
    def __init__(
        self,
        key: str,
        label: str,
        value: str = "",
        *,
        hotkey: str = "",
        hint: str = "",
        suggester: Suggester | None = None,
        replace_on_typing: bool = True,
        restrict: str | None = None,
    ) -> None:
        super().__init__(
            value,
            placeholder=hint,
            restrict=restrict,
            max_length=LINE_CHARACTERS,
            suggester=suggester,
            select_on_focus=replace_on_typing,
            compact=True,
        )
        self.key, self.label, self.hotkey = key, label, hotkey
        self.cursor_blink = False

    @property
    def answer(self) -> str:
        return self.value.strip()


class NumberField(TextField):
    """Digits only, so the form's letter keys keep working while it has the focus."""

    def __init__(
        self, key: str, label: str, value: object = "", *, highest: int = 999, decimal: bool = False, hotkey: str = ""
    ) -> None:
        pattern = r"-?[0-9]{0,4}([.,][0-9]{0,4})?" if decimal else r"[0-9]{0,3}"
        super().__init__(key, label, str(value), hotkey=hotkey, restrict=pattern)
        self.replaces: Collection[str] = ()
        """The fields that typing here empties, because they say the same another way."""
        self.followed_by = ""
        """The field that a complete number moves on to, if not the next."""
        self.is_decimal, self._highest = decimal, highest

    @property
    def is_complete(self) -> bool:
        """Whether no further digit could follow."""
        return not self.is_decimal and self.value.isdigit() and not 0 < int(self.value) * 10 <= self._highest


class ChoiceField(Widget, can_focus=True):
    ALLOW_SELECT = False

    class Changed(Message):
        pass

    def __init__(
        self,
        key: str,
        label: str,
        choices: Mapping[str, str],
        value: str = "",
        *,
        hotkey: str = "",
        applies: Callable[[Mapping[str, str]], bool] = lambda answers: True,
    ) -> None:
        super().__init__()
        self.key, self.label, self.hotkey, self.applies = key, label, hotkey, applies
        self.choices = choices
        self.answer = value if value in choices else next(iter(choices))

    def step(self, by: int = 1) -> None:
        values = list(self.choices)
        self.choose(values[(values.index(self.answer) + by) % len(values)])

    def choose(self, value: str) -> None:
        self.answer = value
        self.refresh()
        self.post_message(self.Changed())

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
        current = styled(shortened(self.choices[self.answer], self.size.width - len("‹  ›")), chosen)
        onward = joined(current, " ›")
        place = f"  {list(self.choices).index(self.answer) + 1} of {len(self.choices)}"
        if len("‹ ") + onward.cell_length + len(place) <= self.size.width:
            onward = joined(onward, styled(place, MUTED))
        # The rest of the row goes onward too, so that the mouse need not follow the arrow.
        return joined(button("‹ ", "-"), button(fitted(onward, self.size.width - len("‹ ")), "+"))

    def on_focus(self) -> None:
        self.refresh()

    def on_blur(self) -> None:
        self.refresh()

    def on_key(self, event: events.Key) -> None:
        starting = [value for value, label in self.choices.items() if label[:1].lower() == event.character]
        if event.key in ("left", "right", "space"):
            self.step(-1 if event.key == "left" else 1)
        elif starting:
            self.choose(starting[0])
        else:
            return
        event.stop()

    def on_click(self, event: events.Click) -> None:
        token = event.style.meta.get(PRESS, "")
        if token.startswith("="):
            self.choose(token[1:])
        elif token:
            self.step(-1 if token == "-" else 1)


def toggle(key: str, label: str, is_on: bool, words: tuple[str, str] = (NO, YES), hotkey: str = "") -> ChoiceField:
    return ChoiceField(key, label, {NO: words[0], YES: words[1]}, YES if is_on else NO, hotkey=hotkey)


Field: TypeAlias = TextField | ChoiceField
