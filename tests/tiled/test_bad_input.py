"""A broken or hostile map gets one message that names the cause."""

import base64
import contextlib
import re
import struct
import tracemalloc
import zlib

import pytest
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from iso_runner import InputError, load_level
from iso_runner.level.checks import check_levels
from tests.level.making import layer, objects, point, properties, shape, tile, tileset, write_level, write_map


@pytest.fixture
def path(tmp_path):
    return tmp_path / "map.tmx"


def data(content, header='encoding="csv"'):
    return f'<layer name="floor"><data {header}>{content}</data></layer>'


def packed(content, compression=""):
    return data(base64.b64encode(content).decode(), f'encoding="base64" compression="{compression}"')


def chunks(*corners):
    return data("".join(f'<chunk x="{x}" y="{y}" width="1" height="1">1</chunk>' for x, y in corners))


def refusal(path):
    with pytest.raises(InputError) as caught:
        load_level(path)
    assert str(path.parent) in str(caught.value)
    return str(caught.value)


CASES = {
    "short csv": (data("1,1,1"), {}, 'layer "floor": wrong data length: 3 tiles, where 2 x 2 cells need 4'),
    "long csv": (data("1,1,1,1,1"), {}, "wrong data length: 5 tiles"),
    "words in csv": (data("1,x,1,1"), {}, "not a tile id"),
    "blank in csv": (data("1, ,1,1"), {}, "not a tile id"),
    "negative id": (data("1,-1,1,1"), {}, "not a tile id"),
    "huge id": (data("1,4294967296,1,1"), {}, "not a tile id"),
    "short base64": (packed(bytes(12)), {}, "wrong data length: 3 tiles"),
    "not base64": (data("é", 'encoding="base64"'), {}, "base64 data is damaged"),
    "not zlib": (packed(b"junk", "zlib"), {}, "zlib data is damaged"),
    "cut zlib": (packed(zlib.compress(bytes(16))[:-2], "zlib"), {}, "zlib data is damaged"),
    "not zstd": (packed(b"junk junk", "zstd"), {}, "zstd data is damaged"),
    "other compression": (packed(b"", "lzma"), {}, '"lzma", is unknown'),
    "other encoding": (data("", 'encoding="hex"'), {}, '"hex", is unknown'),
    "unknown tile": (data("1,1,1,99"), {}, 'layer "floor", cell (1, 1): unknown tile id 99'),
    "unknown tile object": (objects(shape(id=3, gid=99)), {}, "object 3: unknown tile id 99"),
    "no tileset": (data("1,1,1,1"), {"tilesets": ""}, "belongs to no tileset"),
    "missing tileset": (data("1,1,1,1"), {"tilesets": '<tileset source="gone.tsx"/>'}, 'tileset "gone.tsx" is missing'),
    "map as tileset": (data("1,1,1,1"), {"tilesets": '<tileset source="map.tmx"/>'}, "holds a map, not a tileset"),
    "missing image": (data("1,1,1,1"), {"tilesets": tileset(image="gone.png")}, 'image "gone.png" is missing'),
    "not an image": (data("1,1,1,1"), {"tilesets": tileset(image="map.tmx")}, "is not a picture"),
    "no tile size": (data("1,1,1,1"), {"tilesets": tileset(tilewidth=0)}, "tile size must be positive"),
    "missing template": (objects(shape(template="gone.tx")), {}, 'template "gone.tx" is missing'),
    "bad number": (objects(shape(id=3, x="nan")), {}, 'object 3: x="nan"'),
    "bad points": (objects(shape('<polygon points="0,0 1"/>')), {}, "not pairs of numbers"),
    "hexagonal": ("", {"orientation": "hexagonal"}, "hexagonal maps cannot be played"),
    "no grid": ("", {"tileheight": 0}, "tile size must be from 1"),
    "wide map": ("", {"width": 2049}, "limit of 2,048 x 2,048"),
    "vast map": ("", {"width": 10**12}, "limit of 2,048 x 2,048"),
    "wide layer": ('<layer width="99999" height="99999"><data/></layer>', {}, "limit of 2,048 x 2,048"),
    "chunks far apart": (chunks((0, 0), (10**8, 10**8)), {"infinite": 1}, "limit of 2,048 x 2,048"),
    "layers far apart": (chunks((0, 0)) + chunks((2048, 0)), {"infinite": 1}, "limit of 2,048 x 2,048"),
    "many layers": ("<objectgroup/>" * 257, {}, "limit of 256"),
    "deep groups": ("<group>" * 5000 + "</group>" * 5000, {}, "limit of 32"),
    "deep properties": (
        '<properties><property type="class">' * 99 + "</property></properties>" * 99,
        {},
        "limit of 32",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_the_cause_is_named(path, case):
    body, extra, cause = CASES[case]
    assert cause in refusal(write_map(path, body, size=(2, 2), **extra))


def test_noise_in_place_of_data(path):
    ids = b"".join(struct.pack("<I", number) for number in range(1, 300 * 300 + 1))
    assert "90,000 different tile ids" in refusal(write_map(path, packed(ids), size=(300, 300)))


def test_objects_that_cover_too_many_cells(path):
    everywhere = shape(type="exit", x=0, y=0, width=10**6, height=10**6)
    assert "limit of 250,000" in refusal(write_map(path, objects(everywhere), size=(501, 500)))


def test_sizes_at_the_limits_load(path):
    nest = "<group>" * 32 + "<objectgroup/>" * 256 + "</group>" * 32
    assert load_level(write_map(path, nest, size=(2048, 3))).cost.shape == (3, 2048)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "line 1, column 1: the XML is broken"),
        (b'<map width="2">\n<layer><da', "line 2, column 8: the XML is broken or cut short"),
        (b'\xef\xbb\xbf {"layers": []}', "maps saved as JSON cannot be played. In Tiled, use File > Save As"),
        (b"<tileset/>", "not a map"),
        (b'<?xml version="1.0" encoding="nothing"?><map/>', "Save it as UTF-8"),
    ],
)
def test_a_file_that_is_no_map(path, content, cause):
    path.write_bytes(content)
    assert cause in refusal(path)


