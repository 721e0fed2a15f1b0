"""One spelling for text that was typed, or written down by any recogniser."""

import re
import unicodedata

NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen", "twenty"),
)
_DIGITS = {str(number): word for number, word in enumerate(NUMBER_WORDS)}
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")


def normalise(text: str) -> str:
    """Lower-case words without punctuation, and small numbers spelt out."""
    text = unicodedata.normalize("NFKC", text).casefold()
    text = text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").replace("#", " number ")
    return " ".join(_DIGITS.get(word, word) for word in _WORD.findall(text))
