import os
import pty
import random
import signal
import termios
import time

import numpy as np
import pytest
import soundfile

from engine.cruise.rules import Cruise
from tests.support.lines import reads_as
from tests.support.recordings import spoken
from tests.support.running import Running, events, playbyear
from tests.support.scenes import sign_in_audio
from voice.storage.journal import read_journal

CRUISE = ("play", "cruise", "--players", "red,blue", "--seed", 1)
RACE = ("play", "bunnies", "--players", "red,blue", "--seed", 1)
KEYS = ("--input", "keys")
HAND = ["left"] * 3 + ["straight"] * 3 + ["right"] * 3 + ["turbo"]


def test_help_and_version():
    assert "simulate" in playbyear("--help").stdout
    assert "playbyear" in playbyear("--version").stdout


def test_with_no_microphone_or_speaker_it_says_so_in_one_line_and_plays_by_text():
    done = playbyear(*CRUISE, typed=["open suitcase seven"])
    first, *rest = done.stdout.splitlines()
    assert reads_as(first, "common.without_both") and reads_as(first, "web.suggest")
    assert "7, the pizza." in rest
    assert not any("microphone" in line for line in rest)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_terminal_gets_only_plain_whole_lines():
    done = playbyear(*RACE, *KEYS, typed=["help", "red left", "blue turbo", "rules", "score"])
    assert len(done.stdout) > 1000
    assert all(line.isascii() and line.isprintable() for line in done.stdout.split("\n"))


def test_when_typed_input_ends_the_game_is_saved_and_resume_goes_on(home):
    first = playbyear(*CRUISE, *KEYS, "--json", typed="\ufeffMove Noah back!\r\nopen suitcase 7")
    (opened,) = events(first.stdout, "opened")
    assert first.returncode == 0
    second = playbyear("play", "--resume", *KEYS, "--json", typed=["eight"])
    resumed, next_opened = events(second.stdout, "resumed", "opened")
    assert [resumed[key] for key in ("line", "wet")] == [opened["line"], opened["wet"]]
    assert next_opened["player"] == "blue"
    assert [path.suffix for path in home.rglob("*.*") if path.suffix in (".wav", ".flac")] == []


def test_a_script_races_a_whole_stage_since_each_line_waits_for_its_call():
    script = [f"red {card}" for card in HAND] + ["red stop"]
    done = playbyear(*RACE, *KEYS, "--no-speech", "--json", typed=script)
    assert [card["direction"] for card in events(done.stdout, "card")] == HAND
    assert events(done.stdout, "stop")[0]["player"] == "red"
    verdict = events(done.stdout, "verdict")[0]
    assert verdict["track"] == events(done.stdout, "card")[0]["track"]
    assert {"player", "lane", "die", "took", "coins", "at"} <= set(verdict)
    assert events(done.stdout, "say")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["play", "chess"], "chess"),
        (["play", "--players", "red,pink"], "pink"),
        (["play", "--players", "red,red"], "twice"),
        (["play", "--players", "red,blue", "--bots", "3"], "4 seats"),
        (["play", "bunnies", "--players", "red", "--bots", "0"], "two racers"),
        (["play", "--mic", "USB"], "red=DEVICE"),
        (["play", "--resume"], "no unfinished game"),
        (["play", "--input", "missing.wav"], "missing.wav"),
        (["play", "--model", "no-such-model"], "no-such-model"),
        (["replay", "README.md"], "README.md"),
        (["simulate", "bunnies", "--skill", "genius"], "genius"),
    ],
)
def test_bad_arguments_are_named_and_exit_2(args, cause):
    done = playbyear(*args)
    assert done.returncode == 2
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_a_microphone_that_was_named_but_is_missing_exits_1():
    done = playbyear(*RACE, "--mic", "red=nowhere", "--mic", "blue=elsewhere")
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)


