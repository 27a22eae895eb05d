"""Cutting by a grid that is given, by islands, and the options that change pixels."""

import xml.etree.ElementTree as ET

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sprites.sheets import figure, figures, lay_out, noise, on_colour, read, same, save

SEEDS = st.integers(0, 1000)


@given(
    size=st.tuples(st.integers(1, 20), st.integers(1, 20)),
    columns=st.integers(1, 6),
    drawn=st.lists(st.booleans(), min_size=1, max_size=14).filter(any),
    margin=st.integers(0, 9),
    spacing=st.integers(0, 9),
    by_count=st.booleans(),
    seed=SEEDS,
)
def test_random_frames_come_back_pixel_for_pixel(afresh, size, columns, drawn, margin, spacing, by_count, seed):
    cells = [noise(*size, seed + number) if used else None for number, used in enumerate(drawn)]
    grid = ("--grid", f"{columns}x{-(-len(cells) // columns)}") if by_count else ("--cell", "{}x{}".format(*size))
    result = afresh(lay_out(cells, columns, margin, spacing), *grid, "--margin", margin, "--spacing", spacing)
    assert same(result.frames, [cell for cell in cells if cell is not None])
    assert result.names == [f"{number:03}.png" for number, used in enumerate(drawn) if used]


def test_names_sort_in_reading_order_past_a_thousand(slicer):
    names = slicer(noise(1001, 1), "--cell", 1).names
    assert names == [f"{number:04}.png" for number in range(1001)]


def test_a_clear_strip_left_over_is_ignored(slicer):
    sheet = np.pad(lay_out(figures(6), 3), ((0, 5), (0, 17), (0, 0)))
    assert same(slicer(sheet, "--cell", "32x48").frames, figures(6))


def test_a_cell_that_cuts_off_pixels_is_told_the_sizes_that_fit(slicer):
    result = slicer(lay_out(figures(8), 4), "--cell", "36x48")
    assert result.status == 1
    assert "last 20 px at the right" in result.error
    assert "Widths that fit: 16, 32, 64, 128" in result.error
    assert "looks like --cell 32x48" in result.error
    assert not result.folder.exists()


def test_columns_alone_leave_the_rows_to_be_found(slicer):
    assert same(slicer(lay_out(figures(12), 4), "--columns", 4).frames, figures(12))


def test_region(slicer):
    result = slicer(lay_out(figures(12), 4), "--region", "32,48,64,96", "--cell", "32x48")
    assert same(result.frames, [figure(number) for number in (5, 6, 9, 10)])


def test_layers_stack_in_order(slicer, tmp_path):
    coat, badge = np.zeros((2, 48, 64, 4), np.uint8)
    coat[20:24], badge[22:24] = (1, 2, 3, 255), (9, 9, 9, 255)
    layers = ("--layer", save(tmp_path / "coat.png", coat), "--layer", save(tmp_path / "badge.png", badge))
    frame = slicer(lay_out(figures(2), 2), *layers, "--cell", "32x48").frames[1]
    assert frame[[19, 21, 23], 16].tolist() == [[1, 0, 77, 255], [1, 2, 3, 255], [9, 9, 9, 255]]


def test_a_layer_of_another_size_is_refused(slicer, tmp_path):
    result = slicer(lay_out(figures(2), 2), "--layer", save(tmp_path / "hat.png", figure(0)))
    assert result.status == 1
    assert "hat.png: is 32x48 px" in result.error


def test_trim(slicer):
    assert same(slicer(lay_out(figures(3), 3), "--trim").frames[:1], [figure(0)[6:44, 10:22]])


def test_pixel_art_is_scaled_in_blocks(slicer):
    frames = slicer(lay_out(figures(3), 3), "--scale", 3).frames
    assert same(frames, [frame.repeat(3, axis=0).repeat(3, axis=1) for frame in figures(3)])


def test_smooth_scaling_does_not_darken_edges(slicer):
    sheet = np.zeros((16, 16, 4), np.uint8)
    sheet[5:12, 5:12] = 255
    (frame,) = slicer(sheet, "--cell", 16, "--scale", 0.5, "--filter", "smooth").frames
    edge = frame[(frame[..., 3] > 20) & (frame[..., 3] < 235)]
    assert frame.shape == (8, 8, 4)
    assert edge[:, :3].min() > 245


