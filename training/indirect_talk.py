"""Examples of indirect talk, from indirect_talk.yaml."""

import re
import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from grammars.yaml_files import read_yaml

_ANYWHERE = ("cruise", "bunnies", "cruise", "menu")
_IN_A_GAME = ("cruise", "bunnies")


def indirect_examples() -> Iterator[tuple[str, str, str]]:
    """Each context, sentence and plain phrase."""
    for where, by_meaning in _file()["examples"].items():
        contexts = {"anywhere": _ANYWHERE, "in a game": _IN_A_GAME}.get(where, [where])
        for means, sentences in by_meaning.items():
            for place, said in enumerate(_split(sentences)):
                yield contexts[place % len(contexts)], said, means


def reworded(said: str) -> list[str]:
    """With a description for "the dragon", and with an adjective, whether it is chosen or not."""
    descriptions = _file()["descriptions"]
    found = re.search(
        rf"\bthe ({'|'.join(descriptions)})( one| game| suitcase| case)?\b(?!')", said
    )
    if found is None:
        return []
    own, adjectives = _split(descriptions[found[1]]), _split(_file()["adjectives"])
    lot = zlib.crc32(said.encode())
    names = [
        own[lot % len(own)],
        found[0].replace(" ", f" {adjectives[lot % len(adjectives)]} ", 1),
    ]
    return [said.replace(found[0], name) for name in names[: 1 + (lot % 5 < 2)]]


def _split(sentences: str) -> list[str]:
    return [said.strip() for said in sentences.split("|")]


@cache
def _file() -> dict:
    return read_yaml(Path(__file__).with_name("indirect_talk.yaml"))
