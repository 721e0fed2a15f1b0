"""The scripts run for real, in a tiny stand-in project that installs without the network."""

import ast
import importlib.util
import io
import json
import os
import shutil
import signal
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

SCRIPTS = Path(__file__).parents[2] / "script"
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import os, signal, zipfile
def build_editable(folder, *_, **__):
    if os.environ.get("POWER_CUT"):
        os.killpg(0, signal.SIGKILL)
    assert not os.environ.get("OFFLINE"), "no network"
    info = "tiny-1.dist-info/"
    with zipfile.ZipFile(os.path.join(folder, "tiny-1-py3-none-any.whl"), "w") as wheel:
        wheel.write("program.py", "pytest.py")
        wheel.writestr(info + "METADATA", "Metadata-Version: 2.1\\nName: tiny\\nVersion: 1")
        wheel.writestr(info + "WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr(info + "entry_points.txt", "[console_scripts]\\nplaybyear = pytest:main")
        wheel.writestr(info + "RECORD", "")
    return "tiny-1-py3-none-any.whl"
"""
PROGRAM = """
import json, os, signal, sys
def main():
    args = sys.argv[1:]
    if args[:1] == ["setup"]:
        print("The model is out of reach.", sys.stdin.read())
        sys.exit(1)
    if args == ["wait"]:
        # Blocked first: pause() would wait for ever for a signal that came just before it.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])
        print("waiting", flush=True)
        signal.sigwait([signal.SIGTERM])
        sys.exit(7)
    print(json.dumps({"args": args, "input": sys.stdin.read(), "folder": os.getcwd()}))
    sys.exit(3)
if __name__ == "__main__":
    main()
"""


def stand_ins(folder, *names, status=0):
    """A folder for PATH, whose commands only write down how they were called."""
    folder.mkdir(exist_ok=True)
    (folder / "env").symlink_to(shutil.which("env"))
    (folder / "calls").touch()
    for name in names:
        note = f'echo {name} "$@" >> "{folder}/calls"'
        (folder / name).write_text(f"#!/bin/sh\n{note}\necho chatter\nexit {status}\n")
        (folder / name).chmod(0o755)
    return folder


class Checkout:
    def __init__(self, folder):
        self.outside, self.root = folder, folder / "my games"
        shutil.copytree(SCRIPTS, self.root / "script")
        for name, text in [
            ("pyproject.toml", PYPROJECT),
            ("backend.py", BACKEND),
            ("program.py", PROGRAM),
        ]:
            (self.root / name).write_text(text)
        self._path = stand_ins(folder / "bin", "apt-get", status=100)

    def start(self, script, *args, **environment):
        return subprocess.Popen(
            [sys.executable, self.root / "script" / script, *args],
            cwd=self.outside,
            env={**os.environ, "PATH": str(self._path), "PIP_NO_INDEX": "1", **environment},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )

    def run(self, script, *args, **environment):
        process = self.start(script, *args, **environment)
        out, chatter = process.communicate("left\n")
        return process.returncode, json.loads(out or "null"), chatter


@pytest.mark.slow
def test_life_of_a_checkout(tmp_path):
    checkout = Checkout(tmp_path)
    ran = {"args": ["--json", "two words"], "input": "left\n", "folder": str(tmp_path)}

    # The first set-up dies half way, and the next starts afresh.
    assert checkout.run("run", POWER_CUT="1")[0] == -signal.SIGKILL
    (checkout.root / ".venv" / "half a library").touch()
    status, out, chatter = checkout.run("run", *ran["args"])
    assert not (checkout.root / ".venv" / "half a library").exists()

    # Neither sound nor the model could be had, yet the program got its arguments and input.
    assert (status, out) == (3, ran)
    assert "sudo apt-get install" in chatter
    assert "The model is out of reach" in chatter
    assert "You can play by keyboard" in chatter

    # A later run sets nothing up, and signals reach the program.
    assert checkout.run("run", *ran["args"], OFFLINE="1") == (3, ran, "")
    with checkout.start("run", "wait") as waiting:
        assert waiting.stdout.readline() == "waiting\n"
        waiting.terminate()
    assert waiting.returncode == 7

    # New dependencies are installed, but a failure to get them does not stop the game.
    (checkout.root / "pyproject.toml").write_text(PYPROJECT + "# changed\n")
    status, out, chatter = checkout.run("run", *ran["args"], OFFLINE="1")
    assert (status, out, "the earlier ones are used" in chatter) == (3, ran, True)

    # The tests run from the project's folder, on two cores unless told otherwise.
    (tmp_path / "test_it.py").touch()
    status, out, chatter = checkout.run("test", "test_it.py::rule", "-k", "bin")
    assert out["args"] == ["-n", "2", f"{tmp_path}/test_it.py::rule", "-k", "bin"]
    assert (status, out["folder"], "Installing Play" in chatter) == (3, str(checkout.root), True)
    assert checkout.run("test", "-n0", OFFLINE="1")[1]["args"] == ["-n0"]
    assert checkout.run("run", *ran["args"], OFFLINE="1") == (3, ran, "")


def test_old_python_gets_one_sentence():
    for script in ("run", "test", "bootstrap.py"):
        ast.parse((SCRIPTS / script).read_text(), feature_version=(3, 6))
    old = "import sys; sys.version_info, sys.version = (3, 9, 2), '3.9.2 (x)'; import bootstrap"
    done = subprocess.run([sys.executable, "-c", old], cwd=SCRIPTS, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("Play by Ear needs Python 3.11 or newer, and this is 3.9.2")


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """The scripts' module on a machine with only these commands, and a reader of their calls."""

    def having(*commands, user=1000, typed=None):
        monkeypatch.syspath_prepend(SCRIPTS)
        spec = importlib.util.spec_from_file_location("bootstrap", SCRIPTS / "bootstrap.py")
        bootstrap = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(bootstrap)
        bootstrap.VENV = tmp_path / ".venv"
        monkeypatch.setenv("PATH", str(stand_ins(tmp_path / "bin", *commands)))
        monkeypatch.setattr(os, "geteuid", lambda: user)
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed or "yes\n"))
        sys.stdin.isatty = lambda: typed is not None
        return bootstrap, (tmp_path / "bin" / "calls").read_text

    return having


