"""Small files that between them use every part of each format."""

import base64
import json
import zlib
from array import array

import zstandard
from PIL import Image, ImageDraw

from iso_runner import MoveTo
from iso_runner.world.commands import Flood, Retry, Sprint, Steer, Throw, Turn
from tests.level.making import SHAPE, layer, objects, point, properties, shape, tile, write_map

MOVES = [MoveTo((5, 0)), Sprint(), Throw((3, 3)), Turn((0, 1)), Flood(), Steer((1, 1)), Retry(), MoveTo((0, 5))]
GRIDS = {
    "isometric": {},
    "staggered": {"orientation": "staggered", "staggeraxis": "y", "staggerindex": "odd"},
    "infinite": {"orientation": "orthogonal", "infinite": 1, "tilewidth": 32, "renderorder": "left-up"},
}


def play(game, ticks_each=4):
    for move in MOVES:
        for tick in range(ticks_each):
            game.step(*[move] * (tick == 0))


def write_actor(path):
    sheet = Image.new("RGBA", (48, 24))
    for left in (0, 16, 32):
        ImageDraw.Draw(sheet).ellipse((left + 3, 2, left + 12, 21), "green")
    sheet.save(path.with_suffix(".png"))
    box = {"x": 0, "y": 0, "w": 16, "h": 24}
    frame = {"rotated": False, "spriteSourceSize": box, "sourceSize": {"w": 16, "h": 24}, "duration": 90}
    meta = {
        "image": path.with_suffix(".png").name,
        "frameTags": [
            {"name": "idle_S", "from": 0, "to": 0},
            {"name": "run_E", "from": 1, "to": 2, "direction": "pingpong"},
        ],
        "slices": [{"name": "feet", "keys": [{"bounds": box, "pivot": {"x": 8, "y": 22}}]}],
        "isoRunner": {"version": 1, "stride": 30},
    }
    frames = {f"ghoul {number}": {"frame": box | {"x": 16 * number}, **frame} for number in range(3)}
    path.write_text(json.dumps({"frames": frames, "meta": meta}))
    return path


def packed_layer(name, compression, pack, chunk=False):
    text = base64.b64encode(pack(array("I", [0, 4, 0x80000002, 0]).tobytes())).decode()
    text = f'<chunk x="2" y="4" width="2" height="2">{text}</chunk>' if chunk else text
    data = f'<data encoding="base64" compression="{compression}">{text}</data>'
    return f'<layer name="{name}" x="0" y="0" width="2" height="2">{properties(depth="upright")}{data}</layer>'


def write_rich_level(folder, grid="isometric"):
    """level.tmx, with tilesets and templates as XML and as JSON, an actor, and a level behind its portal."""
    path = folder / "level.tmx"
    animation = '<animation><frame tileid="2" duration="100"/><frame tileid="0" duration="50"/></animation>'
    tiles = tile("~", inner=animation, cost=3) + tile("B", inner=SHAPE, footprint="2x1", solid=True, opaque=False)
    tiles += tile("*", "coin") + tile("o", bridge=True, shadow=False, depth="ground")
    (folder / "tiles.tsx").write_text(
        '<tileset name="tiles" tilewidth="64" tileheight="96" margin="0" spacing="0" objectalignment="bottom">'
        f'<tileoffset x="0" y="0"/><image source="tiles.png" trans="ff00ff"/>{tiles}<wangsets><wangset type="edge">'
        '<wangcolor/><wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/></wangset></wangsets></tileset>'
    )
    solid = [{"name": "solid", "type": "bool", "value": True}, {"name": "own", "value": {"list": [{"value": 1}]}}]
    part = {"image": "tiles.png", "x": 64, "y": 0, "width": 64, "height": 96}
    loose = [
        {"id": 0, **part, "properties": solid, "animation": [{"tileid": 1, "duration": 80}]},
        {"id": 1, **part, "type": "door", "objectgroup": {"objects": [{"polygon": [{"x": 0, "y": 0}]}]}},
    ]
    scaled = {"tilerendersize": "grid", "fillmode": "preserve-aspect-fit", "tileoffset": {"x": 1, "y": 2}}
    (folder / "loose.tsj").write_text(json.dumps({"name": "loose", "tilewidth": 64, **scaled, "tiles": loose}))
    (folder / "prop.tx").write_text(
        '<template><tileset firstgid="1" source="tiles.tsx"/><object gid="5" width="64" height="96"/></template>'
    )
    crow = {"type": "zombie", "gid": 1, "width": 8, "properties": [{"name": "kind", "value": "crow"}]}
    (folder / "crow.tj").write_text(json.dumps({"tileset": {"firstgid": 1, "source": "loose.tsj"}, "object": crow}))
    write_actor(folder / "ghoul.json")
    write_map(
        folder / "next.tmx", layer("...."), objects(point("hero", 0, 0, "gate"), point("exit", 3, 0)), size=(4, 1)
    )

    box = {"width": 64, "height": 32, "rotation": 0}
    things = objects(
        point("hero", 0, 0, actor=("file", "ghoul.json"), scale=1.5),
        point("portal", 1, 0, to=("file", "next.tmx"), at="gate"),
        point("zombie", 5, 5, kind="stalker", patrol=("object", "9")),
        shape(properties(count=3, kind="runner") + "<ellipse/>", type="zombie", x=96, y=128, **box),
        shape('<polyline points="0,0 32,0 32,32"/>', id=9, x=100, y=100, rotation=10),
        shape(properties(coins="all") + '<polygon points="0,0 40,0 0,40"/>', type="exit", x=150, y=10),
        shape(properties(color="red"), type="door", x=0, y=96, **box),
        point("key", 0, 1, color="red"),
        point("light", 2, 2, color=("color", "#ffffc882"), radius=3.0),
        point("sign", 1, 1, text="Беги"),
        shape(gid=2, x=130, y=70, opacity=0.5, **box),
        shape(gid=11, x=70, y=160, type="heart", **box),
        shape(template="prop.tx", x=160, y=96),
        shape(template="crow.tj", x=20, y=170),
        offsetx=0,
        offsety=0,
    )
    upper = layer("______\n___#__\n____*_\n__B___\n______\n_____o", "upper", offsetx=0, offsety=0, opacity=1)
    return write_map(
        path,
        properties(title="Rich", lives=2, darkness=0.5, par=30.0, decoys=2, floor_height=0),
        layer("......\n..~...\n......\n......\n......\n......"),
        f'<group name="g" offsetx="0" offsety="0" tintcolor="#ffeeee" visible="1">{upper}</group>',
        packed_layer("zlib", "zlib", zlib.compress, chunk=grid == "infinite"),
        packed_layer("zstd", "zstd", zstandard.compress),
        '<layer name="collision" width="2" height="1"><data><tile/><tile gid="0"/></data></layer>',
        '<imagelayer offsetx="3" offsety="4" repeatx="1" repeaty="0"><image source="ghoul.png"/></imagelayer>',
        things,
        size=(6, 6),
        tilesets='<tileset firstgid="1" source="tiles.tsx"/><tileset firstgid="10" source="loose.tsj"/>',
        **GRIDS[grid],
    )
