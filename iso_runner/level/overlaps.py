"""Finding the upright tile objects that a later one is drawn over."""

import numpy as np

from iso_runner.level.lattice import Rectangle

NUDGE = 1 / 16  # pixels, so that the order never rests on a tie


class Overlaps:
    def __init__(self, capacity: int) -> None:
        self._boxes = np.empty((5, capacity))  # rows: left, top, right, bottom, and the screen y that it sorts at
        self._count = 0
        self._foremost = -np.inf

    def add(self, box: Rectangle, front: float) -> None:
        self._boxes[:, self._count] = (*box, front)
        self._count += 1
        self._foremost = max(self._foremost, front)

    def front_under(self, box: Rectangle, beyond: float, share: float) -> float | None:
        """The screen y just past all that `box` covers and that sorts past `beyond`.

        To cover is to overlap by more than `share` of the smaller box.
        """
        if beyond >= self._foremost:  # as for most objects of a layer that is drawn top down
            return None
        boxes = self._boxes[:, : self._count]
        near = np.flatnonzero((boxes[4] > beyond) & (boxes[1] < box[3]) & (boxes[3] > box[1]))
        if not len(near):
            return None
        lefts, tops, rights, bottoms, fronts = boxes[:, near]
        widths = np.minimum(rights, box[2]) - np.maximum(lefts, box[0])
        heights = np.minimum(bottoms, box[3]) - np.maximum(tops, box[1])
        smaller = np.minimum((rights - lefts) * (bottoms - tops), (box[2] - box[0]) * (box[3] - box[1]))
        covered = fronts[widths * heights > share * smaller]
        return float(covered.max()) + NUDGE if len(covered) else None
