"""The forms that start a game and a rematch."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from tableside import registry
from tableside.engine.errors import TablesideError
from tableside.engine.listing import Listing
from tableside.engine.prose import counted
from tableside.engine.setup import TRACK, Option
from tableside.play.open_game import OpenGame
from tableside.storage import collection, house_rules, rulesets, settings
from tableside.ui.app.dialogs.seating import PLAYERS, Seating, names, seat_key
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dialogs.fields import YES, ChoiceField, Field, TextField, toggle
from tableside.ui.kit.dialogs.form import Answers, Form
from tableside.ui.kit.dialogs.pages import Page
from tableside.ui.kit.names import sharing
from tableside.ui.kit.text import BAD, MUTED, Text, stacked, styled, widest, wrapped

_RULESET = "ruleset "
_OTHER = "other "
_CHANGES_SHOWN = 3
_NARROWEST_FIELD = 43
_ROOM_FOR_NAMES = 120  # two rows


class _SeatedForm(Form):
    """A form whose rows for the computer carry the names that are typed."""

    _seating: Seating

    def actions(self) -> Sequence[Action]:
        return [*super().actions(), *self._seating.actions(self)]

    def on_input_changed(self) -> None:
        self._seating.name_the_seats(self.answers)
        self.redraw_labels()


class SetupForm(_SeatedForm):
    def __init__(
        self,
        listing: Listing,
        started: Callable[[OpenGame], object],
        given: Answers | None = None,
        focus: str = "",
    ) -> None:
        """Without `given`, it starts from the mode's last setup."""
        self._listing, self._started = listing, started
        if given is None:
            given = {**settings.last_options(listing.id), PLAYERS: ", ".join(_last_players(listing))}
        own = house_rules.in_the_folder(listing.title.id)
        self._broken = [rule.problem.replace(str(rule.path), rule.path.name) for rule in own if rule.problem]
        extras = {} if collection.options_without_expansion(listing.title) else listing.title.extras
        self._rulesets: dict[str, tuple[str | Path, str]] = {
            **{_RULESET + name: (name, label) for name, (label, _) in extras.items()},
            **{_RULESET + rule.path.name: (rule.path, f"House rule: {rule.name}") for rule in own if not rule.problem},
        }
        self._effects: dict[tuple[str | Path, ...], tuple[Sequence[Option], Sequence[str], str]] = {}
        self._options, _, _ = self._with(given)
        self._seating = Seating(listing, given)
        fields = [
            *_fields(self._seating, self._options, given),
            *(toggle(key, label, given.get(key) == YES) for key, (_, label) in self._rulesets.items()),
        ]
        intro = _how_to_name(listing) or f"{listing.blurb}."
        notes = _notes(self._options) | {_RULESET + name: about for name, (_, about) in extras.items()}
        super().__init__(listing.name, fields, self._start, intro=intro, focus=focus, verb="Start", notes=notes)

    def preview(self) -> Text:
        _, changes, problem = self._with(self.answers)
        more = [f"and {len(changes) - _CHANGES_SHOWN} more"] if changes[_CHANGES_SHOWN:] else []
        shown = [styled("; ".join([*changes[:_CHANGES_SHOWN], *more]), "$text-primary")] if changes else []
        left_out = (styled(f"Left out: {broken.splitlines()[0]}", "$text-warning") for broken in self._broken[:2])
        computer = [styled(note, MUTED)] if (note := self._seating.about_the_computer(self.answers)) else []
        return stacked([*(self._seats() or computer), *([styled(problem, BAD)] if problem else shown), *left_out])

    def actions(self) -> Sequence[Action]:
        _, changes, _ = self._with(self.answers)
        page = Page(
            "What the chosen rulesets change", lambda width: [r for line in changes for r in wrapped(line, width)], ""
        )
        every_change = [Action("f2", "Changes", lambda: self.app.push_screen(page))] if changes else []
        return [*super().actions(), *every_change]

    def on_field_changed(self) -> None:
        """A ruleset can bring choices of its own, such as a scenario or a board."""
        options, _, _ = self._with(self.answers)
        if _shape(options) == _shape(self._options):
            self.keys.redraw()
        elif self.is_active:
            focus = self.focused.key if isinstance(self.focused, ChoiceField) else ""
            same = {key for key, *_ in _shape(options) & _shape(self._options)}
            kept = {
                key: answer
                for key, answer in self.answers.items()
                if key in same or key not in {o.key for o in options}
            }
            self.app.switch_screen(SetupForm(self._listing, self._started, kept, focus))

    def _seats(self) -> list[Text]:
        """A note with the names that the field is too short to show, or with a name that may have been meant as two."""
        named = names(self.answers)
        if len(named) == 1 and " " in named[0] and self._listing.players[1] > 1:
            return [styled(f"That is one player, {named[0]}. A comma would make two.", "$text-warning")]
        if not named[1:] or widest([self.answers[PLAYERS]]) < _NARROWEST_FIELD:
            return []
        return [styled(f"{counted(len(named), 'player')}: {', '.join(sharing(named, _ROOM_FOR_NAMES))}", MUTED)]

    def _chosen(self, given: Answers) -> tuple[str | Path, ...]:
        return tuple(ruleset for key, (ruleset, _) in self._rulesets.items() if given.get(key) == YES)

    def _with(self, given: Answers) -> tuple[Sequence[Option], Sequence[str], str]:
        """The options that the chosen rulesets bring, what they change, and what is wrong with them together."""
        listing, chosen = self._listing, self._chosen(given)
        if chosen not in self._effects:
            try:
                options = rulesets.options_offered(listing, rulesets.resolve(listing, chosen).rules)
                self._effects[chosen] = options, house_rules.changes(listing, chosen) if chosen else (), ""
            except TablesideError as error:
                self._effects[chosen] = (
                    rulesets.options_offered(listing, rulesets.resolve(listing).rules),
                    (),
                    str(error),
                )
        return self._effects[chosen]

    def _start(self, given: Answers) -> None:
        options = _chosen_options(self._options, given)
        players, computers = self._seating.order(given)
        open_game = OpenGame.new(self._listing.id, players, options, self._chosen(given), computers=computers)
        open_game.save_in_library()
        settings.remember_setup(
            self._listing.id, names(given), {key: answer for key, answer in given.items() if key != PLAYERS}
        )
        self._started(open_game)


