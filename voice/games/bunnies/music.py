"""The race's theme, its engines and its crowd. Pitches are in Hz and times in seconds."""

from collections.abc import Callable

from engine.bunnies.rules import Bunnies, Phase
from voice.cues import Backdrop
from voice.games.bunnies.race import Race
from voice.games.bunnies.start_finish import FinishLine
from voice.host.match import Match
from voice.host.waits import Wait
from voice.tones import (
    BRASS,
    REED,
    Library,
    Wave,
    faster,
    filtered,
    laid_out,
    levelled,
    looped,
    melody,
    noise,
    note,
    scattered,
    swelling,
)

_LEAD_IN = 1.6
_FAR_OFF = 0.6  # of the engine's strength
_QUAVER = 0.18


def backdrop(match: Match[Bunnies], wait: Wait | None, is_listening: bool) -> Backdrop:
    """The engines keep their distance while a microphone must catch cards against the clock."""
    game = match.game
    if game.over:
        return Backdrop(theme="race_theme")
    is_catching_cards = is_listening and game.pace != "turns"
    if isinstance(wait, Race | FinishLine):
        return Backdrop("engine", _FAR_OFF if is_catching_cards else 1.0)
    if game.phase is Phase.REPLAY:
        return Backdrop("crowd")
    level = 1.0 if game.phase is Phase.RACE and not is_catching_cards else _FAR_OFF
    if game.stage == 1 and match.moves < 2:
        return Backdrop("engine", level, "race_theme", _LEAD_IN)
    return Backdrop("engine", level)


def _theme(_: Library) -> Wave:
    """A gallop for a brass band."""
    air = (
        "G4 C5 E5 G5:2 E5 G5:2 A5 G5 E5 C5 D5:2 -:2 "
        "F4 A4 D5 F5:2 D5 F5:2 G5 F5 D5 B4 C5:2 -:2 E5 E5 G5 G5 A5 B5 C6:6"
    )
    bass = "C3 G3 C3 G3 F3 C3 G3 G3 D3 A3 D3 A3 G3 G3 C3 G3 C3 E3 G3 C3:3"
    offbeats = "- E4 " * 4 + "- F4 - E4 - B3 - B3 " + "- F4 " * 6 + "- E4 " * 4 + "- F4 E4:6"
    brush = 0.3 * noise(3000, 8000, 0.06, decay=4)
    return laid_out(
        (0, melody(BRASS, air, _QUAVER, decay=1.2)),
        (0, 0.6 * melody(REED, bass, 2 * _QUAVER, decay=3)),
        (0, 0.3 * melody(REED, offbeats, _QUAVER, decay=3)),
        *((beat * _QUAVER, brush) for beat in range(1, 38, 2)),
        (38 * _QUAVER, 0.4 * noise(2500, 9000, 1.1, decay=5)),
    )


def _engine(recordings: Library) -> Wave:
    """Two cars, each easing off and pulling away, and low enough to leave the words clear."""
    one = note((74, 88, 80, 97, 74), 7, BRASS, decay=0, wobble=(11, 0.03))
    other = note((101, 92, 112, 96, 101), 7, REED, decay=0, wobble=(17, 0.02))
    cars = looped(filtered(one + 0.6 * other + 0.3 * noise(90, 500, 7, decay=0), 160, 600))
    if (real := recordings("car_motor")) is None:
        return cars
    # Played faster, since a small loudspeaker has nothing as low as the recording.
    motor = looped(levelled(filtered(faster(real, 1.6), 160, 900)), frames=len(cars))
    return motor + 0.4 * levelled(cars)


def _crowd(_: Library) -> Wave:
    """A stand full of people, with no word in it for a recogniser to find."""
    roar = sum(
        swelling(noise(low, high, 9, decay=0), waves)
        for low, high, waves in ((250, 700, 2), (600, 1300, 3), (1100, 2400, 5))
    )
    claps = scattered([noise(900, high, 0.025, decay=5) for high in (2200, 3000, 4000)], 260, 9)
    whistles = [note((1900, 2600, 2500), 0.4, decay=1), note((2400, 2900, 2000), 0.5, decay=1)]
    return looped(roar + 1.4 * claps + 0.5 * scattered(whistles, 3, 9))


BACKDROPS: dict[str, Callable[[Library], Wave]] = {
    "race_theme": _theme,
    "engine": _engine,
    "crowd": _crowd,
}
