"""`--json`: one object at the start, and one for each line read."""

import json
from collections.abc import Sequence
from dataclasses import asdict

from tableside.cli.output import say, warn
from tableside.engine.description import Sentence
from tableside.engine.errors import Refusal
from tableside.engine.history.entry import Entry
from tableside.engine.history.report import report
from tableside.play.computer import seats
from tableside.play.computer.seats import Answer
from tableside.play.open_game import OpenGame


def show(entry: Entry, played: Sequence[str], told: Sequence[Sentence], notices: Sequence[str], **more: object) -> None:
    for notice in notices:
        warn(notice)
    story = [sentence.worded(entry.game.players) for sentence in told]
    say(
        json.dumps(
            {"ok": True, "error": None, "played": played, "story": story, **report(entry), "notices": notices, **more}
        )
    )


class JsonLines:
    def opened(self, open_game: OpenGame) -> None:
        self._show(open_game, [], list(seats.computers_turns(open_game)))

    def played(self, open_game: OpenGame, answer: Answer | None) -> None:
        self._show(open_game, answer.change.lines if answer else [], answer.story if answer else [])

    def _show(self, open_game: OpenGame, lines: Sequence[str], told: Sequence[Sentence], **more: object) -> None:
        notices = open_game.take_notices()
        if problem := open_game.save_problem:
            notices.append(f"Not saved: {problem} Mend that, or send save-as FILE.")
        show(open_game.session.head, lines, told, notices, file=str(open_game.path), saved=not problem, **more)

    def refused(self, open_game: OpenGame, lines: Sequence[str], refusal: Refusal) -> None:
        self._show(open_game, [], [], ok=False, error={"kind": refusal.kind, "message": str(refusal)})

    def interpret(self, open_game: OpenGame, line: str) -> Sequence[str]:
        if line.strip().lower() != "hint":
            return [line]
        from tableside.play.computer import hints

        try:
            self._show(open_game, [], [], hint=asdict(hints.hint(open_game.session.head)))
        except Refusal as refusal:
            self.refused(open_game, [line], refusal)
        return ()
