"""The players: on screen their reserves, dice and cards; at the table the round and the turn's steps."""

from collections import Counter
from collections.abc import Iterator

from textual.content import Content

from tableside.engine.prose import counted
from tableside.games.dice_forge import gaining, odds, topics
from tableside.games.dice_forge.contest import Contest
from tableside.games.dice_forge.faces import Die
from tableside.games.dice_forge.goods import RESOURCES
from tableside.ui.dice_forge import symbols
from tableside.ui.text import CHOSEN, GOOD, MUTED, STRONG, Text, fitted, joined, styled, wrapped

_LEFT = 21


def with_dice(contest: Contest, shows_cards: bool, width: int) -> Iterator[Content]:
    dice = [die for hero in contest.heroes for die in hero.dice]
    cells = [max(symbols.face(die.faces[place]).cell_length for die in dice) for place in range(len(dice[0].faces))]
    is_roomy = _LEFT + sum(cells) + 2 * len(cells) + 20 <= width
    for seat, hero in enumerate(contest.heroes):
        band = "on $surface" if seat % 2 else ""
        for left, die in zip((_name(contest, seat), _reserve(contest, seat)), hero.dice, strict=True):
            faces = _die(die, cells, is_roomy)
            yield styled(fitted(joined(fitted(left, _LEFT), faces, " ", _average(contest, die)), width), band)
        if shows_cards:
            yield styled(fitted(styled(f" {cards(contest, seat)}", MUTED), width), band)


def cards(contest: Contest, seat: int) -> str:
    hero, feats = contest.heroes[seat], contest.rules.feats
    held = (
        f"{feats[key].short}{f' ×{count}' if count > 1 else ''}{' (spent)' if hero.spent.count(key) >= count else ''}"
        for key, count in Counter(hero.feats).items()
    )
    return ", ".join(held)


def in_detail(contest: Contest, width: int) -> Iterator[Text]:
    yield from wrapped(
        styled("G gold, S sun, M moon, ★ glory, H on the Hammer. / is a choice; ⌀ an average.", MUTED), width
    )
    for seat, hero in enumerate(contest.heroes):
        yield ""
        yield styled(contest.players[seat], "bold $text-primary")
        for number, die in enumerate(hero.dice, 1):
            yield from wrapped(f"Die {number}: {', '.join(map(str, die.faces))}", width)
        yield from wrapped(f"Cards: {cards(contest, seat) or 'none'}", width)


def at_the_table(contest: Contest, width: int) -> Iterator[Text]:
    track = (
        styled(f"[{number}]", CHOSEN) if number == contest.round else styled(f" {number} ", MUTED)
        for number in range(1, contest.rounds + 1)
    )
    yield joined("Round ", *track)
    for seat, hero in enumerate(contest.heroes):
        if hero.score:
            note = styled("scored", GOOD)
        else:
            note = styled(counted(hero.wins, "tower win") if hero.wins else "", MUTED)
        yield joined(fitted(_marked(contest, seat), max(0, width - 14)), " ", note)


def steps(contest: Contest, width: int) -> Iterator[Text]:
    for number, step in enumerate(topics.turn_steps(contest), 1):
        for row, text in enumerate(wrapped(step, width - 2)):
            yield joined("  " if row else styled(f"{number} ", MUTED), text)


def _marked(contest: Contest, seat: int) -> Content:
    name = contest.players[seat]
    return styled(f"▶{name}", STRONG) if seat == contest.seat and contest.phase == "play" else styled(f" {name}")


def _name(contest: Contest, seat: int) -> Content:
    hero = contest.heroes[seat]
    hammer = f"H{hero.hammer} " if gaining.hammer_room(contest, seat) else ""
    right = joined(" ", hammer, symbols.amount(hero.reserve.glory, "glory"), " ")
    return joined(fitted(_marked(contest, seat), _LEFT - right.cell_length), right)


def _reserve(contest: Contest, seat: int) -> Content:
    held = zip(RESOURCES[:-1], contest.heroes[seat].reserve, contest.holds(seat), strict=False)
    parts = (
        joined(symbols.amount(count, resource).stylize("bold"), styled(f"/{most}", MUTED))
        for resource, count, most in held
    )
    return joined(" ", joined(*parts, between=" "))


def _die(die: Die, cells: list[int], is_roomy: bool) -> Content:
    """The face that shows is between brackets, which take the place of the gaps where room is short."""
    parts: list[Text] = []
    for place, (face, cell) in enumerate(zip(die.faces, cells, strict=True)):
        text = fitted(symbols.face(face), cell, "center")
        if place == die.up:
            parts.append(styled(joined("[", text, "]"), "bold on $panel"))
        else:
            before = " " if is_roomy or place < die.up else ""
            parts += [before, text, " " if is_roomy or place > die.up else ""]
    return joined(*parts)


def _average(contest: Contest, die: Die) -> Content:
    yields = zip(RESOURCES, odds.average(contest.rules.special, die), strict=True)
    parts = (f"{float(mean):.1f}".removeprefix("0") + symbols.LETTERS[resource] for resource, mean in yields if mean)
    return styled(f"⌀{' '.join(parts)}", MUTED)
