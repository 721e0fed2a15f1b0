"""Language as data: what players can say, and what the narrator says."""

from grammars.command import Command
from grammars.errors import GrammarError
from grammars.grammar import Grammar
from grammars.loading import load_grammar, read_grammar, read_phrases
from grammars.text import normalise

__all__ = [
    "Command",
    "Grammar",
    "GrammarError",
    "load_grammar",
    "normalise",
    "read_grammar",
    "read_phrases",
]
