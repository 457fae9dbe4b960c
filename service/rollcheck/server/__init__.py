"""Runs a WSGI app, with its limits, logs and metrics. Knows no game."""
