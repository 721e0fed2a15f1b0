"""The bytes of a recording, from a file or a pipe, in a form that the decoder can trust.

The decoder is never told a name, so no name can act as a URL or choose a format.
"""

import io
import os
import re
import stat
import struct
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from voice.errors import BadInput

_CHUNK_BYTES = 32_768
_OGG_PAGE_BYTES = 65_307  # the most that one page can hold
# Recorders that cannot go back to a WAV's header put about 2 or 4 GiB in it, or nothing.
_PLACEHOLDERS = (range(0x7FFF_0000, 0x8001_0000), range(0xFFFF_0000, 0x1_0000_0000))
# What may follow a WAV's samples: a padding byte, then a tag or a chunk of under 64 MiB.
_TRAILER = re.compile(rb"\0?(TAG|ID3|APETAGEX|[\w ]{4}...[\0-\3])|.?\Z", re.DOTALL)
_MP3_FRAME_COUNT = re.compile(rb"(?:(?:Xing|Info)\0\0\0[\1\3\5\7\x0f]|VBRI.{10})(....)", re.DOTALL)


class Lookahead:
    """Reads a file or a pipe alike, and can look ahead in both."""

    def __init__(self, file: io.BufferedIOBase) -> None:
        self._file = file
        self._ahead = b""
        self._tail = b""
        self._seekable = file.seekable() and file.tell() == 0

    def peek(self, size: int) -> bytes:
        if len(self._ahead) < size:
            self._ahead += self._file.read(size - len(self._ahead))
        return self._ahead[:size]

    def read(self, size: int) -> bytes:
        """At most `size` bytes, without waiting for a pipe to hold that many."""
        data, self._ahead = self._ahead[:size], self._ahead[size:]
        data = data or self._file.read1(size)
        if not self._seekable:
            self._tail = (self._tail + data)[-_OGG_PAGE_BYTES:]
        return data

    def skip(self, size: int) -> None:
        while size > 0 and (data := self.read(min(size, _CHUNK_BYTES))):
            size -= len(data)

    def seekable(self) -> bool:
        return self._seekable

    def tell(self) -> int:
        return self._file.tell() - len(self._ahead)

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        if whence == os.SEEK_CUR:
            offset, whence = self.tell() + offset, os.SEEK_SET
        try:
            position = self._file.seek(offset, whence)
        except (OSError, ValueError):
            return -1  # A damaged file can point anywhere, and the decoder expects this answer.
        self._ahead = b""
        return position

    def remaining(self) -> int | None:
        """How many bytes are still to come, unless it is a pipe."""
        if not self._seekable:
            return None
        here = self.tell()
        end = self.seek(0, os.SEEK_END)
        self.seek(here)
        return end - here

    def ends_inside_ogg_page(self) -> bool:
        """Ogg states no length, so this is how a cut shows. Ask once all has been read."""
        if self._seekable:
            self.seek(max(0, self.seek(0, os.SEEK_END) - _OGG_PAGE_BYTES))
            self._tail = self.peek(_OGG_PAGE_BYTES)
        if b"OggS\0" not in self._tail:
            return False
        page = self._tail[self._tail.rfind(b"OggS\0") :]
        if len(page) < 27:
            return True
        segments = page[26]
        return len(page) < 27 + segments + sum(page[27 : 27 + segments])

    def mp3_frame_count(self) -> int:
        """As its first frame states it, else 0. The decoder would guess from the bit rate."""
        head, tag = self.peek(10), 0
        if head.startswith(b"ID3"):
            tag = 10 + sum((byte & 0x7F) << 7 * n for n, byte in enumerate(reversed(head[6:])))
        stated = _MP3_FRAME_COUNT.search(self.peek(tag + 64), tag)
        return int.from_bytes(stated[1]) if stated else 0


class WavSamples:
    """A WAV reduced to its format and samples, whatever its header says of their length.

    Recorders that were killed, or that write to a pipe, leave a length that is missing or stale.
    """

    def __init__(self, source: Lookahead, name: str) -> None:
        self._source = source
        form, declared = self._read_header(name)
        self._header = b"RIFF\xff\xff\xff\xffWAVEfmt %b%b%bdata\xff\xff\xff\xff" % (
            struct.pack("<I", len(form)),
            form,
            bytes(len(form) % 2),
        )
        self._owed = None if any(declared in sizes for sizes in _PLACEHOLDERS) else declared
        (bytes_a_second,) = struct.unpack_from("<I", form, 8)
        size = source.remaining() or self._owed or 0
        self.seconds: float = size / bytes_a_second if bytes_a_second else 0.0
        self.is_cut_off = False

    def read(self, size: int) -> bytes:
        if self._header:
            data, self._header = self._header[:size], self._header[size:]
            return data
        if self._owed == 0:
            if _TRAILER.match(self._source.peek(9)):
                return b""
            self._owed = None
        if self._owed is None:
            return self._source.read(size)
        data = self._source.read(min(size, self._owed))
        self._owed -= len(data)
        self.is_cut_off = not data
        return data

    def _read_header(self, name: str) -> tuple[bytes, int]:
        source, form, long_size = self._source, b"", None
        source.skip(12)
        while len(chunk := source.peek(8)) == 8:
            kind, size = struct.unpack("<4sI", chunk)
            source.skip(8)
            if kind == b"data":
                if len(form) < 14:
                    raise BadInput(f"{name}: its WAV header is damaged. Save it again.")
                return form, size if long_size is None else long_size
            if kind == b"fmt ":
                form = source.peek(min(size, _CHUNK_BYTES))
            elif kind == b"ds64":
                long_size = int.from_bytes(source.peek(16)[8:], "little")
            source.skip(size)
            # An odd chunk should be padded, but not every program does it.
            if size % 2 and not source.peek(1).isalpha():
                source.skip(1)
        raise BadInput(f"{name}: it is cut off before its sound begins. Copy or save it again.")


def open_source(path: Path | None, name: str, stack: ExitStack) -> Lookahead:
    """The local file, or standard input for None. `stack` closes what this opens."""
    source = Lookahead(
        _standard_input() if path is None else stack.enter_context(_open(path, name))
    )
    head = source.peek(12)
    if not head:
        raise BadInput(f"{name}: it is empty. Record or copy it again.")
    if not source.seekable() and (head[4:8] == b"ftyp" or head.startswith(b"caff")):
        # These formats often keep their index at the end, so the decoder has to go back.
        copy = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        while data := source.read(_CHUNK_BYTES):
            copy.write(data)
        copy.seek(0)
        return Lookahead(copy)
    return source


def _standard_input() -> io.BufferedIOBase:
    file = getattr(sys.stdin, "buffer", None)
    if not isinstance(file, io.BufferedIOBase) or file.isatty():
        raise BadInput("standard input: nothing is piped in. Pipe a recording, or name a file.")
    return file


def _open(path: Path, name: str) -> io.BufferedReader:
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise BadInput(f"{name}: it is a folder. Name a recording in it.")
        return path.open("rb")
    except (FileNotFoundError, ValueError):
        raise BadInput(f"{name}: there is no such file. Check its name and folder.") from None
