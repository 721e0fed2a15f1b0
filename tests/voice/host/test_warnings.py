"""Nothing is lost without a word."""

import errno
import os

import pytest

from tests.support.lines import keys, says
from tests.support.sitting import Sitting
from voice.cues import Say
from voice.session.output import JsonOutput, TextOutput, game_log

WARNING = "common.cannot_save_game"


@pytest.fixture
def disk(monkeypatch):
    class Disk:
        is_full = False

    def fsync(descriptor):
        if Disk.is_full:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    return Disk


def test_a_warning_that_is_talked_over_comes_again_until_it_has_been_heard(home, disk):
    sitting, finished = Sitting("cruise", "red", home=home, slow=True), []
    progress = sitting.host.progress
    sitting.host.progress = lambda at: (finished.extend([at.cue] * at.ended), progress(at))

    def times_heard():
        return sum(isinstance(cue, Say) and WARNING in keys(cue.text) for cue in finished)

    disk.is_full = True
    for words in ("one", "two", "skip", "where are we"):
        sitting.type(words, settle=False)
        sitting.wait(0.5)
    assert times_heard() == 0
    sitting.settle()
    sitting.type("three")
    assert times_heard() == 1


def test_a_second_outage_is_told_too(home, disk):
    sitting, warned = Sitting("cruise", "red", home=home), []
    for disk.is_full, words in [(True, "one"), (True, "two"), (False, "three"), (True, "four")]:
        warned.append(says(sitting.type(words), WARNING))
    assert warned == [True, False, False, True]


@pytest.mark.parametrize("is_still_full", [True, False])
def test_the_goodbye_tells_the_truth_about_the_save(home, disk, is_still_full):
    sitting = Sitting("cruise", "red", home=home)
    disk.is_full = True
    sitting.type("one"), sitting.type("quit")
    disk.is_full = is_still_full
    told = keys(sitting.type("yes"))
    assert ("common.not_saved" in told, "common.saved" in told) == (
        is_still_full,
        not is_still_full,
    )


def test_it_reaches_the_terminal_and_the_log_with_captions_off(home, disk, capsys):
    sitting, log, text = Sitting("cruise", "red", home=home), [], TextOutput()
    text.speech_is_heard = text.sounds_are_heard = True
    for subscriber in (text, JsonOutput(), game_log(log.append, False)):
        sitting.session.subscribe(subscriber)
    sitting.type("captions off")
    disk.is_full = True
    sitting.type("one")
    out, err = capsys.readouterr()
    plain = [line for line in out.splitlines() if not line.startswith("{")]
    assert [" ".join(lines).count("No space") for lines in (plain, [err], log)] == [1, 1, 1]
