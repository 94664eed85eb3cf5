"""What is said of a Minigolf stroke that has just ended."""

from tableside.games.rolling_realms.mode.minigolf.phrases import standing
from tableside.games.rolling_realms.mode.minigolf.state import Attempt, State
from tableside.ui.kit.text import GOOD, Text, joined, styled


def stroke_name(attempt: Attempt) -> str:
    return "Practice" if attempt.is_practice else f"Stroke {attempt.stroke}"


def is_hole_in_one(attempt: Attempt) -> bool:
    return attempt.is_made and attempt.stroke == 1 and not attempt.is_practice


def verdict(attempt: Attempt) -> str:
    """A word or three, short enough for large letters."""
    if not attempt.is_made:
        return "Missed"
    return "Hole in one!" if is_hole_in_one(attempt) else "Made!"


def announcement(state: State, attempt: Attempt) -> Text:
    """The line that marks a made hole. It is empty for a miss, and for practice."""
    if not attempt.is_made or attempt.is_practice:
        return ""
    hole = attempt.hole
    words = f"★ A hole in one at hole {hole}! ★" if attempt.stroke == 1 else f"Hole {hole} made in {attempt.stroke}!"
    return joined(styled(f" {words} ", f"reverse {GOOD}"), "" if state.is_over else f" {standing(state)}.")
