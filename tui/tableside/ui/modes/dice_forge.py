"""The screen of `dice-forge`: the players above, and below them the islands or whatever is being chosen."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from tableside.engine.entry import Entry
from tableside.games.dice_forge import actions, feats, scoring, tower
from tableside.games.dice_forge.contest import Contest
from tableside.games.dice_forge.moves import End, Extra, Fight, MoveTower, Paid, Score, Use
from tableside.games.dice_forge.preparing import DrawingFeats, Thinning
from tableside.games.dice_forge.rolling import Rolling
from tableside.games.dice_forge.ruleset import ISLANDS
from tableside.ui.actions import Action
from tableside.ui.board import Board
from tableside.ui.dialogs.form import Form
from tableside.ui.dialogs.pages import Page
from tableside.ui.dice_forge import forms, heroes, islands, symbols
from tableside.ui.dice_forge.choosing import Chooser, fight_odds
from tableside.ui.offers import Offer, Offers
from tableside.ui.screens.frame import Frame
from tableside.ui.screens.game import GameScreen
from tableside.ui.text import Text, joined
from tableside.ui.widgets.drawing import Drawing, Panel

_ROWS_BESIDE_THE_PLAYERS = 15  # the frame's, and the islands'


class DiceForgeBoard(Board[Contest]):
    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self._dice = Drawing(id="forge-dice")
        self._players, self._steps = Panel("Players"), Panel("A turn", id="forge-steps")
        self._lower = Panel(id="forge-islands")
        self._laid_out: Offers | None = None
        self._is_browsing = False
        """Whether an island is laid out, which leaves the turn's other keys working."""

    def compose(self) -> ComposeResult:
        yield self._dice if self.state.on_screen else Horizontal(self._players, self._steps, id="forge-table")
        yield self._lower

    # What is shown

    def show(self) -> None:
        contest = self.state
        if contest.on_screen:
            has_room = self.frame.size.height >= _ROWS_BESIDE_THE_PLAYERS + 3 * len(contest.players)
            self._dice.show(partial(heroes.with_dice, contest, has_room))
        else:
            self._players.show(partial(heroes.at_the_table, contest))
            self._steps.show(partial(heroes.steps, contest))
        if offers := self._offers():
            self._lower.retitle(offers.title)
            self._lower.show(offers.draw)
        else:
            self._lower.retitle("Islands", heroes.cards(contest, contest.seat))
            self._lower.show(lambda width: islands.draw(contest, self._lower.content_size.height, width))

    def next_step(self, screen: GameScreen) -> str:
        contest = self.state
        if offers := self._offers():
            return offers.question
        name, task = contest.players[contest.seat][:20], contest.task
        if contest.phase == "scoring":
            return f"Enter adds up {contest.players[scoring.unscored(contest)[0]][:20]}'s glory."
        if isinstance(task, tower.Asking):
            return f"{name} rolls against the tower. Is all of it paid?"
        if isinstance(task, tower.Moving):
            return f"{task.text(contest)}: press its number."
        if task:
            return f"{task.text(contest)}."
        if not contest.on_screen:
            guarded = f" A feat on island {contest.tower} needs a fight first." if contest.tower else ""
            return f"{name} takes the turn; Enter ends it.{guarded}"
        if contest.turn.unlocked:
            return f"{name} may take a card on island {contest.turn.unlocked} in the same action."
        if contest.turn.actions:
            more = "buy more faces, " if contest.turn.offering else ""
            return f"{name} may {more}{'' if contest.turn.actions > 1 else 'buy an extra action, or '}end the turn."
        return f"{name} makes an offering, or picks an island for a feat."

    def reminders(self, width: int) -> Sequence[Text]:
        contest = self.state
        told = [*super().reminders(width)]
        if not contest.on_screen:
            return [joined(*told, between=" ")] if told else []
        if contest.tower and not contest.task and not self._laid_out and not actions.objection(contest, Fight()):
            return [joined(*told, *self._changes(), between=" "), f"Tower: {fight_odds(contest)}"]
        return [joined(*told, *self._changes(), between=" ")]

    def _changes(self) -> list[Text]:
        """What the last entry did to each reserve."""
        before: Contest = self.frame.head.before.state
        changes: list[Text] = []
        for name, old, new in zip(self.state.players, before.heroes, self.state.heroes, strict=True):
            gained, lost = new.reserve.minus(old.reserve), old.reserve.minus(new.reserve)
            parts = [joined("+", symbols.amount(count, resource)) for resource, count in gained.items()]
            parts += [joined("−", symbols.amount(count, resource)) for resource, count in lost.items()]
            changes += [joined(name[:6], " ", *parts, " ")] if parts else []
        return changes

    def _offers(self) -> Offers | None:
        contest, task = self.state, self.state.task
        if self._laid_out or not task or not isinstance(self.frame, GameScreen):
            return self._laid_out
        has_keys_of_its_own = isinstance(task, DrawingFeats | Thinning | tower.Asking | tower.Moving)
        if has_keys_of_its_own or (isinstance(task, Rolling) and contest.on_screen):
            return None
        return self._chooser(self.frame).of_the_task(task)

    # Keys and clicks

    def forget_selection(self) -> None:
        self._laid_out, self._is_browsing = None, False

    def actions(self, screen: GameScreen) -> Sequence[Action]:
        contest, offers = self.state, self._offers()
        details = Action("i", "Dice and cards", partial(self._show_details, screen), in_bar=False)
        if not offers:
            return [*self._of_the_step(screen, contest), *([details] if contest.on_screen else [])]
        back = [Action("escape", "Back", self.forget_selection)] if self._laid_out else []
        browsing = self._of_a_turn(screen, contest) if self._is_browsing else []
        others = [action for action in browsing if action.key != "enter"]
        return [*offers.actions(), *back, *others]

    def editor(self, screen: GameScreen, entry: Entry) -> Form | None:
        move = entry.played[-1].move
        return forms.score_form(screen, entry.before.state, move.player, entry) if isinstance(move, Score) else None

    def _of_the_step(self, screen: GameScreen, contest: Contest) -> list[Action]:
        task, push, go = contest.task, screen.app.push_screen, partial(screen.play, "go")
        referee = Action("g", "Referee the fight", lambda: push(forms.reserve_form(screen, contest)))
        if contest.phase == "scoring":
            seats = scoring.unscored(contest)
            return [Action("enter", "Add up", lambda: push(forms.score_form(screen, contest, seats[0])))]
        if isinstance(task, DrawingFeats):
            choose = Action("c", "Choose them", lambda: push(forms.feats_form(screen, contest)))
            return [Action("enter", "Draw", go), *([choose] if contest.rules.alternatives else [])]
        if isinstance(task, Thinning):
            return [Action("enter", "Draw", go), Action("c", "Choose them", self._opening(screen, Chooser.left_out))]
        if isinstance(task, Rolling):
            by_hand = self._opening(screen, lambda chooser: chooser.roll(task))
            return [Action("enter", "Roll", go), Action("c", "Enter real dice", by_hand)]
        if isinstance(task, tower.Asking):
            answers = {"y": ("Paid", "yes"), "n": ("Not paid", "no")}
            return [*(Action(k, label, partial(screen.play, Paid(a))) for k, (label, a) in answers.items()), referee]
        if isinstance(task, tower.Moving):
            return [Action(str(island), "", partial(screen.play, MoveTower(island))) for island in ISLANDS]
        fight = [Action("t", "Fight the tower", partial(screen.play, Fight()))] if contest.tower else []
        if contest.on_screen:
            return self._of_a_turn(screen, contest)
        return [Action("enter", "End turn", go), *fight, *([referee] if fight else []), *self._islands(screen)]

    def _of_a_turn(self, screen: GameScreen, contest: Contest) -> list[Action]:
        uses = [
            Offer(contest.rules.feats[key].name, partial(screen.play, Use(key)), contest.rules.feats[key].text)
            for key in feats.usable(contest)
        ]
        usual = next(actions.legal(contest))
        can_fight = bool(contest.tower) and not actions.objection(contest, Fight())
        return [
            Action(
                "enter",
                f"Use {contest.rules.feats[usual.feat].short}" if isinstance(usual, Use) else "End turn",
                partial(screen.play, usual),
            ),
            Action("e", "End turn", partial(screen.play, End()), in_bar=False),
            Action("o", "Offering", self._opening(screen, Chooser.sanctuary)),
            Action("1-7", "Island", partial(self._browse, screen, contest.turn.unlocked or 1)),
            *([Action("t", "Tower", partial(screen.play, Fight()), can_fight)] if contest.tower else []),
            *([Action("c", "Use a card", partial(self._lay_out, Offers("Cards", "Use which?", uses)))] if uses else []),
            Action("x", "Extra", partial(screen.play, Extra()), not actions.objection(contest, Extra())),
            *self._islands(screen),
        ]

    def _islands(self, screen: GameScreen) -> list[Action]:
        show = self._browse if self.state.on_screen else self._read_island
        return [Action(str(island), "", partial(show, screen, island)) for island in ISLANDS]

    def _read_island(self, screen: GameScreen, island: int) -> None:
        cards = (self.state.rules.feats[key] for key in self.state.on_island(island))
        screen.tell(" ".join(f"{feat.name}: {feat.text or f'{feat.glory} glory.'}" for feat in cards))

    def _show_details(self, screen: GameScreen) -> None:
        screen.app.push_screen(Page("Dice and cards", partial(heroes.in_detail, self.state), "i"))

    def _chooser(self, screen: GameScreen) -> Chooser:
        return Chooser(screen, self._lay_out)

    def _opening(self, screen: GameScreen, offers: Callable[[Chooser], Offers]) -> Callable[[], None]:
        return lambda: self._lay_out(offers(self._chooser(screen)))

    def _lay_out(self, offers: Offers) -> None:
        self._laid_out, self._is_browsing = offers, False

    def _browse(self, screen: GameScreen, island: int) -> None:
        self._laid_out, self._is_browsing = self._chooser(screen).island(island), True


BOARD = DiceForgeBoard
