"""One open device, watched for signs of death."""

import atexit
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from voice.audio import Samples, portaudio
from voice.audio.clock import Clock
from voice.audio.portaudio import Device, DeviceKind
from voice.errors import Unavailable

# Seconds a callback. Shorter answers sooner, but every wake-up costs CPU all day long.
BLOCK_S: dict[DeviceKind, float] = {"microphone": 0.03, "loudspeaker": 0.02}
# Seconds buffered by the device: the longest that a callback can be late without a glitch.
BUFFER_S: dict[DeviceKind, float] = {"microphone": 0.09, "loudspeaker": 0.04}
# Silence is counted in checks, not by the clock, so that Ctrl-Z does not look like a dead device.
CHECK_S = 0.15
STALLED_CHECKS, DEAD_CHECKS = 2, 10
OPEN_PATIENCE_S, CLOSE_PATIENCE_S = 8.0, 1.0
# A callback waits this long for a busy thread at each NumPy call. Python's own 5 ms adds up.
SWITCH_INTERVAL_S = 0.0005

_OTHER_RATES = (48_000, 44_100, 32_000, 24_000, 22_050, 16_000, 96_000, 8_000)  # Hz
_INVALID_SAMPLE_RATE = -9997  # PortAudio's code

T = TypeVar("T")

_streams: set["Stream"] = set()


class _RateRefused(Unavailable):
    pass


def favour_audio_threads() -> None:
    sys.setswitchinterval(min(sys.getswitchinterval(), SWITCH_INTERVAL_S))


def at_a_rate_it_takes(device: Device, start: Callable[[Device], T]) -> T:
    """A device states one rate for both directions, and may refuse it in either."""
    *rates, last = dict.fromkeys((device.rate, *_OTHER_RATES))
    for rate in rates:
        with suppress(_RateRefused):
            return start(replace(device, rate=rate))
    return start(replace(device, rate=last))


class Stream:
    """Calls `move(block, timestamp)` for each block: the clock time when it was or will be sound.

    A thread of its own opens, watches and closes it, since on a dead device any call may hang.
    """

    def __init__(
        self,
        device: Device,
        kind: DeviceKind,
        channels: int,
        clock: Clock,
        move: Callable[[Samples, float], None],
    ) -> None:
        self.failure: str | None = None
        self._device, self._kind, self._channels = device, kind, channels
        self._clock, self._move = clock, move
        self._name = f'The {kind} "{device.name}"'
        self._latency = BUFFER_S[kind]
        self._silent_checks = 0
        self._is_rate_refused = False
        self._answered = threading.Event()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name=kind, daemon=True)

    @property
    def stalled(self) -> bool:
        return self._silent_checks > STALLED_CHECKS or self._closing.is_set()

    def open(self) -> None:
        """Returns when the device is running. Raises Unavailable."""
        favour_audio_threads()
        _streams.add(self)
        self._thread.start()
        if not self._answered.wait(OPEN_PATIENCE_S):
            self._fail("does not answer: restart the sound server, or plug it in again")
        if self.failure:
            self.close()
            raise (_RateRefused if self._is_rate_refused else Unavailable)(self.failure)

    def close(self) -> None:
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join(CLOSE_PATIENCE_S)

    def _run(self) -> None:
        sounddevice = portaudio.library()
        is_input = self._kind == "microphone"
        stream = None
        try:
            stream = (sounddevice.InputStream if is_input else sounddevice.OutputStream)(
                device=self._device.index,
                samplerate=self._device.rate,
                channels=self._channels,
                dtype="float32",
                blocksize=round(BLOCK_S[self._kind] * self._device.rate),
                latency=self._latency,
                callback=self._on_block,
                finished_callback=self._on_death,
            )
            self._latency = stream.latency
            stream.start()
            self._watch()
        except sounddevice.PortAudioError as error:
            self._is_rate_refused = _INVALID_SAMPLE_RATE in error.args[1:2]
            self._fail(
                f"cannot be opened ({error.args[0].rpartition(': ')[2]}): "
                "plug it in, or close the program that is using it"
            )
        finally:
            if stream is not None:
                stream.abort()
                stream.close()
            _streams.discard(self)

    def _watch(self) -> None:
        while not self._closing.wait(CHECK_S):
            self._silent_checks += 1
            # A device may take seconds to start, as over Bluetooth: open() is patient with that.
            if self._silent_checks > DEAD_CHECKS and self._answered.is_set():
                self._on_death()

    def _on_block(self, block: Samples, frames: int, times: Any, status: object) -> None:
        now = self._clock.now()
        self._silent_checks = 0
        if not self._answered.is_set():
            self._answered.set()
        if self._kind == "microphone":
            stamp, guess = times.inputBufferAdcTime, -self._latency
        else:
            stamp, guess = times.outputBufferDacTime, self._latency
            block.fill(0)
        if self._closing.is_set():
            return
        try:
            # Some drivers give no timestamps.
            self._move(block, now + (stamp - times.currentTime if times.currentTime else guess))
        except Exception as error:  # it would be printed as a traceback, and lost
            self._fail(f"was stopped by a fault ({type(error).__name__}: {error})")

    def _on_death(self) -> None:
        self._fail("has stopped: check that it is plugged in and the sound server is running")

    def _fail(self, reason: str) -> None:
        if not self._closing.is_set():
            self.failure = f"{self._name} {reason}."
            self._closing.set()
            self._answered.set()


@atexit.register
def close_streams() -> bool:
    """Closes every stream, and says whether all of them let go."""
    for stream in list(_streams):
        stream.close()
    return not _streams
