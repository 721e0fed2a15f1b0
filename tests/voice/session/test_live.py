"""Real time, through sounddevice and a real sound server, with the real voice and recogniser."""

import json
import subprocess
import time

import numpy as np
import pytest

from tests.support.asked_again import MOST_SAYINGS, reply_to
from tests.support.by_ear import Sailor
from tests.support.family import Family, LiveRoom, SyntheticVoice
from tests.support.lines import reads_as
from tests.support.running import Running, playbyear
from tests.support.scenes import melody, television, word
from tests.support.virtual_audio import VirtualAudio

CRUISE = ("play", "cruise", "--players", "red", "--seed", 1, "--animals", 3, "--soggy", 1)


@pytest.fixture(autouse=True)
def practised_player(home):
    home.mkdir()
    settings = {"version": 1, "rate": 300, "played": {"cruise": 1, "bunnies": 9}}
    (home / "settings.json").write_text(json.dumps(settings))


def say(audio, game, text, event, mic=0):
    """Says it once, and goes on only if the game asks. Returns the event that it brings about."""
    words = text
    for _ in range(MOST_SAYINGS):
        audio.speak(word(words), mic)
        words = None
        while words is None:
            if (told := game.next(event, "say"))["event"] == event:
                return told
            assert not reads_as(told["text"], "common.take_your_time"), f"{text!r} was not heard"
            words = reply_to(told["text"], text)
    raise AssertionError(f"{text!r} was never taken: {game.events[-6:]}")


@pytest.mark.slow
@pytest.mark.real_time
def test_a_whole_cruise_is_played_by_voice_over_the_narrator_and_a_television():
    sailor, told = Sailor(suitcases=4), 0
    with (
        VirtualAudio(echo=0.4) as audio,
        Running(*CRUISE, env=audio.env, stdin=subprocess.DEVNULL) as game,
    ):
        speaker = audio.record()
        audio.speak(television(400) / 10, wait=False)
        while game.next("end", "say").get("won") is None:
            if "Which suitcase?" in game.events[-1]["text"]:
                lines = [event["text"] for event in game.events[told:] if event["event"] == "say"]
                phrase, told = sailor.reply(lines), len(game.events)
                time.sleep(len(lines[-1].split()) / 4)
                say(audio, game, phrase, "moved" if "Noah" in phrase else "opened")
        assert game.events[-1]["won"]
        *_, outcome, _ending = (e["text"] for e in game.rest() if e["event"] == "say")
        assert reads_as(outcome, "cruise.won")
        assert game.process.returncode == 0
        assert np.abs(speaker.samples()).max() > 0.05


def test_one_racer_speaks_into_their_own_microphone_beside_another_who_types():
    race = ("play", "bunnies", "--players", "red,blue", "--pace", "rowdy", "--mic", "red=vmic2")
    with VirtualAudio() as audio, Running(*race, env=audio.env) as game:
        game.next("say", saying="warm-up")
        say(audio, game, "go left", "card", mic=1)
        game.next("say", saying="Go!")
        game.type("blue right")
        game.next("card")
        say(audio, game, "turbo", "card", mic=1)
        cards = [(e["player"], e["direction"]) for e in game.events if e["event"] == "card"]
    assert cards == [("red", "left"), ("blue", "right"), ("red", "turbo")]


@pytest.mark.slow
@pytest.mark.real_time
@pytest.mark.parametrize("music", [0, 0.1], ids=["in a quiet room", "with a tune playing"])
def test_three_racers_sign_in_and_shout_a_whole_race_into_one_microphone(home, music):
    settings = {"version": 1, "detail": "brief", "played": {"bunnies": 9}}
    (home / "settings.json").write_text(json.dumps(settings))
    voices = {
        "red": SyntheticVoice("rms", 1),
        "blue": SyntheticVoice("slt", 2, words={"left": "weft"}),
        "green": SyntheticVoice("en-gb+m3", 3),
    }
    race = ("play", "bunnies", "--players", ",".join(voices), "--seed", 1)
    with VirtualAudio(echo=0.3) as audio, Running(*race, env=audio.env) as game:
        room = LiveRoom(audio, game)
        audio.speak(music * melody(400), wait=False)
        room.play(family := Family(voices, room), stages=1)
    assert set(family.sign_in_seconds) == set(voices)
    tally = family.tally
    assert tally.landed >= tally.answers - 2 >= 22, tally
    assert tally.wrong <= 1, tally
    assert tally.in_order >= tally.pairs - 1 >= 5, tally


@pytest.mark.slow
@pytest.mark.real_time
def test_a_muted_microphone_is_mentioned_and_so_is_one_that_stalls():
    with VirtualAudio() as audio, Running(*CRUISE, env=audio.env) as game:
        game.next("say", saying="Which suitcase?")
        assert reads_as(game.next("say")["text"], "common.muted")
        audio.suspend(0)
        assert reads_as(game.next("say")["text"], "common.without_mic")


def test_when_the_sound_server_dies_the_game_goes_on_by_keyboard_and_text():
    with VirtualAudio() as audio, Running(*CRUISE, env=audio.env) as game:
        game.next("say", saying="Critter Cruise")
        audio.stop()
        game.next("say", saying="by keyboard")
        game.type("open two")
        assert game.next("opened")["number"] == 2
        game.process.stdin.close()
        assert "saved" in game.rest()[-1]["text"]
        assert game.process.returncode == 0


def test_no_speech_prints_the_lines_sounds_the_calls_and_advises_headphones(home):
    path = home / "settings.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"music": False}))
    race = ("play", "bunnies", "--players", "red", "--no-speech")
    with VirtualAudio() as audio, Running(*race, env=audio.env) as game:
        speaker = audio.record()
        game.next("say", saying="headphones")
        game.next("say", saying="warm-up")
        time.sleep(1)
        assert not np.abs(speaker.samples()).any()
        game.type("left")
        game.next("say", saying="Go!")
        before_call = len(speaker.samples())
        game.next("say")
        time.sleep(0.5)
        assert np.abs(speaker.samples()[before_call:]).max() > 0.05


@pytest.mark.slow
@pytest.mark.real_time
def test_without_captions_nothing_that_is_spoken_is_printed_and_replay_can_be_told_aloud():
    short = ("play", "cruise", "--players", "red", "--animals", 1, "--soggy", 0, "--input", "keys")
    with VirtualAudio() as audio:
        done = playbyear(*short, "--no-captions", typed=["one"], env=audio.env)
        assert (done.returncode, done.stdout) == (0, "")
        speaker = audio.record()
        assert reads_as(playbyear("replay", "--aloud", env=audio.env).stdout, "cruise.won")
        assert np.abs(speaker.samples()).max() > 0.05
