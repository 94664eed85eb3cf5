"""`--plain`: sentences without drawing, for screen readers and scripts."""

from collections.abc import Iterable, Sequence

from tableside.cli import game_text, plain_requests, questions
from tableside.cli.output import say, warn
from tableside.engine.description import Question, Sentence, moves_of
from tableside.engine.errors import Objection, Refusal
from tableside.engine.game import Game
from tableside.play.careers import Careers
from tableside.play.computer import seats
from tableside.play.computer.seats import Answer
from tableside.play.open_game import OpenGame


class PlainText:
    _careers: Careers

    def __init__(self, is_new: bool) -> None:
        self._is_new = is_new
        self._totals: object = None
        self._reminders: Sequence[str] = ()
        self._asked: list[Question] = []
        """The step's first question, and those that the answers so far have led to."""
        self._objected_to: Sequence[str] = ()
        self._hinted: Sequence[str] = ()

    def opened(self, open_game: OpenGame) -> None:
        game, self._careers = open_game.game, Careers(open_game)
        say(f"{open_game.listing.name} for {', '.join(game.players)}. Saving to {open_game.path}.")
        say("Type a number from the list. Each thing keeps its number all game, so a list can have gaps.")
        say(f"Also: status, look, {'records, ' if game.mode.is_campaign else ''}undo, help, quit.")
        if self._is_new:
            self._totals = game.totals
            for number, item in enumerate(game.mode.checklist(game.view()), 1):
                say(f"Setup {number}: {item}")
        else:
            _tell(open_game, open_game.session.story)
        _tell(open_game, seats.computers_turns(open_game))
        self.played(open_game, None)

    def played(self, open_game: OpenGame, answer: Answer | None) -> None:
        game, self._objected_to, self._hinted = open_game.game, (), []
        _tell(open_game, answer.story if answer else ())
        for record in self._careers.records_set(answer.change) if answer else ():
            say(record)
        for notice in open_game.take_notices():
            warn(notice)
        if problem := open_game.save_problem:
            warn(f"Not saved: {problem} Mend that, or type save-as FILE.")
        if game.finished:
            self._asked = []
            head = open_game.session.head
            is_told = bool(answer and answer.change.type == "entry" and not head.before.finished)
            say("\n".join(game_text.sheets(game)) if is_told else game_text.standing(game))
            if game.mode.to_share(game.view()):
                say("Type share for this result as a few lines to copy.")
            return
        if game.totals != self._totals and not game.hides_totals and (totals := game_text.totals(game)):
            self._totals = game.totals
            say(totals)
        self._begin_step(game, [sentence.worded(game.players) for sentence in answer.story] if answer else [])
        moves = open_game.session.head.own_moves if answer and answer.change.type == "entry" else ()
        if any(played.move.verb == game.mode.help_verb for played in moves):
            self._hint(open_game)

    def refused(self, open_game: OpenGame, lines: Sequence[str], refusal: Refusal) -> None:
        self._objected_to = lines if isinstance(refusal, Objection) else ()
        say(f"Refused: {refusal}{' Type force to play it anyway.' if self._objected_to else ''}")
        if self._asked[1:]:
            self._ask()

    def interpret(self, open_game: OpenGame, line: str) -> Sequence[str]:
        typed, game = line.strip(), open_game.game
        match typed.lower():
            case "quit" | "exit":
                raise EOFError
            case "force" if self._objected_to:
                return [f"force {line}" for line in self._objected_to]
            case "hint":
                self._hint(open_game)
            case "play" if self._hinted:
                self._play_hint(open_game)
            case "records":
                records = game.mode.records(game.view(), self._careers.current)
                say("\n".join(records) or "This mode keeps no records. Its results are in the app's statistics.")
            case "share" if text := game.mode.to_share(game.view()):
                say(text)
            case "back" | "list" as word if self._asked:
                if word == "back" and self._asked[1:]:
                    self._asked.pop()
                self._ask()
            case _ if answer := plain_requests.answer(open_game, typed):
                say("\n".join(answer))
            case _ if self._asked and questions.is_answer(self._asked[-1], typed):
                return self._answer(game, typed)
            case "" if self._asked[1:]:  # it must not play `go` in the middle of another move
                self._ask()
            case _:
                return [line]
        return ()

    def _answer(self, game: Game, typed: str) -> Sequence[str]:
        try:
            reply = questions.answer(self._asked[-1], typed)
        except Refusal as refusal:
            say(str(refusal))
            return ()
        if not isinstance(reply, Question):
            return [game.write(move) for move in moves_of(reply)]
        self._asked.append(reply)
        self._ask()
        return ()

    def _begin_step(self, game: Game, told: Sequence[str]) -> None:
        """A reminder is said once, and `status` repeats it."""
        prompt = game.mode.prompt(game.view())
        say(
            "\n".join(
                [f"{game.position}.", *(text for text in prompt.reminders if text not in (*self._reminders, *told))]
            )
        )
        self._reminders, self._asked = prompt.reminders, [game.mode.menu(game.view())]
        self._ask()

    def _ask(self) -> None:
        way_back = ["Type back to answer the last question again."] if len(self._asked) == 2 else []
        say("\n".join([*questions.asked(self._asked[-1]), *way_back]))

    def _hint(self, open_game: OpenGame) -> None:
        from tableside.play.computer import hints

        try:
            if hints.needs_mark(open_game.session.head):
                say(f"Type {open_game.game.mode.help_verb} to turn help on. That marks this stroke as helped.")
                return
            hint = hints.hint(open_game.session.head)
        except Refusal as refusal:
            say(str(refusal))
        else:
            self._hinted = hint.moves
            say(f"Hint: {hint.text} Type play to do so." if hint.moves else hint.text)

    def _play_hint(self, open_game: OpenGame) -> None:
        """Each move is an entry of its own, as if it had been typed."""
        answer = None
        try:
            for line in self._hinted:
                _tell(open_game, answer.story if answer else ())
                answer = seats.play_through(open_game, line)
        except Refusal:  # something hidden has cut the plan short
            answer = None
        self.played(open_game, answer)


def _tell(open_game: OpenGame, story: Iterable[Sentence]) -> None:
    for sentence in story:
        say(sentence.worded(open_game.game.players))
