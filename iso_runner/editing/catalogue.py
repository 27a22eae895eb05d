"""Everything that the palette offers for a map, and the picker's way back from a cell to one of those."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath

import numpy as np

from iso_runner.editing import homes
from iso_runner.editing.area import Area
from iso_runner.editing.bench import Bench
from iso_runner.editing.paints import Ground, Paint, Role, Single, UnseenWall, Wall
from iso_runner.level.floor import is_collision
from iso_runner.level.kinds import KINDS, USUAL_KIND
from iso_runner.level.model import Cell
from iso_runner.level.settings import read_settings
from iso_runner.level.stock import FIRST_SETTING, plain_tiles, setting_of, settings, stock_tileset
from iso_runner.level.vocabulary import ROLES, fold
from iso_runner.level.wardrobe import STOCK_GRID, color_name, read_stock_tileset
from iso_runner.tiled.document import FormatError
from iso_runner.tiled.terrains import FULL
from iso_runner.tiled.tilesets import Stamp, Tile, Tileset, UnknownTileError

STRAIGHT = 10  # the mask of a wall along x
ROLE_ORDER = ("hero", "exit", "coin", "zombie", "portal", "heart", "decoy", "key", "door", "sign", "light")
NOTES = {
    "hero": "Where the game starts.",
    "exit": "Reaching it wins. It can ask for coins.",
    "coin": "Points, and the price of an exit.",
    **{name: kind["note"] for name, kind in KINDS.items()},
    "portal": "Leads to another level, or another place in this one.",
    "heart": "One more life.",
    "decoy": "The hero throws it to draw zombies away.",
    "key": "Opens the doors of its colour.",
    "door": "Put it in a wall. Zombies need time to break it.",
    "sign": "Shows your text to a hero who comes near.",
    "light": "Shines when the level is dark.",
}


@dataclass(frozen=True)
class Entry:
    name: str
    paint: Paint
    picture: tuple[Tile, ...]  # lowest first


def takes_stock(bench: Bench) -> bool:
    """The shipped tiles are made for one grid."""
    grid = bench.preview.stage.grid
    return (grid.tile_width, grid.tile_height, grid.isometric) == (STOCK_GRID.tile_width, STOCK_GRID.tile_height, True)


def own_setting(bench: Bench) -> str:
    used = (setting_of(tileset)[0] for tileset in bench.chart.table.tilesets)
    return next((setting for setting in used if setting in settings()), FIRST_SETTING)


def shelves(bench: Bench, setting: str) -> dict[str, list[Entry]]:
    """By the names of the palette's tabs."""
    found: dict[str, list[Entry]] = {
        "Cast": _cast(),
        "Walls": [],
        "Ground": [],
        "Props": [],
        "Details": [],
        "Tiles": [],
    }
    parts = {"walls": "Walls", "ground": "Ground", "large": "Props", "props": "Props", "decals": "Details"}
    for part, shelf in parts.items() if takes_stock(bench) else ():
        if stock := stock_tileset(setting, part):
            with suppress(FormatError):  # a broken copy beside the level
                found[shelf] += _stock_entries(bench, bench.chart.own(stock), part)
    for tileset in bench.chart.table.tilesets:
        if not setting_of(tileset)[0] and tileset.file.name != "things.tsx":
            for entry in _terrains(tileset, ()):
                found["Walls" if isinstance(entry.paint, Wall) else "Ground"].append(entry)
            found["Tiles"] += _singles(bench, tileset)
    return {name: entries for name, entries in found.items() if entries}


def usual_wall(bench: Bench) -> Paint:
    """What a plain click builds: the map's commonest wall, else a shipped one."""
    counts: Counter[Paint] = Counter()
    for sheet in homes.drawn_sheets(bench):
        if standing := bench.inventory(sheet).standing:
            gids, totals = np.unique(sheet.gids[np.isin(sheet.gids, standing)], return_counts=True)
            for gid, total in zip(gids.tolist(), totals.tolist(), strict=True):
                paint = _paint_of(bench.chart.table.stamp(gid))
                if not isinstance(paint, Single) or not setting_of(paint.stamp.tile.tileset)[0]:
                    counts[paint] += total
    if counts:
        return max(counts, key=lambda paint: (isinstance(paint, Wall), counts[paint]))
    return next((entry.paint for entry in shelves(bench, own_setting(bench)).get("Walls", [])), UnseenWall())


