"""Questions about an attack, and about a power's d20."""

from collections.abc import Callable, Iterator
from functools import partial

from tableside.engine import DICE, Item, Menu, NumberQuestion, Reply, ask, replace
from tableside.games.heroscape.description import attack_phrases
from tableside.games.heroscape.description.questions import card_items, which_figure
from tableside.games.heroscape.moves import AttackRoll, PowerRoll
from tableside.games.heroscape.rules import attacks, odds, power_rolls, power_texts
from tableside.games.heroscape.rules.attacks import Figure
from tableside.games.heroscape.rules.duels import SIDES, Condition, Duel, Thrown
from tableside.games.heroscape.state import Held, State

_FIRST_CONDITION = 8


def attackers(state: State) -> list[Held]:
    """The cards that could attack: those with a figure, while the other team has one too."""
    standing = [held for held in state.held if state.unit(*held).standing]
    return standing if len({state.team(seat) for seat, _ in standing}) > 1 else []


def attacking(state: State) -> Reply:
    standing = attackers(state)

    def figure_of(then: Callable[[Figure], Reply], held: Held) -> Reply:
        return which_figure(state, held, lambda number, life: then(Figure(held, number)))

    def by(attacker: Figure) -> Reply:
        enemies = [held for held in standing if state.team(held[0]) != state.team(attacker.held[0])]
        return ask("Which card defends?", card_items(state, enemies, partial(figure_of, partial(on, attacker))))

    def on(attacker: Figure, defender: Figure) -> Reply:
        return _duel(state, attacker, defender, attacks.opening(state, attacker, defender))

    own = [held for held in standing if held[0] == state.in_turn] or standing
    return ask("Which card attacks?", card_items(state, own, partial(figure_of, by)))


def from_dice(state: State) -> Reply:
    def with_dice(attack: int, defense: int) -> Reply:
        move = AttackRoll(attack, defense)
        items = [
            Item(1, "Type what the table rolled", partial(_typing, state, move)),
            *([Item(2, _higher("attacker"), partial(with_dice, attack + 1, defense))] if attack < DICE else []),
            *([Item(3, _higher("defender"), partial(with_dice, attack, defense + 1))] if defense < DICE else []),
            Item(4, "Other dice", partial(from_dice, state)),
            Item(5, "The app rolls", move),
        ]
        return Menu(attack_phrases.of_dice(attack, defense, odds.wounds(state.rules.play, attack, defense)), items)

    return _asking_for_dice(with_dice)


def _asking_for_dice(then: Callable[[int, int], Reply], usual_defense: int | None = None) -> Reply:
    def defending(attack: int) -> Reply:
        return NumberQuestion("How many defence dice?", partial(then, attack), DICE, usual=usual_defense)

    return NumberQuestion("How many attack dice?", defending, DICE, 1)


def _higher(side: str) -> str:
    return f"The {side} is higher, for one more die"


def _duel(state: State, attacker: Figure, defender: Figure, duel: Duel) -> Reply:
    again = partial(_duel, state, attacker, defender)
    items = list(_changes(duel, again))
    if duel.obstacle or not duel.attack_dice.attack:
        items.append(Item(0, "Other cards", partial(attacking, state)))
    else:
        move = attacks.move_of(state, attacker, defender, duel)
        items += [Item(1, "Type what the table rolled", partial(_typing, state, move)), Item(5, "The app rolls", move)]
        if attacks.spreads(state, move) and not duel.thrown:
            items.append(
                Item(0, "It defends against skulls that are rolled already", partial(_same_skulls, duel, again))
            )
    lead = f"{attack_phrases.way(duel)}, {attack_phrases.distance(duel.is_far)}."
    powers = (f"{heading}: {names}" for heading, names in attack_phrases.powers(duel))
    return Menu(" ".join([lead, attack_phrases.chances(duel), *powers]), sorted(items, key=lambda item: item.number))


def _same_skulls(duel: Duel, again: Callable[[Duel], Reply]) -> Reply:
    dice = duel.attack_dice.attack
    return NumberQuestion("How many skulls?", lambda skulls: again(replace(duel, thrown=Thrown(dice, skulls))), dice)


