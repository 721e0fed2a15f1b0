import numpy as np
import pytest
import soxr

from tests.support.scenes import across_a_room, hiss, narration, track, word
from voice.audio import RATE
from voice.audio.echo import BLOCK, EchoCanceller

LAST = slice(-4 * RATE, None)


def cancelled(mic, played):
    canceller = EchoCanceller(1)
    blocks = zip(mic.reshape(-1, 1, BLOCK), played.reshape(-1, BLOCK), strict=True)
    return np.concatenate([canceller.cancel(*block)[0] for block in blocks])


def decibels_below(loud, quiet):
    return 20 * np.log10(loud[LAST].std() / quiet[LAST].std())


@pytest.mark.parametrize("delay", [0, 0.25])
def test_echo_is_cancelled_whatever_its_delay(delay):
    mic = hiss(across_a_room(narration(16), delay) / 2)
    assert decibels_below(mic, cancelled(mic, narration(16))) > 20


def test_a_loudspeaker_that_flattens_its_peaks_is_cancelled():
    flattened = np.tanh(1.5 * narration(16))
    mic = hiss(across_a_room(flattened, 0.05) / 2)
    assert decibels_below(mic, cancelled(mic, narration(16))) > 23


def test_a_loudspeaker_with_a_clock_of_its_own_is_cancelled():
    slow = soxr.resample(narration(16), RATE, RATE * 1.0001)[: 16 * RATE]
    mic = hiss(across_a_room(slow, 0.05) / 2)
    assert decibels_below(mic, cancelled(mic, narration(16))) > 18


def test_a_player_who_talks_over_the_narrator_is_left_whole():
    player = track(16, *((at, word("go straight on")) for at in (12, 13.3, 14.6)))
    mic = hiss(player + across_a_room(narration(16), 0.05) / 2)
    assert decibels_below(player, cancelled(mic, narration(16)) - player) > 12


def test_cancelling_adds_nothing_to_a_microphone_that_hears_no_echo():
    mic = hiss(track(16, *((at, word("go straight on")) for at in range(1, 11, 2))))
    assert decibels_below(mic, cancelled(mic, narration(16))) > -1


def test_a_silent_loudspeaker_changes_nothing():
    mic = hiss(track(4, (1, word("left"))))
    assert np.array_equal(cancelled(mic, np.zeros_like(mic)), mic)


def test_a_long_game_with_talk_over_quiet_music_leaves_the_canceller_as_good():
    rain = np.random.default_rng(1).normal(0, 0.006, 16 * RATE)
    talk = 3 * track(16, *((at, word("go straight on")) for at in (9, 11, 13)))
    turn = rain + np.pad(narration(16)[: 8 * RATE], (0, 8 * RATE))
    # As it comes from the mixer: resampled, with nothing in the highest bins.
    turn = soxr.resample(soxr.resample(turn, RATE, 14_000), 14_000, RATE).astype(np.float32)
    played = np.tile(turn, 25)[: -8 * RATE]
    mic = hiss(np.tile(talk, 25)[: -8 * RATE] + across_a_room(played, 0.05) / 4)
    assert decibels_below(mic, cancelled(mic, played)) > 20
