"""The cruise's sound effects. Pitches are in Hz and times in seconds."""

from collections.abc import Callable

from engine.cruise.rules import TILES
from voice.cues import Sound
from voice.games.cruise.animal_sounds import ANIMAL_SOUNDS, RECORDED_ANIMALS
from voice.tones import (
    BELL,
    BRASS,
    C5,
    E5,
    FLUTE,
    G4,
    G5,
    WOOD,
    Library,
    Wave,
    chord,
    laid_out,
    levelled,
    noise,
    note,
    tune,
)

# From one splash to the next: slow enough for a small child to count along.
SPLASH_S = 0.5


def _splashes(sound: Sound) -> Wave:
    splash = laid_out(
        (0, note((260, 760), 0.07, decay=2)),
        (0.02, noise(900, 5500, 0.3, decay=4)),
        (0.13, 0.35 * note((900, 1500), 0.04, decay=2)),
    )
    return laid_out(
        *((index * SPLASH_S, splash) for index in range(min(max(sound.count, 1), TILES)))
    )


def _water(sound: Sound) -> Wave:
    """Bubbles in a filling jug: each tile raises them by a minor third."""
    pitch = 250 * 2 ** (min(max(sound.count, 0), TILES) / 4)
    bubbles = [
        (0.085 * index, note((pitch * step, pitch * step * 1.3), 0.1, FLUTE, decay=2))
        for index, step in enumerate((0.9, 1.0, 0.86, 1.04, 0.95, 1.08, 1.0, 1.12))
    ]
    return laid_out((0, 0.15 * noise(pitch, pitch * 2.5, 0.75, decay=0.7)), *bubbles)


def _latch(_: Sound) -> Wave:
    tick = noise(2500, 7000, 0.035, decay=2.5) + 0.7 * note(1750, 0.035, BELL, decay=2.5)
    rattle = [(at, 0.8 * tick) for at in (0, 0.06, 0.14, 0.3, 0.36, 0.44, 0.6, 0.66, 0.74)]
    return laid_out(*rattle, (0.9, tick), (0.92, note(480, 0.08, WOOD, decay=3)))


def _zip(_: Sound, recordings: Library) -> Wave | None:
    if (zipper := recordings("zipper")) is None:
        return None
    return laid_out((0, levelled(zipper)), (0.88, 2 * note(480, 0.08, WOOD, decay=3)))


def _step(_: Sound) -> Wave:
    heel = note((260, 170), 0.09, WOOD, decay=3) + 0.4 * noise(300, 1200, 0.09, decay=5)
    return laid_out((0, heel), (0.2, note((330, 220), 0.09, WOOD, decay=3)))


def _fanfare(_: Sound) -> Wave:
    call = tune(BRASS, (G4, 0.11), (G4, 0.11), (C5, 0.11), (E5, 0.19))
    return laid_out((0, call), (0.52, chord(BRASS, (C5, E5, G5), 0.5)))


SOUNDS: dict[str, Callable[[Sound], Wave]] = {
    "splash": _splashes,
    "water": _water,
    "step": _step,
    "latch": _latch,
    "fanfare": _fanfare,
    **ANIMAL_SOUNDS,
}
RECORDED_SOUNDS: dict[str, Callable[[Sound, Library], Wave | None]] = {
    "latch": _zip,
    **RECORDED_ANIMALS,
}
