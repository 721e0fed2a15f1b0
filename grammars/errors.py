"""How a grammar is refused."""

MOST_PHRASES = 20_000


class GrammarError(ValueError):
    """A grammar or phrase file cannot be used. The message names the file and the cause."""


def too_many(name: str) -> GrammarError:
    return GrammarError(f"{name}: more than {MOST_PHRASES:,} phrases, which is the limit.")
