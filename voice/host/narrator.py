"""Keeps track of what is being said, so that it can be cut short, taken up again or repeated."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from enum import Enum, auto

from grammars.narration import Line
from grammars.rotation import Rotation
from voice.cues import Call, Cue, Progress, Say, Sound
from voice.host.outputs import Hush, Output, Overlay

_PASSAGES_KEPT = 20
_LINES_REPEATED = 4

Part = str | Cue


class LineKind(Enum):
    NEWS = auto()  # what happened: told again if a question cuts it short
    PROMPT = auto()
    REPLY = auto()
    WARNING = auto()  # due until it has been heard to its end
    PASSING = auto()  # calls and repairs: not worth repeating


class Narrator:
    def __init__(
        self,
        emit: Callable[[Output], None],
        names_in: Callable[[str], Mapping[str, str]],
        rotation: Rotation | None = None,
    ) -> None:
        self._emit, self._names_in = emit, names_in
        self._rotation = rotation or Rotation()
        self._counted: deque[Line] = deque(maxlen=_PASSAGES_KEPT)
        self._unfinished: dict[Cue, LineKind] = {}
        self._recent: deque[Say] = deque(maxlen=_LINES_REPEATED)
        self._recent_is_stale = False
        self._passages: deque[str] = deque(maxlen=_PASSAGES_KEPT)
        self._steps_back = 0
        self.quiet_since = 0.0
        self.last_sound: Sound | None = None

    @property
    def busy(self) -> bool:
        return bool(self._unfinished)

    @property
    def current(self) -> Cue | None:
        return next(iter(self._unfinished), None)

    def say(self, kind: LineKind, parts: Iterable[Part]) -> None:
        for part in filter(None, parts):
            cue = self.line(part) if isinstance(part, str) else part
            self._unfinished[cue] = kind
            self._emit(cue)

    def line(self, text: str) -> Say:
        """Marked with the names in it, for the voice to pronounce and to keep off the disk."""
        return Say(text, self._names_in(text))

    def forget(self, name: str) -> None:
        """Neither "repeat" nor "earlier" will say it."""
        self._recent = deque((c for c in self._recent if name not in c.text), _LINES_REPEATED)
        self._passages = deque((p for p in self._passages if name not in p), _PASSAGES_KEPT)
        self._steps_back = 0

    def overlay(self, sound: Sound) -> None:
        self.last_sound = sound
        self._emit(Overlay(sound))

    def remember(self, passage: str) -> None:
        """Adds to the recent events that "earlier" steps through."""
        if passage:
            self._passages.append(passage)
            self._steps_back = 0

    def earlier(self) -> str | None:
        if self._steps_back == len(self._passages):
            self._steps_back = 0
            return None
        self._steps_back += 1
        return self._passages[-self._steps_back]

    def begin_exchange(self) -> None:
        """From the next line on, "repeat" leaves out what was said before now."""
        self._recent_is_stale = True

    def recent(self) -> list[Say]:
        return list(self._recent)

    def progress(self, progress: Progress) -> None:
        cue = progress.cue
        self._count_as_heard(cue.text)
        if progress.ended:
            self._unfinished.pop(cue, None)
            self.quiet_since = progress.at
            if not self.busy:
                self._rotation.release()
        elif isinstance(cue, Sound):
            self.last_sound = cue
        elif isinstance(cue, Call) and cue.banana:
            self.last_sound = Sound("banana")
        elif (
            isinstance(cue, Say)
            and self._unfinished.get(cue, LineKind.PASSING) is not LineKind.PASSING
        ):
            if self._recent_is_stale:
                self._recent.clear()
                self._recent_is_stale = False
            self._recent.append(cue)

    def hush(self, now: float) -> dict[Cue, LineKind]:
        """Stops talking, and returns what had not been finished."""
        cut, self._unfinished = self._unfinished, {}
        self._rotation.release()
        if cut:
            self._emit(Hush())
            self.quiet_since = now
        warnings = [cue for cue, kind in cut.items() if kind is LineKind.WARNING]
        self.say(LineKind.WARNING, map(replace, warnings))
        return {cue: kind for cue, kind in cut.items() if cue not in warnings}

    def _count_as_heard(self, text: str) -> None:
        """Once, however often it is taken up again or repeated."""
        if isinstance(text, Line) and text.wordings and not any(text is t for t in self._counted):
            self._counted.append(text)
            self._rotation.note_heard(text.wordings)
