"""A round as questions: the roll, the Rewards at the table, the end of a turn and the score."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeAlias

from tableside.engine import Item, Menu, Move, NumberQuestion, Reply, ask, by_number, counted, listed, submenu
from tableside.games.rolling_realms import story
from tableside.games.rolling_realms.components.dice import FACES
from tableside.games.rolling_realms.components.twist import NO_TWIST, Twist
from tableside.games.rolling_realms.description import questions, sights, turn_menu
from tableside.games.rolling_realms.description.questions import yes_or_no
from tableside.games.rolling_realms.moves import DEFAULT, REPAY, DrawRewards, End, Roll, Score, ScoreTotal, Use
from tableside.games.rolling_realms.rules import marking, twists
from tableside.games.rolling_realms.rules.referee import Referee
from tableside.games.rolling_realms.rules.scoring import Tally, best_score
from tableside.games.rolling_realms.rules.turn import Turn
from tableside.games.rolling_realms.rules.values import unmarking
from tableside.games.rolling_realms.ruleset import LOAN, Rules
from tableside.games.rolling_realms.state import Round

Finish: TypeAlias = Callable[[Move], Reply]
"""What a mode still asks about a move that ends a turn or scores."""


def menu(
    referee: Referee, what: str, finish: Finish = lambda move: move, more: Sequence[Item] = (), twist: Twist = NO_TWIST
) -> Menu:
    """`what` is the thing that is scored, such as `the round`."""
    rules, current, players = referee.rules, referee.round, referee.setup.players
    scoring = Item(
        questions.SCORE, f"Score {what}{' by hand' if current.on_screen else ''}", partial(_who, referee, finish)
    )
    if turn := referee.turn:
        return Menu(_holding(turn), [*turn_menu.items(turn), _ending(referee, turn, finish), scoring, *more])
    marks = [] if current.on_screen else list(marking_rewards(rules, current, players))
    waiting = listed(players[seat] for seat in current.unscored)
    question = f"Score {what} for {waiting}" if referee.awaits_scores else f"Roll turn {current.turn + 1}"
    items = [*([] if referee.awaits_scores else rolling(twist)), *marks, scoring, *more]
    return Menu(question, by_number(items))


def rolling(twist: Twist = NO_TWIST) -> list[Item]:
    def die(which: str, faces: Sequence[int], then: Callable[[int], Reply]) -> Reply:
        question = f"{twists.about_the_dice(twist)} What does the {which} die show? Type just that one."
        return NumberQuestion(question.strip(), then, faces[-1], faces[0])

    firsts = [face for face in FACES if twists.second_dice(twist, face)]
    own = partial(
        die, "first", firsts, lambda first: die("second", twists.second_dice(twist, first), partial(Roll, first))
    )
    return [
        Item(questions.BY_THE_APP, "Roll the dice", "go"),
        Item(questions.BY_THE_TABLE, "Type the dice that you rolled, one at a time", own),
    ]


def drawing_rewards(rules: Rules, deck: Sequence[str], count: int) -> list[Item]:
    return [
        Item(questions.BY_THE_APP, "Let the app draw", "go"),
        Item(
            questions.BY_THE_TABLE,
            "Say what the table drew",
            partial(questions.rewards, rules, deck, count, DrawRewards),
        ),
    ]


def naming_rewards(rules: Rules, deck: Sequence[str], count: int) -> list[Item]:
    name_them = partial(questions.rewards, rules, deck, count, DrawRewards)
    return [Item(questions.NAME_REWARDS, "Name the Rewards, if you like", name_them)] if count else []


def marking_rewards(rules: Rules, current: Round, players: Sequence[str]) -> Iterator[Item]:
    """Marking a Reward as used while the cards are on the table, and taking a mark back."""
    uses, marks = list[Item](), list[Item]()
    for reward in sorted(current.rewards or (), key=partial(questions.reward_number, rules)):
        number, name = questions.reward_number(rules, reward), rules.reward_name(reward)
        users = [seat for seat in current.unscored if reward in current.mats[seat].used]
        may_use = [Item(seat + 1, players[seat], Use(seat, reward)) for seat in current.unscored if seat not in users]
        have_used = [Item(seat + 1, players[seat], unmarking(current, reward, seat)) for seat in users]
        for found, seats, question in ((uses, may_use, "Who uses it?"), (marks, have_used, "Whose mark?")):
            found += (
                submenu(number, name, question, seats)
                if players[1:]
                else [Item(number, name, own.then) for own in seats]
            )
    yield from submenu(questions.USE_A_REWARD, "Use a Reward", "Which Reward?", uses)
    yield from submenu(questions.TAKE_A_MARK_BACK, "Take back a Reward's mark", "Which Reward?", marks)


def _holding(turn: Turn) -> str:
    purse = turn.mat.purse if turn.mat.purse.total else "no resources"
    dice = sorted(turn.hand.dice, key=lambda die: die.value)
    return f"{turn.name} holds {listed(map(sights.held, dice)) or 'no die'}, with {purse}"


def _ending(referee: Referee, turn: Turn, finish: Finish) -> Item:
    left = f", leaving the {listed(die.value for die in turn.hand.dice)} unused" if turn.hand.dice else ""
    if referee.is_last_turn:
        ending = partial(_settling, referee.tally(turn.seat), lambda loan: finish(End(loan=loan)))
        return Item(questions.END_THE_TURN, f"End the last turn and score{left}", ending)
    is_usual = not marking.surely_stranded(turn)
    return Item(questions.END_THE_TURN, f"End the turn{left}", "go" if is_usual else partial(finish, End()))


def _settling(tally: Tally, then: Callable[[str | None], Reply]) -> Reply:
    if tally.usual_settling != REPAY:
        return then(None)
    loan = tally.rules.rewards.cards[LOAN]
    repay = Item(1, f"Repay {counted(loan.repay, 'resource')}", partial(then, REPAY))
    return Menu("And the Loan?", [repay, Item(2, f"Lose {story.stars(loan.penalty)}", partial(then, DEFAULT))])


def _who(referee: Referee, finish: Finish) -> Reply:
    players, current = referee.setup.players, referee.round
    return ask(
        "Whose score?",
        [Item(seat + 1, players[seat], partial(_how, referee, seat, finish)) for seat in current.unscored],
    )


def _how(referee: Referee, seat: int, finish: Finish) -> Menu:
    rules, play, name = referee.rules, referee.rules.play, referee.setup.players[seat]
    realms = [rules.realms[realm].name for realm in referee.realms]
    realms = realms or [f"realm {number + 1}" for number in range(play.realms)]
    marked, unnamed = referee.round.mats[seat].used, referee.round.unnamed_rewards

    def by_realm(stars: tuple[int, ...]) -> Reply:
        if len(stars) == len(realms):
            return resources(stars)
        return NumberQuestion(f"Stars in {realms[len(stars)]}?", lambda own: by_realm((*stars, own)), play.most_stars)

    def resources(stars: tuple[int, ...]) -> Reply:
        unmarked = [reward for reward in referee.rewards_asked_about if reward not in marked]
        question = f"Resources left{', before repaying any Loan' if LOAN in referee.rewards_asked_about else ''}?"
        return NumberQuestion(question, partial(rewards, stars, unmarked, ()), referee.plausible_resources(99), usual=0)

    def rewards(stars: tuple[int, ...], to_ask: Sequence[str], used: tuple[str, ...], left: int) -> Reply:
        if to_ask:
            question = f"Did {name} use {rules.reward_name(to_ask[0])}?"
            return yes_or_no(
                question, lambda yes: rewards(stars, to_ask[1:], (*used, to_ask[0]) if yes else used, left)
            )
        tally = Tally(rules, sum(stars), left, referee.rewards, {*marked, *used})
        score = partial(Score, seat, stars=stars, resources=left, used=used)

        def settle(kept: int | None) -> Reply:
            return _settling(tally, lambda loan: finish(score(loan=loan, kept=kept)))

        most = unnamed - len(tally.used)
        return NumberQuestion(f"How many Rewards did {name} leave unused?", settle, most) if most > 0 else settle(None)

    one_sum = partial(NumberQuestion, "Stars in all?", lambda stars: resources((stars,)), play.most_stars * play.realms)
    highest = max(0, int(best_score(rules, referee.rewards)) - 1)
    total = partial(questions.decimal, "The whole score", lambda total: finish(ScoreTotal(seat, total=total)), highest)
    items = [
        Item(1, "Each realm's stars", partial(by_realm, ())),
        Item(2, "The stars as one sum", one_sum),
        Item(3, "The whole score, added up", total),
    ]
    return Menu(f"How do you give {name}'s score?", items)
