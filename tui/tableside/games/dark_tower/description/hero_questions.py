"""What a hero does, each as the few questions that it needs."""

from collections.abc import Callable, Iterator
from functools import partial

from tableside.engine import listed, replace
from tableside.games.dark_tower import moves
from tableside.games.dark_tower.components.stock import NOTHING, Stock
from tableside.games.dark_tower.description import picking, sights
from tableside.games.dark_tower.description.questions import Answer, FormQuestion, HowMany, Next, Which
from tableside.games.dark_tower.rules import actions, base_game, card_moments, heroes, holdings, reminders, rule_table
from tableside.games.dark_tower.state import State

_MOST_SKULLS = 4


def gaining(state: State, move: moves.Gaining, gained: Stock) -> Next:
    """A move that brings resources, after asking what goes to the expedition and which gear is kept."""
    resource, count = next(iter(gained.items()), ("", 0))

    def keeping(commit: int) -> Next:
        committed = replace(move, commit=commit)
        if gained.gear <= commit:
            return committed
        if not state.on_screen:
            return _gear_at_the_table(state, committed)
        unnamed = Answer("Leave it unnamed", committed)
        return picking.gear(state, "Which gear?", lambda kind: replace(committed, type=kind), usual=unnamed)

    if not count or holdings.closed_to_commits(state):
        return keeping(0)
    return HowMany(
        f"That brings {gained}. How much goes to the expedition?", resource, keeping, count, (0, "Keep it all")
    )


def _gear_at_the_table(state: State, move: moves.Gaining) -> Next:
    """Only gear that adds to the move is worth a question."""
    kinds = [kind for kind in _gear_for_moves(state, state.seat) if kind in state.market]
    answers = [Answer(_with_its_move(state, kind), replace(move, type=kind)) for kind in kinds]
    return Which("Which gear?", answers, Answer("Another", move)) if answers else move


def _gear_for_moves(state: State, seat: int) -> list[str]:
    """The types that would add to this hero's move."""
    return [
        kind
        for kind in state.rules.gear
        if state.gear_move(kind) and holdings.with_gear_at_the_table(state, seat, kind) is not state
    ]


def _with_its_move(state: State, kind: str) -> str:
    return f"{state.rules.gear[kind].name}, +{state.gear_move(kind)} move"


def _finding_gear(state: State, seat: int) -> Iterator[Answer]:
    if names := {kind: _with_its_move(state, kind) for kind in _gear_for_moves(state, seat)}:
        ask = partial(picking.choose_one, "Which gear?", names, lambda kind: moves.Gain(seat, "gear", type=kind))
        yield Answer(f"Gain {listed(names.values(), 'or')}", ask, "g", 3)


def gain(state: State, seat: int) -> Next:
    def gained(resource: str, count: int) -> Next:
        return gaining(state, moves.Gain(seat, resource, count), Stock.of(resource, count))

    if state.on_screen:
        return picking.amount(f"What does {state.short_name(seat)} gain?", gained)
    return picking.amount("What is committed to the expedition?", moves.Commit)


def banner(state: State) -> Next:
    bare, card, reach = moves.TakeBanner(), state.card(state.seat).banner, heroes.banner_range(state, state.seat)
    unnoted = Answer("Do not note it", bare)
    if not rule_table.is_allowed(state, bare):
        return bare
    if card.kind == "ship":
        in_range = heroes.ship_destinations(state)
        return picking.space(
            state, "Where does the Brinewraith sail?", lambda to: replace(bare, to=to), in_range, unnoted
        )
    if card.kind == "terrain":
        terrains = {terrain: terrain for terrain in state.rules.terrains}
        return picking.choose_one("Which terrain?", terrains, lambda terrain: replace(bare, terrain=terrain), unnoted)
    if card.kind == "skull" and state.on_screen and state.skulls.on:
        question = f"Remove a skull from which building, up to {reach} away?"
        return picking.building(state, question, lambda on: replace(bare, on=on), state.skulls.on, Answer("None", bare))
    return gaining(state, bare, card.gain.stock)


def heroic_action(state: State) -> Next:
    reward = state.rules.play.heroic_action.stock

    def cleansing(building: str | None) -> Next:
        return gaining(state, moves.Cleanse(building), reward)

    def cleanse() -> Next:
        if state.on_screen:
            return picking.building(state, "Cleanse which?", cleansing, state.skulls.on or None)
        return cleansing(None)

    answers = [
        Answer("Battle", partial(gaining, state, moves.Battle(), reward), "b"),
        Answer("Cleanse", cleanse, "c"),
        Answer("Quest", partial(gaining, state, moves.Quest(), reward), "e"),
    ]
    question = f"Which heroic action? It brings {reward}."
    if state.on_screen and not state.turn.heroic_action:
        answers.append(Answer("First enter a loss from it", partial(lose, state, state.seat), "x"))
        question = f"Which heroic action? It brings {reward}, after any losses."
    return Which(question, answers, about="torments")


def reinforce(state: State, discount: int = 0) -> Next:
    def taking(move: moves.Reinforce) -> Callable[[], Next]:
        return partial(gaining, state, move, actions.yields(state, move))

    free, paid, prices = [], [], {key: actions.price(state, key) for key in state.rules.buildings}
    for key, building in state.rules.buildings.items():
        free.append(Answer(f"{building.name}: {building.free.stock}", taking(moves.Reinforce(key, "free"))))
        move = moves.Reinforce(key, "paid", price=actions.price(state, key, discount))
        label = f"{building.name}, {move.price} spirit: {base_game.paid_effect(building.paid)}"
        paid.append(Answer(label, partial(_virtue, state, move) if building.paid == "virtue" else taking(move)))
    discounts = {less: f"{less} spirit less" for less in range(1, 1 + min(9, max(prices.values())))}
    cheaper = partial(picking.choose_one, "How much cheaper?", discounts, partial(reinforce, state))
    answers = [*free, *paid, *([] if discount else [Answer("With a discount", cheaper, "-")])]
    return Which("Reinforce where?", answers, notes=card_moments.at(state, "reinforce"))


