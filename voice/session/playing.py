"""`play`, from its options to its goodbye: finds the equipment, and runs the right loop."""

import signal
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from pathlib import Path

from engine.seats import COLOURS
from grammars.narration import Lines, named
from voice.audio.devices import MicSpec, list_devices
from voice.audio.files import open_audio
from voice.audio.portaudio import find_device
from voice.cues import CuePlayer
from voice.errors import BadInput, Unavailable
from voice.hearing.listener import Listener
from voice.hearing.race_words.sign_in_file import read_sign_ins
from voice.hearing.race_words.sign_ins import SignIns
from voice.host.game_options import GameOptions
from voice.host.inputs import Capabilities, SavedGame
from voice.recognisers.recogniser import Recogniser, open_recogniser
from voice.session.autosave import Autosave
from voice.session.equipment import Equipment
from voice.session.keyboard import is_terminal
from voice.session.listening_thread import AudioTap
from voice.session.live import LiveLoop
from voice.session.output import JsonTranscript, TextTranscript, Transcript
from voice.session.recorded import RecordedLoop
from voice.session.session import Table
from voice.session.silent_cue_player import SilentCuePlayer
from voice.speaking.cue_player import AudioCuePlayer
from voice.speaking.synthesiser import Synthesiser, open_synthesiser
from voice.storage import places

_LAST_WORD = 0.25  # seconds for the loudspeaker's buffer to empty before it is closed


@dataclass(frozen=True)
class PlayOptions:
    game_options: GameOptions
    source: str = "mic"  # "mic", "keys", or a recording
    resume: bool = False
    microphones: dict[str, MicSpec] = field(default_factory=dict)
    key_players: tuple[str, ...] = ()
    sign_ins: dict[str, str] = field(default_factory=dict)  # each player's recording
    speech: bool = True
    captions: bool | None = None
    as_json: bool = False
    recognizer: str | None = None
    model: Path | None = None
    record: Path | None = None


def play(options: PlayOptions) -> None:
    with ExitStack() as stack:
        _Session(options, stack).run()


