"""With `track=part`: the few things that the table can ask for."""

from collections.abc import Callable
from functools import partial

from textual.content import Content

from tableside.games.dice_forge.description import phrases
from tableside.games.dice_forge.moves import End, Fight, MoveTower
from tableside.games.dice_forge.rules import on_request, scoring
from tableside.games.dice_forge.rules.setup import DrawingFeats
from tableside.games.dice_forge.ruleset import ISLANDS
from tableside.games.dice_forge.screen import forms, table
from tableside.games.dice_forge.screen.names import player_name
from tableside.games.dice_forge.screen.score_form import ScoreForm
from tableside.games.dice_forge.state import State
from tableside.ui.kit import boxes
from tableside.ui.kit.actions import Action, keyed
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.offers import Offer, Offers
from tableside.ui.kit.text import MUTED, STRONG, button, fitted, joined, styled

_IN_THE_BAR = {"g": "Referee", "m": "Move tower", "a": "Final score"}
_LABEL_WIDTH = 26


def requests(screen: GameScreen, lay_out: Callable[[Offers], None]) -> Offers:
    state: State = screen.game.view()
    push, unscored = screen.app.push_screen, scoring.unscored(state)

    def who_fights(then: Callable[[int], object]) -> None:
        offers = {
            seat: Offer(player_name(state, seat, 24), partial(then, seat), key=str(seat + 1)) for seat in unscored
        }
        if not unscored[1:]:
            offers[unscored[0]].run()
            return
        usual = on_request.fighter(state)
        lay_out(
            Offers(
                "Who fights?",
                "Press the number of the player who fights.",
                [*offers.values()],
                None if usual is None else offers.get(usual),
            )
        )

    def which_island() -> None:
        offers = [
            Offer(_island(state, n), partial(screen.play, MoveTower(n)), "", n not in on_request.islands(state), str(n))
            for n in ISLANDS
        ]
        lay_out(Offers("Move the tower", "Press the number of the island where the tower now stands.", offers))

    referee = partial(who_fights, lambda seat: push(forms.reserve_form(screen, state, seat)))
    record = partial(who_fights, lambda seat: screen.play(Fight(seat)))
    fights = [
        Offer("Referee a fight", referee, "Give a reserve and two faces, and get a ruling.", key="g"),
        Offer("Record a fight", record, "You judge it, and say whether it was paid.", key="t"),
        Offer("Move the tower", which_island, f"{phrases.tower_place(state)}.", key="m"),
    ]
    feats = [
        Offer("Draw the feats", partial(screen.play, "go"), "For a game that is being set up.", key="d"),
        Offer(
            "Say which feats are out", lambda: push(forms.feats_form(screen, state)), "For one that has begun.", key="c"
        ),
    ]
    score = Offer(
        "Add up the final score",
        lambda: push(ScoreForm(screen, state, unscored[0])),
        f"Type the reserve and pick the cards, {player_name(state, unscored[0], 10)} first.",
        key="a",
    )
    about_turns = "If the app has fallen behind." if state.keeps_turns else "Optional. It can start in any round."
    turns = Offer(phrases.keeping_turns(state), lambda: push(forms.turn_form(screen, state)), about_turns, key="k")
    offers = [*(fights if state.tower else []), score, turns, *(feats if isinstance(state.task, DrawingFeats) else [])]
    return Offers("Ask for", "Press the key of what you want.", offers)


def actions(screen: GameScreen, asked_for: Offers) -> list[Action]:
    end = [Action("enter", "End turn", partial(screen.play, End()))] if screen.game.view().keeps_turns else []
    own = (
        Action(offer.key, _IN_THE_BAR.get(offer.key, str(offer.label)), offer.run, offer.key in _IN_THE_BAR)
        for offer in asked_for.offers
    )
    return [*end, *own]


def panels(state: State, asked_for: Offers | None, width: int) -> list[Content]:
    """A replay has nothing to ask for. The players are listed once there is something to say of one."""
    rows: list[Content] = []
    if asked_for:
        lines = (
            button(
                joined(fitted(keyed(own.key, styled(own.label, STRONG)), _LABEL_WIDTH), styled(own.detail, MUTED)),
                own.key,
            )
            for own in asked_for.offers
        )
        rows += boxes.boxed(lines, width, asked_for.title, edge=boxes.HEAVY)
    if state.setup.absent or any(hero.score or hero.wins for hero in state.heroes):
        rows += boxes.boxed(table.players(state, min(48, width - boxes.AROUND)), width, "Players")
    return rows


def _island(state: State, island: int) -> str:
    cards = ", ".join(state.rules.feats[card].short for card in state.on_island(island))
    return f"{state.rules.islands[island]}: {cards}" if island in state.rules.islands else cards or "No cards"
