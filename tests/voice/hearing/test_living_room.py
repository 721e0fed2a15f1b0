"""Television, music, laughter, shouting and late loudspeakers, through the real recogniser."""

import numpy as np
import pytest

from grammars import load_grammar
from grammars.english import is_wordless
from grammars.rudeness import bleeped
from tests.support.scenes import (
    Writes,
    across_a_room,
    commands,
    hiss,
    listen,
    melody,
    narration,
    sign_in_words,
    television,
    track,
    whisper,
    word,
)
from voice.audio import RATE
from voice.audio.spectra import frames
from voice.hearing.listener import Listener
from voice.hearing.race_words.seating import Seating
from voice.hearing.race_words.templates import Take

SAID = {2.5: "left", 5.0: "turbo", 9.0: "stop", 12.5: "straight"}
BACKGROUNDS = [pytest.param(television, 0.1, id="talk"), pytest.param(melody, 0.18, id="music")]


def chime():
    time = np.arange(RATE // 2, dtype=np.float32) / RATE
    return 0.15 * np.exp(-9 * time) * (np.sin(5500 * time) + np.sin(15100 * time) / 2)


def click():
    return np.random.default_rng(0).standard_normal(160, np.float32) / 3


def fed(audio, grammar="bunnies"):
    listener = Listener(whisper(), load_grammar(grammar))
    listener.feed(audio[:, None])
    return listener


@pytest.mark.parametrize(("background", "gain"), BACKGROUNDS)
def test_words_over_a_background_are_heard_promptly_and_at_their_true_time(background, gain):
    words = track(15, *((at, word(text)) for at, text in SAID.items()))
    heard = listen(hiss(words + gain * background(15)))
    assert commands(heard) == list(SAID.values())
    cards = [one for one in heard if one.command]
    assert [one.start for one in cards] == pytest.approx(list(SAID), abs=0.15)
    assert all(one.decided - one.start < 1.3 for one in cards)


@pytest.mark.parametrize(("background", "gain"), BACKGROUNDS)
def test_overlapping_racers_are_told_apart_over_a_background(background, gain):
    voices = {"red": "rms", "blue": "slt"}
    takes = {
        player: tuple(Take(card, hiss(np.pad(sound, 2000))) for card, sound in sign_in_words(voice))
        for player, voice in voices.items()
    }
    words = track(12, (9, word("left", "rms")), (9.2, word("turbo", "slt")))
    heard = listen(hiss(words + gain * background(12)), seating=Seating([tuple(voices)], takes))
    played = [(one.player, one.command.text) for one in heard if one.command]
    assert played == [("red", "left"), ("blue", "turbo")]


@pytest.mark.parametrize(
    ("grammar", "said"), [("cruise", "open suitcase twelve"), ("wake", "let's play")]
)
def test_a_phrase_is_heard_over_a_television(grammar, said):
    audio = hiss(track(13, (10, word(said))) + television(13) / 10)
    assert commands(listen(audio, grammar)) == [said]


@pytest.mark.parametrize("grammar", ["bunnies", "cruise", "wake"])
def test_a_television_alone_plays_nothing_and_holds_nothing_up(grammar):
    listener, heard, held_up = Listener(whisper(), load_grammar(grammar)), [], []
    for block in np.split(hiss(television(40) / 10), 400):
        heard += listener.feed(block[:, None])
        held_up.append(listener.speaking)
    assert commands(heard) == []
    assert np.mean(held_up[100:]) < 0.05


def test_when_the_television_is_switched_off_a_quiet_child_is_heard():
    audio = track(20, (0, television(15) / 4), (11, word("stop")), (18.5, word("left") / 5))
    assert commands(listen(hiss(audio))) == ["stop", "left"]


@pytest.mark.parametrize(("at", "seconds"), [(12, 5), (0, 40)])
def test_a_television_that_once_says_a_command_is_not_taken_for_a_player_ever_after(at, seconds):
    listener = Listener(Writes("and so on and so on and so on"), load_grammar("bunnies"))
    talk = hiss(television(at + seconds + 20) / 10)[:, None]
    listener.feed(talk[: (at + 1) * RATE])
    listener._noise_model.player_spoke(0, frames(at), frames(at + 1))
    listener.feed(talk[(at + 1) * RATE : (at + seconds) * RATE])
    assert listener.feed(talk[(at + seconds) * RATE :]) == []


def test_a_command_soon_after_the_players_own_long_talk_is_heard():
    assert commands(listen(hiss(track(14, (0, television(11)), (12, word("turbo")))))) == ["turbo"]


@pytest.mark.parametrize("pause", [0.05, 0.25])
@pytest.mark.parametrize(
    "before",
    [
        lambda: word("ha ha ha"),
        lambda: word("ha ha ha", "en-us"),
        lambda: word("hee hee hee", "slt"),
        lambda: word("um"),
        chime,
        click,
        lambda: word("left")[: RATE // 6],
    ],
    ids=["laugh", "another's laugh", "giggle", "um", "chime", "click", "false start"],
)
def test_a_sound_before_a_card_neither_spoils_it_nor_multiplies_it(before, pause):
    sound = before()
    at = 1 + len(sound) / RATE + pause
    heard = [h for h in listen(hiss(track(4, (1, sound), (at, word("left"))))) if h.command]
    assert [one.command.slots for one in heard] == [{"direction": "left"}]
    assert pause < 0.2 or heard[0].start == pytest.approx(at, abs=0.1)


def test_a_laugh_alone_is_nothing_to_answer():
    assert listen(hiss(track(3, (1, word("ha ha ha", "en-us"))))) == []


def test_noise_that_automatic_gain_swells_is_no_part_of_the_next_word():
    said = {2.0: "left", 4.2: "right", 6.4: "turbo", 8.6: "stop"}
    audio = hiss(track(10, *((at, word(text)) for at, text in said.items())), 3e-3).reshape(-1, 160)
    gains = [0.0]  # decibels: up slowly, and down at once
    for level in 20 * np.log10(audio.std(axis=1)):
        gains.append(gains[-1] + np.clip(-20 - level - gains[-1], -3, 0.15))
    heard = listen((audio * 10 ** (np.array(gains[1:], np.float32)[:, None] / 20)).ravel())
    assert commands(heard) == list(said.values())
    assert [one.start for one in heard[1:]] == pytest.approx(list(said)[1:], abs=0.12)


@pytest.mark.parametrize("card", ["left", "straight", "right", "turbo", "stop"])
def test_a_shout_that_clips_the_microphone_is_heard(card):
    assert commands(listen(hiss(np.clip(25 * track(2, (0.7, word(card))), -1, 1)))) == [card]


@pytest.mark.parametrize("delay", [0.35, 0.8])
def test_a_bluetooth_loudspeaker_plays_nothing_and_a_player_is_heard_over_it(delay):
    played = np.pad(narration(13), (RATE, 0))
    echo = across_a_room(np.tanh(played), delay) / 2
    listener = Listener(whisper(), load_grammar("bunnies"))
    heard = listener.feed(hiss(echo + track(14, (11, word("straight"))))[:, None], played)
    assert commands(heard + listener.flush()) == ["straight"]
    assert listener.loudspeaker_delay == pytest.approx(delay, abs=0.1)


def test_a_late_loudspeakers_very_first_word_plays_nothing():
    played = track(4, (1, 2 * word("Left.", "en-us")))
    assert commands(listen(hiss(across_a_room(played, 0.8) / 2), reference=played)) == []


def test_with_headphones_a_silent_microphone_has_only_what_the_player_said():
    heard = listen(track(16, (4, word("seven"))), "cruise", reference=narration(16))
    assert [one.text for one in heard] == ["seven"]


def test_a_microphone_without_even_a_hiss_is_known_to_be_off():
    (reception,) = fed(np.concatenate([hiss(track(4)), track(8)])).receptions
    assert reception.silent_for == pytest.approx(8, abs=0.1)
    assert reception.is_ungated
    assert fed(hiss(track(8))).receptions[0].silent_for == 0


@pytest.mark.parametrize(
    ("gain", "noise", "trouble"), [(1, 3e-4, None), (0.02, 2e-4, "too_far"), (1, 0.025, "too_loud")]
)
def test_faint_words_that_are_not_understood_are_put_down_to_their_cause(gain, noise, trouble):
    mumbles = track(11, *((at, gain * word("marmalade")) for at in (2, 5, 8)))
    assert fed(hiss(mumbles, noise)).receptions[0].trouble == trouble


def test_a_television_as_loud_as_the_players_is_too_loud():
    audio = track(16, (1, word("left")), (3, television(13)))
    assert fed(hiss(audio)).receptions[0].trouble == "too_loud"


def test_a_guessed_transcript_has_little_confidence_and_no_rude_word():
    listener = Listener(Writes("Oh shit, a bucket.", 0.2), load_grammar("bunnies"))
    (heard,) = listener.feed(hiss(track(3, (0.5, word("marmalade"))))[:, None])
    assert (heard.text, heard.confidence) == ("Oh bleep, a bucket.", 0.2)


def test_only_whole_rude_words_are_bleeped():
    assert bleeped("F***! Fucking class, Scunthorpe") == "bleep! bleep class, Scunthorpe"
    assert bleeped("pass the cockerel a title") == "pass the cockerel a title"


@pytest.mark.parametrize(
    "text", ["Ha ha ha!", "Hahaha", "[Music]", "Um...", "Thanks for watching!"]
)
def test_these_are_no_words(text):
    assert is_wordless(text)
    assert not is_wordless(f"{text} ham")
