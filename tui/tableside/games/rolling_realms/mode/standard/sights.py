"""What there is to see in the standard game."""

from collections.abc import Iterator

from tableside.engine import Sight
from tableside.games.rolling_realms import story
from tableside.games.rolling_realms.description.sights import of_round
from tableside.games.rolling_realms.mode.standard.state import State


def sights(state: State) -> Iterator[Sight]:
    yield from of_round(state.referee)
    scores = [
        f"Round {number}: {name} scored {story.itemised(mat.score)}."
        for number, played in enumerate(state.rounds, 1)
        for name, mat in zip(state.players, played.mats, strict=True)
        if mat.score
    ]
    yield Sight("score sheet", "\n".join(scores) or "Nobody has scored yet.", ("scores",), state.tracks_part)
