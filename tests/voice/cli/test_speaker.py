"""The real command, with a real sound server, recogniser and voice. The player is synthetic."""

import json
import subprocess
import sys
import threading
import time

import numpy as np
import pytest

from engine.cruise.rules import Cruise
from grammars.text import NUMBER_WORDS
from tests.support.asked_again import MOST_SAYINGS, reply_to
from tests.support.players import stored
from tests.support.recordings import spoken, with_pauses
from tests.support.service import latest
from tests.support.virtual_audio import VirtualAudio
from voice.storage.settings import update_settings

PATIENCE_S = 90
SECONDS_A_WORD = 0.2  # at the quick narrator's rate
SEED, ANIMALS = 5, 2
WAITING, TRYING = "Waiting to be woken.", "Trying again"


class Box:
    def __init__(self, audio, *options, stdin=subprocess.DEVNULL):
        self._audio = audio
        command = [sys.executable, "-m", "voice", "speaker", "--json", "--seed", str(SEED)]
        self.process = subprocess.Popen(
            [*command, "--animals", str(ANIMALS), "--soggy", "0", *options],
            env=audio.env,
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.log, self._printed = [], []
        self._readers = [
            threading.Thread(target=lines.extend, args=(pipe,), daemon=True)
            for lines, pipe in (
                (self.log, self.process.stderr),
                (self._printed, self.process.stdout),
            )
        ]
        for reader in self._readers:
            reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self._finish()

    def events(self, name, **fields):
        wanted = {"event": name, **fields}.items()
        return [event for event in map(json.loads, self._printed[:]) if wanted <= event.items()]

    def logged(self, words):
        return sum(words in line for line in self.log[:])

    def wait_until(self, condition):
        assert self._comes_true(condition, PATIENCE_S), "".join(self.log + self._printed)

    def say(self, words, until):
        """Once, when the narrator has finished, and more only if the game asks."""
        reply = words
        for _ in range(MOST_SAYINGS):
            told = self._narrator_finished()
            self._audio.speak(with_pauses(spoken(reply, "rms") * 0.5, pause=0.3))

            def replies(told=told):
                return [r for e in self.events("say")[told:] if (r := reply_to(e["text"], words))]

            self.wait_until(lambda: until() or replies())
            if until():
                return
            reply = replies()[-1]
        pytest.fail(f"{words!r} had no effect:\n" + "".join(self.log + self._printed))

    def _narrator_finished(self):
        """Returns how many lines have been said. Only the start of each is an event."""
        told = 0
        while lines := self.events("say")[told:]:
            told += len(lines)
            time.sleep(1 + SECONDS_A_WORD * len(lines[-1]["text"].split()))
        return told

    def answer(self, words, intent):
        before = len(self.events("heard", intent=intent))
        self.say(words, until=lambda: len(self.events("heard", intent=intent)) > before)

    def wake(self, words, visit=1):
        self.wait_until(lambda: self.logged(WAITING) == visit)
        self.say(words, until=lambda: self.logged("Woken.") == visit)

    def start_a_cruise(self):
        self.wake("let's play critter cruise")
        self.answer("one player", "players")
        self.say("start the game", until=lambda: self.events("start"))

    def find_a_suitcase(self, home):
        game = latest(home)[1]
        number = suitcase_of(game.beside_noah)
        self.say(
            f"open suitcase {NUMBER_WORDS[number]}", lambda: self.events("opened", number=number)
        )

    def terminate(self):
        self.process.terminate()
        return self._finish()

    def _finish(self):
        status = self.process.wait(PATIENCE_S)
        for reader in self._readers:
            reader.join(PATIENCE_S)
        return status

    def _comes_true(self, condition, seconds):
        deadline = time.monotonic() + seconds
        while not condition() and time.monotonic() < deadline and self.process.poll() is None:
            time.sleep(0.05)
        return condition()


def suitcase_of(animal):
    def owner(number):
        return Cruise(["red"], SEED, ANIMALS, 0).open(number)[0].animal

    return next(number for number in range(1, ANIMALS + 1) if owner(number) == animal)


@pytest.fixture(autouse=True)
def practised_players(home):
    """They get no lesson, and a quick narrator."""
    update_settings(home, played={"cruise": 5}, rate=400, detail="brief")


@pytest.mark.slow
@pytest.mark.real_time
def test_it_learns_a_name_and_at_the_next_visit_starts_the_same_table_in_one_answer(home):
    with VirtualAudio() as audio, Box(audio) as box:
        box.start_a_cruise()
        box.answer("my name is Peter", "name")
        box.say("yes", until=lambda: "Peter" in stored(home))
        for _ in range(ANIMALS):
            box.find_a_suitcase(home)
        box.wait_until(lambda: stored(home)["Peter"].won)
        box.answer("quit the game", "quit")
        box.say("yes", until=lambda: box.logged(WAITING) == 2)
        box.wake("let's play", visit=2)
        box.wait_until(lambda: any("Hello, Peter! Same" in e["text"] for e in box.events("say")))
        box.say("yes", until=lambda: len(box.events("start")) == 2)


@pytest.mark.slow
@pytest.mark.real_time
def test_it_wakes_plays_and_finishes_the_same_game_after_the_sound_server_restarts(home, tmp_path):
    (tmp_path / "typed").write_text("quit\nyes\n")
    with (
        (tmp_path / "typed").open("rb", buffering=0) as stdin,
        VirtualAudio() as audio,
        Box(audio, stdin=stdin) as box,
    ):
        loudspeaker = audio.record()
        box.wait_until(lambda: box.logged(WAITING))
        audio.speak(with_pauses(spoken("what shall we have for dinner", "slt") * 0.5))
        assert not box.logged("Woken.") and np.abs(loudspeaker.stop()).max() < 1e-3
        box.start_a_cruise()
        box.find_a_suitcase(home)

        audio.stop()
        box.wait_until(lambda: box.logged(TRYING))
        audio.start()
        loudspeaker = audio.record()
        box.wait_until(lambda: box.events("resumed"))
        box.wait_until(lambda: np.abs(loudspeaker.samples()).max(initial=0) > 0.05)
        box.find_a_suitcase(home)
        box.wait_until(lambda: box.logged(WAITING) == 2)

        assert box.terminate() == 0 and stdin.tell() == 0
    assert box.events("end", won=True) and box.logged("Woken.") == 1
    assert len(list(home.glob("games/*"))) == 1 and len(latest(home)[1].aboard) == ANIMALS
    assert not any(box.logged(words) for words in ("dinner", "suitcase", "player", "Traceback"))


@pytest.mark.slow
@pytest.mark.real_time
def test_it_rests_after_a_long_pause_offers_the_game_on_waking_and_saves_on_sigterm(home):
    with VirtualAudio() as audio, Box(audio, "--rest-after", "1") as box:
        box.start_a_cruise()
        box.answer("pause the game", "pause")
        box.wait_until(lambda: box.logged(WAITING) == 2)
        assert "let's play" in box.events("say")[-1]["text"]
        box.wake("let's play", visit=2)
        box.say("continue the game", until=lambda: box.events("resumed"))
        box.find_a_suitcase(home)
        assert box.terminate() == 0
    saved, game = latest(home)
    assert (saved.setup.seed, len(game.aboard), game.over) == (SEED, 1, False)
    assert box.log[-2:] == ["The game is saved.\n", "Stopped.\n"]


def test_it_waits_for_sound_that_is_missing_at_the_start():
    with VirtualAudio() as audio:
        audio.stop()
        with Box(audio) as box:
            box.wait_until(lambda: box.logged(TRYING))
            audio.start()
            box.wake("let's play")
            assert box.terminate() == 0


def test_a_missing_microphone_is_named_and_sigterm_ends_the_wait():
    with VirtualAudio() as audio, Box(audio, "--mic", "Speakerphone") as box:
        box.wait_until(lambda: box.logged(TRYING))
        assert box.terminate() == 0
    assert "Speakerphone" in box.log[0] and box.log[1:] == ["Stopped.\n"]
