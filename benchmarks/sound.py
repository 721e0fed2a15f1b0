"""Measures the voice and the devices on a private sound server: python -m benchmarks.sound"""

import os
import tempfile
import time
from pathlib import Path
from statistics import median
from unittest.mock import patch

import numpy as np

from tests.support.virtual_audio import VirtualAudio
from voice.audio import RATE
from voice.audio.clock import Clock
from voice.audio.devices import Loudspeaker, Microphones, MicSpec
from voice.audio.mixer import OUTPUT_RATE
from voice.cues import Call, Say, Sound
from voice.doctor.measures import echo_lag
from voice.settings import Settings
from voice.speaking import piper
from voice.speaking.clips import clip_for
from voice.speaking.cue_player import AudioCuePlayer
from voice.speaking.synthesiser import open_synthesiser

LINES = [f"Red swerves left and grabs {count} shiny coins." for count in range(2, 22)]
CALL = Call(("coin", "dice", "clear"), banana=False, text="")


def timed(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - began)


def measure_voice(voice):
    began = time.perf_counter()
    synthesiser = open_synthesiser(voice)
    synthesiser.render("Hello.", 180, voice)
    first = time.perf_counter() - began
    line = median(timed(synthesiser.render, text, 180, voice) for text in LINES)
    call = len(clip_for(CALL, synthesiser, Settings(rate=200, voice=voice))) / OUTPUT_RATE
    synthesiser.close()
    print(
        f"Voice {voice or 'default'}: first line after {first:.2f} s, "
        f"then {line:.0f} ms a sentence; a call lasts {call:.2f} s."
    )


class Rig:
    def __init__(self, synthesiser):
        self.clock = Clock()
        self.cue_player = AudioCuePlayer(synthesiser, Settings(), realtime=True)
        self.loudspeaker = Loudspeaker(
            self.cue_player.render, self.clock, skip_to=self.cue_player.skip_to
        )
        self.microphones = Microphones([MicSpec()], self.clock)
        self.position = 0

    def listen(self, seconds):
        """The microphone and the echo reference, as two rows."""
        blocks, end = [], self.position + seconds * RATE
        while self.position < end:
            heard = self.microphones.read(0.1)[:, 0]
            blocks.append([heard, self.loudspeaker.played(self.position, len(heard))])
            self.position += len(heard)
        return np.hstack(blocks)


def measure_devices(audio):
    synthesiser = open_synthesiser()
    rig = Rig(synthesiser)
    rig.listen(2)
    delays = []
    for _ in range(20):
        time.sleep(np.random.uniform(0, 0.03))
        asked, start = rig.clock.now(), rig.position
        rig.cue_player.overlay(Sound("card", "red", "straight"))
        delays.append((start + np.argmax(np.abs(rig.listen(0.5)[0]) > 0.01)) / RATE - asked)
    print(f"From asking for a card's sound to hearing it: {1000 * median(delays):.0f} ms.")

    for text in LINES:
        rig.cue_player.queue(Say(text))
    lags = [echo_lag(*rig.listen(2)) for _ in range(20)]
    print(f"Over 40 s of speech, the echo's delay moved by {np.ptp(lags) * RATE:.0f} samples.")

    rig.cue_player.hush()
    audio.speak(np.random.normal(0, 0.001, 25 * RATE), wait=False)
    rig.listen(2)
    began = time.process_time()
    rig.listen(20)
    print(f"Both devices open in a quiet room: {(time.process_time() - began) / 20:.1%} of a core.")
    synthesiser.close()


def main():
    voices, folder = ["", *piper.installed_voices()], piper.voices_folder()
    with (
        tempfile.TemporaryDirectory() as empty,
        patch("voice.storage.places.cache", return_value=Path(empty)),
        patch.object(piper, "voices_folder", return_value=folder),
    ):
        for voice in voices:
            measure_voice(voice)
    with VirtualAudio(echo=0.5) as audio:
        os.environ.update(audio.env)
        measure_devices(audio)


if __name__ == "__main__":
    main()
