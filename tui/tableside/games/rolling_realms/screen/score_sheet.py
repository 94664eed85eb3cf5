"""The score sheet, which is the whole board for a table that only reports its rounds."""

from collections.abc import Iterator
from fractions import Fraction

from textual.content import Content

from tableside.engine import Game, show
from tableside.games.rolling_realms import story
from tableside.games.rolling_realms.mode.standard.state import State
from tableside.games.rolling_realms.screen import canvas, round_boxes, table_view
from tableside.ui.kit import boxes, lettering
from tableside.ui.kit.text import KEY, MUTED, STRONG, Text, fitted, styled, wrapped

_COLUMN, _WIDE_COLUMN, _NAME = 10, 24, 18


def rows(game: Game, width: int, height: int) -> list[Text]:
    state: State = game.view()
    below, inside = _about_the_round(state, width), width - boxes.AROUND
    is_large = canvas.is_large(width, height) and lettering.HEIGHT * len(state.players) + 3 + len(below) <= height
    lines = list(_lines(game, inside, is_large=is_large))
    if sum(map(len, lines)) + 2 + len(below) > height:
        below = []
    if is_large:
        explained = list(_lines(game, inside, is_large=True, with_reasons=True))
        lines = explained if sum(map(len, explained)) + 2 + len(below) <= height else lines
        for part in _references(state, width):
            below += part if sum(map(len, lines)) + 2 + len(below) + len(part) <= height else []
    own = height - len(below)
    return [*boxes.boxed(canvas.spaced(lines, own - 2), width, "Score sheet", height=own), *below]


def _references(state: State, width: int) -> Iterator[list[Content]]:
    """What a large screen adds where there is room. Until the Rewards are named, any of them may be in play."""
    rules, current = state.rules, state.round
    if current.realms:
        yield round_boxes.realm_cards(rules, current.realms, width)
    rewards = current.rewards or (tuple(rules.rewards.cards) if state.rewards_a_round else ())
    yield table_view.reference(rules, rewards, {}, width)


def _lines(game: Game, width: int, *, is_large: bool, with_reasons: bool = False) -> Iterator[list[Content]]:
    """The heading, and each player's rows. Where the rounds are too many, those up to the one in play."""
    state: State = game.view()
    column = _WIDE_COLUMN if is_large else _COLUMN
    count = max(1, min(state.rules.play.rounds, (width - _NAME) // column - 1))
    first = max(0, len(state.rounds) - count)
    numbers, name_width = range(first, first + count), width - column * (count + 1)

    def small(text: Text) -> list[Content]:
        return [fitted(text, column, "center" if is_large else "right")]

    def drawn(cell: Fraction | Text, style: str = "") -> list[Content]:
        if isinstance(cell, Fraction):
            return canvas.large(show(cell), column, style) if is_large else small(styled(show(cell), style))
        return [*small(""), *small(cell), *small("")] if is_large else small(cell)

    def reasons(number: int, seat: int) -> list[Content]:
        score = state.rounds[number].mats[seat].score if with_reasons and number < len(state.rounds) else None
        parts = story.score_parts(score) if score and score.lines[1:] else []
        return [fitted(row, column, "center") for part in parts for row in wrapped(styled(part, MUTED), column - 1)]

    labels = (*(f"Round {number + 1}" for number in numbers), "Total")
    yield boxes.beside([[" " * name_width], *(small(styled(label, MUTED)) for label in labels)], gap=0)
    for seat in state.seats:
        is_told = bool(state.bonus(seat)) or any(played.mats[seat].score for played in state.rounds)
        name, gap = styled(round_boxes.named(game, seat, name_width), STRONG), " " * name_width
        cells = ([*drawn(_cell(state, number, seat)), *reasons(number, seat)] for number in numbers)
        total = drawn(game.scores[seat] if is_told else "", KEY if is_large else STRONG)
        heading: list[Text] = [gap, name, gap] if is_large else [name]
        yield boxes.beside([heading, *cells, total], gap=0)


def _cell(state: State, index: int, seat: int) -> Fraction | Text:
    if index >= len(state.rounds):
        return ""
    mat = state.rounds[index].mats[seat]
    if mat.score:
        return mat.score.total
    if mat.is_absent:
        return styled("away", MUTED)
    is_open = index == len(state.rounds) - 1 and not state.is_over
    return styled("to score", KEY) if is_open else styled("not told", MUTED)


def _about_the_round(state: State, width: int) -> list[Content]:
    rules, current = state.rules, state.round
    unused = f", {show(rules.rewards.unused_stars)} for each unused Reward" if state.rewards_a_round else ""
    texts: list[Text] = [
        f"Realms: {story.realm_names(rules, current.realms)}." if current.realms else "",
        f"Rewards: {story.reward_names(rules, current.rewards)}." if current.rewards else "",
        f"The dice show {story.dice(current.rolls[-1])}." if current.rolls else "",
        styled(f"Score the stars, {show(rules.play.resource_stars)} for each resource left{unused}.", MUTED),
    ]
    inside = [row for text in texts if text for row in wrapped(text, width - boxes.AROUND)]
    return boxes.boxed(inside, width, f"Round {len(state.rounds)}")
