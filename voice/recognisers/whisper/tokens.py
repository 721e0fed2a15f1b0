"""Whisper's vocabulary: text to tokens and back."""

import json
import math
import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

# Tokens are stored as text, with each byte that does not print moved above 255.
_PRINTING = (*range(33, 127), *range(161, 173), *range(174, 256))
_MOVED = [byte for byte in range(256) if byte not in _PRINTING]
_LETTERS = {b: chr(b) for b in _PRINTING} | {b: chr(256 + n) for n, b in enumerate(_MOVED)}
_BYTES = {letter: byte for byte, letter in _LETTERS.items()}
_PIECE = re.compile(r"'(?:s|t|re|ve|m|ll|d)| ?[^\W\d]+| ?\d+| ?\S")
_ENGLISH = re.compile(f"{_LETTERS[32]}?[A-Za-z0-9'.,!?-]+")
_EVERYDAY = 3000  # tokens are numbered commonest first, and these are everyday words
_LONGEST_HINT = 160  # tokens


class Tokens:
    def __init__(self, folder: Path) -> None:
        self._texts: list[str] = json.loads((folder / "vocabulary.json").read_text("utf-8"))
        self.ids = {text: token for token, text in enumerate(self._texts)}
        self._merged = lru_cache(maxsize=4096)(self._merge)
        self.end = self.ids["<|endoftext|>"]
        self.no_speech = self.ids["<|notimestamps|>"] - 1
        self.prompt = [
            self.ids[f"<|{name}|>"]
            for name in ("startoftranscript", "en", "transcribe", "notimestamps")
        ]

    def english(self) -> list[int]:
        """The tokens that English is written with, commonest first."""
        return [n for n, text in enumerate(self._texts[: self.end]) if _ENGLISH.fullmatch(text)]

    def rarity(self, text: str) -> float:
        """Roughly the nats by which Whisper expects this less than an everyday word."""
        return math.log(max(_EVERYDAY, *self.encode(f" {text}")) / _EVERYDAY)

    def hint(self, text: str) -> list[int]:
        """Text as what came before the audio."""
        return (
            [self.ids["<|startofprev|>"], *self.encode(f" {text}")[-_LONGEST_HINT:]] if text else []
        )

    def encode(self, text: str) -> tuple[int, ...]:
        return tuple(token for piece in _PIECE.findall(text) for token in self._merged(piece))

    def decode(self, tokens: Iterable[int]) -> str:
        letters = "".join(self._texts[token] for token in tokens if token < self.end)
        return bytes(_BYTES[letter] for letter in letters).decode(errors="ignore").strip()

    def _merge(self, piece: str) -> list[int]:
        """Byte-pair encoding. A token's number is also its rank among the merges."""
        parts = [_LETTERS[byte] for byte in piece.encode()]
        while len(parts) > 1:
            rank, at = min(
                (self.ids.get(parts[n] + parts[n + 1], self.end), n) for n in range(len(parts) - 1)
            )
            if rank == self.end:
                break
            parts[at : at + 2] = [parts[at] + parts[at + 1]]
        return [self.ids[part] for part in parts]
