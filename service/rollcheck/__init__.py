"""Rollcheck. Nothing is imported here, so the rules load without Flask."""

__version__ = "5.0.0"
