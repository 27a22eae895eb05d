"""Draws a world through a camera."""

import math
from collections.abc import Callable

import numpy as np

from iso_runner.level.model import Cell, Level
from iso_runner.level.projection import Projection
from iso_runner.level.scenery import Depth, Vector
from iso_runner.level.stage import cell_at
from iso_runner.render.camera import Camera
from iso_runner.render.cover import Fading, covering, silhouettes
from iso_runner.render.effects import Effects, decoy_quad
from iso_runner.render.figures import Action
from iso_runner.render.guides import blocked_cells, route_and_pointer
from iso_runner.render.hero_view import Runner
from iso_runner.render.horde_view import horde_quads
from iso_runner.render.lighting import halos
from iso_runner.render.marks import Marks
from iso_runner.render.plan import plan_of
from iso_runner.render.quads import ALPHA, CORNER, NO_QUADS, SHARP, TINT, Box, Layers, Quads, back_to_front
from iso_runner.render.renderer import Renderer
from iso_runner.render.scene import Found, Scene
from iso_runner.render.things import Things
from iso_runner.render.wardrobe import Outfit, Wardrobe
from iso_runner.world.body import Body
from iso_runner.world.events import Happening
from iso_runner.world.world import World

_FLINCH = 0.35  # seconds
_MOST_SILHOUETTES = 48
_CROWD = 300


