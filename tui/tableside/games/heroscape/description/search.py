"""Finding cards as a name is typed."""

from tableside.engine import folded, words_of
from tableside.games.heroscape.rules import collection
from tableside.games.heroscape.ruleset import Rules


class CardSearch:
    def __init__(self, rules: Rules) -> None:
        self._spellings = {
            key: [words_of(text) for text in (card.title, card.name, *card.aliases)]
            for key, card in rules.cards.items()
        }
        self._details = {
            key: [folded(text) for text in (card.general, *card.powers)] for key, card in rules.cards.items()
        }
        self._boxes = {key: [folded(name) for name in collection.holding(rules, key)] for key in rules.cards}
        self._unowned = rules.unowned_cards

    def find(self, text: str) -> list[str]:
        """The cards that match, the likeliest first, and of those that are as likely the owned ones."""
        wanted = folded(text)
        ranks = {key: self._rank(key, wanted) for key in self._spellings}
        found = [key for key, rank in ranks.items() if any(rank)]
        found = found or [key for key, names in self._boxes.items() if any(wanted in name for name in names)]
        return sorted(found, key=lambda key: (ranks[key][:-1], key not in self._unowned, ranks[key]), reverse=True)

    def _rank(self, key: str, wanted: str) -> tuple[bool, ...]:
        spellings = self._spellings[key]
        whole = ["".join(words) for words in spellings]
        return (
            wanted in whole,
            any(wanted in words for words in spellings),
            whole[0].startswith(wanted),
            any("".join(words[start:]).startswith(wanted) for words in spellings for start in range(len(words))),
            any(wanted in spelling for spelling in whole),
            any(wanted in detail for detail in self._details[key]),
        )
