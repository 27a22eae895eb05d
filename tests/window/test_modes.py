import json


def commands(path):
    return [name for _, name, _ in json.loads(path.read_text())["commands"]]


def test_a_maze_is_flooded_won_and_replayed(desktop, tmp_path):
    desktop.start("maze", "7x3", "--record", "run.json", "--size", "800x600")
    desktop.xdotool("key", "f", "keydown", "Right")
    desktop.until_caption_ends("You got away!")
    desktop.xdotool("keyup", "Right", "key", "r")
    desktop.until_caption_ends("· Maze")
    desktop.interrupt()
    end = desktop.replay("run.json")
    assert (end["outcome"], end["hero"], commands(tmp_path / "run.json")[0]) == ("won", [6, 1], "Flood")


def test_the_car_is_steered_and_paused(desktop, tmp_path):
    desktop.start("road", "--seed", "1", "--record", "run.json", "--size", "640x400")
    before = desktop.pixels()
    desktop.xdotool("key", "Left")
    desktop.until(lambda: (desktop.pixels() != before).mean() > 0.5)
    desktop.xdotool("key", "Escape")
    desktop.until_caption_ends("Paused")
    desktop.interrupt()
    assert (desktop.replay("run.json")["lives"], commands(tmp_path / "run.json")[0]) == (3, "Turn")
