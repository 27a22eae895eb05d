"""What a setting consists of, and how it becomes six tilesets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PIL import Image

from tools.art.scenery import plinth
from tools.art.scenery.heap import Floats
from tools.art.scenery.props import Frame, Prop
from tools.art.scenery.terrain import Terrain, diamond
from tools.art.scenery.tileset import Properties, Tile, Tileset
from tools.art.scenery.walls import Wall

FLAT: Properties = {"solid": False}
STANDING: Properties = {"solid": True, "shadow": True}
SEE_OVER: Properties = {"opaque": False}
CROP: Properties = {"solid": False, "cost": 2}
BRIDGE: Properties = {"bridge": True}
SPAN: Properties = {"solid": False, "depth": "upright"}

LOOP_FRAMES = 8

# The cells of the base ground, and the terrains to paint on it.
Ground = tuple[Sequence[Floats], Sequence[Terrain]]


@dataclass(frozen=True)
class Loop:
    """An animated decal. `draw` takes the picture's size, its centre, a seed and a phase from 0 to 1."""

    first_id: int
    name: str
    draw: Callable[[tuple[int, int], tuple[int, int], int, float], Image.Image]

    def tiles(self, size: tuple[int, int]) -> list[Tile]:
        ids = range(self.first_id, self.first_id + LOOP_FRAMES)
        centre = (size[0] // 2, size[1] // 2)
        first, *rest = (self.draw(size, centre, self.first_id, index / LOOP_FRAMES) for index in range(LOOP_FRAMES))
        return [Tile(self.first_id, first, self.name, frames=ids), *map(Tile, ids[1:], rest)]


@dataclass(frozen=True)
class Setting:
    name: str
    ground: Callable[[], Ground]
    decals: Sequence[Prop]
    loops: Sequence[Loop]
    walls: Sequence[Wall]
    earth: plinth.Cut
    props: Sequence[Prop]
    large_props: Sequence[Prop]

    def bake(self) -> None:
        self.bake_ground()
        self.bake_decals()
        self.bake_walls()
        self.bake_plinth()
        self.bake_props()
        self.bake_large()

    def bake_ground(self) -> None:
        base, terrains = self.ground()
        tiles = [Tile(index, diamond(cell)) for index, cell in enumerate(base)]
        tiles += [tile for kind in terrains for tile in kind.tiles()]
        wang_sets = [kind.wang_set() for kind in terrains]
        Tileset(f"{self.name}_ground", tiles, FLAT, wang_sets=wang_sets).save_as_sheet(columns=16)

    def bake_decals(self) -> None:
        size = (160, 96)
        frame = Frame(16, 16, size)
        tiles = frame.tiles(self.decals) + [tile for loop in self.loops for tile in loop.tiles(size)]
        Tileset(f"{self.name}_decals", tiles, FLAT, frame.offset).save_as_sheet(columns=8)

    def bake_walls(self) -> None:
        frame = Frame(16, 16, (192, 144))
        tiles = frame.tiles(piece for wall in self.walls for piece in wall.pieces())
        wang_sets = [wall.wang_set() for wall in self.walls]
        Tileset(f"{self.name}_walls", tiles, STANDING, frame.offset, wang_sets, palette=True).save_as_sheet(columns=10)

    def bake_plinth(self) -> None:
        Tileset(f"{self.name}_plinth", plinth.tiles(self.earth), FLAT, (0, plinth.BELOW)).save_as_sheet(columns=11)

    def bake_props(self) -> None:
        self._collect("props", self.props, Frame(64, 16))

    def bake_large(self) -> None:
        self._collect("large", self.large_props, Frame(256, 16))

    def _collect(self, part: str, props: Sequence[Prop], frame: Frame) -> None:
        Tileset(f"{self.name}_{part}", frame.tiles(props), STANDING, frame.offset, palette=True).save_as_collection()
