"""A folder for each game. Its `routes.py` exports one `GAME`."""
