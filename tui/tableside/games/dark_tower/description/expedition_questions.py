"""The questions of the expedition's return: the spoils, and the sites that it leaves behind."""

from collections.abc import Iterator
from functools import partial

from tableside.games.dark_tower import moves
from tableside.games.dark_tower.components.stock import RESOURCES, Stock
from tableside.games.dark_tower.description import card_questions, hero_questions, picking, torment_questions
from tableside.games.dark_tower.description.questions import Answer, Next, Which, how_many
from tableside.games.dark_tower.rules import sites, spoils
from tableside.games.dark_tower.state import Site, State
from tableside.games.dark_tower.story.phrases import site_name

# The spoils


def of_the_spoils(state: State) -> Which:
    answers = []
    for move in spoils.due(state):
        match move:
            case moves.Card("minor"):
                answers.append(Answer("Draw and resolve a minor card", partial(card_questions.minor, state), "m", 6))
            case moves.Card():
                answers.append(Answer("Draw and resolve a major card", partial(card_questions.major, state), "j", 7))
                if state.torments:
                    answers.append(
                        Answer("A major card removes a torment", partial(torment_questions.lift, state), "x", 8)
                    )
            case moves.PlaceSite():
                place = partial(picking.corner, state, moves.PlaceSite)
                answers.append(Answer(f"Place a {site_name(state)}", place, "t", 9))
            case moves.Share(_, resource, count):
                # At the table, who gets them makes no difference here.
                share = partial(_share, state, resource, count) if state.on_screen else move
                number = RESOURCES.index(resource) + 1
                answers.append(Answer(f"Hand out {Stock.of(resource, count)}", share, str(number), number))
    if state.tracks_part:
        rest = state.expedition.spoils.stock
        answers.append(Answer(f"Done: {rest} handed out" if any(rest) else "Done", moves.End(), "e", 10))
        question = "Split the spoils as this turn ends, before its skull drop."
        return Which(question, answers, answers[0], title="The expedition is home")
    answers.append(Answer("Done: drop the skull", moves.End() if answers else "go", "e", 10))
    question = f"{state.short_name(state.seat)} splits the spoils, in any order, before the skull drop."
    return Which(question, answers, answers[0], title="The expedition is home")


def _share(state: State, resource: str, most: int) -> Next:
    def to(seat: int) -> Next:
        question = f"How much of the {Stock.of(resource, most)}?"
        return how_many(question, resource, partial(moves.Share, seat, resource), most, (most, "All of it"))

    return picking.player(state, "To whom?", to)


# Sites


def use_site(state: State) -> Next:
    token = state.site_token
    assert token
    if token.kind == "altar":
        question, answers = "What happens at which altar?", [*_at_altars(state)]
    elif token.kind == "workshop":
        question, answers = "What does this Reinforce bring?", []
        for key, building in state.rules.buildings.items():
            gain = partial(hero_questions.gaining, state, moves.Workshop(key), building.free.stock)
            answers.append(Answer(f"{building.name}: {building.free.stock}", gain))
    elif token.kind == "statue":
        question = "Which foe is removed?"
        answers = [
            Answer(f"A level {use.level} foe, for {sites.statue_price(use)}", use, number=int(use.level))
            for use in sites.STATUE_USES
        ]
    else:
        return moves.Menhir()
    return Which(question, answers, title=token.name, about="sites")


def _at_altars(state: State) -> Iterator[Answer]:
    for number, site in enumerate(state.sites, 1):
        name, held = f"altar {number}{_kingdom_of(state, site)}", max(1, site.skulls)
        yield Answer(f"Put a skull on {name}", moves.Altar(number), number=2 * number - 1)
        if state.phase == "turn":
            question, invoke = "Return how many, for +1 Wild each?", partial(moves.Invoke, number)
            returning = partial(how_many, question, "skulls", invoke, held, (held, "All"))
            yield Answer(f"Return skulls from {name}", returning, number=2 * number)


def _kingdom_of(state: State, site: Site) -> str:
    return f", {state.rules.kingdoms[state.rules.spaces[site.corner[0]].kingdom].name}" if site.corner else ""
