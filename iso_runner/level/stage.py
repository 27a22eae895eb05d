"""A level while it is being built from a map, layer by layer."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from iso_runner.errors import InputError
from iso_runner.level.findings import Finding, Report, Spot
from iso_runner.level.floor import find_ground, measure_floor
from iso_runner.level.lattice import Lattice, Rectangle, canvas_of, grid_projection
from iso_runner.level.model import Cell
from iso_runner.level.pictures import Pictures
from iso_runner.level.placement import Frames, around, reach
from iso_runner.level.scenery import Depth, Look, PropLayer, Scenery, TileLayer, Vector
from iso_runner.level.settings import Settings, read_settings
from iso_runner.level.terrain import Effect, Terrain
from iso_runner.level.vocabulary import MAX_SPAWN_CELLS, MAX_THING_CELLS, ROLES, closest, fold
from iso_runner.tiled.document import FormatError
from iso_runner.tiled.layers import Layer, Tint
from iso_runner.tiled.maps import TiledMap
from iso_runner.tiled.objects import MapObject
from iso_runner.tiled.properties import Properties, inherit
from iso_runner.tiled.tilesets import Stamp, Tile, UnknownTileError, describe_unknown


@dataclass(frozen=True)
class Dress:
    """The author's own tile for something with a role."""

    stamp: Stamp
    frames_of: Callable[[Stamp], Frames]  # of this tile, or of another put in its place
    tint: Tint


@dataclass(frozen=True, eq=False)
class Marker:
    """An object with a role, or all the cells where one role tile is painted on a layer."""

    role: str
    settings: Settings
    spot: Spot
    cells: NDArray[np.int32]  # (n, 2), on the lattice; empty if it lies off the map
    anchor: Vector | None = None  # None where it is painted: each cell is then a thing of its own
    name: str = ""
    dress: Dress | None = None


@dataclass(frozen=True)
class Laying:
    """What a tile layer does to every tile on it."""

    layer: Layer = field(compare=False)
    depth: str | None  # "ground" on the ground layer
    shift: Cell = (0, 0)  # from a tile's own cell to the one that it appears on
    step: Cell = (0, 0)  # and from there to the one that it sorts with
    shapes_count: bool = True


