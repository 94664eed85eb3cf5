"""The screen of `realmiverse`."""

from collections.abc import Sequence
from datetime import date, datetime
from functools import partial

from textual.app import ComposeResult

from tableside.engine import Entry, Malformed, counted, replace, show
from tableside.games.rolling_realms.mode.realmiverse.sights import own_offers
from tableside.games.rolling_realms.mode.realmiverse.state import State
from tableside.games.rolling_realms.moves import LOST, WON, Finish, FinishScored, PutAway
from tableside.games.rolling_realms.ruleset import LOAN
from tableside.games.rolling_realms.screen import chapter_records_page, chapters, draw_forms, table_actions
from tableside.games.rolling_realms.screen.canvas import Canvas, is_large
from tableside.games.rolling_realms.screen.score_form import reward_toggles, reward_words
from tableside.games.rolling_realms.screen.table_view import Table
from tableside.ui.kit.actions import Action
from tableside.ui.kit.board import Board
from tableside.ui.kit.dialogs.fields import YES, ChoiceField, Field, NumberField
from tableside.ui.kit.dialogs.form import Answers, Form
from tableside.ui.kit.dialogs.move_form import MoveForm
from tableside.ui.kit.frame import Frame, GameScreen
from tableside.ui.kit.standing_orders import DEAL
from tableside.ui.kit.text import BAD, GOOD, Text, styled


class RealmiverseBoard(Board[State]):
    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self._canvas = Canvas()

    def compose(self) -> ComposeResult:
        yield self._canvas

    @property
    def turn_label(self) -> str:
        return f"Turn {self.state.round.turn}" if self.state.round.turn else ""

    def show(self) -> None:
        self._canvas.fill(self._table)

    def next_step(self, screen: GameScreen) -> str:
        campaign = self.state
        if campaign.tracks_part:
            return f"Play chapter {campaign.chapter} from its card. Enter then records how it ended."
        if not campaign.is_drawing:
            return f"Enter rolls turn {campaign.round.turn + 1}, or type the two dice you rolled. e ends the play."
        if campaign.last_rewards:
            draws = (
                "It is another day. Enter draws" if _is_a_later_day(screen) else "Enter draws without the last Rewards"
            )
            return f"{draws}; y first if the game was put away."
        rewards = counted(campaign.rewards_a_play, "Reward")
        return f"Enter draws {rewards}. Then set up chapter {campaign.chapter} from its card."

    def reminders(self, width: int) -> Sequence[Text]:
        """During a play they are the chapter's notes, which stand beside their Rewards."""
        return super().reminders(width) if self.state.is_drawing or self.state.tracks_part else ()

    def actions(self, screen: GameScreen) -> Sequence[Action]:
        return [*self._playing(screen), chapter_records_page.opening(screen, self.state)]

    def actions_beside_the_result(self, screen: GameScreen) -> Sequence[Action]:
        return [chapter_records_page.opening(screen, self.state)]

    def _playing(self, screen: GameScreen) -> Sequence[Action]:
        campaign = self.state
        put_away = Action("y", "Free the last Rewards", partial(screen.play, PutAway()), bool(campaign.last_rewards))
        if campaign.is_drawing:
            drawing = table_actions.drawing_rewards(screen, campaign.rules, campaign.deck, campaign.rewards_a_play)
            return [*drawing, put_away]
        finish = Action("e", "End the play", lambda: screen.app.push_screen(_finish_form(screen, campaign)))
        if campaign.tracks_part:
            naming = table_actions.naming_rewards(screen, campaign.rules, campaign.deck, campaign.unnamed_rewards)
            ending = [Action("enter", finish.label, finish.run), Action("e", "", finish.run)]
            return [*ending, *naming, *([put_away] if naming else [])]
        return [
            *table_actions.rolling(screen),
            finish,
            *table_actions.marking_rewards(screen, campaign.rules, campaign.round),
        ]

    def unasked(self, screen: GameScreen) -> str | None:
        """Before a retry the game may be put away, which changes the draw."""
        return "go" if DEAL in screen.orders and self.state.is_drawing and not self.state.last_rewards else None

    def preview(self, screen: GameScreen, words: Sequence[str]) -> Text:
        campaign = self.state
        if words[0] != "reward":
            return ""
        return table_actions.about_marking(campaign.rules, campaign.round, campaign.players, words)

    def click(self, screen: GameScreen, words: Sequence[str]) -> None:
        if words[0] == "reward":
            table_actions.toggle_reward(screen, self.state.round, words[1], 0)
        else:
            screen.amend([entry for entry in screen.head.chain()[1:] if _finishes(entry)][int(words[1])])

    def editor(self, screen: GameScreen, entry: Entry) -> Form | None:
        if _finishes(entry):
            return _finish_form(screen, entry.played[-1].before.view(), entry)
        return draw_forms.editor(screen, entry)

    def _table(self, width: int, height: int) -> list[Text]:
        campaign = self.state
        if campaign.tracks_part:
            return chapters.with_the_rules(campaign, width, height)
        table = Table(
            campaign.rules,
            campaign.round if campaign.rewards_a_play else replace(campaign.round, rewards=()),
            campaign.players,
            None,
            own_offers(campaign),
            campaign.card.notes,
            not self.is_replayed,
        )
        if is_large(width, height):
            return table.large([partial(chapters.cards, campaign)], width, height)
        return table.compact(partial(chapters.box, campaign), width, height, len(campaign.rules.chapters) + 2)


