"""A game that takes moves: it plays them, and says what came of them and what is next."""

from collections.abc import Callable, Container, Iterable, Sequence
from functools import partial

from textual.widget import Widget

from tableside.engine.career import Career
from tableside.engine.due import Chance
from tableside.engine.errors import Objection, Refusal
from tableside.engine.history.entry import Entry
from tableside.engine.immutable import frozen
from tableside.engine.notation.moves import Move
from tableside.engine.prose import counted
from tableside.play.careers import Careers
from tableside.play.computer import seats
from tableside.play.open_game import OpenGame
from tableside.storage import settings
from tableside.ui.app.computer_turns import ComputerTurns
from tableside.ui.app.screens import side
from tableside.ui.app.screens.frame import FrameScreen
from tableside.ui.app.widgets.story import News
from tableside.ui.kit.actions import Action, key_name, keyed
from tableside.ui.kit.dialogs import pages
from tableside.ui.kit.frame import Fitting, GameScreen
from tableside.ui.kit.standing_orders import DEAL, StandingOrders
from tableside.ui.kit.text import BAD, GOOD, STRONG, Text, fitted, joined, styled, wrapped
from tableside.ui.kit.widgets.drawing import Drawing

_RETRY_SECONDS = 3


@frozen()
class Question:
    """Asked below the board, which stays in view, and answered with one key."""

    text: str
    answers: Sequence[Action]
    is_passing: bool = False
    """Whether the game's own keys go on working meanwhile."""


