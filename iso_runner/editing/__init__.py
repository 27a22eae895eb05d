"""Changing a level: the open map, its undo, what can be painted and how it is saved. None of it needs a window."""
