"""Puts every play through the arbiter to the host, and carries out what the host asks for."""

from collections.abc import Sequence
from dataclasses import replace

from engine.arbiter import Arbiter
from voice.cues import Call, Cue, Say, Sound, Stage
from voice.hearing.heard import Heard
from voice.hearing.race_words.seating import Seating
from voice.hearing.race_words.sign_ins import SignIns
from voice.host.host import Host
from voice.host.inputs import Room, Said, SavedGame
from voice.host.outputs import (
    BotSays,
    Configure,
    Hush,
    Journalled,
    Output,
    Overlay,
    Prepare,
    Report,
)
from voice.host.wishes import Wishes
from voice.session.keeper import Keeper
from voice.session.transcript import Transcript
from voice.settings import Settings


class Table:
    """Has no clock: each loop passes in its own time, in seconds."""

    def __init__(
        self,
        room: Room,
        settings: Settings,
        wishes: Wishes,
        stage: Stage,
        keeper: Keeper,
        transcript: Transcript,
    ) -> None:
        room.unfinished = keeper.unfinished
        room.is_saving = lambda: keeper.is_saving
        self.room = room
        self.host = Host(room, settings, wishes)
        self.stage = stage
        self.keeper = keeper
        self.transcript = transcript
        self.source_name: str | None = None  # the recording that is being played from
        self.syncs_each_move = True  # if not, call `keeper.sync` before announcing anything
        self._arbiter: Arbiter[Said] = Arbiter(wishes.seed)
        self._queued: dict[Cue, None] = {}

    def begin(self, now: float, saved: SavedGame | None = None) -> None:
        self.host.begin(now, saved)
        self.advance(now)

    def seating(self, seats: Sequence[str | None]) -> Seating:
        """Whose words to expect on each channel. `seats` has each one's owner, if it has one."""
        racers, voices = self.host.racers, self.room.voices
        sharing = self.room.at_shared_microphone(racers.players)
        by_channel = [
            tuple(player for player in racers.players if player == seat) if seat else sharing
            for seat in seats
        ]
        takes = voices.takes if isinstance(voices, SignIns) else {}
        return Seating(by_channel, takes, racers.asked, racers.signing_in, racers.unplayable)

    def heard(self, batch: Sequence[Heard], seats: Sequence[str | None], now: float) -> None:
        """Takes the listener's results. `seats` has each channel's owner, if it has one."""
        for place, heard in enumerate(batch):
            seat = seats[heard.channel]
            rest = [h for h in batch[place + 1 :] if h.channel == heard.channel]
            said = Said(
                heard.text,
                heard.command,
                heard.start,
                seat=seat,
                voice=heard.player,
                spoken=True,
                confidence=heard.confidence,
                doubtful=heard.doubtful,
                overlapped=heard.overlapped,
                more=bool(rest and rest[0].command and rest[0].decided == heard.decided),
                suspect=heard.suspect,
                audio=heard.audio,
            )
            fields = heard.as_json() | {"player": said.named or seat or heard.player}
            self.transcript.event("heard", now, {"file": self.source_name, **fields})
            self._arbiter.submit(said, f"microphone {heard.channel}", heard.start, now)

    def understand(self, text: str, now: float, seat: str | None = None) -> list[Said]:
        """Typed words, as the host would take them now."""
        commands = self.host.grammar.parse(text)
        return [
            Said(command.text, command, now, seat, more=place < len(commands))
            for place, command in enumerate(commands, start=1)
        ] or [Said(text, None, now, seat)]

    def typed(self, text: str, now: float, seat: str | None = None) -> None:
        for said in self.understand(text, now, seat):
            heard = Heard(0, now, now, now, said.text, said.command, said.named or seat)
            self.transcript.event("heard", now, {"file": None, **heard.as_json(), "channel": None})
            self._arbiter.submit(said, "keys", now, now)

    def advance(self, now: float, undecided: Sequence[float] = (), talking: bool = False) -> None:
        """Does all that is due. `undecided` has the starts that later plays must wait for."""
        self._carry_out(now)
        while True:
            rulings = self._arbiter.release(now, undecided)
            for ruling in rulings:
                self.host.hear(replace(ruling.play, late=ruling.late), now)
                self._carry_out(now)
            self.host.tick(now, talking or self._arbiter.is_holding)
            if not (self._carry_out(now) or rulings):
                return

    def change_stage(self, stage: Stage) -> None:
        """Goes on with another stage, from the start of the cue that was playing."""
        self.stage = stage
        for cue in self._queued:
            stage.queue(cue)

    def _carry_out(self, now: float) -> bool:
        """Returns whether there was anything to do."""
        busy = False
        while True:
            while self.keeper.problems:
                self.host.notice(self.keeper.problems.pop(0))
            outputs = self.host.take_outputs()
            entries = [output for output in outputs if isinstance(output, Journalled)]
            for entry in entries:
                self.keeper.record(entry, now)
            if entries and self.syncs_each_move:
                self.keeper.sync()
            for output in outputs:
                self._perform(output, now)
            reports = self.stage.progress(now)
            for report in reports:
                # A track is printed only as its call ends, so that reading gives no edge.
                if report.cue.text and report.ended == isinstance(report.cue, Call):
                    self.transcript.cue(report.cue, report.at)
                if report.ended:
                    self._queued.pop(report.cue, None)
                self.host.progress(report)
            if not (outputs or reports):
                return busy
            busy = True

    def _perform(self, output: Output, now: float) -> None:
        match output:
            case Say() | Call() | Sound():
                self._queued[output] = None
                self.stage.queue(output)
            case Overlay(sound):
                self.stage.overlay(sound)
                if sound.text:
                    self.transcript.cue(sound, now)
            case Hush():
                self._queued.clear()
                self.stage.hush()
            case Prepare(cues):
                self.stage.prepare(cues)
            case Configure(settings, remember):
                self.stage.configure(settings)
                self.transcript.captions = settings.captions
                self.keeper.remember(remember)
            case Report(event, fields):
                self.transcript.event(event, now, fields)
            case BotSays(said):
                self._arbiter.submit(said, f"bot {said.seat}", said.start, now)
