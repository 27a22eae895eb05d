"""Every kind of source, read into frames: a sheet, a packed sheet with its JSON, an animation or a folder."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from iso_runner.errors import InputError
from iso_runner.sprites.atlas import MAX_FRAMES, Atlas, read_atlas
from iso_runner.sprites.backdrop import Colour, as_hex
from iso_runner.sprites.decoding import SUFFIXES
from iso_runner.sprites.grid import Grid
from iso_runner.sprites.images import Pixels, read_animation
from iso_runner.sprites.islands import MOST_PIECES, TooManyPieces, find_islands
from iso_runner.sprites.layout import Unsure, grid_for
from iso_runner.sprites.names import natural_order, split_name
from iso_runner.sprites.options import Cutting, Source
from iso_runner.sprites.progress import Progress
from iso_runner.sprites.sheet import Sheet, load_sheet, prepare

MOST_INKED_CORNERS = 0.5

Say = Callable[[str], None]


@dataclass(frozen=True)
class Frame:
    pixels: Pixels
    empty: bool
    name: str = ""
    milliseconds: int | None = None
    backdrop: tuple[Colour, int] | None = None  # A colour to see through, and its tolerance.


@dataclass(frozen=True)
class Cut:
    """The frames of one source in reading order, empty ones included so that cells keep their numbers."""

    source: Source
    frames: list[Frame]
    files: tuple[Path, ...]
    grid: Grid | None = None
    tags: dict[str, tuple[int, ...]] = field(default_factory=dict)
    atlas: Atlas | None = None

    @property
    def columns(self) -> int:
        return self.grid.across.cells if self.grid else len(self.frames)


def cut_sources(sources: tuple[Source, ...], cutting: Cutting, say: Say) -> list[Cut]:
    sources = tuple(part for source in sources for part in _sheets_in(source, cutting))
    cuts: dict[Source, Cut] = {}
    doubts: dict[Source, Unsure] = {}
    for source in sources:
        try:
            cuts[source] = _cut(source, cutting, say)
        except Unsure as doubt:
            doubts[source] = doubt
    # One character's sheets share a cell size, which a sheet of one frame cannot show.
    sizes = {(cut.grid.across.size, cut.grid.down.size) for cut in cuts.values() if cut.grid}
    for source, unsure in doubts.items():
        if len(sizes) != 1:
            raise unsure
        say(f"{source.path}: unsure of the grid, so taking the cell size of the other sheets")
        cuts[source] = _cut(source, replace(cutting, cell=min(sizes)), say)
    return [cuts[source] for source in sources]


def _cut(source: Source, cutting: Cutting, say: Say) -> Cut:
    if source.path.is_dir():
        return _cut_folder(source, cutting, say)
    if source.path.suffix.lower() == ".json":
        return _cut_atlas(source, cutting, say)
    if source.image is None and (animation := read_animation(source.path)):
        _refuse_grid(source, cutting, "an animation", layers=True)
        pictures = [(prepare(source.path, pixels, cutting), milliseconds) for pixels, milliseconds in animation]
        say(f"{source.path}: an animation of {len(pictures)} frames")
        frames = [Frame(pixels, not pixels[..., 3].any(), milliseconds=time or None) for pixels, time in pictures]
        return Cut(source, frames, (source.path,))
    sheet = load_sheet(source.path, cutting, source.image)
    if not sheet.ink.any():
        raise InputError(f"{source.path}: has no visible pixels. Check the sheet, and any --region or --key.")
    if cutting.island_gap is None:
        cut = _cut_grid(source, sheet, cutting, say)
    else:
        cut = _cut_islands(source, sheet, cutting, say)
    if backdrop := cut.frames[0].backdrop:
        colour = as_hex(backdrop[0])
        say(f"The background is #{colour}, and stays in the frames; --key {colour} makes it transparent")
    return cut


def _cut_grid(source: Source, sheet: Sheet, cutting: Cutting, say: Say) -> Cut:
    grid = grid_for(sheet, cutting)
    if sheet.backdrop and np.mean([sheet.ink[box.top, box.left] for box in grid.boxes()]) > MOST_INKED_CORNERS:
        sheet = replace(sheet, backdrop=None)  # The colour was only that of lines ruled between tiles.
    frames = [
        Frame(box.of(sheet.pixels), not box.of(sheet.ink).any(), backdrop=_backdrop(sheet)) for box in grid.boxes()
    ]
    given = cutting.cell or (cutting.columns and cutting.rows)
    empty = sum(frame.empty for frame in frames)
    say(f"{source.path}: {'' if given else 'found '}{grid}{f'; {empty} empty' if empty else ''}")
    return Cut(source, frames, (source.path, *cutting.layers), grid)


def _cut_islands(source: Source, sheet: Sheet, cutting: Cutting, say: Say) -> Cut:
    try:
        islands = find_islands(sheet.ink, cutting.island_gap or 0)
    except TooManyPieces:
        raise InputError(
            f"{source.path}: is past the limit of {MOST_PIECES:,} islands. Join specks with a larger --gap."
        ) from None
    frames = []
    for box, mask in islands:
        pixels = box.of(sheet.pixels).copy()
        pixels[box.of(sheet.ink) & ~mask] = 0
        frames.append(Frame(pixels, False, backdrop=_backdrop(sheet)))
    say(f"{source.path}: found {len(frames)} islands")
    if len(frames) == 1 and sheet.ink.all():
        say("Nothing on the sheet is transparent; give its background colour to --key")
    return Cut(source, frames, (source.path, *cutting.layers))


def _cut_atlas(source: Source, cutting: Cutting, say: Say) -> Cut:
    _refuse_grid(source, cutting, "a JSON file", region=True)
    atlas = read_atlas(source.path)
    sheet = load_sheet(atlas.image, cutting)
    atlas.check_fits(sheet.pixels)
    frames = [
        Frame(
            frame.whole(sheet.pixels),
            not np.any(frame.trimmed(sheet.ink)),
            _without_suffix(frame.name),
            frame.milliseconds,
            _backdrop(sheet),
        )
        for frame in atlas.frames
    ]
    say(f"{source.path}: {len(frames)} frames and {len(atlas.tags)} tags, on {atlas.image.name}")
    return Cut(source, frames, (source.path, atlas.image, *cutting.layers), tags=atlas.tags, atlas=atlas)


def _cut_folder(source: Source, cutting: Cutting, say: Say) -> Cut:
    _refuse_grid(source, cutting, "a folder", layers=True)
    files = _images_in(source.path)
    frames = []
    for path in Progress("Reading").over(files, len(files)):
        sheet = load_sheet(path, cutting)
        name = path.relative_to(source.path).with_suffix("").as_posix()
        frames.append(Frame(sheet.pixels, not sheet.ink.any(), name, backdrop=_backdrop(sheet)))
    say(f"{source.path}: a folder of {len(frames)} frames")
    return Cut(source, frames, tuple(files))


def _sheets_in(source: Source, cutting: Cutting) -> list[Source]:
    """A folder holds sheets rather than frames if it is to be cut, or has just one unnumbered file for each action."""
    if not source.path.is_dir():
        return [source]
    parts = [Source(path, path.relative_to(source.path).with_suffix("").as_posix()) for path in _images_in(source.path)]
    named = [part for part in parts if split_name(part.name)[0]]
    one_each = named and not any(part.name[-1].isdecimal() or part.name.endswith(")") for part in named)
    if cutting.gives_grid or cutting.island_gap is not None:
        return parts
    return named if one_each and any(_is_sheet(part, cutting) for part in named) else [source]


def _is_sheet(source: Source, cutting: Cutting) -> bool:
    try:
        return len(_cut(source, cutting, lambda _: None).frames) > 1
    except Unsure:
        return False


def _images_in(folder: Path) -> list[Path]:
    files = [
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in SUFFIXES and path.is_file()
        if not any(part.startswith(".") for part in path.relative_to(folder).parts)  # macOS leaves ._name.png files.
    ]
    if not 0 < len(files) <= MAX_FRAMES:
        raise InputError(f"{folder}: holds {len(files):,} images. Give a folder with 1 to {MAX_FRAMES:,}.")
    return sorted(files, key=lambda path: natural_order(path.relative_to(folder).as_posix()))


def _refuse_grid(source: Source, cutting: Cutting, kind: str, *, layers: bool = False, region: bool = False) -> None:
    unwanted = {
        "the grid options and --preset": cutting.gives_grid,
        "--islands": cutting.island_gap is not None,
        "--layer": layers and cutting.layers,
        "--region": region and cutting.region,
    }
    if option := next((name for name, given in unwanted.items() if given), None):
        raise InputError(f"{source.path}: is {kind}, whose frames are already apart. Leave out {option}.")


def _backdrop(sheet: Sheet) -> tuple[Colour, int] | None:
    return (sheet.backdrop, sheet.tolerance) if sheet.backdrop else None


def _without_suffix(name: str) -> str:
    return re.sub(r"\.(png|bmp|gif|webp|jpe?g|tga|psd|ase|aseprite)$", "", name, flags=re.IGNORECASE)
