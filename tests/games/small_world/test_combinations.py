"""Random turns with each combination. Set ALL_COMBINATIONS=1 to play all 616 and not a seeded share."""

import itertools
import os
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tableside.games.small_world.moves import Decline
from tableside.games.small_world.rules import income, map_counts
from tests.games.small_world.playing import RULES
from tests.playing import new

EVERY = list(itertools.product(RULES.races, RULES.powers))
PLAYED = EVERY if os.environ.get("ALL_COMBINATIONS") else Random(1).sample(EVERY, 40)


def tokens(state):
    return {f.race: state.on_board(f.race) + f.hand + f.aside + f.retreating for f in state.forces}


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
    if move.verb == "conquer" and after.sites[move.region].race == (attacker := before.attacker.race):
        assert now[attacker] - was[attacker] == (move.by == "sorcery")
        if (defender := before.holder(move.region)) and not defender.is_declined:
            assert was[defender.race] - now[defender.race] == (defender.race != "elves" or move.by == "sorcery")


def check_coins(state):
    """What one player pays to another or to the row is never made or lost."""

    def paid(*reasons):
        return sum(line.amount for lines in state.ledger for line in lines if any(r in line.reason for r in reasons))

    assert paid("Corrupt") == 0
    assert paid("skipped", "coins on") + sum(combination.coins for combination in state.row) == 0
    assert paid("of Gold") + sum("pot" in site.markers for site in state.sites.values()) <= 16
    assert paid("Loot") <= 9
    assert all(state.coins(seat) >= 0 for seat in range(len(state.players)))


def by_the_book(state):
    """The income at the end of a turn, read off the map without the ruleset's abilities."""
    coins = 0
    for force in state.forces_of(state.seat):
        held = [(state.map.regions[n], site) for n, site in state.sites.items() if site.race == force.race]
        has = Counter(word for region, site in held for word in (region.terrain, *region.marks, *site.markers))
        coins += len(held) + has["mine"] * (force.race == "dwarves") - has["winter"] * (force.race != "ice-witches")
        if not force.is_declined:
            bonuses = {
                "humans": has["farmland"],
                "wizards": has["magic"],
                "orcs": state.conquests.nonempty,
                "pillaging": state.conquests.nonempty,
                **{terrain: has[terrain] for terrain in ("forest", "hill", "swamp")},
                "alchemist": 2,
                "fortified": has["fortress"],
                "merchant": len(held),
                "wealthy": 7 * (force.turns == 0),
                "barricade": 3 * (len(held) <= 4),
                "imperial": max(0, len(held) - 3),
            }
            coins += sum(bonuses.get(tile, 0) for tile in (force.race, force.power, force.copied))
    return coins


def table_counts(state):
    """What a table would count, with the Dwarves' mines wherever they are."""
    counts = map_counts.scoring(state).last_counts[state.seat]
    dwarves = [force for force in state.forces_of(state.seat) if force.race == "dwarves"]
    return replace(counts, mines=sum(map_counts.of(state, force).mines for force in dwarves))


@pytest.mark.parametrize(("race", "power"), PLAYED)
def test_tokens_and_coins_are_conserved_and_the_table_scorer_agrees(race, power, monkeypatch):
    game = new("small-world", "Ann,Bob,Cy", pieces="screen")
    rng = Random(f"{race} {power}")
    game.play(f"deal {race} {power}", "go", "pick 1")
    scorings, scoring = [], map_counts.scoring
    monkeypatch.setattr(map_counts, "scoring", lambda state: scorings.append(state) or scoring(state))
    turn_start, has_declined = game.game.state, False
    while (before := game.game.state).round <= 5:
        is_due = before.round == 4 and before.seat == 0 and Decline() in game.game.legal
        move = Decline() if is_due else game.game.mode.sample(before, rng)
        game.play(game.game.write(move))
        after = game.game.state
        check_tokens(before, after, move)
        check_coins(after)
        has_declined |= move == Decline() and before.active(before.seat).race == race
        if scorings:
            state = scorings[0]
            counts, seat = table_counts(state), state.seat
            assert scoring(state).coins(seat) - state.coins(seat) == by_the_book(state)
            # At the table nothing was paid during the turn, and the attacker is given enough to pay with.
            unpaid = replace(
                state, ledger=turn_start.ledger, forces=_with_pots_of(turn_start, state), bonuses={seat: 50}
            )
            picked = sum(
                line.amount for line in state.ledger[seat][len(turn_start.ledger[seat]) :] if _is_for_picking(line)
            )
            assert income.at_the_table(unpaid, counts).coins(seat) - 50 + picked == scoring(state).coins(seat)
            scorings.clear()
        if after.seat != before.seat:
            turn_start = after
    assert has_declined


def _with_pots_of(start, state):
    """The races as they were when they were attacked: a Corrupt one or its Pots may have gone since."""
    others = [force for force in start.forces if force.seat != state.seat]
    return (*others, *state.forces_of(state.seat))


def _is_for_picking(line):
    return line.reason.startswith(("skipped", "coins on"))
