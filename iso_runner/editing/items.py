"""The map's objects, as the author sees and picks them."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from iso_runner.editing.chart import Chart
from iso_runner.level.model import Cell
from iso_runner.level.object_layers import Sighting, sight_object
from iso_runner.level.settings import Settings
from iso_runner.level.stage import Stage, cell_at
from iso_runner.level.vocabulary import fold
from iso_runner.tiled.document import FormatError
from iso_runner.tiled.layers import Layer
from iso_runner.tiled.objects import MapObject
from iso_runner.tiled.properties import ObjectId
from iso_runner.tiled.tilesets import UnknownTileError


@dataclass(frozen=True, eq=False)
class Item:
    """One object as it was when it was read. Its `element` is what stays the same through changes."""

    layer: Layer
    source: MapObject
    seen: Sighting

    @property
    def element(self) -> Element:
        return self.source.node.element

    @property
    def role(self) -> str:
        return self.seen.marker.role if self.seen.marker else ""

    @property
    def settings(self) -> Settings:
        return self.seen.marker.settings if self.seen.marker else {}

    @property
    def cell(self) -> Cell:
        return cell_at(self.seen.anchor)

    @property
    def is_path(self) -> bool:
        return bool(self.source.points) and not self.role

    @property
    def handles(self) -> list[Cell]:
        """Where it can be picked up."""
        if self.is_path and self.seen.outline is not None:
            return [cell_at(corner) for corner in self.seen.outline.tolist()]
        return [self.cell]

    def covers(self, cell: Cell) -> bool:
        cells: NDArray[np.int32] = self.seen.cells
        return len(cells) > 1 and bool((cells == cell).all(axis=1).any())


class Items:
    """Reads again only the objects that changed. Hidden ones are not in the game, and are left out here too."""

    def __init__(self, chart: Chart, stage: Stage) -> None:
        self._chart, self._stage = chart, stage
        self._items: dict[Element, Item] = {}
        self.refresh(set())

    def refresh(self, changed: set[Element]) -> None:
        old, self._items = self._items, {}
        for layer in self._chart.layers:
            for element in layer.node.element.iterfind("object") if layer.visible else ():
                if element in old and element not in changed:
                    self._items[element] = old[element]
                    continue
                with suppress(FormatError, UnknownTileError):  # the checks report it
                    if (source := self._chart.read_object(layer, element)).visible:
                        self._items[element] = Item(layer, source, sight_object(self._stage, layer, source))
        self.all = list(self._items.values())
        # Those that a picture on one cell does not show in full.
        self.shapes = [
            item for item in self.all if item.seen.outline is not None and (len(item.seen.outline) > 1 or not item.role)
        ]
        self._at: dict[Cell, list[Item]] | None = None

    def get(self, element: Element | None) -> Item | None:
        return None if element is None else self._items.get(element)

    def with_role(self, role: str) -> list[Item]:
        return [item for item in self.all if item.role == role]

    def named(self, name: str) -> Item | None:
        return next((item for item in self.all if fold(item.source.name) == fold(name)), None)

    @property
    def by_cell(self) -> dict[Cell, list[Item]]:
        """On each cell, what has a role comes last."""
        if self._at is None:
            found = defaultdict(list)
            for item in sorted(self.all, key=lambda item: bool(item.role)):
                for cell in item.handles:
                    found[cell].append(item)
            self._at = dict(found)
        return self._at

    def at(self, cell: Cell) -> Item | None:
        return self.by_cell[cell][-1] if cell in self.by_cell else None

    def covering(self, cell: Cell) -> Item | None:
        return next((item for item in reversed(self.all) if item.covers(cell)), None)

    def patrol_of(self, zombie: Item) -> Item | None:
        wanted = zombie.settings.get("patrol")
        if wanted is None:
            return None
        key = str(wanted.id) if isinstance(wanted, ObjectId) else wanted
        paths = (item for item in self.all if item.source.points)
        return next((path for path in paths if key in (str(path.source.id), fold(path.source.name))), None)
