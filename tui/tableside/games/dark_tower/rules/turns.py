"""Turns, months and the end of the game."""

from tableside.engine import Malformed, Outcome, Rule, RuleTable, always, counted, listed, replace
from tableside.games.dark_tower.components.expedition_board import TOKENS
from tableside.games.dark_tower.components.stock import in_words
from tableside.games.dark_tower.moves import End, EndMonth, Finish
from tableside.games.dark_tower.rules import skulls, spoils, supply
from tableside.games.dark_tower.state import Ending, Spoils, State, Toll, Turn


def restart_month(state: State, month: int) -> State:
    """Go to the start of a month. Month 1 starts with the first player, and unsplit spoils wait for a turn's end."""
    stage = "turn" if state.stage == "spoils" else state.stage
    seat = state.present[0] if month == 1 else state.seat
    return replace(state, month=month, stage=stage, seat=seat, ended=None, turn=Turn())


def give_turn(state: State, seat: int) -> State:
    if seat in state.setup.absent:
        raise Malformed(f"{state.players[seat]} has left the game.")
    return state if seat == state.seat else replace(state, seat=seat, turn=Turn())


def outcome(state: State) -> Outcome:
    result, reason = state.ending or Ending("stopped")
    headline = {"won": "The heroes win.", "lost": "The Tower wins.", "stopped": "The game was stopped."}[result]
    return Outcome(tuple(state.present) if result == "won" else (), headline, reason)


def summary(state: State) -> list[str]:
    expedition = state.expedition
    lines = [f"It lasted {counted(state.turns, 'whole turn')}, into month {state.month} of {state.rules.play.months}."]
    if state.tracks_part:
        lines = ["The app followed only the expedition."]
    if not state.has_expedition:
        return lines
    is_home = expedition.status != "out"
    how = "came home after" if is_home else "never came home, after"
    if expedition.returns and not is_home:
        how = f"came home {counted(expedition.returns, 'time')} and was out again, after"
    if state.tracks_part and not is_home and not expedition.returns:
        how = "was still out when last entered, after"
    left = f"; {expedition.supply} stayed in its supply"
    if not supply.is_known(state):
        left = f"; at least {expedition.supply} stayed in its supply" if any(expedition.supply) else ""
    lines += [
        f"The expedition {how} {counted(expedition.steps, 'step')}.",
        f"Its paths cost {toll_in_words(expedition.paid)}{left}.",
        f"It {'brought' if is_home else 'had gathered'} {spoils_in_words(expedition.brought)}.",
    ]
    return [*lines, f"Its rewards removed {counted(expedition.lifted, 'torment')}."] if expedition.lifted else lines


def toll_in_words(toll: Toll) -> str:
    parts = [in_words(resource, count) for resource, count in toll.stock.items()]
    return listed([*parts, counted(toll.skulls, "skull")] if toll.skulls else parts) or "nothing"


def spoils_in_words(held: Spoils) -> str:
    tokens = [counted(held.count(token), f"{token} token") for token in TOKENS if held.count(token)]
    return ", ".join([*tokens, str(held.stock)] if any(held.stock) or not tokens else tokens)


def _end(state: State, move: End) -> State:
    if state.tracks_part:
        return replace(spoils.closing(state), stage="turn")
    if state.stage == "turn" and state.expedition.status == "home":
        return replace(state, stage="spoils")
    return finishing(spoils.closing(state) if state.stage == "spoils" else state)


def finishing(state: State) -> State:
    """The skull drop, and then the next hero's turn."""
    state = skulls.dropping(state)
    if state.ended:
        return state
    state = state.with_news(f"{state.name} drops a skull into the tower.")
    if state.turn.terrain:
        state = state.with_news("With it, the space has its own terrain again.")
    return passing_on(replace(state, turns=state.turns + 1))


def passing_on(state: State) -> State:
    following = state.seat_after(state.seat)
    seat = state.present[0] if following is None else following
    state = replace(state, stage="turn", seat=seat, turn=Turn())
    # Only the first month is counted out: it is one turn each.
    return _end_month(state, EndMonth()) if state.month == 1 and following is None else state


def _end_month(state: State, move: EndMonth) -> State:
    if state.month >= state.rules.play.months:
        return replace(state, ended=Ending("lost", f"Month {state.month} ended."))
    return replace(state, month=state.month + 1).with_news(f"Month {state.month + 1} begins.")


def _finish(state: State, move: Finish) -> State:
    won = Ending("won", move.reason or "The adversary is beaten.")
    return replace(state, ended=won if move.result == "won" else Ending("lost", move.reason))


RULES: RuleTable[State] = {
    End: Rule(_end, candidates=always(End())),
    EndMonth: Rule(_end_month, candidates=always(EndMonth())),
    Finish: Rule(_finish, candidates=always(Finish("won"), Finish("lost"))),
}
