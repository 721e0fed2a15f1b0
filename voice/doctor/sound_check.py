"""The doctor's loudspeaker and microphones: plays a clip at a time, and keeps what is heard."""

import time
from collections.abc import Sequence

import numpy as np

from voice.audio import RATE, Samples
from voice.audio.clock import Clock
from voice.audio.devices import Loudspeaker, Microphones, MicSpec
from voice.audio.mixer import Playing, mastered
from voice.doctor.findings import ShowFinding, fault
from voice.errors import Unavailable

POLL_S = 0.05


class SoundCheck:
    """Works with whichever devices open. One that fails is reported once, then done without."""

    def __init__(self, volume: float, report: ShowFinding) -> None:
        self.loudspeaker: Loudspeaker | None = None
        self.microphones: Microphones | None = None
        self._volume, self._report = volume, report
        self._clock = Clock()
        self._playing: Playing | None = None
        self._blocks: list[Samples] = []  # the microphones, with the reference as the last column
        self.position = 0  # samples recorded

    def open(self, specs: Sequence[MicSpec], loudspeaker: str | None) -> None:
        try:
            self.loudspeaker = Loudspeaker(self._render, self._clock, loudspeaker)
        except Unavailable as error:
            self._report(fault("loudspeaker", error))
        try:
            self.microphones = Microphones(specs, self._clock)
        except Unavailable as error:
            self._report(fault("microphone", error))

    def play(self, clip: Samples, then_wait: float = 0.2) -> None:
        """Returns when the stereo clip has been played, and the pause after it is over."""
        self._playing = playing = Playing(clip, self._volume)
        while self.loudspeaker and playing.remaining:
            self.listen()
        until = self._clock.now() + then_wait
        while self.loudspeaker and self._clock.now() < until:
            self.listen()

    def listen(self) -> Samples | None:
        """Records for a moment, and returns that block."""
        self._drop_failed()
        if not self.microphones:
            time.sleep(POLL_S)
            return None
        heard = self.microphones.read(POLL_S)
        played = np.zeros(len(heard), np.float32)
        if self.loudspeaker:
            played = self.loudspeaker.played(self.position, len(heard))
        self._blocks.append(np.column_stack([heard, played]))
        self.position += len(heard)
        return self._blocks[-1]

    def catch_up(self) -> None:
        """Records up to the present."""
        now = self._clock.now()
        while self.listen() is not None and self.position < now * RATE:
            pass

    def recorded(self) -> Samples:
        return np.concatenate(self._blocks)

    def close(self) -> None:
        for device in (self.loudspeaker, self.microphones):
            if device:
                device.close()

    def _render(self, frames: int) -> Samples:
        block = np.zeros((frames, 2), np.float32)
        if playing := self._playing:
            playing.add_to(block)
        return mastered(block)

    def _drop_failed(self) -> None:
        if self.loudspeaker and self.loudspeaker.failure:
            self._report(fault("loudspeaker", self.loudspeaker.failure))
            self.loudspeaker.close()
            self.loudspeaker = None
        if self.microphones and self.microphones.failure:
            self._report(fault("microphone", self.microphones.failure))
            self.microphones.close()
            self.microphones = None
