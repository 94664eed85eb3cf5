"""What to do now, in a sentence that names the keys."""

from collections import Counter
from collections.abc import Sequence

from tableside.engine import Entry, counted
from tableside.games.heroscape.description import attack_phrases, phrases
from tableside.games.heroscape.rules import armies, power_reminders, power_texts, prompts, topics
from tableside.games.heroscape.screen import turn_attacks
from tableside.games.heroscape.screen.powers import POWERS_KEY
from tableside.games.heroscape.state import ROLLS, State
from tableside.games.heroscape.story.phrases import copies
from tableside.ui.kit.actions import keyed
from tableside.ui.kit.names import name_of
from tableside.ui.kit.text import Text, fitted, joined, wrapped

_ROWS_OF_POWERS = 2  # in the full layout
_ATTACK_OR_WOUND = "Attack: o. Wound: a card's letter, or click ♥."


def next_step(head: Entry, to_place: Sequence[str], *, is_full: bool) -> str:
    game = head.game
    state: State = game.view()
    called = [name if is_full else name_of(state.players, seat) for seat, name in enumerate(state.players)]
    if game.finished:
        if not game.knows_totals and state.tracks_part:
            return "n plays again. The survivors were not counted, so there are no scores; c counts them."
        if not game.knows_totals:
            return "n plays again. No wound was entered, so there are no scores; c enters the survivors."
        return "n plays again. To correct the survivors, and so the points, press c."
    if state.tracks_part and (again := _next_attack(head)):
        return again
    if state.tracks_part:
        more = "A card's letter wounds it, or attacks with it." if any(state.armies) else "Armies are optional."
        return f"Play on, and ask when you want help. {more}"
    if state.phase == "armies":
        seat = state.without_an_army[0]
        usual = "the last one" if armies.fitting_last_army(state, seat) else "a sample"
        return f"Press {seat + 1} to build or paste {called[seat]}'s army; Enter takes {usual}."
    text = prompts.prompt(state).text
    for name in sorted(state.players, key=len, reverse=True):
        text = text.replace(name, called[state.players.index(name)], 1)
    if state.phase in ROLLS:
        return f"{text}: Enter rolls, or press the winner's number."
    if state.phase == "placing":
        cards = copies(state, Counter(to_place)) or "nothing, as nothing fits"
        return f"{text} on {counted(state.free_spaces, 'space')}: press their letters. Enter places {cards}."
    if state.phase == "turns":
        return f"{text}. {_next_attack(head) or _ATTACK_OR_WOUND}"
    if state.phase == "tally" and not state.scenario.bridge_points:
        return "Check the survivors, with c. Enter scores them as they stand."
    if state.phase == "tally":
        return f"Check the survivors, with c. {text}, for {state.scenario.bridge_points} points?"
    return f"{text}."


def _next_attack(head: Entry) -> str:
    if not (attacker := turn_attacks.attacker_going_on(head)):
        return ""
    count = turn_attacks.attack_count(head, attacker)
    if count and count.is_complete:
        return attack_phrases.all_made(count)
    which = f"Attack {count.made + 1} of {count.due}" if count else "Next attack"
    keys = "Space same card, o another" if turn_attacks.repeatable(head) else "o, and the target's letter"
    return f"{which}: {keys}."


def reminders(head: Entry, width: int, *, is_full: bool) -> Sequence[Text]:
    """The first round's is cut to one row. What a loss has just set off comes before any other power."""
    game = head.game
    state: State = game.view()
    set_off = power_reminders.set_off(head.played[0].before.view(), head.played[-1].move, state) if head.played else []
    rows = _ROWS_OF_POWERS if is_full else 1
    powers = _powers(state, set_off or power_reminders.now(state), width, rows)
    if state.phase == "initiative" and not (state.has_begun or state.was_drafted or state.tied):
        return ["First place the armies (high d20 first, then left), then the order markers.", *powers]
    if game.prompt and not game.prompt.reminders and state.phase == "turns" and state.scenario.bridge_points:
        # The bridge has a row of its own in the first and last rounds. All turns of a round take the same room.
        rows += state.round in (1, state.scenario.rounds)
        return [*powers, topics.about_the_bridge(state), *[" "] * rows][:rows]
    return [*game.prompt.reminders, *powers] if game.prompt else ()


def _powers(state: State, now: Sequence[power_reminders.PowerReminder], width: int, rows: int) -> Sequence[Text]:
    """Their texts if those fit, and else their names."""
    if not now:
        return []
    names = [power_texts.in_brief(state.rules, own.power, own.plus) for own in now]
    in_full = " ".join(
        f"{state.unit(*own.held).card.name}, {name}: {own.power.text}" for name, own in zip(names, now, strict=True)
    )
    for text in (in_full, phrases.recalled(state, now), f"{', '.join(names)}."):
        if len(drawn := wrapped(joined("Press ", keyed(POWERS_KEY, f"for {text}")), width)) <= rows:
            return drawn
    return [*drawn[: rows - 1], fitted(joined(*drawn[rows - 1 :], between=" "), width)]
