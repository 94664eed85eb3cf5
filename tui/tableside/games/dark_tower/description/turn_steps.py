"""The steps of the turn as they stand, and the reminders that matter at this moment."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tableside.engine import counted
from tableside.games.dark_tower.moves import Battle, Quest
from tableside.games.dark_tower.rules import actions, card_moments, heroes, reminders
from tableside.games.dark_tower.rules.reminders import Reminder
from tableside.games.dark_tower.state import State


class TurnStep(NamedTuple):
    name: str
    stage: Literal["open", "done", "missed"]
    words: str


def steps(state: State) -> tuple[TurnStep, TurnStep, TurnStep, TurnStep, TurnStep]:
    turn, left = state.turn, state.moves_left
    banner = TurnStep("Banner", "open", "first, or not at all")
    if turn.has_bannered or turn.is_under_way:
        banner = TurnStep("Banner", "done", "taken") if turn.has_bannered else TurnStep("Banner", "missed", "too late")
    move = TurnStep("Walk", "open", f"{counted(left, 'move')} left") if left else TurnStep("Walk", "done", "none left")
    heroic = TurnStep("Heroic", "open", f"gain {state.rules.play.heroic_action.stock}")
    if turn.heroic_action:
        heroic = TurnStep("Heroic", "done", turn.heroic_action)
    reinforce = TurnStep("Reinforce", "open", "once more" if turn.reinforces else "at a building")
    if actions.reinforce_spent(state):
        reinforce = TurnStep("Reinforce", "done", "taken")
    end = TurnStep("End", "open", "split spoils" if state.expedition.status == "home" else "drop a skull")
    return banner, move, heroic, reinforce, end


def warnings(state: State) -> list[tuple[str, ...]]:
    """For each step, the names of the torments and kept cards that apply there. The turn's start is a reminder."""

    def names(moment: str) -> tuple[str, ...]:
        tiles = (reminders.tile_name(state, slot) or "torment" for slot in card_moments.slots(state, moment))
        return (*tiles, *(name for name, _ in card_moments.cards(state, moment)))

    return [(), *map(names, ("move", "battle", "reinforce", "end"))]


def pressing(state: State, *, with_banner: bool) -> list[Reminder]:
    """Every reminder that could matter now, the most pressing first."""
    turn = state.turn
    banner, *own = reminders.of_the_hero(state, state.seat)
    by_virtue = dict(zip(state.hero.virtues, own, strict=False))
    virtues = state.card(state.seat).virtues
    may_upgrade = turn.upgrades < turn.reinforces and heroes.upgrades_left(state)
    now, later = _moments(state)
    opening = [banner] if with_banner and not (turn.has_bannered or turn.is_under_way) else []
    has_fought = state.on_screen and turn.heroic_action in (Battle.verb, Quest.verb)
    found = [
        *reminders.of_the_turn(state),
        *(note for moment in now for note in card_moments.headed(state, moment)),
        *(note for key, note in by_virtue.items() if virtues[key].upgrades and may_upgrade),
        *opening,
        *(
            [("Losses", f"Enter whatever the {turn.heroic_action} cost as a loss, if you have not.")]
            if has_fought
            else []
        ),
        *_of_the_site(state),
        *(note for moment in later for note in card_moments.headed(state, moment)),
        *_of_the_ship(state),
        # A virtue that was bought is more easily forgotten than one that the hero has always had.
        *(note for key, note in by_virtue.items() if not virtues[key].starting),
    ]
    return list(dict.fromkeys(found))


def standing(state: State) -> list[Reminder]:
    """The virtues and gear of the hero in turn, for the rows that nothing pressing needs."""
    _, *own = reminders.of_the_hero(state, state.seat)
    return [note for note in own if note not in [*reminders.kept_cards(state, state.seat)]]


def _moments(state: State) -> tuple[list[str], list[str]]:
    """The moments that have come, and those that still may. At the table a step need not be entered."""
    turn = state.turn
    has_come = {
        "start": not turn.has_begun,
        "move": bool((turn.steps or turn.is_doubled) and state.moves_left),
        "end": not state.moves_left or bool(turn.heroic_action and turn.reinforces),
    }
    is_ahead = {
        "any": True,
        "move": state.moves_left > 0,
        "reinforce": not actions.reinforce_spent(state),
        "battle": not turn.heroic_action,
        "end": True,
    }
    return [key for key, holds in has_come.items() if holds], [key for key, holds in is_ahead.items() if holds]


def _of_the_ship(state: State) -> Iterator[Reminder]:
    if state.ship and state.card(state.seat).banner.kind == "ship" and not state.turn.heroic_action:
        yield "Brinewraith", f"It is at {state.rules.spaces[state.ship].name}."


def _of_the_site(state: State) -> Iterator[Reminder]:
    turn, token = state.turn, state.site_token
    if not (token and state.sites):
        return
    is_usable = {
        "statue": not turn.is_under_way,
        "workshop": not actions.reinforce_spent(state),
        "menhir": not turn.has_every_terrain,
        "altar": bool(turn.removed) or turn.heroic_action in (None, "cleanse"),
    }
    if is_usable[token.kind]:
        in_short = {
            "statue": "Remove a foe next to one now, for its level in spirit.",
            "workshop": "Next to one, Reinforce with any building's free effect.",
            "menhir": f"Next to one, {token.price.stock} give your space every terrain.",
            "altar": "It takes removed skulls, and returns them for +1 Wild each.",
        }
        yield token.name, in_short[token.kind]
