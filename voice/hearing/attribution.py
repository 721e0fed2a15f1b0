"""Turns a recognised utterance into what the game is told: which command, when, and whose."""

from dataclasses import replace
from itertools import accumulate, pairwise

from grammars.english import syllables
from voice.audio import RATE
from voice.decision import Decision
from voice.hearing.front_end import pitch
from voice.hearing.front_end.isolate import Utterance
from voice.recognisers.recogniser import Recognition
from voice.recognisers.syllables import syllable_starts

_SHORTEST_COMMAND = 0.05  # seconds
_LONGEST_CLASH = 1.1  # seconds; in anything longer, one voice leaps too


def unworded(utterance: Utterance, channel: int, decided: float) -> Decision:
    end = max(utterance.start, min(utterance.end, decided))
    sound = Decision("", None, utterance.start, spoken=True, channel=channel, audio=utterance.audio)
    return replace(sound, end=end, decided=decided)


def attributed(
    utterance: Utterance,
    recognition: Recognition,
    channel: int,
    decided: float,
) -> list[Decision]:
    if not recognition.text:
        return []
    whole = unworded(utterance, channel, decided)
    whole = replace(whole, text=recognition.text, confidence=_confidence(recognition))
    trusted = recognition.commands and not (recognition.doubtful and " " not in recognition.text)
    brief = whole.end - whole.start < _LONGEST_CLASH
    if not trusted and brief and pitch.is_two_voices(utterance.audio):
        return [replace(whole, overlapped=True)]
    if not recognition.commands:
        return [whole]
    heard, named = [], None
    times = pairwise([*_starts(utterance, recognition), whole.end])
    for command, (start, end) in zip(recognition.commands, times, strict=True):
        # A colour holds for the rest of the breath: "red, left, left".
        named = player = command.player or named
        audio = utterance.audio
        if len(recognition.commands) > 1 and command.is_exact:
            first, last = (round((time - utterance.offset) * RATE) for time in (start, end))
            audio = audio[first:last]
        heard.append(
            replace(
                whole,
                start=start,
                end=end,
                text=command.text if command.is_exact else recognition.text,
                command=command,
                voice=player,
                doubtful=recognition.doubtful,
                audio=audio,
            )
        )
    return heard


def _confidence(recognition: Recognition) -> float:
    """Being sure that a sound was no command is not being sure of its words."""
    if recognition.commands:
        return recognition.confidence
    return min(recognition.confidence, recognition.certainty)


def _starts(utterance: Utterance, recognition: Recognition) -> list[float]:
    """When each command began: as the recogniser says, else by syllables heard, else evenly."""
    *before, total = accumulate(
        (max(1, syllables(c.text)) for c in recognition.commands), initial=0
    )
    told = list(recognition.starts)
    if not told and len(before) > 1 and len(dips := syllable_starts(utterance.audio)) == total:
        told = [dips[count] for count in before]
    starts = [utterance.start, *(utterance.offset + start for start in told[1:])]
    spaced = all(b - a > _SHORTEST_COMMAND for a, b in pairwise([*starts, utterance.end]))
    if spaced and len(starts) == len(before):
        return starts
    return [utterance.start + (utterance.end - utterance.start) * n / total for n in before]
