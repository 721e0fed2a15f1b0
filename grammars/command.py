"""What a phrase asks for."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Command:
    """`player` is the colour named in the phrase, if any."""

    intent: str
    slots: Mapping[str, str | int] = field(default_factory=dict)
    player: str | None = None
    text: str = ""
