"""The screen of `small-world`: the row and the races, and the map when it is played on screen."""

import string
from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult

from tableside.engine import Entry, Move, counted, replace
from tableside.games.small_world.components import abilities
from tableside.games.small_world.moves import (
    Copy,
    Deal,
    Decline,
    Die,
    End,
    Pick,
    PickByName,
    Retreat,
    Score,
    Share,
    Stay,
    TellCoins,
    TellRaces,
    TellTurn,
    Tokens,
)
from tableside.games.small_world.rules import attacks, prompts, row, secrets
from tableside.games.small_world.screen import (
    cards,
    dealing,
    forms,
    holders,
    losses,
    map_view,
    on_request,
    panels,
    questions,
)
from tableside.games.small_world.screen.calculator import Calculator
from tableside.games.small_world.screen.map_play import RETREAT_AS_SHOWN, MapPlay
from tableside.games.small_world.screen.map_view import MapView, Scene
from tableside.games.small_world.state import State
from tableside.games.small_world.story import phrases
from tableside.ui.kit.actions import Action
from tableside.ui.kit.board import Board
from tableside.ui.kit.dialogs.form import Form
from tableside.ui.kit.frame import Frame, GameScreen
from tableside.ui.kit.standing_orders import DEAL
from tableside.ui.kit.text import Text
from tableside.ui.kit.widgets.drawing import Panel
from tableside.ui.kit.widgets.painting import Down

_TALL = 28  # rows, from which the abilities fit under a compact map
_KEY_GAP = 2


