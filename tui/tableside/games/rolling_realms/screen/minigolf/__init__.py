"""Minigolf's board, with its golf card and its forms."""
