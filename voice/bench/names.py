"""What a recording's name and folder say about it."""

import os
import re
import unicodedata
from functools import lru_cache
from pathlib import Path

from grammars import Grammar
from grammars.loading import BUILT_IN, load_grammar, read_grammar, read_phrases
from voice.bench.spoken import Spoken

NOTHING, SYNTHETIC = "nothing", "synthetic"
OWN_GRAMMARS = ("grammar.yaml", "grammar.yml", "phrases.txt")

# Notes that tell takes apart: "left (Zoë)", "left - take 2", "left.2".
_NOTE = re.compile(r"\s*(?:[(\[.]|\s-\s|__).*", re.DOTALL)
# What a phone or a file manager adds to a second take: "left 2", "left_02", "left copy".
_TAKE = re.compile(r"[\s_-]*(?:copy[\s_-]*\d*|take[\s_-]*\d+|\d+)$", re.IGNORECASE)


def said_in_name(path: Path, grammar: Grammar) -> list[Spoken]:
    """The commands that the file is named for. Empty if it is named for none."""
    bare = _NOTE.sub("", path.stem)
    for words in (bare, _TAKE.sub("", bare), path.stem):
        if commands := grammar.parse(words):
            return [Spoken(command, command.player) for command in commands]
    return []


def folder_names(path: Path) -> list[str]:
    """Those that the file is in, the nearest first."""
    return [folder.name.lower() for folder in _folders(path)]


def filed_under(path: Path) -> tuple[str | None, bool]:
    """The grammar that the file's folders name or hold, and whether it must match nothing."""
    is_nothing = False
    for folder in _folders(path):
        name = folder.name.lower()
        is_nothing |= name == NOTHING
        own = (entry_like(folder, own) for own in OWN_GRAMMARS) if _is_near(folder, path) else ()
        if grammar := next(filter(None, own), None) or (name in BUILT_IN and name):
            return str(grammar), is_nothing or folder.parent.name.lower() == NOTHING
    return None, is_nothing


def grammar_called(name: str) -> Grammar:
    """A built-in grammar, a file of templates, or a .txt file of phrases. Raises GrammarError."""
    if name.lower() in BUILT_IN:
        return load_grammar(name.lower())
    return _grammar_in(Path(name), os.path.getmtime(name) if os.path.exists(name) else 0)


def entry_like(folder: Path, name: str) -> Path | None:
    """The entry of that name, as a file system that ignores letter case would find it."""
    try:
        if (folder / name).exists():
            return folder / name
        return next((p for p in sorted(folder.iterdir()) if _folded(p.name) == _folded(name)), None)
    except (OSError, ValueError):
        return None


def printable(text: object) -> str:
    """Safe for a terminal, XML and HTML: what cannot be printed is spelt out, as in \\x07."""
    return "".join(
        c if c.isprintable() or unicodedata.category(c) == "Zs" else ascii(c)[1:-1]
        for c in str(text)
    )


@lru_cache(maxsize=8)
def _grammar_in(path: Path, changed_at: float) -> Grammar:
    return read_phrases(path) if path.suffix.lower() == ".txt" else read_grammar(path)


def _folders(path: Path) -> list[Path]:
    return list(Path(os.path.abspath(path)).parents)


def _is_near(folder: Path, path: Path) -> bool:
    """A stray phrases.txt in someone's home folder must not claim every recording below it."""
    return folder in _folders(path)[:2]


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
