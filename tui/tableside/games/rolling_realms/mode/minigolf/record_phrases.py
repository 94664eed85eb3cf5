"""Minigolf's records in words, and a card as text to send to a friend."""

import shlex
from collections.abc import Iterator, Sequence
from datetime import date
from fractions import Fraction

from tableside.engine import Career, counted, listed, show
from tableside.games.rolling_realms.mode import shared
from tableside.games.rolling_realms.mode.minigolf import records
from tableside.games.rolling_realms.mode.minigolf.phrases import course_name, holes_done, par_words
from tableside.games.rolling_realms.mode.minigolf.records import Card, Records, Streak, Week
from tableside.games.rolling_realms.mode.minigolf.state import State

WEEKS_SHOWN = 8
HELPED, UNFINISHED = "*", "+"


def records_set(before: State, after: State, career: Career) -> Iterator[str]:
    best, (old, new) = (
        records.records(after, career),
        (records.card_of(one, career) for one in (before, after)),
    )
    for hole in after.holes:
        result = new.holes.get(after.hole_id(hole))
        if result and result.level == after.level and after.hole_id(hole) not in old.holes:
            gains = []
            if result.strokes < best.strokes.get(hole, 0):
                gains.append(f"{counted(result.strokes, 'stroke')} (was {best.strokes[hole]})")
            if result.score is not None and result.score > best.scores.get(hole, result.score):
                gains.append(f"a score of {score(result.score)} (was {score(best.scores[hole])})")
            if gains:
                yield f"A record for hole {hole}: {listed(gains)}."
    if not old.is_complete and (words := course_record(after, new, best)):
        yield words
    days, until_now = (records.streak(one, career).current for one in (after, before))
    if days > max(1, until_now):
        yield f"That is {days} daily courses in a row."


def course_record(state: State, card: Card, best: Records) -> str:
    """The record that a finished card has set, if any."""
    strokes = counted(card.strokes, "stroke")
    if not card.is_record_worthy or card.level != state.level:
        return ""
    if best.card and card.strokes < best.card.strokes:
        return f"A course record: {strokes} (was {best.card.strokes})."
    if best.card_of_ours and card.strokes < best.card_of_ours.strokes:
        return f"Your best card on any of our courses: {strokes} (was {best.card_of_ours.strokes})."
    return "" if best.card else f"Your first record on this course: {strokes}."


def records_in_words(state: State, career: Career) -> Iterator[str]:
    best = records.with_this_card(state, career)
    yield f"Records for {course_name(state)}, {shared.conditions(state.level, state.setup)}."
    yield from headlines(state, career)
    theirs = [*best.to_beat.holes.values()] if best.to_beat else []
    for hole in state.holes:
        line, name = state.line(hole), state.hole_name(hole)
        parts = [
            f"this card {line.strokes}{' with help' if line.is_helped else ''}" if state.is_done(hole) else "",
            f"{'best card' if best.card else 'best other course'} {theirs[hole - 1].strokes}" if theirs else "",
            f"record {counted(best.strokes[hole], 'stroke')}" if hole in best.strokes else "",
            f"record score {score(best.scores[hole])}" if hole in best.scores else "",
        ]
        if any(parts):
            yield f"Hole {hole}{f', {name}' if name else ''}: {', '.join(filter(None, parts))}."
    weeks = records.weeks(state, career)[-WEEKS_SHOWN:]
    for week in weeks:
        yield f"Week of {day(week.monday)}: {mean(week)} strokes a hole, over {counted(week.holes, 'hole')}."
    yield from filter(None, [trend(weeks)])


def headlines(state: State, career: Career) -> Iterator[str]:
    best, card = records.records(state, career), records.card_of(state, career)
    if career.counts and (words := course_record(state, card, best)):
        yield words
    elif best.card:
        yield f"Course record: {_about(best.card)}."
    elif not best.card_of_ours:
        yield "No course record yet. It takes a complete card without the caddie."
    if best.card_of_ours and best.card_of_ours is not best.card:
        yield f"Best on our other courses: {counted(best.card_of_ours.strokes, 'stroke')}, on {best.card_of_ours.code}."
    if best.to_beat and (lead := records.lead(state, best.to_beat)) is not None:
        done = counted(sum(map(state.is_done, state.holes)), "hole")
        how = f"{abs(lead)} {'ahead of' if lead > 0 else 'behind'}" if lead else "level with"
        yield f"After {done}, this card is {how} {'your best' if best.card else 'that one, by hole numbers'}."
    yield from filter(None, [_streak_words(records.streak(state, career))])


def trend(weeks: Sequence[Week]) -> str:
    """The latest week against the ones before it."""
    if not weeks[1:]:
        return ""
    *earlier, latest = weeks
    gain = round(Fraction(sum(week.strokes for week in earlier), sum(week.holes for week in earlier)) - latest.mean, 2)
    how = f"{show(abs(gain))} a hole {'better' if gain > 0 else 'worse'} than" if gain else "level with"
    return f"The latest week is {how} the {'one' if len(earlier) == 1 else len(earlier)} before."


def to_share(state: State) -> str:
    """The card in a few lines, and for one of our courses the command that gives the same holes and dice."""
    result = f"{counted(state.strokes, 'stroke')}, {par_words(state.against_par)}"
    level = records.one_level(state.levels)
    lines = [
        f"tableside Minigolf: {course_name(state)}, {shared.conditions(level, state.setup)}",
        f"{state.players[0]}: {result if state.is_complete else holes_done(state, Fraction(state.strokes))}",
    ]
    middle = (len(state.holes) + 1) // 2
    for name, holes in (("Out", state.holes[:middle]), ("In ", state.holes[middle:])):
        if any(state.line(hole).strokes for hole in holes):
            strokes = sum(state.line(hole).strokes for hole in holes if state.is_done(hole))
            lines.append(f"{name} {' '.join(strokes_on(state, hole) for hole in holes)} = {strokes}")
    if any(line.is_helped for line in state.card.values()):
        lines.append(f"{HELPED} with the caddie")
    if state.unfinished_strokes:
        lines.append(f"{UNFINISHED} unfinished, and not in the sum")
    if state.code:
        options = {"course": state.code, "pieces": "screen"}
        options |= {"level": state.level} if state.level != shared.LEVELS[0] else {}
        options |= {"rewards": "no"} if state.setup.options["rewards"] == "no" else {}
        lines.append(
            "tableside new minigolf " + " ".join(f"--set {shlex.quote('='.join(one))}" for one in options.items())
        )
    return "\n".join(lines)


def strokes_on(state: State, hole: int) -> str:
    line = state.line(hole)
    unfinished = UNFINISHED if line.strokes and not state.is_done(hole) else ""
    return f"{line.strokes or '-'}{unfinished}{HELPED if line.is_helped else ''}"


def score(recorded: float) -> str:
    return show(Fraction(str(recorded)))


def mean(week: Week) -> str:
    return f"{float(week.mean):.2f}"


def day(when: date) -> str:
    return f"{when.day} {when:%b %Y}"


def _about(card: Card) -> str:
    return counted(card.strokes, "stroke") + (f", {day(card.started)}" if card.started else "")


def _streak_words(streak: Streak) -> str:
    if not streak.longest:
        return ""
    words = f"Daily streak: {counted(streak.current, 'day')}, and the longest is {streak.longest}."
    return words + (" Today's course keeps it going." if streak.current and not streak.has_today else "")
