import itertools

import numpy as np
import pytest

from engine.bunnies.cards import OBSTACLES
from voice.audio.loudness import LEVEL
from voice.audio.mixer import OUTPUT_RATE
from voice.cues import Sound
from voice.speaking.effects import SOUNDS, effect

COLOURS = ("red", "blue", "green", "yellow")
DIRECTIONS = ("left", "straight", "right", "turbo")
CARDS = [Sound("card", colour, direction) for colour in COLOURS for direction in DIRECTIONS]
COLLISIONS = [Sound(name, thing=thing) for name in ("crash", "bump") for thing in OBSTACLES]
EVERY = [
    *(Sound(name) for name in SOUNDS if name not in ("racer", "card")),
    *(Sound("racer", colour) for colour in COLOURS),
    *CARDS,
]


def mono(sound):
    return effect(sound).mean(axis=1)


def seconds(sound):
    return len(effect(sound)) / OUTPUT_RATE


def pitch(samples):
    return np.abs(np.fft.rfft(samples * np.hanning(len(samples)), OUTPUT_RATE)).argmax()


def envelope(samples, frame=OUTPUT_RATE // 100):
    return samples[: len(samples) // frame * frame].reshape(-1, frame).std(axis=1)


def picture(sound):
    """A coarse spectrogram of unit length: third-octave bands by 30 ms."""
    samples = np.pad(mono(sound), (0, 2 * OUTPUT_RATE))[: 60 * 720].reshape(60, 720)
    power = np.abs(np.fft.rfft(samples * np.hanning(720), 4096)) ** 2
    edges = (150 * 2 ** (np.arange(18) / 3) * 4096 / OUTPUT_RATE).astype(int)
    bands = np.sqrt(np.add.reduceat(power, edges, axis=1))
    return bands.ravel() / np.linalg.norm(bands)


def test_no_two_sounds_are_alike_in_mono():
    pictures = {sound: picture(sound) for sound in EVERY}
    for one, other in itertools.combinations(EVERY, 2):
        assert pictures[one] @ pictures[other] < 0.85, (one, other)


def test_each_obstacle_has_a_crash_of_its_own():
    pictures = {thing: picture(Sound("crash", thing=thing)) for thing in OBSTACLES}
    for one, other in itertools.combinations(OBSTACLES, 2):
        assert pictures[one] @ pictures[other] < 0.85, (one, other)


@pytest.mark.parametrize(
    "sound", EVERY + COLLISIONS, ids=lambda s: f"{s.name}-{s.player or s.thing}-{s.direction}"
)
def test_sound_is_about_as_loud_as_speech_and_neither_clips_nor_clicks(sound):
    levels = envelope(mono(sound), OUTPUT_RATE // 20)
    plain_rms = np.sqrt(np.mean(levels[levels > 0.2 * levels.max()] ** 2))
    assert abs(20 * np.log10(plain_rms / LEVEL)) < 5
    assert np.abs(effect(sound)).max() <= 1
    assert np.abs(effect(sound)[[0, -1]]).max() < 0.001


def test_card_is_short_and_sounds_at_once():
    for card in CARDS:
        assert seconds(card) <= 0.15
        assert np.abs(mono(card)[: OUTPUT_RATE // 200]).max() > 0.5 * np.abs(mono(card)).max()


@pytest.mark.parametrize("colour", COLOURS)
def test_card_falls_for_left_rises_for_right_and_is_panned_that_way(colour):
    for direction, way in (("left", -1), ("straight", 0), ("right", 1)):
        card = Sound("card", colour, direction)
        first, last = mono(card)[:1200], mono(card)[-1200:]
        assert round(np.log(pitch(last) / pitch(first)) / np.log(1.5)) == way
        left, right = effect(card).std(axis=0)
        assert round((right - left) / (right + left)) == way


def test_effects_of_the_replay_are_brief():
    for name in ("coin", "crash", "skid", "die", "power", "rocket"):
        assert seconds(Sound(name)) <= 0.6


@pytest.mark.parametrize("count", [1, 2, 3, 5])
def test_splashes_can_be_counted(count):
    sounding = envelope(mono(Sound("splash", count=count))) > 0.0005
    assert np.count_nonzero(np.diff(sounding.astype(int), prepend=0) == 1) == count


def test_water_is_at_least_a_whole_tone_higher_with_each_tile():
    def centre(level):
        power = np.abs(np.fft.rfft(mono(Sound("water", count=level)), OUTPUT_RATE)) ** 2
        return np.average(np.arange(len(power)), weights=power)

    centres = [centre(level) for level in range(11)]
    assert all(higher > 1.12 * lower for lower, higher in itertools.pairwise(centres))
