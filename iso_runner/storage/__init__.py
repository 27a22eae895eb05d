"""The player's files: settings and the list of levels."""
