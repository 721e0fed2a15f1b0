"""Installs the speaker as a systemd user service, and removes it again."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from voice.errors import Unavailable
from voice.storage.atomic import replace_file

NAME = "playbyear-speaker.service"
TEMPLATE = Path(__file__).with_name(NAME)
# A service does not inherit the shell's environment, and must find the same games and models.
_FOLDERS = ("PLAYBYEAR_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")
_SYSTEMCTL_PATIENCE = 60  # seconds; longer than the unit may take to stop


def unit_text(command: Sequence[str], environment: Mapping[str, str]) -> str:
    if re.search(r"""["'\\$*?\[\x00-\x1f\x7f]""", command[0]):
        # However it is quoted, systemd takes no program with these in its path.
        command = ["/bin/sh", "-c", 'exec "$@"', "sh", *command]
    settings = [f"Environment={_quoted(f'{name}={value}')}" for name, value in environment.items()]
    start = "ExecStart=" + " ".join(_quoted(word).replace("$", "$$") for word in command)
    lines = TEMPLATE.read_text("utf-8").splitlines()
    place = next(n for n, line in enumerate(lines) if line.startswith("ExecStart="))
    lines[place : place + 1] = [*settings, start]
    return "\n".join(lines) + "\n"


def install(arguments: Sequence[str]) -> Iterator[str]:
    """Yields what to tell the user. `arguments` are those of `playbyear speaker`."""
    path = _unit_path()
    # -P keeps a folder called "voice" in the user's home from being taken for ours.
    command = [sys.executable, "-P", "-m", "voice", "speaker", *arguments]
    folders = {
        name: str(Path(value).expanduser().absolute())
        for name in _FOLDERS
        if (value := os.environ.get(name))
    }
    try:
        replace_file(path, unit_text(command, folders).encode())
    except OSError as error:
        raise Unavailable(f"{path} cannot be written: {error.strerror}.") from error
    yield f"Wrote {path}"
    steps = [["daemon-reload"], ["enable", NAME], ["restart", NAME]]
    if refusal := _systemctl(steps):
        yield f"It is not running yet, because {refusal}. Log in as this user, and run:"
        yield from (f"systemctl --user {' '.join(step)}" for step in steps)
    else:
        yield "The speaker is starting. Give it a few seconds, then say: let's play."
    yield "To have it start at boot with nobody logged in, run: loginctl enable-linger"


def uninstall() -> Iterator[str]:
    path = _unit_path()
    if not path.exists():
        yield f"The speaker is not installed: there is no {path}"
        return
    refusal = _systemctl([["disable", "--now", NAME]])
    for file in (path.parent / "default.target.wants" / NAME, path):
        file.unlink(missing_ok=True)
    yield f"Removed {path}. Saved games are kept."
    if refusal:
        yield f"It was not stopped, because {refusal}. If it is running, run:"
        yield f"systemctl --user stop {NAME}"
    else:
        _systemctl([["daemon-reload"]])


def _unit_path() -> Path:
    if sys.platform != "linux":
        raise Unavailable("The service needs Linux: here, start `playbyear speaker` at login.")
    configuration = os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config"
    return Path(configuration, "systemd", "user", NAME)


def _systemctl(steps: Sequence[Sequence[str]]) -> str:
    """Returns why a step failed, if one did."""
    for step in steps:
        try:
            done = subprocess.run(
                ["systemctl", "--user", *step],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=_SYSTEMCTL_PATIENCE,
            )
        except OSError:
            return "systemctl was not found"
        except subprocess.TimeoutExpired:
            return "systemctl did not answer"
        if done.returncode:
            return f"systemctl failed ({' '.join(done.stderr.split()).rstrip('.')})"
    return ""


def _quoted(word: str) -> str:
    """By systemd's rules, which are not the shell's: C escapes, and % for its own fields."""

    def escaped(found: re.Match[str]) -> str:
        return "".join(f"\\x{byte:02x}" for byte in os.fsencode(found[0]))

    plain = re.sub(r'["\\\x00-\x1f\x7f\udc80-\udcff]', escaped, word).replace("%", "%%")
    return plain if re.fullmatch(r"[\w/.=,-]+", plain, re.ASCII) else f'"{plain}"'