@pytest.mark.parametrize("stopping", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_says_that_the_game_is_saved(stopping):
    with Running(*CRUISE, *KEYS) as game:
        game.type("seven")
        game.next("say", saying="Blue")
        game.process.send_signal(stopping)
        assert "saved" in game.rest()[-1]["text"]
        assert (game.process.returncode, game.process.stderr.read()) == (0, "")


@pytest.mark.slow
def test_kills_at_random_moments_lose_no_announced_move(home):
    chance, announced = random.Random(1), 0
    game = Cruise(["red", "blue"], seed=1)
    harmless = next(n for n, case in game._suitcases.items() if case.animal == game.line[0])
    for run in range(8):
        with Running(*(("play", "--resume") if run else CRUISE), *KEYS) as running:
            running.type(*[harmless] * 500)
            running.next("opened")
            time.sleep(chance.uniform(0, 0.1))
            running.process.kill()
            announced += sum(event["event"] == "opened" for event in running.rest())
        (path,) = home.glob("games/*")
        kept = len(read_journal(path).saved.moves)
        assert announced <= kept <= announced + 1
        announced = kept


def test_single_keys_race_for_two_players_on_a_terminal_and_it_is_left_as_it_was():
    keyboard, terminal = pty.openpty()
    before = termios.tcgetattr(terminal)
    with Running(*RACE, *KEYS, "--pace", "rowdy", stdin=terminal) as game:
        game.next("say", saying="warm up")
        os.write(keyboard, b"\x1b[D")
        game.next("say", saying="Go!")
        game.next("say")
        for key in (b"3", b"\x1b[B"):
            os.write(keyboard, key)
            game.next("card")
        os.write(keyboard, b" ")
        game.next("say", saying="Not yet, Red")
        os.write(keyboard, b"quit\nyes\n")
        played = [(e["player"], e["direction"]) for e in game.rest() if e["event"] == "card"]
    assert played == [("red", "left"), ("blue", "right"), ("red", "turbo")]
    assert termios.tcgetattr(terminal) == before


def test_question_keys_play_nothing_and_keys_still_work_after_ctrl_z_and_fg():
    keyboard, terminal = pty.openpty()
    whole_lines = termios.tcgetattr(terminal)
    with Running(*RACE, *KEYS, stdin=terminal, owns_terminal=True) as game:
        game.next("say", saying="warm up")
        os.write(keyboard, b"=")
        game.next("say", saying="Coins: ")
        game.process.send_signal(signal.SIGSTOP)
        termios.tcsetattr(terminal, termios.TCSANOW, whole_lines)  # as a shell does
        game.process.send_signal(signal.SIGCONT)
        os.write(keyboard, b"\x1b[C")
        assert game.next("card")["direction"] == "right"


def recording(path, *timed, channels=1):
    audio = np.zeros((16000 * (timed[-1][0] + 3), channels), np.float32)
    for at, text, sides, *voice in timed:
        words = spoken(text, *voice or ["rms"])
        audio[16000 * at : 16000 * at + len(words), sides] += words[:, None]
    soundfile.write(path, audio, 16000)
    return path


def test_a_recording_plays_the_game_and_ordinary_stereo_is_one_shared_microphone(tmp_path):
    timed = (
        (2, "open suitcase seven", [0, 1]),
        (9, "move Noah back", [0, 1]),
        (13, "open twelve", [0, 1]),
    )
    done = playbyear(
        *CRUISE, "--input", recording(tmp_path / "a.wav", *timed, channels=2), "--json"
    )
    opened = events(done.stdout, "opened")
    assert [(event["player"], event["number"]) for event in opened] == [("red", 7), ("blue", 12)]
    assert opened[1]["noah"] == opened[0]["noah"] + 1
    assert done.returncode == 0


def test_each_channel_of_a_recording_is_one_players_microphone(tmp_path):
    timed = (2, "go left", [0]), (11, "turbo", [1]), (13, "go right", [0])
    path = recording(tmp_path / "race.wav", *timed, channels=2)
    done = playbyear(*RACE, "--pace", "rowdy", "--input", path, "--json")
    played = [(card["player"], card["direction"]) for card in events(done.stdout, "card")]
    assert played == [("red", "left"), ("blue", "turbo"), ("red", "right")]


@pytest.mark.slow
def test_racers_who_signed_in_from_files_play_their_own_cards_and_a_rerun_decides_again(tmp_path):
    sign_ins = []
    for colour, voice in ("red", "rms"), ("blue", "slt"):
        soundfile.write(tmp_path / f"{colour}.wav", sign_in_audio(voice), 16000)
        sign_ins += ["--sign-in", f"{colour}={tmp_path / colour}.wav"]
    red, blue, kept = ([0], "rms"), ([0], "slt"), tmp_path / "kept"
    timed = [(2, "go left", *red), (11, "right", *blue), (14, "left", *red), (17, "left", *blue)]
    path = recording(tmp_path / "table.wav", *timed)
    options = "--pace", "rowdy", "--no-speech", "--input", path, "--record", kept, "--json"
    done = playbyear(*RACE, *options, *sign_ins)
    played = [(card["player"], card["direction"]) for card in events(done.stdout, "card")]
    assert played == [("red", "left"), ("blue", "right"), ("red", "left"), ("blue", "left")]
    assert "1 of 1 fixtures passed" in playbyear("check", kept).stdout

    for reds in kept.glob("sign-in-*-red-*.wav"):
        _, _, number, _, card = reds.name.split("-")
        blues = kept / f"sign-in-{int(number) + 10:03}-blue-{card}"
        sounds = reds.read_bytes(), blues.read_bytes()
        blues.write_bytes(sounds[0]), reds.write_bytes(sounds[1])
    swapped = playbyear("check", kept)
    assert swapped.returncode == 1
    assert "by blue" in swapped.stdout


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--sign-in", "green=a.wav"), "green has a sign-in, but is not in --players"),
        (("--sign-in", "red=a.wav", *KEYS), "--input mic or a recording"),
        (("--sign-in", "red=-"), "give --sign-in a file"),
    ],
)
def test_a_sign_in_that_cannot_be_used_is_refused(options, cause):
    done = playbyear(*RACE, *options)
    assert done.returncode == 2
    assert cause in done.stderr


def test_replay_tells_a_saved_game_with_the_same_events(home):
    played = playbyear(*CRUISE, *KEYS, "--json", typed=["back", "seven", "two"]).stdout
    (path,) = home.glob("games/*")
    retold = playbyear("replay", path, "--json").stdout

    def moves(output):
        return [event | {"at": 0} for event in events(output, "start", "moved", "opened")]

    assert moves(retold) == moves(played)
    assert "7, the pizza." in playbyear("replay").stdout


@pytest.mark.parametrize("game", ["bunnies", "cruise"])
def test_simulate_plays_whole_games_and_a_seed_repeats_them(game):
    args = ("simulate", game, "--bots", 3, "--games", 3, "--seed", 7)
    output = playbyear(*args, "--json").stdout
    assert [event["event"] for event in events(output, "start", "end")] == ["start", "end"] * 3
    assert output == playbyear(*args, "--json").stdout
    assert "won" in playbyear(*args).stdout
