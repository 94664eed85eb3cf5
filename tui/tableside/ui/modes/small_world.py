"""The screen of `small-world`: the row and the races, and the map when it is played on screen."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from tableside.engine.entry import Entry
from tableside.engine.numbers import show, signed
from tableside.engine.words import quote
from tableside.games.small_world import abilities, ending, prompts, row
from tableside.games.small_world.moves import (
    SKAG_ATTACK,
    Copy,
    Deal,
    Decline,
    Die,
    End,
    Pick,
    PickByName,
    Retreat,
    Score,
    ScoreCoins,
    Share,
    Stay,
    Tokens,
)
from tableside.games.small_world.world import World
from tableside.ui.actions import Action
from tableside.ui.board import Board
from tableside.ui.dialogs.fields import NumberField
from tableside.ui.dialogs.form import Answers, Form
from tableside.ui.dialogs.menu import Menu
from tableside.ui.dialogs.move_form import MoveForm
from tableside.ui.screens.frame import Frame
from tableside.ui.screens.game import GameScreen
from tableside.ui.small_world import forms, map_art, panels
from tableside.ui.small_world.map_play import MapPlay
from tableside.ui.text import Text, fitted
from tableside.ui.widgets.drawing import Drawing, Panel


class SmallWorldBoard(Board[World]):
    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self._row = Panel("Row", classes="snug")
        self._players = Panel("Players")
        self._abilities = Panel("Abilities", id="abilities")
        self._table = Horizontal(Vertical(self._row, self._players, id="row-and-players"), self._abilities)
        self._map = Panel(id="map")
        self._details = Drawing(id="map-details")
        self._map_view = Vertical(self._map, self._details)
        self._play = MapPlay()
        self._place: int | None = None
        self._is_flipped = False
        """Whether the other view is showing than the one that the step calls for."""

    def compose(self) -> ComposeResult:
        yield self._table
        yield self._map_view

    # What is shown

    def show(self) -> None:
        world, play = self.state, self._play
        self._map_view.display = world.on_screen and self._is_on_the_map != self._is_flipped
        self._table.display = not self._map_view.display
        draft = play.draft(world) if self._is_on_the_map and self.frame.save_id else None
        if self._map_view.display:
            shown, prices = draft.closing.placed if draft else world, play.prices(world)
            self._map.show(lambda width: map_art.draw(shown, prices, play.selected, self._map.size.height, width))
            self._details.show(partial(play.details, world, shown))
            return
        self._row.show(partial(panels.the_row, world, self._place))
        self._players.retitle("Players", "coins hidden" * self._hides_coins)
        self._players.show(partial(panels.players, world, not self._hides_coins))
        self._players.reveal(world.seat + sum(bool(world.declined(seat)) for seat in range(world.seat + 1)))
        self._abilities.show(partial(panels.in_play, world, self._place))

    def next_step(self, screen: GameScreen) -> str:
        world = self.state
        shapes, text = prompts.step(world), prompts.prompt(world).text
        if self._is_on_the_map and Stay not in shapes:
            return self._play.next_step(world)
        if Pick in shapes and self._place:
            return f"{text}: Enter takes place {self._place}."
        hints = {
            Deal: ": Enter deals, or press c for what the table dealt.",
            Pick: ": press its number to read it, then Enter.",
            PickByName: ": Enter names it.",
            Score: ": Enter opens the form.",
            Stay: ": Enter stays active.",
            Tokens: ". Enter opens the form.",
        }
        return text + next(hint for shape, hint in hints.items() if shape in shapes)

    def reminders(self, width: int) -> Sequence[Text]:
        """The map needs its rows, so there a reminder keeps to one."""
        reminders = [*super().reminders(width)] or self._last_income()
        return [fitted(reminder, width) for reminder in reminders[:1]] if self.state.on_screen else reminders

    @property
    def _is_on_the_map(self) -> bool:
        return self.state.on_screen and bool({End, Retreat, Die, Stay} & {*prompts.step(self.state)})

    @property
    def _hides_coins(self) -> bool:
        return self.frame.game.hides_totals and self.frame.save_id is not None

    def _last_income(self) -> list[Text]:
        """What the last move paid, itemised."""
        head, world = self.frame.head, self.state
        before: World = head.before.state
        changes = []
        for seat, name in enumerate(world.players):
            if lines := world.ledger[seat][len(before.ledger[seat]) :]:
                reasons = ", ".join(f"{line.reason} {signed(line.amount)}" for line in lines)
                changes.append(f"{name[:12]} {signed(sum(line.amount for line in lines))}: {reasons}.")
        campaign, earlier = world.turn.campaign, before.turn.campaign
        if campaign and earlier and campaign.repelled - earlier.repelled:
            changes.insert(0, "A Skag Attack! The conquest fails, and costs a token.")
        if head.played and isinstance(move := head.played[-1].move, Die):
            changes.insert(0, f"The die shows {move.pips}.")
        return [" ".join(changes)] if changes else []

    # Keys and clicks

    def forget_selection(self) -> None:
        self._play.drop()
        self._place, self._is_flipped = None, False

    def actions(self, screen: GameScreen) -> Sequence[Action]:
        world = self.state
        legal = prompts.prompt(world).legal
        is_busy = self._play.selected is not None
        common = [
            *[Action("d", "Decline", partial(screen.play, Decline()), Decline() in legal and not is_busy)]
            * (Decline in prompts.step(world)),
            *[Action("c", "Copy a power", partial(self._copy, screen), not is_busy)]
            * any(isinstance(move, Copy) for move in legal),
            *[Action("m", "Races" if self._map_view.display else "Map", self._flip, not is_busy)] * world.on_screen,
            Action("k", "Peek", partial(self._peek, screen), self._hides_coins and not is_busy),
        ]
        return [*self._of_the_step(screen, world), *common]

    def click(self, screen: GameScreen, words: Sequence[str]) -> None:
        number = int(words[1])
        if words[0] == "region" and self._is_on_the_map:
            self._play.click(screen, self.state, number)
        elif words[0] == "region":
            self._play.selected = number
        elif number == self._place and Pick in prompts.step(self.state):
            screen.play(Pick(number))
        else:
            self._place = None if number == self._place else number

    def editor(self, screen: GameScreen, entry: Entry) -> Form | None:
        played = entry.played[-1]
        return (
            forms.score_form(screen, played.before.state, entry)
            if isinstance(played.move, Score | ScoreCoins)
            else None
        )

    def _of_the_step(self, screen: GameScreen, world: World) -> list[Action]:
        shapes, push, go = prompts.step(world), screen.app.push_screen, partial(screen.play, "go")
        if Stay in shapes:
            return [Action("enter", "Stay active", go)]
        if self._is_on_the_map:
            return [] if self._is_flipped else self._play.actions(screen, world)
        reading = [Action(str(place), "", partial(self._select, place)) for place in range(1, len(world.row) + 1)]
        if world.row:
            steps = {
                "down": (self._place or 0) % len(world.row) + 1,
                "up": ((self._place or 1) - 2) % len(world.row) + 1,
            }
            reading += [Action(key, "", partial(self._select, place)) for key, place in steps.items()]
        reading += [Action("escape", "", partial(self._select, None))] * bool(self._place)
        if Deal in shapes:
            return [
                Action("enter", "Deal", go),
                Action("c", "Name the cards", lambda: push(forms.combination_form(screen, world, Deal.verb))),
            ]
        if Pick in shapes:
            pick = partial(screen.play, Pick(self._place)) if self._place else partial(self._select, 1)
            return [Action("enter", "Pick it" if self._place else "Read the first", pick), *reading]
        if PickByName in shapes:
            return [Action("enter", "Pick", lambda: push(forms.combination_form(screen, world, PickByName.verb)))]
        if Tokens in shapes:
            return [
                Action("enter", "Count tokens", lambda: push(_tie_form(screen, world))),
                Action("n", "Share the win", partial(screen.play, Share())),
            ]
        attackers = [
            force
            for force in world.forces_of(world.seat)
            if not force.is_declined or world.ability(force, abilities.Undying)
        ]
        calculators = [
            Action(
                key,
                f"Cost for {world.name(force)}" if force.is_declined else "Conquest cost",
                partial(self._calculate, screen, force.race),
            )
            for key, force in zip("xz", reversed(attackers), strict=False)
        ]
        return [Action("enter", "Score", lambda: push(forms.score_form(screen, world))), *calculators, *reading]

    def _calculate(self, screen: GameScreen, race: str) -> None:
        screen.app.push_screen(forms.Calculator(self.state, self.state.force(race)))

    def _select(self, place: int | None) -> None:
        self._place = place

    def _flip(self) -> None:
        self._is_flipped = not self._is_flipped

    def _copy(self, screen: GameScreen) -> None:
        powers = self.state.rules.powers
        items = [
            Action(
                str(place) * (place < 10),
                f"{powers[power].name}: {powers[power].text}",
                partial(screen.play, Copy(power)),
            )
            for place, power in enumerate(row.copyable(self.state), 1)
        ]
        screen.app.push_screen(Menu("Copy which power?", items))

    def _peek(self, screen: GameScreen) -> None:
        world = self.state

        def reveal(seat: int) -> None:
            own = [
                region
                for force in world.forces_of(seat)
                if world.ability(force, abilities.Loot)
                for region in world.held(force.race)
            ]
            loot = [
                f"{region}: {'Attack' if token == SKAG_ATTACK else token}"
                for region in own
                if (token := world.sites[region].loot)
            ]
            screen.tell(
                f"{world.players[seat]} has {show(world.coins(seat))} coins."
                + f" Loot in region {', '.join(loot)}." * bool(loot)
            )

        answers = [Action(str(seat + 1), name[:10], partial(reveal, seat)) for seat, name in enumerate(world.players)]
        screen.ask("Whose coins? The next key hides them again.", answers)


def _tie_form(screen: GameScreen, world: World) -> MoveForm:
    tied = ending.uncounted(world)
    fields = [NumberField(str(seat), world.players[seat], highest=99) for seat in tied]

    def lines(given: Answers) -> list[str]:
        return [f"tokens {quote(world.players[seat])} {given[str(seat)]}" for seat in tied]

    return MoveForm(screen, "Race tokens on the board, active and declined", fields, lines)


BOARD = SmallWorldBoard
