"""Ordinary talk, understood: a layer above the exact grammar. Its words are in grammars/talk/."""

from grammars.understanding.meaning import (
    Meaning,
    named_in,
    names_a_choice,
    prepare,
    primer,
    understand,
)

__all__ = ["Meaning", "named_in", "names_a_choice", "prepare", "primer", "understand"]
