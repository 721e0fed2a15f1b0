"""What a page may draw of a game: only what the narrator has told."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from grammars import Command
from voice.cues import Call, Cue
from voice.host.context import Context
from voice.host.match import Match
from voice.host.outputs import GameEvent

LineEntries = Sequence[tuple[str, Mapping[str, object]]]  # keys, each with its fields


class GameView:
    """By itself it draws nothing, and the game is played by captions and buttons.

    It has no match in a lesson or a sign-in that comes before the game.
    """

    package: str | None = None  # it holds board.js and board.css, and is served as /games/NAME/
    # Emoji or drawings, by an intent, or an intent and a slot's value. Also by "sound", "badge" or
    # "word", and the name of a sound, a badge, or something that a lesson speaks of.
    pictures: Mapping[str, str] = MappingProxyType({})

    def __init__(self, context: Context, match: Match[Any] | None) -> None:
        self.context, self.match = context, match

    def told(self, event: GameEvent) -> None:
        """The narrator has said all that came before this event."""

    def telling(self, cue: Cue, lines: LineEntries) -> None:
        """A cue begins. A line's entries come once: with the sound that leads into it, if any."""

    def called(self, call: Call) -> None:
        """A call has ended."""

    def asked(self, choices: Sequence[Command]) -> None:
        """The narrator has come to a question about a move."""

    def catch_up(self) -> None:
        """Nothing is left untold, so the game itself may be read."""

    def drawing(self) -> dict[str, Any]:
        """The JSON that board.js is given."""
        return {}

    def other_moves(self) -> list[tuple[Command, str]]:
        """Those that deserve a big button beside a question's own choices, with their pictures."""
        return []

    def hand(self, player: str) -> Mapping[str, int]:
        """How often each race key can still be played."""
        return {}
