"""What a map means to the game."""
