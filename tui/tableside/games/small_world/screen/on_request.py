"""The keys and forms that take up a game in progress."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from tableside.engine import Entry, Malformed, Move, match, names_of, quote
from tableside.games.small_world.moves import PickByName, Score, Share, TellCoins, TellRaces, TellTurn
from tableside.games.small_world.rules import ending, on_request, prompts
from tableside.games.small_world.ruleset import Tile
from tableside.games.small_world.screen import forms
from tableside.games.small_world.screen.calculator import Calculator
from tableside.games.small_world.state import State
from tableside.ui.kit.actions import Action, keyed
from tableside.ui.kit.dialogs.fields import ChoiceField, Field, NumberField, TextField
from tableside.ui.kit.dialogs.form import Answers
from tableside.ui.kit.dialogs.move_form import MoveForm
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.text import Text


def requests(state: State, width: int) -> Iterator[Text]:
    """What can be asked for before the app knows whose turn it is."""
    yield keyed("enter", "Take up the game: the round, then each player's races and coins")
    yield keyed("a", "Only the round and whose turn it is")
    yield keyed(f"1-{len(state.players)}", "Only one player's races and coins")
    yield keyed("x", "What a conquest costs, and the die's odds")


def of_the_step(screen: GameScreen, state: State) -> list[Action]:
    """For a step at which the app lacks the turn, the races or the final coins."""
    kinds, push = prompts.move_kinds(state), screen.app.push_screen
    if TellCoins in kinds:
        return [
            Action("enter", "Count coins", lambda: push(count_form(screen, state))),
            Action("n", "End without a count", partial(screen.play, Share())),
        ]
    cost = Action("x", "Cost", lambda: push(Calculator(state, None)))
    if TellTurn in kinds:
        return [Action("enter", "Take up the game", lambda: push(turn_form(screen, state, goes_on=True))), cost]
    return [
        Action("enter", "Races", lambda: push(player_form(screen, state, state.seat))),
        Action("t", "Score", lambda: push(forms.score_form(screen, state))),
        Action("p", "Pick", lambda: push(forms.combination_form(screen, state, PickByName.verb))),
        cost,
    ]


def at_any_time(screen: GameScreen, state: State) -> list[Action]:
    def tell(seat: int) -> None:
        screen.app.push_screen(player_form(screen, state, seat))

    actions = [
        Action("a", "Turn", lambda: screen.app.push_screen(turn_form(screen, state))),
        Action(f"1-{len(state.players)}", "Player", partial(tell, state.seat)),
        *(Action(str(seat + 1), "", partial(tell, seat)) for seat in state.seats),
    ]
    if state.knows_turn and Score not in prompts.move_kinds(state) and state.turn.phase == "playing":
        actions.append(Action("t", "", lambda: screen.app.push_screen(forms.score_form(screen, state))))
    return actions


def editor(screen: GameScreen, entry: Entry) -> MoveForm | None:
    if not entry.own_moves or not isinstance(first := entry.own_moves[0].move, on_request.TELLING):
        return None
    state = entry.own_moves[0].before.view()
    if isinstance(first, TellTurn):
        return turn_form(screen, state, entry)
    return count_form(screen, state, entry) if state.is_over else player_form(screen, state, first.player, entry)


def turn_form(screen: GameScreen, state: State, amends: Entry | None = None, *, goes_on: bool = False) -> MoveForm:
    """If it `goes_on`, each player's form follows."""
    now = TellTurn(state.seat, round=state.round if state.knows_round else None)
    told = next((move for move in _moves_of(amends) if isinstance(move, TellTurn)), now)
    names = {str(seat): state.players[seat] for seat in state.present}
    fields: list[Field] = [
        NumberField("round", f"Round, of {state.rounds}", told.round or "", highest=max(10, state.rounds)),
        ChoiceField("seat", "Whose turn", names, str(told.player), hotkey="w"),
    ]

    def lines(given: Answers) -> list[str]:
        if goes_on and not given["round"]:
            raise Malformed("Type the round first.")
        return [f"turn {quote(names[given['seat']])} {'round=' + given['round'] if given['round'] else ''}".strip()]

    def commit(lines: Sequence[str], entry: Entry) -> None:
        if screen.play(*lines) and goes_on:
            _ask_next(screen, [seat for seat in state.present if seat in state.untold_races])

    return MoveForm(screen, "Where is the game?", fields, lines, amends=amends, commit=commit)


