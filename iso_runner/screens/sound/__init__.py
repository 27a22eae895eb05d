"""The listener turns the world into named sounds, and the speakers play them over the music."""
