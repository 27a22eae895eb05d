"""Where things are drawn. The expected pixels follow Tiled's own rules of placement."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from iso_runner import load_level
from iso_runner.level.scenery import Depth
from tests.level.making import GIDS, drawn, layer, objects, shape, tile, tileset, write_level, write_map

HORIZONTAL, VERTICAL, DIAGONAL = 1 << 31, 1 << 30, 1 << 29


@pytest.fixture
def path(tmp_path):
    return tmp_path / "map.tmx"


def corners(level):
    return [corner for _, corner in drawn(level)]


def test_a_tile_stands_on_the_bottom_left_of_its_cell_with_every_offset_added(path):
    group = f'<group offsetx="100" opacity="0.5" tintcolor="#ff8000">{layer("_.", offsety=-2.5, opacity=0.5)}</group>'
    level = load_level(write_map(path, group, size=(2, 1), tilesets=tileset('<tileoffset x="3" y="4"/>')))
    ((look, corner),) = drawn(level)
    assert corner == (32 + 100 + 3, 48 - 96 - 2.5 + 4)
    assert look.tint == pytest.approx((1, 128 / 255, 0, 0.25))
    assert level.scenery.canvas == (0, 0, 96, 48)


@pytest.mark.parametrize(
    ("flips", "corner", "across", "down"),
    [
        (HORIZONTAL, (64, -64), (-64, 0), (0, 96)),
        (VERTICAL, (0, 32), (64, 0), (0, -96)),
        (DIAGONAL, (0, -32), (0, 64), (96, 0)),
        (DIAGONAL | HORIZONTAL, (96, -32), (0, 64), (-96, 0)),
        (1 << 28, (0, -64), (64, 0), (0, 96)),
    ],
)
def test_flips(path, flips, corner, across, down):
    flipped = f'<layer><data encoding="csv">{1 | flips}</data></layer>'
    ((look, at),) = drawn(load_level(write_map(path, flipped, size=(1, 1))))
    assert (at, look.frames[0].across, look.frames[0].down) == (corner, across, down)


@pytest.mark.parametrize(
    ("fill", "corner", "across"), [("stretch", (0, 0), 64), ("preserve-aspect-fit", (21.333, 0), 64 / 3)]
)
def test_tiles_can_be_scaled_to_the_grid(path, fill, corner, across):
    tiles = tileset(tilerendersize="grid", fillmode=fill)
    ((look, at),) = drawn(load_level(write_map(path, layer("."), size=(1, 1), tilesets=tiles)))
    assert (at, look.frames[0].across[0], look.frames[0].down[1]) == (corner, pytest.approx(across), 32)


@pytest.mark.parametrize(
    ("orientation", "alignment", "rotation", "corner"),
    [
        ("isometric", "unspecified", 0, (96 - 64, 48 - 48)),
        ("orthogonal", "unspecified", 0, (64, 32 - 48)),
        ("orthogonal", "center", 0, (0, 8)),
        ("orthogonal", "unspecified", 90, (64 + 48, 32)),
    ],
)
def test_a_tile_object_is_aligned_scaled_and_turned(path, orientation, alignment, rotation, corner):
    item = objects(shape(gid=1, x=64, y=32, width=128, height=48, rotation=rotation))
    written = write_map(path, item, size=(2, 2), orientation=orientation, tilesets=tileset(objectalignment=alignment))
    assert corners(load_level(written)) == [corner]


@pytest.mark.parametrize(("order", "on_top"), [("topdown", "#"), ("index", "B")])
def test_overlapping_objects_sort_as_tiled_draws_them(path, order, on_top):
    items = shape(gid=GIDS["#"], x=72, y=72), shape(gid=GIDS["B"], x=64, y=64)
    level = load_level(write_map(path, objects(*items, draworder=order), size=(4, 4)))
    (props,) = level.scenery.layers
    front = level.scenery.looks[props.looks[props.anchors.sum(axis=1).argmax()]]
    assert front.frames[0].picture.unpack().getpixel((32, 70))[:3] == {"#": (128, 128, 128), "B": (255, 0, 0)}[on_top]
    assert sorted(corners(level)) == [(96, -32), (96, -24)]


def test_an_animation_keeps_its_frames_and_times(path):
    frames = '<animation><frame tileid="2" duration="100"/><frame tileid="5" duration="250"/></animation>'
    ((look, _),) = drawn(
        load_level(write_map(path, layer("."), size=(1, 1), tilesets=tileset(tile(".", inner=frames))))
    )
    assert [(frame.picture.unpack().getpixel((32, 80))[:3], frame.milliseconds) for frame in look.frames] == [
        ((0, 0, 255), 100),
        ((255, 215, 0), 250),
    ]


@pytest.mark.parametrize("offset", [-700, -3, 0, 45])
def test_a_repeated_image_fills_the_map_exactly_once_and_in_phase(path, offset):
    stripes = np.zeros((4, 7, 4), np.uint8) + np.arange(1, 8, dtype=np.uint8)[:, None]
    Image.fromarray(stripes).save(path.parent / "sky.png")
    sky = f'<imagelayer offsetx="{offset}" repeatx="1"><image source="sky.png"/></imagelayer>'
    level = load_level(write_map(path, sky, size=(20, 1), orientation="orthogonal"))
    row = sorted(
        (x + step, value)
        for look, (x, _) in drawn(level)
        for step, value in enumerate(np.asarray(look.frames[0].picture.unpack())[0, :, 0])
    )
    assert row == [(x, (x - offset) % 7 + 1) for x in range(min(0, offset), 1280 + max(0, offset))]


def test_an_image_layer_above_walls_is_overhead(path):
    image = '<imagelayer><image source="tiles.png"/></imagelayer>'
    level = load_level(write_map(path, image, layer(".."), layer("#_"), image, size=(2, 1)))
    assert [look.depth for look, _ in drawn(level)] == [Depth.GROUND] * 3 + [Depth.UPRIGHT, Depth.OVERHEAD]


def test_bounds_hold_what_rises_above_the_canvas(path):
    assert load_level(write_level(path, "#.")).scenery.bounds[1] == -48


def test_a_pictures_key_follows_its_pixels_and_not_its_file(tmp_path):
    def key(folder):
        return drawn(load_level(tmp_path / folder / "map.tmx"))[0][0].frames[0].picture.key

    write_level(tmp_path / "a" / "map.tmx", "."), write_level(tmp_path / "b" / "map.tmx", ".")
    assert key("a") == key("b")
    Image.new("RGBA", (384, 96), "pink").save(tmp_path / "b" / "tiles.png")
    assert key("a") != key("b")


@given(
    axis=st.sampled_from("xy"),
    index=st.sampled_from(["odd", "even"]),
    left=st.integers(-20, 20),
    top=st.integers(-20, 20),
    width=st.integers(1, 5),
    height=st.integers(1, 5),
)
def test_a_staggered_map_becomes_a_lattice_with_each_tile_where_tiled_has_it(
    tmp_path_factory, axis, index, left, top, width, height
):
    chunk = f'<chunk x="{left}" y="{top}" width="{width}" height="{height}">{",".join("1" * width * height)}</chunk>'
    level = load_level(
        write_map(
            tmp_path_factory.getbasetemp() / "staggered.tmx",
            f'<layer><data encoding="csv">{chunk}</data></layer>',
            size=(9, 9),
            orientation="staggered",
            staggeraxis=axis,
            staggerindex=index,
            infinite=1,
        )
    )
    cells = [(x, y) for x in range(left, left + width) for y in range(top, top + height)]
    assert level.cost.sum() == len(cells)
    for x, y in cells:
        is_shifted = (x if axis == "x" else y) % 2 == (index == "odd")
        centre = (
            (x * 32 + 32, y * 32 + 16 + 16 * is_shifted)
            if axis == "x"
            else (x * 64 + 32 + 32 * is_shifted, y * 16 + 16)
        )
        cell = level.lattice.from_tiled((x, y))
        assert level.cost[cell[1], cell[0]] == 1
        assert level.projection.to_pixels(cell[0] + 0.5, cell[1] + 0.5) == centre
        assert level.lattice.to_tiled(cell) == (x, y)
