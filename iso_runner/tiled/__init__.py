"""Tiled's file formats. Knows nothing of this game."""
