"""Recorded or made-up audio: the live path, on a clock of samples, at full speed."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterator, Sequence

import numpy as np

from voice.audio import RATE, Samples
from voice.audio.files import AudioFile
from voice.audio.mixer import OUTPUT_RATE
from voice.deciding.scorer import Scorer
from voice.decision import Decision
from voice.hearing.listener import Listener
from voice.recognisers.recogniser import Recogniser
from voice.session.listening_thread import AudioTap, ListenerReport, listen
from voice.session.session import Session, Tick
from voice.session.simulated_room import STEP, SimulatedRoom
from voice.speaking.cue_player import AudioCuePlayer

# Two channels this alike in shape and level are one microphone, saved as stereo.
_SAME_SHAPE, _SAME_LEVEL = 0.9, 0.25


class _AudioSource(ABC):
    """`owners` has the player at each channel, should the channels prove to be separate."""

    file_name: str | None = None
    scorer: Scorer | None = None  # in place of the fitted one

    def __init__(
        self, recogniser: Recogniser, owners: Sequence[str | None], tap: AudioTap | None
    ) -> None:
        self.is_deciding = False  # on an utterance that has begun
        self._recogniser, self._owners, self._tap = recogniser, owners, tap
        self._likeness = np.zeros((len(owners), len(owners)))
        self._position = self._rendered = 0

    def ticks(self, session: Session) -> Generator[Tick]:
        """When the audio ends before the game, the players leave."""
        host = session.host
        listener = Listener(self._recogniser, host.grammar, len(self._owners), self.scorer)
        for mics, reference in self._steps(session):
            self._likeness += mics.T @ mics
            self._position += len(mics)
            seating = session.seating(self._seats())
            heard = listen(listener, mics, reference, host.grammar, seating)
            if self._tap:
                self._tap.listened(mics, reference, host.grammar, seating, heard)
            yield self._tick(session, listener, heard)
        if not host.finished:
            yield self._tick(session, listener, listener.flush())
        while not host.finished:
            if host.expects():
                host.leave()
            self._narrate(session, STEP)
            self._position += STEP
            yield Tick(self._position / RATE)

    @abstractmethod
    def _steps(self, session: Session) -> Iterator[tuple[Samples, Samples]]:
        """The microphones and the echo reference. It calls `_narrate` for each step."""

    def _narrate(self, session: Session, samples: int) -> Samples:
        """What the loudspeaker plays during the next samples: stereo, at OUTPUT_RATE."""
        frames = (self._position + samples) * OUTPUT_RATE // RATE - self._rendered
        self._rendered += frames
        if isinstance(session.cue_player, AudioCuePlayer):
            return session.cue_player.render(frames)
        return np.zeros((frames, 2), np.float32)

    def _tick(self, session: Session, listener: Listener, heard: Sequence[Decision]) -> Tick:
        now, listened = self._position / RATE, ListenerReport.of(listener, heard)
        seats = self._seats()
        session.check_reception(listened, seats)
        if heard:
            session.capabilities.own_microphones = tuple(filter(None, seats))
            session.hear(heard, seats, now, self.file_name)
        session.cue_player.duck(listened.speaking)
        self.is_deciding = bool(listened.undecided)
        return Tick(now, listened.undecided, self.is_deciding)

    def _seats(self) -> list[str | None]:
        power = np.diag(self._likeness) + 1e-12
        shape = np.abs(self._likeness) / np.sqrt(np.outer(power, power))
        level = np.minimum.outer(power, power) / np.maximum.outer(power, power)
        copies = ((shape > _SAME_SHAPE) & (level > _SAME_LEVEL)).sum(axis=1) > 1
        return [None if copy else owner for copy, owner in zip(copies, self._owners, strict=True)]


class RecordingSource(_AudioSource):
    """The narrator takes the usual time, but is not heard."""

    def __init__(
        self,
        file: AudioFile,
        name: str,
        recogniser: Recogniser,
        owners: Sequence[str | None],
        tap: AudioTap | None = None,
    ) -> None:
        super().__init__(recogniser, owners, tap)
        self._file, self.file_name = file, name

    def _steps(self, session: Session) -> Iterator[tuple[Samples, Samples]]:
        for block in self._file.blocks():
            for mics in np.split(block, range(STEP, len(block), STEP)):
                self._narrate(session, len(mics))
                yield mics, np.zeros(len(mics), np.float32)
                if session.host.finished:
                    return


class RoomSource(_AudioSource):
    """`direct` sees each step's narration, places sounds in the room, and says whether to go on."""

    def __init__(
        self,
        room: SimulatedRoom,
        direct: Callable[[Samples], bool],
        recogniser: Recogniser,
        owners: Sequence[str | None] = (None,),
        tap: AudioTap | None = None,
    ) -> None:
        super().__init__(recogniser, owners, tap)
        self._room, self._direct = room, direct

    def _steps(self, session: Session) -> Iterator[tuple[Samples, Samples]]:
        while self._direct(played := self._narrate(session, STEP)):
            yield self._room.step(played)