@pytest.mark.parametrize("colour", ["ff00ff", "#FF00FF", "Magenta", "255, 0, 255", "auto"])
def test_key_colour(slicer, colour):
    assert same(slicer(on_colour(lay_out(figures(5), 3), "magenta"), "--key", colour).frames, figures(5))


def test_islands_come_in_reading_order_without_their_neighbours(slicer):
    picture = """
        aaaa....c
        a.......c
        a.bbbb...
        a........
        .........
        d..e.....
        .d.......
    """
    cells = np.array([list(line) for line in picture.split()])
    sheet = np.dstack([cells.view(np.uint32).astype(np.uint8)] * 4) * (cells != ".")[..., None]
    frames = slicer(sheet, "--islands").frames
    assert ["".join(map(chr, frame[frame[..., 3] > 0][:, 0])) for frame in frames] == ["a" * 7, "bbbb", "cc", "dd", "e"]


@given(st.lists(st.tuples(st.integers(1, 9), st.integers(1, 9), st.integers(3, 8)), min_size=1, max_size=8), SEEDS)
def test_random_islands_come_back_pixel_for_pixel(afresh, shapes, seed):
    frames = [noise(width, height, seed) for width, height, _ in shapes]
    padded = [
        np.pad(frame, ((0, 9 - len(frame)), (0, gap), (0, 0))) for frame, (*_, gap) in zip(frames, shapes, strict=True)
    ]
    assert same(afresh(np.hstack(padded), "--islands", "--gap", 2).frames, frames)


def test_gap_joins_a_figure_to_its_loose_parts(slicer):
    sheet = np.zeros((4, 20, 4), np.uint8)
    sheet[:, [0, 1, 4, 10, 11]] = 255
    assert [frame.shape[1] for frame in slicer(sheet, "--islands", "--gap", 2).frames] == [5, 2]


def test_tileset_keeps_cell_numbers_as_ids_and_names_as_text(slicer, tmp_path):
    cells = [noise(8, 6, 1), None, noise(8, 6, 2), noise(8, 6, 3)]
    sheet = save(tmp_path / "Стены & 'двери'.png", lay_out(cells, 2, margin=3, spacing=1))
    result = slicer(sheet, "--cell", "8x6", "--margin", 3, "--spacing", 1, "--tileset")
    root = ET.parse(result.folder / "tileset.tsx").getroot()
    assert [root.get(key) for key in ("name", "tilewidth", "tileheight", "tilecount", "columns")] == [
        sheet.stem, "8", "6", "4", "2",
    ]  # fmt: skip
    assert np.array_equal(read(result.folder / root.find("image").get("source")), lay_out(cells, 2))


def test_tileset_of_islands_is_a_collection(slicer):
    result = slicer(lay_out(figures(3), 3), "--islands", "--tileset")
    images = ET.parse(result.folder / "tileset.tsx").findall("tile/image")
    assert same([read(result.folder / image.get("source")) for image in images], result.frames)
    assert len(images) == 3


@pytest.mark.parametrize(
    ("options", "status", "advice"),
    [
        ("--cell 0", 2, "above 0"),
        ("--cell big", 2, "64x32"),
        ("--key plaid", 2, "ff00ff"),
        ("--scale nan", 2, "0.5"),
        ("--islands --cell 8", 2, "no grid"),
        ("--cell 500", 1, "only 96 px wide"),
        ("--margin 40", 1, "only 48 px tall"),
        ("--region 90,0,32,48", 1, "outside the 96x48"),
        ("--region 0,0,4,4", 1, "no visible pixels"),
        ("--scale 1000", 1, "16,384"),
    ],
)
def test_bad_options_are_explained(slicer, options, status, advice):
    result = slicer(lay_out(figures(3), 3), *options.split())
    assert (result.status, advice in result.error) == (status, True), result.error
    assert not result.folder.exists()
