"""Runs the command line in this process, on copies of the shipped clips."""

import contextlib
import io
import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from voice.audio.files import read_mono
from voice.cli import main

SHIPPED = Path(__file__).parents[2] / "audio_fixtures" / "synthetic"


@dataclass
class Run:
    status: int
    out: str
    err: str

    def events(self, name):
        return [line for line in map(json.loads, self.out.splitlines()) if line["event"] == name]


def playbyear(*args):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            main([str(arg) for arg in args])
        except SystemExit as exit_:
            return Run(exit_.code, out.getvalue(), err.getvalue())


def check(*args):
    return playbyear("check", "--jobs", "1", *args)


def shipped(words):
    """The clip of these words in the clearest voice."""
    return sorted(SHIPPED.glob(f"*/{words} (flite-rms).opus"))[0]


def voice(words):
    return read_mono(shipped(words))


def put(path, words):
    """Saves a clip of these words under another name."""
    path.parent.mkdir(parents=True, exist_ok=True)
    return shutil.copyfile(shipped(words), path)
