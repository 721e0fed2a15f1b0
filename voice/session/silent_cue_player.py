"""The cue player when there is no sound: a race still keeps its rhythm."""

from collections import deque
from collections.abc import Iterable

from voice.cues import Backdrop, Call, Cue, Progress, Say, Sound
from voice.settings import Settings

CALL_SECONDS = 1.2
# Seconds. The finish lasts long enough for a late card, or a second press of the space bar.
_TIMED_SOUNDS = {"count": 0.7, "finish": 1.5}
_AROUND_A_LINE = 0.4  # its pauses, and the gap after it


class SilentCuePlayer:
    """Lines take no time, unless they are given a rate."""

    def __init__(self, timed: bool = True, words_a_minute: float | None = None) -> None:
        self._timed, self._rate = timed, words_a_minute
        self._queue: deque[Cue] = deque()
        self.ends_at: float | None = None  # of the first cue, once it has begun

    def queue(self, cue: Cue) -> None:
        self._queue.append(cue)

    def hush(self) -> None:
        self._queue.clear()
        self.ends_at = None

    def progress(self, now: float) -> list[Progress]:
        reports = []
        while self._queue:
            if self.ends_at is None:
                self.ends_at = now + self.seconds(self._queue[0])
                reports.append(Progress(self._queue[0], ended=False, at=now))
            if self.ends_at > now:
                break
            reports.append(Progress(self._queue.popleft(), ended=True, at=self.ends_at))
            self.ends_at = None
        return reports

    def seconds(self, cue: Cue) -> float:
        if self._rate and isinstance(cue, Say):
            return _AROUND_A_LINE + 60 * len(cue.text.split()) / self._rate
        if self._timed and isinstance(cue, Call):
            return CALL_SECONDS
        return _TIMED_SOUNDS.get(cue.name, 0.0) if self._timed and isinstance(cue, Sound) else 0.0

    def overlay(self, sound: Sound) -> None:
        pass

    def duck(self, ducked: bool) -> None:
        pass

    def set_backdrop(self, backdrop: Backdrop) -> None:
        pass

    def configure(self, settings: Settings) -> None:
        pass

    def prepare(self, cues: Iterable[Cue]) -> None:
        pass
