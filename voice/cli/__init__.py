"""The `playbyear` command. Each subcommand lives in a module of its own name."""

import importlib
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

import click

from voice.errors import BadInput, PlayByEarError
from voice.printable import printable

COMMANDS = (
    *("play", "web", "demo", "hear", "check", "simulate", "replay", "players"),
    *("fixtures", "setup", "doctor", "speaker", "serve"),
)


class _LazyGroup(click.Group):
    """Imports only the subcommand that runs, so that the first word comes sooner."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        if cmd_name != "doctor":  # it must start even if a library is missing
            importlib.import_module("voice.plugins").load_plugins()
        command: click.Command = getattr(importlib.import_module(f"voice.cli.{cmd_name}"), cmd_name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("--help", "-h", "--version")):
            args = ["play", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="playbyear", prog_name="playbyear")
def cli() -> None:
    """Two board games, played by talking and listening. With no command, it plays."""


def main(args: Sequence[str] | None = None) -> NoReturn:
    """Runs the command line. Exits 0 when done, 1 if a check or device failed, 2 on bad input."""
    # One thread each: the cores belong to the microphones, and idle BLAS threads spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        cli.main(args, prog_name="playbyear")
    except Exception as error:
        if os.environ.get("PLAYBYEAR_DEBUG"):
            raise
        failure = _explained(error)
        click.echo(f"playbyear: {printable(failure)}", err=True)
        sys.exit(failure.status)


def _explained(error: Exception) -> PlayByEarError:
    from grammars import GrammarError

    if isinstance(error, PlayByEarError):
        return error
    if isinstance(error, GrammarError):
        return BadInput(str(error))
    if isinstance(error, ImportError):
        return PlayByEarError(f"A library is missing ({error}): install the project again.")
    if isinstance(error, OSError):
        return PlayByEarError(str(error))
    return PlayByEarError(
        f"Something went wrong ({type(error).__name__}: {error}). PLAYBYEAR_DEBUG=1 shows where."
    )
