"""What the player needs to know, drawn over the world."""

import math
from dataclasses import dataclass
from functools import partial

from PIL.Image import Image

from iso_runner.level.model import Sign
from iso_runner.level.pictures import bleached
from iso_runner.level.scenery import Picture, Vector
from iso_runner.render import shapes
from iso_runner.render.marks import resource_picture
from iso_runner.render.plan import key_colour
from iso_runner.render.quads import Box
from iso_runner.render.world_view import WorldView
from iso_runner.screens import style
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.goal import Goal, current_goal
from iso_runner.screens.minimap import Minimap
from iso_runner.screens.pointers import Pointers
from iso_runner.world.events import Event, Happening
from iso_runner.world.hero import FULL_STAMINA
from iso_runner.world.tuning import TUNING

_PLATE = style.faded(style.NIGHT, 0.72)
_MOST_HEARTS = 6
_READING_DISTANCE = 2.3  # cells
_REDS = 24  # strengths of the flash at a hit
_FADE_IN = 0.25  # seconds
_LINGER = 2.0  # seconds that a sign stays up, so that it can be read at a run
_KEY_ICONS = ("red", "blue", "gold")
_GAINS = {"coin": f"+{TUNING.score.coin}", "heart": "+1 life", "decoy": "+1 decoy", "key": "A key!"}


@dataclass(frozen=True)
class Readout:
    """What a mode shows in place of the level's name, clock and goal."""

    title: str
    line: str
    goal: str
    stamina: bool = True
    minimap: bool = True


@dataclass(frozen=True)
class _Banner:
    text: str
    shown_at: float
    stars: int = 0


def _plain_key() -> Image:
    """To be tinted as the key on the map is."""
    return bleached(Picture("key", resource_picture("icons/key_gold.png", (64, 64)))).unpack()


