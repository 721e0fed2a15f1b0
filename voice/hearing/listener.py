"""Samples in, commands out: the one listening path, for microphones and recordings alike."""

import numpy as np

from grammars import Grammar
from grammars.expectation import NOTHING_EXPECTED
from grammars.understanding import prepare
from voice.audio import RATE, Samples
from voice.audio.echo import BLOCK
from voice.deciding.scorer import Scorer, fitted_scorer
from voice.decision import Decision
from voice.errors import BadInput
from voice.hearing.channel import Channel
from voice.hearing.front_end.noise_model import NoiseModel
from voice.hearing.race_words.seating import Seating
from voice.hearing.reception import ReceptionWatch
from voice.memory import give_back_freed_memory
from voice.reception import Reception
from voice.recognisers.recogniser import Recogniser

MOST_CHANNELS = 8


class Listener:
    """Has no threads and no clock but the samples; how they are cut into blocks changes nothing."""

    def __init__(
        self,
        recogniser: Recogniser,
        grammar: Grammar,
        channels: int = 1,
        scorer: Scorer | None = None,
    ) -> None:
        if not 1 <= channels <= MOST_CHANNELS:
            raise BadInput(f"There are {channels} channels; use 1 to {MOST_CHANNELS}.")
        self._recogniser, self._grammar = recogniser, grammar
        self._noise_model = NoiseModel(channels)
        scorer = scorer or fitted_scorer()
        self._channels = [
            Channel(self._noise_model, n, recogniser, scorer) for n in range(channels)
        ]
        self._watches = [ReceptionWatch(self._noise_model, n) for n in range(channels)]
        self._has_just_decided = False
        self._waiting = np.zeros((channels + 1, 0), np.float32)  # the reference is the last row
        self._read = 0

    @property
    def now(self) -> float:
        """Seconds read."""
        return self._read / RATE

    @property
    def undecided_since(self) -> list[float | None]:
        """For each channel, the earliest start that a result not yet returned may have."""
        return [channel.undecided_since for channel in self._channels]

    @property
    def speaking(self) -> bool:
        """Whether a player's voice is going on now."""
        return any(channel.speaking for channel in self._channels)

    @property
    def receptions(self) -> list[Reception]:
        return [watch.reception for watch in self._watches]

    @property
    def loudspeaker_delay(self) -> float:
        """Seconds by which it is known to be later than a wired one."""
        return self._noise_model.echo_delay.samples / RATE

    def use(self, grammar: Grammar) -> None:
        """Changes the grammar, for every utterance not yet decided."""
        self._grammar = grammar

    def seat(self, seating: Seating) -> None:
        """Changes whose race words are expected, for every utterance not yet decided."""
        for channel in self._channels:
            channel.seat(seating)

    def warm_up(self) -> None:
        """Recognises a hum, since the first utterance under a grammar takes twice as long."""
        hum = 0.1 * np.sin(np.arange(RATE // 2, dtype=np.float32) * 0.08)
        prepare(self._grammar)
        list(self._recogniser.recognise(hum.astype(np.float32), self._grammar, NOTHING_EXPECTED))
        give_back_freed_memory()

    def feed(self, mics: Samples, reference: Samples | None = None) -> list[Decision]:
        """Takes [frames, channels] at 16 kHz, and what the loudspeaker played meanwhile."""
        if self._has_just_decided:  # any sooner would delay the answer
            give_back_freed_memory()
        played = np.zeros(len(mics), np.float32) if reference is None else reference
        fresh = np.vstack([mics.T, played], dtype=np.float32)
        if not np.isfinite(fresh).all():
            fresh[~np.isfinite(fresh)] = 0
        rows = np.hstack([self._waiting, fresh])
        position = self._read - self._waiting.shape[1]
        self._read += len(mics)
        whole = rows.shape[1] // BLOCK * BLOCK
        self._waiting = rows[:, whole:].copy()
        heard = []
        for at in range(0, whole, BLOCK):
            self._noise_model.hear(rows[:-1, at : at + BLOCK], rows[-1, at : at + BLOCK])
            decided = (position + at + BLOCK) / RATE
            for channel, watch in enumerate(self._watches):
                watch.hear(rows[channel, at : at + BLOCK])
                for one in self._channels[channel].advance(self._grammar, decided):
                    watch.note(one)
                    heard.append(one)
        self._has_just_decided = bool(heard)
        return heard

    def flush(self) -> list[Decision]:
        """Decides all that is left, at the end of the input."""
        if self._waiting.shape[1]:
            rows = np.pad(self._waiting, ((0, 0), (0, BLOCK - self._waiting.shape[1])), "reflect")
            self._waiting = self._waiting[:, :0]
            self._noise_model.hear(rows[:-1], rows[-1])
        heard = []
        for channel in self._channels:
            heard += channel.advance(self._grammar, self.now, ending=True)
        return sorted(heard, key=lambda one: one.start)
