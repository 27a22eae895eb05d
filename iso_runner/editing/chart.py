"""The open map. Every change to it goes through here, and so can be undone."""

import copy
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from iso_runner.editing.area import Area
from iso_runner.editing.history import History
from iso_runner.editing.sheet import Sheet
from iso_runner.errors import InputError
from iso_runner.level.joining import Flags
from iso_runner.level.lattice import Lattice
from iso_runner.level.locate import shipped_stand_in
from iso_runner.level.model import Cell
from iso_runner.level.pictures import Pictures
from iso_runner.level.stock import IDS_PER_TILESET, link_to
from iso_runner.tiled import writing
from iso_runner.tiled.document import Document, Node
from iso_runner.tiled.layers import Layer, Tiles, list_layers
from iso_runner.tiled.limits import MAX_LAYERS
from iso_runner.tiled.links import Links
from iso_runner.tiled.maps import read_map
from iso_runner.tiled.objects import MapObject, ObjectReader
from iso_runner.tiled.tilesets import ID_BITS, Tileset, open_tileset
from iso_runner.tiled.writing import Gids, Plain, Window

OBJECT_DEPTH = 2  # elements between the map and an object, which only the indentation depends on


@dataclass
class Changes:
    """What has to be shown anew."""

    cells: list[tuple[Sheet, Window]] = field(default_factory=list)
    elements: set[Element] = field(default_factory=set)


