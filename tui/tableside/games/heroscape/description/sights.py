"""All that the screen draws, for `status` and `look`."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence

from tableside.engine import Sight, counted, listed
from tableside.games.heroscape.description import build_guide, phrases
from tableside.games.heroscape.rules import battlefield, building, ending, power_reminders, power_texts, rounds
from tableside.games.heroscape.rules.battlefield import TERRAINS, Hex
from tableside.games.heroscape.state import BEFORE_THE_BATTLE, State
from tableside.games.heroscape.story.phrases import in_points, points, team_name


def sights(state: State) -> Iterator[Sight]:
    yield Sight("order of play", _order(state), ("turn", "round", "markers"), state.in_turn is not None)
    for seat, name in enumerate(state.players):
        own = ("my army", "my cards") if seat == state.in_turn else ()
        yield Sight(f"{name}'s army", _army(state, seat), (name, *own), is_in_status=True)
    yield Sight("teams", _teams(state), is_in_status=len(state.players) > 2)
    if state.scenario.thin_ice:
        yield Sight("thin ice", phrases.ice_rule(state))
    now = phrases.recalled(state, power_reminders.now(state))
    yield Sight("powers", f"Powers to remember. {now}" if now else "No power is due now.", is_in_status=bool(now))
    yield from _cards(state)
    yield from _battlefield(state)


def _order(state: State) -> str:
    def names(seats: Sequence[int]) -> str:
        return ", then ".join(state.players[seat] for seat in seats if seat in state.present)

    if state.tracks_part:
        return "The table keeps the rounds and the turns itself."
    if state.in_turn is None:
        when = "The battle has not begun" if state.phase in BEFORE_THE_BATTLE else f"It is round {state.round}"
        return f"{when}, and it is nobody's turn."
    if state.phase == "draft":
        return f"The next picks: {names(rounds.next_picks(state))}."
    if state.phase == "placing":
        free = counted(state.free_spaces, "start space")
        return f"Placing goes {names(state.order_of_play)}. {state.players[state.seat]} has {free} free."
    card = f", on {state.unit(state.seat, state.revealed).card.name}" if state.revealed else ""
    marker = f"{state.players[state.seat]}'s order marker {state.marker} of {state.rules.play.order_markers}"
    return f"{marker} is up{card}. Play goes {names(state.order_of_play)}."


def _army(state: State, seat: int) -> str:
    name, army = state.players[seat], state.armies[seat]
    if seat in state.setup.absent:
        name += ", who has left,"
    if seat in state.added_up:
        return f"{name} has survivors worth {in_points(state.added_up[seat])}."
    if not army and state.as_built[seat]:
        return f"{name} has no card left."
    if not army and state.tracks_part:
        return f"{name} has entered no army."
    if not army:
        return f"{name} has no army yet, and {in_points(state.budget(seat))} to spend."
    if state.phase in BEFORE_THE_BATTLE:
        lead = f"{name} has spent {state.built(seat)} of {state.budget(seat)} points"
    elif seat in state.counted_seats or ending.knows_totals(state):
        lead = f"{name} has {points(state.surviving(seat))} of {state.cost(seat)} points on the battlefield"
    else:
        lead = f"{name} has no score{', and as far as the app was told' if state.tracks_part else ''}"
    return f"{lead}: {'; '.join(f'{unit.card.name}, {phrases.condition(unit)}' for unit in army)}."


def _teams(state: State) -> str:
    def team(number: int) -> str:
        worth = f", with {in_points(state.team_total(number))}" if ending.knows_totals(state) else ""
        bridge = " including the bridge" if worth and state.bridge_points(number) else ""
        return f"Team {number + 1} is {team_name(state, number)}{worth}{bridge}."

    return f"{team(0)} {team(1)}"


def _cards(state: State) -> Iterator[Sight]:
    """A name that two armies share needs its owner's."""
    names = Counter(state.unit(*held).card.name for held in state.held)
    for number, held in enumerate(state.held, 1):
        unit, owned = state.unit(*held), phrases.owned(state, held)
        card, worth = unit.card, points(unit.points(fractional=state.is_fractional))
        text = f"Card {number}, {owned}: {phrases.condition(unit)}. It scores {worth} of {card.points * unit.copies}."
        aliases = (card.name, *card.aliases) if names[card.name] == 1 else ()
        powers = "".join(f" {name}: {does}" for name, does in power_texts.of_a_card(state.rules, card))
        yield Sight(
            f"card {number}", f"{text} {phrases.stats(card)}{phrases.spirits(state, held)}{powers}", (owned, *aliases)
        )


def _battlefield(state: State) -> Iterator[Sight]:
    field, about = battlefield.hexes(state), state.rules.battlefields[state.scenario.battlefield]
    top, terrains = battlefield.top_level(field), _counts(Counter(cell.terrain for cell in field))
    size = f"It has {counted(len(about.rows), 'row')} and {counted(top, 'level')}, with these spaces: {terrains}."
    lie = "Each even row lies half a space to the right."
    start = "" if state.has_begun else state.scenario.start_text
    parts = f"{battlefield.heading(state)}.", size, lie, start, about.caveat
    yield Sight("battlefield", " ".join(filter(None, parts)), ("map", "board"))
    if build := building.build_of(state):
        yield from build_guide.sights(build, building.lacking(state.rules, build))
    else:
        for level in range(1, top + 1):
            on_top = f"On top at level {level}: {_counts(battlefield.tiles(field, level))}."
            yield Sight(f"level {level}", on_top, ("build guide",) if level == 1 else ())
    for row, cells in itertools.groupby(field, lambda cell: cell.row + 1):
        yield Sight(f"row {row}", f"Row {row}, by column from the left. {_along(list(cells))}")


def _counts(terrains: Counter[str]) -> str:
    return listed(f"{count} {TERRAINS[terrain]}" for terrain, count in terrains.items()) or "nothing"


def _along(cells: Sequence[Hex]) -> str:
    """Neighbours that are alike are told together."""
    runs = []
    for _, alike in itertools.groupby(
        enumerate(cells), lambda pair: (pair[1].column - pair[0], pair[1].terrain, pair[1].level, pair[1].is_start)
    ):
        first, *others = (cell for _, cell in alike)
        columns = f"{first.column + 1}{f' to {others[-1].column + 1}' if others else ''}"
        runs.append(
            f"{columns}: {TERRAINS[first.terrain]} at level {first.level}{', start' if first.is_start else ''}."
        )
    return " ".join(runs)
