"""What every recogniser does: it proposes texts, with evidence, and judges none of them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable

from grammars import Grammar
from grammars.expectation import Expectation
from voice.audio import Samples


@dataclass(frozen=True)
class Transcript:
    """One way to write an utterance down."""

    text: str
    # An open transcript gives its `certainty`, from 0 to 1. Rival phrases give a `score`, in nats.
    evidence: Mapping[str, float] = field(default_factory=dict)
    # Seconds into the audio at which each command began. Left empty, the listener estimates them.
    starts: tuple[float, ...] = ()
    kind: str = "transcript"  # or "phrase", "primed" or "card": the scorer has a model for each


class Recogniser(Protocol):
    """Writes down whole utterances. The listener decides where they end."""

    # Names the scorer's models for its evidence. With none, `certainty` is taken as it stands.
    calibration: str

    def recognise(
        self, audio: Samples, grammar: Grammar, expectation: Expectation
    ) -> Iterator[list[Transcript]]:
        """Each pass's transcripts, the open one first. The next pass is made only if it is wanted.

        `audio` is mono at 16 kHz, at a steady level, with a little quiet on either side. Calls are
        independent of each other: the same audio may come again with more after it.
        """
        ...


@runtime_checkable
class WordMatcher(Protocol):
    """A recogniser that can also give cheap evidence about one race word."""

    def embed(self, audio: Samples) -> Samples:
        """A short word at any level, as [frames, features]."""
        ...

    def project(self, frames: Samples) -> Samples:
        """Those frames, in a space where the way that a word was said counts for little."""
        ...

    def spell(self, frames: Samples) -> str:
        """Those frames as a text for `word_scores`, which need be no word of any language."""
        ...

    def word_scores(self, frames: Samples, texts: Sequence[str]) -> dict[str, float]:
        """Nats by which each text fits the frames worse than the best would. It may give none."""
        ...
