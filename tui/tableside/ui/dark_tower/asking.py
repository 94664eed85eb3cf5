"""Questions that are laid out on the board one after another, each answered with one key."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, TypeVar

from tableside.engine.moves import Move
from tableside.engine.prose import listed
from tableside.games.dark_tower import geography, steps
from tableside.games.dark_tower.reminders import Reminder
from tableside.games.dark_tower.saga import Saga
from tableside.games.dark_tower.stock import RESOURCES, in_words
from tableside.ui.dialogs.fields import NumberField
from tableside.ui.dialogs.form import Form
from tableside.ui.offers import Counting, Offer, Offers
from tableside.ui.screens.game import GameScreen

T = TypeVar("T")

RESOURCE_KEYS = dict(zip(RESOURCES, "wipgt", strict=True))  # s shows the scores in every game
_MOST_LISTED = 24
_MOST_TYPED = 29  # warriors, so that only 1 and 2 wait for a second digit


@dataclass(frozen=True)
class Question(Offers):
    """Without a title of its own, it has that of the question before it, or of the hero in turn."""

    notes: Sequence[Reminder] = ()
    """Shown below the answers."""
    about: Literal["board", "torments", "sites", "skulls"] | None = None
    """What the other panel should put first."""
    space: str = ""
    """Of a described board, to be kept in view."""

    def fits(self, width: int, height: int) -> bool:
        is_whole = all(cell.cell_length <= width for cell in self.cells())
        return is_whole and len(list(self.draw(width))) <= height


class Asker:
    """Each method lays out a question, and gives the answer to `then`."""

    def __init__(self, screen: GameScreen, lay_out: Callable[[Question | None], None]) -> None:
        self.screen, self.lay_out = screen, lay_out

    @property
    def saga(self) -> Saga:
        saga: Saga = self.screen.game.state
        return saga

    def play(self, move: Move) -> bool:
        self.lay_out(None)
        return self.screen.play(move)

    def playing(self, label: str, move: Move, key: str = "", detail: str = "") -> Offer:
        return Offer(label, partial(self.play, move), detail, not steps.is_allowed(self.saga, move), key)

    def one_of(
        self, question: str, labels: Mapping[T, str], then: Callable[[T], object], usual: Offer | None = None
    ) -> None:
        offers = [Offer(label, partial(then, value)) for value, label in labels.items()]
        self.lay_out(Question("", question, offers, usual))

    def resource(self, question: str, then: Callable[[str], object], unlisted: Sequence[Offer] = ()) -> None:
        offers = [Offer(resource, partial(then, resource), key=key) for resource, key in RESOURCE_KEYS.items()]
        self.lay_out(Question("", question, offers, unlisted=unlisted))

    def amount(self, question: str, then: Callable[[str, int], object]) -> None:
        """A resource and its count. Warriors come in the largest numbers, so they may go unnamed."""

        def how_much(resource: str) -> None:
            self.count("How much?", resource, partial(then, resource))

        digits = self._numbers("How much?", "warriors", partial(then, "warriors"), None)[:9]
        self.resource(f"{question} A number alone means warriors.", how_much, digits)

    def count(
        self,
        question: str,
        resource: str,
        then: Callable[[int], object],
        most: int | None = None,
        usual: Offer | None = None,
        others: Sequence[Offer] = (),
    ) -> None:
        def typed() -> None:
            field = NumberField("count", resource.capitalize())
            self.screen.app.push_screen(Form(question, [field], lambda given: answer(int(given["count"] or 0))))

        def answer(count: int) -> None:
            if count:
                then(count)
                self.screen.redraw()

        numbers = self._numbers(question, resource, then, most)
        more = [Offer("more", typed, key="+")] if most is None or most > len(numbers) else []
        self.lay_out(Question("", question, [*numbers, *more, *others], usual))

    def _numbers(self, question: str, resource: str, then: Callable[[int], object], most: int | None) -> list[Offer]:
        def lay_out(begun: Offers) -> None:
            self.lay_out(Question("", begun.question, begun.offers, begun.usual, begun.unlisted))

        listed_up_to = min(most or (_MOST_LISTED if resource == "warriors" else 9), _MOST_LISTED)
        highest = most or (_MOST_TYPED if resource == "warriors" else 9)
        count = Counting(question, highest, lambda n: in_words(resource, n).partition(" ")[2], then, lay_out)
        return [count.offer(number) for number in range(1, listed_up_to + 1)]

    def player(self, question: str, then: Callable[[int], object], but: int | None = None) -> None:
        seats = {seat: name for seat, name in enumerate(self.saga.players) if seat != but}
        if len(seats) == 1:
            then(*seats)
        else:
            self.one_of(question, seats, then)

    def gear(
        self, question: str, then: Callable[[str], object], among: Iterable[str] = (), usual: Offer | None = None
    ) -> None:
        types = dict.fromkeys(among or (*self.saga.market, *self.saga.rules.gear))
        self.one_of(question, {key: self.saga.rules.gear[key].name for key in types}, then, usual)

    def building(
        self,
        question: str,
        then: Callable[[str], object],
        among: Iterable[str] | None = None,
        usual: Offer | None = None,
    ) -> None:
        rules, skulls = self.saga.rules, self.saga.skulls

        def label(key: str) -> str:
            state = " ✗" if key in skulls.destroyed else f" {'●' * min(4, skulls.on.get(key, 0))}"
            return geography.building_name(rules, key) + state.rstrip()

        keys = geography.buildings(rules) if among is None else among
        self.one_of(question, {key: label(key) for key in sorted(keys, key=label)}, then, usual)

    def space(
        self,
        question: str,
        then: Callable[[str], object],
        among: Iterable[str] | None = None,
        usual: Offer | None = None,
    ) -> None:
        """Of many spaces, the kingdom is asked first."""
        spaces = self.saga.rules.spaces
        keys = list(spaces if among is None else among)

        def within(kingdom: str) -> None:
            self.space(question, then, [key for key in keys if spaces[key].kingdom == kingdom], usual)

        kingdoms = {spaces[key].kingdom for key in keys}
        if len(keys) > _MOST_LISTED and len(kingdoms) > 1:
            names = {key: kingdom.name for key, kingdom in self.saga.rules.kingdoms.items() if key in kingdoms}
            self.one_of(f"{question} First its kingdom.", names, within, usual)
        else:
            self.one_of(question, {key: spaces[key].name for key in keys}, then, usual)

    def corner(self, then: Callable[[tuple[str, ...]], object]) -> None:
        rules, taken = self.saga.rules, [set(site.corner) for site in self.saga.sites]
        free = [corner for corner in geography.corners(rules) if set(corner) not in taken]

        def beside(space: str) -> None:
            others = {c: listed(rules.spaces[key].name for key in c if key != space) for c in free if space in c}
            self.one_of(f"Which two meet {rules.spaces[space].name} at that corner?", others, then)

        unnoted = Offer("Do not note its place", partial(then, ()))
        self.space("Name one space at the site's corner.", beside, sorted({key for c in free for key in c}), unnoted)
