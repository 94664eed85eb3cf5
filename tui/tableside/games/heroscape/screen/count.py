"""The final count in one form, for a table that is followed only when it asks."""

from collections.abc import Iterator

from tableside.engine import Entry, Fix, Malformed, Move, ValueName
from tableside.games.heroscape.moves import NOBODY, TEAMS, Bridge, Score, Survivors
from tableside.games.heroscape.rules import prompts, survivors
from tableside.games.heroscape.screen.forms import SurvivorsForm, survivors_field
from tableside.games.heroscape.screen.headings import short_team_name
from tableside.games.heroscape.state import State
from tableside.games.heroscape.story.phrases import points
from tableside.ui.kit.dialogs.fields import ChoiceField, Field, NumberField
from tableside.ui.kit.dialogs.form import Answers
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.names import name_of
from tableside.ui.kit.text import GOOD, Text, styled


def count_form(screen: GameScreen) -> SurvivorsForm:
    """An army that was entered is counted card by card, and any other by its points. A finished game is corrected."""
    state: State = screen.game.view()
    is_over = screen.game.finished
    by_card = state.counted_seats if is_over else {seat for seat in state.seats if state.armies[seat]}
    cards = {f"{seat} {card}": (seat, card) for seat, card in state.held if seat in by_card}
    sums = {seat: _points_field(state, seat) for seat in state.seats if seat not in by_card}
    fields: list[Field] = []
    for seat in state.seats:
        own = (survivors_field(state, key, held) for key, held in cards.items() if held[0] == seat)
        fields += [sums[seat]] if seat in sums else own
    if worth := state.scenario.bridge_points:
        holders = {NOBODY: "nobody"} | {name: short_team_name(state, team) for team, name in enumerate(TEAMS)}
        fields.append(ChoiceField("bridge", f"Holds the bridge alone, for {worth}", holders, state.bridge, hotkey="b"))

    def moves(given: Answers) -> Iterator[Move]:
        counts, holder = {held: int(given[key] or 0) for key, held in cards.items()}, given.get("bridge", NOBODY)
        for held, count in counts.items():
            survivors.check(state, held, count)
        if not all(field.answer for field in sums.values()):
            raise Malformed("Type the points of each player's survivors, even if 0.")
        if is_over:
            yield from survivors.changes(state, counts)
            changed = (seat for seat, field in sums.items() if field.number != state.added_up.get(seat))
            yield from (Fix(ValueName("counted", seat), sums[seat].answer) for seat in changed)
            yield from [Fix(ValueName("bridge"), holder)] if holder != state.bridge else []
            return
        for seat in state.seats:
            left = tuple((card, count) for (owner, card), count in counts.items() if owner == seat)
            yield Score(seat, sums[seat].number) if seat in sums else Survivors(seat, left)
        yield Bridge(holder)

    left = "life" if state.is_fractional else "figures"
    hints = [f"Type the {left} that each card has left."] if cards else []
    hints += ["Points can be a sum of surviving cards, such as 120+80."] if sums else []
    hints += ["A card that never entered counts 0."] if state.scenario.reinforcements else []
    hints += prompts.landing_reminders(state)
    return SurvivorsForm(
        screen,
        "The final count",
        fields,
        lambda given: [screen.game.write(move) for move in moves(given)],
        describe=_result,
        intro=" ".join(hints),
        needed=[field.key for field in sums.values()],
    )


def _points_field(state: State, seat: int) -> NumberField:
    known = points(state.added_up[seat]) if seat in state.added_up else ""
    label = f"{name_of(state.players, seat)}: points of the survivors"
    return NumberField(str(seat), label, known, highest=max(99, state.budget(seat)), decimal=state.is_fractional)


def _result(entry: Entry) -> Text:
    outcome = entry.game.outcome
    return styled(str(outcome) if outcome else "", GOOD)
