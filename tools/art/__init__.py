"""Models the game's art in Blender and bakes it into `resources/`. See docs/art.md."""
