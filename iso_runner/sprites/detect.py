"""Finding a sheet's grid from its pixels, and knowing when not to trust the answer.

Each axis is read alone. A grid shows itself by clear gaps between figures or, where frames touch, by seams.
"""

from typing import NamedTuple

import numpy as np

from iso_runner.sprites.grid import Cuts, Grid
from iso_runner.sprites.images import Pixels
from iso_runner.sprites.profile import Fit, Profile

SMALLEST_PITCH = 6
# The measures are those of `Fit`.
CLEAN_DAMAGE = 0.03
LIGHT_DAMAGE = 0.2
PLAUSIBLE_DAMAGE = 0.45
CLEAR_SEAM = 0.7
FAINT_SEAM = 0.95
MOST_WANDER = 0.16
MOST_EMPTINESS = 0.3
MOST_CROWDING = 0.4
ALIKE = 0.25
ROOMY = 0.15
FULL_EDGE = 0.5
WIDEST_SPACING = 0.25  # Between tiles, as a share of the pitch.
MOST_STRETCH = 3.0  # A cell longer than this, for its breadth, is more likely a row of frames.


class Finding(NamedTuple):
    grid: Grid
    doubt: str | None  # Why the grid may be wrong.


class Gaps(NamedTuple):
    margin: int
    spacing: int


class _Reading(NamedTuple):
    cuts: Cuts
    doubt: str | None


def find_grid(
    opacity: Pixels,
    colours: Pixels,
    known: tuple[Cuts | None, Cuts | None] = (None, None),
    gaps: tuple[Gaps, Gaps] | None = None,
) -> Finding:
    """`opacity` must not be all zero. `known` and `gaps` hold what the user has said, across and down."""
    profiles = (Profile(opacity, colours), Profile(opacity.T, colours.swapaxes(0, 1)))
    readings = [
        _Reading(cuts, None) if cuts else _read(profile, given)
        for profile, cuts, given in zip(profiles, known, gaps or (None, None), strict=True)
    ]
    if gaps is None and not any(known):
        readings = _share_gaps(profiles, readings)
    across, down = readings
    grid = Grid(across.cuts, down.cuts)
    if gaps is None and not any(known):
        grid = _as_tiles(profiles, grid) or grid
    return Finding(grid, across.doubt or down.doubt or (None if any(known) else _doubt_shape(grid)))


def _as_tiles(profiles: tuple[Profile, Profile], grid: Grid) -> Grid | None:
    """Frames that fill their cells but for an even border are tiles with a margin and spacing."""
    if any(cuts.margin or cuts.spacing for cuts in grid):
        return None
    fits = [Fit(profile, cuts.pitch) for profile, cuts in zip(profiles, grid, strict=True)]
    across, down = (_tight(fit, cuts.cells) for fit, cuts in zip(fits, grid, strict=True))
    even = (across.margin, across.spacing) == (down.margin, down.spacing) and across.spacing == 2 * across.margin
    return Grid(across, down) if even and all(map(_edges_are_full, fits)) else None


def _doubt_shape(grid: Grid) -> str | None:
    if grid.across.cells * grid.down.cells == 1:
        return "no gaps or seams repeat across it"
    if not 1 / MOST_STRETCH <= grid.across.size / grid.down.size <= MOST_STRETCH:
        return "the cells are so long that each may hold several frames"
    return None


def _share_gaps(profiles: tuple[Profile, Profile], readings: list[_Reading]) -> list[_Reading]:
    """Margin and spacing are nearly always the same both ways, so the axis with more cells speaks for the other."""
    lead = max((0, 1), key=lambda axis: (readings[axis].doubt is None, readings[axis].cuts.cells))
    cuts, other = readings[lead].cuts, profiles[1 - lead]
    if cuts.margin or cuts.spacing:
        retry = _read(other, Gaps(cuts.margin, cuts.spacing))
        first = readings[1 - lead]
        loses_ink = other.ink.sum() > sum(other.ink[start:end].sum() for start, end in retry.cuts.spans())
        if not retry.doubt and not loses_ink and (first.doubt or first.cuts.cells == retry.cuts.cells):
            return [readings[0], retry] if lead == 0 else [retry, readings[1]]
    return readings


