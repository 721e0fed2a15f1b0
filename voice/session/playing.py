"""`play`, from its options to its goodbye."""

import signal
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Protocol

from engine.game import SavedGame
from engine.seats import COLOURS
from grammars.narration import Lines, joined, named
from voice.audio.devices import MicSpec
from voice.audio.files import open_audio
from voice.cues import CuePlayer
from voice.errors import BadInput, Unavailable
from voice.hearing.race_words.sign_in_file import read_sign_ins
from voice.host.game_options import GameOptions
from voice.host.inputs import Capabilities
from voice.recognisers.recogniser import Recogniser
from voice.recognisers.registry import chosen, open_recogniser
from voice.session.audio_sources import RecordingSource
from voice.session.autosave import Autosave
from voice.session.equipment import Equipment, microphones_by_owner
from voice.session.events import SessionEvent, Subscriber
from voice.session.keyboard import is_terminal
from voice.session.listening_thread import AudioTap
from voice.session.live_source import LiveSource
from voice.session.output import JsonOutput, TextOutput
from voice.session.session import Session, Tick
from voice.session.silent_cue_player import SilentCuePlayer
from voice.speaking.cue_player import AudioCuePlayer
from voice.speaking.synthesiser import open_synthesiser
from voice.storage import places

_LAST_WORD = 0.25  # seconds for the loudspeaker's buffer to empty before it is closed


class SessionRecorder(AudioTap, Protocol):
    def note(self, event: SessionEvent, at: float) -> None: ...
    def journal(self, lines: bytes, starts_game: bool) -> None: ...
    def close(self) -> None: ...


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
    # Is given each microphone's owner, and where to complain. Audio is kept only on request.
    recorder: Callable[[Sequence[str | None], Callable[[str], None]], SessionRecorder] | None = None


def play(options: PlayOptions) -> None:
    with ExitStack() as stack:
        Run(options, stack).run()


