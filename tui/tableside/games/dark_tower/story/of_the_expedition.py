"""The stories of the expedition, its sites and the skulls."""

from tableside.engine import Sentence, StoryTable, counted, listed
from tableside.games.dark_tower import moves
from tableside.games.dark_tower.components.expedition_board import place_name
from tableside.games.dark_tower.components.stock import NOTHING, Stock
from tableside.games.dark_tower.rules import expedition, reminders, reward_cards, sites
from tableside.games.dark_tower.state import State
from tableside.games.dark_tower.story import of_the_board
from tableside.games.dark_tower.story.of_heroes import closed_split
from tableside.games.dark_tower.story.phrases import (
    Told,
    building_phrase,
    from_the_supply,
    gain_phrase,
    new_move,
    news,
    paid,
    recalled,
    site_name,
    spoils_phrase,
    supply_left,
    torment_phrase,
)

# The expedition


def _commit(before: State, move: moves.Commit, after: State) -> Told:
    stock = Stock.of(move.resource, move.count)
    if (given := paid(before, before.seat, stock)) == stock:
        yield Sentence(before.seat, f"commits {stock} to the expedition.")
    else:
        yield Sentence(before.seat, f"gives up {given}, and the expedition gains {stock}.")
    yield from supply_left(after, stock)


def _reclaim(before: State, move: moves.Reclaim, after: State) -> Told:
    taken = from_the_supply(before, Stock.of(move.resource, move.count), after)
    yield Sentence(before.seat, f"takes {taken} back from the expedition.")
    yield from news(after)


def _advance(before: State, move: moves.Advance, after: State) -> Told:
    if after.expedition.returns != before.expedition.returns:
        yield from closed_split(before, after)
    if move.shows == "start":
        spoils = spoils_phrase(after.expedition.spoils)
        yield Sentence(before.seat, f"brings the expedition home with {spoils}.")
        return
    price = NOTHING if move.shows else move.stock
    lacks_skull = move.shows == "skull" and before.on_screen and not before.skulls.supply
    if lacks_skull:
        what = ", but has no skull to pay"
    elif move.shows in (None, "empty"):
        what = f", paying {from_the_supply(before, price, after)}" if any(price) else " at no cost"
    else:
        what = ", at the cost of a skull" if move.shows == "skull" else f", and finds {expedition.describe(move)}"
    yield Sentence(before.seat, f"advances the expedition{of_the_board.destination(before, move, after)}{what}.")
    yield from supply_left(after, price)
    if move.printed and after.expedition.mover:
        yield Sentence(None, "That cost is printed, and kept for later games.")
    if not lacks_skull:
        yield from news(after)
    yield from of_the_board.lost(before, after)


def _card(before: State, move: moves.Card, after: State) -> Told:
    if not move.name:
        yield Sentence(before.seat, f"draws and resolves a {move.deck} reward card.")
        return
    card = before.rules.rewards[move.name]
    yield Sentence(before.seat, f'draws the {move.deck} reward card "{card.name}".')
    if move.token:
        yield Sentence(None, f"The path token on {place_name(move.token)} is removed.")
    elif card.text:
        yield Sentence(None, reminders.as_a_sentence(card.text))
    if move.holder is not None:
        yield Sentence(move.holder, "keeps it.")


def _discard(before: State, move: moves.Discard, after: State) -> Told:
    seat = reward_cards.discarded(before, move).seat
    name = before.rules.rewards[move.card].name
    yield Sentence(None, f'"{name}" is discarded.') if seat is None else Sentence(seat, f'gives up "{name}".')


def _lift(before: State, move: moves.Lift, after: State) -> Told:
    yield Sentence(before.seat, f"uses a major reward card to remove {torment_phrase(before, move.torment)}.")


def _place_site(before: State, move: moves.PlaceSite, after: State) -> Told:
    spaces = listed(before.rules.spaces[space].name for space in move.spaces)
    yield Sentence(before.seat, f"places a {site_name(before)}{f' where {spaces} meet' if spaces else ''}.")


def _share(before: State, move: moves.Share, after: State) -> Told:
    # At the table the app does not ask who gets them, and enters the hero in turn.
    verb = "gets" if before.on_screen or before.tracks_part or move.player != before.seat else "hands out"
    stock, taken = (
        Stock.of(move.resource, move.count),
        before.expedition.spoils.stock.minus(after.expedition.spoils.stock),
    )
    source = " from the spoils" if taken == stock or before.tracks_part else f", {taken} of it from the spoils"
    yield Sentence(move.player, f"{verb} {stock}{source}.")


# Sites and skulls


def _altar(before: State, move: moves.Altar, after: State) -> Told:
    altar, held = f"{site_name(before)} {move.site}", after.sites[move.site - 1].skulls
    yield Sentence(before.seat, f"puts {counted(move.count, 'skull')} on {altar}, which now holds {held}.")


def _invoke(before: State, move: moves.Invoke, after: State) -> Told:
    altar = f"{site_name(before)} {move.site}"
    count = before.sites[move.site - 1].skulls - after.sites[move.site - 1].skulls
    yield Sentence(before.seat, f"returns {counted(count, 'skull')} from {altar}, for +{move.count} Wild.")


def _menhir(before: State, move: moves.Menhir, after: State) -> Told:
    price = paid(before, before.seat, before.site_token.price.stock) if before.site_token else NOTHING
    yield Sentence(before.seat, f"pays {price} at a {site_name(before)}: the space has every terrain this turn.")


def _workshop(before: State, move: moves.Workshop, after: State) -> Told:
    gained = gain_phrase(before, before.rules.buildings[move.building].free.stock, move)
    yield Sentence(before.seat, f"reinforces at a {site_name(before)} and gains {gained}.")
    yield from new_move(before, before.seat, after)
    yield from recalled(before, "reinforce")


def _statue(before: State, move: moves.Statue, after: State) -> Told:
    price = paid(before, before.seat, sites.statue_price(move))
    foe = f"a level {move.level} foe, for {price}" if move.level.isdigit() else "the adversary"
    yield Sentence(before.seat, f"has a {site_name(before)} remove {foe}.")
    yield from news(after)


def _skulls(before: State, move: moves.OnBuilding, after: State) -> Told:
    building, held = building_phrase(before, move.building), after.skulls.on.get(move.building, 0)
    way = f"from {building} to the supply"
    if not isinstance(move, moves.Remove):
        way = f"from the {'tower' if isinstance(move, moves.Fall) else 'supply'} to {building}"
    # What falls lands, even from a tower that we took to be empty.
    count = move.count if isinstance(move, moves.Fall) else abs(after.skulls.supply - before.skulls.supply)
    now = "" if move.building in after.skulls.destroyed else f" The building has {held or 'none'}."
    yield Sentence(None, f"{counted(count, 'skull goes', 'skulls go')} {way}.{now}")
    yield from news(after)


STORIES: StoryTable[State] = {
    moves.Commit: _commit,
    moves.Reclaim: _reclaim,
    moves.Advance: _advance,
    moves.PlayersCommit: _commit,
    moves.PlayersAdvance: _advance,
    moves.Card: _card,
    moves.Discard: _discard,
    moves.Lift: _lift,
    moves.PlaceSite: _place_site,
    moves.Share: _share,
    moves.Altar: _altar,
    moves.Invoke: _invoke,
    moves.Menhir: _menhir,
    moves.Workshop: _workshop,
    moves.Statue: _statue,
    moves.Fall: _skulls,
    moves.Place: _skulls,
    moves.Remove: _skulls,
}
