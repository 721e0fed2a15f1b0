"""The language model, and the search that leans on it."""

import numpy as np
import pytest

from grammars import load_grammar, normalise
from grammars.expectation import NOTHING_EXPECTED
from tests.support.scenes import hiss, whisper, word
from voice.recognisers.whisper.language_model import LanguageModel

# First, second and third token, and the count.
TRIGRAMS = np.array([(1, 2, 3, 6), (9, 2, 4, 6), (2, 3, 5, 6)], np.uint16)
TOKENS = np.arange(10)


def test_a_token_is_likeliest_after_two_that_it_followed_and_then_after_one():
    odds = LanguageModel(TRIGRAMS).odds(1, 2, TOKENS)
    assert odds[3] > odds[4] > odds[5] > odds[6] > -np.inf


@pytest.mark.parametrize("context", [(1, 2), (7, 2), (7, 7)])
def test_the_chances_after_any_context_add_up_to_one(context):
    assert np.exp(LanguageModel(TRIGRAMS).odds(*context, TOKENS)).sum() == pytest.approx(1, 1e-3)


def transcripts(said, voice):
    audio = hiss(np.pad(word(said, voice), (2500, 3000)))
    *_, last = whisper().recognise(audio, load_grammar("cruise"), NOTHING_EXPECTED)
    return {normalise(one.text) for one in last if one.kind != "phrase"}


@pytest.mark.parametrize("voice", ["rms", "slt", "awb"])
def test_talk_about_the_game_is_written_as_it_was_said(voice):
    said = "move noah to the sheep and open the pumpkin"
    assert said in transcripts(said, voice)


@pytest.mark.parametrize("voice", ["rms", "slt", "awb"])
@pytest.mark.parametrize("said", ["i want the salad", "where is my other sock", "pass the milk"])
def test_other_talk_is_neither_turned_into_the_hint_nor_written_twice(said, voice):
    for text in transcripts(said, voice):
        assert not {"snowman", "pumpkin", "noah"} & set(text.split())
        assert len(text.split()) <= len(said.split()) + 1
