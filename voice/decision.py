"""What was said, as the host is told it."""

from dataclasses import dataclass, field, replace
from typing import Any

from grammars import Command
from grammars.command import TAKE_BACK


@dataclass(frozen=True)
class Decision:
    """One command, by any route, or an utterance that held none. Times are the game's seconds."""

    text: str  # the words themselves
    command: Command | None
    start: float  # when the voice began
    seat: str | None = None  # whose own microphone or keys it came from
    voice: str | None = None  # whose voice it sounded like
    spoken: bool = False  # heard by our own recogniser, so perhaps misheard
    by_bot: bool = False
    confidence: float = 1.0
    doubtful: bool = False  # likely this command, but the game asks before acting on it
    overlapped: bool = False  # no command, and it sounded like two people at once
    is_aside: bool = False  # no command, and it was very likely not meant for the game
    rules_out: bool = False  # no command, but a choice was denied, as in "not seven"
    exclaims: str = ""  # no command, but a "cheer", "groan", "greeting" or "kindness"
    more: bool = False  # another command follows in the same utterance
    late: bool = False
    suspect: str | None = None  # a racer who may have said a card here, and should be asked
    channel: int = 0
    end: float = 0.0
    decided: float = 0.0  # how much audio had been read when the result was known
    file: str | None = None  # the recording that it came from
    audio: Any = field(default=None, compare=False, repr=False)  # for the sign-in and --enrol
    guess: Command | None = None  # no command, but asking about this is better than "Pardon?"

    @property
    def intent(self) -> str | None:
        return self.command.intent if self.command else None

    @property
    def named(self) -> str | None:
        return self.command.player if self.command else None

    @property
    def player(self) -> str | None:
        return self.named or self.seat or self.voice

    @property
    def about(self) -> Any:
        return self.command.about if self.command else None

    @property
    def phrase(self) -> str:
        """The plain phrase that the words were taken to mean, or else the words."""
        return (self.command and self.command.text) or self.text

    @property
    def is_exact(self) -> bool:
        """Whether it was a phrase of the grammar, and not understood from ordinary talk."""
        return self.command is not None and self.command.is_exact

    @property
    def takes_back(self) -> bool:
        """Whether it only withdraws the command before, which the speaker went on to change."""
        return self.command == TAKE_BACK

    def taken_as(self, command: Command) -> "Decision":
        player = command.player or self.named
        return replace(self, command=replace(command, player=player, is_exact=False))

    def slot(self, name: str) -> Any:
        return self.command.slots.get(name) if self.command else None

    def as_json(self) -> dict[str, object]:
        is_talk = self.command and not self.is_exact
        of_talk = {"said": self.text if is_talk else "", "about": self.about}
        return {
            "file": self.file,
            "channel": self.channel if self.spoken else None,
            "start": round(self.start, 3),
            "end": round(max(self.start, self.end), 3),
            "decided": round(max(self.start, self.decided), 3),
            "text": self.phrase,
            "intent": self.intent,
            "slots": dict(self.command.slots) if self.command else {},
            "player": self.player,
            "confidence": round(self.confidence, 2),
            "doubtful": self.doubtful or self.suspect is not None,
            **{name: value for name, value in of_talk.items() if value},
        }
