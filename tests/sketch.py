"""Levels drawn in ASCII, written as real TMX files.

#  wall      ~  mud (cost 3)   w  deep water   @  hero    E  exit     $  coin    h  heart   d  decoy
+  door      D  red door       k  red key      Z  walker  R  runner   S  stalker L  listener C  crow
A digit is a portal to the level of that name, such as 2.tmx.
"""

import tempfile
from pathlib import Path
from textwrap import dedent
from xml.sax.saxutils import quoteattr

from PIL import Image, ImageDraw

from iso_runner import World, load_level

SCRATCH = tempfile.TemporaryDirectory()
GRASS, WALL = (60, 140, 60), (150, 90, 60)
ROLES = {
    "@": ("hero", {}),
    "E": ("exit", {}),
    "$": ("coin", {}),
    "h": ("heart", {}),
    "d": ("decoy", {}),
    "+": ("door", {}),
    "D": ("door", {"color": "red"}),
    "k": ("key", {"color": "red"}),
    **{kind[0].upper(): ("zombie", {"kind": kind}) for kind in ("runner", "stalker", "listener", "crow")},
    "Z": ("zombie", {}),
    **{digit: ("portal", {"to": f"{digit}.tmx"}) for digit in "123456789"},
}


def properties(values):
    rows = "".join(f'<property name="{name}" value={quoteattr(str(value))}/>' for name, value in values.items())
    return f"<properties>{rows}</properties>"


def draw_tiles(path):
    sheet = Image.new("RGBA", (256, 64))
    draw = ImageDraw.Draw(sheet)
    for left, colour in ((0, GRASS), (128, (90, 70, 40)), (192, (40, 90, 200))):
        draw.point(
            [(left + x, 32 + y) for x in range(64) for y in range(32) if abs(x - 31.5) + 2 * abs(y - 15.5) < 32], colour
        )
    draw.polygon([(64, 16), (96, 0), (127, 16), (127, 48), (96, 63), (64, 48)], WALL)
    sheet.save(path)


def write_level(sketch, path=None, *, of=None, objects="", **settings):
    """`of` adds properties to what a letter stands for; `objects` is more XML; the rest are the map's properties."""
    path = Path(path or Path(SCRATCH.name, "level.tmx"))
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.with_name("tiles.png").exists():
        draw_tiles(path.with_name("tiles.png"))
    rows = dedent(sketch).split()
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    cells = [(x, y, mark) for y, row in enumerate(rows) for x, mark in enumerate(row)]
    ground = ",".join({"~": "3", "w": "4"}.get(mark, "1") for _, _, mark in cells)
    walls = ",".join("2" if mark == "#" else "0" for _, _, mark in cells)
    for number, (x, y, mark) in enumerate(cells, 100):
        if mark in ROLES:
            role, values = ROLES[mark]
            values = properties(values | (of or {}).get(mark, {}))
            objects += (
                f'<object id="{number}" type="{role}" x="{x * 32 + 16}" y="{y * 32 + 16}">{values}<point/></object>'
            )
    path.write_text(
        f"""<map version="1.10" orientation="isometric" {size} tilewidth="64" tileheight="32">{properties(settings)}
<tileset firstgid="1" name="t" tilewidth="64" tileheight="64" tilecount="4" columns="4">
<image source="tiles.png" width="256" height="64"/>
<tile id="2">{properties({"cost": 3})}</tile><tile id="3">{properties({"solid": "true"})}</tile></tileset>
<layer name="ground" {size}><data encoding="csv">{ground}</data></layer>
<layer name="props" {size}><data encoding="csv">{walls}</data></layer>
<objectgroup name="things">{objects}</objectgroup></map>""",
        encoding="utf-8",
    )
    return path


def world_from(sketch, seed=1, **options):
    return World(load_level(write_level(sketch, **options)), seed=seed)


def worlds_from(folder, *sketches, **options):
    """Writes 1.tmx, 2.tmx and so on, and starts on the first."""
    paths = [write_level(sketch, folder / f"{number}.tmx", **options) for number, sketch in enumerate(sketches, 1)]
    return World(load_level(paths[0]), seed=1)


def run(world, ticks, *commands, until=None, watch=lambda world: world.hero.cell):
    """Returns what `watch` saw, without repeats. With `until`, that must come true in time."""
    seen = [watch(world)]
    for tick in range(ticks):
        world.step(*(commands if tick == 0 else ()))
        if watch(world) != seen[-1]:
            seen.append(watch(world))
        if until and until(world):
            return seen
    assert until is None, f"not within {ticks} ticks; saw {seen[-12:]}"
    return seen


def zombie(world):
    return tuple(world.zombies.cells[0].tolist())
