"""The form for one player's round."""

from collections.abc import Sequence

from tableside.engine.entry import Entry
from tableside.engine.errors import Malformed
from tableside.engine.moves import Move
from tableside.engine.numbers import show, signed
from tableside.engine.words import quote
from tableside.games.rolling_realms.moves import DEFAULT, End, Score, ScoreTotal
from tableside.games.rolling_realms.referee import Referee
from tableside.games.rolling_realms.round import RoundScore
from tableside.games.rolling_realms.ruleset import LOAN, Rules
from tableside.games.rolling_realms.scoring import realm_stars
from tableside.ui.dialogs.fields import YES, ChoiceField, Field, NumberField, toggle
from tableside.ui.dialogs.form import Answers
from tableside.ui.rolling_realms.panels import reward_keys
from tableside.ui.text import GOOD, MUTED, Text, joined, styled

_SUM, _TOTAL, _RESOURCES = "sum", "total", "resources"


class ScoreFields:
    """The fields, filled from an earlier move or from the cards on screen, and the line that their answers make."""

    def __init__(self, referee: Referee, seat: int, earlier: Move | None = None, typed: str = "") -> None:
        """`typed` is the digit that opened the form: the first realm's stars."""
        self._referee, self.seat, self._earlier, self._typed = referee, seat, earlier, typed
        self._mat = referee.round.mats[seat]
        rules = referee.rules
        self._realms = [rules.realms[realm].name for realm in referee.realms]
        self._realms = self._realms or [f"Realm {number + 1}" for number in range(rules.play.realms)]

    @property
    def first(self) -> str:
        """The key of the field to start in."""
        if self._typed:
            return "realm 1" if self._realms[1:] else _RESOURCES
        if isinstance(self._earlier, ScoreTotal):
            return _TOTAL
        return _SUM if isinstance(self._earlier, Score) and len(self._earlier.stars) < len(self._realms) else "realm 0"

    def fields(self) -> list[Field]:
        rules, earlier = self._referee.rules, self._earlier
        stars, resources, used = self._filled_in()
        by_realm = stars if len(stars) == len(self._realms) else [""] * len(self._realms)
        most = rules.play.most_stars
        fields: list[Field] = [
            *(
                NumberField(f"realm {i}", f"Stars: {name}", by_realm[i], highest=most)
                for i, name in enumerate(self._realms)
            ),
            NumberField(_RESOURCES, "Resources left", resources, highest=99, hotkey="r"),
            *reward_toggles(rules, self._rewards, used),
        ]
        if LOAN in self._rewards:
            loan = rules.rewards.cards[LOAN]
            choices = {"": f"repay {loan.repay} if possible", DEFAULT: f"lose {show(loan.penalty)}★"}
            chose_to_default = (
                isinstance(earlier, Score | End) and earlier.loan == DEFAULT and int(resources or 0) >= loan.repay
            )
            fields.append(
                ChoiceField("loan", "The Loan", choices, DEFAULT * chose_to_default, hotkey="l", applies=_took_loan)
            )
        fields += [
            NumberField(
                _SUM,
                "Or all stars as one sum",
                "" if by_realm is stars else "".join(stars),
                highest=most * len(self._realms),
                hotkey="s",
            ),
            NumberField(
                _TOTAL,
                "Or the score, added up",
                show(earlier.total) if isinstance(earlier, ScoreTotal) else "",
                decimal=True,
                hotkey="t",
            ),
        ]
        numbers = {field.key: field for field in fields if isinstance(field, NumberField)}
        realms = numbers.keys() - {_SUM, _TOTAL, _RESOURCES}
        for key, field in numbers.items():
            field.replaces = {_SUM: {*realms, _TOTAL}, _TOTAL: {*realms, _SUM, _RESOURCES}, _RESOURCES: {_TOTAL}}.get(
                key, {_SUM, _TOTAL}
            )
        numbers[_SUM].followed_by = _RESOURCES
        return fields

    def line(self, given: Answers, player: str) -> str:
        by_realm = [given[f"realm {index}"] for index in range(len(self._realms))]
        if given[_TOTAL]:
            return f"score {quote(player)} total={given[_TOTAL]}"
        if not any([*by_realm, given[_SUM], given[_RESOURCES]]):
            raise Malformed("Type the stars first. An empty field counts as 0.")
        stars = given[_SUM] or ",".join(stars or "0" for stars in by_realm)
        words = [f"score {quote(player)} stars={stars} resources={given[_RESOURCES] or 0}"]
        words += reward_words(given, self._rewards, self._mat.used)
        return " ".join([*words, f"loan={DEFAULT}"] if given.get("loan") else words)

    @property
    def _rewards(self) -> list[str]:
        return list(dict.fromkeys((*self._referee.rewards, *sorted(self._mat.used))))

    def _filled_in(self) -> tuple[list[str], str, set[str]]:
        referee, earlier, marked = self._referee, self._earlier, set(self._mat.used)
        if isinstance(earlier, Score):
            return list(map(str, earlier.stars)), str(earlier.resources), {*marked, *earlier.used} - {*earlier.unused}
        if referee.round.on_screen and self._mat.cards:
            stars = realm_stars(referee.rules, referee.realms, self._mat).values()
            return list(map(str, stars)), str(self._mat.purse.total), marked
        return [self._typed, *[""] * (len(self._realms) - 1)], "", marked


def reward_toggles(rules: Rules, rewards: Sequence[str], used: set[str] | frozenset[str]) -> list[Field]:
    keys = reward_keys(rules)
    return [
        toggle(f"used {reward}", rules.reward_name(reward), reward in used, ("unused", "used"), keys[reward])
        for reward in rewards
    ]


def reward_words(given: Answers, rewards: Sequence[str], marked: frozenset[str]) -> list[str]:
    """`used=` and `unused=`, for the toggles that differ from the marks."""
    ticked = {reward for reward in rewards if given[f"used {reward}"] == YES}
    changes = {"used": ticked - marked, "unused": marked - ticked}
    return [f"{key}={','.join(sorted(changed))}" for key, changed in changes.items() if changed]


def scoring_move(entry: Entry) -> Score | ScoreTotal | End | None:
    """The entry's move, if it scored a round."""
    played = entry.played[-1]
    if isinstance(played.move, End):
        return played.move if played.before.state.referee.is_last_turn else None
    return played.move if isinstance(played.move, Score | ScoreTotal) else None


def scored(entry: Entry) -> RoundScore:
    """What an entry that scores a round comes to."""
    played = entry.played[-1]
    referee: Referee = played.before.state.referee
    seat = played.move.player if isinstance(played.move, Score | ScoreTotal) else referee.round.in_turn or 0
    score = referee.apply(played.move).mats[seat].score
    assert score
    return score


def arithmetic(entry: Entry, verdict: Text = "") -> Text:
    score = scored(entry)
    reasons = " · ".join(f"{line.reason} {signed(line.amount)}" for line in score.lines)
    return joined(styled(f"= {show(score.total)} ", GOOD), verdict, styled(f"({reasons})", MUTED))


def _took_loan(given: Answers) -> bool:
    return given[f"used {LOAN}"] == YES
