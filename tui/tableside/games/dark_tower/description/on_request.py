"""The first question of a game in which the app follows only the expedition."""

from collections.abc import Iterator
from functools import partial

from tableside.games.dark_tower import moves
from tableside.games.dark_tower.description import (
    card_questions,
    expedition_questions,
    picking,
    setup_questions,
    space_questions,
    step_questions,
    torment_questions,
)
from tableside.games.dark_tower.description.questions import Answer, Next, Which
from tableside.games.dark_tower.description.result_question import RESULT
from tableside.games.dark_tower.rules import prompts, turns
from tableside.games.dark_tower.state import State
from tableside.games.dark_tower.story.phrases import site_name


def task(state: State) -> str:
    if state.phase == "spoils":
        return f"Split the spoils: {turns.spoils_in_words(state.expedition.spoils)} left"
    if not state.has_expedition:
        return "Name an expedition, since the app follows nothing else"
    return "Commit resources or advance the expedition, in anyone's turn"


def first(state: State) -> Which:
    if state.phase != "spoils":
        return Which(f"{task(state)}.", [*_on_the_way(state), *_at_any_time(state)])
    split = expedition_questions.of_the_spoils(state)
    return Which(split.question, [*split.answers, _commit(), *_at_any_time(state)], split.usual, split.title)


def _commit() -> Answer:
    ask = partial(picking.amount, "What is committed to the expedition?", moves.Commit)
    return Answer("Commit resources", ask, "g", 2)


def _on_the_way(state: State) -> Iterator[Answer]:
    if not state.has_expedition:
        return
    yield Answer("Advance the expedition", partial(step_questions.advance, state), "a", 1)
    yield _commit()
    if state.torments:
        yield Answer("Remove a torment", partial(torment_questions.lift, state), "x", 8)
    yield Answer(f"Place a {site_name(state)}", partial(picking.corner, state, moves.PlaceSite), "t", 9)
    yield from step_questions.changing_a_token(state, "p")
    yield from space_questions.editing(state)
    yield from card_questions.discarding(state)


def _at_any_time(state: State) -> Iterator[Answer]:
    kinds = prompts.move_kinds(state)
    if moves.ChooseExpedition in kinds:
        yield Answer("Name the expedition", partial(_expedition, state), "c", 3)
    if moves.Altar in kinds:
        yield Answer(f"Skulls on a {site_name(state)}", partial(expedition_questions.use_site, state), "k", 4)
    if state.torments and state.phase != "spoils":
        yield Answer("Note the torments", partial(setup_questions.take_notes, state), "n", 5)
    yield RESULT


def _expedition(state: State) -> Next:
    return Which("Which expedition?", setup_questions.expeditions(state))
