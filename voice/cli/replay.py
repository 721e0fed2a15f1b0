"""`playbyear replay`: tells a journal again."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from voice.cli import options
from voice.cues import Cue
from voice.errors import BadInput
from voice.settings import Settings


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
    from voice.session.events import Narrated
    from voice.session.family_keeper import family_of
    from voice.session.output import JsonOutput, TextOutput
    from voice.storage import places
    from voice.storage.database import Household
    from voice.storage.journal import read_journal

    games = [(path, read_journal(path).saved) for path in _journals(journal)]
    settings = Autosave(places.home()).settings()
    with _voice(settings, aloud) as speak:
        for path, saved in games:
            family = family_of(Household.of_journal(places.home(), path), path.name)
            output = JsonOutput() if as_json else TextOutput()
            for at, told in retell(saved, settings, family):
                if isinstance(told, GameEvent):
                    output(told, at)
                    continue
                if told.text:
                    output(Narrated(told), at)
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
def _voice(settings: Settings, aloud: bool) -> Iterator[Callable[[Cue], object]]:
    """Gives a function that plays a cue to its end."""
    if not aloud:
        yield lambda cue: None
        return
    from voice.session.equipment import Equipment

    with Equipment() as equipment:
        equipment.open_loudspeaker(settings)
        yield equipment.play
