"""Pawns arriving on islands, and those that they send home."""

from tableside.games.dice_forge import rolling
from tableside.games.dice_forge.contest import Contest
from tableside.games.dice_forge.goods import total
from tableside.games.dice_forge.ruleset import Ousting


def occupants(contest: Contest, island: int) -> list[int]:
    """The opponents of the player in turn who stand there."""
    return [seat for seat in contest.around_from(contest.seat)[1:] if contest.heroes[seat].pawn == island]


def arrive(contest: Contest, island: int) -> Contest:
    for _ in occupants(contest, island):
        contest = _bears(contest, contest.seat)
    return clear(contest, island).with_hero(contest.seat, pawn=island)


def clear(contest: Contest, island: int) -> Contest:
    """Whoever stands there goes home and takes a blessing, before anything else on the agenda."""
    for seat in occupants(contest, island):
        contest = _bears(contest, seat).with_hero(seat, pawn=None).telling(f"{contest.players[seat]} is ousted.")
        contest = contest.first(*rolling.blessings([seat], "for being ousted", "blessings"))
    return contest


def _bears(contest: Contest, seat: int) -> Contest:
    return contest.gaining(seat, total(bear.gives for bear in contest.effects(seat, Ousting)), "ousting")
