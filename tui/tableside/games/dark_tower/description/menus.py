"""The questions as a menu of numbers, with only the answers that the rules allow."""

from collections.abc import Iterator
from functools import partial

from tableside.engine import Item, Menu, NumberQuestion, Reply, by_number
from tableside.games.dark_tower.description import turn_questions
from tableside.games.dark_tower.description.questions import (
    ANY_NUMBER,
    Answer,
    FormQuestion,
    HowMany,
    Next,
    Which,
    is_open,
)
from tableside.games.dark_tower.state import State


def menu(state: State) -> Menu:
    return _menu(state, turn_questions.first(state))


def _menu(state: State, which: Which) -> Menu:
    items = (_item(state, number, answer) for number, answer in _open(state, which))
    return Menu(which.question, by_number(items))


def _open(state: State, which: Which) -> Iterator[tuple[int, Answer]]:
    """The usual answer is number 0, unless it is among the others."""
    usual = [(0, which.usual)] if which.usual and which.usual not in which.answers else []
    return ((n, answer) for n, answer in (*usual, *which.numbered()) if answer.is_listed and is_open(state, answer))


def _item(state: State, number: int, answer: Answer) -> Item:
    """An answer that leads to a question with one answer says what that is, and takes it."""
    label, step = answer.label, _unformed(answer.reply())
    while isinstance(step, Which) and (only := _only(state, step)):
        label, answer, step = f"{label}: {only.label}", only, _unformed(only.reply())
    label = f"{label}. {answer.detail}" if answer.detail else label
    return Item(number, label, step if isinstance(step, str) else partial(_reply, state, step))


def _only(state: State, which: Which) -> Answer | None:
    answers = (answer for _, answer in _open(state, which))
    first, second = next(answers, None), next(answers, None)
    return None if second else first


def _unformed(step: Next) -> Next:
    return step.one_by_one() if isinstance(step, FormQuestion) else step


def _reply(state: State, step: Next) -> Reply:
    match step:
        case FormQuestion():
            return _reply(state, step.one_by_one())
        case HowMany():
            usual = step.usual[0] if step.usual else None
            lowest = 0 if usual == 0 else 1
            return NumberQuestion(
                step.question, lambda count: _reply(state, step.then(count)), step.most or ANY_NUMBER, lowest, usual
            )
        case Which():
            asked = _menu(state, step)
            if asked.items[1:]:
                return asked
            # With no answer left, the number before it was against the rules, and the refusal says why.
            return asked.items[0].reply() if asked.items else _reply(state, (step.usual or step.answers[0]).reply())
    return step
