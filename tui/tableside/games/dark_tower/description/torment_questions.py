"""Saying which torments were drawn, and which one a reward removes."""

from collections.abc import Iterator
from functools import partial

from tableside.games.dark_tower.description import entering
from tableside.games.dark_tower.description.questions import Answer, FormQuestion, Next, Which
from tableside.games.dark_tower.moves import Lift, PickTorment
from tableside.games.dark_tower.rules import reminders, torments
from tableside.games.dark_tower.ruleset import FOE_SLOTS
from tableside.games.dark_tower.state import State
from tableside.games.dark_tower.story.phrases import torment_phrase

_SLOTS = (*FOE_SLOTS, *(f"global{number}" for number in range(1, 10)))
_TYPING = 100  # beyond any tile's number


def _numbers(state: State) -> dict[str, int]:
    return {slot: number for number, slot in enumerate(_SLOTS, 1) if slot in state.torments}


def unnamed(state: State, after: str = "") -> list[str]:
    later = _SLOTS[_SLOTS.index(after) + 1 :] if after else _SLOTS
    return [slot for slot in later if slot in state.torments and not state.torments[slot].text]


def slots(state: State) -> Iterator[Answer]:
    for slot, number in _numbers(state).items():
        torment = state.torments[slot]
        known = state.rules.torments[torment.tile].name if torment.tile else torment.text
        unknown = f"{torment.grade}, not entered" if slot in FOE_SLOTS else "not entered"
        label = f"{reminders.torment_name(state, slot)}: {known or unknown}"
        yield Answer(label, partial(tile, state, slot), number=number)


def tile(state: State, slot: str) -> Next:
    """One of those entered in any game, or a new one."""
    tiles, now = state.rules.torments, state.torments[slot]
    drawn = {other.tile for key, other in state.torments.items() if key != slot}
    answers = [
        Answer(
            tiles[key].name + (" (in play)" if key in drawn else ""),
            PickTorment(slot, key),
            number=number,
            detail="" if tiles[key].text == tiles[key].name else tiles[key].text,
        )
        for number, key in enumerate(torments.tiles_for(state, slot), 1)
    ]
    if not now.tile and drawn >= set(torments.tiles_for(state, slot)):
        return _typing(state, slot)
    answers.append(Answer("Another: type it in", partial(_typing, state, slot), "+", _TYPING))
    if now.tile:
        correct = partial(_typing, state, slot, now.tile)
        answers.append(Answer(f"Correct {tiles[now.tile].name}", correct, "=", _TYPING + 1))
    kind = f"Which {now.grade} tile" if slot in FOE_SLOTS else "Which tile"
    return Which(f"{kind} is {torment_phrase(state, slot)}?", answers, title="Torments")


def _typing(state: State, slot: str, correcting: str | None = None) -> FormQuestion:
    moves = partial(entering.torment, state, slot, correcting=correcting)
    ask = partial(entering.one_by_one, entering.torment_moments(slot), moves)
    return FormQuestion("torment", ask, subject=slot, correcting=correcting)


def lift(state: State) -> Next:
    answers = [
        Answer(f"{reminders.torment_title(state, slot)}: {torment.text or torment.grade}", Lift(slot), number=number)
        for slot, number in _numbers(state).items()
        if (torment := state.torments[slot])
    ]
    return Which("Which torment goes?", answers) if answers[1:] else answers[0].reply()
