"""Dice, chances and text. Knows no game and no framework."""
