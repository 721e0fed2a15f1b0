"""The raw material of the sound effects: notes, noise, and a way to lay them out."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from voice.audio.mixer import OUTPUT_RATE, frames_in

Wave = NDArray[np.float64]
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
    hertz = np.fft.rfftfreq(count, 1 / OUTPUT_RATE)
    band = (hertz / low) ** 4 / (1 + (hertz / low) ** 4) / (1 + (hertz / high) ** 4)
    white = np.random.default_rng(count).standard_normal(count)
    return _shaped(np.fft.irfft(np.fft.rfft(white) * band, count), decay)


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


def _shaped(wave: Wave, decay: float) -> Wave:
    time = np.arange(len(wave)) / OUTPUT_RATE
    envelope = np.exp(-decay * time / time[-1])
    envelope *= np.minimum(time / ATTACK_S, 1) * np.minimum(time[::-1] / RELEASE_S, 1)
    shaped: Wave = wave / wave.std() * envelope / envelope.max()
    return shaped
