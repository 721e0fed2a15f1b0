"""Puts every play through the arbiter to the host, and carries out what the host asks for."""

from collections.abc import Sequence
from dataclasses import replace

from engine.arbiter import Arbiter
from voice.cues import Call, Cue, CuePlayer, Say, Sound
from voice.heard import Heard
from voice.hearing.race_words.seating import Seating
from voice.hearing.race_words.sign_ins import SignIns
from voice.host.game_options import GameOptions
from voice.host.host import Host
from voice.host.inputs import Capabilities, Said, SavedGame
from voice.host.outputs import (
    BotSays,
    Configure,
    GameEvent,
    Hush,
    Journalled,
    Output,
    Overlay,
    Prepare,
)
from voice.session.autosave import Autosave
from voice.session.output import Transcript
from voice.settings import Settings


class Table:
    """Has no clock: each loop passes in its own time, in seconds."""

    def __init__(
        self,
        capabilities: Capabilities,
        settings: Settings,
        game_options: GameOptions,
        cue_player: CuePlayer,
        autosave: Autosave,
        transcript: Transcript,
    ) -> None:
        capabilities.unfinished = autosave.unfinished
        capabilities.is_saving = lambda: autosave.is_saving
        self.capabilities = capabilities
        self.host = Host(capabilities, settings, game_options)
        self.cue_player = cue_player
        self.autosave = autosave
        self.transcript = transcript
        self.source_name: str | None = None  # the recording that is being played from
        self.syncs_each_move = True  # if not, call `keeper.sync` before announcing anything
        self._arbiter: Arbiter[Said] = Arbiter(game_options.seed)
        self._queued: dict[Cue, None] = {}

    def begin(self, now: float, saved: SavedGame | None = None) -> None:
        self.host.begin(now, saved)
        self.advance(now)

    def seating(self, seats: Sequence[str | None]) -> Seating:
        """Whose words to expect on each channel. `seats` has each one's owner, if it has one."""
        racers, voices = self.host.racers, self.capabilities.voices
        sharing = self.capabilities.at_shared_microphone(racers.players)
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

    def change_cue_player(self, cue_player: CuePlayer) -> None:
        """Goes on with another stage, from the start of the cue that was playing."""
        self.cue_player = cue_player
        for cue in self._queued:
            cue_player.queue(cue)

    def _carry_out(self, now: float) -> bool:
        """Returns whether there was anything to do."""
        busy = False
        while True:
            while self.autosave.problems:
                self.host.notice(self.autosave.problems.pop(0))
            outputs = self.host.take_outputs()
            entries = [output for output in outputs if isinstance(output, Journalled)]
            for entry in entries:
                self.autosave.record(entry, now)
            if entries and self.syncs_each_move:
                self.autosave.sync()
            for output in outputs:
                self._perform(output, now)
            reports = self.cue_player.progress(now)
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
                self.cue_player.queue(output)
            case Overlay(sound):
                self.cue_player.overlay(sound)
                if sound.text:
                    self.transcript.cue(sound, now)
            case Hush():
                self._queued.clear()
                self.cue_player.hush()
            case Prepare(cues):
                self.cue_player.prepare(cues)
            case Configure(settings, remember):
                self.cue_player.configure(settings)
                self.transcript.captions = settings.captions
                self.autosave.remember(remember)
            case GameEvent(event, fields):
                self.transcript.event(event, now, fields)
            case BotSays(said):
                self._arbiter.submit(said, f"bot {said.seat}", said.start, now)
