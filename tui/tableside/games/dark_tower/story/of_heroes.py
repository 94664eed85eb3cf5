"""The stories of a turn, and of what a hero holds."""

from tableside.engine import Sentence, StoryTable, counted
from tableside.games.dark_tower import moves
from tableside.games.dark_tower.components.stock import Stock
from tableside.games.dark_tower.rules import actions, heroes, holdings
from tableside.games.dark_tower.state import State
from tableside.games.dark_tower.story.phrases import (
    Told,
    building_phrase,
    gain_phrase,
    gear_name,
    left_with,
    moves_left,
    new_move,
    paid,
    recalled,
    site_name,
    spoils_phrase,
)

# A turn


def _banner(before: State, move: moves.TakeBanner, after: State) -> Told:
    banner, what = before.card(before.seat).banner, ""
    if banner.kind == "ship":
        what = f" and sails the Brinewraith{f' to {after.rules.spaces[move.to].name}' if move.to else ''}"
    elif move.terrain:
        what = f": the space is {move.terrain} until the skull drop"
    elif move.on and before.on_screen and before.skulls.on == after.skulls.on:
        what = f" and finds no skull on {building_phrase(after, move.on)}"
    elif move.on:
        what = f" and removes a skull from {building_phrase(after, move.on)}"
    elif any(banner.gain.stock):
        what = f" and gains {gain_phrase(before, banner.gain.stock, move)}"
    quoted = f': "{banner.text.rstrip(".")}"'
    yield Sentence(before.seat, f"takes the banner action{what or quoted}.")


def _double(before: State, move: moves.Double, after: State) -> Told:
    price = paid(before, before.seat, before.rules.play.doubling.stock)
    yield Sentence(before.seat, f"pays {price} to double the move, and has {moves_left(after)}.")


def _step(before: State, move: moves.Step, after: State) -> Told:
    yield Sentence(before.seat, f"walks {counted(move.count, 'space')}, and has {moves_left(after)}.")


def _heroic(before: State, move: moves.Battle | moves.Quest | moves.Cleanse, after: State) -> Told:
    deed = "fights a battle" if isinstance(move, moves.Battle) else "takes a quest"
    if isinstance(move, moves.Cleanse):
        deed = f"cleanses {building_phrase(before, move.building) if move.building else 'a building'}"
        deed += f" of {counted(count, 'skull')}" if (count := after.skulls.supply - before.skulls.supply) else ""
    yield Sentence(before.seat, f"{deed} and gains {gain_phrase(before, before.rules.play.heroic_action.stock, move)}.")


def _reinforce(before: State, move: moves.Reinforce, after: State) -> Told:
    building = before.rules.buildings[move.building]
    what = f"gains {gain_phrase(before, actions.yields(before, move), move)}"
    if move.virtue:
        verb = "already has" if move.virtue in before.hero.virtues else "unlocks"
        what = f"{verb} {after.virtue_name(before.seat, move.virtue)}"
    elif move.effect == "paid" and building.paid == "cure":
        what = f"is rid of {counted(before.hero.corruptions, 'corruption') if before.on_screen else 'all corruptions'}"
    price = f" for {paid(before, before.seat, Stock(spirit=move.price))}" if move.price else ""
    yield Sentence(before.seat, f"reinforces at a {building.name.lower()}{price} and {what}.")
    yield from new_move(before, before.seat, after)
    yield from recalled(before, "reinforce")


def _lock(before: State, move: moves.Lock, after: State) -> Told:
    name = before.virtue_name(before.seat, move.virtue)
    deed = f"locks {name} again" if move.virtue in before.hero.virtues else f"uses {name}, which is locked already"
    yield Sentence(before.seat, f"{deed}, for +{before.virtue_count(before.seat)} Wild.")


def _upgrade(before: State, move: moves.Upgrade, after: State) -> Told:
    price = "for free"
    if move.spending and not holdings.lacks_gear(before, before.seat, move.spending):
        price = f"by spending {gear_name(before, move.spending)}"
    left = counted(heroes.upgrades_left(after), "upgrade token")
    yield Sentence(before.seat, f"upgrades {gear_name(before, move.gear)} {price}, which leaves {left}.")


def _end(before: State, move: moves.End, after: State) -> Told:
    if before.tracks_part:
        yield from closed_split(before, after)
        return
    if after.stage == "spoils" and before.stage == "turn":
        spoils = spoils_phrase(after.expedition.spoils)
        yield Sentence(before.seat, f"ends the turn, and has {spoils} to split before the skull drop.")
        return
    ending = "finishes splitting the spoils" if before.stage == "spoils" else "ends the turn"
    if after.turns == before.turns:
        yield Sentence(before.seat, f"{ending}, but has no skull to drop.")
        return
    left = f", leaving {after.skulls.supply} in the supply" if after.on_screen else ""
    yield Sentence(before.seat, f"{ending} and drops a skull into the tower{left}.")
    yield from recalled(before, "end")
    if before.stage == "spoils":
        yield from _unsplit(before, after)
    if before.turn.terrain:
        yield Sentence(None, f"The space that was made {before.turn.terrain} has its own terrain again.")
    if after.month != before.month:
        yield Sentence(None, f"Month {after.month} begins.")


