"""Plays a scenario through the live game: the listener, the arbiter, the host and the rules."""

from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from typing import Any

import numpy as np
import soxr

from grammars import Command, Grammar
from voice.audio import RATE, Samples
from voice.audio.files import MOST_HOURS, open_audio
from voice.audio.mixer import OUTPUT_RATE
from voice.bench.acoustics import Acoustics
from voice.bench.picture import Picture
from voice.bench.results import Result
from voice.bench.rulings import Event
from voice.bench.scenario import LONGEST, Placed, Scenario
from voice.bench.spoken import Spoken
from voice.cues import Cue, Sound, Stage
from voice.errors import BadInput
from voice.hearing.heard import Heard
from voice.hearing.listener import Listener
from voice.hearing.race_words.seating import Seating
from voice.hearing.race_words.sign_in_file import read_sign_ins
from voice.hearing.recogniser import Recogniser
from voice.host.host import Host
from voice.host.inputs import Room, Said
from voice.session.keeper import Keeper
from voice.session.recorded import STEP, RecordedLoop
from voice.session.table import Table
from voice.session.text_stage import TextStage
from voice.session.transcript import Transcript
from voice.settings import Settings
from voice.speaking.stage import AudioStage
from voice.speaking.synthesiser import open_synthesiser

# All in seconds.
_FINISH_LASTS = 2.5  # aloud it is a fanfare and a line, during which late cries still come in
_SETTLING = 0.2  # of quiet after a clip, for the listener to notice its last sound
_ENDING = 1.0  # of quiet after the last clip
_PATIENCE = 600.0  # for the game to wait for a player; longer than any replay


def check_scenario(
    scenario: Scenario, recogniser: Recogniser, result: Result, picture: Picture
) -> None:
    """Uses no settings and saves nothing."""
    _try_clips(scenario)
    result.seats = scenario.seats
    with ExitStack() as stack:
        stage: Stage = _SteadyStage()
        if scenario.narrator:
            synthesiser = stack.enter_context(closing(open_synthesiser()))
            stage = AudioStage(synthesiser, Settings(), realtime=False)
        acoustics = stack.enter_context(closing(Acoustics(scenario)))
        starts = _play(scenario, recogniser, stage, acoustics, result, picture)
    if len(starts) < len(scenario.clips):
        unplayed = scenario.clips[len(starts)].path.name
        result.differences.append(
            f"Clip {len(starts) + 1}, {unplayed}, was never played: the game did not wait for it."
        )
    _compare_commands(scenario, starts, result)
    result.compare_game(scenario.game, result.events)
    if result.differences:
        result.differences += [
            f'"{one.text}" at {one.start:.2f} s was doubtful, so the game may have asked again.'
            for one in result.heard
            if one.doubtful
        ]


class _SteadyStage(TextStage):
    """Lines take no time, so that neither their wording nor the voice can move a clip."""

    def seconds(self, cue: Cue) -> float:
        finishes = isinstance(cue, Sound) and cue.name == "finish"
        return _FINISH_LASTS if finishes else super().seconds(cue)


class _Notes(Transcript):
    def __init__(self, result: Result) -> None:
        self._result = result

    def cue(self, cue: Cue, at: float) -> None:
        self.event("say", at, {"text": cue.text})

    def event(self, name: str, at: float, fields: Mapping[str, Any]) -> None:
        if name != "heard":
            self._result.events.append(Event(name, at, fields))


class _Director:
    """Places each clip when its moment comes."""

    def __init__(self, scenario: Scenario, host: Host, acoustics: Acoustics) -> None:
        self.starts: list[float] = []
        self._scenario, self._host, self._acoustics = scenario, host, acoustics
        self._clips = deque(scenario.clips)
        self._busy_until = 0.0

    def goes_on(self, now: float, is_deciding: bool) -> bool:
        if is_deciding or self._acoustics.is_sounding:
            self._busy_until = max(self._busy_until, now)
        while self._clips and (start := self._start(self._clips[0], now)) is not None:
            if start > LONGEST:
                raise _too_long(self._scenario)
            self._acoustics.place(self._clips.popleft(), start)
            self.starts.append(start)
            self._busy_until = max(self._busy_until, start)
        may_yet_wait = self._clips and not self._host.finished
        return now < self._busy_until + (_PATIENCE if may_yet_wait else _ENDING)

    def _start(self, clip: Placed, now: float) -> float | None:
        if clip.timing == "at":
            return clip.seconds
        if clip.timing == "after":
            return clip.seconds + (self.starts[-1] if self.starts else 0.0)
        seat = self._scenario.seats[clip.mic] if isinstance(clip.mic, int) else None
        said = Said("", clip.says[0].command if clip.says else Command("play"), now, seat)
        is_due = now >= self._busy_until + _SETTLING and self._host.expects(said)
        return now + clip.seconds if is_due else None


