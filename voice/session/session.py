"""Puts every play through the arbiter to the host, and carries out what the host asks for."""

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import date
from typing import Protocol

from engine.arbiter import Arbiter
from engine.game import SavedGame, Setup
from grammars import Command
from voice.cues import Call, Cue, CuePlayer, Say, Sound
from voice.deciding.typed import decide_typed
from voice.decision import Decision
from voice.hearing.race_words.seating import Seating
from voice.hearing.race_words.sign_ins import SignIns
from voice.host.backdrops import backdrop_for
from voice.host.game_options import GameOptions
from voice.host.host import Host
from voice.host.inputs import Capabilities
from voice.host.outputs import (
    BotSays,
    Configure,
    Hush,
    Journalled,
    Output,
    Overlay,
    Prepare,
    Remember,
)
from voice.reception import Reception
from voice.session.autosave import Autosave
from voice.session.events import CueBegan, Narrated, SessionEvent, Subscriber
from voice.session.listening_thread import ListenerReport
from voice.settings import Settings


@dataclass(frozen=True)
class Tick:
    now: float  # seconds
    undecided: Sequence[float] = ()  # the starts of utterances that later plays must wait for
    talking: bool = False


class Source(Protocol):
    """Microphones and a keyboard, a recording, a simulated room, text, or nothing but time."""

    def ticks(self, session: "Session") -> Generator[Tick]:
        """Hands the session its input, and moves its clock on, until there is no more."""


