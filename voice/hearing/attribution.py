"""Turns a finished utterance into what the game is told: which command, when, and whose."""

from dataclasses import replace
from itertools import accumulate, pairwise

from grammars.command import TAKE_BACK
from grammars.english import syllables
from voice.audio import RATE
from voice.deciding.candidate import Action, Candidate
from voice.decision import Decision
from voice.hearing.corrections import Segment
from voice.hearing.front_end import pitch
from voice.hearing.front_end.isolate import Utterance
from voice.recognisers.syllables import syllable_starts

_LONGEST_CLASH = 1.1  # seconds; in anything longer, one voice leaps in pitch too


def bare_decision(start: float, end: float, channel: int, decided: float) -> Decision:
    end = max(start, min(end, decided))
    return Decision("", None, start, spoken=True, channel=channel, end=end, decided=decided)


def attributed(segment: Segment, channel: int, decided: float) -> list[Decision]:
    utterance, best = segment.utterance, segment.best
    start = utterance.start if " " in best.text else utterance.word_start
    whole = bare_decision(start, utterance.end, channel, decided)
    whole = replace(whole, audio=utterance.audio)
    if not best.commands:
        is_brief = bool(best.text) and utterance.seconds < _LONGEST_CLASH
        talk = replace(
            whole,
            confidence=best.evidence.get("certainty", 1.0),
            overlapped=is_brief and pitch.is_two_voices(utterance.audio),
            is_aside=best.action is Action.LET_PASS,
        )
        return best.decisions(talk)
    decisions, named = [], None
    times = pairwise([start, *_starts(utterance, best)[1:], whole.end])
    for decision, (start, end) in zip(best.decisions(whole), times, strict=True):
        named = decision.named or named  # a colour holds for the rest: "red, left, left"
        if len(best.commands) > 1 and decision.is_exact:
            first, last = (round((time - utterance.offset) * RATE) for time in (start, end))
            decision = replace(decision, audio=utterance.audio[first:last])
        decisions.append(replace(decision, start=start, end=end, voice=named))
    taking_back = replace(decisions[0], text=TAKE_BACK.text, command=TAKE_BACK, doubtful=False)
    return [taking_back] * segment.takes_back + decisions


def _starts(utterance: Utterance, best: Candidate) -> list[float]:
    """When each command began: as the recogniser says, else by syllables heard, else evenly."""
    *before, total = accumulate((max(1, syllables(c.text)) for c in best.commands), initial=0)
    told = list(best.starts)
    if not told and len(before) > 1 and len(dips := syllable_starts(utterance.audio)) == total:
        told = [dips[count] for count in before]
    starts = [utterance.start, *(utterance.offset + start for start in told[1:])]
    if len(starts) == len(before) and all(
        b - a > 0.05 for a, b in pairwise([*starts, utterance.end])
    ):
        return starts
    return [utterance.start + utterance.seconds * n / total for n in before]
