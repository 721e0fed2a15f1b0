"""`playbyear replay`: tells a journal again."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from voice.cli import options
from voice.cues import Cue
from voice.errors import BadInput, Unavailable
from voice.settings import Settings

_POLL = 0.02  # seconds


@click.command()
@click.argument("journal", required=False, type=click.Path(path_type=Path))
@click.option("--aloud", is_flag=True, help="Tell it through the speaker too.")
@options.json_option
def replay(journal: Path | None, aloud: bool, as_json: bool) -> None:
    """Tell a finished or saved game again.

    JOURNAL is a saved game, or a folder from `play --record`. Without it, the latest game is told.
    """
    from voice.host.outputs import GameEvent
    from voice.host.retelling import retell
    from voice.session.autosave import Autosave
    from voice.session.output import JsonTranscript, TextTranscript
    from voice.storage import places
    from voice.storage.journal import read_journal

    games = [read_journal(path).saved for path in _journals(journal)]
    settings = Autosave(places.home()).settings()
    with _voice(settings, aloud) as speak:
        for saved in games:
            transcript = JsonTranscript() if as_json else TextTranscript()
            for at, told in retell(saved, settings):
                if isinstance(told, GameEvent):
                    transcript.event(told.event, at, told.fields)
                    continue
                if told.text:
                    transcript.cue(told, at)
                speak(told)


def _journals(given: Path | None) -> list[Path]:
    from voice.storage import places
    from voice.storage.saves import Saves

    if given and not given.is_dir():
        return [given]
    found = sorted(given.glob("*.jsonl")) if given else Saves(places.home()).newest_first()[:1]
    if not found:
        raise BadInput(f"There is no journal in {given or places.home()}.")
    return found


@contextmanager
def _voice(settings: Settings, aloud: bool) -> Iterator[Callable[[Cue], None]]:
    """Gives a function that plays a cue to its end."""
    if not aloud:
        yield lambda cue: None
        return
    from voice.session.equipment import Equipment
    from voice.speaking.synthesiser import open_synthesiser

    with closing(open_synthesiser(settings.voice)) as synthesiser, Equipment() as equipment:
        cue_player = equipment.open_loudspeaker(synthesiser, settings)

        def speak(cue: Cue) -> None:
            cue_player.queue(cue)
            while not any(report.ended for report in cue_player.progress(equipment.clock.now())):
                if failure := equipment.output_failure:
                    raise Unavailable(failure)
                time.sleep(_POLL)

        yield speak
