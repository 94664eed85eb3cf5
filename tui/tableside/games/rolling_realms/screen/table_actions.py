"""Keys for the dice and the Rewards, while the cards are on the table."""

from collections.abc import Sequence
from functools import partial

from tableside.engine import counted
from tableside.games.rolling_realms.components.dice import FACES
from tableside.games.rolling_realms.components.twist import NO_TWIST, Twist
from tableside.games.rolling_realms.moves import DrawRewards, Roll, Use
from tableside.games.rolling_realms.rules import twists
from tableside.games.rolling_realms.rules.values import unmarking
from tableside.games.rolling_realms.ruleset import Rules
from tableside.games.rolling_realms.screen.panels import SEAT_KEYS, reward_keys
from tableside.games.rolling_realms.state import Round
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dealing import dealing
from tableside.ui.kit.dialogs.menu import Picker
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.names import name_of


def rolling(screen: GameScreen, twist: Twist = NO_TWIST) -> list[Action]:
    """Enter rolls; two digits record real dice. Those that the twist forbids are not offered, and say why if typed."""
    rule, firsts = twists.about_the_dice(twist), [face for face in FACES if twists.second_dice(twist, face)]

    def first(value: int) -> None:
        seconds = twists.second_dice(twist, value)
        answers = [
            Action(str(face), f"{value}·{face}" if face in seconds else "", partial(screen.play, Roll(value, face)))
            for face in FACES
        ]
        screen.ask(f"{rule} One die shows {value}. {'And the other?' if seconds else 'Roll again.'}".strip(), answers)

    def ask_first() -> None:
        answers = [Action(str(face), f"{face}·?" if face in firsts else "", partial(first, face)) for face in FACES]
        screen.ask(f"{rule} What does the first die show?".strip(), answers)

    return [
        Action("enter", "Roll", partial(screen.play, "go")),
        Action(f"{firsts[0]}-{firsts[-1]}", "Your own dice", ask_first),
        *(Action(str(face), "", partial(first, face)) for face in FACES),
    ]


def marking_rewards(screen: GameScreen, rules: Rules, current: Round) -> list[Action]:
    def ask_who(reward: str) -> None:
        players = screen.game.players
        if len(players) == 1:
            return toggle_reward(screen, current, reward, 0)
        answers = [
            Action(key, name_of(players, seat, 10), partial(toggle_reward, screen, current, reward, seat))
            for seat, key in enumerate(SEAT_KEYS[: len(players)])
            if not current.mats[seat].is_absent
        ]
        return screen.ask(f"Who uses {rules.reward_name(reward)}?", answers)

    keys = reward_keys(rules)
    return [
        Action(
            keys[reward],
            f"Use {rules.reward_name(reward)}",
            partial(ask_who, reward),
            in_bar=False,
        )
        for reward in current.rewards or ()
    ]


def about_marking(rules: Rules, current: Round, players: Sequence[str], words: Sequence[str]) -> str:
    """What a click on `reward ID SEAT` would play. Taking a mark back asks by itself."""
    reward, seat = words[1], int(words[2])
    is_marked = reward in current.mats[seat].used
    return "" if is_marked else f"{name_of(players, seat, 20)} uses {rules.reward_name(reward)}."


def toggle_reward(screen: GameScreen, current: Round, reward: str, seat: int) -> None:
    """Mark a Reward as used, or offer to take the mark back."""
    mat = current.mats[seat]
    if reward not in mat.used or mat.score:
        screen.play(Use(seat, reward))
        return
    unmark = unmarking(current, reward, seat)
    name = screen.game.setup.rules.reward_name(reward)
    text = f"A Reward works once, and {screen.game.players[seat]} has used {name}. Was that marked by mistake?"
    screen.ask(text, [Action("y", "Yes, take the mark back", partial(screen.play, unmark))])


def drawing_rewards(screen: GameScreen, rules: Rules, deck: Sequence[str], count: int) -> list[Action]:
    return dealing(screen, "Draw", partial(_pick_rewards, screen, rules, deck, count))


def naming_rewards(screen: GameScreen, rules: Rules, deck: Sequence[str], count: int) -> list[Action]:
    return [Action("x", "Name the Rewards", partial(_pick_rewards, screen, rules, deck, count))] if count else []


def _pick_rewards(screen: GameScreen, rules: Rules, deck: Sequence[str], count: int) -> None:
    options = {reward: card.name for reward, card in rules.rewards.cards.items()}
    remarks = {reward: "not in the deck" for reward in options if reward not in deck}

    def done(picked: Sequence[str]) -> None:
        screen.play(DrawRewards(tuple(picked)))

    heading, keys = f"Which {counted(count, 'Reward')}?", reward_keys(rules)
    screen.app.push_screen(Picker(heading, options, count, done, remarks=remarks, keys=keys, dimmed=remarks))
