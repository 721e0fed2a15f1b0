"""A game from recorded or made-up audio: the live path, on a clock of samples, at full speed."""

from collections.abc import Iterable, Sequence

import numpy as np

from voice.audio import RATE, Samples
from voice.audio.mixer import OUTPUT_RATE
from voice.heard import Heard
from voice.hearing.listener import Listener
from voice.session.listening_thread import AudioTap, Listened
from voice.session.session import Table
from voice.speaking.cue_player import AudioCuePlayer

STEP = 512  # samples between the host's ticks, as from a microphone
# Two channels this alike in shape and level are one microphone, saved as stereo.
_SAME_SHAPE, _SAME_LEVEL = 0.9, 0.25


class RecordedLoop:
    """`owners` has the player at each channel, should the channels prove to be separate."""

    def __init__(
        self,
        table: Table,
        listener: Listener,
        owners: Sequence[str | None] = (None,),
        tap: AudioTap | None = None,
    ) -> None:
        self._table, self._listener, self._tap = table, listener, tap
        self._owners = owners
        self._likeness = np.zeros((len(owners), len(owners)))
        self._position = 0
        self._rendered = 0

    @property
    def now(self) -> float:
        return self._position / RATE

    def play(self, blocks: Iterable[tuple[Samples, Samples | None]]) -> None:
        """Plays microphones, each block with any echo reference, until they or the game end."""
        host = self._table.host
        for mics, reference in blocks:
            for start in range(0, len(mics), STEP):
                part = slice(start, start + STEP)
                self.narrate(len(mics[part]))
                self.listen(mics[part], None if reference is None else reference[part])
                if host.finished:
                    return
        self._take(self._listener.flush())
        while not host.finished:
            if host.expects():
                host.leave()
            self.narrate(STEP)
            self._position += STEP
            self._table.advance(self.now)

    def narrate(self, samples: int) -> Samples:
        """What the loudspeaker plays during the next samples: stereo, at OUTPUT_RATE."""
        frames = (self._position + samples) * OUTPUT_RATE // RATE - self._rendered
        self._rendered += frames
        cue_player = self._table.cue_player
        if isinstance(cue_player, AudioCuePlayer):
            return cue_player.render(frames)
        return np.zeros((frames, 2), np.float32)

    def listen(self, mics: Samples, reference: Samples | None) -> None:
        """Moves the clock on by these samples. Call `narrate` for them first."""
        grammar = self._table.host.grammar
        self._likeness += mics.T @ mics
        self._position += len(mics)
        self._listener.use(grammar)
        self._listener.seat(seating := self._table.seating(self._seats()))
        heard = self._listener.feed(mics, reference)
        if self._tap:
            played = np.zeros(len(mics), np.float32) if reference is None else reference
            self._tap.seated(seating)
            self._tap.listened(mics, played, grammar, heard)
        self._take(heard)

    def _take(self, heard: Sequence[Heard]) -> None:
        table, listened = self._table, Listened.of(self._listener, heard)
        if heard:
            seats = self._seats()
            table.capabilities.own_microphones = tuple(filter(None, seats))
            table.heard(heard, seats, self.now)
        table.cue_player.duck(listened.speaking)
        table.advance(self.now, listened.undecided, talking=bool(listened.undecided))

    def _seats(self) -> list[str | None]:
        power = np.diag(self._likeness) + 1e-12
        shape = np.abs(self._likeness) / np.sqrt(np.outer(power, power))
        level = np.minimum.outer(power, power) / np.maximum.outer(power, power)
        copies = ((shape > _SAME_SHAPE) & (level > _SAME_LEVEL)).sum(axis=1) > 1
        return [None if copy else owner for copy, owner in zip(copies, self._owners, strict=True)]
