"""A form whose answers become moves."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tableside.engine.errors import Objection, Refusal
from tableside.engine.history.entry import Entry
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dialogs.fields import Field, NumberField
from tableside.ui.kit.dialogs.form import Answers, Form, Way
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.text import BAD, STRONG, Text, stacked, styled


class LastQuestion(NamedTuple):
    """Asked in the form once its answers hold, so that they are still there if the player thinks again."""

    text: str
    answers: Sequence[Action]


class MoveForm(Form):
    def __init__(
        self,
        screen: GameScreen,
        heading: str,
        fields: Sequence[Field],
        lines: Callable[[Answers], Sequence[str]],
        *,
        amends: Entry | None = None,
        describe: Callable[[Entry], Text] = lambda entry: "",
        commit: Callable[[Sequence[str], Entry], object] | None = None,
        intro: str = "",
        focus: str = "",
        ways: Sequence[Way] = (),
        needed: Collection[str] = (),
        ask: Callable[[Sequence[str], Entry], LastQuestion | None] = lambda lines, entry: None,
    ) -> None:
        """`describe` previews the entry that the form would make. `commit` plays it, if more than playing is needed."""
        super().__init__(heading, fields, lambda answers: None, intro=intro, focus=focus, ways=ways, needed=needed)
        self._ask = ask
        self._may_discard = False
        self._question: LastQuestion | None = None
        self._game_screen, self._lines, self._amends, self._describe = screen, lines, amends, describe
        self._commit = commit or (lambda lines, entry: screen.play(*lines))
        self._may_overrule = False

    def preview(self) -> Text:
        self._may_overrule, self._may_discard, self._question = False, False, None
        try:
            return self._describe(self._plan(forced=False)[1])
        except Objection as objection:
            return styled(str(objection), "$text-warning")
        except Refusal as refusal:
            is_too_large = any(isinstance(field, NumberField) and field.is_too_large for field in self.shown)
            return styled(str(refusal), "$text-warning") if is_too_large else ""  # Enter says what is missing

    def would_refuse(self) -> bool:
        try:
            self._plan(forced=False)
        except Refusal:
            return True
        return False

    def accept(self, forced: bool = False) -> None:
        try:
            self.check_fields()
            lines, entry = self._plan(forced)
        except Refusal as refusal:
            self._may_overrule = isinstance(refusal, Objection)
            self.refuse(styled(str(refusal), BAD))
            self.keys.redraw()
            return
        self._question = self._ask(lines, entry)
        if self._question:
            self.show_outcome(stacked([self._describe(entry), styled(self._question.text, STRONG)]))
            self.keys.redraw()
        else:
            self.close(partial(self._commit, lines, entry))

    def cancel(self) -> None:
        if self.is_touched and not self._may_discard:
            self._may_discard = True
            self.say("Esc again drops what you typed. Or go on typing.")
        else:
            self.close()

    def actions(self) -> Sequence[Action]:
        overrule = Action("!", "Overrule", self._overrule, in_bar=self._may_overrule)
        if not self._question:
            return [*super().actions(), overrule]
        answers = (replace(answer, run=partial(self.close, answer.run)) for answer in self._question.answers)
        again = Action("enter", "", partial(self.say, "Answer with one of the keys below."))
        others = (replace(action, in_bar=False) for action in super().actions())
        return [*answers, again, Action("escape", "Back", self.changed), *others]

    def press(self, token: str) -> bool:
        is_stray = len(token) == 1 and not token.isdigit() and not self.is_typing(token)
        if self._question and is_stray and all(action.key != token for action in self.actions()):
            self.say("Answer with one of the keys below.")
            return True
        return super().press(token)

    def _overrule(self) -> None:
        """With nothing to overrule, a slip onto this key must not accept the form."""
        try:
            self._plan(forced=False)
        except Objection:
            self.accept(forced=True)
        except Refusal:
            self.accept()
        else:
            self.say("There is nothing to overrule.")

    def is_typing(self, token: str) -> bool:
        return super().is_typing(token) and not (token == "!" and self._may_overrule)

    def _plan(self, forced: bool) -> tuple[list[str], Entry]:
        prefix = ("force " if forced else "") + (f"amend {self._amends.number} " if self._amends else "")
        lines = [prefix + line for line in self._lines(self.answers)]
        head = self._game_screen.plan(*lines)
        return lines, head.chain()[self._amends.number] if self._amends else head
