"""Short-lived decoration: rings of noise, sparks, dust and flying decoys. The rules never see it."""

import math
from dataclasses import dataclass, replace

import numpy as np

from iso_runner.level.scenery import Vector
from iso_runner.paths.grid import CELL
from iso_runner.render.marks import Marks
from iso_runner.render.quads import NO_QUADS, Layers, Quads
from iso_runner.world.decoys import Decoy
from iso_runner.world.events import Event, Happening
from iso_runner.world.tuning import TUNING

Colour = tuple[float, float, float]

_SPARKS: dict[Happening, Colour] = {
    Happening.PICKED_UP: (1.0, 0.9, 0.35),
    Happening.BATTERED: (0.7, 0.5, 0.3),
    Happening.DOOR_BROKE: (0.7, 0.5, 0.3),
    Happening.FOLLOWED: (0.7, 0.55, 1.0),
}
_RINGS: dict[str, Colour] = {"sprint": (1.0, 1.0, 1.0), "decoy": (1.0, 0.85, 0.3), "call": (1.0, 0.35, 0.3)}
_FAN = np.linspace(0, math.tau, 11)[1:]


@dataclass(frozen=True)
class _Effect:
    shape: str  # "ring", "sparks" or "dust"
    point: Vector
    colour: Colour
    size: float  # cells
    born: float
    lasts: float


class Effects:
    def __init__(self) -> None:
        self._live: list[_Effect] = []

    def notice(self, event: Event, seconds: float) -> None:
        point = (event.cell[0] + 0.5, event.cell[1] + 0.5)
        if event.what in _SPARKS:
            self.sparks(point, _SPARKS[event.what], seconds)
        elif event.what == Happening.NOISE:
            self.ring(point, _RINGS[event.detail], event.amount / 2.5, seconds)

    def ring(self, point: Vector, colour: Colour, across: float, seconds: float) -> None:
        self._live.append(_Effect("ring", point, colour, across, seconds, 0.3 + across / 16))

    def sparks(self, point: Vector, colour: Colour, seconds: float) -> None:
        self._live.append(_Effect("sparks", point, colour, 0.8, seconds, 0.45))

    def dust(self, point: Vector, seconds: float) -> None:
        self._live.append(_Effect("dust", point, (0.95, 0.9, 0.78), 0.6, seconds, 0.4))

    def shift(self, dx: int, dy: int) -> None:
        self._live = [replace(effect, point=(effect.point[0] + dx, effect.point[1] + dy)) for effect in self._live]

    def quads(self, marks: Marks, seconds: float) -> Layers:
        self._live = [effect for effect in self._live[-64:] if seconds < effect.born + effect.lasts]
        floor, above = [NO_QUADS], [NO_QUADS]
        for effect in self._live:
            age = (seconds - effect.born) / effect.lasts
            spread = effect.size * (1 - (1 - age) ** 2)
            if effect.shape == "ring":
                floor.append(marks.round("ring", effect.point, spread, (*effect.colour, 0.7 * (1 - age))))
            elif effect.shape == "dust":
                floor.append(marks.round("glow", effect.point, 0.25 + spread, (*effect.colour, 0.5 * (1 - age))))
            else:
                points = effect.point + spread * np.column_stack([np.cos(_FAN), np.sin(_FAN)])
                lift = 30 + (50 + 30 * np.sin(_FAN * 3)) * math.sin(age * 2.6)
                above.append(marks.motes(marks.lifted(points, lift), 13 * (1 - age), (*effect.colour, 1)))
        return Layers(np.concatenate(floor), above=np.concatenate(above))


def decoy_quad(decoy: Decoy, marks: Marks, between: float) -> Quads:
    share = min((decoy.age + between) / max(TUNING.decoy.flight, 1), 1)
    start, end = np.divide(decoy.start, CELL), np.add(decoy.cell, 0.5)
    lift = 22 + 40 * (1 - share) + 420 * share * (1 - share) + 7 * abs(math.sin(decoy.age * 0.6)) * (share == 1)
    return marks.icons("decoy", marks.lifted(start + (end - start) * share, lift), 50)
