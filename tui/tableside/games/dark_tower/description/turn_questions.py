"""The first question of a turn: its usual moves, with the rarer ones behind one answer."""

from collections.abc import Iterator
from functools import partial

from tableside.engine import counted
from tableside.games.dark_tower import moves
from tableside.games.dark_tower.description import (
    card_questions,
    expedition_questions,
    hero_questions,
    on_request,
    picking,
    setup_questions,
    sights,
    space_questions,
    step_questions,
)
from tableside.games.dark_tower.description.questions import Answer, Which
from tableside.games.dark_tower.description.result_question import RESULT
from tableside.games.dark_tower.rules import heroes, setup, sites, turns
from tableside.games.dark_tower.state import State
from tableside.games.dark_tower.story.phrases import site_name

OTHER = "z"


def task(state: State) -> str:
    if state.tracks_part:
        return on_request.task(state)
    if state.phase == "spoils":
        return f"{state.name} splits the spoils: {turns.spoils_in_words(state.expedition.spoils)} left"
    if state.phase == "turn":
        return f"{state.name}'s turn, with {counted(state.moves_left, 'move')} left"
    return setup_questions.task(state)


def is_choosing_setup(state: State) -> bool:
    """The last step of setup is a list to read, and no choice."""
    return state.phase == "setup" and setup.due(state) is not moves.Ready


def first(state: State) -> Which:
    if state.tracks_part:
        return on_request.first(state)
    if state.phase == "setup":
        return setup_questions.of_the_step(state)
    other = Answer("Other moves", partial(others, state), OTHER, 12)
    if state.phase == "turn":
        return Which(f"{task(state)}.", [*_of_a_turn(state), other])
    split = expedition_questions.of_the_spoils(state)
    gain = partial(picking.player, state, "Who gains?", partial(hero_questions.gain, state))
    gains = [Answer("A card gives a hero something", gain, "g", 11)] if state.on_screen else []
    return Which(split.question, [*split.answers, *gains, other], split.usual, split.title)


def _of_a_turn(state: State) -> Iterator[Answer]:
    play = state.rules.play
    then = "split the spoils" if state.expedition.status == "home" else "drop a skull"
    yield Answer(f"End the turn and {then}", "go", "enter", 1)
    yield Answer("Banner action", partial(hero_questions.banner, state), "b", 2)
    yield Answer(f"Double the move, for {play.doubling.stock}", moves.Double(), "d", 3)
    yield Answer("Walk a space", moves.Step(), "w", 4)
    yield Answer("Heroic action", partial(hero_questions.heroic_action, state), "h", 5)
    yield Answer("Reinforce", partial(hero_questions.reinforce, state), "i", 6)
    if state.has_expedition:
        yield Answer("Advance the expedition", partial(step_questions.advance, state), "a", 7)
    if state.on_screen or state.has_expedition:
        label = "Gain resources" if state.on_screen else "Commit resources"
        yield Answer(label, partial(hero_questions.gain, state, state.seat), "g", 8)
    yield from _site(state)
    if heroes.can_upgrade(state):
        yield Answer("Upgrade a gear", partial(hero_questions.upgrade, state), "o", 10)
    for virtue in heroes.relocking(state)[:1]:
        label = f"Lock {state.virtue_name(state.seat, virtue)}, for +{state.virtue_count(state.seat)} Wild"
        yield Answer(label, moves.Lock(virtue), "c", 11)


def _site(state: State) -> Iterator[Answer]:
    if sites.move_kinds(state) and (token := state.site_token):
        price = f", for {token.price.stock}" if any(token.price.stock) else ""
        yield Answer(f"Use a {site_name(state)}{price}", partial(expedition_questions.use_site, state), "t", 9)


def others(state: State) -> Which:
    """In a turn, each of these keys also works without this question."""
    answers = [
        Answer(
            f"{state.short_name(seat)}, the {state.card(seat).name}{sights.absence(state, seat)}",
            partial(hero_questions.of_a_hero, state, seat),
            only_shows=True,
        )
        for seat in state.seats
    ]
    if traders := [seat for seat in state.seats if hero_questions.can_trade(state, seat)]:
        names, trade = dict(enumerate(state.players)), partial(hero_questions.trade, state)
        answers.append(Answer("Trade", partial(picking.choose_one, "Who gives?", names, trade, among=traders), "y", 5))
    if state.on_screen:
        answers += [
            Answer("Pay a price", partial(hero_questions.spend, state, state.seat), "p", 6),
            Answer("Suffer a loss", partial(hero_questions.lose, state, state.seat), "x", 7),
            Answer("Move skulls", partial(hero_questions.move_skulls, state), "k", 8),
        ]
    answers += _site(state) if state.phase == "spoils" else ()
    answers.append(Answer("Torments and names", partial(setup_questions.take_notes, state), "n", 10))
    answers += [*step_questions.changing_a_token(state, "j"), *space_questions.editing(state)]
    answers += card_questions.discarding(state)
    if state.phase == "turn":
        answers.append(Answer("The month ends", moves.EndMonth(), "m", 12))
    answers.append(RESULT)
    return Which("Which hero, or which other move?", answers, title="Other moves")
