"""What the game's requests may hold, and which fields go together."""