def closed_split(before: State, after: State) -> Told:
    """The end of a split where the app keeps no turns, and so does not know who takes what."""
    rest = before.expedition.spoils.stock
    yield Sentence(None, f"The spoils are split{f', with {rest} handed out' if any(rest) else ''}.")
    yield from _unnoted_sites(before, after)


def _unsplit(before: State, after: State) -> Told:
    """What the app settled, of the spoils that were not entered."""
    rest = before.expedition.spoils.stock
    taken = after.heroes[before.seat].stock.minus(before.hero.stock) if before.on_screen else rest
    if any(taken):
        yield Sentence(before.seat, f"takes the rest of the spoils: {taken}.")
    if any(lost := rest.minus(taken)):
        yield Sentence(before.seat, f"has no room for {lost}.")
    yield from _unnoted_sites(before, after)


def _unnoted_sites(before: State, after: State) -> Told:
    if count := len(after.sites) - len(before.sites):
        yield Sentence(None, f"The board gains {counted(count, site_name(after))}, place not noted.")


def _end_month(before: State, move: moves.EndMonth, after: State) -> Told:
    then = "" if after.month == before.month else f", and month {after.month} begins"
    is_last = then and after.month == after.rules.play.months
    yield Sentence(None, f"Month {before.month} ends{then}{': the last' if is_last else ''}.")


def _finish(before: State, move: moves.Finish, after: State) -> Told:
    yield Sentence(None, f"The game is {move.result}{'' if before.tracks_part else f' in month {before.month}'}.")


# What a hero holds


def _gain(before: State, move: moves.Gain, after: State) -> Told:
    yield Sentence(move.player, f"gains {gain_phrase(before, Stock.of(move.resource, move.count), move)}.")
    yield from new_move(before, move.player, after)


def _spend(before: State, move: moves.Spend, after: State) -> Told:
    price = Stock.of(move.resource, move.count)
    yield Sentence(move.player, f"pays {paid(before, move.player, price)}{left_with(after, move.player, price)}.")


def _lose(before: State, move: moves.Lose, after: State) -> Told:
    held = before.heroes[move.player].holdings
    if held.covers(move.stock):
        yield Sentence(move.player, f"loses {move.stock}{left_with(after, move.player, move.stock)}.")
    else:
        yield Sentence(move.player, f"must lose {move.stock}, but has only {held.toward(move.stock)} to give up.")
        yield _corruption(after, move.player)


def _corruption(after: State, seat: int) -> Sentence:
    count, bears = after.heroes[seat].corruptions, after.limit(seat, "corruptions")
    warning = ": one more loses the game" if count == bears else ""
    return Sentence(seat, f"takes a corruption, and has {count}{warning}.")


def _corrupt(before: State, move: moves.Corrupt, after: State) -> Told:
    yield _corruption(after, move.player)


def _drop(before: State, move: moves.Drop, after: State) -> Told:
    if before.on_screen and before.heroes[move.player] == after.heroes[move.player]:
        yield Sentence(move.player, f"has no {gear_name(before, move.gear)} to give up.")
        return
    back = ", and its upgrade token returns" if heroes.upgrades_left(after) > heroes.upgrades_left(before) else ""
    yield Sentence(move.player, f"gives up {gear_name(before, move.gear)}{back}.")
    yield from new_move(before, move.player, after)


def _trade(before: State, move: moves.Trade, after: State) -> Told:
    stock, to = Stock.of(move.resource, move.count), before.players[move.to]
    what = gear_name(before, move.type) if move.type else stock
    given = before.heroes[move.player].holdings.minus(after.heroes[move.player].holdings)
    if before.on_screen and given != stock:
        yield Sentence(move.player, f"gives up {given}, and {to} gains {what}.")
    else:
        yield Sentence(move.player, f"hands {what} to {to}.")
    yield from (*new_move(before, move.player, after), *new_move(before, move.to, after))


STORIES: StoryTable[State] = {
    moves.TakeBanner: _banner,
    moves.Double: _double,
    moves.Step: _step,
    moves.Battle: _heroic,
    moves.Quest: _heroic,
    moves.Cleanse: _heroic,
    moves.Reinforce: _reinforce,
    moves.Lock: _lock,
    moves.Upgrade: _upgrade,
    moves.End: _end,
    moves.EndMonth: _end_month,
    moves.Finish: _finish,
    moves.Gain: _gain,
    moves.Spend: _spend,
    moves.Lose: _lose,
    moves.Corrupt: _corrupt,
    moves.Drop: _drop,
    moves.Trade: _trade,
}
