"""Proves that a model is sound. One that a power cut half zeroed may load, and hear nothing."""

from pathlib import Path

import numpy as np

from grammars import load_grammar
from grammars.command import effects
from grammars.expectation import NOTHING_EXPECTED
from voice.audio import RATE
from voice.audio.files import read_mono
from voice.errors import BadInput
from voice.recognisers.recogniser import Recogniser
from voice.storage.downloads import damaged_file

WORD = "left"
_CLIP = Path(__file__).with_name(f"{WORD}.opus")  # synthetic: Flite's voice "rms"


class DamagedModel(BadInput):
    def __init__(self, folder: Path, cause: object) -> None:
        super().__init__(
            f"The speech model in {folder} is damaged ({cause}): "
            "delete that folder and run `playbyear setup`."
        )


def prove_unchanged(folder: Path) -> None:
    if path := damaged_file(folder):
        raise DamagedModel(folder, f"{path.name} has changed since it was installed")


def prove_hearing(recogniser: Recogniser, folder: Path) -> None:
    grammar, audio = load_grammar("bunnies"), np.pad(read_mono(_CLIP), RATE // 5)
    with np.errstate(all="ignore"):
        *_, heard = [], *recogniser.recognise(audio, grammar, NOTHING_EXPECTED)  # the fullest pass
    if not heard or effects(grammar.parse(heard[0].text)) != effects(grammar.parse(WORD)):
        raise DamagedModel(folder, f'it does not hear a clear "{WORD}"')
