"""Who wins most, and with what."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from tableside.engine.numbers import write_decimal
from tableside.games import catalog
from tableside.storage.library import Listed
from tableside.storage.statistics import Statistics, Tally
from tableside.ui.actions import Action
from tableside.ui.dialogs.menu import Menu
from tableside.ui.screens.base import ListScreen
from tableside.ui.text import MUTED, Text, fitted, joined, styled
from tableside.ui.widgets import line_chart
from tableside.ui.widgets.drawing import Drawing, Panel
from tableside.ui.widgets.rows import Rows

_PLAYERS = "Player"
_COLUMN = 7


class StatisticsScreen(ListScreen):
    def __init__(self, games: Sequence[Listed]) -> None:
        super().__init__("Statistics")
        self._games, self._figures = games, Statistics(games)
        self._mode = self._figures.modes[0] if len(self._figures.modes) == 1 else None
        self._kind = _PLAYERS
        self._tables: dict[str, Mapping[str, Tally]] = {}
        self._heads = Drawing(id="heads")
        self._rows: Rows[tuple[str, Tally]] = Rows(self._row, selected=self.redraw, empty="No game is finished yet.")
        self._chart, self._duels = Panel(), Panel(id="duels")
        self._details = Horizontal(self._chart, self._duels, id="details")

    def body(self) -> ComposeResult:
        yield Vertical(self._heads, self._rows)
        yield self._details

    def on_mount(self) -> None:
        self._recount()

    # What is shown

    def subtitle(self) -> str:
        return catalog.MODES[self._mode].name if self._mode else "Every mode"

    def about(self, width: int) -> Iterator[Text]:
        yield styled("Branches and samples are left out. A stopped game has no part in best or mean.", MUTED)

    def redraw(self) -> None:
        super().redraw()
        self._heads.show(lambda width: [styled(joined(" ", self._cells(self._kind, self._columns, width - 1)), MUTED)])
        name, tally = self._rows.item or ("", Tally())
        self._details.display = bool(name)
        self._duels.display = self._kind == _PLAYERS
        self._duels.retitle("Head to head")
        self._duels.show(partial(self._head_to_head, name))
        self._chart.retitle(f"{name}, game by game" if self._mode else f"{name}, by mode")
        self._chart.show(partial(self._over_time, name, tally) if self._mode else partial(self._by_mode, name))

    @property
    def _columns(self) -> list[str]:
        listing = catalog.MODES[self._mode] if self._mode else None
        wins = [] if listing and listing.campaign else ["Wins", "Won"]
        return ["Plays", *wins, *(["Best", "Mean"] if listing and listing.best else [])]

    def _row(self, item: tuple[str, Tally], width: int) -> Text:
        name, tally = item
        cells = {
            "Plays": f"{tally.plays:,}",
            "Wins": f"{tally.wins:,}",
            "Won": f"{tally.wins / tally.plays:.0%}",
            "Best": _number(tally.best),
            "Mean": _number(tally.mean),
        }
        return self._cells(name, [cells[column] for column in self._columns], width)

    def _cells(self, name: str, cells: Sequence[str], width: int) -> Text:
        name_width = min(width, 100) - _COLUMN * len(cells) - 1
        return joined(fitted(name, name_width), *(fitted(cell, _COLUMN, "right") for cell in cells))

    def _over_time(self, name: str, tally: Tally, width: int) -> Iterator[Text]:
        if tally.scores:
            series = {"Latest": tally.scores.__getitem__}
            yield from line_chart.draw(series, len(tally.scores), self._chart.content_size.height, width)
        else:
            yield styled("There is no score to draw.", MUTED)

    def _by_mode(self, name: str, width: int) -> Iterator[Text]:
        for mode, players in self._by_each_mode.items():
            if tally := players.get(name):
                record = f" {tally.wins} won of {tally.plays}"
                yield joined(fitted(catalog.MODES[mode].name, width - len(record)), record)

    def _head_to_head(self, name: str, width: int) -> Iterator[Text]:
        duels = self._figures.head_to_head(name, self._mode) if self._kind == _PLAYERS else {}
        rows = {other: (duel.ahead, duel.level, duel.behind) for other, duel in duels.items()}
        yield styled(self._cells("Against", ("Ahead", "Level", "Behind"), width) if rows else "No rival yet.", MUTED)
        yield from (self._cells(other, [*map(str, counts)], width) for other, counts in rows.items())

    # Keys

    def actions(self) -> Sequence[Action]:
        kinds, people = list(self._tables), self._figures.people
        following = kinds[(kinds.index(self._kind) + 1) % len(kinds)] if kinds else _PLAYERS
        actions = [Action("m", "Mode", self._choose_mode)]
        if kinds[1:]:
            actions.append(Action("b", f"By {following.lower()}", partial(self._show_kind, following)))
        if self._kind == _PLAYERS and self._rows.item and len(self._figures.players()) > 1:
            actions.append(Action("j", "Same player as…", self._merge))
        if people.merged:
            actions.append(Action("x", "Separate names", self._split))
        return [*actions, *self._rows.actions(), *super().actions()]

    def _recount(self) -> None:
        self._by_each_mode = {mode: self._figures.players(mode) for mode in self._figures.modes}
        self._tables = {_PLAYERS: self._figures.players(self._mode)}
        self._tables |= self._figures.by_fact(self._mode) if self._mode else {}
        self._show_kind(next((kind for kind, table in self._tables.items() if table), _PLAYERS))

    def _show_kind(self, kind: str) -> None:
        self._kind = kind
        self._rows.fill(list(self._tables[kind].items()), 0)
        self.redraw()

    def _choose_mode(self) -> None:
        def choose(mode: str | None) -> None:
            self._mode = mode
            self._recount()

        modes = (catalog.MODES[mode] for mode in self._figures.modes)
        played = (Action(listing.key, listing.name, partial(choose, listing.id)) for listing in modes)
        self.app.push_screen(Menu("Which mode?", [Action("a", "Every mode", partial(choose, None)), *played]))

    def _merge(self) -> None:
        name, _ = self._rows.item or ("", None)

        def merge(into: str) -> None:
            self._figures.people.merge(name, into)
            self._reload(f"{name} now counts as {into}. No save is changed, and x undoes it.")

        others = [
            Action("", other, partial(merge, other)) for other in sorted(self._figures.players()) if other != name
        ]
        self.app.push_screen(Menu(f"{name} is the same player as", others))

    def _split(self) -> None:
        def split(spelling: str) -> None:
            self._figures.people.split(spelling)
            self._reload(f"{spelling} is a player of their own again.")

        merged = self._figures.people.merged.items()
        pairs = [Action("", f"{spelling} from {name}", partial(split, spelling)) for spelling, name in merged]
        self.app.push_screen(Menu("Separate", pairs))

    def _reload(self, news: str) -> None:
        self._figures = Statistics(self._games)
        self._recount()
        self.tell(news)


def _number(value: Fraction | None) -> str:
    return "·" if value is None else write_decimal(value, places=1)
