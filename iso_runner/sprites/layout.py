"""Settling on a sheet's grid: the one given, checked against the pixels, or the one found."""

from iso_runner.errors import InputError
from iso_runner.sprites.atlas import MAX_FRAMES
from iso_runner.sprites.detect import Finding, Gaps, find_grid
from iso_runner.sprites.grid import Cuts, Grid, cuts_for, sizes_that_fit
from iso_runner.sprites.options import Cutting
from iso_runner.sprites.sheet import Sheet

SIDES = ("right", "bottom")
EXTENTS = ("wide", "tall")


class Unsure(InputError):
    """The pixels do not settle the grid."""


def grid_for(sheet: Sheet, cutting: Cutting) -> Grid:
    margin, spacing = cutting.margin or (0, 0), cutting.spacing or (0, 0)
    gaps = (Gaps(margin[0], spacing[0]), Gaps(margin[1], spacing[1]))
    across, down = (_given_cuts(sheet, cutting, axis, gaps[axis]) for axis in (0, 1))
    if across and down:
        grid = Grid(across, down)
    else:
        finding = _find(sheet, (across, down), gaps if cutting.margin or cutting.spacing else None)
        if finding.doubt:
            raise Unsure(f"{sheet.path}: unsure of the grid, because {finding.doubt}. {_ways_out(sheet, finding.grid)}")
        grid = finding.grid
    if grid.across.cells * grid.down.cells > MAX_FRAMES:
        raise InputError(f"{sheet.path}: {grid} is past the limit of {MAX_FRAMES:,} frames. Give a larger --cell.")
    _check_nothing_is_cut_off(sheet, grid)
    return grid


def _given_cuts(sheet: Sheet, cutting: Cutting, axis: int, gaps: Gaps) -> Cuts | None:
    size, cells = cutting.cell[axis] if cutting.cell else None, (cutting.columns, cutting.rows)[axis]
    length = sheet.pixels.shape[1 - axis]
    cuts = cuts_for(length, size, cells, *gaps)
    if (cuts is None and (size or cells)) or 2 * gaps.margin >= length:
        raise InputError(
            f"{sheet.path}: is only {length} px {EXTENTS[axis]}, too little for that grid. "
            "Give a smaller --cell, --grid, --margin or --spacing."
        )
    return cuts


def _find(sheet: Sheet, known: tuple[Cuts | None, Cuts | None], gaps: tuple[Gaps, Gaps] | None) -> Finding:
    opacity = sheet.opacity
    return find_grid(opacity if opacity.any() else sheet.ink.astype(opacity.dtype), sheet.pixels, known, gaps)


def _ways_out(sheet: Sheet, guess: Grid) -> str:
    height, width = sheet.ink.shape
    ways = [f"Nothing was written. The sheet is {width}x{height} px; give one of:"]
    if guess.across.cells * guess.down.cells > 1:
        ways.append(f"{guess.options()}  (the best guess: {guess.across.cells}x{guess.down.cells} cells)")
    ways += ["--cell WxH, or --grid COLUMNSxROWS", "--islands, if it is packed with no grid"]
    if (description := sheet.path.with_suffix(".json")).is_file():
        ways.append(f"{description} in place of the image, if that describes it")
    return "\n  ".join(ways)


def _check_nothing_is_cut_off(sheet: Sheet, grid: Grid) -> None:
    for axis, (cuts, ink) in enumerate(zip(grid, (sheet.ink, sheet.ink.T), strict=True)):
        length = ink.shape[1]
        # The far margin, and the spacing that some tools put after the last cell, may hold lines or extruded edges.
        if length - cuts.end <= cuts.margin + cuts.spacing or not ink[:, cuts.end + cuts.spacing :].any():
            continue
        widths, heights = (
            ", ".join(map(str, sizes_that_fit(extent, near)))
            for extent, near in zip(sheet.ink.shape[::-1], grid, strict=True)
        )
        finding = _find(sheet, (None, None), None)
        advice = "" if finding.doubt else f" The sheet looks like {finding.grid.options()}."
        raise InputError(
            f"{sheet.path}: {grid} would cut off visible pixels in the last {length - cuts.end} px at the "
            f"{SIDES[axis]}.{advice} Widths that fit: {widths}. Heights that fit: {heights}. "
            "Give one of them to --cell, or add --margin, --spacing or --region."
        )
