"""What is printed: whole lines, appended, for a screen reader or for a program."""

import json
from collections.abc import Mapping
from typing import Any

import click

from voice.cues import Cue, Say


class Transcript:
    """Prints nothing. The base of those that do."""

    captions = True

    def cue(self, cue: Cue, at: float) -> None:
        """A line of narration, a call, or a sound that tells something."""

    def event(self, name: str, at: float, fields: Mapping[str, Any]) -> None:
        """Anything else."""


class JsonTranscript(Transcript):
    _latest = 0.0

    def cue(self, cue: Cue, at: float) -> None:
        self.event("say", at, {"text": cue.text})

    def event(self, name: str, at: float, fields: Mapping[str, Any]) -> None:
        # A key or a cue is noticed a tick after it happened; readers may count on the order.
        self._latest = max(self._latest, at)
        click.echo(json.dumps({"event": name, "at": round(self._latest, 3), **fields}))


class TextTranscript(Transcript):
    """What cannot be heard is always printed; what can is a caption, and may be turned off."""

    def __init__(self, speech_is_heard: bool = False, sounds_are_heard: bool = False) -> None:
        self.speech_is_heard = speech_is_heard
        self.sounds_are_heard = sounds_are_heard

    def cue(self, cue: Cue, at: float) -> None:
        heard = self.speech_is_heard if isinstance(cue, Say) else self.sounds_are_heard
        if self.captions or not heard:
            click.echo(cue.text)

    def event(self, name: str, at: float, fields: Mapping[str, Any]) -> None:
        # A screen reader that read this out would be heard, and read out again.
        reads_aloud = self.sounds_are_heard and not self.speech_is_heard
        spoken_command = name == "heard" and fields["intent"] and fields["channel"] is not None
        if spoken_command and self.captions and not reads_aloud:
            click.echo(f"Heard: {fields['text']}")
