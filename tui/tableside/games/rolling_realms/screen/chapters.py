"""The Realmiverse's chapters with their plays. A click on a play presses `play INDEX`."""

from collections.abc import Iterator

from textual.content import Content

from tableside.engine import counted, listed, show
from tableside.games.rolling_realms import story
from tableside.games.rolling_realms.mode.realmiverse.sights import own_offers
from tableside.games.rolling_realms.mode.realmiverse.state import Play, State
from tableside.games.rolling_realms.ruleset import LOAN
from tableside.games.rolling_realms.screen import canvas, table_view
from tableside.ui.kit import boxes
from tableside.ui.kit.names import cut_to
from tableside.ui.kit.text import BAD, GOOD, KEY, MUTED, STRONG, Text, button, fitted, joined, styled, wrapped

_CARD_HEIGHT, _CARDS_ACROSS = 11, 6
_INDENT = 4


def box(campaign: State, width: int, height: int) -> list[Content]:
    title = f"{cut_to(campaign.players[0], width - 28)} · {campaign.level} · {counted(len(campaign.plays), 'play')}"
    rows = canvas.centred(list(_rows(campaign, width - boxes.AROUND, height - boxes.EDGES)), height - boxes.EDGES)
    return boxes.boxed(rows, width, title, styled("✓ won · ✗ lost" if campaign.plays else "", MUTED), height=height)


def with_the_rules(campaign: State, width: int, height: int) -> list[Text]:
    """The chapters, and below them what Risky Rewards says of this one, for a table that draws for itself."""
    texts = [*_draw_to_make(campaign), *(() if campaign.rewards else campaign.card.notes.values())]
    rows = [row for text in texts for row in wrapped(text, width - boxes.AROUND)] if campaign.rewards_a_play else []
    below = boxes.boxed(rows, width, f"Rewards in chapter {campaign.chapter}") if rows else []
    if canvas.is_large(width, height):
        rewards = campaign.rewards or (campaign.deck if campaign.rewards_a_play else ())
        below += table_view.reference(campaign.rules, rewards, own_offers(campaign), width)
        return [*_grid(campaign, width, height - len(below)), *below]
    return [*box(campaign, width, max(3, height - len(below))), *below]


def _grid(campaign: State, width: int, height: int) -> list[Content]:
    """The chapters in two rows where they fit, so that each has room to list its plays."""
    chapters = _near(campaign, _CARDS_ACROSS)
    if height < 2 * _CARD_HEIGHT or len(chapters) < 2:
        return _row(campaign, chapters, width, max(height, _CARD_HEIGHT))
    half, (upper, lower) = (len(chapters) + 1) // 2, canvas.shares(height, 2)
    return [*_row(campaign, chapters[:half], width, upper), *_row(campaign, chapters[half:], width, lower)]


def _draw_to_make(campaign: State) -> Iterator[str]:
    if campaign.rewards:
        yield f"In play: {story.reward_names(campaign.rules, campaign.rewards)}."
        return
    aside = [*map(campaign.rules.reward_name, campaign.aside)]
    last = campaign.plays[-1] if campaign.plays else None
    if last and last.rewards is None and last.chapter == campaign.chapter:
        aside.append("the last play's Rewards, unless the game was put away since")
    yield f"Draw {counted(campaign.rewards_a_play, 'Reward')}." + (
        f" First put aside {listed(aside)}." if aside else ""
    )


