"""A mode's questions, asked one dialog after another. Esc goes one question back."""

import string
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from textual.app import App
from textual.widget import Widget

from tableside.engine.description import Item, Menu, NumberQuestion, Question, Reply, TextQuestion, moves_of
from tableside.engine.errors import Refusal
from tableside.engine.notation.moves import Move
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dialogs.fields import Field, NumberField, TextField
from tableside.ui.kit.dialogs.form import Answers, Form
from tableside.ui.kit.dialogs.menu import ListDialog
from tableside.ui.kit.text import BAD, KEY, MUTED, STRONG, Text, joined, styled
from tableside.ui.kit.widgets.drawing import Drawing


@dataclass
class Questions:
    app: App[Any]
    heading: str
    intro: str
    suggested: Sequence[int]
    """The answers to start from, one for each question in turn."""
    done: Callable[[Sequence[Move | str]], object]
    asked: list[Question] = field(default_factory=list)

    def begin(self, question: Question) -> None:
        """At the last question that has a suggestion, since that is where most slips are."""
        for number in self.suggested[:-1]:
            self.asked.append(question)
            question = _after(question, number)
        self.ask(question)

    def ask(self, reply: Reply) -> None:
        if not isinstance(reply, Question):
            self.done(moves_of(reply))
            return
        suggestion = next(iter(self.suggested[len(self.asked) :]), None)
        self.asked.append(reply)
        self.app.push_screen(
            _List(self, reply, suggestion) if isinstance(reply, Menu) else _Field(self, reply, suggestion)
        )

    def back(self) -> None:
        self.asked.pop()
        if self.asked:
            self.ask(self.asked.pop())

    @property
    def way_back(self) -> str:
        return "The question before" if self.asked[1:] else "Cancel"


def _after(question: Question, number: int) -> Question:
    assert not isinstance(question, TextQuestion)
    if isinstance(question, Menu):
        reply = next(item for item in question.items if item.number == number).reply()
    else:
        reply = question.then(number)
    assert isinstance(reply, Question)
    return reply


class _List(ListDialog):
    def __init__(self, questions: Questions, menu: Menu, suggestion: int | None) -> None:
        self._questions, self._menu = questions, menu
        self._keyed = dict(zip(string.ascii_lowercase, menu.items, strict=False))
        keys = [*self._keyed, *[" "] * len(menu.items)]
        lines = [
            (joined(styled(f"{key} ", KEY), item.label), partial(self._choose, item))
            for key, item in zip(keys, menu.items, strict=False)
        ]
        selected = next((index for index, item in enumerate(menu.items) if item.number == suggestion), 0)
        super().__init__(questions.heading, lines, "Choose", selected)

    def body(self) -> Iterable[Widget]:
        rows: list[Text] = [*filter(None, [styled(self._questions.intro, MUTED)]), styled(self._menu.question, STRONG)]
        return Drawing(lambda width: rows, classes="prose"), self.choices

    def actions(self) -> Sequence[Action]:
        return [
            *(action for action in super().actions() if action.key != "escape"),
            Action("escape", self._questions.way_back, partial(self.close, self._questions.back)),
            *(Action(key, "", partial(self.close, partial(self._choose, item))) for key, item in self._keyed.items()),
        ]

    def _choose(self, item: Item) -> None:
        self._questions.ask(item.reply())


class _Field(Form):
    def __init__(self, questions: Questions, question: NumberQuestion | TextQuestion, suggestion: int | None) -> None:
        self._questions, self._question = questions, question
        answer: Field = TextField("answer", "Answer")
        if isinstance(question, NumberQuestion):
            start = question.usual if suggestion is None else suggestion
            shown = "" if start is None else start
            answer = NumberField("answer", "Number", shown, highest=question.highest, decimal=question.lowest < 0)
        intro = f"{questions.intro}\n{question.question}".strip()
        super().__init__(questions.heading, [answer], lambda given: None, intro=intro)

    def accept(self) -> None:
        try:
            self.check_fields()
            reply = self._reply(self.answers)
        except Refusal as refusal:
            self.refuse(styled(str(refusal), BAD))
        else:
            self.close(partial(self._questions.ask, reply))

    def actions(self) -> Sequence[Action]:
        return [
            replace(own, label=self._questions.way_back) if own.key == "escape" else own for own in super().actions()
        ]

    def cancel(self) -> None:
        self.close(self._questions.back)

    def _reply(self, given: Answers) -> Reply:
        if isinstance(self._question, TextQuestion):
            return self._question.then(given["answer"])
        return self._question.reply(given["answer"])
