"""The standard game's moves as questions."""

from functools import partial

from tableside.engine import Item, Menu, counted
from tableside.games.rolling_realms.description import questions, round_menu
from tableside.games.rolling_realms.mode.standard.state import State
from tableside.games.rolling_realms.moves import DrawRealms


def menu(state: State) -> Menu:
    rules, number = state.rules, len(state.rounds)
    by_hand = partial(questions.realms, rules, state.realm_deck, DrawRealms)
    if state.tracks_part:
        naming = [Item(questions.NAME_REALMS, "Name the realms, if you like", by_hand)]
        more = [
            *(naming if state.round.realms is None else ()),
            *round_menu.naming_rewards(rules, state.reward_deck, state.round.unnamed_rewards),
        ]
        return round_menu.menu(state.referee, f"round {number}", more=more)
    if state.round.realms is None:
        items = [
            Item(questions.BY_THE_APP, "Let the app draw", "go"),
            Item(questions.BY_THE_TABLE, "Say what the table drew", by_hand),
        ]
        return Menu(f"Draw {counted(rules.play.realms, 'realm')} for round {number}", items)
    if state.round.rewards is None:
        items = round_menu.drawing_rewards(rules, state.reward_deck, state.rewards_a_round)
        return Menu(f"Draw {counted(state.rewards_a_round, 'Reward')} for round {number}", items)
    return round_menu.menu(state.referee, "the round")
