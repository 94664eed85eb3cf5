"""A round's score, for cards on the table and on screen alike."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from tableside.engine import Line, counted, frozen, total
from tableside.games.rolling_realms.moves import DEFAULT, REPAY
from tableside.games.rolling_realms.ruleset import LOAN, Rules
from tableside.games.rolling_realms.state import Mat, RoundScore


@frozen()
class Tally:
    """What a player has at the end of a round."""

    rules: Rules
    stars: int
    resources: int
    available: Sequence[str]
    used: Collection[str]
    by_realm: tuple[int, ...] = ()
    kept: int = 0
    """Unused Rewards whose names the app was not told."""

    @property
    def can_repay(self) -> bool:
        return self.resources >= self.rules.rewards.cards[LOAN].repay

    @property
    def usual_settling(self) -> str | None:
        """The default for a Loan: it is repaid when it can be."""
        if LOAN not in self.used:
            return None
        return REPAY if self.can_repay else DEFAULT

    def objection(self, settling: str | None) -> str | None:
        if settling and LOAN not in self.used:
            return "There is no Loan to settle: it is not marked as used."
        if settling == REPAY and not self.can_repay:
            due = self.rules.rewards.cards[LOAN].repay
            return f"Repaying the Loan takes {counted(due, 'resource')}, and there are only {self.resources}."
        return None

    def extras(self) -> dict[str, Fraction]:
        """What the score has beyond its stars, by kind. The Loan is what is left over."""
        unused = self.kept + sum(reward not in self.used for reward in self.available)
        resources, rewards = self.resources * self.rules.play.resource_stars, unused * self.rules.rewards.unused_stars
        loan = self.score().total - self.stars - resources - rewards
        return {"resources": resources, "unused Rewards": rewards, "Loan": loan}

    def score(self, settling: str | None = None) -> RoundScore:
        rules, each = self.rules, self.rules.play.resource_stars
        lines = [Line("stars", Fraction(self.stars))]
        if self.resources:
            lines.append(Line(counted(self.resources, "resource"), self.resources * each))
        for reward in self.available:
            if reward not in self.used:
                lines.append(Line(f"{rules.reward_name(reward)} unused", rules.rewards.unused_stars))
        if self.kept:
            lines.append(Line(f"{counted(self.kept, 'Reward')} unused", self.kept * rules.rewards.unused_stars))
        if LOAN in self.used:
            loan = rules.rewards.cards[LOAN]
            if (settling or self.usual_settling) == REPAY:
                lines.append(Line(f"{loan.name} repaid", -min(loan.repay, self.resources) * each))
            else:
                lines.append(Line(f"{loan.name} not repaid", -loan.penalty))
        if total(lines) < 0 and not rules.play.may_score_below_zero:
            lines.append(Line("no less than 0", -total(lines)))
        return RoundScore(tuple(lines), self.by_realm)


def realm_stars(rules: Rules, realms: Sequence[str], mat: Mat) -> dict[str, int]:
    """The stars of each realm on screen or beside it."""
    layouts = {realm: rules.realms[realm].layout for realm in realms}
    own = {
        realm: min(layout.stars(mat.cards.get(realm, ()), mat.earned), rules.play.most_stars)
        if layout
        else mat.paper_stars.get(realm, 0)
        for realm, layout in layouts.items()
    }
    stars = dict(own)
    for realm, layout in layouts.items():
        limit = layout.most_stars([own[other] for other in realms if other != realm]) if layout else None
        if limit is not None:
            stars[realm] = min(own[realm], limit)
    return stars


def best_score(rules: Rules, rewards: Sequence[str], unnamed: int = 0) -> Fraction:
    """The highest possible score: every star, the most resources and no Reward used."""
    resources = rules.play.most_resources_or_plenty
    return (
        Tally(rules, rules.play.most_stars * rules.play.realms, resources, rewards, used=(), kept=unnamed).score().total
    )
