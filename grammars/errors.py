"""How a grammar is refused."""

MOST_PHRASES = 20_000
MOST_LETTERS = 1000  # in a phrase


class GrammarError(ValueError):
    """A grammar or phrase file cannot be used. The message names the file and the cause."""


def too_many(name: str) -> GrammarError:
    return GrammarError(f"{name}: more than {MOST_PHRASES:,} phrases, which is the limit.")


def too_long(name: str) -> GrammarError:
    return GrammarError(
        f"{name}: a phrase is too long, with more than {MOST_LETTERS:,} letters. "
        "Shorten it, or put each phrase on a line of its own."
    )
