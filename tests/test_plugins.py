"""The package in plugin/ is put on the path, as installing it would. Nothing else knows of it."""

import asyncio
import os
from pathlib import Path

import numpy as np
import pytest
from wyoming.handle import Handled

from tests.support.recordings import by_libsndfile, with_pauses
from tests.support.running import events, playbyear
from tests.support.service import Service, say
from voice.audio import RATE

TYPED = ("--input", "keys", "--no-speech", "--json")
TABLE = ("pebbles", "--players", "red,blue")


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).with_name("plugin")), prepend=os.pathsep)


def played(*args, typed=()):
    done = playbyear(*args, typed=typed)
    assert done.returncode == 0, done.stderr
    return done.stdout


def takes(output):
    return [(taken["player"], taken["left"]) for taken in events(output, "taken")]


def hum(seconds):
    time = np.arange(round(seconds * RATE)) / RATE
    harmonics = sum(np.sin(2 * np.pi * 140 * n * time) / n for n in range(1, 12))
    return (0.15 * harmonics * np.hanning(len(time)) ** 0.3).astype(np.float32)


def test_it_is_played_with_its_own_option_saved_resumed_and_replayed(home):
    first = played("play", *TABLE, "--heap", 6, *TYPED, typed=["take two", "help", "take one"])
    assert takes(first) == [("red", 4), ("blue", 3)]
    assert 'Say \\"take one\\" or \\"take two\\".' in first
    second = played("play", "--resume", *TYPED, typed=["take one", "take two"])
    assert takes(second) == [("red", 2), ("blue", 0)]
    assert events(second, "end")[0]["winner"] == "blue"
    (journal,) = home.glob("games/*.jsonl")
    assert takes(played("replay", journal, "--json")) == takes(first) + takes(second)


def test_it_is_chosen_in_the_menu_and_played_against_a_robot():
    typed = ["pebbles", "one", "no", "no", "add a robot", "start", "take two", "take two"]
    assert [left for _, left in takes(played("play", *TYPED, typed=typed))] == [3, 2, 0]


def test_its_recogniser_plays_it_from_a_recording(tmp_path):
    audio = with_pauses(hum(0.9), hum(0.35), hum(0.9), pause=2)
    (tmp_path / "hums.wav").write_bytes(by_libsndfile(audio, RATE))
    heard = ("--input", tmp_path / "hums.wav", "--recognizer", "hums", "--no-speech", "--json")
    assert takes(played("play", *TABLE, *heard)) == [("red", 3), ("blue", 2), ("red", 0)]


def test_it_is_served_across_a_restart(home):
    def reply(text):
        return Handled.from_event(asyncio.run(say(service.port, text, device_id="hall")))

    with Service(home) as service:
        assert "5 to go" in reply("Let's play pebbles.").text
        assert "3 to go" in reply("Take two.").text
        service.kill()
        service.start()
        assert "2 to go" in reply("Take one.").text
        last = reply("Take two.")
    assert "takes the last pebble" in last.text and not last.continue_conversation


def test_other_games_saved_beside_it_open_once_it_is_gone(monkeypatch):
    played("play", "cruise", "--players", "red", *TYPED, typed=["one"])
    monkeypatch.delenv("PYTHONPATH")
    assert events(played("play", "--resume", *TYPED), "resumed")[0]["game"] == "cruise"
