"""All that the screen draws, in words. Most of it is in reminders, which the screen also shows as they are."""

import re
from collections.abc import Iterable, Iterator

from tableside.engine import Sight, counted, listed
from tableside.games.dark_tower.components.expedition_board import ExpeditionBoard, place_name
from tableside.games.dark_tower.description import route_phrases, turn_steps
from tableside.games.dark_tower.rules import actions, expedition, geography, reminders, routes, supply, turns
from tableside.games.dark_tower.rules.reminders import Reminder
from tableside.games.dark_tower.ruleset import FOE_SLOTS
from tableside.games.dark_tower.state import State, Toll
from tableside.games.dark_tower.story.phrases import spoils_phrase

HOW_TO_BEGIN: tuple[Reminder, ...] = (
    ("Commit", "As a hero gains resources, any of them may go to its supply."),
    ("Advance", "One move is one space. Paths are paid from the supply."),
    ("Already under way", "Just enter the next step. The supply need not be entered."),
)


def has_spoils(state: State) -> bool:
    held = state.expedition.spoils
    return any(held.tokens.values()) or any(held.stock)


def space_numbers(board: ExpeditionBoard) -> dict[str, int]:
    """The start comes last, since it has a key of its own."""
    others = [space for space in board.spaces if space != board.start]
    are_numbered = all(re.fullmatch("[1-9][0-9]?", space) for space in others)
    numbers = {space: int(space) if are_numbered else number for number, space in enumerate(others, 1)}
    return numbers | {board.start: 1 + max(numbers.values(), default=0)}


# Reminders


def settled(state: State) -> Iterator[Reminder]:
    """What setup has settled so far, and what it has yet to."""
    later = "to come"
    yield "Expedition", f"{(expedition_name(state) or 'none') if state.destination else later}."
    for seat, hero in enumerate(state.heroes):
        yield (
            state.short_name(seat),
            f"{hero_title(state, seat) if hero.card else f'hero {later}'}{absence(state, seat)}.",
        )
    foes = listed(state.rules.foes[foe].name for foe in state.foes or ()) or "unnamed"
    yield "Foes", f"{later if state.foes is None else foes}."
    yield "Gear", f"{listed(state.rules.gear[key].name for key in state.market) or later}."


def to_lay_out(state: State) -> list[Reminder]:
    homes = [f"{state.short_name(seat)}, the {hero_title(state, seat)}{absence(state, seat)}" for seat in state.seats]
    skulls = "; ".join(f"{geography.building_name(state.rules, key)} {n}" for key, n in state.skulls.on.items())
    placed = [("Skulls placed", f"{skulls}.")] if skulls else []
    return [
        *reminders.to_lay_out(state),
        ("Heroes", f"{'; '.join(homes)}."),
        *placed,
        *reminders.of_unknown_gear(state),
    ]


def expedition_name(state: State) -> str:
    return state.land.name if state.land else ""


def absence(state: State, seat: int) -> str:
    """What follows the name of a player who has left."""
    return " (left)" if seat in state.setup.absent else ""


def hero_title(state: State, seat: int) -> str:
    home = state.heroes[seat].home
    return state.card(seat).name + (f" of the {state.rules.kingdoms[home].name}" if home else "")


def holdings(state: State, seat: int) -> Iterator[Reminder]:
    hero, bears = state.heroes[seat], counted(state.limit(seat, "corruptions"), "corruption")
    if state.on_screen:
        yield "Holds", f"{hero.holdings}, with {hero.corruptions} of {bears}."


def locked(state: State, seat: int) -> Iterator[Reminder]:
    for key in actions.locked(state, seat):
        yield f"{state.virtue_name(seat, key)} (locked)", state.card(seat).virtues[key].text or "See its tile."


def cargo(state: State) -> Iterator[Reminder]:
    journey = state.expedition
    if state.has_expedition:
        yield "Supply, kept for its next trip" if journey.status == "home" else "Supply", f"{supply.described(state)}."
        yield (
            "Spoils",
            f"{spoils_phrase(journey.spoils) if has_spoils(state) else 'none'}.",
        )


def progress(state: State) -> Reminder:
    journey = state.expedition
    if journey.status == "home":
        return "Home", "The spoils are split before the skull drop."
    if journey.status == "split":
        return "Home", "Its spoils are split. It may set out again."
    paid = f", for {turns.toll_in_words(journey.paid)}" if journey.paid != Toll() else ""
    if journey.steps:
        return "So far", f"{counted(journey.steps, 'step')}{paid}."
    return "So far", "No step is entered." if state.tracks_part else "It has not set out."


def route(state: State) -> Iterator[Reminder]:
    """On a known board: the way home, and the trip for each reward."""
    board = state.board
    if not board or state.expedition.status == "home":
        return
    if way := routes.way_home(state, board):
        short = "" if supply.at_most(state).covers(way.stock) else ", which the supply lacks"
        via = f" via {place_name(way.spaces[0])}" if way.spaces[1:] else ""
        toll, unknown = Toll(way.stock, way.skulls), route_phrases.unentered(state, way)
        prices = [*([] if toll == Toll() else [f"for {turns.toll_in_words(toll)}{short}"]), *filter(None, [unknown])]
        yield "Way home", f"{counted(len(way.spaces), 'step')}{via}, {', plus '.join(prices) or 'at no cost'}."
    elif expedition.mover(state, board) != board.start:
        yield route_phrases.in_short(state, board, board.start)
    if expedition.mover(state, board):
        yield from (route_phrases.in_short(state, board, space) for space in route_phrases.goals(state, board))


