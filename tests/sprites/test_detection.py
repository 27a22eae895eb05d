"""Finding the grid with no options."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sprites.sheets import figure, figures, lay_out, noise, on_colour, same, save


def tiles(count, width=16, height=16):
    """Opaque and grainy, each of its own colour."""
    colours = np.random.default_rng(count).integers(0, 240, (count, 4), np.uint8) | np.array([0, 0, 0, 255], np.uint8)
    return [colour | noise(width, height, number) >> 5 for number, colour in enumerate(colours)]


CASES = {
    "plain": (figures(24), 6),
    "one row": (figures(7), 7),
    "one column": (figures(5), 1),
    "two frames": (figures(2), 2),
    "ragged last row": (figures(17), 5),
    "empty cells": ([None if number % 5 == 2 else figure(number) for number in range(24)], 6),
    "an empty row": ([None if number // 4 == 1 else figure(number) for number in range(12)], 4),
    "empty cells in one row": ([figure(0), None, figure(1), figure(2), None, figure(3)], 6),
    "shadows that reach the next cell": (figures(24, shadow=True), 8),
    "figures that touch": (figures(12, width=12), 6),
    "odd sizes": (figures(15, width=37, height=53), 5),
    "opaque tiles": (tiles(24), 6),
    "opaque tiles in one row": (tiles(5, 24, 20), 5),
}


@pytest.mark.parametrize("case", CASES)
def test_the_grid_is_found(slicer, case):
    cells, columns = CASES[case]
    result = slicer(lay_out(cells, columns))
    drawn = [cell for cell in cells if cell is not None]
    assert same(result.frames, drawn)
    assert f"found {columns}x{-(-len(cells) // columns)} cells of {drawn[0].shape[1]}x{len(drawn[0])} px" in result.said


@given(st.integers(2, 7), st.integers(1, 5), st.integers(12, 30), st.integers(0, 6), st.integers(1, 4))
def test_margin_and_spacing_round_tiles_are_found(afresh, columns, rows, side, margin, spacing):
    cells = tiles(columns * rows, side, side)
    # Margin 2 with spacing 4 is the very same picture as larger cells with no gaps, which is the simpler reading.
    border = margin if (margin, spacing) == (2, 4) else 0
    expected = [np.pad(cell, ((border, border), (border, border), (0, 0))) for cell in cells]
    assert same(afresh(lay_out(cells, columns, margin, spacing)).frames, expected)


# Two figures along an axis line up at any pitch, so it takes three to tell spacing from movement.
@given(st.integers(3, 8), st.sampled_from([1, 3, 4]), st.integers(20, 48), st.integers(0, 9), st.integers(0, 6))
def test_figures_are_whole_and_in_step_or_else_it_says_so(afresh, columns, rows, width, margin, spacing):
    """A clear margin cannot be told from the clear part of a cell, so the cell's size may differ; nothing else may."""
    cells = figures(columns * rows, width=width)
    result = afresh(lay_out(cells, columns, margin, spacing))
    if result.status:
        assert "unsure" in result.error
        return
    frames = result.frames
    assert same([frame[frame[..., 3] > 0] for frame in frames], [cell[cell[..., 3] > 0] for cell in cells])
    assert len({tuple(np.argwhere(frame[..., 3])[0]) for frame in frames}) == 1


def test_a_sheet_padded_to_a_power_of_two(slicer):
    sheet = np.pad(lay_out(figures(25, width=48), 5), ((0, 16), (0, 16), (0, 0)))
    assert same(slicer(sheet).frames, figures(25, width=48))


@pytest.mark.parametrize("suffix", ["bmp", "jpg"])
def test_a_sheet_on_a_plain_background(slicer, tmp_path, suffix):
    result = slicer(save(tmp_path / f"sheet.{suffix}", on_colour(lay_out(figures(10), 4), "white"), quality=90))
    assert len(result.frames) == 10
    assert "found 4x3 cells of 32x48 px" in result.said
    assert "--key ffffff" in result.said


def uneven_strip():
    return np.hstack([figure(number, width) for number, width in enumerate((16, 50, 22, 18, 70, 30, 17))])


@pytest.mark.parametrize("sheet", [noise(96, 64), figure(0), uneven_strip()], ids=["noise", "one figure", "uneven"])
def test_with_no_clear_grid_it_writes_nothing_and_names_the_options(slicer, sheet):
    result = slicer(sheet)
    assert result.status == 1
    assert all(word in result.error for word in ("unsure", "--cell", "--grid", "--islands"))
    assert not result.folder.exists()


def test_lines_ruled_between_tiles_are_not_taken_for_a_background(slicer):
    cells = tiles(12)
    cells[5] = np.full((16, 16, 4), (0, 0, 0, 255), np.uint8)
    result = slicer(on_colour(lay_out(cells, 4, margin=1, spacing=1), "black"))
    assert same(result.frames, cells)
    assert "--key" not in result.said
