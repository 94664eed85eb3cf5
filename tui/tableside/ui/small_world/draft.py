"""A redeployment or retreat that is being arranged. It starts as the app's proposal and becomes one move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from tableside.games.small_world.map_play.closing import Closing
from tableside.games.small_world.moves import End, Retreat
from tableside.games.small_world.world import World


@dataclass(frozen=True)
class Draft:
    world: World
    move: End | Retreat

    @classmethod
    def proposed(cls, world: World, move: End | Retreat) -> "Draft":
        return cls(world, Closing(world, move).spelled_out())

    @cached_property
    def closing(self) -> Closing:
        return Closing(self.world, self.move)

    @property
    def unplaced(self) -> int:
        return self.closing.deployment.to_place - sum(self.closing.garrisons.values())

    @property
    def markers(self) -> Sequence[tuple[str, int]]:
        return self.move.markers or ()

    def adding(self, region: int) -> "Draft":
        """One more token there: from those lifted, or else from the region that can best spare one."""
        limits, garrisons = self.closing.deployment, dict(self.closing.garrisons)
        if region not in garrisons or garrisons[region] >= limits.most[region]:
            return self
        if self.unplaced <= 0:
            donors = [other for other in garrisons if other != region and garrisons[other] > limits.least[other]]
            if not donors:
                return self
            garrisons[max(donors, key=garrisons.__getitem__)] -= 1
        return self._with_tokens({**garrisons, region: garrisons[region] + 1})

    def lifting(self, region: int) -> "Draft":
        garrisons = self.closing.garrisons
        if garrisons.get(region, 0) <= self.closing.deployment.least.get(region, 0):
            return self
        return self._with_tokens({**garrisons, region: garrisons[region] - 1})

    def toggling(self, marker: str, region: int) -> "Draft":
        """Place a marker, moving the oldest if all are out; or take it off again."""
        allowance, markers = self.closing.allowances[marker], list(self.markers)
        alike = [placed for placed in markers if placed[0] == marker]
        if (marker, region) in markers and not allowance.stacks:
            markers.remove((marker, region))
        else:
            if len(alike) >= allowance.count:
                markers.remove(next((placed for placed in alike if placed[1] != region), alike[0]))
            markers.append((marker, region))
        return replace(self, move=replace(self.move, markers=tuple(markers)))

    def with_next_peace(self) -> "Draft":
        assert isinstance(self.move, End)
        choices = [*((seat,) for seat in self.closing.peace_options), ()]
        return replace(
            self, move=replace(self.move, peace=choices[(choices.index(self.move.peace or ()) + 1) % len(choices)])
        )

    def _with_tokens(self, garrisons: dict[int, int]) -> "Draft":
        return replace(self, move=replace(self.move, tokens=tuple(garrisons.items())))