def _rows(campaign: State, width: int, height: int) -> Iterator[Text]:
    """Every play has a line if there is room, and else a mark."""
    chapters = _near(campaign, height)
    spare = max(0, height - len(chapters))
    told = [wrapped(line(index, play), width - _INDENT) for index, play in enumerate(campaign.plays[: spare + 1])]
    is_roomy = spare >= sum(map(len, told))
    for chapter in chapters:
        plays, is_current = _plays(campaign, chapter), chapter == campaign.chapter
        heading = joined(
            styled("▶ " if is_current else "  ", KEY), styled(f"Chapter {chapter}  ", STRONG if is_current else MUTED)
        )
        target = styled(_target(campaign, chapter), MUTED)
        if is_roomy:
            yield joined(heading, target)
            for index in plays:
                yield from (button(fitted(joined(" " * _INDENT, row), width), f"play {index}") for row in told[index])
            continue
        marks = [button(_mark(play), f"play {index}") for index, play in plays.items()]
        room = max(1, (width - heading.cell_length - target.cell_length) // 2 - 1)
        yield joined(heading, "… " if len(marks) > room else "", *marks[-room:], target)
    if (
        campaign.plays
        and not is_roomy
        and len(last := wrapped(f"Last play: {campaign.plays[-1].verdict}", width)) <= spare
    ):
        yield from last


def cards(campaign: State, width: int) -> list[Content]:
    return _row(campaign, _near(campaign, _CARDS_ACROSS), width, _CARD_HEIGHT)


def _row(campaign: State, chapters: range, width: int, height: int) -> list[Content]:
    widths = zip(chapters, canvas.shares(width, len(chapters)), strict=True)
    return boxes.beside([_card(campaign, chapter, own, height) for chapter, own in widths], gap=0)


def _card(campaign: State, chapter: int, width: int, height: int) -> list[Content]:
    inside, plays, is_current = width - boxes.AROUND, _plays(campaign, chapter), chapter == campaign.chapter
    if is_current:
        head = canvas.large(f"Play {len(campaign.plays) + 1}", inside)
    else:
        head = (
            canvas.large("Won", inside, GOOD)
            if campaign.has_won(chapter)
            else canvas.large(str(chapter), inside, MUTED)
        )
    room = height - 3 - len(head)
    told = [
        [button(row, f"play {index}") for row in wrapped(line(index, play), inside)] for index, play in plays.items()
    ]
    rows = [row for own in told for row in own]
    if len(rows) > room:
        marks = [button(_mark(play), f"play {index}") for index, play in plays.items()]
        rows = [joined(*marks[-(inside // 2) :]), *told[-1][: room - 1]]
    facts = " · ".join(filter(None, [_target(campaign, chapter), counted(len(plays), "play") if plays else ""]))
    edge = boxes.HEAVY if is_current else boxes.LIGHT
    inside_rows: list[Text] = [*head, "", *(rows or _ahead(campaign, chapter, inside, room))]
    return boxes.boxed(inside_rows, width, f"Chapter {chapter}", facts, edge, height)


def _ahead(campaign: State, chapter: int, width: int, room: int) -> list[Content]:
    """What we know of a chapter without a play: its notes on Rewards if they fit, or else the gist."""
    rules, card = campaign.rules, campaign.rules.chapters[str(chapter)]
    winning = "Reach its star target." if card.is_scored else "Win by its card's rules."
    gist, notes = list[str](), list[str]()
    if campaign.rewards_a_play:
        if loan := rules.rewards.cards.get(LOAN):
            gist.append(f"A Loan costs {story.stars(loan.penalty)}." if card.is_scored else "A Loan must be repaid.")
        without = [f"Without {rules.reward_name(reward)}." for reward in card.without if reward in rules.rewards.cards]
        gist, notes = [*gist, *without], [*card.notes.values(), *without]
    brief, full = (
        [row for text in (winning, *texts) for row in wrapped(styled(text, MUTED), width)] for texts in (gist, notes)
    )
    return full if len(full) <= room and chapter != campaign.chapter else brief[:room]


def _near(campaign: State, most: int) -> range:
    """The chapters, or as many as fit around the one in play."""
    shown = boxes.window(len(campaign.rules.chapters), campaign.chapter - 1, most)
    return range(shown.start + 1, shown.stop + 1)


def _plays(campaign: State, chapter: int) -> dict[int, Play]:
    return {index: play for index, play in enumerate(campaign.plays) if play.chapter == chapter}


def _target(campaign: State, chapter: int) -> str:
    return f"target {show(campaign.target)}" if chapter == campaign.chapter and campaign.target is not None else ""


def _mark(play: Play) -> Text:
    return styled("✓ ", GOOD) if play.is_won else styled("✗ ", BAD)


def line(index: int, play: Play) -> Text:
    return joined(_mark(play), f"Play {index + 1}: {play.verdict}")