class WorldView:
    def __init__(self, renderer: Renderer, world: World, wardrobe: Wardrobe, size: Vector) -> None:
        self.renderer, self.wardrobe = renderer, wardrobe
        self.camera = Camera(world.level, size)
        self.seconds = 0.0
        self.pointer: Cell | None = None  # the cell to mark
        self.lead: Vector = (0.0, 0.0)  # cells by which the camera looks ahead of the hero
        self.decorators: list[Callable[[WorldView, float], Layers]] = []  # what a mode adds to the picture
        self.shows_blocked = False
        self.shows_zombies = True
        self.has_plan = True
        self.calm = False  # nothing flickers, blinks or shakes
        self.quads_drawn = 0
        self.ended_at: float | None = None
        self._plan: Level | None = None
        self._ghost: Runner | None = None
        self._drawn_at = 0.0
        self.watch(world)

    @property
    def level(self) -> Level:
        """As it is shown: the hero's level, or the plan of it."""
        return self._plan or self.world.level

    @property
    def projection(self) -> Projection:
        return self.level.projection

    @property
    def is_drawn(self) -> bool:
        """As it is at this moment."""
        return self._drawn_at == self.seconds

    def pick(self, at: Vector) -> Cell:
        """The cell under a point of the window, or that of a portal, exit or pickup whose picture is there."""
        (quads, anchors), view, scale = self._things_drawn, self.camera.view, self.camera.scale
        x, y = np.array([[[view.left + at[0] / scale]], [[view.top + at[1] / scale]]], np.float32)
        for anchor in sorted(anchors[covering(quads, x, y, self.renderer.atlas)[0]], key=lambda each: -each.imag):
            cell = cell_at(self.projection.to_cells(float(anchor.real), float(anchor.imag)))
            if self.world.stage.has_goal_on(cell):
                return cell
        return self.camera.pick(*at)

    def watch(self, world: World) -> None:
        """Starts afresh on the level that a world's hero is on."""
        self.wardrobe.dress(world.level)
        self._arrive(world)

    def toggle_plan(self) -> None:
        self._plan = plan_of(self.world.level) if self.has_plan and not self._plan else None
        self._reframe()

    def shift(self, dx: int, dy: int) -> None:
        """Everything in the world has just moved by this many cells, and the picture is not to jump."""
        self.camera.slide(dx, dy)
        self.hero.shift(dx, dy)
        self.effects.shift(dx, dy)

    def race(self, ghost: Body | None) -> None:
        if ghost is not (self._ghost and self._ghost.body):
            self._ghost = Runner(ghost, self.projection) if ghost else None

    def rest(self) -> None:
        """Passes a tick in which the world was not stepped, so that nobody runs on the spot."""
        self.hero.tick()
        self._stopped = True

    def tick(self) -> None:
        """Takes note of the tick that the world has just made."""
        world, self._stopped = self.world, False
        if world.hero.body is not self.hero.body:
            self._arrive(world)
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

    def draw_ground(self) -> None:
        renderer = self.renderer
        self.camera.pixels = renderer.ctx.screen.viewport[2]
        scene, view = renderer.scene(self.level), self.camera.view
        scene.tiles.animate(self.seconds * 1000)
        scene.ground.draw(view, renderer.scale(view))

    def draw(self, between: float) -> None:
        """`between` is how far the clock is from the last tick to the next."""
        renderer, between = self.renderer, 1 if self._stopped else between
        self.draw_ground()
        scene, view, flicker = renderer.scene(self.level), self.camera.view, self.seconds * (not self.calm)
        renderer.lighting.gather(self.level, view, self.hero.at(between), flicker)
        renderer.ctx.flush()  # the driver paints while Python works out the rest

        parts = [*(decorate(self, between) for decorate in self.decorators), *self._layers(scene, view, between)]
        floor, upright, above = (np.concatenate(quads) for quads in zip(*parts, strict=True))
        renderer.draw_sprites(np.concatenate([floor, back_to_front(upright)]), view, self._is_heavy)
        scene.overhead.draw(view, renderer.scale(view))
        renderer.lighting.cast(self.level)
        above = np.concatenate([above, halos(self.level, self.marks, view, flicker)])
        renderer.batch.draw(above, renderer.atlas.texture, view)
        renderer.ctx.flush()
        self._drawn_at, self.quads_drawn = self.seconds, len(floor) + len(upright) + len(above)

    @property
    def _is_heavy(self) -> bool:
        return len(self.world.zombies) > _CROWD

    def _arrive(self, world: World) -> None:
        self.world = world
        self._plan = self._plan and plan_of(world.level)
        self.effects = Effects()
        self.hit_at = -math.inf
        self.ended_at = None
        self._stopped = False
        self._reframe()

    def _reframe(self) -> None:
        self.hero, self._ghost = Runner(self.world.hero.body, self.projection), None
        self.marks = Marks(self.renderer.atlas, self.projection)
        self._things, self._fading, self._scale_drawn = Things(), Fading(), 0.0
        self._things_drawn: Found = (NO_QUADS, np.zeros(0, np.complex64))
        self.camera.look_at(self.level, self._focus(1), 0.55 if self._plan else 1)

    def _focus(self, between: float) -> Vector:
        x, y = self.hero.at(between)
        x, y = self.projection.to_pixels(x + self.lead[0], y + self.lead[1])
        return x, y - 40 * self.projection.stock_scale

    def _layers(self, scene: Scene, view: Box, between: float) -> list[Layers]:
        world, level, atlas = self.world, self.level, self.renderer.atlas
        outfit = self.wardrobe.outfit("hero", level.costume, level.projection)
        hero = self._hero_quad(outfit, between)
        shadows, things = self._things.near(scene, world, view, self.seconds, self.calm)
        self._things_drawn = things
        scenery, anchors = (np.concatenate(parts) for parts in zip(scene.uprights.find(view), things, strict=True))
        scenery[:, SHARP] = self.renderer.scale(view) >= 2.5 and level.projection.stock_scale < 0.6
        hidden = self._fading.apply(scenery, anchors, hero, atlas, self.seconds - self._drawn_at)
        guides = route_and_pointer(world, self.marks, self.hero.at(between), self.pointer, self.seconds)
        layers = [Layers(shadows, scenery), Layers(guides, hero, _faint(guides))]
        if hidden or scene.tiles.has(Depth.OVERHEAD):
            layers.append(Layers(above=_faint(hero)))
        if self.shows_zombies:
            horde = self._horde(view, between)
            layers += [Layers(above=silhouettes(scenery, self._near(hero, horde.upright), atlas)), horde]
        if self._ghost:
            ghost = self._ghost.quad(outfit, between, *self._ghost.gait(outfit, between, self.seconds))
            ghost[:, TINT] = (0.7, 1.3, 2.0, 0.45)
            layers.append(Layers(upright=ghost))
        layers += [Layers(above=decoy_quad(decoy, self.marks, between)) for decoy in world.stage.decoys]
        layers.append(self.effects.quads(self.marks, self.seconds))
        return [*layers, Layers(above=blocked_cells(level, self.marks, view) if self.shows_blocked else NO_QUADS)]

    def _horde(self, view: Box, between: float) -> Layers:
        """Software OpenGL draws a crowd fastest with no tint and pixel for pixel, which needs a zoom at rest."""
        world, renderer = self.world, self.renderer
        fallen = self.seconds - self.ended_at if world.outcome == "won" and self.ended_at is not None else None
        is_plain = self._is_heavy and renderer.batch.is_software
        scale, before = renderer.scale(view), self._scale_drawn
        is_at_rest, self._scale_drawn = math.isclose(scale, before or scale, rel_tol=1e-3), scale
        fit = scale if is_plain and is_at_rest else 0
        return horde_quads(
            world, self.level, self.wardrobe, self.marks, view, between, self.seconds, fallen, not is_plain, fit
        )

    def _near(self, hero: Quads, zombies: Quads) -> Quads:
        away = np.square((zombies[:, CORNER] - hero[:, CORNER]) / self.projection.circle).sum(axis=1)
        near = np.flatnonzero(away < 8**2)
        return back_to_front(zombies[near[np.argsort(away[near])[:_MOST_SILHOUETTES]]])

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
            quad[:, ALPHA] = 0.75 + 0.25 * math.cos(since_hit * 18) * (not self.calm)
        return quad


def _faint(quads: Quads) -> Quads:
    """A faint second copy over everything shows only where the first is covered."""
    copies = quads.copy()
    copies[:, ALPHA] *= 0.35
    return copies
