"""The screen of `dark-tower`: the turn's steps, the reminders that apply now, and the expedition."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from textual.app import ComposeResult

from tableside.engine import Entry, counted
from tableside.games.dark_tower.components.expedition_board import place_name
from tableside.games.dark_tower.description import step_questions, turn_questions
from tableside.games.dark_tower.description.questions import Answer
from tableside.games.dark_tower.rules import expedition
from tableside.games.dark_tower.screen import all_reminders, forms, layout
from tableside.games.dark_tower.screen.asking import Asker, Question, keys_of
from tableside.games.dark_tower.screen.room import PLAN, READ_ALL, Room
from tableside.games.dark_tower.screen.route_plan import RoutePlan
from tableside.games.dark_tower.state import State
from tableside.ui.kit.actions import Action
from tableside.ui.kit.board import Board
from tableside.ui.kit.dialogs.form import Form
from tableside.ui.kit.dialogs.pages import Page
from tableside.ui.kit.frame import Frame, GameScreen
from tableside.ui.kit.offers import Offers
from tableside.ui.kit.text import BAD, Text, styled
from tableside.ui.kit.widgets.drawing import Drawing

_LARGE = (104, 32)  # columns and rows of the board


def _how_to_answer(offers: Offers) -> str:
    if not offers.offers:
        return "Esc goes back."
    if any(not offer.label for offer in offers.offers):  # a keypad
        return "Type the number, and press Enter."
    if any(offer.is_barred for offer in offers.offers):
        return "Press an answer's key, or click it. ✗ marks what the rules forbid."
    if offers.usual:
        return f'Press an answer\'s key, or Enter for "{styled(offers.usual.label).plain}".'
    return "Press an answer's key, or click it."


class DarkTowerBoard(Board[State]):
    shows_result = True

    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self._drawing = Drawing(id="tower-table")
        self._asked: list[Question] = []
        """The questions that lead to one move, so that Esc can go back through them."""
        self._standing: tuple[State, Question] | None = None
        """The question that setup, the spoils or a game without turns asks by itself."""
        self._ask: Asker | None = None

    def compose(self) -> ComposeResult:
        yield self._drawing

    # What is shown

    @property
    def turn_label(self) -> str:
        return (
            f"Turn {self.state.turns + 1}"
            if self.state.phase in ("turn", "spoils") and not self.state.tracks_part
            else ""
        )

    def show(self) -> None:
        self._drawing.show(partial(self._draw, self.state, self._question()))

    def on_resize(self) -> None:
        self._drawing.redraw()

    def _draw(self, state: State, asking: Question | None, width: int) -> list[Text]:
        height, is_played = self.outer_size.height, not self.is_replayed
        is_large = width >= _LARGE[0] and height >= _LARGE[1]
        return layout.draw(state, asking, Room(width, height, is_large, is_played, is_played and not asking))

    def next_step(self, screen: GameScreen) -> str:
        state = self.state
        if state.is_over:
            return "n plays again. To take back the last move, press u."
        if asking := self._question():
            return _how_to_answer(asking.offers)
        if state.phase == "setup":
            if unknown := expedition.unknown_tokens(state):
                tokens = counted(len(unknown), "path token")
                return f"Lay out the rest. t enters {tokens}, to plan with. Enter starts."
            return "Lay out the rest. Enter starts the game."
        then = "leads to the spoils" if state.expedition.status == "home" else "ends it with the skull"
        if state.moves_left and state.expedition.status == "out" and self._has_just_advanced:
            left = counted(state.moves_left, "move")
            return f"{state.short_name(state.seat)} has {left} left. a advances again. Enter ends the turn."
        if state.month > 1 and state.expedition.status != "home":
            return f"{state.short_name(state.seat)}'s turn. Enter ends it. When the game's app ends a month, m."
        return f"{state.short_name(state.seat)}'s turn. Any step is optional. Enter {then}."

    @property
    def _has_just_advanced(self) -> bool:
        head = self.frame.head
        return bool(head.previous) and head.before.view().expedition.steps < self.state.expedition.steps

    def reminders(self, width: int) -> Sequence[Text]:
        below, _ = layout.dangers(self.state)
        return [styled(below, BAD)] if below and not self.state.is_over else []

    def _question(self) -> Question | None:
        state, screen = self.state, self.frame.playing
        if self._asked:
            return self._asked[-1]
        if not screen or not (state.tracks_part or state.phase == "spoils" or turn_questions.is_choosing_setup(state)):
            return None
        if not self._standing or self._standing[0] is not state:
            self._standing = state, self._asker(screen).question(turn_questions.first(state))
        return self._standing[1]

    # Keys and clicks

    def forget_selection(self) -> None:
        self._asked = []

    def editor(self, screen: GameScreen, entry: Entry) -> Form | None:
        return forms.editor(screen, entry)

    def actions(self, screen: GameScreen) -> Sequence[Action]:
        state, asking = self.state, self._question()
        if state.is_over:
            return []
        page = partial(Page, "All that applies", partial(all_reminders.draw, state), READ_ALL)
        read_all = Action(READ_ALL, "Read all", lambda: screen.app.push_screen(page()), in_bar=not self._asked)
        back = [Action("escape", "Back", self._asked.pop)] if self._asked else []
        own = [*asking.offers.actions(), *back] if asking else self._of_the_step(self._asker(screen))
        if turn_questions.is_choosing_setup(state):
            return own
        plan = [Action(PLAN, "Route plan", partial(self._plan, screen), not self._asked)] if self._can_plan else []
        return [*own, *plan, read_all]

    @property
    def _can_plan(self) -> bool:
        return bool(self.state.board) and self.state.phase != "spoils" and self.state.expedition.status != "home"

    def _plan(self, screen: GameScreen, space: str | None = None) -> None:
        state, unknown = self.state, expedition.unknown_tokens(self.state)

        def enter_tokens() -> None:
            self._asker(screen).follow(step_questions.path_token(state, unknown[0]))
            screen.redraw()

        assert state.board
        screen.app.push_screen(RoutePlan(state, state.board, space, enter_tokens if unknown else None))

    def _of_the_step(self, ask: Asker) -> list[Action]:
        """The key bar has the few that the board does not show, and the rest work without their menu."""
        state, first = self.state, turn_questions.first(self.state)
        if first.usual:
            keyed = [(first.usual, "enter"), *keys_of(first)]
            return [Action(key, answer.label, partial(ask.take, answer)) for answer, key in keyed]
        in_bar = {
            "enter": "End turn",
            "g": "Gain" if state.on_screen else "Commit",
            "t": "Site",
            "z": "Other",
        }
        # The bar has room for one of these two.
        lacks_a_torment = any(not torment.text for torment in state.torments.values())
        in_bar |= {"n": "Torments"} if lacks_a_torment and not state.board else {"e": "Edit board"}
        in_bar |= {"enter": "End turn, split spoils"} if state.expedition.status == "home" else {"a": "Advance"}
        return [
            Action(key, in_bar.get(key, answer.label), partial(ask.take, answer), key in in_bar)
            for answer, key in (*keys_of(first), *keys_of(turn_questions.others(state)))
        ]

    def preview(self, screen: GameScreen, words: Sequence[str]) -> Text:
        """A click on an unknown token asks first, and so needs no preview."""
        state, board, space = self.state, self.state.board, words[1]
        if self._choice_of(space):
            return f"Choose {place_name(space)}."
        if not board or state.phase != "turn" or space in expedition.unknown_tokens(state):
            return ""
        is_offered = space in expedition.exits(state, board) or (board.partial and self._asked)
        if space == expedition.mover(state, board) or not is_offered:
            return ""
        return f"Advance to {place_name(space)}, which shows {expedition.describe_space(state, board, space)}."

    def click(self, screen: GameScreen, words: Sequence[str]) -> None:
        state, board, space = self.state, self.state.board, words[1]
        if not board or turn_questions.is_choosing_setup(state):
            return
        if answer := self._choice_of(space):
            self._asker(screen).take(answer)
        elif state.phase == "setup" and board.spaces[space].kind == "path":
            self._asker(screen).follow(step_questions.path_token(state, space))
        elif state.phase == "setup" or (
            self._can_plan and not self._asked and space not in expedition.exits(state, board)
        ):
            self._plan(screen, space)
        elif space == expedition.mover(state, board):
            self._asked = []
            screen.tell(f"The mover is on {place_name(space)} already.")
        else:
            self._asker(screen).follow(step_questions.step_to(state, board, space))

    def _choice_of(self, space: str) -> Answer | None:
        """The answer that a click on this space gives, where it does not mean a step there."""
        which = self._asked[-1].which if self._asked else None
        answers = which.answers if which and which.picks_a_space else ()
        return next((answer for answer in answers if answer.space == space), None)

    def _asker(self, screen: GameScreen) -> Asker:
        self._ask = self._ask or Asker(screen, self._lay_out)
        return self._ask

    def _lay_out(self, asking: Question | None) -> None:
        """A question without a title of its own has that of the one before it."""
        if asking is None:
            self._asked = []
            return
        offers = asking.offers
        offers = replace(offers, title=offers.title or (self._asked[-1].offers.title if self._asked else ""))
        earlier = (each for each in self._asked if each.offers.question != offers.question)
        leading = None if asking.which else next((each.which for each in self._asked[::-1] if each.which), None)
        self._asked = [*earlier, replace(asking, offers=offers, leading=leading)]
