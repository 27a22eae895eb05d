"""Small maps for tests, drawn in ASCII and written as Tiled writes them."""

from textwrap import dedent
from xml.sax.saxutils import quoteattr

from PIL import Image, ImageDraw

from iso_runner.level.checks import check_levels
from iso_runner.level.scenery import TileLayer

# The tiles of tiles.png, each 64x96 for a 64x32 grid: how many pixels it rises above its cell, and its colour.
TILES = {".": (0, "green"), "#": (48, "grey"), "~": (0, "blue"), "o": (8, "brown"), "B": (32, "red"), "*": (0, "gold")}
GIDS = {" ": 0, "_": 0} | {letter: number for number, letter in enumerate(TILES, 1)}
SHAPE = '<objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup>'


def write_tiles(path):
    image = Image.new("RGBA", (64 * len(TILES), 96))
    for number, (rise, color) in enumerate(TILES.values()):
        corners = [(0, 80), (0, 80 - rise), (32, 64 - rise), (63, 80 - rise), (63, 80), (32, 95)]
        ImageDraw.Draw(image).polygon([(x + 64 * number, y) for x, y in corners], color)
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path)


def attributes(values):
    return " ".join(f"{name.rstrip('_')}={quoteattr(str(value))}" for name, value in values.items())


def properties(**values):
    """A value may be a pair of Tiled's type and the text."""
    entries = []
    for name, value in values.items():
        kind, text = value if isinstance(value, tuple) else (type(value).__name__.replace("str", "string"), value)
        text = str(text).lower() if isinstance(text, bool) else text
        entries.append(f"<property {attributes({'name': name, 'type': kind, 'value': text})}/>")
    return f"<properties>{''.join(entries)}</properties>" if entries else ""


def tile(letter, role="", inner="", **values):
    return f'<tile id="{GIDS[letter] - 1}" type="{role}">{properties(**values)}{inner}</tile>'


def tileset(inner="", image="tiles.png", **extra):
    values = {"firstgid": 1, "name": "tiles", "tilewidth": 64, "tileheight": 96} | extra
    return f'<tileset {attributes(values)}><image source="{image}"/>{inner}</tileset>'


def rows_of(drawing):
    return dedent(drawing).strip("\n").rstrip().splitlines()


def layer(drawing, name="ground", inner="", **extra):
    rows = rows_of(drawing)
    data = ",\n".join(",".join(str(GIDS[letter]) for letter in row) for row in rows)
    values = {"name": name, "width": len(rows[0]), "height": len(rows)} | extra
    return f'<layer {attributes(values)}>{inner}<data encoding="csv">\n{data}\n</data></layer>'


def objects(*items, name="things", **extra):
    return f"<objectgroup {attributes({'name': name} | extra)}>{''.join(items)}</objectgroup>"


def shape(inner="", **values):
    return f"<object {attributes(values)}>{inner}</object>"


def point(role, x, y, name="", **values):
    """At the centre of a cell of the isometric grid."""
    return shape(properties(**values) + "<point/>", type=role, name=name, x=x * 32 + 16, y=y * 32 + 16)


def write_map(path, *parts, size, tilesets=None, **extra):
    values = {"orientation": "isometric", "width": size[0], "height": size[1], "tilewidth": 64, "tileheight": 32}
    if tilesets is None:
        tilesets = tileset()
    write_tiles(path.parent / "tiles.png")
    body = "\n".join([tilesets, *parts])
    path.write_text(
        f'<?xml version="1.0" encoding="UTF-8"?>\n<map {attributes(values | extra)}>\n{body}\n</map>\n', "utf-8"
    )
    return path


def write_level(path, drawing, *items, tiles="", **map_properties):
    """Ground everywhere but under `_`, and the drawing's other tiles on a layer above it."""
    rows = rows_of(drawing)
    ground = "\n".join("".join("_" if letter == "_" else "." for letter in row) for row in rows)
    upper = "\n".join(rows).replace(".", "_")
    parts = properties(**map_properties), layer(ground), layer(upper, "upper"), objects(*items)
    return write_map(path, *parts, size=(len(rows[0]), len(rows)), tilesets=tileset(tiles))


def costs(level):
    """`#` blocks, `.` costs 1, and a digit is a higher cost."""
    return ["".join({0: "#", 1: "."}.get(cost, str(cost)) for cost in row) for row in level.cost.tolist()]


def drawn(level):
    """For all scenery: its look, and the map pixel of its picture's top left corner."""
    found = []
    for entry in level.scenery.layers:
        if isinstance(entry, TileLayer):
            cells = zip(*entry.looks.nonzero(), strict=True)
            placed = [(entry.looks[y, x], (x + 0.5 + entry.shift[0], y + 0.5 + entry.shift[1])) for y, x in cells]
        else:
            placed = zip(entry.looks, entry.anchors.tolist(), strict=True)
        for number, anchor in placed:
            look, (x, y) = level.scenery.looks[number], level.projection.to_pixels(*anchor)
            found.append((look, (round(x + look.frames[0].corner[0], 3), round(y + look.frames[0].corner[1], 3))))
    return found


def findings(*paths):
    """Each as "warning: ...", "error: ..." or "fatal: ..."."""
    return [f"{finding.severity.name.lower()}: {finding}" for finding in check_levels(paths).findings]


def only(lines, *words):
    """The one line that has all the words."""
    matches = [line for line in lines if all(word in line for word in words)]
    assert len(matches) == 1, (words, lines)
    return matches[0]
