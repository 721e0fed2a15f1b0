"""How often the right player is named, at random tables of three who share a microphone.

usage: python -m benchmarks.voices CORPUS [--half 0|1]

CORPUS is a folder of 16 kHz clips with an index.tsv of file, kind (adult or child), speaker, text.
"""

import argparse
import csv
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voice.audio import RATE
from voice.audio.files import read_mono
from voice.errors import BadInput
from voice.speaker_id.voice_book import VoiceBook

LEVEL = 0.06
ENROLLED, TRIED = 4, 4  # words for each player
rng = np.random.default_rng(0)


def levelled(audio):
    frames = audio[: len(audio) // 160 * 160].reshape(-1, 160)
    power = np.square(frames).mean(axis=1)
    return audio * LEVEL / np.sqrt(power[power > power.max() / 600].mean())


def pieces(sentence):
    """Half seconds of a sentence, which stand in for single words."""
    cut = (sentence[at : at + RATE // 2] for at in range(0, len(sentence) - RATE // 2, RATE // 2))
    return [np.pad(piece, RATE // 10) for piece in cut if piece.std() > LEVEL * 0.7]


def speakers(corpus, kind, half):
    words = defaultdict(list)
    with (corpus / "index.tsv").open() as index:
        for row in csv.DictReader(index, delimiter="\t"):
            if row["kind"] == kind:
                audio = levelled(read_mono(corpus / row["file"]))
                words[row["speaker"]] += pieces(audio) if kind == "child" else [audio]
    enough = [clips for clips in words.values() if len(clips) > ENROLLED]
    return enough if half is None else enough[half::2]


def average_spectrum(clips):
    frames = np.vstack([sliding_window_view(clip, 512)[::160] for clip in clips])
    power = np.abs(np.fft.rfft(frames * np.hanning(512))) ** 2
    loud = power[power.sum(axis=1) > power.sum(axis=1).max() / 300]
    mels = np.log1p(np.fft.rfftfreq(512, 1 / RATE) / 700)
    smoothing = np.exp(-(((mels[:, None] - mels) / 0.08) ** 2) / 2)
    return smoothing @ np.log(loud + 1e-7).mean(axis=0) / smoothing.sum(axis=1)


def equalised(people):
    """Gives everyone the same average spectrum, which removes their equipment and a little more."""
    spectra = np.array([average_spectrum(clips) for clips in people])
    same = []
    for clips, change in zip(people, spectra.mean(axis=0) - spectra, strict=True):
        gains = np.exp((change - np.median(change)).clip(-5, 4) / 2)
        response = np.fft.fftshift(np.fft.irfft(gains)) * np.hanning(512)
        same.append([levelled(np.convolve(clip, response, "same")) for clip in clips])
    return same


def across_a_room(clip):
    """From a new spot each time: an echo 4 dB down that lasts 0.35 s, and noise 24 dB down."""
    tail = rng.standard_normal(5_600) * np.logspace(0, -3, 5_600)
    response = np.hstack([1, 0.63 * tail / np.linalg.norm(tail)])
    heard = np.fft.irfft(np.fft.rfft(clip, 2 * RATE) * np.fft.rfft(response, 2 * RATE))[:RATE]
    noise = np.convolve(rng.standard_normal(RATE), 0.9 ** np.arange(60), "same")
    return levelled(heard) + noise / noise.std() * LEVEL / 16


def measure(title, people, tables, shuffle=True):
    def hissing(clip):
        return (clip + rng.standard_normal(len(clip)) * 3e-4).astype(np.float32)

    named, strangers, alike, spent = [], [], 0, 0.0
    for _ in range(tables):
        *players, stranger = (people[n] for n in rng.choice(len(people), 4, replace=False))
        book, turns = VoiceBook(), []
        for player, clips in zip(("red", "blue", "green"), players, strict=True):
            order = rng.permutation(len(clips)) if shuffle else range(len(clips))
            words = [hissing(clips[n]) for n in order[: ENROLLED + TRIED]]
            turns += [(player, word) for word in words[ENROLLED:]]
            try:
                book.enrol(player, np.concatenate(words[:ENROLLED]))
            except BadInput:
                continue  # Their words then count against us.
        began = time.process_time()
        named += [(player, book.identify(word)) for player, word in turns]
        spent += time.process_time() - began
        strangers.append(book.identify(hissing(stranger[rng.integers(len(stranger))])))
        alike += len(book.too_alike())
    right = np.mean([heard == player for player, heard in named])
    wrong = np.mean([heard not in (player, None) for player, heard in named])
    print(
        f"{title}, {len(people)} speakers: right {right:.1%}, wrong {wrong:.1%}, "
        f"onlookers named {np.mean([heard is not None for heard in strangers]):.0%}, "
        f"pairs called alike {alike / tables / 3:.1%}, {1000 * spent / len(named):.1f} ms a word",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--half", type=int, choices=(0, 1), help="every second speaker only")
    parser.add_argument("--tables", type=int, default=200)
    options = parser.parse_args()
    adults = speakers(options.corpus, "adult", options.half)
    same = equalised(adults)
    measure("Adults", adults, options.tables)
    measure("Adults, equalised", same, options.tables)
    in_a_room = [[across_a_room(clip) for clip in clips] for clips in same]
    measure("Adults, equalised, across a room", in_a_room, options.tables)
    # In order, so that the pieces that are tried mostly come from other sentences.
    children = speakers(options.corpus, "child", options.half)
    measure("Children", children, options.tables, shuffle=False)


if __name__ == "__main__":
    main()
