"""The standard game."""
