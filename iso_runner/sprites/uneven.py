"""Cuts that do not divide an axis evenly: sheets with a margin, spacing or room to spare."""

import numpy as np

from iso_runner.sprites.grid import Cuts
from iso_runner.sprites.profile import CLEAN_DAMAGE, MOST_CROWDING, SMALLEST_PITCH, Fit, Floats, Profile

FULL_EDGE = 0.5  # Against the fullest line of the cell.
WIDEST_SPACING = 0.35  # Between tiles, as a share of the pitch.


def find_uneven(profile: Profile) -> Fit | None:
    """The best cuts through clear gaps at any pitch and offset."""
    fits = []
    for pitch in profile.likely_pitches(SMALLEST_PITCH):
        crossed = profile.fold(profile.link, pitch, 0).sum(axis=0)
        if crossed.min() <= CLEAN_DAMAGE * crossed.max():
            fits.append(Fit(profile, pitch, _middle_of_gap(crossed)))
    fits = [
        fit
        for fit in fits
        if fit.figures > 1 and fit.damage <= CLEAN_DAMAGE and fit.crowding <= MOST_CROWDING
        if fit.orderly
    ]
    fits = [fit for fit in fits if (cuts := tight_cuts(fit, fit.cells)).margin >= 0 and cuts.end <= profile.length]
    return min(fits, key=lambda fit: (-fit.figures, fit.unlikeness), default=None)


def _middle_of_gap(crossed: Floats) -> int:
    """The middle of the longest run of lowest values, which may wrap round the end."""
    walls = np.flatnonzero(np.tile(crossed > crossed.min(), 2))
    if not len(walls):
        return 0
    longest = int(np.diff(walls).argmax())
    return int(walls[longest] + walls[longest + 1]) // 2 % len(crossed)


def doubt_uneven(fit: Fit) -> str | None:
    neighbours = [Fit(fit.profile, fit.pitch + step, fit.first_cut - step * fit.cells // 2) for step in (-1, 1)]
    pinned = all(other.damage > 0 or other.unlikeness > 1.5 * fit.unlikeness for other in neighbours)
    if fit.damage == 0 and pinned and (fit.figures > 3 or edges_are_full(fit)):
        return None
    return "the cells do not divide it evenly, and several sizes would part its figures"


def edges_are_full(fit: Fit) -> bool:
    """Whether frames fill their cells as tiles do, so that what lies between them is spacing."""
    start, end, fullness = fit.extent()
    before, after = fit.first_cut + start, fit.profile.length - fit.first_cut - (fit.cells - 1) * fit.pitch - end
    return fullness >= FULL_EDGE and fit.pitch - (end - start) <= WIDEST_SPACING * fit.pitch and before == after


def tight_cuts(fit: Fit, cells: int) -> Cuts:
    start, end, _ = fit.extent()
    return Cuts(end - start, cells, fit.first_cut + start, fit.pitch - end + start)


def place_cells(fit: Fit) -> Cuts:
    """Cells round the figures. Clear margins cannot be told from clear parts of a cell, so the simplest that fit."""
    tight = tight_cuts(fit, fit.cells)
    if edges_are_full(fit):
        return tight
    length = fit.profile.length
    spare = length - fit.cells * fit.pitch
    margin = max(0, (spare + 1) // 2)
    centred = Cuts(fit.pitch - (2 * margin - spare), fit.cells, margin, 2 * margin - spare)
    from_corner = Cuts(fit.pitch, length // fit.pitch)
    around = [
        cuts
        for cuts in (centred, from_corner)
        if cuts.margin <= tight.margin
        and tight.margin + tight.size <= cuts.margin + cuts.size
        and tight.end <= cuts.end
    ]
    middle = tight.margin + tight.size / 2
    return min(around, key=lambda cuts: abs(cuts.margin + cuts.size / 2 - middle), default=tight)
