"""A conversation is a generator that yields what it is waiting for. These are the simple waits."""

from collections.abc import Generator
from typing import TypeVar

from grammars import Command
from grammars.expectation import NOTHING_EXPECTED, Expectation
from voice.cues import Progress, Sound
from voice.decision import Decision
from voice.host.context import Context
from voice.host.inputs import Racers

T = TypeVar("T")


class Wait:
    """By itself, waits for nothing and takes no command."""

    is_race = False
    signing_in = False

    def __init__(self, context: Context) -> None:
        self.context = context
        self.done = False
        self.gave_up = False  # after a long silence: the host pauses

    @property
    def takes_cards(self) -> bool:
        return self.is_race

    @property
    def timers(self) -> list[float]:
        """When it may next do something unasked, for a simulation to jump to."""
        return []

    @property
    def expectation(self) -> Expectation:
        return NOTHING_EXPECTED

    def racers(self, people: tuple[str, ...]) -> Racers:
        return Racers(people if self.takes_cards else (), signing_in=self.signing_in)

    def expects(self, said: Decision | None = None) -> bool:
        """Whether nothing more will happen before a person says this, or anything."""
        return False

    def in_context(self, said: Decision) -> Decision:
        """With any command that only what was just asked can give it. It changes nothing."""
        return said

    def hear(self, said: Decision) -> bool:
        """Returns whether the command was for this wait."""
        return False

    def miss(self, said: Decision) -> None:
        """Nothing could be made of what was said."""
        if not said.spoken:
            self.context.overlay(Sound("refused"))

    def tick(self) -> None:
        """Time has passed."""

    def progress(self, progress: Progress) -> None:
        """A cue began or ended."""

    def suspend(self) -> None:
        """Something else is about to be said."""

    def resume(self, ask_again: bool) -> None:
        """That is over, or queued."""

    def skip(self) -> None:
        """The narrator was cut short on request."""
        self.resume(ask_again=True)

    def help(self) -> str:
        return self.context.line("common.help_listening")


Script = Generator[Wait, None, T]


class Narration(Wait):
    """Waits until the narrator has finished, and then for `linger` seconds."""

    def __init__(self, context: Context, linger: float = 0.0) -> None:
        super().__init__(context)
        self.skipped = False
        self._linger = 0.0 if context.capabilities.untimed else linger
        self._began = context.now

    def tick(self) -> None:
        narrator = self.context.narrator
        if not narrator.busy:
            until = max(self._began, narrator.quiet_since) + self._linger
            self.done = not self._linger or self.context.is_due(until)

    def skip(self) -> None:
        self.skipped = self.done = True


def listen_to(context: Context) -> Script[bool]:
    """Lets the narrator finish. Returns whether a player skipped it."""
    narration = Narration(context)
    yield narration
    return narration.skipped


class Pause(Wait):
    """Nothing moves until someone says "continue"."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.since = context.now

    def expects(self, said: Decision | None = None) -> bool:
        return not self.context.narrator.busy

    def in_context(self, said: Decision) -> Decision:
        is_the_break_over = said.intent == "quit" and said.about == "done"  # "all done"
        return said.taken_as(Command("continue", text="continue")) if is_the_break_over else said

    def hear(self, said: Decision) -> bool:
        if said.intent in ("pause", "stop"):
            self.context.hush()
            self.context.mention(self.help())
            return True
        # On a smart speaker, people come back with the words that wake it.
        names_this_game = said.intent == "game" and said.slot("game") == self.context.topic
        goes_on = said.intent in ("continue", "start") and said.about in (None, self.context.topic)
        self.done = goes_on or names_this_game
        return self.done

    def miss(self, said: Decision) -> None:
        # People pause in order to talk: only what is plainly meant for the game gets a reminder.
        plain = not said.spoken or (said.is_exact and said.intent not in ("yes", "no", "colour"))
        if plain and not self.context.narrator.busy:
            self.context.mention(self.help())

    def help(self) -> str:
        return self.context.line("common.still_paused")
