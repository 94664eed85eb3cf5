"""A game as JSON."""

from typing import Any

from tableside.engine.entry import Entry
from tableside.engine.game import Game
from tableside.engine.numbers import for_json


def report(entry: Entry) -> dict[str, Any]:
    """The game after `entry`, as `--json` prints it."""
    game = entry.game
    return {
        "moves": entry.number,
        "position": game.position,
        "finished": game.finished,
        "winners": game.winners,
        "prompt": _prompt(game),
        "values": {name: for_json(value) for name, value in game.values.items()},
        "sheet": {
            player: [[line.label, for_json(line.amount)] for line in lines]
            for player, lines in zip(game.players, game.sheet.lines, strict=True)
        },
    }


def summary(entry: Entry) -> dict[str, Any]:
    """What a list of games needs to know, as each record of a save holds it."""
    game = entry.game
    details = game.mode.details(game.state)
    return {
        "moves": entry.number,
        "position": game.position,
        "players": list(game.players),
        "totals": {player: for_json(total) for player, total in game.totals.items()},
        "finished": game.finished,
        "winners": game.winners,
        **({"details": details} if details else {}),
    }


def _prompt(game: Game) -> dict[str, Any] | None:
    prompt = game.prompt
    if prompt is None:
        return None
    return {
        "text": prompt.text,
        "players": [game.players[seat] for seat in prompt.players],
        "default": prompt.default,
        "legal": [game.write(move) for move in prompt.legal],
        "reminders": list(prompt.reminders),
    }
