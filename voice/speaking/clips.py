"""Turns a cue into stereo samples."""

import re

import numpy as np

from voice.audio import Samples
from voice.audio.mixer import frames_in, panned
from voice.cues import Call, Cue, Say, Sound
from voice.settings import Settings
from voice.speaking.effects import effect
from voice.speaking.shaping import quickened
from voice.speaking.synthesiser import Synthesiser

# The lengths here hold at this many words a minute, and shrink as the rate rises.
REFERENCE_RATE = 200
# Three words and two gaps make a call of at most 1.2 s.
CALL_WORD_S, CALL_GAP_S = 0.37, 0.04
SENTENCE_GAP_S = 0.22
# After an effect, at any rate: just enough to keep it off the next word.
SOUND_GAP_S = 0.06


def pieces(cue: Cue) -> list[Cue]:
    """A line's sentences: the first can play while the rest are rendered, and each is reusable."""
    if isinstance(cue, Say):
        return [
            Say(text, {n: said for n, said in cue.names.items() if n.lower() in text.lower()})
            for text in re.split(r"(?<=[.!?])\s+", cue.text.strip())
        ]
    return [cue]


def clip_for(
    cue: Cue, synthesiser: Synthesiser, settings: Settings, recorded: bool = False
) -> Samples:
    """The cue at full volume. Raises Unavailable if the voice fails."""
    match cue:
        case Say() if cue.names:
            text = _pronounced(cue)
            return panned(synthesiser.render(text, settings.rate, settings.voice, private=True))
        case Say():
            return panned(synthesiser.render(cue.text, settings.rate, settings.voice))
        case Call():
            return _call(cue, synthesiser, settings)
        case Sound():
            return effect(cue, recorded)


def gap_after(cue: Cue, settings: Settings) -> int:
    """Frames of quiet before whatever comes next."""
    match cue:
        case Say():
            return _frames_at_rate(SENTENCE_GAP_S, settings)
        case Call():
            return 0
        case Sound():
            return frames_in(SOUND_GAP_S)


def _pronounced(line: Say) -> str:
    names = "|".join(map(re.escape, sorted(line.names, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{names})(?!\w)", lambda name: line.names[name[0]], line.text)


def _call(call: Call, synthesiser: Synthesiser, settings: Settings) -> Samples:
    longest = _frames_at_rate(CALL_WORD_S, settings)
    gap = np.zeros((_frames_at_rate(CALL_GAP_S, settings), 2), np.float32)
    parts = [effect(Sound("banana")), gap] if call.banana else []
    if call.sounds:
        return np.concatenate([*parts, *(p for s in call.sounds for p in (effect(s), gap))][:-1])
    for side, word in zip((-1, 0, 1), call.words, strict=True):
        spoken = synthesiser.render(word, settings.rate, settings.voice)
        if len(spoken) > longest:
            # Quickening is exact only to a window or so, hence the margin.
            spoken = quickened(spoken, 1.05 * len(spoken) / longest)[:longest]
        parts += [panned(spoken, side), gap]
    return np.concatenate(parts[:-1])


def _frames_at_rate(seconds: float, settings: Settings) -> int:
    return frames_in(seconds * REFERENCE_RATE / settings.rate)
