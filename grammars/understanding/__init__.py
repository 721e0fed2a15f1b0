"""Ordinary talk, understood: a layer above the exact grammar. Its words are in grammars/talk/."""

from grammars.understanding.meaning import Meaning, prepare, primer, understand, unfamiliar_words

__all__ = ["Meaning", "prepare", "primer", "understand", "unfamiliar_words"]
