"""The panel of pictures to paint with."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image, ImageOps

from iso_runner.editing import catalogue
from iso_runner.editing.bench import Bench
from iso_runner.editing.catalogue import Entry
from iso_runner.editing.hand import PAINTING, Hand
from iso_runner.editing.paints import Ground, Paint, Single
from iso_runner.level.scenery import OPAQUE
from iso_runner.level.stock import settings
from iso_runner.render.quads import Box
from iso_runner.screens import style
from iso_runner.screens.editor.widgets import HOVER, Widgets, box_at
from iso_runner.tiled.document import FormatError
from iso_runner.tiled.tilesets import Tile, UnknownTileError

WIDTH = 272
MARGIN, GAP, ROW = 10, 5, 32
PICTURE = 112  # pixels
NAMED = ("Cast", "Walls", "Ground")  # shelves whose pictures have their names under them


class Palette:
    def __init__(self, bench: Bench, hand: Hand) -> None:
        self._bench, self._hand = bench, hand
        self._setting = catalogue.own_setting(bench)
        self._shelves = catalogue.shelves(bench, self._setting)
        self._settings = settings() if catalogue.takes_stock(bench) else []
        self._pictures: dict[Paint, Tile] = {}
        self._note_pictures()
        self.shelf, self._first_row = next(iter(self._shelves)), 0.0

    @property
    def picture(self) -> Tile | None:
        """Of the paint in hand."""
        paint = self._hand.paint
        return paint.stamp.tile if isinstance(paint, Single) else self._pictures.get(paint)

    def show(self, shelf: str) -> None:
        self.shelf, self._first_row = shelf, 0

    def show_number(self, number: int) -> None:
        if number < len(self._shelves):
            self.show(list(self._shelves)[number])

    def find(self, paint: Paint) -> None:
        for shelf, entries in self._shelves.items():
            for index, entry in enumerate(entries):
                if entry.paint == paint:
                    self.shelf, self._first_row = shelf, index // (3 if shelf in NAMED else 4) - 2

    def scroll(self, notches: float) -> None:
        self._first_row -= notches

    def draw(self, widgets: Widgets, box: Box) -> None:
        widgets.spot(box)
        widgets.canvas.fill(box._replace(right=box.left + 2), style.SLATE_EDGE)
        inner, across = box.grown(-MARGIN), (box.width - 2 * MARGIN + GAP) / 3
        for index, shelf in enumerate(self._shelves):
            tab = box_at(inner.left + index % 3 * across, inner.top + index // 3 * (ROW + GAP), across - GAP, ROW)
            widgets.button(tab, shelf, partial(self.show, shelf), on=shelf == self.shelf)
        top, bottom = inner.top + math.ceil(len(self._shelves) / 3) * (ROW + GAP) + GAP, inner.bottom
        if bottom - top < 2 * (ROW + GAP) + 10:  # a tall inspector has taken the room
            return
        if self.shelf == "Tiles":
            layer = f"Layer: {self._hand.sheet.name if self._hand.sheet else 'automatic'}"
            self._draw_dial(widgets, inner._replace(top=bottom - ROW), layer, self._turn_layer)
        elif self.shelf != "Cast" and len(self._settings) > 1:
            self._draw_dial(widgets, inner._replace(top=bottom - ROW), self._setting.capitalize(), self._turn_setting)
        self._draw_cards(widgets, Box(inner.left, top, inner.right, bottom - (ROW + GAP) * (self.shelf != "Cast")))

    def _draw_dial(self, widgets: Widgets, box: Box, label: str, turn: Callable[[int], None]) -> None:
        widgets.button(box._replace(right=box.left + 38), "Previous set", partial(turn, -1), icon="left")
        widgets.button(box._replace(left=box.right - 38), "Next set", partial(turn, 1), icon="right")
        widgets.canvas.text(widgets.canvas.fitted(label, 16, box.width - 84), box.middle[0], box.middle[1] - 1, 16)

    def _draw_cards(self, widgets: Widgets, box: Box) -> None:
        entries, named = self._shelves[self.shelf], self.shelf in NAMED
        columns = 3 if named else 4
        across = (box.width + GAP) / columns
        rows, shown = math.ceil(len(entries) / columns), max(int((box.height + GAP) // (across * 0.9)), 1)
        down = min((box.height + GAP) / shown, across * 1.1) if rows >= shown else across
        self._first_row = min(max(self._first_row, 0), max(rows - shown, 0))
        first = round(self._first_row)
        for index, entry in enumerate(entries[first * columns : (first + shown) * columns]):
            card = box_at(
                box.left + index % columns * across, box.top + index // columns * down, across - GAP, down - GAP
            )
            self._draw_card(widgets, card, entry, named)
        if rows > shown:
            track = Box(box.right + 3, box.top, box.right + 7, box.bottom)
            thumb = box_at(
                track.left, track.top + track.height * first / rows, track.width, max(track.height * shown / rows, 8)
            )
            widgets.spot(track._replace(bottom=thumb.top).grown(3), "Up", partial(self.scroll, shown))
            widgets.spot(track._replace(top=thumb.bottom).grown(3), "Down", partial(self.scroll, -shown))
            widgets.canvas.panel(track, style.SLATE_EDGE, 2)
            widgets.canvas.panel(thumb, style.GOLD, 2)

    def _draw_card(self, widgets: Widgets, card: Box, entry: Entry, named: bool) -> None:
        canvas, chosen = widgets.canvas, self._hand.tool in PAINTING and entry.paint == self._hand.paint
        hovered = widgets.spot(card, entry.name, partial(self._hand.dip, entry.paint), self._tip(entry))
        if chosen:
            canvas.panel(card.grown(2.5), style.GOLD, 11)
        canvas.panel(card, HOVER if hovered or chosen else style.SLATE, 9)
        side = min(card.width, card.height - 15 * named) - 6
        frame = box_at(card.middle[0] - side / 2, card.middle[1] - 7.5 * named - side / 2, side, side)
        canvas.picture(entry.picture, partial(self._portrait, entry.picture), frame.grown(2 * hovered))
        if named:
            canvas.text(canvas.fitted(entry.name, 11, card.width - 2), card.middle[0], card.bottom - 10, 11)

    def _tip(self, entry: Entry) -> str:
        note = catalogue.NOTES.get(entry.name.split()[-1], "") if self.shelf == "Cast" else ""
        if isinstance(entry.paint, Ground):
            has = self._bench.preview.stage.tile_settings(entry.picture[-1])
            note = "Nobody can cross it." if has["solid"] else "Slows everyone down." * (has["cost"] > 1)
        return f"{entry.name[:60].capitalize()}\n{note}".strip()

    def _portrait(self, tiles: tuple[Tile, ...]) -> Image.Image:
        pictures = self._bench.preview.stage.pictures
        try:
            lowest, *others = (pictures.of_tile(tile) for tile in tiles)
        except (FormatError, UnknownTileError):
            return Image.new("RGBA", (1, 1))
        image = lowest.unpack().copy()
        for other in others:
            image.alpha_composite(other.unpack())
        if self._bench.preview.stage.tile_settings(tiles[0])["shadow"]:
            pixels = np.array(image)
            pixels[~pixels[..., :3].any(axis=2) & (pixels[..., 3] < 255)] = 0
            image = Image.fromarray(pixels)
        image = image.crop(image.getchannel("A").point(lambda alpha: alpha >= OPAQUE).getbbox() or image.getbbox())
        smoothing = Image.Resampling.NEAREST if max(image.size) <= 32 else Image.Resampling.LANCZOS
        return ImageOps.pad(image, (PICTURE, PICTURE), smoothing)

    def _turn_setting(self, by: int) -> None:
        self._setting = self._settings[(self._settings.index(self._setting) + by) % len(self._settings)]
        self._shelves = catalogue.shelves(self._bench, self._setting)
        self._note_pictures()
        self.show(self.shelf if self.shelf in self._shelves else "Cast")

    def _turn_layer(self, by: int) -> None:
        choices = [None, *self._bench.sheets]
        now = choices.index(self._hand.sheet) if self._hand.sheet in choices else 0
        self._hand.sheet = choices[(now + by) % len(choices)]

    def _note_pictures(self) -> None:
        self._pictures |= {entry.paint: entry.picture[-1] for entries in self._shelves.values() for entry in entries}
