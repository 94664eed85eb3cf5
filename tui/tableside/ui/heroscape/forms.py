"""Heroscape's forms: dice from the table, reinforcements, survivors and attack odds."""

from collections.abc import Sequence
from functools import partial

from tableside.engine.common import Fix, Note
from tableside.engine.errors import Malformed
from tableside.engine.kinds import ValueName
from tableside.engine.limits import DICE
from tableside.engine.moves import Move
from tableside.engine.numbers import write_decimal
from tableside.engine.prose import counted
from tableside.games.heroscape import odds, rounds
from tableside.games.heroscape.battle import Battle
from tableside.games.heroscape.moves import Ice, Initiative, Order, Reinforce, Wound
from tableside.games.heroscape.unit import Unit
from tableside.ui.actions import Action
from tableside.ui.dialogs.fields import ChoiceField, Field, NumberField
from tableside.ui.dialogs.form import Answers, Form
from tableside.ui.dialogs.move_form import MoveForm
from tableside.ui.screens.game import GameScreen
from tableside.ui.text import GOOD, Text, joined, stacked, styled

_BARS_SHOWN = 5
_BAR_WIDTH = 40


def rolls_form(screen: GameScreen, battle: Battle) -> MoveForm:
    fields = [
        NumberField(str(seat), battle.players[seat], highest=battle.rules.play.initiative_die)
        for seat in battle.rollers
    ]
    verb = Initiative.verb if battle.phase == "initiative" else Order.verb
    return MoveForm(
        screen,
        "What did the d20s show?",
        fields,
        lambda given: [" ".join([verb, *(given[f.key] or "0" for f in fields)])],
    )


def ice_form(screen: GameScreen, battle: Battle, move: Ice) -> MoveForm:
    def lines(given: Answers) -> list[str]:
        return [
            screen.game.write(
                Ice(move.player, move.card, int(given["d20"]) if given["d20"] else None, figure=move.figure)
            )
        ]

    field = NumberField("d20", "Your d20, or Enter to roll", highest=battle.rules.play.initiative_die)
    return MoveForm(screen, f"{battle.rules.cards[move.card].title} on thin ice", [field], lines)


def reinforce_form(screen: GameScreen, battle: Battle) -> MoveForm:
    rule, usual = battle.scenario.reinforcements, [*rounds.usual_reinforcements(battle)]
    waiting = {
        unit.id: f"{unit.card.name[:26]} ({unit.card.spaces})" for unit in battle.armies[battle.seat] if unit.waiting
    }
    slots = [
        ChoiceField(f"card {n}", f"Card {n + 1} (its spaces)", {"": "none", **waiting}, "".join(usual[n : n + 1]))
        for n in range(min(rule.cards if rule else 0, 9))
    ]
    fields: list[Field] = [*slots, NumberField("free", "Start spaces free", battle.free_spaces, highest=99, hotkey="f")]

    def lines(given: Answers) -> list[str]:
        cards = tuple(filter(None, (given[slot.key] for slot in slots)))
        return [screen.game.write(Reinforce(battle.seat, cards, free=int(given["free"] or 0))) if cards else "pass"]

    return MoveForm(screen, f"{battle.players[battle.seat]}'s reinforcements", fields, lines)


def survivors_form(screen: GameScreen, battle: Battle) -> MoveForm:
    """Figures where that is all that scores; life where it matters."""
    units = {f"{seat} {unit.id}": (seat, unit) for seat in battle.seats for unit in battle.armies[seat] if unit.placed}

    def per_point(unit: Unit) -> int:
        return 1 if battle.is_fractional else unit.card.life

    def now(unit: Unit) -> int:
        return sum(unit.lives) if battle.is_fractional else unit.standing

    fields = [
        NumberField(
            key,
            f"{battle.players[seat][:8]}: {unit.card.name}",
            now(unit),
            highest=len(unit.lives) * unit.card.life // per_point(unit),
        )
        for key, (seat, unit) in units.items()
    ]

    def lines(given: Answers) -> list[str]:
        changed = {key: int(given[key] or 0) for key, (_, unit) in units.items() if int(given[key] or 0) != now(unit)}
        if not changed:
            raise Malformed("Nothing has been changed. Esc closes the form.")
        fixes = (
            Fix(ValueName(f"{unit.id}.life", seat), str(unit.life - sum(unit.lives) + changed[key] * per_point(unit)))
            for key, (seat, unit) in units.items()
            if key in changed
        )
        return [screen.game.write(fix) for fix in fixes]

    heading = "The life that each card has left" if battle.is_fractional else "How many figures of each card survive?"
    return MoveForm(screen, heading, fields, lines, describe=lambda entry: _totals(entry.game.state))


