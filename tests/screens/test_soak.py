"""Seeded random input on every screen. ISO_RUNNER_SOAK multiplies its length."""

import random

import click
import pytest
from pyglet.math import Vec2
from pyglet.window import key, mouse

from tests.soak import SOAK, objects_alive

EVENTS = 250 * SOAK
KEYS = [
    *(key.UP, key.DOWN, key.LEFT, key.RIGHT, key.ENTER) * 4,
    *(key.ESCAPE, key.SPACE, key.TAB, key.LSHIFT, key.DELETE, key.BACKSPACE, key.PLUS, key.MINUS, key.PAGEDOWN),
    *(key.F1, key.F2, key.F3, key.F8, *range(key.A, key.Z + 1)),
]


def fiddle(player, dice):
    window, (x, y) = player.window, (dice.randrange(-20, 1300), dice.randrange(-20, 740))
    button = dice.choice([mouse.LEFT] * 6 + [mouse.RIGHT, mouse.MIDDLE])
    match dice.randrange(14):
        case 0 | 1 | 2:
            player.click(x, y, button)
        case 3:
            player.hold(x, y, button)
        case 4 | 5:
            player.point(x, y)
        case 6 | 7 | 8:
            symbol = dice.choice(KEYS)
            window.on_key_press(symbol, dice.choice([0] * 6 + [key.MOD_ACCEL, key.MOD_SHIFT]))
            if dice.random() < 0.8:
                player.up(symbol)
        case 9:
            player.up(dice.choice(KEYS))
        case 10:
            window.on_mouse_scroll(x, y, 0, dice.uniform(-2, 2))
        case 11:
            window.on_text(dice.choice('a7 <&"/Ж漢\r'))
        case 12:
            window.gamepads.on_stick_motion(None, "leftstick", Vec2(dice.uniform(-1, 1), dice.uniform(-1, 1)))
        case 13 if dice.random() < 0.1:
            window.on_deactivate()


@pytest.mark.parametrize("door", ["Play", "Survival", "Maze", "Road", "Map", "Levels", "Editor", "Settings"])
def test_no_input_crashes_a_screen(player, monkeypatch, door):
    window, dice = player.window, random.Random(door)
    monkeypatch.setattr(click, "launch", lambda path: 0)
    monkeypatch.setattr(type(window), "_toggle_fullscreen", lambda self: None)
    monkeypatch.setattr(window, "get_clipboard_text", lambda: "two\r\nlines\0 <&漢")  # an unseen window has none
    seen, sizes = set(), []
    window.show_menu()
    while SOAK > 1 and not window.shown.backdrop.show:  # its bot reads the whole campaign once, which is not growth
        window.frame(1 / 60)
    for event in range(EVENTS):
        if event % 250 == 0:
            window.show_menu()
            sizes += [objects_alive()] if SOAK > 1 else []
            next(
                each for each in window.shown.choice.buttons if each.label in (door, "New game" * (door == "Play"))
            ).act()
            window.paint()
            player.tap(key.ENTER) if window.dialog and door != "Settings" else None
        fiddle(player, dice)
        window.update(dice.choice([1 / 60, 0.1]))
        if event % 12 == 0 or type(window.inputs.listener) not in seen:
            window.frame(0)
        seen.add(type(window.inputs.listener))
    window.show_menu()
    assert len(seen) > 1
    if quarter := len(sizes) // 4:  # the least of each stretch, because a thread may be in the middle of a level
        assert min(sizes[-quarter:]) < 1.1 * min(sizes[quarter : 2 * quarter])
