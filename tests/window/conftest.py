"""Runs the installed game in a real window, on a virtual screen of the tests' own."""

import json
import os
import shutil
import signal
import subprocess
import sysconfig
import time

import numpy as np
import pytest
from PIL import ImageGrab

PATIENCE = 120  # seconds; the first launch compiles


@pytest.fixture(scope="session")
def program():
    """ISO_RUNNER_TEST_PROGRAM points these tests at another install."""
    return os.environ.get("ISO_RUNNER_TEST_PROGRAM") or shutil.which("iso-runner", path=sysconfig.get_path("scripts"))


@pytest.fixture
def display(request):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    dpi = str(getattr(request, "param", 96))
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-dpi", dpi, "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


class Desktop:
    def __init__(self, program, display, folder):
        self.program, self.display, self.folder = program, display, folder
        self.environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {
            "DISPLAY": display
        }
        self.process = None

    def xdotool(self, *words):
        return subprocess.run(
            ["xdotool", *map(str, words)], env=self.environment, capture_output=True, text=True
        ).stdout.strip()

    def start(self, *words):
        command = [self.program, *map(str, words)]
        self.process = subprocess.Popen(
            command, cwd=self.folder, env=self.environment, stderr=subprocess.PIPE, text=True
        )
        self.until(lambda: self.window)
        self.xdotool("windowfocus", "--sync", self.window)
        self.settle()

    @property
    def window(self):
        return self.xdotool("search", "--onlyvisible", "--name", "^Iso Runner")

    @property
    def geometry(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        return {name: int(value) for name, value in (line.split("=") for line in lines)}

    def until(self, check):
        deadline = time.monotonic() + PATIENCE
        while not check():
            assert self.process.poll() is None, self.process.stderr.read()
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.05)

    def until_caption_ends(self, words):
        self.until(lambda: self.xdotool("getwindowname", self.window).endswith(words))

    def pixels(self):
        at = self.geometry
        box = (at["X"], at["Y"], at["X"] + at["WIDTH"], at["Y"] + at["HEIGHT"])
        return np.asarray(ImageGrab.grab(box, xdisplay=self.display).convert("RGB"))

    def settle(self):
        """Until the picture is there and the camera has come to rest."""

        def still():
            before = self.pixels()
            time.sleep(0.4)
            return before.std() > 10 and (self.pixels() != before).mean() < 0.1

        self.until(still)

    def click(self, x, y, button=1):
        self.xdotool("mousemove", "--window", self.window, round(x), round(y), "click", button)

    def click_on(self, colour):
        """In the middle of all that has this colour."""
        self.until(lambda: (self.pixels() == colour).all(axis=2).any())
        y, x = np.argwhere((self.pixels() == colour).all(axis=2)).mean(axis=0)
        self.click(x, y)

    def interrupt(self):
        self.process.send_signal(signal.SIGINT)
        self.expect_clean_exit()

    def expect_clean_exit(self):
        _, errors = self.process.communicate(timeout=PATIENCE)
        assert (self.process.returncode, "Traceback" in errors) == (0, False), errors

    def replay(self, name):
        command = [self.program, "replay", name, "--no-window"]
        return json.loads(subprocess.check_output(command, cwd=self.folder, env=self.environment))


@pytest.fixture
def desktop(program, display, tmp_path, home):
    desktop = Desktop(program, display, tmp_path)
    yield desktop
    if desktop.process:
        desktop.process.kill()
        desktop.process.communicate()
