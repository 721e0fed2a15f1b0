"""Ordinary talk, understood: a layer above the exact grammar. Its words are in grammars/talk/."""

from grammars.understanding.meaning import (
    Meaning,
    has_correction,
    prepare,
    primer,
    understand,
    unfamiliar_words,
)

__all__ = ["Meaning", "has_correction", "prepare", "primer", "understand", "unfamiliar_words"]
