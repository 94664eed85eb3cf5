"""Everything that tableside refuses, each with a message for a player."""

from typing import ClassVar


class TablesideError(Exception):
    """Bad input. The message names the place and the cause, and nothing has changed."""


class SetupError(TablesideError):
    """A mode, option or list of players with which no game can start."""


class FileError(TablesideError):
    """A save or ruleset that cannot be read or written."""


class Refusal(TablesideError):
    """A line that was not played."""

    kind: ClassVar[str]


class Malformed(Refusal):
    """The line is not in the move's notation."""

    kind = "malformed"


class Unknown(Refusal):
    """The line names something that is not there."""

    kind = "unknown"


class Ambiguous(Refusal):
    """A name fits more than one thing."""

    kind = "ambiguous"


class WrongStep(Refusal):
    """The move belongs to another step of the game."""

    kind = "wrong-step"


class Objection(Refusal):
    """A rule forbids the move. This is the only refusal that `force` passes."""

    kind = "objection"
