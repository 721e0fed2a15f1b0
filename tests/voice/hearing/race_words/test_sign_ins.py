import numpy as np
import pytest
import soundfile

from tests.support.recordings import with_pauses
from tests.support.scenes import hiss, listen, sign_in_words, track, whisper, word
from voice.audio import RATE
from voice.errors import BadInput
from voice.hearing.front_end import pitch
from voice.hearing.race_words.mixture import distance
from voice.hearing.race_words.seating import Seating
from voice.hearing.race_words.sign_in_file import MOST_SECONDS, read_sign_ins
from voice.hearing.race_words.sign_ins import SignIns
from voice.hearing.race_words.templates import CARDS, Take
from voice.signing_in import TakeVerdict


def heard(sound):
    return hiss(np.pad(sound, RATE // 8))


def cough():
    burst = np.random.default_rng(0).standard_normal(RATE // 4) * np.geomspace(0.3, 0.01, RATE // 4)
    return np.convolve(burst, np.hanning(8) / 4, "same").astype(np.float32)


def offer(sign_in, *sounds):
    return [sign_in.offer(heard(sound), "") for sound in sounds]


def signed_in(**voices):
    sign_ins = SignIns()
    for player, voice in voices.items():
        verdicts = offer(sign_ins.begin(player), *(sound for _, sound in sign_in_words(voice)))
        assert verdicts == [TakeVerdict.TAKEN] * 10
    return sign_ins


def is_word(take, voice):
    return distance(take, [Take("", heard(word(take.card, voice)))]) < 0.3


def test_a_sound_is_faint_beside_the_players_own_words():
    sign_in, sound = SignIns().begin("red"), word("straight")
    assert not sign_in.is_faint(heard(sound / 5))
    offer(sign_in, word("left"))
    assert (sign_in.is_faint(heard(sound / 5)), sign_in.is_faint(heard(sound))) == (True, False)


def test_a_cough_is_not_even_faintly_voiced():
    assert not pitch.is_voiced(heard(cough()), however_faintly=True)


def test_a_racer_is_signed_in_once_each_word_has_been_said_twice():
    sign_ins = signed_in(red="rms", blue="slt")
    assert sign_ins.players == ("red", "blue")
    assert sorted(take.card for take in sign_ins.takes["blue"]) == sorted(CARDS * 2)
    assert sign_ins.too_alike() == []


@pytest.mark.parametrize("stray", ["cough", "onlooker", "other word"])
def test_a_stray_sound_in_the_first_round_is_found_out_and_not_kept(stray):
    sounds = {"cough": cough(), "onlooker": word("left", "slt"), "other word": word("mummy")}
    sign_ins, words = SignIns(), [sound for _, sound in sign_in_words("rms")]
    verdicts = offer(sign_ins.begin("red"), sounds[stray], *words[1:6], words[0], *words[6:])
    assert verdicts[5] is TakeVerdict.DIFFERENT
    assert all(is_word(take, "rms") for take in sign_ins.takes["red"])


def test_another_racers_voice_is_refused_and_named():
    blue = signed_in(red="rms").begin("blue")
    assert offer(blue, word("left", pace=1.1)) == [TakeVerdict.ANOTHER_RACER]
    assert (blue.mistaken_for, blue.wanted) == ("red", "left")


def test_one_word_cannot_stand_for_two_cards():
    red = SignIns().begin("red")
    assert offer(red, word("left"), word("left", pace=1.05))[1] is TakeVerdict.ANOTHER_CARD
    assert (red.mistaken_for, red.wanted) == ("left", "straight")


def test_a_sentence_is_no_word():
    sentence = word("all our yellow lorries are running away from me")
    assert offer(SignIns().begin("red"), sentence) == [TakeVerdict.NOT_A_WORD]


@pytest.fixture
def read(tmp_path):
    def read(audio):
        soundfile.write(tmp_path / "red.wav", audio, RATE)
        return read_sign_ins({"red": tmp_path / "red.wav"}, whisper()).takes["red"]

    return read


@pytest.mark.parametrize(
    ("change", "count"),
    [
        (lambda words: words[:5], 5),
        (lambda words: words, 10),
        (lambda words: [cough(), *words], 10),
        (lambda words: [*words[:7], word("okay"), *words[7:]], 10),
        (lambda words: words[:2] + words[3:], 9),
    ],
    ids=["once", "twice", "a cough", "a word too many", "a word left out"],
)
def test_a_recording_gives_each_word_to_its_card(read, change, count):
    takes = read(with_pauses(*change([sound for _, sound in sign_in_words("rms")])))
    assert len(takes) == count
    assert all(is_word(take, "rms") for take in takes)


def test_a_stereo_recording_with_one_dead_side_is_as_good(read):
    audio = with_pauses(*(word(card) for card in CARDS))
    assert [take.card for take in read(np.stack([0 * audio, audio], axis=1))] == list(CARDS)


@pytest.mark.parametrize(
    ("audio", "cause"),
    [
        (lambda: np.zeros(RATE), "no words"),
        (lambda: with_pauses(*map(word, CARDS[:4])), "4 words"),
        (lambda: np.zeros((MOST_SECONDS + 1) * RATE), f"{MOST_SECONDS} s at most"),
    ],
)
def test_a_recording_that_is_no_sign_in_is_refused_with_its_name_and_the_cause(read, audio, cause):
    with pytest.raises(BadInput, match=f"red.wav: .*{cause}"):
        read(audio())


def test_kept_features_tell_two_voices_apart_on_another_evening_and_hold_no_audio():
    first, later = SignIns(whisper()), SignIns(whisper())
    for player, voice in ("red", "rms"), ("blue", "slt"):
        first.add(player, [Take(card, heard(sound)) for card, sound in sign_in_words(voice)])
        later.restore(player, first.features(player), False)
    assert not any(len(take.audio) for takes in later.takes.values() for take in takes)
    audio = hiss(track(3, (1, word("turbo", "slt")), (1.15, word("left", "rms"))))
    cards = listen(audio, seating=Seating([("red", "blue")], later.takes))
    assert [(one.player, one.text) for one in cards] == [("blue", "turbo"), ("red", "left")]
