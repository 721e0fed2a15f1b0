"""Real voices, sounds and family talk, split by speaker into three parts.

The corpus is a folder with index.tsv (file, kind, speaker, text) and family.tsv (family, text).
"""

import csv
import zlib
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from voice.audio import Samples
from voice.audio.files import read_mono

FIT, THRESHOLDS, TEST = "fit", "thresholds", "test"
_DEALT = (FIT, TEST, FIT, THRESHOLDS, FIT, FIT)
_FAMILIES = (FIT, TEST, FIT, THRESHOLDS, FIT)
FOLDS = 3  # of the fit, so that the scorer can learn from networks that never heard a voice
FOLDS_FILE = "folds.pickle"  # among the files that the fit keeps


@dataclass(frozen=True)
class Clip:
    path: Path
    kind: str
    speaker: str
    text: str

    def audio(self) -> Samples:
        return read_mono(self.path)

    @property
    def fold(self) -> int:
        is_anonymous = self.kind in ("noise", "sentence")
        return zlib.crc32((self.path.name if is_anonymous else self.speaker).encode()) % FOLDS


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@cache
def clips(corpus: Path, part: str) -> list[Clip]:
    """Speakers of each kind are dealt out from the most recorded, so every part has some."""
    by_speaker: dict[str, list[Clip]] = defaultdict(list)
    for row in rows_of(corpus / "index.tsv"):
        clip = Clip(corpus / row["file"], row["kind"], row["speaker"], row["text"])
        is_anonymous = clip.kind in ("noise", "sentence")
        by_speaker[row["file"] if is_anonymous else clip.speaker].append(clip)
    groups: dict[str, list[list[Clip]]] = defaultdict(list)
    for own in sorted(by_speaker.values(), key=len, reverse=True):
        kind = max(clip.kind for clip in own).removesuffix("-word")
        groups[own[0].text if kind == "sound" else kind].append(own)
    return [
        clip
        for group in groups.values()
        for place, own in enumerate(group)
        if _DEALT[place % len(_DEALT)] == part
        for clip in own
    ]


def words_by_speaker(corpus: Path, part: str, *kinds: str) -> list[dict[str, list[Clip]]]:
    speakers: dict[str, dict[str, list[Clip]]] = defaultdict(lambda: defaultdict(list))
    for clip in clips(corpus, part):
        if clip.kind in kinds:
            speakers[clip.speaker][clip.text].append(clip)
    return [dict(words) for words in speakers.values()]


@cache
def families(corpus: Path, part: str) -> list[list[str]]:
    """Each family's lines."""
    lines: dict[str, list[str]] = defaultdict(list)
    for row in rows_of(corpus / "family.tsv"):
        lines[row["family"]].append(row["text"])
    return [own for n, own in enumerate(lines.values()) if _FAMILIES[n % len(_FAMILIES)] == part]


def one_of(rng: np.random.Generator, things):
    return things[rng.integers(len(things))]


def by_share(rng: np.random.Generator, shares: dict):
    weights = np.array(list(shares.values()), float)
    return list(shares)[rng.choice(len(shares), p=weights / weights.sum())]
