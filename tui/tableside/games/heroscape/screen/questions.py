"""Questions that are answered with one key."""

from collections.abc import Callable
from functools import partial

from tableside.engine import Move
from tableside.games.heroscape.description import menus, phrases
from tableside.games.heroscape.moves import (
    SIZES,
    FinalCount,
    HandOver,
    Heal,
    Ice,
    Lose,
    Reveal,
    Revive,
    ThinIce,
    Wound,
)
from tableside.games.heroscape.rules import casualties, prompts, transfers
from tableside.games.heroscape.rules.attacks import Figure
from tableside.games.heroscape.screen import forms
from tableside.games.heroscape.screen.on_request import ICE_KEY
from tableside.games.heroscape.screen.powers import POWERS_KEY, PowersPage
from tableside.games.heroscape.state import Held, State
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dialogs.menu import Menu
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.names import name_of
from tableside.ui.kit.offers import Counting, Offers


def about_a_card(
    screen: GameScreen,
    held: Held,
    aim: Callable[[Figure], object],
    place_spirit: Callable[[], object],
    figure: int | None = None,
) -> None:
    """Offers only what can happen to that card now. `aim` begins an attack by it."""
    state: State = screen.game.view()
    seat, card = held
    unit = state.unit(seat, card)
    is_hero = unit.card.life > 1
    noun = "wounds" if is_hero else "figures lost"

    def playing(key: str, label: str, move: Move) -> Action:
        return Action(key, label, partial(screen.play, move))

    def hurting(count: int) -> Move:
        return Wound(seat, card, count, figure=figure) if is_hero else Lose(seat, card, count)

    def begun(digit: int, most: int) -> None:
        """Where a count can have two digits, Enter takes it."""
        if most <= 9:
            screen.play(hurting(digit))
            return

        def ask(offers: Offers) -> None:
            screen.ask(offers.question, offers.actions())

        def unit_of(count: int) -> str:
            return noun if count != 1 else "wound" if is_hero else "figure lost"

        question = f"{unit.card.title}, {noun}:"
        Counting(question, most, unit_of, lambda count: screen.play(hurting(count)), ask).begin(str(digit))

    most = unit.lives[(figure or unit.usual_figure()) - 1] if is_hero and unit.standing else unit.standing
    destroying = hurting(unit.card.life) if is_hero and unit.lives[1:] else Lose(seat, card)
    # Unlisted, the digits still lead to the refusal and its overruling.
    answers = [Action(str(digit), "", partial(begun, digit, most)) for digit in range(1, 10)]
    if unit.standing:
        answers += [
            playing(f"1-{most}" if most > 1 else "1", noun.capitalize(), hurting(1)),
            *([playing("x", "Destroy", destroying)] if is_hero or unit.card.figures == 1 else []),
            Action(ICE_KEY, "Ice", partial(on_thin_ice, screen, Figure(held, figure))),
            Action("o", "Odds", partial(aim, Figure(held, figure))),
        ]
    if any(0 < life < unit.card.life for life in unit.lives):
        answers.append(playing("h", "Heal", Heal(seat, card, figure=figure)))
    if unit.standing < len(unit.lives):
        answers.append(playing("v", "Revive", Revive(seat, card)))
    if unit.placed and state.phase == "turns" and seat == state.seat:
        answers.append(playing("m", "Marker", Reveal(card)))
    if unit.card.powers:
        answers.append(Action(POWERS_KEY, "Powers", lambda: screen.app.push_screen(PowersPage(screen, held))))
    if transfers.can_change_hands(unit):
        answers.append(Action("g", "Hand over", partial(handing_over, screen, Figure(held, figure))))
    if transfers.is_loose(state, held):
        answers.append(Action("s", "Place its spirit", place_spirit))
    which = "" if unit.placed else ", not yet placed"
    if is_hero and len(unit.lives) > 1:
        shown = figure or unit.usual_figure()
        which = f", figure {shown} (n is the next)"
        following = partial(about_a_card, screen, held, aim, place_spirit, shown % len(unit.lives) + 1)
        answers.append(Action("n", "Next figure", following, in_bar=False))
    screen.ask(f"{unit.card.title}{which}. {phrases.stats(unit.card)}{phrases.spirits(state, held)}", answers)


def which_figure(screen: GameScreen, figure: Figure, then: Callable[[Figure], object]) -> None:
    """Asks only where several copies of a hero stand, and none was named."""
    unit = screen.game.view().unit(*figure.held)
    if figure.number or unit.card.life == 1 or unit.standing < 2:
        then(figure)
        return
    standing = ((number, life) for number, life in enumerate(unit.lives, 1) if life)
    answers = [
        Action(key, f"Figure {number}, {life} life", partial(then, Figure(figure.held, number)))
        for key, (number, life) in zip("123456789", standing, strict=False)
    ]
    screen.ask(f"Which {unit.card.name}?", answers)


def handing_over(screen: GameScreen, figure: Figure) -> None:
    state: State = screen.game.view()
    answers = [
        Action(
            str(seat + 1),
            name_of(state.players, seat),
            partial(screen.play, HandOver(*figure.held, seat, figure=figure.number)),
        )
        for seat in state.seats
        if seat != figure.held[0]
    ]
    if answers[1:]:
        screen.ask(f"Who takes over {state.unit(*figure.held).card.name}?", answers)
    else:
        answers[0].run()


def on_thin_ice(screen: GameScreen, figure: Figure) -> None:
    state: State = screen.game.view()
    ice = Ice(*figure.held, figure=figure.number)
    if casualties.must_roll(state, state.unit(*figure.held).card):
        screen.app.push_screen(forms.ice_form(screen, state, ice))
    else:
        forms.play_ice(screen, ice)


def about_thin_ice(screen: GameScreen) -> None:
    state: State = screen.game.view()

    def chosen(size: str) -> None:
        if casualties.is_uncertain(state, casualties.size_risk(state, size)):
            screen.app.push_screen(forms.ice_form(screen, state, ThinIce(size)))
        else:
            screen.play(ThinIce(size))

    answers = [Action(str(number), size.capitalize(), partial(chosen, size)) for number, size in enumerate(SIZES, 1)]
    screen.ask("Which size is the figure on thin ice?", answers)


def about_the_end(screen: GameScreen) -> None:
    state: State = screen.game.view()
    answers = [Action(str(key), label, partial(screen.play, move)) for key, label, move in menus.verdicts(state)]
    if FinalCount in prompts.move_kinds(state):
        answers.append(Action("p", menus.to_the_count(state), partial(screen.play, FinalCount())))
    screen.app.push_screen(Menu("Who has won?", answers))
