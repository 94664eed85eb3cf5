"""Glory in the reserve plus glory on cards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from tableside.engine import Line, Outcome, ScoreSheet, ValueName, highest, listed, replace, show
from tableside.games.dice_forge.moves import Score
from tableside.games.dice_forge.state import TURNS, Hero, State

_RESERVE, _CARDS = "Glory", "Cards"


def unscored(state: State) -> list[int]:
    return [seat for seat in state.present if state.heroes[seat].score is None]


def is_known(state: State) -> bool:
    """False where the table, asking only for parts, has not counted everyone who stayed."""
    return not (state.tracks_part and unscored(state))


def closed(state: State) -> State:
    """The game once everyone is counted. Turns that were not kept to the end do not tell how long it was."""
    unknown = state.unknown.union(TURNS) if state.phase == "play" else state.unknown
    return replace(state, phase="over", agenda=(), unknown=unknown)


def on_cards(state: State, cards: Iterable[str]) -> int:
    """The glory of cards that are given by name or by their glory."""
    return sum(int(card) if card.isdigit() else state.rules.feats[card].glory for card in cards)


def total(state: State, score: Score) -> int:
    return score.glory + on_cards(state, score.cards)


def glory(state: State, seat: int) -> Fraction:
    """What the player would score on screen if the game ended now."""
    hero = state.heroes[seat]
    return hero.reserve.glory + on_cards(state, hero.feats) + state.bonus(seat)


def objection(state: State, move: Score) -> str | None:
    others = (hero.score for seat, hero in enumerate(state.heroes) if hero.score and seat != move.player)
    held = Counter(card for score in (*others, move) for card in score.cards)
    for card in (card for card in move.cards if not card.isdigit()):
        name, stack = state.rules.feats[card].name, len(state.players)
        if card not in state.possible_feats:
            return f"{name} is not in this game."
        if held[card] > stack:
            return f"That makes {held[card]} of {name}, and the stack has {stack}."
    return None


def apply(state: State, move: Score) -> State:
    reserve = state.heroes[move.player].reserve._replace(glory=move.glory)
    state = state.with_reserve(move.player, reserve, "as counted").with_hero(move.player, score=move)
    state = state.knowing(ValueName("glory", move.player))
    return state if unscored(state) else closed(state)


def sheet(state: State) -> ScoreSheet:
    if not state.on_screen:
        counted = [list(_as_counted(state, seat)) for seat in state.seats]
        return ScoreSheet(counted, (_RESERVE, _CARDS), is_by_round=False)
    rounds = [f"Round {number}" for number in range(1, state.rounds + 1)]
    return ScoreSheet([_by_round(state, hero) for hero in state.heroes], rounds)


def outcome(state: State, totals: Sequence[Fraction]) -> Outcome:
    if not is_known(state):
        return Outcome((), "The game ends without a winner on record.", "Not everyone's glory was added up.")
    seats = highest({seat: totals[seat] for seat in state.present})
    best, names = totals[seats[0]], listed(state.players[seat] for seat in seats)
    rule = "The most glory among those still playing wins." if state.setup.absent else ""
    if len(seats) > 1:
        return Outcome(seats, f"{names} share the win with {show(best)} glory.", rule or "Ties are shared.")
    return Outcome(seats, f"{names} wins with {show(best)} glory.", rule)


def _as_counted(state: State, seat: int) -> Iterator[Line]:
    hero = state.heroes[seat]
    if seat not in state.present and not hero.score:
        yield Line("left without being counted", Fraction())
    if hero.score or (hero.reserve.glory and not state.tracks_part):
        yield Line("in reserve" if hero.score else "as of the last fight", Fraction(hero.reserve.glory), _RESERVE)
    if hero.score:
        yield from _cards(state, hero.score.cards, _CARDS) if hero.score.cards else [Line("none", Fraction(), _CARDS)]


def _by_round(state: State, hero: Hero) -> list[Line]:
    lines = [
        (number, Line(reason, Fraction(glory), f"Round {number}")) for (number, reason), glory in hero.glory.items()
    ]
    lines += [(number, _card(state, feat, 1, f"Round {number}")) for feat, number in hero.cards]
    return [line for _, line in sorted(lines, key=lambda item: item[0])]


def _cards(state: State, cards: Iterable[str], period: str) -> Iterator[Line]:
    return (_card(state, card, count, period) for card, count in Counter(cards).items())


def _card(state: State, card: str, count: int, period: str) -> Line:
    feat = None if card.isdigit() else state.rules.feats[card]
    name, glory = (f"{feat.name} card", feat.glory) if feat else (f"worth {card}", int(card))
    return Line(f"{name} ×{count}" if count > 1 else name, Fraction(glory * count), period)
