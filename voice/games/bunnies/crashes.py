"""What each obstacle sounds like when it is hit. Pitches are in Hz and times in seconds."""

from collections.abc import Callable

from voice.cues import Sound
from voice.tones import (
    BELL,
    BRASS,
    FLUTE,
    REED,
    WOOD,
    Library,
    Wave,
    excerpt,
    laid_out,
    levelled,
    noise,
    note,
    vowel,
)

_AFTER_THE_THUD = 0.12
_LONGEST_CRY = 0.75
_RECORDINGS = {
    "elephant": "elephant_trumpet",
    "mouse": "mouse",
    "penguin": "penguin_01",
    "pretzel man": "bicycle_horn",
}


def crash(sound: Sound) -> Wave:
    if sound.thing:
        return _hit(_CRIES[sound.thing]())
    return laid_out(
        (0, noise(150, 3500, 0.5, decay=4)),
        (0, note((190, 60), 0.25, REED, decay=3)),
        (0.1, 0.25 * note(430, 0.25, BELL, decay=4)),
        (0.26, 0.15 * note(610, 0.25, BELL, decay=4)),
    )


def bump(sound: Sound) -> Wave:
    """For small children: a spring in place of the thud."""
    spring = note((160, 420), 0.5, REED, wobble=(14, 0.2))
    if sound.thing:
        return laid_out((0, spring), (0.4, levelled(_CRIES[sound.thing]())))
    return laid_out((0, 0.6 * crash(sound)), (0.15, spring))


def recorded_crash(sound: Sound, recordings: Library) -> Wave | None:
    cry = _recorded_cry(sound, recordings)
    return None if cry is None else _hit(cry)


def recorded_bump(sound: Sound, recordings: Library) -> Wave | None:
    spring, cry = recordings("boing"), _recorded_cry(sound, recordings)
    if spring is None or not sound.thing:
        return None
    cry = _CRIES[sound.thing]() if cry is None else cry
    return laid_out((0, levelled(excerpt(spring, 0.5))), (0.4, levelled(cry)))


def _recorded_cry(sound: Sound, recordings: Library) -> Wave | None:
    whole = recordings(_RECORDINGS[sound.thing]) if sound.thing in _RECORDINGS else None
    return None if whole is None else excerpt(whole, _LONGEST_CRY)


def _hit(cry: Wave) -> Wave:
    thud = laid_out((0, noise(150, 3500, 0.2, decay=5)), (0, note((190, 60), 0.16, REED, decay=3)))
    return laid_out((0, 0.9 * thud), (_AFTER_THE_THUD, levelled(cry)))


def _each(*parts: tuple[float, float], make: Callable[[float], Wave]) -> Wave:
    """One short sound at each of these times and pitches."""
    return laid_out(*((at, make(pitch)) for at, pitch in parts))


_CRIES: dict[str, Callable[[], Wave]] = {
    # His cart's bulb horn.
    "pretzel man": lambda: _each(
        (0, 520), (0.22, 415), make=lambda p: note((p * 0.9, p, p), 0.17, BRASS, decay=0.4)
    ),
    # A club on the bonnet, and a grunt.
    "neanderthal": lambda: laid_out(
        (0, 1.6 * note((620, 540), 0.12, WOOD, decay=4)),
        (0.2, note((150, 170, 95), 0.3, vowel(135, 600, 1050), decay=1.2)),
    ),
    "mouse": lambda: _each(
        (0, 3300), (0.12, 3700), (0.24, 4100), make=lambda p: note((p, p * 1.25, p), 0.08, FLUTE)
    ),
    # A tyre pops, and goes down.
    "hedgehog": lambda: laid_out(
        (0, 2 * note((900, 300), 0.03, decay=2)), (0.05, noise(4500, 9500, 0.55, decay=2.5))
    ),
    "dinosaur": lambda: (
        note((70, 115, 100, 55), 0.7, vowel(90, 380, 820), wobble=(27, 0.2))
        + 0.5 * noise(200, 900, 0.7)
    ),
    "elephant": lambda: note((480, 760, 780, 700), 0.55, BRASS, decay=0.5, wobble=(32, 0.05)),
    # It beats its chest.
    "gorilla": lambda: _each(
        *((0.085 * beat, 235 - 35 * (beat % 2)) for beat in range(7)),
        make=lambda p: note((p, p * 0.75), 0.07, decay=3),
    ),
    # "Ooh!", and her bicycle bell.
    "grandma": lambda: laid_out(
        (0, note((520, 900, 600), 0.3, FLUTE, decay=0.3, wobble=(8, 0.04))),
        *((at, 0.8 * note(2350, 0.2, BELL, decay=4)) for at in (0.32, 0.42)),
    ),
    "penguin": lambda: _each(
        *((0.15 * squawk, 380 + 40 * squawk) for squawk in range(3)),
        make=lambda p: note((p, p * 1.3), 0.11, vowel(p, 1300, 2600), wobble=(60, 0.12)),
    ),
    # Metal poles, falling.
    "barriers": lambda: _each(
        (0, 1040), (0.16, 1390), (0.29, 1170), make=lambda p: note(p, 0.3, BELL, decay=4)
    ),
    # A slide of gravel.
    "stones": lambda: _each(
        *((0.055 * stone + 0.02 * (stone % 3), 2400 - 170 * stone) for stone in range(10)),
        make=lambda p: noise(p * 0.6, p * 1.2, 0.045, decay=4),
    ),
}
