"""The army builder: search as you type, or paste a list."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from textual import events
from textual.message import Message
from textual.widget import Widget

from tableside.engine.definitions import define
from tableside.engine.errors import Malformed, Refusal
from tableside.engine.limits import ARMY_LIST_BYTES
from tableside.engine.names import best_fits, folded, words_of
from tableside.games.heroscape import army_list, mustering
from tableside.games.heroscape.battle import Battle
from tableside.games.heroscape.moves import Army, Pick
from tableside.ui.actions import Action, keyed, run_first
from tableside.ui.dialogs.base import Dialog
from tableside.ui.dialogs.fields import YES, ChoiceField, Field, NumberField, TextField, toggle
from tableside.ui.dialogs.form import Answers
from tableside.ui.dialogs.move_form import MoveForm
from tableside.ui.heroscape.armies import stats
from tableside.ui.screens.game import GameScreen
from tableside.ui.text import BAD, CHOSEN, GOOD, MUTED, Text, button, fitted, flowed, joined, styled, wrapped
from tableside.ui.widgets.drawing import Drawing

_SHOWN = 7


class SearchField(TextField):
    """An input keeps only the first line of a paste, so a list is passed on whole."""

    class Pasted(Message):
        def __init__(self, text: str) -> None:
            super().__init__()
            self.text = text

    def on_paste(self, event: events.Paste) -> None:
        if len(event.text.splitlines()) > 1:
            event.prevent_default()
            event.stop()
            self.post_message(self.Pasted(event.text))


class Builder(Dialog):
    """In a draft it takes one card and closes."""

    def __init__(self, screen: GameScreen, seat: int) -> None:
        self._game_screen, self._seat = screen, seat
        super().__init__(f"{self._battle.players[seat]}'s army")
        self._cards = Counter(self._battle.cards(seat))
        self._search = SearchField("search", "", hint="Type a name or a power, or type or paste a whole list")
        self._found: list[str] = []
        self._cursor = 0
        self._said: Text = ""
        self._may_overrule = False
        self._drawing = Drawing(self._draw)

    def body(self) -> Iterable[Widget]:
        return self._search, self._drawing

    def on_mount(self) -> None:
        self.on_input_changed()

    def on_screen_resume(self) -> None:
        self.on_input_changed()  # a card of one's own may have been added

    def on_input_changed(self) -> None:
        rules, wanted = self._battle.rules, folded(self._search.answer)
        best = [name.id for name in best_fits(self._search.answer, list(map(rules.card_name, rules.cards)))[1]]
        others = (
            key
            for key, card in rules.cards.items()
            if any(wanted in folded(text) for text in (card.name, card.general, *card.powers))
        )
        self._found, self._cursor = list(dict.fromkeys([*best, *others])), 0
        self._redraw()

    def on_search_field_pasted(self, message: SearchField.Pasted) -> None:
        self._add_list(message.text)

    def actions(self) -> Sequence[Action]:
        is_adding = self._is_draft or bool(self._search.answer) or self._cursor > 0
        last = None if self._is_draft else mustering.last_army(self._battle, self._seat)
        return [
            Action("enter", "Add", self._add) if is_adding else Action("enter", "Done", self._finish),
            Action("down", "Select", partial(self._move, 1)),
            *(
                Action(key, "", partial(self._move, by))
                for key, by in (("up", -1), ("pagedown", _SHOWN), ("pageup", -_SHOWN))
            ),
            *[Action("ctrl+x", "Remove", lambda: self._remove(next(reversed(self._cards))))]
            * (bool(self._cards) and not self._is_draft),
            *[Action("ctrl+l", "Last army", lambda: self._add_list(army_list.written(last or {}), replacing=True))]
            * bool(last),
            Action("ctrl+n", "Own card", lambda: self.app.push_screen(own_card_form(self._game_screen))),
            Action("!", "", partial(self._finish, forced=True)),
            Action("escape", "Cancel", self.close),
        ]

    def is_typing(self, token: str) -> bool:
        return super().is_typing(token) and not (token == "!" and self._may_overrule)

    def click(self, token: str) -> None:
        match token.split():
            case ["add", card]:
                self._add_card(card)
            case ["remove", card] if not self._is_draft:
                self._remove(card)
            case _:
                run_first(self.actions(), token)

    @property
    def _battle(self) -> Battle:
        battle: Battle = self._game_screen.game.state
        return battle

    @property
    def _is_draft(self) -> bool:
        return self._battle.phase == "draft"

    def _move(self, by: int) -> None:
        self._cursor = max(0, min(self._cursor + by, len(self._found) - 1))
        self._redraw()

    def _add(self) -> None:
        if self._found:
            self._add_card(self._found[self._cursor])
        elif not self._is_draft:
            self._add_list(self._search.answer)

    def _add_card(self, card: str) -> None:
        if self._is_draft:
            self.close(partial(self._game_screen.play, Pick(card)))
        else:
            self._add_list(card)

    def _add_list(self, text: str, *, replacing: bool = False) -> None:
        try:
            if len(text) > ARMY_LIST_BYTES:
                raise Malformed(f"An army list has {ARMY_LIST_BYTES // 1024} KB at most.")
            read = army_list.read(self._battle.rules, text)
        except Refusal as refusal:
            self._said = styled(str(refusal), BAD)
        else:
            self._cards = read.cards if replacing else self._cards + read.cards
            self._said, self._may_overrule, self._cursor = styled(" ".join(read.remarks), "$text-warning"), False, 0
            self._search.clear()
        self._redraw()

    def _remove(self, card: str) -> None:
        self._cards -= Counter([card])
        self._said, self._may_overrule = "", False
        self._redraw()

    def _finish(self, *, forced: bool = False) -> None:
        objection = mustering.objection(self._battle, self._seat, self._cards)
        if self._cards and (forced or not objection):
            line = self._game_screen.game.write(Army(self._seat, army_list.written(self._cards)))
            self.close(partial(self._game_screen.play, "force " * forced + line))
            return
        self._may_overrule = objection is not None
        self._said = (
            joined(styled(f"{objection} ", BAD), keyed("!", "Overrule"))
            if objection
            else styled("Add a card first.", BAD)
        )
        self._redraw()

    def _redraw(self) -> None:
        self._drawing.redraw()
        self.keys.redraw()

    def _draw(self, width: int) -> Iterator[Text]:
        battle, cards = self._battle, self._battle.rules.cards
        fitting = set(mustering.affordable(battle, self._seat, self._cards))
        start = max(0, min(self._cursor - _SHOWN // 2, len(self._found) - _SHOWN))
        for index in range(start, start + _SHOWN):
            if index >= len(self._found):
                yield styled("  No card matches; Enter reads it as a list." * (index == 0), MUTED)
                continue
            key, is_selected = self._found[index], index == self._cursor
            row = joined(
                "▶ " if is_selected else "  ",
                fitted(cards[key].title, width - 30),
                fitted(cards[key].general, 12),
                f"{cards[key].points:>5}",
                " " if key in fitting else " won't fit",
            )
            yield button(
                styled(fitted(row, width), CHOSEN if is_selected else "" if key in fitting else MUTED), f"add {key}"
            )
        about = wrapped(styled(stats(cards[self._found[self._cursor]]), MUTED), width) if self._found else []
        yield from [*about, styled(""), styled("")][:2]
        points, budget = army_list.points(battle.rules, self._cards), battle.budget(self._seat)
        left = styled(f"{budget - points} left", GOOD) if points <= budget else styled(f"{points - budget} over", BAD)
        yield joined(f"{points} of {budget} points, ", left, f", {army_list.spaces(battle.rules, self._cards)} spaces")
        chips = (
            button(styled(f" {cards[key].title}{f' x{n}' * (n > 1)} ", "on $panel"), f"remove {key}")
            for key, n in self._cards.items()
        )
        yield from flowed(chips, width, gap=1)
        yield from wrapped(self._said, width) if self._said else ()


def own_card_form(screen: GameScreen) -> MoveForm:
    numbers = {"points": 999, "figures": 9, "life": 19, "attack": 9, "defense": 9, "hexes": 9}
    labels = {"defense": "Defence", "hexes": "Spaces under each figure"}
    fields: list[Field] = [
        TextField("name", "Name"),
        *(NumberField(key, labels.get(key, key.capitalize()), highest=most) for key, most in numbers.items()),
        ChoiceField("rarity", "Rarity", {rarity: rarity for rarity in ("unique", "uncommon", "common")}),
        ChoiceField("size", "Size", {size: size for size in ("small", "medium", "large", "huge")}, "medium"),
        toggle("ice_walker", "Snow and Ice Movement", is_on=False),
    ]

    def lines(given: Answers) -> list[str]:
        key = "-".join(words_of(given["name"]))
        if not key or not given["points"]:
            raise Malformed("A card needs a name and its points.")
        if key in screen.game.setup.rules.cards:
            raise Malformed(f"There is already a card called {given['name']}.")
        entered = {name: int(given[name]) for name in numbers if given[name]}
        card = define(
            f"cards.{key}",
            name=given["name"],
            **entered,
            rarity=given["rarity"],
            size=given["size"],
            ice_walker=given["ice_walker"] == YES,
        )
        return [screen.game.write(card)]

    return MoveForm(screen, "A card of your own, remembered for later games", fields, lines)
