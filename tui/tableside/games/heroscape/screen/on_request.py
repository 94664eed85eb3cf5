"""What a table that is followed only when it asks can ask for: three boxes, each with what can be said unasked."""

from collections.abc import Sequence

from textual.content import Content

from tableside.games.heroscape.description import phrases
from tableside.games.heroscape.moves import SIZES
from tableside.games.heroscape.rules import odds
from tableside.games.heroscape.state import State
from tableside.ui.kit.actions import keyed
from tableside.ui.kit.boxes import AROUND, beside, boxed
from tableside.ui.kit.text import MUTED, STRONG, Text, button, joined, styled, wrapped

ODDS_KEY, ICE_KEY, COUNT_KEY = "o", "i", "c"

_ATTACK_DICE = range(1, 7)
_MOST_DEFENCE_DICE = 9
_CELL = 4


def draw(state: State, width: int) -> list[Content]:
    count = 3 if state.scenario.thin_ice else 2
    each = (width - count + 1) // count
    inside = each - AROUND
    boxes = [
        (ODDS_KEY, "Attack odds", _odds(state, inside)),
        *([(ICE_KEY, "Thin ice", _ice(state, inside))] if state.scenario.thin_ice else []),
        (COUNT_KEY, "Final count", _count(state, inside)),
    ]
    height = max(len(rows) for _, _, rows in boxes) + 2
    return beside(
        [
            [button(row, key) for row in boxed(rows, each, keyed(key, styled(title, STRONG)), height=height)]
            for key, title, rows in boxes
        ]
    )


def _odds(state: State, width: int) -> Sequence[Text]:
    defences = range(1, min(_MOST_DEFENCE_DICE, (width - 1) // _CELL) + 1)

    def row(attack: int) -> Content:
        chances = (odds.at_least(odds.wounds(state.rules.play, attack, defence), 1) for defence in defences)
        return joined(styled(str(attack), STRONG), *(f"{round(100 * chance):>{_CELL}}" for chance in chances))

    top = styled(" " + "".join(f"{defence:>{_CELL}}" for defence in defences), STRONG)
    about = wrapped(styled("% to wound. Attack dice down, defence dice across.", MUTED), width)
    return [top, *map(row, _ATTACK_DICE), *about]


def _ice(state: State, width: int) -> Sequence[Text]:
    sizes = (joined(styled(size.capitalize().ljust(8), STRONG), phrases.size_risk(state, size)) for size in SIZES)
    about = (
        f"When a d{state.rules.play.initiative_die} wounds a figure that stops on ice next to water. "
        "Snow and Ice Enhanced Movement is safe."
    )
    return [*sizes, "", *wrapped(styled(about, MUTED), width)]


def _count(state: State, width: int) -> Sequence[Text]:
    worth = "its share of life left" if state.is_fractional else "its full cost while a figure lives"
    bridge = state.scenario.bridge_points
    rules = f"After round {state.scenario.rounds}, each card scores {worth}."
    more = [Content(), *wrapped(f"Holding the bridge alone adds {bridge}.", width)] if bridge else []
    return [*wrapped(rules, width), *more]
