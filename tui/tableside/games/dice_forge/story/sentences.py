"""The sentences of each kind of move, without what follows from it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from tableside.engine import Move, Sentence, counted, listed
from tableside.games.dice_forge import moves
from tableside.games.dice_forge.components.faces import MIRROR, in_prose, in_words
from tableside.games.dice_forge.components.goods import Goods
from tableside.games.dice_forge.rules import (
    actions,
    feats,
    gaining,
    ousting,
    rule_table,
    scoring,
    tower,
)
from tableside.games.dice_forge.rules.gaining import BLESSINGS, Gaining, Hammering
from tableside.games.dice_forge.rules.losing import Losing
from tableside.games.dice_forge.rules.rolling import ChoosingDie, Receiving, Repeating, Rolling
from tableside.games.dice_forge.rules.sanctuary import Voyage
from tableside.games.dice_forge.ruleset import Ousting
from tableside.games.dice_forge.state import State

_WAYS_TOLD = 3


def hammer_progress(state: State, seat: int) -> str:
    """Such as `9 of 15 gold`. Empty once every Hammer is full."""
    mark = gaining.next_hammer_mark(state, seat)
    return f"{state.heroes[seat].hammer} of {mark[0]} gold" if mark else ""


def reserve_gain(before: State, after: State) -> Goods:
    return after.heroes[before.deciding].reserve.minus(before.heroes[before.deciding].reserve)


def _reserve_loss(before: State, after: State) -> Goods:
    return before.heroes[before.deciding].reserve.minus(after.heroes[before.deciding].reserve)


def _no_room(spilled: Goods) -> str:
    return f", with no room for {spilled.in_prose}" if any(spilled) else ""


# Setup


def _feats(before: State, move: moves.Feats, after: State) -> Iterator[Sentence]:
    names = listed(before.rules.feats[key].name for key in move.alternatives)
    yield Sentence(None, f"The alternative feats in play: {names}." if names else "The standard feats are in play.")


def _leave_out(before: State, move: moves.LeaveOut, after: State) -> Iterator[Sentence]:
    faces = "; ".join(face.in_prose for face in move.faces)
    yield Sentence(None, f"These faces leave the sanctuary: {faces or 'none'}.")


# Rolls and gains


def _roll(before: State, move: moves.Roll, after: State) -> Iterator[Sentence]:
    task, following = before.task, after.task
    is_alone = following and following.seat == before.deciding
    purpose = f" {task.purpose}:" if isinstance(task, Rolling) and is_alone else ""
    yield Sentence(before.deciding, f"rolls{purpose} {in_prose(move.faces)}.")


def _choose_die(before: State, move: moves.ChooseDie, after: State) -> Iterator[Sentence]:
    count = before.task.count if isinstance(before.task, ChoosingDie) else 1
    yield Sentence(before.deciding, f"chooses die {move.die} for {counted(count, 'minor blessing')}.")


def _copy(before: State, move: moves.Copy, after: State) -> Iterator[Sentence]:
    if isinstance(before.task, Receiving) and MIRROR in before.task.faces:
        yield Sentence(before.deciding, f"copies {move.face.in_prose} with the mirror.")


def _take(before: State, move: moves.Take, after: State) -> Iterator[Sentence]:
    task, seat, gained = before.task, before.deciding, reserve_gain(before, after)
    source = f" from the {task.reason}" if isinstance(task, Gaining) and task.reason != BLESSINGS else ""
    if move.goods.gold and gaining.hammer_room(before, seat):
        gained = gained._replace(gold=move.goods.gold)
    yield Sentence(seat, f"gains {gained.in_prose}{source}{_no_room(move.goods.minus(gained))}.")


def _hammer(before: State, move: moves.Hammer, after: State) -> Iterator[Sentence]:
    seat, gained = before.deciding, reserve_gain(before, after)
    placed = after.heroes[seat].hammer - before.heroes[seat].hammer
    spilled = before.task.gold - placed - gained.gold if isinstance(before.task, Hammering) else 0
    kept = (f", and keeps {gained.gold}" if gained.gold else "") + _no_room(Goods(gold=max(0, spilled)))
    progress = hammer_progress(after, seat)
    now = f"now at {progress}" if progress else "now full"
    yield Sentence(
        seat, f"puts {placed} gold on the Hammer, {now}{kept}." if placed else f"puts no gold on the Hammer{kept}."
    )
    if gained.glory:
        yield Sentence(seat, f"gains {gained.glory} glory from the Hammer.")


def _borrow(before: State, move: moves.Borrow, after: State) -> Iterator[Sentence]:
    yield Sentence(before.deciding, f"borrows two of the others' dice: {in_prose([move.first, move.second])}.")


def _pass(before: State, move: moves.Pass, after: State) -> Iterator[Sentence]:
    task, seat = before.task, before.deciding
    if isinstance(task, tower.Toll):
        costs = in_words(list(task.ways(before))[:_WAYS_TOLD], "or")
        yield Sentence(seat, f"cannot pay {costs}, so pays nothing and loses the action. The tower stays.")
    elif isinstance(task, Repeating):
        card = task.card(before, seat)
        yield Sentence(seat, f"keeps {before.rules.feats[card].name}." if card else "gains the roll only once.")
    elif isinstance(task, Voyage) and task.before:
        yield Sentence(seat, "takes the other die before the ship.")
    elif isinstance(task, Voyage):
        yield Sentence(seat, f"{'buys' if task.choices(before)[1:] else 'can afford'} nothing with the ship.")


# Actions


def _surcharge(before: State, move: actions.Action) -> Iterator[Sentence]:
    if not before.task and any(price := actions.surcharge(before, move)):
        yield Sentence(before.seat, f"pays {price.in_prose} for the extra action.")


def _extra(before: State, move: moves.Extra, after: State) -> Iterator[Sentence]:
    return _surcharge(before, move)


def _place(move: moves.Placing) -> str:
    return f"on die {move.die}, over {move.over.in_prose}" if move.over else "on a die"


def _buy(before: State, move: moves.Buy, after: State) -> Iterator[Sentence]:
    how = " with the ship" if isinstance(before.task, Voyage) else ""
    yield from _surcharge(before, move)
    price = Goods(gold=_reserve_loss(before, after).gold).in_prose
    yield Sentence(before.deciding, f"pays {price}{how} and forges {move.face.in_prose} {_place(move)}.")


def _forge(before: State, move: moves.ForgeFace, after: State) -> Iterator[Sentence]:
    yield Sentence(before.deciding, f"forges the {move.face.in_prose} face {_place(move)}.")


def _perform(before: State, move: moves.Perform, after: State) -> Iterator[Sentence]:
    feat = before.rules.feats[move.feat]
    worth = f", worth {feat.glory} glory" if feat.glory else ""
    yield from _surcharge(before, move)
    yield Sentence(before.seat, f"pays {feat.cost.in_prose} on island {feat.island} for {feat.name}{worth}.")
    yield from _ousted(before, feat.island, by_a_pawn=True)


def _ousted(before: State, island: int, *, by_a_pawn: bool) -> Iterator[Sentence]:
    for seat in ousting.occupants(before, island):
        yield Sentence(seat, "is ousted, and takes a blessing." if seat in before.present else "is ousted.")
        for owner in (before.seat, seat) if by_a_pawn else (seat,):
            if before.effects(owner, Ousting):
                yield Sentence(owner, f"gains {ousting.from_bears(before, owner).in_prose} for the ousting.")


def _use(before: State, move: moves.Use, after: State) -> Iterator[Sentence]:
    feat, task = before.rules.feats[move.feat], before.task
    if isinstance(task, Repeating) and move not in rule_table.interruptions(before):
        yield Sentence(task.seat, f"spends {feat.name} to gain the roll a second time.")
    else:
        price = feats.price_of_use(feat)
        yield Sentence(before.seat, f"uses {feat.name}{f', paying {price.in_prose}' if any(price) else ''}.")


def _give(before: State, move: moves.Give, after: State) -> Iterator[Sentence]:
    colour = f"{before.task.colour} " if isinstance(before.task, feats.Giving) else ""
    yield Sentence(before.deciding, f"gives the {colour}boar to {before.players[move.player]}.")


def _end(before: State, move: moves.End, after: State) -> Iterator[Sentence]:
    first = "" if before.keeps_turns else " The app keeps turns from round 1."
    yield Sentence(before.seat, f"ends the turn.{first}")
    if after.phase != "play":
        yield Sentence(None, "That was the last round.")
    elif after.round != before.round:
        yield Sentence(None, f"Round {after.round}{', the last,' if after.round == after.rounds else ''} begins.")


def _keep_turns(before: State, move: moves.KeepTurns, after: State) -> Iterator[Sentence]:
    yield Sentence(move.player, f"is in turn in round {move.round}. The app keeps turns from here.")


def _score(before: State, move: moves.Score, after: State) -> Iterator[Sentence]:
    cards, held = scoring.on_cards(before, move.cards), Counter(card for card in move.cards if not card.isdigit())
    yield Sentence(move.player, f"scores {move.glory + cards} glory: {move.glory} in reserve and {cards} on cards.")
    if held:
        names = (f"{before.rules.feats[key].name}{f' ×{count}' if count > 1 else ''}" for key, count in held.items())
        yield Sentence(move.player, f"holds {listed(names)}.")


# The tower


def _fight(before: State, move: moves.Fight, after: State) -> Iterator[Sentence]:
    reserve = "" if move.reserve is None else f", holding {move.reserve.in_prose}"
    seat = before.seat if move.player is None else move.player
    yield from _surcharge(before, move)
    if isinstance(before.task, tower.Asking) and before.task.seat == seat and reserve:
        yield Sentence(seat, f"has the fight refereed{reserve}.")
    else:
        where = f" on {before.rules.island_name(before.known_tower)}" if before.known_tower else ""
        yield Sentence(seat, f"fights the tower{where}{reserve}.")
    yield from _ousted(before, before.tower or 0, by_a_pawn=True)


def _paid(before: State, move: moves.Paid, after: State) -> Iterator[Sentence]:
    if move.answer == "yes":
        yield Sentence(before.deciding, f"pays the roll, beats the tower and gains {tower.prize(before)} glory.")
    else:
        yield Sentence(before.deciding, "cannot pay the roll, so pays nothing and loses the action. The tower stays.")


def _pay(before: State, move: moves.Pay, after: State) -> Iterator[Sentence]:
    task, seat = before.task, before.deciding
    if isinstance(task, Losing):
        lost = _reserve_loss(before, after)
        short = listed((resource for resource, _ in move.goods.minus(lost).items()), "or")
        lacking = f", and has no {'more ' if lost.shares_a_resource(move.goods.minus(lost)) else ''}{short} to lose"
        yield Sentence(seat, f"loses {lost.in_prose} to the {task.reason}{lacking if short else ''}.")
        return
    yield Sentence(seat, f"pays {move.goods.in_prose}, beats the tower and gains {tower.prize(before)} glory.")
    way = task.ways(before).get(move.goods) if isinstance(task, tower.Toll) and not before.on_screen else None
    if way and way.boars:
        times = f", {len(way.boars)} times" if way.boars[1:] else ""
        yield Sentence(None, f"The boar's owner gains {before.rules.special.boar_owner.in_prose}{times}.")


def _move_tower(before: State, move: moves.MoveTower, after: State) -> Iterator[Sentence]:
    if not isinstance(before.task, tower.Moving):
        yield Sentence(None, f"The tower is now on {before.rules.island_name(move.island)}.")
        return
    yield Sentence(before.deciding, f"moves the tower to {before.rules.island_name(move.island)}.")
    if not before.on_screen:
        yield Sentence(None, "Any pawn there is ousted, and takes a blessing.")
    yield from _ousted(before, move.island, by_a_pawn=False)


TELLERS: dict[type[Move], Callable[[State, Any, State], Iterable[Sentence]]] = {
    moves.Feats: _feats,
    moves.LeaveOut: _leave_out,
    moves.Roll: _roll,
    moves.ChooseDie: _choose_die,
    moves.Copy: _copy,
    moves.Take: _take,
    moves.Hammer: _hammer,
    moves.Borrow: _borrow,
    moves.Pass: _pass,
    moves.Extra: _extra,
    moves.Buy: _buy,
    moves.ForgeFace: _forge,
    moves.Perform: _perform,
    moves.Use: _use,
    moves.Give: _give,
    moves.End: _end,
    moves.KeepTurns: _keep_turns,
    moves.Score: _score,
    moves.Fight: _fight,
    moves.Paid: _paid,
    moves.Pay: _pay,
    moves.MoveTower: _move_tower,
}
"""Each is given the state straight after its own move, before anything has settled itself."""
