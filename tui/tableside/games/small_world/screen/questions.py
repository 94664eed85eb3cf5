"""The board's two questions: which power to copy, and who is peeking."""

from functools import partial

from tableside.games.small_world.moves import SKAG_ATTACK, Copy
from tableside.games.small_world.rules import row, secrets
from tableside.games.small_world.screen import holders
from tableside.games.small_world.state import State
from tableside.games.small_world.story import phrases
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dialogs.menu import Menu
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.names import name_of
from tableside.ui.kit.offers import KEYS


def copy(screen: GameScreen, state: State) -> None:
    powers = state.rules.powers
    keys = dict(zip(state.in_the_box(powers), KEYS, strict=False))
    if state.has_row:
        keys = {offered.power: str(place) for place, offered in enumerate(state.row, 1)}
    items = [
        Action(keys.get(power, ""), f"{powers[power].name}: {powers[power].text}", partial(screen.play, Copy(power)))
        for power in row.copyable(state)
    ]
    screen.app.push_screen(Menu("Copy which power?", items))


def peek(screen: GameScreen) -> None:
    """Nobody looks at a computer's secrets, so a lone person is not asked who they are."""
    game = screen.game
    answers = [
        Action(str(seat + 1), name_of(game.players, seat, 8), partial(screen.tell, _secrets(game.view(seat), seat)))
        for seat in game.state.seats
        if game.level_of(seat) is None or game.has_only_computers
    ]
    if answers[1:]:
        screen.ask("Who is looking? Esc hides it again.", answers)
    else:
        answers[0].run()


def _secrets(state: State, seat: int) -> str:
    seen = secrets.loot_seen_by(state, seat)
    loot = [f"{'Attack' if token == SKAG_ATTACK else token} in {r}" for r, token in seen.items()]
    name = holders.name(state, seat)
    purse = (
        f"The app was not told {name}'s coins."
        if seat in state.untold_coins
        else f"{name} has {phrases.purse(state, seat)}."
    )
    return f"{purse} Loot: {', '.join(loot)}." if loot else purse
