"""Random turns with each combination. Set ALL_COMBINATIONS=1 to play all 616 and not a seeded share."""

import itertools
import os
from dataclasses import replace
from random import Random

import pytest

from tableside.games import catalog
from tableside.games.small_world import income
from tableside.games.small_world.map_play import census
from tableside.games.small_world.moves import Decline, Pick
from tableside.storage import rulesets
from tests.playing import new

RULES = rulesets.combine(listing := catalog.MODES["small-world"], rulesets.bundled(listing))
EVERY = list(itertools.product(RULES.races, RULES.powers))
PLAYED = EVERY if os.environ.get("ALL_COMBINATIONS") else Random(1).sample(EVERY, 40)

PASSED_BETWEEN_PLAYERS = ("Corrupt",)


def tokens(world):
    return {f.race: world.on_board(f.race) + f.hand + f.aside + f.retreating for f in world.forces}


def check_tokens(before, after, move):
    """A move changes a race's tokens only as a rule says."""
    was, now = tokens(before), tokens(after)
    for force in after.forces:
        race, change = force.race, now[force.race] - was.get(force.race, 0)
        assert now[race] <= RULES.races[race].supply
        if race not in was or before.force(race).is_declined != force.is_declined:
            continue
        least = -1 if move.verb in ("conquer", "die", "hire") else 0
        if force.is_declined and race != "ghouls":
            least = -was[race]
        most = {
            "skeletons": 9 * (move.verb == "end"),
            "sorcerers": move.verb == "conquer",
            "pygmies": 3 * (move.verb == "die"),
        }
        assert least <= change <= most.get(race, 0), (race, move)
    assert all((site.tokens > 0) == (site.race is not None) for site in after.sites.values())


def table_counts(world):
    """What a table would count, with the Dwarves' mines wherever they are."""
    counts = census.scoring(world).last_counts[world.seat]
    dwarves = [force for force in world.forces_of(world.seat) if force.race == "dwarves"]
    return replace(counts, mines=sum(census.of(world, force).mines for force in dwarves))


@pytest.mark.parametrize(("race", "power"), PLAYED)
def test_tokens_and_coins_are_conserved_and_the_table_scorer_agrees(race, power, monkeypatch):
    game = new("small-world", "Ann,Bob,Cy", pieces="screen")
    rng = game.sitting.session.rng = Random(f"{race} {power}")
    game.play(f"deal {race} {power}", "go", "pick 1")
    scorings, scoring = [], census.scoring
    monkeypatch.setattr(census, "scoring", lambda world: scorings.append(world) or scoring(world))
    turn_start = game.game.state
    while (before := game.game.state).round <= 5:
        is_due = before.round == 4 and before.seat == 0 and Decline() in game.game.prompt.legal
        move = Decline() if is_due else game.game.mode.sample(before, rng)
        game.play(game.game.write(move))
        after = game.game.state
        check_tokens(before, after, move)
        tolls = [
            line.amount for lines in after.ledger for line in lines if line.reason.startswith(PASSED_BETWEEN_PLAYERS)
        ]
        assert sum(tolls) == 0
        assert all(after.coins(seat) >= 0 for seat in range(3))
        if scorings:
            world = scorings[0]
            counts, seat = table_counts(world), world.seat
            # At the table nothing was paid during the turn, and the attacker is given enough to pay with.
            unpaid = replace(
                world, ledger=turn_start.ledger, forces=_with_pots_of(turn_start, world), bonuses={seat: 50}
            )
            picked = sum(
                line.amount for line in world.ledger[seat][len(turn_start.ledger[seat]) :] if _is_for_picking(line)
            )
            assert income.at_the_table(unpaid, counts).coins(seat) - 50 + picked == scoring(world).coins(seat)
            scorings.clear()
        if after.seat != before.seat:
            turn_start = after
    assert race not in [force.race for force in game.game.state.forces if not force.is_declined and force.turns > 3]
    assert any(
        isinstance(played.move, Pick) for entry in game.sitting.session.head.chain()[3:] for played in entry.played
    )


def _with_pots_of(start, world):
    """The races as they were when they were attacked: a Corrupt one or its Pots may have gone since."""
    others = [force for force in start.forces if force.seat != world.seat]
    return (*others, *world.forces_of(world.seat))


def _is_for_picking(line):
    return line.reason.startswith(("skipped", "coins on"))