class Session:
    def __init__(
        self,
        options: GameOptions,
        cue_player: CuePlayer,
        subscribers: Iterable[Subscriber] = (),
        *,
        capabilities: Capabilities | None = None,
        settings: Settings | None = None,
        autosave: Autosave | None = None,
    ) -> None:
        """By default it uses none of the user's settings, and saves nothing."""
        self.now = 0.0
        self.cue_player = cue_player
        self.autosave = autosave = autosave or Autosave(None)
        self.capabilities = capabilities or Capabilities()
        self.capabilities.unfinished = autosave.unfinished
        self.capabilities.is_saved = autosave.is_saved
        self.capabilities.newest = options.newest
        self.capabilities.today = lambda: int(f"{date.today():%Y%m%d}")
        self.capabilities.rotation = autosave.wordings.rotation
        self.host = Host(self.capabilities, settings or Settings(), options, autosave.family())
        self._subscribers = list(subscribers)
        self._arbiter: Arbiter[Decision] = Arbiter(options.seed)
        self._queued: dict[Cue, None] = {}

    @property
    def queued(self) -> tuple[Cue, ...]:
        """The cue that is playing, and those that wait for it."""
        return tuple(self._queued)

    def subscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.append(subscriber)

    def begin(self, now: float = 0.0, start: Setup | SavedGame | None = None) -> None:
        self.host.begin(now, start)
        self.advance(Tick(now))

    def run(self, source: Source, until: Callable[[], bool] = lambda: False) -> None:
        with closing(source.ticks(self)) as ticks:
            for tick in ticks:
                self.advance(tick)
                if until():
                    return

    def advance(self, tick: Tick) -> None:
        """Does all that is due."""
        self.now = now = tick.now
        self._carry_out()
        while True:
            rulings = self._arbiter.release(now, tick.undecided)
            for ruling in rulings:
                self.host.hear(replace(ruling.play, late=ruling.late), now)
                self._carry_out()
            self.host.tick(now, tick.talking or self._arbiter.is_holding)
            if not (self._carry_out() or rulings):
                return

    def hear(
        self,
        batch: Sequence[Decision],
        seats: Sequence[str | None],
        at: float,
        file: str | None = None,
    ) -> None:
        """Takes the listener's results. `seats` has each channel's owner, if it has one."""
        for place, heard in enumerate(batch):
            seat = seats[heard.channel]
            rest = [h for h in batch[place + 1 :] if h.channel == heard.channel]
            more = bool(rest and rest[0].command and rest[0].decided == heard.decided)
            said = replace(heard, seat=seat, more=more, file=file)
            said = self.host.in_context(said)
            self._publish(said, at)
            self._arbiter.submit(said, f"microphone {heard.channel}", heard.start, at)

    def check_reception(self, listened: ListenerReport, seats: Sequence[str | None]) -> None:
        """Shared microphones count as one: the one that heard something last."""
        receptions: dict[str | None, Reception] = {}
        each = zip(seats, listened.receptions, strict=False)
        for seat, reception in sorted(each, key=lambda one: -one[1].silent_for):
            receptions[seat] = reception
        self.host.check_reception(receptions, listened.loudspeaker_delay)

    def understand(self, text: str, at: float, seat: str | None = None) -> list[Decision]:
        """Typed words, as the host would take them now."""
        best = decide_typed(text, self.host.grammar, self.host.expectation)
        each = best.decisions(Decision(text, None, at, seat))
        return [
            self.host.in_context(replace(said, more=place < len(each)))
            for place, said in enumerate(each, start=1)
        ]

    def type(self, text: str, at: float, seat: str | None = None) -> None:
        for said in self.understand(text, at, seat):
            self._from_keys(said)

    def press(self, command: Command, at: float, seat: str | None = None) -> None:
        """A person's single key."""
        self._from_keys(Decision(command.text, command, at, seat))

    def command(self, command: Command) -> None:
        """One that the program gives itself. It is carried out at once, and is no event."""
        self._arbiter.submit(Decision(command.text, command, self.now), "keys", self.now, self.now)
        self.advance(Tick(self.now))

    def seating(self, seats: Sequence[str | None]) -> Seating:
        """Whose words to expect on each channel."""
        racers, voices = self.host.racers, self.capabilities.voices
        sharing = self.capabilities.at_shared_microphone(racers.players)
        by_channel = [
            tuple(player for player in racers.players if player == seat) if seat else sharing
            for seat in seats
        ]
        takes = voices.takes if isinstance(voices, SignIns) else {}
        return Seating(
            by_channel,
            takes,
            racers.asked,
            racers.signing_in,
            racers.unplayable,
            self.host.longest_pause,
            self.host.expectation,
            tuple(seats),
        )

    def change_cue_player(self, cue_player: CuePlayer) -> None:
        """Goes on with another, from the start of the cue that was playing."""
        self.cue_player = cue_player
        for cue in self._queued:
            cue_player.queue(cue)

    def _from_keys(self, said: Decision) -> None:
        self._publish(said, said.start)
        self._arbiter.submit(said, "keys", said.start, said.start)

    def _publish(self, event: SessionEvent, at: float) -> None:
        for subscriber in self._subscribers:
            subscriber(event, at)

    def _carry_out(self) -> bool:
        """Returns whether there was anything to do."""
        busy = False
        while True:
            for problem in self.autosave.take_problems():
                self.host.warn(problem)
            if outputs := self.host.take_outputs():
                self._save_and_confirm(outputs)
            self.cue_player.set_backdrop(backdrop_for(self.host, self.capabilities))
            for output in outputs:
                self._perform(output)
            reports = self.cue_player.progress(self.now)
            for report in reports:
                if not report.ended:
                    self._publish(CueBegan(report.cue), report.at)
                # A track is printed only as its call ends, so that reading gives no edge.
                if report.cue.text and report.ended == isinstance(report.cue, Call):
                    self._publish(Narrated(report.cue), report.at)
                if report.ended:
                    self._queued.pop(report.cue, None)
                self.host.progress(report)
            if not (outputs or reports):
                return busy
            busy = True

    def _save_and_confirm(self, outputs: Sequence[Output]) -> None:
        """A move sounds once it would outlive a kill, and is told once it would a power cut."""
        entries = [output for output in outputs if isinstance(output, Journalled)]
        sounds = [output.sound for output in outputs if isinstance(output, Overlay)]
        for entry in entries:
            self.autosave.record(entry, self.now)
        # With no clock, all that a turn brings is told in one reply, and saved once before it.
        saves_now = entries and not self.capabilities.untimed
        if saves_now and sounds:
            self.autosave.write()
        for sound in sounds:
            self.cue_player.overlay(sound)
        if saves_now:
            self.autosave.sync()

    def _perform(self, output: Output) -> None:
        match output:
            case Say() | Call() | Sound():
                self._queued[output] = None
                self.cue_player.queue(output)
            case Overlay(sound):
                if sound.text:
                    self._publish(Narrated(sound), self.now)
            case Hush():
                self._queued.clear()
                self.cue_player.hush()
            case Prepare(cues):
                self.cue_player.prepare(cues)
            case Remember():
                self.autosave.remember_people()
            case BotSays(said):
                self._arbiter.submit(said, f"bot {said.seat}", said.start, self.now)
            case _:
                if isinstance(output, Configure):
                    self.cue_player.configure(output.settings)
                    self.autosave.remember(output.remember)
                self._publish(output, self.now)
