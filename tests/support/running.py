"""The real command, in a process of its own."""

import json
import os
import queue
import signal
import subprocess
import sys
import threading
from pathlib import Path

COMMAND = [sys.executable, "-m", "voice"]
ROOT = Path(__file__).parents[2]
PATIENCE_S = 90


def no_sound_card():
    """An environment with no devices, even on a machine that has some."""
    config = str(Path(__file__).with_name("no-sound.conf"))
    return os.environ | {"ALSA_CONFIG_PATH": config, "PULSE_SERVER": "unix:/nonexistent"}


def playbyear(*args, typed=(), env=None, **options):
    text = typed if isinstance(typed, str) else "".join(f"{line}\n" for line in typed)
    return subprocess.run(
        [*COMMAND, *map(str, args)],
        input=text,
        capture_output=True,
        text=True,
        env=env or no_sound_card(),
        cwd=ROOT,
        timeout=480,
        **options,
    )


def events(output, *names):
    found = [json.loads(line) for line in output.splitlines()]
    return [event for event in found if not names or event["event"] in names]


class Running:
    """A game with --json, whose events can be waited for."""

    def __init__(self, *args, env=None, stdin=subprocess.PIPE, owns_terminal=False):
        self.events = []
        self._lines = queue.SimpleQueue()
        self.process = subprocess.Popen(
            [*["setsid", "--ctty"] * owns_terminal, *COMMAND, *map(str, args), "--json"],
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env=env or no_sound_card(),
            cwd=ROOT,
            # A shell's background job ignores SIGINT, and its children inherit that.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        threading.Thread(target=self._read, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, _kind, error, _traceback):
        self.process.kill()
        self.process.wait()
        if error:
            unread = [self._lines.get() for _ in range(self._lines.qsize())]
            told = [*map(json.dumps, self.events), *map(str.strip, unread)]
            error.add_note("\n".join(["The game's last events:", *told[-15:]]))

    def type(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines))
        self.process.stdin.flush()

    def next(self, *names, saying="", patience=PATIENCE_S):
        """The next of these events. Raises queue.Empty after `patience` with no event at all."""
        while True:
            line = self._lines.get(timeout=patience)
            assert line, f"it ended: {self.process.stderr.read()} {self.events[-5:]}"
            self.events.append(event := json.loads(line))
            if event["event"] in names and saying in event.get("text", ""):
                return event

    def rest(self):
        """Waits for the process to end, and returns every event."""
        while line := self._lines.get(timeout=PATIENCE_S):
            self.events.append(json.loads(line))
        self.process.wait(PATIENCE_S)
        return self.events

    def _read(self):
        for line in self.process.stdout:
            self._lines.put(line)
        self._lines.put("")
