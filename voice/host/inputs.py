"""What the host is told: about the room once, and about each thing a player says."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from engine.game import SavedGame
from grammars import Command
from grammars.command import TAKE_BACK
from voice.signing_in import KnownVoices


@dataclass(frozen=True)
class Said:
    """A command from anyone, by any route, or an utterance that held none."""

    text: str
    command: Command | None
    start: float
    seat: str | None = None  # whose own microphone or keys it came from
    voice: str | None = None  # whose voice it sounded like
    spoken: bool = False  # heard by our own recogniser, so perhaps misheard
    by_bot: bool = False
    confidence: float = 1.0
    doubtful: bool = False
    overlapped: bool = False
    more: bool = False  # another command follows in the same breath
    late: bool = False
    suspect: str | None = None  # who may have said a card, though too unclearly to play it
    audio: Any = None  # only passed on, to the sign-in

    @property
    def intent(self) -> str | None:
        return self.command.intent if self.command else None

    @property
    def named(self) -> str | None:
        return self.command.player if self.command else None

    @property
    def about(self) -> Any:
        return self.command.about if self.command else None

    @property
    def is_exact(self) -> bool:
        """Whether it was a phrase of the grammar, and not understood from ordinary talk."""
        return self.command is not None and self.command.is_exact

    @property
    def takes_back(self) -> bool:
        """Whether it only withdraws the command before, which the speaker went on to change."""
        return self.command == TAKE_BACK

    def taken_as(self, command: Command) -> "Said":
        player = command.player or self.named
        return replace(self, command=replace(command, player=player, is_exact=False))

    def slot(self, name: str) -> Any:
        return self.command.slots.get(name) if self.command else None


@dataclass(frozen=True)
class Racers:
    """Whose own words the listener should expect just now."""

    players: tuple[str, ...] = ()
    asked: tuple[str, ...] = ()  # to say a card again
    signing_in: bool = False
    unplayable: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # each one's cards


@dataclass
class Capabilities:
    """The equipment, as far as it changes what the host says and does."""

    voices: KnownVoices | None = None  # present while a microphone is open
    own_microphones: tuple[str, ...] = ()
    keys: bool = False  # a keyboard with single keys
    key_players: tuple[str, ...] = ()  # who has each set of keys; else the first two people
    untimed: bool = False  # text comes a turn at a time, and someone else does the speaking
    narrator_voices: Callable[[], list[str]] = list
    unfinished: Callable[[str | None], SavedGame | None] = lambda game: None
    is_saved: Callable[[], bool | None] = lambda: None  # None where nothing is ever saved

    def at_shared_microphone(self, people: tuple[str, ...]) -> tuple[str, ...]:
        apart = (*self.own_microphones, *self.key_players)
        return tuple(player for player in people if player not in apart)
