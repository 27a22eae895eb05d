"""Small pictures of levels. Files are read on a thread and drawn one a frame, so the menu never waits."""

import hashlib
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from iso_runner.errors import InputError
from iso_runner.folders import cache_folder
from iso_runner.level.load import load_level, read_title
from iso_runner.level.model import Level
from iso_runner.render.poster import poster
from iso_runner.render.quads import Box
from iso_runner.render.renderer import Renderer
from iso_runner.render.scene import VOID
from iso_runner.screens import style
from iso_runner.screens.canvas import Canvas
from iso_runner.storage.watcher import Stamp, stamp

SIZE = (384, 216)
_MOST_CELLS = 18  # across; of a larger level, only the middle is shown


@dataclass
class Thumbnail:
    key: tuple[Path, Stamp]
    title: str
    image: Image.Image | None = None
    fault: str = ""
    reading: Future[Level] | None = None

    @property
    def file(self) -> Path:
        return cache_folder() / "thumbnails" / f"{hashlib.sha256(ascii(self.key).encode()).hexdigest()[:16]}.jpg"

    def draw(self, canvas: Canvas, frame: Box) -> None:
        if image := self.image:
            canvas.picture(self.key, lambda: image, frame)
        else:
            canvas.fill(frame, style.NIGHT)


class Thumbnails:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._reader = ThreadPoolExecutor(1, "thumbnails")
        self._known: dict[Path, Thumbnail] = {}

    def get(self, path: Path) -> Thumbnail:
        key = (path, stamp(path))
        if path not in self._known or self._known[path].key != key:
            self._known[path] = thumbnail = Thumbnail(key, read_title(path))
            with suppress(OSError), Image.open(thumbnail.file) as image:
                thumbnail.image = image.convert("RGBA")
        return self._known[path]

    def work_on(self, shown: list[Thumbnail]) -> None:
        """Takes one step towards the first picture that is missing."""
        thumbnail = next((each for each in shown if not each.image and not each.fault), None)
        if thumbnail and not thumbnail.reading:
            thumbnail.reading = self._reader.submit(load_level, thumbnail.key[0])
        elif thumbnail and thumbnail.reading and thumbnail.reading.done():
            try:
                thumbnail.image = self._draw(thumbnail.reading.result())
                with suppress(OSError):
                    thumbnail.file.parent.mkdir(parents=True, exist_ok=True)
                    thumbnail.image.convert("RGB").save(thumbnail.file, quality=92)
            except Exception as error:  # whatever is wrong with one file, the menu goes on
                thumbnail.fault = str(error) if isinstance(error, InputError) else repr(error)
            thumbnail.reading = None

    def _draw(self, level: Level) -> Image.Image:
        bounds, aspect = Box(*level.scenery.bounds), SIZE[0] / SIZE[1]
        width = min(max(bounds.width, bounds.height * aspect, 1) * 1.1, _MOST_CELLS * level.projection.tile_width)
        x, y = bounds.middle
        box = Box(x - width / 2, y - width / aspect / 2, x + width / 2, y + width / aspect / 2)
        image = Image.new("RGBA", SIZE, level.scenery.background or VOID)
        image.alpha_composite(Image.fromarray(poster(self._renderer, level, box, SIZE[0] / width)).crop((0, 0, *SIZE)))
        return image
