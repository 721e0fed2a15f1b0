"""Turns a Sound into samples. The effects that any game may use are here, and each adds its own."""

from collections.abc import Callable, Mapping
from functools import lru_cache

import numpy as np

from voice.audio import Samples
from voice.audio.loudness import normalise
from voice.audio.mixer import OUTPUT_RATE, panned
from voice.cues import Sound
from voice.speaking.recorded import recorded_wave
from voice.tones import (
    BELL,
    BRASS,
    C5,
    C6,
    E5,
    E6,
    FLUTE,
    G5,
    G6,
    REED,
    Library,
    Wave,
    chord,
    laid_out,
    note,
    tune,
)

SIDES: dict[str | None, int] = {"left": -1, "right": 1}
_RECORDED: dict[str, Callable[[Sound, Library], Wave | None]] = {}


def effect(sound: Sound, recorded: bool = False) -> Samples:
    """The sound in stereo at OUTPUT_RATE, as loud as speech. Read-only.

    With `recorded`, it comes from a recording if there is one.
    """
    recorded = recorded and sound.name in _RECORDED
    return _effect(sound.name, sound.player, sound.direction, sound.count, sound.thing, recorded)


def register_sounds(
    sounds: Mapping[str, Callable[[Sound], Wave]],
    recorded: Mapping[str, Callable[[Sound, Library], Wave | None]] | None = None,
) -> None:
    SOUNDS.update(sounds)
    _RECORDED.update(recorded or {})


@lru_cache(maxsize=96)
def _effect(
    name: str,
    player: str | None,
    direction: str | None,
    count: int,
    thing: str | None,
    recorded: bool,
) -> Samples:
    sound = Sound(name, player, direction, count, thing=thing)
    wave = _RECORDED[name](sound, recorded_wave) if recorded else None
    wave = SOUNDS[name](sound) if wave is None else wave
    clip = panned(normalise(wave.astype(np.float32), OUTPUT_RATE), SIDES.get(direction, 0))
    clip.flags.writeable = False
    return clip


def _win(_: Sound) -> Wave:
    run = tune(REED, (C5, 0.12), (E5, 0.12), (G5, 0.12), (C6, 0.28), (G5, 0.14))
    sparkle = tune(BELL, *((pitch, 0.1) for pitch in (C6, E6, G6, E6, G6, 2 * C6)), decay=2)
    return laid_out((0, run), (0.78, chord(REED, (E5, G5, C6), 0.9)), (0.9, 0.4 * sparkle))


def _lose(_: Sound) -> Wave:
    sigh = note((294, 277), 0.6, REED, decay=1.5, wobble=(6, 0.025))
    return laid_out((0, tune(REED, (349, 0.27), (330, 0.27), (311, 0.27))), (0.81, sigh))


SOUNDS: dict[str, Callable[[Sound], Wave]] = {
    "refused": lambda _: note((280, 170), 0.13, ((1, 1), (2, 0.5), (3, 0.2)), decay=3),
    "win": _win,
    "lose": _lose,
    "record": lambda _: tune(BELL, *((pitch, 0.09) for pitch in (G5, C6, E6, G6)), (2 * C6, 0.4)),
    "badge": lambda _: laid_out(
        (0, tune(BRASS, (C5, 0.09), (C5, 0.09), (C5, 0.09), (G5, 0.45))),
        (0.27, 0.5 * note(G6, 0.5, BELL, decay=3)),
    ),
    "listening": lambda _: laid_out(
        (0, note(G5, 0.22, FLUTE, decay=3)), (0.11, note(C6, 0.25, FLUTE, decay=3))
    ),
}
