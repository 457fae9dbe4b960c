"""The marshmallow classes that all request schemas use. It needs neither Flask nor a game."""
