"""Rulesets, saves and settings on disk."""
