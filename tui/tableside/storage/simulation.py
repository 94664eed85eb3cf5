"""Random legal play."""

from tableside.storage import records
from tableside.storage.sitting import Sitting


def play_out(sitting: Sitting) -> None:
    """Play to the end. What chance makes up is not remembered for real games."""
    sitting.remembers = False
    sitting.header["origin"] = records.SIMULATION
    while not (game := sitting.game).finished:
        sitting.play(game.write(game.mode.sample(game.state, sitting.session.rng)))
