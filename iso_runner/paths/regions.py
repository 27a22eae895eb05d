"""Connected regions, in plain numpy so that reading a level never waits for the compiler."""

import numpy as np
from numpy.typing import NDArray


def label_regions(free: NDArray[np.bool_]) -> NDArray[np.int32]:
    """Gives cells the same positive label where a route joins them, and blocked cells 0.

    A diagonal step never cuts a corner, so it joins nothing that two straight steps do not.
    """
    starts = free.copy()
    starts[:, 1:] &= ~free[:, :-1]
    runs = np.cumsum(starts, dtype=np.int32).reshape(free.shape) * free
    touching = free[1:] & free[:-1] & (starts[1:] | starts[:-1])
    upper, lower = runs[:-1][touching], runs[1:][touching]

    parent = np.arange(int(starts.sum()) + 1, dtype=np.int32)
    while len(upper):
        np.minimum.at(parent, np.maximum(upper, lower), np.minimum(upper, lower))
        while not np.array_equal(grandparent := parent[parent], parent):
            parent = grandparent
        upper, lower = parent[upper], parent[lower]
        apart = upper != lower
        upper, lower = upper[apart], lower[apart]
    return parent[runs]


def nearest_cell(wanted: NDArray[np.bool_], cell: tuple[int, int]) -> tuple[int, int] | None:
    """The wanted cell nearest to `cell` as the crow flies. `cell` may lie outside the map."""
    ys, xs = np.nonzero(wanted)
    if not len(xs):
        return None
    best = np.argmin((xs - cell[0]) ** 2 + (ys - cell[1]) ** 2)
    return int(xs[best]), int(ys[best])
