"""Scoring a Minigolf stroke, and correcting one."""

from collections.abc import Sequence
from functools import partial

from tableside.engine import Entry, show
from tableside.games.rolling_realms.mode.minigolf import rule_table
from tableside.games.rolling_realms.mode.minigolf.state import Attempt, State
from tableside.games.rolling_realms.moves import MET, MISSED, Judged, Miss
from tableside.games.rolling_realms.rules import twists
from tableside.games.rolling_realms.screen.score_form import ScoreFields, arithmetic, scoring_move
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dialogs.fields import ChoiceField
from tableside.ui.kit.dialogs.form import Answers
from tableside.ui.kit.dialogs.move_form import LastQuestion, MoveForm
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.text import BAD, GOOD, Text, joined, styled

_TAKE_AS_MET = "take a hole as made when its target is reached"


def score(screen: GameScreen, typed: str = "") -> MoveForm:
    """`typed` is the digit that opened the form, which is the first realm's stars."""
    state: State = screen.game.view()
    fields = ScoreFields(state.referee, 0)
    fields.begin_with(typed)

    def lines(given: Answers) -> list[str]:
        return [_judged(screen, fields.line(given, state.players[0]))]

    def ask(lines: Sequence[str], if_met: Entry) -> LastQuestion | None:
        return _about_requirements(screen, lines[0].rpartition(" requirements=")[0], if_met)

    return MoveForm(
        screen,
        f"Hole {_hole_and_stroke(state)}",
        fields.fields,
        lines,
        describe=_against_target,
        focus="" if typed or state.referee.turn else _first_field_last_time(screen.head),
        ways=fields.ways,
        needed=fields.needed,
        ask=ask,
    )


def end_last_turn(screen: GameScreen) -> None:
    if_met = screen.plan(line := _judged(screen, "end"))
    if question := _about_requirements(screen, "end", if_met):
        screen.ask(joined(_against_target(if_met), " ", question.text).plain, question.answers)
    else:
        screen.play(line)


def editor(screen: GameScreen, entry: Entry) -> MoveForm | None:
    """The form that corrects the entry, if it ended a stroke."""
    played = entry.played[-1]
    if scoring_move(entry) is None and not isinstance(played.move, Miss):
        return None
    before: State = played.before.view()
    was_missed = isinstance(played.move, Judged) and played.move.requirements == MISSED
    choices = {MET: "met", MISSED: "missed", Miss.verb: "gave up"}
    result = ChoiceField("result", "Other requirements", choices, MISSED if was_missed else MET, hotkey="m")
    fields = ScoreFields(before.referee, 0, played.move, [result])

    def lines(given: Answers) -> list[str]:
        if given["result"] == Miss.verb:
            return [Miss.verb]
        return [f"{fields.line(given, screen.game.players[0])} requirements={given['result']}"]

    def commit(lines: Sequence[str], amended: Entry) -> None:
        was_made, is_made = entry.game.view().last.is_made, amended.game.view().last.is_made
        if screen.play(*lines) and was_made != is_made and amended.game.view().card != screen.game.view().card:
            todo = (
                "If some were not needed, open the hole and type in its strokes."
                if is_made
                else f"Hole {before.hole} is open again, and play returns to it after the last hole."
            )
            screen.tell(f"Later strokes stay on their holes. {todo}")

    return MoveForm(
        screen,
        f"Correct hole {_hole_and_stroke(before)}",
        fields.fields,
        lines,
        amends=entry,
        describe=_against_target,
        commit=commit,
        focus=fields.first,
        ways=fields.ways,
    )


def _hole_and_stroke(state: State) -> str:
    return f"{state.played_hole}, {'practice' if state.practice else f'stroke {state.stroke}'}"


def _first_field_last_time(head: Entry) -> str:
    """Someone who typed one total for the last stroke will type one again, without looking."""
    for entry in reversed(head.chain()[1:]):
        if move := scoring_move(entry):
            return ScoreFields(entry.played[-1].before.view().referee, 0, move).first
    return ""


def _judged(screen: GameScreen, line: str) -> str:
    """The line that ends the stroke, with the requirements met unless the app can see that they are not."""
    is_failed = rule_table.failed(screen.game.view(), screen.game.read(line)[-1])
    return f"{line} requirements={MISSED if is_failed else MET}"


def _about_requirements(screen: GameScreen, line: str, if_met: Entry) -> LastQuestion | None:
    """Ask whether the requirements were met, if that decides the stroke that `line` ends."""
    attempt: Attempt = if_met.game.view().last
    note = rule_table.unchecked(screen.game.view(), if_met.played[-1].move)
    if not attempt.is_made or note is None or (attempt.target is not None and _TAKE_AS_MET in screen.orders):
        return None
    met, missed = (f"{line} requirements={answer}" for answer in (MET, MISSED))
    answers = [Action("y", "Yes", partial(screen.play, met)), Action("n", "No", partial(screen.play, missed))]
    if attempt.target is None:
        return LastQuestion(f"Did you meet the hole's requirements? {note}", answers)
    always = Action("a", "Always yes", partial(screen.always, _TAKE_AS_MET, met))
    return LastQuestion(f"Did you meet the hole's other requirements? {note}", [*answers, always])


def _against_target(entry: Entry) -> Text:
    attempt: Attempt = entry.game.view().last
    if attempt.score is None:
        return "A stroke without a score."
    if attempt.failed:
        return arithmetic(entry, styled(f"but {twists.failure(entry.game.setup.rules, attempt.failed[0])} ", BAD))
    if attempt.target is None:
        return arithmetic(entry)
    short = attempt.target - attempt.score.total
    return arithmetic(
        entry, styled(f"is {show(short)} short ", BAD) if short > 0 else styled("reaches the target ", GOOD)
    )
