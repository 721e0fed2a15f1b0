"""Through a real Home Assistant's config flow and Assist pipeline, with local handling on."""

import json
import random
import subprocess

import pytest

from grammars.narration import script
from tests.support.by_ear import quoted
from tests.support.running import ROOT
from tests.support.service import Service, latest, next_words

pytestmark = pytest.mark.home_assistant

ITS_PYTHON = ROOT / "build/home-assistant/bin/python"  # .ci/install-home-assistant makes it


@pytest.fixture
def say(home):
    with Service(home, "--seed", "7") as service:
        command = [
            ITS_PYTHON,
            "-P",
            ROOT / "tests/support/real_home_assistant.py",
            str(service.port),
        ]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, **pipes) as assistant:

            def say(text, wakes=False):
                print(json.dumps({"text": text, "wakes": wakes}), file=assistant.stdin, flush=True)
                return json.loads(assistant.stdout.readline())

            yield say
            assistant.kill()


def test_both_games_are_played_to_the_end_and_the_home_keeps_its_own_commands(say, home):
    chance = random.Random(1)
    for game, opening in [
        ("cruise", "Let's play Critter Cruise."),
        ("bunnies", "Let's play Crash Test Bunnies!"),
    ]:
        reply, turns = say(opening, wakes=True), 0
        (folder,) = home.glob("tables/*")
        while not latest(folder)[1].over:
            assert reply["is_ours"] and reply["listens"], reply
            if (turns := turns + 1) == 3:  # it has stopped listening, and is asked something else
                assert not say("What time is it?", wakes=True)["is_ours"]
                assert say("Continue.", wakes=True)["listens"]
            reply = say(next_words(latest(folder)[1], chance))
        assert latest(folder)[0].setup.game == game and not reply["listens"]
    assert say("Let's play again.", wakes=True)["listens"]
    assert not latest(folder)[1].over


def test_what_we_tell_players_to_say_after_the_wake_word_is_left_to_us(say):
    after_waking = ("no_game", "game_waits", "if_i_stop", "play_again", "stop_listening", "fault")
    lines = [script()[f"serving.{key}"] for key in after_waking]
    lines += [script()["common.paused"]["normal"], *script()["common.still_paused"]]
    phrases = {phrase for line in lines for phrase in quoted(line)}
    assert [phrase for phrase in phrases if say(phrase, wakes=True)["could_be_taken"]] == []
    assert say("Play again.", wakes=True)["could_be_taken"]
