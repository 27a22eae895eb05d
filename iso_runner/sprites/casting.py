"""Which frames play each action in each direction: as the user says, or as tags and file names say."""

from collections.abc import Iterator
from dataclasses import replace

from iso_runner.errors import InputError
from iso_runner.sprites.atlas import DEFAULT_MILLISECONDS
from iso_runner.sprites.frames import Cut, Frame
from iso_runner.sprites.names import UNNAMED_DIRECTION, action_of, choose_clips, natural_order, split_name
from iso_runner.sprites.options import Casting, Run

Clip = tuple[str, str]
Cast = dict[Clip, list[Frame]]


def cast(cuts: list[Cut], casting: Casting) -> tuple[Cast, list[str]]:
    """The clips, each frame with its milliseconds, and the names of tags and sheets that play no part."""
    named = {} if casting.runs and len(cuts) == 1 and cuts[0].grid else _by_name(cuts, casting.directions)
    chosen = choose_clips(list(named))
    clips = {clip: named[name] for clip, name in chosen.items()}
    frames = [frame for cut in cuts for frame in cut.frames]
    paced: set[Clip] = set()
    for run in casting.runs:
        played = dict(_play(run, frames, cuts[0], casting.directions))
        if played and run.direction is None:
            clips = {clip: kept for clip, kept in clips.items() if clip[0] != run.action}
        clips |= played
        paced = paced | played.keys() if run.milliseconds and not run.optional else paced - played.keys()
    speeds = dict(casting.speeds)
    for clip, clip_frames in clips.items():
        asked = None if clip in paced else speeds.get(clip[0], speeds.get(None))
        clips[clip] = [
            replace(frame, milliseconds=asked or frame.milliseconds or DEFAULT_MILLISECONDS) for frame in clip_frames
        ]
    return clips, [name for name in named if name not in chosen.values()]


def _by_name(cuts: list[Cut], directions: tuple[str, ...]) -> dict[str, list[Frame]]:
    named: dict[str, list[Frame]] = {}
    for cut in cuts:
        inner = {tag: [cut.frames[index] for index in order] for tag, order in cut.tags.items()} or _by_frame_name(cut)
        if not choose_clips(list(inner)) and (len(cuts) > 1 or directions or cut.source.labelled or not cut.grid):
            # A lone sheet with a row for each direction is a walk cycle.
            unnamed = len(cuts) == 1 and directions and not split_name(cut.source.name)[0]
            inner = dict(_by_row(cut, "run" if unnamed else cut.source.name, directions))
        named |= {name: frames for name, frames in inner.items() if not all(frame.empty for frame in frames)}
    return named


def _by_frame_name(cut: Cut) -> dict[str, list[Frame]]:
    """`walk_NE_3` and `walk/NE/3` both go to `walk_NE`. Frames that name no action take their source's."""
    groups: dict[str, list[Frame]] = {}
    outer_word, outer_direction = split_name(cut.source.name)
    for frame in sorted((frame for frame in cut.frames if frame.name), key=lambda frame: natural_order(frame.name)):
        word, direction = split_name(frame.name)
        name = "_".join(part for part in (word or outer_word, direction or outer_direction) if part)
        groups.setdefault(name if word or outer_word else frame.name.rstrip("0123456789 _-/()"), []).append(frame)
    return {name: frames for name, frames in groups.items() if name}


def _by_row(cut: Cut, name: str, directions: tuple[str, ...]) -> Iterator[tuple[str, list[Frame]]]:
    word, direction = split_name(name)
    rows = len(cut.frames) // cut.columns
    if word is None or direction or not directions:
        yield name, _drawn(cut.frames)
    elif rows == 1 or len(directions) == 1:
        yield f"{word}_{'S' if 'S' in directions else directions[0]}", _drawn(cut.frames)
    elif rows == len(directions):
        for row, facing in enumerate(directions):
            yield f"{word}_{facing}", _drawn(cut.frames[row * cut.columns : (row + 1) * cut.columns])
    else:
        raise InputError(
            f"{cut.source.path}: has {rows} rows for {len(directions)} directions. Name a direction for each row, "
            f"or say where the action starts, as --action {action_of(word)}=ROW:CELLS."
        )


def _play(run: Run, frames: list[Frame], cut: Cut, directions: tuple[str, ...]) -> Iterator[tuple[Clip, list[Frame]]]:
    facings = (run.direction,) if run.direction else directions or (UNNAMED_DIRECTION,)
    for step, facing in enumerate(facings):
        if run.row is None and len(facings) == 1:
            cells, kind, place = frames, "cell", ""
        else:
            row, rows = (run.row or 0) + step, len(cut.frames) // cut.columns
            if row >= rows and not run.optional:
                raise InputError(f"{cut.source.path}: {run.text} needs row {row}, but the rows are 0-{rows - 1}.")
            cells, kind, place = frames[row * cut.columns : (row + 1) * cut.columns], "column", f" in row {row}"
        if max(run.cells, default=0) >= len(cells):
            if run.optional:
                continue
            raise InputError(
                f"{cut.source.path}: {run.text} needs {kind} {max(run.cells)}, but the {kind}s are 0-{len(cells) - 1}."
            )
        picked = [cells[index] for index in run.cells] or _drawn(cells)
        if not all(frame.empty for frame in picked):
            timed = [replace(frame, milliseconds=run.milliseconds or frame.milliseconds) for frame in picked]
            yield (run.action, facing), timed
        elif not run.optional:
            raise InputError(
                f"{cut.source.path}: the cells of {run.text}{place} are empty. They count from 0; --numbers shows them."
            )


def _drawn(frames: list[Frame]) -> list[Frame]:
    return [frame for frame in frames if not frame.empty]
