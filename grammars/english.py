"""What parsing and listening need to know of English, beyond the phrases themselves."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache

from grammars.text import normalise

# They link two commands ("back, and open twelve"), also across a pause for breath.
JOINERS = ("and then", "and", "then")
# Commands that people also begin sentences with: "right, my turn".
SENTENCE_OPENERS = ("right",)
# Another command's word that agrees, after a yes-or-no question.
ALSO_YES = ("right",)
# What a recogniser writes for any mumble.
MUMBLES = ("yeah", "okay", "sure", "yep")
ANY, ARTICLE, NO, NOT = "any", "the", "no", "not"
UPSHOT = "so"  # what goes before it is a reason
ABOUT_PLAYING = frozenset(("play", "game"))
LETS_PLAY = "let's play"
# Every number over twenty is understood as this one word.
TOO_MANY = "umpteen"
BIG_NUMBERS = (
    *("thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"),
    *("hundred", "thousand", "million", "billion"),
)
# A number with a pause in it, as recognisers write its halves.
_FIRST_HALVES = {word: f"{word}teen" for word in ("four", "six", "seven", "nine")}
_FIRST_HALVES |= {"eight": "eighteen", "for": "fourteen", "thir": "thirteen", "fif": "fifteen"}
TEEN = "teen"
_SECOND_HALVES = (TEEN, "teens", "team", "tean", "teem", "tien", "teeth", "keen", "dean", "ting")
TEENS = {(a, b): whole for a, whole in _FIRST_HALVES.items() for b in _SECOND_HALVES}
ONESELF = ("i", "me", "myself", "my name", "my voice")
# How a newcomer is spoken of without a name, and words that begin no name.
SOMEBODY = frozenset(("my", "our", "he", "she", "they", "someone", "somebody", "another"))
NO_NAMES = SOMEBODY | {"i", "me", "we", "you", "it", "the", "a", "not", "no", "yes", "bleep"}
QUESTION_WORDS = frozenset(("what", "who", "where", "which", "how", "why", "when"))
NO_NAMES |= QUESTION_WORDS | {"that", "this", "here", "there"}
THIRD_PERSON = frozenset(("he", "she", "him", "her", "he's", "she's", "my daughter", "my son"))
PERSONAL_PRONOUNS = ("you", "your", "his", "their")
DETERMINERS = ("the", "that", "a", "an", "this")
# How recognisers write the letters of a name that is being spelt.
_LETTERS = """a ay eh, b be bee, c see sea, d dee, e ee, f ef eff, g gee, h aitch haitch, i eye,
    j jay, k kay, l el ell, m em, n en, o oh, p pee pea, q queue cue, r are ar, s es ess, t tea tee,
    u you, v vee, x ex, y why, z zed zee"""
LETTER_NAMES = {name: names[0] for names in map(str.split, _LETTERS.split(",")) for name in names}
OTHER = "other"  # a `pick` of it may go on to name the one that is not wanted
PRONOUN = "one"  # as in "the wet one"
NAMED_BY = ("{} one", "one with the {}", "one with a {}", "one with {}")
# Laughs, hums and sighs, as recognisers spell them, and what Whisper learned to write for noise.
_WORDLESS = re.compile(
    r"\b((?:h[aeiou]+h?){2,}|h(a+h?|ee+|eh|o+|uh+|m+)|[aeou]+h+|[eu]r?m+|er|m+|mhm|a?hem|ugh"
    r"|laugh(s|ing|ter)?|giggl\w+|chuckl\w+|cough\w*|sighs?"
    r"|thank(s| you) for (watching|listening)|(please )?subscribe)( |$)"
)
_SOUND_NOTE = re.compile(r"[(\[*♪][^)\]*♪]*[)\]*♪]?")

_CONTRACTIONS = {"n't": "not", "'s": "is", "'re": "are", "'m": "am", "'ll": "will"}
_CONTRACTIONS |= {"'ve": "have", "'d": "would"}
_SPELLINGS = (
    (r"\bu(?=[^aeiou ][aeiou])", "yu"),
    (r"gh|'|e\b(?<=\w\w\we)| ", ""),
    (r"ph|th", "f"),
    (r"[sc]h|j|c(?=[eiy])|z", "s"),
    (r"x", "ks"),
    (r"wh", "w"),
)
# Sounds that a recogniser takes for each other become one letter.
_ALIKE = str.maketrans("bdgcqvmeiyuw", "ptkkkfniiioo")
SOUND_LETTERS = " afhiklnoprst"


@lru_cache(maxsize=4096)
def syllables(text: str) -> int:
    """Roughly, by the spelling."""
    words = (re.sub(r"(?<=[^aeioul])es?$", "", word) for word in text.split())
    return sum(max(1, len(re.findall(r"[aeiouy]+", word))) for word in words)


def is_wordless(text: str) -> bool:
    """As "ha ha", "um" and "[bell rings]" are."""
    return not _WORDLESS.sub("", normalise(without_sound_notes(text)))


def without_sound_notes(text: str) -> str:
    """A recogniser writes a sound as "[guitar music]", which names no guitar."""
    return _SOUND_NOTE.sub(" ", text)


def stem(word: str) -> str:
    """Roughly, so that "rains", "raining" and "rainy" are one word."""
    return re.sub(r"(.)\1$", r"\1", re.sub(r"(?<=\w{3})(ing|e[dry]?|ie|y)?s?$", "", word))


def is_in_another_alphabet(text: str) -> bool:
    letters = "".join(filter(str.isalpha, text))
    return bool(letters) and not any("LATIN" in unicodedata.name(c, "") for c in letters)


def uncontracted(word: str) -> str:
    """A possessive becomes "is" too, in templates and sentences alike."""
    for ending, full in _CONTRACTIONS.items():
        if word.endswith(ending):
            return f"{word.removesuffix(ending)} {full}"
    return word


@lru_cache(maxsize=4096)
def sounds(text: str) -> str:
    text = normalise(text)
    for pattern, sound in _SPELLINGS:
        text = re.sub(pattern, sound, text)
    return re.sub(r"(.)\1+", r"\1", text.translate(_ALIKE))


def likeness(one: str, other: str) -> float:
    """From 0, nothing in common, to 1, the same sounds."""
    return SequenceMatcher(None, sounds(one), sounds(other), autojunk=False).ratio()


def sounds_like_teen(word: str) -> bool:
    """A recogniser can hardly tell a final m from an n."""
    return likeness(re.sub("m$", "n", word), TEEN) >= 0.75


def keeps_its_spelling(word: str, words: list[str]) -> bool:
    """As in "go to the cat", which is not "go two"."""
    return word == "to" and ARTICLE in words
