"""Heroscape on the Bloodred River. The figures stand on the table, so this tracks armies and not positions."""
