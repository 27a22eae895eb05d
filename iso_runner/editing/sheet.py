"""A tile layer while it is edited."""

from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

import numpy as np

from iso_runner.level.lattice import Lattice
from iso_runner.tiled.cells import Cells, union
from iso_runner.tiled.layers import Layer
from iso_runner.tiled.writing import Gids, overlap, window_of, write_layer


@dataclass(eq=False)
class Sheet:
    layer: Layer
    gids: Gids  # [y, x] on the lattice
    original: Cells | None = None  # as the XML has it, which is left alone until the map is written
    used: set[int] = field(default_factory=set)  # every gid that has been on it
    edited: bool = False

    @classmethod
    def of(cls, layer: Layer, cells: Cells | None, lattice: Lattice) -> "Sheet":
        if cells is None:
            return cls(layer, np.zeros(lattice.shape, np.uint32))
        return cls(layer, np.array(cells.gids, np.uint32).take(lattice.spread(cells)), cells, set(cells.gids[1:]))

    @property
    def name(self) -> str:
        return self.layer.names[-1]

    def write(self, element: Element, lattice: Lattice, infinite: bool, resized: bool) -> None:
        """Into a copy of its element. If its tiles are the original ones, the XML stays as it is to the letter."""
        kept = None if resized else self.original  # an author's layer may hold tiles outside the map
        left, top, right, bottom = union([lattice.extent, *([kept.box] if kept else [])])
        shape = bottom - top, right - left
        before = np.zeros(shape, np.uint32)
        if kept:
            gids = np.array(kept.gids, np.uint32).take(kept.index)
            before = window_of(gids, (left - kept.corner[0], top - kept.corner[1]), shape)
        after, on_map = before.copy(), lattice.gather(self.gids)
        after[overlap(shape, (lattice.extent[0] - left, lattice.extent[1] - top), on_map.shape)[0]] = on_map
        if resized or not np.array_equal(before, after):
            write_layer(element, after, (left, top), infinite, len(self.layer.names))
