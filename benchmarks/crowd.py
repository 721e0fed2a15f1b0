"""A crowd of synthetic speakers in made-up rooms, to fit the listener's weights on.

The voices are Piper's and espeak-ng's. flite's and all real ones are kept for measuring.
"""

import json
import re
from functools import cache
from pathlib import Path

import numpy as np
import soxr

from grammars import Command, Grammar, load_grammar
from grammars.english import sounds
from tests.support.scenes import across_a_room
from voice.audio import RATE
from voice.fixtures.generate.speech_programs import synthesise
from voice.recognisers.whisper.likeness import Soundalikes
from voice.recognisers.whisper.model import fetch_whisper
from voice.recognisers.whisper.tokens import Tokens
from voice.speaking.piper import REPOSITORY

PIPER = {
    "john": "en/en_US/john/medium/en_US-john-medium",
    "ljspeech": "en/en_US/ljspeech/medium/en_US-ljspeech-medium",
    "cori": "en/en_GB/cori/high/en_GB-cori-high",
}
SHARES = {"john": 0.32, "ljspeech": 0.4, "cori": 0.08, "espeak": 0.2}
ACCENTS = ("en-us", "en-us", "en-gb", "en-gb-scotland", "en-029", "en-gb-x-gbclan")
VARIANTS = ("m1", "m2", "m3", "m4", "m7", "f1", "f2", "f3", "f4", "klatt", "klatt2", "Annie")
_SMALL_WORDS = (
    *("I", "you", "he", "she", "we", "it", "that", "not", "don't", "was", "is", "are", "had"),
    *("got", "put", "said", "come", "too", "all", "my", "your", "at", "in", "so", "why", "who"),
)
LEVEL = 0.06  # RMS of a word


def utterance(text, rng):
    """The text in a random voice, room and microphone."""
    voice = rng.choice(list(SHARES), p=list(SHARES.values()))
    size = rng.uniform(0.88, 1.4 if voice in ("john", "espeak") else 1.22)  # larger is a child
    pace = rng.uniform(0.65, 1.15) / size
    audio, rate = _espeak(text, pace, rng) if voice == "espeak" else _piper(text, voice, pace, rng)
    audio = np.pad(soxr.resample(audio, rate * size, RATE), RATE)
    far = rng.random() < 0.2
    direct_db = rng.uniform(-2, 5) if far else rng.uniform(8, 30)
    audio = across_a_room(audio, direct_db=direct_db, seed=rng.integers(1000))
    audio = _coloured(audio, rng, top=rng.choice([3400, 5000, 8000, 8000]))
    audio *= LEVEL / audio[np.abs(audio) > 0.04 * np.abs(audio).max()].std()
    rumble, hiss = rng.standard_normal((2, len(audio)))
    noise = _coloured(0.05 * np.cumsum(rumble) + hiss, rng)
    audio += noise * LEVEL / noise.std() * 10 ** (-rng.uniform(*(8, 18) if far else (22, 50)) / 20)
    peak = np.abs(audio).max() * rng.choice([0.4, 1, 1, 1, 1])
    return np.clip(audio, -peak, peak).astype(np.float32)


def _coloured(audio, rng, top=8000):
    """As through a cheap microphone."""
    hertz = np.fft.rfftfreq(len(audio), 1 / RATE)
    decibels = np.interp(hertz, np.geomspace(100, 8000, 9), rng.normal(0, 4, 9))
    band = 1 / (1 + (hertz / top) ** 16) / (1 + (rng.uniform(60, 300) / (hertz + 1)) ** 3)
    return np.fft.irfft(np.fft.rfft(audio) * band * 10 ** (decibels / 20), len(audio))


def _espeak(text, pace, rng):
    voice = f"{rng.choice(ACCENTS)}+{rng.choice(VARIANTS)}"
    return synthesise(text, voice, pace, espeak_rate=175), RATE


def _piper(text, voice, pace, rng):
    import piper

    speaker = _piper_voice(voice)
    speaker.config.espeak_voice = rng.choice([a for a in ACCENTS if a != "en-gb"] + ["en"])
    config = piper.SynthesisConfig(length_scale=1 / pace, noise_scale=rng.uniform(0.3, 0.8))
    chunks = list(speaker.synthesize(text + rng.choice(list(",,.!")), config))
    return np.concatenate([chunk.audio_float_array for chunk in chunks]), chunks[0].sample_rate


@cache
def _piper_voice(voice):
    import onnxruntime
    import piper
    from huggingface_hub import hf_hub_download

    model, config = (hf_hub_download(REPOSITORY, f"{PIPER[voice]}.onnx{s}") for s in ("", ".json"))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return piper.PiperVoice(
        session=onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"]),
        config=piper.PiperConfig.from_dict(json.loads(Path(config).read_bytes())),
    )


def script(rng):
    """A grammar, and something to say to it: a command about as often as not."""
    name = rng.choice(["bunnies", "cruise", "list", "wake"], p=[0.42, 0.42, 0.13, 0.03])
    if name == "list":
        lines = [_run_of_words(rng, rng.integers(1, 4)) for _ in range(25)]
        grammar = Grammar(name, lines, lambda text: Command("phrase", text=text))
        # Children pause inside a phrase, so its pieces come too.
        piece = rng.choice(max(lines, key=len).split())
        return grammar, str(rng.choice([lines[0], piece, _talk(rng, lines)], p=[0.4, 0.3, 0.3]))
    grammar = _built_in(str(name))
    moves, requests = _phrases(grammar)
    words = [move for move in moves if " " not in move]
    pools = [words or requests, moves or requests, requests, requests[: len(requests) // 8 + 1]]
    if rng.random() < 0.45:
        return grammar, str(rng.choice(pools[rng.choice(4, p=[0.55, 0.15, 0.15, 0.15])]))
    return grammar, _talk(rng, pools[0])


def _talk(rng, commands):
    """A word, one that sounds rather like a command, a few words, or those and a command."""
    kind = rng.random()
    if kind < 0.4:
        return str(rng.choice(_words()[:1000]))
    if kind < 0.6:
        command = rng.choice(commands)
        near = [w for w in _soundalikes().nearest(command, 20) if sounds(w) != sounds(command)]
        return str(rng.choice(near))
    if kind < 0.8:
        return _run_of_words(rng, rng.integers(2, 6))
    # As in "give it back" and "right you are".
    small_talk = " ".join(rng.choice(_SMALL_WORDS, rng.integers(1, 3)))
    return " ".join([small_talk, rng.choice(commands)][:: rng.choice([1, 1, -1])])


def _run_of_words(rng, count):
    return " ".join(_words()[int(1000 * rng.random() ** 2)] for _ in range(count))


_built_in = cache(load_grammar)


@cache
def _phrases(grammar):
    """Moves and the rest, shortest first."""
    phrases = sorted(grammar.phrases, key=lambda phrase: phrase.count(" "))
    moves = [phrase for phrase in phrases if grammar.is_move(grammar.parse(phrase))]
    return moves, [phrase for phrase in phrases if phrase not in moves]


@cache
def _words():
    """English words, commonest first, from Whisper's vocabulary."""
    tokens = Tokens(fetch_whisper(print))
    texts = (tokens.decode([t]) for t in tokens.english[:8000])
    return [
        word
        for word in dict.fromkeys(texts)
        if re.fullmatch("[a-z]{3,}", word) and len(tokens.encode(f" {word.capitalize()}")) == 1
    ]


@cache
def _soundalikes():
    return Soundalikes(_words())