def test_root_installs_system_packages_directly(machine):
    bootstrap, calls = machine("apt-get", "sudo", user=0)
    assert bootstrap._install_system(["espeak-ng"])
    assert calls().startswith("apt-get update\napt-get ")
    assert calls().endswith(" espeak-ng\n")


@pytest.mark.parametrize(("typed", "installed"), [("Yes\n", True), ("no\n", False), ("\n", False)])
def test_others_are_asked_first(typed, installed, machine, capsys):
    bootstrap, calls = machine("apt-get", "sudo", typed=typed)
    assert bootstrap._install_system(["espeak-ng"]) == installed
    assert "Install espeak-ng with sudo apt-get?" in capsys.readouterr().err
    assert [call.split()[0] for call in calls().splitlines()] == ["sudo", "sudo"] * installed


@pytest.mark.parametrize(
    ("commands", "advice"),
    [
        (("apt-get", "sudo"), "sudo apt-get install libportaudio2 espeak-ng"),
        (("dnf", "sudo"), "sudo dnf install portaudio espeak-ng"),
        ((), "equivalents of Debian's libportaudio2, espeak-ng"),
    ],
)
def test_with_piped_input_or_on_another_system_the_command_is_printed(
    commands, advice, machine, capsys
):
    bootstrap, calls = machine(*commands)
    assert not bootstrap._install_system(["libportaudio2", "espeak-ng"])
    assert advice in capsys.readouterr().err
    assert (calls(), sys.stdin.read()) == ("", "yes\n")


def test_python_without_venv_names_debians_package(machine, monkeypatch, capsys):
    bootstrap, _ = machine("apt-get")
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(bootstrap.Failed):
        bootstrap._make_venv()
    assert f"install python3.{sys.version_info.minor}-venv" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("commands", "packages"),
    [
        ((), []),
        (("pipewire",), ["pipewire-alsa"]),
        (("pipewire", "pulseaudio"), ["libasound2-plugins"]),
    ],
)
def test_pipewire_gets_the_plug_in_that_removes_nothing(commands, packages, machine):
    bootstrap, _ = machine(*commands)
    assert list(bootstrap._route_to_pipewire()) == packages


@pytest.mark.parametrize("may_use_it", [True, False])
def test_the_audio_group_is_advised_only_to_someone_shut_out_of_the_cards(
    may_use_it, machine, tmp_path, monkeypatch, capsys
):
    bootstrap, _ = machine()
    (tmp_path / "controlC0").touch()
    bootstrap.SOUND_CARDS = str(tmp_path / "controlC*")
    monkeypatch.setattr(os, "access", lambda *_: may_use_it)
    bootstrap._mind_the_audio_group()
    assert ("usermod -aG audio" in capsys.readouterr().err) != may_use_it


def test_wheels_of_the_tested_versions_come_first_and_others_if_those_do_not_fit(machine, capsys):
    bootstrap, _ = machine()
    installs, bootstrap.STAMPS, bootstrap.PYTHON = [], bootstrap.VENV, Path(sys.executable)

    def pip(command):
        installs.extend([command] * ("install" in command))
        return "no such version" * (bootstrap.TESTED_VERSIONS in command)

    bootstrap._logged = pip
    bootstrap._install_project("")
    assert [("--prefer-binary" in c, "--constraint" in c) for c in installs] == [
        (True, True),
        (True, False),
    ]
    assert "others are used" in capsys.readouterr().err


def test_a_library_with_no_wheel_is_named_however_much_pip_prints_afterwards(machine, capsys):
    bootstrap, _ = machine()
    bootstrap.STAMPS, bootstrap.PYTHON = bootstrap.VENV, Path(sys.executable)
    output = "ERROR: No matching distribution found for vosk>=0.3.44" + "\n[notice]" * 9
    bootstrap._logged = lambda command: output * ("install" in command)
    with pytest.raises(bootstrap.Failed, match="vosk has no wheel"):
        bootstrap._install_project("")
    assert capsys.readouterr().err.count("[notice]") == 5


def test_a_first_run_fetches_the_voices_too_and_so_does_trying_again(machine):
    bootstrap, _ = machine()
    runs, bootstrap.STAMPS = [], bootstrap.VENV
    bootstrap._install_project = bootstrap._install_system = lambda _: True
    bootstrap._run = lambda command: runs.append(command[1:])
    bootstrap._leave_stamp("model")  # as a release left it that fetched only the model
    assert [bootstrap.play(["demo"])[1:] for _ in range(2)] == [["demo"]] * 2
    assert runs == [["setup", "--also-voices"]] == [bootstrap.play(["setup"])[1:]]
    assert bootstrap.play(["setup", "--voice", "default"])[1:] == ["setup", "--voice", "default"]


def test_every_library_has_a_tested_version_within_its_bounds():
    project = tomllib.loads((SCRIPTS.parent / "pyproject.toml").read_text())["project"]
    lines = (SCRIPTS / "tested-versions.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    tested = {canonicalize_name(pin.name): next(iter(pin.specifier)).version for pin in pins}
    for wanted in map(Requirement, project["dependencies"]):
        assert tested[canonicalize_name(wanted.name)] in wanted.specifier
