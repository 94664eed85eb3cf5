"""What the player who is to act has lost on the map, where the story has room for only the latest move."""

from tableside.engine import Entry
from tableside.games.small_world.screen import holders
from tableside.games.small_world.state import State
from tableside.games.small_world.story import phrases


def since_their_turn(head: Entry) -> str:
    """A sentence, which is empty once they have moved or if they lost nothing."""
    if not (prompt := head.game.prompt):
        return ""
    seat, now = prompt.players[0], head.game.view()
    last = next((entry for entry in head.backwards() if entry.before.position.seat == seat), head)
    lost = _held_by(last.game.view(), seat) - _held_by(now, seat) if last is not head else ()
    return f"{holders.name(now, seat)} has lost {phrases.regions(now, lost)}." if lost else ""


def _held_by(state: State, seat: int) -> set[int]:
    return {region for force in state.forces_of(seat) for region in state.held(force.race)}