def _read(profile: Profile, given: Gaps | None) -> _Reading:
    margin, spacing = given or (0, 0)
    room = max(1, profile.length - 2 * margin + spacing)
    pitches = [pitch for pitch in range(SMALLEST_PITCH + spacing, room) if room % pitch == 0] + [room]
    fit, doubt = _choose([Fit(profile, pitch, margin - spacing // 2) for pitch in pitches])
    even = _Reading(Cuts(max(1, fit.pitch - spacing), room // fit.pitch, margin, spacing), doubt)
    if given or (not doubt and fit.figures > 2 and fit.damage == fit.crowding == 0 and fit.clearance > WIDEST_SPACING):
        return even
    uneven = _uneven(profile)
    if uneven and uneven.pitch != fit.pitch:
        other = _Reading(_place(uneven), _doubt_uneven(uneven))
        explains_more = uneven.figures > fit.figures and (fit.crowding > 0 or not other.doubt)
        fits_better = uneven.figures == fit.figures and uneven.unlikeness < fit.unlikeness and _edges_are_full(uneven)
        if explains_more or fits_better or (doubt and (fit.crowding > MOST_CROWDING or not other.doubt)):
            return other
    return even


def _choose(fits: list[Fit]) -> tuple[Fit, str | None]:
    """Among cuts that divide the sheet evenly, finest first, the finest that part whole figures."""
    several = [fit for fit in fits if fit.figures > 1]
    orderly = [fit for fit in several if fit.emptiness <= MOST_EMPTINESS and fit.wander <= MOST_WANDER]
    # Where clean cuts leave one figure to a cell, with room round it, finer cuts could only pass through figures.
    roomy = [fit for fit in several if _is_roomy(fit)]
    orderly = [fit for fit in orderly if not roomy or fit.damage <= CLEAN_DAMAGE or fit.pitch >= roomy[0].pitch]
    best = next((fit for fit in orderly if _parts_figures(fit)), fits[-1])
    if best.crowding > MOST_CROWDING:
        # Many cells are empty, or figures roam within theirs: take the coarsest cuts that part them all.
        sparse = [fit for fit in several if fit.damage <= CLEAN_DAMAGE and fit.crowding == 0]
        if sparse and sparse[-1].wander <= MOST_WANDER:
            best = sparse[-1]
        elif best.seamlessness > CLEAR_SEAM:
            guess = min(orderly, key=lambda fit: fit.damage + fit.crowding, default=best)
            return guess, "the figures are not evenly spaced"
    if finer := next((fit for fit in orderly if _may_be_frames(fit, best)), None):
        return best if best.figures > 1 else finer, "frames seem to touch, with no clear seam between them"
    if coarser := next((fit for fit in orderly if _may_be_whole(fit, best)), None):
        return coarser, "each figure may be in two parts"
    return best, None


def _may_be_frames(finer: Fit, best: Fit) -> bool:
    if finer.pitch >= best.pitch or finer.unlikeness > max(ALIKE, best.unlikeness):
        return False
    parted_by_gaps = best.figures > 1 and best.damage <= CLEAN_DAMAGE
    return finer.damage <= PLAUSIBLE_DAMAGE or finer.seamlessness <= (CLEAR_SEAM if parted_by_gaps else FAINT_SEAM)


def _may_be_whole(coarser: Fit, best: Fit) -> bool:
    """Whether pairs of cells are much more alike than single ones, and better parted."""
    if coarser.pitch != 2 * best.pitch or coarser.figures < 3 or coarser.damage > CLEAN_DAMAGE:
        return False
    return (
        best.unlikeness > ALIKE and coarser.unlikeness < (0.7 if best.damage > CLEAN_DAMAGE else 0.2) * best.unlikeness
    )


def _is_roomy(fit: Fit) -> bool:
    parted = fit.damage <= CLEAN_DAMAGE and fit.crowding <= MOST_CROWDING
    return parted and fit.clearance >= ROOMY and fit.wander <= MOST_WANDER


def _parts_figures(fit: Fit) -> bool:
    if fit.damage <= CLEAN_DAMAGE:
        return True
    if fit.figures == 2 and fit.unlikeness > ALIKE:
        return False  # One figure has a waist, or one strong line, as often as not.
    return fit.damage <= LIGHT_DAMAGE or fit.seamlessness <= CLEAR_SEAM


def _uneven(profile: Profile) -> Fit | None:
    """The best cuts through clear gaps at any pitch and offset, for a sheet with margins, spacing or room to spare."""
    fits = []
    for pitch in profile.likely_pitches(SMALLEST_PITCH):
        crossed = profile.fold(profile.link, pitch, 0).sum(axis=0)
        if crossed.min() <= CLEAN_DAMAGE * crossed.max():
            fits.append(Fit(profile, pitch, _middle_of_gap(crossed)))
    fits = [
        fit
        for fit in fits
        if fit.figures > 1 and fit.damage <= CLEAN_DAMAGE and fit.crowding <= MOST_CROWDING
        if fit.emptiness <= MOST_EMPTINESS and fit.wander <= MOST_WANDER
    ]
    fits = [fit for fit in fits if (cuts := _tight(fit, fit.cells)).margin >= 0 and cuts.end <= profile.length]
    return min(fits, key=lambda fit: (-fit.figures, fit.unlikeness), default=None)


def _middle_of_gap(crossed: Pixels) -> int:
    """The middle of the longest run of lowest values, which may wrap round the end."""
    walls = np.flatnonzero(np.tile(crossed > crossed.min(), 2))
    if not len(walls):
        return 0
    longest = int(np.diff(walls).argmax())
    return int(walls[longest] + walls[longest + 1]) // 2 % len(crossed)


def _doubt_uneven(fit: Fit) -> str | None:
    neighbours = [Fit(fit.profile, fit.pitch + step, fit.first_cut - step * fit.cells // 2) for step in (-1, 1)]
    pinned = all(other.damage > 0 or other.unlikeness > 1.5 * fit.unlikeness for other in neighbours)
    if fit.damage == 0 and pinned and (fit.figures > 3 or _edges_are_full(fit)):
        return None
    return "the cells do not divide it evenly, and several sizes would part its figures"


def _edges_are_full(fit: Fit) -> bool:
    """Whether frames fill their cells as tiles do, so that what lies between them is spacing."""
    start, end, fullness = fit.extent()
    before, after = fit.first_cut + start, fit.profile.length - fit.first_cut - (fit.cells - 1) * fit.pitch - end
    return fullness >= FULL_EDGE and fit.pitch - (end - start) <= WIDEST_SPACING * fit.pitch and before == after


def _tight(fit: Fit, cells: int) -> Cuts:
    start, end, _ = fit.extent()
    return Cuts(end - start, cells, fit.first_cut + start, fit.pitch - end + start)


def _place(fit: Fit) -> Cuts:
    """Cells round the figures. Clear margins cannot be told from clear parts of a cell, so the simplest that fit."""
    tight = _tight(fit, fit.cells)
    if _edges_are_full(fit):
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
