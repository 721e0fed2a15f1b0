"""What the listener reports."""

from dataclasses import dataclass, field
from typing import Literal

from grammars import Command
from voice.audio import Samples

Trouble = Literal["too_far", "too_loud"]


@dataclass(frozen=True)
class Reception:
    """How well one microphone can hear just now."""

    silent_for: float = 0.0  # seconds without even a hiss
    is_ungated: bool = False  # it has passed a hiss before, so silence means that it is off
    trouble: Trouble | None = None


@dataclass(frozen=True)
class Heard:
    """One command, or one utterance that held none. Times are seconds on the game's clock."""

    channel: int
    start: float  # when the voice began
    end: float
    decided: float  # how much audio had been read when the result was known
    text: str
    command: Command | None = None
    player: str | None = None  # the colour in the phrase, else whose voice it was
    confidence: float = 1.0
    doubtful: bool = False  # likely this command, but worth confirming if it would cost something
    overlapped: bool = False  # no command, and it sounded like two people at once
    suspect: str | None = None  # a racer who may have said a card here, and should be asked
    transcript: str = ""  # the words themselves, if the command was understood from ordinary talk
    audio: Samples | None = field(default=None, compare=False, repr=False)  # for the sign-in

    def as_json(self) -> dict[str, object]:
        about = self.command.about if self.command else None
        of_talk = {"said": self.transcript, "about": about}
        return {
            "channel": self.channel,
            "start": round(self.start, 3),
            "end": round(self.end, 3),
            "decided": round(self.decided, 3),
            "text": self.text,
            "intent": self.command.intent if self.command else None,
            "slots": dict(self.command.slots) if self.command else {},
            "player": self.player,
            "confidence": round(self.confidence, 2),
            "doubtful": self.doubtful or self.suspect is not None,
            **{name: value for name, value in of_talk.items() if value},
        }
