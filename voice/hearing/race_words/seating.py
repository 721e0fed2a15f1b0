"""What the listener is to expect: whose race words where, and an answer to which question."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from grammars.expectation import NOTHING_EXPECTED, Expectation
from voice.hearing.race_words.templates import Take
from voice.settings import USUAL_PAUSE


@dataclass(frozen=True)
class Seating:
    """The default expects no racer, and leaves everything to the recogniser."""

    racers: Sequence[tuple[str, ...]] = ()  # for each channel, who may say a card there now
    takes: Mapping[str, tuple[Take, ...]] = field(default_factory=dict)  # from their sign-ins
    asked: tuple[str, ...] = ()  # who has just been asked to say a card again
    signing_in: bool = False  # any voice is to be reported, and at once
    # For each racer, the cards that they could not play now.
    unplayable: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    longest_pause: float = USUAL_PAUSE  # seconds in the middle of a phrase
    expectation: Expectation = NOTHING_EXPECTED
    owners: Sequence[str | None] = ()  # of each channel, unless it is shared

    def at(self, channel: int) -> tuple[str, ...]:
        return self.racers[channel] if channel < len(self.racers) else ()

    def owner(self, channel: int) -> str | None:
        return self.owners[channel] if channel < len(self.owners) else None
