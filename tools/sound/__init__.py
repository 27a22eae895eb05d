"""Synthesises every file of resources/sounds."""
