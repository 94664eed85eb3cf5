"""Minigolf."""
