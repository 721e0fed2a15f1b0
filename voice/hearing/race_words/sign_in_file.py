"""Reads a sign-in from a recording: the five words in order, once or more, with pauses between."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path

import numpy as np

from grammars import load_grammar, normalise
from grammars.expectation import NOTHING_EXPECTED
from voice.audio import RATE, Samples
from voice.audio.echo import BLOCK
from voice.audio.files import open_audio
from voice.errors import BadInput
from voice.hearing.front_end import pitch
from voice.hearing.front_end.isolate import Utterance, isolate
from voice.hearing.front_end.noise_model import NoiseModel
from voice.hearing.front_end.segmenter import Segmenter
from voice.hearing.race_words.mixture import distance
from voice.hearing.race_words.sign_ins import SignIns
from voice.hearing.race_words.templates import CARDS, Take
from voice.recognisers.recogniser import Recogniser

MOST_SECONDS = 120
_MOST_ROUNDS = 3  # that are kept, from the end: each slows the search
_LONGEST_WORD = 1.6  # seconds
_FAINT = 0.2  # in amplitude, against the usual word: a breath or the room
_CLOSE = 0.45  # seconds from a louder sound, within which one is a breath or a lip smack
_REPEATS = 1.0  # the median distance between takes of a word, if the rounds are in step


def read_sign_ins(files: Mapping[str, Path | str], recogniser: Recogniser) -> SignIns:
    """From each player's recording. Raises BadInput if one's words cannot be told apart."""
    sign_ins = SignIns(recogniser)
    for player, path in files.items():
        sign_ins.add(player, _takes(path, recogniser))
    return sign_ins


def _takes(path: Path | str, recogniser: Recogniser) -> list[Take]:
    sounds = list(utterances_in(_read(path)))
    usual = np.median([sound.level for sound in sounds] or [0])
    sounds = _without_strays([sound for sound in sounds if sound.level > _FAINT * usual])
    places = _in_rounds(sounds)
    cure = f"Record {', '.join(CARDS)}, in that order, with a pause after each."
    if places is None or not any(pitch.is_voiced(sound.audio) for sound in sounds):
        count = sum(pitch.is_voiced(sound.audio) for sound in sounds)
        found = "one word" if count == 1 else f"{count or 'no'} words"
        raise BadInput(f"{path}: it has {found}, and a sign-in needs five a round. {cure}")
    grammar, takes = load_grammar("bunnies"), []
    for place, sound in enumerate(places[-_MOST_ROUNDS * len(CARDS) :]):
        if sound and sound.end - sound.start > _LONGEST_WORD:
            raise BadInput(f"{path}: at {sound.start:.1f} s it is too long for one word. {cure}")
        if sound:
            written = next(recogniser.recognise(sound.levelled(), grammar, NOTHING_EXPECTED), [])
            transcript = normalise(written[0].text) if written else ""
            takes.append(Take(CARDS[place % len(CARDS)], sound.audio, transcript))
    return takes


def _read(path: Path | str) -> Samples:
    """The loudest channel: a silent one would halve a mix, and one wired backwards cancel it."""
    blocks, length = [], 0
    with open_audio(path) as file:
        for block in file.blocks():
            blocks.append(block)
            if (length := length + len(block)) > MOST_SECONDS * RATE:
                raise BadInput(f"{path}: a sign-in may last {MOST_SECONDS} s at most. Shorten it.")
    audio = np.nan_to_num(np.vstack(blocks or [np.zeros((1, 1), np.float32)]), posinf=0, neginf=0)
    return audio[:, audio.std(axis=0).argmax()]


def utterances_in(audio: Samples) -> Iterator[Utterance]:
    noise_model, after = NoiseModel(1), 0
    segmenter = Segmenter(noise_model, 0)
    blocks = np.pad(audio, (0, -len(audio) % BLOCK), "symmetric").reshape(-1, BLOCK)
    for number, block in enumerate(blocks, start=1):
        noise_model.hear(block[None], np.zeros(BLOCK, np.float32))
        while span := segmenter.advance(ending=number == len(blocks)):
            if utterance := isolate(noise_model, 0, span, after):
                yield utterance
            after = span.end


def _without_strays(sounds: list[Utterance]) -> list[Utterance]:
    """Drops breaths and coughs, if that leaves whole rounds."""

    def is_stray(sound: Utterance) -> bool:
        near = (o for o in sounds if o.start - _CLOSE < sound.end and sound.start < o.end + _CLOSE)
        return any(o.level > 1.4 * sound.level for o in near) or not pitch.is_voiced(sound.audio)

    extra = len(sounds) % len(CARDS)
    strays = sorted(filter(is_stray, sounds), key=lambda sound: sound.level) if extra else []
    dropped = {sound.start for sound in strays[:extra]} if len(strays) >= extra else set()
    return [sound for sound in sounds if sound.start not in dropped]


def _in_rounds(sounds: list[Utterance]) -> Sequence[Utterance | None] | None:
    """With a word or two too many, or one missing, the repeats show which."""
    count, extra = len(sounds), len(sounds) % len(CARDS)
    if not extra:
        return sounds or None
    layouts: list[list[int | None]] = []
    if extra <= 2 and 2 * len(CARDS) < count < 4 * len(CARDS):
        layouts = [[*kept] for kept in combinations(range(count), count - extra)]
    elif extra == len(CARDS) - 1 and count > len(CARDS):
        layouts = [[*range(gap), None, *range(gap, count)] for gap in range(count + 1)]
    takes = [Take("", sound.audio) for sound in sounds]
    known: dict[tuple[int, int], float] = {}

    def distances(layout: list[int | None]) -> list[float]:
        pairs = zip(layout, layout[len(CARDS) :], strict=False)
        whole = [(a, b) for a, b in pairs if a is not None and b is not None]
        known.update({(a, b): distance(takes[b], [takes[a]]) for a, b in whole - known.keys()})
        return [known[pair] for pair in whole]

    best = min(layouts, key=lambda layout: sum(distances(layout)), default=None)
    if best is None or np.median(distances(best)) > _REPEATS:
        return None
    return [None if place is None else sounds[place] for place in best]
