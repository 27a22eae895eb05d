"""Finding the separate figures on a packed sheet that has no grid."""

from typing import NamedTuple

import numpy as np

from iso_runner.sprites.figure import Box, bounds
from iso_runner.sprites.images import Mask

SPECK_SHARE = 0.05  # A piece this small, inside another's box, is a spark or a drip of that figure.
MOST_PIECES = 65_536


class Island(NamedTuple):
    box: Box
    mask: Mask  # Its own pixels within the box, into which a neighbour may reach.


class TooManyPieces(Exception):
    pass


Stretch = tuple[int, int, int]  # Unbroken ink in one row: y, the first x, and one past the last.


def find_islands(ink: Mask, gap: int) -> list[Island]:
    """In reading order. Pieces with no more than `gap` clear pixels between them are one island."""
    pieces = _connected(_grow(ink, gap))
    if len(pieces) > MOST_PIECES:
        raise TooManyPieces
    return _in_reading_order([_island(ink, stretches) for stretches in _adopt_specks(pieces)])


def _grow(ink: Mask, gap: int) -> Mask:
    grown = ink.copy()
    for view in (grown, grown.T):
        reach = 0
        while reach < min(gap, len(view)):
            step = min(reach + 1, gap - reach)
            view[step:] |= view[:-step]
            reach += step
    return grown


def _connected(ink: Mask) -> list[list[Stretch]]:
    """Union-find over stretches rather than pixels; touching at a corner counts."""
    rows, edges = np.nonzero(np.diff(ink, axis=1, prepend=False, append=False))
    rows, starts, ends = rows[::2], edges[::2], edges[1::2]
    # With the rows laid end to end, a search finds the stretches that each one touches in the row above.
    line = ink.shape[1] + 2
    first = np.searchsorted(rows * line + ends, (rows - 1) * line + starts)
    last = np.searchsorted(rows * line + starts, (rows - 1) * line + ends, side="right")
    parent = list(range(len(rows)))

    def root(index: int) -> int:
        while parent[index] != index:
            parent[index] = parent[parent[index]]
            index = parent[index]
        return index

    for index, (low, high) in enumerate(zip(first.tolist(), last.tolist(), strict=True)):
        for above in range(low, high):
            parent[root(index)] = root(above)
    pieces: dict[int, list[Stretch]] = {}
    for index, stretch in enumerate(zip(rows.tolist(), starts.tolist(), ends.tolist(), strict=True)):
        pieces.setdefault(root(index), []).append(stretch)
    return list(pieces.values())


def _adopt_specks(pieces: list[list[Stretch]]) -> list[list[Stretch]]:
    areas = np.array([sum(end - start for _, start, end in piece) for piece in pieces])
    left, top, right, bottom = np.array([_box(piece) for piece in pieces]).T
    large = np.flatnonzero(areas * SPECK_SHARE >= 1)
    for index in np.argsort(areas):
        around = (left[large] <= left[index]) & (top[large] <= top[index])
        around &= (right[large] >= right[index]) & (bottom[large] >= bottom[index])
        if len(hosts := large[around & (areas[large] * SPECK_SHARE >= areas[index])]):
            pieces[hosts[areas[hosts].argmin()]] += pieces[index]
            pieces[index] = []
    return [piece for piece in pieces if piece]


def _box(stretches: list[Stretch]) -> Box:
    rows, starts, ends = zip(*stretches, strict=True)
    return Box(min(starts), min(rows), max(ends), max(rows) + 1)


def _island(ink: Mask, stretches: list[Stretch]) -> Island:
    grown = _box(stretches)
    mask = np.zeros((grown.bottom - grown.top, grown.right - grown.left), bool)
    for y, start, end in stretches:
        mask[y - grown.top, start - grown.left : end - grown.left] = True
    mask &= grown.of(ink)
    tight = bounds(mask)
    assert tight, "every grown piece holds the ink that it grew from"
    box = Box(grown.left + tight.left, grown.top + tight.top, grown.left + tight.right, grown.top + tight.bottom)
    return Island(box, tight.of(mask))


def _in_reading_order(islands: list[Island]) -> list[Island]:
    """A new line starts with the first island that lies mostly below the one that began the last."""
    lines: list[list[Island]] = []
    for island in sorted(islands, key=lambda island: island.box.top):
        if lines and island.box.top + island.box.bottom < 2 * lines[-1][0].box.bottom:
            lines[-1].append(island)
        else:
            lines.append([island])
    return [island for line in lines for island in sorted(line, key=lambda island: island.box.left)]
