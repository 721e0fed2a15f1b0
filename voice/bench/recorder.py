"""`play --record`: keeps a session in a folder, as a scenario that `check` reproduces."""

import json
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from grammars import Grammar
from voice.audio import RATE, Samples
from voice.audio.files import MOST_HOURS
from voice.bench.growing import GrowingFile, GrowingWav
from voice.bench.rulings import OPENINGS, RULINGS, Event, as_expectation, ruled
from voice.bench.scenario import SHARED, VERSION
from voice.bench.seatings import SeatingWriter
from voice.bench.tables import toml_lines
from voice.cues import Cue
from voice.errors import BadInput
from voice.hearing.heard import Heard
from voice.hearing.race_words.seating import Seating
from voice.session.transcript import Transcript
from voice.storage.journal import read_journal

SCENARIO, LOG = "scenario.toml", "events.ndjson"
MICROPHONES, NARRATOR = "microphones.wav", "narrator.wav"

_PREFACE = """\
# A recorded session. `playbyear check` on this folder hears and rules it again.
# Each [[command]] is what was heard, and each [[game]] what was ruled. Where the game got it
# wrong, write what should have happened: the check then fails until that is put right.
"""


def journal_name(number: int) -> str:
    return f"game-{number:03}.jsonl"


class Recorder:
    """Thread-safe. Once it cannot write, it complains once and ignores the rest."""

    def __init__(
        self, folder: Path, seats: Sequence[str | None], complain: Callable[[str], None]
    ) -> None:
        self._folder, self._complain = folder, complain
        self._lock = threading.Lock()
        self._stopped = False
        self._files: list[GrowingFile] = []
        self._samples = 0
        self._grammar = ""
        self._seatings = SeatingWriter(folder)
        self._unreported = 0  # results that the listener gave and the transcript has yet to show
        self._journals = self._games = 0
        self._rulings: list[Event] | None = None  # of the game that is going on
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if any(folder.iterdir()):
                raise BadInput(f"{folder} already holds files. Record into a new or empty folder.")
        except OSError as error:
            cause = "it is a file" if folder.is_file() else error.strerror
            raise BadInput(f"Cannot record into {folder}: {cause}. Name another folder.") from error
        with self._writing():
            self._begin(seats)

    def seated(self, seating: Seating) -> None:
        with self._writing():
            if not self._stopped and (fields := self._seatings.changes(seating)):
                self._note(
                    Event("seated", self._samples / RATE, fields | {"sample": self._samples})
                )

    def listened(
        self, mics: Samples, reference: Samples, grammar: Grammar, heard: Sequence[Heard]
    ) -> None:
        with self._writing():
            if self._samples + len(mics) > MOST_HOURS * 3600 * RATE:
                self._stop(f"it has reached its limit of {MOST_HOURS} hours")
            if self._stopped:
                return
            if grammar.name != self._grammar:
                self._grammar = grammar.name
                fields = {"grammar": grammar.name, "sample": self._samples}
                self._note(Event("listening", self._samples / RATE, fields))
            self._narrator.add_samples(reference)
            self._microphones.add_samples(mics)
            self._samples += len(mics)
            self._unreported += len(heard)
            for one in heard:
                if one.command:
                    voice = f"{one.player}: " if one.player and not one.command.player else ""
                    self._expect_command(one.start, one.channel, voice + one.command.text)

    def journal(self, lines: bytes, starts_game: bool) -> None:
        with self._writing():
            if self._stopped:
                return
            if starts_game:
                self._journals += 1
                self._journal = GrowingFile(self._folder / journal_name(self._journals))
                self._files.append(self._journal)
            self._journal.add(lines)

    def watching(self, transcript: Transcript) -> Transcript:
        return _Watched(transcript, self._saw)

    def close(self) -> None:
        with self._writing():
            if not self._stopped:
                self._expect_game()
                self._note(Event("closed", self._samples / RATE, {"samples": self._samples}))
            self._stopped = True
        for file in self._files:
            with suppress(OSError, ValueError):  # a WAV is readable without its final header
                file.close()

    def _begin(self, seats: Sequence[str | None]) -> None:
        self._scenario = GrowingFile(self._folder / SCENARIO)
        self._log = GrowingFile(self._folder / LOG)
        self._files += [self._scenario, self._log]
        owners = json.dumps([seat or SHARED for seat in seats])
        head = f"{_PREFACE}version = {VERSION}\nrecorded = true\nmicrophones = {owners}\n"
        self._scenario.add(head.encode())
        self._note(Event("recording", 0.0, {"version": VERSION}))
        if seats:
            self._microphones = GrowingWav(self._folder / MICROPHONES, len(seats))
            self._narrator = GrowingWav(self._folder / NARRATOR, 1)
            self._files += [self._microphones, self._narrator]

    def _saw(self, event: Event) -> None:
        with self._writing():
            if self._stopped:
                return
            self._note(event)
            if event.name in OPENINGS:
                self._begin_game(resumed=event.name == "resumed", at=event.at)
            elif event.name in RULINGS and self._rulings is not None:
                self._rulings.append(event)
                if event.name == "end":
                    self._expect_game()
            elif event.name == "heard" and event.fields["file"]:
                self._heard_in_file(event)

    def _begin_game(self, resumed: bool, at: float) -> None:
        self._expect_game()
        self._games += 1
        self._rulings = []
        if resumed:
            earlier = ruled(read_journal(self._folder / journal_name(self._games)).saved)
            for event in earlier:
                self._rulings.append(event)
                self._note(Event(event.name, at, {**event.fields, "earlier": True}))

    def _heard_in_file(self, event: Event) -> None:
        """A file's very last words are decided after its last block, which no witness is shown."""
        self._unreported -= 1
        if self._unreported < 0 and (fields := event.fields)["intent"]:
            self._note(Event("flushed", event.at, {}))
            self._expect_command(fields["start"], fields["channel"], fields["text"])

    def _expect_command(self, at: float, mic: int, says: str) -> None:
        fields = {"at": round(float(at), 3), "mic": mic, "grammar": self._grammar, "says": says}
        self._expect("command", fields)

    def _expect_game(self) -> None:
        if self._rulings is not None:
            journal = journal_name(self._games)
            self._expect("game", {"journal": journal, **as_expectation(self._rulings)})
        self._rulings = None

    def _expect(self, table: str, fields: Mapping[str, object]) -> None:
        self._scenario.add(f"\n[[{table}]]\n{toml_lines(fields)}".encode())

    def _note(self, event: Event) -> None:
        line = json.dumps({"event": event.name, "at": round(event.at, 3), **event.fields})
        self._log.add(line.encode() + b"\n")

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except OSError as error:
                self._stop(error.strerror or str(error))

    def _stop(self, cause: str) -> None:
        if not self._stopped:
            self._stopped = True
            self._complain(f"The recording has stopped: {cause}. We can still play on.")


class _Watched(Transcript):
    def __init__(self, transcript: Transcript, saw: Callable[[Event], None]) -> None:
        self._transcript, self._saw = transcript, saw

    @property
    def captions(self) -> bool:
        return self._transcript.captions

    @captions.setter
    def captions(self, shown: bool) -> None:
        self._transcript.captions = shown

    def cue(self, cue: Cue, at: float) -> None:
        self._saw(Event("say", at, {"text": cue.text}))
        self._transcript.cue(cue, at)

    def event(self, name: str, at: float, fields: Mapping[str, Any]) -> None:
        self._saw(Event(name, at, fields))
        self._transcript.event(name, at, fields)
