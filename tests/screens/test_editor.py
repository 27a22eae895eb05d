"""The editor's screen, through the window's own handlers."""

import threading

import numpy as np
import pytest

from iso_runner import load_level
from iso_runner.editing import drafts
from tests.sketch import write_level

LEFT, MIDDLE, RIGHT = 1, 2, 4


class Desk:
    """Finds buttons by their names, and cells by the editor's lens."""

    def __init__(self, player):
        from arcade import key

        self.player, self.window, self.key = player, player.window, key

    @property
    def editor(self):
        return self.window.shown

    @property
    def level(self):
        return load_level(self.editor.session.snapshot()())

    def open(self, level=None):
        self.window.edit(level)
        self.draw()

    def draw(self):
        self.window.frame(1 / 60)

    def spot(self, cell):
        return self.editor.map.lens.to_window(cell[0] + 0.5, cell[1] + 0.5)

    def click(self, cell, button=LEFT, modifiers=0):
        x, y = self.spot(cell)
        self.player.point(x, y)
        self.window.on_mouse_press(round(x), 719 - round(y), button, modifiers)
        self.window.on_mouse_release(round(x), 719 - round(y), button, modifiers)

    def push(self, name):
        self.draw()
        top = self.window.dialog or self.editor
        boxes = {spot.name: spot.box for spot in top.widgets.spots} if hasattr(top, "widgets") else {}
        boxes |= {button.label: button.box for button in top.choice.buttons} if self.window.dialog else {}
        self.player.click(*boxes[name].middle)
        self.draw()

    def press(self, name, modifiers=0):
        self.window.on_key_press(getattr(self.key, name), modifiers)
        self.window.on_key_release(getattr(self.key, name), modifiers)

    def command(self, name):
        self.press(name, self.key.MOD_ACCEL)

    def write(self, text):
        for letter in text:
            self.window.on_key_press(ord(letter.lower()), 0)
            self.window.on_text(letter)
            self.window.on_key_release(ord(letter.lower()), 0)


@pytest.fixture
def desk(player):
    desk = Desk(player)
    yield desk
    desk.window.show_menu()


@pytest.fixture
def path(tmp_path):
    return write_level("@.....\n......\n.....E", tmp_path / "a.tmx")


def test_a_new_level_with_a_mouse_or_only_a_trackpad(desk, home):
    desk.open()
    desk.write("Fen")
    desk.press("TAB")
    desk.write("4")
    desk.press("ENTER")
    assert (desk.player.dialog, desk.window.dialog.form.fault) == ("New level", "Give each side from 5 to 2,048 cells.")
    desk.push("Width more")
    desk.push("Create")
    desk.click((0, 0))
    for cell in [(0, 2), (2, 2)]:
        desk.click(cell, RIGHT)
    for cell in [(0, 4), (2, 4)]:
        desk.click(cell, modifiers=desk.key.MOD_CTRL)
    desk.click((4, 4), MIDDLE)
    desk.click((4, 9), modifiers=desk.key.MOD_SHIFT)
    desk.command("S")
    level = load_level(home / "levels" / "fen.tmx")
    assert (level.title, level.cost.shape, level.start, level.spawns[0].area.tolist()) == (
        "Fen",
        (16, 6),
        (4, 4),
        [[4, 9]],
    )
    assert np.argwhere(level.cost == 0).tolist() == [[0, 0], [2, 0], [2, 1], [2, 2], [4, 0], [4, 1], [4, 2]]


def test_painting_shows_at_once_and_undo_brings_back_the_picture(desk, tmp_path):
    desk.open(tmp_path / "new.tmx")
    desk.push("Ground")
    desk.push("deep water")
    x, y = map(round, desk.spot((8, 8)))

    def colour():
        desk.player.point(1270, 700)
        return desk.player.pixels()[y - 3 : y + 3, x - 3 : x + 3].mean(axis=(0, 1))

    before = colour()
    desk.click((8, 8))
    red, green, blue = colour()
    assert blue > green > red
    desk.command("Z")
    assert colour().tolist() == before.tolist()


