"""Fitting a preset to the sheet at hand. Options that the user gave win over the preset's."""

from dataclasses import replace
from pathlib import Path

from iso_runner.errors import InputError
from iso_runner.sprites.frames import Cut, Say
from iso_runner.sprites.layout import Unsure, grid_for
from iso_runner.sprites.options import Casting, Cutting, Job, Pair
from iso_runner.sprites.presets import PRESETS, Preset
from iso_runner.sprites.sheet import Sheet, load_sheet

TROUPE = (4, 2)  # RPG Maker's sheets hold one character, or this many across and down.
LPC_SMALLEST = (9, 21)  # Columns and rows.


def preset_cutting(job: Job, say: Say) -> Cutting:
    cutting = job.cutting
    if job.preset is None:
        return cutting
    preset, path = PRESETS[job.preset], job.sources[0].path
    sized = bool(cutting.cell or cutting.columns or cutting.rows)
    if preset.shape is None or len(job.sources) > 1 or path.is_dir():
        return cutting if sized else replace(cutting, cell=preset.cell)
    sheet = load_sheet(path, cutting, job.sources[0].image)
    if job.preset == "rpg-maker":
        return _one_character(sheet, job, preset.shape, say)
    if sized:
        return cutting
    if job.preset == "rpg-maker-xp" or cutting.margin or cutting.spacing:
        return replace(cutting, columns=preset.shape[0], rows=preset.shape[1])
    # Classic cells are square, and sheets often add or leave out the last columns.
    height, width = sheet.ink.shape
    side = height // preset.shape[1]
    if side == 0 or height % preset.shape[1] or width % side:
        raise _misfit(path, job.preset, f"is {width}x{height} px", "8 rows of square cells")
    return replace(cutting, cell=(side, side))


def preset_casting(job: Job, cuts: list[Cut]) -> Casting:
    casting = job.casting
    if job.preset is None:
        return casting
    preset, grid = PRESETS[job.preset], cuts[0].grid
    feet = casting.feet
    if feet is None and preset.feet and grid:
        feet = (preset.feet[0] * grid.across.size, preset.feet[1] * grid.down.size)
    casting = replace(casting, directions=casting.directions or preset.directions, feet=feet)
    if len(cuts) > 1:  # One sheet for each action: their names say the rest.
        return casting
    _check_shape(job.preset, preset, cuts[0], len(casting.directions))
    runs = preset.runs
    if job.preset == "rows" and casting.directions:  # Each action then takes a row for each direction.
        runs = tuple(replace(run, row=(run.row or 0) * len(casting.directions)) for run in runs)
    return replace(casting, runs=runs + casting.runs)


def _check_shape(name: str, preset: Preset, cut: Cut, directions: int) -> None:
    if cut.grid is None:
        raise _misfit(cut.source.path, name, "has no grid", "a sheet with a grid")
    running = max((run for run in preset.runs if run.action == "run"), key=lambda run: len(run.cells))
    columns, rows = LPC_SMALLEST if name == "lpc" else (max(running.cells, default=0) + 1, max(1, directions))
    if cut.grid.across.cells < columns or cut.grid.down.cells < rows:
        raise _misfit(cut.source.path, name, f"has {cut.grid}", f"at least {columns}x{rows} cells")


def _one_character(sheet: Sheet, job: Job, shape: Pair, say: Say) -> Cutting:
    height, width = sheet.ink.shape
    across, down = TROUPE if _holds_troupe(sheet, job, shape) else (1, 1)
    if width % (across * shape[0]) or height % (down * shape[1]):
        raise _misfit(sheet.path, "rpg-maker", f"is {width}x{height} px", "3x4 or 12x8 cells")
    row, column = divmod(job.character or 0, across)
    if row >= down:
        raise InputError(f"{sheet.path}: has no character {job.character}. Give --character 0 to {across * down - 1}.")
    if across > 1 and job.character is None:
        say(f"{sheet.path}: holds eight characters, so taking the first; --character 1 to 7 takes another")
    left, top = (job.cutting.region or (0, 0))[:2]
    width, height = width // across, height // down
    region = (left + column * width, top + row * height, width, height)
    return replace(job.cutting, region=region, cell=None, columns=shape[0], rows=shape[1])


def _holds_troupe(sheet: Sheet, job: Job, shape: Pair) -> bool:
    height, width = sheet.ink.shape
    if "$" in sheet.path.name[:2]:  # RPG Maker's own mark for a sheet of one.
        return False
    try:
        return grid_for(sheet, job.cutting).across.cells == shape[0] * TROUPE[0]
    except Unsure:
        return bool(width > height)  # Characters are never twice as wide as they are tall.


def _misfit(path: Path, preset: str, found: str, wanted: str) -> InputError:
    return InputError(
        f"{path}: {found}, but the {preset} preset needs {wanted}. Give --cell, another preset, or --action."
    )
