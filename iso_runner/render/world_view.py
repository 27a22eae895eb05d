"""Draws a world through a camera."""

import math

import numpy as np

from iso_runner.level.model import Cell
from iso_runner.level.scenery import Depth, Vector
from iso_runner.paths.grid import CELL
from iso_runner.render import things
from iso_runner.render.camera import Camera
from iso_runner.render.effects import Effects, decoy_quad
from iso_runner.render.figures import Action
from iso_runner.render.hero_view import Runner
from iso_runner.render.horde_view import horde_quads
from iso_runner.render.marks import OUTLINE, Marks
from iso_runner.render.quads import ALPHA, DEPTH, NO_QUADS, SHARP, TINT, Box, Quads, back_to_front, extents
from iso_runner.render.renderer import Renderer
from iso_runner.render.scene import Nearby, Scene
from iso_runner.render.tiles import cells_under
from iso_runner.render.wardrobe import Outfit, Wardrobe
from iso_runner.world.body import Body
from iso_runner.world.events import Happening
from iso_runner.world.world import World

_ROUTE = (0.75, 0.97, 1.0, 1.0)
_FLINCH = 0.35  # seconds
_SEE_THROUGH = 0.4  # what is left of a prop that hides the hero


class WorldView:
    def __init__(self, renderer: Renderer, world: World, wardrobe: Wardrobe, size: Vector) -> None:
        self._renderer, self.wardrobe = renderer, wardrobe
        self.camera = Camera(world.level, size)
        self.seconds = 0.0
        self.pointer: Cell | None = None  # the cell to mark
        self.shows_blocked = False
        self.shows_zombies = True
        self._ghost: Runner | None = None
        self.watch(world)

    def watch(self, world: World) -> None:
        """Starts afresh on the level that a world's hero is on."""
        self.world, projection = world, world.level.projection
        self.hero = Runner(world.hero.body, projection)
        self.effects = Effects()
        self.marks = Marks(self._renderer.atlas, projection)
        self.hit_at = -math.inf
        self._stopped = False
        self.ended_at: float | None = None
        self._things: tuple[Scene, Nearby, Nearby] | None = None
        self.camera.look_at(world.level, self._focus(1))

    def race(self, ghost: Body | None) -> None:
        if ghost is not (self._ghost and self._ghost.body):
            self._ghost = Runner(ghost, self.world.level.projection) if ghost else None

    def rest(self) -> None:
        """Passes a tick in which the world was not stepped, so that nobody runs on the spot."""
        self.hero.tick()
        self._stopped = True

    def tick(self) -> None:
        """Takes note of the tick that the world has just made."""
        world, self._stopped = self.world, False
        if world.hero.body is not self.hero.body:
            self.watch(world)
        for runner in filter(None, (self.hero, self._ghost)):
            runner.tick()
        for event in world.events:
            self.effects.notice(event, self.seconds)
            if event.what == Happening.HIT:
                self.hit_at = self.seconds
                self.effects.sparks(self.hero.at(1), (1, 0.25, 0.2), self.seconds)
        if world.hero.sprinted % 5 == 1 and not world.outcome:
            self.effects.dust(self.hero.at(0), self.seconds)
        if world.outcome and self.ended_at is None:
            self.ended_at = self.seconds

    def update(self, seconds: float, between: float) -> None:
        self.seconds += seconds
        self.camera.follow(self._focus(between), seconds)

    def draw(self, between: float) -> None:
        """`between` is how far the clock is from the last tick to the next."""
        renderer, world, view = self._renderer, self.world, self.camera.view
        between = 1 if self._stopped else between
        scene, level = renderer.scene(world.level), world.level
        scale = renderer.scale(view)
        scene.tiles.animate(self.seconds * 1000)

        outfit = self.wardrobe.outfit("hero", level.costume, level.projection)
        hero = self._hero_quad(outfit, between)
        shadows, standing = self._thing_quads(scene, view)
        scenery = np.concatenate([scene.uprights.quads(view), standing])
        scenery[:, SHARP] = scale >= 2.5 and level.projection.stock_scale < 0.6
        hidden = _see_through(scenery, hero, outfit.height)
        floor, above = self.effects.quads(self.marks, self.seconds)
        guides = self._guides(between)
        floors, uprights, aboves = [floor, guides], [scenery, hero], [_faint(guides), above]
        if self.shows_zombies:
            fallen = self.seconds - self.ended_at if world.outcome == "won" and self.ended_at is not None else None
            horde = horde_quads(world, self.wardrobe, self.marks, view, between, self.seconds, fallen)
            floors.append(horde.floor)
            uprights.append(horde.upright)
            aboves.append(horde.above)
        if self._ghost:
            uprights.append(self._ghost.quad(outfit, between, *self._ghost.gait(outfit, between, self.seconds)))
            uprights[-1][:, TINT] = (0.7, 1.3, 2.0, 0.45)
        aboves += [decoy_quad(decoy, self.marks, between) for decoy in world.stage.decoys]
        if self.shows_blocked:
            aboves.append(self._blocked(view))
        if hidden or scene.tiles.has(Depth.OVERHEAD):
            aboves.insert(0, _faint(hero))

        light = renderer.lighting.shine(level, view, self.hero.at(between), self.seconds)
        scene.ground.draw(view, scale, light)
        sorted_quads = np.concatenate([shadows, *floors, back_to_front(np.concatenate(uprights))])
        renderer.batch.draw(sorted_quads, renderer.atlas.texture, view, light=light)
        scene.overhead.draw(view, scale, light)
        renderer.batch.draw(np.concatenate(aboves), renderer.atlas.texture, view)

    def _focus(self, between: float) -> Vector:
        x, y = self.world.level.projection.to_pixels(*self.hero.at(between))
        return x, y - 40 * self.world.level.projection.stock_scale

    def _hero_quad(self, outfit: Outfit, between: float) -> Quads:
        hero, since_hit = self.world.hero, self.seconds - self.hit_at
        action, phase = self.hero.gait(outfit, between, self.seconds, hero.sprinted > 0)
        if self.world.outcome == "lost":
            action, phase = Action.DIE, since_hit / outfit.figure.seconds[Action.DIE]
        elif since_hit < _FLINCH and not self.hero.moving:
            action, phase = Action.HURT, since_hit / _FLINCH
        quad = self.hero.quad(outfit, between, action, phase)
        if since_hit < _FLINCH:
            quad[:, TINT] = (1.8, 0.45, 0.4, 1)
        elif hero.safe and self.hit_at > 0 and not self.world.outcome:
            quad[:, ALPHA] = 0.75 + 0.25 * math.cos(since_hit * 18)
        return quad

    def _thing_quads(self, scene: Scene, view: Box) -> tuple[Quads, Quads]:
        """Their shadows, and the things themselves."""
        stage = self.world.stage
        if self._things is None or self._things[0] is not scene:

            def nearby(depth: Depth) -> Nearby:
                return Nearby(
                    scene.tiles,
                    lambda box: things.place(things.in_play(stage, self.world.coins), scene.tiles, depth, box),
                )

            self._things = (scene, nearby(Depth.GROUND), nearby(Depth.UPRIGHT))
        version = (len(stage.pickups), len(stage.doors.whole), tuple(stage.doors.open))
        return self._things[1].quads(view, version), self._things[2].quads(view, version)

    def _guides(self, between: float) -> Quads:
        """The hero's route and goal, and the cell under the pointer."""
        world, guides = self.world, [NO_QUADS]
        if world.hero.goal and not world.outcome:
            course = np.vstack([self.hero.at(between), np.divide(world.hero.course, CELL)])
            guides.append(self.marks.route(course, _ROUTE))
            across = 0.75 + 0.06 * math.sin(self.seconds * 9)
            guides.append(self.marks.round("disc", course[-1], across + 0.08, OUTLINE))
            guides.append(self.marks.round("hoop", course[-1], across, _ROUTE))
        if self.pointer:
            tint = (1, 1, 1, 0.85) if world.stage.cost_at(*self.pointer) else (1, 0.4, 0.3, 0.85)
            guides.append(self.marks.cells("frame", self.pointer, tint))
        return np.concatenate(guides)

    def _blocked(self, view: Box) -> Quads:
        level = self.world.level
        rows, columns = cells_under(level, view.grown(level.projection.tile_width))
        cells = np.argwhere(level.cost[rows, columns] == 0)[:, ::-1] + (columns.start, rows.start)
        return np.concatenate(
            [
                self.marks.cells("square", cells, (0.9, 0.05, 0.05, 0.3)),
                self.marks.cells("frame", cells, (1, 0.3, 0.25, 0.7)),
            ]
        )


def _faint(quads: Quads) -> Quads:
    """A faint second copy over everything shows only where the first is covered."""
    copies = quads.copy()
    copies[:, ALPHA] *= 0.35
    return copies


def _see_through(scenery: Quads, hero: Quads, height: float) -> bool:
    """Fades what stands in front of the hero's chest, the more the deeper the hero is behind it."""
    (low, high), (hero_low, hero_high) = extents(scenery), extents(hero)
    x, feet = (hero_low[0, 0] + hero_high[0, 0]) / 2, hero[0, DEPTH]
    inside = np.minimum.reduce(
        [x - low[:, 0], high[:, 0] - x, feet - 0.6 * height - low[:, 1], 2 * (scenery[:, DEPTH] - feet)]
    )
    cover = np.clip(inside / (0.4 * height), 0, 1)
    scenery[:, ALPHA] *= 1 - cover * (1 - _SEE_THROUGH)
    return bool(cover.any())
