import json
import subprocess
import sys

import numpy as np
import pytest
import soundfile

from tests.support.scenes import across_a_room, hiss, narration, track, word
from voice.audio import RATE
from voice.cli import main


@pytest.fixture
def hear(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    soundfile.write("left.wav", hiss(track(2, (0.5, word("left")))), RATE)

    def run(*args):
        with pytest.raises(SystemExit) as stopped:
            main(["hear", *args])
        printed = capsys.readouterr()
        return stopped.value.code, printed.out.splitlines(), printed.err

    return run


def test_standard_input_gives_the_promised_json(hear, tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "voice", "hear", "-", "--grammar", "bunnies", "--json"],
        input=(tmp_path / "left.wav").read_bytes(),
        capture_output=True,
        check=True,
    )
    line = json.loads(done.stdout)
    assert 0.4 < line.pop("start") < line.pop("end") < line.pop("decided") < 1.5
    assert 0.5 < line.pop("confidence") <= 1
    assert line == {
        "file": "-",
        "channel": 0,
        "text": "left",
        "intent": "play",
        "slots": {"direction": "left"},
        "player": None,
    }


def test_a_bad_file_is_named_and_the_others_are_still_done(hear, tmp_path):
    (tmp_path / "notes.wav").write_text("no sound here")
    status, lines, errors = hear("notes.wav", "gone.wav", "left.wav", "--grammar", "Bunnies")
    assert status == 2
    assert "notes.wav" in errors
    assert "gone.wav" in errors
    (line,) = lines
    assert line.startswith("left.wav, 0.")
    assert line.endswith('"left", play, direction left.')


def test_lines_come_in_spoken_order_though_the_second_speaker_finished_first(hear):
    slow, quick = word("yellow goes straight ahead"), word("stop", "slt")
    soundfile.write(
        "two.wav", hiss(np.stack([track(3, (0.5, slow)), track(3, (0.7, quick))], 1)), RATE
    )
    first, second = map(json.loads, hear("two.wav", "--grammar", "bunnies", "--json")[1])
    assert (first["player"], second["intent"]) == ("yellow", "stop")
    assert first["decided"] > second["decided"]


def test_a_reference_keeps_the_narrator_from_playing(hear):
    soundfile.write("played.wav", narration(5), RATE)
    soundfile.write("mic.wav", hiss(across_a_room(np.pad(narration(5), (0, RATE)), 0.1) / 2), RATE)
    assert any("play" in line or "stop" in line for line in hear("mic.wav", "--grammar=bunnies")[1])
    _, lines, _ = hear("mic.wav", "--grammar=bunnies", "--reference=played.wav")
    assert lines == ["mic.wav: no speech."]


def test_a_listed_phrase_is_printed_as_written_with_its_enrolled_speaker(hear, tmp_path):
    (tmp_path / "list.txt").write_text("LEFT!\nRight\n")
    soundfile.write("red.wav", hiss(np.pad(word("left, right, turbo, stop"), RATE)), RATE)
    _, (line,), _ = hear("left.wav", "--phrases=list.txt", "--enrol=red=red.wav", "--json")
    heard = json.loads(line)
    assert (heard["intent"], heard["text"], heard["player"]) == ("phrase", "LEFT!", "red")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ((), "either --grammar"),
        (("--grammar=bunnies", "--phrases=list.txt"), "either --grammar"),
        (("--grammar=chess",), "no grammar called chess"),
        (("--phrases=gone.txt",), "gone.txt"),
        (("--grammar=bunnies", "--reference=gone.wav"), "gone.wav"),
        (("--grammar=bunnies", "--enrol=pink=left.wav"), "red=FILE"),
        (("--grammar=bunnies", "--model=nowhere"), "nowhere holds no Whisper model"),
        (("-", "-", "--grammar=bunnies"), "only once"),
    ],
)
def test_a_bad_argument_is_explained(hear, args, cause):
    status, lines, errors = hear("left.wav", *args)
    assert (status, lines) == (2, [])
    assert cause in errors
