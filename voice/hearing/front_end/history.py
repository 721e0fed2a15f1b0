"""The recent past of a stream, in fixed memory."""

import numpy as np

from voice.audio import Samples


class History:
    """Rows numbered from the start of the stream, of which at least the last `length` are kept."""

    def __init__(self, length: int, *shape: int) -> None:
        self._rows = np.zeros((2 * length, *shape), np.float32)
        self._length = length
        self._first = -length  # before the stream there was silence
        self.end = 0

    def add(self, rows: Samples) -> None:
        at = self.end - self._first
        if at + len(rows) > len(self._rows):
            self._rows[: self._length] = self._rows[at - self._length : at]
            self._first, at = self.end - self._length, self._length
        self._rows[at : at + len(rows)] = rows
        self.end += len(rows)

    def between(self, start: int, end: int) -> Samples:
        """A view, good until the next `add`."""
        if not self._first <= start <= end <= self.end:
            raise IndexError(f"rows {start} to {end} are not in {self._first} to {self.end}")
        return self._rows[start - self._first : end - self._first]
