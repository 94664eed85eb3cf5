"""Attacks, wounds, losses and thin ice in sentences."""

from collections.abc import Iterator

from tableside.engine import Move, Sentence, StoryTable, counted, listed
from tableside.games.heroscape.moves import (
    AttackRoll,
    HandOver,
    Heal,
    Ice,
    Lose,
    OnCard,
    PowerRoll,
    Revive,
    Spirit,
    ThinIce,
    Wound,
)
from tableside.games.heroscape.rules import attacks, casualties, power_reminders, power_rolls, transfers
from tableside.games.heroscape.rules.attack_dice import AttackDice
from tableside.games.heroscape.state import State
from tableside.games.heroscape.story.phrases import figures_left, in_points

_TO_ENTER = {
    "revive": "the figure that comes back",
    "revive-other": "the figure that comes back",
    "take": "the card that changes hands",
    "possess": "the lost figure, and the card that changes hands",
    "defect": "whose army it joins",
}


def _wound(before: State, move: Wound, after: State) -> Iterator[Sentence]:
    yield _wounded(before, move, after)
    yield from _consequences(before, move, after)


def _wounded(before: State, move: Wound, after: State) -> Sentence:
    name, left = _figure(before, move, after)
    wounds = _wounds(_life_lost(before, move, after))
    if not _figures_lost(before, move, after):
        return Sentence(move.player, f"takes {wounds} on {name}: {left}.")
    if after.unit(move.player, move.card).card.life == 1:
        return Sentence(move.player, f"loses {_figures(1, move, after)}.")
    return Sentence(move.player, f"loses {name} to {wounds}.")


def _heal(before: State, move: Heal, after: State) -> Iterator[Sentence]:
    name, left = _figure(before, move, after)
    yield Sentence(move.player, f"heals {_wounds(-_life_lost(before, move, after))} on {name}: {left}.")
    yield from _consequences(before, move, after)


def _ice(before: State, move: Ice, after: State) -> Iterator[Sentence]:
    card = after.unit(move.player, move.card).card
    name, left = _figure(before, move, after)
    result = f"1 wound, and {left}" if _life_lost(before, move, after) else "no wound"
    if move.save and casualties.breaks(before, move) and (power := casualties.armour(before, move)):
        result = f"with {power.name} rolling {move.save}, {result}"
    if casualties.must_roll(before, card) and move.d20:
        yield Sentence(move.player, f"rolls {move.d20} for {name} on thin ice: {result}.")
    elif casualties.ice_risk(before, card):
        yield Sentence(move.player, f"stops {name}, which is {card.size}, on thin ice: {result}.")
    else:
        why = casualties.why_safe(card) if before.scenario.thin_ice else "none of it is thin here"
        yield Sentence(move.player, f"stops {name} on ice: no wound, as {why}.")
    yield from _consequences(before, move, after)


def _thin_ice(before: State, move: ThinIce, after: State) -> Iterator[Sentence]:
    is_rolled = move.d20 and casualties.is_uncertain(before, casualties.size_risk(before, move.size))
    result = "1 wound" if casualties.wounds_by_size(before, move) else "no wound"
    yield Sentence(None, f"A {move.size} figure {f'rolls {move.d20}' if is_rolled else 'stops'} on thin ice: {result}.")


def _attack(before: State, move: AttackRoll, after: State) -> Iterator[Sentence]:
    attack_dice, result, powers = attacks.attack_dice(before, move), attacks.result(before, move), before.rules.powers
    target = ""
    if move.on is not None and move.target:
        target = f" {before.players[move.on]}'s {before.unit(move.on, move.target).card.name}"
    shown = f"{counted(move.skulls or 0, 'skull')}, {counted(move.shields or 0, 'shield')}"
    outcome = f"{_wounds(result.struck_back)} struck back" if result.struck_back else _wounds(result.wounds)
    is_a_leap = attack_dice.doing("kill-or-die")
    if is_a_leap and result.struck_back:
        outcome = f"{_wounds(result.wounds)}, so the attacker is destroyed"
    readings = listed(_with_its_rolls(attack_dice, move, key) for key in attack_dice.readings if key not in is_a_leap)
    rolled = f"{move.attack} against {move.defense}: {shown}{f' and, with {readings}' if readings else ''}, {outcome}."
    if move.by is None:
        yield Sentence(None, f"An attack{f' on{target}' if target else ''} rolls {rolled}")
    else:
        card = f" with {before.unit(move.by, move.card).card.name}" if move.card else ""
        special = "".join(f", by {powers[key].name}" for key in attack_dice.powers if powers[key].special)
        yield Sentence(move.by, f"attacks{target}{card}{special}, {rolled}")
    wounds = attacks.wounds(before, move)
    yield from (_wounded(before, wound, after) for wound in wounds)
    yield from _reminders(before, move, after)
    for seat in dict.fromkeys(wound.player for wound in wounds):
        yield from _points(before, seat, after)
    if revival := attacks.revival(before, move):
        yield from _revive(before, revival, after)


def _with_its_rolls(attack_dice: AttackDice, move: AttackRoll, key: str) -> str:
    plus = f" + {move.plus}" if move.plus and key in attack_dice.doing("evade", "save") else ""
    rolls = listed(f"{roll}{plus}" for power, roll in move.rolls if power == key)
    return attack_dice.rules.powers[key].name + (f" rolling {rolls}" if rolls else "")


