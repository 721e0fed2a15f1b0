"""The cruise's theme and its weather. Pitches are in Hz and times in seconds."""

from collections.abc import Callable

from engine.cruise.rules import TILES, Cruise
from voice.cues import Backdrop
from voice.host.match import Match
from voice.tones import (
    BELL,
    FLUTE,
    REED,
    Library,
    Wave,
    filtered,
    laid_out,
    levelled,
    looped,
    melody,
    noise,
    note,
    scattered,
)

_LEAD_IN = 2.0
_DRIZZLE = 0.3  # the rain's strength while every tile is dry
_STORM_FROM = 6  # flooded tiles
_QUAVER = 0.21


def backdrop(match: Match[Cruise]) -> Backdrop:
    game = match.game
    if game.over:
        return Backdrop(theme=None if game.line else "cruise_theme")
    place = "storm" if game.wet >= _STORM_FROM else "rain"
    level = _DRIZZLE + (1 - _DRIZZLE) * game.wet / TILES
    if game.history:
        return Backdrop(place, level)
    return Backdrop(place, level, "cruise_theme", _LEAD_IN)


def _theme(_: Library) -> Wave:
    """A rocking six-eight, for a whistle and a squeeze-box."""
    air = "D5:2 B4 G4:2 B4 D5:2 E5 D5:3 C5:2 A4 F#4:2 A4 C5:2 D5 B4:3 B4 C5 D5 G5:2 E5 D5:2 A5 G5:6"
    bass = "G3:3 D3:3 G3:3 B3:3 A3:3 D3:3 D3:3 G3:3 G3:3 C4:3 D3:3 G3:6"
    offbeats = "- D4 D4 " * 4 + "- C4 C4 " * 3 + "- D4 D4 " * 2 + "- E4 E4 - F#4 F#4 B4:6"
    return laid_out(
        (0, melody(FLUTE, air, _QUAVER, decay=0.8)),
        (0, 0.45 * melody(REED, bass, _QUAVER, decay=2)),
        (0, 0.25 * melody(REED, offbeats, _QUAVER, decay=2.5)),
        (33 * _QUAVER, 0.25 * note(1568, 1.4, BELL, decay=5)),
    )


def _rain(recordings: Library) -> Wave:
    if (real := recordings("rain_light")) is not None:
        return looped(levelled(filtered(real, 250, 10_000)))  # most of it is the wind's rumble
    drops = [note((pitch, pitch * 1.4), 0.03, decay=4) for pitch in (1300, 1750, 2300, 3100)]
    return looped(noise(700, 6500, 9, decay=0) + 1.5 * scattered(drops, 160, 9))


def _storm(recordings: Library) -> Wave:
    """Harder rain, and thunder a long way off."""
    rain, thunder = _rain(recordings), recordings("thunder_01")
    if thunder is None:
        thunder = laid_out((0, noise(70, 320, 4, decay=4)), (0.5, noise(60, 220, 3, decay=3)))
    far_off = 1.2 * levelled(filtered(thunder, 90, 700))
    return laid_out((0, levelled(rain)), (1.5, far_off))


BACKDROPS: dict[str, Callable[[Library], Wave]] = {
    "cruise_theme": _theme,
    "rain": _rain,
    "storm": _storm,
}
