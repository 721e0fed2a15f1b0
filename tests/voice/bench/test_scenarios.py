import codecs
import re

import numpy as np
import pytest

from tests.support.bench import SHIPPED, check, put, voice
from tests.support.recordings import by_libsndfile
from tests.support.scenes import sign_in_audio, word
from voice.audio import RATE

TURNS = """\
game = "bunnies"
pace = "turns"
players = ["red", "blue"]

[[clip]]
file = "clips/left.opus"
mic = "red"

[[clip]]
file = "clips/take 7.opus"
says = "straight"
mic = "blue"

[expect]
order = ["red left", "blue straight"]
finished = false
"""
CRUISE = 'game = "cruise"\nplayers = ["red"]\n'


@pytest.fixture
def run(tmp_path):
    folder = tmp_path / "fixtures"
    put(folder / "clips/left.opus", "left")
    put(folder / "clips/take 7.opus", "straight")

    def run(text, *options):
        (folder / "game.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return check(folder / "game.toml", *options)

    return run


def test_a_scenario_passes_and_its_clips_are_no_fixtures_of_their_own(run, tmp_path, home):
    home.mkdir()
    (home / "settings.json").write_text('{"version": 1, "detail": "brief"}')
    assert run(TURNS).status == 0
    assert "1 of 1 fixtures passed" in check(tmp_path / "fixtures").out
    assert [path.name for path in home.iterdir()] == ["settings.json"]


SIGNED_IN = """\
game = "bunnies"
pace = "rowdy"
players = ["red", "blue"]
sign_in = { red = "clips/red.wav", blue = "clips/blue.wav" }
clip = [
  { file = "clips/left.opus" },
  { file = "clips/turbo.wav", says = "blue: turbo" },
  { file = "clips/take 7.opus", says = "red: straight", after = 0.2 },
]

[expect]
order = ["red left", "blue turbo", "red straight"]
"""


def test_a_scenario_signs_players_in_and_their_voices_tell_whose_cards_overlap(run, tmp_path):
    sounds = {"red": sign_in_audio("rms"), "blue": sign_in_audio("slt")}
    for name, sound in (sounds | {"turbo": word("turbo", "slt")}).items():
        (tmp_path / f"fixtures/clips/{name}.wav").write_bytes(by_libsndfile(sound, RATE))
    assert run(SIGNED_IN).status == 0
    assert "1 of 1 fixtures passed" in check(tmp_path / "fixtures").out
    assert run(SIGNED_IN.replace("blue: turbo", "red: turbo")).status == 1
    assert "green signs in, but is not" in run(SIGNED_IN.replace("blue = ", "green = ")).err


def test_a_scenario_may_have_a_bom_crlf_and_capitals(run):
    assert run(codecs.BOM_UTF8 + TURNS.upper().replace("\n", "\r\n").encode()).status == 0


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [
        ('says = "straight"', 'says = "right"', 'Expected "right"'),
        ('"red left", "blue straight"', '"blue left", "red straight"', "Order: expected move 1"),
        (', "blue straight"', "", "expected move 2 to be nothing"),
        ("finished = false", 'winners = ["red"]', "never got that far"),
        ("finished = false", "finished = true", "expected finished true, but got false"),
        ("finished = false", 'commands = ["red: left", "red: straight"]', "straight by blue"),
    ],
)
def test_each_kind_of_wrong_expectation_fails(run, right, wrong, told):
    done = run(TURNS.replace(right, wrong))
    assert done.status == 1
    assert told in done.out


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("players", "playres", '"playres".*"players"'),
        ('mic = "blue"', 'mike = "blue"', 'clip 2.*"mike"'),
        ("order", "ordre", 'expect.*"ordre"'),
        ("[expect]", "[expected]", '"expected".*"expect"'),
        ("finished = false", "won = true", 'no key "won"'),
        ("finished = false", "scores = {}", "scores is empty"),
        ("left.opus", "gone.opus", "gone.opus.* is missing"),
        ('mic = "blue"', 'mic = "green"', 'mic cannot be "green"'),
        ('mic = "blue"', "", "a channel for each"),
        ('mic = "blue"', "at = 1\nwait = 1", "both at and wait"),
        ('mic = "blue"', "at = 20000", "from 0 to 14400"),
        ('mic = "blue"', "at = nan", "from 0 to 14400"),
        ('pace = "turns"', 'seed = "one"', "whole number"),
        ('pace = "turns"', "version = 2", "newer"),
        ('pace = "turns"', "pace = turns", "not valid TOML.*line 2"),
        ('says = "straight"', 'says = "sideways"', "no command of bunnies"),
        ('says = "straight"', "", "nothing tells what take 7.opus says"),
        (TURNS, CRUISE + "[[clip]]\nfile = 'clips/take 7.opus'\n[expect]", "nothing tells"),
        (TURNS, CRUISE, "no clips"),
        (TURNS, "", "empty"),
    ],
)
def test_a_faulty_scenario_is_refused_with_its_name_and_the_cause(run, right, wrong, cause):
    done = run(TURNS.replace(right, wrong))
    assert done.status == 2
    assert re.search(f"game.toml: .*{cause}", done.err), done.err


def test_clips_land_by_their_times_and_not_by_their_place_in_the_file(run):
    text = TURNS.replace('"red"\n', '"red"\nat = 3\n').replace('"blue"\n', '"blue"\nat = 1\n')
    text = text.replace('["red", "blue"]', '["blue", "red"]')
    (line,) = run(text, "--json").events("fixture")
    assert [heard["start"] for heard in line["heard"]] == pytest.approx([1.1, 3.1], abs=0.15)
    assert [move["player"] for move in line["order"]] == ["blue", "red"]


def test_a_recording_of_the_whole_table_gives_each_microphone_a_channel(run, tmp_path):
    table = np.zeros((3 * RATE, 2), np.float32)
    for channel, words in enumerate([voice("left"), voice("straight")]):
        table[channel * 24000 :, channel][: len(words)] = words
    (tmp_path / "fixtures/table.wav").write_bytes(by_libsndfile(table, RATE))
    head = TURNS.partition("[[clip]]")[0] + 'microphones = ["red", "blue"]\n'
    rest = "[[clip]]\nfile = 'table.wav'\n[expect]\ncommands = ['red: left', 'blue: straight']"
    assert run(head + rest).status == 0


def test_the_real_narrator_is_waited_for_and_plays_no_card(run):
    text = (
        "narrator = true\n"
        + TURNS.replace('mic = "red"', "").partition('[[clip]]\nfile = "clips/t')[0]
    )
    (line,) = run(text + "[expect]\norder = ['red left']", "--json").events("fixture")
    assert line["status"] == "passed", line["differences"]
    assert line["order"][0]["start"] > 3


def test_a_clip_that_the_game_never_waits_for_fails(run, tmp_path):
    put(tmp_path / "fixtures/quit the game.opus", "quit the game")
    put(tmp_path / "fixtures/yes.opus", "yes")
    clips = "clip = [{file='quit the game.opus'}, {file='yes.opus'}, {file='yes.opus'}]"
    done = run(CRUISE + clips)
    assert done.status == 1
    assert "Clip 3, yes.opus, was never played" in done.out


def test_the_shipped_close_plays_fail_when_their_order_is_reversed(run):
    source = SHIPPED / "scenarios/near-simultaneous plays.toml"
    text = source.read_text().replace('"clips/', f'"{source.parent.as_posix()}/clips/')
    done = run(text.replace('"red straight", "blue left"', '"blue left", "red straight"'))
    assert done.status == 1
    assert "expected move 2 to be play left by blue, but it was play straight by red" in done.out
