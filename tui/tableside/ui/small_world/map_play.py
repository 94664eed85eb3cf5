"""Playing on the map: select a region by number, arrow or click, then act on it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from tableside.engine.prose import counted
from tableside.games.small_world import costs, prompts
from tableside.games.small_world.map_play import attacks
from tableside.games.small_world.map_play.reach import Reach
from tableside.games.small_world.moves import (
    Abandon,
    Conquer,
    Die,
    End,
    Gamble,
    Hire,
    PlaceCatapult,
    Retreat,
)
from tableside.games.small_world.world import World
from tableside.ui.actions import Action
from tableside.ui.screens.game import GameScreen
from tableside.ui.small_world import panels
from tableside.ui.small_world.draft import Draft
from tableside.ui.small_world.map_art import seat_chip, seat_letter
from tableside.ui.text import GOOD, MUTED, STRONG, Text, fitted, joined, styled

_MARKER_KEYS = {"encampment": "n", "fortress": "t", "hero": "h", "pot": "p", "winter": "w", "lava": "v"}
_WAY_KEYS = {"catapult": "t", "dragon": "g", "sorcery": "o"}


class MapPlay:
    def __init__(self) -> None:
        self.selected: int | None = None
        self._typed = ""
        self._draft: Draft | None = None

    def drop(self) -> None:
        self.selected, self._typed, self._draft = None, "", None

    def draft(self, world: World) -> Draft | None:
        """It opens by itself once nothing is left but to deploy."""
        shapes = prompts.step(world)
        if self._draft is None and Retreat in shapes:
            self._draft = Draft.proposed(world, Retreat())
        elif self._draft is None and End in shapes and Hire not in shapes and _is_spent(world):
            self._draft = Draft.proposed(world, End())
        return self._draft

    # What is shown

    def prices(self, world: World) -> dict[int, str]:
        """`=3` can be paid, `~4` needs the die or help, `·7` is beyond reach."""
        if self._draft or Conquer not in prompts.step(world) or world.campaign.is_over:
            return {}
        reach, hand = Reach(world), world.attacker.hand
        signs = {
            region: "=" if cost.tokens <= hand else "~" if attacks.ways(reach, region) else "·"
            for region, cost in reach.targets.items()
        }
        return {region: f"{sign}{reach.targets[region].tokens}" for region, sign in signs.items()}

    def details(self, world: World, shown: World, width: int) -> Iterator[Text]:
        """Who is who, whose tokens are moving, and all about the selected region."""
        room = width // len(world.players)
        races = (
            f"{name[:10]} {world.name(active) if (active := world.active(seat)) else ''}"
            for seat, name in enumerate(world.players)
        )
        yield joined(
            *(
                fitted(joined(seat_chip(seat, seat_letter(seat)), " ", text), room - 1)
                for seat, text in enumerate(races)
            ),
            between=" ",
        )
        if self.selected is None:
            force = self._draft.closing.force if self._draft else world.attacker if world.turn.campaign else None
            if force:
                title = styled(panels.combination(world, force) + " (in decline)" * force.is_declined, STRONG)
                yield joined(title, styled("   =2 cost  ~4 with the die  ? all symbols", MUTED))
                yield fitted(styled(" ".join(tile.text for tile in world.tiles(force)), MUTED), width)
            return
        yield fitted(_described(shown, self.selected), width)
        if not self._draft and Conquer in prompts.step(world) and self.selected not in (reach := Reach(world)).held:
            yield fitted(_arithmetic(reach, self.selected), width)

    def next_step(self, world: World) -> str:
        shapes = prompts.step(world)
        if draft := self._draft:
            force = draft.closing.force
            what = f"{world.players[force.seat]} {'retreats' if Retreat in shapes else 'redeploys'}."
            if draft.unplaced and not draft.closing.deployment.may_place_fewer:
                return (
                    f"{what} {counted(draft.unplaced, 'token is', 'tokens are')} lifted: select a region and press +."
                )
            return f"{what} Enter accepts this; select a region to change it."
        text = prompts.prompt(world).text
        if Hire in shapes:
            return "The roll fell short, but the Mercenaries would win it."
        if Die in shapes:
            gamble = None if world.turn.rebirths else world.campaign.gamble
            short = Reach(world).cost(gamble.region, gamble.by).tokens - world.attacker.hand if gamble else 0
            needs = f", needing {short}: {costs.odds(world, short)}" if gamble else ""
            return f"{text}{needs}."
        force = world.attacker
        how = "Type a region's number, or click it." if self.selected is None else "Esc selects nothing."
        return f"{world.players[force.seat][:14]} has {counted(force.hand, 'token')} in hand. {how}"

    # Keys and clicks

    def actions(self, screen: GameScreen, world: World) -> list[Action]:
        shapes = prompts.step(world)
        if self._draft:
            return [*self._draft_actions(screen, self._draft), *self._selecting(world)]
        redeploy = Action("e", "Redeploy", partial(self._open_draft, world))
        if Hire in shapes:
            return [
                Action("enter", "Hire them", partial(screen.play, Hire())),
                Action("e", "No, redeploy", redeploy.run),
            ]
        if Die in shapes:
            faces = [
                Action(str(pips), f"Rolled {pips}", partial(screen.play, Die(pips)))
                for pips in sorted(set(world.rules.play.die))
            ]
            if End not in shapes or self.selected is None:
                moving = (
                    [redeploy, *(a for a in self._selecting(world) if not a.key.isdigit())] if End in shapes else []
                )
                return [Action("enter", "Roll", partial(screen.play, "go")), *faces, *moving]
        if self.selected is None:
            return [
                Action("enter", "Done: redeploy", redeploy.run),
                Action("e", "", redeploy.run),
                *self._selecting(world),
            ]
        return [*self._region_actions(screen, world, self.selected), redeploy, *self._selecting(world)]

    def click(self, screen: GameScreen, world: World, region: int) -> None:
        """One click conquers where that is certain; elsewhere it selects, and a second click acts."""
        was_selected, self.selected, self._typed = self.selected == region, region, ""
        if self._draft:
            self._draft = self._draft.adding(region) if was_selected else self._draft
        elif Conquer in prompts.step(world) and region not in (reach := Reach(world)).held:
            ways = attacks.ways(reach, region)
            plain = Conquer(region, by=reach.usual_way(region))
            if plain in ways or was_selected:
                screen.play(ways[0] if ways else plain)

    def _region_actions(self, screen: GameScreen, world: World, region: int) -> list[Action]:
        reach = Reach(world)
        if region in reach.held:
            catapult = [Action("t", "Put the Catapult here", partial(screen.play, PlaceCatapult(region)))]
            return [
                Action("a", "Abandon", partial(screen.play, Abandon(region))),
                *catapult * (PlaceCatapult in prompts.step(world)),
            ]
        ways = attacks.ways(reach, region) or [Conquer(region)]
        actions = [Action("enter", _way_label(reach, ways[0]), partial(screen.play, ways[0]))]
        for way in ways[1:]:
            key = "y" if isinstance(way, Gamble) else "h" if way.hire else _WAY_KEYS[way.by or ""]
            if all(action.key != key for action in actions):
                actions.append(Action(key, _way_label(reach, way), partial(screen.play, way)))
        return actions

    def _draft_actions(self, screen: GameScreen, draft: Draft) -> list[Action]:
        def editing(change: Callable[[int], Draft]) -> Callable[[], None]:
            def edit() -> None:
                if self.selected is None:
                    return screen.tell("Select a region first: type its number, or click it.")
                self._draft, self._typed = change(self.selected), ""
                objection = self._draft.closing.objection()
                return screen.tell(objection) if objection and not self._draft.unplaced else None

            return edit

        def next_peace() -> None:
            self._draft = draft.with_next_peace()

        actions = [
            Action("enter", "Accept", partial(screen.play, draft.move)),
            Action("+", "Token", editing(draft.adding)),
            Action("=", "", editing(draft.adding)),
            Action("-", "Lift", editing(draft.lifting)),
            *(
                Action(_MARKER_KEYS[m], m.capitalize(), editing(partial(draft.toggling, m)))
                for m in draft.closing.allowances
            ),
        ]
        if isinstance(draft.move, End) and draft.closing.peace_options:
            peace = draft.world.players[draft.move.peace[0]][:10] if draft.move.peace else "nobody"
            actions.append(Action("y", f"Peace: {peace}", next_peace))
        can_go_back = isinstance(draft.move, End) and not _is_spent(draft.world)
        return [*actions, *[Action("escape", "Back", self.drop)] * can_go_back]

    def _selecting(self, world: World) -> list[Action]:
        def type_digit(digit: str) -> None:
            self._typed = self._typed + digit if int(self._typed + digit) in world.sites else digit
            self.selected = int(self._typed) if int(self._typed) in world.sites else None

        def step(by: int) -> None:
            regions = self._candidates(world)
            index = regions.index(self.selected) + by if self.selected in regions else min(by, 0)
            self.selected, self._typed = regions[index % len(regions)], ""

        def unselect() -> None:
            self.selected, self._typed = None, ""

        arrows = {"right": 1, "down": 1, "tab": 1, "left": -1, "up": -1}
        return [
            *(Action(digit, "", partial(type_digit, digit)) for digit in "0123456789"),
            *(Action(key, "", partial(step, by)) for key, by in arrows.items()),
            *([Action("←→", "Regions", partial(step, 1))] if self.selected is None else []),
            *(Action(key, "", unselect) for key in ("escape", "backspace") if self.selected is not None),
        ]

    def _candidates(self, world: World) -> Sequence[int]:
        if self._draft:
            closing = self._draft.closing
            regions = {*closing.garrisons, *(r for allowance in closing.allowances.values() for r in allowance.regions)}
        else:
            reach = Reach(world)
            regions = {*reach.targets, *reach.held}
        return sorted(regions or world.sites)

    def _open_draft(self, world: World) -> None:
        self.selected, self._draft = None, Draft.proposed(world, End())


def _is_spent(world: World) -> bool:
    """Whether the conquests have run their course."""
    campaign = world.campaign
    if campaign.is_over or not campaign.has_begun or world.attacker.hand:
        return campaign.is_over
    return not any(isinstance(move, Conquer) for move in attacks.legal(Reach(world)))


def _described(world: World, region: int) -> Text:
    facts, site, holder = world.map.regions[region], world.sites[region], world.holder(region)
    words = [world.rules.terrains[facts.terrain].name, *(mark for mark in facts.marks if mark != "tribe")]
    if holder:
        words.append(
            f"{site.tokens} {'declined ' * holder.is_declined}{world.name(holder)} of {world.players[holder.seat][:12]}"
        )
    words += ["Lost Tribe"] * site.has_tribe + ["Loot"] * (site.loot is not None)
    words += [
        f"{f'{n} ' * (n > 1)}{m.capitalize()}" for m in dict.fromkeys(site.markers) if (n := site.markers.count(m))
    ]
    return joined(
        styled(f"Region {region}: ", STRONG),
        ", ".join(words),
        styled(f" · borders {' '.join(map(str, facts.borders))}", MUTED),
    )


def _arithmetic(reach: Reach, region: int) -> Text:
    if obstacle := reach.obstacle(region, reach.usual_way(region)):
        return styled(obstacle, "$text-warning")
    cost, hand = reach.targets[region], reach.attacker.hand
    short = cost.tokens - hand
    odds = f" {short} short: the die makes it {costs.odds(reach.world, short)}." if short > 0 and hand else ""
    return joined(styled(f"Costs {cost}.", GOOD), odds)


def _way_label(reach: Reach, way: Conquer | Gamble) -> str:
    cost = reach.cost(way.region, way.by, hires=isinstance(way, Conquer) and bool(way.hire)).tokens
    if isinstance(way, Gamble):
        return f"Last attempt, {costs.odds(reach.world, cost - reach.attacker.hand)}"
    return f"{'Hire' if way.hire else (way.by or 'conquer').capitalize()}" + (
        "" if way.by == "sorcery" else f" for {cost}"
    )
