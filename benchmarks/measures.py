"""Each measure yields rows: what was measured, beside its yardstick from the same run."""

import dataclasses
import shutil
import subprocess
import sys
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from timeit import timeit

from benchmarks.terminal import Terminal
from benchmarks.timing import REPEATS, Row, bare_app, in_turn, our_app, timed
from tableside import registry
from tableside.engine.game import Game
from tableside.engine.notation.moves import Move
from tableside.play import simulation
from tableside.play.open_game import OpenGame
from tableside.storage import folders, library, reader, rulesets

_KEYS = 21
_LAUNCHES = 41
_FRAME = 0.016  # seconds; a key that is drawn within one is fast enough
_LATE = 80  # entries before the end
_TEN_TIMES = {
    "rolling-realms": "play.turns = 90",
    "small-world": "play.rounds.4 = 90",
    "dice-forge": "play.rounds.4 = 90",
}


_USUAL_ARMY = "100 Romans x2\n100 MDG\n50 MBS\n80 Raelin RotV\n150 10th Regiment x2\n"
_COSTLY_ARMIES = {
    "16 lines, each a name and 3,800 commas": f"Krug{',' * 3_800}\n" * 16,
    "198 misspelt names": "Marro Warriorz\nRoman Legionaires\n" * 99,
}


def launching(folder: Path) -> Iterator[Row]:
    longest = max(map(folders.sample, registry.MODES), key=lambda path: library.describe(path).summary["moves"])
    shutil.copy(longest, save := folder / "longest.jsonl")

    def launch(start: Callable[[], Terminal]) -> float:
        with start() as terminal:
            return terminal.launch

    starts = (partial(bare_app, folder), partial(our_app, folder), partial(our_app, folder, "resume", str(save)))
    daily = partial(our_app, folder, "new", "minigolf", "--set", "course=daily", "--set", "pieces=screen")
    bare, home, resumed, course = in_turn([partial(launch, start) for start in (*starts, daily)], _LAUNCHES)
    yield Row("Launch to Home", home, bare, 1.5)
    yield Row(f"Launch into the longest sample ({longest.stem})", resumed, bare, 2.5)
    yield Row("Launch into a new Minigolf course", course, bare, 2.5)


def keys(folder: Path) -> Iterator[Row]:
    """The bare app takes a key after each of ours."""
    peaks = {}
    with bare_app(folder) as bare:
        for name, save in _games_of_every_kind(folder):
            with our_app(folder, "resume", str(save)) as app:
                pairs = [(seconds, bare.press("x")) for seconds in islice(_timed_moves(app, save), _KEYS)]
                peaks[name] = _peak_after_a_long_evening(app)
            ours, theirs = map(median, zip(*pairs, strict=True))
            yield Row(f"Key to repaint: {name}", ours, theirs, max(3, round(_FRAME / theirs, 1)))
        name = max(peaks, key=peaks.__getitem__)
        yield Row(f"Peak memory ({name})", peaks[name], bare.peak_memory, 2, "MB")


def odds(folder: Path) -> Iterator[Row]:
    """Major Q9 has four ways to attack, and each is worked out anew when a tick changes the defence dice."""
    open_game = OpenGame.new("treacherous-crossing", ["Ann", "Bob"], {}, seed=1)
    for line in ("army Ann Q9, Taelord, Finn", "army Bob Charos, Raelin, Thorgrim", "first Ann"):
        open_game.play(line)
    open_game.save_as(save := folder / "odds.jsonl")
    open_game.close()
    with bare_app(folder) as bare, our_app(folder, "resume", str(save)) as app:
        app.settle()
        for key in "aoh":
            app.press(key)
        ours, theirs = in_turn([partial(app.press, "2"), partial(bare.press, "x")], repeats=_KEYS)
    yield Row("Key to repaint: Heroscape's odds panel", ours, theirs, max(3, round(_FRAME / theirs, 1)))


