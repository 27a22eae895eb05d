"""The editor in a real window, with a real mouse and keyboard."""

import json

from iso_runner import load_level
from iso_runner.level.checks import check_levels

SIDE = 5
PORTAL, EXIT = (1230, 345), (1144, 180)  # in the palette
CHOOSE = VISIT = (1144, 650)  # the inspector's last button but one
MIDDLE = (535, 372)  # of the part of the window that shows the map


def at(cell, middle=MIDDLE):
    """A small map opens in the middle, at six tenths of its size."""
    x, y = cell[0] + 0.5 - SIDE / 2, cell[1] + 0.5 - SIDE / 2
    return middle[0] + (x - y) * 64 * 0.6, middle[1] + (x + y) * 32 * 0.6


def fill_in_new_level(desktop, title):
    desktop.until_caption_ends("New level")
    desktop.xdotool("key", *title, "Tab", SIDE, "Tab", SIDE, "Return")


def test_two_linked_levels_are_built_and_won(desktop, home):
    desktop.start("edit")
    fill_in_new_level(desktop, "Yard")
    desktop.until_caption_ends("Editing Yard")
    desktop.settle()
    desktop.click(*at((1, 3)), button=2)
    desktop.click(*at((0, 0)), button=3)
    desktop.click(*at((4, 0)), button=3)
    desktop.click(*PORTAL)
    desktop.click(*at((3, 1)))
    desktop.settle()
    desktop.click(*CHOOSE)
    desktop.until_caption_ends("Where does it lead?")
    desktop.xdotool("key", "Return")
    fill_in_new_level(desktop, "Lane")
    desktop.until_caption_ends("Arriving in Lane")
    desktop.settle()
    desktop.click(*at((1, 3), (640, 392)))
    desktop.until_caption_ends("Add the way back?")
    desktop.xdotool("key", "y")
    desktop.until_caption_ends("Editing Yard")
    desktop.settle()

    desktop.click(*VISIT)
    desktop.until_caption_ends("Editing Lane")
    desktop.settle()
    desktop.click(*at((0, 4)), button=2)
    desktop.click(*EXIT)
    desktop.click(*at((3, 1)))
    desktop.until_caption_ends("*")
    desktop.xdotool("key", "ctrl+s")
    desktop.until_caption_ends("Editing Lane")
    desktop.interrupt()

    yard = home / "levels" / "yard.tmx"
    assert check_levels([yard]).findings == [] and not load_level(yard).cost[0].any()
    desktop.start("play", yard, "--record", "run.json")
    desktop.xdotool("keydown", "Right")
    desktop.until_caption_ends("Lane")
    desktop.xdotool("keyup", "Right", "sleep", "0.5", "keydown", "Right")
    desktop.until_caption_ends("You got away!")
    desktop.xdotool("keyup", "Right")
    desktop.interrupt()
    assert json.loads((desktop.folder / "run.json").read_text())["end"]["outcome"] == "won"


def test_the_draft_outlives_a_kill(desktop, home, tmp_path):
    desktop.start("edit", "new.tmx")
    desktop.click(*MIDDLE, button=2)
    desktop.until(lambda: list(home.glob("drafts/*.json")))
    desktop.process.kill()
    desktop.process.communicate()

    desktop.start("edit", "new.tmx")
    desktop.until_caption_ends("Unsaved work")
    desktop.xdotool("key", "Return")
    desktop.until_caption_ends("*")
    desktop.xdotool("key", "ctrl+s")
    desktop.until_caption_ends("Editing new")
    desktop.interrupt()
    assert b'"hero"' in (tmp_path / "new.tmx").read_bytes() and not list(home.glob("drafts/*"))
