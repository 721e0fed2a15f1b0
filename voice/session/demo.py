"""Synthetic voices play a whole game at one pretend microphone, through the real recogniser."""

from collections.abc import Mapping
from contextlib import ExitStack, closing
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
import soxr

from voice.audio import RATE, Samples
from voice.audio.files import AudioWriter
from voice.audio.mixer import OUTPUT_RATE
from voice.cues import Call, Cue
from voice.errors import PlayByEarError
from voice.hearing.listener import Listener
from voice.hearing.race_words.sign_ins import SignIns
from voice.host.game_options import GameOptions
from voice.host.inputs import Capabilities
from voice.recognisers.recogniser import Recogniser
from voice.session.autosave import Autosave
from voice.session.demo_players import DemoPlayer
from voice.session.listening_thread import AudioTap
from voice.session.output import Transcript
from voice.session.recorded import STEP, RecordedLoop
from voice.session.session import Table
from voice.settings import Settings
from voice.speaking.cue_player import AudioCuePlayer
from voice.speaking.synthesiser import Synthesiser, open_synthesiser

PLAYERS = {"bunnies": ("red", "blue", "green"), "cruise": ("red", "blue")}
_PLAYERS_RATES = (150, 160, 170)  # words a minute, so that a word is not the same each time
_VOICE, _ECHO, _HISS = 0.6, 0.25, 3e-4  # the pretend room, as gains
_ECHO_DELAY = 960  # samples
_SECONDS_TO_BE_UNDERSTOOD = 1.0  # before a player would think of speaking again
_LONGEST_GAME = 3600  # seconds


class _Eavesdropper(Transcript):
    """Lets the players hear the calls."""

    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self.last_call: Call | None = None

    def cue(self, cue: Cue, at: float) -> None:
        self.last_call = cue if isinstance(cue, Call) else self.last_call
        self._transcript.cue(cue, at)

    def event(self, name: str, at: float, fields: Mapping[str, Any]) -> None:
        self._transcript.event(name, at, fields)


class _Mouth:
    def __init__(self, player: DemoPlayer, synthesiser: Synthesiser, voice: str) -> None:
        self.player = player
        self._synthesiser, self._voice = synthesiser, voice
        self._rates = cycle(_PLAYERS_RATES)
        self._rest = np.zeros(0, np.float32)

    @property
    def is_free(self) -> bool:
        return not len(self._rest)

    def say(self, text: str, after: float) -> None:
        words = _VOICE * self._synthesiser.render(text, next(self._rates), self._voice)
        pauses = round(after * OUTPUT_RATE), round(_SECONDS_TO_BE_UNDERSTOOD * OUTPUT_RATE)
        self._rest = np.pad(words, pauses)

    def take(self, frames: int) -> Samples:
        taken, self._rest = self._rest[:frames], self._rest[frames:]
        return np.pad(taken, (0, frames - len(taken)))


class _PretendRoom:
    """Turns the loudspeaker and the voices, at OUTPUT_RATE, into a microphone and a reference."""

    def __init__(self, seed: int) -> None:
        self._resampler = soxr.ResampleStream(OUTPUT_RATE, RATE, 2, dtype="float32")
        self._ready = np.zeros((2 * STEP, 2), np.float32)  # covers the resampler's delay
        self._in_the_air = np.zeros(_ECHO_DELAY, np.float32)
        self._random = np.random.default_rng(abs(seed))

    def hear(self, played: Samples, voices: Samples) -> tuple[Samples, Samples]:
        sources = np.column_stack([played.mean(axis=1), voices])
        ready = np.concatenate([self._ready, self._resampler.resample_chunk(sources)])
        block, self._ready = ready[:STEP], ready[STEP:]
        air = np.concatenate([self._in_the_air, block[:, 0]])
        echo, self._in_the_air = air[:STEP, None], air[STEP:]
        hiss = self._random.standard_normal((STEP, 1), np.float32)
        return block[:, 1:] + _ECHO * echo + _HISS * hiss, block[:, 0]


def demo(
    game_options: GameOptions,
    recogniser: Recogniser,
    transcript: Transcript,
    out: Path | None = None,
    autosave: Autosave | None = None,
    tap: AudioTap | None = None,
) -> None:
    """Plays to the end. It uses none of the user's settings, and by default saves nothing."""
    with ExitStack() as stack:
        synthesiser = stack.enter_context(closing(open_synthesiser()))
        recording = stack.enter_context(AudioWriter(out, OUTPUT_RATE, 2)) if out else None
        settings, ears = Settings(), _Eavesdropper(transcript)
        cue_player = AudioCuePlayer(synthesiser, settings, realtime=False)
        capabilities = Capabilities(voices=SignIns())
        table = Table(
            capabilities, settings, game_options, cue_player, autosave or Autosave(None), ears
        )
        mouths = [
            _Mouth(DemoPlayer(player, game_options.seed), synthesiser, voice)
            for player, voice in zip(
                game_options.people or (), synthesiser.player_voices(), strict=False
            )
        ]
        table.begin(0.0)
        listener = Listener(recogniser, table.host.grammar)
        loop = RecordedLoop(table, listener, tap=tap)
        air = _PretendRoom(game_options.seed)
        while not table.host.finished:
            for mouth in mouths:
                if mouth.is_free and (remark := mouth.player.remark(table.host, ears.last_call)):
                    mouth.say(remark.text, remark.after)
            played = loop.narrate(STEP)
            voices = np.sum([mouth.take(len(played)) for mouth in mouths], axis=0)
            if recording:
                recording.write(np.clip(played + voices[:, None], -1, 1))
            loop.listen(*air.hear(played, voices))
            if cue_player.failure or loop.now > _LONGEST_GAME:
                raise PlayByEarError(
                    cue_player.failure or "The recogniser did not understand the demo's players."
                )
