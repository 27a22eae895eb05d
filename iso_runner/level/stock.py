"""The shipped tilesets, by setting. A setting is the files NAME_ground.tsx, NAME_walls.tsx and so on."""

from functools import cache

from iso_runner.errors import InputError
from iso_runner.folders import resource
from iso_runner.tiled.document import parse_xml, read_bytes
from iso_runner.tiled.links import Links
from iso_runner.tiled.terrains import TerrainSet
from iso_runner.tiled.tilesets import Tileset, read_tileset

TILESETS = "tilesets"  # the folder in the install, and beside every level that is written outside it
FIRST_SETTING = "village"
PARTS = ("ground", "plinth", "decals", "walls", "props", "large")
SHADE_KINDS = 2  # the first terrains of a setting are shades of its floor
IDS_PER_TILESET = 1000  # room for a shipped tileset to grow


def settings() -> list[str]:
    names = {path.stem.removesuffix("_ground") for path in resource(TILESETS).glob("*_ground.tsx")}
    complete = [name for name in names if stock_tileset(name, "walls")]
    return sorted(complete, key=lambda name: (name != FIRST_SETTING, name))


def check_setting(setting: str) -> None:
    if setting not in settings():
        raise InputError(f'There is no setting "{setting}". Use one of: {", ".join(settings())}.')


@cache
def stock_tileset(setting: str, part: str) -> Tileset | None:
    path = resource(TILESETS).resolve() / f"{setting}_{part}.tsx"
    return read_tileset(parse_xml(path, read_bytes(path)).root, Links()) if path.is_file() else None


def link_to(tileset: Tileset) -> str:
    """How a level refers to a shipped tileset. Until the copy is made, the loader uses the installed one."""
    return f"{TILESETS}/{tileset.file.name}"


def plain_tiles(ground: Tileset) -> range:
    """A ground tileset starts with the kinds of its plain floor, and its terrains follow."""
    return range(min((min(terrain.masks) for terrain in ground.terrains), default=1))


def is_harmless(ground: Tileset, terrain: TerrainSet) -> bool:
    """Whether it is only for the eye: no tile of it slows or blocks."""
    return not any(ground.tile(number).properties for number in terrain.masks)


def shades(ground: Tileset) -> list[TerrainSet]:
    return [terrain for terrain in ground.terrains[:SHADE_KINDS] if is_harmless(ground, terrain)]


def setting_of(tileset: Tileset) -> tuple[str, str]:
    """The setting and the part that a shipped tileset, or a copy of one, is. Both are empty for any other."""
    setting, _, part = tileset.file.stem.rpartition("_")
    is_stock = part in PARTS and tileset.file.suffix == ".tsx" and stock_tileset(setting, part)
    return (setting, part) if is_stock else ("", "")
