"""Every sound effect, made from sines and noise. Pitches are in Hz and times in seconds."""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np

from voice.audio import Samples
from voice.audio.loudness import normalise
from voice.audio.mixer import OUTPUT_RATE, panned
from voice.cues import Sound
from voice.speaking.tones import (
    BELL,
    BRASS,
    FLUTE,
    REED,
    WOOD,
    Timbre,
    Wave,
    laid_out,
    noise,
    note,
    tune,
)

# Racers differ in register as well as timbre, since a small loudspeaker flattens timbre.
RACERS: dict[str | None, tuple[Timbre, float]] = {
    "red": (BRASS, 370),
    "blue": (FLUTE, 660),
    "green": (REED, 220),
    "yellow": (BELL, 1175),
    None: (WOOD, 520),
}
SIDES: dict[str | None, int] = {"left": -1, "right": 1}
FULL_WATER = 10
# From one splash to the next: slow enough for a small child to count along.
SPLASH_S = 0.5

G4, C5, E5, G5, C6, E6, G6 = 392, 523, 659, 784, 1047, 1319, 1568


def effect(sound: Sound) -> Samples:
    """The sound in stereo at OUTPUT_RATE, as loud as speech. Read-only."""
    return _effect(sound.name, sound.player, sound.direction, sound.count)


@lru_cache(maxsize=64)
def _effect(name: str, player: str | None, direction: str | None, count: int) -> Samples:
    timbre, pitch = RACERS.get(player, RACERS[None])
    match name:
        case "racer":
            wave = tune(timbre, (pitch, 0.1), (pitch, 0.1), (pitch * 1.26, 0.2))
        case "card":
            wave = _card(timbre, pitch, direction)
        case "splash":
            wave = _splashes(min(max(count, 1), FULL_WATER))
        case "water":
            wave = _water(min(max(count, 0), FULL_WATER))
        case _:
            wave = _PLAIN[name]()
    clip = panned(normalise(wave.astype(np.float32), OUTPUT_RATE), SIDES.get(direction, 0))
    clip.flags.writeable = False
    return clip


def _card(timbre: Timbre, pitch: float, direction: str | None) -> Wave:
    """As on a piano, left goes down and right goes up. Straight is level, and turbo stutters."""
    low, high = pitch / 1.225, pitch * 1.225
    match direction:
        case "left":
            return tune(timbre, (high, 0.06), (low, 0.08), decay=0.6)
        case "right":
            return tune(timbre, (low, 0.06), (high, 0.08), decay=0.6)
        case "turbo":
            return tune(timbre, *((pitch * step, 0.036) for step in (1, 2, 1, 2)), decay=1.5)
        case _:
            return note(pitch, 0.13, timbre)


def _splashes(count: int) -> Wave:
    splash = laid_out(
        (0, note((260, 760), 0.07, decay=2)),
        (0.02, noise(900, 5500, 0.3, decay=4)),
        (0.13, 0.35 * note((900, 1500), 0.04, decay=2)),
    )
    return laid_out(*((index * SPLASH_S, splash) for index in range(count)))


def _water(level: int) -> Wave:
    """Bubbles in a filling jug: each tile raises them by a minor third."""
    pitch = 250 * 2 ** (level / 4)
    bubbles = [
        (0.085 * index, note((pitch * step, pitch * step * 1.3), 0.1, FLUTE, decay=2))
        for index, step in enumerate((0.9, 1.0, 0.86, 1.04, 0.95, 1.08, 1.0, 1.12))
    ]
    return laid_out((0, 0.15 * noise(pitch, pitch * 2.5, 0.75, decay=0.7)), *bubbles)


def _crash() -> Wave:
    return laid_out(
        (0, noise(150, 3500, 0.5, decay=4)),
        (0, note((190, 60), 0.25, REED, decay=3)),
        (0.1, 0.25 * note(430, 0.25, BELL, decay=4)),
        (0.26, 0.15 * note(610, 0.25, BELL, decay=4)),
    )


def _skid() -> Wave:
    squeal = note((2100, 1950, 1500), 0.5, FLUTE, decay=0.6, wobble=(37, 0.04))
    return laid_out((0, squeal), (0, 0.35 * noise(1500, 3200, 0.5)))


