"""Which wordings a household has heard, so that none comes round before the rest of its kind."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache


@dataclass(frozen=True)
class Wording:
    text: str
    kind: tuple[str, ...]  # it and its alternatives


@dataclass
class Rotation:
    """It holds checksums of wordings, and nothing about any player."""

    heard: set[int] = field(default_factory=set)  # in each kind's present round
    _on_their_way: set[str] = field(default_factory=set)

    def due(self, kind: Sequence[str]) -> list[str]:
        """Those that may be said next, in the order given."""
        free = [text for text in kind if text not in self._on_their_way]
        return [text for text in free if _checksum(text) not in self.heard] or free or list(kind)

    def reserve(self, text: str) -> None:
        self._on_their_way.add(text)

    def note_heard(self, wordings: Iterable[Wording]) -> None:
        for wording in wordings:
            self._on_their_way.discard(wording.text)
            self.heard.add(_checksum(wording.text))
            if (whole := set(map(_checksum, wording.kind))) <= self.heard:
                self.heard -= whole

    def release(self) -> None:
        """What was reserved and has not been heard by now was cut, or never said."""
        self._on_their_way.clear()


@cache
def _checksum(text: str) -> int:
    return zlib.crc32(text.encode())
