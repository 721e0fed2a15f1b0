"""A user's preferences, as values. `voice.storage.settings` keeps them between runs."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta

SLOWEST, FASTEST = 100, 450  # words a minute
DETAILS = ("brief", "normal", "full")
_Volume = Annotated[float, Meta(ge=0, le=1)]


@dataclass(frozen=True)
class Settings:
    rate: Annotated[int, Meta(ge=SLOWEST, le=FASTEST)] = 180
    speech_volume: _Volume = 0.7
    effects_volume: _Volume = 0.6
    detail: Literal["brief", "normal", "full"] = "normal"
    voice: str = ""  # empty for the default, else an id that the synthesiser lists
    captions: bool = True
    recognizer: str = "whisper"
    model: str = ""  # the recogniser's folder; empty for the one that `setup` fetched
    # How often each game was begun: lessons are offered, and prompts shrink, by this.
    played: dict[str, int] = field(default_factory=dict)