class _Loudspeaker:
    """The narrator's stereo, as the echo reference."""

    def __init__(self) -> None:
        self._resampler = soxr.ResampleStream(OUTPUT_RATE, RATE, 1, dtype="float32")
        self._ready = np.zeros(2 * STEP, np.float32)  # covers the resampler's delay

    def reference(self, played: Samples) -> Samples:
        ready = np.concatenate([self._ready, self._resampler.resample_chunk(played.mean(axis=1))])
        self._ready = ready[STEP:]
        return ready[:STEP]


class _Witness:
    def __init__(self, result: Result, picture: Picture) -> None:
        self._result, self._picture = result, picture

    def seated(self, seating: Seating) -> None:
        pass

    def listened(
        self, mics: Samples, reference: Samples, grammar: Grammar, heard: Sequence[Heard]
    ) -> None:
        self._result.add_heard(heard)
        self._result.seconds += len(mics) / RATE
        self._picture.add(mics, reference)


def _play(
    scenario: Scenario,
    recogniser: Recogniser,
    stage: Stage,
    acoustics: Acoustics,
    result: Result,
    picture: Picture,
) -> list[float]:
    """Returns when each clip began."""
    seats, voices = scenario.seats, read_sign_ins(scenario.sign_ins, recogniser)
    room = Room(voices=voices, own_microphones=tuple(filter(None, seats)))
    table = Table(room, Settings(), scenario.wishes, stage, Keeper(None), _Notes(result))
    table.begin(0.0)
    listener = Listener(recogniser, table.host.grammar, len(seats))
    loop = RecordedLoop(table, listener, seats, _Witness(result, picture))
    director, loudspeaker = _Director(scenario, table.host, acoustics), _Loudspeaker()
    while director.goes_on(loop.now, any(at is not None for at in listener.undecided_since)):
        if loop.now > LONGEST + _PATIENCE:
            raise _too_long(scenario)
        loop.listen(*acoustics.next(loudspeaker.reference(loop.narrate(STEP))))
    loop.play([])
    return director.starts


def _try_clips(scenario: Scenario) -> None:
    """Refuses a bad clip at once, and not after the game has been played up to it."""
    for path, spread in dict.fromkeys((clip.path, clip.mic is None) for clip in scenario.clips):
        with open_audio(path) as file:
            if spread and file.channels != len(scenario.seats):
                raise BadInput(
                    f"{scenario.path}: {path.name} does not have a channel for each of the "
                    f"{len(scenario.seats)} microphones. Give its clip a mic."
                )


def _compare_commands(scenario: Scenario, starts: Sequence[float], result: Result) -> None:
    got = Spoken.all_in(result.heard, scenario.seats)
    if scenario.commands is not None:
        result.compare_commands(scenario.commands, got)
        return
    if any(clip.says is None for clip in scenario.clips):
        return
    expected = [
        replace(one, mic=clip.mic if isinstance(clip.mic, int) else None, at=start)
        for start, clip in sorted(zip(starts, scenario.clips, strict=False), key=lambda s: s[0])
        for one in clip.says or ()
    ]
    if any(one.mic is None for one in expected):
        result.compare_commands(expected, got)
        return
    # One microphone at a time: clips begin with different lengths of silence.
    for mic in range(len(scenario.seats)):
        result.compare_commands(*([one for one in s if one.mic == mic] for s in (expected, got)))


def _too_long(scenario: Scenario) -> BadInput:
    return BadInput(
        f"{scenario.path}: it lasts longer than {MOST_HOURS} hours, which is the limit. Split it."
    )