def test_clicks_land_on_the_cell_after_zooming_and_panning_and_never_through_a_panel(desk, path):
    desk.open(path)
    desk.player.point(*(under := desk.spot((4, 1))))
    desk.window.on_mouse_scroll(0, 0, 0, 2.5)
    assert desk.spot((4, 1)) == pytest.approx(under, abs=1)
    desk.player.hold(500, 300, RIGHT)
    desk.player.point(560, 260)
    desk.window.on_mouse_release(560, 459, RIGHT, 0)
    assert desk.spot((4, 1)) == pytest.approx((under[0] + 60, under[1] - 40), abs=1)
    desk.draw()
    desk.player.click(1275, 300)
    assert not desk.editor.session.is_dirty and not desk.editor.hand.post
    desk.click((4, 1))
    assert np.argwhere(desk.level.cost == 0).tolist() == [[1, 4]]


def test_a_sign_takes_its_text_at_once_and_typing_sets_off_no_tool(desk, path):
    desk.open(path)
    desk.push("sign")
    desk.click((2, 1))
    desk.write('Beware <"&"> Живые!x')
    desk.window.dispatch_event("on_text_motion", desk.key.MOTION_BACKSPACE)
    desk.window.dispatch_events()
    desk.command("S")
    assert (load_level(path).signs[0].text, desk.editor.hand.tool.name) == ('Beware <"&"> Живые!', "BRUSH")


def test_a_zombie_is_given_another_kind_and_a_patrol(desk, path):
    desk.open(path)
    desk.click((1, 1), MIDDLE)
    desk.click((1, 1))
    desk.push("Draw a patrol")
    desk.click((4, 1))
    desk.press("ENTER")
    desk.push("Kind right")
    assert [(spawn.kind, spawn.patrol) for spawn in desk.level.spawns] == [("runner", ((1, 1), (4, 1)))]


def test_a_playtest_leaves_nothing_and_returns_to_the_same_place(desk, path, home):
    desk.open(path)
    editor, before = desk.editor, path.read_bytes()
    desk.click((1, 1))
    desk.window.on_mouse_scroll(0, 0, 0, 3)
    view = editor.map.view
    desk.press("F2")
    desk.player.wait(0.5)
    assert desk.player.world.level.cost[1, 1] == 0
    desk.press("F2")
    assert desk.editor is editor and editor.map.view == view
    assert path.read_bytes() == before and not (home / "saves").exists()
    desk.command("Z")
    assert desk.level.cost.all()


def test_the_bot_gives_its_verdict(desk, path):
    def verdict():
        desk.press("F3")
        while desk.player.dialog == "The bot is playing":
            desk.window.update(1 / 60)
        title = desk.player.dialog
        desk.press("ESCAPE")
        return title

    desk.open(path)
    assert verdict() == "It can be won"
    desk.click((3, 0), RIGHT)
    desk.click((3, 2), RIGHT)
    assert verdict() == "The bot gave up"


def test_ground_that_is_shut_off_is_shaded_as_the_author_edits(desk, path):
    desk.open(path)
    x, y = map(round, desk.spot((5, 0)))
    before = desk.player.pixels()[y, x, 1]
    desk.click((2, 0), RIGHT)
    desk.click((2, 2), RIGHT)
    desk.player.point(1270, 700)
    while not desk.editor.review.is_current:
        desk.window.update(1 / 60)
    assert desk.player.pixels()[y, x, 1] < before * 0.7
    assert any(spot.name.startswith("This exit is unreachable") for spot in desk.editor.widgets.spots)


def test_closing_asks_also_from_a_playtest_and_a_change_on_disk_asks_again(desk, path):
    left = []
    desk.open(path)
    desk.click((1, 1))
    desk.press("F2")
    desk.window.shown.may_leave(lambda: left.append(True))
    assert desk.player.dialog == "Save first?"
    theirs = write_level("@$E", path).read_bytes()
    desk.push("Save")
    assert (desk.player.dialog, left) == ("Replace the file?", [])
    desk.push("Save under another name")
    desk.write("mine")
    desk.press("ENTER")
    assert left and path.read_bytes() == theirs and load_level(path.with_name("mine.tmx")).cost[1, 1] == 0


