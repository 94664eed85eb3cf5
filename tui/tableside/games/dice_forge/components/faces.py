"""Die faces and dice."""

import functools
import re
from collections.abc import Iterable, Sequence
from dataclasses import field
from functools import cached_property
from typing import Literal

from tableside.engine import frozen, listed, replace, with_item
from tableside.games.dice_forge.components.goods import Goods

_SPECIAL = re.compile(r"x(?P<times>[2-9])|(?P<plain>mirror|ship)|(?P<coloured>shield|boar)-(?P<colour>[a-z]{1,12})")
_MOST_OPTIONS = 4


@frozen()
class Face:
    """Two ways to write one face, such as `1sun+1glory` and `1glory+1sun`, are equal."""

    text: str = field(compare=False)
    kind: Literal["goods", "times", "mirror", "ship", "shield", "boar"]
    options: tuple[Goods, ...] = ()
    times: int = 1
    colour: str = ""

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.kind, self.options, self.times, self.colour))

    def __str__(self) -> str:
        return self.text

    @property
    def in_words(self) -> str:
        if self.kind == "goods":
            return "/".join(option.in_words for option in self.options)
        return f"{self.colour} {self.kind}" if self.colour else self.text

    @property
    def in_prose(self) -> str:
        """As `in_words`, with nothing that a screen reader would misread."""
        if self.kind == "goods":
            return in_words(self.options, "or")
        return f"×{self.times}" if self.kind == "times" else self.in_words

    @cached_property
    def worth(self) -> int:
        """A rough weight for choosing a default, not a rule. A special face outweighs any other."""
        return max((option.worth for option in self.options), default=99)


@functools.lru_cache(maxsize=256)
def parse(text: str) -> Face:
    if not (found := _SPECIAL.fullmatch(text)):
        try:
            options = sorted(set(map(Goods.parse, text.split("/"))), reverse=True)
        except ValueError:
            options = []
        if not 0 < len(options) <= _MOST_OPTIONS:
            raise ValueError("should be written like 1gold, 2gold+1moon, 3gold/2glory, x3, mirror, ship or shield-red")
        return Face(text, "goods", tuple(options))
    if found["times"]:
        return Face(text, "times", times=int(found["times"]))
    if found["plain"]:
        return Face(text, "mirror" if text == "mirror" else "ship")
    return Face(text, "shield" if found["coloured"] == "shield" else "boar", colour=found["colour"])


def in_words(things: Iterable[Face | Goods], conjunction: str = "and") -> str:
    return listed((thing.in_words for thing in things), conjunction)


def in_prose(faces: Sequence[Face]) -> str:
    """Brackets keep the options of a choice apart from the other faces."""
    return listed(f"a choice ({face.in_prose})" if face.options[1:] and faces[1:] else face.in_prose for face in faces)


BLANK = parse("nothing")
MIRROR = parse("mirror")


@frozen()
class Die:
    faces: tuple[Face, ...]
    up: int = 0

    @property
    def showing(self) -> Face:
        return self.faces[self.up]

    def rolled(self, face: Face) -> "Die":
        """The die with that face up. It stays as it is if the face, being forced, is not on it."""
        return replace(self, up=self.faces.index(face)) if face in self.faces else self

    def forged(self, new: Face, old: Face) -> "Die":
        place = self.faces.index(old)
        return Die(with_item(self.faces, place, new), place)


def mirrored(showing: Sequence[Sequence[Face]], seat: int) -> list[Face]:
    """What that seat's mirror can copy. An opponent's mirror shows the seat's own dice too."""
    others = [face for other, faces in enumerate(showing) if other != seat for face in faces]
    in_view = [*others, *showing[seat]] if MIRROR in others else others
    return [face for face in dict.fromkeys(in_view) if face != MIRROR]
