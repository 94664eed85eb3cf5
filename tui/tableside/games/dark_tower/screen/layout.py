"""The board from top to bottom. Each part takes what it needs of the rows that those above it have left."""

from dataclasses import replace
from functools import partial

from textual.content import Content

from tableside.engine import listed
from tableside.games.dark_tower.description import sights, turn_questions, turn_steps
from tableside.games.dark_tower.rules import card_moments, reminders, turns
from tableside.games.dark_tower.screen import (
    counters,
    expedition_boxes,
    hero_cards,
    reminder_boxes,
    skull_grid,
    step_boxes,
)
from tableside.games.dark_tower.screen.asking import Question, keys_of
from tableside.games.dark_tower.screen.reminder_boxes import Box
from tableside.games.dark_tower.screen.room import Room
from tableside.games.dark_tower.state import Expedition, State
from tableside.games.dark_tower.story.phrases import torment_phrase
from tableside.ui.kit import lettering
from tableside.ui.kit.boxes import AROUND, EDGES, HEAVY, boxed
from tableside.ui.kit.offers import Offers
from tableside.ui.kit.text import BAD, GOOD, STRONG, Text, button, fitted, flowed, joined, styled, wrapped

_REMINDERS = 2
_NARROWEST_TOPIC, _GUIDANCE_WIDTH = 36, 78  # cells


def draw(state: State, asking: Question | None, room: Room) -> list[Text]:
    if state.is_over:
        return _result(state, room)
    if state.tracks_part:
        return _expedition_alone(state, asking, room)
    return _setup(state, asking, room) if state.phase == "setup" else _turn(state, asking, room)


def _turn(state: State, asking: Question | None, room: Room) -> list[Text]:
    rows: list[Text] = [] if room.is_large else hero_cards.heading(state, room)
    if state.phase == "turn" and (room.is_large or not asking):
        rows += step_boxes.draw(state, room)
    pressing = [] if asking else _pressing(state, room)
    rows += _question(asking, room.below(len(rows))) if asking else pressing
    about, below_the_steps = asking.about if asking else "", len(rows)
    rows += reminder_boxes.side_by_side(_needed(state, about), room.below(len(rows)))
    rows += expedition_boxes.draw(state, room.below(len(rows)), *_on_the_board(asking))
    rows += _heroes_and_reference(state, room.below(len(rows)), about)
    if not asking:  # spare rows set the reminders apart
        for at in (below_the_steps, below_the_steps - len(pressing))[: max(0, room.height - len(rows))]:
            rows.insert(at, "")
    return rows


def _heroes_and_reference(state: State, room: Room, but: str) -> list[Content]:
    """The cards grow into the rows that the reference leaves."""
    left = room.below(len(hero_cards.draw(state, room)))
    reference = _reference(state, left, but) if room.is_large or left.height > EDGES + 2 else []
    return [*hero_cards.draw(state, room.below(len(reference)), grows=True), *reference]


def _expedition_alone(state: State, asking: Question | None, room: Room) -> list[Text]:
    rows: list[Text] = [*_question(asking, room)] if asking else []
    topics, cards = _topics(state), reminder_boxes.topic("Reward cards", [*reminders.kept_cards(state, None)])
    reference = partial(reminder_boxes.side_by_side, [*topics["sites"], *topics["torments"], *cards])
    has_begun = bool(state.board) or replace(state.expedition, is_lost=False) != Expedition()
    if state.has_expedition and not has_begun:
        rows += reminder_boxes.side_by_side(
            reminder_boxes.topic("The expedition", sights.HOW_TO_BEGIN), room.below(len(rows))
        )
    if has_begun or room.is_large:
        reserved = min(len(reference(room)), hero_cards.HEIGHT) if room.is_large else 0
        rows += expedition_boxes.draw(state, room.below(len(rows) + reserved), *_on_the_board(asking))
    return [*rows, *reference(room.below(len(rows)))]


def _pressing(state: State, room: Room) -> list[Text]:
    """The one or two reminders that apply now. The large layout has the banner's in its box."""
    width, (_, warnings) = room.width - 2, dangers(state)
    rows = [row for warning in warnings[:_REMINDERS] for row in wrapped(styled(warning, BAD), width)]
    # On a small screen, the best trip on a known board needs the row of a virtue that the hero has always had.
    is_crowded = bool(state.described_board) and not room.is_large
    pressing = turn_steps.pressing(state, with_banner=not room.is_large)
    least = 1 if is_crowded else _REMINDERS
    rows += reminder_boxes.rows(reminder_boxes.fitting(pressing, width, _REMINDERS - len(rows)), width)
    spare = [note for note in turn_steps.standing(state) if note not in pressing]
    rows += reminder_boxes.rows(reminder_boxes.fitting(spare, width, least - len(rows)), width)
    return [*(joined(" ", row) for row in rows), *[""] * (least - len(rows))]


def dangers(state: State) -> tuple[str, list[str]]:
    """The ways to lose that are near: one for the row of guidance, and the rest for the board."""
    near = [*reminders.dangers(state)]
    first = next((danger for danger in near if styled(danger).cell_length <= _GUIDANCE_WIDTH), "")
    return first, [danger for danger in near if danger != first]


