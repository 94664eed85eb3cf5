"""Heroscape's forms: dice from the table, reinforcements and survivors. With an entry, each corrects it."""

from collections.abc import Sequence

from tableside.engine import Entry, Fix, Malformed, Move, replace
from tableside.games.heroscape.description import phrases
from tableside.games.heroscape.moves import Ice, Initiative, Pass, PowerRoll, Reinforce, ThinIce
from tableside.games.heroscape.rules import casualties, power_reminders, rounds, survivors
from tableside.games.heroscape.screen import powers
from tableside.games.heroscape.screen.headings import short_team_name
from tableside.games.heroscape.state import Held, State
from tableside.games.heroscape.story.phrases import points
from tableside.ui.kit.dialogs.fields import ChoiceField, Field, NumberField
from tableside.ui.kit.dialogs.form import Answers
from tableside.ui.kit.dialogs.move_form import MoveForm
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.names import cut_to, name_of
from tableside.ui.kit.text import GOOD, Text, styled


def correcting(screen: GameScreen, entry: Entry) -> MoveForm | None:
    """The form that makes such an entry, filled in."""
    before: State = entry.played[-1].before.view()
    if entry.own_moves[1:]:
        return None
    match move := entry.played[-1].move:
        case Initiative():
            return rolls_form(screen, before, move, entry)
        case Reinforce() if move.player == before.seat:
            return reinforce_form(screen, before, move.cards, move.free, entry)
        case Ice() if casualties.must_roll(before, before.unit(move.player, move.card).card):
            return ice_form(screen, before, move, entry)
        case ThinIce() if casualties.is_uncertain(before, casualties.size_risk(before, move.size)):
            return ice_form(screen, before, move, entry)
        case PowerRoll():
            return powers.roll_form(screen, before, move, entry)
        case Fix() if survivors.is_a_count(before, move) and (entry.played[1:] or before.phase in ("tally", "over")):
            return survivors_form(screen, before, entry)
    return None


def rolls_form(
    screen: GameScreen,
    state: State,
    move: Initiative | None = None,
    amends: Entry | None = None,
    *,
    app_rolls: bool = False,
) -> MoveForm:
    """The table's d20s, and what powers add to them. If the app rolls, only the latter is asked."""
    sides, powers = state.rules.play.initiative_die, power_reminders.adding_to_initiative(state)
    rolls = rounds.by_seat(state, move.rolls) if move else dict.fromkeys(state.rollers, 0)
    added = dict(zip(rolls, move.plus if move else (), strict=False))
    dice = [NumberField(str(seat), state.players[seat], roll or "", highest=sides) for seat, roll in rolls.items()]
    dice = [] if app_rolls else dice
    bonuses = [
        NumberField(f"plus {seat}", f"{state.players[seat]} adds", added.get(seat, 0), highest=sides)
        for seat in rolls
        if seat in powers or added.get(seat)
    ]

    def lines(given: Answers) -> list[str]:
        if too_high := [field.answer for field in dice if field.answer and field.number > sides]:
            raise Malformed(f"A d{sides} cannot show {too_high[0]}.")
        if not all(field.answer for field in dice):
            raise Malformed("Type each player's roll.")
        plus = [given.get(f"plus {seat}") or "0" for seat in rolls]
        words = [*(field.answer for field in dice), *([f"plus={','.join(plus)}"] if any(map(int, plus)) else [])]
        return [" ".join([rounds.kind_of_roll(state).verb, *words]) if words else "go"]

    spacing = "Press Space after each roll, as in 7 15. " if dice[1:] else ""
    return MoveForm(
        screen,
        "Before the app rolls" if app_rolls else f"What did the d{sides}s show?",
        [*dice, *bonuses],
        lines,
        intro=f"{spacing}{phrases.texts(power for own in powers.values() for power in own)}".strip(),
        needed=[field.key for field in dice],
        amends=amends,
    )


