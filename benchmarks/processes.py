"""A game as a process of its own, measured from outside. Linux only."""

import json
import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.running import Running


@contextmanager
def game_on(audio, *args, **settings):
    with tempfile.TemporaryDirectory() as home:
        settings = {"version": 1, "played": {"bunnies": 9}, **settings}
        Path(home, "settings.json").write_text(json.dumps(settings))
        env = (audio.env if audio else os.environ) | {"PLAYBYEAR_HOME": home}
        with Running("play", *args, env=env) as game:
            yield game


def cpu_seconds(pid):
    stats = (Path(f"/proc/{p}/stat").read_text().rpartition(")")[2].split() for p in _tree(pid))
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def resident_mb(pid):
    pages = sum(int(Path(f"/proc/{p}/statm").read_text().split()[1]) for p in _tree(pid))
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def _tree(pid):
    """The game and its synthesiser."""
    tasks = Path(f"/proc/{pid}/task").glob("*/children")
    return [pid, *(int(child) for task in tasks for child in task.read_text().split())]
