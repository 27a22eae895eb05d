"""Laying an object layer: tile objects become scenery, and objects with a role become markers."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.floor import is_collision
from iso_runner.level.outlines import Points, cells_under, middle_of, outline_of, position_of
from iso_runner.level.overlaps import Overlaps
from iso_runner.level.placement import Frames, hung, moved, reach
from iso_runner.level.scenery import Depth, Look, PropLayer, Vector
from iso_runner.level.settings import read_settings
from iso_runner.level.stage import Dress, Marker, Stage, cell_at, role_named
from iso_runner.level.terrain import Effect, Traits, traits_of
from iso_runner.level.vocabulary import ROLES, fold
from iso_runner.tiled.layers import Layer, Objects
from iso_runner.tiled.objects import MapObject
from iso_runner.tiled.tilesets import Stamp

# Isometric pictures leave the corners of their boxes empty, and a decal that only grazes a tree should stay flat.
GRAZE = 0.2
NO_CELLS = np.zeros((0, 2), np.int32)


@dataclass(frozen=True, eq=False)
class Sighting:
    """Where an object is on the lattice, and what it is to the game."""

    anchor: Vector
    cells: NDArray[np.int32]  # (n, 2), those on the map that it covers, if it has a role or blocks
    marker: Marker | None = None  # if it has a role
    prop: tuple[Look, Traits] | None = None  # if it is scenery
    outline: Points | None = None  # of a shape


def lay_objects(stage: Stage, objects: Objects, overlaps: Overlaps) -> None:
    props: dict[MapObject, tuple[Look, Vector, Traits]] = {}
    for item in objects.objects:
        with stage.reporting(partial(stage.report.at, item.node), item.node.integer("gid", 0) or None):
            seen = sight_object(stage, objects.layer, item)
            if item.points and seen.outline is not None:
                stage.paths[item] = seen.outline
            if seen.marker:
                stage.mark(seen.marker)
            elif seen.prop:
                props[item] = seen.prop[0], seen.anchor, seen.prop[1]
            elif is_collision(objects.layer):
                stage.terrain.walled[seen.cells[:, 1], seen.cells[:, 0]] = True
    looks, anchors = [], []
    for item in objects.in_drawing_order(stage.tiled.orientation == "isometric"):
        if item in props:
            look, anchor = _in_order(stage, overlaps, *props[item])
            looks.append(stage.look(look))
            anchors.append(anchor)
    for _, anchor, traits in props.values():
        stage.terrain.put(cell_at(anchor), traits)
    if looks:
        stage.include(zip(looks, anchors, strict=True))
        stage.layers[objects.layer] = PropLayer(np.array(looks, np.uint32), np.array(anchors, np.float64))


def sight_object(stage: Stage, layer: Layer, item: MapObject) -> Sighting:
    """Raises FormatError or UnknownTileError if its tile cannot be drawn."""
    return _sight_tile(stage, layer, item, item.stamp) if item.stamp else _sight_shape(stage, layer, item)


def _role_in_play(stage: Stage, layer: Layer, item: MapObject, middle: Vector) -> str:
    """Also notes the object's name, which a portal may refer to."""
    if fold(item.name):
        stage.places.setdefault(fold(item.name), stage.clamp(cell_at(middle)))
    locate = partial(stage.report.at, item.node, cell_at(middle))
    role = role_named(item.class_name or item.name, locate)
    if role and not (layer.visible and item.visible):
        locate().warn(f"this {role} is hidden, so it is not in the game. Show it and its layer in Tiled to use it.")
        return ""
    if not role and item.class_name and fold(item.name) in ROLES:
        locate().warn(f'its class, "{item.class_name}", is not a role. Set it to "{fold(item.name)}" to make it one.')
    return role


