"""The moves that are entered in a form, and corrected in the same one."""

from collections.abc import Callable, Mapping, Sequence

from tableside.engine import Define, Entry, Malformed, Move, capitalised, define
from tableside.games.dark_tower.description import card_questions, entering, setup_questions
from tableside.games.dark_tower.description.questions import FormQuestion
from tableside.games.dark_tower.moves import Foes, Lose, Market, NameVirtues, NoteTorment
from tableside.games.dark_tower.rules import heroes, reminders, setup
from tableside.games.dark_tower.ruleset import FOE_SLOTS
from tableside.games.dark_tower.state import State
from tableside.games.dark_tower.story.phrases import torment_phrase
from tableside.ui.kit.dialogs.fields import ChoiceField, NumberField, TextField
from tableside.ui.kit.dialogs.form import Answers
from tableside.ui.kit.dialogs.menu import Picker
from tableside.ui.kit.dialogs.move_form import MoveForm
from tableside.ui.kit.frame import GameScreen


def open_form(screen: GameScreen, state: State, asked: FormQuestion, then: Callable[[], object]) -> None:
    """`then` follows a torment that has been entered."""
    if asked.form == "board":
        from tableside.games.dark_tower.screen import board_editor  # most games never open it

        screen.app.push_screen(board_editor.BoardEditor(board_editor.GameStore(screen)))
    elif asked.form == "torment":
        screen.app.push_screen(_torment(screen, state, asked, then))
    elif asked.form == "card":
        screen.app.push_screen(_card(screen, state, asked.subject))
    elif asked.form == "loss":
        screen.app.push_screen(_loss(screen, state, Lose(asked.seat)))
    elif asked.form == "foes":
        screen.app.push_screen(_foes(screen, state, Foes()))
    elif asked.form == "market":
        screen.app.push_screen(_market_picker(screen, state))
    elif form := _notes(screen, state, state):
        screen.app.push_screen(form)
    else:
        screen.tell("There is no torment, alternate virtue or unnamed gear to note.")


def editor(screen: GameScreen, entry: Entry) -> MoveForm | None:
    before = entry.before.view()
    match entry.played[-1].move:
        case Lose() as move:
            return _loss(screen, before, move, entry)
        case Foes() as move:
            return _foes(screen, before, move, entry)
        case Market() as move:
            return _market(screen, before, move, entry)
        case NoteTorment() | NameVirtues():
            return _notes(screen, before, entry.game.view(), entry)
        case Define(key) if key.startswith("gear."):
            return _notes(screen, before, entry.game.view(), entry)
    return None


def _loss(screen: GameScreen, state: State, move: Lose, amends: Entry | None = None) -> MoveForm:
    lost = move.stock._asdict()
    fields = [
        NumberField(key, f"{key.capitalize()} (has {held})", lost[key] or "", highest=99 if key == "warriors" else 9)
        for key, held in state.heroes[move.player].holdings._asdict().items()
    ]

    def lines(given: Answers) -> list[str]:
        return [screen.game.write(Lose(move.player, **{key: int(given[key] or 0) for key in lost}))]

    heading, intro = f"{state.players[move.player]}'s loss", "All that one effect takes."
    return MoveForm(screen, heading, fields, lines, amends=amends, describe=_told, intro=intro)


def _told(entry: Entry) -> str:
    game = entry.game
    sentences = game.mode.story(entry.before.view(), entry.played[-1].move, game.view())
    return " ".join(sentence.worded(game.players) for sentence in sentences)


def _foes(screen: GameScreen, state: State, move: Foes, amends: Entry | None = None) -> MoveForm:
    def field(slot: str) -> ChoiceField:
        names = {"": "unnamed"} | {key: foe.name for key, foe in state.rules.foes.items() if foe.slot == slot}
        named = next((foe for foe in move.foes if foe in names), "")
        return ChoiceField(slot, reminders.torment_name(state, slot), names, named)

    def lines(given: Answers) -> list[str]:
        return [screen.game.write(Foes(tuple(filter(None, given.values()))))]

    return MoveForm(screen, "Foes", [*map(field, FOE_SLOTS)], lines, amends=amends)


def _market_picker(screen: GameScreen, state: State) -> Picker:
    def done(types: Sequence[str]) -> None:
        screen.play(Market(tuple(types)))

    gear = {key: state.rules.gear[key] for key in setup.gear_in_the_box(state)}
    count = state.rules.play.gear_types
    names, remarks = {key: facts.name for key, facts in gear.items()}, {key: facts.text for key, facts in gear.items()}
    return Picker(f"Choose {count} types of gear", names, count, done, remarks=remarks)


