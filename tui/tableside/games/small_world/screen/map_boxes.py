"""The boxes under a large map: the tokens left, what the player is deciding, and the row."""

import functools
from collections.abc import Iterator, Mapping, Sequence

from textual.content import Content

from tableside.engine import listed
from tableside.games.small_world.description import abilities
from tableside.games.small_world.moves import End
from tableside.games.small_world.rules.arrangement import Arrangement
from tableside.games.small_world.rules.reach import reach_in
from tableside.games.small_world.screen import holders, map_notes, panels
from tableside.games.small_world.screen.map_labels import BY_DIE, PAYABLE, TOO_DEAR, Price
from tableside.games.small_world.screen.map_notes import Hand
from tableside.games.small_world.state import State
from tableside.games.small_world.story import phrases
from tableside.ui.kit import lettering
from tableside.ui.kit.boxes import AROUND, HEAVY, beside, boxed
from tableside.ui.kit.text import GOOD, MUTED, STRONG, Text, fitted, joined, styled, wrapped
from tableside.ui.kit.widgets import dice

HEIGHT = 9
_HAND_WIDTH, _TOKENS_A_ROW, _MOST_PIPS = 26, 11, 6
_STYLES = {PAYABLE: GOOD, BY_DIE: STRONG, TOO_DEAR: MUTED}
_REMARKS = {PAYABLE: "", BY_DIE: ", with the die", TOO_DEAR: ", too dear"}


def for_a_pick(state: State, place: int | None, width: int) -> list[Content]:
    row = _row(state, place, panels.WIDE_ROW)
    width -= panels.WIDE_ROW if row else 0
    return beside([row, _box(list(panels.in_play(state, place, HEIGHT - 2, width - AROUND)), width, "Abilities")], 0)


def for_a_turn(
    state: State,
    arrangement: Arrangement | None,
    prices: Mapping[int, Price],
    focus: int | None,
    die: int | str,
    width: int,
) -> list[Content]:
    """`die` is what has just been rolled, a question mark while the roll is due, or else empty."""
    left, row = map_notes.hand(state, arrangement), _row(state, None, panels.NARROW_ROW)
    hand = _hand(state, left, die) if left else []
    width -= (_HAND_WIDTH if hand else 0) + (panels.NARROW_ROW if row else 0)
    texts: list[Text] = (
        [] if focus is None else [map_notes.region(arrangement.closing.placed if arrangement else state, focus)]
    )
    if arrangement:
        title = "Redeployment" if isinstance(arrangement.move, End) else "Retreat"
        standing = phrases.garrisons(state, arrangement.closing.garrisons.items())
        texts += [
            map_notes.income(arrangement),
            *map_notes.placements(arrangement),
            styled(standing and f"{standing}.", MUTED),
        ]
    elif focus is not None:
        title, texts = "Target", [*texts, map_notes.price(state, focus)]
    else:
        title, texts = "Costs", list(_costs(state, prices)) if prices else []
    rows = [line for text in texts if text for line in wrapped(text, width - AROUND)]
    for reference in () if arrangement else _references(state):
        more = wrapped(reference, width - AROUND)
        rows += more if len(rows) + len(more) <= HEIGHT - 2 else []
    return beside([hand, _box(rows, width, title, "the map shows the rest"), row], 0)


def _references(state: State) -> Iterator[Text]:
    """What an attacker reads in the rows that are left."""
    yield from panels.threats(state)
    yield from (styled(text, MUTED) for text in (abilities.cost_rule(state), abilities.die_odds(state)))


def _box(rows: Sequence[Text], width: int, title: str, for_the_rest: str = panels.THE_REST) -> list[Content]:
    more = styled(for_the_rest, MUTED) if len(rows) > HEIGHT - 2 else ""
    return boxed(rows[: HEIGHT - 2], width, title, more, height=HEIGHT)


def _row(state: State, place: int | None, width: int) -> list[Content]:
    return _box(list(panels.the_row(state, place, width - AROUND)), width, "Row") if state.has_row else []


def _costs(state: State, prices: Mapping[int, Price]) -> Iterator[Text]:
    """Targets with the same arithmetic share a row, the cheapest first."""
    alike: dict[tuple[Price, str], list[int]] = {}
    for region, cost in sorted(reach_in(state).targets.items(), key=lambda each: (each[1].tokens, each[0])):
        alike.setdefault((prices[region], str(cost)), []).append(region)
    for (price, arithmetic), regions in alike.items():
        where = f"region{'s' if regions[1:] else ''} {listed(regions)}"
        yield joined(styled(f"{arithmetic}{_REMARKS[price.sign]}: ", _STYLES[price.sign]), where)


def _hand(state: State, left: Hand, die: int | str) -> list[Content]:
    force = left.force
    return _drawn_hand(holders.style(force.seat), phrases.race(state, force), left.tokens, left.words, die)


@functools.lru_cache(maxsize=16)
def _drawn_hand(style: str, race: str, tokens: int, words: str, die: int | str) -> list[Content]:
    digits = [*(lettering.large(str(tokens)) or ()), "", words]
    count = [styled(fitted(row, 12, "center"), f"bold {style}") for row in digits]
    if isinstance(die, int) and die <= _MOST_PIPS:
        count = beside([count, dice.outlined(die)])
    elif die == "?":
        count = beside([count, dice.outlined(None)])
    else:
        count = [styled(fitted(row, _HAND_WIDTH - AROUND, "center"), f"bold {style}") for row in digits]
    heaps = [" ".join(holders.TOKEN * min(_TOKENS_A_ROW, tokens - done)) for done in (0, _TOKENS_A_ROW)]
    return boxed([*count, *heaps], _HAND_WIDTH, race, edge=HEAVY, height=HEIGHT)
