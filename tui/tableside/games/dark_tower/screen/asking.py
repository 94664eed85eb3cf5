"""Laying the questions out on the board, one after another, with a key for each answer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from tableside.engine import Entry, Fix, Move, counted, frozen
from tableside.games.dark_tower import moves
from tableside.games.dark_tower.components.stock import in_words
from tableside.games.dark_tower.description import setup_questions, sights, step_questions, torment_questions
from tableside.games.dark_tower.description.questions import (
    ANY_NUMBER,
    Answer,
    FormQuestion,
    HowMany,
    Next,
    Which,
    is_open,
)
from tableside.games.dark_tower.rules import expedition, rule_table
from tableside.games.dark_tower.rules.reminders import Reminder
from tableside.games.dark_tower.screen import forms
from tableside.games.dark_tower.state import State
from tableside.ui.kit.actions import Action
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.offers import KEYS, Counting, Offer, Offers


@frozen()
class Question:
    offers: Offers
    which: Which | None = None
    """None for a count."""
    leading: Which | None = None
    """For a count, the question that led to it, whose torments still apply."""

    @property
    def about(self) -> str:
        if self.leading and self.leading.about == "torments":
            return "torments"
        return (self.which and self.which.about) or ""

    @property
    def notes(self) -> Sequence[Reminder]:
        return asked.notes if (asked := self.which or self.leading) else ()


class Asker:
    def __init__(self, screen: GameScreen, lay_out: Callable[[Question | None], None]) -> None:
        self._screen, self._lay_out = screen, lay_out
        self._asked_at: Entry | None = None
        """The game's last entry when a question was last put."""

    @property
    def _state(self) -> State:
        state: State = self._screen.game.view()
        return state

    def take(self, answer: Answer) -> None:
        self.follow(answer.reply())

    def follow(self, step: Next) -> None:
        if isinstance(step, Which | HowMany | FormQuestion):
            self._asked_at = self._screen.head
        match step:
            case Which():
                self._lay_out(self.question(step))
            case HowMany():
                self._count(step)
            case FormQuestion():
                self._lay_out(None)
                forms.open_form(self._screen, self._state, step, partial(self._next_torment, step.subject))
            case Move() | str():
                self._lay_out(None)
                self._play(step)

    def question(self, which: Which) -> Question:
        keys = keys_of(which)
        offers = [self._offer(answer, key) for answer, key in keys if answer.is_listed]
        # With more answers than keys, one without a key of its own borrows that of one that is not listed.
        hidden = [(answer, key) for answer, key in keys if not answer.is_listed] if all(o.key for o in offers) else []
        unlisted = [Offer("", partial(self.take, answer), key=key) for answer, key in hidden]
        text = which.question
        if count := which.on_a_digit:
            begin = self._counting(count, ANY_NUMBER).begin
            unlisted += [Offer("", partial(begin, digit), key=digit) for digit in "123456789"]
            text += f" A number alone means {count.resource}."
        usual = Offer(which.usual.label, partial(self.take, which.usual)) if which.usual else None
        return Question(Offers(which.title, text, offers, usual, unlisted), which)

    def _offer(self, answer: Answer, key: str) -> Offer:
        is_barred = not (answer.only_shows or is_open(self._state, answer))
        return Offer(answer.label, partial(self.take, answer), answer.detail, is_barred, key)

    def _count(self, asked: HowMany) -> None:
        """Without a limit, only warriors get two digits."""

        def offer(label: str, count: int, key: str = "") -> Offer:
            return Offer(label, lambda: self.follow(asked.then(count)), key=key)

        usual = offer(asked.usual[1], asked.usual[0]) if asked.usual else None
        counting, others = self._counting(asked, asked.most or ANY_NUMBER), []
        if asked.usual and not asked.usual[0] and asked.most and asked.most > 1:
            others = [offer("all of it", asked.most, "a")]
        if not asked.most and asked.resource != "warriors":
            counting, others = replace(counting, most=9), [Offer("more", partial(counting.begin, ""), key="+")]
        self._lay_out(Question(counting.offers(usual, others)))

    def _counting(self, asked: HowMany, most: int) -> Counting:
        return Counting(
            asked.question,
            most,
            lambda count: in_words(asked.resource, count).partition(" ")[2],
            lambda count: self.follow(asked.then(count)),
            lambda offers: self._lay_out(Question(offers)),
        )

    def _play(self, move: Move | str) -> None:
        screen, unknown = self._screen, expedition.unknown_tokens(self._state)
        if doubt := self._doubt(move):
            screen.ask(doubt, [Action("y", "Yes", partial(screen.play, move))])
        elif move == "go" and self._may_be_one_enter_too_many():
            left = f"{self._state.short_name(self._state.seat)} has {counted(self._state.moves_left, 'move')} left."
            end = Action("enter", "End the turn", partial(screen.play, move))
            screen.ask(f"{left} Enter again ends the turn; or just play on.", [end], is_passing=True)
        elif not screen.play(move):
            return
        elif isinstance(move, moves.PathToken | moves.DrawSpace) and move.space in unknown:
            for space in expedition.unknown_tokens(self._state)[:1]:
                self._go_on(step_questions.path_token(self._state, space))
        elif isinstance(move, moves.PickTorment):
            self._next_torment(move.torment)
        elif isinstance(move, Fix):
            self._go_on(step_questions.advance(self._state))

    def _next_torment(self, after: str) -> None:
        """In setup the torments are asked for in turn. A form is opened only on request."""
        state = self._state
        for slot in torment_questions.unnamed(state, after)[:1] if state.phase == "setup" else ():
            asked = torment_questions.tile(state, slot)
            self._go_on(asked if isinstance(asked, Which) else setup_questions.take_notes(state, after))

    def _go_on(self, step: Next) -> None:
        self.follow(step)
        self._screen.redraw()

    def _may_be_one_enter_too_many(self) -> bool:
        """Some answers end with Enter and some do not, so an Enter straight after one may be meant for it."""
        state, head = self._state, self._screen.head
        if state.phase != "turn" or not self._asked_at or head.previous is not self._asked_at:
            return False
        before = head.before.view()
        is_this_turn = (before.phase, before.turns) == ("turn", state.turns)
        return is_this_turn and state.moves_left > 0 and state.expedition.status != "home"

    def _doubt(self, move: Move | str) -> str:
        """The question to ask before a move that may be a slip."""
        state, head = self._state, self._screen.head
        match move:
            case moves.Advance("start") if not sights.has_spoils(state):
                return "The expedition has no spoils. Bring it home?" if rule_table.is_allowed(state, move) else ""
            case moves.EndMonth() if head.lines == (moves.End.verb,) and state.month != head.before.view().month:
                return "Month 1 has just ended by itself. End month 2 as well?"
            case moves.EndMonth():
                instead = " (A step to a minor reward is a, then m.)" if state.has_expedition else ""
                return f"End month {state.month}?{instead}"
        return ""


def keys_of(which: Which) -> list[tuple[Answer, str]]:
    """An answer's key goes by its number, so that it is the same when only some are listed."""
    taken = {answer.key for answer in which.answers if not answer.key.isdigit()}
    by_number = dict(enumerate((key for key in KEYS if key not in taken), 1))
    return [(answer, answer.key or by_number.get(number, "")) for number, answer in which.numbered()]
