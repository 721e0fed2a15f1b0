import json
import struct
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
import soxr

from tests.support import korean
from tests.support.in_process import check, playbyear, put, shipped, voice
from tests.support.recordings import by_ffmpeg, by_libsndfile, with_pauses
from voice.audio import RATE


def test_with_no_path_it_checks_audio_fixtures(tmp_path, monkeypatch):
    put(tmp_path / "audio_fixtures/cruise/move Noah back.opus", "move Noah back")
    (tmp_path / "audio_fixtures/cruise/notes.txt").write_text("Recorded in the kitchen.")
    (tmp_path / "audio_fixtures/cruise/._move Noah back.opus").write_bytes(b"macOS leaves these")
    monkeypatch.chdir(tmp_path)
    run = check()
    assert (run.status, run.err) == (0, "")
    assert "1 of 1, passed" in run.out
    assert "Accuracy 100%" in run.out


def test_a_wrong_expectation_fails_with_expected_against_heard(tmp_path):
    put(tmp_path / "bunnies/right.opus", "left")
    put(tmp_path / "bunnies/left.opus", "left")
    run = check(tmp_path)
    assert run.status == 1
    assert 'Expected "right" (play right), but heard "left" (play left)' in run.out
    assert "Accuracy 50%" in run.out
    assert "play right was heard as play left, once" in run.out


def test_a_command_of_any_game_fails_a_clip_that_must_match_nothing(tmp_path):
    put(tmp_path / "nothing/wake/talk.opus", "let's play outside")
    put(tmp_path / "nothing/not talk.opus", "move forward")
    run = check(tmp_path, "--json")
    assert [line["status"] for line in run.events("fixture")] == ["failed", "passed"]
    (summary,) = run.events("summary")
    assert summary["confusions"] == [
        {"expected": "no command", "heard": "move forward", "count": 1}
    ]


def test_finding_no_fixtures_fails_in_the_junit_file_too(tmp_path):
    run = check(tmp_path, "--junit", tmp_path / "out.xml")
    assert run.status == 1
    assert "No fixtures were found" in run.err
    assert ElementTree.parse(tmp_path / "out.xml").find(".//failure") is not None


