"""A list in which each line does something."""

from collections.abc import Callable, Sequence

from textual.content import Content
from textual.style import Style
from textual.widgets import OptionList


class Choices(OptionList):
    def __init__(self) -> None:
        super().__init__(markup=False)
        self._runs: list[Callable[[], object]] = []

    def offer(self, lines: Sequence[tuple[Content, Callable[[], object]]], selected: int = 0) -> None:
        self._runs = [run for _, run in lines]
        self.set_options(text for text, _ in lines)
        self.highlighted = min(selected, len(lines) - 1) if lines else None

    def get_visual_style(self, *component_classes: str, partial: bool = False) -> Style:
        """Without colour the selected line is reversed, which Textual drops if a stylesheet asks for it."""
        style = super().get_visual_style(*component_classes, partial=partial)
        is_selected = "option-list--option-highlighted" in component_classes
        return style + Style(reverse=True) if is_selected and self.app.no_color else style

    def on_resize(self) -> None:
        self.scroll_to_highlight()

    def action_select(self) -> None:
        if self.highlighted is not None and self.screen.is_active:
            self._runs[self.highlighted]()
