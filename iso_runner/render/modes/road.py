"""The road's obstacles, standing or in flight, and the car's dust."""

import math
from dataclasses import dataclass

import numpy as np

from iso_runner.level.generate.road import CHUNK
from iso_runner.level.generate.roadside import SHIFT, obstacle_look
from iso_runner.level.model import Costume
from iso_runner.level.scenery import Depth
from iso_runner.render.figures import Action
from iso_runner.render.quads import ACROSS, ALPHA, CORNER, DOWN, NO_QUADS, Layers, Quads, extents
from iso_runner.render.world_view import WorldView
from iso_runner.world.events import Event, Happening
from iso_runner.world.modes.road import RoadRules

_FLIGHT = 0.8  # seconds
_DUST_EVERY = 5  # ticks


@dataclass
class _Debris:
    quads: Quads  # as it stood
    born: float
    velocity: tuple[float, float]  # cells a second


class RoadView:
    def __init__(self, view: WorldView) -> None:
        self._view, self._level, self._rules = view, view.world.level, view.world.rules
        self._debris: list[_Debris] = []

    @property
    def rules(self) -> RoadRules:
        assert isinstance(self._view.world.rules, RoadRules)
        return self._view.world.rules

    def tick(self) -> None:
        """After each tick of the world, and before the view takes note of it."""
        view, world = self._view, self._view.world
        if world.level is not self._level and world.rules is self._rules:
            if scene := view.renderer.change(self._level, world.level):  # all strips share their looks
                scene.slide(0, SHIFT)
            view.shift(0, SHIFT)
        if world.level is not self._level or world.rules is not self._rules:
            self._level, self._rules, self._debris = world.level, world.rules, []
        for event in world.events:
            if event.what == Happening.KNOCKED:
                self._knock(event)
        if world.tick % _DUST_EVERY == 0 and (self.rules.car.turning or world.hero.safe) and not world.outcome:
            x, y = view.hero.at(1)
            view.effects.dust((x, y + 0.6), view.seconds)

    def __call__(self, view: WorldView, between: float) -> Layers:
        rules = self.rules
        chunks = (rules.course.chunk_at(rules.row + ahead) for ahead in (-CHUNK, 0, CHUNK))
        standing = {
            each.spot: each for chunk in chunks for each in chunk.obstacles.values() if each.spot not in rules.knocked
        }
        looks = [obstacle_look(each) for each in standing.values()]
        cells = [rules.strip.cell(spot) for spot in standing]
        self._debris = [debris for debris in self._debris if view.seconds < debris.born + _FLIGHT]
        flying = np.concatenate([NO_QUADS, *map(self._in_flight, self._debris)])
        return Layers(self._placed(Depth.GROUND, looks, cells), self._placed(Depth.UPRIGHT, looks, cells), flying)

    def _placed(self, depth: Depth, looks: list[int], cells: list[tuple[int, int]]) -> Quads:
        tiles = self._view.renderer.scene(self._view.level).tiles
        anchors = np.reshape(cells, (-1, 2)) + 0.5
        return tiles.quads(tiles.place(depth, np.array(looks, np.intp), anchors, self._view.camera.view))

    def _knock(self, event: Event) -> None:
        view, rules, point = self._view, self.rules, (event.cell[0] + 0.5, event.cell[1] + 0.5)
        if event.detail == "zombie":
            outfit = view.wardrobe.outfit("walker", Costume(), view.projection)
            quads = outfit.figure.quads(Action.DIE, 5, 0.2, view.marks.pixels(point), outfit.scale)
        else:
            spot = rules.strip.spot(event.cell)
            quads = self._placed(
                Depth.UPRIGHT, [obstacle_look(rules.course.chunk_at(spot[1]).obstacles[spot])], [event.cell]
            )
        if len(quads):
            side = math.copysign(5, point[0] - view.hero.at(1)[0])
            self._debris.append(_Debris(quads, view.seconds, (side, -1.25 * rules.speed / 1000)))
        view.effects.sparks(point, (1, 0.8, 0.4), view.seconds)

    def _in_flight(self, debris: _Debris) -> Quads:
        age, quads, marks = self._view.seconds - debris.born, debris.quads.copy(), self._view.marks
        angle, share = debris.velocity[0] * age * 1.4, age / _FLIGHT
        turn = np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])
        low, high = extents(quads)
        middle = (low.min(axis=0) + high.max(axis=0)) / 2
        flown = marks.lifted(np.multiply(debris.velocity, age), 620 * share * (1 - 0.8 * share)) - marks.pixels((0, 0))
        quads[:, CORNER] = (quads[:, CORNER] - middle) @ turn + middle + flown
        quads[:, ACROSS], quads[:, DOWN] = quads[:, ACROSS] @ turn, quads[:, DOWN] @ turn
        quads[:, ALPHA] = min(4 * (1 - share), 1)
        return quads
