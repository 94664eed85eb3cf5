"""The expedition's questions: a step, the spoils, and the sites that it leaves behind."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from tableside.games.dark_tower import expedition, holdings, reminders, routes, spoils, steps
from tableside.games.dark_tower import moves as verbs
from tableside.games.dark_tower.described import Described
from tableside.games.dark_tower.moves import Advance
from tableside.games.dark_tower.saga import Saga, Site
from tableside.games.dark_tower.stock import RESOURCES, Stock
from tableside.ui.dark_tower import deeds
from tableside.ui.dark_tower.asking import RESOURCE_KEYS, Asker, Question
from tableside.ui.offers import Offer

_COSTS = RESOURCES[:-1]


def advance(ask: Asker) -> None:
    saga = ask.saga
    closed = holdings.closed_to_commits(saga) or ("" if saga.moves_left > 0 else f"{saga.name} has no move left.")
    if saga.board:
        ask.lay_out(Question("Advance", closed or "Where to?", [*_exits(ask, saga.board)], about="board"))
        return

    def reward(resource: str, count: int) -> None:
        ask.play(Advance("reward", **Stock.of(resource, count)._asdict()))

    offers = [
        *_costs(ask, lambda stock: ask.play(Advance(**stock._asdict())), partial(_skull, ask, Advance("skull"))),
        ask.playing("Minor reward", Advance("minor"), "m"),
        ask.playing("Major reward", Advance("major"), "j"),
        ask.playing("Site token", Advance("site"), "t"),
        Offer("Other reward", partial(ask.amount, "What does it give?", reward), key="o"),
        ask.playing("Nothing", Advance("empty"), "n"),
        ask.playing("Back home", Advance("start"), "h"),
    ]
    offers = [replace(offer, is_barred=True) for offer in offers] if closed else offers
    ask.lay_out(Question("Advance", closed or "What does the next space show?", offers))


def step_to(ask: Asker, space: str) -> None:
    saga = ask.saga
    assert saga.board
    if space in expedition.unknown_tokens(saga):
        skull = partial(_skull, ask, Advance("skull", to=space))
        offers = _costs(ask, lambda stock: ask.play(Advance(to=space, **stock._asdict())), skull)
        ask.lay_out(Question("Advance", f"What does the token on {space} cost?", offers, about="board"))
    else:
        _skull(ask, expedition.entering(saga, saga.board, space))


def enter_token(ask: Asker, space: str) -> None:
    """Goes on to the next token that is not known."""

    def enter(token: verbs.PathToken) -> None:
        if ask.play(token) and (unknown := expedition.unknown_tokens(ask.saga)):
            enter_token(ask, unknown[0])
            ask.screen.redraw()

    skull = partial(enter, verbs.PathToken(space, "skull"))
    offers = _costs(ask, lambda stock: enter(verbs.PathToken(space, **stock._asdict())), skull)
    offers.append(Offer("No token", partial(enter, verbs.PathToken(space)), key="n"))
    ask.lay_out(Question("Path token", f"What does the token on {space} cost?", offers, about="board", space=space))


def of_the_spoils(ask: Asker) -> Question:
    saga, offers = ask.saga, list[Offer]()
    for move in spoils.due(saga):
        match move:
            case verbs.Card(deck):
                offers.append(ask.playing(f"Draw and resolve a {deck} card", move, "j" if deck == "major" else "m"))
                if deck == "major" and saga.torments:
                    offers.append(Offer("A major card removes a torment", partial(_lift, ask), key="x"))
            case verbs.PlaceSite():
                place = partial(ask.corner, lambda at: ask.play(verbs.PlaceSite(at)))
                offers.append(Offer("Place a site token", place, key="t"))
            case verbs.Share(_, resource, count):
                # At the table, who gets them makes no difference here.
                share = partial(_share, ask, resource, count) if saga.on_screen else partial(ask.play, move)
                offers.append(Offer(f"Hand out {Stock.of(resource, count)}", share))
    done = ask.playing("Done: drop the skull", verbs.End(), "e")
    question = f"{saga.name} splits the spoils, in any order, before the skull drop."
    return Question("The expedition is home", question, [*offers, done], offers[0] if offers else done)


def use_site(ask: Asker) -> None:
    saga, token = ask.saga, ask.saga.site_token
    assert token
    if token.kind == "altar":
        question, offers = "What happens at which altar?", [*_at_altars(ask)]
    elif token.kind == "workshop":
        question, offers = "What does this Reinforce bring?", []
        for key, building in saga.rules.buildings.items():
            gain = partial(deeds.gaining, ask, verbs.Workshop(key), building.free.stock)
            offers.append(Offer(f"{building.name}: {building.free.stock}", gain))
    elif token.kind == "statue":
        question = "Which foe is removed?"
        offers = [ask.playing(f"A level {n} foe, for {n} spirit", verbs.Statue(n), n) for n in "234"]
    else:
        question, offers = "Use it for this turn?", [ask.playing(f"Pay {token.price.stock}", verbs.Menhir())]
    only = None if offers[1:] else offers[0]
    ask.lay_out(Question(token.name, question, offers, only, notes=[("Rule", token.text)], about="sites"))


def _exits(ask: Asker, board: Described) -> Iterator[Offer]:
    saga, unknown = ask.saga, expedition.unknown_tokens(ask.saga)
    route = routes.way_home(saga, board)
    for space in board.exits[expedition.mover(saga, board)]:
        move = expedition.entering(saga, board, space)
        shows = expedition.describe(move).replace("a cost of", "pay").replace("a reward of", "find")
        if space == board.start:
            shows = "home, which ends it"
        elif route and space == route.spaces[0]:
            shows += " (way home)"
        is_barred = space not in unknown and not steps.is_allowed(saga, move)
        yield Offer(f"{space}: {shows}", partial(step_to, ask, space), is_barred=is_barred)


def _at_altars(ask: Asker) -> Iterator[Offer]:
    def invoke(number: int, held: int) -> None:
        def returning(count: int) -> None:
            ask.play(verbs.Invoke(number, count))

        ask.count(
            "Return how many, for +1 Wild each?", "skulls", returning, held, Offer("All", partial(returning, held))
        )

    for number, site in enumerate(ask.saga.sites, 1):
        name = f"site {number}{_kingdom_of(ask.saga, site)}"
        yield ask.playing(f"Put a skull on {name}", verbs.Altar(number))
        if site.skulls:
            yield Offer(f"Return skulls from {name}", partial(invoke, number, site.skulls))


def _kingdom_of(saga: Saga, site: Site) -> str:
    return f", {saga.rules.kingdoms[saga.rules.spaces[site.corner[0]].kingdom].name}" if site.corner else ""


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
