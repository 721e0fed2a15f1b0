"""How well a microphone can hear."""

from dataclasses import dataclass
from typing import Literal

Trouble = Literal["too_far", "too_loud"]


@dataclass(frozen=True)
class Reception:
    silent_for: float = 0.0  # seconds without even a hiss
    is_ungated: bool = False  # it has passed a hiss before, so silence means that it is off
    trouble: Trouble | None = None
