"""A redeployment or retreat as questions: each region's tokens, each marker, and then peace."""

from collections.abc import Sequence
from functools import partial

from tableside.engine import Item, Menu, NumberQuestion, Reply, counted, replace
from tableside.games.small_world.description import places
from tableside.games.small_world.moves import End, Retreat
from tableside.games.small_world.rules import redeployment_steps
from tableside.games.small_world.rules.arrangement import Arrangement
from tableside.games.small_world.rules.closing import Closing
from tableside.games.small_world.state import State
from tableside.games.small_world.story import phrases

_NO_MORE, _AS_PROPOSED = 0, 100


def proposal(arrangement: Arrangement) -> str:
    state, closing = arrangement.state, arrangement.closing
    parts = [phrases.garrisons(state, closing.garrisons.items()) or "no region"]
    for marker in closing.allowances:
        if regions := arrangement.regions_with(marker):
            parts.append(f"{phrases.markers(marker, len(regions))} in {phrases.regions(state, regions)}")
    if isinstance(arrangement.move, End):
        parts += [f"peace with {state.players[seat]}" for seat in arrangement.move.peace or ()]
    return "; ".join(parts)


def by_hand(arrangement: Arrangement) -> Reply:
    return _tokens(arrangement, type(arrangement.move)(tokens=(), markers=()))


def _tokens(proposed: Arrangement, move: End | Retreat) -> Reply:
    state, placed = proposed.state, move.tokens or ()
    closing = Closing(state, move)
    if len(placed) == len(closing.deployment.least):
        return _markers(state, move, list(closing.allowances))
    region, counts = redeployment_steps.next_garrison(closing)

    def onward(tokens: int) -> Reply:
        return _tokens(proposed, replace(move, tokens=(*placed, (region, tokens))))

    if len(counts) == 1:
        return onward(counts[0])
    left = closing.deployment.to_place - sum(tokens for _, tokens in placed)
    regions = counted(len(closing.deployment.least) - len(placed), "region")
    rivals = places.rivals_beside(state, region, closing.force.seat)
    question = (
        f"{counted(left, 'token')} left for {regions}. How many stand in {phrases.region(state, region)}"
        f"{f', next to {rivals}' if rivals else ''}, from {counts[0]} to {counts[-1]}?"
    )
    usual = min(max(proposed.closing.garrisons[region], counts[0]), counts[-1])
    return NumberQuestion(question, onward, counts[-1], counts[0], usual)


def _markers(state: State, move: End | Retreat, kinds: list[str]) -> Reply:
    closing = Closing(state, move)
    if not kinds:
        return _peace(closing)
    marker, placed = kinds[0], move.markers or ()
    allowance, own = closing.allowances[marker], [region for kind, region in placed if kind == marker]

    def adding(regions: Sequence[int], then: list[str]) -> Reply:
        return _markers(state, replace(move, markers=(*placed, *((marker, at) for at in regions))), then)

    shown = closing.placed
    items = [
        Item(region, places.contents(shown, region), partial(adding, [region], kinds))
        for region in sorted(allowance.regions)
        if not allowance.objection([*own, region])
    ]
    if not items:
        return adding([], kinds[1:])
    if not own and allowance.proposed[1:]:
        label = f"As proposed, in {phrases.regions(state, allowance.proposed)}"
        items.append(Item(_AS_PROPOSED, label, partial(adding, allowance.proposed, kinds[1:])))
    none = Item(_NO_MORE, "Place no more" if own else "Place none", partial(adding, [], kinds[1:]))
    return Menu(f"Where does {phrases.markers(marker, 1)} go? {allowance.count - len(own)} left.", [*items, none])


def _peace(closing: Closing) -> Reply:
    move, state = closing.move, closing.state
    if isinstance(move, Retreat) or not closing.peace_options:
        return move
    items = [
        Item(seat + 1, state.players[seat], replace(move, peace=(seat,))) for seat in sorted(closing.peace_options)
    ]
    return Menu("With whom does the Diplomat make peace?", [*items, Item(_NO_MORE, "Nobody", replace(move, peace=()))])
