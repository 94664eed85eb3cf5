"""The army builder: search as you type, or paste a list."""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from textual.content import Content
from textual.widget import Widget

from tableside.engine import ARMY_LIST_BYTES, LINE_CHARACTERS, Entry, Malformed, Refusal, counted, printable
from tableside.games.heroscape.description.search import CardSearch
from tableside.games.heroscape.moves import Army, Pick
from tableside.games.heroscape.rules import armies, army_list, collection
from tableside.games.heroscape.ruleset import Card
from tableside.games.heroscape.screen import card_details
from tableside.games.heroscape.screen.own_card import own_card_form
from tableside.games.heroscape.screen.search_field import SearchField
from tableside.games.heroscape.state import State
from tableside.ui.kit.actions import Action, keyed, run_first
from tableside.ui.kit.boxes import window
from tableside.ui.kit.dialogs.base import Dialog
from tableside.ui.kit.dialogs.pages import Page
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.names import cut_to
from tableside.ui.kit.text import BAD, CHOSEN, GOOD, KEY, MUTED, STRONG, Text, button, fitted, joined, styled, wrapped
from tableside.ui.kit.widgets.drawing import Drawing

_AROUND_THE_DRAWING = 6  # rows
_MOST_ROWS = 38
_LEAST_WIDTH_FOR_NUMBERS = 120
_ARMY_WIDTH = 44  # beside the numbers
_NOTE_WIDTH = 9


