"""Laying an image layer, repeated if it asks for that."""

import math

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.lattice import Rectangle
from iso_runner.level.pictures import cropped, repeated
from iso_runner.level.scenery import Depth, Frame, Look, PropLayer
from iso_runner.level.settings import read_settings
from iso_runner.level.stage import Stage
from iso_runner.tiled.layers import Backdrop

PATCH = 512  # pixels; a smaller image is first repeated up to this, which keeps the copies few
MAX_COPIES = 1_000_000

Run = tuple[int, int, NDArray[np.float64]]  # a part of the image, from and to, and where its copies start


def lay_image(stage: Stage, backdrop: Backdrop) -> None:
    layer = backdrop.layer
    if not layer.visible or not backdrop.image:
        return
    spot = stage.report.at(layer.node)
    with stage.reporting(lambda: spot):
        picture = stage.pictures.cut(backdrop.image)
        (width, height), (repeat_x, repeat_y) = picture.size, backdrop.repeat
        left, top, right, bottom = _sheet(stage)
        picture = repeated(picture, max(1, PATCH // width * repeat_x), max(1, PATCH // height * repeat_y))
        width, height = picture.size
        if max(1, (right - left) / width * repeat_x) * max(1, (bottom - top) / height * repeat_y) > MAX_COPIES:
            spot.refuse(f"its image repeats past the limit of {MAX_COPIES:,} times. Turn Repeat off, or enlarge it.")
            return

        # Unless told otherwise it keeps its place in Tiled's order: over walls, if it is above them.
        declared = read_settings(layer.properties, None, "layer")["depth"]
        depth = Depth[declared.upper()] if declared else Depth.OVERHEAD if stage.has_upright() else Depth.GROUND
        looks, anchors = [], []
        for x0, x1, xs in _runs(layer.offset[0], width, (left, right) if repeat_x else None):
            for y0, y1, ys in _runs(layer.offset[1], height, (top, bottom) if repeat_y else None):
                frame = Frame(cropped(picture, (x0, y0, x1, y1)), (0, y0 - y1), (x1 - x0, 0), (0, y1 - y0))
                across, down = np.meshgrid(xs, ys + y1 - y0)  # anchored by its lower edge
                anchors.append(np.column_stack(stage.floor.to_cells(across.ravel(), down.ravel())))
                looks.append(np.full(across.size, stage.look(Look((frame,), depth, layer.tint)), np.uint32))
                stage.extend_bounds(anchors[-1], (frame,))
        stage.layers[layer] = PropLayer(np.concatenate(looks), np.concatenate(anchors))


def _sheet(stage: Stage) -> Rectangle:
    """What a repeating image fills: the canvas, widened as Tiled's export widens it for offsets and images."""
    left, top, right, bottom = stage.canvas
    lefts, tops, rights, bottoms = [left], [top], [right], [bottom]
    for entry in stage.tiled.layers:
        x, y = entry.layer.offset
        lefts.append(left + x)
        tops.append(top + y)
        rights.append(right + x)
        bottoms.append(bottom + y)
        if isinstance(entry, Backdrop) and entry.image and entry.layer.visible:
            width, height = stage.pictures.size(entry.image)
            lefts.append(x)
            tops.append(y)
            rights.append(x + width)
            bottoms.append(y + height)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _runs(start: float, size: int, span: tuple[float, float] | None) -> list[Run]:
    """Along one axis: the whole copies, and the cut ones at either end of `span`."""
    if span is None:
        return [(0, size, np.array([start], np.float64))]
    low, high = math.floor(span[0] - start), math.ceil(span[1] - start)
    first, last = min(high, -(-low // size) * size), max(low, high // size * size)
    runs = [
        (low % size, low % size + first - low, np.array([low + start], np.float64)),
        (0, size, np.arange(first, last, size, dtype=np.float64) + start),
        (0, high - last if last >= first else 0, np.array([last + start], np.float64)),
    ]
    return [run for run in runs if run[1] > run[0] and len(run[2])]
