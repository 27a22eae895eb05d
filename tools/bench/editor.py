"""Times the editor's frames while a brush is dragged over a large map.

python tools/bench/editor.py [SIDE]
"""

import math
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from iso_runner.render.graphics import prefer_no_display

FRAMES = 150
SIZE = (1280, 720)


def main() -> None:
    side = int(sys.argv[1]) if len(sys.argv) > 1 else 512
    prefer_no_display()
    from iso_runner.screens.launch import open_window

    window = open_window(SIZE)

    from arcade import MOUSE_BUTTON_LEFT

    from iso_runner.editing import catalogue
    from iso_runner.editing.hand import Tool
    from iso_runner.editing.session import Session
    from iso_runner.editing.starting import Recipe
    from iso_runner.screens.editor.screen import EditorScreen

    def timed(act: Callable[[], object]) -> tuple[float, float]:
        """Milliseconds on this thread until the drawing is queued, and by the clock until it is done."""
        own, whole = time.thread_time(), time.perf_counter()
        act()
        queued = time.thread_time()
        window.ctx.finish()
        return (queued - own) * 1000, (time.perf_counter() - whole) * 1000

    session = Session.new(window.store, Recipe(width=side, height=side, layout="random"))
    editor = EditorScreen(window, session)
    editor.resume()
    editor.review.finish()
    paints = {
        entry.name: entry.paint for shelf in catalogue.shelves(session.bench, "village").values() for entry in shelf
    }
    cases = [
        ("nothing", Tool.SELECT, 1),
        ("hedge", Tool.BRUSH, 1),
        ("dirt", Tool.BRUSH, 3),
        ("deep water", Tool.BRUSH, 9),
        ("oak", Tool.BRUSH, 1),
        ("coin", Tool.BRUSH, 1),
        ("eraser", Tool.ERASER, 3),
    ]
    print(f"{side} x {side} cells, {window.ctx.info.RENDERER}. Milliseconds, median and 95th percentile.")
    print(f"{'painting':12}{'brush':>6}{'frame thread':>16}{'whole frame':>16}{'checks after':>14}")
    for number, (name, tool, width) in enumerate(cases):
        editor.map.lens.look_at((side * (number + 1) / (len(cases) + 1), side / 2))
        if name in paints:
            editor.hand.dip(paints[name])
        editor.hand.take(tool)
        editor.hand.side = width
        for _ in range(12):
            window.frame(1 / 60)

        def frame(index: int) -> None:
            x, y = 540 + 380 * math.sin(index / 19), 380 + 200 * math.sin(index / 11)  # about 1,200 pixels a second
            if index:
                editor.point((x, y))
            else:
                editor.press((x, y), MOUSE_BUTTON_LEFT)
            window.update(1 / 60)
            window.paint()

        times = [timed(partial(frame, index)) for index in range(FRAMES)]
        editor.release(MOUSE_BUTTON_LEFT)
        columns = (
            f"{statistics.median(each):.1f}, {sorted(each)[FRAMES * 95 // 100]:.1f}"
            for each in zip(*times, strict=True)
        )
        print(
            f"{name:12}{width:6}{''.join(f'{column:>16}' for column in columns)}{timed(editor.review.finish)[1]:14.0f}"
        )
    print(f"Saving takes {timed(lambda: session.save(Path(os.environ['ISO_RUNNER_HOME'], 'timed.tmx')))[1]:.0f} ms.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ISO_RUNNER_HOME"] = home
        main()
