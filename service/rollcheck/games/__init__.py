"""Each game has a folder here. Its `routes.py` exports one `GAME`."""
