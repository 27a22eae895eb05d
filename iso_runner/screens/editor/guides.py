"""What the editor draws on the map: the grid, shaded cells, outlines, patrols and the cursor."""

import numpy as np
from numpy.typing import ArrayLike

from iso_runner.editing.area import Area, line
from iso_runner.editing.bench import Bench
from iso_runner.editing.hand import PAINTING, Hand, Tool
from iso_runner.editing.items import Item
from iso_runner.editing.paints import Role, Single, Wall, has_room
from iso_runner.editing.strokes import Rectangle
from iso_runner.level.floor import is_collision
from iso_runner.level.joining import Flags
from iso_runner.level.model import Cell
from iso_runner.level.placement import Frames, moved, painted
from iso_runner.level.scenery import Vector
from iso_runner.level.wardrobe import STOCK_GRID
from iso_runner.render.atlas import Atlas
from iso_runner.render.quads import ACROSS, CORNER, DOWN, NO_QUADS, Layers, Quads, stamps
from iso_runner.render.tiles import cells_under
from iso_runner.screens import style
from iso_runner.screens.editor.glyphs import soft_line
from iso_runner.screens.editor.map_view import MapView
from iso_runner.tiled.document import FormatError
from iso_runner.tiled.tilesets import Stamp, Tile, UnknownTileError

GRID = (0.05, 0.08, 0.1, 0.22)
NEAR_GRID = 2  # cells to each side of the pointer
FINEST_GRID = 22  # window units across a cell, below which it is only noise
UNREACHABLE = (0.1, 0.04, 0.25, 0.5)
BLOCKED = (0.9, 0.05, 0.05, 0.38)
PATROL = (1.0, 0.55, 0.3, 0.95)
TRAIL = (0.75, 0.97, 1.0, 0.95)
SHAPE = (1.0, 1.0, 1.0, 0.55)
GHOST = (1.0, 1.0, 1.0, 0.62)
LARGEST_GHOST = 1000  # pixels