def each_torment(state: State) -> Iterator[Reminder]:
    for slot, torment in state.torments.items():
        bare = f"a {torment.grade} torment." if slot in FOE_SLOTS else "see its tile."
        yield reminders.with_moment(reminders.torment_title(state, slot), torment.moment), torment.text or bare


def in_a_battle(state: State) -> Iterator[Reminder]:
    """The torments that are not known to belong to another moment."""
    notes = zip(state.torments.values(), each_torment(state), strict=True)
    return (note for torment, note in notes if torment.moment in ("battle", "any"))


def board_title(state: State, board: ExpeditionBoard) -> str:
    names = dict.fromkeys(filter(None, [expedition_name(state), board.name]))
    return " · ".join([*names, *(["partial board"] if board.partial else [])])


def skulls(state: State) -> Iterator[Reminder]:
    if not state.on_screen:
        return
    yield "Supply", f"{state.skulls.supply}."
    yield "In the tower", f"{state.skulls.in_tower}."
    for key, kingdom in state.rules.kingdoms.items():
        held = [
            f"{state.rules.spaces[space].building} {'destroyed' if space in state.skulls.destroyed else count}"
            for space in geography.buildings(state.rules, key)
            if (count := state.skulls.on.get(space)) or space in state.skulls.destroyed
        ]
        yield kingdom.name, f"{', '.join(held) or 'none'}."


def market(state: State) -> Iterator[Reminder]:
    return ((state.rules.gear[key].name, state.rules.gear[key].text or "See its card.") for key in state.market)


# Sights


def sights(state: State) -> Iterator[Sight]:
    is_playing = state.phase in ("turn", "spoils")
    if state.phase == "setup":
        yield Sight("setup", _said(settled(state)), is_in_status=True)
    if state.is_over:
        yield Sight("summary", " ".join(turns.summary(state)), is_in_status=True)
    if state.phase == "turn" and not state.tracks_part:
        steps = _said((step.name, f"{step.words}.") for step in turn_steps.steps(state))
        yield Sight("turn", steps, ("my turn", "steps"), is_in_status=True)
    for seat in (seat for seat, hero in enumerate(state.heroes) if hero.card and not state.tracks_part):
        mine = ("me", "my hero", "my card", "virtues") if is_playing and seat == state.seat else ()
        yield Sight(f"hero {seat + 1}", _hero(state, seat), (state.players[seat], state.card(seat).name, *mine))
    if state.on_screen and is_playing:
        yield Sight(
            "holdings", f"{state.name}. {_said(holdings(state, state.seat))}", ("my resources",), is_in_status=True
        )
    if state.has_expedition:
        where = f" to the {state.land.name}" if state.land else ""
        words = f"Expedition{where}. {_said([*cargo(state), progress(state)])}"
        yield Sight("expedition", words, ("supply", "spoils"), is_in_status=is_playing)
    elif state.tracks_part:
        yield Sight("expedition", "This game has no expedition.", is_in_status=is_playing)
    if state.board:
        yield from _of_the_board(state, state.board)
    yield Sight("torments", _said(each_torment(state), "\n") or "No torment is in force.")
    if state.tracks_part and state.cards:
        yield Sight("cards", _said(reminders.kept_cards(state, None), "\n"), ("rewards",))
    if token := state.site_token:
        placed = _said(reminders.of_the_sites(state), "\n") or f"No {token.name} is placed yet. {token.text}"
        yield Sight("sites", placed, (token.name,))
    elif state.sites:
        yield Sight("sites", _said(reminders.of_the_sites(state), "\n"))
    if state.on_screen:
        yield Sight("skulls", _said(skulls(state), "\n"), ("buildings", "tower", "kingdoms"))
    if state.market:
        yield Sight("market", _said(market(state), "\n"), ("gear",))


def _said(notes: Iterable[Reminder], between: str = " ") -> str:
    return between.join(f"{heading}: {text}" for heading, text in notes)


def _hero(state: State, seat: int) -> str:
    numbers = f"move {state.limit(seat, 'move')}, {counted(state.virtue_count(seat), 'virtue')}"
    slots = counted(state.limit(seat, "treasures"), "treasure slot")
    lead = f"{state.players[seat]}{absence(state, seat)} is the {hero_title(state, seat)}: {numbers} and {slots}."
    told = [*holdings(state, seat), *reminders.of_the_hero(state, seat), *locked(state, seat)]
    return "\n".join([lead, _said(told, "\n")])


def _of_the_board(state: State, board: ExpeditionBoard) -> Iterator[Sight]:
    numbers, here = space_numbers(board), expedition.mover(state, board)

    def shown(space: str) -> str:
        shows = expedition.describe_space(state, board, space)
        return f"{numbers[space]}, {place_name(space)}, {'' if space == board.start else 'with '}{shows}"

    def described(space: str) -> str:
        exits = (shown(to) + (", one way" if (space, to) in board.one_way else "") for to in board.exits[space])
        return f"Space {shown(space)}. It leads to {'; '.join(exits) or 'no known space'}."

    where = f"The mover is on {place_name(here)}. {described(here)}" if here else ""
    words = f"{where} {_said(route(state))}".strip() or "The mover's space is not known."
    yield Sight("mover", words, ("way home", "route"), is_in_status=state.phase == "turn")
    heading = f"{board.name}, a partial board." if board.partial else f"{board.name}."
    yield Sight("board", "\n".join([heading, *map(described, numbers)]), ("map",))
    yield Sight("plan", _said(route_phrases.every_trip(state, board), "\n") or "No reward is known.", ("trips",))
    for space, number in numbers.items():
        trip = route_phrases.as_a_line(route_phrases.in_full(state, board, space))
        yield Sight(f"space {number}", f"{described(space)} {trip}", (place_name(space),))
