"""Paints more layers onto a drafted map."""

from xml.etree.ElementTree import Element, SubElement, indent

import numpy as np

from iso_runner.level.joining import Flags, corner_masks, dice, fitting
from iso_runner.level.stock import IDS_PER_TILESET, link_to, stock_tileset
from iso_runner.level.vocabulary import WALLS_LAYER
from iso_runner.tiled.document import Document, document_of
from iso_runner.tiled.writing import Gids, set_property, write_gids


class Painter:
    def __init__(self, document: Document) -> None:
        self._path, self._root = document.path, document.root.element

    def first_gid(self, setting: str, part: str) -> int:
        """Of a shipped tileset, which is added to the map if need be."""
        tileset, links = stock_tileset(setting, part), self._root.findall("tileset")
        assert tileset, f"{setting}_{part}.tsx is not installed"
        for link in links:
            if link.get("source") == link_to(tileset):
                return int(link.attrib["firstgid"])
        first = 1 + len(links) * IDS_PER_TILESET
        link = Element("tileset", firstgid=str(first), source=link_to(tileset))
        self._root.insert(list(self._root).index(links[-1]) + 1, link)
        return first

    def terrain(self, setting: str, name: str, corners: Flags) -> None:
        ground = stock_tileset(setting, "ground")
        assert ground
        terrain, masks = next(each for each in ground.terrains if each.name == name), corner_masks(corners)
        gids = fitting(terrain, self.first_gid(setting, "ground"), masks, dice(masks.shape))
        self.layer(name, gids, "ground", below="plinth")

    def layer(self, name: str, gids: Gids, depth: str, below: str = WALLS_LAYER) -> None:
        root, number = self._root, int(self._root.attrib["nextlayerid"])
        layer = Element("layer", id=str(number), name=name, width=str(gids.shape[1]), height=str(gids.shape[0]))
        set_property(layer, "depth", depth, 1)
        write_gids(
            SubElement(layer, "data", encoding="base64", compression="zlib"), gids.astype(np.uint32), "base64", "zlib"
        )
        root.insert(next(index for index, each in enumerate(root) if each.get("name") == below), layer)
        root.set("nextlayerid", str(number + 1))

    def finish(self) -> Document:
        indent(self._root, " ")
        return document_of(self._path, self._root)
