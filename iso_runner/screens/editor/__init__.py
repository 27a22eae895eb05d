"""The level editor's screens. What a click does to the map is decided in `iso_runner.editing`."""
