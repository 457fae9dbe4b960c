"""Paths to Eternity: roll low."""
