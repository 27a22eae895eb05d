"""Finding a sheet's grid from its pixels, and knowing when not to trust the answer.

Each axis is read alone. A grid shows itself by clear gaps between figures or, where frames touch, by seams.
"""

from typing import NamedTuple

from iso_runner.sprites.even import choose_even
from iso_runner.sprites.grid import Cuts, Grid
from iso_runner.sprites.images import Pixels
from iso_runner.sprites.profile import ALIKE, CLEAN_DAMAGE, MOST_CROWDING, SMALLEST_PITCH, Fit, Profile
from iso_runner.sprites.uneven import doubt_uneven, edges_are_full, find_uneven, place_cells, tight_cuts

MOST_DRIFT = 0.5
MOST_STRETCH = 4.0  # A cell longer than this, for its breadth, is more likely a row of frames...
MOST_STRETCH_UNCUT = 3.0  # ...and sooner so if it runs the whole length of the sheet.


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
    """Frames that fill their cells but for one pixel all round are padded tiles. A wider border is left to them."""
    if any(cuts.margin or cuts.spacing for cuts in grid):
        return None
    fits = [Fit(profile, cuts.pitch) for profile, cuts in zip(profiles, grid, strict=True)]
    across, down = (tight_cuts(fit, cuts.cells) for fit, cuts in zip(fits, grid, strict=True))
    even = (across.margin, across.spacing) == (down.margin, down.spacing) == (1, 2)
    return Grid(across, down) if even and all(map(edges_are_full, fits)) else None


def _doubt_shape(grid: Grid) -> str | None:
    if grid.across.cells * grid.down.cells == 1:
        return "no gaps or seams repeat across it"
    short, long = sorted(grid)
    if long.size > short.size * (MOST_STRETCH if long.cells > 1 else MOST_STRETCH_UNCUT):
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
        if not retry.doubt and not loses_ink and (first.doubt or first.cuts.cells <= retry.cuts.cells):
            return [readings[0], retry] if lead == 0 else [retry, readings[1]]
    return readings


def _read(profile: Profile, given: Gaps | None) -> _Reading:
    """Cuts that divide the sheet evenly are the simplest reading; others must explain the picture better."""
    margin, spacing = given or (0, 0)
    room = max(1, profile.length - 2 * margin + spacing)
    pitches = [pitch for pitch in range(SMALLEST_PITCH + spacing, room) if room % pitch == 0] + [room]
    fit, doubt = choose_even([Fit(profile, pitch, margin - spacing // 2) for pitch in pitches])
    even = _Reading(Cuts(max(1, fit.pitch - spacing), room // fit.pitch, margin, spacing), doubt)
    settled = not doubt and fit.figures > 2 and fit.damage == fit.crowding == 0 and fit.drift < MOST_DRIFT
    if given or settled or (uneven := find_uneven(profile)) is None or uneven.pitch == fit.pitch:
        return even
    other = _Reading(place_cells(uneven), doubt_uneven(uneven))
    if uneven.figures > fit.figures and (fit.crowding > 0 or not other.doubt or uneven.unlikeness <= ALIKE):
        return other
    if doubt:
        return other if fit.crowding > MOST_CROWDING or not other.doubt else even
    in_line = uneven.unlikeness < fit.unlikeness / 2 or uneven.wander < fit.wander / 10
    if in_line and (uneven.figures == fit.figures or fit.damage > CLEAN_DAMAGE):
        if edges_are_full(uneven):
            return other
        if fit.figures > 2:  # Any two figures can be brought into line by some pitch.
            return other._replace(doubt="either it has a margin or spacing, or the figures move across their cells")
    return even
