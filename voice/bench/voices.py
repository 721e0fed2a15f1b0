"""The synthetic voices of the shipped fixtures."""

import shutil
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import soxr

from voice.audio import RATE, Samples
from voice.audio.files import read_mono
from voice.audio.mixer import OUTPUT_RATE
from voice.errors import Unavailable
from voice.speaking.shaping import trimmed
from voice.speaking.synthesiser import Synthesiser

_FLITE = ("rms", "slt", "kal16")
_SYSTEM = (1, 3, 2, 0)  # places among its players' voices
_WORDS_A_MINUTE = 150
_PEAK = 0.5
_BEFORE, _AFTER = 0.1, 0.2  # seconds of quiet; the same in every clip, so that they can be lined up
_PATIENCE = 60  # seconds


class Voices:
    """Three of Flite's and one of the system's, or the system's alone. The clearest is first."""

    def __init__(self, synthesiser: Synthesiser) -> None:
        self._synthesiser = synthesiser
        self.has_flite = shutil.which("flite") is not None
        system = synthesiser.player_voices()
        clearest = (system[n] for n in _SYSTEM)
        self._system = {f"system-{n}": voice for n, voice in enumerate(clearest, start=1)}
        flite = [f"flite-{voice}" for voice in _FLITE if self.has_flite]
        self.names = [*flite, *self._system][:4]

    def say(self, text: str, name: str) -> Samples:
        """At 16 kHz. Any other name than ours is the narrator."""
        if name.startswith("flite-"):
            speech = trimmed(_by_flite(text, name.removeprefix("flite-")))
        else:
            rendered = self._synthesiser.render(text, _WORDS_A_MINUTE, self._system.get(name, ""))
            speech = soxr.resample(rendered, OUTPUT_RATE, RATE)
        quiet = round(_BEFORE * RATE), round(_AFTER * RATE)
        return np.pad(speech * np.float32(_PEAK / np.abs(speech).max()), quiet)


def _by_flite(text: str, voice: str) -> Samples:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "speech.wav")
        command = ["flite", "-voice", voice, "-t", text, "-o", str(path)]
        try:
            subprocess.run(command, check=True, capture_output=True, timeout=_PATIENCE)
        except subprocess.SubprocessError as error:
            raise Unavailable(f"Flite's voice {voice} has failed: install flite again.") from error
        return read_mono(path)
