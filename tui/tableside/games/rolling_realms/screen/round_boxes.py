"""A round's realms and the scores, while the cards are on the table."""

import functools
from collections.abc import Sequence

from textual.content import Content

from tableside.engine import Game, show
from tableside.games.rolling_realms.ruleset import Rules
from tableside.games.rolling_realms.screen import canvas
from tableside.ui.kit import boxes, seats
from tableside.ui.kit.names import cut_to
from tableside.ui.kit.text import MUTED, STRONG, Text, fitted, joined, styled, widest, wrapped

MOST_LARGE_SCORES = 6
_REALMS_WIDTH, _CARD_ROWS = 23, 5
_LEFT = " (left)"
_NOT_DRAWN = styled("Not drawn yet.", MUTED)


def realms_and_scores(game: Game, rules: Rules, realms: Sequence[str], width: int, height: int) -> list[Content]:
    own, inside = max(_REALMS_WIDTH, width // 2), height - boxes.EDGES
    names = [wrapped(styled(rules.realms[realm].name, STRONG), own - boxes.AROUND) for realm in realms]
    names = (
        names if sum(map(len, names)) <= inside else [[styled(rules.realms[realm].name, STRONG)] for realm in realms]
    )
    rows = canvas.centred(canvas.spaced(names or [[_NOT_DRAWN]], inside), inside)
    return boxes.beside([boxes.boxed(rows, own, "Realms", height=height), _scores(game, width - own, height)], gap=0)


def _scores(game: Game, width: int, height: int) -> list[Content]:
    """Where the players are too many, those who lead."""
    inside, totals, everyone = width - boxes.AROUND, [show(total) for total in game.scores], range(len(game.players))
    shown = everyone if len(everyone) <= height - boxes.EDGES else game.ranking[: height - boxes.EDGES]
    number = widest(totals) + 1
    groups: list[list[Text]] = [
        [joined(named(game, seat, inside - number), fitted(styled(totals[seat], STRONG), number, "right"))]
        for seat in shown
    ]
    if 2 * len(groups) <= height - boxes.EDGES:
        for group, seat in zip(groups, shown, strict=True):
            group += [fitted(styled(rounds, MUTED), inside, "right")] if (rounds := _by_round(game, seat)) else []
    rest = f"the best {len(shown)} of {len(everyone)}" if len(shown) < len(everyone) else ""
    rows = canvas.centred(canvas.spaced(groups, height - boxes.EDGES), height - boxes.EDGES)
    return boxes.boxed(rows, width, "Scores", styled(rest, MUTED), height=height)


def named(game: Game, seat: int, width: int) -> Content:
    """The player's name, and whether they have left."""
    name = game.players[seat]
    if seat not in game.setup.absent:
        return fitted(name, width)
    return fitted(styled(f"{cut_to(name, max(1, width - len(_LEFT)))}{_LEFT}", MUTED), width)


def _by_round(game: Game, seat: int) -> str:
    scores = [show(score) for period in game.sheet.periods if (score := game.sheet.subtotal(seat, period)) is not None]
    return " + ".join(scores) if scores[1:] else ""


def large_scores(game: Game, width: int) -> list[Content]:
    own = tuple(
        (name, show(game.scores[seat]), "has left" if seat in game.setup.absent else _by_round(game, seat))
        for seat, name in enumerate(game.players)
    )
    return _large_scores(own, width)


@functools.lru_cache(maxsize=4)
def _large_scores(scores: tuple[tuple[str, str, str], ...], width: int) -> list[Content]:
    blocks = (
        boxes.boxed(
            canvas.large(total, own - boxes.AROUND), own, styled(f" {name} ", seats.badge(seat)), styled(rounds, MUTED)
        )
        for seat, ((name, total, rounds), own) in enumerate(zip(scores, canvas.shares(width, len(scores)), strict=True))
    )
    return boxes.beside(list(blocks), gap=0)


def realm_cards(rules: Rules, realms: Sequence[str], width: int) -> list[Content]:
    texts = tuple((rules.realms[key].name, rules.realms[key].text or "Its rules are on its card.") for key in realms)
    return _realm_cards(texts or tuple((f"Realm {at + 1}", _NOT_DRAWN.plain) for at in range(rules.play.realms)), width)


@functools.lru_cache(maxsize=4)
def _realm_cards(realms: tuple[tuple[str, str], ...], width: int) -> list[Content]:
    widths = canvas.shares(width, len(realms))
    texts = [
        wrapped(styled(text, MUTED), max(1, own - boxes.AROUND)) for (_, text), own in zip(realms, widths, strict=True)
    ]
    height = max(_CARD_ROWS, *map(len, texts)) + 2
    return boxes.beside(
        [
            boxes.boxed(text, own, name, height=height)
            for (name, _), text, own in zip(realms, texts, widths, strict=True)
        ],
        gap=0,
    )
