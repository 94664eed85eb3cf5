"""The standard game's checklist and rules help."""

from collections.abc import Iterator, Sequence

from tableside.engine import Topic, counted
from tableside.games.rolling_realms import MOST_PLAYERS
from tableside.games.rolling_realms.mode.standard.state import State
from tableside.games.rolling_realms.rules import topics


def all_topics(state: State) -> Iterator[Topic]:
    rules, referee, play = state.rules, state.referee, state.rules.play
    is_drawing, is_playing = state.is_drawing and not state.is_over, not (state.is_drawing or state.is_over)
    yield Topic(
        "Setup and the start of a round",
        f"Draw {counted(play.realms, 'realm')} not yet played; everyone plays the same ones. Erase your cards, and "
        "start with no resources. There is no first player.",
        is_drawing and state.round.realms is None,
    )
    yield Topic(
        "Drawing Rewards",
        f"Each round, discard the Rewards and reveal {state.rewards_a_round} new ones for everyone. Our ruling: when "
        "the deck runs out, the discards are shuffled in.",
        is_drawing and state.round.realms is not None,
    )
    yield from topics.rewards(rules, referee.rewards if is_playing else ())
    yield from topics.turns(rules, are_played=is_playing and not referee.awaits_scores)
    yield from topics.scoring(rules, is_due=is_playing and referee.awaits_scores)
    yield from topics.realms(rules, referee.realms if is_playing and state.round.on_screen else ())
    ties = "The tiebreaker is the better last round, then the one before. " if play.later_rounds_break_ties else ""
    yield Topic(
        "Winning and ties",
        f"The game ends after {counted(play.rounds, 'round')}, and the winner has the highest sum. {ties}Players who "
        "are still tied share the win.",
        state.is_over,
    )
    yield Topic(
        "Leaving and joining",
        f"Our rulings: up to {MOST_PLAYERS} players can join late, and play the round under way. One who has to "
        "leave early keeps their score, cannot win, and may come back.",
    )
    yield Topic(
        "Promo realms and your collection",
        "Only realms in your collection are dealt, and you can name any other. Our ruling: when too few are left for "
        "a round, the played ones are shuffled back in, so a realm can repeat.",
    )


def checklist(state: State) -> Sequence[str]:
    chance = "Have two dice ready, or let the app roll and draw."
    if state.tracks_part:
        chance = "Draw and roll for yourselves. The app only asks for each round's scores."
    if state.round.on_screen:
        return [
            "Sit round the screen: the cards are on it, and players take each turn in seat order.",
            f"Keep your retail cards in the box. {topics.DRAWN_REALMS}",
            "Fetch the card of any realm that you choose by hand and the app cannot draw.",
            chance,
        ]
    rewards = ["Give each player a Risky Rewards Player card, and shuffle the Reward cards."]
    return [
        "Give each player a set of realm cards, a resource card, a score card, a pen and an eraser.",
        *(rewards if state.rewards_a_round else ()),
        chance,
        f"Each round, everyone lays out the same {counted(state.rules.play.realms, 'realm')}, without resources.",
    ]
