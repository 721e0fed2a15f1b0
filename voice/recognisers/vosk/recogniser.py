"""Vosk as a proposer: held to a grammar, and in a second pass left free."""

import json
import logging
import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from grammars import Command, Grammar
from grammars.documents import text_of
from grammars.expectation import Expectation
from grammars.text import normalise
from voice.audio import RATE, Samples
from voice.errors import BadInput
from voice.recognisers.recogniser import Transcript
from voice.recognisers.vosk.model import find_vosk, load_model

UNCLEAR = "unclear"
_UNKNOWN_TOKENS = ("[unk]", "<UNK>", "<unk>")  # each model has one of them
# Noise added, as a share of the peak. The models never heard digital silence and stumble on it;
# more than this would begin to hide consonants.
_DITHER = 0.006
_EARLY = 0.03  # seconds by which Vosk's words start too soon
_MOST_NAMED = 8  # missing words in one message

_log = logging.getLogger(__name__)


@dataclass
class _Kaldi:
    kaldi: Any
    fed: int = 0  # samples; its word times run on from one utterance to the next


class VoskRecogniser:
    """Vosk's grammar only says which word may follow which, so its result is parsed again."""

    calibration = "vosk"

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._model = load_model(folder)
        self._decoys = self._known(_decoys(folder))
        self._unknown = self._known(_UNKNOWN_TOKENS)
        # One for each grammar: SetGrammar can kill the process, and macOS's Vosk has none.
        self._decoders: WeakKeyDictionary[Grammar, _Kaldi] = WeakKeyDictionary()
        self._lock = threading.Lock()

    def missing_words(self, grammar: Grammar) -> list[str]:
        """The words of the grammar's phrases that this model cannot hear."""
        words = {word for phrase in grammar.phrases for word in phrase.split()}
        return sorted(words.difference(self._known(words)))

    def recognise(
        self, audio: Samples, grammar: Grammar, expectation: Expectation
    ) -> Iterator[list[Transcript]]:
        """Raises BadInput if the model lacks the words of most of the grammar's phrases."""
        with self._lock:
            if grammar not in self._decoders:
                self._decoders[grammar] = self._decoder(grammar)
        if not (words := self._decode(audio, self._decoders[grammar])):
            return
        text = " ".join(UNCLEAR if w["word"] in self._unknown else w["word"] for w in words)
        held = Transcript(text, _evidence(words, False), _starts(grammar.parse(text), words))
        yield [held]
        words = [w for w in self._decode(audio, self._open) if w["word"] not in self._unknown]
        free = " ".join(word["word"] for word in words)
        yield [Transcript(free, _evidence(words, True)), held] if words else [held]

    @cached_property
    def _open(self) -> _Kaldi:
        """With the model's whole vocabulary, for ordinary talk."""
        return self._kaldi()

    def _decode(self, audio: Samples, decoder: _Kaldi) -> list[dict[str, Any]]:
        if not len(audio):
            return []
        with self._lock:
            decoder.kaldi.AcceptWaveform(_pcm(audio))
            # Its own end of utterance is slow, and Reset() leaks a word into the next result.
            words = json.loads(decoder.kaldi.FinalResult()).get("result", [])
            began, decoder.fed = decoder.fed / RATE, decoder.fed + len(audio)
        return [{**word, "start": max(0.0, word["start"] - began + _EARLY)} for word in words]

    def _decoder(self, grammar: Grammar) -> _Kaldi:
        phrases = self._usable_phrases(grammar)
        in_phrases = {word for phrase in phrases for word in phrase.split()}
        others = sorted({*self._known(grammar.words), *self._decoys} - in_phrases)
        listed = [*phrases, *others, *self._unknown]
        # Its JSON reader does not know \u escapes.
        return self._kaldi(json.dumps(listed, ensure_ascii=False))

    def _kaldi(self, *phrases: str) -> _Kaldi:
        from vosk import KaldiRecognizer

        kaldi = KaldiRecognizer(self._model, RATE, *phrases)
        kaldi.SetWords(True)
        return _Kaldi(kaldi)

    def _usable_phrases(self, grammar: Grammar) -> list[str]:
        """Vosk would drop unknown words silently, and an empty grammar kills the process."""
        missing = self.missing_words(grammar)
        lacking = frozenset(missing)
        phrases = [p for p in grammar.phrases if p and lacking.isdisjoint(p.split())]
        named = some_of(missing)
        if not phrases or len(phrases) < len(grammar.phrases) / 2:
            raise BadInput(
                f"The Vosk model in {self._folder} lacks the words of {grammar.name} ({named}): "
                "use a model of that language, or --recognizer whisper."
            )
        if missing:
            _log.warning(
                "The Vosk model cannot hear phrases of %s with these words: %s.",
                grammar.name,
                named,
            )
        return phrases

    def _known(self, words: Iterable[str]) -> list[str]:
        return [word for word in words if self._model.vosk_model_find_word(word) >= 0]


def open_vosk(model: Path | None) -> VoskRecogniser:
    """The model in that folder, or else the English one that `setup` fetched. Never goes online."""
    return VoskRecogniser(find_vosk(model))


def some_of(words: Sequence[str]) -> str:
    """A list of words, cut to a length that is bearable to listen to."""
    more = len(words) - _MOST_NAMED
    return ", ".join(words[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")


def _decoys(folder: Path) -> list[str]:
    """Our English decoys, unless the model brings its own in decoys.txt."""
    own = folder / "decoys.txt"
    path = own if own.is_file() else Path(__file__).with_name("decoys.txt")
    try:
        lines = text_of(path.read_bytes()).splitlines()
    except (OSError, UnicodeError) as error:
        raise BadInput(f"{path}: it cannot be read as text. Save it as UTF-8.") from error
    return normalise(" ".join(line for line in lines if not line.startswith("#"))).split()


def _evidence(words: Sequence[dict[str, Any]], is_open: bool) -> dict[str, float]:
    sure = [min(1.0, float(word["conf"])) for word in words]
    return {"certainty": float(np.mean(sure)), "least certainty": min(sure), "is open": is_open}


def _pcm(audio: Samples) -> bytes:
    clean = np.nan_to_num(audio).clip(-1, 1)
    noise = np.random.default_rng(0).standard_normal(len(clean)) * _DITHER * np.abs(clean).max()
    return bytes(((clean + noise).clip(-1, 1) * 32767).astype("<i2").tobytes())


def _starts(commands: Sequence[Command], words: Sequence[dict[str, Any]]) -> tuple[float, ...]:
    """When each command's first word began. Nothing if the parser respelt one."""
    remaining, starts = iter(words), []
    for command in commands:
        said = [
            next((word for word in remaining if word["word"] == wanted), None)
            for wanted in command.text.split()
        ]
        if not said or not said[0] or not all(said):
            return ()
        starts.append(float(said[0]["start"]))
    return tuple(starts)
