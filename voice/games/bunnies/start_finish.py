"""The moments just before a race, and just after it."""

from voice.cues import Sound
from voice.decision import Decision
from voice.games.bunnies.race import Race
from voice.host.context import Context
from voice.host.waits import Narration

_STOPS_ECHO_FOR = 3.0  # seconds in which cries of "stop" are no request to pause


class Countdown(Narration):
    is_race = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._count()

    def hear(self, said: Decision) -> bool:
        if said.intent in ("play", "stop"):
            self.context.overlay(Sound("refused"))
        return said.intent in ("play", "stop")

    def resume(self, ask_again: bool) -> None:
        self._count()

    def help(self) -> str:
        return self.context.line("bunnies.race_about_to_start")

    def _count(self) -> None:
        go = Sound("go", text=self.context.line("bunnies.go"))
        self.context.mention(self.context.line("bunnies.ready"), Sound("count"), Sound("count"), go)


class FinishLine(Narration):
    """The moments after a stop, when cards and cries from the race are still coming in."""

    takes_cards = True

    def __init__(self, context: Context, race: Race) -> None:
        super().__init__(context)
        self._race = race

    def hear(self, said: Decision) -> bool:
        if said.intent == "play" and said.start < self._race.stopped_at:
            self._race.land_late(said)
        if said.intent == "stop":
            self._race.note_late_stop(said)
        echoing = said.start < self._race.stopped_at + _STOPS_ECHO_FOR
        return said.intent == "play" or (said.intent == "stop" and echoing)
