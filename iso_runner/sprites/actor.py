"""An actor file, loaded: a sheet, and the poses for every action in every direction."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

from PIL import Image

from iso_runner.errors import InputError
from iso_runner.sprites.atlas import DEFAULT_MILLISECONDS, Atlas, AtlasFrame, read_atlas
from iso_runner.sprites.decoding import MAX_SIDE
from iso_runner.sprites.figure import body, bounds, find_feet, is_pixel_art
from iso_runner.sprites.images import Pixels, read_pixels, to_8_bit, to_image
from iso_runner.sprites.names import ACTIONS, DIRECTIONS, choose_clips

__all__ = ["ACTIONS", "DIRECTIONS", "Actor", "Pose", "load_actor"]

FORMAT_KEY = "isoRunner"  # Our part of the file's `meta`.
FORMAT_VERSION = 1

# One cycle is two steps. In heights of the figure.
RUN_STRIDE = 1.6
SPRINT_STRIDE = 2.0

STAND_INS = {
    "idle": ("run", "sprint"),
    "run": ("sprint", "idle"),
    "attack": ("run", "sprint", "idle"),
    "hurt": ("idle",),
    "die": ("hurt", "idle"),
    "sprint": ("run", "idle"),
    "sleep": ("idle",),
}
MOVING = ("run", "sprint", "attack")


@dataclass(frozen=True)
class Pose:
    x: int  # The rectangle in the sheet.
    y: int
    width: int
    height: int
    left: float  # From the feet to where the rectangle's top left is drawn, after mirroring; y points down.
    top: float
    mirrored: bool
    milliseconds: int


Clips = Mapping[tuple[str, str], tuple[Pose, ...]]


@dataclass(frozen=True, eq=False)
class Actor:
    image: Image.Image
    pixel_art: bool
    height: float  # From the feet to the top of the figure when idle. All lengths are in the sheet's pixels.
    stride: float  # Travel across the screen in one cycle of `run_E`.
    sprint_stride: float
    sources: tuple[Path, ...]
    drawn: Clips  # What the file itself holds.

    def has(self, action: str) -> bool:
        return any(name == action for name, _ in self.drawn)

    def clip(self, action: str, direction: str) -> tuple[Pose, ...]:
        """Never empty: what the file lacks is borrowed from another direction or action."""
        return _clip(self.drawn, action, direction)


def load_actor(path: Path | str) -> Actor:
    atlas = read_atlas(Path(path))
    sheet = to_8_bit(read_pixels(atlas.image))
    atlas.check_fits(sheet)
    return actor_from(atlas, sheet)


def actor_from(atlas: Atlas, sheet: Pixels) -> Actor:
    ours = atlas.meta.child(FORMAT_KEY)
    if "version" in ours and ours.number("version", 1, 1_000_000) > FORMAT_VERSION:
        raise InputError(f"{atlas.path}: was written by a newer Iso Runner. Update the game, or slice the sheet again.")
    tagged = _tagged_frames(atlas)
    upright = next(action for action in ACTIONS if any(name == action for name, _ in tagged))
    standing = [frames[0].whole(sheet) for (action, _), frames in tagged.items() if action == upright]
    feet = atlas.feet or find_feet(standing)
    tops = [box.top for frame in standing if (box := bounds(body(frame)))]
    if not tops or median(tops) >= feet[1]:
        raise InputError(f"{atlas.path}: `{upright}` shows nothing above the feet. Check its frames and the feet.")
    height = float(feet[1] - median(tops))

    def stride(key: str, estimate: float) -> float:
        return float(ours.number(key, 0.01, 16 * MAX_SIDE)) if key in ours else estimate

    run_stride = stride("stride", RUN_STRIDE * height)
    sprints = any(action == "sprint" for action, _ in tagged)
    return Actor(
        image=to_image(sheet),
        pixel_art=ours.flag("pixelArt") if "pixelArt" in ours else is_pixel_art(sheet),
        height=height,
        stride=run_stride,
        sprint_stride=stride("sprintStride", SPRINT_STRIDE * height if sprints else run_stride),
        sources=(atlas.path, atlas.image),
        drawn={clip: tuple(_pose(frame, feet) for frame in frames) for clip, frames in tagged.items()},
    )


def nearest_view(drawn: list[str], wanted: str) -> tuple[str, bool]:
    """Which of the drawn directions shows `wanted` best, and whether to mirror it."""

    def misfit(view: tuple[str, bool]) -> tuple[int, bool, bool, int]:
        direction, mirrored = view
        facing = DIRECTIONS.index(direction) * (-1 if mirrored else 1) % 8
        turn = (facing - DIRECTIONS.index(wanted)) % 8
        # On a tie a side view wins, because isometric diagonals run more across the screen than up it.
        return min(turn, 8 - turn), direction in ("N", "S"), mirrored, abs(facing - DIRECTIONS.index("SE"))

    return min(((direction, mirrored) for direction in drawn for mirrored in (False, True)), key=misfit)


def stand_in(drawn: Clips, action: str) -> str:
    """The action that is shown for `action`: itself, if it was drawn."""
    present = {name for name, _ in drawn}
    return next(name for name in (action, *STAND_INS[action], *ACTIONS) if name in present)


def _clip(drawn: Clips, action: str, direction: str) -> tuple[Pose, ...]:
    shown = stand_in(drawn, action)
    view, mirrored = nearest_view([facing for name, facing in drawn if name == shown], direction)
    poses = drawn[shown, view]
    if shown in MOVING and action not in MOVING:
        poses = poses[:1]  # Or it would run on the spot.
    if mirrored:
        return tuple(replace(pose, left=-pose.left - pose.width, mirrored=True) for pose in poses)
    return poses


def _tagged_frames(atlas: Atlas) -> dict[tuple[str, str], list[AtlasFrame]]:
    remedy = f'Make an actor of it with: iso-runner slice "{atlas.path}" -o DIR'
    if any(frame.rotated for frame in atlas.frames):
        raise InputError(f"{atlas.path}: has rotated frames, which the game does not draw. {remedy}")
    chosen = choose_clips(list(atlas.tags))
    if not chosen:
        raise InputError(f"{atlas.path}: has no frame tag such as run_E or idle_S. {remedy} --action run=CELLS")
    return {clip: [atlas.frames[index] for index in atlas.tags[tag]] for clip, tag in chosen.items()}


def _pose(frame: AtlasFrame, feet: tuple[float, float]) -> Pose:
    left, top = frame.offset[0] - feet[0], frame.offset[1] - feet[1]
    milliseconds = frame.milliseconds or DEFAULT_MILLISECONDS
    return Pose(frame.x, frame.y, frame.width, frame.height, left, top, False, milliseconds)
