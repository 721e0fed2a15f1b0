"""Finds people's names in what was said. people.yaml has the sentences."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from hassil import Intents, recognize

from grammars.command import Command
from grammars.english import NO_NAMES, ONESELF, SOMEBODY
from grammars.narration import script
from grammars.rudeness import bleeped
from grammars.text import normalise
from grammars.yaml_files import read_yaml

_LONGEST_NAME, _MOST_WORDS, _LONGEST_SENTENCE = 30, 3, 100  # letters, words and letters
_BETWEEN_NAMES = re.compile(r"\s*,\s*(?:and\s+)?|\s+and\s+", re.IGNORECASE)


def tidy_name(text: str) -> str | None:
    """As it should be said and printed. None if it is no name: only letters can be one."""
    name = " ".join(unicodedata.normalize("NFC", text).strip(" .,!?\"'").split())
    words = normalise(name).split()
    is_spelt = all(unicodedata.category(c)[0] in "LM" or c in " -'\u2019" for c in name)
    is_taken = not set(script()["words.colours"]).isdisjoint(words)
    if not (words and is_spelt) or is_taken or words[0] in NO_NAMES or bleeped(name) != name:
        return None
    if len(name) > _LONGEST_NAME or len(name.split()) > _MOST_WORDS:
        return None
    return name.title() if name.islower() or name.isupper() else name


def about_people(text: str, seats: Mapping[str, str], known: Mapping[str, str]) -> Command | None:
    """`seats` has the colour of each name at the table, and `known` each name that is remembered.

    Both are by the name in lower case. The command's `player` is whom it is about, if not oneself.
    """
    found = recognize(text.replace("\u2019", "'"), _sentences()) if _is_short(text) else None
    if found is None:
        return None
    slots = {key: entity.value for key, entity in found.entities.items()}
    intent, who = found.intent.name, str(slots.pop("who", "")).casefold().strip(" ,")
    given = str(slots.pop("name", ""))
    player = seats.get(who or given.casefold() * (intent == "join"))
    if intent == "forget" and who in known and not player:
        slots["name"] = known[who]
    elif who and not player and who not in ONESELF:
        return None
    if intent == "known_name":
        if given.casefold() not in known or given.casefold() in seats:
            return None
        intent = "name"
    if name := tidy_name(given):
        slots["name"] = known.get(name.casefold(), name)
    elif intent == "join" and not player and normalise(given).split()[0] not in SOMEBODY:
        return None
    return Command(intent, slots, player, normalise(text), is_exact=False)


def names_in(text: str) -> list[str]:
    """Of a list such as "Ada, Tom and Kit". Empty if it is anything else."""
    parts = _BETWEEN_NAMES.split(text.strip()) if _is_short(text) else []
    names = [name for part in parts if " " not in part and (name := tidy_name(part))]
    return names if 1 < len({name.casefold() for name in names}) == len(parts) else []


def with_colours(text: str, seats: Mapping[str, str]) -> str:
    """Each name at the table as its colour, which the grammars know."""
    names = "|".join(map(re.escape, sorted(seats, key=len, reverse=True)))
    found = re.compile(rf"(?<!\w)(?:{names})(?!\w)", re.IGNORECASE)
    return found.sub(lambda name: seats.get(name[0].casefold(), name[0]), text) if seats else text


def _is_short(text: str) -> bool:
    return len(normalise(text)) > 0 and len(text) <= _LONGEST_SENTENCE


@cache
def _sentences() -> Intents:
    return Intents.from_dict(read_yaml(Path(__file__).with_name("people.yaml")))
