"""What powers do, with a key to roll each d20."""

from collections.abc import Iterator, Sequence
from functools import partial

from tableside.engine import Entry, replace
from tableside.games.heroscape.description import phrases
from tableside.games.heroscape.moves import PowerRoll
from tableside.games.heroscape.rules import power_reminders, power_rolls, power_texts, prompts
from tableside.games.heroscape.state import Held, State
from tableside.ui.kit.actions import Action, keyed
from tableside.ui.kit.dialogs.fields import NumberField
from tableside.ui.kit.dialogs.form import Answers
from tableside.ui.kit.dialogs.move_form import MoveForm
from tableside.ui.kit.dialogs.pages import Page
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.text import MUTED, STRONG, Text, joined, styled, wrapped

POWERS_KEY = "w"

_ROLL_KEYS = "123456789abcdefghijklmnoprstuvxyz"


class PowersPage(Page):
    """Of one card, or of all: first those whose powers apply now, and then the rest from the player in turn."""

    def __init__(self, screen: GameScreen, card: Held | None = None) -> None:
        state: State = screen.game.view()
        self._game_screen, self._state, self._now = screen, state, {own[:2] for own in power_reminders.now(state)}
        due = {held for held, _ in self._now}
        every = (held for held in state.held if state.unit(*held).card.powers)
        self._cards = [card] if card else sorted(every, key=lambda held: (held not in due, held[0] != state.in_turn))
        living = [held for held in self._cards if state.unit(*held).life and PowerRoll in prompts.move_kinds(state)]
        rolls = (PowerRoll(*held, key) for held in living for key in power_rolls.unspent(state, held))
        self._keys = dict(zip(rolls, _ROLL_KEYS, strict=False))
        super().__init__("Powers", self._draw, POWERS_KEY)

    def actions(self) -> Sequence[Action]:
        rolls = (Action(key, "", partial(self._roll, move)) for move, key in self._keys.items())
        return [*super().actions(), *rolls]

    def _roll(self, move: PowerRoll) -> None:
        self.close(lambda: self.app.push_screen(roll_form(self._game_screen, self._state, move)))

    def _draw(self, width: int) -> Iterator[Text]:
        state, rules = self._state, self._state.rules
        for index, held in enumerate(self._cards):
            yield from [""] if index else []
            yield styled(phrases.owned(state, held), "bold $text-primary")
            for name, text in power_texts.of_a_card(rules, state.unit(*held).card):
                power = rules.power_id(name) or ""
                key = self._keys.get(PowerRoll(*held, power))
                is_due = (held, power) in self._now
                yield joined(
                    styled(name, STRONG),
                    *([styled("applies now", "$text-accent")] if is_due else []),
                    *([styled("done with", MUTED)] if power in state.unit(*held).spent else []),
                    *([keyed(key, f"Roll its d{rules.play.initiative_die}")] if key else []),
                    between="   ",
                )
                yield from (joined("  ", row) for row in wrapped(text, width - 2))
        if not self._cards:
            yield styled("No card in these armies has a power.", MUTED)


def roll_form(screen: GameScreen, state: State, move: PowerRoll, amends: Entry | None = None) -> MoveForm:
    power, sides = state.rules.powers[move.power], state.rules.play.initiative_die
    usual = power_rolls.usual_plus(state, move.player, move.power)
    fields = [
        NumberField("d20", f"Your d{sides}{'' if amends else ', or Enter to roll'}", move.d20 or "", highest=sides),
        NumberField("plus", "Added to it", usual if move.plus is None else move.plus, highest=sides),
    ]

    def lines(given: Answers) -> list[str]:
        plus = int(given["plus"] or 0)
        rolled = replace(move, d20=int(given["d20"]) if given["d20"] else None, plus=None if plus == usual else plus)
        return [screen.game.write(rolled)]

    boosts = phrases.texts(power_rolls.boosting(state, move.player, move.power))
    return MoveForm(
        screen,
        f"{power.name} of {state.unit(move.player, move.card).card.name}",
        fields,
        lines,
        intro=f"{power.text} {boosts}".strip(),
        describe=lambda entry: power_texts.d20(state.rules, power, int(fields[1].answer or 0)),
        amends=amends,
    )
