"""The animals' voices. Pitches are in Hz and times in seconds."""

from collections.abc import Callable

from voice.cues import Sound
from voice.tones import BRASS, FLUTE, REED, Library, Wave, excerpt, laid_out, noise, note, vowel

# Each recording, with the seconds of it that are played. There is none of a fox or a hedgehog.
_RECORDINGS = {
    "elephant": ("elephant_trumpet", 1.3),
    "camel": ("camel_01", 1.2),
    "horse": ("horse_neigh_02", 1.5),
    "cow": ("cow_moo_01", 1.5),
    "sheep": ("sheep_baa", 0.9),
    "pig": ("pig_squeal", 1.0),
    "cat": ("cat_meow", 0.85),
    "mouse": ("mouse", 0.95),
}


def _recorded(sound: Sound, recordings: Library) -> Wave | None:
    name, seconds = _RECORDINGS[sound.name]
    whole = recordings(name)
    return None if whole is None else excerpt(whole, seconds)


def _times(starts: tuple[float, ...], wave: Wave) -> Wave:
    return laid_out(*((start, wave) for start in starts))


def _oink(_: Sound) -> Wave:
    grunt = note((110, 190, 130), 0.17, vowel(150, 550, 1700), decay=0.8, wobble=(45, 0.2))
    return _times((0, 0.26), grunt + 0.3 * noise(400, 1800, 0.17))


def _meow(_: Sound) -> Wave:
    opening = note((560, 780), 0.25, vowel(670, 2400), decay=-1)
    return laid_out((0, opening), (0.22, note((780, 740, 480), 0.42, vowel(650, 1200), decay=1.4)))


ANIMAL_SOUNDS: dict[str, Callable[[Sound], Wave]] = {
    "elephant": lambda _: note((380, 640, 660, 600, 430), 0.7, BRASS, decay=0.5, wobble=(32, 0.05)),
    "camel": lambda _: note((120, 95, 70), 0.6, vowel(95, 500, 1000), wobble=(19, 0.16)),
    "horse": lambda _: note((800, 1150, 900, 640, 380), 0.75, vowel(800, 1900), wobble=(12, 0.13)),
    "cow": lambda _: note((105, 140, 148, 140, 100), 0.8, vowel(135, 330, 750), decay=0.3),
    "sheep": lambda _: note((300, 310, 270), 0.6, vowel(300, 850, 1750), wobble=(11, 0.07)),
    "pig": _oink,
    "fox": lambda _: _times((0, 0.2), note((700, 1350, 900), 0.11, REED, decay=1.5)),
    "cat": _meow,
    "mouse": lambda _: _times((0, 0.14, 0.28), note((2900, 3900, 3300), 0.08, FLUTE)),
    "hedgehog": lambda _: _times((0, 0.12, 0.24, 0.44), noise(1400, 4200, 0.08, decay=-1.5)),
}
RECORDED_ANIMALS = dict.fromkeys(_RECORDINGS, _recorded)