class RematchForm(_SeatedForm):
    """The last game's setup, to look over or change. Its rules stay."""

    def __init__(self, last: OpenGame, started: Callable[[OpenGame], object]) -> None:
        self._last, self._started = last, started
        self._names, chosen = ", ".join(last.game.players), last.game.setup.options
        self._options = [_with_choice(option, chosen) for option in last.game.mode.options(last.next_rules)]
        levels = {seat_key(seat): level for seat, level in last.game.computers.items()}
        given = {**chosen, **levels, PLAYERS: self._names}
        self._seating = Seating(last.listing, given)
        fields = _fields(self._seating, self._options, given)
        heading = "Rematch" if last.game.players[1:] else "Play again"
        intro = "The same rules as this game. Change anything below, or just start."
        super().__init__(heading, fields, self._start, intro=intro, verb="Start", notes=_notes(self._options))

    def _start(self, given: Answers) -> None:
        # A name from the command line may hold a comma.
        players, computers = self._seating.order(
            given, self._last.game.players if given[PLAYERS] in ("", self._names) else ()
        )
        options = _chosen_options(self._options, given)
        open_game = self._last.rematch(players, options, computers)
        open_game.save_in_library()
        self._started(open_game)


def _last_players(listing: Listing) -> list[str]:
    """After a solo game, a mode for several takes the names from another mode."""
    fewest, most = listing.players
    remembered = map(settings.last_players, (listing.id, *registry.MODES))
    return next((players[:most] for players in remembered if len(players) >= fewest), [])


def _fields(seating: Seating, options: Sequence[Option], given: Answers) -> list[Field]:
    fields, is_first_game = [*seating.first_fields], not any(option.key in given for option in options)
    for option in (option for option in options if len(option.choices) > 1):
        choices = {**option.choices, **({_OTHER: option.other_label} if option.other_label else {})}
        last, typed = (
            given.get(option.key, option.suggested if is_first_game else ""),
            given.get(_OTHER + option.key, ""),
        )
        if option.other_label and last and last not in choices:
            last, typed = _OTHER, last
        value = last if last in choices else option.default
        fields.append(ChoiceField(option.key, option.label, choices, value, applies=partial(_applies, option)))
        if option.key == "pieces":
            fields += seating.computer_fields
        if option.other_label:
            label, applies = f"  Its {option.other_label.split()[0]}", partial(_is_other, option)
            fields.append(TextField(_OTHER + option.key, label, typed, hint="any word", applies=applies))
    return fields


def _is_other(option: Option, given: Answers) -> bool:
    return given[option.key] == _OTHER


def _chosen_options(options: Iterable[Option], given: Answers) -> dict[str, str]:
    keys = (option.key for option in options if option.key in given)
    return {key: given[_OTHER + key if given[key] == _OTHER else key] for key in keys}


def _applies(option: Option, given: Answers) -> bool:
    return option.key != TRACK or given.get("pieces") != "screen"


def _notes(options: Iterable[Option]) -> dict[str, str]:
    return {option.key: option.about for option in options}


def _how_to_name(listing: Listing) -> str:
    fewest, most = listing.players
    return f"Type {fewest} to {most} names in seat order, with commas between them." if most > 1 else ""


def _with_choice(option: Option, chosen: Mapping[str, str]) -> Option:
    """A game from the command line can have a value that the form does not list."""
    value = chosen.get(option.key, option.default)
    if value in option.choices or option.other_label:
        return option
    return replace(option, choices={**option.choices, value: "as last time"})


def _shape(options: Sequence[Option]) -> set[tuple[str, ...]]:
    return {(option.key, option.default, *option.choices) for option in options}
