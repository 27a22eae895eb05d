"""Every form in which Tiled writes a map gives the same map."""

import base64
import gzip
import json
import zlib

import numpy as np
import pytest
import zstandard
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import Image

from iso_runner import load_level
from iso_runner.tiled.links import Links
from iso_runner.tiled.maps import read_map
from iso_runner.tiled.properties import FileName, ObjectId
from tests.level.making import (
    GIDS,
    costs,
    drawn,
    layer,
    objects,
    point,
    properties,
    shape,
    tile,
    tileset,
    write_level,
    write_map,
)

COMPRESSORS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
FORMS = ["csv", "xml", *COMPRESSORS]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "map.tmx"


def header(form):
    return {"csv": 'encoding="csv"', "xml": ""}.get(form, f'encoding="base64" compression="{form}"')


def encoded(gids, form):
    if form == "csv":
        return ",\r\n".join(",".join(map(str, row)) for row in gids.tolist())
    if form == "xml":
        return "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids.ravel().tolist())
    return f"\n  {base64.b64encode(COMPRESSORS[form](gids.astype('<u4').tobytes())).decode()}\n "


def tiles_by_cell(path):
    cells = read_map(path, Links()).layers[0].cells
    if cells is None:
        return {}
    found = np.ndenumerate(cells.index)
    return {(x + cells.corner[0], y + cells.corner[1]): cells.gids[number] for (y, x), number in found if number}


flipped_ids = st.builds(
    lambda number, flips: number | flips << 28, st.integers(1, 9) | st.integers(1, 2**28 - 1), st.integers(0, 15)
)
grids = arrays(np.uint32, st.tuples(st.integers(1, 5), st.integers(1, 5)), elements=st.just(0) | flipped_ids)


@given(
    gids=grids, form=st.sampled_from(FORMS), corner=st.none() | st.tuples(st.integers(-40, 40), st.integers(-40, 40))
)
def test_layer_data_comes_back_from_every_encoding(tmp_path_factory, gids, form, corner):
    (height, width), (left, top) = gids.shape, corner or (0, 0)
    data = encoded(gids, form)
    if corner:
        data = "".join(
            f'<chunk x="{left}" y="{top + y}" width="{width}" height="1">{encoded(gids[y : y + 1], form)}</chunk>'
            for y in range(height)
        )
    written = f'<layer width="{width}" height="{height}"><data {header(form)}>{data}</data></layer>'
    path = write_map(
        tmp_path_factory.getbasetemp() / "data.tmx", written, size=(width, height), infinite=int(bool(corner))
    )
    assert tiles_by_cell(path) == {(x + left, y + top): gid for (y, x), gid in np.ndenumerate(gids) if gid}


def test_an_infinite_map_starts_at_its_first_tile(path):
    ground = '<layer><data encoding="csv"><chunk x="-16" y="-16" width="3" height="1">0,1,1</chunk></data></layer>'
    empty = '<layer width="9" height="9"><data encoding="csv"/></layer>'
    level = load_level(write_map(path, ground, empty, objects(point("hero", -14, -16)), size=(9, 9), infinite=1))
    assert (costs(level), level.start, level.lattice.to_tiled(level.start)) == ([".."], (1, 0), (-14, -16))


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("UTF-8", "UTF-16").encode("utf-16"),
        lambda text: text.replace("UTF-8", "windows-1251").encode("cp1251"),
        lambda text: text.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd">\n<map').encode(),
        lambda text: text.replace("1,1", "1,<!-- a note -->1").encode(),
    ],
)
def test_files_as_other_programs_save_them(path, save):
    path.write_bytes(save(write_level(path, ".#.", title="Лес").read_text("utf-8")))
    level = load_level(path)
    assert (level.title, costs(level)) == ("Лес", [".#."])


def test_a_document_is_written_back_with_its_comments(path):
    text = '<?xml version="1.0" encoding="UTF-8"?>\n<!-- above -->\n'
    text += '<map width="1" height="1" tilewidth="8" tileheight="8">\n <!-- within -->\n <future a="é"/>\n</map>\n'
    path.write_bytes(text.encode())
    assert read_map(path, Links()).document.to_bytes().decode() == text


def test_every_property_type(path):
    values = properties(i=-3, f=1.5, b=True, c=("color", "#ff102030"), p=("file", "a.txt"), o=("object", 4))
    nested = f'<property name="k" type="class" propertytype="Stats">{properties(hp=5)}</property>'
    listed = '<property name="l" type="list"><item type="int" value="1"/><item value="two"/></property>'
    values = values.replace("</properties>", f'<property name="s">a\nb</property>{nested}{listed}</properties>')
    assert read_map(write_map(path, values, size=(1, 1)), Links()).properties == {
        "i": -3, "f": 1.5, "b": True, "c": "#ff102030", "p": FileName("a.txt", path), "o": ObjectId(4),
        "s": "a\nb", "k": {"hp": 5}, "l": [1, "two"],
    }  # fmt: skip