def _totals(battle: Battle) -> Text:
    return styled(
        " to ".join(write_decimal(battle.team_total(team), 2) for team in (0, 1)) + ", before the bridge.", GOOD
    )


class OddsForm(Form):
    """From two cards, or from dice counts typed over theirs."""

    def __init__(self, screen: GameScreen, battle: Battle, attacker: str = "") -> None:
        self._game_screen, self._battle = screen, battle
        self._units = {
            f"{seat} {unit.id}": (seat, unit) for seat in battle.seats for unit in battle.armies[seat] if unit.standing
        }
        names = {
            "": "any",
            **{key: f"{battle.players[seat][:8]}: {unit.card.name[:24]}" for key, (seat, unit) in self._units.items()},
        }
        fields: list[Field] = [
            NumberField("attack", "Attack dice", highest=9),
            NumberField("defense", "Defence dice", highest=9),
            ChoiceField("attacker", "Or the attacker's card", names, attacker, hotkey="a"),
            ChoiceField("defender", "And the defender's", names, hotkey="d"),
            ChoiceField(
                "height", "Higher ground", {"": "neither", "attack": "attacker", "defense": "defender"}, hotkey="h"
            ),
        ]
        super().__init__("Attack odds", fields, lambda answers: None, verb="Close", focus="defender" * bool(attacker))
        self.extra_actions = [Action("r", "Roll it", self._roll)]

    def preview(self) -> Text:
        attack, defense = self._dice()
        if max(attack, defense) > DICE:
            return f"A side rolls {DICE} dice at most."
        chances, life = odds.wounds(self._battle.rules.play, attack, defense), self._life()
        rows = [*chances[:_BARS_SHOWN], *[odds.at_least(chances, _BARS_SHOWN)] * (len(chances) > _BARS_SHOWN)]
        kills = f"; destroys it {odds.percent(odds.at_least(chances, life))}" if life else ""
        mean = write_decimal(odds.mean(chances), places=2)
        bars = (
            joined(
                f"{count}{'+' if count == _BARS_SHOWN else ' '} {odds.percent(chance):>6} ",
                styled("█" * round(chance * _BAR_WIDTH), "$text-primary"),
            )
            for count, chance in enumerate(rows)
        )
        hits = odds.percent(odds.at_least(chances, 1))
        return stacked([styled(f"{attack} against {defense}: wounds {hits}{kills}; {mean} on average", GOOD), *bars])

    def _dice(self) -> tuple[int, int]:
        given = self.answers

        def dice(side: str, card: str) -> int:
            printed = getattr(self._units[given[card]][1].card, side) if given[card] else 0
            return int(given[side] or printed) + (given["height"] == side)

        return dice("attack", "attacker"), dice("defense", "defender")

    def _life(self) -> int:
        if not (key := self.answers["defender"]):
            return 0
        unit = self._units[key][1]
        return unit.lives[unit.usual_figure() - 1]

    def _roll(self) -> None:
        screen, (attack, defense), key = self._game_screen, self._dice(), self.answers["defender"]
        if max(attack, defense) > DICE:
            return
        skulls, shields = odds.roll(self._battle.rules.play, attack, defense, screen.sitting.session.rng)
        result = counted(skulls, "skull"), counted(shields, "shield"), counted(max(0, skulls - shields), "wound")
        text = f"{attack} against {defense}: {', '.join(result)}."
        moves: Sequence[Move] = [Note(text)]
        if key and skulls > shields:
            moves = [*moves, Wound(self._units[key][0], self._units[key][1].id, skulls - shields)]
        self.close(partial(screen.play, *moves))
        screen.tell(text)
