"""What the host is told about the equipment, and what it tells the listener."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from engine.game import SavedGame
from grammars.rotation import Rotation
from voice.signing_in import KnownVoices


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
    speaks: bool = False  # the narrator's own voice is heard
    newest: bool = False  # people are playing, not a script that counts on the old defaults
    today: Callable[[], int] = lambda: 0  # as a number, such as 20270131
    rotation: Rotation = field(default_factory=Rotation)

    def at_shared_microphone(self, people: tuple[str, ...]) -> tuple[str, ...]:
        apart = (*self.own_microphones, *self.key_players)
        return tuple(player for player in people if player not in apart)