class Stage:
    def __init__(self, tiled: TiledMap) -> None:
        self.tiled = tiled
        self.lattice = Lattice.of(tiled)
        self.report = Report(tiled.document.path, self.lattice)
        self.settings = read_settings(tiled.properties, self.report.at("map properties"), "map")
        self.pictures = Pictures()
        self.grid = grid_projection(tiled, self.lattice)
        self.canvas = canvas_of(tiled, self.lattice, self.grid)
        self.ground = find_ground(tiled)

        height = self.settings["floor_height"]
        self.floor_height: float = (
            measure_floor(tiled, self.ground, self.pictures, self.grid) if height is None else height
        )
        x, y = self.ground.layer.offset if self.ground else (0, 0)
        self.floor = replace(self.grid, origin=(self.grid.origin[0] + x, self.grid.origin[1] + y - self.floor_height))

        self.terrain = Terrain(self.lattice.shape)
        if not self.ground:
            self.terrain.effects[self.lattice.on_map()] = Effect.FLOOR
        self.markers: list[Marker] = []
        self.places: dict[str, Cell] = {}
        self.paths: dict[MapObject, NDArray[np.float64]] = {}  # each polyline's and polygon's corners on the lattice
        self.layers: dict[Layer, TileLayer | PropLayer] = {}
        self.layings: dict[Layer, Laying] = {}
        self.storey: tuple[NDArray[np.bool_], Cell] | None = (
            None  # the last layer's upright tiles, and their sorting step
        )
        self._looks = {Look((), Depth.GROUND): 0}
        self._marked_cells: Counter[bool] = Counter()
        self._bounds: Rectangle | None = None

    def look(self, look: Look) -> int:
        return self._looks.setdefault(look, len(self._looks))

    @property
    def looks(self) -> tuple[Look, ...]:
        return tuple(self._looks)

    def mark(self, marker: Marker) -> None:
        is_zombie = marker.role == "zombie"
        self._marked_cells[is_zombie] += len(marker.cells)
        what, limit = ("zombies' areas", MAX_SPAWN_CELLS) if is_zombie else ("objects with a role", MAX_THING_CELLS)
        if self._marked_cells[is_zombie] > limit:
            raise InputError(
                f"{self.report.file}: {marker.spot.place}: with this one, {what} cover more cells than the limit of "
                f"{limit:,}. Remove or shrink some."
            )
        self.markers.append(marker)

    def include(self, placed: Iterable[tuple[int, Vector]]) -> None:
        """Extends the bounds by looks at their anchors."""
        looks, anchors = list(self._looks), defaultdict(list)
        for look, anchor in placed:
            anchors[look].append(anchor)
        for look, points in anchors.items():
            self.extend_bounds(np.array(points), looks[look].frames)

    def has_upright(self) -> bool:
        return any(look.depth != Depth.GROUND for look in self._looks)

    def extend_bounds(self, anchors: NDArray[np.float64], frames: Frames) -> None:
        """Notes that those frames may be drawn at those points of the lattice."""
        if len(anchors) and (box := reach(frames)):
            xs, ys = self.floor.to_pixels(anchors[:, 0], anchors[:, 1])
            drawn = xs.min() + box[0], ys.min() + box[1], xs.max() + box[2], ys.max() + box[3]
            self._bounds = around([self._bounds, drawn])

    def is_tall(self, frames: Frames) -> bool:
        """Whether its opaque pixels rise more than half a cell above the cell that it is anchored on."""
        box = reach(frames[:1], opaque=True)
        return box is not None and box[1] < -self.grid.tile_height

    def contains(self, cell: Cell) -> bool:
        height, width = self.lattice.shape
        return 0 <= cell[0] < width and 0 <= cell[1] < height

    def clamp(self, cell: Cell) -> Cell:
        height, width = self.lattice.shape
        return min(max(cell[0], 0), width - 1), min(max(cell[1], 0), height - 1)

    def tile_settings(
        self, tile: Tile, own: Properties | None = None, spot: Spot | None = None, role: str = ""
    ) -> Settings:
        """Of a painted tile or, with `own` and `spot`, of a tile object. Each fault is reported where it is written."""
        owners = ("tile", role) if role else ("tile",)
        inherited = inherit(tile.tileset.properties, tile.properties)
        if not inherited and not own:
            return read_settings({}, None, *owners)
        place = f'tileset "{tile.tileset.name}", tile {tile.id}'
        settings = read_settings(inherited, Spot(self.report, tile.tileset.file, place, None), *owners)
        if not own:
            return settings
        read_settings(own, spot, *owners)
        return read_settings(inherit(inherited, own), None, *owners)

    @contextmanager
    def reporting(self, locate: Callable[[], Spot], gid: int | None = None) -> Iterator[None]:
        """Turns a tile that cannot be drawn into a finding, so that the rest of the level is still read."""
        try:
            yield
        except FormatError as error:
            self.report.add(Finding.of(error, self.report.file))
        except UnknownTileError as error:
            locate().refuse(describe_unknown(gid, error))

    def scenery(self) -> Scenery:
        tiled = self.tiled
        across, _, down = tiled.render_order.partition("-") if tiled.orientation == "orthogonal" else ("", "", "")
        left, top, right, bottom = map(float, self._bounds or self.canvas)
        return Scenery(
            looks=self.looks,
            layers=tuple(self.layers.values()),
            canvas=self.canvas,
            bounds=(left, top, right, bottom),
            background=tiled.background[:3] if tiled.background else None,
            paint_order=(-1 if across == "left" else 1, -1 if down == "up" else 1),
        )


def cell_at(point: Vector) -> Cell:
    # A point snapped to a grid line must not fall short of it by a rounding error.
    return math.floor(point[0] + 1e-6), math.floor(point[1] + 1e-6)


def role_named(word: str, spot: Callable[[], Spot]) -> str:
    """The role that a class or a name stands for, or "" with a warning if it is nearly one."""
    if fold(word) in ROLES:
        return fold(word)
    if word and (meant := closest(fold(word), tuple(ROLES))):
        spot().warn(f'"{word}" is not a role: did you mean "{meant}"? Set the class to that.')
    return ""
