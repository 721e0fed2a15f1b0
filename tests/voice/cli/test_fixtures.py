import subprocess
import sys
import threading

import pytest

from tests.support.in_process import SHIPPED, check, playbyear, put, voice
from tests.support.virtual_audio import VirtualAudio


def names(folder):
    return {path.relative_to(folder) for path in folder.rglob("*")}


@pytest.mark.slow
def test_it_makes_the_shipped_set_again_and_leaves_people_alone(tmp_path):
    own = put(tmp_path / "people/zoe/bunnies/left.opus", "left")
    assert playbyear("fixtures", tmp_path).status == 0
    made = tmp_path / "synthetic"
    assert names(made) == names(SHIPPED)
    for scenario in SHIPPED.glob("scenarios/*.toml"):
        again = (made / "scenarios" / scenario.name).read_text()
        assert again == scenario.read_text(), "the rules have changed: run playbyear fixtures"
    assert check(own, made / "bunnies/straight (flite-rms).opus").status == 0


def test_it_prompts_a_person_keeps_a_misheard_take_and_skips_what_it_has(tmp_path):
    own = tmp_path / "people/Zoë/bunnies"
    for phrase in ("right", "use my turbo", "stop"):
        put(own / f"{phrase}.flac", phrase)
    command = [sys.executable, "-m", "voice", "fixtures", tmp_path, "--record", "Zoë"]
    command += ["--quick", "--grammar", "bunnies", "--no-speech"]
    with (
        VirtualAudio() as room,
        subprocess.Popen(command, env=room.env, stdout=subprocess.PIPE, text=True) as recording,
    ):
        (watchdog := threading.Timer(120, recording.kill)).start()
        prompts = []
        for line in recording.stdout:
            if "Say:" in line:
                prompts.append(line.strip())
                room.speak(voice("left"))
        watchdog.cancel()
    assert recording.returncode == 0
    assert prompts == ['1 of 2. Say: "left".', '2 of 2. Say: "straight".']
    run = check(own / "left.flac", own / "straight.flac", "--json")
    assert [line["status"] for line in run.events("fixture")] == ["passed", "failed"]


@pytest.mark.parametrize("arguments", [["--record", "../up"], ["--quick"]])
def test_bad_arguments_write_nothing(tmp_path, arguments):
    assert playbyear("fixtures", tmp_path / "new", *arguments).status == 2
    assert not (tmp_path / "new").exists()
