"""Waits, plays and waits again, through any loss of the sound equipment, until told to stop."""

import secrets
import signal
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from grammars.narration import Lines
from voice.audio.devices import MicSpec, list_devices, rescan_devices
from voice.audio.portaudio import find_device
from voice.cues import Say
from voice.errors import Unavailable
from voice.hearing.race_words.sign_ins import SignIns
from voice.host.game_options import GameOptions
from voice.recognisers.recogniser import Recogniser, open_recogniser
from voice.session.autosave import Autosave
from voice.session.equipment import Equipment
from voice.session.output import JsonTranscript, Transcript
from voice.smart_speaker.visit import Interruption, Visit
from voice.smart_speaker.waking import wait_for_wake
from voice.speaking.synthesiser import Synthesiser, open_synthesiser
from voice.storage import places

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


class _Stopped(Exception):
    pass


def run(options: SpeakerOptions, log: Callable[[str], None]) -> None:
    """Returns on SIGTERM or Ctrl-C. Every move is on disk before it is announced."""
    _on_stop(signal.default_int_handler)  # fetching a model can take minutes
    with suppress(KeyboardInterrupt, _Stopped):
        settings = Autosave(places.home()).settings()  # damaged ones must not keep it from starting
        recogniser = open_recogniser(options.recognizer, options.model, settings)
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
    def __init__(self, options: SpeakerOptions, recogniser: Recogniser, log: Callable[[str], None]):
        self._options, self._recogniser, self._log = options, recogniser, log
        self._shown = JsonTranscript() if options.as_json else Transcript()
        self._lines = Lines(options.table.seed)
        self._next_seed = options.table.seed
        self._interruption: Interruption | None = None
        self._sign_ins = SignIns()  # they outlast the equipment
        self._stopping = False

    def stop(self, *_: object) -> None:
        self._stopping = True

    def run(self) -> None:
        reported, delay = "", _FIRST_RETRY
        while True:
            opened_at = float("inf")
            try:
                with ExitStack() as stack:
                    equipment, synthesiser = self._open(stack)
                    opened_at, reported = time.monotonic(), ""
                    self._log("The microphone and the loudspeaker are open.")
                    self._attend(equipment, synthesiser)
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

    def _open(self, stack: ExitStack) -> tuple[Equipment, Synthesiser]:
        options, devices = self._options, list_devices()
        find_device(options.microphone.device, "microphone", devices)
        find_device(options.loudspeaker, "loudspeaker", devices)  # spares starting a voice
        settings = Autosave(places.home()).settings()
        synthesiser = stack.enter_context(closing(open_synthesiser(settings.voice)))
        equipment = stack.enter_context(Equipment())
        equipment.open_microphones([options.microphone])
        equipment.open_loudspeaker(synthesiser, settings, device=options.loudspeaker)
        equipment.start_listening(self._recogniser)
        return equipment, synthesiser

    def _attend(self, equipment: Equipment, synthesiser: Synthesiser) -> None:
        """Ends only by raising."""
        assert equipment.listening
        while True:
            if self._interruption:
                game_options = self._interruption.game_options
            else:
                since = equipment.clock.now()
                self._log("Waiting to be woken.")
                wake = wait_for_wake(equipment.listening, since, lambda: self._mind(equipment))
                self._log("Woken.")
                self._sign_ins.clear()  # the last visitors' colours are free again
                game = wake.slots.get("game")
                game_options = replace(self._options.table, game=str(game) if game else None)
            self._host(equipment, synthesiser, replace(game_options, seed=self._deal()))

    def _host(
        self, equipment: Equipment, synthesiser: Synthesiser, game_options: GameOptions
    ) -> None:
        with closing(Autosave(places.home())) as autosave:
            visit = Visit(
                equipment,
                autosave,
                game_options,
                self._sign_ins,
                synthesiser.voices,
                self._log,
                self._shown,
            )
            self._begin(visit, autosave)
            try:
                visit.run(self._options.rest_after, lambda: self._mind(equipment))
            except (Unavailable, _Stopped):
                self._interruption = visit.interruption()
                if visit.has_saved_game:
                    self._log("The game is saved.")
                raise
            finally:
                if visit.last_seed is not None:
                    self._next_seed = max(self._next_seed, visit.last_seed + 1)
        saved = self._lines.line("common.saved") if visit.has_saved_game else ""
        key = "wake_me" if visit.ended_by_itself else "resting"
        self._say(equipment, self._lines.line(f"speaker.{key}", saved=saved))

    def _begin(self, visit: Visit, autosave: Autosave) -> None:
        interruption, self._interruption = self._interruption, None
        if interruption and interruption.game:
            saved = autosave.unfinished(interruption.game.game)
            if saved and saved.setup == interruption.game:
                visit.begin(saved, interruption.paused)
                return
            self._log("The interrupted game is not among the saved ones, so the menu follows.")
        visit.begin()

    def _say(self, equipment: Equipment, text: str) -> None:
        assert equipment.cue_player
        cue_player, line = equipment.cue_player, Say(text)
        cue_player.hush()
        cue_player.queue(line)
        self._shown.cue(line, equipment.clock.now())
        while not any(
            r.cue is line and r.ended for r in cue_player.progress(equipment.clock.now())
        ):
            self._mind(equipment)
            time.sleep(_NAP)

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
