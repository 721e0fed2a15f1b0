"""Reads standard input on a thread: whole lines, and on a terminal single keys too."""

import codecs
import os
import re
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

# Digits for the second player, since letters would clash with typed words.
KEY_SETS = (
    {"\x1b[D": "left", "\x1b[A": "straight", "\x1b[C": "right", "\x1b[B": "turbo", " ": "stop"},
    {"1": "left", "2": "straight", "3": "right", "4": "turbo", "5": "stop"},
)
# No phrase begins with one of these. F1 to F5 come as xterm, rxvt and the Linux console send them.
QUESTION_KEYS = {
    **dict.fromkeys(("?", "\x1b[P", "\x1b[11~", "\x1b[[A"), "help"),
    **dict.fromkeys((";", "\x1b[Q", "\x1b[12~", "\x1b[[B"), "mine"),
    **dict.fromkeys(("=", "\x1b[R", "\x1b[13~", "\x1b[[C"), "score"),
    **dict.fromkeys(("/", "\x1b[S", "\x1b[14~", "\x1b[[D"), "again"),
    **dict.fromkeys(("\t", "\x1b[15~", "\x1b[[E"), "status"),
    **dict.fromkeys(("[", "\x1b[5~"), "earlier"),
    "\x1b": "skip",
}
_WINDOWS_KEYS = {"K": "\x1b[D", "H": "\x1b[A", "M": "\x1b[C", "P": "\x1b[B", "I": "\x1b[5~"}
_WINDOWS_KEYS |= {key: f"\x1b[{11 + n}~" for n, key in enumerate(";<=>?")}
_NO_SECOND_HALF = "\xff"  # no special key has this code, and ungetwch() keeps only one byte
_KEYSTROKE = re.compile(r"\x1b\[\[[A-E]|\x1b[\[O][0-9;]*[@-~]|[\s\S]")
_LONGEST_LINE = 1000  # characters kept; the rest of a longer line cannot make it a command
_END_OF_INPUT = ("\x04", "\x1a")


@dataclass(frozen=True)
class TypedLine:
    text: str


@dataclass(frozen=True)
class Key:
    name: str
    key_set: int | None = None  # None for a question, which anyone may ask


@dataclass(frozen=True)
class EndOfInput:
    pass


Typed = TypedLine | Key | EndOfInput


def is_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


class LineEditor:
    """Turns keystrokes into lines. On an empty line, a race or question key acts by itself."""

    def __init__(self, echo: Callable[[str], None], racing: Callable[[], bool]) -> None:
        self._echo, self._racing = echo, racing
        self._line = ""

    def press(self, key: str) -> Typed | None:
        key = key.replace("\x1bO", "\x1b[")
        for number, keys in enumerate(KEY_SETS):
            # Arrows type nothing, so a stray letter need not put them out of action.
            if key in keys and (not self._line or len(key) > 1) and (self._racing() or key == " "):
                return Key(keys[key], number)
        if key in QUESTION_KEYS and not (self._line and key.isprintable()):
            return Key(QUESTION_KEYS[key])
        if key in ("\r", "\n"):
            line, self._line = self._line, ""
            self._echo("\n" if line else "")
            return TypedLine(line)
        if key in _END_OF_INPUT and not self._line:
            return EndOfInput()
        if key in ("\x7f", "\b", "\x15"):
            erased = len(self._line) if key == "\x15" else min(1, len(self._line))
            self._line = self._line[: len(self._line) - erased]
            self._echo("\b \b" * erased)
        elif len(key) == 1 and key.isprintable() and len(self._line) < _LONGEST_LINE:
            self._line += key
            self._echo(key)
        return None


@contextmanager
def keyboard(post: Callable[[Typed], None], racing: Callable[[], bool]) -> Iterator[None]:
    """Posts what is typed, and last of all EndOfInput."""

    def read() -> None:
        with suppress(OSError, ValueError):  # a closed input has ended, like any other
            for typed in _keystrokes(racing) if is_terminal() else _lines():
                post(typed)
        post(EndOfInput())

    with _single_keys():
        threading.Thread(target=read, name="keyboard", daemon=True).start()
        yield


def _chunks() -> Iterator[str]:
    # Not sys.stdin's buffer: a thread blocked in it would hold its lock at exit.
    decoder = codecs.getincrementaldecoder("utf-8-sig")(errors="replace")
    while sys.stdin is not None and (data := os.read(sys.stdin.fileno(), 4096)):
        yield decoder.decode(data)


def _lines() -> Iterator[TypedLine]:
    rest = ""
    for chunk in _chunks():
        *lines, rest = re.split("[\r\n]", rest[:_LONGEST_LINE] + chunk)
        yield from (TypedLine(line[:_LONGEST_LINE]) for line in lines)
    yield TypedLine(rest)


def _keystrokes(racing: Callable[[], bool]) -> Iterator[Typed]:
    editor = LineEditor(_echo, racing)
    for key in _keys():
        if typed := editor.press(key):
            yield typed


def _keys() -> Iterator[str]:
    if sys.platform == "win32":
        import msvcrt

        while (key := msvcrt.getwch()) != "\x03":
            if key in "\x00\xe0":
                # A special key's prefix, but \xe0 is also "à". The second half of a special key
                # is already in the one-place buffer, where kbhit() does not look. So fill it.
                with suppress(OSError):
                    msvcrt.ungetwch(_NO_SECOND_HALF)
                if (second := msvcrt.getwch()) != _NO_SECOND_HALF:
                    key = _WINDOWS_KEYS.get(second, "")
            yield key
        return
    for chunk in _chunks():
        yield from _KEYSTROKE.findall(chunk)


def _echo(text: str) -> None:
    # Standard output may be JSON.
    sys.stderr.write(text)
    sys.stderr.flush()


@contextmanager
def _single_keys() -> Iterator[None]:
    if sys.platform == "win32" or not is_terminal():
        yield
        return
    import termios
    import tty

    before = termios.tcgetattr(sys.stdin)

    def take_keys(*_: object) -> None:
        if os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp():  # not after "bg"
            tty.setcbreak(sys.stdin, termios.TCSANOW)

    tty.setcbreak(sys.stdin, termios.TCSANOW)
    # After Ctrl-Z, the shell puts the terminal back into whole lines.
    on_continuing = signal.signal(signal.SIGCONT, take_keys)
    try:
        yield
    finally:
        signal.signal(signal.SIGCONT, on_continuing)
        with suppress(termios.error):  # the terminal may have been closed
            termios.tcsetattr(sys.stdin, termios.TCSANOW, before)
