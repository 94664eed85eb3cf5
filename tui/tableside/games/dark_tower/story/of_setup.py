"""The stories of setup and of notes."""

from tableside.engine import Sentence, StoryTable, capitalised, listed
from tableside.games.dark_tower import moves
from tableside.games.dark_tower.components.expedition_board import place_name
from tableside.games.dark_tower.components.moments import MOMENTS
from tableside.games.dark_tower.rules import reminders, turns
from tableside.games.dark_tower.state import NONE, State, Toll
from tableside.games.dark_tower.story.of_seats import chosen_for_the_absent
from tableside.games.dark_tower.story.phrases import Told, gear_name, site_name, torment_phrase


def _expedition(before: State, move: moves.ChooseExpedition, after: State) -> Told:
    if move.expedition == NONE:
        yield Sentence(None, "This game has no expedition, and so no torments.")
    else:
        name = after.rules.expeditions[move.expedition].name
        yield Sentence(None, f"The expedition is to the {name}, whose site token is the {site_name(after)}.")
    if after.board and not after.board.partial and after.expedition.steps:
        yield Sentence(None, "Its board is drawn with the mover on the start. Correct the mover if it is elsewhere.")
    yield from chosen_for_the_absent(before, after)


def _hero(before: State, move: moves.ChooseHero, after: State) -> Told:
    aside = "" if after.rules.is_owned(move.hero) else ", who is not in your collection"
    yield Sentence(move.player, f"plays the {after.card(move.player).name}{aside}.")
    yield from chosen_for_the_absent(before, after, but=move.player)


def _home(before: State, move: moves.Home, after: State) -> Told:
    yield Sentence(move.player, f"is at home in the {after.rules.kingdoms[move.kingdom].name}.")
    yield from chosen_for_the_absent(before, after, but=move.player)
    if after.ship and after.ship != before.ship:
        yield Sentence(None, f"The Brinewraith starts at {after.rules.spaces[after.ship].name}.")


def _foes(before: State, move: moves.Foes, after: State) -> Told:
    names = listed(after.rules.foes[foe].name for foe in move.foes)
    yield Sentence(None, f"The heroes face {names}." if names else "The foes are left unnamed.")


def _market(before: State, move: moves.Market, after: State) -> Told:
    yield Sentence(None, f"The market has {listed(gear_name(after, kind) for kind in move.types) or 'no gear'}.")
    yield from (Sentence(None, text) for _, text in reminders.of_unknown_gear(after))


def _ready(before: State, move: moves.Ready, after: State) -> Told:
    yield Sentence(None, f"The table is laid out. Month {after.month} begins with {after.name}.")


def _note_torment(before: State, move: moves.NoteTorment, after: State) -> Told:
    yield Sentence(None, f'The table notes {torment_phrase(after, move.torment)}: "{move.text}".')


def _pick_torment(before: State, move: moves.PickTorment, after: State) -> Told:
    tile = after.rules.torments[move.tile]
    phrase = torment_phrase(after, move.torment)
    yield Sentence(None, f'{capitalised(phrase)} is "{tile.name}", which applies {MOMENTS[tile.moment]}.')


def _name_virtues(before: State, move: moves.NameVirtues, after: State) -> Told:
    yield Sentence(move.player, f"names the extra virtues: {listed(move.names) or 'none'}.")


def _path_token(before: State, move: moves.PathToken, after: State) -> Told:
    toll = turns.toll_in_words(Toll(move.stock, int(bool(move.skull))))
    yield Sentence(None, f"The path at {place_name(move.space)} costs {toll}.")


STORIES: StoryTable[State] = {
    moves.ChooseExpedition: _expedition,
    moves.ChooseHero: _hero,
    moves.Home: _home,
    moves.Foes: _foes,
    moves.Market: _market,
    moves.Ready: _ready,
    moves.NoteTorment: _note_torment,
    moves.PickTorment: _pick_torment,
    moves.NameVirtues: _name_virtues,
    moves.PathToken: _path_token,
}
