"""The list of keys."""

from typing import TYPE_CHECKING

from arcade import key

from iso_runner.screens import style
from iso_runner.screens.buttons import Button
from iso_runner.screens.canvas import Canvas
from iso_runner.screens.editor.bars import ACCEL
from iso_runner.screens.editor.form_dialog import Board

if TYPE_CHECKING:
    from iso_runner.screens.window import GameWindow

COLUMNS = [
    {
        "With no tool": [
            ("Click or drag", "Set or clear walls"),
            (f"Right-click or {ACCEL}+click", "Two cells: a wall between"),
            ("Middle-click or Shift+click", "The hero, then zombies"),
        ],
        "Tools": [
            ("Q or Esc", "Put the tool down"),
            ("V", "Select and move"),
            ("B, L, R, F", "Brush, line, rectangle, fill"),
            ("E", "Eraser"),
            ("I or Alt+click", "Picker"),
            ("[ and ]", "Size of the brush"),
            ("1 to 6", "Tabs of the palette"),
            ("Delete", "Remove what is selected"),
            ("P", "Draw a zombie's patrol"),
        ],
    },
    {
        "View": [
            ("Arrows or W A S D", "Pan"),
            ("Right-drag or Space+drag", "Pan"),
            ("Scroll, + and -", "Zoom"),
            ("0 or Home", "The whole map"),
            ("G, X", "The grid; what blocks"),
        ],
        "Level": [
            ("F2", "Play, and come back"),
            ("F3", "Ask the bot if it can be won"),
            (f"{ACCEL}+Z, {ACCEL}+Y", "Undo, redo"),
            (f"{ACCEL}+S", "Save; with Shift, save as"),
            (f"{ACCEL}+N, {ACCEL}+O", "New, open"),
            ("M", "Settings, size, and the way out"),
            ("F1", "This list"),
        ],
    },
]
WIDTH, LINE, HEADING = 876, 26, 40


class Help(Board):
    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window, "Keys", [Button("Got it", window.close_dialog, (key.ESCAPE, key.F1))])

    def draw(self, canvas: Canvas) -> None:
        height = max(sum(HEADING + LINE * len(rows) for rows in column.values()) for column in COLUMNS)
        room = self.draw_frame(canvas, WIDTH, height)
        for index, column in enumerate(COLUMNS):
            left, y = room.left + index * (WIDTH / 2 + 14), room.top
            for heading, rows in column.items():
                canvas.text(heading, left, y + HEADING / 2, 19, style.GOLD, "left")
                y += HEADING
                for keys, meaning in rows:
                    canvas.text(keys, left, y + LINE / 2 - 4, 14, align="left")
                    canvas.text(meaning, left + 196, y + LINE / 2 - 4, 14, style.FAINT, "left")
                    y += LINE
