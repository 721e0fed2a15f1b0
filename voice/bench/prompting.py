"""Records a person's own fixtures, by asking for one phrase at a time."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from grammars import Grammar, load_grammar
from voice.audio import RATE, Samples
from voice.audio.files import AudioWriter
from voice.bench.making import make_folder
from voice.bench.spoken import Spoken, paired, written
from voice.cues import Say, Sound
from voice.errors import Unavailable
from voice.hearing.heard import Heard
from voice.hearing.listener import Listener
from voice.hearing.recogniser import Recogniser
from voice.session.equipment import Equipment

# All in seconds.
_ROOM_RINGS = 0.25  # after the prompt; longer would lose the start of a quick answer
_PATIENCE = 8.0  # for a voice to begin
_LONGEST = 15.0
_PAUSE = 0.8  # of quiet that ends a take; shorter would cut a slow speaker off
_MARGIN = 0.5  # kept before the voice
_POLL = 0.02
_MOST_SILENCES = 3  # phrases in a row


class Prompter:
    """Keeps each take whatever the recogniser makes of it: the misheard ones matter most."""

    def __init__(
        self, equipment: Equipment, recogniser: Recogniser, tell: Callable[[str], None]
    ) -> None:
        self._equipment, self._recogniser, self._tell = equipment, recogniser, tell
        self._position = 0  # samples read
        self.saved = 0

    def record(self, wanted: Sequence[tuple[str, str, Path]]) -> None:
        """Each is a grammar's name, a phrase and its file. Raises Unavailable if nobody speaks."""
        silences = 0
        for number, (name, phrase, path) in enumerate(wanted, start=1):
            grammar = load_grammar(name)
            self._tell(f'{number} of {len(wanted)}. Say: "{phrase}".')
            audio, heard = self._take(grammar, since=self._prompt(phrase))
            silences = 0 if heard else silences + 1
            if silences == min(_MOST_SILENCES, len(wanted)):
                raise Unavailable(
                    "No voice was heard. Try playbyear doctor, then run this again to go on."
                )
            if not heard:
                self._tell("No voice was heard, so that one is left out.")
                continue
            self._save(path, audio[max(0, round((heard[0].start - _MARGIN) * RATE)) :])
            pairs = paired(written(phrase, grammar), Spoken.all_in(heard))
            if all(pair.verdict == "right" for pair in pairs):
                self._tell("Saved, and understood.")
            else:
                self._tell(f'Saved, but heard as "{" ".join(one.text for one in heard)}".')

    def _prompt(self, phrase: str) -> float:
        """Says it aloud, if there is a loudspeaker. Returns the time from which to listen."""
        equipment = self._equipment
        if not (stage := equipment.stage):
            return equipment.clock.now()
        chime = Sound("listening")
        stage.queue(Say(f"Say: {phrase}."))
        stage.queue(chime)
        while not (failure := equipment.output_failure):
            for report in stage.progress(equipment.clock.now()):
                if report.ended and report.cue is chime:
                    return report.at + _ROOM_RINGS
            time.sleep(_POLL)
        raise Unavailable(failure)

    def _take(self, grammar: Grammar, since: float) -> tuple[Samples, list[Heard]]:
        listener = Listener(self._recogniser, grammar)
        blocks: list[Samples] = []
        heard: list[Heard] = []
        while listener.now < _LONGEST:
            blocks.append(block := self._read(since))
            heard += listener.feed(block)
            until = heard[-1].end + _PAUSE if heard else _PATIENCE
            if listener.now > until and listener.undecided_since == [None]:
                break
        return np.vstack(blocks), heard + listener.flush()

    def _read(self, since: float) -> Samples:
        microphones = self._equipment.microphones
        assert microphones
        while not microphones.failure:
            block = microphones.read(_POLL)
            early = max(0, round(since * RATE) - self._position)
            self._position += len(block)
            if len(block) > early:
                return block[early:]
        raise Unavailable(microphones.failure)

    def _save(self, path: Path, audio: Samples) -> None:
        """By way of a hidden file, so that Ctrl-C leaves no half of a fixture."""
        make_folder(path.parent)
        draft = path.with_name(f".{path.name}")
        with AudioWriter(draft, RATE, 1) as writer:
            writer.write(audio)
        draft.replace(path)
        self.saved += 1