def forms(folder: Path) -> Iterator[Row]:
    """Textual styles, lays out and paints the whole screen whenever a dialog opens or closes."""
    open_game = OpenGame.new("small-world", ["Ann", "Bob"], {"row": "no"}, seed=1)
    open_game.play("pick elves flying")
    open_game.save_as(save := folder / "forms.jsonl")
    open_game.close()
    with bare_app(folder) as bare, our_app(folder, "resume", str(save)) as app:
        app.settle()
        keys = [partial(app.press, key) for key in "4\ru"]
        opened, accepted, _, theirs = in_turn([*keys, partial(bare.press, "x")], repeats=_KEYS)
    yield Row("Opening Small World's score form", opened, theirs, None)
    yield Row("Accepting it, save included", accepted, theirs, None)


def opening(folder: Path) -> Iterator[Row]:
    """Within one process, so that starting Python hides nothing.

    The usual game is opened ten times in a row, so that both measures last long enough to meet the same noise.
    """

    def opened(save: Path, times: int) -> float:
        return sum(timed(partial(reader.read, save)) for _ in range(times)) / times

    for mode, longer in _TEN_TIMES.items():
        (house_rule := folder / f"{mode}.toml").write_text(f'game = "{mode}"\n{longer}\n')
        saves = [
            _simulated(folder / f"{mode}-{len(chosen)}.jsonl", mode, {"pieces": "screen"}, chosen)
            for chosen in ([], [house_rule])
        ]
        usual, long = in_turn([partial(opened, saves[0], 10), partial(opened, saves[1], 1)], repeats=5)
        moves = " and ".join(f"{library.describe(save).summary['moves']:,}" for save in reversed(saves))
        yield Row(f"Opening ten times the length: {mode}, {moves} moves", long, usual, 12)


def amendments(folder: Path) -> Iterator[Row]:
    plain = _simulated(folder / "plain.jsonl", "minigolf", {})
    open_game = OpenGame.resume(Path(shutil.copy(plain, folder / "amended.jsonl")))
    for _ in range(100):
        open_game.play(f"amend 1 {open_game.session.entry(1).text}")
    open_game.close()
    opening = [partial(timed, partial(reader.read, folder / name)) for name in ("plain.jsonl", "amended.jsonl")]
    without, amended = in_turn(opening)
    yield Row("Opening a Minigolf course with 100 amendments of its first entry", amended, without, 2)


def rules(folder: Path) -> Iterator[Row]:
    """Each pass plays a game from its start, so that it meets no state whose answers are cached."""
    copying = partial(timeit, partial(dataclasses.replace, registry.LISTINGS[0].title.box, year=0), number=100)
    for mode_id in _TEN_TIMES:
        entries = reader.read(
            _simulated(folder / f"{mode_id}.jsonl", mode_id, {"pieces": "screen"})
        ).session.head.chain()
        moves = [played.move for entry in entries for played in entry.played]
        passes = [(*_listing_and_applying(entries[0].game, moves), copying()) for _ in range(REPEATS)]
        listed, applied, copied = map(median, zip(*passes, strict=True))
        yield Row(f"Applying a move: {mode_id}", applied, copied, 1, "µs")
        yield Row(f"Listing the legal moves: {mode_id}", listed, copied, 2, "µs")


def _listing_and_applying(start: Game, moves: Sequence[Move]) -> tuple[float, float]:
    """The mean time of each."""
    mode, state, listed, applied = start.mode, start.mode.start(start.setup), 0.0, 0.0
    for move in moves:
        listed += timed(partial(mode.legal, state))
        started = time.perf_counter()
        state = mode.apply(state, move)
        applied += time.perf_counter() - started
    return listed / len(moves), applied / len(moves)


