"""Bringing a save's copy of the rules up to today's revision, without changing what its moves did."""

import functools
from collections.abc import Mapping
from dataclasses import field
from typing import Any

from tableside.engine.immutable import frozen


@frozen(kw_only=True)
class Migration:
    """What one revision changed. Keys are dotted paths into the ruleset."""

    old_rules: tuple[str, ...] = ()
    """The names of the rules that it corrected. Earlier games keep their old form."""
    added: tuple[str, ...] = ()
    """The keys that earlier copies lack."""
    corrected: Mapping[str, object] = field(default_factory=dict)
    """Each corrected key with its old value. A copy with any other value has a house rule, which is kept."""

    def apply(self, rules: dict[str, Any], bundled: Mapping[str, Any]) -> None:
        """Change `rules` in place, with values from today's `bundled` rules."""
        if isinstance(kept := rules.get("old_rules", []), list):
            rules["old_rules"] = [*kept, *self.old_rules]
        for path in (*self.added, *self.corrected):
            *tables, key = path.split(".")
            table = functools.reduce(_table, tables, rules)
            if table.get(key) == self.corrected.get(path):
                table[key] = functools.reduce(_table, tables, dict(bundled))[key]


def _table(parent: dict[str, Any], key: str) -> dict[str, Any]:
    """The table at this path, or a throwaway one if a house rule has removed it."""
    return table if isinstance(table := parent.get(key), dict) else {}