class LiveScreen(FrameScreen):
    def __init__(self, open_game: OpenGame) -> None:
        self.open_game = open_game
        self.question: Question | None = None
        self._refusal: tuple[Refusal, Sequence[str]] | None = None
        self._notices: list[Text] = [*open_game.take_notices()]
        self._careers = Careers(open_game)
        self.orders = StandingOrders()
        self._unasked_draws: set[Entry] = set()
        """An undo takes them back with the move that brought them about."""
        self._clicked = ""
        """A button that has had its first click, and is played by the next."""
        self._hovered = ""
        self._side = Drawing(id="beside")
        self._computer = ComputerTurns(self)
        self._news = News(open_game.session.story, 1)
        super().__init__(open_game.listing)

    def on_mount(self) -> None:
        self.set_interval(_RETRY_SECONDS, self._retry_saving)

    @property
    def head(self) -> Entry:
        return self.open_game.session.head

    @property
    def playing(self) -> GameScreen:
        return self

    @property
    def news(self) -> News:
        return self._news

    # The `GameScreen` that boards and dialogs see

    @property
    def is_asking(self) -> bool:
        return self.question is not None

    @property
    def last_played(self) -> str | None:
        return self.open_game.last_played

    def plan(self, *lines: str) -> Entry:
        return self.open_game.session.plan(*lines).head

    def amend(self, entry: Entry) -> None:
        from tableside.ui.app import amending

        if form := self.board.editor(self, entry):
            self.app.push_screen(form)
        else:
            amending.begin(self, entry)

    @property
    def career(self) -> Career:
        return self._careers.current

    def play(self, *moves: Move | str) -> bool:
        return self._play([self.game.write(move) for move in moves], self._unasked_draws)

    def _play(self, lines: Sequence[str], unasked: Container[Entry]) -> bool:
        self.question, self._refusal, self._remark = None, None, ""
        self.show_advice(None)
        try:
            change, told = seats.play(self.open_game, *lines, unasked=unasked)
        except Refusal as refusal:
            self._refusal = refusal, lines
        else:
            self.board.forget_selection()
            self._news = News(told, int(change.type == "entry"))
            records = [styled(f"★ {record}", GOOD) for record in self._careers.records_set(change)]
            if change.type == "entry":
                self._follow_orders()
            self._notices, self._hovered = [*records, *self.open_game.take_notices()], ""
        self.redraw()
        return self._refusal is None

    def play_instead(self, entry: Entry, *lines: str) -> Action | None:
        def play(undos: int) -> None:
            for _ in range(undos):
                self.open_game.play("undo")
            self.play(*lines)

        undos, later = self.open_game.session.undos_to(entry.previous or entry), self.head.number - entry.number
        label = f"Drop the {counted(later, 'later entry', 'later entries')} and play on from there"
        return Action("y", label, partial(play, undos)) if undos else None

    def always(self, order: str, *moves: Move | str) -> None:
        # On screen there are no cards to deal by hand, so that order surprises nobody.
        is_news = order not in self.orders and not (order == DEAL and self.game.state.on_screen)
        self.orders.give(order)
        if self.play(*moves) and is_news:
            self.tell(f"From now on the app will always {order}. f can end that.")

    def _follow_orders(self) -> None:
        while not (self.game.finished or self._computer.is_acting) and (move := self.board.unasked(self)):
            try:
                self.open_game.play(self.game.write(move))
            except Refusal:
                return
            if isinstance(self.head.before.due, Chance):
                self._unasked_draws.add(self.head)
            self._news = News([*self._news.sentences, *self.open_game.session.story], self._news.entries + 1)

    def ask(self, text: str, answers: Sequence[Action], *, is_passing: bool = False) -> None:
        self.question, self._remark = Question(text, answers, is_passing), ""
        self.show_advice(None)
        self.redraw()

    def advise(self, text: Fitting, answers: Sequence[Action]) -> None:
        self.question, self._remark = Question("", answers, is_passing=True), ""
        self.show_advice(text)
        self.redraw()

    def tell(self, notice: str) -> None:
        self._notices = [notice]
        self.show_advice(None)
        self.redraw()

    def hint(self) -> None:
        from tableside.ui.app import hints

        async def think() -> None:
            await hints.show(self, self.board)
            if not self.question:
                self.show_advice(None)
                self.redraw()

        self.show_advice(lambda width, height: [styled("Thinking…", "$text-warning")])
        self.run_worker(think(), group="hint", exclusive=True)

    def show_scores(self) -> None:
        self._reveal(super().show_scores)

    def _reveal(self, show_totals: Callable[[], object]) -> None:
        if self.game.hides_totals:
            self.ask(pages.HIDDEN_TOTALS, [Action("y", "Yes", show_totals)])
        else:
            show_totals()

    def show_checklist(self) -> None:
        self.app.push_screen(pages.Checklist(self.game, self.board.guides(self)))

    def welcome(self) -> None:
        """Show the checklist on a mode's first game, and else say where it is."""
        if self.game.state.tracks_part:  # that table may be in the middle of its game
            return
        if not self.board.needs_a_table:
            return
        if settings.is_first_game(self.listing.id):
            self.show_checklist()
        elif not self.game.state.on_screen:
            self._notices.append("F2 shows how to lay out the table.")

    def ignore(self, token: str) -> None:
        self.say(f"{key_name(token)} does nothing now.")

    # What is shown

    def status(self) -> Text:
        return styled("NOT SAVED", BAD) if self.open_game.save_problem else "saved"

    def side_panels(self) -> Iterable[Widget]:
        return [self._side]

    def show_side(self) -> None:
        has_a_race = bool(self.listing.best and self.game.players[1:]) and not self.game.hides_totals
        with_scores = has_a_race and not (self.shows_result_panel or self.board.shows_scores)
        head, news = self.head, self._news
        self._side.show(lambda width: side.draw(head, news, self._side.size.height, width, with_scores=with_scores))

    def guidance(self, width: int) -> Iterable[Text]:
        if advice := self.advice_below_the_story(width):
            yield from (
                [*advice[:-1], fitted(styled(self._remark, "$text-warning"), width)] if self._remark else advice
            )
            return
        if problem := self.open_game.save_problem:
            cause = problem.rpartition(": ")[2]
            yield joined(styled(f"Not saved: {cause} ", BAD), "Play goes on. ", keyed("ctrl+s", "Save elsewhere"))
        yield from (styled(notice, "$text-warning") for notice in self._notices)
        rows: list[Text] = list(self._what_to_do(width))
        if self._remark:
            rows[1:] = [styled(self._remark, "$text-warning")]
        elif preview := self._preview(self._hovered or self._clicked):
            is_clicked = self._hovered in ("", self._clicked)
            how = styled(" Click again to do it." if is_clicked else " Two clicks do it.", GOOD)
            # In as many rows as it replaces, so that nothing moves under the mouse.
            height = max(2, sum(len(wrapped(row, width)) for row in rows))
            rows = [*wrapped(joined(preview, how), width), *[""] * height]
            rows = [fitted(row, width) for row in rows[:height]]
        yield from rows

    def _preview(self, token: str) -> Text:
        words = token.split()
        return (
            self.board.preview(self, words) if words[1:] and words[0] != "score" and not self.shows_result_panel else ""
        )

    def _what_to_do(self, width: int) -> Iterable[Text]:
        if self._refusal:
            overrule = keyed("!", "Overrule") if isinstance(self._refusal[0], Objection) else ""
            yield joined(styled(f"{self._refusal[0]} ", BAD), overrule)
        elif self.question:
            yield styled(self.question.text, STRONG)
        elif self._computer.is_acting:
            seat = self.game.computer_to_act or 0
            yield joined(
                styled("Next: ", GOOD), f"the {self.game.level_of(seat)} computer plays for {self.game.players[seat]}."
            )
        elif self.shows_result_panel:
            correct = "" if self.game.state.on_screen else " To correct a score, select it (arrows) and press c."
            yield joined(styled("Next: ", GOOD), f"n plays again.{correct}")
        else:
            yield joined(styled("Next: ", GOOD), self.board.next_step(self))
            yield from (styled(reminder, "$text-accent") for reminder in self.board.reminders(width))

    def redraw(self) -> None:
        super().redraw()
        if self._computer.begin():
            self.run_worker(self._computer.run())

    def _retry_saving(self) -> None:
        if self.open_game.save_problem:
            self.open_game.retry_saving()
            self.redraw()
