"""Dice Forge with the Dice Tower."""
