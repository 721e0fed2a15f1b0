"""Takes a fresh checkout to a running program, with the standard library alone.

Each finished step leaves a stamp in .venv, so later runs skip it and interrupted ones redo it.
Nothing here writes to standard output or reads piped input: those belong to the program.
The syntax is Python 3.6's, so that an old Python gets as far as being told so.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"Play by Ear needs Python 3.11 or newer, and this is {sys.version.split()[0]}: "
        "install a newer one and run this script with it."
    )

import ctypes.util
import glob
import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

import install_failures

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
STAMPS = VENV / "stamps"
TESTED_VERSIONS = Path(__file__).resolve().with_name("tested-versions.txt")
DOWNLOADS = "model, recordings, voices"  # a checkout that fetched less fetches the rest
FETCH_ALL = ("setup", "--also-voices")
SOUND_CARDS = "/dev/snd/controlC*"

# By Debian's names, each with the program or shared library that shows it is there.
TO_PLAY = {"libportaudio2": "portaudio", "espeak-ng": "espeak-ng"}
TO_TEST = {
    **TO_PLAY,
    "pulseaudio": "pulseaudio",
    "pulseaudio-utils": "pactl",
    "libasound2-plugins": "asound_module_pcm_pulse",
    "pipewire": "pipewire",
    "wireplumber": "wireplumber",
    "flite": "flite",
    "systemd": "systemd-analyze",
}
# Other systems' install commands, and their names where those differ.
ELSEWHERE = {
    "sudo dnf install": {
        "libportaudio2": "portaudio",
        "libasound2-plugins": "alsa-plugins-pulseaudio",
    },
    "sudo pacman -S": {
        "libportaudio2": "portaudio",
        "libasound2-plugins": "alsa-plugins",
        "pulseaudio-utils": "libpulse",
    },
    "brew install": {},
}


class Failed(Exception):
    """Set-up cannot go on. The message names the cause and the cure."""


def main(command: Callable[[list[str]], list[str]], args: list[str]) -> NoReturn:
    """Lets `command` set up, and becomes the program that it returns."""
    try:
        with _alone():
            program = command(args)
        os.environ["PATH"] = os.pathsep.join([str(BIN), *os.get_exec_path()])
        if os.name == "nt":  # There, exec would hand the prompt back while the program runs.
            signal.signal(signal.SIGINT, lambda *_: None)
            sys.exit(subprocess.call(program))
        os.execv(program[0], program)
    except KeyboardInterrupt:
        _say("Set-up was interrupted. It goes on when you run this again.")
        sys.exit(130)
    except Failed as failure:
        sys.exit(str(failure))
    except OSError as error:
        sys.exit(f"Set-up failed ({error}): check that {ROOT} can be written to and has room.")


def play(args: list[str]) -> list[str]:
    """Only the project itself is essential: the games can be played by keyboard and text."""
    _install_project("")
    setting_up = args[:1] == ["setup"]
    if setting_up or not _stamp("sound"):
        if not _install_system(_missing({**TO_PLAY, **_route_to_pipewire()})):
            _say("Until then, you can play by keyboard and text.")
        _mind_the_audio_group()
        _leave_stamp("sound")
    needs_no_model = ("--help", "-h", "--version", "--model", "--recognizer")
    is_done = _stamp("model") == DOWNLOADS
    if not (setting_up or is_done or any(a.split("=")[0] in needs_no_model for a in args)):
        if _run([BIN / "playbyear", *FETCH_ALL]):
            _say("You can play by keyboard. To try again, run: python3 script/run setup")
        _leave_stamp("model", DOWNLOADS)
    return [str(BIN / "playbyear"), *(FETCH_ALL if args == ["setup"] else args)]


def test(args: list[str]) -> list[str]:
    if not _install_system(_missing(TO_TEST)):
        _say("The tests that need them will fail.")
    _install_project("[dev]")
    _unpack_pipewire_alsa()
    if not _stamp("test-model"):
        # The tests use Whisper whatever the user chose, and leave that choice alone.
        with tempfile.TemporaryDirectory() as home:
            if _run([BIN / "playbyear", "setup"], PLAYBYEAR_HOME=home, PLAYBYEAR_RECORDINGS_URL=""):
                _say("The tests that need the speech model will fail.")
            else:
                _leave_stamp("test-model")
    args = [_from_root(arg) for arg in args]
    os.chdir(ROOT)
    alone = ("-s", "--pdb", "--trace", "no:xdist", "-pno:xdist")
    told = any(arg.startswith(("-n", "--numprocesses")) or arg in alone for arg in args)
    return [str(PYTHON), "-m", "pytest", *([] if told else ["-n", "2"]), *args]


def _from_root(arg: str) -> str:
    """A test named from the caller's directory is still found from the project's."""
    path = arg.partition("::")[0]
    if Path.cwd() != ROOT and path and os.path.exists(path) and (os.sep in path or "." in path):
        return os.path.abspath(path) + arg[len(path) :]
    return arg


def _install_project(extras: str) -> None:
    name = "project" + extras.strip("[]")
    if _stamp(name) == _fingerprint() and PYTHON.exists():
        return
    if _stamp("unfinished") or not PYTHON.exists() or _logged([PYTHON, "-m", "pip", "--version"]):
        _make_venv()
    _say("Installing Play by Ear and its libraries. This can take a few minutes.")
    pip = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--no-input"]
    pip += [
        "--progress-bar",
        "off",
        "--retries",
        "2",
        "--prefer-binary",
        "--editable",
        "." + extras,
    ]
    failure = _logged([*pip, "--constraint", TESTED_VERSIONS])
    if failure:
        failure = _logged(pip)
        if not failure:
            _say("The tested library versions do not fit this machine, so others are used.")
    if failure:
        _say_last_lines(failure)
        why = install_failures.explained(failure)
        if not extras and _stamp(name).startswith(f"{ROOT}\n"):
            _say(why)
            _say("The libraries could not be brought up to date, so the earlier ones are used.")
            return
        raise Failed(f"The libraries could not be installed. {why}")
    for finished in {"project", name}:
        _leave_stamp(finished, _fingerprint())
    (STAMPS / "unfinished").unlink(missing_ok=True)


def _fingerprint() -> str:
    """Changes when the checkout moves, Python is upgraded or the dependencies change."""
    wanted = (ROOT / "pyproject.toml").read_bytes() + TESTED_VERSIONS.read_bytes()
    digest = hashlib.sha256(wanted).hexdigest()
    return f"{ROOT}\n{os.path.realpath(PYTHON)}\n{digest}"


def _make_venv() -> None:
    if not importlib.util.find_spec("ensurepip"):  # Debian ships it apart from Python.
        package = f"python3.{sys.version_info.minor}-venv"
        if not _install_system([package]):
            raise Failed("Python cannot make an environment without it. Then run this again.")
    _say(f"Making a Python environment in {VENV}.")
    # Our own Python may be the one in the environment that is about to be cleared.
    python = getattr(sys, "_base_executable", sys.executable)
    failure = _logged([python, "-m", "venv", "--clear", VENV])
    if failure:
        _say_last_lines(failure)
        raise Failed(f"The environment could not be made: check that {ROOT} can be written to.")
    _leave_stamp("unfinished")


def _route_to_pipewire() -> dict[str, str]:
    """PortAudio speaks ALSA, and cannot see a card that PipeWire holds without a plug-in."""
    if not shutil.which("pipewire"):
        return {}
    if shutil.which("pulseaudio"):  # On Debian, pipewire-alsa would remove it.
        return {"libasound2-plugins": "asound_module_pcm_pulse"}
    return {"pipewire-alsa": "asound_module_pcm_pipewire"}


def _mind_the_audio_group() -> None:
    cards = glob.glob(SOUND_CARDS)
    if cards and not any(os.access(card, os.R_OK | os.W_OK) for card in cards):
        _say('You may not use the sound cards. Run sudo usermod -aG audio "$USER", and restart.')


def _unpack_pipewire_alsa() -> None:
    """The tests need it and PulseAudio, which Debian will not install together."""
    folder = VENV / "pipewire-alsa"
    if folder.exists() or _is_here("asound_module_pcm_pipewire") or not shutil.which("dpkg-deb"):
        return
    with tempfile.TemporaryDirectory() as scratch:
        download = ["apt-get", "download", "pipewire-alsa"]
        if _logged(download, scratch) and not os.geteuid():
            _logged(["apt-get", "update"])
            _logged(download, scratch)
        for package in Path(scratch).glob("*.deb"):
            _logged(["dpkg-deb", "--extract", package, folder])


def _missing(packages: dict[str, str]) -> list[str]:
    if sys.platform != "linux":  # PortAudio comes with its Python library; the rest is Linux's.
        packages = {name: packages[name] for name in ("espeak-ng", "flite") if name in packages}
    return [name for name, sign in packages.items() if not _is_here(sign)]


def _is_here(sign: str) -> bool:
    if sign == "portaudio":
        return ctypes.util.find_library(sign) is not None
    if sign.startswith("asound_"):
        return any(glob.glob(f"/usr/{lib}/alsa-lib/lib{sign}.so") for lib in ("lib*", "lib/*"))
    return shutil.which(sign) is not None


def _install_system(packages: list[str]) -> bool:
    """Whether they were installed. If not, the user has been told how to do it."""
    if not packages:
        return True
    names = " ".join(packages)
    if not shutil.which("apt-get"):
        _say(f"System packages are missing. {_advice(packages)}")
        return False
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if not sudo or (shutil.which("sudo") and _agreed(f"Install {names} with sudo apt-get?")):
        _say(f"Installing system packages: {names}.")
        apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
        _logged([*apt, "update"])  # One broken source fails this, and need not fail the install.
        options = ["-o", "DPkg::Lock::Timeout=60", "-y", "--no-install-recommends", "--no-remove"]
        failure = _logged([*apt, "install", *options, *packages])
        if not failure:
            return True
        _say_last_lines(failure)
    _say(f"System packages are missing. To get them, run: sudo apt-get install {names}")
    return False


def _advice(packages: list[str]) -> str:
    for command, renamed in ELSEWHERE.items():
        if shutil.which(command.removeprefix("sudo ").split()[0]):
            return f"To get them, run: {command} {' '.join(renamed.get(p, p) for p in packages)}"
    return f"Install your system's equivalents of Debian's {', '.join(packages)}."


def _agreed(question: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    _say(f"{question} Type yes or no, then Enter.")
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _run(command: Sequence[object], **environment: str) -> int:
    return subprocess.call(
        [str(part) for part in command],
        stdin=subprocess.DEVNULL,
        stdout=sys.stderr,
        env={**os.environ, **environment},
    )


def _logged(command: Sequence[object], folder: "str | Path" = ROOT) -> str:
    """Runs quietly. Returns nothing on success, and otherwise all that it printed."""
    try:
        done = subprocess.run(
            [str(part) for part in command],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        )
    except OSError as error:
        return str(error)
    return (done.stdout.strip() or f"{command[0]} failed.") if done.returncode else ""


def _stamp(name: str) -> str:
    try:
        return os.fsdecode((STAMPS / name).read_bytes())
    except OSError:
        return ""


def _leave_stamp(name: str, text: str = "yes") -> None:
    STAMPS.mkdir(exist_ok=True)
    (STAMPS / name).write_bytes(os.fsencode(text))


@contextmanager
def _alone() -> Iterator[None]:
    """A second run waits for the first one's set-up, rather than clearing it away."""
    with open(__file__, "rb") as lock:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                _say("Waiting for another set-up to finish.")
                fcntl.flock(lock, fcntl.LOCK_EX)
            except OSError:
                pass  # Some network file systems have no locks.
        yield


def _say_last_lines(output: str) -> None:
    _say("\n".join(output.splitlines()[-5:]))


def _say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)
