"""Serves a WSGI app, with limits, logs and metrics. It knows nothing about the games."""
