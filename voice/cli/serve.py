"""`playbyear serve`."""

from contextlib import suppress

import click

from voice.home_assistant.address import DEFAULT_URI, Address
from voice.printable import printable


@click.command()
@click.option(
    "--uri",
    default=DEFAULT_URI,
    show_default=True,
    metavar="tcp://HOST:PORT",
    help="Where to listen. The protocol has no authentication.",
)
@click.option(
    "--max-tables",
    type=click.IntRange(min=1),
    default=1000,
    show_default=True,
    metavar="N",
    help="How many devices and conversations may keep a game.",
)
@click.option("--seed", type=int, metavar="N", help="Deal each table's first game from this seed.")
@click.option(
    "--zeroconf/--no-zeroconf",
    default=True,
    help="Whether Home Assistant may discover the service. It never can on loopback.",
)
def serve(uri: str, max_tables: int, seed: int | None, zeroconf: bool) -> None:
    """Host the games for Home Assistant's voice speakers, as a Wyoming service."""
    from voice.home_assistant import server
    from voice.storage import places
    from voice.storage.database import TABLES

    server.serve(Address.parse(uri), places.home() / TABLES, _log, seed, max_tables, zeroconf)


def _log(line: str) -> None:
    with suppress(OSError):  # a closed log is no reason to stop a game
        click.echo(printable(line), err=True)