def test_a_folder_that_cannot_be_written_keeps_the_work_open(desk, path):
    desk.open(path)
    desk.click((1, 1))
    desk.press("S", desk.key.MOD_ACCEL | desk.key.MOD_SHIFT)
    desk.write("tiles.png/inside a file")
    desk.press("ENTER")
    assert desk.player.dialog == "Not saved"
    desk.push("Keep editing")
    assert desk.editor.session.is_dirty and desk.level.cost[1, 1] == 0


@pytest.mark.parametrize("name", ["Level 1: Crypt", "Why?", "aux"])
def test_a_name_that_windows_forbids_is_refused_on_any_system(desk, path, name):
    desk.open(path)
    desk.press("S", desk.key.MOD_ACCEL | desk.key.MOD_SHIFT)
    desk.write(name)
    desk.press("ENTER")
    assert (desk.player.dialog, list(path.parent.glob("*.tmx"))) == ("Save as", [path])


def test_the_panels_look_the_same_while_they_are_only_copied(desk, path):
    desk.open(path)
    desk.push("Brush")
    desk.player.hold(*desk.spot((1, 1)))
    drawn, copied = desk.player.pixels(), desk.player.pixels()
    assert np.array_equal(drawn, copied)


def test_the_key_that_opens_the_editor_is_not_typed_into_the_title(desk):
    desk.window.show_menu()
    desk.player.down(desk.key.E)
    desk.window.on_text("e")
    desk.player.up(desk.key.E)
    desk.press("ENTER")
    assert (desk.player.dialog, desk.editor.session.title) == (None, "My level")


def test_the_bot_stops_when_its_dialog_gives_way_to_anything(desk, path):
    desk.open(path)
    desk.press("F3")
    (bot,) = (thread for thread in threading.enumerate() if thread.name == "bot")
    desk.window.show_menu()
    bot.join(30)
    assert not bot.is_alive()


def test_work_that_was_cut_off_is_offered_until_it_is_thrown_away(desk, path):
    desk.open(path)
    desk.click((1, 1))
    desk.window.show_menu()  # as on Ctrl+C, with no question
    desk.open()
    desk.push("Bring it back")
    assert desk.level.cost[1, 1] == 0
    desk.window.show_menu()
    desk.open(path)
    desk.push("Throw it away")
    assert desk.level.cost.all() and drafts.all_drafts(desk.window.store) == []


def test_the_menu_resizes_and_sets_the_level_and_help_lists_the_keys(desk, path):
    desk.open(path)
    desk.press("F1")
    desk.push("Got it")
    desk.press("M")
    desk.push("Resize")
    desk.write("9")
    desk.push("Resize")
    desk.push("Title")
    desk.write("Dusk")
    desk.push("Darkness more")
    desk.push("Done")
    desk.click((8, 1))
    level = desk.level
    assert (level.title, level.darkness, level.cost[1].tolist()) == ("Dusk", 0.1, [1] * 8 + [0])


def test_a_picture_that_was_patched_stroke_by_stroke_is_that_of_the_saved_level(desk, tmp_path):
    def picture():
        desk.player.point(600, 20)
        desk.editor.review.finish()
        return desk.player.pixels()[60:540, 70:1000]

    desk.open(tmp_path / "new.tmx")
    for shelf, name, cell in [("Props", "cottage red", (4, 4)), ("Props", "oak", (9, 4)), ("Ground", "dirt", (9, 9))]:
        desk.push(shelf)
        desk.push(name)
        desk.click(cell)
    desk.push("Eraser")
    desk.click((4, 4))
    desk.command("S")
    patched = picture()
    desk.open(tmp_path / "new.tmx")
    assert np.abs(picture() - patched).max() <= 1
