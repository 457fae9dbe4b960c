"""Exact odds. Each face is weighed with the same rules that judge a roll."""
