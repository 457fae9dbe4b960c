"""Validates FDB requests: each field, and which fields can be sent together."""
