"""An attack's odds from dice counts, and the form for a roll that the table made."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial

from tableside.engine import DICE, Entry, Malformed, counted, percent, replace
from tableside.games.heroscape.description import attack_phrases
from tableside.games.heroscape.moves import AttackRoll
from tableside.games.heroscape.rules import attacks, odds, power_texts, prompts
from tableside.games.heroscape.rules.attack_dice import RollDue
from tableside.games.heroscape.state import Held, State
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dialogs.fields import ChoiceField, Field, NumberField
from tableside.ui.kit.dialogs.form import CLOSE, Answers, Form
from tableside.ui.kit.dialogs.move_form import MoveForm
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.text import GOOD, MUTED, Text, joined, stacked, styled

BARS = 6  # the last stands for that many wounds or more
_BAR_WIDTH = 48


def bars(wounds: Sequence[Fraction], life: int = 0) -> list[Text]:
    """All that destroy the target share one bar, which is in another colour and says so."""
    last = min(BARS - 1, life or BARS)
    shown = [*wounds[:last], *([odds.at_least(wounds, last)] if wounds[last:] else [])]
    return [
        joined(
            f"{f'{count}+ wounds' if count == last else counted(count, 'wound'):<9} {percent(chance):>6} ",
            styled("█" * round(chance * _BAR_WIDTH), "$text-error" if 0 < life <= count else "$text-primary"),
            styled(" destroyed" if 0 < life <= count and 0 < chance < Fraction(4, 5) else "", MUTED),
        )
        for count, chance in enumerate(shown)
    ]


class DiceForm(Form):
    def __init__(
        self, screen: GameScreen, attacker: Held | None, choose_cards: Callable[[], object] | None, attack: int = 0
    ) -> None:
        state: State = screen.game.view()
        attack = attack or (state.unit(*attacker).card.attack if attacker else 0)
        self._game_screen, self._state, self._attacker, self._has_cards = screen, state, attacker, bool(choose_cards)
        fields: list[Field] = [
            NumberField("attack", "Attack dice", attack or "", highest=9),
            NumberField("defense", "Defence dice", highest=9),
            ChoiceField("height", "Higher, for one more die", attack_phrases.HEIGHTS, hotkey="h"),
        ]
        focus = "defense" if attack else ""
        super().__init__("Attack odds, without powers", fields, lambda answers: None, verb=CLOSE, focus=focus)
        self.extra_actions = [
            *([Action("r", "Roll it", self._roll)] if AttackRoll in prompts.move_kinds(state) else []),
            *([Action("a", "Two cards", partial(self.close, choose_cards))] if choose_cards else []),
        ]

    def preview(self) -> Text:
        rows = self._chart()
        return stacked([*rows, *[" "] * (BARS + 1 - len(rows))])  # of one height, so that the form keeps still

    def _chart(self) -> list[Text]:
        attack, defense = self._dice
        if max(attack, defense) > DICE:
            return [f"A side rolls {DICE} dice at most."]
        if not attack:
            cards = ["Or press a to choose two cards, and have their powers counted."] if self._has_cards else []
            return [styled("Type the attack and defence dice.", MUTED), *cards]
        wounds = odds.wounds(self._state.rules.play, attack, defense)
        return [styled(attack_phrases.of_dice(attack, defense, wounds), GOOD), *bars(wounds)]

    @property
    def _dice(self) -> tuple[int, int]:
        given = self.answers
        attack, defense = int(given["attack"] or 0), int(given["defense"] or 0)
        return attack + (given["height"] == "attacker"), defense + (given["height"] == "defender")

    def _roll(self) -> None:
        (attack, defense), (by, card) = self._dice, self._attacker or (None, None)
        if not attack or max(attack, defense) > DICE:
            self.say("There is nothing to roll yet.")
            return
        self.close(partial(self._play, AttackRoll(attack, defense, by=by, card=card)))

    def _play(self, move: AttackRoll) -> None:
        screen = self._game_screen
        if screen.play(move) and self._has_cards:
            rolled = screen.head.played[-1].move
            if isinstance(rolled, AttackRoll) and attacks.result(self._state, rolled).wounds:
                screen.tell("No target was named, so press its letter to enter the wounds.")


def roll_form(screen: GameScreen, move: AttackRoll, then: Callable[[AttackRoll], object]) -> Form:
    """The table's skulls and shields. `then` is given the move with them."""
    fields = [
        NumberField("skulls", f"Skulls, on {counted(move.attack, 'die', 'dice')}", highest=move.attack),
        NumberField("shields", f"Shields, on {counted(move.defense, 'die', 'dice')}", highest=move.defense),
    ]
    fields = fields[: 2 if move.defense else 1] if move.skulls is None else fields[1:]

    def rolled(given: Answers) -> AttackRoll:
        if not all(given.values()):
            raise Malformed("Type what the dice show, even if it is 0.")
        return replace(move, skulls=int(given.get("skulls", move.skulls or 0)), shields=int(given.get("shields", 0)))

    def describe(entry: Entry) -> Text:
        state: State = screen.game.view()
        if due := attacks.roll_due(state, typed := rolled(form.answers)):
            return f"Next comes the roll for {state.rules.powers[due.power].name}."
        return styled(f"{attack_phrases.result(attacks.result(state, typed)).capitalize()}.", GOOD)

    form: MoveForm = MoveForm(
        screen,
        "What do the dice show?",
        fields,
        lambda given: [screen.game.write(rolled(given))],
        describe=describe,
        commit=lambda lines, entry: then(rolled(form.answers)),
        intro="Count only what the dice show. The app adds what the powers give." if move.powers else "",
        needed=[field.key for field in fields],
    )
    return form


def play_roll(screen: GameScreen, move: AttackRoll) -> None:
    """Asks first for each roll that a power adds."""
    if due := attacks.roll_due(screen.game.view(), move):
        screen.app.push_screen(_further_roll_form(screen, move, due))
    else:
        screen.play(move)


def _further_roll_form(screen: GameScreen, move: AttackRoll, due: RollDue) -> Form:
    state: State = screen.game.view()
    power = state.rules.powers[due.power]
    field = NumberField("roll", "Yours, or Enter to roll", highest=due.dice or state.rules.play.initiative_die)

    def rolled() -> AttackRoll:
        field.check()
        return replace(move, rolls=(*move.rolls, (due.power, int(field.answer)))) if field.answer else move

    plus = attacks.attack_dice(state, move).added_to(due.power)
    return MoveForm(
        screen,
        attack_phrases.further_roll(state.rules, due),
        [field],
        lambda given: [screen.game.write(rolled())],
        commit=lambda lines, entry: play_roll(screen, rolled()) if field.answer else screen.play(move),
        intro=f"{power.text} {power_texts.d20(state.rules, power, plus)}",
    )
