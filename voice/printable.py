"""Other people's text, kept as text."""

import unicodedata


def printable(text: object) -> str:
    """Safe for a terminal, XML and HTML: what cannot be printed is spelt out, as in \\x07."""
    return "".join(
        c if c.isprintable() or unicodedata.category(c) == "Zs" else ascii(c)[1:-1]
        for c in str(text)
    )