def _finishes(entry: Entry) -> bool:
    return isinstance(entry.played[-1].move, Finish | FinishScored)


def _is_a_later_day(screen: GameScreen) -> bool:
    try:
        return datetime.fromisoformat(screen.last_played or "").astimezone().date() < date.today()
    except (ValueError, OverflowError):
        return False


def _finish_form(screen: GameScreen, campaign: State, amends: Entry | None = None) -> MoveForm:
    earlier = amends.played[-1].move if amends else None
    used, resources = set(campaign.used), ""
    if isinstance(earlier, Finish | FinishScored):
        used, resources = (
            {*used, *earlier.used} - {*earlier.unused},
            "" if earlier.resources is None else str(earlier.resources),
        )
    fields: list[Field] = []
    if campaign.card.is_scored:
        stars, target = (
            (str(earlier.stars), earlier.target) if isinstance(earlier, FinishScored) else ("", campaign.target)
        )
        fields += [
            NumberField("stars", "Stars", stars, highest=99),
            NumberField("resources", "Resources left", resources, highest=99),
            NumberField(
                "target", "The chapter's star target", "" if target is None else show(target), decimal=True, hotkey="t"
            ),
        ]
    else:
        fields.append(
            ChoiceField(
                "result",
                "By the chapter's rules",
                {"": "?", WON: "won (w)", LOST: "lost (l)"},
                earlier.result if isinstance(earlier, Finish) else "",
            )
        )
        if campaign.may_have_loan:
            fields.append(NumberField("resources", "Resources to repay a Loan", resources, highest=99, hotkey="r"))
    # Only the Loan bears on a result here, so the other Rewards are not asked about.
    loan = [LOAN] if campaign.may_have_loan or LOAN in used else []
    fields += reward_toggles(campaign.rules, loan, used)

    def lines(given: Answers) -> list[str]:
        words = reward_words(given, loan, campaign.used & {LOAN})
        if not campaign.card.is_scored:
            if not given["result"]:
                raise Malformed("Press w if you won, or l if you lost.")
            if given["result"] == WON and given.get(f"used {LOAN}") == YES and not given.get("resources"):
                raise Malformed("The Loan must be repaid, so type the resources that are left.")
            return [
                " ".join(
                    [
                        "finish",
                        given["result"],
                        *([f"resources={given.get('resources')}"] if given.get("resources") else []),
                        *words,
                    ]
                )
            ]
        if not given["stars"] or not given["target"]:
            raise Malformed("Type the stars, and the target from the chapter's card.")
        return [
            " ".join(
                [f"finish stars={given['stars']} resources={given['resources'] or 0} target={given['target']}", *words]
            )
        ]

    def describe(entry: Entry) -> Text:
        play = entry.game.view().plays[-1]
        return styled(f"Chapter {play.chapter} is {play.verdict}.", GOOD if play.is_won else BAD)

    needed = ("stars", "resources", "target") if campaign.card.is_scored else ()
    heading = f"Chapter {campaign.chapter}, play {len(campaign.plays) + 1}"
    return MoveForm(screen, heading, fields, lines, amends=amends, describe=describe, needed=needed)
