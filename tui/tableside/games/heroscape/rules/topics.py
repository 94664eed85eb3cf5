"""Rules help, and how to lay out the table."""

from collections.abc import Iterator

from tableside.engine import Topic, listed
from tableside.games.heroscape.rules import building, power_texts
from tableside.games.heroscape.ruleset import Card, Rules
from tableside.games.heroscape.state import State


def checklist(state: State) -> list[str]:
    field = state.rules.battlefields[state.scenario.battlefield]
    build = building.build_of(state)
    teams = (listed(f"{state.players[s]} ({state.budget(s)} points)" for s in state.members(team)) for team in (0, 1))
    return [
        f"Build {field.name}{f' from {field.sets}' if field.sets else ''}. "
        f"Look at the build guide for each level. {building.lacking(state.rules, build) if build else ''}".strip(),
        "Team 1 is {}. Team 2 is {}.".format(*teams),
        "Bring or draft the armies, and give everyone their order markers.",
        *filter(None, [state.scenario.start_text, about_the_bridge(state)]),
    ]


def about_the_bridge(state: State) -> str:
    worth, last = state.scenario.bridge_points, state.scenario.rounds
    return f"After round {last}, holding the bridge alone adds {worth} points." if worth else ""


def topics(state: State) -> Iterator[Topic]:
    for group in (_before_the_battle, _of_a_round, _of_moving, _of_attacking, _of_the_end):
        yield from group(state)


def _before_the_battle(state: State) -> Iterator[Topic]:
    yield Topic(
        "Armies",
        "An army may cost fewer points than the budget, but not more, and may mix generals. A unique card appears "
        "once in it, and two versions of a hero count as the same. Two armies may hold the same unique card.",
        state.phase == "armies",
    )
    yield Topic(
        "Drafting",
        "The high d20 picks first. Two players go A, B, B and then in turn; more go there and back. Whoever passes, "
        "or can afford no card, is done. Our ruling: two armies may draft the same unique card.",
        state.phase in ("draft-roll", "draft"),
    )
    yield Topic(
        "Common cards",
        "An army may have several copies of a common card, whose figures are pooled. An order marker on any copy "
        "activates one card's worth of them. Each copy of an uncommon hero has its own wounds.",
    )
    if rule := state.scenario.reinforcements:
        yield Topic(
            "Reinforcements",
            f"A d20 each round says who places first, then it goes left. A player puts up to {rule.cards} cards "
            f"on free spaces of the team's {rule.spaces}-space start zone. Filling the other's zone wins by blockade "
            "once the other has nothing on the battlefield. Our rulings: a card enters whole, and each copy counts.",
            state.phase in ("placing-roll", "placing"),
        )
    else:
        yield Topic(
            "Placing the armies",
            "At setup the high d20 places a whole army first, and then it goes left. In a draft, each card is placed "
            "as it is picked. Teammates share a start zone, and figures that do not fit in it stay out of the game.",
            state.phase == "initiative" and not (state.has_begun or state.was_drafted),
        )


def _of_a_round(state: State) -> Iterator[Topic]:
    markers = listed(range(1, state.rules.play.order_markers + 1))
    yield Topic(
        "Order markers",
        f"Each round starts with everyone hiding markers {markers} on their cards, to say which card takes each turn. "
        "Several may share the same card. The X is a bluff, and gives no turn. Teammates may see each other's.",
        state.phase == "initiative",
    )
    yield Topic(
        "Initiative",
        f"Everyone rolls a d{state.rules.play.initiative_die}, and the highest goes first; only those in a tie for "
        "highest roll again. Play goes left, and all play marker 1 before anyone plays marker 2. Our ruling: a player "
        "with nothing to place or to move is passed over, even after winning the roll.",
        state.phase == "initiative",
    )
    yield Topic(
        "A turn",
        "Reveal your order marker, move any of that card's figures, and then attack with them. If the card is "
        "destroyed, the turn is lost. The round ends after the last marker.",
        state.phase == "turns",
    )


