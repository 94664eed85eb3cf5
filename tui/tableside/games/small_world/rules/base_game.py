"""The base game's rules, a step at a time."""

from collections.abc import Iterator

from tableside.engine import Topic, listed
from tableside.games.small_world.moves import Conquer, Deal, Die, End, Pick, PickByName, Retreat, Score, Stay
from tableside.games.small_world.rules import costs, prompts
from tableside.games.small_world.state import State


def topics(state: State) -> Iterator[Topic]:
    kinds, play, active = {*prompts.move_kinds(state)}, state.rules.play, state.active(state.seat)
    on_the_map = Conquer in kinds and not state.conquests.is_over
    conquers = on_the_map or (Score in kinds and active is not None)
    enters = not state.held(state.attacker.race) if on_the_map else conquers and state.turn.has_new_race
    yield Topic(
        "Picking a race and power",
        f"With no active race, choose one of the {play.row} combinations in the row. The first is free. Pay a coin "
        "onto each that you skip, which you must be able to afford, and take the coins on yours. You get the tokens "
        "on banner plus badge, and conquer and score on the same turn.",
        applies_now=bool(kinds & {Pick, PickByName, Deal}) and active is None,
    )
    yield Topic(
        "First conquest",
        "A race with no region must enter, or start, in a land region at the edge of the map, or on the shore of a "
        "sea at the edge. So does one that has lost or abandoned all its regions.",
        applies_now=enters,
    )
    yield Topic(
        "Readying troops and abandoning",
        "Before any conquest, take all but 1 token of each region in hand. You may also abandon a region: pick up "
        "every token and leave it empty. It then pays you nothing.",
        applies_now=on_the_map and not enters and not state.conquests.has_begun,
    )
    yield Topic(
        "Conquering: the cost of an attack",
        f"Conquer a region adjacent to your race's. You need {play.base_cost} tokens, and 1 more for each race token, "
        "Lost Tribe, mountain, Encampment, Fortress, Lair and Winter there; the minimum is 1.",
        applies_now=conquers,
    )
    yield Topic(
        "Reinforcement die (dice): the last attempt",
        f"For your final conquest, with at least 1 token in hand and at most {max(play.die)} short, name the region, "
        f"then roll the die ({listed(play.die, 'or')}). If it is enough, your whole hand moves in. "
        f"Succeed or fail, your conquests end. The odds: {costs.odds_by_shortfall(state)}.",
        applies_now=Die in kinds and not on_the_map and not state.turn.rebirths,
    )
    yield Topic(
        "Losses and retreats",
        "A defender who is conquered loses 1 token for good. When the attacker's turn ends, the rest retreat to "
        "any regions that their race still holds, or stay in hand if it has none. A lone token is simply lost.",
        applies_now=Retreat in kinds,
    )
    yield Topic(
        "Redeployment",
        "After your conquests, redeploy: move your tokens freely among your race's regions, leaving at least 1 in "
        "each.",
        applies_now=End in kinds and (state.conquests.is_over or not state.attacker.hand),
    )
    yield Topic(
        "Scoring",
        "At the end of your turn you score 1 victory coin, or point, for each region, active or declined, plus "
        "bonuses. A bonus counts only its own race's regions, and ends in decline unless it says otherwise.",
        applies_now=Score in kinds,
    )
    yield Topic(
        "Going into decline",
        "Declining takes your whole turn. Your older declined race leaves the map. Keep 1 token in each region, flip "
        "the banner, discard the power, and score. You pick a new race next turn. Our ruling: it cannot follow "
        "abandoning a region.",
        applies_now=Stay in kinds or state.turn.phase == "declined",
    )
    yield Topic(
        "Winning, and a tie",
        f"The game ends after {state.rounds} rounds, and the most coins win. A tie goes to the most race tokens on "
        "the board, active and declined, and is then shared.",
        applies_now=state.is_over,
    )


def reference(state: State) -> Iterator[Topic]:
    play = state.rules.play
    rounds = listed(f"{count} with {players}" for players, count in sorted(play.rounds.items()))
    yield Topic(
        "Order of a turn",
        "Pick a race if you have no active one, or else ready your troops. Conquer, redeploy, and score. With an "
        "active race you may decline instead, and only score.",
    )
    yield Topic(
        "Setup: rounds and starting coins",
        f"Each player starts with {play.starting_coins} coins. The number of rounds, or turns each, goes by the "
        f"players: {rounds}.",
    )
    yield Topic(
        "Water: seas and the lake",
        "Only a Seafaring race can conquer a sea or the lake. A region next to one is coastal.",
    )
    yield Topic("Mountains", "A mountain adds 1 to a region's defence, so it costs 1 more token to conquer.")
    yield Topic(
        "Lost Tribes",
        "A Lost Tribe defends like 1 token, and is removed when its region is conquered. It makes a region non-empty.",
    )
    yield Topic(
        "Empty and non-empty regions",
        "A region is non-empty if it held a Lost Tribe or any race token, active or declined. "
        "A mountain alone is empty.",
    )
    yield Topic(
        "Races in decline",
        "A declined race does not move or attack, but its regions still score. You may attack and conquer your own "
        "declined regions. You have one declined race at a time. When it is wiped out, its banner goes under the "
        "stack.",
    )
    yield Topic("Immune regions", "No opponent can conquer an immune region, or use an ability or power on it.")
    yield Topic(
        "Running out of tokens, banners or badges",
        "A race's supply of tokens is its limit. Discarded badges are shuffled when the stack runs out. With no "
        "banner left, the row stays short.",
    )
    yield Topic(
        "A player who leaves",
        "Our ruling: their turns are skipped and they cannot win. Their races stay, defend as usual and can be "
        "conquered. They can come back, but nobody new can join.",
    )
