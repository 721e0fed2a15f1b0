"""Opens the sound equipment for a live game, and closes it again."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import Self

from grammars import load_grammar
from voice.audio.clock import Clock
from voice.audio.devices import Loudspeaker, Microphones, MicSpec
from voice.hearing.listener import Listener
from voice.recognisers.recogniser import Recogniser
from voice.session.listening_thread import AudioTap, ListeningThread
from voice.settings import Settings
from voice.speaking.cue_player import AudioCuePlayer
from voice.speaking.synthesiser import Synthesiser


class Equipment:
    """Each `open_` method raises Unavailable, and leaves the rest usable."""

    def __init__(self) -> None:
        self.clock = Clock()
        self.cue_player: AudioCuePlayer | None = None
        self.loudspeaker: Loudspeaker | None = None
        self.microphones: Microphones | None = None
        self.listening: ListeningThread | None = None
        self._channels = 0
        self._opened = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    @property
    def output_failure(self) -> str | None:
        """One sentence, once the loudspeaker or the voice has stopped working."""
        return (
            self.loudspeaker.failure or self.cue_player.failure
            if self.loudspeaker and self.cue_player
            else None
        )

    def open_loudspeaker(
        self,
        synthesiser: Synthesiser,
        settings: Settings,
        speech: bool = True,
        device: str | int | None = None,
    ) -> AudioCuePlayer:
        cue_player = AudioCuePlayer(synthesiser, settings, realtime=True, speech=speech)
        self._opened.callback(cue_player.close)
        self.loudspeaker = Loudspeaker(
            cue_player.render, self.clock, device, skip_to=cue_player.skip_to
        )
        self._opened.callback(self.loudspeaker.close)
        self.cue_player = cue_player
        return cue_player

    def open_microphones(self, specs: Sequence[MicSpec]) -> None:
        self.microphones, self._channels = Microphones(specs, self.clock), len(specs)
        self._opened.callback(self.microphones.close)

    def start_listening(
        self, recogniser: Recogniser, tap: AudioTap | None = None
    ) -> ListeningThread:
        assert self.microphones, "open the microphones first"
        grammar = load_grammar("menu")
        listener = Listener(recogniser, grammar, self._channels)
        self.listening = ListeningThread(self.microphones, self.loudspeaker, listener, grammar, tap)
        self._opened.callback(self.listening.close)
        return self.listening
