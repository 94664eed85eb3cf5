"""A card that changes hands, and a destroyed card's spirit that goes onto another."""

from collections.abc import Iterator

from tableside.engine import Malformed, Rule, RuleTable, replace, with_item
from tableside.games.heroscape.components.powers import Power
from tableside.games.heroscape.moves import HandOver, Spirit, Wound
from tableside.games.heroscape.rules import casualties
from tableside.games.heroscape.state import Held, State, Unit

# Changing hands


def can_change_hands(unit: Unit) -> bool:
    return unit.card.rarity != "common" and unit.standing > 0


def _goes_alone(unit: Unit) -> bool:
    """Whether only one of the card's copies is meant."""
    return unit.card.figures == 1 and len(unit.lives) > 1


def _with_its_figure(state: State, move: HandOver) -> HandOver:
    unit = state.unit(move.player, move.card)
    return replace(move, figure=(move.figure or unit.usual_figure()) if _goes_alone(unit) else None)


def _hand_over_objection(state: State, move: HandOver) -> str | None:
    card = state.unit(move.player, move.card).card
    if move.to == move.player:
        raise Malformed(f"{card.title} is {state.players[move.to]}'s already.")
    if absence := casualties.objection(state, Wound(move.player, move.card, figure=move.figure)):
        return absence
    return f"{card.title} is common, and no power takes over a common card." if card.rarity == "common" else None


def _parted(unit: Unit, figure: int | None) -> tuple[Unit | None, Unit]:
    """What stays, and what goes."""
    if not _goes_alone(unit):
        return None, unit
    lives = list(unit.lives)
    life = lives.pop(min(figure or 1, len(lives)) - 1)
    staying = replace(unit, copies=unit.copies - 1, placed=unit.placed - 1, lives=tuple(lives))
    return staying, Unit(unit.id, unit.card, 1, 1, (life,))


def _joined(army: tuple[Unit, ...], new: Unit) -> tuple[Unit, ...]:
    """A card that the army has already gains a copy."""
    old = next((unit for unit in army if unit.id == new.id), None)
    if old is None:
        return (*army, new)
    both = replace(old, copies=old.copies + new.copies, placed=old.placed + new.placed, lives=old.lives + new.lives)
    return tuple(replace(both, spirits=old.spirits | new.spirits) if unit is old else unit for unit in army)


def _hand_over(state: State, move: HandOver) -> State:
    held = move.player, move.card
    staying, going = _parted(state.unit(*held), move.figure)
    left = tuple(filter(None, (staying if unit.id == move.card else unit for unit in state.armies[move.player])))
    armies = with_item(state.armies, move.player, left)
    return replace(
        state,
        armies=with_item(armies, move.to, _joined(armies[move.to], going)),
        armies_brought=state.as_built,
        card_order=tuple((move.to, move.card) if own == held and not staying else own for own in state.held),
        revealed=None if not staying and (state.seat, state.revealed) == held else state.revealed,
    )


def _hand_overs(state: State) -> Iterator[HandOver]:
    cards = (held for held in state.held if can_change_hands(state.unit(*held)))
    return (HandOver(*held, seat) for held in cards for seat in state.seats if seat != held[0])


# Spirits


def spirit_of(state: State, held: Held) -> Power | None:
    powers = state.rules.powers_of(state.unit(*held).card).values()
    return next((power for power in powers if power.leads_to == "spirit"), None)


def bearer(state: State, spirit: Held) -> Held | None:
    return next((held for held in state.held if spirit in state.unit(*held).spirits), None)


def is_loose(state: State, held: Held) -> bool:
    """Whether the card is destroyed, and its spirit could be put on a card but is on none."""
    return not state.unit(*held).life and bool(spirit_of(state, held) and hosts(state)) and not bearer(state, held)


def hosts(state: State) -> list[Held]:
    return [held for held in state.held if state.unit(*held).card.rarity == "unique" and state.unit(*held).life]


def _spirit_objection(state: State, move: Spirit) -> str | None:
    held = move.player, move.card
    title = state.unit(*held).card.title
    if not spirit_of(state, held):
        raise Malformed(f"{title} leaves no spirit.")
    if state.unit(*held).life:
        return f"{title} is not destroyed."
    if other := bearer(state, held):
        return f"The spirit of {title} is on {state.unit(*other).card.title}, for good."
    return None if (move.on, move.target) in hosts(state) else "A spirit goes onto a unique card that is still in play."


def _place_spirit(state: State, move: Spirit) -> State:
    spirit = {(move.player, move.card)}
    if other := bearer(state, (move.player, move.card)):  # forced
        state = state.with_unit(other[0], replace(state.unit(*other), spirits=state.unit(*other).spirits - spirit))
    host = state.unit(move.on, move.target)
    return state.with_unit(move.on, replace(host, spirits=host.spirits | spirit))


def _spirits(state: State) -> Iterator[Spirit]:
    return (Spirit(*held, *host) for held in state.held if is_loose(state, held) for host in hosts(state))


RULES: RuleTable[State] = {
    HandOver: Rule(_hand_over, _hand_over_objection, _hand_overs, _with_its_figure),
    Spirit: Rule(_place_spirit, _spirit_objection, _spirits),
}
