"""Reads a chat line. `grammar.py` has the grammar, and each game supplies its own words."""
