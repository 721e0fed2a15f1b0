"""A private PulseAudio server with a loudspeaker and four microphones, for tests and benchmarks.

ALSA reads its configuration once, so give `env` to a subprocess that opens the devices.
There the defaults are the loudspeaker and the first microphone, and `MICROPHONES` names all four.
"""

import os
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np

RATE = 16_000
MICROPHONES = ("vmic1", "vmic2", "vmic3", "vmic4")
PATIENCE_S = 30


class VirtualAudio:
    """With `echo`, the first microphone hears the loudspeaker at that gain, with no delay.

    Unless `stereo`, the loudspeaker is mono.
    """

    def __init__(self, *, echo: float = 0.0, stereo: bool = False):
        self._echo = echo
        self._channels = 2 if stereo else 1
        self._server = None
        self._clients = []

    def __enter__(self):
        # Not pytest's tmp_path: a socket's path must be short.
        self._folder = Path(tempfile.mkdtemp(prefix="audio-"))
        devices = ["pcm.!default {type pulse}"]
        devices += [f"pcm.{name} {{type pulse; device {name}.monitor}}" for name in MICROPHONES]
        (self._folder / "alsa.conf").write_text("\n".join(devices) + "\n")
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder, ignore_errors=True)

    @property
    def env(self):
        """This process's environment, pointed at the server."""
        return os.environ | {
            "PULSE_SERVER": f"unix:{self._folder}/socket",
            "PULSE_COOKIE": f"{self._folder}/cookie",
            "PULSE_SINK": "speaker",
            "PULSE_SOURCE": f"{MICROPHONES[0]}.monitor",
            "ALSA_CONFIG_PATH": f"{self._folder}/alsa.conf",
        }

    def start(self):
        """Starts the server, on the same socket each time."""
        # Without norewinds, a stream's first callback comes after nearly two seconds.
        sink = f"module-null-sink rate={RATE} norewinds=1"
        modules = [f"{sink} channels=1 sink_name={name}" for name in MICROPHONES]
        if self._echo:
            modules.append(
                f"module-remap-sink sink_name=speaker master={MICROPHONES[0]} "
                f"channels={self._channels}"
            )
        else:
            modules.append(f"{sink} channels={self._channels} sink_name=speaker")
        modules.append(f"module-native-protocol-unix socket={self._folder}/socket auth-anonymous=1")
        private = {"HOME": str(self._folder), "XDG_RUNTIME_DIR": str(self._folder)}
        self._server = subprocess.Popen(
            ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]
            + [f"--load={module}" for module in modules],
            env=self.env | private | {"DBUS_SESSION_BUS_ADDRESS": "disabled:"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        deadline = time.monotonic() + PATIENCE_S
        volume = ["pactl", "set-sink-volume", "speaker", f"{self._echo or 1:.6f}"]
        while subprocess.run(volume, env=self.env, capture_output=True).returncode:
            if self._server.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError("PulseAudio did not start")
            time.sleep(0.05)

    def stop(self):
        """Kills the server, as a crash would."""
        for process in filter(None, [self._server, *self._clients]):
            process.kill()
            process.wait()
        self._server, self._clients = None, []
        (self._folder / "socket").unlink(missing_ok=True)

    @contextmanager
    def frozen(self):
        """Meanwhile the server keeps its connections but answers nothing."""
        self._server.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._server.send_signal(signal.SIGCONT)

    def suspend(self, mic, suspended=True):
        """Stops one microphone's samples, with no error, or lets them flow again."""
        command = ["pactl", "suspend-sink", MICROPHONES[mic], str(int(suspended))]
        subprocess.run(command, env=self.env, check=True, timeout=PATIENCE_S)

    def speak(self, samples, mic=0, *, rate=RATE, wait=True):
        """Plays mono samples into a microphone; with `wait`, returns when they have been heard."""
        with tempfile.TemporaryFile() as file:
            file.write(np.asarray(samples, "<f4").tobytes())
            file.seek(0)
            player = self._client("--playback", MICROPHONES[mic], rate, 1, stdin=file)
        if wait:
            player.wait(PATIENCE_S + len(samples) / rate)

    def record(self, mic=None):
        """Starts recording the loudspeaker, or what a microphone hears."""
        source, channels = ("speaker", self._channels) if mic is None else (MICROPHONES[mic], 1)
        recorder = self._client(
            "--record", f"{source}.monitor", RATE, channels, stdout=subprocess.PIPE
        )
        return Recording(recorder, channels)

    def _client(self, mode, device, rate, channels, **pipes):
        latency = 20 if mode == "--record" else 100
        command = ["pacat", mode, "--raw", "--format=float32le", f"--device={device}"]
        command += [f"--rate={rate}", f"--channels={channels}", f"--latency-msec={latency}"]
        client = subprocess.Popen(command, env=self.env, stderr=subprocess.DEVNULL, **pipes)
        self._clients = [other for other in self._clients if other.poll() is None] + [client]
        return client


class Recording:
    """Grows until it is stopped, or the server is."""

    def __init__(self, recorder, channels):
        self._recorder, self._channels = recorder, channels
        self._bytes = bytearray()
        self._began = float("inf")
        self._thread = threading.Thread(target=self._collect, daemon=True)
        self._thread.start()

    def samples(self):
        """All so far, at RATE: flat if mono, else a column for each side."""
        taken = bytes(self._bytes)
        flat = np.frombuffer(taken, "<f4", len(taken) // (4 * self._channels) * self._channels)
        return flat if self._channels == 1 else flat.reshape(-1, self._channels)

    def time_of(self, sample):
        """When that sample sounded, by `time.monotonic`."""
        return self._began + sample / RATE

    def stop(self):
        self._recorder.terminate()
        self._thread.join(PATIENCE_S)
        return self.samples()

    def _collect(self):
        with self._recorder.stdout as pipe:
            while chunk := pipe.read1():
                self._bytes += chunk
                # Chunks can only be late, so the earliest estimate is the best.
                length = len(self._bytes) / (4 * self._channels * RATE)
                self._began = min(self._began, time.monotonic() - length)
