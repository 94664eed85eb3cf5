"""What is known of one Minigolf hole, and how it has gone."""

from textual.content import Content

from tableside.engine import show
from tableside.games.rolling_realms.mode.minigolf import phrases
from tableside.games.rolling_realms.mode.minigolf.state import State
from tableside.games.rolling_realms.screen import canvas
from tableside.games.rolling_realms.screen.minigolf import fairway, stroke_result
from tableside.games.rolling_realms.screen.table_view import Table
from tableside.ui.kit import boxes, lettering
from tableside.ui.kit.text import GOOD, MUTED, STRONG, Text, joined, styled, wrapped

_ROOMY, _LANES_FIRST = 7, 3


def box(state: State, hole: int, table: Table | None, width: int, height: int) -> list[Content]:
    """With a `table`, the Reward is in the box too. The latest strokes get the rows left."""
    inside, room, target = width - boxes.AROUND, height - boxes.EDGES, state.target(hole)
    realms, note = _realms(state, hole), phrases.twist(state, hole)
    groups: list[list[Text]] = [[*wrapped(realms, inside)[: 1 if room < 4 else 2]]]
    if table and hole == state.played_hole and not state.is_over:
        if state.twist.conditions and room >= _ROOMY:
            groups[0] += wrapped(styled(note, "$text-accent"), inside)[:2]
        for reward in table.round.rewards or ():
            text = wrapped(styled(state.rules.rewards.cards[reward].text, MUTED), inside) if room >= _ROOMY else []
            groups.append([table.reward_row(reward, inside), *text[:2]])
    else:
        if note and room >= _ROOMY:
            groups.append([*wrapped(styled(note, "$text-accent"), inside)[: max(1, room // 3)]])
        has_row = room >= _ROOMY or not state.line(hole).attempts[1:]
        if table and has_row and (own := state.reward(hole)):
            groups.append([joined(styled("Reward: ", MUTED), state.rules.reward_name(own))])
    lanes = list(fairway.lanes(state, hole, inside)) or [styled(_without_attempts(state, hole), MUTED)]
    if target is not None and room >= lettering.HEIGHT + sum(map(len, groups)) + min(len(lanes), _LANES_FIRST):
        groups.insert(0, [*canvas.large(f"Target {show(target)}", inside)])
    left = max(1, room - sum(map(len, groups)))
    if left == 1 and lanes[1:] and state.is_in_play(hole):  # the last stroke says more than the tee
        del lanes[-1]
    name = f" · {state.hole_name(hole)}" if state.code else ""
    title = f"Hole {hole}{name} · par {state.rules.minigolf.par}" + (
        "" if target is None else f" · target {show(target)}"
    )
    rows = canvas.spaced([*groups, lanes[-left:]] if room > len(groups) else groups, room)
    return boxes.boxed(canvas.centred(rows, room), width, title, _last_words(state), height=height)


def _last_words(state: State) -> Text:
    if not (last := state.last):
        return ""
    verdict = "stopped" if last.is_practice and last.score is None else last.verdict
    words = f"Hole {last.hole}, {stroke_result.stroke_name(last).lower()}: {verdict}"
    if stroke_result.is_hole_in_one(last):
        return styled(f"★ A hole in one! {words}", GOOD)
    return styled(words, GOOD if last.is_made else MUTED)


def _realms(state: State, hole: int) -> Text:
    rules = state.rules
    realms = state.referee.realms if hole == state.played_hole else rules.hole(hole).realms
    names = joined(*(styled(rules.realms[realm].name, STRONG) for realm in realms), between=", ")
    return names or styled("Its realms are in your booklet, and not entered yet.", MUTED)


def _without_attempts(state: State, hole: int) -> str:
    return "Its strokes were typed in." if state.line(hole).strokes else "Not played yet."
