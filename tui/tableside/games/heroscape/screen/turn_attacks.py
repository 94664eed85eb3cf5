"""The attacks of one turn: who goes on attacking, at whom, and what the table has ticked so far."""

from collections.abc import Iterator

from tableside.engine import Entry
from tableside.games.heroscape.moves import AttackRoll
from tableside.games.heroscape.rules import attacks, next_attack, power_reminders
from tableside.games.heroscape.rules.attacks import Figure
from tableside.games.heroscape.rules.duels import Duel
from tableside.games.heroscape.rules.next_attack import AttackCount
from tableside.games.heroscape.screen.duel import DuelPanel
from tableside.games.heroscape.state import Held, State
from tableside.ui.kit.frame import GameScreen


class TurnAttacks:
    """A move holds only the dice, so the ticks are kept here until the attacker or the turn changes."""

    def __init__(self) -> None:
        self._whose: tuple[Held, tuple[int, int]] | None = None
        self._by_target: list[tuple[Held, Duel]] = []

    def open_odds(self, screen: GameScreen, attacker: Figure, defender: Figure) -> None:
        state: State = screen.game.view()
        last, whose = latest_attack(screen.head), (attacker.held, state.turn)
        way = attacks.way_of(state, last) if last and (last.by, last.card) == attacker.held else None
        goes_on = way is not None and whose == self._whose and attacks.may_go_on(state, attacker, way)
        earlier = self._by_target if goes_on else []

        def remember(duel: Duel) -> None:
            self._whose, self._by_target = whose, [*earlier, (defender.held, duel)]

        fresh = attacks.opening(state, attacker, defender, way)
        kept = next_attack.carried_over(fresh, earlier[-1][1], dict(earlier).get(defender.held)) if earlier else None
        count = attack_count(screen.head, attacker)
        screen.app.push_screen(DuelPanel(screen, attacker, defender, fresh, kept, remember, count))


def repeatable(head: Entry) -> tuple[Figure, Figure] | None:
    """The attacker and the target of this turn's latest attack, if it could be made again."""
    attacker, last = attacker_going_on(head), latest_attack(head)
    target = next_attack.same_target(head.game.view(), last) if last else None
    return (attacker, target) if attacker and target else None


def next_attacker(head: Entry) -> Figure | None:
    """The card that may go on attacking, or else the one in turn."""
    held = power_reminders.card_in_turn(head.game.view())
    return attacker_going_on(head) or (Figure(held) if held else None)


def attacker_going_on(head: Entry) -> Figure | None:
    """The card that has attacked in this turn, if it could attack again."""
    state: State = head.game.view()
    if (last := latest_attack(head)) and (attacker := attacks.attacker_of(last)):
        return attacker if attacks.may_go_on(state, attacker, attacks.way_of(state, last)) else None
    return None


def attack_count(head: Entry, attacker: Figure) -> AttackCount | None:
    """Another card's attack starts the count again, since a table need not step through the turns."""
    before, made = head.game.view(), list[AttackRoll]()
    for state, move in _attacks_of_the_turn(head):
        if (move.by, move.card) != attacker.held:
            break
        before, made = state, [move, *made]
    return next_attack.attack_count(before, attacker, made)


def latest_attack(head: Entry) -> AttackRoll | None:
    move = next((move for _, move in _attacks_of_the_turn(head)), None)
    return move if move and (move.by, move.card) in head.game.view().held else None


def _attacks_of_the_turn(head: Entry) -> Iterator[tuple[State, AttackRoll]]:
    """The latest first, each with the state before it. Where the app follows no turns, only the latest entry's."""
    state: State = head.game.view()
    for entry in head.backwards():
        for played in reversed(entry.played):
            before: State = played.before.view()
            if (before.turn, before.phase) != (state.turn, state.phase):
                return
            if isinstance(move := played.move, AttackRoll) and move.card:
                yield before, move
        if state.tracks_part:
            return
