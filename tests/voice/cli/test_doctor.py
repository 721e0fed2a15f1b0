import json
import os
import subprocess
import sys

import numpy as np
import pytest

from tests.support.pipewire import PipeWire
from tests.support.virtual_audio import RATE, VirtualAudio
from voice.fixtures.generate.speech_programs import synthesise
from voice.recognisers.whisper.model import fetch_whisper
from voice.storage.settings import update_settings

DOCTOR = [sys.executable, "-m", "voice", "doctor"]


@pytest.fixture
def word():
    fetch_whisper(print)
    return synthesise("stop", "rms")


def examine(audio, on_listening, *options):
    """Runs the doctor, and returns its exit status and its last finding of each kind."""
    findings = {}
    command = [*DOCTOR, "--json", *options]
    with subprocess.Popen(command, env=audio.env, stdout=subprocess.PIPE) as doctor:
        for finding in map(json.loads, doctor.stdout):
            findings[finding["check"]] = finding
            if finding["check"] == "listening":
                on_listening()
    return doctor.returncode, findings


def test_sound_equipment_passes_with_the_word_and_the_echo_reported(word):
    with VirtualAudio(echo=0.3) as audio:
        status, findings = examine(audio, lambda: audio.speak(word), "--no-speech")
    assert status == 0, findings
    assert findings["word"]["heard"].lower().strip("!") == "stop"
    assert -30 < findings["echo"]["delay_ms"] < 250
    assert -30 < findings["level"]["level_db"] < 0
    assert findings["device"]["name"] == "default"


def test_sides_are_played_in_order_and_a_fault_is_spoken(word):
    update_settings(rate=450)
    with VirtualAudio(stereo=True) as audio:
        recording, asked = audio.record(), []
        status, findings = examine(
            audio, lambda: asked.append(len(recording.samples())), "--wait=1", "--mic=red=vmic2"
        )
        sound = recording.stop()
    assert (status, findings["summary"]["faults"]) == (1, 1)
    assert "unmute" in findings["level"]["text"]
    tenths = sound[: len(sound) // 1600 * 1600].reshape(-1, 1600, 2).std(axis=1) > 0.002
    ears = [tuple(tenth) for tenth in tenths if tenth.any()]
    assert list(dict.fromkeys(ears)) == [(True, False), (True, True), (False, True)]
    assert np.count_nonzero(tenths[asked[0] // 1600 :].any(axis=1)) * 1600 > 2 * RATE


def test_bare_machine_gets_every_fault_with_its_cure_and_nothing_is_downloaded(tmp_path, home):
    home.mkdir()
    (home / "settings.json").write_text("{")
    (tmp_path / "alsa.conf").write_text("pcm.!default {type hw; card 31}")
    (tmp_path / "espeak-ng-data").mkdir()
    env = os.environ | {
        "XDG_CACHE_HOME": str(tmp_path / "cache"),
        "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf"),
        "ESPEAK_DATA_PATH": str(tmp_path),
    }
    done = subprocess.run(DOCTOR, env=env, capture_output=True, text=True)
    faults = [line for line in done.stdout.splitlines() if line.startswith("Fault: ")]
    cures = ["delete it", "install espeak-ng", "playbyear setup", "plug one in", "plug one in"]
    assert all(cure in line for cure, line in zip(cures, faults, strict=True))
    assert done.stdout.endswith("5 faults were found.\n")
    assert (done.returncode, done.stderr) == (1, "")
    assert not (tmp_path / "cache").exists()


def test_on_pipewire_a_speakerphone_with_two_rates_is_heard_and_its_cards_are_noticed(word):
    with PipeWire() as server:
        status, findings = examine(server, lambda: server.speak(word), "--no-speech")
    assert status == 0, findings
    assert findings["word"]["heard"].lower().strip("!") == "stop"
    assert (findings["cards"]["microphone_card"], findings["cards"]["loudspeaker_card"]) == (1, 0)
