"""The screen of `dark-tower`: the heroes above, and below them what applies now or what is being asked."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from tableside.games.dark_tower import expedition, holdings, reminders, sites, steps, turns
from tableside.games.dark_tower import moves as verbs
from tableside.games.dark_tower.mode import question
from tableside.games.dark_tower.saga import Saga
from tableside.ui.actions import Action
from tableside.ui.board import Board
from tableside.ui.dark_tower import deeds, journey, panels, preparing
from tableside.ui.dark_tower.asking import Asker
from tableside.ui.offers import Offers
from tableside.ui.screens.frame import Frame
from tableside.ui.screens.game import GameScreen
from tableside.ui.text import BAD, Text, joined, styled
from tableside.ui.widgets.drawing import Panel


class DarkTowerBoard(Board[Saga]):
    shows_result = True

    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self._heroes, self._now, self._world = Panel("Heroes", classes="snug"), Panel(), Panel()
        self._laid_out: Offers | None = None

    def compose(self) -> ComposeResult:
        yield self._heroes
        yield Horizontal(self._now, self._world)

    # What is shown

    def show(self) -> None:
        saga, offers = self.state, self._offers()
        self._heroes.retitle("Heroes", panels.skull_count(saga))
        self._heroes.show(partial(panels.heroes, saga))
        keeps_the_board = saga.board is not None and offers is not None and offers.title in ("Advance", "Path token")
        self._world.display = keeps_the_board or not (offers or (saga.phase == "setup" and not saga.board))
        self._world.retitle(*panels.world_title(saga))
        self._world.show(partial(panels.world, saga))
        titles = {"setup": "Lay out", "over": turns.outcome(saga).headline}
        self._now.retitle(offers.title if offers else titles.get(saga.phase) or saga.card(saga.seat).name)
        self._now.show(offers.draw if offers else partial(panels.now, saga))

    def next_step(self, screen: GameScreen) -> str:
        saga = self.state
        if outcome := self.frame.game.outcome:
            return f"{outcome.headline} {outcome.rule}"
        if offers := self._offers():
            return offers.question
        return f"{question(saga)}. Enter {'starts the game' if saga.phase == 'setup' else 'ends it'}."

    def reminders(self, width: int) -> Sequence[Text]:
        dangers = (styled(danger, BAD) for danger in reminders.dangers(self.state) if self.state.phase != "over")
        return [joined(*self.state.news, *dangers, between=" ")]

    def _offers(self) -> Offers | None:
        if self._laid_out or not isinstance(self.frame, GameScreen):
            return self._laid_out
        ask, phase = self._asker(self.frame), self.state.phase
        return (
            preparing.of_the_step(ask)
            if phase == "setup"
            else journey.of_the_spoils(ask)
            if phase == "spoils"
            else None
        )

    # Keys and clicks

    def forget_selection(self) -> None:
        self._laid_out = None

    def actions(self, screen: GameScreen) -> Sequence[Action]:
        saga, ask = self.state, self._asker(screen)
        if self._laid_out:
            return [*self._laid_out.actions(), Action("escape", "Back", self.forget_selection)]
        if offers := self._offers():
            gains = [Action("g", "Gain", partial(ask.player, "Who gains?", partial(deeds.gain, ask)))]
            return [*offers.actions(), *(gains if saga.phase == "spoils" and saga.on_screen else [])]
        if saga.phase == "over":
            return []
        notes = Action("n", "Notes", partial(self._take_notes, screen), in_bar=saga.phase == "setup")
        if saga.phase == "turn":
            return [*self._of_a_turn(ask), notes]
        actions = [Action("enter", "Start", partial(screen.play, verbs.Ready())), notes]
        if unknown := expedition.unknown_tokens(saga):
            actions.append(Action("t", f"Path tokens ({len(unknown)})", partial(journey.enter_token, ask, unknown[0])))
        if saga.on_screen:
            place = partial(ask.building, "A skull goes on which?", lambda key: ask.play(verbs.Place(key)))
            actions.append(Action("k", "Place a skull", place))
        return actions

    def click(self, screen: GameScreen, words: Sequence[str]) -> None:
        saga, space = self.state, words[1]
        if saga.board and verbs.Advance in steps.step(saga):
            journey.step_to(self._asker(screen), space)
        elif saga.board and verbs.PathToken in steps.step(saga) and saga.board.spaces[space].kind == "path":
            journey.enter_token(self._asker(screen), space)

    def _of_a_turn(self, ask: Asker) -> list[Action]:
        saga, play = ask.saga, ask.screen.play
        is_out = not holdings.closed_to_commits(saga)

        def action(key: str, label: str, run: Callable[[Asker], None], in_bar: bool = True) -> Action:
            return Action(key, label, partial(run, ask), in_bar)

        actions = [
            Action("enter", "End turn", partial(play, verbs.End())),
            action("b", "Banner", deeds.banner, steps.is_allowed(saga, verbs.TakeBanner())),
            Action("d", "Double", partial(play, verbs.Double()), steps.is_allowed(saga, verbs.Double())),
            Action("w", "Walk", partial(play, verbs.Step()), saga.moves_left > 0),
            action("h", "Heroic", deeds.heroic_action, not saga.turn.heroic_action),
            action("i", "Reinforce", deeds.reinforce, not saga.turn.reinforces),
        ]
        if saga.has_expedition:
            actions.append(action("a", "Advance", journey.advance, is_out))
        if saga.on_screen or saga.has_expedition:
            gain = partial(deeds.gain, seat=saga.seat)
            actions.append(action("g", "Gain" if saga.on_screen else "Commit", gain, saga.on_screen or is_out))
        if saga.on_screen:
            actions.append(action("p", "Pay", partial(deeds.spend, seat=saga.seat)))
            actions.append(action("x", "Loss", partial(deeds.lose, seat=saga.seat)))
            actions.append(action("k", "Skulls", deeds.move_skulls))
        if sites.step(saga):
            actions.append(action("t", "Site", journey.use_site))
        heroes = (action(str(seat + 1), "", partial(deeds.of_a_hero, seat=seat)) for seat in range(len(saga.players)))
        return [
            *actions,
            *heroes,
            Action("m", "Month ends", partial(play, verbs.EndMonth())),
            Action("v", "Won or lost", partial(self._ask_result, ask.screen)),
        ]

    def _ask_result(self, screen: GameScreen) -> None:
        won, lost = (partial(screen.play, verbs.Finish(result)) for result in ("won", "lost"))
        reasons = {"c": "A hero took one corruption too many.", "k": "A skull was needed, and the supply had none."}
        by_key = {key: partial(screen.play, verbs.Finish("lost", reason)) for key, reason in reasons.items()}
        answers = [Action("c", "Lost to corruption", by_key["c"]), Action("k", "Lost: no skull", by_key["k"])]
        screen.ask("How did the game end?", [Action("w", "Won", won), *answers, Action("o", "Lost otherwise", lost)])

    def _take_notes(self, screen: GameScreen) -> None:
        if form := preparing.notes_form(screen, self.state):
            screen.app.push_screen(form)
        else:
            screen.tell("There is no torment, alternate virtue or unnamed gear to note.")

    def _asker(self, screen: GameScreen) -> Asker:
        return Asker(screen, self._lay_out)

    def _lay_out(self, offers: Offers | None) -> None:
        self._laid_out = offers


BOARD = DarkTowerBoard
