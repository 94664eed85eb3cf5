"""Playing on the map: select a region by number, arrow or click, then act on it."""

from collections.abc import Callable, Sequence
from functools import partial

from tableside.engine import Move, Objection, counted
from tableside.games.small_world.description import places
from tableside.games.small_world.moves import (
    Abandon,
    Attack,
    Conquer,
    Die,
    End,
    Gamble,
    Hire,
    PlaceCatapult,
    Retreat,
)
from tableside.games.small_world.rules import attacks, prompts
from tableside.games.small_world.rules.arrangement import Arrangement
from tableside.games.small_world.rules.reach import reach_in
from tableside.games.small_world.screen import attack_keys, holders, map_cursor, map_notes
from tableside.games.small_world.screen.map_labels import BY_DIE, HINTED, JOINED, LEFT, PAYABLE, TOO_DEAR, Price
from tableside.games.small_world.state import State
from tableside.games.small_world.story import phrases
from tableside.ui.kit.actions import Action
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.text import Text, joined

_MARKER_KEYS = {"encampment": "n", "fortress": "t", "hero": "h", "pot": "p", "winter": "w", "lava": "v"}

RETREAT_AS_SHOWN = "retreat as it proposes"


class MapPlay:
    def __init__(self) -> None:
        self.selected: int | None = None
        self._typed = ""
        self._arrangement: Arrangement | None = None
        self.hinted: dict[int, Price] = {}
        """What a hint does, for each region that it touches."""

    def drop(self) -> None:
        self.selected, self._typed, self._arrangement, self.hinted = None, "", None, {}

    def light(self, state: State, moves: Sequence[Move]) -> None:
        """Number the regions of the moves. A redeployment that comes first is laid out on the map."""
        self.drop()
        if isinstance(first := moves[0], End | Retreat):
            self._arrangement = arrangement = Arrangement.proposed(state, first)
            added = {
                region: tokens - state.sites[region].tokens for region, tokens in arrangement.closing.garrisons.items()
            }
            self.hinted = {region: Price(JOINED, tokens) for region, tokens in added.items() if tokens > 0}
        for move in moves:
            if isinstance(move, Attack | Abandon | PlaceCatapult):
                sign = LEFT if isinstance(move, Abandon) else HINTED
                self.hinted.setdefault(move.region, Price(sign, len(self.hinted) + 1))

    def select(self, region: int | None) -> None:
        self.selected, self._typed = region, ""

    def arrangement(self, state: State) -> Arrangement | None:
        """The redeployment being arranged. It opens by itself once nothing is left but to deploy."""
        kinds = prompts.move_kinds(state)
        if self._arrangement is None and Retreat in kinds:
            self._arrangement = Arrangement.proposed(state, Retreat())
        elif self._arrangement is None and End in kinds and Hire not in kinds and attacks.is_spent(state):
            self._arrangement = Arrangement.proposed(state, End())
        return self._arrangement

    @property
    def is_busy(self) -> bool:
        """Whether the key bar is needed for a region or a redeployment."""
        return self.selected is not None or self._arrangement is not None

    # What is shown

    def focus(self, state: State) -> int | None:
        """The selected region, or else the one that the die is deciding."""
        gamble = state.turn.conquests.gamble if state.turn.conquests and not self._arrangement else None
        return gamble.region if gamble and self.selected is None else self.selected

    def prices(self, state: State) -> dict[int, Price]:
        if self._arrangement or Conquer not in prompts.move_kinds(state) or state.conquests.is_over:
            return {}
        reach = reach_in(state)

        def sign(region: int) -> str:
            if attacks.can_pay_for(reach, region):
                return PAYABLE
            return BY_DIE if attacks.can_gamble(reach, region) else TOO_DEAR

        return {region: Price(sign(region), cost.tokens) for region, cost in reach.targets.items()}

    def next_step(self, state: State, is_full: bool) -> str:
        kinds = prompts.move_kinds(state)
        if self._arrangement:
            return self._next_in_arrangement(self._arrangement)
        if Hire in kinds:
            return "The roll fell short, but the Mercenaries would win it: h pays them."
        if Die in kinds and End not in kinds:
            return f"{_roll_for(state)}. Enter rolls, or type the roll."
        force = state.attacker
        name, hand = holders.name(state, force.seat), counted(force.hand, "token")
        if self.selected is not None:
            reach, where = reach_in(state), phrases.region(state, self.selected)
            if ways := attacks.ways(reach, self.selected):
                return f"Enter {'makes the last attempt on' if isinstance(ways[0], Gamble) else 'conquers'} {where}."
            own = "is yours" if self.selected in reach.held else "cannot be taken now"
            return f"{where.capitalize()} {own}. Select another, or use a key below."
        if Die in kinds:
            return f"{name} has {hand}. Enter rolls for Berserk, or type a region."
        codes = f"{PAYABLE}2 is its cost, {BY_DIE}4 needs the die, {TOO_DEAR}7 too dear."
        signs = "each target shows what it costs." if is_full else codes
        if force.is_declined:
            return f"The {state.name(force)} go first: {signs}"
        return f"Type or click a region: {signs}"

    def _next_in_arrangement(self, arrangement: Arrangement) -> str:
        force = arrangement.closing.force
        name = holders.name(arrangement.state, force.seat)
        if arrangement.unplaced and not arrangement.closing.deployment.may_place_fewer:
            return f"{name} has {counted(arrangement.unplaced, 'token')} left to place: select a region and press +."
        if not arrangement.closing.garrisons:
            return f"{name} holds no region. Enter ends the turn."
        if isinstance(arrangement.move, End):
            ending = "the conquests" if force.is_declined else f"{name}'s turn"
            return f"Enter ends {ending} as shown, or select a region to change."
        retreating = counted(force.retreating, "token") if force.retreating else "Encampments"
        least = arrangement.closing.deployment.least
        gaining = [region for region, tokens in arrangement.closing.garrisons.items() if tokens > least[region]]
        where = f"to {phrases.regions(arrangement.state, gaining)}" if 0 < len(gaining) <= 2 else "as shown"
        return f"{name} retreats {retreating} {where}: Enter accepts."

    # Keys and clicks

    def actions(self, screen: GameScreen, state: State) -> list[Action]:
        kinds = prompts.move_kinds(state)
        if self._arrangement:
            return self._arrangement_actions(screen, self._arrangement)
        redeploy = partial(self._open_arrangement, state)
        if Hire in kinds:
            return [
                Action(attack_keys.HIRE, "Hire them", partial(screen.play, Hire())),
                Action("e", "No, redeploy", redeploy),
            ]
        if Die in kinds and End not in kinds:
            return attack_keys.rolling(screen, state)
        if self.selected is not None:
            own = attack_keys.on_a_region(screen, reach_in(state), self.selected)
            return [*own, Action("e", "Redeploy", redeploy), *self._selecting(state)]
        # Digits are regions here, so a Berserk roll made at the table has a key of its own.
        rolls = [
            Action("enter", "Roll", partial(screen.play, "go")),
            Action("b", "My own die", partial(attack_keys.ask_roll, screen)),
        ]
        reach = reach_in(state)
        can_conquer = Conquer in kinds and any(attacks.can_pay_for(reach, region) for region in reach.targets)
        reminder = partial(screen.tell, "There are tokens for another conquest, so only e goes on to redeploy.")
        onward = Action("enter", "", reminder) if can_conquer else Action("enter", "Redeploy", redeploy)
        first = rolls if Die in kinds else [onward]
        return [
            *first,
            Action("e", "Redeploy", redeploy, can_conquer or Die in kinds),
            *attack_keys.specials(screen, reach),
            *self._selecting(state),
        ]

    def preview(self, state: State, region: int) -> Text:
        """For a region that a click on it would attack, once it is selected."""
        kinds = prompts.move_kinds(state)
        if self._arrangement or Conquer not in kinds or Hire in kinds or region in (reach := reach_in(state)).held:
            return ""
        ways = attacks.ways(reach, region)
        attack = f" {places.attack(reach, ways[0])}." if ways else ""
        return joined(f"Region {region}: ", map_notes.price(state, region), attack) if ways else ""

    def click(self, screen: GameScreen, state: State, region: int) -> None:
        """A click selects, and a click on the selected region acts."""
        was_selected, kinds = self.selected == region, prompts.move_kinds(state)
        if not self._arrangement and (Conquer not in kinds or Hire in kinds):
            self.select(None if was_selected else region)
            return
        self.select(region)
        if self._arrangement and was_selected:
            self._edit(screen, self._arrangement.adding)
        elif was_selected and region not in (reach := reach_in(state)).held:
            ways = attacks.ways(reach, region)
            screen.play(ways[0] if ways else Conquer(region, by=reach.usual_way(region)))

    def _arrangement_actions(self, screen: GameScreen, arrangement: Arrangement) -> list[Action]:
        def editing(key: str, label: str, change: Callable[[int], Arrangement], in_bar: bool = True) -> Action:
            return Action(key, label, partial(self._edit, screen, change), in_bar)

        def lift_all() -> None:
            self._arrangement = arrangement.lifting_all()

        def next_peace() -> None:
            self._arrangement = arrangement.with_next_peace()

        closing = arrangement.closing
        actions = [
            Action("enter", "Accept", partial(screen.play, arrangement.move)),
            editing("+", "Token", arrangement.adding, arrangement.has_a_choice),
            editing("=", "", arrangement.adding),
            editing("-", "Lift", arrangement.lifting, arrangement.has_a_choice),
            *(editing(_MARKER_KEYS[m], m.capitalize(), partial(arrangement.toggling, m)) for m in closing.allowances),
        ]
        if isinstance(arrangement.move, End) and closing.peace_options:
            peace = holders.name(arrangement.state, arrangement.move.peace[0]) if arrangement.move.peace else "nobody"
            actions.append(Action("y", f"Peace: {peace}", next_peace))
        actions.append(Action("x", "Lift all", lift_all, arrangement.has_a_choice))
        if isinstance(arrangement.move, Retreat):
            always = partial(screen.always, RETREAT_AS_SHOWN, arrangement.move)
            actions.append(Action("a", "Always accept", always, self.selected is None))
        if self.selected is None and isinstance(arrangement.move, End) and not attacks.is_spent(arrangement.state):
            actions.append(Action("escape", "Conquer more", self.drop))
        return [*actions, *self._selecting(arrangement.state)]

    def _edit(self, screen: GameScreen, change: Callable[[int], Arrangement]) -> None:
        self._typed = ""
        if self.selected is None:
            screen.tell("Select a region first: type its number, or click it.")
            return
        try:
            self._arrangement = change(self.selected)
        except Objection as objection:
            screen.tell(str(objection))

    def _selecting(self, state: State) -> list[Action]:
        def type_digit(digit: str) -> None:
            self._typed = self._typed + digit if int(self._typed + digit) in state.sites else digit
            self.selected = int(self._typed) if int(self._typed) in state.sites else None

        def step(by: int) -> None:
            regions = self._candidates(state)
            index = regions.index(self.selected) + by if self.selected in regions else min(by, 0)
            self.select(regions[index % len(regions)])

        def go(direction: str) -> None:
            regions = self._candidates(state)
            if self.selected is None:
                self.select(regions[0])
            else:
                self.select(map_cursor.next_region(state.map, self.selected, direction, regions) or self.selected)

        actions = [
            *(Action(digit, "", partial(type_digit, digit)) for digit in "0123456789"),
            *(Action(key, "", partial(go, key)) for key in map_cursor.DIRECTIONS),
            Action("tab", "", partial(step, 1)),
            Action("shift+tab", "", partial(step, -1)),
        ]
        if self.selected is None:
            return [*actions, Action("←→", "Select", partial(step, 1))]
        unselect = partial(self.select, None)
        return [*actions, Action("escape", "Back", unselect), Action("backspace", "", unselect)]

    def _candidates(self, state: State) -> Sequence[int]:
        if self._arrangement:
            closing = self._arrangement.closing
            regions = {*closing.garrisons, *(r for allowance in closing.allowances.values() for r in allowance.regions)}
        else:
            reach = reach_in(state)
            regions = {*reach.targets, *reach.held}
        return sorted(regions or state.sites)

    def _open_arrangement(self, state: State) -> None:
        self.select(None)
        self._arrangement = Arrangement.proposed(state, End())


def _roll_for(state: State) -> str:
    if state.turn.rebirths:
        force = state.force(state.turn.rebirths[0])
        return f"{holders.name(state, force.seat)} rolls for new {state.name(force)}"
    reach, gamble = reach_in(state), state.conquests.gamble
    assert gamble
    short = reach.cost(gamble.region, gamble.by).tokens - reach.attacker.hand
    return f"Region {gamble.region} needs {short} or more ({places.odds(reach, gamble.region, gamble.by)})"
