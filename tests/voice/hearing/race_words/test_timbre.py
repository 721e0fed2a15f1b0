"""Synthetic voices, each heard from another place than the one it was learned in."""

import numpy as np
import pytest

from tests.support.scenes import across_a_room, hiss, sign_in_words, word
from voice.hearing.race_words.templates import Template
from voice.hearing.race_words.timbre import Timbre, usual_distances

VOICES = ("rms", "awb", "kal16", "slt")


def power(sound, seat):
    return Template(hiss(across_a_room(np.pad(sound, 2000), seed=seat))).power[0]


@pytest.mark.parametrize("voice", VOICES)
def test_a_word_that_was_never_signed_in_is_nearest_its_own_voice(voice):
    known = {v: Timbre([power(sound, 0) for _, sound in sign_in_words(v)]) for v in VOICES}
    said = Timbre([power(word("banana", voice), 1)])
    assert min(VOICES, key=lambda v: sum(said.distances(known[v]).values())) == voice


def test_one_take_shows_no_usual_distance():
    assert usual_distances([power(word("left"), 0)]) == {}
