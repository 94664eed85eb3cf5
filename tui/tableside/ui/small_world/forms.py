"""Small World's forms: the turn's score, the conquest calculator, and combinations by name."""

from collections.abc import Sequence

from textual.suggester import SuggestFromList

from tableside.engine.entry import Entry
from tableside.engine.errors import Malformed
from tableside.engine.numbers import show, signed
from tableside.engine.words import quote
from tableside.games.small_world import abilities, costs, income
from tableside.games.small_world.counts import HOLDINGS, Counts
from tableside.games.small_world.moves import Deal, PickByName, Score, ScoreCoins
from tableside.games.small_world.world import Force, Site, World
from tableside.ui.dialogs.fields import YES, ChoiceField, Field, NumberField, TextField, toggle
from tableside.ui.dialogs.form import Answers, Form
from tableside.ui.dialogs.move_form import MoveForm
from tableside.ui.screens.game import GameScreen
from tableside.ui.text import GOOD, MUTED, Text, joined, styled

# For each count: its label, its key, and the most that is likely, which decides when a digit moves on.
_COUNTS = {
    "regions": ("Regions held", "r", 19),
    "declined": ("Regions in decline", "d", 19),
    "farmland": ("Of those, farmland", "", 9),
    "forest": ("Of those, forests", "", 9),
    "hill": ("Of those, hills", "", 9),
    "swamp": ("Of those, swamps", "", 9),
    "mountain": ("Of those, mountains", "", 9),
    "mines": ("Mines held", "", 9),
    "magic": ("Magic sources held", "", 9),
    "caverns": ("Caverns held", "", 9),
    "nonempty": ("Non-empty regions conquered", "", 9),
    "fortresses": ("Fortresses", "", 9),
    "slings": ("Conquests by sling", "", 9),
    "hired": ("Times Mercenaries were hired", "", 9),
    "pots": ("Pots of Gold placed", "", 19),
    "corrupt": ("Regions taken from Corrupt", "c", 9),
    "pots_taken": ("Pots of Gold taken", "p", 9),
    "loot": ("Coins on Loot taken", "l", 9),
    "winter": ("Your regions under Winter", "w", 9),
}
_TOTAL = "coins"


def score_form(screen: GameScreen, world: World, amends: Entry | None = None) -> MoveForm:
    """It asks only what can pay. Holdings start as they were last turn, and one-off counts at 0."""
    earlier = amends.played[-1].move if amends else None
    start = earlier if isinstance(earlier, Score) else _carried_over(world)
    own, caused = income.relevant(world)
    asked = [*sorted(own, key=lambda name: (name not in ("regions", "declined"), list(_COUNTS).index(name))), *caused]
    fields = [
        NumberField(name, _COUNTS[name][0], start[name] or "", highest=_COUNTS[name][2], hotkey=_COUNTS[name][1])
        for name in asked
    ]
    total = NumberField(
        _TOTAL,
        "Or the income, added up",
        earlier.coins if isinstance(earlier, ScoreCoins) else "",
        decimal=True,
        hotkey="t",
    )
    total.replaces = asked
    for field in fields:
        field.replaces = [_TOTAL]
    if fields:
        fields[len(own) - 1].followed_by = fields[len(own) - 1].key  # what is left is rare: a digit too many stays here

    def lines(given: Answers) -> list[str]:
        if given[_TOTAL]:
            return [f"score coins={given[_TOTAL]}"]
        if asked and not any(given[name] for name in asked):
            raise Malformed("Type the regions first, even if there are 0.")
        words = [f"{name.replace('_', '-')}={given[name]}" for name in asked if given[name]]
        if given.get("declined") and not int(given["declined"]):
            words.append(f"gone={','.join(force.race for force in world.declined(world.seat))}")
        return [" ".join(["score", *words])]

    def describe(entry: Entry) -> Text:
        # The next turn may already have paid out Pots, so only this move's own lines count.
        after = (
            income.at_the_table(world, move) if isinstance(move := entry.played[-1].move, Score) else entry.game.state
        )
        earned = after.ledger[world.seat][len(world.ledger[world.seat]) :]
        reasons = " · ".join(f"{line.reason} {signed(line.amount)}" for line in earned)
        return joined(
            styled(f"= {show(sum(line.amount for line in earned))} coins ", GOOD),
            styled(f"({reasons})" * bool(reasons), MUTED),
        )

    heading = f"{'Correct round' if amends else 'Round'} {world.round}: {screen.game.players[world.seat]}"
    return MoveForm(
        screen,
        heading,
        [*fields, total],
        lines,
        amends=amends,
        describe=describe,
        focus=_TOTAL * isinstance(earlier, ScoreCoins),
    )


