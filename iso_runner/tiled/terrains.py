"""A tileset's terrain sets, which say how its tiles fit together."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from iso_runner.tiled.document import Node

# Tiled lists eight places clockwise from the side towards y - 1. A mask has a bit for four of them, lowest first.
PLACES = {"edge": (0, 2, 4, 6), "corner": (7, 1, 3, 5)}
FULL = 15


@dataclass(frozen=True, eq=False)
class TerrainSet:
    """One terrain against nothing, with a tile for every way that it can meet its neighbours.

    The bits of an edge mask are the sides towards y - 1, x + 1, y + 1 and x - 1. Those of a corner mask are the
    corners (x, y), (x + 1, y), (x + 1, y + 1) and (x, y + 1).
    """

    name: str
    kind: str  # "edge" or "corner"
    masks: Mapping[int, int]  # by tile id

    def tiles_with(self, mask: int) -> list[int]:
        return [tile for tile, its in self.masks.items() if its == mask]


def read_terrain_sets(tileset: Node) -> tuple[TerrainSet, ...]:
    """Sets that are incomplete, or blend several terrains, are left out: their tiles are then ordinary ones."""
    found = []
    for group in tileset.children("wangsets"):
        for node in group.children("wangset"):
            kind = node.text("type")
            if kind in PLACES and len(list(node.children("wangcolor"))) == 1:
                masks = dict(_masks(node, PLACES[kind]))
                if set(masks.values()) >= set(range(1, FULL + 1)):
                    found.append(TerrainSet(node.text("name"), kind, _with_lone_tile(masks, kind)))
    return tuple(found)


def _masks(node: Node, places: tuple[int, ...]) -> Iterator[tuple[int, int]]:
    for tile in node.children("wangtile"):
        colors, number = tile.text("wangid").split(","), tile.text("tileid")
        if len(colors) == 8 and number.isdecimal() and len(number) < 7:
            yield int(number), sum((colors[place].strip() != "0") << bit for bit, place in enumerate(places))


def _with_lone_tile(masks: dict[int, int], kind: str) -> dict[int, int]:
    """Tiled cannot list a piece with no arms. Where the others are in the order of their masks, it comes first."""
    lone = min(masks) - 1
    in_order = all(masks.get(lone + mask) == mask for mask in range(1, FULL + 1))
    return {lone: 0, **masks} if kind == "edge" and lone >= 0 and in_order else masks
