"""Turning markers into the hero's start, zombie spawns and things."""

from collections.abc import Container, Iterator
from functools import partial
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.findings import Spot
from iso_runner.level.kinds import KINDS
from iso_runner.level.locate import BUILTIN, builtin_level, level_in
from iso_runner.level.model import Cell, Costume, Door, Exit, Light, Pickup, Portal, Sign, Spawn, Thing
from iso_runner.level.stage import Marker, Stage, cell_at
from iso_runner.level.vocabulary import MAX_ZOMBIES, fold
from iso_runner.level.wardrobe import Wardrobe, color_name
from iso_runner.paths.regions import label_regions, nearest_cell
from iso_runner.tiled.document import Node
from iso_runner.tiled.links import Kind, Links
from iso_runner.tiled.properties import FileName, ObjectId

NOWHERE = "(no level chosen)"  # the file name that a portal without a target leads to


def wall_axis(free: NDArray[np.bool_], doors: Container[Cell], door: Cell) -> str:
    """The axis along which more of a door's neighbours are walls or doors."""

    def is_wall(x: int, y: int) -> bool:
        return not (0 <= y < free.shape[0] and 0 <= x < free.shape[1]) or not free[y, x] or (x, y) in doors

    x, y = door
    return "x" if is_wall(x - 1, y) + is_wall(x + 1, y) >= is_wall(x, y - 1) + is_wall(x, y + 1) else "y"


