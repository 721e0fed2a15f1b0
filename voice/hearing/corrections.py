"""A command is given as soon as it is whole. The next words may show that it was not."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from grammars import Grammar, normalise
from grammars.english import PRONOUN, TEEN, TEENS, likeness
from grammars.prediction import could_continue
from grammars.understanding import Meaning, understand
from voice.audio.spectra import frames
from voice.hearing.front_end.isolate import Utterance
from voice.hearing.front_end.segmenter import Span
from voice.recognisers.recogniser import RACE_INTENTS, Recognition

_CORRECTED_WITHIN, _REPEATED_WITHIN = frames(2.0), frames(0.7)
_LIKE_TEEN = 0.75


@dataclass(frozen=True)
class Recognised:
    span: Span
    after: int  # the frame at which the utterance before it ended
    utterance: Utterance
    recognition: Recognition
    grammar: Grammar
    meaning: Meaning  # of its open transcript
    takes_back: bool = False  # it replaces the command before it
    is_spliced: bool = False  # its pauses have been cut out

    @property
    def is_unfinished(self) -> bool:
        dangles = self.meaning.is_unfinished and not self.is_exact
        return dangles or could_continue(self.grammar, self.recognition.text)

    @property
    def is_exact(self) -> bool:
        return bool(self.recognition.commands) and self.recognition.commands[0].is_exact


def corrects(given: Recognised, said: Recognised) -> bool:
    """As "no, sorry, forward" does after "back"."""
    is_soon = said.span.start - given.span.end <= _CORRECTED_WITHIN
    return (
        is_soon and _is_move(given) and said.meaning.takes_back and bool(said.recognition.commands)
    )


def stutters(given: Recognised, said: Recognised) -> bool:
    """Whether it only says the same move again. In a race, that is another card."""
    earlier = given.recognition.commands[-1]
    is_same = [command.effect for command in said.recognition.commands] == [earlier.effect]
    is_settled = _is_move(given) and not given.recognition.doubtful
    is_soon = said.span.start - given.span.end <= _REPEATED_WITHIN
    return is_same and is_settled and is_soon and earlier.intent not in RACE_INTENTS


def completed(
    given: Recognised, said: Recognised, spliced: Callable[[], Recognised]
) -> Recognised | None:
    """The whole of "four ... teen", or as much as there is of "one ... step ... back"."""
    first, text = given.recognition.commands[-1].text, said.recognition.text
    last_word = first.split()[-1]
    if given.recognition.commands[-1].intent != "open":
        return None  # nothing else waits long enough to be called off
    if teen := TEENS.get((last_word, TEEN)):
        is_teen = likeness(text, TEEN) >= _LIKE_TEEN
        whole = spliced()
        if is_teen or teen in normalise(whole.recognition.text).split():
            meaning = understand(f"{first} {TEEN}", said.grammar)
            heard = Recognition(f"{first}{TEEN}", meaning.commands, given.recognition.confidence)
            return replace(whole, recognition=heard, meaning=meaning, takes_back=True)
    elif first == PRONOUN:
        whole = spliced()
        intents = [command.intent for command in whole.recognition.commands]
        if whole.is_unfinished or (intents and intents[0] != "open"):
            return replace(whole, takes_back=True)
    return None


def _is_move(said: Recognised) -> bool:
    last = said.recognition.commands[-1]
    return said.grammar.is_move([last]) or last.intent == "go_to"
