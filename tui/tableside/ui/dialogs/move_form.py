"""A form whose answers become moves."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from tableside.engine.entry import Entry
from tableside.engine.errors import Objection, Refusal
from tableside.ui.actions import Action, keyed
from tableside.ui.dialogs.fields import Field
from tableside.ui.dialogs.form import Answers, Form
from tableside.ui.text import BAD, Text, joined, styled

if TYPE_CHECKING:
    from tableside.ui.screens.game import GameScreen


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
    ) -> None:
        """`describe` previews the entry that the form would make. `commit` plays it, if more than playing is needed."""
        super().__init__(heading, fields, lambda answers: None, intro=intro, focus=focus)
        self._game_screen, self._lines, self._amends, self._describe = screen, lines, amends, describe
        self._commit = commit or (lambda lines, entry: screen.play(*lines))
        self._may_overrule = False

    def preview(self) -> Text:
        self._may_overrule = False
        try:
            return self._describe(self._plan(forced=False)[1])
        except Objection as objection:
            return styled(str(objection), "$text-warning")
        except Refusal:
            return ""  # half typed; Enter says what is missing

    def accept(self, forced: bool = False) -> None:
        try:
            lines, entry = self._plan(forced)
        except Refusal as refusal:
            self._may_overrule = isinstance(refusal, Objection)
            self.show_outcome(joined(styled(f"{refusal} ", BAD), keyed("!", "Overrule") if self._may_overrule else ""))
        else:
            self.close(partial(self._commit, lines, entry))

    def actions(self) -> Sequence[Action]:
        return [*super().actions(), Action("!", "", partial(self.accept, forced=True))]

    def is_typing(self, token: str) -> bool:
        return super().is_typing(token) and not (token == "!" and self._may_overrule)

    def _plan(self, forced: bool) -> tuple[list[str], Entry]:
        prefix = "force " * forced + (f"amend {self._amends.number} " if self._amends else "")
        lines = [prefix + line for line in self._lines(self.answers)]
        head = self._game_screen.sitting.session.plan(*lines).head
        return lines, head.chain()[self._amends.number] if self._amends else head
