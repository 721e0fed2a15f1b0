"""The raw material of the sound effects: notes, noise, and a way to lay them out."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from voice.audio.mixer import OUTPUT_RATE, frames_in

Wave = NDArray[np.float64]
# Gives the recording of this name, if it is there.
Library = Callable[[str], Wave | None]
# Each partial's multiple of the pitch, and its strength.
Timbre = Sequence[tuple[float, float]]

G4, C5, E5, G5, C6, E6, G6 = 392, 523, 659, 784, 1047, 1319, 1568

PURE: Timbre = ((1, 1),)
FLUTE: Timbre = ((1, 1), (2, 0.12))
BRASS: Timbre = tuple((n, n**-0.7) for n in range(1, 13))
REED: Timbre = tuple((n, 1 / n) for n in range(1, 12, 2))
BELL: Timbre = ((1, 1), (2.76, 0.6), (4.07, 0.3), (5.4, 0.2))
WOOD: Timbre = ((1, 1), (2.4, 0.6), (3.9, 0.35))

# The quickest start and stop that do not click.
ATTACK_S, RELEASE_S = 0.002, 0.012
_SEAM_S = 0.5  # over which a loop's end is faded into its beginning
_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}  # from the A


def note(
    pitch: float | Sequence[float],
    seconds: float,
    timbre: Timbre = PURE,
    *,
    decay: float = 1.0,
    wobble: tuple[float, float] = (0, 0),
) -> Wave:
    """A tone that glides through its pitches (Hz) and dies away by a factor of e ** `decay`.

    `wobble` is a vibrato: its speed in Hz, and its depth as a share of the pitch.
    """
    time = np.arange(frames_in(seconds)) / OUTPUT_RATE
    pitches = np.log(np.atleast_1d(pitch))
    hertz = np.exp(np.interp(time, np.linspace(0, seconds, len(pitches)), pitches))
    hertz *= 1 + wobble[1] * np.sin(2 * np.pi * wobble[0] * time)
    phase = 2 * np.pi * np.cumsum(hertz) / OUTPUT_RATE
    wave = np.zeros(len(time))
    for multiple, strength in timbre:
        if multiple * hertz.max() < OUTPUT_RATE / 2:
            wave += strength * np.sin(multiple * phase)
    return _shaped(wave, decay)


def noise(low: float, high: float, seconds: float, *, decay: float = 1.0) -> Wave:
    """Noise between two frequencies. A negative `decay` swells. It is the same every time."""
    count = frames_in(seconds)
    return _shaped(filtered(np.random.default_rng(count).standard_normal(count), low, high), decay)


def filtered(wave: Wave, low: float, high: float) -> Wave:
    hertz = np.fft.rfftfreq(len(wave), 1 / OUTPUT_RATE)
    band = (hertz / low) ** 4 / (1 + (hertz / low) ** 4) / (1 + (hertz / high) ** 4)
    return np.fft.irfft(np.fft.rfft(wave) * band, len(wave))


def vowel(pitch: float, *formants: float) -> Timbre:
    """Harmonics that are strongest near the formants, as in a throat."""
    return tuple(
        (n, 0.3 / n + sum(1 / (1 + ((n * pitch - at) / (0.15 * at)) ** 2) for at in formants))
        for n in range(1, int(4000 / pitch))
    )


def laid_out(*parts: tuple[float, Wave]) -> Wave:
    """The sum of waves that each begin at their own time, in seconds."""
    whole = np.zeros(max(frames_in(start) + len(wave) for start, wave in parts))
    for start, wave in parts:
        whole[frames_in(start) :][: len(wave)] += wave
    return whole


def tune(timbre: Timbre, *notes: tuple[float, float], decay: float = 1.0) -> Wave:
    """Notes one after another, each a pitch and a length."""
    return np.concatenate([note(pitch, seconds, timbre, decay=decay) for pitch, seconds in notes])


def chord(timbre: Timbre, pitches: tuple[float, ...], seconds: float) -> Wave:
    notes = ((0.0, note(pitch, seconds, timbre, decay=2)) for pitch in pitches)
    return laid_out(*notes) / float(np.sqrt(len(pitches)))


def melody(timbre: Timbre, score: str, beat: float, *, decay: float = 1.0) -> Wave:
    """From a score such as "G4 F#4:2 -": names of notes, with their beats if not one, and rests."""
    notes, at = [], 0.0
    for name, _, beats in (written.partition(":") for written in score.split()):
        seconds = beat * float(beats or 1)
        if name != "-":
            semitones = _SEMITONES[name[0]] + ("#" in name) + 12 * (int(name[-1]) - 4)
            notes.append(
                (at, note(440 * 2 ** (semitones / 12), 0.94 * seconds, timbre, decay=decay))
            )
        at += seconds
    return laid_out(*notes)


def scattered(waves: Sequence[Wave], count: int, seconds: float) -> Wave:
    """So many of them, at uneven times and strengths. It is the same every time."""
    chance, whole = np.random.default_rng(count), np.zeros(frames_in(seconds))
    for number in range(count):
        wave = waves[number % len(waves)]
        whole[chance.integers(len(whole) - len(wave)) :][: len(wave)] += (
            chance.uniform(0.3, 1) * wave
        )
    return whole


def swelling(wave: Wave, times: int) -> Wave:
    """It rises and falls so many times."""
    return wave * (1 + 0.4 * np.sin(np.linspace(0, 2 * np.pi * times, len(wave)) + times))


def looped(wave: Wave, frames: int | None = None) -> Wave:
    """Its end leads into its beginning. With `frames`, it is repeated or cut to be that long."""
    seam = frames_in(_SEAM_S)
    if frames is not None:
        wave = np.resize(looped(wave), frames + seam)
    rising = np.sin(np.linspace(0, np.pi / 2, seam))
    return np.concatenate([wave[:seam] * rising + wave[-seam:] * rising[::-1], wave[seam:-seam]])


def excerpt(wave: Wave, seconds: float) -> Wave:
    """The loudest stretch of at most that length, faded in and out."""
    count = min(frames_in(seconds), len(wave))
    energy = np.cumsum(np.concatenate([[0], wave**2]))
    start = int(np.argmax(energy[count:] - energy[:-count]))
    time = np.arange(count) / OUTPUT_RATE
    faded: Wave = wave[start:][:count] * np.minimum(np.minimum(time / 0.01, time[::-1] / 0.08), 1)
    return faded


def faster(wave: Wave, factor: float) -> Wave:
    """And so higher."""
    quickened: Wave = np.interp(np.arange(0, len(wave) - 1, factor), np.arange(len(wave)), wave)
    return quickened


def levelled(wave: Wave) -> Wave:
    """As strong as a note."""
    return wave / float(wave.std())


def _shaped(wave: Wave, decay: float) -> Wave:
    time = np.arange(len(wave)) / OUTPUT_RATE
    envelope = np.exp(-decay * time / time[-1])
    envelope *= np.minimum(time / ATTACK_S, 1) * np.minimum(time[::-1] / RELEASE_S, 1)
    shaped: Wave = wave / wave.std() * envelope / envelope.max()
    return shaped
