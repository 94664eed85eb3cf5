"""What there is to be had: the feats with their effects, and the sanctuary's faces with their prices."""

from collections.abc import Iterable, Iterator

from textual.content import Content

from tableside.games.dice_forge import actions, sanctuary
from tableside.games.dice_forge.contest import Contest
from tableside.games.dice_forge.faces import Face
from tableside.games.dice_forge.moves import Buy, Perform
from tableside.ui.dice_forge import symbols
from tableside.ui.text import GOOD, MUTED, STRONG, Text, button, fitted, joined, styled, widest, wrapped

BUY = "buy"

_FACE_WIDTH = 11


def is_in_reach(contest: Contest, move: Buy | Perform) -> bool:
    return contest.on_screen and contest.phase == "play" and not contest.task and not actions.objection(contest, move)


def feat_heading(contest: Contest, key: str) -> Content:
    feat = contest.rules.feats[key]
    left = f", {max(0, contest.left(key))} left" if contest.on_screen else ""
    worth = f", is worth {feat.glory} glory{left}"
    return joined(styled(feat.name, STRONG), " costs ", symbols.goods_in_words(feat.cost), worth)


def feats_in_full(contest: Contest, keys: Iterable[str], width: int) -> Iterator[Text]:
    for key in keys:
        yield from wrapped(feat_heading(contest, key), width)
        if text := contest.rules.feats[key].text:
            yield from (joined("  ", row) for row in wrapped(styled(text, MUTED), width - 2))


def effects(contest: Contest, width: int) -> Iterator[Text]:
    """Those in reach first, since the panel may have to scroll."""
    feats = contest.rules.feats
    in_reach = [key for key in contest.feats if is_in_reach(contest, Perform(key))]
    column = widest(feats[key].short for key in contest.feats) + 2
    for key in dict.fromkeys([*in_reach, *contest.feats]):
        feat = feats[key]
        name = styled(f"›{feat.short}", GOOD) if key in in_reach else styled(f" {feat.short}", STRONG)
        for number, row in enumerate(wrapped(feat.text or f"{feat.glory} glory.", width - column)):
            yield button(joined(fitted("" if number else name, column), row), str(feat.island))


def faces(contest: Contest) -> list[Face]:
    """Those that are sold out too, so that each keeps its place and its key."""
    return list(dict.fromkeys(face for pool in contest.rules.pools.values() for face in pool.faces))


def price_tag(contest: Contest, face: Face, discount: int = 0) -> Content:
    left = sum(other == face for _, other in contest.sanctuary)
    return joined(
        f"{sanctuary.price(contest, face, discount):>2}G → ",
        fitted(symbols.face_in_words(face), _FACE_WIDTH),
        styled(f" ×{left}" if contest.on_screen else "", MUTED),
    )


def price_list(contest: Contest, width: int) -> Iterator[Content]:
    cells = []
    for face in faces(contest):
        is_open = is_in_reach(contest, sanctuary.placed(contest, contest.seat, Buy(face)))
        tag = joined(styled("›" if is_open else " ", GOOD), price_tag(contest, face))
        cells.append(button(fitted(tag, width // 2), f"{BUY} {face}"))
    rows = -(-len(cells) // 2)
    return (joined(*cells[row::rows]) for row in range(rows))
