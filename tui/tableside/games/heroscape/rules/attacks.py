"""An attack as a move: its figures, its roll, and the wounds that it enters in the game."""

from collections.abc import Iterator
from typing import NamedTuple

from tableside.engine import Chance, Malformed, Rule, Unknown, always, counted, replace
from tableside.games.heroscape.components.powers import Effect, fits
from tableside.games.heroscape.moves import NO_POWER, AttackRoll, Revive, Wound
from tableside.games.heroscape.rules import casualties, spent_powers, transfers
from tableside.games.heroscape.rules.attack_dice import AttackDice, Result, RollDue
from tableside.games.heroscape.rules.duels import Ally, Condition, Duel, Fighter, Thrown, Way
from tableside.games.heroscape.state import Held, State


class Figure(NamedTuple):
    held: Held
    number: int | None = None
    """Which of the card's figures, where that matters."""


def _life(state: State, figure: Figure) -> int:
    unit = state.unit(*figure.held)
    lives = unit.lives[(figure.number or unit.usual_figure()) - 1 :]
    return lives[0] if lives and lives[0] else unit.card.life  # forced, it may be one that is not on the battlefield


def fighter(state: State, figure: Figure) -> Fighter:
    unit, life = state.unit(*figure.held), _life(state, figure)
    return Fighter(
        unit.id, unit.card, life, tuple(_allies(state, figure.held)), spent_powers.before_this_turn(state, figure.held)
    )


def _allies(state: State, held: Held) -> Iterator[Ally]:
    for seat, card in state.held:
        unit = state.unit(seat, card)
        if not unit.life:
            if (bearer := transfers.bearer(state, (seat, card))) in (None, held):
                yield Ally(unit.card, ("spirit",), is_certain=bearer == held)
        elif state.team(seat) == state.team(held[0]) and unit.standing > ((seat, card) == held):
            yield Ally(unit.card, ("yours", "friendly") if seat == held[0] else ("friendly",))


def duel(state: State, attacker: Figure, defender: Figure) -> Duel:
    """A normal attack on an adjacent figure."""
    return Duel(state.rules, fighter(state, attacker), fighter(state, defender))


def opening(
    state: State, attacker: Figure, defender: Figure, way: Way | None = None, thrown: Thrown | None = None
) -> Duel:
    """The likeliest attack: one that can shoot does."""
    first = duel(state, attacker, defender)
    chosen = replace(first, way=way if way in first.ways else Way(), thrown=thrown)
    reach = chosen.special.range if chosen.special else chosen.attacker.card.range
    settled = _settled(state, first, attacker, defender)
    return replace(chosen, is_far=reach > 1 and attacker != defender, answers=dict.fromkeys(settled, 1))


def _settled(state: State, duel: Duel, attacker: Figure, defender: Figure) -> Iterator[Condition]:
    """The conditions that the armies show to hold."""
    for source in (source for way in duel.each_way for source in way.offered):
        held = (attacker if source.side == "attacker" else defender).held
        if (asked := source.condition(source.effect.ask)) and _is_settled(state, held, source.effect):
            yield asked


def _is_settled(state: State, held: Held, effect: Effect) -> bool:
    """A table that is followed only when it asks may not have entered its whole army."""
    traits = {unit.id: state.rules.traits_of(unit.id, unit.card) for unit in state.armies[held[0]]}
    if effect.ticked_if_army and not state.tracks_part:
        return all(fits(own, effect.ticked_if_army) for own in traits.values())
    return bool(effect.ticked_if_own) and fits(traits[held[1]], effect.ticked_if_own)


def move_of(state: State, attacker: Figure, defender: Figure, chosen: Duel) -> AttackRoll:
    """The move that makes this attack, with its dice still to be rolled."""
    attack_dice = chosen.attack_dice
    powers = tuple(dict.fromkeys(filter(None, (chosen.way.special, *attack_dice.powers))))
    return AttackRoll(
        attack_dice.attack,
        attack_dice.defense,
        attack_dice.skulls,
        by=attacker.held[0],
        card=attacker.held[1],
        by_figure=attacker.number,
        on=defender.held[0],
        target=defender.held[1],
        figure=defender.number,
        powers=powers or ((NO_POWER,) if duel(state, attacker, defender).attack_dice.powers else ()),
        plus=attack_dice.plus,
    )