def paint_at(bench: Bench, cell: Cell) -> Paint | None:
    """What would put there the topmost thing that is there."""
    if (item := bench.items.at(cell)) and item.role:
        return _role(item.role, item.settings.get("kind"), item.settings.get("color"))
    area = Area.of([cell])
    painted_on = {sheet: at for sheet, at, footprint in bench.large_props(area) if footprint.holds(cell)}
    for sheet in reversed(bench.sheets):
        gid = int(bench.read(sheet, Area.of([painted_on.get(sheet, cell)]))[0, 0])
        if gid and is_collision(sheet.layer):
            return UnseenWall()
        with suppress(FormatError, UnknownTileError):
            stamp = bench.chart.table.stamp(gid)
            if setting_of(stamp.tile.tileset)[1] != "plinth":
                return _paint_of(stamp)
    return None


def _paint_of(stamp: Stamp) -> Paint:
    tileset = stamp.tile.tileset
    for terrain in tileset.terrains:
        if stamp.tile.id in terrain.masks:
            return Wall(tileset, terrain) if terrain.kind == "edge" else Ground(tileset, terrain)
    return Ground(tileset) if setting_of(tileset)[1] == "ground" else Single(stamp)


def _role(role: str, kind: str | None, color: object) -> Role:
    shade = color_name(color) if role in ("key", "door") and isinstance(color, str) else ""
    return Role(role, tuple((name, value) for name, value in (("kind", kind), ("color", shade)) if value))


def _cast() -> list[Entry]:
    entries: dict[Role, Entry] = {}
    for tile in read_stock_tileset().tiles.values():
        if (role := fold(tile.class_name)) in ROLES:
            has = read_settings(tile.properties, None, "tile", role)
            paint = _role(role, has.get("kind"), has.get("color"))
            name = has.get("kind") or " ".join([*(str(value) for _, value in paint.properties), role])
            entries.setdefault(paint, Entry(name, paint, (tile,)))
    for kind in KINDS:  # one with no picture of its own borrows the walker's
        paint = _role("zombie", kind, None)
        entries.setdefault(paint, Entry(kind, paint, entries[_role("zombie", USUAL_KIND, None)].picture))
    return [entries[paint] for paint in sorted(entries, key=lambda paint: (*ROLE_ORDER, paint.role).index(paint.role))]


def _stock_entries(bench: Bench, tileset: Tileset, part: str) -> list[Entry]:
    if part == "ground":
        plain = tileset.tile(plain_tiles(tileset)[0])
        return [Entry("plain ground", Ground(tileset), (plain,)), *_terrains(tileset, (plain,))]
    return _terrains(tileset, ()) if part == "walls" else _singles(bench, tileset)


def _terrains(tileset: Tileset, below: tuple[Tile, ...]) -> list[Entry]:
    entries = []
    for terrain in tileset.terrains:
        is_wall = terrain.kind == "edge"
        with suppress(UnknownTileError):
            tile = tileset.tile(terrain.tiles_with(STRAIGHT if is_wall else FULL)[0])
            entries.append(Entry(terrain.name, (Wall if is_wall else Ground)(tileset, terrain), (*below, tile)))
    return entries


def _singles(bench: Bench, tileset: Tileset) -> list[Entry]:
    """The later frames of an animation are left out, and so are a sheet's empty places."""
    later = {frame for tile in tileset.tiles.values() for frame, _ in tile.animation if frame != tile.id}
    later -= {tile.id for tile in tileset.tiles.values() if tile.animation}
    pictures, is_stock = bench.preview.stage.pictures, setting_of(tileset)[0]
    tiles = [tileset.tile(number) for number in pictures.tile_ids(tileset) if number not in later]
    if is_stock and tileset.sheet:
        tiles = [tile for tile in tiles if pictures.of_tile(tile).outline]
    return [Entry(_name_of(tile), Single(Stamp(tile)), (tile,)) for tile in tiles]


def _name_of(tile: Tile) -> str:
    if tile.image and tile.image is not tile.tileset.sheet and tile.image.link:
        return PurePosixPath(tile.image.link.written).stem.replace("_", " ")
    return tile.class_name or f"{'detail' if setting_of(tile.tileset)[0] else tile.tileset.name} {tile.id + 1}"
