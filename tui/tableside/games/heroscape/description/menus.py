"""Every move that is open, as questions. 1 to 4 are the step's own, and the side moves follow."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from tableside.engine import Item, Menu, NumberQuestion, Reply, ask
from tableside.games.heroscape.description import army_menus, attack_menus, card_menus, count_menus, phrases
from tableside.games.heroscape.description.questions import card_items, player_items
from tableside.games.heroscape.moves import (
    TEAMS,
    Army,
    Blockade,
    Bridge,
    Draft,
    EndRound,
    FinalCount,
    First,
    Next,
    Pass,
    PowerRoll,
    Reveal,
    Verdict,
    Victory,
    Winner,
    Wound,
)
from tableside.games.heroscape.rules import armies, ending, power_reminders, prompts, rounds, survivors
from tableside.games.heroscape.state import ROLLS, State
from tableside.games.heroscape.story.phrases import copies, in_points, team_name

_ENDINGS: dict[type[Verdict], str] = {
    Victory: "by destruction",
    Winner: "on points",
    Blockade: "by filling the other's start zone (blockade)",
}


def menu(state: State) -> Menu:
    steps = {"armies": _armies, "draft": _draft, "placing": _placing, "turns": _turn, **dict.fromkeys(ROLLS, _roll)}
    question = prompts.prompt(state).text
    if state.phase == "tally" and state.scenario.bridge_points:
        question = f"Check the survivors first. {question}, for {in_points(state.scenario.bridge_points)}?"
    step = _requests if state.tracks_part else steps.get(state.phase, _tally)
    return Menu(question, [*step(state), *_side_moves(state)])


def verdicts(state: State) -> Iterator[tuple[int, str, Verdict]]:
    """Each way to name the winner at this step, with its number and its label."""
    every = ((kind, team) for kind in _ENDINGS for team in range(len(TEAMS)))
    for number, (kind, team) in enumerate(every, 1):
        if kind in prompts.move_kinds(state):
            yield number, f"{team_name(state, team)}, {_ENDINGS[kind]}", kind(TEAMS[team])


def army_label(state: State) -> str:
    return "Enter an army" if state.without_an_army else "Change an army"


def to_the_count(state: State) -> str:
    return f"Round {state.scenario.rounds} is over: count the points"


def _requests(state: State) -> Iterator[Item]:
    yield Item(1, "An attack's odds, from its dice", partial(attack_menus.from_dice, state))
    if state.scenario.thin_ice:
        yield Item(2, "Thin ice, by the figure's size", partial(card_menus.ice_by_size, state))
    if attack_menus.attackers(state):
        yield Item(3, "An attack's odds, from two cards", partial(attack_menus.attacking, state))
    yield Item(4, "The final count", partial(count_menus.final_count, state))


def _armies(state: State) -> Iterator[Item]:
    seat = state.without_an_army[0]
    last = armies.fitting_last_army(state, seat)
    usual = f"the last army: {copies(state, last)}" if last else "a sample army"
    yield Item(1, f"{state.players[seat]} takes {usual}", "go")
    yield Item(2, "Build an army, or type its list", partial(army_menus.whose_army, state))
    yield Item(3, "Draft", Draft())


def _draft(state: State) -> Iterator[Item]:
    yield from army_menus.drafting(state)
    if state.armies[state.seat]:
        yield Item(4, "Pass, for good", Pass())


def _roll(state: State) -> Iterator[Item]:
    yield Item(1, "The app rolls", partial(_adding, state, (), ()))
    yield Item(2, "Type what the table rolled", partial(_rolling, state, ()))
    yield Item(3, "Say who won the roll", partial(ask, "Who won?", player_items(state, state.rollers, First)))


def _rolling(state: State, rolls: tuple[int, ...]) -> Reply:
    if len(rolls) == len(state.rollers):
        return _adding(state, rolls, ())
    name, sides = state.players[state.rollers[len(rolls)]], state.rules.play.initiative_die
    return NumberQuestion(f"What did {name} roll?", lambda roll: _rolling(state, (*rolls, roll)), sides, 1)


def _adding(state: State, rolls: tuple[int, ...], plus: tuple[int, ...]) -> Reply:
    """Asks each roller who has a power what it adds. Without `rolls`, the app rolls."""
    if len(plus) == len(state.rollers):
        move = rounds.kind_of_roll(state)(rolls, plus=plus if any(plus) else ())
        return move if rolls or move.plus else "go"
    seat = state.rollers[len(plus)]
    if not (powers := power_reminders.adding_to_initiative(state).get(seat)):
        return _adding(state, rolls, (*plus, 0))
    question = f"{phrases.texts(powers)} What does {state.players[seat]} add?"
    return NumberQuestion(question, lambda added: _adding(state, rolls, (*plus, added)), 99, usual=0)


def _placing(state: State) -> Iterator[Item]:
    if usual := rounds.usual_reinforcements(state):
        yield Item(1, f"Place {copies(state, Counter(usual))}", "go")
        yield Item(2, "Choose the cards", partial(card_menus.reinforcing, state))
    free = f"Say how many start spaces are free, if not {state.free_spaces}"
    yield Item(3, free, partial(card_menus.free_spaces, state))
    yield Item(4, "Place nothing" if usual else "Place nothing, as no card fits", Pass() if usual else "go")


def _turn(state: State) -> Iterator[Item]:
    yield Item(1, "Next turn", Next())
    if own := [held for held in survivors.placed(state) if held[0] == state.seat]:
        items = card_items(state, own, lambda held: Reveal(held[1]))
        yield Item(2, "Reveal the order marker", partial(ask, "Which card is it on?", items))
    if attack_menus.attackers(state):
        yield Item(3, "Attack, with the odds", partial(attack_menus.attacking, state))


def _tally(state: State) -> Iterator[Item]:
    for team, move in enumerate(map(Bridge, TEAMS)):
        if state.scenario.bridge_points and not ending.bridge_objection(state, move):
            yield Item(team + 1, team_name(state, team), move)
    yield Item(3, "Nobody" if state.scenario.bridge_points else "Score them", "go")
    if survivors.placed(state):
        yield Item(4, "Count the survivors, card by card", partial(card_menus.counting, state))


def _side_moves(state: State) -> Iterator[Item]:
    kinds = prompts.move_kinds(state)
    if Wound in kinds and survivors.placed(state):
        yield Item(5, "Wounds, losses, thin ice, healing or a change of hands", partial(card_menus.casualty, state))
    if EndRound in kinds:
        yield Item(6, "End the round", EndRound())
    if Victory in kinds:
        yield Item(7, "End the battle", partial(_ending, state))
    if Army in kinds and state.phase != "armies":
        yield Item(8, army_label(state), partial(army_menus.whose_army, state))
    if state.phase in ("armies", "draft", "on-request"):
        yield Item(9, "Describe a card of your own", partial(army_menus.own_card, state, partial(menu, state)))
    if PowerRoll in kinds and attack_menus.with_a_d20(state):
        yield Item(10, "Roll for a power", partial(attack_menus.power_roll, state))


def _ending(state: State) -> Reply:
    items = [Item(number, label, move) for number, label, move in verdicts(state) if not ending.objection(state, move)]
    if FinalCount in prompts.move_kinds(state):
        items.append(Item(7, to_the_count(state), FinalCount()))
    return Menu("Who has won?", items)