def _power(before: State, move: PowerRoll, after: State) -> Iterator[Sentence]:
    power, card = before.rules.powers[move.power], before.unit(move.player, move.card).card
    result = power.result((move.d20 or 0) + (move.plus or 0)) or f"nothing, as it takes {min(power.results)}"
    roll = f"{move.d20}{f' + {move.plus}' if move.plus else ''}"
    yield Sentence(move.player, f"rolls {roll} for {power.name} of {card.name}: {result}.")
    if power.leads_to in _TO_ENTER and power_rolls.succeeds(before, move):
        yield Sentence(None, f"Enter {_TO_ENTER[power.leads_to]}.")


def _hand_over(before: State, move: HandOver, after: State) -> Iterator[Sentence]:
    name = before.unit(move.player, move.card).card.name
    which = f"figure {move.figure} of {name}" if move.figure else name
    yield Sentence(move.to, f"takes over {which} from {before.players[move.player]}.")
    for seat in (move.to, move.player):
        yield from _points(before, seat, after)


def _spirit(before: State, move: Spirit, after: State) -> Iterator[Sentence]:
    name, host = before.unit(move.player, move.card).card.name, before.unit(move.on, move.target).card.name
    power = transfers.spirit_of(before, (move.player, move.card))
    by = f", by {power.name}" if power else ""
    yield Sentence(move.player, f"puts the spirit of {name} on {before.players[move.on]}'s {host}{by}.")


def _lose(before: State, move: Lose, after: State) -> Iterator[Sentence]:
    yield Sentence(move.player, f"loses {_figures(_figures_lost(before, move, after), move, after)}.")
    yield from _consequences(before, move, after)


def _revive(before: State, move: Revive, after: State) -> Iterator[Sentence]:
    yield Sentence(move.player, f"brings back {_figures(-_figures_lost(before, move, after), move, after)}.")
    yield from _consequences(before, move, after)


def _life_lost(before: State, move: OnCard, after: State) -> int:
    return before.unit(move.player, move.card).life - after.unit(move.player, move.card).life


def _figures_lost(before: State, move: OnCard, after: State) -> int:
    """Counted by the fallen, since a forced move may also bring a waiting card onto the battlefield."""
    return after.unit(move.player, move.card).lives.count(0) - before.unit(move.player, move.card).lives.count(0)


def _wounds(count: int) -> str:
    return counted(count, "wound") if count else "no wound"


def _figures(count: int, move: OnCard, after: State) -> str:
    unit = after.unit(move.player, move.card)
    if not count:
        return f"no figure of {unit.card.name}"
    if len(unit.lives) <= 1:
        return unit.card.name
    return f"{counted(count, 'figure')} of {unit.card.name}: {unit.standing} of {len(unit.lives)} left"


def _figure(before: State, move: Wound | Ice, after: State) -> tuple[str, str]:
    """What to call the figure, and what is left of it."""
    old, unit = before.unit(move.player, move.card), after.unit(move.player, move.card)
    number, card = move.figure or old.usual_figure(to_heal=isinstance(move, Heal)), unit.card
    if card.life == 1 and unit.lives[1:]:
        return card.name, figures_left(unit)
    life = sum(unit.lives[number - 1 : number])
    name = f"figure {number} of {card.name}" if unit.lives[1:] else card.name
    return name, f"{life} of {card.life} life left" if life else "it is destroyed"


def _consequences(before: State, move: OnCard, after: State) -> Iterator[Sentence]:
    yield from _reminders(before, move, after)
    yield from _points(before, move.player, after)


def _reminders(before: State, move: Move, after: State) -> Iterator[Sentence]:
    for own in power_reminders.set_off(before, move, after):
        yield Sentence(None, f"Remember {own.power.name}: {own.power.text}")


def _points(before: State, seat: int, after: State) -> Iterator[Sentence]:
    old, new = before.surviving(seat), after.surviving(seat)
    if (
        after.tracks_part and seat not in after.counted_seats
    ):  # the army may have cards and wounds that we were not told
        return
    if not any(unit.life for unit in after.armies[seat]) and any(unit.life for unit in before.armies[seat]):
        yield Sentence(seat, "has no figure left.")
    elif old != new:
        waiting = f", with {counted(after.waiting(seat), 'card')} waiting" if after.waiting(seat) else ""
        yield Sentence(seat, f"is {'down' if new < old else 'up'} to {in_points(new)}{waiting}.")
    if _is_cleared(after, after.team(seat)) and not _is_cleared(before, after.team(seat)):
        yield Sentence(None, "That side has nothing on the battlefield, so filling its start zone would win.")


def _is_cleared(state: State, team: int) -> bool:
    units = state.units(team)
    return any(unit.waiting for unit in units) and not any(unit.standing for unit in units)


STORIES: StoryTable[State] = {
    Wound: _wound,
    Heal: _heal,
    Ice: _ice,
    Lose: _lose,
    Revive: _revive,
    AttackRoll: _attack,
    PowerRoll: _power,
    HandOver: _hand_over,
    Spirit: _spirit,
    ThinIce: _thin_ice,
}
