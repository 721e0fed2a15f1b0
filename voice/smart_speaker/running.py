"""Waits, plays and waits again, through any loss of the sound equipment, until told to stop."""

import secrets
import signal
import time
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from engine.game import Setup
from grammars import Command
from grammars.narration import Lines
from voice.audio.devices import MicSpec, list_devices, rescan_devices
from voice.audio.portaudio import find_device
from voice.cues import Backdrop, Say, Sound
from voice.decision import Decision
from voice.errors import Unavailable
from voice.hearing.race_words.sign_ins import SignIns
from voice.host.game_options import GameOptions
from voice.host.inputs import Capabilities
from voice.host.outputs import GameBegan, GameEvent
from voice.recognisers.recogniser import Recogniser
from voice.recognisers.registry import chosen, open_recogniser
from voice.session.autosave import Autosave
from voice.session.equipment import Equipment
from voice.session.events import Narrated, SessionEvent
from voice.session.live_source import LiveSource
from voice.session.output import JsonOutput, Log, game_log
from voice.session.session import Session
from voice.smart_speaker.waking import wait_for_wake
from voice.storage import places

# The host pauses only on silence, which a room with a television never has. So this many seconds
# with no command end a visit too. Fewer would cut short a table that is deep in discussion.
IGNORED_FOR = 300.0
# Seconds between tries at missing equipment: soon at first, then more cheaply.
_FIRST_RETRY, _SLOWEST_RETRY = 0.5, 4.0
_STEADY = 10.0  # seconds of working equipment, after which a failure counts as a new one
_NAP = 0.05


@dataclass(frozen=True)
class SpeakerOptions:
    table: GameOptions  # how each game is set up, unless the players ask otherwise
    fixed_seed: bool  # if not, the seed in `table` is passed over for a new one each time
    rest_after: float
    microphone: MicSpec
    loudspeaker: str | None = None
    recognizer: str | None = None
    model: Path | None = None
    as_json: bool = False


@dataclass(frozen=True)
class _Interruption:
    """What was going on when the equipment failed."""

    options: GameOptions
    game: Setup | None
    paused: bool


class _Stopped(Exception):
    pass


def run(options: SpeakerOptions, log: Log) -> None:
    """Returns on SIGTERM or Ctrl-C. Every move is on disk before it is announced."""
    _on_stop(signal.default_int_handler)  # fetching a model can take minutes
    with suppress(KeyboardInterrupt, _Stopped):
        settings = Autosave(places.home()).settings()  # damaged ones must not keep it from starting
        recogniser = open_recogniser(*chosen(options.recognizer, options.model, settings))
        speaker = _Speaker(options, recogniser, log)
        _on_stop(speaker.stop)
        speaker.run()
    log("Stopped.")


def _on_stop(handler: Callable[..., object]) -> None:
    for name in ("SIGTERM", "SIGINT", "SIGHUP"):
        # Under nohup, SIGHUP is to stay ignored.
        number = getattr(signal, name, None)
        if number and not (name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN):
            signal.signal(number, handler)


