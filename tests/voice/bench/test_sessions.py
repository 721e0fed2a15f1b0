import json
import shutil
import signal
import subprocess
import sys
import threading

import numpy as np
import pytest
import soundfile

from tests.support.bench import check, playbyear, voice
from tests.support.recordings import by_libsndfile, with_pauses
from tests.support.virtual_audio import VirtualAudio
from voice.audio import RATE

PLAY = [sys.executable, "-m", "voice", "play", "--seed", "1", "--json"]


def typed(lines, *options):
    command = [*PLAY, "--input", "keys", "--no-speech", *options]
    done = subprocess.run(command, input=lines, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """Two cards against a bot. The second ends on the file's last sample."""
    folder = tmp_path_factory.mktemp("session")
    audio = np.concatenate([with_pauses(voice("left"), pause=1.5), voice("straight")[:-3200]])
    (folder / "in.wav").write_bytes(by_libsndfile(audio, RATE))
    command = [*PLAY, "bunnies", "--players", "red", "--pace", "turns", "--no-speech"]
    command += ["--input", folder / "in.wav", "--record", folder / "kept"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PLAYBYEAR_HOME", str(folder / "home"))
        subprocess.run(command, check=True, capture_output=True)
    return folder / "kept"


@pytest.fixture
def kept(original, tmp_path):
    return shutil.copytree(original, tmp_path / "kept")


def test_a_recorded_game_is_reproduced_and_can_be_told_again(kept):
    (line,) = check(kept, "--json").events("fixture")
    assert line["status"] == "passed", line
    assert [command["text"] for command in line["expected"]] == ["left", "straight"]
    assert playbyear("replay", kept, "--json").events("card")[0]["direction"] == "left"


@pytest.mark.parametrize(
    ("name", "was", "now", "told"),
    [
        ("scenario.toml", 'says = "left"', 'says = "right"', 'Expected "right"'),
        ("scenario.toml", '"red left"', '"red right"', "Order: expected move 1"),
        ("scenario.toml", "finished = false", "finished = true", "Outcome"),
        ("game-001.jsonl", '"direction": "left"', '"direction": "right"', "the rules now give"),
        ("game-001.jsonl", '"seed": 1', '"seed": 2', "the rules now give"),
        ("events.ndjson", '"grammar": "bunnies"', '"grammar": "wake"', 'Expected "left"'),
    ],
)
def test_tampering_fails(kept, name, was, now, told):
    (kept / name).write_text((kept / name).read_text().replace(was, now, 1))
    run = check(kept)
    assert run.status == 1
    assert told in run.out


def test_silencing_a_word_fails(kept):
    audio, _ = soundfile.read(kept / "microphones.wav")
    audio[: 3 * RATE] = 0
    soundfile.write(kept / "microphones.wav", audio, RATE)
    run = check(kept)
    assert run.status == 1
    assert 'Expected "left"' in run.out


@pytest.mark.parametrize("name", ["game-001.jsonl", "events.ndjson", "narrator.wav"])
def test_a_missing_part_is_named(kept, name):
    (kept / name).unlink()
    run = check(kept)
    assert run.status == 2
    assert name in run.err


def test_a_resumed_game_is_checked_from_its_first_move(tmp_path):
    typed("open one\n", "cruise", "--players", "red")
    typed("open two\nnew game\nyes\nplay the cruise\n", "--resume", "--record", tmp_path / "kept")
    assert check(tmp_path / "kept").status == 0
    journal = tmp_path / "kept/game-001.jsonl"
    journal.write_text(journal.read_text().replace('"number": 1', '"number": 3'))
    assert check(tmp_path / "kept").status == 1


def test_a_live_game_is_reproduced_even_after_a_kill(tmp_path):
    """Spoken over the narrator's echo, with a typed line and a change of grammar."""
    command = [*PLAY, "--players", "red", "--record", tmp_path / "kept"]
    with VirtualAudio(echo=0.2) as room:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, env=room.env, **pipes) as game:
            watchdog = threading.Timer(120, game.kill)
            watchdog.start()
            events, understood = map(json.loads, game.stdout), threading.Event()

            def keep_asking():
                while not understood.wait(1):
                    room.speak(voice("who is next to Noah"))

            try:
                next(events)
                game.stdin.write("play the cruise\n" + "start the game\nno\n" * 2)
                game.stdin.flush()
                next(event for event in events if event["event"] == "start")
                (asker := threading.Thread(target=keep_asking)).start()
                next(event for event in events if event.get("intent") == "noah")
                next(event for event in events if event["event"] == "say")
            finally:
                understood.set()
                game.send_signal(signal.SIGKILL)
                watchdog.cancel()
            asker.join()
    (line,) = check(tmp_path / "kept", "--json").events("fixture")
    assert line["status"] == "passed", line
    assert "noah" in [heard["intent"] for heard in line["heard"]]
