"""Ground, walls, props and the title. Each setting is one catalogue module."""

from tools.art.scenery import crypt, graveyard, logo, village


def bake() -> None:
    for catalogue in (village, graveyard, crypt):
        catalogue.SETTING.bake()
    logo.bake()
