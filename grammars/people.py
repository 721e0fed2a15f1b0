"""People's names: which text can be one, and where one stands in a sentence."""

import re
import unicodedata
from collections.abc import Mapping

from grammars.english import LETTER_NAMES, NO_NAMES, uncontracted
from grammars.narration import script
from grammars.rudeness import bleeped
from grammars.text import normalise

_LONGEST_NAME, _MOST_WORDS, _LONGEST_SENTENCE = 30, 3, 100  # letters, words and letters
_BETWEEN_NAMES = re.compile(r"\s*,\s*(?:and\s+)?|\s+(?:and|&)\s+", re.IGNORECASE)
_ABOUT_THE_LAST = re.compile(r"(s?he|who)\b", re.IGNORECASE)  # as in "me and Tom, he's five"
_INITIALS = re.compile(r"(?<!\S)[^\W\d_](?:\.[^\W\d_])+\.?(?!\S)")
_WITHIN_A_NAME = " -'\u2019\u200c\u200d"  # Persian and Indic scripts need the invisible joiners


def tidy_name(text: str) -> str | None:
    """As it should be said and printed. None if it is no name: only letters can be one."""
    name = " ".join(unicodedata.normalize("NFC", text).strip(" .,!?\"'").split())
    if len(name) > _LONGEST_NAME or not name[:1].isalpha():
        return None
    letters = _INITIALS.sub(lambda initials: initials[0].replace(".", ""), name)
    words = letters.casefold().split()
    is_spelt = all(unicodedata.category(c)[0] in "LM" or c in _WITHIN_A_NAME for c in letters)
    is_taken = not set(script()["words.colours"]).isdisjoint(normalise(name).split())
    first = uncontracted(words[0].replace("\u2019", "'")).split()[0]
    is_a_phrase = first in NO_NAMES or (first == "an" and len(words) > 1)
    if not is_spelt or is_taken or is_a_phrase or bleeped(name) != name:
        return None
    if len(words) > _MOST_WORDS:
        return None
    name = name.replace("\u200c", "").replace("\u200d", "")
    if name.islower() or (name.isupper() and len(name) > len("AJ")):
        name = name.title()
    return _INITIALS.sub(lambda initials: f"{initials[0].upper().rstrip('.')}.", name)


def letters_in(text: str) -> str:
    """Those of "M-I-A" or "em, eye, ay". Empty unless it is all letters."""
    written = re.sub(r"\bdouble (?:you|u)\b", "w", normalise(text))
    written = re.sub(r"\bdouble (\w+)", r"\1 \1", written)
    letters = [LETTER_NAMES.get(word, word) for word in written.split()]
    return "".join(letters) if all(len(one) == 1 and one.isalpha() for one in letters) else ""


def spelt_name(text: str) -> str | None:
    """The name that the text spells, unless it is only initials."""
    letters = letters_in(text)
    return tidy_name(letters) if len(letters) > 1 and not _INITIALS.fullmatch(text) else None


def listed_people(text: str) -> list[str]:
    """The parts of "Ada, Tom and my sister"."""
    return _BETWEEN_NAMES.split(text.strip(" .,!?"))


def names_in(text: str) -> list[str]:
    """Of a list such as "Ada, Tom and Kit". Empty if it is anything else."""
    parts = listed_people(text) if is_short(text) else []
    names = [name for part in parts if " " not in part and (name := tidy_name(part))]
    return names if 1 < len({name.casefold() for name in names}) == len(parts) else []


def name_of_each(text: str, known: Mapping[str, str]) -> list[str | None]:
    """For each of "me, Tom and my friend Ada", a name that is remembered or has its capital."""
    parts = (part for part in listed_people(text) if not _ABOUT_THE_LAST.match(part))
    last_words = [part.split()[-1] if part else "" for part in parts]
    return [
        known.get(word.casefold()) or (tidy_name(word) if word.istitle() else None)
        for word in (last_words if is_short(text) else ())
    ]


def with_colours(text: str, seats: Mapping[str, str]) -> str:
    """Each name at the table as its colour, which the grammars know."""
    names = "|".join(map(re.escape, sorted(seats, key=len, reverse=True)))
    folded = text.casefold()
    coloured = re.sub(rf"(?<!\w)(?:{names})(?!\w)", lambda name: seats.get(name[0], ""), folded)
    return text if coloured == folded else coloured


def is_short(text: str) -> bool:
    """Whether it is worth searching for a name."""
    return len(text) <= _LONGEST_SENTENCE and bool(normalise(text))
