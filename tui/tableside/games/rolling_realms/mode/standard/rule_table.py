"""The rule of each move of the standard game: the draws, and then those of a round."""

from tableside.engine import Malformed, Rule, RuleTable, counted, replace
from tableside.games.rolling_realms.mode import shared
from tableside.games.rolling_realms.mode.standard.state import State
from tableside.games.rolling_realms.moves import DrawRealms, DrawRewards
from tableside.games.rolling_realms.rules import rule_table


def dealt_from(state: State) -> list[str]:
    """The deck of owned realms. On screen it has only those that the app can draw, while there are enough."""
    deck = state.owned_deck
    drawn = [realm for realm in deck if state.rules.realms[realm].layout]
    return drawn if state.round.on_screen and len(drawn) >= state.rules.play.realms else deck


def _realms_objection(state: State, move: DrawRealms) -> str | None:
    rules = state.rules
    if len(move.realms) != rules.play.realms:
        raise Malformed(f"A round has {counted(rules.play.realms, 'realm')}, not {len(move.realms)}.")
    played = [rules.realms[realm].name for realm in move.realms if realm not in state.realm_deck]
    return f"A realm is played once a game, and {played[0]} has been." if played else None


def _example_realms(state: State) -> list[DrawRealms]:
    count, deck = state.rules.play.realms, dealt_from(state)
    return [DrawRealms(tuple(deck[:count]))] if len(deck) >= count else []


def _rewards_objection(state: State, move: DrawRewards) -> str | None:
    if len(move.rewards) != state.rewards_a_round:
        return f"This game has {counted(state.rewards_a_round, 'Reward')} a round, not {len(move.rewards)}."
    gone = [state.rules.reward_name(reward) for reward in move.rewards if reward not in state.reward_deck]
    return f"{gone[0]} was discarded after an earlier round, so it is not in the deck." if gone else None


RULES: RuleTable[State] = {
    DrawRealms: Rule(
        lambda state, move: state.with_round(state.round.with_realms(move.realms)),
        _realms_objection,
        _example_realms,
    ),
    DrawRewards: Rule(
        lambda state, move: state.with_round(replace(state.round, rewards=move.rewards)),
        _rewards_objection,
        lambda state: shared.reward_draws(state.reward_deck, state.rewards_a_round),
    ),
    **{
        kind: rule.within(lambda state: state.referee, lambda state, referee: state.with_round(referee.round))
        for kind, rule in rule_table.RULES.items()
    },
}
