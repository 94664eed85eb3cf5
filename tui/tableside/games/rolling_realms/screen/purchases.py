"""The questions that lead from an ability's or a Reward's key to its move."""

from collections.abc import Callable, Sequence
from functools import partial

from tableside.engine import Move, counted, frozen
from tableside.games.rolling_realms.components.dice import FACES
from tableside.games.rolling_realms.components.resources import RESOURCES
from tableside.games.rolling_realms.moves import Activate, Adjust, Copy, Create, Reuse
from tableside.games.rolling_realms.rules import abilities, marking, rewards
from tableside.games.rolling_realms.rules.turn import Turn
from tableside.games.rolling_realms.ruleset import DIFFERENCE, PAIR, WILD
from tableside.games.rolling_realms.screen.card_signs import price_tag
from tableside.games.rolling_realms.state import Die, Mat
from tableside.ui.kit.actions import Action
from tableside.ui.kit.frame import GameScreen


@frozen()
class Purchases:
    """Nothing is asked that has only one answer."""

    screen: GameScreen
    turn: Turn
    chosen: Die | None
    play: Callable[[Move], None]

    def adjust(self, by: int) -> None:
        def adjust(die: Die) -> None:
            if die.value + by in FACES:
                self.play(Adjust(die.value, die.value + by, die=self.turn.number_if_needed(die)))
            else:
                self.screen.tell(f"A die stays within {FACES[0]} to {FACES[-1]}; it does not wrap around.")

        self._with_die(f"Which die goes {'up' if by > 0 else 'down'} by 1?", self.turn.hand.dice, adjust)

    def reuse(self) -> None:
        def ask_value(die: Die) -> None:
            number = self.turn.number_if_needed(die)
            moves = {die.value: Reuse(die.value, die=number)}
            moves |= {to: Reuse(die.value, to, die=number) for to in FACES if abs(to - die.value) == 1}
            answers = [
                Action(str(to), "as it is" if to == die.value else f"as a {to}", partial(self.play, moves[to]))
                for to in sorted(moves)
            ]
            self._ask(
                f"For {self.turn.prices.reuse}, the {die.value} may go to a used realm. With which value?", answers
            )

        self._with_die("Which die may go to a used realm?", self.turn.hand.dice, ask_value)

    def copy(self) -> None:
        values = sorted(set(self.turn.hand.rolled))
        answers = [Action(str(value), f"An extra {value}", partial(self._buy, Copy(value))) for value in values]
        self._ask(f"Copy which die, for {self.turn.prices.copy}?", answers)

    def create(self) -> None:
        answers = [
            Action(str(face), f"for {price_tag(self.turn.prices.create(face))}", partial(self._buy, Create(face)))
            for face in FACES
        ]
        self._ask(f"An extra die of which value? You have {counted(self.turn.mat.purse.coins, 'coin')}.", answers)

    def reward(self, reward: str) -> None:
        if reward == PAIR:
            values = sorted(set(self.turn.hand.rolled))
            answers = [Action(str(value), f"{value}·{value}", partial(self._pay, reward, (value,))) for value in values]
            self._ask("Which die do you keep and double?", answers)
        elif reward == WILD:
            self._with_die(
                "Which rolled die changes?", [die for die in self.turn.hand.dice if die.is_rolled], self._wild
            )
        else:
            self._pay(reward, ())

    def _wild(self, die: Die) -> None:
        faces = (face for face in FACES if face != die.value)
        answers = [
            Action(str(face), f"{die.value}→{face}", partial(self._pay, WILD, (die.value, face), die)) for face in faces
        ]
        self._ask(f"What does the {die.value} become?", answers)

    def _pay(self, reward: str, values: tuple[int, ...], die: Die | None = None) -> None:
        def play(pay: str | None) -> None:
            number = self.turn.number_if_needed(die) if die else None
            move = Activate(self.turn.seat, reward, values, pay=pay, die=number)
            is_sold = (
                reward == DIFFERENCE and reward not in self.turn.mat.used and not rewards.objection(self.turn, move)
            )
            self._confirm(move, rewards.apply(self.turn, move) if is_sold else None)

        if not self.turn.rules.rewards.cards[reward].price:
            return play(None)
        kinds = self.turn.mat.purse.kinds or RESOURCES[:1]
        return self._ask(
            "Pay with which resource?", [Action(kind[0], kind.capitalize(), partial(play, kind)) for kind in kinds]
        )

    def _buy(self, move: Copy | Create) -> None:
        self._confirm(move, None if abilities.objection(self.turn, move) else abilities.apply(self.turn, move))

    def _confirm(self, move: Move, after: Mat | None) -> None:
        """`after` is the mat with the die that the move buys. The rules allow buying one that has no place."""
        if after and after.hand and not marking.extra_die_fits(self.turn, after):
            question = f"An extra {after.hand.dice[-1].value} has no place as it is. Pay for it anyway?"
            self.screen.ask(question, [Action("y", "Buy it", partial(self.play, move))])
        else:
            self.play(move)

    def _with_die(self, question: str, dice: Sequence[Die], then: Callable[[Die], None]) -> None:
        by_value = {die.value: die for die in reversed(dice)}
        if self.chosen and self.chosen in dice:
            then(self.chosen)
        elif dice:
            self._ask(
                question,
                [Action(str(value), f"The {value}", partial(then, by_value[value])) for value in sorted(by_value)],
            )
        else:
            self.screen.tell("There is no die in hand for that.")

    def _ask(self, question: str, answers: Sequence[Action]) -> None:
        if len(answers) == 1:
            answers[0].run()
        else:
            self.screen.ask(question, answers)
