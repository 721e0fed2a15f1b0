"""Builds the wheel, and installs it outside the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGES = ("engine", "grammars", "voice")
PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def build(folder):
    """Returns the wheel, and the files of the packages that it was built from."""
    # From a copy, as building leaves files behind and trusts those of an earlier build.
    source = folder / "source"
    for package in PACKAGES:
        litter = shutil.ignore_patterns("__pycache__", ".*", "*~")
        shutil.copytree(ROOT / package, source / package, ignore=litter)
    files = {path.relative_to(source).as_posix() for path in source.rglob("*") if path.is_file()}
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    run(*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, source)
    (wheel,) = folder.glob("*.whl")
    return wheel, files


def install(wheel, folder):
    """Returns the command, and the PYTHONPATH that it needs."""
    run(*PIP, "install", *OFFLINE, "--no-compile", "--target", folder, wheel)
    # -S leaves out the hook by which this environment finds the checkout.
    libraries = os.pathsep.join([str(folder), sysconfig.get_path("purelib")])
    return [sys.executable, "-S", str(folder / "bin" / "playbyear")], libraries
