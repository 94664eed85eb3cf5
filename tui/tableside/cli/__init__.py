"""The commands, and the line-by-line front ends."""

from tableside.cli.commands import main

__all__ = ["main"]
