"""Pictures for checking the work by eye: numbered cells, an actor's contact sheet and its animated preview."""

import math
from functools import cache
from itertools import accumulate
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, ImageOps

from iso_runner.sprites.actor import Actor, Pose, nearest_view, stand_in
from iso_runner.sprites.images import Pixels, to_image
from iso_runner.sprites.names import ACTIONS, DIRECTIONS

PAPER, PANEL, INK, BORROWED, MARK = "#2b2f3a", "#8a97a3", "#ffffff", "#ffc857", "#e8203c"
GAP = 4
LINE = 18  # The height of a line of text.
HEADING = 64  # The width of the column of row names.
FIGURE_HEIGHT = 72  # What the figure is scaled to, roughly.
LARGEST_STAGE = 200
MOST_SHOWN = 24  # Frames of one clip on the contact sheet.
TICK = 40  # Milliseconds; GIF players slow down anything much shorter.
LONGEST_LOOP = 3200
NUMBERED_WIDTH = 2400


class Stage:
    """A panel that holds any of an actor's poses, with the feet always at the same point."""

    def __init__(self, actor: Actor) -> None:
        poses = [pose for clip in actor.drawn.values() for pose in clip]
        reach = max(max(-pose.left, pose.left + pose.width) for pose in poses)  # Either way, as poses are mirrored.
        above, below = max(-pose.top for pose in poses), max(0, *(pose.top + pose.height for pose in poses))
        scale = min(FIGURE_HEIGHT / actor.height, LARGEST_STAGE / max(2 * reach, above + below))
        self.scale = max(1, int(scale)) if scale > 0.75 else scale
        self.size = (max(48, round(2 * reach * self.scale) + GAP), round((above + below) * self.scale) + 2 * GAP)
        self.feet = (self.size[0] // 2, round(above * self.scale) + GAP)
        self._actor = actor
        self._panels: dict[Pose, Image.Image] = {}

    def show(self, pose: Pose) -> Image.Image:
        if pose not in self._panels:
            figure = self._actor.image.crop((pose.x, pose.y, pose.x + pose.width, pose.y + pose.height))
            size = (math.ceil(pose.width * self.scale), math.ceil(pose.height * self.scale))
            figure = figure.resize(size, Image.Resampling.NEAREST if self.scale >= 1 else Image.Resampling.LANCZOS)
            figure = ImageOps.mirror(figure) if pose.mirrored else figure
            panel, (x, y) = Image.new("RGB", self.size, PANEL), self.feet
            panel.paste(figure, (x + round(pose.left * self.scale), y + round(pose.top * self.scale)), figure)
            ImageDraw.Draw(panel).line([(x - 3, y), (x + 3, y), (x, y), (x, y - 2), (x, y + 2)], MARK)
            self._panels[pose] = panel
        return self._panels[pose]


def write_contact_sheet(path: Path, actor: Actor) -> None:
    """A row for each direction and a block for each action that was drawn."""
    stage = Stage(actor)
    actions = [action for action in ACTIONS if actor.has(action)]
    directions = [facing for facing in DIRECTIONS if any((action, facing) in actor.drawn for action in actions)]
    longest = {action: max(len(actor.drawn.get((action, facing), ())) for facing in directions) for action in actions}
    across, down = stage.size[0] + 1, stage.size[1] + GAP
    widths = [max(120, min(MOST_SHOWN, longest[action]) * across) + 3 * GAP for action in actions]
    lefts = list(accumulate(widths, initial=HEADING))
    sheet = Image.new("RGB", (lefts[-1], LINE + GAP + down * len(directions)), PAPER)
    for row, facing in enumerate(directions):
        _compass(sheet, facing, (HEADING // 2, LINE + GAP + row * down + down // 2))
    for action, left in zip(actions, lefts, strict=False):
        sample = next(poses for (name, _), poses in actor.drawn.items() if name == action)
        pace = 1000 * len(sample) / sum(pose.milliseconds for pose in sample)
        _write(sheet, (left, 2), f"{action}: {longest[action]} at {round(pace, 1):g} fps")
        for row, facing in enumerate(directions):
            for column, pose in enumerate(actor.drawn.get((action, facing), ())[:MOST_SHOWN]):
                sheet.paste(stage.show(pose), (left + column * across, LINE + GAP + row * down))
    sheet.save(path, "PNG")


def write_preview(path: Path, actor: Actor) -> None:
    """Every action in every direction as the game will play it, with what is borrowed marked."""
    stage = Stage(actor)
    actions = [action for action in ACTIONS if actor.has(action) or action in ("idle", "run")]
    across, down = stage.size[0] + GAP, stage.size[1] + LINE
    page = Image.new("RGB", (HEADING + across * len(DIRECTIONS), 2 * LINE + down * len(actions)), PAPER)
    clips = {}
    for row, action in enumerate(actions):
        top = 2 * LINE + row * down
        _write(page, (GAP, top + down // 2 - LINE), action)
        for column, facing in enumerate(DIRECTIONS):
            left = HEADING + column * across
            _write(page, (left, top + stage.size[1]), _borrowed_from(actor, action, facing), BORROWED, 10)
            clips[left, top] = actor.clip(action, facing)
    for column, facing in enumerate(DIRECTIONS):
        _compass(page, facing, (HEADING + column * across + across // 2, LINE))

    run = sum(pose.milliseconds for pose in actor.clip("run", "E"))
    longest = max(sum(pose.milliseconds for pose in poses) for poses in clips.values())
    loop = min(LONGEST_LOOP, run * math.ceil(longest / run))  # Whole cycles, so that the run does not stumble.
    pages = []
    for now in range(0, loop, TICK):
        for corner, poses in clips.items():
            page.paste(stage.show(_pose_at(poses, now)), corner)
        pages.append(page.copy())
    # One palette for all pages, or flat colours flicker.
    palette = pages[len(pages) // 2].quantize(method=Image.Quantize.MAXCOVERAGE)
    first, *rest = (page.quantize(palette=palette, dither=Image.Dither.NONE) for page in pages)
    first.save(path, "GIF", save_all=True, append_images=rest, duration=TICK, loop=0, optimize=False)


def write_numbered(path: Path, frames: list[Pixels], columns: int | None) -> None:
    """Each cell with its number and, on a grid, the numbers of the rows and columns."""
    width, height = (max(frame.shape[axis] for frame in frames) for axis in (1, 0))
    count = columns or min(len(frames), max(16, math.isqrt(len(frames))))
    scale = min(FIGURE_HEIGHT / height, NUMBERED_WIDTH / (count * width), NUMBERED_WIDTH * count / len(frames) / height)
    size = (math.ceil(width * scale), math.ceil(height * scale))
    across, down, edge = max(32, size[0] + 1), size[1] + LINE + GAP, 2 * LINE if columns else GAP
    sheet = Image.new("RGB", (edge + count * across, edge + math.ceil(len(frames) / count) * down), PAPER)
    for number, frame in enumerate(frames):
        row, column = divmod(number, count)
        left, top = edge + column * across, edge + row * down
        picture = to_image(frame).resize(
            (math.ceil(frame.shape[1] * scale), math.ceil(frame.shape[0] * scale)),
            Image.Resampling.NEAREST if scale >= 1 else Image.Resampling.LANCZOS,
        )
        sheet.paste(PANEL, (left, top, left + across - 1, top + down - GAP))
        sheet.paste(picture, (left, top), picture)
        _write(sheet, (left + 2, top + size[1]), str(number))
        if columns and row == 0:
            _write(sheet, (left, LINE), str(column), BORROWED)
        if columns and column == 0:
            _write(sheet, (GAP, top + size[1] // 2), f"{row}:", BORROWED)
    sheet.save(path, "PNG")


def _borrowed_from(actor: Actor, action: str, facing: str) -> str:
    shown = stand_in(actor.drawn, action)
    view, mirrored = nearest_view([direction for name, direction in actor.drawn if name == shown], facing)
    if (shown, view, mirrored) == (action, facing, False):
        return ""
    return f"{shown} {view}" if shown != action else f"{'flip' if mirrored else 'as'} {view}"


def _pose_at(poses: tuple[Pose, ...], now: int) -> Pose:
    ends = list(accumulate(pose.milliseconds for pose in poses))
    return next(pose for pose, end in zip(poses, ends, strict=True) if now % ends[-1] < end)


def _compass(image: Image.Image, facing: str, middle: tuple[int, int]) -> None:
    """The direction's name and an arrow, to hold against the way that the figure faces."""
    angle = DIRECTIONS.index(facing) * math.tau / 8
    sine, cosine = math.sin(angle), math.cos(angle)
    outline = ((0, 9), (6, 1), (2, 1), (2, -8), (-2, -8), (-2, 1), (-6, 1))
    x, y = middle[0] + 12, middle[1]
    points = [(x + side * cosine + ahead * sine, y + side * sine - ahead * cosine) for side, ahead in outline]
    ImageDraw.Draw(image).polygon(points, INK)
    _write(image, (middle[0] - 24, y - 8), facing)


def _write(image: Image.Image, corner: tuple[int, int], text: str, colour: str = INK, size: int = 13) -> None:
    ImageDraw.Draw(image).text(corner, text, colour, _font(size))


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)
