"""Our own Minigolf courses. A code picks and orders holes from the catalogue, by hashes alone."""

import functools
import hashlib
import tomllib
import unicodedata
from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from tableside.engine import RulesetError, Setup, SetupError, quoted, replace
from tableside.games.rolling_realms.components.course_codes import BOOKLET, DAILY
from tableside.games.rolling_realms.ruleset import OurHole, Rules

CATALOGUE_FILE = Path(__file__).with_name("holes.toml")
LONGEST_CODE = 40
_DOTTED_I = "İ".lower()  # the one letter that is two characters in lower case

# A code's course must never change, so these never do. Holes that are added later are not drawn by these codes.
_DRAWN_FROM, _HOLES, _GRADES = 60, 18, 3


class CatalogueHole(NamedTuple):
    id: str
    family: str
    """Holes of one family have a like twist, so a course has one of them at most."""
    grade: int
    """From 1, the easiest, to 3."""
    fields: dict[str, Any]

    @property
    def hole(self) -> OurHole:
        return OurHole(id=self.id, **self.fields)


def read_code(text: str) -> str:
    code = unicodedata.normalize("NFC", text)
    if len(code.replace(_DOTTED_I, "i")) > LONGEST_CODE:
        raise SetupError(f"A course code has {LONGEST_CODE} characters at most, and {quoted(text)} is longer.")
    if not code:
        raise SetupError("Type a course code. Any word will do.")
    if not code.isprintable() or " " in code:
        raise SetupError(f"A course code is one word, such as otter, and {quoted(text)} is not.")
    return code


def seed_of(code: str) -> str:
    """What the holes and dice follow from. It is the same for `straße` and `strasse`."""
    return unicodedata.normalize("NFC", code.casefold())


def written_in(setup: Setup[Rules], today: date) -> Setup[Rules]:
    """The setup with its course in the rules, and with a daily course's own code."""
    code, rules = setup.options["course"], setup.rules
    if code == BOOKLET:
        return replace(setup, rules=rules.model_copy(update={"our_course": None})) if rules.our_course else setup
    code = f"{DAILY}-{today}" if code == DAILY else code
    holes = [{"id": listed.id, **listed.fields} for listed in course(code, catalogue())[: rules.minigolf.holes]]
    try:
        rules = rules.from_data(rules.to_data() | {"our_course": holes})
    except RulesetError as error:
        raise SetupError(f"{str(error).rstrip('.')}. Our course cannot be played under these house rules.") from None
    return replace(setup, options=setup.options.setting("course", code), rules=rules)


def course(code: str, holes: Sequence[CatalogueHole]) -> list[CatalogueHole]:
    """Each third is a grade harder, and a hole shares as few realms as it can with the one before it."""
    seed = seed_of(code)
    left = sorted(holes[:_DRAWN_FROM], key=lambda hole: hashlib.sha256(f"{seed}\n{hole.id}".encode()).digest())
    chosen: list[CatalogueHole] = []
    for number in range(_HOLES):
        before = set(chosen[-1].fields["realms"] if chosen else ())
        graded = (hole for hole in left if hole.grade == 1 + number * _GRADES // _HOLES)
        chosen.append(min(graded, key=lambda hole: max(1, len(before.intersection(hole.fields["realms"])))))
        left = [hole for hole in left if hole.family != chosen[-1].family]
    return chosen


@functools.cache
def catalogue() -> list[CatalogueHole]:
    holes = tomllib.loads(CATALOGUE_FILE.read_text(encoding="utf-8"), parse_float=Decimal)
    return [CatalogueHole(key, fields.pop("family"), fields.pop("grade"), fields) for key, fields in holes.items()]
