"""Everything that moves or can be picked up: the actors, the tileset of things, and the HUD's icons."""

from tools.art.figures.film import bake_actor
from tools.art.figures.hero import HERO
from tools.art.figures.walker import WALKER

CAST = (HERO, WALKER)


def bake() -> None:
    for figure in CAST:
        bake_actor(figure)