def _changes(duel: Duel, again: Callable[[Duel], Reply]) -> Iterator[Item]:
    def with_dice(attack: int, defense: int) -> Reply:
        more = (
            duel.more_attack + attack - duel.attack_dice.attack,
            duel.more_defense + defense - duel.attack_dice.defense,
        )
        return again(replace(duel, more_attack=more[0], more_defense=more[1]))

    def answering(condition: Condition) -> Reply:
        if condition.most == 1:
            return again(duel.answering(condition, 1 - duel.answer(condition)))
        answered = partial(duel.answering, condition)
        return NumberQuestion(f"{condition.text}?", lambda n: again(answered(n)), condition.most, condition.least)

    def ways() -> Reply:
        labels = ((f"{attack_phrases.way(own)}. {attack_phrases.chances(own)}", own) for own in duel.each_way)
        return Menu("Which attack?", [Item(n, label, partial(again, own)) for n, (label, own) in enumerate(labels, 1)])

    for number, side in enumerate(SIDES, 2):
        higher = None if side == duel.higher else side
        yield Item(
            number, _higher(side) if higher else "Neither is higher", partial(again, replace(duel, higher=higher))
        )
    yield Item(4, "Other dice", partial(_asking_for_dice, with_dice, min(DICE, duel.attack_dice.defense)))
    if duel.can_be_far:
        label = f"They are {attack_phrases.distance(not duel.is_far)}"
        yield Item(6, label, partial(again, replace(duel, is_far=not duel.is_far)))
    if duel.ways[1:]:
        yield Item(7, "Compare the normal and the special attack", ways)
    for number, condition in enumerate(duel.every_condition, _FIRST_CONDITION):
        if condition in duel.conditions:
            label = f"{condition.side.capitalize()}: {condition.text} ({attack_phrases.answer(duel, condition)})"
            yield Item(number, label, partial(answering, condition))


def _typing(state: State, move: AttackRoll) -> Reply:
    def shields(skulls: int) -> Reply:
        def rolled(count: int) -> Reply:
            return _further_rolls(state, replace(move, skulls=skulls, shields=count))

        return NumberQuestion("How many shields?", rolled, move.defense) if move.defense else rolled(0)

    return NumberQuestion("How many skulls?", shields, move.attack) if move.skulls is None else shields(move.skulls)


def _further_rolls(state: State, move: AttackRoll) -> Reply:
    if not (due := attacks.roll_due(state, move)):
        return move

    def rolled(roll: int) -> Reply:
        return _further_rolls(state, replace(move, rolls=(*move.rolls, (due.power, roll))))

    least, most = (0, due.dice) if due.dice else (1, state.rules.play.initiative_die)
    return NumberQuestion(f"{attack_phrases.further_roll(state.rules, due)}?", rolled, most, least)


# A power's d20


def with_a_d20(state: State) -> list[Held]:
    return [held for held in state.held if state.unit(*held).life and power_rolls.unspent(state, held)]


def power_roll(state: State) -> Reply:
    def of(held: Held) -> Reply:
        powers = enumerate(power_rolls.unspent(state, held).items(), 1)
        items = [
            Item(number, power.name, partial(_rolling, state, PowerRoll(*held, key))) for number, (key, power) in powers
        ]
        return ask("Which power?", items)

    return ask("Which card?", card_items(state, with_a_d20(state), of))


def _rolling(state: State, move: PowerRoll) -> Reply:
    power, sides = state.rules.powers[move.power], state.rules.play.initiative_die
    plus = power_rolls.usual_plus(state, move.player, move.power) if move.plus is None else move.plus
    typing = NumberQuestion(f"What did the d{sides} show?", lambda roll: replace(move, d20=roll), sides, 1)
    adding = NumberQuestion("How much is added?", lambda n: _rolling(state, replace(move, plus=n)), sides, usual=plus)
    items = [
        Item(1, "The app rolls", move),
        Item(2, "Type what the table rolled", lambda: typing),
        Item(3, "Add to the roll", lambda: adding),
    ]
    return Menu(f"{power.name}. {power.text} {power_texts.d20(state.rules, power, plus)}", items)
