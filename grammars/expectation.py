"""What the host is waiting for, as far as it changes what words mean and how likely they are."""

from collections.abc import Mapping
from dataclasses import dataclass

from grammars.command import Command


@dataclass(frozen=True)
class People:
    """Both are by the name in lower case."""

    seats: Mapping[str, str]  # the colour of each name at the table
    known: Mapping[str, str]  # each name that is remembered


@dataclass(frozen=True)
class Expectation:
    """The default expects nothing in particular, as when there is no game."""

    # Answers to the question, each with the narrator's own names for it.
    answers: tuple[tuple[Command, tuple[str, ...]], ...] = ()
    likely: tuple[Command, ...] = ()  # any other command with one of their intents is unlikely
    turn: str | None = None  # who should say one of those
    is_yes_costly: bool = False
    people: People | None = None
    is_no_urgent: bool = False  # something that cannot be undone will happen unless it is heard

    def likes(self, command: Command, speaker: str | None = None) -> bool | None:
        """Whether the command is a likely one. None if nothing is known of its kind."""
        rivals = [likely.slots for likely in self.likely if likely.intent == command.intent]
        if not (rivals and command.slots):
            return None
        is_in_turn = self.turn is None or (command.player or speaker) in (None, self.turn)
        return is_in_turn and command.slots in rivals


NOTHING_EXPECTED = Expectation()
