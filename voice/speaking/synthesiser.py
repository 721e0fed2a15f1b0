"""Text in, samples out."""

import sys
import threading
from contextlib import suppress

import numpy as np

from voice.audio import Samples
from voice.audio.loudness import normalise
from voice.audio.mixer import OUTPUT_RATE
from voice.errors import Unavailable
from voice.settings import FASTEST, SLOWEST
from voice.speaking import piper
from voice.speaking.cache import SpeechCache
from voice.speaking.process import EngineFailed, EngineProcess
from voice.speaking.shaping import decoded, quickened, trimmed
from voice.storage import places

ESPEAK_NARRATORS = ("en-us+f3", "en-gb-x-rp", "en+f1", "en-gb-scotland")
ESPEAK_PLAYERS = ("en+m3", "en-gb-x-rp+f3", "en-us+m1", "en-us+steph")
# "Change voice" steps through them aloud, so the list must be short.
MOST_SYSTEM_VOICES = 5

CURE = (
    "install espeak-ng (on Debian: sudo apt install espeak-ng)"
    if sys.platform == "linux"
    else "install an English voice in the system's speech settings"
)


class Synthesiser:
    """Renders lines in the system's voices or in Piper's. Thread-safe."""

    def __init__(self) -> None:
        self._cache = SpeechCache(places.speech_cache())
        self._system = EngineProcess("system")
        self._lock = threading.Lock()
        self._pipers: dict[str, EngineProcess] = {}
        self._broken: set[str] = set()

    def render(self, text: str, rate: int, voice: str = "", private: bool = False) -> Samples:
        """Read-only mono samples at OUTPUT_RATE, trimmed and of even loudness.

        `rate` is in words a minute. A voice that is unknown or broken gives way to the default.
        Raises Unavailable if that fails too. What is `private` is never cached on disk.
        """
        text = " ".join("".join(c if c.isprintable() else " " for c in text).split())
        if not any(c.isalnum() for c in text):
            return np.zeros(0, np.float32)
        return self._render(text, min(max(rate, SLOWEST), FASTEST), voice, private, afresh=False)

    def voices(self) -> list[str]:
        """The narrators to choose from. The first is the default."""
        natural = [voice for voice in piper.installed_voices() if voice not in self._broken]
        return ["", *natural, *self._system_voices(ESPEAK_NARRATORS)]

    def is_robotic(self) -> bool:
        """Whether the system's voice is espeak-ng. Other systems have natural ones of their own."""
        return bool(self._system.describe()["driver"] == "espeak")

    def player_voices(self) -> list[str]:
        """At least four voices for synthetic players. They repeat if the system has too few."""
        voices = self._system_voices(ESPEAK_PLAYERS) or [""]
        return voices if len(voices) >= 4 else (voices * 4)[:4]

    def start(self, voice: str = "") -> None:
        """Starts the default voice, and loads `voice` in the background. Raises Unavailable."""
        if engine := self._piper(voice):
            threading.Thread(target=_warm, args=(engine,), name="piper", daemon=True).start()
        try:
            self._system.describe()
        except EngineFailed as error:
            if not engine:
                raise Unavailable(f"There is no voice to speak with: {CURE}.") from error

    def try_voice(self, voice: str) -> None:
        """Has the engine itself speak, whatever is cached. A broken voice leaves `voices`.

        Raises Unavailable if there is nothing to fall back on either.
        """
        self._render("Test.", FASTEST, voice, private=False, afresh=True)

    def close(self) -> None:
        for engine in (self._system, *self._pipers.values()):
            engine.close()

    def _system_voices(self, of_espeak: tuple[str, ...]) -> list[str]:
        try:
            system = self._system.describe()
        except EngineFailed:
            return []
        voices = of_espeak if system["driver"] == "espeak" else system["voices"]
        return list(voices[:MOST_SYSTEM_VOICES])

    def _piper(self, voice: str) -> EngineProcess | None:
        if not voice.startswith(piper.PREFIX) or voice in self._broken:
            return None
        with self._lock:
            if voice not in self._pipers and (model := piper.installed_voices().get(voice)):
                self._pipers[voice] = EngineProcess("piper", str(model))
            return self._pipers.get(voice)

    def _render(self, text: str, rate: int, voice: str, private: bool, *, afresh: bool) -> Samples:
        natural = self._piper(voice)
        if voice.startswith(piper.PREFIX) and not natural:
            voice = ""
        key = f"{voice}\n{rate}\n{text}"
        if not afresh and (known := self._cache.get(key)) is not None:
            return known
        spoken_rate = piper.nearest_rate(rate) if natural else rate
        try:
            samples = trimmed(decoded((natural or self._system).speak(text, spoken_rate, voice)))
        except (EngineFailed, ValueError) as error:
            if not natural:
                raise Unavailable(f"The voice has stopped working ({error}): {CURE}.") from error
            self._broken.add(voice)
            return self._render(text, rate, "", private, afresh=afresh)
        if spoken_rate != rate and len(samples):
            samples = quickened(samples, rate / spoken_rate)
        return self._cache.put(key, normalise(samples, OUTPUT_RATE), private)


def open_synthesiser(voice: str = "") -> Synthesiser:
    """A running synthesiser, with `voice` warming up. Raises Unavailable, with the cure."""
    synthesiser = Synthesiser()
    synthesiser.start(voice)
    return synthesiser


def _warm(engine: EngineProcess) -> None:
    with suppress(EngineFailed):  # the first line finds out, and falls back
        engine.describe()