class _Session:
    def __init__(self, options: PlayOptions, stack: ExitStack) -> None:
        self._options, self._stack = options, stack
        self._autosave = stack.enter_context(closing(Autosave(places.home())))
        self._settings = self._autosave.settings()
        if options.captions is not None:
            self._settings = replace(self._settings, captions=options.captions)
        self._saved = self._saved_game() if options.resume else None
        self._people = self._saved.setup.people if self._saved else options.game_options.people
        self._transcript = JsonTranscript() if options.as_json else TextTranscript()
        self._capabilities = Capabilities(key_players=options.key_players)
        self._lines = Lines(options.game_options.seed)
        self._notices: list[str] = []
        self._watched: Callable[[Transcript], Transcript] = lambda transcript: transcript
        self._table: Table | None = None
        self._now: Callable[[], float] = lambda: 0.0

    def run(self) -> None:
        for stopping in ("SIGTERM", "SIGHUP"):
            if hasattr(signal, stopping):
                signal.signal(getattr(signal, stopping), signal.default_int_handler)
        try:
            if self._options.source in ("mic", "keys"):
                self._play_live()
            else:
                self._play_recording()
        except KeyboardInterrupt:
            if table := self._table:
                table.host.leave(at_once=True)
                table.cue_player.hush()
                self._go_silent(table)
                table.advance(self._now())

    def _saved_game(self) -> SavedGame:
        autosave, earlier = self._autosave, len(self._autosave.problems)
        if saved := autosave.unfinished(self._options.game_options.game):
            return saved
        raise BadInput(
            " ".join(autosave.problems[earlier:])
            or f"There is no unfinished game to resume in {places.home()}, "
            "or it is being played right now."
        )

    def _play_live(self) -> None:
        options, capabilities = self._options, self._capabilities
        equipment = self._stack.enter_context(Equipment())
        recogniser, no_microphone = None, ""
        if options.source == "mic":
            recogniser, no_microphone = self._start_hearing(equipment)
        no_speaker = self._open_loudspeaker(equipment)
        seats = list(self._microphones())
        if recogniser:
            capabilities.voices = self._sign_ins(recogniser)
        tap = self._start_recording(seats if recogniser else [])
        if recogniser:
            equipment.start_listening(recogniser, tap)
            capabilities.own_microphones = tuple(options.microphones)
        capabilities.keys = is_terminal() and (
            equipment.listening is None or bool(options.key_players)
        )
        if no_microphone or no_speaker:
            lack = "both" if no_microphone and no_speaker else "mic" if no_microphone else "speaker"
            self._note(f"without_{lack}", cause=no_microphone or no_speaker)
        elif equipment.listening and not options.speech:
            self._note("headphones")
        if isinstance(self._transcript, TextTranscript) and equipment.cue_player:
            self._transcript.sounds_are_heard = True
            self._transcript.speech_is_heard = options.speech
        table = self._lay_table(equipment.cue_player or SilentCuePlayer(), equipment.clock.now())
        loop = LiveLoop(table, equipment.clock.now, equipment.listening, seats)
        self._now = loop.now
        loop.run(lambda: self._mind(equipment, table, loop))
        if table.cue_player is equipment.cue_player:
            time.sleep(_LAST_WORD)

    def _play_recording(self) -> None:
        file = self._stack.enter_context(open_audio(self._options.source))
        people = (self._people or COLOURS) if file.channels > 1 else ()
        alone = len(people) == 1
        owners = [
            people[n] if n < len(people) and not alone else None for n in range(file.channels)
        ]
        self._capabilities.own_microphones = tuple(filter(None, owners))
        recogniser = self._recogniser()
        self._capabilities.voices = self._sign_ins(recogniser)
        tap = self._start_recording(owners)
        cue_player: CuePlayer = SilentCuePlayer()
        try:
            # Unheard, but it gives each line and call the time it would take.
            synthesiser, speech = self._synthesiser(), self._options.speech
            cue_player = AudioCuePlayer(synthesiser, self._settings, realtime=False, speech=speech)
        except Unavailable as error:
            self._note("without_speaker", cause=error)
        table = self._lay_table(cue_player, 0.0)
        table.source_name = self._options.source
        listener = Listener(recogniser, table.host.grammar, file.channels)
        loop = RecordedLoop(table, listener, owners, tap)
        self._now = lambda: loop.now
        loop.play((block, None) for block in file.blocks())

    def _lay_table(self, cue_player: CuePlayer, now: float) -> Table:
        game_options = self._options.game_options
        if self._saved:
            game_options = replace(game_options, seed=self._saved.setup.seed)
        transcript = self._watched(self._transcript)
        table = Table(
            self._capabilities, self._settings, game_options, cue_player, self._autosave, transcript
        )
        for notice in self._notices:
            table.host.notice(notice)
        self._table = table
        table.begin(now, self._saved)
        return table

    def _microphones(self) -> dict[str | None, MicSpec]:
        """By owner. Whoever has no microphone or keys of their own shares the default one."""
        owned: dict[str | None, MicSpec] = dict(self._options.microphones.items())
        others = set(self._people or ()) - {*owned, *self._options.key_players}
        default_is_free = all(spec.device not in (None, "default") for spec in owned.values())
        return owned | {None: MicSpec()} if default_is_free and (others or not owned) else owned

    def _start_hearing(self, equipment: Equipment) -> tuple[Recogniser | None, str]:
        """The recogniser, or why we cannot listen. What was asked for by name must be there."""
        options = self._options
        recogniser = self._recogniser() if options.recognizer or options.model else None
        try:
            equipment.open_microphones(list(self._microphones().values()))
            return recogniser or self._recogniser(), ""
        except Unavailable as error:
            if options.microphones:
                raise
            if equipment.microphones:
                equipment.microphones.close()
            return None, str(error)

    def _open_loudspeaker(self, equipment: Equipment) -> str:
        try:
            find_device(None, "loudspeaker", list_devices())  # spares starting a voice for nobody
            equipment.open_loudspeaker(self._synthesiser(), self._settings, self._options.speech)
        except Unavailable as error:
            return str(error)
        return ""

    def _synthesiser(self) -> Synthesiser:
        synthesiser = self._stack.enter_context(closing(open_synthesiser(self._settings.voice)))
        self._capabilities.narrator_voices = synthesiser.voices
        return synthesiser

    def _recogniser(self) -> Recogniser:
        return open_recogniser(self._options.recognizer, self._options.model, self._settings)

    def _sign_ins(self, recogniser: Recogniser) -> SignIns:
        sign_ins = read_sign_ins(self._options.sign_ins, recogniser)
        for one, other in sign_ins.too_alike():
            self._note("alike", one=named(one), other=named(other))
        return sign_ins

    def _start_recording(self, seats: Sequence[str | None]) -> AudioTap | None:
        """Audio is kept only on request."""
        if self._options.record is None:
            return None
        from voice.fixtures.recording import Recorder

        recorder = Recorder(self._options.record, seats, self._autosave.problems.append)
        self._stack.enter_context(closing(recorder))
        self._autosave.copy_to = recorder.journal
        self._watched = recorder.watching
        return recorder

    def _mind(self, equipment: Equipment, table: Table, loop: LiveLoop) -> bool:
        """When a device fails, the game goes on without it for as long as it can."""
        if table.cue_player is equipment.cue_player and (failure := equipment.output_failure):
            self._go_silent(table)
            table.host.notice(self._lines.line("common.without_speaker", cause=failure))
        if loop.listening and (failure := loop.listening.failure):
            if loop.input_has_ended:
                saved = " The game is saved: playbyear play --resume goes on with it."
                raise Unavailable(failure + saved * bool(table.host.match))
            loop.listening, table.capabilities.voices = None, None
            table.cue_player.duck(False)
            table.host.notice(self._lines.line("common.without_mic", cause=failure))
        return False

    def _go_silent(self, table: Table) -> None:
        table.change_cue_player(SilentCuePlayer())
        if isinstance(self._transcript, TextTranscript):
            self._transcript.speech_is_heard = self._transcript.sounds_are_heard = False

    def _note(self, key: str, **fields: object) -> None:
        self._notices.append(self._lines.line(f"common.{key}", **fields))
