"""`playbyear web`."""

from pathlib import Path
from typing import Any

import click

from voice.cli.play import checked, play_options

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@play_options
@click.option("--host", metavar="ADDRESS", help="Where to listen. The default is 127.0.0.1.")
@click.option(
    "--port",
    type=click.IntRange(0, 65534),
    default=8484,
    metavar="N",
    help="The default is 8484, and 0 picks a free one. HTTPS for phones has the next.",
)
@click.option("--no-open", is_flag=True, help="Print the board's address, and open no browser.")
@click.option("--phones", is_flag=True, help="Let phones on the home network take seats.")
@click.option("--cert", type=_FILE, metavar="FILE", help="Your own certificate for HTTPS, as PEM.")
@click.option("--key", type=_FILE, metavar="FILE", help="Its private key.")
def web(
    host: str | None,
    port: int,
    no_open: bool,
    phones: bool,
    cert: Path | None,
    key: Path | None,
    **given: Any,
) -> None:
    """Play in a browser, with a picture board.

    The page is the microphone and the loudspeaker. Nothing leaves the house.
    """
    from voice.web.network import WebOptions
    from voice.web.running import play_in_a_browser

    if (cert is None) != (key is None):
        raise click.UsageError("--cert and --key go together.")
    own = (cert, key) if cert and key else None
    play_in_a_browser(checked(**given), WebOptions(host, port, phones, own), opens=not no_open)
