"""What the standard game and Minigolf do alike within a round."""

import string
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from textual.app import ComposeResult

from tableside.engine import Entry, Move
from tableside.games.rolling_realms.components.layouts.castles import Castles
from tableside.games.rolling_realms.components.twist import NO_TWIST, Twist
from tableside.games.rolling_realms.moves import Mark
from tableside.games.rolling_realms.rules.referee import Referee
from tableside.games.rolling_realms.screen import table_actions
from tableside.games.rolling_realms.screen.canvas import Canvas
from tableside.games.rolling_realms.screen.cards_view import CardsView
from tableside.games.rolling_realms.screen.table_view import Table
from tableside.ui.kit.actions import Action
from tableside.ui.kit.board import Board
from tableside.ui.kit.dialogs.form import Form
from tableside.ui.kit.frame import Frame, GameScreen
from tableside.ui.kit.text import MUTED, Text, styled

if TYPE_CHECKING:
    from tableside.games.rolling_realms.mode.minigolf.state import State as MinigolfState
    from tableside.games.rolling_realms.mode.standard.state import State as StandardState
    from tableside.games.rolling_realms.screen.cards_play import CardsPlay

S = TypeVar("S", "StandardState", "MinigolfState")

_CASTLES = "Castles: each number lower than the one below; any on a door ∩. Full row: ☆"


class RoundBoard(Board[S]):
    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self._cards_play: CardsPlay | None = None
        self.cards = CardsView()
        self.canvas = Canvas()

    def compose(self) -> ComposeResult:
        yield self.canvas
        yield self.cards

    @property
    def cards_play(self) -> "CardsPlay":
        if self._cards_play is None:
            from tableside.games.rolling_realms.screen.cards_play import CardsPlay  # a game at the table never needs it

            self._cards_play = CardsPlay()
        return self._cards_play

    @property
    def wants_side(self) -> bool:
        return not self.shows_cards

    @property
    def shows_cards(self) -> bool:
        raise NotImplementedError

    @property
    def turn_label(self) -> str:
        return f"Turn {self.referee.round.turn}" if self.referee.round.turn else ""

    @property
    def table(self) -> Table:
        rules, players = self.referee.rules, self.state.players
        return Table(rules, self.referee.round, players, rules.play.turns, shows_keys=not self.is_replayed)

    @property
    def referee(self) -> Referee:
        return self.state.referee

    @property
    def twist(self) -> Twist:
        return NO_TWIST

    def open_score_form(self, screen: GameScreen, typed: str = "") -> None:
        raise NotImplementedError

    def end_turn(self, screen: GameScreen) -> None:
        screen.play("end")

    def light(self, moves: Sequence[Move]) -> None:
        if moves:
            self.forget_selection()
        self.cards.hinted = [move for move in moves if isinstance(move, Mark)]

    def forget_selection(self) -> None:
        if self._cards_play:
            self._cards_play.drop()
        self.cards.hinted = ()

    def reminders(self, width: int) -> Sequence[Text]:
        return super().reminders(width) or self.castles_rule()

    @property
    def has_small_castles(self) -> bool:
        layouts = (self.state.rules.realms[realm].layout for realm in self.referee.realms)
        return not self.frame.is_full and any(isinstance(layout, Castles) for layout in layouts)

    def castles_rule(self) -> Sequence[Text]:
        """A small Castles card has no room for its rule, so it takes the row that a preview would need."""
        has_row = self.referee.turn and not self.cards_play.selection
        return [styled(_CASTLES, MUTED)] if has_row and self.has_small_castles else []

    def round_step(self, scoring: str) -> str:
        referee = self.referee
        if turn := referee.turn:
            return self.cards_play.next_step(turn)
        if referee.awaits_scores:
            return f"Score {scoring}: type each realm's stars, or Enter opens the form."
        return f"Enter rolls turn {referee.round.turn + 1}, or type the two dice you rolled."

    def round_actions(self, screen: GameScreen) -> list[Action]:
        referee = self.referee
        score = partial(self.open_score_form, screen)
        by_hand = Action("", "Score the round by hand", score, in_bar=False)
        if turn := referee.turn:
            playing: list[Action] = self.cards_play.actions(screen, turn, partial(self.end_turn, screen))
            return [*playing, by_hand]
        rewards: list[Action] = (
            [] if referee.round.on_screen else table_actions.marking_rewards(screen, referee.rules, referee.round)
        )
        if referee.awaits_scores:
            typing: list[Action] = [Action(digit, "", partial(score, digit)) for digit in string.digits]
            return [Action("enter", "Score", score), Action("e", "", score), *typing, *rewards]
        if referee.round.on_screen and referee.round.turn:  # here e ends a turn, and may be pressed once too often
            return [*table_actions.rolling(screen, self.twist), by_hand]
        return [*table_actions.rolling(screen, self.twist), Action("e", "Score", score), *rewards]

    def preview(self, screen: GameScreen, words: Sequence[str]) -> Text:
        if words[0] == "reward":
            return table_actions.about_marking(self.state.rules, self.referee.round, self.state.players, words)
        return self.cards_play.preview(words)

    def point_at(self, words: Sequence[str]) -> None:
        self.cards_play.point_at(words)

    def editor(self, screen: GameScreen, entry: Entry) -> Form | None:
        from tableside.games.rolling_realms.screen import cards_paper, draw_forms

        return draw_forms.editor(screen, entry) or cards_paper.paper_editor(screen, entry)

    def click(self, screen: GameScreen, words: Sequence[str]) -> None:
        referee = self.referee
        if turn := referee.turn:
            self.cards_play.click(screen, turn, words)
        elif referee.round.on_screen:
            screen.tell("Roll the dice first.")
        elif words[0] == "reward":
            table_actions.toggle_reward(screen, referee.round, words[1], int(words[2]))
