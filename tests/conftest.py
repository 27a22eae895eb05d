import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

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
def public_data():
    """Other people's maps and benchmarks, which are not ours to ship."""
    if "ISO_RUNNER_TEST_DATA" not in os.environ:
        pytest.skip("set ISO_RUNNER_TEST_DATA to a folder with movingai/, tiled-maps/ and tiled-features/")
    return Path(os.environ["ISO_RUNNER_TEST_DATA"])
