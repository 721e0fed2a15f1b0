import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from voice.cli.speaker import speaker
from voice.smart_speaker.unit import NAME, TEMPLATE, unit_text


@pytest.fixture
def unit(tmp_path, monkeypatch):
    """Where the unit will be. A stand-in systemctl keeps the tests off the real session."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    program(tmp_path / "systemctl", f'echo "$@" >> "{tmp_path}/calls"')
    return tmp_path / "config/systemd/user" / NAME


def program(path, script=""):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


def run(*arguments):
    return CliRunner().invoke(speaker, arguments)


def verify(path, tmp_path, level="info"):
    """systemd's complaints, or at debug level the unit as it understood it."""
    done = subprocess.run(
        ["systemd-analyze", "--user", "verify", path],
        env=os.environ | {"XDG_RUNTIME_DIR": str(tmp_path), "SYSTEMD_LOG_LEVEL": level},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout if level == "debug" else [x for x in done.stderr.split("\n") if NAME in x]


def test_the_shipped_unit_passes_systemd_analyze(tmp_path):
    assert verify(TEMPLATE, tmp_path) == []


def test_install_writes_a_sound_unit_with_the_options_given_and_starts_it(unit, tmp_path, home):
    assert run("--install", "--mic", "USB Audio:1", "--little").exit_code == 0
    assert verify(unit, tmp_path) == []
    text = unit.read_text()
    assert sys.executable in text and f"PLAYBYEAR_HOME={home}" in text
    assert ' speaker "--mic=USB Audio:1" --little\n' in text
    assert (tmp_path / "calls").read_text().splitlines() == [
        "--user daemon-reload",
        f"--user enable {NAME}",
        f"--user restart {NAME}",
    ]


def test_a_model_is_found_from_wherever_the_service_starts(unit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "model").mkdir()
    run("--install", "--model", "model")
    assert f"--model={tmp_path}/model" in unit.read_text()


@pytest.mark.parametrize("name", ["my games", "100%h", "$HOME", "it's", 'a"b\\c', "a\nb", "é;[x]"])
def test_systemd_accepts_a_program_in_an_awkward_folder(tmp_path, name):
    python = tmp_path / name / "python"
    program(python)
    (tmp_path / NAME).write_text(unit_text([str(python), name], {"PLAYBYEAR_HOME": name}))
    assert verify(tmp_path / NAME, tmp_path) == []


def test_systemd_reads_back_awkward_words_as_they_were_given(tmp_path):
    awkward = '100%h "so"\\ é\nUser=root'
    (tmp_path / NAME).write_text(unit_text(["/bin/true", "$HOME"], {"PLAYBYEAR_HOME": awkward}))
    understood = verify(tmp_path / NAME, tmp_path, "debug")
    assert f"Environment: PLAYBYEAR_HOME={awkward}\n" in understood
    assert "$$HOME" in understood.replace("\\", "")  # which becomes one $ as the program starts


def test_with_no_user_session_it_installs_and_says_what_to_run(unit, tmp_path):
    program(tmp_path / "systemctl", "echo 'Failed to connect to bus' >&2; exit 1")
    result = run("--install")
    assert result.exit_code == 0 and unit.exists()
    assert "Failed to connect to bus" in result.output and "sudo" not in result.output
    assert f"systemctl --user enable {NAME}\n" in result.output


def test_uninstall_stops_and_removes_the_service(unit, tmp_path):
    run("--install")
    assert run("--uninstall").exit_code == 0 and not unit.exists()
    assert f"--user disable --now {NAME}" in (tmp_path / "calls").read_text()
    assert "not installed" in run("--uninstall").output


@pytest.mark.parametrize("wrong", [["--json"], ["--mic", "USB:-1"], ["--model", "nowhere"]])
def test_options_that_would_fail_or_log_speech_install_nothing(unit, wrong):
    assert run("--install", *wrong).exit_code != 0 and not unit.exists()
