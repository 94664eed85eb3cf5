"""A turn on screen as questions: which die, which realm, where."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from tableside.engine import Item, Menu, Move, NumberQuestion, Reply, ask, by_number, replace, submenu
from tableside.games.rolling_realms import story
from tableside.games.rolling_realms.components.layouts.base import Layout
from tableside.games.rolling_realms.components.layouts.tapestry import Tapestry
from tableside.games.rolling_realms.components.layouts.wingspan import Wingspan
from tableside.games.rolling_realms.components.resources import RESOURCES, Purse
from tableside.games.rolling_realms.description import purchases, questions, sights
from tableside.games.rolling_realms.description.questions import grouped, yes_or_no
from tableside.games.rolling_realms.moves import Mark, Spare
from tableside.games.rolling_realms.rules import marking
from tableside.games.rolling_realms.rules.marking import Marking
from tableside.games.rolling_realms.rules.scoring import realm_stars
from tableside.games.rolling_realms.rules.turn import Turn
from tableside.games.rolling_realms.state import Die

_FITS_NOWHERE = _PAYS_MOST = 0
_LONGEST_LIST = 8
_MOST_PAID = 9


def items(turn: Turn) -> Iterator[Item]:
    """All but ending the turn."""
    for value, alike in grouped(_different_dice(turn), lambda die: die.value):
        usable = [die for die in alike if _count_uses(turn, die)]
        if usable[1:]:
            dice = [_die(turn, die, die.number, sights.held(die)) for die in usable]
            yield from submenu(value, f"Use a {value}", "Which one?", dice)
        elif usable:
            yield _die(turn, usable[0], value, f"Use the {value}")
    yield from submenu(
        questions.SPEND, "Spend resources", f"You have {turn.mat.purse}. What for?", purchases.for_resources(turn)
    )
    yield from submenu(questions.USE_A_REWARD, "Use a Reward", "Which Reward?", purchases.for_rewards(turn))


def _different_dice(turn: Turn) -> list[Die]:
    """Of dice that would do the same, the first."""
    return list({(die.value, turn.number_if_needed(die)): die for die in reversed(turn.hand.dice)}.values())[::-1]


def _count_uses(turn: Turn, die: Die) -> int:
    realms = sum(any(Marking(turn, realm, die).options()) for realm in turn.realms)
    return realms + (not marking.spare_objection(turn, die))


def _die(turn: Turn, die: Die, number: int, label: str) -> Item:
    """Working out what each place pays is slow, so it waits until the die is chosen."""
    question = f"Where does the {die.value} go?"
    if _count_uses(turn, die) > 1:
        return Item(number, label, lambda: Menu(question, _realms(turn, die)))
    return submenu(number, label, question, _realms(turn, die))[0]


def _best(use: Marking, marks: Sequence[Mark]) -> Mark:
    def worth(move: Mark) -> tuple[int, int]:
        mat = use.apply(move)
        return sum(realm_stars(use.turn.rules, use.turn.realms, mat).values()), mat.purse.total

    return max(marks, key=worth)


def _several(use: Marking, marks: Sequence[Mark]) -> str:
    best = story.effect(use.turn, _best(use, marks))
    return f"{len(marks)} ways, {f'at best {best}' if best else 'none gaining anything yet'}"


def _realms(turn: Turn, die: Die) -> list[Item]:
    found: list[Item] = []
    for realm in turn.realms:
        use, number = Marking(turn, realm, die), questions.realm_number(turn.rules, realm)
        if not (marks := list(use.options(even_wasteful=True))):
            continue
        if use.layout is None:
            found.append(Item(number, f"{use.name}, on its own card", partial(_on_paper, use)))
        elif not marks[1:]:
            found += submenu(number, use.name, "", _places(use, use.layout, marks))
        else:
            found.append(Item(number, f"{use.name}: {_several(use, marks)}", partial(_where, use, use.layout, marks)))
    if not marking.spare_objection(turn, die):
        spares = [
            Item(number, f"Take {Purse.of([kind])}", Spare(die.value, kind, die=turn.number_if_needed(die)))
            for number, kind in enumerate(RESOURCES, 1)
        ]
        found += submenu(_FITS_NOWHERE, "It fits nowhere, so take a resource", "Which resource?", spares)
    return by_number(found)


def _where(use: Marking, layout: Layout, marks: Sequence[Mark]) -> Reply:
    if isinstance(layout, Tapestry):
        return _shapes(use, layout, marks)
    return ask(f"Where in {use.name}?", _places(use, layout, marks))


def _mark(number: int, use: Marking, layout: Layout, move: Mark) -> Item:
    label = f"{story.place(layout, move.value, move.where)}, {story.effect(use.turn, move) or 'gaining nothing yet'}"
    return Item(number, label, move)


def _places(use: Marking, layout: Layout, marks: Sequence[Mark]) -> list[Item]:
    """A place keeps its number whatever the die. That of a bird or an order is the one printed on it."""
    if isinstance(layout, Tapestry):
        return [_mark(number, use, layout, move) for number, move in enumerate(marks, 1)]
    places, found = layout.places(use.placing), list[Item]()
    for index, ways in grouped(marks, lambda move: places.index(move.where.partition(":")[0])):
        is_printed = places[index].isdigit() and (isinstance(layout, Wingspan) or int(places[index]) > len(places))
        number = int(places[index]) if is_printed else index + 1
        if ways[1:]:
            choices = [_mark(at, use, layout, move) for at, move in enumerate(ways, 1)]
            label = story.place(layout, use.die.value, ways[0].where).partition(",")[0]
            found.append(Item(number, f"{label}: {_several(use, ways)}", partial(Menu, "Which way?", choices)))
        else:
            found.append(_mark(number, use, layout, ways[0]))
    return found


def _shapes(use: Marking, layout: Tapestry, marks: Sequence[Mark]) -> Reply:
    """A shape can have a hundred places, so they are narrowed down by the first cell."""

    def narrowed(marks: Sequence[Mark], by: Sequence[str]) -> Reply:
        if len(marks) <= _LONGEST_LIST or not by:
            return ask("Which cells?", _places(use, layout, marks))
        groups = grouped(marks, lambda move: getattr(min(layout.cells(move.where)), by[0]) + 1)
        found = [
            Item(number, f"{by[0]} {number}: {_several(use, own)}", partial(narrowed, own, by[1:]))
            if own[1:]
            else _mark(number, use, layout, own[0])
            for number, own in groups
        ]
        if by[1:]:
            best = _mark(_PAYS_MOST, use, layout, _best(use, marks))
            return Menu(
                "In which row is the shape's top?", [best._replace(label=f"Where it pays most: {best.label}"), *found]
            )
        return ask("In which column does its top row begin?", found)

    return narrowed(marks, ("row", "column"))


def _on_paper(use: Marking) -> Reply:
    purse, most = use.turn.mat.purse, use.turn.rules.play.most_stars
    so_far = use.turn.mat.paper_stars.get(use.realm, 0)

    def count(
        verb: str,
        limits: Purse,
        then: Callable[[tuple[str, ...]], Reply],
        kinds: Sequence[str],
        got: tuple[str, ...] = (),
    ) -> Reply:
        if not kinds:
            return then(got)
        question = f"How many {kinds[0]} did it {verb}?"
        return NumberQuestion(
            question, lambda n: count(verb, limits, then, kinds[1:], got + (kinds[0],) * n), limits[kinds[0]], usual=0
        )

    def cost(gain: tuple[str, ...]) -> Reply:
        held = purse + Purse.of(gain)
        if not held.total:
            return stars(gain, ())
        return yes_or_no(
            "Did it cost resources?",
            lambda yes: count("cost", held, partial(stars, gain), held.kinds) if yes else stars(gain, ()),
        )

    def stars(gain: tuple[str, ...], spend: tuple[str, ...]) -> Reply:
        def mark(now: int) -> Move:
            return replace(use.move(""), gain=gain, spend=spend, stars=None if now == so_far else now)

        return NumberQuestion(f"How many stars has {use.name} now?", mark, max(most, so_far), usual=so_far)

    limits = Purse(_MOST_PAID, _MOST_PAID, _MOST_PAID)
    return yes_or_no("Did it pay resources?", lambda yes: count("pay", limits, cost, RESOURCES) if yes else cost(()))