class Hud:
    def __init__(self, view: WorldView) -> None:
        self._view = view
        self.parts: dict[str, Box] = {}  # where each plate was last drawn, for clicks
        self.readout: Readout | None = None
        self.minimap, self._pointers = Minimap(view), Pointers(view)
        self._goal, self._goal_at = Goal(), -math.inf
        self._banner: _Banner | None = None
        self._floaters: list[tuple[Event, float]] = []
        self._gained: dict[str, float] = {}
        self._dark_at, self._is_arriving = view.seconds, False
        self._reading = ("", 0.0)  # a sign's text, and until when it shows

    def part_at(self, at: Vector) -> str | None:
        if "plan" in self.parts and self.minimap.holds(at):
            return "minimap"
        return next((name for name, box in self.parts.items() if box.holds(*at)), None)

    def announce(self, text: str, stars: int = 0) -> None:
        self._banner = _Banner(text[:400], self._view.seconds, stars)

    def notice(self, event: Event) -> None:
        now = self._view.seconds
        if event.what == Happening.PICKED_UP:
            self._floaters.append((event, now))
            self._gained[event.detail] = now
        elif event.what == Happening.REFUSED:
            self.announce(event.detail)
        elif event.what == Happening.ARRIVED:
            self._is_arriving, self._floaters, self._reading, self._goal_at = True, [], ("", 0.0), -math.inf

    def draw(self, canvas: Canvas, hint: str = "", aiming: bool = False, footer: bool = False) -> None:
        """With `footer`, the foot of the window is taken."""
        view, world = self._view, self._view.world
        self.parts = {}
        self._draw_floaters(canvas)
        self._draw_flashes(canvas)
        canvas.flush()
        self._draw_hero(canvas, aiming, not self.readout or self.readout.stamina)
        self._draw_pause(canvas)
        if self._is_arriving:  # the crossing itself has used this frame up, and new text is slow to set
            self._is_arriving = False
            return
        if not self.readout and not self._goal_at < view.seconds < self._goal_at + 0.5:
            self._goal, self._goal_at = current_goal(world), view.seconds
        line = f"{style.clock(world.stage.visit.ticks)}    {world.progress.score:,} points"
        readout = self.readout or Readout(world.level.title, line, self._goal.text)
        view.has_plan = readout.minimap
        if readout.minimap:
            self._draw_minimap(canvas)
        self._draw_level(canvas, readout)
        self._pointers.draw(canvas, None if self.readout else self._goal.cell, self.parts.values())
        self._draw_sign(canvas, footer or bool(hint))
        if hint:
            self._plate(canvas, hint, *self._margin(canvas, 20, canvas.measure(hint, 20, 720)[1] + 22), 20)
        if (
            self._banner
            and (left := self._banner.shown_at + 2.5 + len(self._banner.text) / 25 - self._view.seconds) > 0
        ):
            x, y = canvas.box.middle[0], 150
            for index in range(3 * bool(self._banner.stars)):
                name = "star" if index < self._banner.stars else "star_empty"
                canvas.icon(name, x + (index - 1) * 52, y - 56, 52, style.faded(style.WHITE, left * 3))
            self._plate(canvas, self._banner.text, x, y, 20, alpha=left * 3)

    def _margin(self, canvas: Canvas, gap: float, height: float) -> Vector:
        """The middle of a message at the foot of the window or, where the hero is down there, at its head."""
        low = self._view.camera.to_window(*self._view.hero.at(1))[1] > canvas.box.bottom - 190
        return canvas.box.middle[0], 90 + gap + height / 2 if low else canvas.box.bottom - gap - height / 2

    def _plate(self, canvas: Canvas, text: str, x: float, y: float, size: float, alpha: float = 1) -> None:
        width, height = canvas.measure(text, size, 720)
        box = Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2).grown(11)
        canvas.panel(Box(box.left - 9, box.top, box.right + 9, box.bottom), style.faded(_PLATE, alpha), 18)
        canvas.text(text, x, y, size, style.faded(style.CREAM, alpha), width=720)

    def _pulse(self, role: str) -> float:
        return 1 + 0.5 * math.exp(-9 * (self._view.seconds - self._gained.get(role, -9.0)))

    def _draw_hero(self, canvas: Canvas, aiming: bool, stamina: bool) -> None:
        world = self._view.world
        hero, progress = world.hero, world.progress
        hearts = max(hero.lives, world.library.first.lives)
        self.parts["sprint"] = box = Box(
            14, 14, 14 + max(24 + 38 * min(hearts, _MOST_HEARTS), 176), 96 if stamina else 70
        )
        canvas.panel(box, _PLATE)
        if hearts > _MOST_HEARTS:
            canvas.icon("heart", 45, 43, 42, grow=self._pulse("heart"))
            canvas.text(f"× {hero.lives}", 72, 43, 24, align="left")
        for index in range(hearts * (hearts <= _MOST_HEARTS)):
            name, last = "heart" if index < hero.lives else "heart_empty", index == hero.lives - 1
            canvas.icon(name, 45 + 38 * index, 43, 42, grow=self._pulse("heart") if last else 1)
        if stamina:
            canvas.icon("bolt", 37, 77, 26, grow=1.25 if hero.wants_sprint else 1)
            bar = Box(54, 71, box.right - 14, 83)
            canvas.panel(bar, style.SLATE, 6)
            filled = bar._replace(right=bar.left + bar.width * hero.stamina / FULL_STAMINA)
            canvas.panel(filled, style.GOLD if hero.wants_sprint else style.GREEN, 6)

        counts = [("coin", f"{progress.coins}")] if progress.coins or world.stage.coins_left else []
        counts += [("decoy", f"{progress.decoys}")] * bool(progress.decoys)
        counts += [(f"key_{color}", "") if color in _KEY_ICONS else ("key", color[:12]) for color in progress.keys[:8]]
        left = box.right + 8
        for icon, text in counts:
            self.parts[icon] = box = Box(left, 14, left + 54 + (canvas.measure(text, 24)[0] + 10 if text else 0), 70)
            canvas.panel(box, style.GOLD_EDGE if aiming and icon == "decoy" else _PLATE)
            grow = self._pulse(icon.split("_")[0])
            if icon == "key":
                canvas.picture(icon, _plain_key, Box(left + 27, 42, left + 27, 42).grown(20 * grow), key_colour(text))
            else:
                canvas.icon(icon, left + 27, 42, 40, grow=grow)
            canvas.text(text, left + 50, 42, 24, align="left")
            left = box.right + 8

    def _draw_minimap(self, canvas: Canvas) -> None:
        right = canvas.box.right - 14
        self.minimap.draw(canvas, Box(right - 232, 86, right - 6, 222))
        self.parts["plan"] = box = Box(right - 56, 78, right, 106)
        canvas.panel(box, _PLATE, 10)
        canvas.text("Plan", *box.middle, 14)

    def _draw_pause(self, canvas: Canvas) -> None:
        self.parts["pause"] = pause = Box(canvas.box.right - 70, 14, canvas.box.right - 14, 70)
        canvas.panel(pause, _PLATE)
        for x in (pause.middle[0] - 10, pause.middle[0] + 3):
            canvas.panel(Box(x, 31, x + 7, 53), style.CREAM, 2)

    def _draw_level(self, canvas: Canvas, readout: Readout) -> None:
        if readout.goal:
            goal, top = canvas.fitted(readout.goal, 17, 330), self.parts["sprint"].bottom + 8
            self.parts["goal"] = box = Box(14, top, 62 + canvas.measure(goal, 17)[0], top + 34)
            canvas.panel(box, _PLATE, 12)
            canvas.turned(shapes.arrow, (33, top + 17), 19, 0, style.GOLD)
            canvas.text(goal, 48, top + 17, 17, align="left")

        title, line, pause = canvas.fitted(readout.title, 18, 260), readout.line, self.parts["pause"]
        width = max(canvas.measure(title, 18)[0], canvas.measure(line, 15)[0], 130)
        self.parts["level"] = box = Box(pause.left - 40 - width, 14, pause.left - 8, 70)
        canvas.panel(box, _PLATE)
        canvas.text(title, box.left + 16, 32, 18, style.GOLD, align="left")
        canvas.text(line, box.left + 16, 54, 15, align="left")

    def _draw_floaters(self, canvas: Canvas) -> None:
        view, now = self._view, self._view.seconds
        rise = 130 * view.camera.scale * view.projection.stock_scale
        self._floaters = [(event, born) for event, born in self._floaters[-12:] if now - born < 0.9]
        for event, born in self._floaters:
            x, y = view.camera.to_window(event.cell[0] + 0.5, event.cell[1] + 0.5)
            colour = style.faded(style.GOLD, 3 - (now - born) * 3.4)
            canvas.text(_GAINS[event.detail], x, y - rise - 50 * (now - born), 22, colour, outline=True)

    def _draw_sign(self, canvas: Canvas, hinted: bool) -> None:
        view, now = self._view, self._view.seconds

        def distance(sign: Sign) -> float:
            return math.dist(view.hero.at(1), (sign.cell[0] + 0.5, sign.cell[1] + 0.5))

        sign = min(view.world.level.signs, key=distance, default=None)
        if sign and sign.text and distance(sign) < _READING_DISTANCE:
            self._reading = (sign.text[:500], now + _LINGER)
        text, until = self._reading
        if not view.world.outcome and (alpha := (until - now) * 4) > 0:
            width, height = canvas.measure(text, 20, 820)
            x, y = self._margin(canvas, 96 if hinted else 24, height + 28)
            box = Box(x - width / 2 - 22, y - height / 2 - 14, x + width / 2 + 22, y + height / 2 + 14)
            canvas.panel(box.grown(4), style.faded((0.45, 0.29, 0.15, 1), alpha), 16)
            canvas.panel(box, style.faded(style.CREAM, alpha), 12)
            canvas.text(text, x, box.middle[1], 20, style.faded(style.INK, alpha), width=820)

    def _draw_flashes(self, canvas: Canvas) -> None:
        view = self._view
        if (red := 1 - (view.seconds - view.hit_at) / 0.5) > 0:
            strength = math.ceil(red * (0.3 if view.calm else 1) * _REDS) / _REDS
            canvas.picture(("vignette", strength), partial(shapes.vignette, strength), canvas.box)
        if not view.is_drawn:
            self._dark_at = view.seconds
        elif (dark := 1 - (view.seconds - self._dark_at) / _FADE_IN) > 0:
            canvas.fill(canvas.box, style.faded(style.NIGHT, dark))
