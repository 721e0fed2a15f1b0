"""A model is called ready only once it has been shown to work."""

import os
import shutil
import socket
import subprocess
from dataclasses import replace

import huggingface_hub
import pytest

from tests.support.in_process import playbyear
from tests.support.running import COMMAND
from voice.doctor.software import check_model
from voice.recognisers.whisper import model as whisper
from voice.recognisers.whisper.files import DECODER_FILE, default_folder
from voice.settings import Settings
from voice.storage import downloads, places


def zero_half(path):
    with path.open("rb+") as file:
        file.seek(path.stat().st_size // 2)
        file.write(bytes(path.stat().st_size - file.tell()))


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(whisper.fetch_whisper(print), tmp_path / "cache" / default_folder().name)


def test_a_half_zeroed_model_is_ready_for_neither_setup_nor_doctor(copy):
    (copy / "SHA256SUMS").unlink(missing_ok=True)  # as earlier releases installed it
    zero_half(copy / DECODER_FILE)
    done, findings = playbyear("setup", "--model", copy), []
    assert (done.status, f"{copy} is damaged" in done.err) == (2, True)
    assert check_model(Settings(), "whisper", copy, findings.append) is None
    assert "does not hear" in findings[0].text


def test_setup_fetches_its_own_model_again_if_one_byte_has_changed(copy, monkeypatch):
    sound = whisper.fetch_whisper(print)
    monkeypatch.setattr(places, "cache", lambda: copy.parent)
    monkeypatch.setattr(whisper, "from_hub", lambda *_: None)
    converter = "voice.recognisers.whisper.convert.convert"
    monkeypatch.setattr(converter, lambda _, target: shutil.copytree(sound, target, ignore=_lists))
    shutil.rmtree(copy)
    assert playbyear("setup").status == 0
    with (copy / "config.json").open("a") as file:
        file.write(" ")
    done = playbyear("setup")
    assert (done.status, "fetched again" in done.out) == (0, True)
    assert downloads.damaged_file(copy) is None


_lists = shutil.ignore_patterns("SHA256SUMS")


def test_every_file_is_on_disk_before_its_folder_gets_its_name(tmp_path, monkeypatch):
    target, flushed = tmp_path / "model", []
    monkeypatch.setattr(
        os, "fsync", lambda fd: flushed.append((os.fstat(fd).st_ino, target.exists()))
    )

    def build(scratch):
        (scratch / "built").mkdir()
        (scratch / "built" / "weights").write_text("1 2 3")
        return scratch / "built"

    downloads.install(target, lambda folder: folder.exists(), build)
    assert set(flushed) == {(path.stat().st_ino, False) for path in target.iterdir()}


def test_the_pinned_revision_is_asked_for_and_other_weights_are_refused(tmp_path, monkeypatch):
    asked = []

    def download(repository, name, revision, local_dir):
        asked.append(revision)
        (local_dir / name).write_text("weights")

    monkeypatch.setattr(
        huggingface_hub, "get_session", lambda: type("", (), {"head": lambda *_, **__: None})
    )
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    wanted = downloads.HubFiles("a/b", "c0ffee", ("model",), "0" * 64)
    with pytest.raises(downloads.HubFailure, match="checksum"):
        downloads.from_hub(wanted, tmp_path, print)
    downloads.from_hub(
        replace(wanted, sha256=downloads.sha256(tmp_path / "model")), tmp_path, print
    )
    assert asked == ["c0ffee"] * 2


@pytest.mark.parametrize(
    ("takes_calls", "told"), [(False, "connect to the internet"), (True, "check the network")]
)
def test_with_no_network_setup_says_so_instead_of_trying_again(tmp_path, takes_calls, told):
    with socket.socket() as hub:
        hub.bind(("127.0.0.1", 0))
        if takes_calls:
            hub.listen()
        env = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.getsockname()[1]}", "no_proxy": "127.0.0.1"}
        env |= {"XDG_CACHE_HOME": str(tmp_path)}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        with subprocess.Popen([*COMMAND, "setup"], env=os.environ | env, **pipes) as setup:
            lines = [setup.stdout.readline() for _ in range(2)]
            setup.kill()
    assert told in lines[1]
