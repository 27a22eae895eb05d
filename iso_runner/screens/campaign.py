"""The map of the campaign: each level as a small island, with its stars."""

import math
from functools import partial
from typing import TYPE_CHECKING

from arcade import key

from iso_runner.level.load import read_title
from iso_runner.level.scenery import Vector
from iso_runner.render import shapes
from iso_runner.render.quads import Box
from iso_runner.screens import style
from iso_runner.screens.buttons import HEIGHT, Button, Choice
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.screen import ChoiceScreen
from iso_runner.storage.campaign import Standing, standings

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

_ISLAND = (200, 120)  # units
_DOT_GAP = 15
_SHUT: style.Colour = (0.55, 0.62, 0.8, 1.0)


class _Island(Button):
    def __init__(self, window: "GameWindow", standing: Standing) -> None:
        level = standing.place.level
        refuse = partial(window.notify, "Finish a level that leads there first. The list of levels has no locks.")
        super().__init__(read_title(level), partial(window.open_level, level) if standing.is_open else refuse)
        self.standing = standing

    def draw(self, canvas: Canvas, box: Box, chosen: bool) -> None:
        self.box, standing, (x, y) = box, self.standing, box.middle
        if chosen:
            canvas.picture("glow", shapes.glow, box.grown(46), style.faded(style.GOLD, 0.5))
        name, picture = standing.place.name, box._replace(top=box.top - 6 * chosen, bottom=box.bottom - 6 * chosen)
        canvas.photo(f"islands/{name}.png", picture, style.WHITE if standing.is_open else _SHUT)
        ink = style.GOLD if chosen else style.CREAM if standing.is_open else style.faded(style.FAINT, 0.7)
        label = canvas.fitted(self.label, 16, box.width + 10)
        half = canvas.measure(label, 16)[0] / 2 + 10
        canvas.panel(Box(x - half, box.bottom - 6, x + half, box.bottom + 18), style.NIGHT, 12)
        canvas.text(label, x, box.bottom + 6, 16, ink)
        for index in range(3 * standing.is_open):
            earned = standing.best is not None and index < standing.best.stars
            canvas.icon("star" if earned else "star_empty", x + (index - 1) * 25, box.bottom - 21, 28)
        if chosen and standing.best:
            canvas.text(f"Best {style.clock(standing.best.ticks, tenths=True)}", x, box.bottom + 29, 14, outline=True)
        elif not standing.is_open:
            canvas.icon("question", x, y, 38, style.faded(style.WHITE, 0.55))


class CampaignScreen(ChoiceScreen):
    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        self.islands = [_Island(window, standing) for standing in standings(window.store)]
        self._back = Button("Back", window.show_menu, (key.ESCAPE,))
        unfinished = [
            index for index, each in enumerate(self.islands) if each.standing.is_open and not each.standing.best
        ]
        self.choice = Choice([*self.islands, self._back], unfinished[0] if unfinished else 0)

    def draw(self, canvas: Canvas) -> None:
        canvas.picture("glow", shapes.glow, canvas.box.grown(160), (0.16, 0.3, 0.42, 1))
        (middle_x, middle_y), zoom = canvas.box.middle, min(canvas.box.width / 1280, canvas.box.height / 720)
        places = [island.standing.place for island in self.islands]
        spots = {
            each.name: (middle_x + (each.at[0] - 0.5) * 1240 * zoom, middle_y + (each.at[1] - 0.5) * 660 * zoom)
            for each in places
        }
        links = {tuple(sorted((place.name, name))) for place in places for name in place.leads_to if name in spots}
        is_open = {island.standing.place.name for island in self.islands if island.standing.is_open}
        for link in sorted(links):
            _draw_trail(canvas, spots[link[0]], spots[link[1]], style.GOLD if is_open.issuperset(link) else _SHUT)
        half_width, half_height = (side * zoom / 2 for side in _ISLAND)
        for index, island in enumerate(self.islands):
            x, y = spots[island.standing.place.name]
            island.draw(
                canvas,
                Box(x - half_width, y - half_height, x + half_width, y + half_height),
                index == self.choice.chosen,
            )

        stars = sum(island.standing.best.stars for island in self.islands if island.standing.best)
        canvas.icon("star", 44, 42, 52)
        canvas.text(f"{stars} of {3 * len(self.islands)}", 76, 44, 26, align="left")
        back = Box(
            canvas.box.right - 140, canvas.box.bottom - 16 - HEIGHT, canvas.box.right - 16, canvas.box.bottom - 16
        )
        self._back.draw(canvas, back, self.choice.chosen == len(self.islands))


def _draw_trail(canvas: Canvas, start: Vector, end: Vector, colour: style.Colour) -> None:
    dots = int(math.dist(start, end) / _DOT_GAP)
    for dot in range(1, dots):
        x, y = (start[axis] + (end[axis] - start[axis]) * dot / dots for axis in (0, 1))
        canvas.picture("dot", shapes.disc, Box(x, y, x, y).grown(3), colour)
