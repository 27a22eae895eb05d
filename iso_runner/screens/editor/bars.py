"""The bar along the top, the strip of tools, and the line of advice at the bottom."""

from collections.abc import Mapping
from functools import partial

from arcade import key

from iso_runner.editing.hand import Hand, Tool
from iso_runner.editing.paints import Role
from iso_runner.editing.session import Session
from iso_runner.level.model import Cell
from iso_runner.render.quads import Box
from iso_runner.screens import style
from iso_runner.screens.editor.widgets import Act, Widgets, box_at

TOP, BOTTOM, LEFT = 54, 30, 62  # what each takes of the window
ACCEL = "Cmd" if key.MOD_ACCEL == key.MOD_COMMAND else "Ctrl"
TOOL_KEYS = {
    Tool.QUICK: key.Q,
    Tool.SELECT: key.V,
    Tool.BRUSH: key.B,
    Tool.LINE: key.L,
    Tool.RECTANGLE: key.R,
    Tool.FILL: key.F,
    Tool.ERASER: key.E,
    Tool.PICKER: key.I,
}
ADVICE = {
    Tool.SELECT: "Click something to change it, and drag it to move it. Delete removes it.",
    Tool.BRUSH: "Click or drag to paint. [ and ] change the size. Esc puts the brush down.",
    Tool.LINE: "Drag from one end of the line to the other.",
    Tool.RECTANGLE: "Drag from corner to corner. Walls make a room, and zombies a crowd.",
    Tool.FILL: "Click to fill. It stops at walls, doors and other kinds of ground.",
    Tool.ERASER: "Click or drag to erase what stands there. Where nothing does, it erases paths and water.",
    Tool.PICKER: "Click something to paint with more of it.",
}


def draw_top(widgets: Widgets, session: Session, acts: Mapping[str, Act]) -> None:
    canvas, history = widgets.canvas, session.bench.history
    bar = canvas.box._replace(bottom=TOP)
    widgets.spot(bar)
    canvas.fill(bar, style.NIGHT)
    canvas.fill(bar._replace(top=TOP - 2), style.SLATE_EDGE)
    widgets.button(box_at(8, 8, 100, 38), "Level", acts["Level"], icon="menu", tip="New, open, settings, size")
    can = {"Undo": history.can_undo, "Redo": history.can_redo, "Save": session.is_dirty or not session.is_on_disk}
    buttons = [
        ("Play", 104, "play", "Try the level, and come back here (F2)"),
        ("Ask the bot", 116, "", "Can it be won? (F3)"),
        ("Help", 64, "", "All the keys (F1)"),
        ("Save", 70, "", f"{ACCEL}+S"),
        ("Redo", 44, "redo", f"Redo ({ACCEL}+Y)"),
        ("Undo", 44, "undo", f"Undo ({ACCEL}+Z)"),
    ]
    x = bar.right - 2
    for name, width, icon, tip in buttons:
        x -= width + 6
        act = acts[name] if can.get(name, True) else None
        widgets.button(box_at(x, 8, width, 38), name, act, icon=icon, on=name == "Play", tip=tip)
    title = canvas.fitted(session.title, 22, x - 260)
    across = canvas.measure(title, 22)[0]
    hovered = widgets.spot(box_at(122, 8, across, 38), "Title", acts["Settings"], "Title, lives and darkness")
    canvas.text(title, 122, 26, 22, style.CREAM if hovered else style.GOLD, "left")
    state = "not saved" if can["Save"] else "saved"
    canvas.text(state, 134 + across, 28, 14, style.FAINT if can["Save"] else style.GREEN, "left")


def draw_tools(widgets: Widgets, hand: Hand) -> None:
    has_width = hand.tool in (Tool.BRUSH, Tool.LINE, Tool.ERASER)
    widgets.panel(box_at(6, TOP + 8, LEFT - 8, 8 + len(Tool) * 47 + 86 * has_width))
    for index, tool in enumerate(Tool):
        box, tip = box_at(11, TOP + 14 + index * 47, 44, 44), f"{tool.value} ({chr(TOOL_KEYS[tool]).upper()})"
        widgets.button(box, tool.value, partial(hand.take, tool), icon=tool.name.lower(), on=tool == hand.tool, tip=tip)
    if has_width:
        top = TOP + 18 + len(Tool) * 47
        widgets.button(box_at(13, top, 40, 28), "Wider", partial(hand.widen, 1), icon="more", tip="Wider (])")
        widgets.canvas.text(str(hand.side), 33, top + 39, 15)
        widgets.button(
            box_at(13, top + 52, 40, 28), "Narrower", partial(hand.widen, -1), icon="less", tip="Narrower ([)"
        )


def draw_bottom(widgets: Widgets, bar: Box, text: str, colour: style.Colour, cell: Cell | None) -> None:
    canvas = widgets.canvas
    widgets.spot(bar)
    canvas.fill(bar, style.NIGHT)
    canvas.text(canvas.fitted(text, 14, bar.width - 110), 14, bar.middle[1], 14, colour, "left")
    if cell:
        canvas.text(f"{cell[0]}, {cell[1]}", bar.right - 12, bar.middle[1], 14, style.FAINT, "right")


def advice(hand: Hand) -> str:
    if hand.patrol is not None:
        return (
            "Click each corner of the patrol. End on the first corner for a round, or click twice to go there and back."
        )
    if hand.post:
        return "Right-click where the wall is to end."
    if hand.tool == Tool.QUICK:
        who = "a zombie" if hand.has_hero else "the hero"
        return f"Click: wall on or off · Right-click twice: a wall between · Middle-click or Shift+click: {who}"
    if hand.tool == Tool.BRUSH and isinstance(hand.paint, Role):
        return f"Click to place the {hand.paint.role}, or click something that is there to change it."
    return ADVICE[hand.tool]
