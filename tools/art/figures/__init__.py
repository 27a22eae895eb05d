"""Everything that moves or can be picked up: the actors, the tileset of things, and the HUD's icons."""

from tools.art.figures.crow import CROW
from tools.art.figures.film import bake_actor
from tools.art.figures.hero import HERO
from tools.art.figures.icons import bake_icons
from tools.art.figures.listener import LISTENER
from tools.art.figures.runner import RUNNER
from tools.art.figures.stalker import STALKER
from tools.art.figures.things import bake_things
from tools.art.figures.walker import WALKER

CAST = (HERO, WALKER, RUNNER, STALKER, LISTENER, CROW)


def bake() -> None:
    for figure in CAST:
        bake_actor(figure)
    bake_things(CAST)
    bake_icons()