def _virtue(state: State, move: moves.Reinforce) -> Next:
    virtues, locked = state.card(state.seat).virtues, actions.locked(state, state.seat)
    if len(locked) == 1:
        return replace(move, virtue=locked[0])
    answers = [
        Answer(
            state.virtue_name(state.seat, key), replace(move, virtue=key), detail=virtue.text if key in locked else ""
        )
        for key, virtue in virtues.items()
        if not virtue.starting or key in locked
    ]
    return Which("Which virtue?" if locked else "No virtue is left to unlock.", answers)


def upgrade(state: State) -> Next:
    known = heroes.gear_for_upgrades(state)

    def paying(kind: str) -> Next:
        free = Answer("None: after a battle or quest", moves.Upgrade(kind)) if heroes.upgrades_freely(state) else None
        return picking.gear(
            state, "Which gear is spent?", lambda other: moves.Upgrade(kind, spending=other), known, free
        )

    return picking.gear(state, "Which gear is upgraded?", paying, known)


def spend(state: State, seat: int) -> Next:
    drop = partial(_drop, state, seat) if state.heroes[seat].gear else None
    return picking.amount(f"What does {state.short_name(seat)} pay?", partial(moves.Spend, seat), drop)


def _drop(state: State, seat: int) -> Next:
    return picking.gear(state, "Which gear?", partial(moves.Drop, seat), _gear_of(state, seat))


def _gear_of(state: State, seat: int) -> list[str]:
    return [gear.type for gear in state.heroes[seat].gear]


def lose(state: State, seat: int) -> Next:
    def more(lost: Stock) -> Next:
        def how_much(resource: str) -> Next:
            return picking.count(resource, lambda count: more(lost._replace(**{resource: count})))

        if not any(lost):
            return Which(f"What does {state.short_name(seat)} lose?", picking.resources(how_much))
        done = Answer("That is all", moves.Lose(seat, **lost._asdict()))
        return Which(f"So far {lost}. What else does the same effect take?", picking.resources(how_much), done)

    return FormQuestion("loss", partial(more, NOTHING), seat)


def can_trade(state: State, seat: int) -> bool:
    """At the table only the gear that the app keeps is worth entering."""
    return bool(state.present[1:] and seat in state.present and (state.on_screen or state.heroes[seat].gear))


def trade(state: State, seat: int) -> Next:
    held = _gear_of(state, seat)

    def what(to: int, resource: str) -> Next:
        if resource == "gear" and held:
            return picking.gear(state, "Which gear?", lambda kind: moves.Trade(seat, to, "gear", type=kind), held)
        return picking.count(resource, partial(moves.Trade, seat, to, resource))

    def whom(to: int) -> Next:
        question = f"What does {state.short_name(seat)} hand to {state.short_name(to)}?"
        return Which(question, picking.resources(partial(what, to))) if state.on_screen else what(to, "gear")

    return picking.player(state, "To whom?", whom, but=seat)


def of_a_hero(state: State, seat: int) -> Next:
    """The moves that a hero may also make out of turn."""
    answers, name = [], state.short_name(seat)
    is_present = seat in state.present
    if state.on_screen and is_present:
        answers += [
            Answer("Gain", partial(gain, state, seat), "g"),
            Answer("Pay a price", partial(spend, state, seat), "p"),
            Answer("Suffer a loss", partial(lose, state, seat), "x"),
            Answer("Take a corruption", moves.Corrupt(seat), "c"),
        ]
    elif state.heroes[seat].gear and is_present:
        held = listed(dict.fromkeys(state.rules.gear[kind].name for kind in _gear_of(state, seat)), "or")
        answers.append(Answer(f"Spend or lose {held}", partial(_drop, state, seat), "x"))
    if can_trade(state, seat):
        answers.append(Answer("Trade to another hero", partial(trade, state, seat), "t"))
    if is_present and not state.on_screen:
        answers += _finding_gear(state, seat)
    return Which(
        f"What happens to {name}?" if answers else f"These are {name}'s rules.",
        answers,
        title=f"{name} · {state.card(seat).name}{sights.absence(state, seat)}",
        notes=[*sights.holdings(state, seat), *reminders.of_the_hero(state, seat)],
    )


def move_skulls(state: State) -> Next:
    def asking(question: str, kind: type[moves.OnBuilding], among: list[str] | None = None) -> Callable[[], Next]:
        def how_many(building: str) -> Next:
            return HowMany("How many skulls?", "skulls", partial(kind, building), _MOST_SKULLS, (1, "1 skull"))

        return partial(picking.building, state, question, how_many, among)

    answers = [
        Answer("Fell out of the tower", asking("Onto which building?", moves.Fall), "k"),
        Answer("Placed from the supply", asking("Onto which building?", moves.Place), "p"),
        Answer("Removed to the supply", asking("From where?", moves.Remove, list(state.skulls.on) or None), "x"),
    ]
    return Which("What happened to the skulls?", answers, title="Skulls", about="skulls")
