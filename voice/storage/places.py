"""Where files live."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """Saved games and settings. `PLAYBYEAR_HOME` moves them."""
    moved = os.environ.get("PLAYBYEAR_HOME")
    return Path(moved).expanduser() if moved else platformdirs.user_data_path("playbyear", False)


def cache() -> Path:
    """Models and rendered speech: large, and can be fetched or made again."""
    return platformdirs.user_cache_path("playbyear", False)


def speech_cache() -> Path:
    return cache() / "speech"
