"""What every request schema is made from: marshmallow, with no Flask and no game."""