def _die() -> Wave:
    bounces = zip(
        (0, 0.13, 0.24, 0.32, 0.38, 0.43, 0.47),
        (950, 1200, 1020, 1280, 1100, 1330, 1150),
        strict=True,
    )
    return laid_out(*((at, (1 - at) * note(pitch, 0.04, WOOD, decay=3)) for at, pitch in bounces))


def _rocket() -> Wave:
    return laid_out(
        (0, noise(200, 900, 0.35, decay=0.5)),
        (0.15, noise(1200, 6000, 0.42, decay=-1.5)),
        (0, 0.6 * note((130, 1500), 0.57, BRASS, decay=0)),
    )


def _latch() -> Wave:
    tick = noise(2500, 7000, 0.035, decay=2.5) + 0.7 * note(1750, 0.035, BELL, decay=2.5)
    rattle = [(at, 0.8 * tick) for at in (0, 0.06, 0.14, 0.3, 0.36, 0.44, 0.6, 0.66, 0.74)]
    return laid_out(*rattle, (0.9, tick), (0.92, note(480, 0.08, WOOD, decay=3)))


def _step() -> Wave:
    heel = note((260, 170), 0.09, WOOD, decay=3) + 0.4 * noise(300, 1200, 0.09, decay=5)
    return laid_out((0, heel), (0.2, note((330, 220), 0.09, WOOD, decay=3)))


def _chord(timbre: Timbre, pitches: tuple[float, ...], seconds: float) -> Wave:
    notes = ((0.0, note(pitch, seconds, timbre, decay=2)) for pitch in pitches)
    return laid_out(*notes) / math.sqrt(len(pitches))


def _fanfare() -> Wave:
    call = tune(BRASS, (G4, 0.11), (G4, 0.11), (C5, 0.11), (E5, 0.19))
    return laid_out((0, call), (0.52, _chord(BRASS, (C5, E5, G5), 0.5)))


def _win() -> Wave:
    run = tune(REED, (C5, 0.12), (E5, 0.12), (G5, 0.12), (C6, 0.28), (G5, 0.14))
    sparkle = tune(BELL, *((pitch, 0.1) for pitch in (C6, E6, G6, E6, G6, 2 * C6)), decay=2)
    return laid_out((0, run), (0.78, _chord(REED, (E5, G5, C6), 0.9)), (0.9, 0.4 * sparkle))


def _lose() -> Wave:
    sigh = note((294, 277), 0.6, REED, decay=1.5, wobble=(6, 0.025))
    return laid_out((0, tune(REED, (349, 0.27), (330, 0.27), (311, 0.27))), (0.81, sigh))


_PLAIN: dict[str, Callable[[], Wave]] = {
    "refused": lambda: note((280, 170), 0.13, ((1, 1), (2, 0.5), (3, 0.2)), decay=3),
    "banana": lambda: note((700, 2300, 900), 0.22, decay=0.2, wobble=(24, 0.07)),
    "count": lambda: note(440, 0.2, FLUTE, decay=0.2),
    "go": lambda: note(880, 0.4, REED, decay=0.6),
    "finish": lambda: laid_out(
        (0, note(2700, 0.11, decay=0, wobble=(45, 0.04))),
        (0.16, note(2700, 0.3, decay=0.4, wobble=(45, 0.04))),
    ),
    "coin": lambda: laid_out((0, note(1976, 0.07, REED)), (0.07, note(2637, 0.3, REED, decay=4))),
    "crash": _crash,
    "skid": _skid,
    "die": _die,
    "rocket": _rocket,
    "power": lambda: tune(REED, *((330 * 2 ** (step / 4), 0.055) for step in range(9)), decay=0.5),
    "step": _step,
    "latch": _latch,
    "fanfare": _fanfare,
    "win": _win,
    "lose": _lose,
    "listening": lambda: laid_out(
        (0, note(G5, 0.22, FLUTE, decay=3)), (0.11, note(C6, 0.25, FLUTE, decay=3))
    ),
}
