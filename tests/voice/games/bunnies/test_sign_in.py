"""The sign-in's conversation. What is made of its sounds is tested with the listener."""

import pytest

from tests.support.lines import says
from tests.support.sitting import FakeVoices, Sitting, practised
from voice.games.bunnies.sign_in import WordPrompt
from voice.hearing.race_words.templates import CARDS
from voice.host.inputs import Capabilities
from voice.signing_in import TakeVerdict

ROUNDS = [*CARDS, *CARDS]


def signing_in(voices, **options):
    sitting = Sitting(capabilities=Capabilities(voices=voices), settings=practised(), **options)
    for phrase in ("bunnies", "two", "red", "start"):
        sitting.speak(phrase)
    return sitting


def prompt(sitting):
    wait = sitting.host.wait
    return (wait.player, wait.word) if isinstance(wait, WordPrompt) else None


def answer(sitting, count):
    """Says whatever is asked for. Returns the prompts."""
    prompts = []
    for _ in range(count):
        prompts.append(prompt(sitting))
        sitting.speak(prompts[-1][1])
    return prompts


def cards(sitting):
    return [(card["player"], card["direction"]) for card in sitting.of("card")]


def test_each_racer_says_each_word_twice_and_then_a_bare_card_goes_to_its_voice():
    sitting = signing_in(FakeVoices())
    assert answer(sitting, 20) == [(player, card) for player in ("red", "blue") for card in ROUNDS]
    sitting.speak("left")
    sitting.speak("right", voice="blue")
    assert cards(sitting) == [("red", "left"), ("blue", "right")]


def test_any_word_is_offered_as_the_players_own_and_plays_the_cards_sound():
    sitting = signing_in(voices := FakeVoices(), slow=True)
    sitting.speak("izquierda")
    assert voices.offered == [("red", "left", "izquierda")]
    sound = sitting.cue_player.overlays[-1]
    assert (sound.name, sound.player, sound.direction) == ("card", "red", "left")


@pytest.mark.parametrize(("then", "learned"), [("weft", "weft"), (None, "ah")])
def test_a_faint_sound_is_the_word_only_if_no_other_follows(then, learned):
    sitting = signing_in(voices := FakeVoices())
    sitting.speak("ah", audio="faint", settle=False)
    sitting.wait(0.5)
    sitting.speak(then) if then else sitting.wait(0.5)
    assert voices.offered == [("red", "left", learned)]


@pytest.mark.parametrize("said", ["What?", "Huh?", "can we have tea now", "left, right"])
def test_what_is_no_single_word_is_not_learned_and_the_word_is_asked_for_again(said):
    sitting = signing_in(voices := FakeVoices())
    sitting.speak(said)
    assert (voices.offered, prompt(sitting)) == ([], ("red", "left"))


def test_a_word_that_is_always_spelt_what_is_learned_in_the_end():
    sitting = signing_in(FakeVoices())
    for _ in range(3):
        sitting.speak("What?")
    assert prompt(sitting) == ("red", "straight")


@pytest.mark.parametrize("verdict", [v for v in TakeVerdict if v is not TakeVerdict.TAKEN])
def test_a_refused_sound_is_asked_for_again(verdict):
    sitting = signing_in(FakeVoices(verdict))
    assert answer(sitting, 3) == [("red", "left"), ("red", "left"), ("red", "straight")]


def test_a_question_is_answered_and_the_sign_in_goes_on_where_it_was():
    sitting = signing_in(voices := FakeVoices())
    answer(sitting, 2)
    assert '"skip"' in sitting.speak("help")
    assert (len(voices.offered), prompt(sitting)) == (2, ("red", "right"))


def test_a_racer_who_keeps_sounding_like_another_is_offered_other_words_and_races_with_them():
    verdicts = [TakeVerdict.TAKEN] * 10 + [TakeVerdict.ANOTHER_RACER] * 2
    sitting = signing_in(FakeVoices(*verdicts))
    answer(sitting, 12)
    sitting.speak("yes")
    words = [word for _, word in answer(sitting, 10)]
    assert words == words[:5] * 2
    assert not set(words) & set(CARDS)
    sitting.speak("left")
    for direction in ["left", "straight", "right"] * 3:
        sitting.speak(direction, voice="blue", settle=False)
        sitting.next_call()
    assert words[4] in sitting.speak("turbo", voice="blue")


def test_skipping_starts_the_race_with_colours():
    sitting = signing_in(FakeVoices())
    assert says(sitting.speak("skip"), "bunnies.say_colours")
    sitting.speak("left")
    sitting.speak("blue right")
    assert cards(sitting)[1:] == [("blue", "right")]


def test_a_silent_racer_is_given_up_on_and_the_next_is_asked():
    sitting = signing_in(voices := FakeVoices())
    sitting.until(lambda: prompt(sitting)[0] == "blue")
    answer(sitting, 10)
    assert voices.players == ("blue",)
    assert sitting.of("start")


def test_a_lost_microphone_ends_the_sign_in_and_the_game_begins():
    sitting = signing_in(FakeVoices())
    answer(sitting, 3)
    sitting.session.capabilities.voices = None
    sitting.until(lambda: sitting.of("start"))
    sitting.type("red left")
    assert cards(sitting) == [("red", "left")]


def test_known_voices_are_not_asked_again_unless_someone_says_sign_in():
    sitting = signing_in(voices := FakeVoices(players=("red", "blue")))
    assert (prompt(sitting), len(sitting.of("start"))) == (None, 1)
    sitting.speak("sign in")
    assert (prompt(sitting), voices.players) == (("red", "left"), ())


def test_only_a_newcomer_is_asked():
    assert prompt(signing_in(FakeVoices(players=("red",)))) == ("blue", "left")