def attacker_of(move: AttackRoll) -> Figure | None:
    return None if move.by is None or move.card is None else Figure((move.by, move.card), move.by_figure)


def defender_of(move: AttackRoll) -> Figure | None:
    return None if move.on is None or move.target is None else Figure((move.on, move.target), move.figure)


def attack_dice(state: State, move: AttackRoll) -> AttackDice:
    defender = defender_of(move)
    powers = [key for key in dict.fromkeys(move.powers) if key in state.rules.powers]
    life, own_life = (_life(state, figure) if figure else 0 for figure in (defender, attacker_of(move)))
    return AttackDice(state.rules, move.attack, move.defense, powers, life, move.plus, own_life or 1)


def way_of(state: State, move: AttackRoll) -> Way:
    for key in move.powers:
        if key in state.rules.powers and (special := state.rules.powers[key].special):
            return Way(key, move.attack if move.attack in special.dice else special.dice[0])
    return Way()


def spreads(state: State, move: AttackRoll) -> bool:
    """Whether other figures may have to defend against the same skulls."""
    key = way_of(state, move).special
    return bool(key and (special := state.rules.powers[key].special) and special.spreads)


def may_go_on(state: State, attacker: Figure, way: Way) -> bool:
    """Whether a card that has attacked could have another attack in its turn."""
    unit = state.unit(*attacker.held)
    if not unit.standing or unit.card.figures > 1:
        return unit.standing > 0
    if way.special and (special := state.rules.powers[way.special].special):
        return bool(special.repeats or special.attacks or special.pool)
    effects = (effect for power in state.rules.powers_of(unit.card).values() for effect in power.effects or ())
    return any(effect.does == "attacks" for effect in effects)


def result(state: State, move: AttackRoll) -> Result:
    """An amendment may have left the target alive for a roll that was never made, which then fails."""
    read, rolls = attack_dice(state, move), move.rolls
    while True:
        try:
            return read.result(move.skulls or 0, move.shields or 0, rolls)
        except RollDue as due:
            rolls = (*rolls, (due.power, 0))


def wounds(state: State, move: AttackRoll) -> list[Wound]:
    """The wounds on the target and on the attacker, where the move names them."""
    rolled = result(state, move)
    dealt = (defender_of(move), rolled.wounds), (attacker_of(move), rolled.struck_back)
    return [Wound(*figure.held, count, figure=figure.number) for figure, count in dealt if figure and count]


def revival(state: State, move: AttackRoll) -> Revive | None:
    """The figure that the target's saving power brings back, if one is destroyed."""
    key, defender = result(state, move).saved_by, defender_of(move)
    if key and defender and state.rules.powers[key].leads_to == "revive" and 0 in state.unit(*defender.held).lives:
        return Revive(*defender.held)
    return None


def roll_due(state: State, move: AttackRoll) -> RollDue | None:
    """The roll that a power still needs, after the skulls and shields."""
    return _due(attack_dice(state, move), move)


def _due(read: AttackDice, move: AttackRoll) -> RollDue | None:
    try:
        read.result(move.skulls or 0, move.shields or 0, move.rolls)
    except RollDue as due:
        return due
    return None


def _lacks_its_shields(state: State, move: AttackRoll) -> bool:
    """Whether skulls were given without shields. That is allowed only for a blast, whose defence the app rolls."""
    return move.skulls is not None and move.shields is None and not spreads(state, move)


