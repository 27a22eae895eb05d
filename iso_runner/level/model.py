"""A level as the rules see it: one square lattice from (0, 0), whatever the map's orientation."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.lattice import Lattice
from iso_runner.level.projection import Projection
from iso_runner.level.scenery import Scenery, Vector
from iso_runner.paths.regions import nearest_cell

Cell = tuple[int, int]


@dataclass(frozen=True)
class Costume:
    """What a hero or zombie wears. The rules never read it."""

    actor: Path | None = None  # None is the stock actor
    scale: float = 1.0  # times the stock actor's height


@dataclass(frozen=True, eq=False)
class Spawn:
    """Asks for `count` zombies on free cells of `area`; those that find no room there stand nearby."""

    area: NDArray[np.int32]  # (n, 2), at least one cell
    count: int = 1
    kind: str = "walker"
    patrol: tuple[Cell, ...] = ()  # the corners of a walk that starts again after its last one
    costume: Costume = field(default_factory=Costume)


@dataclass(frozen=True, kw_only=True)
class Thing:
    """An object with a role that stays where it was put."""

    cell: Cell  # its middle
    cells: frozenset[Cell]  # all that it covers, `cell` included
    name: str = ""
    look: int = 0  # index into Scenery.looks: the author's tile, else the stock one
    anchor: Vector = (0.0, 0.0)  # the point of the lattice where the look is anchored
    place: str = ""  # its layer and object, for messages


@dataclass(frozen=True, kw_only=True)
class Portal(Thing):
    to: Path  # resolved; it may not exist
    at: str = ""  # a key of that level's `places`

    @property
    def is_secret(self) -> bool:
        return self.name.strip().casefold().startswith("secret")


@dataclass(frozen=True, kw_only=True)
class Exit(Thing):
    coins: int | Literal["all"] = 0
    shut_look: int = 0  # while it still asks for coins


@dataclass(frozen=True, kw_only=True)
class Pickup(Thing):
    role: Literal["coin", "heart", "decoy", "key"]
    color: str = ""


@dataclass(frozen=True, kw_only=True)
class Door(Thing):
    """One cell wide: a wider door is several. Its cell is walkable in `Level.cost`."""

    color: str = ""
    open_look: int = 0


@dataclass(frozen=True, kw_only=True)
class Sign(Thing):
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Light(Thing):
    color: tuple[int, int, int] = (255, 200, 130)
    radius: float = 4.0


@dataclass(frozen=True, eq=False, kw_only=True)
class Level:
    path: Path  # resolved
    title: str
    cost: NDArray[np.uint8]  # [y, x]: 0 blocks, n is the cost of entering the cell
    opaque: NDArray[np.bool_]  # [y, x]: stops sight
    start: Cell  # always walkable
    projection: Projection
    scenery: Scenery
    lives: int = 3
    darkness: float = 0.0
    par: float = 0.0  # seconds for a star; 0 is none
    decoys: int = 0  # at the start
    costume: Costume = field(default_factory=Costume)  # the hero's
    spawns: tuple[Spawn, ...] = ()
    portals: tuple[Portal, ...] = ()
    exits: tuple[Exit, ...] = ()
    pickups: tuple[Pickup, ...] = ()
    doors: tuple[Door, ...] = ()
    signs: tuple[Sign, ...] = ()
    lights: tuple[Light, ...] = ()
    places: Mapping[str, Cell] = field(default_factory=dict)  # every named object, by its stripped, case-folded name
    sources: tuple[Path, ...] = ()  # every file that it was read from
    lattice: Lattice | None = None  # converts cells to and from Tiled's coordinates

    def arrival(self, portal: Portal, origin: Path) -> Cell:
        """Where `portal`, in the level at `origin`, sets the hero down in this one."""
        if portal.at in self.places:
            return self._walkable(self.places[portal.at])
        back = [other for other in self.portals if other.to == origin and other is not portal]
        # Of several ways back, the one that names this portal is its partner.
        back.sort(key=lambda other: other.at != portal.name.strip().casefold())
        return self._walkable(back[0].cell) if back else self.start

    def _walkable(self, cell: Cell) -> Cell:
        return cell if self.cost[cell[1], cell[0]] else nearest_cell(self.cost > 0, cell) or self.start
