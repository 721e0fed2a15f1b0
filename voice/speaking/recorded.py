"""The downloaded recordings, as raw material for effects and backdrops."""

import numpy as np

from voice.speaking.shaping import decoded, trimmed
from voice.storage import recordings
from voice.tones import Wave


def recorded_wave(name: str) -> Wave | None:
    """None if it has not been fetched, or has been damaged since."""
    file = recordings.stored(name)
    return None if file is None else trimmed(decoded(file)).astype(np.float64)
