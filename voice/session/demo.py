"""Synthetic voices play a whole game at one simulated microphone, through the real recogniser."""

from collections.abc import Generator
from contextlib import ExitStack, closing
from itertools import cycle
from pathlib import Path

import numpy as np
import soxr

from grammars import Command
from grammars.narration import script
from voice.audio import RATE, Samples
from voice.audio.files import AudioWriter
from voice.audio.mixer import OUTPUT_RATE, mastered
from voice.cues import Call
from voice.decision import Decision
from voice.errors import BadInput, PlayByEarError
from voice.hearing.race_words.sign_ins import SignIns
from voice.host.game_options import GameOptions
from voice.host.hosted_game import GAMES, Remark
from voice.host.inputs import Capabilities
from voice.host.prompt import YES, Prompt
from voice.recognisers.recogniser import Recogniser
from voice.session.audio_sources import RoomSource
from voice.session.events import Narrated, SessionEvent, Subscriber
from voice.session.session import Session
from voice.session.simulated_room import SimulatedRoom
from voice.settings import Settings
from voice.speaking.cue_player import AudioCuePlayer
from voice.speaking.synthesiser import Synthesiser, open_synthesiser

_PLAYERS_RATES = (150, 160, 170)  # words a minute, so that a word is not the same each time
_VOICE, _HISS = 0.6, 3e-4  # gains
_SECONDS_TO_BE_UNDERSTOOD = 1.0  # before a player would think of speaking again
_LONGEST_GAME = 3600  # seconds


class _Actor:
    """One player's voice."""

    def __init__(self, session: Session, player: str, synthesiser: Synthesiser, voice: str) -> None:
        self._host, self._player = session.host, player
        self._synthesiser, self._voice = synthesiser, voice
        match = self._host.match
        assert match
        if (mind := GAMES[match.setup.game].demo_player(match, player)) is None:
            raise BadInput(f"There is no demo of {match.setup.game}.")
        self._mind, self._leads = mind, match.setup.players[0] == player
        self._rates, self._ways_to_continue = (
            cycle(_PLAYERS_RATES),
            cycle(script()["demo.continue"]),
        )
        self._unsaid = np.zeros(0, np.float32)

    def act(self, last_call: Call | None) -> Samples | None:
        """What they begin to say now, at OUTPUT_RATE."""
        if len(self._unsaid) or not (remark := self._remark(last_call)):
            return None
        words = _VOICE * self._synthesiser.render(remark.text, next(self._rates), self._voice)
        pauses = round(remark.after * OUTPUT_RATE), round(_SECONDS_TO_BE_UNDERSTOOD * OUTPUT_RATE)
        self._unsaid = np.pad(words, pauses)
        return self._unsaid

    def say(self, frames: int) -> Samples:
        said, self._unsaid = self._unsaid[:frames], self._unsaid[frames:]
        return np.pad(said, (0, frames - len(said)))

    def _remark(self, last_call: Call | None) -> Remark | None:
        host, wait = self._host, self._host.wait
        if wait is None or not host.expects(Decision("", Command("play"), 0.0, seat=self._player)):
            return None
        if host.paused_since is not None:
            return Remark(next(self._ways_to_continue)) if self._leads else None
        if isinstance(wait, Prompt) and wait.ask.example == YES.text:
            return Remark(YES.text) if self._leads else None
        return self._mind.remark(wait, last_call)


def demo(
    options: GameOptions, recogniser: Recogniser, output: Subscriber, out: Path | None = None
) -> None:
    """Plays to the end. It uses none of the user's settings, and saves nothing."""
    last_call: Call | None = None

    def note_call(event: SessionEvent, at: float) -> None:
        nonlocal last_call
        if isinstance(event, Narrated) and isinstance(event.cue, Call):
            last_call = event.cue

    def direct(played: Samples) -> bool:
        if cue_player.failure or session.now > _LONGEST_GAME:
            raise PlayByEarError(
                cue_player.failure or "The recogniser did not understand the demo's players."
            )
        for actor in actors:
            if (speech := actor.act(last_call)) is not None:
                room.place(_at_the_microphone(speech), session.now)
        voices = np.sum([actor.say(len(played)) for actor in actors], axis=0)
        if recording:
            recording.write(mastered(played + voices[:, None]))
        return not session.host.finished

    with ExitStack() as stack:
        synthesiser = stack.enter_context(closing(open_synthesiser()))
        recording = stack.enter_context(AudioWriter(out, OUTPUT_RATE, 2)) if out else None
        cue_player = AudioCuePlayer(synthesiser, Settings(), realtime=False, full_sound=True)
        capabilities = Capabilities(voices=SignIns())
        session = Session(options, cue_player, [output, note_call], capabilities=capabilities)
        session.begin()
        cast = zip(options.people or (), synthesiser.player_voices(), strict=False)
        actors = [_Actor(session, player, synthesiser, voice) for player, voice in cast]
        room = SimulatedRoom(options.seed, noise=_HISS)
        session.run(RoomSource(room, direct, recogniser))


def _at_the_microphone(speech: Samples) -> Generator[Samples]:
    yield np.pad(soxr.resample(speech, OUTPUT_RATE, RATE)[:, None], ((0, 0), (0, 1)))