def _question(asking: Question, room: Room) -> list[Content]:
    offers, width = asking.offers, room.width - AROUND
    is_titled = styled(offers.question).cell_length <= width - EDGES
    lead = [] if is_titled else wrapped(styled(offers.question, STRONG), width)
    height, answers = room.height - EDGES - len(lead), _answers(offers, width)
    if len(answers) > height:
        answers = _answers(replace(offers, offers=[replace(offer, detail="") for offer in offers.offers]), width)
    told = asking.notes
    kept = reminder_boxes.fitting(told, width, height - len(answers))
    gap = [""] if answers and kept and len(answers) + len(reminder_boxes.rows(kept, width)) < height else []
    rows: list[Text] = [*lead, *answers, *gap, *reminder_boxes.rows(kept, width)]
    title = offers.question if is_titled else offers.title
    footer = reminder_boxes.more(room, len(told) - len(kept)) or (offers.title if is_titled else "")
    return boxed(rows, room.width, title, footer, HEAVY)


def _answers(offers: Offers, width: int) -> list[Content]:
    """On one row where they fit, which leaves more room for what the question is about."""
    if all(offer.key and offer.label and not offer.detail for offer in offers.offers):
        cells = (button(cell, offer.key) for cell, offer in zip(offers.cells(), offers.offers, strict=True))
        if len(rows := flowed(cells, width, gap=4)) == 1:
            return rows
    return [*offers.draw(width)]


def _topics(state: State) -> dict[str, list[Box]]:
    """What is for reference, the most needed first. Sites are listed before their rule, which is also a reminder."""
    sites = [*reminders.of_the_sites(state)]
    return {
        "torments": reminder_boxes.topic("Torments", [*sights.each_torment(state)]),
        "skulls": [partial(skull_grid.box, state)] if state.on_screen else [],
        "sites": reminder_boxes.topic("Sites", sites[1:] + sites[:1] if state.site_token else sites),
        "market": reminder_boxes.topic("Gear in the market", [*sights.market(state)]),
    }


def _needed(state: State, about: str) -> list[Box]:
    """What a question needs in view, before the expedition."""
    if about != "torments":
        return _topics(state).get(about, []) if about else []
    cards = [*reminders.kept_cards(state, state.seat)]
    own = [note for note in reminders.of_the_hero(state, state.seat) if note not in cards][1:]
    own = [*card_moments.cards(state, "battle"), *own, *card_moments.cards(state, "any")]
    return [
        *reminder_boxes.topic("Torments", [*sights.in_a_battle(state)]),
        *reminder_boxes.topic("Virtues and gear", own),
    ]


def _on_the_board(asking: Question | None) -> tuple[str, dict[str, str] | None]:
    """The space that the question is about, and the key of each space that it offers."""
    if not (asking and (which := asking.which) and which.about == "board"):
        return "", None
    return which.space, {answer.space: key for answer, key in keys_of(which) if answer.space and answer.is_listed}


def _reference(state: State, room: Room, but: str = "") -> list[Content]:
    boxes = [box for about, own in _topics(state).items() if about != but for box in own]
    return reminder_boxes.side_by_side(boxes[: room.width // _NARROWEST_TOPIC], room)


def _setup(state: State, asking: Question | None, room: Room) -> list[Text]:
    rows: list[Text] = [*_question(asking, room)] if asking else []
    is_about_the_board = bool(asking and asking.about == "board")
    is_last_step = not turn_questions.is_choosing_setup(state)
    if not is_about_the_board:
        told = sights.to_lay_out(state) if is_last_step else [*sights.settled(state)]
        rows += reminder_boxes.side_by_side(
            reminder_boxes.topic("Lay out" if is_last_step else "So far", told), room.below(len(rows))
        )
    if state.board and (is_about_the_board or room.height - len(rows) > hero_cards.HEIGHT):
        rows += expedition_boxes.board_box(state, state.board, room.below(len(rows)), *_on_the_board(asking))
    rows += hero_cards.draw(state, room.below(len(rows))._replace(has_keys=False))
    if room.is_large and is_last_step and room.height - len(rows) >= hero_cards.HEIGHT:
        rows += _reference(state, room.below(len(rows)))
    return rows


def _torments_left(state: State) -> list[reminders.Reminder]:
    names = listed(torment_phrase(state, slot) for slot in state.torments)
    return [("Still in force", f"{names}.")] if names else []


def _result(state: State, room: Room) -> list[Text]:
    outcome, room = turns.outcome(state), room._replace(has_keys=False)
    style, words = GOOD if outcome.winners else BAD, outcome.headline.rstrip(".")
    sizes = [*([counters.huge(words)] if room.is_large else []), lettering.large(words) or ()]
    letters = next((rows for rows in sizes if rows and len(rows[0]) <= room.width), ())
    rows: list[Text] = [fitted(styled(row, style), room.width, "center") for row in ("", *letters, "")]
    width = room.width - AROUND
    told: list[Text] = [joined(styled(outcome.headline, style), " ", outcome.rule), *turns.summary(state)]
    lines = [
        *(row for line in told for row in wrapped(line, width)),
        *reminder_boxes.rows(_torments_left(state), width),
    ]
    rows = rows if len(rows) + len(lines) + EDGES <= room.height else rows[1:-1]
    rows += boxed(lines, room.width, "Result")
    if state.has_expedition and room.height - len(rows) > counters.HEIGHT + EDGES:
        rows += expedition_boxes.cargo(state, state.expedition.brought, room.below(len(rows)), "Found in all")
    return [*rows, *hero_cards.draw(state, room.below(len(rows)))]
