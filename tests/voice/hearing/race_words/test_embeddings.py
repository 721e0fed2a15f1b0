"""A word against one racer's takes, by its phonemes."""

from copy import copy

import numpy as np
import pytest

from tests.support.scenes import hiss, sign_in_words, whisper, word
from voice.hearing.race_words.embeddings import WordEmbeddings
from voice.hearing.race_words.stored_templates import packed, unpacked
from voice.hearing.race_words.templates import CARDS, Take, Template


def takes(**own_words):
    said = sign_in_words("rms", **own_words)
    return [
        Take(card, hiss(np.pad(sound, 2000)), own_words.get(card, card)) for card, sound in said
    ]


def evidence(text, card, known, recogniser=None):
    embeddings = WordEmbeddings(recogniser or whisper())
    embeddings.use(known)
    said = Template(hiss(np.pad(word(text, "rms", pace=1.1, pitch=1.06), 2000))).audio
    return embeddings.compare(said).evidence(card)


@pytest.mark.parametrize("card", CARDS)
def test_a_card_leads_the_others_however_it_is_spelt(card):
    found = evidence(card, card, takes())
    assert min(found[f"{way} lead"] for way in ("name", "own word", "take")) > 3


def test_a_word_in_no_dictionary_is_known_by_the_phonemes_of_its_takes():
    found = evidence("derecha", "right", takes(right="derecha"))
    assert found["take lead"] > 3
    assert found["take score"] > max(found["name score"], found["own word score"]) + 3


def test_a_word_one_sound_from_a_card_scores_far_worse():
    left, loft = (evidence(text, "left", takes()) for text in ("left", "loft"))
    assert left["own word score"] > loft["own word score"] + 2


def test_a_sign_in_from_an_earlier_day_gives_the_same_evidence():
    fresh = takes()
    stored = unpacked(packed(fresh, whisper()))
    expected = evidence("stop", "stop", fresh)
    assert evidence("stop", "stop", stored) == pytest.approx(expected, rel=0.02, abs=0.02)


def test_another_whisper_has_distances_and_no_phonemes():
    other = copy(whisper())
    other.network = None
    found = evidence("stop", "stop", takes(), other)
    assert set(found) == {"embedding distance", "embedding lead", "embedding ratio"}
