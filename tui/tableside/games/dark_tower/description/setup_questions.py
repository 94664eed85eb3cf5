"""The steps of setup, and the notes that can be added later."""

from collections.abc import Callable
from functools import partial

from tableside.engine import Reply, TextQuestion, define
from tableside.games.dark_tower import moves
from tableside.games.dark_tower.description import picking, space_questions, step_questions, torment_questions
from tableside.games.dark_tower.description.questions import Answer, FormQuestion, Next, Which
from tableside.games.dark_tower.rules import expedition, heroes, reminders, setup
from tableside.games.dark_tower.ruleset import FOE_SLOTS
from tableside.games.dark_tower.state import NONE, State


def task(state: State) -> str:
    name = state.players[setup.chooser(state)]
    return {
        moves.ChooseExpedition: "Choose the expedition",
        moves.ChooseHero: f"Choose {name}'s hero",
        moves.Home: f"Choose {name}'s home kingdom",
        moves.Foes: "Name the foes and the adversary, if you like",
        moves.Market: f"Draw {state.rules.play.gear_types} types of gear",
        moves.Ready: "Lay out the rest",
    }[setup.due(state)]


def of_the_step(state: State) -> Which:
    rules, kind, seat = state.rules, setup.due(state), setup.chooser(state)
    usual, notes = "Draw", []
    if kind is moves.ChooseExpedition:
        answers = [*expeditions(state), Answer("No expedition and no torments", moves.ChooseExpedition(NONE))]
    elif kind is moves.ChooseHero:
        answers = [_hero(state, seat, key) for key in rules.heroes_owned_first]
        if not setup.free_owned_heroes(state):
            usual = "Draw one that is not in your collection"
    elif kind is moves.Home:
        usual = "The rest in this order"
        answers = [
            Answer(f"{kingdom.name}: champion of the {kingdom.champion}", moves.Home(seat, key))
            for key, kingdom in rules.kingdoms.items()
        ]
    elif kind is moves.Foes:
        usual, answers = (
            "Leave them unnamed",
            [Answer("Name them", lambda: FormQuestion("foes", partial(_foes, state)), "c")],
        )
        notes = [("Why", "The game's app picks them. Named here, each torment is shown with its foe's name.")]
    elif kind is moves.Market:
        answers = [Answer("Choose them", lambda: FormQuestion("market", partial(_market, state)), "c")]
        notes = [
            (rules.gear[key].name, rules.gear[key].text or "See its card.") for key in setup.gear_in_the_box(state)
        ]
    else:
        usual, answers = "Start", _before_the_start(state)
    return Which(f"{task(state)}.", answers, Answer(usual, "go"), title="Setup", notes=notes)


def _hero(state: State, seat: int, key: str) -> Answer:
    card, mark = state.rules.heroes[key], "" if state.rules.is_owned(key) else " (not owned)"
    return Answer(card.name + mark, moves.ChooseHero(seat, key), detail=f"Banner: {card.banner.text}")


def expeditions(state: State) -> list[Answer]:
    return [
        Answer(place.name, moves.ChooseExpedition(key), detail=f"{place.site.name}: {place.site.text}")
        for key, place in state.rules.expeditions.items()
    ]


def _before_the_start(state: State) -> list[Answer]:
    answers = [Answer("Torments and names", partial(take_notes, state), "n", 1)]
    if unknown := expedition.unknown_tokens(state):
        answers.append(Answer("Path tokens", partial(step_questions.path_token, state, unknown[0]), "t", 2))
    if state.on_screen:
        place = partial(picking.building, state, "A skull goes on which building?", moves.Place)
        answers.append(Answer("Place a skull", place, "k", 3))
    return [*answers, *space_questions.editing(state)]


def _foes(state: State, named: tuple[str, ...] = (), slots: tuple[str, ...] = FOE_SLOTS) -> Next:
    if not slots:
        return moves.Foes(named)
    names = {key: foe.name for key, foe in state.rules.foes.items() if foe.slot == slots[0]}
    unnamed = Answer("Leave it unnamed", partial(_foes, state, named, slots[1:]))
    question = f"Which {reminders.torment_name(state, slots[0]).lower()}?"
    return picking.choose_one(question, names, lambda foe: _foes(state, (*named, foe), slots[1:]), unnamed)


def _market(state: State, chosen: tuple[str, ...] = ()) -> Next:
    count = state.rules.play.gear_types
    if len(chosen) >= count:
        return moves.Market(chosen)
    names = {key: state.rules.gear[key].name for key in setup.gear_in_the_box(state)}
    question, left = f"Which is gear {len(chosen) + 1} of {count}?", [key for key in names if key not in chosen]
    return picking.choose_one(question, names, lambda kind: _market(state, (*chosen, kind)), among=left)


def unnamed_gear(state: State) -> list[str]:
    """The market's gear that we know nothing of."""
    return [key for key in state.market if not state.rules.gear[key].text]


def take_notes(state: State, after: str = "") -> Next:
    """Enter leads to the first torment that is not entered, or the first `after` that slot."""
    names, answers = FormQuestion("notes", partial(_one_name, state)), [*torment_questions.slots(state)]
    if not answers:
        return names
    if _names(state):
        answers.append(Answer("Names of virtues and gear", lambda: names, "n", 20))
    usual = None
    for slot in torment_questions.unnamed(state, after)[:1]:
        usual = Answer(reminders.torment_name(state, slot), partial(torment_questions.tile, state, slot))
    question = "Say what a torment does, and it is recalled when it applies."
    return Which(question, answers, usual, title="Torments")


def _one_name(state: State) -> Next:
    return Which("Which name?", [Answer(label, then) for label, then in _names(state)])


def _names(state: State) -> list[tuple[str, Callable[[], Next]]]:
    def gear(key: str) -> Next:
        return TextQuestion("What is it called?", lambda name: define(f"gear.{key}", name=name))

    return [
        *(
            (f"{state.short_name(seat)}'s extra virtues", partial(_virtues, state, seat))
            for seat in state.seats
            if heroes.alternates(state, seat)
        ),
        *((f"The name of {state.rules.gear[key].name}", partial(gear, key)) for key in unnamed_gear(state)),
    ]


def _virtues(state: State, seat: int, names: tuple[str, ...] = ()) -> TextQuestion:
    slots = heroes.alternates(state, seat)

    def then(name: str) -> Reply:
        named = (*names, name)
        return (
            _virtues(state, seat, named) if slots[len(named) :] else moves.NameVirtues(seat, (*dict.fromkeys(named),))
        )

    return TextQuestion(f"What is the {state.card(seat).virtues[slots[len(names)]].name.lower()} called?", then)