def _sight_shape(stage: Stage, layer: Layer, item: MapObject) -> Sighting:
    outline = outline_of(stage, layer, item)
    middle = middle_of(outline)
    role = _role_in_play(stage, layer, item, middle)
    cells = cells_under(stage, item, outline) if role or is_collision(layer) else NO_CELLS
    if not role:
        return Sighting(middle, cells, outline=outline)
    if len(cells) > 1 or (len(cells) and tuple(cells[0]) != cell_at(middle)):
        # The middle of a bent shape may lie outside it.
        x, y = cells[((cells - np.array(cell_at(middle))) ** 2).sum(axis=1).argmin()].tolist()
        middle = x + 0.5, y + 0.5
    spot = stage.report.at(item.node, cell_at(middle))
    marker = Marker(role, read_settings(item.properties, spot, role), spot, cells, middle, item.name)
    return Sighting(middle, cells, marker, outline=outline)


def _sight_tile(stage: Stage, layer: Layer, item: MapObject, stamp: Stamp) -> Sighting:
    x, y = position_of(stage, layer, item)
    if not (layer.visible and item.visible) and not is_collision(layer):
        anchor = stage.floor.to_cells(x, y - stage.grid.tile_height / 2)
        _role_in_play(stage, layer, item, anchor)
        return Sighting(anchor, NO_CELLS)
    alignment = "bottom" if stage.tiled.orientation == "isometric" else "bottomleft"
    frames, (foot_x, foot_y) = hung(item, stamp, stage.pictures, stage.grid, alignment)
    anchor = stage.floor.to_cells(x + foot_x, y + foot_y)
    cell = cell_at(anchor)
    spot = stage.report.at(item.node, cell)
    role = _role_in_play(stage, layer, item, anchor)
    settings = stage.tile_settings(stamp.tile, item.own_properties, spot, role)
    tint = (*layer.tint[:3], layer.tint[3] * min(max(item.opacity, 0), 1))

    if role or is_collision(layer):
        width, height = settings["footprint"]
        covered = [(cell[0] - dx, cell[1] - dy) for dy in range(height) for dx in range(width)]
        cells = np.array(list(filter(stage.contains, covered)), np.int32).reshape(-1, 2)

        def frames_of(other: Stamp) -> Frames:
            return moved(hung(item, other, stage.pictures, stage.grid, alignment)[0], (-foot_x, -foot_y))

        marker = Marker(role, settings, spot, cells, anchor, item.name, Dress(stamp, frames_of, tint))
        return Sighting(anchor, cells, marker if role else None)
    frames = moved(frames, (-foot_x, -foot_y))
    layer_depth = read_settings(layer.properties, None, "layer")["depth"]
    traits = traits_of(settings, layer_depth, tall=stage.is_tall(frames), shaped=stamp.tile.has_shapes)
    look = Look(frames, traits.depth, tint, settings["footprint"], settings["shadow"])
    return Sighting(anchor, NO_CELLS, prop=(look, traits))


def _in_order(stage: Stage, overlaps: Overlaps, look: Look, anchor: Vector, traits: Traits) -> tuple[Look, Vector]:
    """Moves the anchor, but not the picture, in front of whatever upright thing Tiled draws this one over."""
    box = reach(look.frames[:1], opaque=look.shadow)
    if not box or not (traits.is_decal or look.depth == Depth.UPRIGHT):
        return look, anchor
    x, y = stage.floor.to_pixels(*anchor)
    box = x + box[0], y + box[1], x + box[2], y + box[3]
    fronts = [y] if look.depth == Depth.UPRIGHT else []
    cell = cell_at(anchor)
    if traits.is_decal and stage.contains(cell) and stage.terrain.effects[cell[1], cell[0]] & Effect.UPRIGHT:
        fronts += [y, stage.floor.to_pixels(cell[0] + 0.5, cell[1] + 0.5)[1]]
    share = GRAZE if stage.grid.isometric or traits.is_decal else 0
    if (covered := overlaps.front_under(box, max(fronts, default=-np.inf), share)) is not None:
        fronts += [y, covered]
    if not fronts:
        return look, anchor
    front = max(fronts)
    overlaps.add(box, front)
    if front == y:
        return replace(look, depth=Depth.UPRIGHT), anchor
    pushed = replace(look, frames=moved(look.frames, (0, y - front)), depth=Depth.UPRIGHT, footprint=(1, 1))
    return pushed, stage.floor.to_cells(x, front)
