"""The files of a new level pack."""

from pathlib import PurePosixPath
from xml.etree.ElementTree import Element, SubElement

from iso_runner.folders import resource
from iso_runner.level.archive import FIRST_LEVEL
from iso_runner.level.bundle import gather
from iso_runner.level.locate import BUILTIN
from iso_runner.level.project import MAP_CLASS, project_files, xml_bytes
from iso_runner.level.stock import IDS_PER_TILESET
from iso_runner.level.wardrobe import STOCK_GRID
from iso_runner.tiled.document import read_bytes

SIDE = 20  # cells
GROUND_TILESET = "village_ground.tsx"
GRASS_TILES = 4  # the ground tileset starts with this many kinds of plain grass
PLACED = {"hero": (4, SIDE - 5), "exit": (SIDE - 5, 4)}


def starter_files(title: str, shipped: str | None = None) -> dict[PurePosixPath, bytes]:
    """A blank level or a copy of a shipped one with those it leads to, and every shipped tileset and template."""
    folder = resource("tilesets")
    tilesets = {
        PurePosixPath("tilesets", *path.relative_to(folder).parts): read_bytes(path)
        for path in sorted(folder.rglob("*"))
        if path.is_file()
    }
    if shipped is None:
        names = sorted(
            (name for name in tilesets if name.suffix == ".tsx"), key=lambda name: name.name != GROUND_TILESET
        )
        levels = {PurePosixPath(FIRST_LEVEL): xml_bytes(_blank(title, names))}
    else:
        levels = gather(BUILTIN + shipped.removeprefix(BUILTIN), FIRST_LEVEL).files
    return tilesets | project_files() | levels


def _blank(title: str, tilesets: list[PurePosixPath]) -> Element:
    size = {"width": str(SIDE), "height": str(SIDE)}
    grid = {"tilewidth": str(STOCK_GRID.tile_width), "tileheight": str(STOCK_GRID.tile_height)}
    root = Element("map", {"version": "1.8", "class": MAP_CLASS, "orientation": "isometric", **size, **grid})
    # XML has no way to hold a control character, which a folder's name may have.
    _set_property(
        root, "title", "".join(filter(lambda letter: letter >= " " and not "\ud800" <= letter <= "\udfff", title))
    )
    for number, name in enumerate(tilesets):
        SubElement(root, "tileset", firstgid=str(1 + number * IDS_PER_TILESET), source=str(name))

    grass = [[1 + (x * x + 3 * y + x * y) % 7 % GRASS_TILES for x in range(SIDE)] for y in range(SIDE)]
    empty = [[0] * SIDE] * SIDE
    for number, (layer_name, rows) in enumerate({"ground": grass, "paths": empty, "walls": empty}.items(), 1):
        layer = SubElement(root, "layer", {"id": str(number), "name": layer_name, **size})
        lines = ",\n".join(",".join(map(str, row)) for row in rows)
        SubElement(layer, "data", encoding="csv").text = f"\n{lines}\n"

    things = SubElement(root, "objectgroup", id="4", name="things")
    for number, (role, cell) in enumerate(PLACED.items(), 1):
        # A template's tile hangs by its bottom, which is the front corner of its cell.
        x, y = (str(round((coordinate + 1) * STOCK_GRID.tile_height)) for coordinate in cell)
        SubElement(things, "object", id=str(number), template=f"templates/{role}.tx", x=x, y=y)
    root.attrib |= {"nextlayerid": "5", "nextobjectid": str(len(PLACED) + 1)}
    return root


def _set_property(owner: Element, name: str, value: str) -> None:
    SubElement(SubElement(owner, "properties"), "property", name=name, value=value)