def player_form(
    screen: GameScreen, state: State, seat: int, amends: Entry | None = None, then: Sequence[int] = ()
) -> MoveForm:
    """`then` are the seats whose forms follow."""
    known, earlier, name = on_request.as_told(state, seat), _moves_of(amends), quote(state.players[seat])
    told = next((move for move in earlier if isinstance(move, TellRaces)), known)
    purse = next((move.coins for move in earlier if isinstance(move, TellCoins) and state.shows_coins), "")

    def naming(key: str, label: str, tiles: Mapping[str, Tile]) -> TextField:
        value = getattr(told, key)
        names = [tile.name for tile in state.in_the_box(tiles).values()]
        return TextField(key, label, tiles[value].name if value else "", suggestions=names)

    races = state.rules.races
    fields: list[Field] = [
        naming("active", "Active race", races),
        naming("power", "Its power", state.rules.powers),
        naming("declined", "Race in decline", races),
        NumberField("coins", "Coins", purse),
        *([naming("spirit", "Spirit race in decline", races)] if on_request.spirit_power(state) else []),
        *([NumberField("pots", "Pots of Gold on the map", told.pots or "", highest=99)] if state.has_pots else []),
    ]

    def lines(given: Answers) -> list[str]:
        # A refusal of the whole line would name the move's field, which the form does not show.
        for key in ("active", "power", "declined", "spirit"):
            noun, tiles = ("power", state.rules.powers) if key == "power" else ("race", races)
            if given.get(key):
                match(given[key], names_of(state.in_the_box(tiles)), noun)
        words = [f"{key}={quote(answer)}" for key, answer in given.items() if answer and key != "coins"]
        kept = [screen.game.write(move) for move in earlier if isinstance(move, TellCoins)]
        coins = [f"coins {name} {given['coins']}"] if given["coins"] else kept
        tells_races = words or state.forces_of(seat)
        if not (coins or tells_races):
            raise Malformed("Type a race or the coins. Esc leaves them unknown.")
        return [*coins, *([" ".join(["races", name, *words])] if tells_races else [])]

    def commit(lines: Sequence[str], entry: Entry) -> None:
        if screen.play(*lines):
            _ask_next(screen, then)

    intro = "Tab goes to the next field. Leave a race blank if there is none. Blank coins stay as they are."
    heading = f"Races and coins: {state.players[seat]}"
    return MoveForm(screen, heading, fields, lines, amends=amends, commit=commit, intro=intro)


def count_form(screen: GameScreen, state: State, amends: Entry | None = None) -> MoveForm:
    counted = {move.player: move.coins for move in _moves_of(amends) if isinstance(move, TellCoins)}
    seats = list(counted) or ending.purses_to_count(state)
    fields = [NumberField(str(seat), state.players[seat], counted.get(seat, "")) for seat in seats]

    def lines(given: Answers) -> list[str]:
        if not all(given.values()):
            raise Malformed("Type each player's coins.")
        return [f"coins {quote(state.players[seat])} {given[str(seat)]}" for seat in seats]

    return MoveForm(screen, "All their coins, at the end", fields, lines, amends=amends, needed=[*map(str, seats)])


def _ask_next(screen: GameScreen, seats: Sequence[int]) -> None:
    if seats:
        screen.app.push_screen(player_form(screen, screen.game.view(), seats[0], then=seats[1:]))


def _moves_of(entry: Entry | None) -> list[Move]:
    return [played.move for played in entry.own_moves] if entry else []