def ice_form(screen: GameScreen, state: State, move: Ice | ThinIce, amends: Entry | None = None) -> MoveForm:
    def lines(given: Answers) -> list[str]:
        rolled = replace(move, d20=int(given["d20"]) if given["d20"] else None)
        if armour and isinstance(rolled, Ice):
            is_due = rolled.d20 and casualties.breaks(state, rolled)
            if is_due and not given["save"]:
                raise Malformed(f"The ice breaks, so roll for {armour.name} too.")
            rolled = replace(rolled, save=int(given["save"]) if is_due else None)
        return [screen.game.write(rolled)]

    armour = casualties.armour(state, move) if isinstance(move, Ice) else None
    if isinstance(move, Ice):
        card = state.unit(move.player, move.card).card
        name, size = card.title, str(card.size)
    else:
        name, size = f"A {move.size} figure", move.size
    sides = state.rules.play.initiative_die
    field = NumberField("d20", f"Your d{sides}{'' if amends else ', or Enter to roll'}", move.d20 or "", highest=sides)
    saved = move.save if isinstance(move, Ice) else None
    saving = [NumberField("save", f"If wounded, {armour.name}", saved or "", highest=sides)] if armour else []
    return MoveForm(
        screen,
        f"{name} on thin ice",
        [field, *saving],
        lines,
        intro=phrases.ice_risk(state, size),
        commit=None if amends else lambda lines, entry: play_ice(screen, *lines),
        amends=amends,
    )


def play_ice(screen: GameScreen, *moves: Move | str) -> None:
    """The move's remark says what the story says, so the rule is shown in its place."""
    state: State = screen.game.view()
    if screen.play(*moves):
        screen.tell(phrases.ice_rule(state))


def reinforce_form(
    screen: GameScreen, state: State, chosen: Sequence[str], free: int | None = None, amends: Entry | None = None
) -> MoveForm:
    rule = state.scenario.reinforcements
    waiting = {
        unit.id: f"{cut_to(unit.card.name, 26)} ({unit.card.spaces})"
        for unit in state.armies[state.seat]
        if unit.waiting
    }
    slots = [
        ChoiceField(f"card {n}", f"Card {n + 1} (its spaces)", {"": "none", **waiting}, "".join(chosen[n : n + 1]))
        for n in range(min(rule.cards if rule else 0, 9))
    ]
    spaces = NumberField(
        "free", "Start spaces free", state.free_spaces if free is None else free, highest=99, hotkey="f"
    )
    fields: list[Field] = [*slots, spaces]

    def lines(given: Answers) -> list[str]:
        cards = tuple(filter(None, (given[slot.key] for slot in slots)))
        return [screen.game.write(Reinforce(state.seat, cards, free=int(given["free"] or 0)) if cards else Pass())]

    heading = f"{state.players[state.seat]}'s reinforcements"
    return MoveForm(screen, heading, fields, lines, focus="" if amends else "free", amends=amends)


def survivors_field(state: State, key: str, held: Held) -> NumberField:
    name, most = cut_to(state.unit(*held).card.name, 32), survivors.most(state, held)
    label = f"{name_of(state.players, held[0])}: {name} (0 {'or' if most == 1 else 'to'} {most})"
    return NumberField(key, label, survivors.now(state, held), highest=most)


def survivors_form(screen: GameScreen, state: State, amends: Entry | None = None) -> MoveForm:
    """An amendment replaces only the entry's last fix, so `state` is then the one before that fix."""
    shown: State = amends.game.view() if amends else state
    cards = {f"{seat} {card}": (seat, card) for seat, card in survivors.placed(state)}
    fields = [survivors_field(shown, key, held) for key, held in cards.items()]

    def lines(given: Answers) -> list[str]:
        counts = {held: int(given[key] or 0) for key, held in cards.items()}
        for held, count in counts.items():
            survivors.check(state, held, count)
        fixes = survivors.changes(state, counts)
        if not fixes and (amends or not screen.game.knows_totals):
            fixes = [survivors.confirmation(state)]
        return [screen.game.write(fix) for fix in fixes]

    heading = "The life that each card has left" if state.is_fractional else "How many figures of each card survive?"
    return SurvivorsForm(
        screen, heading, fields, lines, describe=lambda entry: _totals(entry.game.view()), amends=amends
    )


class SurvivorsForm(MoveForm):
    """A form that closes without a move if nothing was changed."""

    def preview(self) -> Text:
        return _totals(self._game_screen.game.view()) if self._is_unchanged else super().preview()

    def accept(self, forced: bool = False) -> None:
        if self._is_unchanged:
            self.close()
        else:
            super().accept(forced)

    @property
    def _is_unchanged(self) -> bool:
        try:
            return not self._lines(self.answers)
        except Malformed:
            return False


def _totals(state: State) -> Text:
    totals = ", ".join(f"{short_team_name(state, team)} {points(state.team_total(team))}" for team in (0, 1))
    return styled(totals + (", before the bridge." if state.phase == "tally" else "."), GOOD)
