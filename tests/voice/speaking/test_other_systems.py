import subprocess
import sys

import pytest

from tests.support.running import ROOT


def run_on(driver, *lines):
    command = [sys.executable, "-m", "tests.support.other_systems", driver, *lines]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert done.stderr == ""
    return done.stdout.split()


@pytest.mark.parametrize("driver", ["nsss", "sapi5"])
def test_every_line_after_the_first_is_written_too_on_macos_and_windows(driver):
    assert run_on(driver, "One.", "Two.", "Three.") == ["One.", "Two.", "Three."]


def test_windows_voices_with_several_languages_or_none_do_not_hide_the_english_ones():
    assert run_on("sapi5") == ["Sam", "Hazel", "Both"]
