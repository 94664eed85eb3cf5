"""The Python interface: start, play, save and replay a game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Self

from tableside.engine.description import Sentence
from tableside.engine.errors import FileError, SetupError
from tableside.engine.history import story
from tableside.engine.history.entry import Entry
from tableside.play.computer import hints, seats
from tableside.play.computer.hints import Hint as Hint  # it is part of the interface
from tableside.play.open_game import OpenGame
from tableside.storage import reader


@dataclass(frozen=True, kw_only=True)
class Snapshot:
    """A game at one moment. Numbers are exact."""

    moves: int
    played: tuple[str, ...]
    """The moves of the last entry in effect."""
    position: str
    prompt: str | None
    legal: tuple[str, ...]
    finished: bool
    winners: tuple[str, ...]
    totals: Mapping[str, Fraction]
    values: Mapping[str, int | Fraction | str | None]
    sheet: Mapping[str, Sequence[tuple[str, Fraction]]]
    story: list[str] = field(default_factory=list, compare=False)
    """The sentences for what the latest line did, or for the last entry. It takes no part in `==`, so that a game
    after an undo equals the game before the move."""


class Table:
    """A game in progress, from `new` or `resume`. Close it, or use it in a `with` block."""

    def __init__(self, open_game: OpenGame) -> None:
        self._open_game = open_game
        self._is_closed = False
        self._story: Sequence[Sentence] = list(seats.computers_turns(open_game)) or open_game.session.story

    def play(self, line: str) -> Snapshot:
        """Play a line of move notation, or raise a `Refusal` and change nothing."""
        if self._is_closed:
            raise FileError("This table is closed, so no move can be saved. Resume its save to play on.")
        self._story = seats.play_through(self._open_game, line).story
        return self.now

    def hint(self) -> Hint:
        """The best play, and why. It changes nothing, and raises a `Refusal` where there is no choice to advise on."""
        return hints.hint(self._open_game.session.head)

    @property
    def now(self) -> Snapshot:
        return _snapshot(self._open_game.session.head, self._story)

    @property
    def path(self) -> Path | None:
        """The save, if there is one."""
        return self._open_game.path

    @property
    def save_problem(self) -> str | None:
        """Why the latest moves are only in memory, while they are."""
        return self._open_game.save_problem

    def notices(self) -> list[str]:
        """What has happened beside the moves since the last call, such as the repair of a save."""
        return self._open_game.take_notices()

    def save_as(self, path: str | Path) -> None:
        """Write the game to a new file, and each later move too."""
        self._open_game.save_as(Path(path))
        self._is_closed = False

    def close(self) -> None:
        self._is_closed = True
        self._open_game.retry_saving()
        self._open_game.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def new(
    mode: str,
    players: Sequence[str] | None = None,
    *,
    options: Mapping[str, object] | None = None,
    rulesets: Sequence[str | Path] = (),
    seed: int | None = None,
    save: str | Path | None = None,
    computer: Mapping[str, str] | None = None,
) -> Table:
    """Start a game. Without `save` it stays in memory."""
    if isinstance(players, str) or isinstance(rulesets, str | Path):
        raise SetupError("players and rulesets are lists, even of one.")
    if not isinstance(computer, Mapping | None):
        raise SetupError('computer gives each of its players a level, such as {"Bob": "normal"}.')
    table = Table(OpenGame.new(mode, players, options, rulesets, seed, computer))
    if save is not None:
        table.save_as(save)
    return table


def resume(path: str | Path) -> Table:
    return Table(OpenGame.resume(Path(path)))


def replay(path: str | Path) -> list[Snapshot]:
    """The start, and the game after each entry in effect. A damaged file raises `FileError`; `resume` recovers it."""
    save = reader.read(Path(path))
    if save.damage and not save.damage.is_torn:
        raise FileError(save.notices[0])
    return [_snapshot(entry, story.of_entry(entry)) for entry in save.session.head.chain()]


def _snapshot(entry: Entry, told: Sequence[Sentence]) -> Snapshot:
    game, prompt = entry.game, entry.game.prompt
    return Snapshot(
        moves=entry.number,
        played=entry.lines,
        story=[sentence.worded(game.players) for sentence in told],
        position=str(game.position),
        prompt=prompt.text if prompt else None,
        legal=tuple(map(game.write, game.legal)),
        finished=game.finished,
        winners=tuple(game.winners),
        totals=game.totals,
        values=game.values,
        sheet={
            player: [(line.label, line.amount) for line in lines]
            for player, lines in zip(game.players, game.sheet.lines, strict=True)
        },
    )
