"""The phoneme network, CTC's scores of texts, and what Whisper makes of them."""

from itertools import groupby, product
from types import SimpleNamespace

import numpy as np
import pytest

from grammars import load_grammar
from grammars.expectation import NOTHING_EXPECTED
from tests.support.scenes import hiss, whisper, word
from voice.recognisers.whisper.encoder import Encoder
from voice.recognisers.whisper.model import fetch_whisper
from voice.recognisers.whisper.phonemes import PHONEMES, PhonemeNetwork, Phonemes, pronunciations


def frames(said):
    """One for each phoneme, which has nearly all of its probability."""
    chances = np.eye(len(PHONEMES))[[PHONEMES.index(phoneme) for phoneme in said.split()]] + 1e-4
    return Phonemes(np.log(chances / chances.sum(axis=1, keepdims=True)))


def passes(text, grammar, voice="rms"):
    audio = hiss(np.pad(word(text, voice), (2500, 3000)))
    return list(whisper().recognise(audio, load_grammar(grammar), NOTHING_EXPECTED))


def test_a_texts_score_is_the_sum_over_all_its_alignments():
    spelt = {"no": "n ow", "oh": "ow", "oh oh": "ow ow", "own": "ow n", "no no": "n ow n ow"}
    columns = [PHONEMES.index(phoneme) for phoneme in ("-", "n", "ow")]
    chances = np.random.default_rng(0).dirichlet(np.ones(len(PHONEMES)), 6)
    expected = dict.fromkeys(spelt.values(), 0)
    for path in product(columns, repeat=len(chances)):
        said = " ".join(PHONEMES[column] for column, _ in groupby(path) if column)
        if said in expected:
            expected[said] += chances[range(len(path)), path].prod()
    scores = Phonemes(np.log(chances)).scores(spelt)
    assert scores == pytest.approx({text: np.log(expected[said]) for text, said in spelt.items()})


def test_a_text_that_cannot_be_pronounced_has_no_score():
    heard = frames("- t uw -")
    assert list(heard.scores(["two", "zzyzx", "two zzyzx", "", "🐰"])) == ["two"]
    assert heard.scores(["zzyzx"]) == {}


def test_a_number_in_digits_is_scored_as_it_is_said():
    scores = frames("- f ih f t iy -").scores(["50", "fifty", "15"])
    assert scores["50"] == scores["fifty"] > scores["15"]


def test_a_beginning_fits_only_as_a_beginning_and_a_repeat_not_at_all():
    texts = ["go", "go left", "go left go left", "no", ""]
    begun, whole = frames("- g ow - l eh f t - - - - - - - -").fits(texts)
    assert list(begun > -1) == [True, True, False, False, True]
    assert list(whole > -1) == [False, True, False, False, False]


def test_a_sounds_own_spelling_fits_it_though_it_is_no_word():
    heard = frames("- z z - z ih f - -")
    assert heard.spelling() == "/z/ /z/ /ih/ /f/"
    assert list(heard.fits([heard.spelling(), "/z/ /ih/ /f/"])[1] > -1) == [True, False]


@pytest.mark.parametrize("name", ["bunnies", "cruise", "menu", "wake"])
def test_every_word_of_the_games_can_be_pronounced(name):
    words = {word for phrase in load_grammar(name).phrases for word in phrase.split()}
    assert words - pronunciations().keys() == set()


def test_only_the_encoder_that_it_was_fitted_to_gets_the_network():
    encoder = Encoder(fetch_whisper(print))
    own = encoder.fingerprint()
    assert PhonemeNetwork.fitted_to(encoder)
    for other in np.roll(own, 1), np.append(own, own):
        assert PhonemeNetwork.fitted_to(SimpleNamespace(fingerprint=other.copy)) is None


@pytest.mark.parametrize("card", ["left", "right", "straight", "turbo", "stop"])
def test_a_plain_card_is_offered_before_whispers_decoder_runs(card):
    (first,), *_ = passes(card, "bunnies")
    assert (first.text, first.kind) == (card, "card")


@pytest.mark.parametrize(("said", "grammar"), [("banana", "bunnies"), ("seven", "cruise")])
def test_any_other_word_waits_for_the_decoder(said, grammar):
    assert "card" not in {one.kind for found in passes(said, grammar) for one in found}
