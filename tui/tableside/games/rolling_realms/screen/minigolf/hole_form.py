"""Entering what the booklet says about a hole, and its strokes from paper."""

from fractions import Fraction

from tableside.engine import Define, Entry, Exact, Fix, Malformed, define, listed, show, write_decimal
from tableside.games.rolling_realms.mode.minigolf.booklet import conditions, text
from tableside.games.rolling_realms.mode.minigolf.state import State
from tableside.games.rolling_realms.moves import REALMS
from tableside.games.rolling_realms.ruleset import Rules
from tableside.ui.kit.dialogs.fields import YES, ChoiceField, Field, NumberField, TextField, toggle
from tableside.ui.kit.dialogs.form import Answers
from tableside.ui.kit.dialogs.move_form import MoveForm
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.text import GOOD, Text, styled

_TARGETS = {"target": "Target, without Reward", "hard_target": "Hard target, without Reward"}


def editor(screen: GameScreen, entry: Entry) -> MoveForm | None:
    """The form that made the entry, if it is one of these."""
    state: State = entry.before.view()
    for move in (played.move for played in entry.played):
        if isinstance(move, Define) and move.key.startswith("holes."):
            return booklet(screen, state, int(move.key.removeprefix("holes.")), entry)
        if isinstance(move, Fix) and (hole := move.name.key.removeprefix("strokes.")).isdigit():
            return strokes(screen, state, int(hole), entry)
    return None


def strokes(screen: GameScreen, state: State, hole: int, amends: Entry | None = None) -> MoveForm:
    shown: State = amends.game.view() if amends else state
    fields: list[Field] = [NumberField("strokes", "Strokes", shown.line(hole).strokes or "", highest=99)]
    if state.is_in_play(hole) and hole < state.holes[-1]:
        fields.append(toggle("made", f"Made; go on to hole {hole + 1}", is_on=not amends or shown.hole != hole))

    def lines(given: Answers) -> list[str]:
        if not given["strokes"]:
            raise Malformed("Type the strokes first.")
        onward = [f"fix hole {hole + 1}"] if given.get("made") == YES else []
        return [f"fix strokes.{hole} {given['strokes']}", *onward]

    return MoveForm(screen, f"Hole {hole}", fields, lines, amends=amends)


def booklet(screen: GameScreen, state: State, number: int, amends: Entry | None = None) -> MoveForm:
    rules: Rules = amends.game.setup.rules if amends else state.rules
    hole, earlier = rules.hole(number), state.rules.hole(number)
    names = [f"{'' if realm in state.rules.realms else '+'}{rules.realms[realm].name}" for realm in hole.realms]
    names = names or [""] * rules.play.realms
    known = [realm.name for realm in state.rules.realms_owned_first.values()]
    rewards = {"": "none", **{reward: card.name for reward, card in rules.rewards.cards.items()}}
    fields: list[Field] = [
        *(
            TextField(f"realm {index}", f"Realm {index + 1}", name, suggestions=known)
            for index, name in enumerate(names)
        ),
        *(
            NumberField(key, label, _text(getattr(hole, key) if hole.has_target else None), decimal=True)
            for key, label in _TARGETS.items()
        ),
        ChoiceField("reward", "Reward", rewards, hole.reward),
        TextField("note", "Its special rule, as a note", hole.note),
        TextField(
            "conditions",
            "Or as conditions to check",
            text(rules, number, "conditions"),
            hint="none, or such as: each 3, no pumpkins",
        ),
    ]

    def lines(given: Answers) -> list[str]:
        scope = (amends.before if amends else screen.game).scope()
        typed = [given[f"realm {index}"] for index in range(len(names))]
        if any(typed) and not all(typed):
            raise Malformed(f"Name all {len(typed)} realms, or none.")
        realms = list(REALMS.read_all(typed, scope)) if any(typed) else []
        entered: dict[str, object] = {
            "realms": realms,
            "conditions": conditions(rules, realms, given["conditions"]),
            **{key: write_decimal(Exact().read(given[key], scope)) if given[key] else None for key in _TARGETS},
            "reward": given["reward"],
            "note": given["note"],
        }
        entered["has_target"] = any(given[key] for key in _TARGETS) or (
            hole.has_target and hole.target_at(state.level) is None
        )
        known = earlier.model_dump(mode="json")
        changed = {key: value for key, value in entered.items() if value != known[key]}
        if changed.keys() & _TARGETS.keys():
            changed["has_target"] = entered["has_target"]
        if not changed:
            raise Malformed("Nothing has been changed. Esc closes the form.")
        moves = [*(define(key, name=name) for key, name in scope.added.items()), define(f"holes.{number}", **changed)]
        return [screen.game.write(move) for move in moves]

    def describe(entry: Entry) -> Text:
        after: State = entry.game.view()
        realms = listed(after.rules.realms[realm].name for realm in after.rules.hole(number).realms)
        target = after.target(number)
        judged = "judged by asking" if target is None else f"target {show(target)} on this course"
        return styled(f"{realms or 'No realms'}; {judged}.", GOOD)

    intro = (
        "From your booklet, and remembered for later courses. Part of a name will do; put + before a new promo realm. "
        f"A Reward adds {show(rules.rewards.target_raise)} to the target."
    )
    needed = [field.key for field in fields[: len(names)]]
    return MoveForm(
        screen, f"Hole {number}", fields, lines, amends=amends, describe=describe, intro=intro, needed=needed
    )


def _text(target: Fraction | None) -> str:
    return "" if target is None else show(target)
