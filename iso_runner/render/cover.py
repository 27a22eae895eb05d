"""Scenery that stands in the way: what hides the hero fades, and hidden zombies show as silhouettes."""

import numpy as np
from numpy.typing import NDArray

from iso_runner.render.atlas import Atlas
from iso_runner.render.quads import ALPHA, DEPTH, TINT, Quads, extents

_SEE_THROUGH = 0.38  # what is left of a prop that hides the hero
_FADE = 0.18  # seconds
_SILHOUETTE = (30, 0.5, 0.45, 0.62)  # so much red that every colour saturates to the same


def hidden_by(scenery: Quads, actors: Quads, share: float, atlas: Atlas) -> NDArray[np.bool_]:
    """[actor, piece]: whether the piece covers the point that is this share of the way down the actor."""
    low, high = extents(actors)
    x, y = (low[:, :1] + high[:, :1]) / 2, low[:, 1:] + (high[:, 1:] - low[:, 1:]) * share
    return covering(scenery, x, y, atlas, among=scenery[:, DEPTH] > actors[:, DEPTH, None])


def covering(
    pieces: Quads, x: Quads, y: Quads, atlas: Atlas, among: NDArray[np.bool_] | bool = True
) -> NDArray[np.bool_]:
    """[point, piece]: whether the piece is opaque at that map pixel. `x` and `y` are columns."""
    with np.errstate(divide="ignore", invalid="ignore"):  # a turned piece has no width here, and never counts
        across, down = (x - pieces[:, 0]) / pieces[:, 2], (y - pieces[:, 1]) / pieces[:, 5]
    covered = (across >= 0) & (across < 1) & (down >= 0) & (down < 1) & among
    left, top, width, height = pieces[np.nonzero(covered)[1], 6:10].T
    covered[covered] = atlas.is_solid(left + across[covered] * width, top + down[covered] * height)
    return covered


def silhouettes(scenery: Quads, zombies: Quads, atlas: Atlas) -> Quads:
    solid = scenery[scenery[:, ALPHA] > 0.8]
    shapes: Quads = zombies[hidden_by(solid, zombies, 0.3, atlas).any(axis=1)]
    shapes[:, TINT] = _SILHOUETTE
    return shapes


class Fading:
    """A prop is known by its anchor, so all the strips of a long one fade together."""

    def __init__(self) -> None:
        self._faded: dict[complex, float] = {}

    def apply(self, scenery: Quads, anchors: NDArray[np.complex64], hero: Quads, atlas: Atlas, seconds: float) -> bool:
        """Returns whether anything is faded."""
        hiding = set(anchors[(hidden_by(scenery, hero, 0.2, atlas) | hidden_by(scenery, hero, 0.5, atlas))[0]].tolist())
        for anchor in hiding | self._faded.keys():
            # It comes back more slowly than it goes, so gaps between leaves do not make it flicker.
            change = seconds / _FADE * (1 if anchor in hiding else -0.4)
            self._faded[anchor] = faded = min(self._faded.get(anchor, 0) + change, 1)
            scenery[anchors == anchor, ALPHA] *= 1 - max(faded, 0) * (1 - _SEE_THROUGH)
        self._faded = {anchor: faded for anchor, faded in self._faded.items() if faded > 0}
        return bool(self._faded)
