"""Reads the text and YAML of grammar files, within limits."""

from pathlib import Path
from typing import Any

import yaml

from grammars.documents import text_of
from grammars.errors import MOST_PHRASES, GrammarError

_MOST_BYTES = 4_000_000  # 200 for each phrase of the largest grammar
_MOST_VALUES = 20 * MOST_PHRASES  # with every alias written out
_DEEPEST = 50
_BOOLEAN, _DATE = "tag:yaml.org,2002:bool", "tag:yaml.org,2002:timestamp"

_Loader: Any = type("_Loader", (getattr(yaml, "CSafeLoader", yaml.SafeLoader),), {})
# Here "yes", "no", "on" and "off" are words to be said, and a date is text.
_Loader.yaml_implicit_resolvers = {
    letter: [
        (tag, form) for tag, form in forms if tag != _DATE and (tag != _BOOLEAN or letter in "tTfF")
    ]
    for letter, forms in _Loader.yaml_implicit_resolvers.items()
}


def read_yaml(path: Path, is_ours: bool = True) -> dict[str, Any]:
    """The mapping in a YAML file. Anyone else's file is measured before it is built."""
    text = read_text(path).replace("\N{NO-BREAK SPACE}", " ")
    try:
        if not is_ours:
            _measure(path, text)
        data = yaml.load(text, _Loader)
    except yaml.YAMLError as error:
        raise GrammarError(f"{path}: not valid YAML: {' '.join(str(error).split())}") from error
    if not isinstance(data, dict):
        raise GrammarError(f"{path}: expected YAML with keys such as 'intents'.")
    return data


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
        if len(data) > _MOST_BYTES:
            raise GrammarError(f"{path}: too large; the limit is {MOST_PHRASES:,} phrases.")
        return text_of(data)
    except OSError as error:
        raise GrammarError(f"{path}: cannot be read: {error.strerror}.") from error
    except UnicodeError as error:
        raise GrammarError(f"{path}: not a text file.") from error


def too_deep(path: Path) -> GrammarError:
    return GrammarError(f"{path}: it is nested too deeply. Use fewer brackets.")


def _measure(path: Path, text: str) -> None:
    """Aliases of aliases stand for billions of values, and deep nesting crashes the C parser."""
    values, sizes = 0, dict[str | None, int]()
    unclosed: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.CollectionEndEvent):
            anchor, before = unclosed.pop()
            sizes[anchor] = values - before
        elif isinstance(event, yaml.CollectionStartEvent):
            unclosed.append((event.anchor, values))
        values += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(unclosed) > _DEEPEST:
            raise too_deep(path)
        if values > _MOST_VALUES:
            raise GrammarError(
                f"{path}: with its aliases written out, it has over {_MOST_VALUES:,} values, "
                "which is the limit."
            )
