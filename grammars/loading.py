"""Builds grammars from hassil template files and from plain lists of phrases."""

import itertools
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from hassil import Intents, merge_dict, recognize, sample_intents
from hassil.errors import HassilError
from hassil.parser import ParseError

from grammars.grammar import Command, Grammar
from grammars.text import decode, normalise

MOST_PHRASES = 20_000
BUILT_IN = ("bunnies", "cruise", "menu", "wake")
_FOLDER = Path(__file__).parent / "phrases"


class GrammarError(ValueError):
    """A grammar or phrase file cannot be used. The message names the file and the cause."""


@cache
def load_grammar(name: str) -> Grammar:
    """One of the built-in grammars: bunnies, cruise, menu or wake."""
    if name not in BUILT_IN:
        raise GrammarError(f"There is no grammar called {name!r}. Use {', '.join(BUILT_IN)}.")
    return _compile(name, _templates(_FOLDER / f"{name}.yaml"))


def read_grammar(path: Path) -> Grammar:
    """A grammar from a hassil template file."""
    try:
        return _compile(str(path), _templates(path))
    except GrammarError:
        raise
    except KeyError as error:
        raise GrammarError(f"{path}: the key {error} is missing.") from error
    except RecursionError as error:
        raise GrammarError(f"{path}: a rule refers to itself.") from error
    except (
        HassilError,
        ParseError,
        AssertionError,
        AttributeError,
        TypeError,
        ValueError,
    ) as error:
        raise GrammarError(f"{path}: not valid hassil templates: {error}") from error


def read_phrases(path: Path) -> Grammar:
    """A grammar from a text file with one phrase a line. Each phrase has the intent `phrase`."""
    lines = (line.strip() for line in _text(path).splitlines())
    written: dict[str, str] = {}
    for line in _limited(str(path), (line for line in lines if normalise(line))):
        written.setdefault(normalise(line), line)
    return Grammar(str(path), written, lambda phrase: Command("phrase", text=written[phrase]))


@cache
def suitcase_pictures() -> dict[int, str]:
    """The picture on each suitcase, by its number."""
    values = _templates(_FOLDER / "cruise.yaml")["lists"]["picture"]["values"]
    return {value["out"]: value["in"] for value in values}


def read_yaml(path: Path) -> dict[str, Any]:
    """The mapping in a YAML file."""
    try:
        data = yaml.load(_text(path), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except yaml.YAMLError as error:
        raise GrammarError(f"{path}: not valid YAML: {' '.join(str(error).split())}") from error
    if not isinstance(data, dict):
        raise GrammarError(f"{path}: expected YAML with keys such as 'intents'.")
    return data


def _text(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except OSError as error:
        raise GrammarError(f"{path}: cannot be read: {error.strerror}.") from error
    except UnicodeError as error:
        raise GrammarError(f"{path}: not a text file.") from error


def _templates(path: Path) -> dict[str, Any]:
    own = read_yaml(path)
    merged: dict[str, Any] = {}
    for name in own.pop("include", ()):
        merge_dict(merged, _templates(_FOLDER / f"{name}.yaml"))
    merge_dict(merged, own)
    return merged


def _limited(name: str, phrases: Iterable[str]) -> list[str]:
    listed = list(itertools.islice(phrases, MOST_PHRASES + 1))
    if len(listed) > MOST_PHRASES:
        raise GrammarError(f"{name}: more than {MOST_PHRASES:,} phrases, which is the limit.")
    if not listed:
        raise GrammarError(f"{name}: there are no phrases in it.")
    return listed


def _compile(name: str, templates: dict[str, Any]) -> Grammar:
    skip_words = [normalise(word) for word in templates.pop("skip_words", ())]
    intents = Intents.from_dict({"language": "en", **templates})
    sampled = (text for _, text in sample_intents(intents, language=intents.language))
    written = {normalise(text): text for text in _limited(name, sampled)}

    def interpret(phrase: str) -> Command | None:
        result = recognize(written[phrase], intents)
        if result is None:
            return None
        slots = {slot: entity.value for slot, entity in result.entities.items()}
        player = slots.pop("player", None)
        return Command(result.intent.name, slots, player, phrase)

    return Grammar(
        name,
        filter(None, written),
        interpret,
        chains=templates.get("chains"),
        skip_words=skip_words,
        spellings=_spellings(),
    )


@cache
def _spellings() -> dict[str, str]:
    table = read_yaml(_FOLDER / "spellings.yaml")
    return {written: meant for meant, spellings in table.items() for written in spellings}
