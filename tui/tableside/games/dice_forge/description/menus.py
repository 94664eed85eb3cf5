"""Every move that is open, as questions."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from tableside.engine import Item, Menu, Move, NumberQuestion, Reply, ask, by_number, listed, submenu
from tableside.games.dice_forge.components.faces import Face
from tableside.games.dice_forge.components.goods import RESOURCES
from tableside.games.dice_forge.description import phrases, questions
from tableside.games.dice_forge.description.questions import NONE, face_items, feat_number
from tableside.games.dice_forge.moves import (
    Borrow,
    Buy,
    ChooseDie,
    Copy,
    End,
    Extra,
    Fight,
    Give,
    Hammer,
    MoveTower,
    Paid,
    Pass,
    Pay,
    Perform,
    Placing,
    Take,
    Use,
)
from tableside.games.dice_forge.rules import actions, on_request, ousting, rule_table, sanctuary, scoring, tower
from tableside.games.dice_forge.rules.feats import Borrowing
from tableside.games.dice_forge.rules.gaining import Hammering
from tableside.games.dice_forge.rules.rolling import Rolling
from tableside.games.dice_forge.rules.sanctuary import Forging, Voyage
from tableside.games.dice_forge.rules.setup import DrawingFeats, Thinning
from tableside.games.dice_forge.state import State, Task
from tableside.games.dice_forge.story.sentences import hammer_progress

_END, _OFFERING, _FEAT, _FIGHT, _REFEREE, _EXTRA, _TOWER, _SCORE, _TURNS = range(1, 10)
_USE = 99  # a card can be used beside a list of faces, whose numbers it must not take
_ELSE = 98


def menu(state: State) -> Menu:
    if state.phase == "scoring":
        seats = scoring.unscored(state)
        items = (Item(seat + 1, state.players[seat], partial(questions.score, state, seat)) for seat in seats)
        return Menu("Whose glory is added up next?", by_number(items))
    if state.tracks_part and not state.task:
        return _on_request(state)
    if not (task := state.task):
        reserve = f", with {state.hero.reserve.in_prose}" if state.on_screen else ""
        return Menu(f"{state.players[state.seat]}'s turn{reserve}", by_number(_of_a_turn(state)))
    others = [Item(_ELSE, "Something else", partial(_on_request, state))] if state.tracks_part else []
    if isinstance(task, Rolling) and not state.on_screen:
        question, faces = questions.next_die(state, task)
        return Menu(question, by_number([*faces, *others]))
    question = f"{task.text(state)}{'?' if isinstance(task, Hammering | tower.Asking) else ''}"
    cards = _cards(state, [*task.choices(state), *rule_table.interruptions(state)])
    return Menu(question, by_number([*_of_a_task(state, task), *cards, *others]))


def _on_request(state: State) -> Menu:
    def whose(number: int, label: str, question: str, seats: Sequence[int], then: Callable[[int], Reply]) -> list[Item]:
        return submenu(
            number, label, question, by_number([Item(n + 1, state.players[n], partial(then, n)) for n in seats])
        )

    unscored = scoring.unscored(state)
    items = [
        *whose(_SCORE, "Add up the final score", "Whose glory?", unscored, partial(questions.score, state)),
        *whose(
            _TURNS, phrases.keeping_turns(state), "Whose turn is it?", state.present, partial(questions.turn, state)
        ),
    ]
    if state.tower:
        islands = list(_answers(state, [MoveTower(island) for island in on_request.islands(state)]))
        items += whose(_FIGHT, "Record a fight that the table judges", "Who fights?", unscored, Fight)
        items += whose(_REFEREE, "Referee a fight", "Who fights?", unscored, partial(questions.reserve, state))
        items += submenu(_TOWER, "Move the tower", "To which island?", by_number(islands))
    if state.keeps_turns:
        return Menu(f"{state.players[state.seat]}'s turn", by_number([Item(_END, "End the turn", End()), *items]))
    return Menu("What does the table want?", by_number(items))


def _of_a_turn(state: State) -> Iterator[Item]:
    plays = list(actions.main_plays(state))
    yield Item(_END, "End the turn", End())
    if purchases := actions.legal_purchases(state) if state.on_screen else []:
        label = "Buy another face" if state.turn.offering else f"Make an offering{_surcharge(state, purchases[0])}"
        yield from submenu(_OFFERING, label, "Buy which face?", by_number(_faces_to_buy(state, purchases)))
    feats = [_feat(state, move) for move in plays if isinstance(move, Perform)]
    yield from submenu(_FEAT, "Perform a feat", "Which feat?", by_number(feats))
    if Fight() in plays:
        label = f"Fight the tower on island {state.tower} for {tower.prize(state)} glory{_surcharge(state, Fight())}"
        yield Item(_FIGHT, f"{label}: {phrases.fight_odds(state)}" if state.on_screen else label, Fight())
        if not state.on_screen:
            yield Item(
                _REFEREE, "Fight the tower, with the app as referee", partial(questions.reserve, state, state.seat)
            )
    if Extra() in plays:
        yield Item(_EXTRA, f"Buy the extra action for {state.rules.play.extra_action.in_prose}", Extra())
    yield from _cards(state, plays)


def _surcharge(state: State, move: actions.Action) -> str:
    price = actions.surcharge(state, move)
    return f", after {price.in_prose} for the extra action" if any(price) else ""


def _feat(state: State, move: Perform) -> Item:
    feat = state.rules.feats[move.feat]
    ousted = listed(state.players[seat] for seat in ousting.occupants(state, feat.island))
    parts = [f"{feat.name}, for {feat.cost.in_prose}{_surcharge(state, move)}.", f"Worth {feat.glory} glory."]
    parts += filter(None, [feat.text, ousted and f"Ousts {ousted}."])
    return Item(feat_number(state, move.feat), " ".join(parts), move)


def _cards(state: State, moves: Sequence[Move]) -> list[Item]:
    cards = {move: state.rules.feats[move.feat] for move in moves if isinstance(move, Use)}
    items = [
        Item(feat_number(state, move.feat), f"{card.name}. {card.text}".strip(), move) for move, card in cards.items()
    ]
    return submenu(_USE, "Use a card", "Which card?", by_number(items))


def _faces_to_buy(state: State, purchases: Sequence[Buy], discount: int = 0) -> list[Item]:
    return face_items(
        state,
        (move.face for move in purchases),
        partial(_placing, state, purchases),
        lambda face: f"{face.in_prose}, for {sanctuary.price(state, face, discount)} gold",
    )


def _placing(state: State, moves: Sequence[Placing], face: Face) -> Reply:
    """The die, and then the face on it to replace."""
    items: list[Item] = []
    for number, die in enumerate(state.heroes[state.deciding].dice, 1):
        on_it = {move.over: move for move in moves if move.face == face and move.die == number and move.over}
        replaced = face_items(state, on_it, on_it.__getitem__, lambda over: f"over {over.in_prose}")
        label = f"Die {number}, which has {phrases.die_faces(die)}" if replaced[1:] else f"Die {number}"
        items += submenu(number, label, "Over which face?", by_number(replaced))
    return ask(f"Forge {face.in_prose} on which die?", by_number(items))


def _of_a_task(state: State, task: Task[Any]) -> list[Item]:
    match task:
        case DrawingFeats():
            by_hand = Item(2, "Say which the table has", partial(questions.alternatives, state))
            return [Item(1, "Let the app draw", "go"), by_hand]
        case Thinning():
            by_hand = Item(2, "Say which the table drew", partial(questions.left_out, state))
            return [Item(1, "Let the app draw", "go"), by_hand]
        case Rolling():
            label = f"Say what {state.players[task.seat]} rolled with real dice"
            return [Item(1, "Let the app roll", "go"), Item(2, label, partial(questions.rolled, state, task))]
        case Hammering():
            return _hammer(state, task)
        case Borrowing():
            pairs = [(move.first, move.second) for move in task.choices(state)]
            return face_items(state, itertools.chain(*pairs), partial(_second_die, state, pairs))
        case Forging():
            return face_items(state, task.faces, partial(_placing, state, task.choices(state)), partial(_gift, state))
        case Voyage():
            faces = _faces_to_buy(state, sanctuary.purchases(state, task.seat, task.discount), task.discount)
            return [Item(NONE, phrases.passing(state), Pass()), *faces]
        case tower.Asking():
            return [
                Item(1, f"Yes: gain {tower.prize(state)} glory", Paid("yes")),
                Item(2, "No: pay nothing, and lose the action", Paid("no")),
                Item(_REFEREE, "Have the app referee it", partial(questions.reserve, state, task.seat)),
            ]
    return list(_answers(state, task.choices(state)))


def _gift(state: State, face: Face) -> str:
    own = state.rules.special.shields.get(face.colour) if face.kind == "shield" else None
    return f"Forge the {face.in_prose} face{f', which gives {own.in_prose}' if own else ''}"


def _hammer(state: State, task: Hammering) -> list[Item]:
    most = task.choices(state)[0].gold
    items = [
        Item(NONE, "No gold", Hammer(0)),
        Item(1, f"{most} gold, all that can go. It has {hammer_progress(state, task.seat)}", Hammer(most)),
    ]
    some = Item(2, "Some of it", partial(NumberQuestion, "How much goes on the Hammer?", Hammer, most))
    return [*items, some] if most > 1 else items


def _second_die(state: State, pairs: Sequence[tuple[Face, Face]], first: Face) -> Reply:
    others = {pair[1] if pair[0] == first else pair[0]: Borrow(*pair) for pair in pairs if first in pair}
    return ask(f"{first.in_prose}, and which other?", by_number(face_items(state, others, others.__getitem__)))


def _answers(state: State, moves: Sequence[Move]) -> Iterator[Item]:
    """The answers that take no second question."""
    ways = [move.goods for move in moves if isinstance(move, Take | Pay)]
    spare = itertools.count(len(RESOURCES) + 1)
    yield from face_items(state, (move.face for move in moves if isinstance(move, Copy)), Copy)
    for move in moves:
        match move:
            case Take(goods) | Pay(goods):
                yield Item(phrases.resource_number(goods, ways) or next(spare), goods.in_prose, move)
            case ChooseDie(number):
                die = state.heroes[state.deciding].dice[number - 1]
                yield Item(number, f"Die {number}, which has {phrases.die_faces(die)}", move)
            case Give(player):
                yield Item(player + 1, state.players[player], move)
            case MoveTower(island):
                yield Item(island, phrases.island_in_brief(state, island), move)
            case Pass():
                yield Item(NONE, phrases.passing(state), move)
