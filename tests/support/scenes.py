"""Synthetic voices in made-up rooms, for the listener's tests."""

from functools import cache

import numpy as np

from grammars import load_grammar
from tests.support.recordings import spoken, with_pauses
from voice.audio import RATE
from voice.deciding.scorer import fitted_scorer
from voice.hearing.front_end.isolate import Utterance
from voice.hearing.listener import Listener
from voice.hearing.race_words.seating import Seating
from voice.hearing.race_words.templates import CARDS
from voice.hearing.transcribing import Transcriber
from voice.recognisers.recogniser import Transcript
from voice.recognisers.registry import open_recogniser


@cache
def whisper():
    return open_recogniser("whisper")


def word(text, voice="rms", **manner):
    """From its first sound to its last, at a player's level."""
    audio = spoken(text, voice, **manner)
    loud = np.flatnonzero(np.abs(audio) > 0.02 * np.abs(audio).max())
    audio = audio[loud[0] : loud[-1]]
    return audio * np.float32(0.06 / audio.std())


def sign_in_words(voice, **own_words):
    """Each card and its sound, twice round, and not the same both times."""
    return [
        (card, word(own_words.get(card, card), voice, pace=pace, pitch=pitch))
        for pace, pitch in ((0.95, 0.98), (1.05, 1.03))
        for card in CARDS
    ]


def sign_in_audio(voice, **own_words):
    return with_pauses(*(sound for _, sound in sign_in_words(voice, **own_words)))


def track(seconds, *placed):
    """Silence with each (second, sound) added to it."""
    audio = np.zeros(round(seconds * RATE), np.float32)
    for at, sound in placed:
        first = round(at * RATE)
        audio[first : first + len(sound)] += sound
    return audio


def hiss(audio, level=3e-4):
    return audio + level * np.random.default_rng(1).standard_normal(audio.shape, np.float32)


def across_a_room(audio, delay=0.0, direct_db=6, seed=0):
    time = np.arange(RATE // 3) / RATE
    response = np.random.default_rng(seed).standard_normal(len(time)) * 10 ** (-9 * time)
    response *= 10 ** (-direct_db / 20) / np.linalg.norm(response)
    response[0] = 1
    response = np.pad(response / np.linalg.norm(response), (round(delay * RATE), 0))
    size = 1 << (len(audio) + len(response)).bit_length()
    wet = np.fft.irfft(np.fft.rfft(audio, size) * np.fft.rfft(response, size))
    return wet[: len(audio)].astype(np.float32)


@cache
def narration(seconds):
    """A narrator who keeps saying the players' words."""
    lines = ("Coin on the left.", "Right.", "Stop!", "Mouse straight on.", "Turbo.", "Left.")
    said = [np.pad(word(line, "en-us"), (0, RATE // 3)) for line in lines]
    order = np.random.default_rng(0).integers(len(said), size=2 * seconds)
    return 2 * np.concatenate([said[n] for n in order])[: seconds * RATE]


def listen(audio, grammar="bunnies", reference=None, seating=None):
    mics = audio.reshape(len(audio), -1)
    listener = Listener(whisper(), load_grammar(grammar), mics.shape[1])
    listener.seat(seating or Seating())
    return sorted(listener.feed(mics, reference) + listener.flush(), key=lambda h: h.start)


class Writes:
    """A recogniser that writes every sound down the same way."""

    calibration = ""

    def __init__(self, text, certainty=1.0):
        self._transcript = Transcript(text, {"certainty": certainty})

    def recognise(self, audio, grammar, expectation):
        yield [self._transcript]


def decided(audio, grammar, recogniser=None):
    """The chosen candidate for audio that is one utterance."""
    seconds = len(audio) / RATE
    utterance = Utterance(audio, 0, min(1 / 7, seconds / 4), max(seconds - 1 / 7, seconds * 0.75))
    return Transcriber(recogniser or whisper(), fitted_scorer(), 0).decide(utterance, grammar, {})


def commands(heard):
    return [one.command.text for one in heard if one.command]


@cache
def television(seconds):
    """Talk with the games' words in it, from across the room, as loud as a player."""
    lines = (
        *(
            "And if you turn left at the lights, the station is straight ahead.",
            "Stop right there!",
        ),
        *("Rain will spread from the west by seven, and clear by nine.", "Yes, that's right."),
        *("We'll be back after the break, so don't go away.", "Let's play the next round."),
    )
    said = [word(line, ("awb", "slt")[n % 2]) for n, line in enumerate(lines)]
    talk = np.concatenate([np.pad(line, (0, RATE // 8)) for line in said])
    return across_a_room(np.resize(talk, seconds * RATE), direct_db=0, seed=3)


@cache
def melody(seconds):
    """Plucked notes with no rests, as loud as a player."""
    time = np.arange(RATE // 3) / RATE
    steps = np.random.default_rng(2).choice([0, 2, 4, 5, 7, 9, 12], 3 * seconds + 1)
    notes = [
        np.exp(-5 * time) * sum(np.sin(2 * np.pi * n * pitch * time) / n for n in range(1, 6))
        for pitch in 220 * 2 ** (steps / 12)
    ]
    tune = np.concatenate(notes)[: seconds * RATE].astype(np.float32)
    return tune * np.float32(0.06 / tune.std())
