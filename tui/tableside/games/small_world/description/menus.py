"""Every open move, as questions."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from enum import IntEnum
from functools import partial

from tableside.engine import Item, Menu, Move, NumberQuestion, Reply, ask, counted
from tableside.games.small_world.components.abilities import Gathers, Mercenaries
from tableside.games.small_world.description import on_request, places, redeploying, scoring
from tableside.games.small_world.moves import (
    CATAPULT,
    DRAGON,
    SORCERY,
    Abandon,
    Conquer,
    Copy,
    Deal,
    Decline,
    Die,
    End,
    Gamble,
    Hire,
    Pick,
    PickByName,
    PlaceCatapult,
    Retreat,
    Score,
    Share,
    Stay,
    TellCoins,
    TellRaces,
    Tokens,
)
from tableside.games.small_world.rules import attacks, ending, prompts, row
from tableside.games.small_world.rules.arrangement import Arrangement
from tableside.games.small_world.rules.reach import Reach
from tableside.games.small_world.ruleset import Tile
from tableside.games.small_world.state import State
from tableside.games.small_world.story import phrases


class _Doing(IntEnum):
    """The items of a turn. With a map their numbers come after every region's."""

    END = 1
    REDEPLOY = 2
    DECLINE = 3
    COPY = 4
    ABANDON = 5
    CATAPULT = 6
    BERSERK = 7
    HIRE = 8


_USUAL, _BY_HAND, _PICK = 1, 2, 9
_AFTER_THE_REGIONS, _APP_ROLLS = 100, 10
_WAYS = {None: 1, DRAGON: 4, SORCERY: 5, CATAPULT: 6}


def menu(state: State) -> Menu:
    kinds, text = prompts.move_kinds(state), prompts.prompt(state).text
    if attacks.awaits_die(state):
        return _die(state, text)
    telling = list(on_request.items(state)) if state.tracks_part else []
    if PickByName in kinds:
        return Menu(f"{text}. Which race?", [*_races(state, partial(_price, state)), *telling])
    if Pick in kinds:
        text += ". To hear what one does, type look place and its number"
    return Menu(text, [*_of_the_step(state, kinds), *_of_the_active_race(state, kinds), *telling])


def _item(state: State, doing: _Doing, label: str, then: Move | str | Callable[[], Reply]) -> Item:
    return Item(doing.value + (_AFTER_THE_REGIONS if state.on_screen else 0), label, then)


def _of_the_step(state: State, kinds: Sequence[type[Move]]) -> Iterator[Item]:
    if Deal in kinds:
        yield Item(_USUAL, "Let the app deal", "go")
        yield Item(_BY_HAND, "Name what the table dealt", lambda: ask("Which race?", _races(state, Deal)))
    elif Pick in kinds:
        allowed = (place for place in range(1, len(state.row) + 1) if not row.pick_objection(state, Pick(place)))
        yield from (Item(place, places.offer(state, place), Pick(place)) for place in allowed)
    elif Score in kinds:
        if scoring.asked(state):
            yield Item(_USUAL, "Score, count by count", partial(scoring.by_counts, state))
        yield Item(_BY_HAND, "Score a total that you added up", partial(scoring.by_total, state))
    elif Stay in kinds:
        yield Item(_USUAL, "Stay active", Stay())
    elif TellCoins in kinds:
        yield from on_request.final_count(state, ending.purses_to_count(state))
    elif TellRaces in kinds:
        yield Item(_USUAL, "Tell their races", partial(on_request.races, state, state.seat))
        yield Item(_BY_HAND, "Score a total that you added up", partial(scoring.by_total, state))
        yield Item(_PICK, "Pick a new race", lambda: ask("Which race?", _races(state, partial(_price, state))))
    elif Tokens in kinds:
        for seat in ending.uncounted(state):
            question = f"How many race tokens has {state.players[seat]} on the board, active and declined?"
            asking = partial(NumberQuestion, question, partial(Tokens, seat), 99)
            yield Item(seat + 1, f"Count {state.players[seat]}'s tokens", asking)
        yield Item(0, "Share the win without counting", Share())
    elif Retreat in kinds:
        arrangement = Arrangement.proposed(state, Retreat())
        yield Item(_USUAL, f"Retreat as proposed, to hold {redeploying.proposal(arrangement)}", "go")
        yield Item(_BY_HAND, "Place them yourself", partial(redeploying.by_hand, arrangement))
    elif End in kinds:
        yield from _targets(reach := Reach(state))
        yield from _ending_the_turn(state, kinds)
        yield from _preparations(reach, kinds)


