"""Who wears which actor file, and at what size."""

from dataclasses import dataclass
from pathlib import Path

from iso_runner.errors import InputError
from iso_runner.folders import resource
from iso_runner.level.model import Costume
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
        self._stock: dict[str, Path] = {}
        self._unreadable: set[Path] = set()
        self.faults: list[str] = []  # for the screen to take and show

    def outfit(self, who: str, costume: Costume, projection: Projection) -> Outfit:
        """`who` is "hero" or a kind of zombie."""
        if who not in self._stock:
            own = resource(f"actors/{who}.json")
            self._stock[who] = own if own.exists() else resource("actors/walker.json")
        figure = stock = self._renderer.figure(self._stock[who])
        path = (self._hero if who == "hero" else self._zombie) or costume.actor
        if path and path not in self._unreadable:
            try:
                figure = self._renderer.figure(path)
            except InputError as error:
                self._unreadable.add(path)
                self.faults.append(str(error))
        return Outfit(figure, stock.actor.height / figure.actor.height * costume.scale * projection.stock_scale)

    def reload(self) -> None:
        self._unreadable.clear()
        self._renderer.forget_figures()
