"""A replay that opens before a decision of a review, with the better play lit."""

from collections.abc import Iterable, Iterator
from functools import partial

from tableside.engine.history.entry import Entry
from tableside.engine.listing import Listing
from tableside.play.computer.review import Moment
from tableside.storage.records import Record
from tableside.ui.app.screens.replay import ReplayScreen
from tableside.ui.app.widgets import advice
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dialogs.pages import Page
from tableside.ui.kit.text import Text, wrapped

_KEY = "w"


class MomentScreen(ReplayScreen):
    def __init__(self, listing: Listing, header: Record, last: Entry, moment: Moment) -> None:
        super().__init__(listing, header, last, moment.entry - 1)
        self._moment, self._start = moment, self.head

    def redraw(self) -> None:
        moment = self._moment
        if self.head is self._start:
            self.board.light(moment.advice.moves)
            self.show_advice(partial(advice.in_brief, "Better:", moment.advice, _KEY))
        else:
            self.show_advice(None)
        super().redraw()

    def guidance(self, width: int) -> Iterable[Text]:
        return self.advice_below_the_story(width) or super().guidance(width)

    def _details(self) -> list[Action]:
        if self.head is not self._start:
            return super()._details()
        return [Action(_KEY, advice.READ_IT_ALL, lambda: self.app.push_screen(Page("Review", self._in_full, _KEY)))]

    def _in_full(self, width: int) -> Iterator[Text]:
        moment = self._moment
        yield from wrapped(f"{moment.heading} Played: {moment.player} {moment.played_in_words.whole}", width)
        yield ""
        yield from advice.in_full("Better:", moment.advice, width)
