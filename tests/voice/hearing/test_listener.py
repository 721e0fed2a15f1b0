import tracemalloc

import numpy as np
import pytest

from grammars import load_grammar
from tests.support.scenes import (
    Writes,
    across_a_room,
    commands,
    hiss,
    listen,
    narration,
    track,
    whisper,
    word,
)
from voice.audio import RATE
from voice.errors import BadInput
from voice.hearing.listener import Listener
from voice.hearing.race_words.seating import Seating
from voice.speaker_id.voice_book import VoiceBook


def after_a_pause(first, second, pause):
    return hiss(track(4, (0.5, first), (0.5 + len(first) / RATE + pause, second)))


def test_a_card_is_timed_by_its_voice_and_decided_soon_after():
    said = word("stop")
    (heard,) = listen(hiss(track(3, (1.2, said))))
    assert heard.command.intent == "stop"
    assert heard.start == pytest.approx(1.2, abs=0.04)
    assert 0 < heard.decided - (1.2 + len(said) / RATE) < 0.25
    assert not heard.doubtful
    assert len(heard.audio) > len(said)


def test_the_size_of_the_blocks_changes_nothing():
    audio = hiss(track(2.5, (0.4, word("left")), (1.9, word("turbo"))))[:, None]
    listener, pieces = Listener(whisper(), load_grammar("bunnies")), []
    for at in range(0, len(audio), 333):
        pieces += listener.feed(audio[at : at + 333]) + listener.feed(audio[:0])
    assert pieces + listener.flush() == listen(audio)
    assert listener.now == 2.5
    assert commands(listen(audio)) == ["left", "turbo"]


def test_an_utterance_is_undecided_from_its_start_until_its_result():
    audio = hiss(track(3, (1.5, word("turbo"))))[:, None]
    listener = Listener(whisper(), load_grammar("bunnies"))
    listener.feed(audio[: round(1.4 * RATE)])
    assert (listener.undecided_since, listener.speaking) == ([None], False)
    listener.feed(audio[round(1.4 * RATE) : round(1.8 * RATE)])
    (since,), speaking = listener.undecided_since, listener.speaking
    (heard,) = listener.feed(audio[round(1.8 * RATE) :])
    assert speaking
    assert since == pytest.approx(heard.start, abs=0.05)
    assert (listener.undecided_since, listener.speaking) == ([None], False)


def test_a_new_grammar_applies_to_a_word_already_begun():
    audio = hiss(track(2, (0.5, word("seven"))))[:, None]
    listener = Listener(whisper(), load_grammar("bunnies"))
    listener.feed(audio[: round(0.7 * RATE)])
    listener.use(load_grammar("cruise"))
    assert commands(listener.feed(audio[round(0.7 * RATE) :])) == ["seven"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda said: hiss(np.pad(said, RATE)) / 300,
        lambda said: np.clip(hiss(np.pad(said, RATE)) * 30, -1, 1),
        lambda said: hiss(np.pad(said, RATE)) + 0.3,
        lambda said: hiss(said),
        lambda said: np.pad(said, RATE),
        lambda said: hiss(across_a_room(np.pad(said, RATE), direct_db=3), 0.008),
    ],
    ids=["very quiet", "clipped", "offset", "no silence", "digital silence", "far and noisy"],
)
def test_a_spoilt_recording_gives_the_same_command(spoil):
    assert commands(listen(spoil(word("turbo")))) == ["turbo"]


def test_cards_in_one_breath_come_in_order_each_at_its_own_time():
    left, right = word("left"), word("right")
    step = len(left) / RATE + 0.03
    heard = listen(hiss(track(3, (0.5, left), (0.5 + step, left), (0.5 + 2 * step, right))))
    assert commands(heard) == ["left", "left", "right"]
    assert [h.start for h in heard] == pytest.approx([0.5, 0.5 + step, 0.5 + 2 * step], abs=0.15)


def test_a_colour_waits_for_its_card():
    (heard,) = listen(after_a_pause(word("blue"), word("right"), 0.5))
    assert (heard.player, heard.command.slots) == ("blue", {"direction": "right"})


@pytest.mark.parametrize(("first", "second"), [("right", "my turn"), ("I have two", "left")])
def test_a_pause_in_a_sentence_does_not_turn_its_word_into_a_card(first, second):
    (heard,) = listen(after_a_pause(word(first), word(second), 0.23))
    assert heard.command is None


def test_a_long_breath_after_right_does_not_hold_the_card():
    said = word("right")
    breath = np.diff(np.random.default_rng(0).standard_normal(RATE, np.float32)) / 500
    end = 1.6 + len(said) / RATE
    (heard,) = listen(hiss(track(4, (1.6, said), (end + 0.2, breath))))
    assert heard.text == "right"
    assert heard.decided - end < 0.45


def test_clatter_and_a_running_tap_are_not_speech():
    rng = np.random.default_rng(0)
    knock = (rng.standard_normal(2000) * np.exp(-np.arange(2000) / 300)).astype(np.float32) / 3
    tap = rng.standard_normal(3 * RATE).astype(np.float32) / 50
    assert listen(hiss(track(6, (1, knock), (1.7, knock), (3, tap)))) == []


