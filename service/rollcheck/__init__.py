"""Rollcheck. Nothing is imported here, so the rules load without Flask."""

__version__ = "2.0.0"