def _market(screen: GameScreen, state: State, move: Market, amends: Entry) -> MoveForm:
    names = {key: state.rules.gear[key].name for key in (*setup.gear_in_the_box(state), *move.types)}
    fields = [ChoiceField(f"gear {n}", f"Gear {n}", names, kind) for n, kind in enumerate(move.types, 1)]

    def lines(given: Answers) -> list[str]:
        return [screen.game.write(Market(tuple(given.values())))]

    return MoveForm(screen, "The market", fields, lines, amends=amends)


def _described(name: str, text: str, moments: Mapping[str, str], moment: str) -> list[TextField | ChoiceField]:
    return [
        TextField("text", "What it does", text, hint="in your own few words"),
        TextField("name", "Name", name, hint="optional"),
        ChoiceField("moment", "When", moments, moment),
    ]


def _torment(screen: GameScreen, state: State, asked: FormQuestion, then: Callable[[], object]) -> MoveForm:
    slot, tile = asked.subject, state.rules.torments.get(asked.correcting or "")

    def lines(given: Answers) -> list[str]:
        moves = entering.torment(state, slot, given["name"], given["text"], given["moment"], asked.correcting)
        return [*map(screen.game.write, moves)]

    def commit(lines: Sequence[str], entry: Entry) -> None:
        if screen.play(*lines):
            then()

    name, text, moment = (tile.name, tile.text, tile.moment) if tile else ("", state.torments[slot].text, "")
    fields = _described("" if name == text else name, text, entering.torment_moments(slot), moment)
    phrase = torment_phrase(state, slot)
    intro = f"From the {state.torments[slot].grade} tile. It is kept, so in later games you pick it from a list."
    return MoveForm(screen, capitalised(phrase), fields, lines, commit=commit, intro=intro)


def _card(screen: GameScreen, state: State, deck: str) -> MoveForm:
    def lines(given: Answers) -> list[str]:
        holder = int(given["holder"]) if "holder" in given else None
        moves = entering.card(state, deck, given["name"], given["text"], given["moment"], holder)
        return [*map(screen.game.write, moves)]

    def is_kept(given: Answers) -> bool:
        return given["moment"] != "drawn"

    fields = _described("", "", entering.CARD_MOMENTS, "")
    if len(names := {str(seat): state.short_name(seat) for seat in card_questions.holders(state)}) > 1:
        fields.append(ChoiceField("holder", "Kept by", names, str(state.seat), applies=is_kept))
    intro = "It is remembered, so the next time you pick it from a list."
    return MoveForm(screen, f"A {deck} reward card", fields, lines, intro=intro)


def _notes(screen: GameScreen, before: State, filled: State, amends: Entry | None = None) -> MoveForm | None:
    """Names, and any notes of torments. It shows what `filled` holds, and enters what differs from `before`."""

    def gear_field(key: str) -> TextField:
        old, new = before.rules.gear[key].name, filled.rules.gear[key].name
        return TextField(f"gear.{key}", f"Name of {old}", "" if new == old else new)

    torments = [
        TextField(slot, reminders.torment_name(before, slot), text, hint=f"what this {grade} torment does")
        for slot, (grade, text, _, _) in filled.torments.items()
        if filled.torments[slot] != before.torments[slot]
    ]
    virtues = {
        seat: [TextField(f"{seat} {key}", filled.card(seat).virtues[key].name, hero.names.get(key, "")) for key in keys]
        for seat, hero in enumerate(filled.heroes)
        if hero.card and (keys := heroes.alternates(filled, seat))
    }
    gear = [*map(gear_field, setup_questions.unnamed_gear(before))]

    def lines(given: Answers) -> list[str]:
        moves: list[Move] = [define(field.key, name=field.answer) for field in gear if field.answer]
        noted = (field for field in torments if field.answer not in ("", before.torments[field.key].text))
        moves += [NoteTorment(field.key, field.answer) for field in noted]
        for seat, fields in virtues.items():
            names = tuple(field.answer for field in fields if field.answer)
            moves += [NameVirtues(seat, names)] if names != tuple(before.heroes[seat].names.values()) else []
        if not moves:
            raise Malformed("Nothing has been changed. Esc closes the form.")
        return [screen.game.write(move) for move in moves]

    fields = [*torments, *(field for fields in virtues.values() for field in fields), *gear]
    if not fields:
        return None
    return MoveForm(
        screen, "Notes" if torments else "Names", fields, lines, amends=amends, intro="All of these are optional."
    )
