"""Weighs the phrase that a recogniser found against the meaning of its open transcript."""

from collections.abc import Sequence
from dataclasses import replace

from grammars import Command, Grammar, normalise
from grammars.rudeness import bleeped
from grammars.understanding import Meaning, understand
from voice.recognisers.recogniser import SHAKY_TRANSCRIPT, Recognition

# A meaning is believed when its chance, times the transcript's certainty, is this much. Few words
# need more, since any unclear command is written down as something. Lower understands more, and
# invents more.
_CHOICE, _REQUEST, _FEW_WORDS = 0.4, 0.28, 0.55
_FEW = 2  # words
_WITHOUT_ASKING = 0.42  # the same, for a choice to be made and not only offered
_OUT_OF_RANGE = ("out_of_range", "no_such_suitcase")


def interpreted(recognition: Recognition, grammar: Grammar) -> tuple[Recognition, Meaning]:
    """With its transcript fit to print."""
    recognition, meaning = _weighed(recognition, grammar)
    if recognition.commands and recognition.commands[0].is_exact:
        return recognition, meaning
    return replace(recognition, text=bleeped(recognition.text)), meaning


def _weighed(recognition: Recognition, grammar: Grammar) -> tuple[Recognition, Meaning]:
    """A phrase is made to fit the sound: "sixteen" comes as fifteen, and "not seven" as seven."""
    transcript, forced = recognition.transcript, recognition.commands
    if len(forced) > 1 and (whole := understand(recognition.text, grammar)).commands != forced:
        return replace(recognition, commands=whole.commands, starts=()), whole
    is_primed = normalise(transcript) != normalise(recognition.text) and not forced
    if not recognition.certainty or (grammar.parse(transcript) and not is_primed):
        return recognition, Meaning()  # the recogniser has weighed that phrase itself
    meaning = understand(transcript, grammar)
    if meaning.commands and _is_believed(meaning, recognition):
        doubtful = _is_doubtful(meaning, recognition.certainty, grammar)
        adds_nothing = doubtful or (_agrees(meaning, forced) and not recognition.doubtful)
        if not (forced and adds_nothing):
            return Recognition(
                transcript, meaning.commands, recognition.certainty, doubtful
            ), meaning
    elif any(grammar.is_move([command]) for command in forced) and (
        meaning.rules_out or (meaning.only_mentions and recognition.certainty >= _CHOICE)
    ):
        return Recognition(transcript, certainty=recognition.certainty), meaning
    return recognition, meaning


def _is_believed(meaning: Meaning, recognition: Recognition) -> bool:
    forced, is_short = recognition.commands, len(normalise(recognition.transcript).split()) <= _FEW
    needed = _FEW_WORDS if is_short else _CHOICE if meaning.is_choice else _REQUEST
    if _is_out_of_range(meaning):
        needed = 0 if forced else _REQUEST  # it must never pass for a number that is near
    elif forced and is_short and not _agrees(meaning, forced):
        needed = max(needed, recognition.confidence)
    return meaning.chance * recognition.certainty >= needed


def _is_doubtful(meaning: Meaning, certainty: float, grammar: Grammar) -> bool:
    if _is_out_of_range(meaning) or not (meaning.is_choice or grammar.is_move(meaning.commands)):
        return False
    is_weak = meaning.chance * certainty < _WITHOUT_ASKING
    return meaning.is_doubtful or is_weak or certainty <= SHAKY_TRANSCRIPT


def _is_out_of_range(meaning: Meaning) -> bool:
    return any(command.intent in _OUT_OF_RANGE for command in meaning.commands)


def _agrees(meaning: Meaning, forced: Sequence[Command]) -> bool:
    return [c.effect for c in meaning.commands] == [c.effect for c in forced]
