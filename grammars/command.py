"""What a phrase asks for."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Command:
    """`player` is the colour named in the phrase, if any."""

    intent: str
    slots: Mapping[str, str | int] = field(default_factory=dict)
    player: str | None = None
    text: str = ""
    # What narrows a request: "turbo" for `cards`, or "first" for `pick`.
    about: str | int | None = field(default=None, repr=False)
    # False if it was understood from ordinary talk. `text` is then the plain phrase for it.
    is_exact: bool = field(default=True, compare=False, repr=False)

    @property
    def effect(self) -> tuple[object, ...]:
        """The same for every wording of it."""
        return self.intent, tuple(sorted(self.slots.items())), self.player


def effects(commands: Iterable[Command]) -> tuple[object, ...]:
    """What tells these commands from any others, however they were worded."""
    return tuple((c.effect, c.about, c.text if c.intent == "phrase" else "") for c in commands)


# It stands between a command that was given too soon and the one that replaces it.
TAKE_BACK = Command("no", text="no", about="last", is_exact=False)
