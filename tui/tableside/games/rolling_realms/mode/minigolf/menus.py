"""Minigolf's moves as questions."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from tableside.engine import (
    Fix,
    Item,
    Menu,
    Move,
    NumberQuestion,
    Refusal,
    Reply,
    TextQuestion,
    ValueName,
    ask,
    define,
    printable,
    show,
)
from tableside.games.rolling_realms.description import questions, round_menu
from tableside.games.rolling_realms.mode.minigolf import booklet
from tableside.games.rolling_realms.mode.minigolf.rule_table import RULES, failed, judged, unchecked
from tableside.games.rolling_realms.mode.minigolf.sights import goal
from tableside.games.rolling_realms.mode.minigolf.state import State
from tableside.games.rolling_realms.moves import MET, MISSED, Caddie, End, Miss, Practise
from tableside.games.rolling_realms.rules.scoring import best_score

_LONGEST_NOTE = 400


def menu(state: State) -> Menu:
    holes = "Type a hole's strokes" if state.code else "Enter a hole from your booklet, type its strokes"
    more = [
        Item(questions.GIVE_UP, "Stop practising" if state.practice else "Give the stroke up. It counts", Miss()),
        Item(questions.HOLES, f"{holes}, or go to it", partial(_which_hole, state, partial(_about, state))),
    ]
    if state.practice or not state.begun:
        more.append(
            Item(questions.PRACTISE, "Practise a hole", partial(_which_hole, state, partial(_which_dice, state)))
        )
    if state.referee.turn and not state.is_helped:
        more.append(Item(questions.CADDIE, "Ask the caddie, which marks this stroke as helped", Caddie()))
    asked = round_menu.menu(state.referee, "the stroke", partial(_requirements, state), more, state.twist)
    return asked if state.referee.round.turn else Menu(f"{goal(state)} {asked.question}", asked.items)


def _requirements(state: State, move: Move) -> Reply:
    """The requirements are asked about only where they decide the stroke."""
    if isinstance(move, End) and not state.referee.is_last_turn:
        return judged(move, None)
    if failed(state, move):
        return judged(move, MISSED)
    if_met, open_question = judged(move, MET), unchecked(state, move)
    attempt = RULES[type(if_met)].apply(state, if_met).last
    if attempt is None or not attempt.is_made or open_question is None:
        return if_met
    which = "requirements" if attempt.target is None else "other requirements"
    question = f"{open_question} Did you meet the hole's {which}?".strip()
    return questions.yes_or_no(question, lambda yes: judged(move, MET if yes else MISSED))


def _which_hole(state: State, then: Callable[[int], Reply]) -> Reply:
    return NumberQuestion("Which hole?", then, state.holes[-1], state.holes[0], state.hole)


def _which_dice(state: State, hole: int) -> Reply:
    strokes = sorted({attempt.stroke for attempt in state.line(hole).attempts if attempt.turns})
    again = [Item(stroke, f"Those of stroke {stroke}", Practise(hole, stroke=stroke)) for stroke in strokes]
    return ask("With which dice?", [Item(0, "New ones", Practise(hole)), *again])


def _about(state: State, hole: int) -> Menu:
    rules, enter = state.rules, partial(define, f"holes.{hole}")

    def strokes(count: int) -> Reply:
        typed = Fix(ValueName(f"strokes.{hole}"), str(count))
        if not state.hole == hole < state.holes[-1]:
            return typed
        onward = Fix(ValueName("hole"), str(hole + 1))
        return questions.yes_or_no(
            f"Was it made, so that hole {hole + 1} is next?", lambda yes: [typed, onward] if yes else typed
        )

    def target(value: Fraction) -> Move:
        return enter(**{"hard_target" if state.level == "hard" else "target": show(value)}, has_target=True)

    def with_note(text: str) -> Move:
        return enter(note=printable(text.strip())[:_LONGEST_NOTE])

    rewards = [
        Item(0, "No Reward", enter(reward="")),
        *(
            Item(questions.reward_number(rules, key), card.name, enter(reward=key))
            for key, card in rules.rewards.cards.items()
        ),
    ]
    highest = max(1, min(rules.play.most_stars * rules.play.realms, int(best_score(rules, ())) - 1))
    note = partial(TextQuestion, "What is the rule?", with_note)

    def conditions() -> Reply:
        return TextQuestion(f"Type none, or with commas: {booklet.CONDITIONS}.", with_conditions)

    def with_conditions(typed: str) -> Reply:
        try:
            return enter(conditions=booklet.conditions(rules, rules.hole(hole).realms, typed))
        except Refusal as refusal:
            ways = [Item(1, "Type them again", conditions), Item(2, "Keep it as a note", with_note(typed))]
            return Menu(str(refusal), ways)

    items = [
        Item(
            1, "Enter its realms", partial(questions.realms, rules, rules.realms, lambda realms: enter(realms=realms))
        ),
        Item(2, "Enter its target", partial(questions.decimal, "The target without a Reward", target, highest, 1)),
        Item(3, "Enter its Reward", partial(ask, "Which Reward?", rewards)),
        Item(4, "Enter its special rule, as a note", note),
        Item(5, "Type in its strokes", partial(NumberQuestion, "How many strokes?", strokes, 99, 1)),
        Item(6, "Play it now, from the start", Fix(ValueName("hole"), str(hole))),
        Item(7, "Enter its conditions, for the app to check", conditions),
    ]
    return Menu(f"Hole {hole}", items[4:6] if state.code else items)
