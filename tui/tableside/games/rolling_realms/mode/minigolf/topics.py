"""Minigolf's checklist and rules help."""

from collections.abc import Sequence

from tableside.engine import Topic, show
from tableside.games.rolling_realms.mode.minigolf import phrases
from tableside.games.rolling_realms.mode.minigolf.state import State
from tableside.games.rolling_realms.rules import topics

_ALWAYS = (
    Topic(
        "Our courses",
        "Each has holes from our own catalogue, and gets harder toward the end. Its code gives the same holes, and "
        "the same dice in each stroke, on any machine. Our rulings: a head start does not count as earned, resources "
        "are counted before a Loan is repaid, and repaying is not spending.",
    ),
    Topic(
        "The caddie",
        "On request it shows the best play for this hole, and the chance to make it. That stroke is then marked as "
        "helped, and sets no record. Asking how it would have played a finished stroke marks nothing.",
    ),
    Topic(
        "Practice",
        "Between strokes, until the card is finished, you can practise any hole, with new dice or with those of an "
        "earlier stroke. It does not count.",
    ),
    Topic(
        "Records",
        "A hole's records are its fewest strokes and its highest score, and a course's is its fewest strokes. They "
        "are kept apart by level, and with or without Rewards. Practice, and a hole or card with the caddie's help, "
        "set none. A day adds to your streak if you begin its daily course on that day and make a hole.",
    ),
)


def _first_steps(state: State) -> list[str]:
    """The checklist for one of our courses."""
    if not state.on_screen:
        return [
            "This course is ours. The screen names each hole's realms, target and twist.",
            "Lay out those realms, a resource card, a pen and an eraser.",
            "Let the app roll if you want the same dice as others who play this code.",
        ]
    return [
        "This course is ours, and all of it is on screen.",
        "A hole is a round of Rolling Realms. Each turn, use the two dice in two different realms to win stars.",
        "Reach the hole's target and keep to its twist, or play it again. Each try is a stroke, and fewer is better.",
    ]


def checklist(state: State) -> Sequence[str]:
    if state.code:
        return _first_steps(state)
    items = ["Have the Minigolf booklet at hand: each hole's realms and special rule are only in there."]
    if state.on_screen:
        items += ["Enter a hole's realms once, and from then on it is played on screen.", topics.DRAWN_REALMS]
    else:
        items.append("Lay out the hole's realms, a resource card, a pen and an eraser.")
    if state.setup.options["rewards"] == "yes":
        items.append("Each hole comes with its own Reward. That makes it a little easier, so consider the hard level.")
    return [*items, "Began on paper? Choose a hole and type in its strokes."]


def all_topics(state: State) -> Sequence[Topic]:
    rules, referee, hole = state.referee.rules, state.referee, state.played_hole
    twist = phrases.twist(state, hole)
    source = "This course is ours." if state.code else "The realms and special rules are in your booklet."
    return [
        Topic(
            "Minigolf",
            f"A hole is one round, played again until you reach its target and meet its other requirements. Each "
            f"try is a stroke, and par is {rules.minigolf.par} a hole. With its Reward a hole's target is "
            f"{show(rules.rewards.target_raise)} higher. {source}",
            applies_now=not (referee.round.turn or state.is_over),
        ),
        Topic(
            "Missing a hole",
            "If you miss the target or a requirement, or give up, that is a stroke: erase your cards and retry the "
            "hole. The fewest strokes is best. We take it that reaching the target exactly is enough.",
        ),
        *([Topic(f"Hole {hole}", twist, applies_now=True)] if twist else []),
        *_ALWAYS,
        *topics.rewards(rules, referee.rewards),
        *topics.turns(rules, are_played=referee.round.turn > 0 and not referee.awaits_scores),
        *topics.scoring(rules, is_due=referee.awaits_scores and not state.is_over),
        *topics.realms(rules, referee.realms if referee.round.on_screen else ()),
    ]