def armies(folder: Path) -> Iterator[Row]:
    def army(text: str) -> float:
        (path := folder / "army.txt").write_text(text)
        command = [sys.executable, "-m", "tableside", "army", str(path)]
        return timed(partial(subprocess.run, command, capture_output=True))

    usual, *costly = in_turn([partial(army, text) for text in (_USUAL_ARMY, *_COSTLY_ARMIES.values())], repeats=5)
    yield from (
        Row(f"An army list of {name}", ours, usual, 1.5) for name, ours in zip(_COSTLY_ARMIES, costly, strict=True)
    )


def listing(folder: Path) -> Iterator[Row]:
    samples = [library.describe(folders.sample(mode)) for mode in registry.MODES]
    homes = {count: folder / str(count) for count in (20, 2_000)}
    for count, home in homes.items():
        (home / "saves").mkdir(parents=True)
        for number in range(count):
            sample = samples[number % len(samples)]
            content = sample.path.read_bytes().replace(str(sample.id).encode(), str(uuid.uuid4()).encode(), 1)
            (home / "saves" / f"{number}.jsonl").write_bytes(content.replace(b',"origin":"sample"', b"", 1))

    def history(home: Path) -> None:
        command = [sys.executable, "-m", "tableside", "history", "--json"]
        subprocess.run(command, env={"TABLESIDE_HOME": str(home)}, stdout=subprocess.DEVNULL, check=True)

    few, many = in_turn([partial(timed, partial(history, home)) for home in homes.values()])
    yield Row("history --json, 2,000 games against 20", many, few, 3)
    with our_app(homes[2_000]) as app, bare_app(folder) as bare:
        app.settle()
        app.press("h")
        app.settle()
        ours, theirs = in_turn([partial(app.press, "\x1b[B"), partial(bare.press, "x")], repeats=_KEYS)
    yield Row("Key to repaint: History with 2,000 games", ours, theirs, 3)


def _games_of_every_kind(folder: Path) -> Iterator[tuple[str, Path]]:
    for listing in registry.LISTINGS:
        has_pieces = any(option.key == "pieces" for option in listing.load().options(rulesets.resolve(listing).rules))
        for options in [{"pieces": "table"}, {"pieces": "screen"}] if has_pieces else [{}]:
            name = " ".join([listing.id, *options.values()])
            yield name, _without_its_end(_simulated(folder / f"{name}.jsonl", listing.id, options))


def _simulated(path: Path, mode: str, options: dict[str, str], house_rules: Sequence[Path] = ()) -> Path:
    players = ["Ann", "Bob", "Cy", "Dee"][: registry.MODES[mode].players[1]]
    open_game = OpenGame.new(mode, players, options, house_rules, seed=1)
    if (mode, options.get("pieces")) == ("small-world", "table"):
        open_game.play("go")  # the app deals the row, and so asks for no later card
    simulation.play_out(open_game, seed=1)
    open_game.save_as(path)
    open_game.close()
    return path


def _peak_after_a_long_evening(app: Terminal) -> float:
    """Going back through the game fills the caches, and the dialogs load what they need."""
    for keys in (*["u" * 10] * 20, *"?\x1bl\x1bf\x1b:\x1b"):
        app.press(keys)
    app.settle()
    return app.peak_memory


def _without_its_end(save: Path) -> Path:
    lines = save.read_bytes().splitlines(keepends=True)
    save.write_bytes(b"".join(lines[: max(len(lines) // 2, len(lines) - _LATE)]))
    return save


def _timed_moves(app: Terminal, save: Path) -> Iterator[float]:
    """The time of each Enter that plays a move. Where it opens a form instead, a random move is typed, untimed.

    Play goes forward, so that nothing that is timed has been drawn before.
    """
    app.settle()
    rng = Random(1)
    while not (game := reader.read(save).session.game).finished:
        size = save.stat().st_size
        if not game.state.on_screen and any(move.verb == "pick" for move in game.legal):
            app.press("1")  # Enter picks the selected place of Small World's row
        seconds = app.press("\r")
        if save.stat().st_size > size:
            yield seconds
        else:
            app.press("\x1b")
            app.press(f":{game.write(game.mode.sample(game.state, rng))}\r")
            app.settle()
