"""The Realmiverse's checklist and rules help."""

from collections.abc import Sequence

from tableside.engine import Topic
from tableside.games.rolling_realms.mode.realmiverse.state import State
from tableside.games.rolling_realms.rules import topics


def checklist(state: State) -> Sequence[str]:
    cards = "Have the Beyond the Realmiverse cards at hand: the chapters' own rules are only on them."
    if state.setup.options["rewards"] == "no":
        return [cards, "Set the chapter up as its card says."]
    return [
        cards,
        "Keep the Reward cards out of the fleet.",
        "Draw each play's Rewards first, then set the chapter up as its card says.",
    ]


def all_topics(state: State) -> Sequence[Topic]:
    rules = state.rules
    return [
        *(_about_rewards(state) if state.setup.options["rewards"] == "yes" else ()),
        Topic(
            "Winning a chapter",
            "A scored chapter is won by reaching the star target on its card, and any other by its card's own "
            "rules. If you lose, retry the chapter. The fewest plays is best.",
            state.tracks_part and not state.is_over,
        ),
        *topics.turns(rules, are_played=state.round.turn > 0 and not state.is_over),
    ]


def _about_rewards(state: State) -> list[Topic]:
    rules = state.rules
    return [
        Topic(
            "Rewards in the campaign",
            f"Draw {rules.rewards.per_play.normal} before each play, or {rules.rewards.per_play.hard} on hard. "
            "On a retry the last play's Rewards are put aside, unless the game was put away in between. They "
            "stay out of the fleet, and an unused one scores nothing.",
            state.is_drawing,
        ),
        *(
            Topic(
                f"Chapter {key}: {rules.reward_name(reward)}", note, key == str(state.chapter) and note in state.notes
            )
            for key, chapter in rules.chapters.items()
            for reward, note in chapter.notes.items()
            if reward in rules.rewards.cards
        ),
        *topics.rewards(rules, state.rewards, settled_by=state.card),
    ]