class Run:
    """In a terminal. `voice.web` has the same in a browser."""

    def __init__(self, options: PlayOptions, stack: ExitStack) -> None:
        self._options, self._stack = options, stack
        self._autosave = stack.enter_context(closing(Autosave(places.home())))
        self._settings = self._autosave.settings()
        if options.captions is not None:
            self._settings = replace(self._settings, captions=options.captions)
        self._saved = self._saved_game() if options.resume else None
        self._people = self._saved.table.people if self._saved else options.game_options.people
        self._text = TextOutput()
        self._subscribers: list[Subscriber] = [JsonOutput() if options.as_json else self._text]
        self._capabilities = Capabilities(key_players=options.key_players)
        self._line = Lines(options.game_options.seed).line
        self._notices: list[str] = []
        self._session: Session | None = None

    def run(self) -> None:
        for stopping in ("SIGTERM", "SIGHUP"):
            if hasattr(signal, stopping):
                signal.signal(getattr(signal, stopping), signal.default_int_handler)
        try:
            self._play()
        except KeyboardInterrupt:
            if session := self._session:
                session.host.leave(at_once=True)
                session.cue_player.hush()
                self._go_silent(session)
                session.advance(Tick(session.now))

    def _play(self) -> None:
        if self._options.source in ("mic", "keys"):
            self._play_live()
        else:
            self._play_recording()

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
        specs = microphones_by_owner(options.microphones, self._people or (), options.key_players)
        recogniser, no_microphone = None, ""
        if options.source == "mic":
            recogniser, no_microphone = self._start_hearing(equipment, list(specs.values()))
        no_speaker = self._start_speaking(equipment)
        if recogniser:
            self._read_sign_ins(recogniser)
        tap = self._start_recording(list(specs) if recogniser else [])
        if recogniser:
            equipment.start_listening(recogniser, tap)
            capabilities.own_microphones = tuple(options.microphones)
        capabilities.keys = is_terminal() and (not recogniser or bool(options.key_players))
        if no_microphone or no_speaker:
            lack = "both" if no_microphone and no_speaker else "mic" if no_microphone else "speaker"
            line = self._line(f"common.without_{lack}", cause=no_microphone or no_speaker)
            has_no_device = no_speaker or not equipment.microphones
            self._notices.append(joined(line, self._line("web.suggest") if has_no_device else ""))
        elif recogniser and not options.speech:
            self._note("headphones")
        session = self._begin(equipment.cue_player or SilentCuePlayer(), equipment.clock.now())
        source = LiveSource(equipment.clock.now, equipment.listening, list(specs))
        session.run(source, until=lambda: self._mind(equipment, session, source))
        if session.cue_player is equipment.cue_player:
            time.sleep(_LAST_WORD)

    def _play_recording(self) -> None:
        options = self._options
        file = self._stack.enter_context(open_audio(options.source))
        people = (self._people or COLOURS) if file.channels > 1 else ()
        alone = len(people) == 1
        owners = [
            people[n] if n < len(people) and not alone else None for n in range(file.channels)
        ]
        self._capabilities.own_microphones = tuple(filter(None, owners))
        self._read_sign_ins(recogniser := self._recogniser())
        tap = self._start_recording(owners)
        cue_player: CuePlayer = SilentCuePlayer()
        try:
            # Unheard, but it gives each line and call the time it would take.
            voice = self._stack.enter_context(closing(open_synthesiser(self._settings.voice)))
            self._capabilities.narrator_voices = voice.voices
            cue_player = AudioCuePlayer(
                voice, self._settings, realtime=False, speech=options.speech
            )
        except Unavailable as error:
            self._note("without_speaker", cause=error)
        self._begin(cue_player, 0.0).run(
            RecordingSource(file, options.source, recogniser, owners, tap)
        )

    def _begin(self, cue_player: CuePlayer, now: float) -> Session:
        return self._start(self._new_session(cue_player), now)

    def _new_session(self, cue_player: CuePlayer) -> Session:
        options = self._options.game_options
        return Session(
            replace(options, seed=self._saved.setup.seed) if self._saved else options,
            cue_player,
            self._subscribers,
            capabilities=self._capabilities,
            settings=self._settings,
            autosave=self._autosave,
        )

    def _start(self, session: Session, now: float) -> Session:
        self._session = session
        for notice in self._notices:
            session.host.notice(notice)
        session.begin(now, self._saved)
        return session

    def _start_hearing(
        self, equipment: Equipment, specs: Sequence[MicSpec]
    ) -> tuple[Recogniser | None, str]:
        """The recogniser, or why we cannot listen. What was asked for by name must be there."""
        options = self._options
        recogniser = self._recogniser() if options.recognizer or options.model else None
        try:
            equipment.open_microphones(specs)
            return recogniser or self._recogniser(), ""
        except Unavailable as error:
            if options.microphones:
                raise
            if equipment.microphones:
                equipment.microphones.close()
            return None, str(error)

    def _start_speaking(self, equipment: Equipment) -> str:
        """Returns why we cannot, if so."""
        try:
            equipment.open_loudspeaker(self._settings, self._options.speech)
        except Unavailable as error:
            return str(error)
        self._capabilities.narrator_voices = equipment.narrator_voices
        self._capabilities.speaks = self._options.speech
        self._text.sounds_are_heard, self._text.speech_is_heard = True, self._options.speech
        return ""

    def _recogniser(self) -> Recogniser:
        return open_recogniser(
            *chosen(self._options.recognizer, self._options.model, self._settings)
        )

    def _read_sign_ins(self, recogniser: Recogniser) -> None:
        self._capabilities.voices = sign_ins = read_sign_ins(self._options.sign_ins, recogniser)
        for one, other in sign_ins.too_alike():
            self._note("alike", one=named(one), other=named(other))

    def _start_recording(self, seats: Sequence[str | None]) -> AudioTap | None:
        if self._options.recorder is None:
            return None
        recorder = self._options.recorder(seats, self._autosave.problems.append)
        self._stack.callback(recorder.close)
        self._autosave.copy_to = recorder.journal
        self._subscribers.insert(0, recorder.note)
        return recorder

    def _mind(self, equipment: Equipment, session: Session, source: LiveSource) -> bool:
        """When a device fails, the game goes on without it for as long as it can."""
        if session.cue_player is equipment.cue_player and (failure := equipment.output_failure):
            self._go_silent(session)
            session.host.notice(self._line("common.without_speaker", cause=failure))
        if source.listening and (failure := source.listening.failure):
            if source.input_has_ended:
                saved = " The game is saved: playbyear play --resume goes on with it."
                raise Unavailable(failure + saved * bool(session.host.match))
            source.listening, session.capabilities.voices = None, None
            session.cue_player.duck(False)
            session.host.notice(self._line("common.without_mic", cause=failure))
        return False

    def _go_silent(self, session: Session) -> None:
        session.change_cue_player(SilentCuePlayer())
        self._text.speech_is_heard = self._text.sounds_are_heard = False

    def _note(self, key: str, **fields: object) -> None:
        self._notices.append(self._line(f"common.{key}", **fields))
