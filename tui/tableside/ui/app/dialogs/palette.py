"""Finding any action of a screen by its name."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from textual.content import Content
from textual.widget import Widget

from tableside.engine.names import words_of
from tableside.ui.kit.actions import Action, key_name
from tableside.ui.kit.dialogs.base import Dialog
from tableside.ui.kit.dialogs.fields import TextField
from tableside.ui.kit.text import KEY, MUTED, fitted, joined, styled, widest
from tableside.ui.kit.widgets.choices import Choices

_OTHER_WORDS = {
    "stop": "end finish",
    "correct": "edit change fix",
    "leaves": "remove",
    "joins": "add return",
    "quit": "exit close",
    "hint": "advice",
}
"""For a word of a label, what else a player may type."""


class Palette(Dialog):
    def __init__(self, offered: Sequence[Action]) -> None:
        super().__init__("Find an action")
        self._offered = offered
        self._search = TextField("search", "Search", hint="Type any part of its name", replace_on_typing=False)
        self._choices = Choices()
        self._choices.can_focus = False

    def body(self) -> Iterable[Widget]:
        return self._search, self._choices

    def on_mount(self) -> None:
        self.on_input_changed()

    def on_input_changed(self) -> None:
        wanted, key_width = words_of(self._search.value), widest(key_name(action.key) for action in self._offered)
        lines: list[tuple[Content, Callable[[], object]]] = [
            (
                joined(fitted(styled(key_name(action.key), KEY), key_width + 2), action.label),
                partial(self.close, action.run),
            )
            for action in self._offered
            if all(word in _found_by(action.label) for word in wanted)
        ]
        self._choices.offer(lines or [(styled("Nothing matches.", MUTED), lambda: None)])

    def actions(self) -> Sequence[Action]:
        choices = self._choices
        return [
            Action("enter", "Choose", choices.action_select),
            Action("↑↓", "Select", choices.action_cursor_down),
            Action("up", "", choices.action_cursor_up),
            Action("down", "", choices.action_cursor_down),
            Action("pageup", "", choices.action_page_up),
            Action("pagedown", "", choices.action_page_down),
            Action("ctrl+p", "", self.close),
            *super().actions(),
        ]


def _found_by(label: str) -> str:
    words = words_of(label)
    return " ".join([*words, *(_OTHER_WORDS.get(word, "") for word in words)])
