"""A redeployment or retreat that is being arranged. It starts as the app's proposal and becomes one move."""

from collections.abc import Sequence
from functools import cached_property

from tableside.engine import Line, Objection, frozen, replace
from tableside.games.small_world.moves import FACE_DOWN, End, Retreat
from tableside.games.small_world.rules.closing import Closing
from tableside.games.small_world.state import State


@frozen()
class Arrangement:
    """A redeployment that is being arranged. A change that the rules forbid raises an `Objection`."""

    state: State
    move: End | Retreat

    @classmethod
    def proposed(cls, state: State, move: End | Retreat) -> "Arrangement":
        return cls(state, Closing(state, move).spelled_out())

    @cached_property
    def closing(self) -> Closing:
        return Closing(self.state, self.move)

    @property
    def unplaced(self) -> int:
        return self.closing.deployment.to_place - sum(self.closing.garrisons.values())

    @property
    def markers(self) -> Sequence[tuple[str, int]]:
        return self.move.markers or ()

    @property
    def has_a_choice(self) -> bool:
        """Whether the tokens could stand any other way."""
        limits = self.closing.deployment
        least, most = sum(limits.least.values()), sum(limits.most.values())
        return least < limits.to_place and (limits.to_place < most or limits.may_place_fewer)

    @cached_property
    def _after(self) -> State:
        return self.closing.apply()

    @cached_property
    def income(self) -> Sequence[Line]:
        """What the turn would pay, for all that the player knows of face-down Loot."""
        seat = self.state.seat
        return self._after.ledger[seat][len(self.state.ledger[seat]) :]

    @cached_property
    def takes_hidden_loot(self) -> bool:
        """Whether the turn would also pay Loot that is face down in this view."""
        after = self._after.sites
        return any(site.loot == FACE_DOWN and not after[region].loot for region, site in self.state.sites.items())

    def regions_with(self, marker: str) -> list[int]:
        """The regions that hold this marker, in the order of placing."""
        return [region for kind, region in self.markers if kind == marker]

    def adding(self, region: int) -> "Arrangement":
        """One more token there: from those lifted, or else from the region that can best spare one."""
        limits, garrisons = self.closing.deployment, self._garrisons_including(region)
        donors = [other for other in garrisons if other != region and garrisons[other] > limits.least[other]]
        if garrisons[region] >= limits.most[region] or (self.unplaced <= 0 and not donors):
            raise self._against_the_rule()
        if self.unplaced <= 0:
            garrisons[max(donors, key=garrisons.__getitem__)] -= 1
        return self._with_tokens({**garrisons, region: garrisons[region] + 1})

    def lifting(self, region: int) -> "Arrangement":
        garrisons = self._garrisons_including(region)
        if garrisons[region] <= self.closing.deployment.least[region]:
            raise self._against_the_rule()
        return self._with_tokens({**garrisons, region: garrisons[region] - 1})

    def lifting_all(self) -> "Arrangement":
        return self._with_tokens(dict(self.closing.deployment.least))

    def toggling(self, marker: str, region: int) -> "Arrangement":
        """Place a marker, moving the oldest that must make way; or take it off again."""
        allowance, placed = self.closing.allowances[marker], self.regions_with(marker)
        if region in placed and not allowance.stacks:
            return self._with_markers(marker, [other for other in placed if other != region])
        if reason := allowance.objection([region]):
            raise Objection(reason)
        one_fewer = ([*placed[:index], *placed[index + 1 :]] for index, other in enumerate(placed) if other != region)
        for kept in (placed, *one_fewer):
            if not allowance.objection([*kept, region]):
                return self._with_markers(marker, [*kept, region])
        return self

    def with_next_peace(self) -> "Arrangement":
        assert isinstance(self.move, End)
        choices = [*((seat,) for seat in self.closing.peace_options), ()]
        return replace(
            self, move=replace(self.move, peace=choices[(choices.index(self.move.peace or ()) + 1) % len(choices)])
        )

    def _garrisons_including(self, region: int) -> dict[int, int]:
        if region not in self.closing.garrisons:
            raise Objection(f"The {self.state.name(self.closing.force)} do not hold region {region}.")
        return dict(self.closing.garrisons)

    def _against_the_rule(self) -> Objection:
        return Objection(f"The {self.state.name(self.closing.force)} {self.closing.deployment.rule}.")

    def _with_tokens(self, garrisons: dict[int, int]) -> "Arrangement":
        """The arrangement with these tokens, and without the markers of any region that is now empty."""
        move = replace(self.move, tokens=tuple(garrisons.items()))
        allowed = Closing(self.state, move).allowances
        markers = tuple((kind, at) for kind, at in self.markers if kind in allowed and at in allowed[kind].regions)
        return replace(self, move=replace(move, markers=markers))

    def _with_markers(self, marker: str, regions: Sequence[int]) -> "Arrangement":
        others = (placed for placed in self.markers if placed[0] != marker)
        return replace(self, move=replace(self.move, markers=(*others, *((marker, region) for region in regions))))
