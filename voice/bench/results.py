"""What came of checking one fixture, and the words for each difference."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from voice.bench.picture import Lane
from voice.bench.rulings import Event, order_of, outcome_of
from voice.bench.spoken import Pair, Spoken, paired
from voice.hearing.heard import Heard


@dataclass(frozen=True)
class Expected:
    """Of a game. An `order` of None is not checked."""

    order: Sequence[Spoken] | None
    outcome: dict[str, Any]

    def __bool__(self) -> bool:
        return self.order is not None or bool(self.outcome)


@dataclass
class Result:
    name: str
    kind: str  # "clip", "scenario" or "session"
    recogniser: str = ""
    synthetic: bool = False
    error: str | None = None  # why it could not be checked
    differences: list[str] = field(default_factory=list)
    pairs: list[Pair] = field(default_factory=list)  # each command expected, with what was heard
    heard: list[Heard] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    seats: Sequence[str | None] = ()
    seconds: float = 0.0  # of audio
    took: float = 0.0
    lanes: list[Lane] = field(default_factory=list)

    @property
    def status(self) -> str:
        return "error" if self.error else "failed" if self.differences else "passed"

    def add_heard(self, heard: Sequence[Heard]) -> None:
        """Keeps them without their audio, so that memory does not grow with a long recording."""
        self.heard += [replace(one, audio=None) for one in heard]

    def compare_commands(self, expected: Sequence[Spoken], got: Sequence[Spoken]) -> None:
        pairs = paired(expected, got)
        self.pairs += pairs
        self.differences += [self._misheard(pair) for pair in pairs if pair.verdict != "right"]

    def compare_game(self, expected: Expected, events: Sequence[Event], place: str = "") -> None:
        found = [] if expected.order is None else _misordered(expected.order, order_of(events))
        outcome = outcome_of(events)
        for key, wanted in expected.outcome.items():
            if not _same_outcome(key, wanted, got := outcome.get(key)):
                instead = "the game never got that far" if got is None else f"got {plain(got)}"
                found.append(f"Outcome: expected {key} {plain(wanted)}, but {instead}.")
        self.differences += [place + difference for difference in found]

    def as_json(self) -> dict[str, object]:
        return {
            "event": "fixture",
            "file": self.name,
            "kind": self.kind,
            "recognizer": self.recogniser,
            "synthetic": self.synthetic,
            "status": self.status,
            "error": self.error,
            "differences": self.differences,
            "expected": [pair.expected.as_json() for pair in self.pairs if pair.expected],
            "heard": [one.as_json() | {"doubtful": one.doubtful} for one in self.heard],
            "order": [move.as_json() for move in order_of(self.events)],
            "outcome": None if self.kind == "clip" else outcome_of(self.events),
            "seconds": round(self.seconds, 3),
            "took": round(self.took, 3),
        }

    def _misheard(self, pair: Pair) -> str:
        wanted = f"{_quoted(pair.expected)}" if pair.expected else "no command"
        if pair.got:
            return f"Expected {wanted}, but heard {_quoted(pair.got)}."
        assert pair.expected
        talk = [one.text for one in self.heard if not one.command and _is_near(one, pair.expected)]
        instead = f'"{" ".join(talk[:3])}", which is no command' if talk else "no such command"
        return f"Expected {wanted}, but heard {instead if self.heard else 'no speech'}."


def plain(value: object) -> str:
    """An outcome, without punctuation that a screen reader would read out."""
    if isinstance(value, dict):
        value = [f"{player} {plain(amount)}" for player, amount in value.items()]
    if isinstance(value, list):
        return ", ".join(map(str, value)) or "none"
    return f"{value:g}" if isinstance(value, float) else str(value).lower()


def _quoted(spoken: Spoken) -> str:
    where = "" if spoken.at is None else f" at {spoken.at:.2f} s"
    where += f" on microphone {spoken.mic}" if spoken.mic else ""
    return f'"{spoken.command.text}" ({spoken}){where}'


def _is_near(heard: Heard, expected: Spoken) -> bool:
    return expected.at is None or expected.at - 1 <= heard.start <= expected.at + 3


def _misordered(expected: Sequence[Spoken], got: Sequence[Spoken]) -> list[str]:
    """Only the first difference: after it, the two are different games."""
    for place in range(max(len(expected), len(got))):
        wanted, made = (moves[place] if place < len(moves) else None for moves in (expected, got))
        if not (wanted and made and wanted.allows(made)):
            instead = f"it was {made}, at {made.at:.2f} s" if made else "there were no more moves"
            what = wanted or "nothing"
            return [f"Order: expected move {place + 1} to be {what}, but {instead}."]
    return []


def _same_outcome(key: str, wanted: Any, got: Any) -> bool:
    if got is None:
        return False
    if isinstance(wanted, dict):  # of some players only, if the tester likes
        return all(got.get(player) == value for player, value in wanted.items())
    return bool(sorted(wanted) == sorted(got) if key == "winners" else wanted == got)
