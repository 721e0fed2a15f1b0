"""Finds the narrator's lines by key, so that a new wording breaks no test."""

import re
from string import Formatter

from grammars.narration import script


def keys(told):
    """Of the narrator's lines in it, in order."""
    return [key for key, _ in getattr(told, "entries", ())]


def says(told, key, **fields):
    """Whether it has that line, with these fields among its own."""
    return any(
        k == key and fields.items() <= own.items() for k, own in getattr(told, "entries", ())
    )


def reads_as(text, key, **fields):
    """The same for plain text, as another process or Home Assistant gets it."""
    return any(
        re.search(_pattern(wording, fields), text.replace('"', ""), re.IGNORECASE)
        for wording in _wordings(script()[key])
    )


def _wordings(entry):
    if isinstance(entry, str):
        return [entry] if entry else []
    parts = entry.values() if isinstance(entry, dict) else entry
    return [wording for part in parts for wording in _wordings(part)]


def _pattern(wording, fields):
    pattern = ""
    for words, field, *_ in Formatter().parse(wording.replace('"', "")):
        pattern += re.escape(words).replace("\\ ", " ?")
        if field:
            pattern += re.escape(str(fields[field])) if field in fields else ".*"
    return pattern
