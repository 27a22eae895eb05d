"""Ground, walls and props. Each setting is one catalogue module that bakes its own tilesets."""

from tools.art.scenery import village


def bake() -> None:
    village.bake()
