"""What every recogniser does."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from grammars import Command, Grammar
from voice.audio import Samples

RACE_INTENTS = ("play", "stop")  # they can neither wait nor be undone
SHAKY_TRANSCRIPT = 0.5  # with no more certainty than this, a choice in it is only offered


@dataclass(frozen=True)
class Recognition:
    """What one utterance held. With no text it was not speech; with no commands it was talk."""

    text: str = ""
    commands: tuple[Command, ...] = ()
    confidence: float = 1.0  # 0 to 1
    doubtful: bool = False  # likely these commands, but worth confirming
    # Seconds into the audio at which each command began. Left empty, the listener estimates them.
    starts: tuple[float, ...] = ()
    # The words when held to no grammar, if that was tried, and how sure of them it is, from 0 to 1.
    transcript: str = ""
    certainty: float = 0.0


class Recogniser(Protocol):
    """Turns whole utterances into commands. The listener decides where utterances end."""

    def recognise(self, audio: Samples, grammar: Grammar) -> Recognition:
        """`audio` is mono at 16 kHz, at a steady level, with a little quiet on either side.

        Calls are independent of each other: the same audio may come again with more after it.
        """
        ...

    def glance(self, audio: Samples, grammar: Grammar) -> Recognition:
        """The same for one short word, with the least work: an unclear command comes as talk."""
        ...


@runtime_checkable
class Embedder(Protocol):
    """A recogniser that can also show what it makes of a sound before it spells it."""

    def embed(self, audio: Samples) -> Samples:
        """One short word at any level, as [frames, features]."""
        ...