class ArmyBuilder(Dialog):
    """The cards on the left, the army on the right. In a draft it takes one card and closes."""

    def __init__(self, screen: GameScreen, seat: int, amends: Entry | None = None) -> None:
        self._game_screen, self._seat, self._amends = screen, seat, amends
        name = self._state.players[seat]
        super().__init__(f"{name} drafts a card" if self._is_draft else f"{name}'s army")
        hint = "Type a name, a general, a power or a box" + (", or paste a whole list" if not self._is_draft else "")
        self._field = SearchField("search", "", hint=hint, replace_on_typing=False)
        self._search = CardSearch(self._state.rules)
        self._first_cards = Counter((amends.game.view() if amends and not self._is_draft else self._state).cards(seat))
        self._cards = self._first_cards.copy()
        self._listed, self._unread = Counter[str](), ""
        self._found = self._find()
        picked = amends.played[-1].move if amends else None
        if isinstance(picked, Pick) and picked.card not in self._found:
            self._found.append(picked.card)  # it is in none of the player's boxes
        self._cursor = self._found.index(picked.card) if isinstance(picked, Pick) else 0
        self._held: str | None = None if self._is_draft else next(iter(self._cards), None)
        """The selected card of the army; None while the selection is among the cards found."""
        self._said: Text = ""
        self._may_overrule = False
        self._has_looked = False
        """Whether the player has searched or moved in the list, or has been asked to."""
        self._may_discard = False
        self._drawing = Drawing(self._draw)

    def body(self) -> Iterable[Widget]:
        return self._field, self._drawing

    def on_input_changed(self) -> None:
        self._found, self._cursor = self._find(), 0
        if self._field.value:
            self._held, self._may_overrule = None, False
        self._redraw()

    def on_search_field_pasted(self, message: SearchField.Pasted) -> None:
        if self._is_draft or self._add_list(message.text):
            return
        one_line = printable(" / ".join(line for line in message.text.splitlines() if line.strip()))
        if len(one_line) <= LINE_CHARACTERS:
            self._field.value = one_line  # to be mended in place

    # Keys and clicks

    def actions(self) -> Sequence[Action]:
        last = None if self._is_draft else armies.last_army(self._state, self._seat)
        moves = {"up": -1, "down": 1, "pageup": -self._rows, "pagedown": self._rows}
        return [
            *(self._in_the_army(self._held) if self._held else self._among_the_cards()),
            *(Action(key, "", partial(self._move, by)) for key, by in moves.items()),
            *([Action("ctrl+l", "Last army", partial(self._take, last or {}), in_bar=not self._cards)] if last else []),
            *([Action("ctrl+r", "Read", partial(self._read, self._selected))] if self._selected else []),
            *([] if self._amends else [Action("ctrl+n", "Own card", self._describe_own_card)]),
            *([Action("!", "", partial(self._finish, forced=True))] if self._may_overrule else []),
            Action("escape", "Cancel", self._cancel),
        ]

    def is_typing(self, token: str) -> bool:
        return super().is_typing(token) and all(action.key != token for action in self.actions())

    def click(self, token: str) -> None:
        match token.split():
            case ["add", card] if self._has_looked and not self._held and card == self._found[self._cursor]:
                self._add(card)
            case ["add", card]:
                self._held = None
                self._move(self._found.index(card) - self._cursor)
            case ["copies", card, by]:
                self._change(card, int(by))
            case _:
                run_first(self.actions(), token)

    def on_mouse_scroll_down(self) -> None:
        self._held = None
        self._move(1)

    def on_mouse_scroll_up(self) -> None:
        self._held = None
        self._move(-1)

    def _among_the_cards(self) -> list[Action]:
        if self._found:
            adding = [
                Action("enter", "Pick" if self._is_draft else "Add", partial(self._add, self._found[self._cursor]))
            ]
        else:
            adding = (
                [Action("enter", "Read the list", lambda: self._add_list(self._field.answer))]
                if not self._is_draft
                else []
            )
        to_army = Action("tab", "To the army", lambda: self._hold(next(iter(self._cards))))
        return [
            *adding,
            Action("↑↓", "Select", partial(self._move, 1)),
            *([to_army] if self._cards and not self._is_draft else []),
        ]

    def _in_the_army(self, card: str) -> list[Action]:
        return [
            Action("enter", "Done", self._finish),
            Action("+", "More", partial(self._change, card, 1)),
            Action("-", "Fewer", partial(self._change, card, -1)),
            Action("tab", "Browse", partial(self._hold, None)),
        ]

    def _move(self, by: int) -> None:
        if self._held:
            cards = list(self._cards)
            self._held = cards[max(0, min(cards.index(self._held) + by, len(cards) - 1))]
        else:
            self._cursor = max(0, min(self._cursor + by, len(self._found) - 1))
        self._said, self._may_overrule, self._has_looked = "", False, True
        self._redraw()

    def _read(self, card: str) -> None:
        rules = self._state.rules
        self.app.push_screen(Page(rules.cards[card].title, partial(card_details.whole, rules, card), "ctrl+r"))

    def _cancel(self) -> None:
        if self._cards == self._first_cards or self._may_discard:
            return self.close()
        self._may_discard = True
        return self.say("Esc again leaves without this army.")

    def _hold(self, card: str | None, said: Text = "") -> None:
        self._held, self._said, self._may_overrule = card, said, False
        self._field.clear()
        self._redraw()

    # The army

    @property
    def _state(self) -> State:
        state: State = (self._amends.played[-1].before if self._amends else self._game_screen.game).view()
        return state

    @property
    def _is_draft(self) -> bool:
        return self._state.phase == "draft"

    def _find(self) -> list[str]:
        found = self._search.find(self._field.answer)
        self._listed, self._unread = Counter(), ""
        if self._field.answer:
            return found or self._read_as_a_list()
        fitting = set(armies.affordable(self._state, self._seat, self._cards))
        mine = collection.owned(self._state.rules, found)
        return sorted(mine or found, key=lambda card: card not in fitting)

    def _read_as_a_list(self) -> list[str]:
        """A misspelt name is found like any other. Several cards, or why they cannot be read, are only shown."""
        try:
            cards = army_list.read(self._state.rules, self._field.answer).cards
        except Refusal as refusal:
            self._unread = str(refusal)
            return []
        if self._is_draft or sum(cards.values()) == 1:
            return list(cards)
        self._listed = Counter(cards)
        return []

    def _add(self, card: str) -> None:
        if self._is_draft and not (self._has_looked or self._field.answer):
            self._has_looked = True  # Enter has opened the list, and one too many must not pick its first card
            self.say("Search or select first, or press Enter again for this card.")
        elif self._is_draft:
            self._play(Pick(card))
        else:
            self._change(card, 1)

    def _change(self, card: str, by: int) -> None:
        self._cards[card] = min(self._cards[card] + by, army_list.MOST_COPIES)
        self._take(+self._cards, card)

    def _take(self, cards: Mapping[str, int], selected: str | None = None, remarks: Sequence[str] = ()) -> None:
        self._cards, self._may_discard = Counter(cards), False
        repeated = army_list.repeated_unique(self._state.rules, cards)
        said = styled(" ".join(filter(None, [repeated, *remarks])), "$text-warning")
        if not self._field.value:
            self._found = self._found if self._cursor else self._find()
        self._hold(selected if selected in cards else next(reversed(self._cards), None), said)

    def _add_list(self, text: str) -> bool:
        try:
            if len(text) > ARMY_LIST_BYTES:
                raise Malformed(f"An army list has {ARMY_LIST_BYTES // 1024} KB at most.")
            read = army_list.read(self._state.rules, text)
        except Refusal as refusal:
            self._said = styled(str(refusal), BAD)
            self._redraw()
            return False
        self._take(self._cards + read.cards, remarks=read.remarks)
        return True

    def _describe_own_card(self) -> None:
        def add(card: str) -> None:
            self._search = CardSearch(self._state.rules)
            if self._is_draft:
                self._field.value = self._state.rules.cards[card].name
                self.on_input_changed()
            else:
                self._change(card, 1)

        self.app.push_screen(own_card_form(self._game_screen, "" if self._found else self._field.answer, add))

    def _finish(self, *, forced: bool = False) -> None:
        objection = armies.objection(self._state, self._seat, self._cards)
        if objection and not forced:
            self._said, self._may_overrule = joined(styled(objection, BAD), "  ", keyed("!", "Overrule")), True
            self._redraw()
        else:
            self._play(Army(self._seat, army_list.written(self._cards)), forced=forced)

    def _play(self, move: Army | Pick, *, forced: bool = False) -> None:
        prefix = ("force " if forced else "") + (f"amend {self._amends.number} " if self._amends else "")
        self.close(partial(self._game_screen.play, prefix + self._game_screen.game.write(move)))

    # What is shown

    @property
    def _selected(self) -> str | None:
        return self._held or (self._found[self._cursor] if self._found else None)

    @property
    def _height(self) -> int:
        """The rows that the lists and the selected card share."""
        return min(self.app.size.height - _AROUND_THE_DRAWING, _MOST_ROWS)

    @property
    def _rows(self) -> int:
        return max(3, self._height // 2, self._height - 10)

    def _redraw(self) -> None:
        self._drawing.redraw()
        self.keys.redraw()

    def _draw(self, width: int) -> Iterator[Text]:
        """The rows, always as many, so that nothing moves under the mouse."""
        has_numbers = width >= _LEAST_WIDTH_FOR_NUMBERS
        left = width - _ARMY_WIDTH if has_numbers else width * 11 // 20
        right = width - left - 3
        detail = wrapped(self._said, width) if self._said else []
        rows = max(3, min(self._rows, self._height - len(detail)))
        if self._selected:
            room = max(0, self._height - rows - len(detail))
            detail = [*detail, *card_details.within(self._state.rules, self._selected, width, room)]
        found = self._card_rows(left, rows, has_numbers=has_numbers)
        pairs = itertools.zip_longest(found, self._army_rows(right, rows), fillvalue="")
        lists = [joined(fitted(card, left), styled(" │ ", MUTED), held) for card, held in pairs]
        yield from [*lists, *[joined(" " * left, styled(" │", MUTED))] * (rows + 1 - len(lists))]
        yield styled("─" * (left + 1) + "┴" + "─" * (right + 1), MUTED)
        yield from detail
        yield from [" "] * (self._height - rows - len(detail))

    def _card_rows(self, width: int, rows: int, *, has_numbers: bool) -> Iterator[Content]:
        state, cards = self._state, self._state.rules.cards
        fitting = set(armies.affordable(state, self._seat, self._cards))
        left = state.budget(self._seat) - army_list.points(state.rules, self._cards)
        columns = f"{card_details.COLUMNS} Cost" if has_numbers else ""
        yield joined(styled(fitted(self._what_is_listed(), width - len(columns)), STRONG), styled(columns, MUTED))
        if not self._found:
            names = (f" {cards[key].title}{f' x{count}' if count > 1 else ''}" for key, count in self._listed.items())
            yield from [*map(styled, names), *wrapped(styled("" if self._said else self._unread, MUTED), width)][:rows]
        for index in window(len(self._found), self._cursor, rows):
            key, is_selected = self._found[index], index == self._cursor and not self._held
            card = cards[key]
            note = card.general if key in fitting or not card.points else "too dear" if card.points > left else "taken"
            is_owned = key not in state.rules.unowned_cards
            numbers = f"{card_details.in_columns(card)} " if has_numbers else ""
            tail = joined(" ", fitted(note if is_owned else "not owned", _NOTE_WIDTH), numbers, f"{card.points:>4}")
            row = joined("▶" if is_selected else " ", _title(card, width - tail.cell_length - 1), tail)
            style = CHOSEN if is_selected else "" if key in fitting and is_owned else MUTED
            yield button(styled(row, style), f"add {key}")

    def _what_is_listed(self) -> str:
        rules, cards = self._state.rules, counted(len(self._found), "card")
        if self._listed:
            return "A list, which Enter adds:"
        if not self._found:
            return "Not found"
        if self._field.answer:
            return cards
        if not rules.unowned:
            return f"{cards}. Tick your boxes: y on Home"
        if mine := collection.owned(rules, self._found):
            return f"{counted(len(mine), 'card')} in your boxes; type for others"
        return "No card of your boxes is switched on"

    def _army_rows(self, width: int, rows: int) -> Iterator[Content]:
        rules, budget, held = self._state.rules, self._state.budget(self._seat), list(self._cards)
        points = army_list.points(rules, self._cards)
        left = styled(f"{budget - points} left", GOOD) if points <= budget else styled(f"{points - budget} over", BAD)
        yield joined(
            styled(f"{points} of {budget}, ", STRONG),
            left,
            f", {counted(army_list.spaces(rules, self._cards), 'space')}",
        )
        if not held:
            yield styled("No card yet.", MUTED)
        for index in window(len(held), held.index(self._held) if self._held else len(held), rows):
            key = held[index]
            count, card = self._cards[key], rules.cards[key]
            tail = f"{f' x{count}' if count > 1 else ''}{card.points * count:>4}"
            row = joined("▶" if key == self._held else " ", _title(card, width - len(tail) - 5), tail)
            signs = (
                button(styled(f" {sign}", KEY), f"copies {key} {sign}1")
                for sign in ("-+" if not self._is_draft else "")
            )
            yield joined(
                button(
                    styled(row, CHOSEN if key == self._held else ""), f"copies {key} 0" if not self._is_draft else ""
                ),
                *signs,
            )


def _title(card: Card, width: int) -> Content:
    """The name gives way to the version, which tells two cards of one name apart."""
    version = f" ({card.version})" if card.version else ""
    return fitted(cut_to(card.name, max(1, width - len(version))) + version, width)