class Guides:
    """Made for one frame."""

    def __init__(self, bench: Bench, map_view: MapView, atlas: Atlas) -> None:
        self._bench, self._atlas, self._level = bench, atlas, map_view.level
        self._marks, self._scale = map_view.marks, map_view.lens.scale
        rows, columns = cells_under(self._level, map_view.view.grown(self._level.projection.tile_width))
        height, width = self._level.cost.shape
        self._seen = np.s_[
            min(rows.start, height) : min(rows.stop, height), min(columns.start, width) : min(columns.stop, width)
        ]

    def grid(self, around: Cell | None = None) -> Quads:
        """Over all that is in view, or only round one cell."""
        rows, columns = self._seen
        if around:
            rows, columns = (
                slice(max(seen.start, at - NEAR_GRID), min(seen.stop, at + NEAR_GRID + 1))
                for seen, at in zip(self._seen, around[::-1], strict=True)
            )
        is_too_fine = self._level.projection.tile_width * self._scale < FINEST_GRID
        if self._bench.chart.lattice.stagger or is_too_fine or rows.start >= rows.stop or columns.start >= columns.stop:
            return NO_QUADS
        ends = [((x, rows.start), (x, rows.stop)) for x in range(columns.start, columns.stop + 1)]
        ends += [((columns.start, y), (columns.stop, y)) for y in range(rows.start, rows.stop + 1)]
        return self._lines([start for start, _ in ends], [end for _, end in ends], 2.2, GRID)

    def shade(self, cells: Flags, tint: style.Colour) -> Quads:
        """A quad for each run of cells along x."""
        if cells.shape != self._level.cost.shape:
            return NO_QUADS
        edges = np.argwhere(np.diff(cells[self._seen], axis=1, prepend=False, append=False))
        starts, lengths = edges[::2, ::-1] + (self._seen[1].start, self._seen[0].start), edges[1::2, 1] - edges[::2, 1]
        quads = self._marks.cells("square", starts, tint)
        quads[:, ACROSS] *= lengths[:, None]
        return quads

    def unseen_walls(self) -> Quads:
        sheets = [sheet for sheet in self._bench.sheets if is_collision(sheet.layer)]
        return np.concatenate([NO_QUADS, *(self.shade(sheet.gids > 0, BLOCKED) for sheet in sheets)])

    def outlines(self, selected: Item | None) -> Quads:
        """Of objects that are more than a picture on a cell."""
        parts, patrol = [NO_QUADS], selected and self._bench.items.patrol_of(selected)
        for item in self._bench.items.shapes:
            outline, tint = item.seen.outline, PATROL if item.is_path else SHAPE
            if outline is not None:
                chosen = item is selected or item is patrol
                closed = item.source.shape != "polyline"
                parts.append(
                    self.path(outline, closed, style.GOLD if chosen else tint, item.is_path or len(outline) == 1)
                )
        return np.concatenate(parts)

    def path(self, points: ArrayLike, closed: bool, tint: style.Colour, knots: bool = True) -> Quads:
        starts = np.asarray(points, np.float64).reshape(-1, 2)
        count = len(starts) - (not closed)
        lines = self._lines(starts[:count], np.roll(starts, -1, axis=0)[:count], 4.5, tint)
        return np.concatenate([lines, self._marks.round("disc", starts, 0.34, tint)]) if knots else lines

    def trail(self, cells: list[Cell]) -> Quads:
        return self._marks.round("disc", np.add(cells, 0.5), 0.22, TRAIL) if cells else NO_QUADS

    def frames(self, cells: list[Cell], tint: style.Colour) -> Quads:
        return self._marks.cells("frame", cells, tint) if cells else NO_QUADS

    def of_hand(self, hand: Hand, cell: Cell | None, picture: Tile | None) -> Layers:
        """The selection, whatever is half drawn, and what a click would do. `picture` shows the paint in hand."""
        floor, above = [NO_QUADS], [NO_QUADS]
        if selected := hand.selected:
            floor.append(self.frames(selected.handles, style.GOLD))
            if selected.role == "light":
                floor.append(
                    self._marks.round("ring", np.add(selected.cell, 0.5), 2 * selected.settings["radius"], style.GOLD)
                )
        if hand.patrol is not None:
            above.append(self.path(np.add([*hand.patrol, *filter(None, [cell])], 0.5), False, style.GOLD))
        elif hand.post:
            above.append(self.frames(line(hand.post, cell or hand.post), style.GOLD))
        elif isinstance(hand.stroke, Rectangle) and hand.stroke.end:
            above.append(self._around(Area.between(hand.stroke.start, hand.stroke.end), style.WHITE))
        elif cell:
            above += self._cursor(hand, cell, picture)
        return Layers(np.concatenate(floor), NO_QUADS, np.concatenate(above))

    def _cursor(self, hand: Hand, cell: Cell, picture: Tile | None) -> list[Quads]:
        bench, paint = self._bench, hand.paint if hand.tool in PAINTING else None
        if target := None if hand.stroke else hand.target(cell):
            return [self.frames(target.handles, style.GOLD)]
        area, fits = Area.of([cell], hand.width), bench.contains(cell)
        if isinstance(paint, Single) and paint.footprint(bench) != (1, 1):
            area = paint.plot(bench, cell)
            fits = has_room(bench, area) or hand.stroke is not None
        elif isinstance(paint, Role) and paint.role != "door":
            fits &= not bench.standing(area).any()
        tint = style.WHITE if fits and hand.tool != Tool.ERASER else style.faded(style.RED, 0.9)
        parts = [self.frames([cell], tint) if area.mask.size == 1 else self._around(area, tint)]
        if picture and isinstance(paint, Single | Role | Wall) and not hand.stroke and bench.contains(cell):
            front = (area.box[2] - 1, area.box[3] - 1) if hand.width == 1 else cell
            stamp = paint.stamp if isinstance(paint, Single) else Stamp(picture)
            parts.append(self._ghost(stamp, isinstance(paint, Role), (front[0] + 0.5, front[1] + 0.5)))
        return parts

    def _around(self, area: Area, tint: style.Colour) -> Quads:
        left, top, right, bottom = area.box
        return self.path([(left, top), (right, top), (right, bottom), (left, bottom)], True, tint, knots=False)

    def _ghost(self, stamp: Stamp, is_stock: bool, point: Vector) -> Quads:
        stage = self._bench.preview.stage
        try:
            frames: Frames = painted(stamp, stage.pictures, STOCK_GRID if is_stock else stage.grid)
        except (FormatError, UnknownTileError):
            return NO_QUADS
        (frame,) = moved(
            frames[:1], (0, 0 if is_stock else stage.floor_height), stage.floor.stock_scale if is_stock else 1
        )
        if max(frame.picture.size) > LARGEST_GHOST:
            return NO_QUADS
        if (key := ("ghost", frame.picture.key)) not in self._atlas:
            self._atlas.release("ghost")
        quad = stamps(self._atlas.region(key, frame.picture.unpack, "ghost"), 0, 0, 0, 0, GHOST)
        quad[:, CORNER], quad[:, ACROSS], quad[:, DOWN] = (
            self._marks.pixels(point) + frame.corner,
            frame.across,
            frame.down,
        )
        return quad

    def _lines(self, starts: ArrayLike, ends: ArrayLike, width: float, tint: style.Colour) -> Quads:
        """`width` is in window units."""
        start = self._marks.pixels(starts)
        along = self._marks.pixels(ends) - start
        aside = along[:, ::-1] * (1, -1) * (width / self._scale) / np.maximum(np.hypot(*along.T), 1e-9)[:, None]
        quads = stamps(self._atlas.region(soft_line, soft_line), start[:, 0], start[:, 1], 0, 0, tint)
        quads[:, CORNER], quads[:, ACROSS], quads[:, DOWN] = start - aside / 2, along, aside
        return quads
