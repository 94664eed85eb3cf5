"""What `modes` and `history` print."""

from typing import Any

from tableside.games import catalog
from tableside.storage import folders, library

_HISTORY_KEYS = ("id", "mode", "players", "started", "updated", "position", "finished", "totals", "winners", "problem")


def modes() -> list[dict[str, Any]]:
    from tableside.storage import rulesets  # `history` does without pydantic

    return [
        {
            "id": listing.id,
            "name": listing.name,
            "game": listing.title.id,
            "players": list(listing.players),
            "options": {
                option.key: {"label": option.label, "default": option.default, "choices": list(option.choices)}
                for option in listing.load().options(rulesets.resolve(listing).rules)
            },
        }
        for listing in catalog.LISTINGS
    ]


def modes_text() -> str:
    text = []
    for mode in modes():
        fewest, most = mode["players"]
        text.append(f"{mode['id']}: {mode['name']}, {'solo' if most == 1 else f'{fewest} to {most} players'}")
        text.extend(
            f"  --set {key}={'|'.join(option['choices'])} (default {option['default']}): {option['label']}"
            for key, option in mode["options"].items()
        )
    return "\n".join(text)


def history() -> list[dict[str, Any]]:
    return [{"file": str(game.file), **{key: getattr(game, key) for key in _HISTORY_KEYS}} for game in library.games()]


def history_text() -> str:
    text = [
        game.problem
        or f"{(game.updated or '')[:10]}  {game.mode}  {', '.join(game.players)}  {game.position}\n  {game.file}"
        for game in library.games()
    ]
    return "\n".join(text) or f"There are no games in {folders.saves()} yet."
