"""`playbyear speaker`."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from voice.cli import game_flags, options


@click.command()
@click.option("--mic", metavar="DEVICE[:CHANNEL]", help="Listen here instead of the default.")
@click.option("--speaker", "output", metavar="DEVICE", help="Speak here instead of the default.")
@click.option(
    "--rest-after",
    type=click.IntRange(min=1),
    default=120,
    show_default=True,
    metavar="SECONDS",
    help="How long a pause lasts before the speaker goes back to waiting.",
)
@game_flags.own_options
@click.option("--little", is_flag=True, help="The version for small children.")
@click.option("--seed", type=int, metavar="N", help="Deal the first game from this seed.")
@options.recognizer_option
@options.model_option
@click.option(
    "--json", "as_json", is_flag=True, help="Print the games as JSON Lines, with what was heard."
)
@click.option("--install", is_flag=True, help="Run it with these options as a systemd service.")
@click.option("--uninstall", is_flag=True, help="Stop and remove that service.")
def speaker(
    mic: str | None,
    output: str | None,
    rest_after: int,
    little: bool,
    seed: int | None,
    recognizer: str | None,
    model: Path | None,
    as_json: bool,
    install: bool,
    uninstall: bool,
    **chosen: Any,
) -> None:
    """Be a smart speaker: wait for "let's play", play, and wait again."""
    from voice.audio.devices import MicSpec

    microphone = MicSpec() if mic is None else MicSpec.parse(mic)
    if install and uninstall:
        raise click.UsageError("Give --install or --uninstall, not both.")
    if install and as_json:
        raise click.UsageError("With --install, --json would put what people say in the log.")
    if install and model and not model.is_dir():
        raise click.BadParameter(f"{model} is no folder.", param_hint="--model")
    if install or uninstall:
        from voice.smart_speaker import unit

        for line in unit.install(_given_options()) if install else unit.uninstall():
            click.echo(line)
        return

    from voice.host.game_options import GameOptions
    from voice.smart_speaker import running

    table = GameOptions(seed or 0, little=little or None, chosen=chosen)
    table = replace(table, newest=game_flags.wants_newest())
    running.run(
        running.SpeakerOptions(
            table, seed is not None, rest_after, microphone, output, recognizer, model, as_json
        ),
        _log,
    )


def _given_options() -> list[str]:
    """The command line without --install, for a service that starts in another folder."""
    context, given = click.get_current_context(), []
    for option in context.command.params:
        name = option.name or ""
        if name != "install" and context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
            value = context.params[name]
            value = value.absolute() if isinstance(value, Path) else value
            given.append(option.opts[0] if value is True else f"{option.opts[0]}={value}")
    return given


def _log(line: str) -> None:
    with suppress(OSError):  # a closed log is no reason to stop a game
        click.echo(line, err=True)
