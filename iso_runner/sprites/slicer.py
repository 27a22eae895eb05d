"""One run of the slicer, from sources to the output folder.

Starting up is most of a plain run's time, so what only some runs need is imported where it is used.
"""

import os
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np

from iso_runner.errors import InputError
from iso_runner.sprites.backdrop import matches
from iso_runner.sprites.casting import Cast, cast
from iso_runner.sprites.decoding import MAX_SIDE, check_size
from iso_runner.sprites.figure import bounds, is_pixel_art
from iso_runner.sprites.fitting import preset_casting, preset_cutting
from iso_runner.sprites.frames import Cut, Frame, Say, cut_sources
from iso_runner.sprites.images import to_8_bit
from iso_runner.sprites.options import Casting, Job
from iso_runner.sprites.output import FRAMES, drafting
from iso_runner.sprites.png import quick_png
from iso_runner.sprites.progress import Progress
from iso_runner.sprites.scaling import rescale, scaled_size

TILESET, NUMBERS = "tileset.tsx", "numbers.png"
LONGEST_NAME = 50  # Characters, at up to four bytes each, within the 255 bytes of a file name.
UNFIT_FOR_NAMES = r'[\x00-\x20\x7f<>:"/\\|?*.\ud800-\udfff\ufffe\uffff]+'
BATCH = 12  # Frames that a thread takes at a time.
MOST_THREADS = 4

FrameFile = tuple[str, int, int]  # Its path in the output folder, its width and its height.
Written = dict[int, FrameFile]  # By cell number.


def slice_sheet(job: Job, say: Say = print) -> None:
    cuts = cut_sources(job.sources, preset_cutting(job, say), say)
    frames = list(_labelled(cuts))
    if all(frame.empty for frame in frames):
        raise InputError(f"{job.sources[0].path}: every frame is empty. Check the sheet and the grid.")
    job = replace(job, casting=preset_casting(job, cuts), smooth=_smoothing(job, frames))
    clips = _clips(job, cuts, say)

    with drafting(job.folder, (path for cut in cuts for path in cut.files)) as draft:
        written = _write_frames(draft.folder, frames, job)
        report = [f"Wrote {len(written)} frame{'s' * (len(written) > 1)} to {job.folder / FRAMES}"]
        if job.numbers:
            _write_numbers(draft.folder, cuts)
            report.append(f"Wrote {job.folder / NUMBERS}")
        if job.tileset:
            _write_tileset(draft.folder, cuts, written, job)
            report.append(f"Wrote {job.folder / TILESET}")
        if clips:
            from iso_runner.sprites.build import build_actor, describe

            report += describe(build_actor(draft.folder, clips, job, cuts[0].atlas), job.folder)
    for line in [*report, *(f"Left {path} from the last run, as it has been edited" for path in draft.spared)]:
        say(line)


def _labelled(cuts: list[Cut]) -> Iterator[Frame]:
    for cut in cuts:
        for frame in cut.frames:
            yield replace(frame, name=cut.source.name) if len(cuts) > 1 and not frame.name else frame


def _smoothing(job: Job, frames: list[Frame]) -> bool | None:
    if job.scale == 1:
        return job.smooth
    sizes = [scaled_size(frame.pixels, job.scale) for frame in frames]
    check_size(f"{job.sources[0].path} at --scale {job.scale:g}", *max(sizes, key=max))
    if sum(width * height for width, height in sizes) > MAX_SIDE**2:
        raise InputError(f"{job.sources[0].path}: would pass the limit of {MAX_SIDE:,} px squared. Lower --scale.")
    if job.smooth is not None:
        return job.smooth
    return not is_pixel_art(np.concatenate([to_8_bit(frame.pixels).reshape(-1, 4) for frame in frames]))


def _clips(job: Job, cuts: list[Cut], say: Say) -> Cast:
    asked = job.casting != Casting()
    if job.tileset and not asked:
        return {}
    clips, unused = cast(cuts, job.casting)
    if asked and not clips:
        raise InputError(f"{job.sources[0].path}: no frames have an action. Give --action, as run=0-7, or --preset.")
    if unused and (clips or cuts[0].tags):
        say(f"Not used for an action: {', '.join(unused[:12])}{', ...' * (len(unused) > 12)}")
    if any(frame.backdrop for frames in clips.values() for frame in frames):
        say("The actor has the background taken out")
    return clips


def _write_frames(draft: Path, frames: list[Frame], job: Job) -> Written:
    digits = max(3, len(str(len(frames) - 1)))

    def write(numbers: list[int]) -> list[FrameFile]:
        return [_write_frame(draft, f"{number:0{digits}}", frames[number], job) for number in numbers]

    drawn = [number for number, frame in enumerate(frames) if not frame.empty]
    pool = ThreadPoolExecutor(min(MOST_THREADS, os.cpu_count() or 1))  # zlib and the disk let other threads run.
    try:
        batches = pool.map(write, [drawn[start : start + BATCH] for start in range(0, len(drawn), BATCH)])
        return dict(zip(drawn, Progress("Writing").over(chain.from_iterable(batches), len(drawn)), strict=True))
    finally:
        pool.shutdown(cancel_futures=True)


def _write_frame(draft: Path, number: str, frame: Frame, job: Job) -> FrameFile:
    pixels = rescale(frame.pixels, job.scale, bool(job.smooth))
    if job.trim and (box := bounds(~matches(pixels, *frame.backdrop) if frame.backdrop else pixels[..., 3] > 0)):
        pixels = box.of(pixels)
    # The number leads, so no name is a path, a device or another's twin in a different case.
    label = re.sub(UNFIT_FOR_NAMES, "_", frame.name)[-LONGEST_NAME:].strip("_") if frame.name else ""
    name = f"{FRAMES}/{number}{'_' if label else ''}{label}.png"
    (draft / name).write_bytes(quick_png(pixels))
    return name, pixels.shape[1], pixels.shape[0]


def _write_numbers(draft: Path, cuts: list[Cut]) -> None:
    from iso_runner.sprites.preview import write_numbered

    columns = cuts[0].columns if len(cuts) == 1 and cuts[0].grid else None
    write_numbered(draft / NUMBERS, [frame.pixels for cut in cuts for frame in cut.frames], columns)


def _write_tileset(draft: Path, cuts: list[Cut], written: Written, job: Job) -> None:
    from iso_runner.sprites.tileset import write_collection, write_sheet_tileset

    first = cuts[0]
    if len(cuts) == 1 and first.grid and not job.trim:
        tiles = [rescale(frame.pixels, job.scale, bool(job.smooth)) for frame in first.frames]
        write_sheet_tileset(draft / TILESET, first.source.name, tiles, first.columns)
    else:
        write_collection(draft / TILESET, first.source.name, written)
