"""What to do next, in words."""

from collections.abc import Sequence

from tableside.engine import Entry, Move, counted, listed
from tableside.games.dice_forge.moves import Buy, End, Extra, Fight, MoveTower, Perform
from tableside.games.dice_forge.rules import actions, feats, scoring, tower
from tableside.games.dice_forge.rules.rolling import BOTH, Rolling
from tableside.games.dice_forge.rules.setup import Thinning
from tableside.games.dice_forge.screen.names import player_name
from tableside.games.dice_forge.state import State


def next_step(state: State) -> str:
    name, task = player_name(state, state.deciding), state.task
    if state.phase == "scoring":
        return f"Enter adds up {player_name(state, scoring.unscored(state)[0])}'s glory."
    if isinstance(task, tower.Asking):
        return f"{name} rolls against the tower. Is all of it paid?"
    if isinstance(task, tower.Moving):
        return f"{name} moves the tower: press or click another island's number."
    if isinstance(task, Rolling):
        return _roll(state, task)
    if state.tracks_part and state.in_turn is None:
        return "Play on at the table, and press a key above when you want help."
    if isinstance(task, Thinning):
        return "Some faces stay out of this game. Enter draws them, or c chooses."
    if task:
        return f"{task.text(state)}: Enter, or c to choose."
    if state.on_screen:
        return _after_an_action(state, name) if state.turn.actions else _before_the_action(state, name)
    if state.turn.unlocked:
        return f"{name} may take a card on island {state.turn.unlocked} now. Enter ends the turn."
    return f"{name} {'finishes' if state.turn.actions else 'takes'} the turn at the table. Enter ends it."


def computers_turns(head: Entry) -> str:
    """What the computer did since a person's turn, which has passed by too quickly to be read."""
    now: State = head.game.view()
    turns: dict[str, list[Move]] = {}
    for entry in head.backwards():
        moves = [each.move for each in entry.played if isinstance(each.move, Buy | Perform | Fight | MoveTower | End)]
        seat = entry.before.view().deciding if moves else now.seat
        if End() in moves and (seat == now.seat or not entry.is_computers):
            break
        if moves and entry.is_computers:
            turns.setdefault(player_name(now, seat), [])[:0] = moves
    return " ".join(f"{name} {_in_short(now, moves)}." for name, moves in reversed(turns.items()))


def _in_short(state: State, moves: Sequence[Move]) -> str:
    wins, fights = (sum(isinstance(move, kind) for move in moves) for kind in (MoveTower, Fight))
    faces = [move.face.in_prose for move in moves if isinstance(move, Buy)]
    cards = [state.rules.feats[move.feat].short for move in moves if isinstance(move, Perform)]
    parts = [
        *([f"beat the tower{' twice' if wins > 1 else ''}"] if wins else []),
        *(["lost to the tower"] if fights > wins else []),
        *([f"forged {counted(len(faces), 'face') if faces[1:] else faces[0]}"] if faces else []),
        *([f"took {listed(cards)}"] if cards else []),
    ]
    return ", ".join(parts) or "passed"


def at_a_refereed_roll(state: State) -> list[str]:
    is_due = isinstance(state.task, Rolling) and not state.on_screen
    return [tower.before_the_roll(state)] if is_due else []


def _roll(state: State, task: Rolling) -> str:
    together = task.together(state)
    names = listed(player_name(state, other.seat, 12) for other in together)
    who = "Everyone" if len(together) == len(state.present) > 1 else names
    die = "" if task.dice == BOTH else f" die {task.dice[0] + 1}"
    return f"{who} {'roll' if who == names and together[1:] else 'rolls'}{die} {task.purpose}: press Enter."


def _before_the_action(state: State, name: str) -> str:
    cards = (state.rules.feats[key] for key in feats.usable(state))
    if ready := [card.short for card in cards if card.when == "reinforcement"]:
        return f"{name} may use {listed(ready)} before the action."
    if not actions.can_afford(state, Buy, Perform, Fight, Extra):
        return f"{name} can afford nothing. Enter ends the turn."
    return f"{name} buys faces (o), or picks an island for a feat (1-7)."


def _after_an_action(state: State, name: str) -> str:
    turn, legal = state.turn, list(actions.main_plays(state))
    if actions.can_take_unlocked_card(state):
        return f"{name} may take a card on island {turn.unlocked} in the same action: press {turn.unlocked}."
    options = ["buy more faces"] if turn.offering and any(isinstance(move, Buy) for move in legal) else []
    if turn.has_extra and turn.actions == 1:
        options = ["take the extra action"]
    elif Extra() in legal:
        options.append(f"act again for {state.rules.play.extra_action.in_words}")
    if not actions.has_something_left(state):
        return f"Enter ends {name}'s turn."
    return f"{name} may {listed([*options, 'end the turn (e)'], 'or')}."