def test_margin_spacing_and_transparent_colour(path):
    sheet = Image.new("RGB", (23, 12), "white")
    sheet.paste("magenta", (13, 2, 21, 10))
    sheet.putpixel((13, 2), (1, 2, 3))
    sheet.save(path.parent / "sheet.bmp")
    tiles = tileset(image='sheet.bmp" trans="ff00ff', tilewidth=8, tileheight=8, margin=2, spacing=3)
    image = drawn(load_level(write_map(path, layer("#"), size=(1, 1), tilesets=tiles)))[0][0].frames[0].picture.unpack()
    assert (image.size, image.getbbox(), image.getpixel((0, 0))) == ((8, 8), (0, 0, 1, 1), (1, 2, 3, 255))


def test_a_collection_with_gaps_a_sub_rectangle_and_an_embedded_image(path):
    write_level(path, ".")
    embedded = base64.b64encode((path.parent / "tiles.png").read_bytes()).decode()
    tiles = (
        '<tileset firstgid="1" name="c">'
        '<tile id="0" x="128" y="64" width="64" height="32"><image source="tiles.png"/></tile>'
        '<tile id="1"><image source="unused.png"/></tile>'
        f'<tile id="2"><image format="png"><data encoding="base64">{embedded}</data></image></tile></tileset>'
    )
    part, whole = (
        look.frames[0].picture.unpack()
        for look, _ in drawn(load_level(write_map(path, layer(".~"), size=(2, 1), tilesets=tiles)))
    )
    assert (part.size, part.getpixel((32, 16)), whole.size) == ((64, 32), (0, 0, 255, 255), (384, 96))


SHEET = {"name": "tiles", "tilewidth": 64, "tileheight": 96, "image": "../tiles.png"}
TILESETS = {
    "set.tsx": tileset(tile("~", cost=4) + tile("#", "zombie", kind="runner", count=2), image="../tiles.png"),
    "set.tsj": json.dumps(
        SHEET
        | {
            "tiles": [
                {"id": 2, "properties": [{"name": "cost", "type": "int", "value": 4}]},
                {
                    "id": 1,
                    "class": "zombie",
                    "properties": [{"name": "kind", "value": "runner"}, {"name": "count", "value": 2}],
                },
            ]
        }
    ),
    "before-1.2.json": json.dumps(
        SHEET
        | {
            "tiles": {"1": {"type": "zombie"}},
            "tileproperties": {"2": {"cost": "4"}, "1": {"kind": "runner", "count": 2}},
        }
    ),
}


@pytest.mark.parametrize("name", TILESETS)
@pytest.mark.parametrize("template_form", ["xml", "json"])
def test_an_object_inherits_from_its_template_and_that_from_its_tile(path, name, template_form):
    (folder := path.parent / "shared").mkdir()
    (folder / name).write_text(TILESETS[name], "utf-8-sig")
    item = shape(properties(COUNT=5, scale=2.0, actor=("file", "a.json")), gid=GIDS["#"] + 10, width=64, height=96)
    values = [
        {"name": "COUNT", "value": 5},
        {"name": "scale", "value": 2},
        {"name": "actor", "type": "file", "value": "a.json"},
    ]
    template = {
        "xml": f'<template><tileset firstgid="11" source="{name}"/>{item}</template>',
        "json": json.dumps({"tileset": {"firstgid": 11, "source": name}, "object": {"gid": 12, "properties": values}}),
    }
    (folder / "z.tx").write_text(template[template_form], "utf-8")
    placed = objects(
        shape(properties(count=7), template="shared/z.tx", x=64, y=32), shape(template="shared/z.tx", x=32, y=32)
    )
    tilesets = f'<tileset firstgid="1" source="shared/{name}"/>'
    level = load_level(write_map(path, layer(".~"), placed, size=(2, 1), tilesets=tilesets))
    assert costs(level) == [".4"]
    assert [(spawn.area.tolist(), spawn.count, spawn.kind) for spawn in level.spawns] == [
        ([[1, 0]], 7, "runner"),
        ([[0, 0]], 5, "runner"),
    ]
    assert (level.spawns[0].costume.actor, level.spawns[0].costume.scale) == (folder / "a.json", 2)
