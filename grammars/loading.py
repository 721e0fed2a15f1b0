"""Builds grammars from hassil template files and from plain lists of phrases."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from hassil import Intents, merge_dict, recognize
from hassil.errors import HassilError
from hassil.parser import ParseError
from hassil.sample import sample_sentence

from grammars.command import Command
from grammars.errors import MOST_LETTERS, MOST_PHRASES, GrammarError, too_long, too_many
from grammars.folders import files_in, folders
from grammars.grammar import Grammar
from grammars.template_size import Counter
from grammars.templates import Tidier
from grammars.text import normalise
from grammars.yaml_files import read_text, read_yaml, too_deep


def grammar_names() -> tuple[str, ...]:
    """Each game's, the menu's and the wake phrase's."""
    return _names(folders())


def load_grammar(name: str) -> Grammar:
    """One of the built-in grammars: bunnies, cruise, menu or wake."""
    return _loaded(name, folders())


def read_grammar(path: Path) -> Grammar:
    """A grammar from a hassil template file."""
    try:
        return _compile(str(path), _templates(path, is_ours=False))
    except GrammarError:
        raise
    except RecursionError as error:
        raise too_deep(path) from error
    except (
        HassilError,
        ParseError,
        AssertionError,
        AttributeError,
        LookupError,
        OSError,  # a language is the name of a file
        ArithmeticError,
        TypeError,
        ValueError,
    ) as error:
        raise GrammarError(f"{path}: not valid hassil templates: {error}") from error


def read_phrases(path: Path) -> Grammar:
    """A grammar from a text file with one phrase a line. Each phrase has the intent `phrase`."""
    return listed_phrases(str(path), read_text(path).splitlines())


def listed_phrases(name: str, lines: Iterable[str]) -> Grammar:
    written: dict[str, str] = {}
    for line in lines:
        if len(line.strip()) > MOST_LETTERS:
            raise too_long(name)
        if phrase := normalise(line):
            written.setdefault(phrase, line.strip())
        if len(written) > MOST_PHRASES:
            raise too_many(name)
    if not written:
        raise _no_phrases(name)
    return Grammar(name, written, lambda phrase: Command("phrase", text=written[phrase]))


@cache
def suitcase_pictures() -> dict[int, str]:
    """The picture on each suitcase, by its number."""
    values = _built_in("cruise")["lists"]["picture"]["values"]
    return {value["out"]: value["in"] for value in values}


@cache
def _names(tops: tuple[Path, ...]) -> tuple[str, ...]:
    names = dict.fromkeys(path.stem for path in files_in(tops, "phrases/*.yaml"))
    return tuple(name for name in names if name not in ("common", "spellings"))


@cache
def _loaded(name: str, tops: tuple[Path, ...]) -> Grammar:
    if name not in _names(tops):
        raise GrammarError(f"There is no grammar called {name!r}. Use {', '.join(_names(tops))}.")
    return _compile(name, _built_in(name))


def _built_in(name: str) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for path in files_in(folders(), f"phrases/{name}.yaml"):
        merge_dict(merged, _templates(path))
    return merged


def _templates(path: Path, is_ours: bool = True) -> dict[str, Any]:
    own = Tidier(str(path)).file(read_yaml(path, is_ours))
    merged: dict[str, Any] = {}
    for name in own.pop("include"):
        if name not in (known := ("common", *grammar_names())):
            raise GrammarError(f"{path}: cannot include {name!r}. Use {', '.join(known)}.")
        merge_dict(merged, _built_in(name))
    merge_dict(merged, own)
    return merged


def _no_phrases(name: str) -> GrammarError:
    return GrammarError(f"{name}: there are no phrases in it.")


def _expanded(name: str, intents: Intents) -> Iterator[str]:
    """Every phrase. They are all counted first, since a short template can stand for billions."""
    count, templates = 0, []
    for block in (block for intent in intents.intents.values() for block in intent.data):
        lists = intents.slot_lists | block.slot_lists
        rules = intents.expansion_rules | block.expansion_rules
        counter = Counter(name, lists, rules)
        if len(block.sentence_texts) > MOST_PHRASES:
            raise too_many(name)
        for sentence in block.sentences:
            templates.append((sentence, lists, rules))
            if (count := count + counter.phrases(sentence)) > MOST_PHRASES:
                raise too_many(name)
    for sentence, lists, rules in templates:
        yield from sample_sentence(sentence, lists, rules, intents.language)


def _compile(name: str, templates: dict[str, Any]) -> Grammar:
    skip_words = [normalise(word) for word in templates.pop("skip_words", ())]
    intents = Intents.from_dict(templates)
    written = {normalise(text): text for text in _expanded(name, intents)}
    if not any(written):
        raise _no_phrases(name)

    def interpret(phrase: str) -> Command | None:
        result = recognize(written[phrase], intents)
        if result is None:
            return None
        slots = {slot: entity.value for slot, entity in result.entities.items()}
        player = slots.pop("player", None)
        return Command(result.intent.name, slots, player and str(player).lower(), phrase)

    return Grammar(
        name,
        filter(None, written),
        interpret,
        chains=templates.get("chains"),
        costs=templates.get("costs"),
        skip_words=skip_words,
        spellings=_spellings(),
    )


@cache
def _spellings() -> dict[str, str]:
    table = read_yaml(folders()[0] / "phrases" / "spellings.yaml")
    return {written: meant for meant, spellings in table.items() for written in spellings}
