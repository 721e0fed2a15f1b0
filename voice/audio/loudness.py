"""Measures and sets how loud a sound seems."""

import numpy as np

from voice.audio import Samples

# Weighted RMS of every clip at full volume (-18 dBFS). Higher would squash the peaks of speech.
LEVEL = 0.125
# Peak of a clip: panned hard to one side, it still fits in full scale.
PEAK = 0.72
FRAME_S = 0.05
# Frames this far below the loudest (a power ratio: 15 dB) are pauses, and do not count.
GATE = 0.03


def loudness(samples: Samples, rate: int) -> float:
    """RMS of the sounding parts, weighted like an ear near a small loudspeaker."""
    frame = round(FRAME_S * rate)
    size = max(frame, 1 << len(samples).bit_length())
    hertz = np.fft.rfftfreq(size, 1 / rate)
    weight = hertz**2 / (hertz**2 + 120**2) * (1 + 0.6 * hertz**2 / (hertz**2 + 1700**2))
    weighted = np.fft.irfft(np.fft.rfft(samples, size) * weight)
    power = np.mean(weighted[: size // frame * frame].reshape(-1, frame) ** 2, axis=1)
    return float(np.sqrt(np.mean(power[power >= GATE * power.max()])))


def normalise(samples: Samples, rate: int) -> Samples:
    """The sound at `LEVEL`, with its peaks rounded off below `PEAK`."""
    if not samples.any():
        return samples
    # Rounding off the peaks takes a little loudness, which the second pass gives back.
    for _ in range(2):
        samples = limit(samples * (LEVEL / loudness(samples, rate)), PEAK)
    return samples


def limit(samples: Samples, ceiling: float) -> Samples:
    """Leaves the lower three quarters of the range alone, and bends the rest under the ceiling."""
    knee, room = 0.75 * ceiling, 0.25 * ceiling
    size = np.abs(samples)
    if size.max(initial=0) <= knee:
        return samples
    bent = np.copysign(knee + room * np.tanh((size - knee) / room), samples)
    return np.where(size > knee, bent, samples).astype(np.float32)
