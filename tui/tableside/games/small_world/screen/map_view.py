"""The map with what goes under it: two rows of notes, or on a large terminal a row of boxes."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.content import Content

from tableside.games.small_world.description import abilities
from tableside.games.small_world.rules.arrangement import Arrangement
from tableside.games.small_world.rules.topics import MAP_TRIBE
from tableside.games.small_world.screen import holders, map_art, map_boxes, map_notes, panels
from tableside.games.small_world.screen.map_labels import BY_DIE, HINT_SIGNS, PAYABLE, TOO_DEAR, Price
from tableside.games.small_world.state import State
from tableside.ui.kit.actions import keyed
from tableside.ui.kit.text import MUTED, Text, fitted, flowed, joined, styled
from tableside.ui.kit.widgets import dice
from tableside.ui.kit.widgets.drawing import Drawing, Panel
from tableside.ui.kit.widgets.painting import Down

_SIGNS = {MAP_TRIBE: "Lost Tribe", holders.TOKEN: "token"}
_PRICES = {Price(PAYABLE, 2): "cost", Price(BY_DIE, 4): "needs the die", Price(TOO_DEAR, 7): "too dear"}


class Scene(NamedTuple):
    state: State
    arrangement: Arrangement | None
    prices: Mapping[int, Price]
    focus: int | None
    die: int | str
    """What has just been rolled, a question mark while a roll is due, or else empty."""
    shows_coins: bool
    hinted: Mapping[int, Price]
    """What a hint does, for each region that it touches."""
    losses: str

    @property
    def tags(self) -> Mapping[int, Price]:
        return self.hinted or self.prices

    @property
    def hint_key(self) -> dict[str, str]:
        return {tag.sign: HINT_SIGNS[tag.sign] for tag in self.hinted.values()}

    @property
    def shown(self) -> State:
        return self.arrangement.closing.placed if self.arrangement else self.state


class MapView(Down):
    def __init__(self) -> None:
        super().__init__(id="map-view")
        self._map = Panel(id="map")
        self._notes = Drawing(id="map-notes")
        self._boxes = Drawing(id="boxes")

    def compose(self) -> ComposeResult:
        yield from (self._map, self._notes, self._boxes)

    def show_compact(self, scene: Scene, is_tall: bool) -> None:
        self._show_map(scene, is_tall, has_boxes=False)
        self._notes.show(partial(_compact_notes, scene, is_tall))

    def show_full(self, scene: Scene, is_picking: bool, place: int | None) -> None:
        self._show_map(scene, is_tall=True, has_boxes=True)
        self._notes.show(lambda width: _full_notes(scene, self._signs_drawn(scene), width))
        if is_picking:
            self._boxes.show(partial(map_boxes.for_a_pick, scene.state, place))
        else:
            self._boxes.show(
                partial(map_boxes.for_a_turn, scene.state, scene.arrangement, scene.prices, scene.focus, scene.die)
            )

    def _signs_drawn(self, scene: Scene) -> set[str]:
        width, height = self._map.size
        return map_art.signs_drawn(scene.shown, scene.tags, scene.focus, height, width) if scene.tags else set()

    def _show_map(self, scene: Scene, is_tall: bool, has_boxes: bool) -> None:
        self._notes.set_class(is_tall, "-tall")
        self._boxes.display, shown = has_boxes, scene.shown
        self._map.show(lambda width: map_art.draw(shown, scene.tags, scene.focus, self._map.size.height, width))


def own_abilities(state: State, width: int) -> list[Content]:
    """As many as fit whole in one row, for the full layout."""
    tiles, more = abilities.working(state, state.attacker) if state.turn.conquests else [], keyed("m", "Races")
    rows = flowed(map(panels.explained, reversed(tiles)), width - more.cell_length - 2)
    return [fitted(styled(joined(row, "  ", more if rows[1:] else ""), "$foreground"), width) for row in rows[:1]]


def last_note(scene: Scene, width: int) -> Content:
    """The compact layout's third note, which takes the row of a reminder."""
    state, arrangement = scene.state, scene.arrangement
    placements = joined(*map_notes.placements(arrangement), between=" · ") if arrangement else ""
    price = map_notes.price(state, scene.focus) if scene.focus is not None and not arrangement else ""
    legend = joined(*map_notes.legend(map_notes.printed_symbols(state), ""), between=" ")
    return fitted(styled(placements or price or legend, "$foreground"), width)


def _compact_notes(scene: Scene, is_tall: bool, width: int) -> Iterator[Text]:
    state, arrangement = scene.state, scene.arrangement
    yield from map_notes.who_is_who(state, scene.shows_coins, 1, width)
    left = map_notes.hand(state, arrangement)
    parts: list[Text] = [map_notes.counter(left) if left else "", _small_die(scene.die)]

    def room() -> int:
        return width - sum(styled(part).cell_length + 2 for part in parts if part)

    if scene.focus is not None:
        parts.append(map_notes.region(scene.shown, scene.focus, room()))
    else:
        income = map_notes.income(arrangement) if arrangement else ""
        parts.append(income or ("" if scene.hinted else styled(scene.losses, "$text-warning")))
        symbols = map_notes.piece_symbols(scene.shown, scene.shows_coins)
        letter, name = holders.letters(state.players)[0], holders.name(state, 0)
        symbols = scene.hint_key or symbols | {f"{letter}3": f"means 3 of {name}'s tokens"}
        key = [styled("Key:", MUTED), *map_notes.legend(symbols)]
        first = flowed(key, room(), gap=1 if len(symbols) > 3 else 2)[0]
        parts.append(first if len("Key:") < first.cell_length <= room() else "")
    yield fitted(joined(*filter(None, parts), between="  "), width)
    if is_tall and left:
        yield from panels.explaining(abilities.working(state, left.force), width)


def _small_die(die: int | str) -> Text:
    face = die if isinstance(die, str) else holders.TOKEN * die or "0"
    return joined("die ", styled(f"[{face:^3}]", dice.FACE)) if face else ""


def _full_notes(scene: Scene, signs_drawn: set[str], width: int) -> Iterator[Text]:
    state = scene.state
    symbols = map_notes.printed_symbols(state) | map_notes.piece_symbols(scene.shown, shows_coins=False) | _SIGNS
    symbols |= {str(price): words for price, words in _PRICES.items() if price.sign in signs_drawn} | scene.hint_key
    legend = flowed(map_notes.legend(symbols), width)
    yield from map_notes.who_is_who(state, scene.shows_coins, max(1, 4 - len(legend)), width)
    yield from legend
