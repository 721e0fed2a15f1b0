"""The real pip fails, with a folder in place of the index, and the failure is explained."""

import importlib
import os
import socket
import subprocess
import sys
import tarfile
from pathlib import Path
from types import SimpleNamespace

import pytest

BUILDS_ITSELF = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
FAILS_AT_ONCE = "def get_requires_for_build_wheel(*_, **__): raise SystemExit('no FFmpeg')"
FAILS_TO_COMPILE = """
import pathlib
def prepare_metadata_for_build_wheel(folder, *_, **__):
    info = pathlib.Path(folder, "av-18.0.dist-info")
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\\nName: av\\nVersion: 18.0")
    return info.name
def build_wheel(*_, **__): raise SystemExit("no compiler")
"""


@pytest.fixture
def failures(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "script")
    return importlib.import_module("install_failures")


@pytest.fixture
def pip(tmp_path):
    def fail(*args, **environment):
        ours = {k: v for k, v in os.environ.items() if "PIP_" not in k and "PROXY" not in k.upper()}
        command = [sys.executable, "-m", "pip", "install", "--target", tmp_path / "installed"]
        done = subprocess.run(
            [*command, "--disable-pip-version-check", "--no-cache-dir", "--retries=1", *args],
            env=ours | {"PIP_CONFIG_FILE": os.devnull} | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert done.returncode
        return done.stdout

    return fail


@pytest.fixture
def dead_address():
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{unanswered.getsockname()[1]}"


def test_a_library_with_wheels_for_other_systems_only_is_named(failures, pip, tmp_path):
    (tmp_path / "vosk-0.3.45-py3-none-win_amd64.whl").touch()
    output = pip("--no-index", "--find-links", tmp_path, "vosk>=0.3.44")
    after_a_hiccup = f"WARNING: Retrying (Retry(total=1))\n  Downloading av.whl\n{output}"
    for told in map(failures.explained, (output, after_a_hiccup)):
        assert told.startswith("vosk has no wheel") and "network" not in told


@pytest.mark.parametrize("backend", [FAILS_AT_ONCE, FAILS_TO_COMPILE], ids=["at once", "later"])
def test_a_library_whose_source_does_not_build_is_named(failures, pip, tmp_path, backend):
    (source := tmp_path / "source").mkdir()
    (source / "pyproject.toml").write_text(BUILDS_ITSELF)
    (source / "backend.py").write_text(backend)
    with tarfile.open(tmp_path / "av-18.0.tar.gz", "w:gz") as archive:
        archive.add(source, "av-18.0")
    told = failures.explained(pip("--no-index", "--find-links", tmp_path, "av>=18"))
    assert told.startswith("av has no wheel") and "network" not in told


def test_the_network_is_blamed_when_the_index_does_not_answer(failures, pip, dead_address):
    told = failures.explained(pip("--index-url", f"http://{dead_address}", "av>=18"))
    assert told.startswith("Check the network")


def test_a_socks_proxy_is_named(failures, pip, dead_address):
    output = pip(
        "--index-url", f"http://{dead_address}", "av", ALL_PROXY=f"socks5://{dead_address}"
    )
    assert "SOCKS proxy" in failures.explained(output)


@pytest.mark.parametrize(
    ("output", "told"),
    [
        ("ERROR: [Errno 28] No space left on device\nFailed to build av", "The disk is full"),
        ("Failed to build playbyear", "The lines above"),
        ("ERROR: [Errno 13] Permission denied", "The lines above"),
    ],
)
def test_other_failures_blame_neither_a_wheel_nor_the_network(failures, output, told):
    assert failures.explained(output).startswith(told)


@pytest.mark.parametrize(
    ("python", "system", "macos", "bits", "told"),
    [
        (12, "macosx-10.13-universal2", "13.6", 64, "on macOS 13.6. Run this again with macOS 14"),
        (13, "win-arm64", "", 64, "on win-arm64. Run this again with the x64 build of Python"),
        (15, "macosx-11.0-arm64", "15.1", 64, "again with Python 3.11 to 3.14."),
        (15, "win-arm64", "", 64, "again with Python 3.11 to 3.14 and the x64 build"),
        (11, "linux-armv7l", "", 32, "again with a 64-bit system and Python."),
        (11, "freebsd-14.1-amd64", "", 64, "Use 64-bit Python 3.11 to 3.14 on Linux with glibc"),
    ],
)
def test_it_says_what_would_work(failures, monkeypatch, python, system, macos, bits, told):
    interpreter = SimpleNamespace(version_info=(3, python, 0), maxsize=2 ** (bits - 1) - 1)
    monkeypatch.setattr(failures, "sys", interpreter)
    monkeypatch.setattr("sysconfig.get_platform", lambda: system)
    monkeypatch.setattr("platform.mac_ver", lambda: (macos, (), ""))
    assert told in failures.explained("ERROR: No matching distribution found for av>=18")