@pytest.mark.parametrize("content", ['{"tiles": [', '{"tiles": [1]}', '{"object": 3}', '{"a":' * 5000])
def test_a_broken_json_tileset(path, content):
    path.with_name("set.tsj").write_text(content)
    assert "set.tsj" in refusal(write_map(path, layer("."), size=(1, 1), tilesets='<tileset source="set.tsj"/>'))


def test_templates_without_end(path):
    for name, other in ("ab", "ba"):
        path.with_name(f"{name}.tx").write_text(f'<template><object template="{other}.tx"/></template>')
    assert "templates without end" in refusal(write_level(path, ".", shape(template="a.tx")))


@pytest.mark.parametrize(("compression", "compress"), [("zlib", zlib.compress), ("zstd", zstandard.compress)])
def test_data_that_inflates_past_its_layer_is_never_unpacked(path, compression, compress):
    write_map(path, packed(compress(bytes(20_000_000), 1), compression), size=(2, 2))
    tracemalloc.start()
    message = refusal(path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "inflates past the layer's size" in message
    assert peak < 5_000_000


@pytest.mark.parametrize("size", [(16_385, 1), (20_000, 20_000), (100_000, 100_000)])
def test_an_image_past_the_limit_is_refused_by_its_header(path, size):
    image = write_level(path, ".").with_name("tiles.png")
    Image.new("1", (1, 1)).save(image)
    content = image.read_bytes()
    chunk = b"IHDR" + struct.pack(">II", *size) + content[24:29]
    image.write_bytes(content[:12] + chunk + struct.pack(">I", zlib.crc32(chunk)) + content[33:])
    assert "limit of 16,384 pixels" in refusal(path)


def test_a_half_written_image(path):
    image = write_level(path, ".").with_name("tiles.png")
    image.write_bytes(image.read_bytes()[:200])
    assert "is damaged" in refusal(path)


def rich_map(path):
    """Uses most of the format, for the test below to spoil."""
    frames = '<animation><frame tileid="0" duration="9"/><frame tileid="2" duration="9"/></animation>'
    tiles = (
        '<tileoffset x="1" y="2"/>' + tile("~", inner=frames, cost=2) + tile("#", footprint="1x2") + tile("*", "coin")
    )
    items = (
        point("hero", 0, 0, scale=1.0),
        point("portal", 1, 0, to="map.tmx", at="a"),
        shape(properties(count=2, patrol=("object", 7)), type="zombie", x=0, y=0, width=64, height=64, rotation=10),
        shape('<polyline points="0,0 32,32"/>', id=7, name="a", type="door", x=5, y=5),
        shape(gid=2, x=64, y=64, width=64, height=96, rotation=45, opacity=0.5),
        shape(type="exit", gid=4, x=32, y=64, width=64, height=96),
    )
    parts = (
        properties(lives=2, floor_height=0),
        '<imagelayer offsetx="1" offsety="1" repeatx="1"><image source="tiles.png" trans="ff00ff"/></imagelayer>',
        layer("..~\n...\n..."),
        '<group offsety="0" tintcolor="#808080">' + layer("___\n_*_\n__#", "upper", offsetx=0, x=0) + "</group>",
        objects(*items, offsetx=0),
    )
    return write_map(path, *parts, size=(3, 3), tilesets=tileset(tiles, margin=0, spacing=0), infinite=0)


ODD_VALUES = [
    "",
    " ",
    "0",
    "1",
    "-1",
    "0.001",
    "7",
    "999999999",
    "-999999999",
    "1e18",
    "inf",
    "x",
    "/",
    "staggered",
    "é" * 300,
]


@settings(max_examples=120)
@given(changes=st.lists(st.tuples(st.integers(0, 10_000), st.sampled_from(ODD_VALUES)), min_size=1, max_size=3))
def test_no_attribute_value_causes_a_traceback(tmp_path_factory, changes):
    path = rich_map(tmp_path_factory.getbasetemp() / "spoilt" / "map.tmx")
    pieces = re.split(r'(?<==")([^"]*)', path.read_text("utf-8"))
    for position, value in changes:
        pieces[1 + 2 * (position % (len(pieces) // 2))] = value
    path.write_text("".join(pieces), "utf-8")
    checkup = check_levels([path])
    with contextlib.suppress(InputError):
        level = load_level(path)
        assert level.cost[level.start[1], level.start[0]]
    assert checkup.levels or not checkup.passed