class _Speaker:
    def __init__(self, options: SpeakerOptions, recogniser: Recogniser, log: Log):
        self._options, self._recogniser, self._log = options, recogniser, log
        self._shown = [JsonOutput()] if options.as_json else []
        self._lines = Lines(options.table.seed)
        self._next_seed = options.table.seed
        self._interruption: _Interruption | None = None
        self._sign_ins = SignIns(recogniser)  # they outlast the equipment
        self._last_command_at = 0.0
        self._stopping = False

    def stop(self, *_: object) -> None:
        self._stopping = True

    def run(self) -> None:
        reported, delay = "", _FIRST_RETRY
        while True:
            opened_at = float("inf")
            try:
                with Equipment() as equipment:
                    self._open(equipment)
                    opened_at, reported = time.monotonic(), ""
                    self._log("The microphone and the loudspeaker are open.")
                    self._attend(equipment)
            except Unavailable as failure:
                self._check_for_stop()  # a signal to the whole group takes the voice down too
                if str(failure) != reported:
                    reported = str(failure)
                    self._log(f"{failure} Trying again until it works.")
            if time.monotonic() - opened_at > _STEADY:
                delay = _FIRST_RETRY
            self._sleep(delay)
            delay = min(delay * 2, _SLOWEST_RETRY)
            with suppress(Unavailable):  # the next try says why
                rescan_devices()

    def _open(self, equipment: Equipment) -> None:
        options = self._options
        find_device(options.microphone.device, "microphone", list_devices())
        equipment.open_loudspeaker(Autosave(places.home()).settings(), device=options.loudspeaker)
        equipment.open_microphones([options.microphone])
        equipment.start_listening(self._recogniser)

    def _attend(self, equipment: Equipment) -> None:
        """Ends only by raising."""
        assert equipment.listening
        while True:
            if self._interruption:
                options = self._interruption.options
            else:
                since = equipment.clock.now()
                self._log("Waiting to be woken.")
                wake = wait_for_wake(equipment.listening, since, lambda: self._mind(equipment))
                self._log("Woken.")
                self._sign_ins.clear()  # the last visitors' colours are free again
                game = wake.slots.get("game")
                options = replace(self._options.table, game=str(game) if game else None)
            self._host(equipment, replace(options, seed=self._deal()))

    def _host(self, equipment: Equipment, options: GameOptions) -> None:
        """From a wake to the next rest: the menu, and as many games as people like."""
        assert equipment.cue_player
        with closing(Autosave(places.home())) as autosave:
            session = Session(
                options,
                equipment.cue_player,
                [*self._shown, self._note, game_log(self._log, tells_of_resuming=True)],
                capabilities=Capabilities(
                    self._sign_ins, narrator_voices=equipment.narrator_voices, speaks=True
                ),
                settings=autosave.settings(),
                autosave=autosave,
            )
            self._begin(session, equipment.clock.now())
            source = LiveSource(equipment.clock.now, equipment.listening, reads_keyboard=False)
            try:
                session.run(source, until=lambda: self._is_deserted(session, equipment))
            except (Unavailable, _Stopped):
                self._interruption = _worth_coming_back_to(session, options)
                if _has_saved_game(session):
                    self._log("The game is saved.")
                raise
        saved = self._lines.line("common.saved") if _has_saved_game(session) else ""
        key = "wake_me" if session.host.finished else "resting"
        line = Say(self._lines.line(f"speaker.{key}", saved=saved))
        session.cue_player.duck(False)
        session.cue_player.hush()
        session.cue_player.set_backdrop(Backdrop())  # a game that was ignored is not paused
        for show in self._shown:
            show(Narrated(line), equipment.clock.now())
        equipment.play(line, meanwhile=lambda: self._mind(equipment))

    def _begin(self, session: Session, now: float) -> None:
        interruption, self._interruption, self._last_command_at = self._interruption, None, now
        session.cue_player.queue(Sound("listening"))
        if interruption and interruption.game:
            saved = session.autosave.unfinished(interruption.game.game)
            if saved and saved.table == interruption.game:
                session.begin(now, saved)
                if interruption.paused:
                    session.command(Command("pause"))
                return
            self._log("The interrupted game is not among the saved ones, so the menu follows.")
        session.begin(now)

    def _note(self, event: SessionEvent, at: float) -> None:
        if isinstance(event, GameEvent) or (isinstance(event, Decision) and event.command):
            self._last_command_at = at
        elif isinstance(event, GameBegan):
            self._next_seed = max(self._next_seed, event.setup.seed + 1)

    def _is_deserted(self, session: Session, equipment: Equipment) -> bool:
        self._mind(equipment)
        paused_since, rest_after = session.host.paused_since, self._options.rest_after
        patience = max(rest_after, IGNORED_FOR) if paused_since is None else rest_after
        since = max(self._last_command_at, paused_since or 0)
        return session.now - since > patience and session.host.expects()

    def _deal(self) -> int:
        return self._next_seed if self._options.fixed_seed else secrets.randbelow(1_000_000)

    def _mind(self, equipment: Equipment) -> None:
        self._check_for_stop()
        if (
            failure := (equipment.listening and equipment.listening.failure)
            or equipment.output_failure
        ):
            raise Unavailable(failure)

    def _sleep(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            self._check_for_stop()
            time.sleep(_NAP)

    def _check_for_stop(self) -> None:
        if self._stopping:
            raise _Stopped


def _has_saved_game(session: Session) -> bool:
    match = session.host.match
    return match is not None and not match.game.over and session.autosave.is_saving


def _worth_coming_back_to(session: Session, options: GameOptions) -> _Interruption | None:
    host, paused = session.host, session.host.paused_since is not None
    if host.wait is None or (host.match.game.over if host.match else paused):
        return None
    return _Interruption(options, host.match.setup if host.match else None, paused)
