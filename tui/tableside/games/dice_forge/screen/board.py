"""The screen of `dice-forge`: the players above, then the islands and whatever is being chosen."""

import string
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from textual.app import ComposeResult

from tableside.engine import Entry, Move
from tableside.games.dice_forge.components import faces
from tableside.games.dice_forge.description import phrases
from tableside.games.dice_forge.moves import (
    Buy,
    End,
    Extra,
    Feats,
    Fight,
    Hammer,
    KeepTurns,
    MoveTower,
    Paid,
    Perform,
    Score,
    Use,
)
from tableside.games.dice_forge.rules import actions, feats, scoring, tower
from tableside.games.dice_forge.rules.gaining import Hammering
from tableside.games.dice_forge.rules.rolling import ChoosingDie, Rolling
from tableside.games.dice_forge.rules.setup import DrawingFeats, Thinning
from tableside.games.dice_forge.ruleset import ISLANDS
from tableside.games.dice_forge.screen import (
    catalogue,
    forms,
    guidance,
    heroes,
    hint_marks,
    keys,
    layout,
    on_request,
    score_form,
)
from tableside.games.dice_forge.screen.choosing import Chooser, hammer_order
from tableside.games.dice_forge.screen.names import player_name
from tableside.games.dice_forge.state import State
from tableside.ui.kit.actions import Action
from tableside.ui.kit.board import Board
from tableside.ui.kit.dialogs.form import Form
from tableside.ui.kit.dialogs.pages import Page
from tableside.ui.kit.frame import Frame, GameScreen
from tableside.ui.kit.offers import Offers
from tableside.ui.kit.text import Text
from tableside.ui.kit.widgets.drawing import Panel


