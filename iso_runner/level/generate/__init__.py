"""Levels that are made by rule."""