def test_each_bad_file_is_named_with_its_cause_and_the_rest_are_still_done(tmp_path):
    folder = put(tmp_path / "bunnies/straight.opus", "straight").parent
    wav = by_libsndfile(voice("left"), RATE)
    hours = struct.pack("<I", 5 * 3600 * RATE * 2)
    (folder / "left (empty).wav").write_bytes(b"")
    (folder / "left (cut).wav").write_bytes(wav[: len(wav) // 2])
    (folder / "left (text).wav").write_text("This is no recording. " * 20)
    (folder / "left (nine).wav").write_bytes(by_libsndfile(np.zeros((RATE, 9)), RATE))
    with (folder / "left (long).wav").open("wb") as file:
        file.write(wav[:4] + hours + wav[8:40] + hours)
        file.truncate(44 + 5 * 3600 * RATE * 2)
    (folder / "lefft.wav").write_bytes(wav)
    run = check(tmp_path, tmp_path / "gone.wav", "--json")
    assert run.status == 2
    assert run.events("summary")[0]["passed"] == 1
    causes = {"(empty)": "empty", "(cut)": "cut off", "(text)": "not audio", "(nine)": "limit is 8"}
    causes |= {"(long)": "4 hours", "lefft": 'such as "left"', "gone": ""}
    for name, cause in causes.items():
        (line,) = [line for line in run.err.splitlines() if name in line]
        assert cause in line.partition(": ")[2].partition(": ")[2]


def saved_forms(speech):
    def at(rate):
        return soxr.resample(speech, RATE, rate)

    wav = by_libsndfile(speech, RATE)
    loud = np.flatnonzero(np.abs(speech) > 0.01)
    return {
        "8 bits.wav": by_libsndfile(at(8000), 8000, subtype="PCM_U8"),
        "24 bits.WAV": by_libsndfile(at(96000), 96000, subtype="PCM_24"),
        "32 bits.wav": by_libsndfile(at(44100), 44100, subtype="PCM_32"),
        "float, very quiet.wav": by_libsndfile(speech / 100, RATE, subtype="FLOAT"),
        "extra chunk.wav": wav[:36] + b"LIST\4\0\0\0INFO" + wav[36:],
        "unfinished.wav": wav[:4] + bytes(4) + wav[8:40] + bytes(4) + wav[44:],
        "clipped.flac": by_libsndfile(np.clip(8 * speech, -1, 1), RATE, "FLAC"),
        "offset.wav": by_libsndfile(speech + 0.3, RATE),
        "stereo.ogg": by_libsndfile(np.column_stack([speech, speech]), RATE, "OGG"),
        "one side.wav": by_libsndfile(np.column_stack([0 * speech, speech]), RATE),
        "no margins.wav": by_libsndfile(speech[loud[0] : loud[-1]], RATE),
        "Zoë à table.mp3": by_ffmpeg(at(44100), 44100, "mp3", "libmp3lame"),
        "browser.webm": by_ffmpeg(at(48000), 48000, "webm", "libopus", {"live": "1"}),
        "phone.m4a": by_ffmpeg(at(44100), 44100, "ipod", "aac"),
        "wrong.dat": wav,
    }


def test_files_as_people_save_them_give_the_same_commands_in_check_and_hear(tmp_path):
    folder, forms = tmp_path / "Bunnies", saved_forms(voice("left"))
    folder.mkdir()
    for name, data in forms.items():
        (folder / f"Left - {name}").write_bytes(data)
    run = check(folder)
    assert f"{len(forms)} of {len(forms)} fixtures passed" in run.out, run
    files = sorted(folder.iterdir())
    lines = playbyear("hear", *files, "--grammar", "bunnies", "--json").out.splitlines()
    heard = [(line["file"], line["slots"]) for line in map(json.loads, lines)]
    assert heard == [(str(file), {"direction": "left"}) for file in files]


def test_standard_input_is_checked_against_what_it_is_said_to_say():
    command = [sys.executable, "-m", "voice", "check", "-", "--says", "go left"]
    done = subprocess.run(command, input=shipped("left").read_bytes(), capture_output=True)
    assert done.returncode == 0
    assert b"passed: standard input" in done.stdout


def test_two_processes_give_the_results_of_one_in_the_same_order(tmp_path):
    for name, words in {"left": "left", "right": "straight", "turbo": "turbo"}.items():
        put(tmp_path / f"bunnies/{name}.opus", words)
    command = [sys.executable, "-m", "voice", "check", tmp_path, "--json", "--jobs", "2"]
    done = subprocess.run(command, capture_output=True, text=True)
    apart = [json.loads(line) | {"took": 0} for line in done.stdout.splitlines()]
    alone = [json.loads(line) | {"took": 0} for line in check(tmp_path, "--json").out.splitlines()]
    # A busy machine brings lines of progress, which depend on the clock.
    errors = [line for line in done.stderr.splitlines() if not line.startswith("Still checking ")]
    assert (done.returncode, errors) == (1, [])
    assert apart == alone


def test_names_stay_text_in_the_junit_file(tmp_path):
    put(tmp_path / 'bunnies/left (<b>&"]]>\x07).opus', "straight")
    put(tmp_path / "bunnies/stop.opus", "stop")
    (tmp_path / "bunnies/turbo.wav").touch()
    check(tmp_path, "--junit", tmp_path / "new/out.xml")
    suite = ElementTree.parse(tmp_path / "new/out.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert suite[0].get("name").endswith('left (<b>&"]]>\\x07).opus')
    assert "straight" in suite[0].find("failure").get("message")


def test_naming_both_recognisers_compares_them_on_the_same_files(tmp_path):
    phrases = [korean.LEFT, korean.RIGHT, korean.STOP, "move forward"]
    (tmp_path / "phrases.txt").write_text("\n".join(phrases), encoding="utf-8")
    english = put(tmp_path / "move forward.opus", "move forward")
    audio = with_pauses(korean.korean(korean.LEFT))
    (tmp_path / f"{korean.LEFT}.wav").write_bytes(by_libsndfile(audio, RATE))
    both = ("--recognizer", "whisper", "--recognizer", "vosk", "--model", korean.MODEL)
    run = check(tmp_path, *both, "--json")
    by_vosk = [line["status"] for line in run.events("fixture") if line["recognizer"] == "vosk"]
    assert by_vosk == ["failed", "passed"]
    assert [line["fixtures"] for line in run.events("summary")] == [2, 2]
    assert run.events("comparison")[0]["only"]["whisper"] == [str(english)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-"], "needs --says"),
        (["--recognizer", "siri"], "not whisper or vosk"),
        (["--grammar", "chess"], "chess"),
        (["--report", "left.opus"], "one of the fixtures"),
        (["--junit", "left.opus/out.xml"], "cannot be written"),
    ],
)
def test_bad_arguments_are_refused_before_any_work(tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    clip = put(tmp_path / "left.opus", "left")
    run = check(clip, *arguments)
    assert (run.status, run.out) == (2, "")
    assert cause in run.err
    assert clip.read_bytes() == shipped("left").read_bytes()
