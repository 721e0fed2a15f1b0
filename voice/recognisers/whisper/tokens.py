"""Whisper's vocabulary: text to tokens and back."""

import json
import math
import re
from collections.abc import Iterable
from pathlib import Path

from tiktoken import Encoding

# Tokens are stored as text, with each byte that does not print moved above 255.
_PRINTING = (*range(33, 127), *range(161, 173), *range(174, 256))
_MOVED = [byte for byte in range(256) if byte not in _PRINTING]
_LETTERS = {b: chr(b) for b in _PRINTING} | {b: chr(256 + n) for n, b in enumerate(_MOVED)}
_BYTES = {letter: byte for byte, letter in _LETTERS.items()}
_PIECE = r"'(?:s|t|re|ve|m|ll|d)| ?[^\W\d]+| ?\d+| ?\S"
_ENGLISH = re.compile(rb" ?[A-Za-z0-9'.,!?-]+")
_EVERYDAY = 3000  # tokens are numbered commonest first, and these are everyday words
_COMMON = 12_000
_PROMPT = ("startoftranscript", "en", "transcribe", "notimestamps")
_LONGEST_HINT = 160  # tokens


class Tokens:
    def __init__(self, folder: Path) -> None:
        texts: list[str] = json.loads((folder / "vocabulary.json").read_text("utf-8"))
        self.count, self.end = len(texts), texts.index("<|endoftext|>")
        self._special = {text.strip("<|>"): n for n, text in enumerate(texts[self.end :], self.end)}
        self.no_speech = self._special["notimestamps"] - 1
        self.prompt = [self._special[name] for name in _PROMPT]
        # A token's number is also its rank among the merges.
        ranks = {bytes(map(_BYTES.__getitem__, t)): n for n, t in enumerate(texts[: self.end])}
        english = [self.end, *(n for text, n in ranks.items() if _ENGLISH.fullmatch(text))]
        self.common, self.rare = english[:_COMMON], english[_COMMON:]
        self.openers = [n for text, n in ranks.items() if re.fullmatch(rb" [A-Z][A-Za-z]*", text)]
        self._encoding = Encoding(
            "whisper", pat_str=_PIECE, mergeable_ranks=ranks, special_tokens={}
        )
        ranks.clear()  # tiktoken works from a copy, and would keep these 6 MB only to pickle them
        self.marks = list(map(self.single, (".", "!", "?", ",", "...", "-")))

    def rarity(self, text: str) -> float:
        """Roughly the nats by which Whisper expects this less than an everyday word."""
        return math.log(max(_EVERYDAY, *self.encode(f" {text}")) / _EVERYDAY)

    def hint(self, text: str) -> list[int]:
        """Text as what came before the audio."""
        return (
            [self._special["startofprev"], *self.encode(f" {text}")[-_LONGEST_HINT:]]
            if text
            else []
        )

    def encode(self, text: str) -> tuple[int, ...]:
        return tuple(self._encoding.encode_ordinary(text))

    def single(self, text: str) -> int:
        """The one token that is this text, where `encode` might give several."""
        return self._encoding.encode_single_token(text)

    def decode(self, tokens: Iterable[int]) -> str:
        return self._encoding.decode([t for t in tokens if t < self.end], errors="ignore").strip()
