"""An utterance, once it has been cut out."""

import numpy as np
import pytest

from tests.support.scenes import hiss, word
from voice.audio import RATE
from voice.hearing.front_end.isolate import Utterance


@pytest.mark.parametrize("at", [0.05, 0.2, 0.4, 0.5, 0.6])
def test_wherever_it_is_split_both_parts_can_be_levelled(at):
    audio = hiss(np.pad(word("left")[: round(0.3 * RATE)], round(0.2 * RATE)))
    for part in Utterance(audio, offset=3, start=3.2, end=3.5).split(at):
        assert np.isfinite(part.levelled()).all()