class DiceForgeBoard(Board[State]):
    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self._panel = Panel(id="forge")
        self._laid_out: Offers | None = None
        self._is_browsing = False
        """Whether an island is laid out, which leaves the turn's other keys working."""
        self._has_real_dice = False
        """Whether every roll on screen asks for its faces."""
        self._hinted: Sequence[Move] = ()

    def compose(self) -> ComposeResult:
        yield self._panel

    # What is shown

    @property
    def shows_scores(self) -> bool:
        """At the table only a refereed fight tells us any glory, so standings would mislead until the count."""
        return self.state.on_screen or self.state.phase == "play"

    @property
    def needs_a_table(self) -> bool:
        return not self.state.on_screen

    def show(self) -> None:
        state, offers = self.state, self._offers()
        draw = partial(layout.at_the_table, state, offers, self.frame.is_full)
        if state.tracks_part and state.phase == "play":
            requests = self._requests(self.frame.playing)
            draw = partial(layout.when_asked, state, requests, offers, self.frame.is_full)
        elif state.on_screen:
            # The Hammer may have been answered unasked, and what the roll brought must still be shown.
            latest = next(entry for entry in self.frame.head.backwards() if not _is_for_the_hammer(entry))
            if offers and self._hinted and (screen := self.frame.playing):
                offers = hint_marks.among(offers, self._chooser(screen).first_key(self._hinted[0]))
            lit = hint_marks.of(state, self._hinted)
            draw = partial(layout.on_screen, state, latest.before.view(), offers, lit, not self.app.no_color)
        self._panel.show(lambda width: draw(width, self._panel.content_size.height))

    def next_step(self, screen: GameScreen) -> str:
        return offers.question if (offers := self._offers()) else guidance.next_step(self.state)

    def reminders(self, width: int) -> Sequence[Text]:
        """The story tells what the last move brought about, which leaves only what lies ahead."""
        state = self.state
        if self._laid_out:
            return []
        is_opening = isinstance(state.task, Rolling) and state.on_screen and not state.turn.actions
        if is_opening and not self.frame.is_full and (recap := guidance.computers_turns(self.frame.head)):
            return [recap]
        if state.task:
            return state.task.reminders(state) or guidance.at_a_refereed_roll(state)
        return [f"Tower: {phrases.fight_odds(state)}"] if state.on_screen and self._can_fight else []

    @property
    def _can_fight(self) -> bool:
        return actions.can_fight(self.state)

    def _requests(self, screen: GameScreen | None) -> Offers | None:
        return on_request.requests(screen, self._lay_out) if screen else None

    def _offers(self) -> Offers | None:
        state, task = self.state, self.state.task
        if self._laid_out or not task or not (screen := self.frame.playing):
            return self._laid_out
        has_keys_of_its_own = isinstance(task, DrawingFeats | Thinning | tower.Asking | tower.Moving)
        if has_keys_of_its_own or (isinstance(task, Rolling) and state.on_screen and not self._has_real_dice):
            return None
        return self._chooser(screen).of_the_task(task)

    # Keys and clicks

    def light(self, moves: Sequence[Move]) -> None:
        if moves:
            self.forget_selection()
        self._hinted = moves

    def forget_selection(self) -> None:
        self._laid_out, self._is_browsing, self._hinted = None, False, ()

    def actions(self, screen: GameScreen) -> Sequence[Action]:
        state, offers = self.state, self._offers()
        has_room = not offers and not state.turn.offering
        details = [Action(heroes.DETAILS_KEY, "Cards", partial(self._show_details, screen), has_room)]
        details += self._at_any_moment(screen)
        if state.tracks_part and state.phase == "play" and not self._laid_out:
            return self._on_request(screen, offers)
        if not offers:
            return [*self._of_the_step(screen, state), *(details if state.on_screen else [])]
        others = []
        if not state.on_screen and isinstance(state.task, Rolling):
            others.append(self._picking_a_face(screen))
        if self._laid_out:
            others.append(Action("escape", "Back", self.forget_selection))
        elif state.on_screen and isinstance(state.task, Rolling | ChoosingDie):
            others.append(self._switching_dice())
        if self._is_browsing:
            others += [action for action in self._of_a_turn(screen, state) if action.key != "enter"]
        return [*offers.actions(), *others, *(details if state.on_screen else [])]

    def _on_request(self, screen: GameScreen, offers: Offers | None) -> list[Action]:
        state, requests = self.state, on_request.requests(screen, self._lay_out)
        if tower.fighter(state) is not None:
            step = offers.actions() if offers else self._of_the_step(screen, state)
            step += [self._picking_a_face(screen)] if isinstance(state.task, Rolling) else []
            return [*step, Action("escape", "Something else", partial(self._lay_out, requests))]
        return [*on_request.actions(screen, requests), *self._reading(screen)]

    def unasked(self, screen: GameScreen) -> str | None:
        task = self.state.task
        is_ordered = isinstance(task, Hammering) and hammer_order(self.state.players[task.seat]) in screen.orders
        return "go" if is_ordered else None

    def _at_any_moment(self, screen: GameScreen) -> list[Action]:
        """Between actions, such a card is used like any other."""
        cards = feats.usable_at_any_moment(self.state)[:1] if self.state.task else []
        return [
            Action(keys.AT_ANY_MOMENT, f"Use {self.state.rules.feats[card].short}", partial(screen.play, Use(card)))
            for card in cards
        ]

    def click(self, screen: GameScreen, words: Sequence[str]) -> None:
        if words[0] == catalogue.BUY and self.state.on_screen and not self.state.task:
            self._chooser(screen).buy(faces.parse(words[1]))

    def editor(self, screen: GameScreen, entry: Entry) -> Form | None:
        state = entry.before.view()
        match entry.played[-1].move:
            case Score(player):
                return score_form.ScoreForm(screen, state, player, entry)
            case Fight(player, reserve=reserve) if reserve is not None:
                return forms.reserve_form(screen, state, state.seat if player is None else player, entry)
            case KeepTurns():
                return forms.turn_form(screen, state, entry)
            case Feats() if state.rules.alternatives:
                return forms.feats_form(screen, state, entry)
        return None

    def _of_the_step(self, screen: GameScreen, state: State) -> list[Action]:
        task, push, go = state.task, screen.app.push_screen, partial(screen.play, "go")
        referee = Action("g", "Referee if in doubt", lambda: push(forms.reserve_form(screen, state, state.deciding)))
        if state.phase == "scoring":

            def add_up(typed: str = "") -> None:
                push(score_form.ScoreForm(screen, state, scoring.unscored(state)[0], typed=typed))

            return [Action("enter", "Add up", add_up), *(Action(n, "", partial(add_up, n)) for n in string.digits)]
        if isinstance(task, DrawingFeats):
            choose = Action("c", "Choose them", lambda: push(forms.feats_form(screen, state)))
            return [Action("enter", "Draw", go), *([choose] if state.rules.alternatives else [])]
        if isinstance(task, Thinning):
            return [Action("enter", "Draw", go), Action("c", "Choose them", self._opening(screen, Chooser.left_out))]
        if isinstance(task, Rolling):
            return [Action("enter", "Roll", go), self._switching_dice(), *self._reading(screen)]
        if isinstance(task, tower.Asking):
            answers = {"y": ("Paid", "yes"), "n": ("Not paid", "no")}
            return [*(Action(k, label, partial(screen.play, Paid(a))) for k, (label, a) in answers.items()), referee]
        if isinstance(task, tower.Moving):
            moves = (Action(str(island), "", partial(screen.play, MoveTower(island))) for island in ISLANDS)
            return [Action("1-7", "The tower's new island", lambda: None), *moves]
        if state.on_screen:
            return self._of_a_turn(screen, state)
        fight = Action("t", "Fight the tower", partial(screen.play, Fight()))
        fights = [replace(action, in_bar=self._can_fight) for action in (fight, referee) if state.tower]
        return [Action("enter", "End turn", go), *fights, *self._reading(screen)]

    def _of_a_turn(self, screen: GameScreen, state: State) -> list[Action]:
        """Every key works, if only to be refused with the reason. The bar shows those that are of use."""
        has_acted, usual, usable = bool(state.turn.actions), next(actions.main_plays(state)), feats.usable(state)
        label = f"Use {state.rules.feats[usual.feat].short}" if isinstance(usual, Use) else "End turn"
        # Before the first action, the bar shows them all.
        shows_buy, shows_feat = (not has_acted or actions.can_afford(state, kind) for kind in (Buy, Perform))
        enter = Action("enter", label, partial(screen.play, usual))
        if isinstance(usual, End) and actions.has_something_left(state):
            reminder = f"{player_name(state, state.seat)} can still afford something, so only e ends this turn."
            enter = Action("enter", "", partial(screen.tell, reminder))
        cards = Action(
            "c",
            "Use a card" if screen.is_full else "Use…",
            self._opening(screen, lambda chooser: chooser.cards(usable)),
        )
        if len(usable) == 1:
            only = Use(usable[0])
            cards = Action("c", f"Use {state.rules.feats[only.feat].short}", partial(screen.play, only), only != usual)
        return [
            enter,
            Action(keys.END, "End turn", partial(screen.play, End()), enter.label != "End turn"),
            *([cards] if usable else []),
            Action("o", "Offering", self._opening(screen, Chooser.sanctuary), shows_buy),
            Action(
                "1-7",
                "Feat",
                partial(self._browse, screen, state.turn.unlocked or 1),
                shows_feat and not self._is_browsing,
            ),
            *([Action("t", "Tower", partial(screen.play, Fight()), self._can_fight)] if state.tower else []),
            # Any other second action buys the extra one by itself.
            Action(
                "x",
                "New offering",
                partial(screen.play, Extra()),
                bool(state.turn.offering) and actions.can_afford(state, Extra),
            ),
            *(Action(str(island), "", partial(self._browse, screen, island)) for island in ISLANDS),
        ]

    def _reading(self, screen: GameScreen) -> list[Action]:
        def read(title: str, keys: Sequence[str], opened_with: str) -> None:
            screen.app.push_screen(Page(title, partial(catalogue.feats_in_full, self.state, keys), opened_with))

        return [
            Action("1-7", "Read feats", partial(read, "Feats", self.state.possible_feats, "1-7")),
            *(
                Action(
                    str(n),
                    "",
                    partial(read, f"Feats of {self.state.rules.island_name(n)}", self.state.on_island(n), str(n)),
                )
                for n in ISLANDS
            ),
        ]

    @staticmethod
    def _picking_a_face(screen: GameScreen) -> Action:
        return Action("a-z", "Pick a face", partial(screen.tell, "Press the key before a face, or click the face."))

    def _switching_dice(self) -> Action:
        def switch() -> None:
            self._has_real_dice = not self._has_real_dice

        return Action("c", "Stop using real dice" if self._has_real_dice else "Use real dice", switch)

    def _show_details(self, screen: GameScreen) -> None:
        screen.app.push_screen(Page("Cards and dice", partial(heroes.in_detail, self.state), heroes.DETAILS_KEY))

    def _chooser(self, screen: GameScreen) -> Chooser:
        return Chooser(screen, self._lay_out, self._has_real_dice)

    def _opening(self, screen: GameScreen, offers: Callable[[Chooser], Offers]) -> Callable[[], None]:
        return lambda: self._lay_out(offers(self._chooser(screen)))

    def _lay_out(self, offers: Offers) -> None:
        self._laid_out, self._is_browsing = offers, False

    def _browse(self, screen: GameScreen, island: int) -> None:
        self._laid_out, self._is_browsing = self._chooser(screen).island(island), True


def _is_for_the_hammer(entry: Entry) -> bool:
    return bool(entry.played) and isinstance(entry.played[-1].move, Hammer)
