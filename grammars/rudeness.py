"""Keeps rude words out of captions, logs and the narrator's mouth."""

import re
from functools import cache
from importlib.resources import files

BLEEP = "bleep"


def bleeped(text: str) -> str:
    return _rude_words().sub(BLEEP, text)


@cache
def _rude_words() -> re.Pattern[str]:
    lines = files("grammars").joinpath("rude_words.txt").read_text("utf-8").splitlines()
    patterns = "|".join(line for line in lines if not line.startswith("#"))
    return re.compile(rf"(?<![\w*])(?:{patterns})(?![\w*])", re.IGNORECASE)
