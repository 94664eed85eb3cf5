"""Minigolf's keys for giving a stroke up, and for the time between two strokes."""

from functools import partial

from tableside.engine import replace
from tableside.games.rolling_realms.mode.minigolf.state import State
from tableside.games.rolling_realms.moves import Miss, Practise
from tableside.games.rolling_realms.screen.minigolf import hole_menu
from tableside.ui.kit.actions import Action
from tableside.ui.kit.frame import GameScreen


def giving_up(screen: GameScreen) -> Action:
    state: State = screen.game.view()
    miss, current = partial(screen.play, Miss()), state.referee.round
    if state.practice:
        return Action("x", "Stop practising", miss)
    question = f"Give up stroke {state.stroke} at hole {state.hole}? It counts, and you play the hole again."
    ask = partial(screen.ask, question, [Action("y", "Yes, give it up", miss)])
    return Action("x", "Give up", ask, in_bar=current.turn > 0 or not current.on_screen)


def between_strokes(screen: GameScreen, hole_in_view: int) -> list[Action]:
    state: State = screen.game.view()
    if state.begun or state.practice:
        return []
    last = state.last
    caddie = [Action("ctrl+t", f"Caddie: hole {last.hole}", screen.hint)] if last and state.can_look_back else []
    if state.is_over:
        return [*caddie, hole_menu.practising(screen, hole_in_view)]
    label, place = ("Play at the table", "table") if state.on_screen else ("Play on screen", "screen")
    moving = Action("m", label, partial(screen.play, f"fix pieces {place}"), in_bar=not last)
    return [*caddie, *_practice(screen, state, hole_in_view), moving]


def _practice(screen: GameScreen, state: State, hole_in_view: int) -> list[Action]:
    """`t` is for the hole in view. The others are found by name."""
    offers = [hole_menu.practising(screen, hole) for hole in dict.fromkeys((hole_in_view, state.hole))]
    if (last := state.last) and last.turns and last.stroke:
        again = partial(screen.play, Practise(last.hole, stroke=last.stroke))
        if last.hole == hole_in_view:
            offers.insert(0, Action("t", "Practise, same dice", again))
        else:
            offers.append(Action("", f"Practise hole {last.hole}, same dice", again))
    return [offers[0], *(replace(offer, key="", in_bar=False) for offer in offers[1:])]
