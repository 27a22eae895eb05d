"""Who wears which actor file, and at what size."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from iso_runner.errors import InputError
from iso_runner.folders import resource
from iso_runner.level.kinds import KINDS, USUAL_KIND
from iso_runner.level.model import Costume, Level
from iso_runner.level.projection import Projection
from iso_runner.render.figures import Figure
from iso_runner.render.renderer import Renderer


@dataclass(frozen=True)
class Outfit:
    figure: Figure
    scale: float  # map pixels for one of the actor's

    @property
    def height(self) -> float:
        return self.figure.actor.height * self.scale


class Wardrobe:
    def __init__(self, renderer: Renderer, hero: Path | None = None, zombie: Path | None = None) -> None:
        """`hero` and `zombie` are worn whatever the level says."""
        self._renderer, self._hero, self._zombie = renderer, hero, zombie
        self._unreadable: set[Path] = set()
        self.faults: list[str] = []  # for the screen to take and show

    def outfit(self, who: str, costume: Costume, projection: Projection) -> Outfit:
        """`who` is "hero" or a kind of zombie."""
        figure = stock = self._renderer.troupe.figure(_stock(who))
        path = self._own(who, costume)
        if path and path not in self._unreadable:
            try:
                figure = self._renderer.troupe.figure(path)
            except InputError as error:
                self._unreadable.add(path)
                self.faults.append(str(error))
        return Outfit(figure, stock.actor.height / figure.actor.height * costume.scale * projection.stock_scale)

    def files(self, level: Level) -> list[Path]:
        """All the actor files that a level needs."""
        wearers = [("hero", level.costume), *((spawn.kind, spawn.costume) for spawn in level.spawns)]
        return list(
            dict.fromkeys(path for who, costume in wearers for path in (_stock(who), self._own(who, costume)) if path)
        )

    def dress(self, level: Level) -> None:
        """Now, rather than in mid-chase when a new kind first comes into view."""
        self._renderer.enter(level, self.files(level))
        for spawn in level.spawns:
            self.outfit(spawn.kind, spawn.costume, level.projection)

    def ready_hero(self) -> None:
        """Makes the atlas while the hero's file is read, since neither needs much Python."""
        self._renderer.troupe.read_ahead([_stock("hero")])
        self._renderer.atlas.texture.use()

    def _own(self, who: str, costume: Costume) -> Path | None:
        return (self._hero if who == "hero" else self._zombie) or costume.actor

    def reload(self) -> None:
        self._unreadable.clear()
        self._renderer.troupe.forget(but={_stock(who) for who in ("hero", *KINDS)})


@cache
def _stock(who: str) -> Path:
    """A kind with no art of its own looks like a walker."""
    own = resource(f"actors/{who}.json")
    return own if own.exists() else resource(f"actors/{USUAL_KIND}.json")
