"""A user's preferences, as values. `voice.storage.settings` keeps them between runs."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta

SLOWEST, FASTEST = 100, 450  # words a minute
USUAL_PAUSE = 1.0  # seconds in the middle of a phrase; each step of patience adds as much again
MOST_PATIENCE = 2
DETAILS = ("brief", "normal", "full")
NATURAL_VOICE = "piper:"  # how the id of one begins
_Volume = Annotated[float, Meta(ge=0, le=1)]


@dataclass(frozen=True)
class Settings:
    rate: Annotated[int, Meta(ge=SLOWEST, le=FASTEST)] = 180
    speech_volume: _Volume = 0.7
    effects_volume: _Volume = 0.6
    music: bool = True  # themes, and the engine, crowd and rain behind a game
    music_volume: _Volume = 0.7
    detail: Literal["brief", "normal", "full"] = "normal"
    voice: str = ""  # empty for the default, else an id that the synthesiser lists
    has_heard_voices: bool = False  # the system's and the natural one, to choose between them
    captions: bool = True
    patience: Annotated[int, Meta(ge=0, le=MOST_PATIENCE)] = 0  # for those who speak slowly
    hints: Literal["any", "few", "none"] = "any"
    calls: Literal["words", "sounds"] = "words"  # how the race tells its lanes
    replay: Literal["full", "short"] = "full"  # of a stage of the race
    recognizer: str = "whisper"
    model: str = ""  # the recogniser's folder; empty for the one that `setup` fetched
    # How often each game was begun: lessons are offered, and prompts shrink, by this.
    played: dict[str, int] = field(default_factory=dict)
