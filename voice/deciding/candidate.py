"""One account of what was said."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum

from grammars import Command
from grammars.understanding import Meaning
from voice.decision import Decision


class Action(IntEnum):
    LET_PASS = 0
    CHECK = 1  # no command is reported, but the speaker may be asked to say it again
    ASK = 2
    ACT = 3


@dataclass(frozen=True)
class Candidate:
    """With no commands it stands for "none of these": talk, or with no text a mere sound."""

    text: str = ""
    meaning: Meaning = field(default_factory=Meaning)
    model: str = ""  # which of the scorer's models weighs the evidence; none for typed text
    evidence: Mapping[str, float] = field(default_factory=dict)  # of the sound
    start: float = 0.0  # seconds
    end: float = 0.0
    starts: tuple[float, ...] = ()  # of each command, in seconds into the audio, if they are known
    voice: str | None = None
    cost: str = ""  # its row of the policy, if not the one that the grammar gives
    meant: float = 1.0  # the chance that these words, if they were said, gave these commands
    chance: float = 0.0  # that, and that they were said
    action: Action = Action.LET_PASS
    guess: Command | None = None  # for "none of these": the likeliest, if it is a faint move

    @property
    def commands(self) -> tuple[Command, ...]:
        return self.meaning.commands

    @property
    def is_exact(self) -> bool:
        return bool(self.commands) and self.commands[0].is_exact

    def decisions(self, base: Decision) -> list[Decision]:
        """One for each command, or one with none. `base` has the times and the route."""
        if not self.commands:
            talk = self.meaning
            base = replace(base, text=self.text, guess=self.guess)
            return [replace(base, rules_out=talk.rules_out, exclaims=talk.exclaims)]
        base = replace(base, confidence=self.chance, doubtful=self.action < Action.ACT)
        return [
            replace(base, text=command.text if command.is_exact else self.text, command=command)
            for command in self.commands
        ]
