import json
import subprocess
import sys

import pytest

from tests.support.korean import LEFT, MODEL, RIGHT, STOP, korean
from tests.support.model_server import model_server, zipped
from tests.support.recordings import by_libsndfile, with_pauses
from voice.audio import RATE
from voice.cli import main
from voice.errors import Unavailable
from voice.settings import Settings
from voice.storage.settings import load_settings, update_settings


@pytest.fixture
def setup(capsys):
    def run(*args):
        with pytest.raises(SystemExit) as ended:
            main(["setup", *map(str, args)])
        return ended.value.code, "".join(capsys.readouterr())

    return run


@pytest.fixture
def hear(tmp_path):
    """The phrases heard in a Korean recording, with when each began."""
    recording, phrases = tmp_path / "race.wav", tmp_path / "phrases.txt"
    recording.write_bytes(by_libsndfile(with_pauses(*map(korean, (LEFT, STOP, RIGHT))), RATE))
    phrases.write_text(f"{LEFT}\n{RIGHT}\n{STOP}\n", encoding="utf-8")

    def run(*args):
        command = ["hear", recording, "--phrases", phrases, "--json", *args]
        done = subprocess.run([sys.executable, "-m", "voice", *command], capture_output=True)
        assert (done.returncode, done.stderr[:9]) == (0, b"Files: 1,")
        lines = map(json.loads, done.stdout.splitlines())
        return [line["text"] for line in lines if line["intent"] == "phrase"]

    return run


def test_vosk_is_used_when_named_and_from_then_on_once_it_is_set_up(setup, hear, monkeypatch):
    assert hear("--recognizer", "vosk", "--model", MODEL) == [LEFT, STOP, RIGHT]
    assert load_settings() == Settings()

    monkeypatch.chdir(MODEL.parent)
    status, said = setup("--model", MODEL.name)
    assert status == 0
    assert "cannot hear these words of the games" in said
    assert load_settings() == Settings(recognizer="vosk", model=str(MODEL.resolve()))

    monkeypatch.chdir(MODEL)
    assert hear() == [LEFT, STOP, RIGHT]


@pytest.mark.slow
def test_vosk_fetches_its_model_once_and_plain_setup_keeps_the_choice(setup, tmp_path, monkeypatch):
    files = (path for path in MODEL.rglob("*") if path.is_file())
    with model_server(monkeypatch, tmp_path / "cache") as site:
        site.body = zipped({f"model/{p.relative_to(MODEL)}": p.read_bytes() for p in files})
        status, said = setup("--recognizer", "vosk")
        assert (status, "Downloaded 10 of" in said) == (0, True)
        status, said = setup()
        assert (status, site.requests) == (0, 1)
    assert "Vosk is ready" in said
    assert load_settings() == Settings(recognizer="vosk")


def test_going_back_to_whisper_forgets_the_vosk_folder_and_nothing_else(setup):
    update_settings(recognizer="vosk", model="/models/korean", rate=300)
    status, said = setup("--recognizer", "whisper")
    assert (status, said.splitlines()[-1]) == (0, "Whisper is ready to listen.")
    assert load_settings() == Settings(rate=300)


def test_model_that_does_not_load_never_becomes_the_default(setup, tmp_path, monkeypatch):
    with model_server(monkeypatch, tmp_path / "cache") as site:
        site.body = zipped({"m/am/final.mdl": b"junk", "m/graph/HCLr.fst": b"junk"})
        status, said = setup("--recognizer", "vosk")
    assert (status, "is damaged" in said) == (2, True)
    status, said = setup("--recognizer", "whisper", "--model", tmp_path)
    assert (status, "holds no Whisper model" in said) == (2, True)
    assert load_settings() == Settings()


def test_voice_is_chosen_without_touching_the_recogniser(setup, monkeypatch):
    update_settings(recognizer="vosk")
    monkeypatch.setattr("voice.speaking.piper.install_piper", lambda report: "piper:storyteller")
    assert setup("--voice", "piper")[0] == 0
    assert load_settings() == Settings(recognizer="vosk", voice="piper:storyteller")
    assert setup("--voice", "default")[0] == 0
    assert load_settings() == Settings(recognizer="vosk")


@pytest.mark.parametrize("is_robotic", [True, False])
def test_piper_is_fetched_but_not_chosen_where_the_systems_voice_is_espeak(
    setup, monkeypatch, is_robotic
):
    installs = []
    monkeypatch.setattr("voice.cli.setup._prepare", lambda *_: None)  # the speech model
    monkeypatch.setattr("voice.speaking.piper.install_piper", installs.append)
    if not is_robotic:
        monkeypatch.setattr("voice.speaking.synthesiser.Synthesiser.is_robotic", lambda _: False)
    assert setup("--also-voices")[0] == 0
    assert (len(installs), load_settings()) == (is_robotic, Settings())


def test_a_first_run_goes_on_without_piper(setup, monkeypatch):
    def fail(_):
        raise Unavailable("There is no wheel.")

    monkeypatch.setattr("voice.cli.setup._prepare", lambda *_: None)
    monkeypatch.setattr("voice.speaking.piper.install_piper", fail)
    status, said = setup("--also-voices")
    assert (status, "There is no wheel. The game goes on without" in said) == (0, True)
