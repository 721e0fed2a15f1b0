import shutil
import sys

import numpy as np
import pytest
import soxr

from grammars import load_grammar
from tests.support.scenes import decided
from voice.audio import RATE
from voice.audio.mixer import OUTPUT_RATE
from voice.cues import Call
from voice.errors import Unavailable
from voice.recognisers.registry import open_recogniser
from voice.settings import Settings
from voice.speaking import piper
from voice.speaking.clips import clip_for
from voice.speaking.synthesiser import open_synthesiser
from voice.storage import places


def test_installed_voice_is_offered_understood_and_obeys_the_rate(tmp_path, monkeypatch):
    voice = piper.install_piper(lambda line: None)
    recogniser, voices = open_recogniser("whisper"), piper.voices_folder()
    monkeypatch.setattr(piper, "voices_folder", lambda: voices)
    monkeypatch.setattr(places, "cache", lambda: tmp_path)
    synthesiser = open_synthesiser(voice)
    try:
        slow, usual, fast = (
            synthesiser.render("Open suitcase seven.", rate, voice) for rate in (100, 170, 450)
        )
        call = Call(("dice", "clear", "block"), banana=False, text="")
        called = clip_for(call, synthesiser, Settings(rate=200, voice=voice))
        assert voice in synthesiser.voices()
    finally:
        synthesiser.close()
    assert len(slow) > len(usual) > 1.7 * len(fast)
    assert len(called) <= 1.2 * OUTPUT_RATE
    audio = np.pad(soxr.resample(usual, OUTPUT_RATE, RATE), 2400)
    (command,) = decided(audio, load_grammar("cruise"), recogniser).commands
    assert command.slots["number"] == 7
    assert "piper" not in sys.modules


@pytest.fixture
def damaged(tmp_path, monkeypatch):
    monkeypatch.setattr(places, "cache", lambda: tmp_path)
    piper.voices_folder().mkdir()
    (piper.voices_folder() / f"{piper.VOICE}.onnx").write_text("not a model")
    (piper.voices_folder() / f"{piper.VOICE}.onnx.json").write_text("{}")
    return piper.PREFIX + piper.VOICE


def test_damaged_voice_gives_way_to_the_default_and_is_no_longer_offered(damaged):
    synthesiser = open_synthesiser()
    assert damaged in synthesiser.voices()
    assert np.array_equal(synthesiser.render("Hi.", 180, damaged), synthesiser.render("Hi.", 180))
    assert damaged not in synthesiser.voices()
    synthesiser.close()


def test_setting_up_a_damaged_voice_says_what_to_delete(damaged):
    with pytest.raises(Unavailable, match=f"delete {piper.voices_folder()}"):
        piper.install_piper(lambda line: None)


def test_failed_install_of_the_library_says_how_to_see_why(monkeypatch):
    monkeypatch.setattr(piper, "_library_installed", lambda: False)
    monkeypatch.setattr(sys, "executable", shutil.which("false"))
    with pytest.raises(Unavailable, match="pip install piper-tts"):
        piper.install_piper(lambda line: None)


def test_install_that_finds_no_wheel_gives_pips_cause_and_does_not_blame_the_network(monkeypatch):
    monkeypatch.setattr(piper, "_library_installed", lambda: False)
    for option in ("NO_INDEX", "IGNORE_INSTALLED", "DRY_RUN"):
        monkeypatch.setenv(f"PIP_{option}", "1")
    with pytest.raises(Unavailable, match="No matching distribution found for piper-tts") as failed:
        piper.install_piper(lambda line: None)
    assert "network" not in str(failed.value)
