"""A user's preferences, as values. `voice.storage.settings` keeps them between runs."""

from dataclasses import dataclass, field

SLOWEST, FASTEST = 100, 450  # words a minute
DETAILS = ("brief", "normal", "full")


@dataclass(frozen=True)
class Settings:
    rate: int = 180  # words a minute
    speech_volume: float = 0.7  # 0 to 1
    effects_volume: float = 0.6  # 0 to 1
    detail: str = "normal"
    voice: str = ""  # empty for the default, else an id that the synthesiser lists
    captions: bool = True
    recognizer: str = "whisper"
    model: str = ""  # the recogniser's folder; empty for the one that `setup` fetched
    # How often each game was begun: lessons are offered, and prompts shrink, by this.
    played: dict[str, int] = field(default_factory=dict)