def _of_the_active_race(state: State, kinds: Sequence[type[Move]]) -> Iterator[Item]:
    if Decline in kinds and not prompts.decline_objection(state):
        question = "Take the Loot in your regions. How many coins is it?"
        asking = partial(NumberQuestion, question, lambda coins: Decline(loot=coins), 19)
        yield _item(state, _Doing.DECLINE, "Decline", asking if prompts.takes_loot_as_stout(state) else Decline())
    if Copy in kinds and (powers := row.powers_to_copy(state)):
        tiles = state.rules.powers
        numbers = {power: place for place, power in enumerate(powers if state.has_row else tiles, 1)}
        items = [Item(numbers[power], f"{tiles[power].name}: {tiles[power].text}", Copy(power)) for power in powers]
        yield _item(state, _Doing.COPY, "Copy a power", partial(ask, "Which power?", items))


# The row


def _named(tiles: Mapping[str, Tile], free: Collection[str], then: Callable[[str], Reply]) -> list[Item]:
    numbered = enumerate(sorted(tiles, key=lambda key: tiles[key].name), 1)
    return [Item(number, tiles[key].name, partial(then, key)) for number, key in numbered if key in free]


def _races(state: State, then: Callable[[str, str], Reply]) -> list[Item]:
    def powers(race: str) -> Reply:
        tiles = state.in_the_box(state.rules.powers)
        return ask("Which power?", _named(tiles, row.next_powers(state), partial(then, race)))

    return _named(state.in_the_box(state.rules.races), row.next_races(state), powers)


def _price(state: State, race: str, power: str) -> Reply:
    tiles = (state.rules.races[race], state.rules.powers[power])
    questions = {"paid": ("Coins paid to skip?", state.rules.play.row - 1), "took": ("Coins that lay on it?", 99)}
    if any(isinstance(ability, Gathers) for tile in tiles for ability in tile.abilities):
        questions["gathered"] = (f"{tiles[0].name} that lay on it?", 99)

    def next_count(given: dict[str, int]) -> Reply:
        if len(given) == len(questions):
            return PickByName(race, power, paid=given["paid"], took=given["took"], gathered=given.get("gathered", 0))
        key, (text, highest) = list(questions.items())[len(given)]
        return NumberQuestion(text, lambda count: next_count({**given, key: count}), highest, usual=0)

    return next_count({})


# The map


def _die(state: State, question: str) -> Menu:
    faces = sorted(set(state.rules.play.die))
    own = (Item(pips, f"The table rolled {pips or 'a blank'}", Die(pips)) for pips in faces)
    return Menu(question, [*own, Item(_APP_ROLLS, "Let the app roll", "go")])


def _targets(reach: Reach) -> Iterator[Item]:
    state = reach.state
    for region in sorted(reach.targets):
        if ways := attacks.ways(reach, region):
            items = [Item(_way_number(way), places.attack(reach, way), way) for way in ways]
            label = f"{places.contents(state, region)}. {'. Or: '.join(item.label for item in items)}"
            yield Item(region, label, partial(ask, f"How is {phrases.region(state, region)} attacked?", items))


def _way_number(way: Conquer | Gamble) -> int:
    """A plain attack and the Catapult's are each followed by their hire and their last attempt."""
    return _WAYS[way.by] + (2 if isinstance(way, Gamble) else way.hire)


def _ending_the_turn(state: State, kinds: Sequence[type[Move]]) -> Iterator[Item]:
    arrangement = Arrangement.proposed(state, End())
    income = f"{phrases.coins(arrangement.income)}{' and face-down Loot' if arrangement.takes_hidden_loot else ''}"
    label = "End their conquests" if state.attacker.is_declined else f"End the turn for {income}"
    # For a Berserk race, `go` is the roll.
    yield _item(
        state, _Doing.END, f"{label}, holding {redeploying.proposal(arrangement)}", End() if Die in kinds else "go"
    )
    if arrangement.has_a_choice or arrangement.closing.allowances or arrangement.closing.peace_options:
        yield _item(
            state, _Doing.REDEPLOY, "Redeploy yourself, and end the turn", partial(redeploying.by_hand, arrangement)
        )


def _preparations(reach: Reach, kinds: Sequence[type[Move]]) -> Iterator[Item]:
    state, moves = reach.state, attacks.preparations(reach, sorted(reach.held))
    for kind, doing, words in (
        (Abandon, _Doing.ABANDON, "Abandon"),
        (PlaceCatapult, _Doing.CATAPULT, "Put the Catapult in"),
    ):
        if items := [Item(m.region, places.contents(state, m.region), m) for m in moves if isinstance(m, kind)]:
            which = "a region" if items[1:] else phrases.region(state, items[0].number)
            yield _item(state, doing, f"{words} {which}", partial(ask, f"{words} which region?", items))
    if Die in kinds:
        yield _item(state, _Doing.BERSERK, "Roll for Berserk first", partial(_die, state, "Who rolls?"))
    if Hire in kinds and (mercenaries := state.ability(state.attacker, Mercenaries)):
        yield _item(state, _Doing.HIRE, f"Hire Mercenaries for {counted(mercenaries.coins, 'coin')}, to win it", Hire())
