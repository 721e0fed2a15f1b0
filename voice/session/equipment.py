"""Opens the sound equipment for a live game, and closes it again."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing
from typing import Self

from grammars import load_grammar
from voice.audio.clock import Clock
from voice.audio.devices import Loudspeaker, Microphones, MicSpec
from voice.audio.portaudio import find_device, list_devices
from voice.cues import Cue
from voice.errors import Unavailable
from voice.hearing.listener import Listener
from voice.recognisers.recogniser import Recogniser
from voice.session.listening_thread import AudioTap, ListeningThread
from voice.settings import Settings
from voice.speaking.cue_player import AudioCuePlayer
from voice.speaking.synthesiser import Synthesiser, open_synthesiser

_POLL = 0.02  # seconds


class Equipment:
    """Each `open_` method raises Unavailable, and leaves the rest usable."""

    def __init__(self) -> None:
        self.clock = Clock()
        self.cue_player: AudioCuePlayer | None = None
        self.loudspeaker: Loudspeaker | None = None
        self.microphones: Microphones | None = None
        self.listening: ListeningThread | None = None
        self._synthesiser: Synthesiser | None = None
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

    def narrator_voices(self) -> list[str]:
        return self._synthesiser.voices() if self._synthesiser else []

    def open_loudspeaker(
        self, settings: Settings, speech: bool = True, device: str | int | None = None
    ) -> AudioCuePlayer:
        find_device(device, "loudspeaker", list_devices())  # spares starting a voice for nobody
        self._synthesiser = self._opened.enter_context(closing(open_synthesiser(settings.voice)))
        cue_player = AudioCuePlayer(self._synthesiser, settings, realtime=True, speech=speech)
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

    def play(self, *cues: Cue, meanwhile: Callable[[], None] = lambda: None) -> float:
        """Outside any game. Returns when the last has ended, with the time. Raises Unavailable."""
        assert self.cue_player, "open the loudspeaker first"
        for cue in cues:
            self.cue_player.queue(cue)
        while not (failure := self.output_failure):
            for report in self.cue_player.progress(self.clock.now()):
                if report.ended and report.cue is cues[-1]:
                    return report.at
            meanwhile()
            time.sleep(_POLL)
        raise Unavailable(failure)


def microphones_by_owner(
    own: Mapping[str, MicSpec], people: Sequence[str], key_players: Sequence[str]
) -> dict[str | None, MicSpec]:
    """Whoever has no microphone or keys of their own shares the default one."""
    owned: dict[str | None, MicSpec] = dict(own.items())
    others = set(people) - {*owned, *key_players}
    default_is_free = all(spec.device not in (None, "default") for spec in owned.values())
    return owned | {None: MicSpec()} if default_is_free and (others or not owned) else owned
