"""The table's forms: a reserve for the referee, the turn, and the alternative feats."""

from tableside.engine import LARGEST_COUNT, Entry, Malformed
from tableside.games.dice_forge.components.goods import RESOURCES
from tableside.games.dice_forge.moves import Feats, Fight, KeepTurns
from tableside.games.dice_forge.rules import tower
from tableside.games.dice_forge.state import State
from tableside.ui.kit.dialogs.fields import ChoiceField, Field, NumberField
from tableside.ui.kit.dialogs.form import Answers
from tableside.ui.kit.dialogs.move_form import MoveForm
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.names import name_of


def reserve_form(screen: GameScreen, state: State, seat: int, amends: Entry | None = None) -> MoveForm:
    most = tower.largest_reserve(state)._replace(glory=LARGEST_COUNT)
    old = move.reserve if amends and isinstance(move := amends.played[-1].move, Fight) else None
    fields = [
        NumberField(key, key.capitalize(), getattr(old, key, ""), highest=top)
        for key, top in zip(RESOURCES, most, strict=True)
    ]

    def lines(given: Answers) -> list[str]:
        if not any(given.values()):
            raise Malformed("Type the reserve first.")
        return [screen.game.write(Fight(seat, **{resource: int(given[resource] or 0) for resource in RESOURCES}))]

    intro = "Before the roll. Leave out cards and gold on a Hammer. Blank is 0."
    if not (amends or state.task):
        intro += " If the table can judge the roll itself, Esc and then t is quicker."
    return MoveForm(screen, f"{state.players[seat]}'s reserve", fields, lines, amends=amends, intro=intro)


def turn_form(screen: GameScreen, state: State, amends: Entry | None = None) -> MoveForm:
    old = move if amends and isinstance(move := amends.played[-1].move, KeepTurns) else None
    names = {str(seat): name_of(state.players, seat, 20) for seat in state.present}
    fields: list[Field] = [
        NumberField("round", "Round", old.round if old else state.round, highest=state.rounds),
        ChoiceField("player", "In turn", names, str(old.player if old else state.seat)),
    ]

    def lines(given: Answers) -> list[str]:
        if not int(given["round"] or 0):
            raise Malformed(f"Type the round, from 1 to {state.rounds}.")
        return [screen.game.write(KeepTurns(int(given["player"]), round=int(given["round"])))]

    return MoveForm(screen, "Where is the game now?", fields, lines, amends=amends)


def feats_form(screen: GameScreen, state: State, amends: Entry | None = None) -> MoveForm:
    rules, stacks = state.rules, dict[str, dict[str, str]]()
    for key, feat in rules.alternatives.items():
        standard = feat.replaces or ""
        stacks.setdefault(standard, {"": rules.feats[standard].short})[key] = feat.short
    old = move.alternatives if amends and isinstance(move := amends.played[-1].move, Feats) else ()
    chosen = {rules.feats[key].replaces: key for key in old}
    fields = [
        ChoiceField(
            key, f"Island {rules.feats[key].island}, {rules.feats[key].cost.in_words}", choices, chosen.get(key, "")
        )
        for key, choices in stacks.items()
    ]

    def lines(given: Answers) -> list[str]:
        return [screen.game.write(Feats(tuple(filter(None, given.values()))))]

    return MoveForm(screen, "Which feats are in play?", fields, lines, amends=amends)
