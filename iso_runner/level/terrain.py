"""What each tile does to feet and eyes, and the sum of that over the map."""

from dataclasses import dataclass
from enum import IntFlag

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.findings import Report
from iso_runner.level.scenery import Depth
from iso_runner.level.settings import Settings


class Effect(IntFlag):
    """A cell keeps apart why it is blocked, since a guess gives way where it would leave no room to play."""

    FLOOR = 1
    SOLID = 2  # because its author said so
    SHAPED = 4  # ground with a collision shape
    STANDING = 8  # above the ground, and tall or with a collision shape
    OPAQUE = 16
    BRIDGE = 32
    UPRIGHT = 64
    OVERHEAD = 128


BLOCKING = Effect.SOLID | Effect.SHAPED | Effect.STANDING


@dataclass(frozen=True)
class Traits:
    effect: Effect
    depth: Depth = Depth.GROUND
    is_decal: bool = False  # nothing fixes its depth: it goes with whatever it is painted on
    cost: int = 0
    footprint: tuple[int, int] = (1, 1)


def traits_of(settings: Settings, layer_depth: str | None, *, tall: bool, shaped: bool) -> Traits:
    """The rules of docs/levels.md for one tile. `layer_depth` is "ground" on the ground layer."""
    solid = True if settings["cost"] == 0 else settings["solid"]
    declared = settings["depth"] or layer_depth
    if solid is not None:
        effect = Effect.SOLID * solid
    elif settings["bridge"] or declared == "overhead":
        effect = 0
    elif declared == "ground":
        effect = Effect.SHAPED * shaped
    else:
        effect = Effect.STANDING * (tall or shaped)

    if effect and tall and not settings["depth"]:
        depth = Depth.UPRIGHT
    elif declared:
        depth = Depth[declared.upper()]
    else:
        stands = not settings["bridge"] and (tall or (shaped and solid is not False))
        depth = Depth.UPRIGHT if stands else Depth.GROUND

    opaque = bool(effect) and depth == Depth.UPRIGHT if settings["opaque"] is None else settings["opaque"]
    effect |= Effect.OPAQUE * opaque | Effect.FLOOR * (layer_depth == "ground")
    effect |= (Effect.BRIDGE | Effect.FLOOR) * settings["bridge"]
    effect |= Effect.UPRIGHT * (depth == Depth.UPRIGHT) | Effect.OVERHEAD * (depth == Depth.OVERHEAD)
    return Traits(
        Effect(effect), depth, not declared and depth == Depth.GROUND, settings["cost"], settings["footprint"]
    )


class Terrain:
    """Layers are laid lowest first."""

    def __init__(self, shape: tuple[int, int]) -> None:
        self.effects = np.zeros(shape, np.uint8)
        self.walled = np.zeros(shape, np.bool_)  # by the collision layer, which no bridge crosses
        self._cost = np.ones(shape, np.uint8)

    def has(self, effect: Effect) -> NDArray[np.bool_]:
        return self.effects & np.uint8(effect) > 0

    def lay(self, index: NDArray[np.unsignedinteger], traits: list[Traits]) -> None:
        """Lays a whole layer, whose cells are indices into `traits`."""
        for footprint in sorted({entry.footprint for entry in traits}):
            alike = [entry if entry.footprint == footprint else traits[0] for entry in traits]
            effects = _cover(
                np.array([entry.effect for entry in alike], np.uint8).take(index), footprint, np.bitwise_or
            )
            if any(Effect.BRIDGE in entry.effect for entry in alike):
                self._clear(effects & np.uint8(Effect.BRIDGE) > 0)
            self.effects |= effects
            if any(entry.cost > 1 for entry in alike):
                costs = np.array([entry.cost for entry in alike], np.uint8).take(index)
                np.maximum(self._cost, _cover(costs, footprint, np.maximum), out=self._cost)

    def put(self, cell: tuple[int, int], traits: Traits) -> None:
        """Lays one tile object, which may lie partly off the map."""
        (x, y), (width, height) = cell, traits.footprint
        area = np.s_[max(0, y - height + 1) : max(0, y + 1), max(0, x - width + 1) : max(0, x + 1)]
        if Effect.BRIDGE in traits.effect:
            self._clear(area)
        self.effects[area] |= np.uint8(traits.effect)
        self._cost[area] = np.maximum(self._cost[area], traits.cost)

    def finish(self, report: Report) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
        """The cost of each cell, and where sight stops."""
        floor = self.has(Effect.FLOOR) & ~self.walled
        free = floor & ~self.has(BLOCKING)
        opaque = self.has(Effect.OPAQUE)
        if not free.any():
            free = floor & ~self.has(Effect.SOLID | Effect.STANDING)
            if not free.any() and (free := floor & ~self.has(Effect.SOLID)).any():
                report.at("").warn("something tall stands on every cell, so none of it blocks. Mark the walls solid.")
            opaque &= ~free
        return self._cost * free, opaque

    def _clear(self, area: NDArray[np.bool_] | tuple[slice, slice]) -> None:
        self.effects[area] &= ~np.uint8(BLOCKING | Effect.OPAQUE)
        self._cost[area] = 1


def _cover(values: NDArray[np.uint8], footprint: tuple[int, int], combine: np.ufunc) -> NDArray[np.uint8]:
    """Extends each cell's value over its footprint, towards lower x and lower y."""
    for _ in range(footprint[0] - 1):
        values[:, :-1] = combine(values[:, :-1], values[:, 1:])
    for _ in range(footprint[1] - 1):
        values[:-1] = combine(values[:-1], values[1:])
    return values