class Cast:
    def __init__(self, stage: Stage, links: Links, cost: NDArray[np.uint8]) -> None:
        self._stage, self._links, self._free = stage, links, cost > 0
        self._wardrobe = Wardrobe(stage)
        self._paths = {key: item for item in reversed(stage.paths) for key in (str(item.id), fold(item.name))}
        self._door_cells: set[Cell] = set()

    def hero(self) -> tuple[Cell, Costume]:
        heroes = [marker for marker in self._stage.markers if marker.role == "hero"]
        if not heroes:
            start = self._middle_of_largest_region()
            self._stage.report.at("", start).warn(
                'there is no hero, so play starts here. Place one (in Tiled, an object of class "hero").'
            )
            return start, Costume()
        hero = heroes[0]
        for spare in heroes[1:] or ([hero] if hero.anchor is None and len(hero.cells) > 1 else []):
            spare.spot.warn("there is more than one hero, and only the first counts. Delete the others.")
        cell = self._middle(hero)
        if not self._stage.contains(cell) or not self._free[cell[1], cell[0]]:
            where = "inside a wall or on a cell with no ground" if self._stage.contains(cell) else "outside the map"
            cell = nearest_cell(self._free, cell) or (0, 0)
            moved_to = self._stage.lattice.to_tiled(cell)
            hero.spot.error(f"the hero starts {where}, and is moved to cell {moved_to}. Put it on a free cell.")
        return cell, self._costume(hero)

    def spawns(self) -> tuple[Spawn, ...]:
        spawns, total = [], 0
        for marker in self._stage.markers:
            if marker.role != "zombie":
                continue
            count = marker.settings["count"] * (len(marker.cells) if marker.anchor is None else 1)
            if (total := total + count) > MAX_ZOMBIES:
                marker.spot.refuse(f"this makes {total:,} zombies, past the limit of {MAX_ZOMBIES:,}. Lower the count.")
                break
            area = marker.cells if len(marker.cells) else np.array([self._stage.clamp(self._middle(marker))], np.int32)
            kind = marker.settings["kind"]
            if not len(marker.cells) or (not KINDS[kind]["flies"] and not self._free[area[:, 1], area[:, 0]].any()):
                marker.spot.warn("this zombie is not on a free cell, and starts on the nearest one. Move it.")
            if count:
                spawns.append(Spawn(area, count, kind, self._patrol(marker), self._costume(marker)))
        return tuple(spawns)

    def things(self) -> list[Thing]:
        markers = [marker for marker in self._stage.markers if marker.role not in ("hero", "zombie")]
        self._door_cells = {(x, y) for marker in markers if marker.role == "door" for x, y in marker.cells.tolist()}
        things: list[Thing] = []
        for marker in markers:
            if not len(marker.cells):
                marker.spot.error(f"this {marker.role} is outside the map, and is left out. Move it onto the map.")
            with self._stage.reporting(partial(self._stage.report.at, marker.spot.place)):
                things += [self._thing(marker, common) for common in self._placings(marker)]
        return things

    def _placings(self, marker: Marker) -> Iterator[dict[str, Any]]:
        """The fields that every Thing has, once for each thing that the marker stands for."""
        cells = [(x, y) for x, y in marker.cells.tolist()]
        named = {"name": marker.name, "place": marker.spot.place}
        if marker.anchor is None or (marker.role == "door" and not marker.dress):
            for x, y in cells:
                yield {"cell": (x, y), "cells": frozenset([(x, y)]), "anchor": (x + 0.5, y + 0.5), **named}
        elif cells:
            x, y = cell = self._stage.clamp(cell_at(marker.anchor))
            anchor = marker.anchor if marker.dress else (x + 0.5, y + 0.5)
            if marker.role != "door":
                yield {"cell": cell, "cells": frozenset([cell, *cells]), "anchor": anchor, **named}
                return
            for other in cells:  # one picture for a wide door, and the rest of it unseen
                yield {"cell": other, "cells": frozenset([other]), "anchor": anchor, "unseen": other != cell, **named}

    def _thing(self, marker: Marker, common: dict[str, Any]) -> Thing:
        role, settings, dress, look = marker.role, marker.settings, marker.dress, self._wardrobe.look
        match role:
            case "portal":
                return Portal(**common, look=look(role, dress), to=self._target(marker), at=settings["at"])
            case "exit":
                opened, shut = look(role, dress, is_open=True), look(role, dress, is_open=False)
                return Exit(**common, look=opened, shut_look=shut, coins=settings["coins"])
            case "door":
                color, axis = color_name(settings["color"]), wall_axis(self._free, self._door_cells, common["cell"])
                if common.pop("unseen", False):
                    return Door(**common, color=color)
                shut, opened = look(role, dress, color, axis, False), look(role, dress, color, axis, True)
                return Door(**common, look=shut, open_look=opened, color=color)
            case "sign":
                return Sign(**common, look=look(role, dress), text=settings["text"])
            case "light":
                lamp = look(role, dress) if dress else 0
                return Light(**common, look=lamp, color=settings["color"], radius=settings["radius"])
        color = color_name(settings.get("color", ""))
        return Pickup(**common, look=look(role, dress, color), role=cast(Any, role), color=color)

    def _middle(self, marker: Marker) -> Cell:
        if marker.anchor is not None:
            return cell_at(marker.anchor)
        return (int(marker.cells[0, 0]), int(marker.cells[0, 1])) if len(marker.cells) else marker.spot.cell or (0, 0)

    def _middle_of_largest_region(self) -> Cell:
        labels = label_regions(self._free)
        largest = labels == 1 + np.bincount(labels.ravel(), minlength=2)[1:].argmax()
        columns, rows = largest.sum(axis=0), largest.sum(axis=1)
        x, y = (round(float(counts @ np.arange(len(counts))) / max(1, counts.sum())) for counts in (columns, rows))
        return (x, y) if largest[y, x] else nearest_cell(largest, (x, y)) or (0, 0)

    def _patrol(self, marker: Marker) -> tuple[Cell, ...]:
        wanted = marker.settings["patrol"]
        if wanted is None:
            return ()
        key = str(wanted.id) if isinstance(wanted, ObjectId) else wanted
        if key not in self._paths:
            marker.spot.error(f'its patrol, "{key}", is not a polyline or a polygon. Draw one, and choose it in Tiled.')
            return ()
        path = self._paths[key]
        corners = [self._stage.clamp(cell_at(point)) for point in self._stage.paths[path].tolist()]
        return tuple(corners + corners[-2:0:-1] if path.shape == "polyline" else corners)

    def _costume(self, marker: Marker) -> Costume:
        actor = marker.settings["actor"]
        return Costume(self._follow("actor", marker.spot, actor) if actor else None, marker.settings["scale"])

    def _target(self, portal: Marker) -> Path:
        to, here = portal.settings["to"], self._stage.report.file
        if to is None:
            return here if portal.settings["at"] else here.with_name(NOWHERE)
        written = (to.written if isinstance(to, FileName) else to).strip()
        if fold(written).startswith(BUILTIN):
            return builtin_level(written)
        return level_in(self._follow("level", portal.spot, to))

    def _follow(self, kind: Kind, spot: Spot, name: FileName | str) -> Path:
        """A file property is relative to the file that holds it, and plain text to the level."""
        root = self._stage.tiled.document.root
        owner, written = (name.owner, name.written) if isinstance(name, FileName) else (root.file, name)
        return self._links.follow(kind, Node(root.element, owner, spot.place), written.strip()).target
