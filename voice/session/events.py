"""The one stream of what happens in a session. Whatever watches a game subscribes to it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from grammars.narration import Line
from voice.cues import Cue
from voice.decision import Decision
from voice.host.outputs import Called, Configure, GameBegan, GameEvent, Moved, Warned


@dataclass(frozen=True)
class Narrated:
    """A line as it begins, a call as it ends, or a sound that tells something."""

    cue: Cue

    @property
    def lines(self) -> tuple[tuple[str, Mapping[str, object]], ...]:
        """The key and the fields of each line in it."""
        return self.cue.text.entries if isinstance(self.cue.text, Line) else ()


@dataclass(frozen=True)
class CueBegan:
    """Any queued cue, for a picture to keep in step with. A call's words must not be shown yet."""

    cue: Cue


SessionEvent = (
    Narrated | CueBegan | Decision | GameEvent | GameBegan | Moved | Called | Configure | Warned
)
Subscriber = Callable[[SessionEvent, float], None]  # with its time, in seconds


def as_json(event: SessionEvent) -> GameEvent | None:
    """Its line of the JSON output, if it has one."""
    match event:
        case Narrated(cue):
            return GameEvent("say", {"text": str(cue.text)})
        case Decision():
            return GameEvent("heard", event.as_json())
    return event if isinstance(event, GameEvent) else None
