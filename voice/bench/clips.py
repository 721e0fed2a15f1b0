"""The simplest fixture: one recording, named for what it says or filed under nothing/."""

import difflib
from dataclasses import dataclass
from pathlib import Path

from grammars import normalise
from grammars.loading import BUILT_IN
from voice.audio import RATE
from voice.audio.files import open_audio
from voice.bench.names import NOTHING, filed_under, grammar_called, said_in_name
from voice.bench.picture import Picture
from voice.bench.results import Result
from voice.bench.spoken import Spoken, written
from voice.errors import BadInput
from voice.hearing.heard import Heard
from voice.hearing.recogniser import Recogniser
from voice.hearing.recording import hear_recording

STANDARD_INPUT = Path("-")
_DECOY = "talk"  # the intent with which the wake grammar catches what must not wake it


@dataclass(frozen=True)
class Clip:
    """`says` and `grammar` take the place of the file's name and folder."""

    path: Path
    says: str | None = None
    grammar: str | None = None

    def expectation(self) -> tuple[tuple[str, ...], list[Spoken]]:
        """The grammars to listen with, and what each must hear. Raises BadInput if unknown."""
        piped = self.path == STANDARD_INPUT
        filed, is_nothing = (None, False) if piped else filed_under(self.path)
        names = (given,) if (given := self.grammar or filed) else BUILT_IN
        if self.says is not None:
            is_nothing = normalise(self.says) in ("", NOTHING)
        if is_nothing and piped and not given:
            raise BadInput("standard input: it can be heard only once. Choose a --grammar.")
        if is_nothing:
            return names, []
        for name in names:
            grammar = grammar_called(name)
            if self.says is not None:
                expected = written(self.says, grammar)
            else:
                expected = said_in_name(self.path, grammar)
            if expected:
                return (name,), expected
        raise BadInput(self._unknown(names))

    def _unknown(self, names: tuple[str, ...]) -> str:
        words = self.path.stem if self.says is None else self.says
        phrases = [phrase for name in names for phrase in grammar_called(name).phrases]
        close = difflib.get_close_matches(normalise(words), phrases, n=1, cutoff=0.7)
        example = close[0] if close else grammar_called(names[0]).phrases[0]
        cure = "Name the file for what it says" if self.says is None else "Give --says a phrase"
        return (
            f'{self.path}: "{words}" is no command of {names[0] if len(names) == 1 else "the game"}'
            f'. {cure}, such as "{example}", or put it in a folder called {NOTHING}.'
        )


def check_clip(clip: Clip, recogniser: Recogniser, result: Result, picture: Picture) -> None:
    is_file = clip.path != STANDARD_INPUT
    if is_file:  # a file that is no audio is told so first, whatever its name
        with open_audio(clip.path) as file:
            for block in file.blocks():
                result.seconds += len(block) / RATE
                picture.add(block)
    names, expected = clip.expectation()
    for name in names:
        # What several grammars hear alike is one utterance, and at most one mistake.
        known = set(map(_identity, result.heard))
        for one in hear_recording(clip.path, recogniser, grammar_called(name)):
            if _identity(one) not in known:
                result.add_heard([one])
    if not is_file:
        result.seconds = max((one.decided for one in result.heard), default=0.0)
    got = [one for one in Spoken.all_in(result.heard) if expected or one.command.intent != _DECOY]
    result.compare_commands(expected, got)


def _identity(heard: Heard) -> tuple[int, float, bool]:
    return heard.channel, heard.start, heard.command is None or heard.command.intent == _DECOY