def _of_moving(state: State) -> Iterator[Topic]:
    if state.scenario.thin_ice:
        sides = state.rules.play.initiative_die
        risks = (f"{size} {_risk(risk, sides)}" for size, risk in state.rules.thin_ice.items())
        yield Topic(
            "Thin ice",
            f"Ending a move on ice next to water may wound a figure: {'; '.join(risks)}. A double base rolls "
            "once, and Snow and Ice Enhanced Movement is exempt. Our ruling: a flyer that lands there rolls; a figure "
            "that did not move does not.",
            state.phase in ("turns", "on-request"),
        )
    yield Topic(
        "Moving",
        "A figure's movement is as far as its Move number, or less. It may pass through friendly figures that are not "
        "engaged, never through an enemy, and must end on an empty space. Light snow and ice slow nobody, and keeping "
        "to the road adds 3.",
        state.phase == "turns",
    )
    yield Topic(
        "Attacks",
        "Each figure of the card may attack once, at a target within range and line of sight. It rolls its Attack in "
        "dice, and the defender its Defense (defence). Each skull that no shield blocks is a wound.",
        state.phase in ("turns", "on-request"),
    )
    yield Topic(
        "Climbing",
        "Moving up costs one more for each level, and a figure cannot climb more levels in one step than its Height. "
        "Going down costs nothing extra, but may be a fall.",
    )
    yield Topic(
        "Falling",
        "A figure that drops at least as many levels as its Height rolls one attack die for damage, or two if the fall "
        "is 10 levels more than its Height. Each skull is a wound. Falling into water does no harm.",
    )
    yield Topic(
        "Water",
        "A figure must stop on each water space that it moves into, so crossing the river is slow. A double-space "
        "figure stops only when both its spaces are water. Getting out onto higher land is a climb.",
    )
    yield Topic(
        "Double-space figures",
        "A figure with a base of two hexes leads with either end, and the other end follows. It must finish its move "
        "on two spaces of the same level, and may attack from either.",
    )
    yield Topic(
        "Flying",
        "A flyer pays nothing for levels, and can fly over water, obstacles and figures. If it takes off while "
        "engaged, it is still open to leaving engagement attacks, unless its card says otherwise.",
    )
    yield Topic(
        "Engagement",
        "A figure adjacent to an enemy is engaged, and may attack only figures that it is engaged with. Neighbours are "
        "not adjacent if one stands as many levels higher as the other's Height, or more.",
    )
    yield Topic(
        "Leaving an engagement",
        "To disengage, move away: each enemy that is no longer adjacent may take a passing swipe with one attack die. "
        "A skull is a wound, with no defence roll. Moving around an enemy while staying adjacent is free.",
    )


def _of_attacking(state: State) -> Iterator[Topic]:
    play = state.rules.play
    yield Topic(
        "Range",
        "Range is how far a figure can shoot. Count the spaces to the target along the battlefield, with nothing extra "
        "for levels. Range 1 reaches only an adjacent figure.",
    )
    yield Topic(
        "Line of sight",
        "Look from the attacker's Target Point, the green dot on its card. It has line of sight (LOS) if it can see "
        "any of the defender's Hit Zone, the red area, even past other figures or cover. If players disagree, the "
        "higher d20 decides.",
    )
    yield Topic(
        "Height advantage",
        "The figure whose base is on higher ground rolls one extra die, in attack or in defence. The bonus is two dice "
        "if its base is 10 or more levels above the other's Height.",
    )
    yield Topic(
        "Combat dice",
        f"Of {play.die_faces} faces, an attack die has {play.skulls} skulls and a defence die {play.shields} shields. "
        "A tie of skulls and shields does no damage.",
    )
    yield Topic(
        "Wounds and life",
        "A figure is destroyed, or killed, once its wounds reach its Life. Extra wounds do not spill over to another "
        "figure of a squad. A card whose figures are all destroyed takes no more turns.",
    )
    yield Topic(
        "Special powers",
        "A card's powers and special attacks go before the general rules. If two players' powers would act at the "
        "same time, a d20 says whose is first. Our ruling: a power of any card is read as its classic namesake.",
    )
    yield Topic(
        "Special attacks",
        "A special attack is made in place of the normal one, with its own range and dice. Height and other powers add "
        "nothing to it, but the defender keeps its height die and any power that is not just for normal attacks. "
        "Our ruling: a figure that may roll no defence gets no free shield either.",
    )


def _of_the_end(state: State) -> Iterator[Topic]:
    scenario = state.scenario
    cards = (
        "cost × life left ÷ full life" if state.is_fractional else "full cost while a figure lives; commons round up"
    )
    yield Topic(
        "Winning and scoring",
        f"The game ends when a side is destroyed, or else the higher score wins after round {scenario.rounds}. Count "
        f"the points of your own surviving cards, wounded or not, at {cards}. "
        + (f"Holding the bridge alone adds {scenario.bridge_points}. " if scenario.bridge_points else "")
        + "Our rulings: a bridge counts once for a team, which needs a figure on the battlefield; cards never placed "
        "or landed do not score; and equal points, a tie, are a draw.",
        state.phase in ("tally", "on-request", "over"),
    )
    yield Topic(
        "A card changes hands",
        "A card that is taken over, as by Mind Shackle, keeps its wounds and scores for the player who holds it at "
        "the end. Our ruling: if that army has the same squad already, the two are counted like common cards.",
    )
    yield Topic(
        "A player leaves",
        "Our rulings: their army stays on the battlefield, takes no turn, and still scores for its team. They cannot "
        "win, but can come back. Nobody new can join a battle.",
    )


def of_a_card(rules: Rules, card: Card) -> Topic:
    kind = f"squad of {card.figures}" if card.figures > 1 else "hero"
    parts = [
        f"{card.points} points: a {card.size} {card.rarity} {kind}{f' of {card.general}' if card.general else ''}.",
        f"Life {card.life}, move {card.move}, range {card.range}, attack {card.attack}, defence {card.defense}.",
        *(f"{name}: {text}" for name, text in power_texts.of_a_card(rules, card)),
        f"Also called {listed(card.aliases, 'or')}." if card.aliases else "",
        "Its numbers come from one source." if card.one_source else "",
    ]
    return Topic(card.title, " ".join(filter(None, parts)))


def _risk(risk: int, sides: int) -> str:
    return "never" if not risk else "always" if risk >= sides else f"on a d{sides} of 1 to {risk}"
