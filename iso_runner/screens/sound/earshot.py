"""Who is near enough to be heard, and from which side. The work does not grow with the horde or the map."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from iso_runner.level.model import Cell
from iso_runner.level.projection import Projection
from iso_runner.world.world import World
from iso_runner.world.zombies.state import Mood

REACH = 13  # cells
_MOST = 48  # of the nearest zombies; more would add neither a voice nor danger
_MOST_FLIERS = 256  # they hold no cell, so a larger flock is only sampled
_CLOSE = 1.5  # cells within which nothing gets louder
_ASIDE = 6  # cells across the screen at which a sound is as far to one side as it goes
_WIDEST = 0.85  # a sound in one ear alone is unpleasant on headphones


class Nearby(NamedTuple):
    """Nearest first."""

    zombies: NDArray[Any]
    distances: NDArray[np.float64]


def nearby(world: World) -> Nearby:
    horde, (x, y) = world.zombies, world.hero.cell
    window = horde.holder[max(y - REACH, 0) : y + REACH + 1, max(x - REACH, 0) : x + REACH + 1]
    fliers = horde.fliers[:: len(horde.fliers) // _MOST_FLIERS + 1]
    indices = np.concatenate([window[window > 0] - 1, fliers])
    rows, columns = np.divmod(horde.all["cell"][indices], world.stage.finder.grid.width)
    distances = np.hypot(columns - x, rows - y)
    nearest = distances.argsort()[:_MOST]
    nearest = nearest[distances[nearest] < REACH]
    return Nearby(horde.all.take(indices[nearest]), distances[nearest])


def threat(near: Nearby) -> float:
    """From 0 to 1: mostly how close the nearest hunter is, and then how many more there are."""
    closeness = 1 - near.distances[near.zombies["mood"] >= int(Mood.TRACKING)] / REACH
    if not len(closeness):
        return 0.0
    return min(0.1 + 0.65 * float(closeness[0]) + 0.4 * -math.expm1(-closeness[1:].sum() / 3), 1.0)


def heard_from(cell: Cell, hero: Cell, projection: Projection) -> tuple[float, float]:
    """The volume and the pan of a sound. Left and right are the screen's."""
    far = max(math.dist(cell, hero) - _CLOSE, 0.0)
    volume = max(1 - far / (REACH + 3), 0.0) / (1 + far / 6)
    across = projection.to_pixels(float(cell[0]), cell[1])[0] - projection.to_pixels(float(hero[0]), hero[1])[0]
    aside = across / projection.circle[0] / _ASIDE
    return volume, _WIDEST * math.copysign(min(abs(aside), 1.0) ** 0.6, aside)
