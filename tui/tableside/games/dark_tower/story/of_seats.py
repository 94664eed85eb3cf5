"""What comes of a player's leaving, coming back or arriving."""

from tableside.engine import Sentence
from tableside.games.dark_tower.state import State
from tableside.games.dark_tower.story.phrases import Told


def seat_story(before: State, seat: int, after: State) -> Told:
    if after.tracks_part:
        return
    if after.stage == "setup":
        yield from chosen_for_the_absent(before, after)
        return
    home = after.rules.kingdoms[after.heroes[seat].home or ""].name
    if seat not in after.setup.absent:
        yield Sentence(None, f"The {after.card(seat).name} takes turns again, and the {home} is no longer dormant.")
        return
    yield Sentence(None, f"The {after.card(seat).name} stays on the board, and the {home} counts as dormant.")
    if seat != before.seat:
        return
    if after.turns != before.turns:
        yield Sentence(None, "The turn that was begun ends with its skull drop.")
    if after.month != before.month:
        yield Sentence(None, f"Month {after.month} begins.")
    if not after.ending:
        then = ", and splits the spoils as it ends" if after.expedition.status == "home" else ""
        yield Sentence(after.seat, f"takes the next turn{then}.")


def chosen_for_the_absent(before: State, after: State, but: int | None = None) -> Told:
    for seat in sorted(after.setup.absent - {but}):
        old, new = before.heroes[seat], after.heroes[seat]
        if new.card != old.card:
            yield Sentence(seat, f"is away, and gets the first free hero: the {after.card(seat).name}.")
        if new.home and new.home != old.home:
            yield Sentence(seat, f"is away, and gets the first free home: the {after.rules.kingdoms[new.home].name}.")
