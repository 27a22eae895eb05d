"""The kinds of zombie, as `resources/tuning.toml` lists them."""

import tomllib
from typing import Any

from iso_runner.folders import resource

TUNING_FILE = tomllib.loads(resource("tuning.toml").read_text(encoding="utf-8-sig"))
USUAL_KIND = "walker"
KINDS: dict[str, dict[str, Any]] = {
    name: TUNING_FILE["zombie"][USUAL_KIND] | table for name, table in TUNING_FILE["zombie"].items()
}
