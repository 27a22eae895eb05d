import os
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import HealthCheck, settings

from iso_runner.render.graphics import prefer_no_display

# Before any test module imports pyglet, which then fixes how it draws. Child processes are not to inherit this.
with mock.patch.dict(os.environ):
    prefer_no_display()
    import arcade  # noqa: F401

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty user folder, so that no test touches the real one."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ISO_RUNNER_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def unseen_window():
    """The game's own window, drawn off screen, for tests that set the pace of its frames themselves."""
    from iso_runner.screens.launch import compile_now, open_window

    window = open_window((1280, 720))
    compile_now()
    return window


@pytest.fixture
def player(unseen_window, home):
    from tests.player import Player

    return Player(unseen_window)


@pytest.fixture(scope="session")
def public_data():
    """Other people's maps and benchmarks, which are not ours to ship."""
    if "ISO_RUNNER_TEST_DATA" not in os.environ:
        pytest.skip("set ISO_RUNNER_TEST_DATA to a folder with movingai/, tiled-maps/ and tiled-features/")
    return Path(os.environ["ISO_RUNNER_TEST_DATA"])
