"""Rules help for the expansion, and how to lay out the table."""

from collections.abc import Iterator

from tableside.engine import Topic, counted
from tableside.games.dark_tower.rules import reminders
from tableside.games.dark_tower.ruleset import HeroCard
from tableside.games.dark_tower.state import State


def checklist(state: State) -> list[str]:
    if state.tracks_part:
        return [
            "Set up the base game and its app as usual. The app is not told of the expansion.",
            "Lay out the expedition board: the mover on the start, random path tokens face up, and reward and site "
            "tokens on their icons. Shuffle both reward decks.",
            *([f"Draw torments: {reminders.torments_to_draw(state)}"] if state.torments else []),
        ]
    start = state.rules.hero.start.stock
    return [
        "Set up the base game and its app as usual. The app is not told of the expansion.",
        f"Each hero starts on their home citadel, usually with {start}. The skull supply is {state.rules.play.skulls}.",
        "The next steps settle the expedition, heroes, homes, foes and gear, and say which torments to draw.",
    ]


def topics(state: State) -> Iterator[Topic]:
    rules, in_a_turn = state.rules, state.phase == "turn"
    is_out = in_a_turn and state.has_expedition and state.expedition.status != "home"
    yield Topic(
        "Committing to the expedition",
        "At the moment that you gain warriors, spirit, potions, gear or treasures, you may send any of them to the "
        "expedition's supply. What you already hold cannot go, and you can never take anything back from it.",
        is_out,
    )
    yield Topic(
        "Advancing the expedition",
        "One move is one space; only moves from your move value count, doubled or modified. A path token is paid from "
        "the supply on every entry, and a skull goes into the kingdom that you are in. A reward goes to the spoils. "
        "Arrows are one-way. Our ruling: advancing is a step, so double first.",
        is_out,
    )
    yield Topic(
        "A skull as a path's cost",
        "Our rulings: it cannot be paid from an empty skull supply, and forcing it loses the game. The app asks "
        "which building takes it; a typed move that names none uses the emptiest of the hero's home kingdom.",
    )
    yield Topic(
        "The way home",
        "Our rulings: the cheapest way is one that the supply can pay, if any is; then the one with the fewest skulls; "
        "then the least in resources, with 6 warriors for 1 of anything else; then the fewest steps. In planning, a "
        "path token that has not been entered is free, and a skull can always be paid. Tab opens the route plan, "
        "with a trip for each reward. There, such a token weighs as 1 spirit.",
    )
    yield Topic(
        "Learning and drawing the board",
        "Each step that you enter is added to that expedition's board, which is kept for later games. Its path tokens "
        "are asked for in each game. Until you mark it finished in the editor it is partial: it plans on the spaces "
        "that it knows, and refuses no step. Our ruling: a path that was walked leads both ways, and a cost that was "
        "paid is a random token, unless you enter it as a printed cost.",
    )
    yield Topic(
        "Splitting the spoils",
        "Once the mover is back on the start, finish the turn, and split before the skull drop: a card for each reward "
        "token, in any order, and the resources to any heroes. The player in turn has the last word. Expedition items "
        "take no treasure slot. What is left in the supply is not shared.",
        state.phase == "spoils",
    )
    yield Topic(
        "After the expedition's return",
        "Our rulings: once the spoils are split the expedition may set out "
        "again, with that supply and the same path tokens; rewards that were taken are gone. "
        "During the split an altar can take skulls, but no site can be used. "
        "Spoils that were not entered are settled as the turn ends: sites stand at places not noted, and the hero in "
        "turn takes the resources that they have room for.",
    )
    yield Topic(
        "Torments",
        "A foe's torment applies to that foe, and a global one to every hero, until a major reward card removes it. "
        "Our ruling: a game without an expedition has none.",
        bool(state.torments) and state.phase in ("setup", "spoils"),
    )
    yield Topic(
        "Site tokens",
        "One goes on a corner where three spaces of one kingdom meet. Our rulings: those three are the spaces adjacent "
        "to it, and a corner holds one token. An altar takes any skull removed in its kingdom earlier in the turn.",
        state.phase == "spoils",
    )
    for key, place in rules.expeditions.items():
        yield Topic(
            f"{place.site.name} ({place.name})", place.site.text, bool(state.sites) and key == state.destination
        )
    yield Topic(
        "Losing and upgrading gear",
        "Our rulings: a loss takes unnamed gear first and upgraded gear last. Astute upgrades one gear for each "
        "Reinforce, a workshop's included.",
    )
    yield Topic(
        "New gear",
        f"The market is {counted(rules.play.gear_types, 'type')} of gear, drawn at random from the old and the new. "
        "A quest or room may ask for one that is out of the game.",
    )
    yield from (_hero(card) for key, card in rules.heroes.items() if key in _in_play(state))


def reference(state: State) -> Iterator[Topic]:
    """The heroes that nobody plays, every gear, and the cards and torments that are known."""
    rules = state.rules
    yield from (_hero(card) for key, card in rules.heroes.items() if key not in _in_play(state))
    yield from (Topic(" or ".join([gear.name, *gear.aliases]), gear.text) for gear in rules.gear.values() if gear.text)
    yield from (Topic(card.name, card.text) for card in rules.rewards.values() if card.text)
    yield from (Topic(tile.name, tile.text) for tile in rules.torments.values() if tile.text)


def _in_play(state: State) -> list[str | None]:
    return [hero.card for hero in state.heroes]


def _hero(card: HeroCard) -> Topic:
    virtues = (
        f"{' or '.join([virtue.name, *virtue.aliases])}{'' if virtue.starting else ' (locked)'}: {virtue.text}"
        for virtue in card.virtues.values()
        if virtue.text
    )
    return Topic(card.name, " ".join(filter(None, [card.setup, f"Banner: {card.banner.text}", *virtues])))
