"""The story of a game, to read and to pick an entry from."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from textual.widget import Widget

from tableside.engine.description import Sentence
from tableside.engine.history.entry import Entry
from tableside.ui.app.widgets import story
from tableside.ui.app.widgets.story_list import StoryList
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dialogs.base import Dialog
from tableside.ui.kit.text import styled
from tableside.ui.kit.widgets.drawing import Drawing


class Log(Dialog):
    def __init__(
        self,
        head: Entry,
        news: Sequence[Sentence],
        correct: Callable[[Entry], object],
        take_out: Callable[[Entry], object],
    ) -> None:
        """`news` is shown whole above the entries."""
        super().__init__("Log")
        self._news = story.paragraph(news, head.game.players)
        self._correct, self._take_out = correct, take_out
        self._list = StoryList(opened=partial(self._do, correct))
        self._list.fill(head.chain()[1:], head.number)

    def body(self) -> Iterable[Widget]:
        if self._news:
            yield Drawing(lambda width: [styled(self._news, "$text-accent"), ""], classes="prose")
        yield self._list

    def actions(self) -> Sequence[Action]:
        return [
            Action("enter", "Correct it", partial(self._do, self._correct)),
            Action("x", "Take it out", partial(self._do, self._take_out)),
            Action("↑↓", "Select", partial(self._list.step, -1)),
            *self._list.actions(),
            *super().actions(),
        ]

    def _do(self, what: Callable[[Entry], object]) -> None:
        entry = self._list.item
        self.close(partial(what, entry) if entry else lambda: None)
