"""Words compared by their sound alone, in Whisper's encoder.

The phoneme network is best on words that it has heard real people say, and this makes up for the
others. `python -m training` fits the projection, and makes the exemplars: each of the games'
one-word moves, in a few synthetic voices.
"""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from voice.audio import RATE, Samples
from voice.recognisers.warping import unit_rows, warped_distances
from voice.recognisers.whisper.encoder import FRAME_SECONDS, Encoder

EXEMPLARS = Path(__file__).with_name("exemplars.safetensors")


class Exemplars:
    def __init__(self, encoder: Encoder) -> None:
        stored, self._encoder = load_file(EXEMPLARS), encoder
        self._mean, self._projection = stored.pop("mean"), stored.pop("projection")
        self._by_word: dict[str, list[Samples]] = {}
        for name, frames in stored.items():
            self._by_word.setdefault(name.split()[0], []).append(unit_rows(frames.astype("f")))

    def project(self, frames: Samples) -> Samples:
        """Another size of Whisper has no projection."""
        is_ours = frames.shape[1] == len(self._mean)
        return (frames - self._mean) @ self._projection if is_ours else frames

    def distances(self, audio: Samples, words: Iterable[str]) -> dict[str, float]:
        """From the audio to each of these words that has exemplars. Nearest first."""
        known = [word for word in words if word in self._by_word]
        if not known or len(said := trimmed_word(audio)) > 1.2 * RATE:
            return {}
        frames = unit_rows(self.project(embedded(self._encoder, said)))
        every = [exemplar for word in known for exemplar in self._by_word[word]]
        if frames.shape[1] != every[0].shape[1]:
            return {}
        means = np.reshape(warped_distances(frames, every), (len(known), -1)).mean(axis=1)
        return {known[n]: float(means[n]) for n in np.argsort(means)}


def embedded(encoder: Encoder, audio: Samples) -> Samples:
    """A word's frames, from a window of a second: a longer one compares words no better."""
    word = audio * np.float32(0.04 / (audio.std() + 1e-9))  # an RMS that Whisper is used to
    return encoder.encode(word, 1.0)[: max(1, round(len(word) / RATE / FRAME_SECONDS))]


def trimmed_word(audio: Samples) -> Samples:
    """What is within 22 dB of the loudest moment, with hisses turned up, and 60 ms either side."""
    step = RATE // 50
    brightened = np.pad(audio[1:] - audio[:-1] / 2, (0, step - (len(audio) - 1) % step))
    power = np.square(brightened).reshape(-1, step).sum(axis=1)
    loud = np.flatnonzero(power >= power.max() * 10**-2.2)
    return audio[max(0, loud[0] - 3) * step : (loud[-1] + 4) * step]
