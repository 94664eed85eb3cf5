"""The screen of `minigolf`: a golf card, and the realms while a stroke is played on them."""

from collections.abc import Sequence
from functools import partial

from tableside.engine import Entry, Move, Position, replace, show
from tableside.games.rolling_realms.components.twist import Twist
from tableside.games.rolling_realms.mode.minigolf.state import Attempt, State
from tableside.games.rolling_realms.moves import End, Practise
from tableside.games.rolling_realms.rules import rule_table
from tableside.games.rolling_realms.rules.referee import Referee
from tableside.games.rolling_realms.screen.minigolf import (
    golf_card,
    hole_menu,
    layout,
    records_page,
    stroke_actions,
    stroke_result,
    twist_line,
)
from tableside.games.rolling_realms.screen.round_board import RoundBoard
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dialogs.form import Form
from tableside.ui.kit.frame import Frame, GameScreen
from tableside.ui.kit.text import BAD, GOOD, Text, fitted, joined, styled, wrapped

_ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


class MinigolfBoard(RoundBoard[State]):
    shows_result = True
    hint_label = "Caddie"

    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self._selected: int | None = None
        self._peeks_at_card = False
        self._left_stroke: Entry | None = None
        """The end of a stroke whose cards the player has left for the next tee."""

    # What is shown

    @property
    def story_rows(self) -> int:
        """The compact card leaves little room for the hole, and a twist may need a second row below the realms."""
        needs_rows = self.has_small_castles or twist_line.is_long(self.state, self.frame.size.width)
        is_crowded = self._shows_golf_card or (self._is_on_cards and self.state.twist.conditions and needs_rows)
        return 1 if is_crowded and not self.frame.is_full else 2

    @property
    def needs_a_table(self) -> bool:
        return not (self.state.code and self.state.on_screen)

    @property
    def shows_cards(self) -> bool:
        return (self._is_on_cards or self._just_ended is not None) and not self._peeks_at_card

    @property
    def position(self) -> Position:
        if not (last := self._stroke_in_view):
            return super().position
        return Position(
            f"Hole {last.hole} of {self.state.holes[-1]}",
            f"{stroke_result.stroke_name(last)} · {stroke_result.verdict(last)}",
        )

    @property
    def turn_label(self) -> str:
        return stroke_result.verdict(last) if (last := self._stroke_in_view) else super().turn_label

    @property
    def twist(self) -> Twist:
        return self.state.twist

    def show(self) -> None:
        state, ended = self.state, self._just_ended
        self.cards.display = self.shows_cards
        self.canvas.display = not self.cards.display
        if self.cards.display:
            goal = self._distance(ended)
            self.cards.show(ended or state.referee, 0, self.cards_play.selection, self.cards_play.ghost, goal)
        elif self._shows_golf_card:
            self.canvas.fill(layout.card, state, self.table, self.career, self._selected)
        else:
            self.canvas.fill(layout.attempt, state, self.table)

    def next_step(self, screen: GameScreen) -> str:
        state = self.state
        if self._selected:
            return hole_menu.next_step(state, self._selected)
        if state.is_over:
            return "n plays again. To correct a hole, select it with the arrows."
        if self._peeks_at_card and self._is_rolling:
            return "g goes back to the stroke."
        if state.referee.round.turn or state.tracks_part:
            return self.round_step("this stroke")
        if self._waits_for_next_hole:
            return f"Enter goes {'back' if state.last and state.last.is_practice else 'on'} to hole {state.hole}."
        if self._just_ended:
            return f"Enter starts stroke {state.stroke} at hole {state.hole}."
        if state.practice:
            return "Enter rolls turn 1. This is practice, and does not count."
        if state.code and state.on_screen and state.last:  # the key bar has no room for m by now
            return "Enter rolls turn 1. m plays it at the table, with your own cards."
        if state.code and state.on_screen:
            return "Enter rolls turn 1. Use the dice to win stars, and reach the target."
        if state.referee.realms and not state.on_screen:
            return "Enter rolls, or type your dice. e scores it. m plays it on screen."
        if not state.referee.realms and state.on_screen:
            return "h enters this hole's realms, to play it on screen. Or Enter rolls."
        return "Enter rolls turn 1, or type your dice. Played it by hand? e scores it."

    def reminders(self, width: int) -> Sequence[Text]:
        if self._selected:
            return twist_line.of_hole(self.state, self._selected, width)
        announcement = self._announcement
        if outcome := self.frame.game.outcome:
            last = self.state.last  # on a small screen the announcement takes the chart's room
            is_worth_it = self.frame.is_full or (last and stroke_result.is_hole_in_one(last))
            return [*(announcement if is_worth_it else ()), str(outcome)]
        if self._waits_for_next_hole and self.shows_cards:
            return announcement
        about_the_hole = self._about_the_hole(width)
        return about_the_hole if about_the_hole and not self.frame.is_full else [*announcement, *about_the_hole]

    def _about_the_hole(self, width: int) -> Sequence[Text]:
        """One line of the hole's note; all of it is in the rules, and is shown when the stroke is judged."""
        state, rows = self.state, list(super().reminders(width))
        if state.twist.conditions:
            twist = wrapped(twist_line.line(state), width)
            castles = () if twist[1:] else self.castles_rule()
            return [*twist, *castles, *(fitted(row, width) for row in rows[1:])]
        return [fitted(note, width) for note in rows]

    def unasked(self, screen: GameScreen) -> Move | str | None:
        """Where the dice are settled beforehand, the end of a turn on screen brings the next roll."""
        state, current = self.state, self.referee.round
        is_settled = state.code or (state.practice and state.stroke)
        is_between_turns = current.on_screen and not self.referee.turn and not self.referee.is_last_turn
        last = self.frame.head.played[-1].move
        is_prompted = isinstance(last, End) if current.turn else isinstance(last, Practise) and last.stroke
        return "go" if is_settled and is_between_turns and is_prompted else None

    @property
    def _announcement(self) -> list[Text]:
        """From the stroke that makes a hole until the next move, or the next tee."""
        head = self.frame.head
        attempt = hole_menu.ended_by(head) if head.played and head is not self._left_stroke else None
        return [announcement] if attempt and (announcement := stroke_result.announcement(self.state, attempt)) else []

    @property
    def _stroke_in_view(self) -> Attempt | None:
        """The stroke that has ended, while its cards are still shown."""
        return self.state.last if self._just_ended and self.shows_cards else None

    @property
    def _waits_for_next_hole(self) -> bool:
        """Whether the next stroke is on another hole than the cards in view, with a twist to read first."""
        state = self.state
        is_elsewhere = state.last and (state.last.is_practice or state.last.hole != state.hole)
        return bool(self._just_ended and is_elsewhere and (state.code or state.twist.conditions))

    @property
    def _is_rolling(self) -> bool:
        return not self.state.is_over and self.referee.round.turn > 0

    @property
    def _is_on_cards(self) -> bool:
        return self._is_rolling and self.referee.round.on_screen

    @property
    def _shows_golf_card(self) -> bool:
        return self._peeks_at_card or self._selected is not None or not (self._is_rolling or self._just_ended)

    @property
    def _just_ended(self) -> Referee | None:
        """The cards of a stroke on screen stay in view until the next move."""
        played = () if self.frame.head is self._left_stroke else self.frame.head.played[-1:]
        if self.state.is_over or not (played and isinstance(played[0].move, End)):
            return None
        referee: Referee = played[0].before.view().referee
        return rule_table.after(referee, played[0].move) if referee.is_last_turn else None

    def _distance(self, ended: Referee | None) -> Text:
        state = self.state
        if ended and (last := state.last):
            verdict = styled("made", GOOD) if last.is_made else styled("missed", BAD)
            return joined("" if last.target is None else f" of {show(last.target)}", " · ", verdict)
        if (target := state.target(state.played_hole)) is None:
            return ""
        short = target - self.referee.tally(0).score().total
        return joined(f" of {show(target)} · ", f"{show(short)} to go" if short > 0 else styled("reached", GOOD))

    # Keys and clicks

    def forget_selection(self) -> None:
        super().forget_selection()
        self._selected, self._peeks_at_card = None, False

    def actions(self, screen: GameScreen) -> Sequence[Action]:
        own = self._view_actions(screen)
        labels = {action.label for action in own}
        return [*own, *(each for each in records_page.by_name(screen, self.state) if each.label not in labels)]

    def _view_actions(self, screen: GameScreen) -> Sequence[Action]:
        if self.cards.display:
            return self._beside_the_realms(screen)
        if hole := self._selected:
            return [
                Action("enter", f"Open hole {hole}", partial(hole_menu.open_hole, screen, hole)),
                hole_menu.practising(screen, hole),
                *hole_menu.entering(screen, hole),
                *self._arrows(),
                Action("escape", "Back", self.forget_selection),
            ]
        card = [
            *(() if self.state.is_over else hole_menu.entering(screen, self.state.hole)),
            Action("↑↓", "Holes", partial(self._select, 0)),
            *self._arrows(),
            *records_page.actions(screen, self.state),
        ]
        if self._peeks_at_card and self._is_rolling:
            back = Action("g", "Back to the stroke", self.forget_selection)
            return [back, Action("escape", "", self.forget_selection), *card]
        playing = [] if self.state.is_over else [*self.round_actions(screen), stroke_actions.giving_up(screen)]
        if self._is_rolling:
            return [*playing, Action("g", "Golf card", self._peek), *(replace(each, in_bar=False) for each in card)]
        return [*playing, *card, *self._between_strokes(screen)]

    def _beside_the_realms(self, screen: GameScreen) -> Sequence[Action]:
        if self._waits_for_next_hole:
            records = records_page.actions(screen, self.state)
            return [
                Action("enter", f"To hole {self.state.hole}", self._go_to_next_hole),
                *self._between_strokes(screen),
                Action("g", "Golf card", self._go_to_next_hole),
                *(replace(each, in_bar=self.frame.is_full) for each in records),
            ]
        idle = [
            *self._between_strokes(screen),
            Action("g", "Golf card", self._peek),
            stroke_actions.giving_up(screen),
        ]
        return [*self.round_actions(screen), *(() if self.cards_play.selection else idle)]

    def _arrows(self) -> list[Action]:
        return [Action(key, "", partial(self._move_selection, *step)) for key, step in _ARROWS.items()]

    def _move_selection(self, down: int, right: int) -> None:
        half = len(golf_card.halves(self.state)[0])
        self._select(down * half + right if layout.is_sheet(self.state, *self.canvas.size) else down + right * half)

    def round_actions(self, screen: GameScreen) -> list[Action]:
        """On our courses on screen, real dice and scores from paper work, but need no room in the key bar."""
        actions = super().round_actions(screen)
        if self.needs_a_table or self.referee.turn:
            return actions
        return [replace(action, in_bar=action.key == "enter") for action in actions]

    def _between_strokes(self, screen: GameScreen) -> list[Action]:
        in_view = self._stroke_in_view.hole if self._stroke_in_view else self.state.hole
        actions = stroke_actions.between_strokes(screen, in_view)
        has_room = self.cards.display or not self.needs_a_table or self.frame.is_full or self.state.is_over
        return actions if has_room else [replace(action, in_bar=False) for action in actions]

    def click(self, screen: GameScreen, words: Sequence[str]) -> None:
        if words[0] == "hole":
            hole_menu.open_hole(screen, int(words[1]))
        elif words[0] == "attempt":
            screen.amend(hole_menu.strokes_at(screen, int(words[1]))[int(words[2])])
        else:
            super().click(screen, words)

    def open_score_form(self, screen: GameScreen, typed: str = "") -> None:
        from tableside.games.rolling_realms.screen.minigolf import forms  # loaded when one opens, for a quick launch

        screen.app.push_screen(forms.score(screen, typed))

    def end_turn(self, screen: GameScreen) -> None:
        from tableside.games.rolling_realms.screen.minigolf import forms

        if self.referee.is_last_turn:
            forms.end_last_turn(screen)
        else:
            super().end_turn(screen)

    def editor(self, screen: GameScreen, entry: Entry) -> Form | None:
        from tableside.games.rolling_realms.screen.minigolf import forms, hole_form

        return forms.editor(screen, entry) or hole_form.editor(screen, entry) or super().editor(screen, entry)

    def _go_to_next_hole(self) -> None:
        self._left_stroke = self.frame.head

    def _peek(self) -> None:
        self._peeks_at_card = True

    def _select(self, step: int) -> None:
        holes = self.state.holes
        self._selected = holes[((self._selected or self.state.hole) - 1 + step) % len(holes)]
