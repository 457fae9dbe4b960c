"""Dice, chances and text. This package knows nothing about the games or the web framework."""