def _roll(state: State, move: AttackRoll) -> Chance | None:
    """The app rolls whatever the table has not."""
    read, play = attack_dice(state, move), state.rules.play
    if _lacks_its_shields(state, move) or (move.shields is not None and not _due(read, move)):
        return None
    attack = move.attack if move.skulls is None else 0
    dice = attack + move.defense if move.shields is None else 0
    # How many rolls the powers need depends on the roll, so enough are drawn, and each can be read as either die.
    spare = (move.defense + read.life + 1) * len(read.rolling)

    def rolled(*drawn: int) -> AttackRoll:
        made, spares = move, iter(drawn[dice:])
        if move.shields is None:
            skulls = sum(face < play.skulls for face in drawn[:attack]) if attack else move.skulls
            made = replace(move, skulls=skulls, shields=sum(face < play.shields for face in drawn[attack:dice]))
        while due := _due(read, made):
            if due.dice:
                roll = sum(next(spares) % play.die_faces < due.faces for _ in range(due.dice))
            else:
                roll = next(spares) % play.initiative_die + 1
            made = replace(made, rolls=(*made.rolls, (due.power, roll)))
        return made

    parts = [range(play.die_faces)] * dice + [range(play.die_faces * play.initiative_die)] * spare
    return Chance(move.verb, parts, rolled)


def _number(state: State, figure: Figure | None) -> int | None:
    spelled = casualties.spelled_out(state, Wound(*figure.held, figure=figure.number)) if figure else None
    return spelled.figure if isinstance(spelled, Wound) else None


def _spelled_out(state: State, move: AttackRoll) -> AttackRoll:
    attacker, defender = attacker_of(move), defender_of(move)
    move = replace(move, figure=_number(state, defender), by_figure=_number(state, attacker))
    if attacker and defender and not move.powers:
        return replace(move, powers=tuple(duel(state, attacker, defender).attack_dice.powers))
    return move


def _check_rolls(state: State, move: AttackRoll) -> None:
    read, sides = attack_dice(state, move), state.rules.play.initiative_die
    for key, roll in move.rolls:
        if key not in read.rolling:
            raise Malformed(f"Nothing is rolled for {key} in this attack.")
        name, does = state.rules.powers[key].name, read.readings[key].does
        if does == "reroll" and roll > (missed := move.defense - (move.shields or 0)):
            raise Malformed(f"{name} rolls only {counted(missed, 'die', 'dice')} again.")
        if does not in ("reroll", "wound-dice") and not 1 <= roll <= sides:
            raise Malformed(f"The die for {name} shows 1 to {sides}, not {roll}.")


def _objection(state: State, move: AttackRoll) -> str | None:
    if _lacks_its_shields(state, move):
        raise Malformed("Give the skulls and the shields, or neither for the app to roll.")
    if (move.skulls or 0) > move.attack or (move.shields or 0) > move.defense:
        raise Malformed("A die shows one skull or one shield at most.")
    if (move.on is None) != (move.target is None):
        raise Malformed("A target needs both its player and its card.")
    _check_rolls(state, move)
    attacker, defender = attacker_of(move), defender_of(move)
    if attacker and (attacker.number or 0) > (figures := len(state.unit(*attacker.held).lives)) > 0:
        raise Unknown(f"The attacker has {counted(figures, 'figure')}, so there is no figure {attacker.number}.")
    for figure in filter(None, (defender, attacker)):
        if absence := casualties.objection(state, Wound(*figure.held, figure=figure.number)):
            return absence
    if attacker and (key := way_of(state, move).special) in spent_powers.before_this_turn(state, attacker.held):
        return f"{state.rules.powers[str(key)].name} is made once a game, and has been."
    if attacker and attacker == defender and is_alone(state, attacker) and not spreads(state, move):
        return f"{state.unit(*attacker.held).card.title} cannot attack itself."
    return None


def is_alone(state: State, figure: Figure) -> bool:
    """Whether it is one figure, and not any of a squad."""
    return bool(figure.number) or state.unit(*figure.held).standing == 1


def _apply(state: State, move: AttackRoll) -> State:
    attacker, key = attacker_of(move), way_of(state, move).special
    changes: list[Wound | Revive | None] = [*wounds(state, move), revival(state, move)]
    for change in filter(None, changes):
        state = casualties.apply(state, change)
    for figure in filter(None, (attacker, defender_of(move))):
        state = spent_powers.seen(state, figure.held)
    if attacker and key and state.rules.powers[key].until:
        state = spent_powers.spend(state, attacker.held, key)
    return state


RULE: Rule[State] = Rule(_apply, _objection, always(AttackRoll(1, 1)), _spelled_out, _roll)
