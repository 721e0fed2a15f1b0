import json
import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

from tests.support.recordings import by_libsndfile, spoken, with_pauses
from voice.audio import RATE

ROOT = Path(__file__).parents[1]
PACKAGES = ("engine", "grammars", "voice")
PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_wheel_holds_every_file_of_the_packages_and_runs_outside_the_checkout(tmp_path):
    # From a copy, as building leaves files behind and trusts those of an earlier build.
    source, installed = tmp_path / "source", tmp_path / "installed"
    for package in PACKAGES:
        litter = shutil.ignore_patterns("__pycache__", ".*", "*~")
        shutil.copytree(ROOT / package, source / package, ignore=litter)
    files = {path.relative_to(source).as_posix() for path in source.rglob("*") if path.is_file()}
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)

    run(*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, source)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == files

    run(*PIP, "install", *OFFLINE, "--no-compile", "--target", installed, wheel)
    (tmp_path / "left.wav").write_bytes(by_libsndfile(with_pauses(spoken("left", "rms")), RATE))
    # -S leaves out the hook by which this environment finds the checkout.
    libraries = os.pathsep.join([str(installed), sysconfig.get_path("purelib")])
    playbyear = (sys.executable, "-S", installed / "bin" / "playbyear")
    outside = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": libraries}}
    heard = run(*playbyear, "hear", "left.wav", "--grammar", "bunnies", "--json", **outside)
    assert json.loads(heard)["slots"] == {"direction": "left"}
