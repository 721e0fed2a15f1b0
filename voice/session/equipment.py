"""Opens the sound equipment for a live game, and closes it again."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import Self

from grammars import load_grammar
from voice.audio.clock import Clock
from voice.audio.devices import Loudspeaker, Microphones, MicSpec
from voice.hearing.listener import Listener
from voice.recognisers.recogniser import Recogniser
from voice.session.ear import Ear, Witness
from voice.settings import Settings
from voice.speaking.stage import AudioStage
from voice.speaking.synthesiser import Synthesiser


class Equipment:
    """Each `open_` method raises Unavailable, and leaves the rest usable."""

    def __init__(self) -> None:
        self.clock = Clock()
        self.stage: AudioStage | None = None
        self.loudspeaker: Loudspeaker | None = None
        self.microphones: Microphones | None = None
        self.ear: Ear | None = None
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
            self.loudspeaker.failure or self.stage.failure
            if self.loudspeaker and self.stage
            else None
        )

    def open_loudspeaker(
        self,
        synthesiser: Synthesiser,
        settings: Settings,
        speech: bool = True,
        device: str | int | None = None,
    ) -> AudioStage:
        stage = AudioStage(synthesiser, settings, realtime=True, speech=speech)
        self._opened.callback(stage.close)
        self.loudspeaker = Loudspeaker(stage.render, self.clock, device, skip_to=stage.skip_to)
        self._opened.callback(self.loudspeaker.close)
        self.stage = stage
        return stage

    def open_microphones(self, specs: Sequence[MicSpec]) -> None:
        self.microphones, self._channels = Microphones(specs, self.clock), len(specs)
        self._opened.callback(self.microphones.close)

    def open_ear(self, recogniser: Recogniser, witness: Witness | None = None) -> Ear:
        assert self.microphones, "open the microphones first"
        grammar = load_grammar("menu")
        listener = Listener(recogniser, grammar, self._channels)
        self.ear = Ear(self.microphones, self.loudspeaker, listener, grammar, witness)
        self._opened.callback(self.ear.close)
        return self.ear
