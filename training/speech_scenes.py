"""Scenes in which nobody has signed in: commands, and all else that is said in a house."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import count
from pathlib import Path

import numpy as np

from grammars import Grammar, load_grammar
from grammars.english import BIG_NUMBERS, sounds
from grammars.expectation import Expectation
from grammars.loading import listed_phrases
from grammars.text import NUMBER_WORDS
from training.corpus import FIT, Clip, by_share, clips, one_of
from training.house import Event, Scene, any_house, clatter
from training.plain_talk import denial, plain_sentences, wish
from training.talk import NOTHING, Line, examples, family_lines
from training.voices import SyntheticVoice, said_again, sounding
from voice.audio import Samples
from voice.hearing.race_words.seating import Seating
from voice.recognisers.whisper.soundalikes import Soundalikes

_EVENTS = 12
_GRAMMARS = {"cruise": 47, "bunnies": 36, "list": 8, "menu": 6, "wake": 3}
_OTHER = {
    **{"family talk": 11, "table talk": 2, "child's sentence": 5, "adult's sentence": 1},
    **{"child's other word": 3, "near word": 3, "sound": 7, "clatter": 2, "word after talk": 3},
}
_SYNTHETIC = {
    "word": 8,
    "phrase": 8,
    "sentence": 7,
    "plain sentence": 17,
    "denial": 6,
    "word after a stumble": 5,
}
_KINDS = {
    "cruise": {
        "child's word": 26,
        "adult's word": 9,
        "adult's other word": 3,
        **_SYNTHETIC,
        **_OTHER,
    },
    "bunnies": {"adult's word": 34, "adult's other word": 16, **_SYNTHETIC, **_OTHER},
    "menu": {"child's word": 5, "adult's word": 5, **_SYNTHETIC, "phrase": 20, **_OTHER},
    "wake": {"phrase": 30, **_OTHER},
    "list": {"child's phrase": 70, "child's sentence": 10, "child's other word": 10, "phrase": 10},
}
_RARE = {"denial": 10, "plain sentence": 22, "word after talk": 10, "word after a stumble": 6}
_REAL_TALK = {"child's sentence": 32, "child's other word": 8, "family talk": 10, "sound": 5}
_SENTENCES = {"sentence": 32, "plain sentence": 8, "family talk": 50, "table talk": 10}
_PHRASES = {"phrase": 60, "plain sentence": 10, "family talk": 30}
_DRILLS = {
    "words": {
        "cruise": {"child's word": 25, "number out of range": 12, "wish": 22, "word": 5, **_RARE},
        "bunnies": {"adult's word": 110, "adult's other word": 25, **_RARE},
    },
    "stutters": {"cruise": {"stutter": 60, "sentence": 15, "stuttered talk": 25}},
    "sentences": dict.fromkeys(("cruise", "bunnies"), _SENTENCES),
    "stumbles": {
        "cruise": {"word after a stumble": 25, "word after talk": 10, "family talk": 65},
        "bunnies": {"word after a stumble": 65, "word after talk": 10, "family talk": 25},
    },
    "phrases": dict.fromkeys(("cruise", "bunnies", "menu"), _PHRASES),
    "talk": {
        "cruise": {"child's word": 24, "sentence": 6, "wish": 4, **_REAL_TALK},
        "bunnies": {"adult's word": 24, "adult's other word": 18, **_REAL_TALK, "sound": 14},
    },
    "near words": {
        "cruise": {"child's word": 40, "wish": 8, "word": 6, **_REAL_TALK},
        "bunnies": {"adult's word": 22, "near word": 14, "word": 10, **_REAL_TALK, "sound": 14},
    },
}
_DRILLED_HOUSES = {
    ("words", "bunnies"): ("gate", "gate", "automatic gain", "quiet"),
    ("talk", "bunnies"): ("quiet", "quiet", "quiet", "automatic gain"),
}


def speech_scene(
    corpus: Path, part: str, rng: np.random.Generator, drill: str, fold: int | None
) -> Scene:
    """A drill has only what the usual scenes have too little of. A `fold` gives all the voices."""
    name = by_share(rng, _GRAMMARS)
    own = [clip for clip in clips(corpus, part) if fold in (clip.fold, None)]
    name = one_of(rng, list(_DRILLS[drill])) if drill else name
    short = [clip for clip in own if clip.kind == "child" and clip.text.count(" ") < 3]
    listed = [one_of(rng, short).text for _ in range(25)]
    grammar = listed_phrases(name, listed) if name == "list" else load_grammar(name)
    house = one_of(rng, _DRILLED_HOUSES.get((drill, name), ("quiet",))) if drill else any_house(rng)
    scene, speaker = Scene(grammar, house), _Speaker(corpus, part, fold, grammar, rng)
    scene.now += 9 * (scene.house in ("television", "tune"))  # by then it is background
    room, knows_the_game = scene.room(rng), name == "cruise" and rng.random() < 0.4
    for _ in range(_EVENTS):
        kind, at, gain = (
            by_share(rng, (_DRILLS[drill] if drill else _KINDS)[name]),
            scene.now,
            rng.uniform(-4, 5),
        )
        if kind.startswith("word after"):
            lead_in, sound, event = speaker.with_lead_in(kind)
            at = scene.put(lead_in, None, at, room, gain) + 0.05 + 0.9 * rng.random() ** 2
        else:
            sound, event = speaker.say(kind)
        if knows_the_game:
            scene.seatings.append(
                (scene.now - 0.4, Seating(expectation=_expecting(event, grammar, rng)))
            )
        scene.put(sound, event, at, room, gain)
    return scene.finish(corpus, part, rng)


class _Speaker:
    def __init__(self, corpus: Path, part: str, fold: int | None, grammar: Grammar, rng) -> None:
        self._corpus, self._part, self._fold = corpus, part, fold
        self._grammar, self._rng = grammar, rng

    def _voice(self) -> SyntheticVoice:
        voices = (SyntheticVoice.any(self._rng) for _ in count())
        return next(voice for voice in voices if self._fold in (voice.fold, None))

    def say(self, kind: str) -> tuple[Samples, Event]:
        grammar, rng = self._grammar, self._rng
        if kind == "clatter":
            return clatter(rng), Event(kind)
        if kind in _RECORDED:
            clip = one_of(rng, _pool(self._corpus, self._part, self._fold, kind, grammar))
            text, sound = clip.text * (kind != "sound"), clip.audio()
            sound = said_again(sound, rng) if self._part == FIT else sound
            return sound, Event(kind, text, grammar.parse(text))
        line = self._line(kind)
        commands = grammar.parse(line.said) if line.means == NOTHING else line.commands
        said = line.said
        if kind.startswith("stutter"):
            said = f"{said.split()[0]}{one_of(rng, ('', ','))} " * rng.integers(1, 4) + said
        return self._voice().say(said, rng), Event(kind, said, commands)

    def with_lead_in(self, kind: str) -> tuple[Samples, Samples, Event]:
        """A command's word that ends a sentence, or one that follows a laugh or a false start."""
        rng, voice, text = self._rng, self._voice(), self._line("word").said
        sound = voice.say(text, rng)
        if kind == "word after talk":
            talk = " ".join(
                self._line("family talk").said.strip(".?!").split()[: rng.integers(2, 6)]
            )
            return voice.say(talk, rng), sound, Event(kind, f"{talk} {text}")
        begun = sound[: sounding(sound).start + rng.integers(1500, 3200)]
        stumbles = (
            begun,
            begun,
            voice.say(one_of(rng, ("um", "uh", "oh")), rng),
            clatter(rng),
            clatter(rng),
        )
        return one_of(rng, stumbles), sound, Event(kind, text, self._grammar.parse(text))

    def _line(self, kind: str) -> Line:
        name, rng = self._grammar.name, self._rng
        words, moves, others = _phrases(self._grammar)
        if kind == "stutter":
            return Line(name, one_of(rng, [move for move in moves if move.count(" ") in (1, 2)]))
        if kind in ("family talk", "stuttered talk"):
            return one_of(rng, one_of(rng, family_lines(self._corpus, self._part)))
        if kind in ("sentence", "table talk"):
            own = (e for e in examples(self._part) if self._fold in (e.fold, None))
            lines = [e for e in own if (e.means == NOTHING) == (kind != "sentence")]
            return one_of(rng, [line for line in lines if line.context == name] or lines)
        if kind == "plain sentence":
            said = one_of(rng, plain_sentences(name, 300, len(self._part)))
            return Line(name, said, said)
        if kind in ("wish", "number out of range"):
            too_many = one_of(rng, (*NUMBER_WORDS[16:], *BIG_NUMBERS[:4]))
            said = wish(one_of(rng, words), rng) if kind == "wish" else too_many
            return Line(name, said, said)
        if kind == "denial":
            return Line(name, denial(one_of(rng, words), rng))
        if kind == "near word":
            command = one_of(rng, words)
            near = _everyday_words().nearest(command, 12)
            return Line(name, one_of(rng, [w for w in near if sounds(w) != sounds(command)]))
        if kind == "word":
            return Line(name, one_of(rng, words))
        chain = ", ".join(one_of(rng, words) for _ in range(rng.integers(2, 4)))
        said = one_of(rng, one_of(rng, (moves, others, others[: len(others) // 5 + 1])))
        return Line(name, chain if self._grammar.parse(chain) and rng.random() < 0.3 else said)


_RECORDED = {  # the kinds of clip, and whether its text is a command
    "child's word": (("child-word",), True),
    "child's other word": (("child-word",), False),
    "child's phrase": (("child",), True),
    "child's sentence": (("child",), False),
    "adult's word": (("adult", "regular"), True),
    "adult's other word": (("adult", "regular"), False),
    "adult's sentence": (("sentence",), False),
    "sound": (("sound",), False),
}


@lru_cache(maxsize=128)
def _pool(corpus: Path, part: str, fold: int | None, kind: str, grammar: Grammar) -> Sequence[Clip]:
    kinds, is_command = _RECORDED[kind]
    own = [clip for clip in clips(corpus, part) if clip.kind in kinds and fold in (clip.fold, None)]
    own = [clip for clip in own if bool(grammar.parse(clip.text)) == is_command]
    # Most clips are race words. Elsewhere, and for "yes" and "no", a few of those will do.
    moves = [clip for clip in own if grammar.is_move(grammar.parse(clip.text))]
    return own + moves * (len(own) // max(len(moves), 1)) * 2


@cache
def _phrases(grammar: Grammar) -> tuple[list[str], list[str], list[str]]:
    """One-word moves, with each card several times; all moves; and the rest, shortest first."""
    phrases = sorted(grammar.phrases, key=lambda phrase: phrase.count(" "))
    moves = [phrase for phrase in phrases if grammar.is_move(grammar.parse(phrase))] or phrases
    words = [move for move in moves if " " not in move] or moves
    words += 4 * [word for word in words if grammar.cost(grammar.parse(word)) == "card"]
    return words, moves, [phrase for phrase in phrases if phrase not in moves] or phrases


@cache
def _everyday_words() -> Soundalikes:
    words = {word.strip(",.?!") for line in examples(FIT) for word in line.said.split()}
    return Soundalikes(sorted(word for word in words if word.isalpha()))


def _expecting(event: Event, grammar: Grammar, rng: np.random.Generator) -> Expectation:
    """Some of the suitcases are offered, or remain. A player nearly always names one of those."""
    every = {
        c.effect: c
        for word in _phrases(grammar)[0]
        for c in grammar.parse(word)
        if c.intent == "open"
    }
    said = [
        every.pop(c.effect) for c in event.commands if c.effect in every and rng.random() < 0.93
    ]
    rest = list(every.values())
    others = [
        rest[n] for n in rng.permutation(len(rest))[: one_of(rng, (3, 3, 6, 9, 12)) - len(said)]
    ]
    return Expectation(likely=tuple(replace(c, text="") for c in (*said, *others)))
