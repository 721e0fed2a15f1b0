"""A bad file is named in one line with its cause, and the others are still done."""

import io
import json

import av
import numpy as np
import pytest

from tests.support.in_process import check, playbyear, put, shipped, voice
from tests.support.sitting import Sitting
from voice.audio import RATE
from voice.audio.files import read_mono

INTENT = "intents: {go: {data: [{sentences: ['%s'], slots: {%s}}]}}\n"
LAUGHS = "".join(f"  n{n + 1}: &n{n + 1} {{<<: [{f'*n{n}, ' * 9}]}}\n" for n in range(12))
WAIT = '[[clip]]\nfile = "left.opus"\n%s = 9000\n'
HEADER = {"game": "cruise", "players": ["red"], "seed": 1, "bots": [], "skill": "normal"}
HEADER |= {"pace": "fair", "animals": 3, "soggy": 1, "little": False}


def is_named(done, path, cause):
    (line,) = (line for line in done.err.splitlines() if path.name in line)
    return done.status == 2 and cause in line


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("words.txt", "red lorry, " * 500, "too long"),
        ("own.yaml", f"responses:\n  n0: &n0 {{a: 1}}\n{LAUGHS}", "aliases"),
        ("own.yaml", INTENT % ("[" * 3000 + "left" + "]" * 3000, ""), "nested too deeply"),
        ("own.yaml", "intents: " + "[" * 500, "nested too deeply"),
        ("own.yaml", INTENT % ("<a>", "") + "expansion_rules: {a: 'x <a>'}", "refers to itself"),
        ("own.yaml", INTENT % ("left", "far: .inf"), "not plain text or a number"),
    ],
    ids=range(6),
)
def test_grammars_and_phrase_lists(tmp_path, name, text, cause):
    (path := tmp_path / name).write_text(text)
    option = "--phrases" if name.endswith("txt") else "--grammar"
    assert is_named(playbyear("hear", shipped("left"), option, path), path, cause)


def test_a_date_in_a_slot_is_text(tmp_path):
    (path := tmp_path / "own.yaml").write_text(INTENT % ("left", "since: 1999-12-31"))
    done = playbyear("hear", shipped("left"), "--grammar", path, "--json")
    assert json.loads(done.out)["slots"] == {"since": "1999-12-31"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('seed = "' + '\\"' * 50_000 + "\n", "a string is not closed"),
        ("seed = 'one\n", "a string is not closed"),
        (WAIT % "wait" * 2, "longer than 4 hours"),
        (WAIT % "at" + WAIT % "after", "longer than 4 hours"),
    ],
    ids=range(4),
)
def test_scenarios_before_any_listening(tmp_path, monkeypatch, text, cause):
    monkeypatch.setattr("voice.fixtures.check.running._recogniser", pytest.fail)
    put(tmp_path / "left.opus", "left")
    (path := tmp_path / "race.toml").write_text(f'game = "bunnies"\nplayers = ["red"]\n{text}')
    assert is_named(check(path), path, cause)


@pytest.mark.parametrize(
    ("setup", "at"),
    [({}, 10**400), ({}, float("inf")), ({}, float("nan")), ({"little": []}, 1)],
    ids=range(4),
)
def test_journals_which_do_not_stop_a_game_from_starting(home, setup, at):
    lines = [
        {"format": "playbyear journal", "version": 1, "setup": HEADER | setup},
        {"at": at, "move": "open", "number": 1},
    ]
    (home / "games").mkdir(parents=True)
    path = home / "games" / "20260101-120000-cruise-abcdef.jsonl"
    path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    assert is_named(playbyear("replay", path, "--json"), path, "damaged")
    sitting = Sitting("cruise", "red", home=home, resume=True)
    assert path.name in sitting.opening and sitting.of("start")


def test_settings_nested_without_end_are_said_once_and_the_defaults_used(home):
    home.mkdir()
    (home / "settings.json").write_text("[" * 100_000)
    sitting = Sitting("cruise", "red", home=home)
    sitting.type("speak faster")
    assert " ".join(sitting.lines).count("settings.json") == 1 and sitting.of("start")


def test_an_escape_in_a_name_is_shown_as_text(tmp_path):
    good, bad = put(tmp_path / "left\x1b[2J.opus", "left"), tmp_path / "empty\x1b[2J.wav"
    bad.touch()
    for done in (
        playbyear("hear", bad, good, "--grammar", "bunnies"),
        check(bad, good, "--says", "left"),
        playbyear("replay", bad),
    ):
        assert "\x1b" not in done.out + done.err and "empty\\x1b[2J.wav" in done.err


@pytest.mark.parametrize(
    "codec",
    [
        *(f"pcm_{kind}" for kind in ("u8", "s24le", "s32le", "s64le", "f32le", "f64le", "alaw")),
        *("pcm_mulaw", "adpcm_ms", "adpcm_ima_wav", "adpcm_yamaha", "libmp3lame"),
    ],
)
def test_a_wav_in_any_encoding_gives_its_sound(tmp_path, codec):
    word, data = voice("left"), io.BytesIO()
    with av.open(data, "w", "wav") as file:
        stream = file.add_stream(codec, RATE, layout="mono")
        frame = av.AudioFrame.from_ndarray(word[None], "flt", "mono")
        frame.sample_rate = RATE
        file.mux(stream.encode(frame) + stream.encode())
    (tmp_path / "left.wav").write_bytes(data.getvalue())
    read = read_mono(tmp_path / "left.wav")
    assert np.correlate(read, word, "full").max() / (word @ word) == pytest.approx(1, abs=0.1)
