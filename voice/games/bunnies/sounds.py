"""The race's sound effects. Pitches are in Hz and times in seconds."""

from collections.abc import Callable

from voice.cues import Sound
from voice.games.bunnies import crashes
from voice.tones import (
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
LANE_S = 0.17


def _horn(sound: Sound) -> Wave:
    timbre, pitch = RACERS.get(sound.player, RACERS[None])
    return tune(timbre, (pitch, 0.1), (pitch, 0.1), (pitch * 1.26, 0.2))


def _card(sound: Sound) -> Wave:
    """As on a piano, left goes down and right goes up. Straight is level, and turbo stutters."""
    timbre, pitch = RACERS.get(sound.player, RACERS[None])
    low, high = pitch / 1.225, pitch * 1.225
    match sound.direction:
        case "left":
            return tune(timbre, (high, 0.06), (low, 0.08), decay=0.6)
        case "right":
            return tune(timbre, (low, 0.06), (high, 0.08), decay=0.6)
        case "turbo":
            return tune(timbre, *((pitch * step, 0.036) for step in (1, 2, 1, 2)), decay=1.5)
        case _:
            return note(pitch, 0.13, timbre)


def _skid(_: Sound) -> Wave:
    squeal = note((2100, 1950, 1500), 0.5, FLUTE, decay=0.6, wobble=(37, 0.04))
    return laid_out((0, squeal), (0, 0.35 * noise(1500, 3200, 0.5)))


def _die(_: Sound) -> Wave:
    bounces = zip(
        (0, 0.13, 0.24, 0.32, 0.38, 0.43, 0.47),
        (950, 1200, 1020, 1280, 1100, 1330, 1150),
        strict=True,
    )
    return laid_out(*((at, (1 - at) * note(pitch, 0.04, WOOD, decay=3)) for at, pitch in bounces))


def _rocket(_: Sound) -> Wave:
    return laid_out(
        (0, noise(200, 900, 0.35, decay=0.5)),
        (0.15, noise(1200, 6000, 0.42, decay=-1.5)),
        (0, 0.6 * note((130, 1500), 0.57, BRASS, decay=0)),
    )


SOUNDS: dict[str, Callable[[Sound], Wave]] = {
    "racer": _horn,
    "card": _card,
    "count": lambda _: note(440, 0.2, FLUTE, decay=0.2),
    "go": lambda _: note(880, 0.4, REED, decay=0.6),
    "finish": lambda _: laid_out(
        (0, note(2700, 0.11, decay=0, wobble=(45, 0.04))),
        (0.16, note(2700, 0.3, decay=0.4, wobble=(45, 0.04))),
    ),
    "coin": lambda _: laid_out((0, note(1976, 0.07, REED)), (0.07, note(2637, 0.3, REED, decay=4))),
    "power": lambda _: tune(
        REED, *((330 * 2 ** (step / 4), 0.055) for step in range(9)), decay=0.5
    ),
    "crash": crashes.crash,
    "skid": _skid,
    "die": _die,
    "rocket": _rocket,
    "bump": crashes.bump,
    "photo": lambda _: laid_out(
        (0, noise(1500, 8000, 0.03, decay=3)), (0.09, noise(900, 5000, 0.05, decay=3))
    ),
    # For a call in sounds: each is over in a moment, and unlike the others in more than pitch.
    "lane_coin": lambda _: note(2093, LANE_S, BELL, decay=3),
    "lane_die": lambda _: tune(
        WOOD, *((pitch, LANE_S / 3) for pitch in (900, 1200, 1000)), decay=3
    ),
    "lane_clear": lambda _: noise(2500, 7000, LANE_S, decay=0.5),
    "lane_obstacle": lambda _: note((150, 95), LANE_S, BRASS, decay=2),
    "banana": lambda _: note((700, 2300, 900), 0.22, decay=0.2, wobble=(24, 0.07)),
}
RECORDED_SOUNDS = {"crash": crashes.recorded_crash, "bump": crashes.recorded_bump}
