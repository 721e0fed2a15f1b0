"""What players say of themselves and of each other. people.yaml has the sentences.

A command's `player` is whom it is about, if not oneself. It is `about` a GUESS where the words may
not have been a name at all, so that the host waits for a yes.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from hassil import Intents, recognize_all

from grammars.command import Command
from grammars.english import ONESELF, QUESTION_WORDS, SOMEBODY, THIRD_PERSON
from grammars.expectation import People
from grammars.people import is_short, listed_people, names_in, spelt_name, tidy_name, with_colours
from grammars.text import normalise
from grammars.yaml_files import read_yaml

GUESS = "guess"
ANOTHER = "another"  # a "she" or a "he"
IN_PASSING = "in passing"  # "I'm Mia" does not ask for anybody's name to be changed
NO_NAME = "no name"  # a newcomer who was named with no letters
_TOLD_IN_PASSING = ("name", "level", "join")
# Recognisers and typists leave out the comma in "this is Mia, she's four".
_NEW_SUBJECT = r"\s+(?=(?:she|he|i|we)(?:'s|'m|'re| is| am| are)\s)"
_BETWEEN_CLAUSES = re.compile(
    rf"[,;!?]\s*|(?<=\w\w)\.\s+|\s+(?:and|so|but)\s+|{_NEW_SUBJECT}", re.IGNORECASE
)
_WORD = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True)
class Introductions:
    people: People
    game_words: Collection[str]  # of the exact phrases
    talk_words: Collection[str]

    def command(self, text: str) -> Command | None:
        """For a whole sentence. The template with the most words of its own is tried first."""
        text = text.replace("\u2019", "'")
        results = recognize_all(text, _sentences()) if is_short(text) else ()
        for result in sorted(results, key=lambda result: -result.text_chunks_matched):
            slots = {key: entity.value for key, entity in result.entities.items()}
            if command := self._command(result.intent.name, slots):
                return replace(command, text=normalise(text), is_exact=False)
        return None

    def in_passing(self, text: str) -> tuple[tuple[Command, ...], str]:
        """What any clauses tell of a name or an age, and the rest of the text."""
        clauses = _BETWEEN_CLAUSES.split(text.replace("\u2019", "'")) if is_short(text) else []
        told = {clause: self.command(clause) for clause in clauses if len(clauses) > 1}
        kept = {c: one for c, one in told.items() if one and one.intent in _TOLD_IN_PASSING}
        rest = ", ".join(clause for clause in clauses if clause and clause not in kept)
        if not kept:
            return (), text
        # An age goes with the name that is given beside it.
        first, *others = sorted(kept.values(), key=lambda command: command.intent == "level")
        ages = (o.slots for o in others if o.intent == "level" and o.player in (None, first.player))
        return (replace(first, slots={**first.slots, **next(ages, {})}),), rest

    def with_people(self, command: Command, text: str) -> Command:
        """A request that was understood from ordinary talk, with the people whom it names."""
        change = command.slots.get("change") if command.intent == "players" else None
        if command.is_exact or not (change or command.intent in ("level", "team")):
            return command
        words = normalise(with_colours(text, self.people.seats)).split()
        seated = list(dict.fromkeys(word for word in words if word in self.people.seats.values()))
        names = list(self._new_names(text))
        if command.intent == "team":
            return replace(command, slots=_team([*seated, *names]))
        if change == "more" and names:
            return replace(command, intent="join", slots=_newcomers(names), about=GUESS)
        if len(seated) == 1 and change != "more":
            intent, slots = ("leave", {}) if change else (command.intent, command.slots)
            return replace(command, intent=intent, slots=slots, player=seated[0], about=GUESS)
        return replace(command, about=ANOTHER) if set(words) & THIRD_PERSON else command

    def _command(self, intent: str, slots: dict[str, Any]) -> Command | None:
        seats, known = self.people.seats, self.people.known
        who, given = (str(slots.pop(key, "")).strip(" ,") for key in ("who", "name"))
        about = GUESS if slots.pop("guess", False) else None
        is_an_age = slots.pop("age", None) is not None
        if re.search(_NEW_SUBJECT, given, re.IGNORECASE) or given.casefold() in QUESTION_WORDS:
            return None
        if intent == "team":
            parties = [self._party(one) for one in (who, given)]
            named = [party for party in parties if party]
            return None if None in parties else Command(intent, _team(named))
        if intent == "names":
            names = [self._introduction(one, needs_capital=False) for one in names_in(given)]
            return Command(intent, {"names": given}) if names and all(names) else None
        if intent == "seat":  # "Sam is blue"
            found = self._introduction(given, needs_capital=False)
            is_a_colour = seats.get(who.casefold()) == who.casefold()
            return (
                replace(found, player=who.casefold(), about=GUESS)
                if found and is_a_colour
                else None
            )
        player = seats.get(who.casefold())
        if intent == "forget" and who.casefold() in known and not player:
            return Command(intent, {"name": known[who.casefold()]})
        if intent == "level" and who.casefold() in THIRD_PERSON:
            return Command(intent, slots, about=ANOTHER)
        if intent == "name" and who.casefold() in THIRD_PERSON:
            who, about = "", ANOTHER
        if who and not player and who.casefold() not in ONESELF:
            return self._stranger(who, slots) if is_an_age else None
        if intent == "join":
            return self._joining(given, about)
        if intent == "introduction":
            if slots.get("opens") and self._is_ordinary(given.casefold()):
                return None  # "Come here" has its capital for another reason
            if slots.get("opens") and given.casefold().endswith(("'s", " is")):
                return None  # "Dad's talking" is said by somebody else
            return self._introduction(given, bool(slots.get("needs_capital")))
        is_spelling = slots.pop("spelt", False) or len(normalise(given).split()) > len("AJ")
        if name := (is_spelling and spelt_name(given)) or tidy_name(given):
            if intent == "name" and len(listed_people(given)) > 1:
                return None  # "my name is Mia and I'm four" is two clauses
            slots["name"] = known.get(name.casefold(), name) if intent == "name" else name
        elif intent == "name" and _BETWEEN_CLAUSES.search(given.strip(" .!?")):
            return None
        return Command(intent, slots, player, about=about)

    def _joining(self, given: str, about: str | None) -> Command | None:
        if colour := self.people.seats.get(given.casefold()):
            return Command("join", {}, colour)
        parts = listed_people(given)
        names = [self._known_as(name) for part in parts if (name := tidy_name(part))]
        firsts = [next(iter(normalise(part).split()), "") for part in parts if not tidy_name(part)]
        if any(first and first not in SOMEBODY for first in firsts):
            return None
        words = {word for name in names for word in normalise(name).split()}
        if about and not words.isdisjoint(self.game_words) and not self._are_known(names):
            return None  # "Noah is back"
        is_odd = any(" " in name for name in names) or not words.isdisjoint(self.game_words)
        slots = _newcomers([*names, *[""] * len(firsts)])
        about = NO_NAME if "" in firsts else about
        return Command("join", slots, about=GUESS if is_odd else about)

    def _introduction(self, given: str, needs_capital: bool) -> Command | None:
        """There is a name in "I'm Mia", and none in "I'm hungry"."""
        name, words = tidy_name(given), normalise(given).split()
        if name is None or not words:
            return None
        if name.casefold() in self.people.seats and not self._are_known([name]):
            return None  # a robot's
        if not self._are_known([name]):
            has_capitals = all(part[:1].isupper() for part in given.split())
            has_capitals &= not given.isupper() or len(given.replace(".", "")) <= len("AJ")
            if words[0] in _listed("no_names") or (
                words[0] in self.game_words and not has_capitals
            ):
                return None
            if not has_capitals and (needs_capital or " " in name or self._is_ordinary(words[0])):
                return None
            if words[0] in self.game_words and words[0] not in _also_names():
                return None
            if not has_capitals or self._is_ordinary(words[0]):
                return Command("name", {"name": name}, about=GUESS)
        return Command("name", {"name": self._known_as(name)}, about=IN_PASSING)

    def _stranger(self, who: str, level: Mapping[str, bool]) -> Command | None:
        """Of "Mia is four", where nobody has that name yet."""
        found = self._introduction(who, needs_capital=True)
        if found is None or found.about == GUESS:
            return None
        return Command("name", {**found.slots, **level}, about=ANOTHER)

    def _party(self, text: str) -> str | None:
        """A colour or a name; nothing for oneself or for "my daughter"; None for anything else."""
        first = next(iter(normalise(text).split()), "")
        if not first or first in (*ONESELF, *SOMEBODY):
            return ""
        name = tidy_name(text)
        return self.people.seats.get(text.casefold()) or (name and self._known_as(name))

    def _new_names(self, text: str) -> Iterator[str]:
        """A capital that only begins the sentence counts if there is no other."""
        found = [
            (word.start() > 0, word[0])
            for word in _WORD.finditer(text)
            if (folded := word[0].casefold()) not in self.people.seats
            and not text[: word.start()].endswith(("'", "\u2019"))
            and (
                folded in (*self.people.known, *_also_names())
                or (word[0].istitle() and not self._is_ordinary(folded))
            )
        ]
        for is_within, word in found:
            is_likely = is_within or not self._is_a_mere_opening(word, found)
            if is_likely and (name := tidy_name(word)):
                yield self._known_as(name)

    def _is_a_mere_opening(self, word: str, found: Collection[tuple[bool, str]]) -> bool:
        return len(found) > 1 and word.casefold() not in (
            *self.people.known,
            *_also_names(),
        )

    def _is_ordinary(self, word: str) -> bool:
        if word in _also_names():
            return False
        is_listed = word in self.talk_words or word in _listed("no_names")
        return is_listed or bool(re.fullmatch(_file()["ordinary_endings"], word))

    def _are_known(self, names: Collection[str]) -> bool:
        return all(name.casefold() in self.people.known for name in names)

    def _known_as(self, name: str) -> str:
        return self.people.known.get(name.casefold(), name)


def newcomers_in(command: Command) -> list[str]:
    """Each name of a `join`. It is empty for somebody who has not been named."""
    others = command.slots.get("others")
    return [str(command.slots.get("name", "")), *([] if others is None else str(others).split(","))]


def is_a_grown_ups(name: str) -> bool:
    return name.casefold() in _listed("grown_ups")


def _also_names() -> frozenset[str]:
    return _listed("also_names") | _listed("grown_ups")


def _newcomers(names: list[str]) -> dict[str, str | int]:
    first, *others = names
    slots: dict[str, str | int] = {"name": first} if first else {}
    return slots | {"others": ",".join(others)} if others else slots


def _team(parties: list[str]) -> dict[str, str | int]:
    """With no `first`, that is whoever spoke."""
    return dict(zip(("partner", "first"), parties[:2][::-1], strict=False))


@cache
def _file() -> dict[str, Any]:
    data: dict[str, Any] = read_yaml(Path(__file__).with_name("people.yaml"))
    return data


@cache
def _listed(key: str) -> frozenset[str]:
    return frozenset(_file()[key].split())


@cache
def _sentences() -> Intents:
    return Intents.from_dict(_file())
