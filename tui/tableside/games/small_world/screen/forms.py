"""Small World's forms: the turn's score, a tie, and combinations by name."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from tableside.engine import Entry, Malformed, listed, quote
from tableside.games.small_world.components import abilities
from tableside.games.small_world.description import scoring
from tableside.games.small_world.moves import Deal, Decline, PickByName, Score, ScoreCoins, Tokens
from tableside.games.small_world.rules import ending, on_request, prompts, row
from tableside.games.small_world.ruleset import Tile
from tableside.games.small_world.state import State
from tableside.games.small_world.story import phrases
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dialogs.fields import YES, Field, NumberField, TextField, toggle
from tableside.ui.kit.dialogs.form import Answers, Way
from tableside.ui.kit.dialogs.move_form import LastQuestion, MoveForm
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.text import GOOD, MUTED, Text, joined, styled

ASK_WHAT_WAS_DEALT = "ask what the table dealt"

_HOTKEYS = {"regions": "r", "declined": "d", "corrupt": "c", "pots_taken": "p", "loot": "l", "winter": "w"}
_GONE_KEYS = "ghj"
_TOTAL = "coins"


def editor(screen: GameScreen, entry: Entry) -> MoveForm | None:
    """The form that made the entry, filled in."""
    if not entry.own_moves:
        return None
    first = entry.own_moves[0]
    state = first.before.view()
    if isinstance(first.move, on_request.OF_ANY_PLAYER):
        state = on_request.turn_for(state, first.move)
    match [played.move for played in entry.own_moves]:
        case [Score() | ScoreCoins()]:
            return score_form(screen, state, entry)
        case [Decline()] if prompts.takes_loot_as_stout(state):
            return loot_form(screen, state, entry)
        case [Deal() | PickByName() as move]:
            return combination_form(screen, state, move.verb, entry)
        case moves if all(isinstance(move, Tokens) for move in moves):
            return tie_form(screen, state, entry)
    return None


def score_form(screen: GameScreen, state: State, amends: Entry | None = None, typed: str = "") -> MoveForm:
    """It asks only what can pay. `typed` is the digit that opened it."""
    earlier = amends.played[-1].move if amends else None
    start = earlier.counts if isinstance(earlier, ScoreCoins) else scoring.carried_over(state)
    start, gone = (earlier, earlier.gone) if isinstance(earlier, Score) else (start, ())
    counts = [
        NumberField(
            name,
            scoring.label(state, name),
            start[name] or ("0" if gone and name == "declined" else ""),
            highest=scoring.COUNTS[name].highest,
            hotkey=_HOTKEYS.get(name, ""),
        )
        for name in scoring.asked(state)
    ]
    declined = state.declined(state.seat)
    # With one declined race, its count of 0 says that it is gone.
    wiped_out = {
        force.race: toggle(f"gone {force.race}", f"{state.name(force)} wiped out", force.race in gone, hotkey=hotkey)
        for force, hotkey in zip(declined if declined[1:] else (), [*_GONE_KEYS, *[""] * len(declined)], strict=False)
    }
    fields: list[Field] = [*counts, *wiped_out.values()]
    beside = [field for field in counts if field.key in scoring.BESIDE_A_TOTAL]
    label = "Income, without those below" if beside else "Income, added up"
    total = NumberField(_TOTAL, label, earlier.coins if isinstance(earlier, ScoreCoins) else "", decimal=True)
    ways = [Way("e", "Each count", fields), Way("t", "Total", [total, *beside])] if fields else []

    def lines(given: Answers) -> list[str]:
        numbers = {field.key: given[field.key] for field in (total, *counts) if given.get(field.key)}
        if _TOTAL in given and fields and _TOTAL not in numbers:
            raise Malformed("Type the income first.")
        lacks_regions = given.get("regions") == "" and not amends
        if _TOTAL not in given and (lacks_regions or not numbers):
            raise Malformed("Type the regions first, even if there are 0.")
        words = [f"{name.replace('_', '-')}={count}" for name, count in numbers.items()]
        races = [race for race, field in wiped_out.items() if given.get(field.key) == YES]
        if races := [force.race for force in declined] if numbers.get("declined") == "0" else races:
            words.append(f"gone={','.join(races)}")
        return [" ".join(["score", *words, *_naming(state)])]

    def ask(lines: Sequence[str], entry: Entry) -> LastQuestion | None:
        """The form opens with Enter and is filled in already, so one Enter too many must not score it."""
        if form.is_touched or amends:
            return None
        return LastQuestion(
            "These are last turn's regions. Press y if they still hold.",
            [Action("y", "Yes", partial(screen.play, *lines))],
        )

    def describe(entry: Entry) -> Text:
        earned = phrases.earned(state, entry.game.view(), state.seat)
        return joined(
            styled(f"= {phrases.coins(earned)}", GOOD),
            styled(f": {phrases.itemised(earned)}." if earned else ".", MUTED),
        )

    def commit(lines: Sequence[str], entry: Entry) -> None:
        if screen.play(*lines) and amends and (notice := _scored_without(screen.head, amends, state, gone)):
            screen.tell(notice)

    period = state.period or "Turn"
    heading = f"{f'Correct {period.lower()}' if amends else period}: {screen.game.players[state.seat]}"
    # Enter goes on to a blank bonus, so that it does not count as 0 unseen.
    bonuses = [] if amends else scoring.not_carried_over(state)
    first = total if isinstance(earlier, ScoreCoins) or not counts else counts[0]
    first.type(typed)
    form = MoveForm(
        screen,
        heading,
        [total, *fields],
        lines,
        amends=amends,
        describe=describe,
        commit=commit,
        focus=first.key,
        ways=ways,
        ask=ask,
        needed=[counts[0].key, *bonuses] if bonuses else (),
    )
    form.is_touched = bool(typed)
    return form


def _scored_without(head: Entry, corrected: Entry, state: State, gone: Collection[str]) -> str | None:
    """A correction can bring back a race that was `gone`. The later forms did not ask for its regions."""
    for entry in head.chain()[corrected.number + 1 :]:
        for played in entry.own_moves:
            if not isinstance(move := played.move, Score | ScoreCoins):
                continue
            then = played.before.view()
            seat = then.seat if move.player is None else move.player
            back = [then.name(force) for force in then.declined(seat) if force.race in gone]
            if back and seat == state.seat:
                since = f"From {then.period.lower()} on" if then.period else "Since then"
                return f"{since}, {then.players[seat]} scored without the {listed(back)}. Correct that too."
    return None


def _naming(state: State) -> list[str]:
    """Where turns need not come in order, a line says whose it is."""
    return [f"player={quote(state.players[state.seat])}"] if state.tracks_part else []


def tie_form(screen: GameScreen, state: State, amends: Entry | None = None) -> MoveForm:
    earlier = (played.move for played in amends.played) if amends else ()
    counted = {move.player: move.count for move in earlier if isinstance(move, Tokens)}
    tied = list(counted) or ending.uncounted(state)
    fields = [NumberField(str(seat), state.players[seat], counted.get(seat, ""), highest=99) for seat in tied]

    def lines(given: Answers) -> list[str]:
        if not all(given.values()):
            raise Malformed("Type each player's tokens.")
        return [f"tokens {quote(state.players[seat])} {given[str(seat)]}" for seat in tied]

    heading = "Race tokens on the board, active and declined"
    return MoveForm(screen, heading, fields, lines, amends=amends, needed=[*map(str, tied)])


def loot_form(screen: GameScreen, state: State, amends: Entry | None = None) -> MoveForm:
    """For Stout Skags who decline at the table."""
    earlier = amends.played[-1].move if amends else None
    field = NumberField(
        "loot", scoring.label(state, "loot"), earlier.loot if isinstance(earlier, Decline) else "", highest=99
    )

    def lines(given: Answers) -> list[str]:
        if not given["loot"]:
            raise Malformed("Type the coins first, even if there are 0.")
        return [" ".join([f"decline loot={given['loot']}", *_naming(state)])]

    heading, intro = f"{state.players[state.seat]} declines", "Turn over the Loot in your regions, and take it."
    return MoveForm(screen, heading, [field], lines, amends=amends, intro=intro)


def combination_form(screen: GameScreen, state: State, verb: str, amends: Entry | None = None) -> MoveForm:
    earlier = amends.played[-1].move if amends else None

    def naming(key: str, tiles: Mapping[str, Tile], free: Collection[str]) -> TextField:
        free_first = sorted(state.in_the_box(tiles), key=lambda tile: tile not in free)
        name = tiles[getattr(earlier, key)].name if earlier else ""
        return TextField(key, key.capitalize(), name, suggestions=[tiles[tile].name for tile in free_first])

    fields: list[Field] = [
        naming("race", state.rules.races, row.next_races(state)),
        naming("power", state.rules.powers, row.next_powers(state)),
    ]
    numbers = {"paid": "Coins paid to skip", "took": "Coins that lay on it"}
    for race in state.in_the_box(state.rules.races).values():
        if any(isinstance(ability, abilities.Gathers) for ability in race.abilities):
            numbers["gathered"] = f"{race.name} that lay on it"
    numbers = numbers if verb == PickByName.verb else {}
    fields += [NumberField(key, label, getattr(earlier, key, 0) or "", highest=19) for key, label in numbers.items()]

    def lines(given: Answers) -> list[str]:
        if not (given["race"] and given["power"]):
            raise Malformed("Name the race and the power. Part of a name will do.")
        return [
            " ".join(
                [
                    verb,
                    quote(given["race"]),
                    quote(given["power"]),
                    *(f"{key}={given[key]}" for key in numbers if given[key]),
                    *_naming(state),
                ]
            )
        ]

    def describe(entry: Entry) -> Text:
        move = entry.played[-1].move
        assert isinstance(move, Deal | PickByName)
        return styled(f"{state.rules.races[move.race].name} · {state.rules.powers[move.power].name}", GOOD)

    def commit(lines: Sequence[str], entry: Entry) -> None:
        if verb == Deal.verb and not amends:
            screen.orders.give(ASK_WHAT_WAS_DEALT)
        if screen.play(*lines) and not amends and Deal in prompts.move_kinds(screen.game.view()):
            screen.app.push_screen(combination_form(screen, screen.game.view(), verb))

    heading = f"Place {len(state.row) + 1} of the row" if verb == Deal.verb else f"{state.players[state.seat]} picks"
    return MoveForm(
        screen, heading, fields, lines, amends=amends, describe=describe, commit=commit, needed=("race", "power")
    )
