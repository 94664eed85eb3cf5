"""What can be done with one hole of the Minigolf card."""

from functools import partial

from tableside.engine import Entry
from tableside.games.rolling_realms.mode.minigolf.state import Attempt, State
from tableside.games.rolling_realms.moves import Practise
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dialogs.menu import Menu
from tableside.ui.kit.frame import GameScreen

_NO_PRACTICE = "This card is finished. To practise, start the course again with n, and choose the hole."


def open_hole(screen: GameScreen, hole: int) -> None:
    state: State = screen.game.view()
    items = [
        Action(str(number) if number < 10 else "", _correcting(entry.game.view().last), partial(screen.amend, entry))
        for number, entry in enumerate(strokes_at(screen, hole), 1)
    ]
    items.append(Action("s", "Type in its strokes", partial(_type_strokes, screen, hole)))
    if not state.code:
        items.append(Action("h", "Enter what the booklet says", partial(_edit, screen, hole)))
    if _can_go_to(state, hole):
        dropping = ", and drop the stroke under way" if state.begun and not state.practice else ""
        items.append(Action("p", f"Play this hole now{dropping}", partial(screen.play, f"fix hole {hole}")))
    if not state.is_over:
        items += [practising(screen, hole), *_practising_earlier_dice(screen, hole)]
    if items[1:]:
        screen.app.push_screen(Menu(f"Hole {hole}", items))
    else:
        items[0].run()


def next_step(state: State, hole: int) -> str:
    """What Enter leads to, while the hole is selected."""
    why = "to play it now or " if _can_go_to(state, hole) else "to correct it or " if state.line(hole).attempts else ""
    return f"Enter opens hole {hole}, {why}to type in its strokes."


def practising(screen: GameScreen, hole: int) -> Action:
    """Practice would make a finished game unfinished, and take it out of the statistics until the practice ends."""
    if screen.game.finished:
        return Action("t", "", partial(screen.tell, _NO_PRACTICE))
    return Action("t", f"Practise hole {hole}", partial(screen.play, Practise(hole)))


def entering(screen: GameScreen, hole: int) -> list[Action]:
    """The keys that take what the booklet says. Our own holes cannot be edited."""
    if screen.game.view().code:
        return []
    return [
        Action("h", f"Edit hole {hole}", partial(_edit, screen, hole)),
        Action("k", "All holes", partial(_edit_all, screen, hole)),
    ]


def strokes_at(screen: GameScreen, hole: int) -> list[Entry]:
    """The entries that ended the hole's strokes."""
    return [entry for entry in screen.head.chain()[1:] if (attempt := ended_by(entry)) and attempt.hole == hole]


def ended_by(entry: Entry) -> Attempt | None:
    """The stroke that the entry ended, unless it was practice."""
    last: Attempt | None = entry.game.view().last
    return None if last is entry.before.view().last or (last and last.is_practice) else last


def _can_go_to(state: State, hole: int) -> bool:
    """Going back to a hole that is done would add strokes to it."""
    return not (state.is_done(hole) or state.is_in_play(hole))


def _correcting(attempt: Attempt) -> str:
    return f"Correct stroke {attempt.stroke}: {attempt.verdict}"


def _practising_earlier_dice(screen: GameScreen, hole: int) -> list[Action]:
    strokes = sorted({attempt.stroke for attempt in screen.game.view().line(hole).attempts if attempt.turns})
    return [
        Action("", f"Practise with the dice of stroke {stroke}", partial(screen.play, Practise(hole, stroke=stroke)))
        for stroke in strokes
    ]


def _edit(screen: GameScreen, hole: int) -> None:
    from tableside.games.rolling_realms.screen.minigolf import hole_form  # loaded when it opens, for a quick launch

    screen.app.push_screen(hole_form.booklet(screen, screen.game.view(), hole))


def _edit_all(screen: GameScreen, hole: int) -> None:
    from tableside.games.rolling_realms.screen.minigolf.booklet_grid import BookletGrid

    screen.app.push_screen(BookletGrid(screen, hole))


def _type_strokes(screen: GameScreen, hole: int) -> None:
    from tableside.games.rolling_realms.screen.minigolf import hole_form

    screen.app.push_screen(hole_form.strokes(screen, screen.game.view(), hole))
