import numpy as np
import pytest

from voice.audio import RATE
from voice.audio.loudspeaker import LEAD_S
from voice.doctor.libraries import check_libraries
from voice.doctor.measures import judge_clipping, judge_echo, judge_level


def noise(decibels, seed=0):
    return np.random.default_rng(seed).normal(0, 10 ** (decibels / 20), 3 * RATE).astype("f4")


@pytest.mark.parametrize(
    ("word", "room", "verdict"),
    [
        (-25, -60, "The level is good"),
        (-200, -200, "unmute it"),
        (-58, -80, "too quiet"),
        (-25, -30, "away from the noise"),
    ],
)
def test_level_is_judged_by_itself_and_against_the_room(word, room, verdict):
    finding = judge_level(noise(word) + 0.02, noise(room))
    assert verdict in finding.text
    assert finding.ok == (verdict == "The level is good")
    assert finding.facts["level_db"] == pytest.approx(max(word, -100), abs=1)


def test_clipping_is_a_fault_but_loudness_is_not():
    assert judge_clipping(noise(-14)).ok
    assert "turn the microphone down" in judge_clipping(noise(-3).clip(-1, 1)).text


@pytest.mark.parametrize(("delay_ms", "ok"), [(0, True), (790, True), (900, False), (-80, False)])
def test_faint_echo_is_timed_and_must_be_within_the_cancellers_reach(delay_ms, ok):
    reference = noise(-20)
    echo = 0.05 * np.roll(reference, round((delay_ms / 1000 + LEAD_S) * RATE))
    finding = judge_echo(echo + noise(-35, seed=1), reference)
    assert (finding.ok, finding.facts["delay_ms"]) == (ok, delay_ms)


def test_noise_is_not_taken_for_an_echo():
    assert judge_echo(noise(-30, seed=1), noise(-20)).facts["delay_ms"] is None


def test_missing_library_is_named_with_its_cure():
    finding = check_libraries(["numpy", "PyYAML", "absent-library"])
    assert not finding.ok
    assert finding.text.endswith("pip install --force-reinstall absent-library.")
