"""Slicing, packing and actor files, on Pillow and numpy alone."""
