"""Who deals the row: the app, or a table that names its own cards."""

from tableside.engine import Entry
from tableside.games.small_world.moves import Deal, Pick
from tableside.games.small_world.screen import forms
from tableside.games.small_world.state import State
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dealing import dealing
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.standing_orders import DEAL


def recall_who_deals(screen: GameScreen) -> None:
    """A save does not say who drew a card. But a table names one card an entry, and the app deals the rest at once."""
    cards = _last_deal_of_the_first_row(screen.head)
    if cards > 1:
        screen.orders.give(DEAL)
    elif cards and not screen.game.view().on_screen:
        screen.orders.give(forms.ASK_WHAT_WAS_DEALT)


def _last_deal_of_the_first_row(head: Entry) -> int:
    """How many combinations that entry dealt."""
    latest = 0
    for entry in head.chain():
        kinds = [type(played.move) for played in entry.played]
        if Pick in kinds:
            break
        latest = kinds.count(Deal) or latest
    return latest


def next_step(screen: GameScreen, state: State) -> str:
    place = f"place {len(state.row) + 1}"
    if forms.ASK_WHAT_WAS_DEALT in screen.orders:
        return f"Deal {place} of the row at the table. Enter asks what it is."
    by_hand = "" if state.on_screen else ", or press c to name what the table dealt"
    return f"Enter deals {place if state.row else 'the row'}{by_hand}."


def actions(screen: GameScreen, state: State) -> list[Action]:
    """Once the table has dealt its own cards, an Enter too many must not deal one that it does not have."""

    def ask() -> None:
        screen.app.push_screen(forms.combination_form(screen, state, Deal.verb))

    def let_the_app_deal() -> None:
        screen.orders.withdraw(forms.ASK_WHAT_WAS_DEALT)
        screen.always(DEAL, "go")

    if forms.ASK_WHAT_WAS_DEALT not in screen.orders:
        return dealing(screen, "Deal", ask)
    return [Action("enter", "Name it", ask), Action("c", "", ask), Action("a", "Let the app deal", let_the_app_deal)]