class Chart:
    """Tiles are edited as arrays, and all else in the XML itself, so whatever the editor does not know is kept."""

    def __init__(self, document: Document) -> None:
        self.document, self.root = document, document.root.element
        self.history = History()
        self.version = 0  # grows with every change, undo included
        self.changes = Changes()
        self._links = Links(shipped_stand_in)
        tiled = read_map(document, self._links)
        self.table, self.infinite = tiled.table, tiled.infinite
        self.lattice = self._first_lattice = Lattice.of(tiled)
        self._on_map = self.lattice.on_map()
        self._opened: dict[Path, Tileset] = {each.file: each for each in tiled.tilesets if each.file != document.path}
        self._objects = ObjectReader(self._links, self._opened)
        self.layers: list[Layer] = [entry.layer for entry in tiled.layers]  # lowest first
        self._sheets = {
            entry.layer: Sheet.of(entry.layer, entry.cells, self.lattice)
            for entry in tiled.layers
            if isinstance(entry, Tiles) and entry.layer.node.tag == "layer" and not entry.lost
        }

    @property
    def sheets(self) -> list[Sheet]:
        return [self._sheets[layer] for layer in self.layers if layer in self._sheets]

    def on_map(self, corner: Cell, shape: tuple[int, ...]) -> Flags:
        return writing.window_of(self._on_map, corner, shape)

    def snapshot(self) -> Callable[[], Document]:
        """Quickly copies the map as it is now. The slow part, encoding it, is left to the result, on any thread."""
        document = Document(self.document.path, copy.deepcopy(self.document.top))
        twins = dict(zip(self.layers, list_layers(document.root), strict=True))
        lattice, resized = self.lattice, self.lattice is not self._first_lattice
        sheets = [replace(sheet, gids=sheet.gids.copy()) for sheet in self.sheets if sheet.edited or resized]

        def encoded() -> Document:
            for sheet in sheets:
                sheet.write(twins[sheet.layer].node.element, lattice, self.infinite, resized)
            return document

        return encoded

    # Tiles

    def paint(self, sheet: Sheet, corner: Cell, gids: Gids, where: Flags) -> None:
        window, inside = writing.overlap(sheet.gids.shape, corner, gids.shape)
        changed = where[inside] & self._on_map[window] & (sheet.gids[window] != gids[inside])
        if not changed.any():
            return
        held = gids[inside][changed]
        tight = Area((window[1].start, window[0].start), changed).cropped()  # the renderer pays for all of it
        window, changed = writing.overlap(sheet.gids.shape, tight.corner, tight.shape)[0], tight.mask.copy()
        sheet.used.update(np.unique(held[held > 0]).tolist())

        def swap() -> None:
            nonlocal held
            part = sheet.gids[window]
            held, part[changed] = part[changed], held
            sheet.edited = True
            self.changes.cells.append((sheet, window))
            self.version += 1

        self._apply(swap)

    def relay(self, lattice: Lattice, gids: Mapping[Sheet, Gids]) -> None:
        """Gives the map another extent, and each sheet an array to match."""
        held = dict(gids)

        def swap() -> None:
            nonlocal lattice
            lattice, self.lattice = self.lattice, lattice
            self._on_map = self.lattice.on_map()
            for sheet in held:
                held[sheet], sheet.gids = sheet.gids, held[sheet]
            self.version += 1

        self._apply(swap)

    # Tilesets and layers

    def own(self, stock: Tileset) -> Tileset:
        """The map's copy of a shipped tileset, which its author may have changed, or else the installed one."""
        linked = (each for each in self.table.tilesets if each.file.name == stock.file.name)
        node = Node(Element("tileset", source=link_to(stock)), self.document.path)
        return next(linked, None) or open_tileset(node, self._links, self._opened)

    def first_gid(self, tileset: Tileset) -> int:
        """A shipped tileset is added to the map when it is first used."""
        if tileset not in self.table.first_gids:
            first = (self._highest_gid() // IDS_PER_TILESET + 1) * IDS_PER_TILESET + 1
            before = [index for index, child in enumerate(self.root) if child.tag in ("properties", "tileset")]
            element = Element("tileset", firstgid=str(first), source=link_to(tileset))
            self.insert(self.root, max(before, default=-1) + 1, element, 0)
            self._apply(lambda: self.table.toggle(first, tileset))
        return self.table.first_gids[tileset]

    def add_sheet(self, name: str, depth: str | None, above: Layer | None) -> Sheet:
        """Next above a layer or the group that holds it; with none, on top."""
        height, width = (self.lattice.extent[side + 2] - self.lattice.extent[side] for side in (1, 0))
        element = Element("layer", name=name, width=str(width), height=str(height))
        writing.set_property(element, "depth", depth, 1)
        model = next(self.root.iter("data"), Element("data"))
        form = {key: value for key, value in model.attrib.items() if key in ("encoding", "compression")}
        SubElement(element, "data", form if "encoding" in form else {"encoding": "csv"})
        layer = self._add_layer(element, above)
        self._sheets[layer] = sheet = Sheet.of(layer, None, self.lattice)
        writing.write_layer(element, self.lattice.gather(sheet.gids), self.lattice.extent[:2], self.infinite, 1)
        return sheet

    def add_object_layer(self, name: str) -> Layer:
        return self._add_layer(Element("objectgroup", name=name), None)

    def _add_layer(self, element: Element, above: Layer | None) -> Layer:
        if len(self.layers) >= MAX_LAYERS:
            raise InputError(f"This needs another layer, and the map is at the limit of {MAX_LAYERS}.")
        tags = ("layer", "objectgroup", "imagelayer", "group")
        element.attrib = {"id": str(self._take_ids("nextlayerid", tags, 1)[0]), **element.attrib}
        holders = (index for index, child in enumerate(self.root) if above and above.node.element in child.iter())
        self.insert(self.root, next(holders, len(self.root) - 1) + 1, element, 0)
        known = {layer.node.element: layer for layer in self.layers}
        layers = [known.get(layer.node.element, layer) for layer in list_layers(self.document.root)]

        def swap() -> None:
            nonlocal layers
            layers, self.layers = self.layers, layers

        self._apply(swap)
        return next(layer for layer in self.layers if layer.node.element is element)

    def _highest_gid(self) -> int:
        pictures, nodes = Pictures(), list(self.document.root.children("tileset"))
        ends = [first + max(pictures.tile_ids(each)[-1:], default=0) for each, first in self.table.first_gids.items()]
        # A tileset that cannot be read still owns its ids.
        ends += [node.integer("firstgid", 1) for node in nodes]
        ends += [gid & ID_BITS for sheet in self.sheets for gid in sheet.used]
        return max(ends, default=0)

    # The XML

    def read_object(self, layer: Layer, element: Element) -> MapObject:
        return self._objects.read(replace(layer.node, element=element), self.table)

    def take_object_ids(self, count: int) -> range:
        return self._take_ids("nextobjectid", ("object",), count)

    def insert(self, parent: Element, index: int, child: Element, depth: int) -> None:
        self._touch(parent, *parent[-1:])
        writing.insert_child(parent, index, child, depth)

    def remove(self, parent: Element, child: Element) -> None:
        self._touch(parent, *parent[-2:])
        writing.remove_child(parent, child)

    def set_attributes(self, element: Element, **values: str) -> None:
        """An empty value removes its attribute."""
        merged = element.attrib | {name: writing.writable(value) for name, value in values.items()}
        merged = {name: value for name, value in merged.items() if value or name not in values}
        if merged != element.attrib:
            self._touch(element)
            element.attrib = merged

    def set_property(self, owner: Element, name: str, value: Plain | None) -> None:
        self._touch(owner, *owner[-2:], *(each for group in owner.iterfind("properties") for each in group.iter()))
        writing.set_property(owner, name, value, 0 if owner is self.root else OBJECT_DEPTH)

    def _take_ids(self, counter: str, tags: tuple[str, ...], count: int) -> range:
        """Tiled never gives out an id twice, even after what had it is deleted."""
        taken = [each.get("id", "") for tag in tags for each in self.root.iter(tag)]
        number = max(_whole(self.root.get(counter, "")), max(map(_whole, taken), default=0) + 1)
        self.set_attributes(self.root, **{counter: str(number + count)})
        return range(number, number + count)

    def _touch(self, *elements: Element) -> None:
        """Call it before they change. It covers an element's own fields and its list of children, not theirs."""
        for element in elements:
            self.history.note(self._keeping(element), element)
        self.changes.elements.update(elements)
        self.version += 1

    def _keeping(self, element: Element) -> Callable[[], None]:
        held = dict(element.attrib), element.text, element.tail, element[:]

        def swap() -> None:
            nonlocal held
            now = element.attrib, element.text, element.tail, element[:]
            element.attrib, element.text, element.tail, element[:] = held
            held = now
            self.changes.elements.add(element)
            self.version += 1

        return swap

    def _apply(self, swap: Callable[[], None]) -> None:
        swap()
        self.history.note(swap)


def _whole(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 19 else 0
