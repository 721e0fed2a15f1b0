import subprocess
import sys

import pytest

from tests.support.running import ROOT


@pytest.mark.parametrize("driver", ["nsss", "sapi5"])
def test_every_line_after_the_first_is_written_too_on_macos_and_windows(driver):
    lines = ["One.", "Two.", "Three."]
    command = [sys.executable, "-m", "tests.support.other_systems", driver, *lines]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (done.stdout.split(), done.stderr) == (lines, "")
