"""The keys and clicks of a game that is being played."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import replace
from functools import partial

from tableside.engine.description import Sentence
from tableside.engine.due import Choice
from tableside.engine.errors import Objection
from tableside.engine.history import story
from tableside.engine.history.entry import Entry
from tableside.engine.history.session import Session
from tableside.play.open_game import OpenGame
from tableside.ui.app import corrections
from tableside.ui.app.dialogs import common_forms
from tableside.ui.app.screens.live import LiveScreen, Question
from tableside.ui.app.widgets.story import News
from tableside.ui.kit.actions import Action, run_first
from tableside.ui.kit.screen import two_row_bar
from tableside.ui.kit.text import Text
from tableside.ui.kit.widgets.drawing import Hovered

_SPARE_KEYS = ("escape", "s", "l", "f", "?")  # the first to leave a crowded key bar


class PlayScreen(LiveScreen):
    """What only a key opens is imported then, so that a game starts sooner."""

    def __init__(self, open_game: OpenGame) -> None:
        self._on_offer: tuple[Entry, Sequence[Action], Sequence[Action]] | None = None
        super().__init__(open_game)

    def redraw(self) -> None:
        self._on_offer = None
        super().redraw()

    def key_rows(self, width: int) -> Iterable[Text]:
        """Where dropping the spare keys is not enough, Undo no longer names its move."""
        own, common = self._offered()
        if len(rows := two_row_bar(own, common, _SPARE_KEYS, width)) <= 2:
            return rows
        brief = [replace(action, label="Undo") if action.key == "u" else action for action in common]
        return two_row_bar(own, brief, _SPARE_KEYS, width)

    def actions(self) -> Sequence[Action]:
        own, common = self._offered()
        return [*own, *common]

    def _offered(self) -> tuple[Sequence[Action], Sequence[Action]]:
        """The step's own actions and the common ones, cached for the key bar and the key that follows."""
        if self._on_offer is None or self._on_offer[0] is not self.head:
            own = self._of_this_step()
            self._on_offer = self.head, own, self._of_every_step(all(action.key != "escape" for action in own))
        return self._on_offer[1:]

    def press(self, token: str) -> bool:
        actions = self.actions()
        if self._refusal and isinstance(self._refusal[0], Objection):
            forced = [f"force {line}" for line in self._refusal[1]]
            actions = [Action("!", "Overrule", partial(self.play, *forced)), *actions]
        if self._refusal:
            actions = [Action("escape", "", lambda: None), *actions]
        if all(action.key != token for action in actions):
            return False
        self._interact(partial(run_first, actions, token))
        return True

    def click(self, token: str) -> None:
        match token.split():
            case ["score", seat, period]:
                self._interact(partial(self._select_score, int(seat), int(period)))
            case [_]:
                self.press(token)
            case _ if self._computer.is_acting:
                self.say("It is the computer's turn.")
            case words if token != self._clicked and self._preview(token):
                self._interact(partial(self._point_at, token))
            case words:
                self._interact(partial(self.board.click, self, words))

    def on_hovered(self, message: Hovered) -> None:
        had_preview, self._hovered = self._hovered, message.token if self._preview(message.token) else ""
        if had_preview or self._hovered:
            self._next.show(self.guidance)

    def open_log(self) -> None:
        """An undo or a correction has no entry, so the log shows what it did above the entries."""
        corrections.open_log(self, () if self.news.entries else self.news.sentences)

    def correct(self, number: int | None) -> None:
        """Open the form of an entry. Without one that this game has, the log asks which."""
        entries = self.head.chain()
        if number is not None and number < len(entries):
            self.amend(entries[number])
        else:
            self.open_log()

    def _point_at(self, token: str) -> None:
        self._clicked = token
        self.board.point_at(token.split())

    def _interact(self, run: Callable[[], object]) -> None:
        """Clear any question or notice, and then run the key's or click's action."""
        self.question, self._refusal, self._notices = None, None, []
        self._clicked = self._hovered = self._remark = ""
        head, self._on_offer = self.head, None
        self.board.light(())
        self.show_advice(None)
        run()
        if self.head is head and self.is_attached:
            self.redraw()

    def _of_this_step(self) -> Sequence[Action]:
        if self.question:
            others = [replace(own, in_bar=False) for own in self._of_the_game()] if self.question.is_passing else []
            return [*self.question.answers, Action("escape", "Cancel", lambda: None), *others]
        return self._of_the_game()

    def _of_the_game(self) -> Sequence[Action]:
        if self._computer.is_acting:  # not Enter, since one too many would play the next person's move
            return [
                Action(
                    "space",
                    "Skip this turn" if self.game.has_only_computers else "Skip to your turn",
                    self._computer.skip,
                ),
                Action("c", "Take the seat back", partial(common_forms.computer, self)),
            ]
        own = (
            [
                *self.result.actions(self.game, partial(corrections.correct_score, self)),
                *self.board.actions_beside_the_result(self),
            ]
            if self.shows_result_panel
            else self.board.actions(self)
        )
        if not self.game.finished:
            return own
        app = self.navigator
        return [
            Action("n", "Rematch" if self.game.players[1:] else "Play again", self._rematch),
            *own,
            Action("v", "Replay", self._replay),
            *(
                [Action("w", "Review", self._review)]
                if self.game.mode.strategy_name and self.game.state.on_screen
                else []
            ),
            Action("escape", app.way_back, app.leave_game, all(action.key != "escape" for action in own)),
        ]

    def _of_every_step(self, escape_leaves: bool) -> list[Action]:
        session, push = self.open_game.session, self.app.push_screen
        return [
            Action("u", _undo_label(session, self._unasked_draws), partial(self.play, "undo")),
            Action("r", "Redo", partial(self.play, "redo"), in_bar=session.to_redo is not None),
            Action("ctrl+u", "Undo to the turn's start", self._undo_turn, in_bar=False),
            Action("f", "Fix", lambda: push(corrections.menu(self, self.listing, partial(self.press, "ctrl+u")))),
            Action("l", "Log", self.open_log),
            Action(":", "Type a move in notation", self._type_a_move, in_bar=False),
            *self.reading_actions(),
            *([Action("ctrl+t", self.board.hint_label, self.hint, not self.question)] if self._may_hint else []),
            Action("ctrl+p", "More", self.app.action_command_palette),
            Action("escape", self.navigator.way_back, self._offer_to_leave, in_bar=escape_leaves),
            Action("q", "Quit", self.app.exit),
            *(Action("", extra.label, extra.run, in_bar=False) for extra in corrections.extras(self, self.listing)),
            Action(
                "ctrl+s", "Save elsewhere", lambda: push(corrections.save_elsewhere(self, self.open_game)), in_bar=False
            ),
            Action("", "Replay the game so far", self._replay, in_bar=False),
            Action("f2", "Setup checklist", self.show_checklist, in_bar=False),
        ]

    def _select_score(self, seat: int, period: int) -> None:
        if self.shows_result_panel and self.result.selected(self.game) != (seat, period):
            self.result.cursor = seat, period
        else:
            corrections.correct_score(self, seat, period)

    def _undo_turn(self) -> None:
        if self.head.is_computers or self._computer.is_acting:
            self.play("undo")
            return
        count = self.open_game.session.undos_to_turn_start()
        for _ in range(count - 1):
            self.open_game.play("undo")
        if self._play(["undo"], unasked=()) and count > 1:
            self._news = News([Sentence(None, f"Undone: {count} moves, back to {self.game.position}.")], 0)
            self.redraw()

    def _offer_to_leave(self) -> None:
        """Esc also cancels, so one too many must not leave the game, nor change what the next key does."""
        is_taken = any(action.key == "h" for action in self._of_the_game())
        leave = Action("y" if is_taken else "h", self.navigator.way_back, self.navigator.leave_game)
        self.question = Question(f"Leave for {leave.label}? You can resume from there.", [leave], is_passing=True)

    def _type_a_move(self) -> None:
        from tableside.ui.app.dialogs.move_line import MoveLine

        self.app.push_screen(MoveLine(self))

    def _replay(self) -> None:
        from tableside.ui.app.screens.replay import ReplayScreen

        def correct(number: int) -> None:
            self.navigator.back()
            self.correct(number)

        replay = partial(ReplayScreen, self.listing, self.open_game.header, self.head, correct=correct)
        self._reveal(lambda: self.app.push_screen(replay()))

    @property
    def _may_hint(self) -> bool:
        return bool(self.game.mode.strategy_name) and isinstance(self.game.due, Choice) and not self._computer.is_acting

    def _review(self) -> None:
        self.navigator.review(self.listing, self.open_game.header, self.head)

    def _rematch(self) -> None:
        from tableside.ui.app.dialogs.setup import RematchForm

        self.app.push_screen(RematchForm(self.open_game, self.navigator.play))


def _undo_label(session: Session, unasked: Container[Entry]) -> str:
    if not (last := session.last_persons_step(unasked)):
        return "Undo"
    _, change, head = last
    return "Undo the correction" if change.type == "amend" else f"Undo {story.label(head)}"
