import sys
from queue import SimpleQueue
from types import SimpleNamespace

import pytest

from voice.session import keyboard
from voice.session.keyboard import EndOfInput, Key, LineEditor, TypedLine


def typed(keys, racing=True):
    echoed = []
    editor = LineEditor(echoed.append, lambda: racing)
    return list(filter(None, map(editor.press, keys))), "".join(echoed)


@pytest.mark.parametrize("arrow", ["\x1b[D", "\x1bOD"])
def test_arrows_space_and_digits_play_at_once_and_print_nothing(arrow):
    plays = [Key("left", 0), Key("stop", 0), Key("turbo", 1)]
    assert typed([arrow, " ", "4"]) == (plays, "")


def test_words_can_still_be_typed_in_a_race_with_spaces_and_corrections():
    assert typed("my cax\x7frds\n")[0] == [TypedLine("my cards")]


def test_outside_the_race_digits_are_text():
    assert typed("12\n", racing=False) == ([TypedLine("12")], "12\n")


def test_control_d_ends_input_only_on_an_empty_line():
    assert typed("a\x04\x15\x04")[0] == [EndOfInput()]


def test_a_question_key_answers_at_once_and_leaves_a_half_typed_phrase_alone():
    assert typed(["?", "=", "\x1bOQ"])[0] == [Key("help"), Key("score"), Key("mine")]
    assert typed([*"who", "\x1b[15~", *"?\n"])[0] == [Key("status"), TypedLine("who?")]


class WindowsConsole:
    """msvcrt as the C runtime behaves: a special key's second half waits in a one-place buffer."""

    def __init__(self, keys):
        self.keys, self.buffer = iter(keys), ""

    def getwch(self):
        key = self.buffer or next(self.keys)
        self.buffer = key[1:]
        return key[0]

    def ungetwch(self, key):
        if self.buffer:
            raise OSError
        self.buffer = chr(ord(key) & 0xFF)


def test_on_windows_a_grave_is_a_letter_though_arrows_begin_with_its_code(monkeypatch):
    left, delete, f1, control_c = "\xe0K", "\xe0S", "\x00;", "\x03"
    console = WindowsConsole([left, *"Niccolà", delete, *" àK\r", f1, control_c])
    monkeypatch.setitem(sys.modules, "msvcrt", console)
    terminal = SimpleNamespace(isatty=lambda: True)
    windows = SimpleNamespace(platform="win32", stdin=terminal, stderr=sys.stderr)
    monkeypatch.setattr(keyboard, "sys", windows)
    posted = SimpleQueue()
    with keyboard.keyboard(posted.put, lambda: True):
        got = list(iter(lambda: posted.get(timeout=10), EndOfInput()))
    assert got == [Key("left", 0), TypedLine("Niccolà àK"), Key("help")]
