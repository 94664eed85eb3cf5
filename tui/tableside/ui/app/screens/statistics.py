"""Who wins most, and with what."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from fractions import Fraction
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from tableside import registry
from tableside.engine.names import folded
from tableside.engine.numbers import write_decimal
from tableside.play.statistics import HeadToHead, Statistics, Tally, counted
from tableside.storage.saved_game import SavedGame
from tableside.ui.app.screens.base import ListScreen
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dialogs.menu import Menu
from tableside.ui.kit.names import cut_to
from tableside.ui.kit.text import MUTED, Text, button, fitted, joined, styled, widest
from tableside.ui.kit.widgets import line_chart
from tableside.ui.kit.widgets.drawing import Drawing, Panel
from tableside.ui.kit.widgets.rows import Rows

_PLAYERS = "Player"
_COLUMN = 7
_BAR = range(8, 41)  # cells


class StatisticsScreen(ListScreen):
    def __init__(self, games: Sequence[SavedGame]) -> None:
        super().__init__("Statistics")
        kinds = {bool(game.computers) for game in counted(games) if game.finished}
        self._has_both_kinds, self._with_computer = len(kinds) == 2, kinds == {True}
        self._games, self._figures = games, Statistics(games, with_computer=self._with_computer)
        self._mode = self._figures.modes[0] if len(self._figures.modes) == 1 else None
        self._level: str | None = None
        self._house_rules = ""
        self._shown = self._figures
        """The figures of the chosen mode and house rules."""
        self._kind = _PLAYERS
        self._tables: dict[str, Mapping[str, Tally]] = {}
        self._longest_name, self._has_several_players = 0, False
        self._heads = Drawing(id="heads")
        empty = "Nothing to count yet: no game of your own is finished."
        self._rows: Rows[tuple[str, Tally]] = Rows(self._row, selected=self.redraw, empty=empty)
        self._chart, self._rivals = Panel(), Panel("Head to head")
        self._details = Horizontal(self._chart, self._rivals, id="details")

    def body(self) -> ComposeResult:
        yield self._heads
        yield self._rows
        yield self._details

    def on_mount(self) -> None:
        self._show_mode(self._mode)

    def on_resize(self) -> None:
        self.call_after_refresh(self.redraw)

    # What is shown

    def subtitle(self) -> str:
        name = registry.MODES[self._mode].name if self._mode else "Every mode"
        level = f"{self._level} level" if self._level else ""
        return " · ".join(
            filter(None, [name, self._house_rules, level, "with the computer" if self._with_computer else ""])
        )

    def about(self, width: int) -> Iterator[Text]:
        if self._rows.item and widest([name := self._rows.item[0]]) > self._name_width(width):
            yield name
        elif not self._mode and self._figures.modes:
            yield "Choose a mode for its scores, and its races, realms, armies or holes."
        elif self._kind == "Realm":
            yield styled("Best and mean are that realm's stars. A round scored as one sum counts for no realm.", MUTED)
        elif self._mode and "Best" in self._columns:
            yield styled(f"Best and mean leave out games {self._not_whole}.", MUTED)
        if "Left" in self._columns:
            yield styled("Left counts plays by someone gone at the end. Those are not won or lost.", MUTED)
        if self._figures.has_diverged_games:
            yield styled(
                "A game with diverged copies counts as the last finished. History can delete one.", "$text-warning"
            )
        solo = " A solo score is not a win." if "Won" in self._columns and bool(self._rows.items) else ""
        yield styled(f"Branches, samples and simulated games are left out.{solo}", MUTED)

    def redraw(self) -> None:
        super().redraw()
        name, tally = self._rows.item or ("", Tally())
        self._heads.show(self._heading_row)
        self._details.visible = bool(name)
        meetings = self._shown.head_to_head(name, self._mode) if self._kind == _PLAYERS else {}
        self._rivals.display = bool(meetings)
        self._rivals.show(partial(_head_to_head, meetings))
        title = f"{self._kind} {name}" if name.isdecimal() and self._kind != _PLAYERS else name
        title = cut_to(title, self.size.width // (2 if meetings else 1) - 22)
        self._chart.retitle(f"{title}, game by game" if self._mode else f"{title}, by mode")
        self._chart.show(partial(self._over_time, tally) if self._mode else partial(self._by_mode, name))

    @property
    def _not_whole(self) -> str:
        is_solo = self._mode and registry.MODES[self._mode].campaign
        return "cut short, or helped by the computer" if is_solo else "cut short, joined late, or left even briefly"

    @property
    def _columns(self) -> list[str]:
        listing = registry.MODES[self._mode] if self._mode else None
        wins = [] if listing and listing.campaign else ["Wins", "Won"]
        left = ["Left"] if any(tally.times_left for _, tally in self._rows.items) else []
        return ["Plays", *left, *wins, *(["Best", "Mean"] if listing and listing.best else [])]

    def _row(self, item: tuple[str, Tally], width: int) -> Text:
        name, tally = item
        cells = {
            "Plays": f"{tally.plays:,}",
            "Left": f"{tally.times_left:,}",
            "Wins": "·" if tally.share is None else f"{tally.wins:,}",
            "Won": "·" if tally.share is None else f"{float(tally.share):.0%}",
            "Best": _number(tally.best),
            "Mean": _number(tally.mean),
        }
        line = _cells(name, self._name_width(width), [cells[column] for column in self._columns])
        room = min(width - line.cell_length - 2, _BAR[-1])
        if room not in _BAR or tally.share is None:
            return line
        won = round(room * tally.share)
        return joined(line, "  ", styled("━" * won, "$text-primary"), styled("·" * (room - won), MUTED))

    def _heading_row(self, width: int) -> Iterator[Text]:
        if self._rows.items:
            yield styled(joined(" ", _cells(self._kind, self._name_width(width - 2), self._columns)), MUTED)

    def _name_width(self, width: int) -> int:
        return min(max(self._longest_name, 16), width - _COLUMN * len(self._columns))

    def _over_time(self, tally: Tally, width: int) -> Iterator[Text]:
        if tally.mean is None:
            yield styled("There is no score to draw.", MUTED)
        else:
            yield from line_chart.dots(tally.scores, tally.mean, self._chart.content_size.height, width)

    def _by_mode(self, name: str, width: int) -> Iterator[Text]:
        for mode, players in self._by_each_mode.items():
            if tally := players.get(name):
                listing = registry.MODES[mode]
                record = f" {tally.plays} played" if tally.share is None else f" {tally.wins} won of {tally.plays}"
                yield button(joined(fitted(listing.name, min(width - len(record), 40)), record), f"mode {mode}")

    # Keys

    def actions(self) -> Sequence[Action]:
        kinds, people = list(self._tables), self._figures.people
        following = kinds[(kinds.index(self._kind) + 1) % len(kinds)] if kinds else _PLAYERS
        actions = self._mode_actions() if self._figures.modes else []
        if kinds[1:]:
            actions.append(Action("b", f"By {following.lower()}", partial(self._show_kind, following)))
        if self._level and len(levels := self._shown.levels(self._mode)) > 1:
            level = levels[(levels.index(self._level) + 1) % len(levels)]
            actions.append(Action("l", f"{level.capitalize()} level", partial(self._show_level, level)))
        if len(played := self._figures.house_rules(self._mode)) > 1:
            rules = played[(played.index(self._house_rules) + 1) % len(played)]
            label = f"With {cut_to(rules, 20)}" if rules else "Usual rules"
            actions.append(Action("h", label, partial(self._show_house_rules, rules)))
        if self._kind == _PLAYERS and self._rows.item and self._has_several_players:
            actions.append(Action("j", "Same player as…", self._merge))
        if self._has_both_kinds:
            others = "Games among people" if self._with_computer else "Games with the computer"
            actions.append(Action("c", others, self._switch_company))
        if people.merged:
            actions.append(Action("x", "Separate names", self._split))
        if panels := [panel for panel in (self._chart, self._rivals) if panel.display and panel.max_scroll_y]:
            actions += [Action(key, "", partial(_scroll, panels, by)) for key, by in (("pageup", -1), ("pagedown", 1))]
        return [*actions, *self._rows.actions(), *super().actions()]

    def _switch_company(self) -> None:
        self._with_computer = not self._with_computer
        self._figures = Statistics(self._games, with_computer=self._with_computer)
        self._show_mode(self._mode if self._mode in self._figures.modes else None)

    def _mode_actions(self) -> list[Action]:
        modes = [None, *self._figures.modes]
        before, after = (modes[(modes.index(self._mode) + by) % len(modes)] for by in (-1, 1))
        following = Action("right", "Mode", partial(self._show_mode, after), in_bar=False)
        return [
            Action("left", "Previous mode", partial(self._show_mode, before), then=following),
            following,
            Action("m", "Choose a mode", self._choose_mode),
            *(Action(f"mode {mode}", "", partial(self._show_mode, mode)) for mode in self._figures.modes),
        ]

    def _show_mode(self, mode: str | None, selecting: str | None = None) -> None:
        """The selected player stays selected, if they have played it."""
        self._mode, self._has_several_players = mode, len(self._figures.players()) > 1
        self._by_each_mode = {} if mode else {each: self._figures.players(each) for each in self._figures.modes}
        self._show_house_rules(next(iter(self._figures.house_rules(mode)), ""), selecting)

    def _show_house_rules(self, name: str, selecting: str | None = None) -> None:
        self._house_rules, self._shown = name, self._figures.played_by(self._mode, name)
        self._show_level(next(iter(self._shown.levels(self._mode)), None), selecting)

    def _show_level(self, level: str | None, selecting: str | None = None) -> None:
        mode, self._level = self._mode, level
        self._tables = {
            _PLAYERS: self._shown.players(mode, level),
            **(self._shown.by_fact(mode, level) if mode else {}),
        }
        self._show_kind(next((kind for kind, table in self._tables.items() if table), _PLAYERS), selecting)

    def _show_kind(self, kind: str, selecting: str | None = None) -> None:
        names = list(self._tables[kind])
        selecting = selecting or (self._rows.item[0] if self._rows.item else "")
        self._kind, self._longest_name = kind, widest(names)
        self._rows.styles.height = max(2, len(names))
        self._rows.fill(list(self._tables[kind].items()), names.index(selecting) if selecting in names else 0)
        self.redraw()

    def _choose_mode(self) -> None:
        modes = (registry.MODES[mode] for mode in self._figures.modes)
        played = (Action(listing.key, listing.name, partial(self._show_mode, listing.id)) for listing in modes)
        self.app.push_screen(Menu("Which mode?", [Action("a", "Every mode", partial(self._show_mode, None)), *played]))

    def _merge(self) -> None:
        name, _ = self._rows.item or ("", None)

        def merge(into: str) -> None:
            self._figures.people.merge(name, into)
            self._reload(f"{name} now counts as {into}. No save is changed, and x undoes it.", into)

        def likeness(other: str) -> float:
            return SequenceMatcher(None, folded(name), folded(other)).ratio()

        likeliest = sorted(sorted(self._figures.players().keys() - {name}), key=likeness, reverse=True)
        others = [Action("", other, partial(merge, other)) for other in likeliest]
        self.app.push_screen(Menu(f"{name} is the same player as", others))

    def _split(self) -> None:
        def split(spelling: str) -> None:
            self._figures.people.split(spelling)
            self._reload(f"{spelling} is a player of their own again.", spelling)

        merged = self._figures.people.merged.items()
        pairs = [Action("", f"{spelling} from {name}", partial(split, spelling)) for spelling, name in merged]
        self.app.push_screen(Menu("Separate", pairs))

    def _reload(self, news: str, selecting: str) -> None:
        self._figures = Statistics(self._games, with_computer=self._with_computer)
        self._show_mode(self._mode, selecting)
        self.tell(news)


def _head_to_head(meetings: Mapping[str, HeadToHead], width: int) -> Iterator[Text]:
    name_width = min(width - 3 * _COLUMN, max(16, widest(meetings)))
    yield styled(_cells("Against", name_width, ("Ahead", "Level", "Behind")), MUTED)
    for other, meeting in meetings.items():
        yield _cells(other, name_width, [f"{count:,}" for count in (meeting.ahead, meeting.level, meeting.behind)])


def _cells(name: str, name_width: int, cells: Sequence[str]) -> Content:
    return joined(fitted(name, name_width), *(fitted(cell, _COLUMN, "right") for cell in cells))


def _scroll(panels: Sequence[Panel], pages: int) -> None:
    for panel in panels:
        panel.scroll_relative(y=pages * max(1, panel.content_size.height - 1), animate=False)


def _number(value: Fraction | None) -> str:
    return "·" if value is None else write_decimal(value, places=1)
