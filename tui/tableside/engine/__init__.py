"""Moves, notation, prompts, score sheets and the session. Knows no game."""