class SmallWorldBoard(Board[State]):
    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self._players = Panel("Players", id="races-of-players", classes="snug")
        self._row = Panel(id="row")
        self._requests = Panel("Ask the app", id="requests", classes="snug")
        self._table = Down(self._players, self._row)
        self._cards = Panel(id="cards")
        self._map = MapView()
        self._play = MapPlay()
        self._place: int | None = None
        self._is_flipped = False
        """Whether the other view is showing than the one that the step calls for."""
        if frame.playing:
            dealing.recall_who_deals(frame.playing)

    def compose(self) -> ComposeResult:
        yield from (self._requests, self._map, self._table, self._cards)

    # What is shown

    @property
    def needs_a_table(self) -> bool:
        return not self.state.on_screen

    @property
    def story_rows(self) -> int:
        return 1 if self.state.on_screen and self.frame.size.height < _TALL else 2

    @property
    def in_turn(self) -> int | None:
        """The banner names whoever must decide, which in a retreat is not the attacker."""
        prompt = self.frame.game.prompt
        is_asked = self.frame.is_full and self.state.knows_turn and not self.state.is_over
        return prompt.players[0] if prompt and is_asked else super().in_turn

    def show(self) -> None:
        state, shows_map, is_full = self.state, self._shows_map, self.frame.is_full
        place, shows_coins = self._place, not self._hides_coins
        self._map.display = shows_map
        self._requests.display = is_asking = not (state.knows_turn or state.is_over or self.is_replayed)
        if is_asking:
            self._requests.show(partial(on_request.requests, state))
        has_cards = is_full or self.frame.size.height >= cards.least_height(state)
        self._cards.display, self._table.display = has_cards and not shows_map, not (has_cards or shows_map)
        if is_asking and not (has_cards or state.forces or state.knows_a_purse):
            self._cards.display = self._table.display = False
        elif shows_map and is_full:
            self._map.show_full(self._scene, not self._is_on_the_map, place)
        elif shows_map:
            self._map.show_compact(self._scene, self.frame.size.height >= _TALL)
        elif has_cards:
            self._cards.show(lambda width: cards.draw(state, place, shows_coins, self._cards.size.height, width))
        else:
            self._players.retitle("Players", "" if shows_coins else "coins hidden")
            self._players.show(partial(panels.players, state, shows_coins))
            self._row.show(lambda width: panels.row_and_abilities(state, place, self._row.size.height, width))

    def next_step(self, screen: GameScreen) -> str:
        state = self.state
        kinds, name = prompts.move_kinds(state), holders.name(state, state.seat)
        if self._is_on_the_map and Stay not in kinds:
            return (
                self._play.next_step(state, self.frame.is_full) if self._shows_map else "Press m to go back to the map."
            )
        if Pick in kinds and self._place:
            price = counted(self._place - 1, "coin") if self._place > 1 else "free"
            return f"Enter gives {name} the {phrases.combination(state, state.row[self._place - 1])} for {price}."
        if Deal in kinds:
            return dealing.next_step(screen, state)
        sentences = {
            Pick: f"{name} picks a combination: press its number, then Enter.",
            PickByName: f"{name} picks a combination: Enter asks which.",
            Score: f"{name} {_how_to_score(state)}.",
            Stay: f"{name} is Stout: d declines now, {'n' if state.on_screen else 'Enter'} stays active.",
            TellTurn: "Enter takes up the game. What you do not tell stays unknown.",
            TellRaces: f"{name}'s turn: Enter tells their races, or t scores a total.",
            TellCoins: "The app lacks some coins. Enter counts them, n ends without.",
            Tokens: f"{prompts.prompt(state).text}. Enter opens the form.",
        }
        return next(sentence for kind, sentence in sentences.items() if kind in kinds)

    def reminders(self, width: int) -> Sequence[Text]:
        reminders = super().reminders(width)
        if not self._shows_map or (reminders and not self._play.is_busy):
            return reminders
        if self.frame.is_full:
            return map_view.own_abilities(self.state, width)
        return [map_view.last_note(self._scene, width)]

    @property
    def _scene(self) -> Scene:
        state, play, played = self.state, self._play, self.frame.head.played
        arrangement = (
            play.arrangement(state) if self._is_on_the_map and (play.is_busy or not self.is_replayed) else None
        )
        rolled = played[-1].move.pips if played and isinstance(played[-1].move, Die) else ""
        die = "?" if attacks.awaits_die(state) else rolled
        prices, focus, news = play.prices(state), play.focus(state), losses.since_their_turn(self.frame.head)
        return Scene(state, arrangement, prices, focus, die, not self._hides_coins, play.hinted, news)

    @property
    def _is_on_the_map(self) -> bool:
        return self.state.on_screen and bool({End, Retreat, Die, Stay} & {*prompts.move_kinds(self.state)})

    @property
    def _shows_map(self) -> bool:
        return self.state.on_screen and (self._is_on_the_map or self.frame.is_full) != self._is_flipped

    @property
    def _hides_coins(self) -> bool:
        return self.frame.game.hides_totals and not self.is_replayed

    # Keys and clicks

    def light(self, moves: Sequence[Move]) -> None:
        if not moves:
            self._play.hinted = {}
            return
        self.forget_selection()
        if isinstance(moves[0], Pick):
            self._select(moves[0].place)
        elif self._is_on_the_map:
            self._play.light(self.state, moves)

    def forget_selection(self) -> None:
        self._play.drop()
        self._place, self._is_flipped = None, False

    def actions(self, screen: GameScreen) -> Sequence[Action]:
        state = self.state
        kinds, is_free = prompts.move_kinds(state), not self._play.is_busy
        actions = self._of_the_step(screen, state)
        if Decline in kinds:
            may_decline = not (prompts.decline_objection(state) or attacks.awaits_die(state) or _is_last_round(state))
            actions.append(Action("d", "Decline", partial(self._decline, screen), is_free and may_decline))
        if Copy in kinds and row.powers_to_copy(state):
            actions.append(Action("c", "Copy a power", partial(questions.copy, screen, state), is_free))
        if state.tracks_part and not state.is_over:
            actions += on_request.at_any_time(screen, state)
        if state.on_screen:
            label = "Races" if self._shows_map else "Map"
            actions.append(Action("m", label, self._flip, is_free or not (self._shows_map and self._is_on_the_map)))
        has_secrets = (self._hides_coins and state.knows_a_purse) or any(
            secrets.loot_seen_by(state, seat) for seat in state.seats
        )
        actions.append(Action("k", "Peek", partial(questions.peek, screen), is_free and has_secrets))
        if self._is_flipped or self._place or self._play.selected is not None:
            actions.append(Action("escape", "Back", self._step_back, self._play.selected is None))
        return _in_one_row(actions, self.frame.size.width)

    def unasked(self, screen: GameScreen) -> str | None:
        kinds = prompts.move_kinds(self.state)
        is_ordered = (Deal in kinds and DEAL in screen.orders) or (
            Retreat in kinds and RETREAT_AS_SHOWN in screen.orders
        )
        return "go" if is_ordered else None

    def preview(self, screen: GameScreen, words: Sequence[str]) -> Text:
        return self._play.preview(self.state, int(words[1])) if words[0] == "region" else ""

    def point_at(self, words: Sequence[str]) -> None:
        self._play.select(int(words[1]))

    def click(self, screen: GameScreen, words: Sequence[str]) -> None:
        kind, number = words[0], int(words[1])
        if kind == "region":
            self._play.click(screen, self.state, number)
        elif number == self._place and Pick in prompts.move_kinds(self.state):
            screen.play(Pick(number))
        else:
            self._select(None if number == self._place else number)

    def editor(self, screen: GameScreen, entry: Entry) -> Form | None:
        return on_request.editor(screen, entry) or forms.editor(screen, entry)

    def _decline(self, screen: GameScreen) -> None:
        if prompts.takes_loot_as_stout(self.state):
            screen.app.push_screen(forms.loot_form(screen, self.state))
        elif _is_last_round(self.state) and not prompts.decline_objection(self.state):
            yes = Action("y", "Decline", partial(screen.play, Decline()))
            screen.ask("This is the last round, so no new race would follow. Decline all the same?", [yes])
        else:
            screen.play(Decline())

    def _of_the_step(self, screen: GameScreen, state: State) -> list[Action]:
        kinds, push, stay = prompts.move_kinds(state), screen.app.push_screen, partial(screen.play, Stay())
        if {TellTurn, TellRaces, TellCoins} & {*kinds}:
            return on_request.of_the_step(screen, state)
        if Stay in kinds:
            # On screen, an Enter too many after the redeployment would give the chance up.
            by_enter = [Action("enter", "Stay active", stay), Action("n", "", stay)]
            return [Action("n", "Stay active", stay)] if state.on_screen else by_enter
        if self._is_on_the_map and self._shows_map:
            return self._play.actions(screen, state)
        numbers = [Action(str(place), "", partial(self._select, place)) for place in range(1, len(state.row) + 1)]
        reading = [*numbers, *self._arrows(state)]
        if self._is_on_the_map:
            return reading
        if Deal in kinds:
            return [*dealing.actions(screen, state), *reading]
        if Pick in kinds:
            pick = partial(screen.play, Pick(self._place)) if self._place else partial(self._select, 1)
            return [
                Action("enter", "Pick it" if self._place else "Read the first", pick),
                Action(f"1-{len(state.row)}", "Select", partial(self._select, 1)),
                *reading,
            ]
        if PickByName in kinds:
            return [
                Action("enter", "Pick", lambda: push(forms.combination_form(screen, state, PickByName.verb))),
                *([Action("x", "Cost", lambda: push(Calculator(state, None)))] if state.tracks_part else []),
            ]
        if Tokens in kinds:
            return [
                Action("enter", "Count tokens", lambda: push(forms.tie_form(screen, state))),
                Action("n", "Share the win", partial(screen.play, Share())),
            ]
        return self._scoring(screen, state)

    def _arrows(self, state: State, label: str = "") -> list[Action]:
        if not state.row:
            return []
        down = partial(self._select, (self._place or 0) % len(state.row) + 1)
        up = partial(self._select, ((self._place or 1) - 2) % len(state.row) + 1)
        return [Action("↑↓", label, down), Action("down", "", down), Action("up", "", up)]

    def _scoring(self, screen: GameScreen, state: State) -> list[Action]:
        def score(typed: str = "") -> None:
            screen.app.push_screen(forms.score_form(screen, state, typed=typed))

        attackers = [
            force
            for force in state.forces_of(state.seat)
            if not force.is_declined or state.ability(force, abilities.Undying)
        ]
        calculators = [
            Action(
                key,
                f"Cost for {state.name(force)}" if force.is_declined else "Conquest cost",
                partial(self._calculate, screen, force.race),
            )
            for key, force in zip("xz", reversed(attackers), strict=False)
        ]
        # In a game that is followed in part, a digit is a player at every step.
        digits = [] if state.tracks_part else [Action(digit, "", partial(score, digit)) for digit in string.digits]
        return [Action("enter", "Score", score), *digits, *calculators, *self._arrows(state, "Read the row")]

    def _calculate(self, screen: GameScreen, race: str) -> None:
        screen.app.push_screen(Calculator(self.state, self.state.force(race)))

    def _select(self, place: int | None) -> None:
        self._place = place
        if self._shows_map and not self.frame.is_full:
            self._flip()  # nobody picks from a row that they cannot see

    def _flip(self) -> None:
        self._is_flipped = not self._is_flipped
        self._play.select(None)

    def _step_back(self) -> None:
        self._place, self._is_flipped = None, False
        self._play.select(None)


def _is_last_round(state: State) -> bool:
    return state.knows_round and state.round >= state.rounds


def _how_to_score(state: State) -> str:
    is_active = state.active(state.seat) is not None
    doing = "conquers, then scores" if is_active else "scores the declined regions"
    if state.tracks_part or not state.forces_of(state.seat):
        return f"{doing}: Enter opens the form"
    return f"{doing}: type {'the number of regions' if is_active else 'how many'}"


def _in_one_row(actions: Sequence[Action], width: int) -> list[Action]:
    """Actions that do not fit leave the key bar, the last first."""
    fitted = []
    for action in actions:
        needs = action.shown.cell_length + _KEY_GAP if action.in_bar and action.label else 0
        fitted.append(action if needs <= width else replace(action, in_bar=False))
        width -= needs if needs <= width else 0
    return fitted
