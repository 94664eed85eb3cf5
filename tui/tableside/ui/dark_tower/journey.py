"""The expedition's questions: a step, the spoils, and the sites that it leaves behind."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tableside.games.dark_tower import expedition, reminders, sites, spoils
from tableside.games.dark_tower import moves as verbs
from tableside.games.dark_tower.moves import Advance
from tableside.games.dark_tower.stock import RESOURCES, Stock
from tableside.ui.dark_tower import deeds
from tableside.ui.dark_tower.asking import RESOURCE_KEYS, Asker
from tableside.ui.offers import Offer, Offers

_COSTS = RESOURCES[:-1]


def advance(ask: Asker) -> None:
    saga = ask.saga
    if board := saga.board:
        offers = [
            Offer(
                f"{space}: {expedition.describe(expedition.entering(saga, board, space))}", partial(step_to, ask, space)
            )
            for space in board.exits[expedition.mover(saga, board)]
        ]
        ask.lay_out(Offers("Advance", "Where to?", offers))
        return

    def reward(resource: str) -> None:
        ask.count(
            "How much?", resource, lambda count: ask.play(Advance("reward", **Stock.of(resource, count)._asdict()))
        )

    offers = [
        *_costs(ask, lambda stock: ask.play(Advance(**stock._asdict())), partial(_skull, ask, Advance("skull"))),
        ask.playing("Minor reward", Advance("minor"), "m"),
        ask.playing("Major reward", Advance("major"), "j"),
        ask.playing("Site token", Advance("site"), "t"),
        Offer("Resources as a reward", partial(ask.resource, "Which?", reward), key="o"),
        ask.playing("Nothing", Advance("empty"), "n"),
        ask.playing("The start: home", Advance("start"), "h"),
    ]
    ask.lay_out(Offers("Advance", f"What does the next space show? The supply has {saga.expedition.supply}.", offers))


def step_to(ask: Asker, space: str) -> None:
    saga = ask.saga
    assert saga.board
    if space in expedition.unknown_tokens(saga):
        skull = partial(_skull, ask, Advance("skull", to=space))
        offers = _costs(ask, lambda stock: ask.play(Advance(to=space, **stock._asdict())), skull)
        ask.lay_out(Offers("Advance", f"What does the token on {space} cost?", offers))
    else:
        _skull(ask, expedition.entering(saga, saga.board, space))


def enter_token(ask: Asker, space: str) -> None:
    skull = partial(ask.play, verbs.PathToken(space, "skull"))
    offers = _costs(ask, lambda stock: ask.play(verbs.PathToken(space, **stock._asdict())), skull)
    none = ask.playing("No token", verbs.PathToken(space), "n")
    ask.lay_out(Offers("Path token", f"What does the token on {space} cost?", [*offers, none]))


def of_the_spoils(ask: Asker) -> Offers:
    saga, offers = ask.saga, list[Offer]()
    for move in spoils.due(saga):
        match move:
            case verbs.Card(deck):
                offers.append(ask.playing(f"Draw and resolve a {deck} card", move))
                if deck == "major" and saga.torments:
                    offers.append(Offer("Use a major card to remove a torment", partial(_lift, ask)))
            case verbs.PlaceSite():
                offers.append(
                    Offer("Place a site token", partial(ask.corner, lambda at: ask.play(verbs.PlaceSite(at))))
                )
            case verbs.Share(_, resource, count):
                offers.append(Offer(f"Hand out {Stock.of(resource, count)}", partial(_share, ask, resource, count)))
    done = ask.playing("Done: drop the skull", verbs.End(), "e")
    question = f"{saga.name} splits the spoils, in any order, before the skull drop."
    return Offers("The expedition is home", question, [*offers, done], offers[0] if offers else done)


def use_site(ask: Asker) -> None:
    saga, token = ask.saga, ask.saga.site_token
    assert token
    offers = []
    if token.kind == "altar":
        for number, site in enumerate(saga.sites, 1):
            offers.append(ask.playing(f"Put a skull on {number}: {sites.place(saga, site)}", verbs.Altar(number)))
            offers += [
                ask.playing(f"Return {n} from {number}: +{n} Wild", verbs.Invoke(number, n))
                for n in range(1, site.skulls + 1)
            ]
    elif token.kind == "workshop":
        for key, building in saga.rules.buildings.items():
            free = building.free.stock
            offers.append(Offer(str(free), partial(deeds.gaining, ask, verbs.Workshop(key), free)))
    elif token.kind == "statue":
        offers += [ask.playing(f"A level {n} foe, for {n} spirit", verbs.Statue(n), n) for n in "234"]
    else:
        offers.append(ask.playing(f"Pay {token.price.stock}", verbs.Menhir()))
    ask.lay_out(Offers(token.name, token.text, offers))


def _costs(ask: Asker, then: Callable[[Stock], object], skull: Callable[[], object]) -> list[Offer]:
    def cost(resource: str) -> None:
        ask.count("How much does it cost?", resource, lambda count: then(Stock.of(resource, count)))

    costs = [Offer(f"Costs {resource}", partial(cost, resource), key=RESOURCE_KEYS[resource]) for resource in _COSTS]
    return [*costs, Offer("Costs a skull", skull, key="k")]


def _skull(ask: Asker, move: Advance) -> None:
    """Plays any step; only a skull on screen needs its building."""
    if move.shows == "skull" and ask.saga.on_screen:
        question = f"The skull goes on which building of the kingdom that {ask.saga.name} is in?"
        ask.building(question, lambda on: ask.play(replace(move, on=on)))
    else:
        ask.play(move)


def _lift(ask: Asker) -> None:
    saga = ask.saga
    names = {
        slot: f"{reminders.torment_name(saga, slot)}: {torment.text or torment.grade}"
        for slot, torment in saga.torments.items()
    }
    ask.one_of("Which torment goes?", names, lambda slot: ask.play(verbs.Lift(slot)))


def _share(ask: Asker, resource: str, most: int) -> None:
    def to(seat: int) -> None:
        everything = Offer("All of it", partial(ask.play, verbs.Share(seat, resource, most)))
        ask.count("How much?", resource, lambda count: ask.play(verbs.Share(seat, resource, count)), most, everything)

    ask.player("To whom?", to)
