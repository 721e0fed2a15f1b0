import json
import subprocess
import sys

import numpy as np
import pytest
import soundfile

from tests.support.recordings import by_ffmpeg, with_pauses
from tests.support.scenes import across_a_room, hiss, narration, sign_in_audio, track, word
from voice.audio import RATE
from voice.cli import main
from voice.hearing.race_words.templates import CARDS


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
        "doubtful": False,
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


def test_overlapping_cards_each_get_a_line_with_their_player_and_times(hear, tmp_path):
    soundfile.write("red.wav", sign_in_audio("rms", left="weft"), RATE)
    (tmp_path / "blue.m4a").write_bytes(by_ffmpeg(sign_in_audio("slt"), RATE, "mp4", "aac"))
    said = (1.0, word("turbo", "slt", pace=1.1)), (1.2, word("weft", pitch=1.1))
    soundfile.write("race.wav", hiss(track(3, *said)), RATE)
    sign_ins = "--sign-in=red=red.wav", "--sign-in=Blue=blue.m4a"
    status, lines, errors = hear("race.wav", "--grammar=bunnies", "--json", *sign_ins)
    assert (status, errors.startswith("Files: 1,")) == (0, True)
    heard = list(map(json.loads, lines))
    assert [(h["player"], h["intent"], h["slots"], h["doubtful"]) for h in heard] == [
        ("blue", "play", {"direction": "turbo"}, False),
        ("red", "play", {"direction": "left"}, False),
    ]
    assert [h["start"] for h in heard] == pytest.approx([1.0, 1.2], abs=0.08)
    assert all(h["start"] < h["end"] <= h["decided"] for h in heard)


def test_sign_ins_that_sound_alike_are_pointed_out(hear):
    soundfile.write("red.wav", sign_in_audio("rms"), RATE)
    soundfile.write("blue.wav", with_pauses(*(word(card, pace=1.05) for card in CARDS)), RATE)
    sign_ins = "--sign-in=red=red.wav", "--sign-in=blue=blue.wav"
    status, _, errors = hear("left.wav", "--grammar=bunnies", *sign_ins)
    assert status == 0
    assert "red and blue are alike" in errors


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
        (("--grammar=bunnies", "--sign-in=pink=left.wav"), "red=FILE"),
        (("--grammar=bunnies", "--sign-in=red=a.wav", "--sign-in=Red=b.wav"), "red is named twice"),
        (("--grammar=bunnies", "--sign-in=red=gone.wav"), "gone.wav"),
        (("--grammar=bunnies", "--sign-in=red=left.wav"), "left.wav: it has one word"),
        (("--grammar=cruise", "--sign-in=red=left.wav"), "--grammar bunnies"),
    ],
)
def test_a_bad_argument_is_explained(hear, args, cause):
    status, lines, errors = hear("left.wav", *args)
    assert (status, lines) == (2, [])
    assert cause in errors


def test_a_folder_stands_for_its_recordings_at_any_depth(hear, tmp_path):
    (takes := tmp_path / "takes" / "zoe").mkdir(parents=True)
    for name in ("b.WAV", "zoe/no ending", "._b.WAV"):
        (takes.parent / name).write_bytes((tmp_path / "left.wav").read_bytes())
    soundfile.write("takes/played.wav", np.zeros(RATE), RATE)
    (takes / "notes.txt").write_text("In the kitchen.")
    (takes / "cut.wav").touch()
    status, lines, errors = hear(
        "takes", "--grammar=bunnies", "--reference=takes/played.wav", "--json"
    )
    heard = [(line["file"], line["text"]) for line in map(json.loads, lines)]
    assert heard == [("takes/b.WAV", "left"), ("takes/zoe/no ending", "left")]
    assert status == 2 and "takes/zoe/cut.wav" in errors and "Files: 3," in errors


def test_a_folder_with_no_recordings_is_named_and_the_rest_are_still_done(hear, tmp_path):
    (tmp_path / "empty").mkdir()
    for others in ([], ["left.wav"]):
        status, lines, errors = hear("empty", *others, "--grammar=bunnies")
        assert (status, len(lines)) == (2, len(others))
        assert "empty: there are no recordings in it" in errors
