"""Signed-in synthetic voices at one microphone, through the whole listener."""

from collections import Counter
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from grammars import load_grammar, normalise
from grammars.expectation import NOTHING_EXPECTED
from tests.support.scenes import (
    across_a_room,
    hiss,
    listen,
    narration,
    sign_in_words,
    track,
    whisper,
    word,
)
from voice.audio import RATE
from voice.hearing.listener import Listener
from voice.hearing.race_words.proposing import card_of
from voice.hearing.race_words.seating import Seating
from voice.hearing.race_words.templates import CARDS, Take

VOICES = {"red": "rms", "blue": "slt", "green": "en-gb+m3", "yellow": "en-us+f4"}


class Counted:
    """The real recogniser, and how often it was asked for words."""

    calibration = "whisper"

    def __init__(self):
        self.asked, self.embed, self.project = 0, whisper().embed, whisper().project
        self.spell, self.word_scores = whisper().spell, whisper().word_scores

    def recognise(self, *given):
        self.asked += 1
        return whisper().recognise(*given)


class SpellsOnly:
    """As Vosk, it has no embeddings."""

    calibration = "whisper"

    def __init__(self):
        self.recognise = whisper().recognise


def from_seat(player, sound):
    return across_a_room(np.pad(sound, (0, RATE // 3)), seed=list(VOICES).index(player))


@cache
def takes(player, **own_words):
    made = []
    for card, sound in sign_in_words(VOICES[player], **own_words):
        audio = hiss(np.pad(from_seat(player, sound), (RATE // 8, 0)))
        transcript = next(whisper().recognise(audio, load_grammar("bunnies"), NOTHING_EXPECTED))[
            0
        ].text
        made.append(Take(card, audio, normalise(transcript)))
    return tuple(made)


def table(*players, **changes):
    return replace(Seating([players], {player: takes(player) for player in players}), **changes)


def scene(*said, gain=1, **manner):
    """Each is a second, a player and their words, which are faster than at the sign-in."""
    manner = {"pace": 1.1, "pitch": 1.06} | manner
    sounds = [(at, gain * from_seat(p, word(text, VOICES[p], **manner))) for at, p, text in said]
    return hiss(track(said[-1][0] + 3, *sounds))


def played(heard):
    cards = [h for h in heard if h.command and h.command.intent in ("play", "stop")]
    return [(h.player, card_of(h.command)) for h in cards if not h.doubtful]


@pytest.mark.parametrize(
    "said",
    [
        [(1.0, "red", "left"), (1.15, "blue", "right")],
        [(1.0, "blue", "turbo"), (1.13, "red", "turbo")],
        [(1.0, "green", "stop"), (1.15, "red", "straight"), (1.3, "blue", "left")],
        [
            (1 + n / 7, player, card)
            for n, (player, card) in enumerate(zip(VOICES, CARDS[:4], strict=True))
        ],
    ],
    ids=["two", "the same word", "three", "four"],
)
def test_overlapping_words_go_to_their_racers_each_with_its_own_onset(said):
    heard = listen(scene(*said), seating=table(*(player for _, player, _ in said)))
    assert played(heard) == [(player, card) for _, player, card in said]
    assert [h.start for h in heard] == pytest.approx([at for at, _, _ in said], abs=0.1)


def test_a_recogniser_with_no_embeddings_tells_racers_apart_too():
    listener = Listener(SpellsOnly(), load_grammar("bunnies"))
    listener.seat(table("red", "blue"))
    heard = listener.feed(scene((1.0, "red", "left"), (1.15, "blue", "right"))[:, None])
    assert played(heard) == [("red", "left"), ("blue", "right")]


def test_racers_are_known_when_they_shout_higher_and_louder():
    said = [(1.0, "red", "turbo"), (1.2, "blue", "left"), (3.0, "blue", "stop")]
    heard = listen(scene(*said, gain=3, pitch=1.3, pace=1.15), seating=table("red", "blue"))
    assert played(heard) == [(player, card) for _, player, card in said]


@pytest.mark.parametrize("gain", [0.05, 10])
def test_a_sign_in_recorded_at_another_level_is_soon_as_good(gain):
    def last_confidences(seating):
        said = [(1 + 2 * n, player, "stop") for n, player in enumerate(("red", "blue") * 3)]
        heard = listen(scene(*said, (13, "red", "left"), (13.1, "blue", "right")), seating=seating)
        return [np.log(one.confidence / (1 - one.confidence)) for one in heard[-2:]]

    usual = table("red", "blue")
    other = {p: tuple(replace(t, audio=gain * t.audio) for t in takes(p)) for p in usual.takes}
    expected = last_confidences(usual)
    assert last_confidences(replace(usual, takes=other)) == pytest.approx(expected, abs=0.5)


def test_words_are_decoded_over_a_narrator_who_says_the_same_words():
    said = [(8.0, "red", "right"), (8.2, "blue", "left"), (10.0, "blue", "turbo")]
    voices, reference = scene(*said), narration(13)
    mic = voices + across_a_room(reference, 0.05, seed=9) / 4
    heard = listen(mic, reference=reference, seating=table("red", "blue"))
    assert played(heard) == [(player, card) for _, player, card in said]


def test_whatever_a_racer_signed_in_with_is_their_word():
    own = {"red": takes("red", left="weft", turbo="banana"), "blue": takes("blue", right="derecha")}
    said = (1, "red", "weft"), (3, "red", "banana"), (5, "blue", "derecha"), (7, "blue", "banana")
    heard = listen(scene(*said), seating=table("red", "blue", takes=own))
    assert played(heard) == [("red", "left"), ("red", "turbo"), ("blue", "right")]


@pytest.mark.parametrize(
    ("text", "player", "intent"),
    [
        ("go left", "red", "play"),
        ("blue, left", "blue", "play"),
        ("blue left", "blue", "play"),
        ("what is the score", None, "score"),
        ("my cards", None, "cards"),
    ],
)
def test_a_phrase_still_goes_to_the_recogniser_and_nothing_plays_twice(text, player, intent):
    heard = listen(scene((1, "red", text)), seating=table("red", "blue", "green"))
    assert [(h.player, h.command.intent) for h in heard if h.command] == [(player, intent)]


@pytest.mark.parametrize("text", ["hello", "table", "oh no", "I have two cards left"])
def test_a_racers_other_words_play_nothing(text):
    assert played(listen(scene((1, "red", text)), seating=table("red", "blue", "green"))) == []


def test_an_onlookers_cards_are_nobodys():
    said = [(1 + 2 * n, "yellow", card) for n, card in enumerate(CARDS)]
    heard = listen(scene(*said), seating=table("red", "blue", "green"))
    assert [player for player, _ in played(heard) if player] == []


def test_a_clear_card_from_the_only_racer_who_was_asked_is_theirs_though_it_fits_badly():
    hoarse = hiss(track(3, (1, word("left", "kal16"))))
    assert ("red", "left") not in played(listen(hoarse, seating=table("red", "blue")))
    assert played(listen(hoarse, seating=table("red", "blue", asked=("red",)))) == [("red", "left")]


def test_a_racer_who_was_asked_is_not_given_a_neighbours_stop():
    seating = table("red", "blue", asked=("red",), unplayable={"red": ("stop",)})
    hoarse = hiss(track(3, (1, word("stop", "kal16"))))
    assert ("red", "stop") not in played(listen(hoarse, seating=seating))


def test_a_card_that_cannot_be_played_is_still_heard_when_it_is_clear():
    seating = table("red", "blue", unplayable={"red": ("stop",)})
    assert played(listen(scene((1, "red", "stop")), seating=seating)) == [("red", "stop")]


def test_a_clear_word_is_decided_as_it_ends_without_the_recogniser():
    listener = Listener(recogniser := Counted(), load_grammar("bunnies"))
    listener.seat(table("red", "blue"))
    (heard,) = listener.feed(scene((1, "blue", "turbo"), pitch=1)[:, None])
    assert (played([heard]), recogniser.asked) == ([("blue", "turbo")], 0)
    assert heard.decided < 1 + len(word("turbo", "slt", pace=1.1)) / RATE + 0.15


def test_a_lone_racers_words_are_learned_from_the_first_cards_with_no_sign_in():
    listener = Listener(recogniser := Counted(), load_grammar("bunnies"))
    listener.seat(Seating([("red",)]))
    said = [(1 + 2 * n, "red", card) for n, card in enumerate(CARDS[:3])]
    first = listener.feed(scene(*said, pace=1.05)[:, None])
    asked = recogniser.asked
    second = listener.feed(scene(*said)[:, None])
    assert played(first) == played(second) == [(None, card) for card in CARDS[:3]]
    assert recogniser.asked == asked >= 3


def test_how_the_audio_is_cut_into_blocks_changes_nothing():
    audio = scene((1.0, "red", "left"), (1.15, "blue", "right"), (3, "red", "stop"))[:, None]
    listener = Listener(whisper(), load_grammar("bunnies"))
    listener.seat(seating := table("red", "blue"))
    pieces = [heard for block in np.array_split(audio, 301) for heard in listener.feed(block)]
    assert Counter(map(repr, pieces)) == Counter(map(repr, listen(audio, seating=seating)))
    assert len(pieces) == 3