def _carried_over(world: World) -> Counts:
    last = world.last_counts.get(world.seat, Counts())
    if world.turn.phase == "declined":
        kept = last.declined * (len(world.declined(world.seat)) > 1)
        return Counts(declined=last.regions + kept, mines=last.mines, winter=last.winter)
    if world.turn.has_new_race:
        return Counts(declined=last.declined, mines=last.mines, winter=last.winter)
    return Counts(**{name: last[name] for name in HOLDINGS})


def combination_form(screen: GameScreen, world: World, verb: str) -> MoveForm:
    def naming(key: str, names: Sequence[str]) -> TextField:
        return TextField(key, key.capitalize(), suggester=SuggestFromList(names, case_sensitive=False))

    fields: list[Field] = [
        naming("race", [race.name for race in world.in_the_box(world.rules.races).values()]),
        naming("power", [power.name for power in world.in_the_box(world.rules.powers).values()]),
    ]
    numbers = {"paid": "Coins paid to skip", "took": "Coins that lay on it", "gathered": "Homunculi that lay on it"}
    numbers = numbers if verb == PickByName.verb else {}
    fields += [NumberField(key, label, highest=19) for key, label in numbers.items()]

    def lines(given: Answers) -> list[str]:
        if not (given["race"] and given["power"]):
            raise Malformed("Name the race, then press ↓ for the power. Part of a name will do.")
        return [
            " ".join(
                [
                    verb,
                    quote(given["race"]),
                    quote(given["power"]),
                    *(f"{key}={given[key]}" for key in numbers if given[key]),
                ]
            )
        ]

    def describe(entry: Entry) -> Text:
        move = entry.played[-1].move
        assert isinstance(move, Deal | PickByName)
        return styled(f"{world.rules.races[move.race].name} · {world.rules.powers[move.power].name}", GOOD)

    def commit(lines: Sequence[str], entry: Entry) -> None:
        if screen.play(*lines) and Deal in screen.game.mode.step(screen.game.state):
            screen.app.push_screen(combination_form(screen, screen.game.state, verb))

    heading = f"Place {len(world.row) + 1} of the row" if verb == Deal.verb else f"{world.players[world.seat]} picks"
    return MoveForm(screen, heading, fields, lines, describe=describe, commit=commit)


class Calculator(Form):
    """What a region costs this attacker, with the die's odds. It plays no move."""

    def __init__(self, world: World, attacker: Force) -> None:
        self._world, self._attacker = world, attacker
        discounts = [discount for _, discount in world.abilities(attacker, abilities.Discount)]
        land = {key: terrain.name for key, terrain in world.rules.terrains.items() if not terrain.water}
        self._conditions = {f"mark {d.mark}": f"It has a {d.mark}" for d in discounts if d.mark}
        self._conditions |= {"coastal": "It is on a sea or the lake"} if any(d.coastal for d in discounts) else {}
        self._conditions |= {f"beside {d.beside}": f"It is beside your {d.beside}" for d in discounts if d.beside}
        helpers = (*world.abilities(attacker, abilities.Catapult), *world.abilities(attacker, abilities.Mercenaries))
        self._helpers = {tile.name: getattr(ability, "tokens", 0) for tile, ability in helpers}
        fields: list[Field] = [
            NumberField("tokens", "Race tokens or Lost Tribe", highest=9),
            NumberField("markers", "Camps, Fortress, Lair, Winter", highest=9),
            NumberField("hand", "Tokens in your hand", highest=19),
            ChoiceField("terrain", "Terrain", land, hotkey="t"),
            *(
                toggle(key, label, False, hotkey=hotkey)
                for hotkey, (key, label) in zip("abcdefg", self._conditions.items(), strict=False)
            ),
            *(
                toggle(name, f"With the {name}", False, hotkey=hotkey)
                for hotkey, name in zip("wxyz", self._helpers, strict=False)
            ),
        ]
        super().__init__(f"What does it cost the {world.name(attacker)}?", fields, lambda answers: None, verb="Close")

    def preview(self) -> Text:
        given, world = self.answers, self._world
        holds = [key.split() for key in self._conditions if given.get(key) == YES]
        ground = abilities.Ground(
            given["terrain"],
            frozenset(words[1] for words in holds if words[0] == "mark"),
            ["coastal"] in holds,
            frozenset(words[1] for words in holds if words[0] == "beside"),
        )
        cost = costs.cost(world, self._attacker, ground, Site(tokens=int(given["tokens"] or 0)))
        cost = cost.less(-int(given["markers"] or 0), "markers")
        for name, tokens in self._helpers.items():
            cost = cost.less(tokens * (given.get(name) == YES), name)
        shorts = range(1, max(world.rules.play.die) + 1)
        odds = "With the die: " + ", ".join(f"{short} short {costs.odds(world, short)}" for short in shorts) + "."
        if hand := int(given["hand"] or 0):
            short = cost.tokens - hand
            odds = "You have enough." if short <= 0 else f"{short} short: the die makes it {costs.odds(world, short)}."
        return joined(styled(f"Costs {cost}. ", GOOD), odds)
