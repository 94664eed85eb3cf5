"""A game as JSON."""

from typing import Any

from tableside.engine.game import Game
from tableside.engine.history.entry import Entry
from tableside.engine.numbers import for_json


def report(entry: Entry) -> dict[str, Any]:
    """The game after `entry`, as `--json` prints it."""
    game = entry.game
    return {
        "moves": entry.number,
        "position": str(game.position),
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
    """What a list of games and its statistics need to know, as each record of a save holds it."""
    game, mode, finished = entry.game, entry.game.mode, entry.game.finished
    facts = mode.facts(game.state) if finished or mode.is_campaign else ()
    optional = {
        "stopped": finished and game.was_stopped,
        "rounds": finished and for_json(game.values.get("round")),
        "teams": list(mode.teams(game.state)),
        "left": sorted(game.setup.absent),
        "part_timers": sorted(game.part_timers),
        "computers": sorted(game.computers),
        "unscored": not game.knows_totals,
        "uncounted": [seat for seat in sorted(game.setup.absent) if not game.sheet.lines[seat]],
        "notes": game.note_count,
        "level": mode.level(game.state),
        "facts": [
            [fact.kind, fact.name, fact.seat, for_json(fact.score), *filter(None, [fact.level])] for fact in facts
        ],
        "details": mode.details(game.state),
    }
    return {
        "moves": entry.number,
        "position": str(game.position),
        "players": list(game.players),
        "totals": {player: for_json(total) for player, total in game.totals.items()},
        "finished": finished,
        "winners": game.winners,
        **{key: value for key, value in optional.items() if value},
    }


def _prompt(game: Game) -> dict[str, Any] | None:
    prompt = game.prompt
    if prompt is None:
        return None
    return {
        "text": prompt.text,
        "players": [game.players[seat] for seat in prompt.players],
        "default": prompt.default,
        "legal": [game.write(move) for move in game.legal],
        "reminders": list(prompt.reminders),
    }
