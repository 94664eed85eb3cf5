"""The screen of `rolling-realms`."""

from collections.abc import Sequence
from functools import partial

from tableside.engine import Entry, counted, quote, show, signed
from tableside.games.rolling_realms.mode.standard.prompts import ERASE
from tableside.games.rolling_realms.mode.standard.state import State
from tableside.games.rolling_realms.moves import End
from tableside.games.rolling_realms.rules.referee import Referee
from tableside.games.rolling_realms.screen import canvas, round_boxes, score_sheet, table_actions
from tableside.games.rolling_realms.screen.realm_picker import pick_realms
from tableside.games.rolling_realms.screen.round_board import RoundBoard
from tableside.games.rolling_realms.screen.score_form import ScoreFields, arithmetic, scoring_move
from tableside.games.rolling_realms.state import Round
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dealing import dealing
from tableside.ui.kit.dialogs.form import Draft, Form
from tableside.ui.kit.dialogs.move_form import MoveForm
from tableside.ui.kit.frame import Frame, GameScreen
from tableside.ui.kit.names import name_of
from tableside.ui.kit.standing_orders import DEAL
from tableside.ui.kit.text import Text

_MOST_RUNNING_SCORES = 4  # more would not fit in a row of 80


class RollingRealmsBoard(RoundBoard[State]):
    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self._drafts: dict[tuple[int, int], Draft] = {}
        """What was typed for a round and a seat before another player went first."""
        self._viewed = 0
        """How many seats on from the player in turn the cards on screen belong to."""

    @property
    def shows_scores(self) -> bool:
        return not self.frame.is_full or self._has_few_players or self.state.tracks_part

    @property
    def shows_cards(self) -> bool:
        played = self._round_in_view
        return played.on_screen and (
            not self.state.is_drawing if played is self.state.round else any(mat.cards for mat in played.mats)
        )

    @property
    def _round_in_view(self) -> Round:
        """A round played on screen stays in view until the next realms are drawn."""
        state = self.state
        return state.rounds[-2] if state.round.realms is None and len(state.rounds) > 1 else state.round

    def show(self) -> None:
        state, played = self.state, self._round_in_view
        self.cards.display = self.shows_cards
        self.canvas.display = not self.cards.display
        if self.cards.display:
            seat = (played.seat_in_view + self._viewed) % len(state.players)
            has_standings = len(state.players) > 1 or len(state.rounds) > 1
            self.cards.show(
                Referee(state.setup, played),
                seat,
                self.cards_play.selection,
                self.cards_play.ghost,
                goal="" if played is state.round else f" in round {len(state.rounds) - 1}",
                standings=" · ".join(map(self._standing, state.seats)) if has_standings else "",
            )
        elif state.tracks_part:
            self.canvas.fill(partial(score_sheet.rows, self.frame.game))
        else:
            self.canvas.fill(self._table)

    def forget_selection(self) -> None:
        super().forget_selection()
        self._viewed = 0

    def next_step(self, screen: GameScreen) -> str:
        state = self.state
        if state.is_drawing:
            what = (
                counted(state.rules.play.realms, "realm")
                if state.round.realms is None
                else counted(state.rewards_a_round, "Reward")
            )
            by_hand = "c lets you choose them" if state.round.on_screen else "c if the table has drawn"
            return f"Enter draws {what} for round {len(state.rounds)}; {by_hand}."
        if self._viewed:
            return "These are another player's cards. v goes on to the next."
        return self.round_step(name_of(state.players, state.round.unscored[0], 14))

    def reminders(self, width: int) -> Sequence[Text]:
        """The app may deal a round unasked, so the reminder to erase stays until the first roll."""
        state, current = self.state, self.state.round
        has_begun = current.turn or any(mat.score or mat.used for mat in current.mats)
        needs_erasing = len(state.rounds) > 1 and not (current.on_screen or state.tracks_part or has_begun)
        return [ERASE] if needs_erasing else super().reminders(width)

    def actions(self, screen: GameScreen) -> Sequence[Action]:
        state = self.state
        choose = partial(self._choose_realms, screen)
        if state.tracks_part:
            return [
                *self.round_actions(screen),
                *([Action("c", "Name the realms", choose)] if state.round.realms is None else []),
                *table_actions.naming_rewards(screen, state.rules, state.reward_deck, state.round.unnamed_rewards),
            ]
        if state.round.realms is None:
            return dealing(screen, "Draw", choose)
        if state.round.rewards is None:
            return table_actions.drawing_rewards(screen, state.rules, state.reward_deck, state.rewards_a_round)
        view = Action("v", "Others' cards", self._view_next)
        if self._viewed:
            return [view, Action("escape", "Back", self.forget_selection)]
        can_view = state.round.on_screen and len(state.players) > 1 and not self.cards_play.selection
        return [*self.round_actions(screen), *([view] if can_view else [])]

    def unasked(self, screen: GameScreen) -> str | None:
        """A round that was played on screen stays in view until the table goes on."""
        shows_last_round = self.state.round.on_screen and self.state.round.realms is None
        return "go" if DEAL in screen.orders and self.state.is_drawing and not shows_last_round else None

    def preview(self, screen: GameScreen, words: Sequence[str]) -> Text:
        return "" if self._viewed else super().preview(screen, words)

    def click(self, screen: GameScreen, words: Sequence[str]) -> None:
        if not self._viewed:
            super().click(screen, words)

    def open_score_form(self, screen: GameScreen, typed: str = "", seat: int | None = None) -> None:
        referee = self.referee
        waiting = referee.round.unscored
        if seat is None:
            seat = waiting[0] if referee.round.in_turn is None else referee.round.in_turn
        number = len(self.state.rounds)

        def commit(lines: Sequence[str], entry: Entry) -> None:
            if screen.play(*lines) and len(waiting) > 1 and not referee.round.on_screen:
                self.open_score_form(screen)

        fields, player = ScoreFields(referee, seat), self.state.players[seat]
        fields.begin_with(typed)
        turn, turns = referee.round.turn, referee.rules.play.turns
        early = f", after only {turn} of {turns} turns" if 0 < turn < turns else ""
        form = MoveForm(
            screen,
            f"Round {number}: {player}{early}",
            fields.fields,
            lambda given: [fields.line(given, player)],
            describe=arithmetic,
            commit=commit,
            focus=fields.first,
            ways=fields.ways,
            needed=fields.needed,
        )
        if draft := self._drafts.pop((number, seat), None):
            form.fill(draft)

        def put_off(following: int) -> None:
            self._drafts[number, seat] = form.draft
            form.close(partial(self.open_score_form, screen, seat=following))

        if len(waiting) > 1:
            following = waiting[(waiting.index(seat) + 1) % len(waiting)]
            name = name_of(self.state.players, following, 12)
            form.extra_actions = [Action("n", f"{name} first", partial(put_off, following))]
        screen.app.push_screen(form)

    def editor(self, screen: GameScreen, entry: Entry) -> Form | None:
        if (move := scoring_move(entry)) is None:
            return super().editor(screen, entry)
        before: State = entry.played[-1].before.view()
        seat = before.round.in_turn or 0 if isinstance(move, End) else move.player
        fields = ScoreFields(before.referee, seat, move)
        player = screen.game.players[seat]
        heading = f"Correct round {len(before.rounds)}: {player}"
        return MoveForm(
            screen,
            heading,
            fields.fields,
            lambda given: [fields.line(given, player)],
            amends=entry,
            describe=arithmetic,
            focus=fields.first,
            ways=fields.ways,
        )

    @property
    def _has_few_players(self) -> bool:
        return len(self.state.players) <= round_boxes.MOST_LARGE_SCORES

    def _standing(self, seat: int) -> str:
        """The player's total, and what the round under way would add: `Ann 16.1+2.7`."""
        state, total = self.state, self.frame.game.scores[seat]
        name, mat = name_of(state.players, seat, 8), state.round.mats[seat]
        if seat in state.setup.absent:
            return f"{name} {show(total)} (left)"
        if mat.score or not state.round.turn or (total and len(state.players) > _MOST_RUNNING_SCORES):
            return f"{name} {show(total)}"
        so_far = self.referee.tally(seat).score().total
        return f"{name} {show(total)}{signed(so_far)}" if total else f"{name} {show(so_far)}"

    def _choose_realms(self, screen: GameScreen) -> None:
        pick_realms(screen, self.state.rules, self.state.realm_deck, partial(_play_realms, screen))

    def _view_next(self) -> None:
        self._viewed = (self._viewed + 1) % len(self.state.players)

    def _table(self, width: int, height: int) -> list[Text]:
        game, rules, realms = self.frame.game, self.state.rules, self.referee.realms
        if not canvas.is_large(width, height):
            return self.table.compact(partial(round_boxes.realms_and_scores, game, rules, realms), width, height)
        scores = [partial(round_boxes.large_scores, game)] if self._has_few_players else []
        return self.table.large([*scores, partial(round_boxes.realm_cards, rules, realms)], width, height)


def _play_realms(screen: GameScreen, realms: Sequence[str]) -> None:
    screen.play(f"realms {' '.join(map(quote, realms))}")
