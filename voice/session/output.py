"""What is printed: whole lines, appended, for a screen reader, a program or a log."""

import json
from collections.abc import Callable

import click

from grammars.narration import word
from voice.cues import Say
from voice.decision import Decision
from voice.host.outputs import Configure, GameBegan, Moved, Warned
from voice.printable import printable
from voice.session.events import Narrated, SessionEvent, as_json

Log = Callable[[str], None]


class JsonOutput:
    def __init__(self) -> None:
        self._latest = 0.0

    def __call__(self, event: SessionEvent, at: float) -> None:
        if isinstance(event, Warned):
            click.echo(printable(event.text), err=True)
        elif line := as_json(event):
            # A key or a cue is noticed a tick after it happened; readers may count on the order.
            self._latest = max(self._latest, at)
            click.echo(
                json.dumps({"event": line.name, "at": round(self._latest, 3), **line.fields})
            )


class TextOutput:
    """What cannot be heard is always printed; what can is a caption, and may be turned off."""

    def __init__(self) -> None:
        self.speech_is_heard = self.sounds_are_heard = False
        self._captions = True
        self._warnings: set[str] = set()

    def __call__(self, event: SessionEvent, at: float) -> None:
        match event:
            case Configure(settings):
                self._captions = settings.captions
            case Warned(text):
                self._warnings.add(text)
                click.echo(printable(text))
            case Narrated(cue) if cue.text not in self._warnings:
                is_heard = self.speech_is_heard if isinstance(cue, Say) else self.sounds_are_heard
                if self._captions or not is_heard:
                    click.echo(cue.text)
            case Decision(spoken=True) if event.command and self._captions:
                # A screen reader that read this out would be heard, and read out again.
                if self.speech_is_heard or not self.sounds_are_heard:
                    click.echo(f"Heard: {event.phrase}")


def game_log(log: Log, tells_of_resuming: bool) -> Callable[[SessionEvent, float], None]:
    """Logs how the games go, and never a word of what was said."""

    def note(event: SessionEvent, at: float) -> None:
        match event:
            case GameBegan(setup, resumed) if tells_of_resuming or not resumed:
                how = "goes on" if resumed else "has begun"
                log(f"{word('games', setup.game)} {how}, with seed {setup.seed}.")
            case Warned(text):
                log(printable(text))
            case Moved(ends_game=True):
                log("The game is over.")

    return note
