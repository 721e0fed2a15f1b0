"""One spelling for text that was typed, or written down by any recogniser."""

import codecs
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


def decode(data: bytes) -> str:
    """Text as editors save it: UTF-8 or UTF-16 with any BOM, else Windows-1252; any line ends."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252")
    if "\0" in text:
        raise UnicodeError("it holds binary data")
    return text.replace("\r\n", "\n").replace("\r", "\n")
