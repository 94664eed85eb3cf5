"""Questions that a card's letter answers: those of an attack, and those that the latest move leaves open."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from tableside.engine import counted
from tableside.games.heroscape.moves import AttackRoll, HandOver, Lose, PowerRoll, Revive, Spirit
from tableside.games.heroscape.rules import attacks, power_reminders, power_rolls, transfers
from tableside.games.heroscape.rules.attacks import Figure
from tableside.games.heroscape.rules.duels import Thrown, Way
from tableside.games.heroscape.screen import questions
from tableside.games.heroscape.screen.duel import DuelPanel
from tableside.games.heroscape.state import Held, State
from tableside.ui.kit.actions import Action
from tableside.ui.kit.frame import GameScreen


class CardPick(NamedTuple):
    question: str
    then: Callable[[Figure], object] | None = None
    """Given the figure whose card is pressed or clicked. Without it, only `answers` answer."""
    attacker: Figure | None = None
    is_an_attack: bool = False
    takes_any_card: bool = False
    """Whether the card as a whole is meant, even one with no figure on the battlefield."""
    answers: tuple[Action, ...] = ()


def for_a_spirit(screen: GameScreen, held: Held) -> CardPick:
    name = screen.game.view().unit(*held).card.name
    question = f"Which unique card takes the spirit of {name}?"
    return CardPick(question, lambda host: screen.play(Spirit(*held, *host.held)), takes_any_card=True)


def left_open(screen: GameScreen) -> Iterator[CardPick]:
    """Placing a spirit does not close what the move before it left open."""
    state: State = screen.game.view()
    entries = (entry for entry in screen.head.backwards() if entry.played)
    entry = next((entry for entry in entries if not isinstance(entry.played[-1].move, Spirit)), None)
    if entry is None:
        return
    move = entry.played[-1].move
    for own in power_reminders.set_off(entry.played[0].before.view(), move, state):
        if own.power.leads_to == "spirit" and transfers.is_loose(state, own.held):
            yield for_a_spirit(screen, own.held)
    if isinstance(move, AttackRoll) and (attacker := attacks.attacker_of(move)) and attacks.spreads(state, move):
        if move.skulls:
            yield _spreading(screen, attacker, attacks.way_of(state, move), Thrown(move.attack, move.skulls))
    elif isinstance(move, PowerRoll) and power_rolls.succeeds(state, move):
        yield from _after_a_success(screen, state, move)


def _spreading(screen: GameScreen, attacker: Figure, way: Way, thrown: Thrown) -> CardPick:
    def hit(defender: Figure) -> None:
        duel = attacks.opening(screen.game.view(), attacker, defender, way, thrown)
        screen.app.push_screen(DuelPanel(screen, attacker, defender, duel))

    return CardPick(f"Who else defends against the same {counted(thrown.skulls, 'skull')}?", hit)


def _after_a_success(screen: GameScreen, state: State, move: PowerRoll) -> Iterator[CardPick]:
    held, leads_to = (move.player, move.card), state.rules.powers[move.power].leads_to
    unit = state.unit(*held)

    def take(figure: Figure) -> None:
        price = [Lose(*held)] if leads_to == "possess" else []
        screen.play(HandOver(*figure.held, move.player, figure=figure.number), *price)

    if leads_to in ("take", "possess"):
        yield CardPick(f"Which card does {unit.card.name} take over?", take)
    elif leads_to == "revive-other":
        yield CardPick(
            "Which card gets a figure back?", lambda own: screen.play(Revive(*own.held)), takes_any_card=True
        )
    elif leads_to == "revive" and 0 in unit.lives:
        back = Action("v", "Revive one", partial(screen.play, Revive(*held)))
        yield CardPick(f"Does a figure of {unit.card.name} come back? v revives one.", answers=(back,))
    elif leads_to == "defect":
        away = Action("g", "Hand over", partial(questions.handing_over, screen, Figure(held)))
        yield CardPick(f"{unit.card.name} joins an opponent: g hands the card over.", answers=(away,))
