"""Simulated devices, whose true timing is known, through the real timeline and resamplers."""

import itertools

import numpy as np
import pytest

from voice.audio import RATE
from voice.audio.clock_sync import Timeline
from voice.audio.loudspeaker import Playout
from voice.audio.microphones import Capture
from voice.audio.mixer import OUTPUT_RATE

BLOCK_S = 0.02


def stamps(seconds, *, ppm=0.0, start=1.0, jitter=0.00003):
    """The true start of each block, and its timestamp: noisy, and now and then 39 ms out."""
    chance = np.random.default_rng(1)
    true = start + np.arange(round(seconds / BLOCK_S)) * BLOCK_S * (1 - ppm / 1e6)
    strays = 0.039 * (chance.random(len(true)) < 0.02)
    return true, true + chance.normal(0, jitter, len(true)) + strays


def errors(true, stamped):
    timeline = Timeline(48_000)
    spans = [timeline.place(960, stamp) for stamp in stamped]
    return np.array([span[0] - time for span, time in zip(spans, true, strict=True) if span])


@pytest.mark.parametrize("ppm", [-200, -30, 80, 1000])
def test_drifting_device_stays_on_the_clock_and_then_holds_still(ppm):
    error = errors(*stamps(600, ppm=ppm))
    assert np.abs(error).max() < 0.015
    assert np.ptp(error[-500:]) < 1 / RATE


def test_device_with_rough_timestamps_never_strays_far():
    assert np.abs(errors(*stamps(900, ppm=100, jitter=0.004))).max() < 0.015


def test_wandering_timestamps_do_not_move_the_echo():
    true, stamped = stamps(120)
    since = true - true[0]
    hump = 0.005 * since / 5 * np.exp(1 - since / 5)  # as PulseAudio's, while a stream settles
    assert np.ptp(errors(true, stamped + hump)) < 1e-9


def test_lost_samples_are_noticed_within_half_a_second():
    true, stamped = (np.delete(times, range(200, 203)) for times in stamps(8))
    assert np.abs(errors(true, stamped)[225:]).max() < 0.0002


def test_steered_clock_keeps_pace_so_that_one_crystal_needs_no_correction():
    microphone, loudspeaker = Timeline(48_000), Timeline(44_100)
    now, delays = 0.0, []
    for _ in range(15_000):
        heard, played = microphone.place(960, now), loudspeaker.place(882, now + 0.04)
        now += BLOCK_S * (1 + 150e-6) * microphone.clock_speed
        if heard:
            delays.append(played[0] - heard[0])
    assert np.ptp(delays) < 1e-9
    assert heard[1] == pytest.approx(now, abs=0.001)


def record(sound, rate, seconds, **timing):
    track, frames = Capture(rate, 1), round(rate * BLOCK_S)
    true, stamped = stamps(seconds, **timing)
    for (begin, end), stamp in zip(itertools.pairwise(true), stamped, strict=False):
        block = sound(np.linspace(begin, end, frames, endpoint=False))
        track.add(block[:, None].astype(np.float32), stamp)
    track.catch_up()
    return track.samples.read(0, track.samples.end)[:, 0]


def tone(hertz):
    return lambda time: 0.5 * np.sin(2 * np.pi * hertz * time)


@pytest.mark.parametrize("rate", [8_000, 16_000, 44_100, 48_000, 96_000])
def test_microphone_at_any_rate_gives_the_sound_at_its_clock_time(rate):
    samples = record(tone(2500), rate, 1, jitter=0)
    assert not samples[: round(0.99 * RATE)].any()
    at = np.arange(round(1.01 * RATE), len(samples))
    assert len(at) > 0.9 * RATE
    assert np.abs(samples[at] - tone(2500)(at / RATE)).max() < 0.002


def test_sound_above_the_band_does_not_fold_into_it():
    assert np.abs(record(tone(11_000), 48_000, 1)[round(1.1 * RATE) :]).max() < 0.001


def test_two_microphones_agree_on_a_clap_despite_rates_drift_and_a_busy_reader():
    def clap(time):
        return np.exp(-(((time - 38) / 0.001) ** 2))

    one = record(clap, 44_100, 40, ppm=60, start=0.3).argmax()
    other = record(clap, 8_000, 40, ppm=-60, start=1.7).argmax()
    assert abs(one - other) < 0.004 * RATE


class Tone:
    """A stage that plays a tone, and counts its frames."""

    position = 0

    def render(self, frames):
        at = self.position + np.arange(frames)
        self.position += frames
        return np.outer(tone(1000)(at / OUTPUT_RATE), [1.5, 0.5]).astype(np.float32)

    def skip_to(self, frame):
        self.position = frame


@pytest.mark.parametrize(
    ("rate", "channels", "skips"), [(48_000, 2, True), (44_100, 1, False), (16_000, 1, True)]
)
def test_loudspeaker_opened_late_plays_the_stage_at_its_clock_time(rate, channels, skips):
    stage, frames = Tone(), round(rate * BLOCK_S)
    playout = Playout(stage.render, stage.skip_to if skips else None, rate)
    for true, stamp in zip(*stamps(1, start=40.0037, jitter=0), strict=True):
        block = np.zeros((frames, channels), np.float32)
        playout.fill(block, stamp)
        if true > 40.2:
            expected = tone(1000)(true + np.arange(frames) / rate)
            gains = [1.5, 0.5] if channels == 2 else [1]
            assert np.abs(block - np.outer(expected, gains)).max() < 0.002
    assert stage.position / OUTPUT_RATE == pytest.approx(41, abs=0.01)

    at = np.arange(round(40.2 * RATE), round(40.9 * RATE))
    reference = np.concatenate([playout.played(p[0], len(p)) for p in np.array_split(at, 23)])
    assert np.abs(reference - tone(1000)(at / RATE)).max() < 0.002
    assert not playout.played(39 * RATE, RATE).any()
    assert not playout.played(42 * RATE, RATE).any()