def test_two_voices_at_once_invent_no_card():
    heard = listen(hiss(track(2, (0.5, word("left", "rms")), (0.55, word("right", "slt")))))
    assert heard
    assert set(commands(heard)) <= {"left", "right"}


def test_an_enrolled_voice_names_the_player_unless_a_colour_does():
    voices = VoiceBook()
    for player, voice in (("red", "rms"), ("blue", "slt")):
        voices.enrol(player, hiss(np.pad(word("left, right, turbo, stop", voice), RATE)))
    audio = hiss(track(4, (0.5, word("left", "slt")), (2, word("green, left", "slt"))))
    assert [voices.with_speaker(heard).player for heard in listen(audio)] == ["blue", "green"]


@pytest.mark.parametrize(
    ("gain", "latency", "lag"), [(1, 0, 0.12), (6, 0.04, 0.4), (1 / 6, 0.04, 0.4)]
)
def test_each_word_is_played_once_for_the_microphone_of_its_speaker(gain, latency, lag):
    one = track(5, (1, word("left")), (3.5, word("stop")))
    two = track(5, (2.2, word("turbo", "slt")), (3.5 + lag, word("straight", "slt")))
    first = hiss(one + 0.18 * across_a_room(two, 0.004, 0))
    second = np.roll(hiss(two + 0.18 * across_a_room(one, 0.004, 0, 1)), round(latency * RATE))
    heard = listen(np.stack([first, gain * second], axis=1))
    assert [(h.channel, h.text) for h in heard] == [
        (0, "left"),
        (1, "turbo"),
        (0, "stop"),
        (1, "straight"),
    ]


@pytest.mark.parametrize("gains", [(1, 1), (1, 0), (0, 1), (0.7, 1), (1, -1), (1,) * 8])
def test_channels_with_the_same_sound_or_none_count_as_one(gains):
    audio = hiss(track(2, (0.7, word("left"))))[:, None] * np.float32(gains)
    assert [heard.text for heard in listen(audio)] == ["left"]


def test_between_headsets_a_neighbours_word_is_not_carved_into_ours():
    ours, theirs = track(3, (1.13, word("stop"))), track(3, (1, word("straight", "kal16")))
    assert commands(listen(np.column_stack([ours, theirs]))) == ["straight", "stop"]


def test_a_microphone_whose_sound_comes_early_does_not_take_its_neighbours_onset():
    ours, theirs = track(3, (1.2, word("right"))), track(3, (1, word("left", "kal16")))
    bleed = np.roll(across_a_room(theirs), -RATE // 20) / 5.6
    first, second = listen(hiss(np.column_stack([ours + bleed, theirs])))
    assert commands([first, second]) == ["left", "right"]
    assert second.start == pytest.approx(1.2, abs=0.06)


@pytest.mark.parametrize("seating", [None, Seating([("red",)])], ids=["alone", "racing"])
def test_a_click_before_a_word_does_not_put_it_earlier(seating):
    click = np.random.default_rng(1).normal(0, 0.05, RATE // 100).astype(np.float32)
    said = track(6, (1, word("left")), (3.88, click), (4, word("left")))
    heard = listen(hiss(said), seating=seating)
    assert commands(heard) == ["left", "left"]
    assert heard[1].start - heard[0].start == pytest.approx(3, abs=0.04)


def test_a_player_is_heard_over_quiet_music_just_after_the_echo_has_moved():
    music = np.random.default_rng(1).normal(0, 0.02, 10 * RATE).astype(np.float32)
    played = music + np.pad(narration(7), (0, 3 * RATE))
    moves = round(6.4 * RATE)
    echo = np.concatenate([across_a_room(played, 0.1)[:moves], across_a_room(played, 0.13)[moves:]])
    heard = listen(hiss(echo / 6 + track(10, (7.8, word("left")))), reference=played)
    assert commands(heard) == ["left"]


def test_more_than_eight_channels_are_refused():
    with pytest.raises(BadInput, match="9 channels"):
        Listener(whisper(), load_grammar("bunnies"), 9)


@pytest.mark.parametrize(("delay", "loudness"), [(0, 0.5), (0.25, 0.5), (0.1, 0)])
def test_the_narrator_plays_nothing_and_a_player_is_heard_over_it(delay, loudness):
    played = narration(14)
    echo = loudness * across_a_room(np.tanh(played), delay)
    heard = listen(hiss(echo + track(14, (11, word("straight")))), reference=played)
    assert [one.text for one in heard] == ["straight"]


def test_a_loudspeaker_plugged_in_later_plays_nothing_either():
    played = narration(14)
    echo = across_a_room(played, 0.12) / 2
    echo[: 5 * RATE] = 0
    assert commands(listen(hiss(echo), reference=played)) == []


def test_speech_that_never_ends_becomes_background_in_fixed_memory():
    talk = hiss(np.tile(word("and so on and on and on"), 8))[:, None]
    listener = Listener(Writes("and so on and so on"), load_grammar("bunnies"))
    tracemalloc.start()
    try:
        counts, sizes = [], []
        for _ in range(4):
            counts.append(len(listener.feed(talk)))
            sizes.append(tracemalloc.get_traced_memory()[0])
    finally:
        tracemalloc.stop()
    assert counts[0] and not any(counts[2:])
    assert sizes[-1] < sizes[1] + talk.nbytes / 2
    assert not listener.speaking
