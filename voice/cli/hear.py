"""`playbyear hear`: prints the commands in recordings."""

import json
import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from engine.seats import COLOURS
from voice.cli import options
from voice.errors import BadInput
from voice.printable import printable

if TYPE_CHECKING:
    from grammars import Grammar
    from voice.decision import Decision
    from voice.speaker_id.voice_book import VoiceBook


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE|FOLDER...")
@click.option(
    "--grammar",
    metavar="NAME|PATH",
    multiple=True,
    callback=options.last_given,
    help="What to listen for: bunnies, cruise, menu, wake, or a file of hassil templates.",
)
@click.option(
    "--phrases",
    metavar="FILE",
    multiple=True,
    callback=options.last_given,
    help="Listen for these phrases instead, one a line.",
)
@click.option("--reference", metavar="WAV", help="What the loudspeaker played, on the same clock.")
@click.option(
    "--enrol",
    metavar="COLOUR=WAV",
    multiple=True,
    help="A few words in one player's voice. Give it once for each player.",
)
@options.sign_in_option
@options.recognizer_option
@options.model_option
@options.json_option
def hear(
    files: tuple[str, ...],
    grammar: str | None,
    phrases: str | None,
    reference: str | None,
    enrol: tuple[str, ...],
    sign_ins: dict[str, str],
    recognizer: str | None,
    model: Path | None,
    as_json: bool,
) -> None:
    """Print the commands in recordings.

    Each channel is one player's microphone. A FILE of - is standard input. A FOLDER stands for
    the recordings in it, at any depth.
    """
    if (grammar is None) == (phrases is None):
        raise click.UsageError("Give either --grammar (bunnies, cruise or a file) or --phrases.")
    samples = [sample.partition("=")[2] for sample in enrol]
    aids = [*filter(None, [reference]), *samples, *sign_ins.values()]
    if [*files, *aids].count("-") > 1:
        raise click.UsageError("Standard input can be read only once: give - once.")

    from voice.audio.files import open_audio
    from voice.hearing.race_words.sign_in_file import read_sign_ins
    from voice.hearing.recording import hear_recording

    listened_for, voices = _grammar(grammar, phrases), _voices(enrol)
    if sign_ins and not listened_for.parse("turbo"):
        raise click.UsageError("--sign-in gives words for the race: use --grammar bunnies.")
    recordings, faults = _recordings(files, aids)
    if reference == "-" and len(recordings) > 1:
        raise click.UsageError("With several files, --reference must be a file.")
    if reference not in (None, "-"):
        open_audio(reference).close()
    for fault in faults:
        click.echo(f"playbyear: {printable(fault)}", err=True)
    if not recordings:
        raise click.exceptions.Exit(BadInput.status)
    recogniser = options.open_chosen_recogniser(recognizer, model)
    signed_in = read_sign_ins(sign_ins, recogniser)
    for one, other in (*voices.too_alike(), *signed_in.too_alike()):
        click.echo(f"The voices of {one} and {other} are alike, and may be mixed up.", err=True)
    totals = Counter[str]()
    for name in recordings:
        count = 0
        try:
            decisions = hear_recording(name, recogniser, listened_for, reference, signed_in.takes)
            for heard in map(voices.with_speaker, decisions):
                count += 1
                totals["commands" if heard.command else "talk"] += 1
                fields = heard.as_json() | {"file": name}
                click.echo(json.dumps(fields) if as_json else printable(_line(name, heard)))
            totals["silent"] += not count
            if not count and not as_json:
                click.echo(printable(f"{click.format_filename(name)}: no speech."))
        except BadInput as error:
            click.echo(f"playbyear: {printable(error)}", err=True)
            totals["unreadable"] += 1
    click.echo(
        f"Files: {len(recordings)}, of which {totals['silent']} had no speech and "
        f"{totals['unreadable']} could not be read. "
        f"Commands: {totals['commands']}. Other utterances: {totals['talk']}.",
        err=True,
    )
    if totals["unreadable"] or faults:
        raise click.exceptions.Exit(BadInput.status)


def _recordings(named: Sequence[str], aids: Sequence[str]) -> tuple[list[str], list[str]]:
    """The files to hear, and what is wrong with any folder. A folder's `aids` are left out."""
    from voice.audio.files.folders import files_under, is_recording

    recordings, faults, left_out = [], [], set(map(os.path.realpath, aids))
    for name in named:
        if name == "-" or not os.path.isdir(name):
            recordings.append(name)
            continue
        errors: list[OSError] = []
        inside = filter(is_recording, files_under(Path(name), errors))
        # Joined, so that a file called - is not taken for standard input.
        found = [os.path.join(name, path.relative_to(name)) for path in inside]
        found = [one for one in found if os.path.realpath(one) not in left_out]
        recordings += found
        faults += [f"{error.filename}: it cannot be read: {error.strerror}." for error in errors]
        if not found and not errors:
            faults.append(f"{name}: there are no recordings in it. Name another folder.")
    return recordings, faults


def _grammar(name: str | None, phrases: str | None) -> "Grammar":
    from grammars.loading import grammar_names, load_grammar, read_grammar, read_phrases

    if name is None:
        return read_phrases(Path(phrases or ""))
    if name.lower() in grammar_names():
        return load_grammar(name.lower())
    if not Path(name).exists():
        raise BadInput(
            f"There is no grammar called {name}. "
            f"Use {', '.join(grammar_names())}, or a template file."
        )
    return read_grammar(Path(name))


def _voices(samples: tuple[str, ...]) -> "VoiceBook":
    from voice.audio.files import read_mono
    from voice.speaker_id.voice_book import VoiceBook

    voices = VoiceBook()
    for sample in samples:
        colour, _, path = sample.partition("=")
        if colour.lower() not in COLOURS or not path:
            raise BadInput(
                f"--enrol {sample} is not a colour and a recording. "
                f"Write it as red=FILE, with {', '.join(COLOURS)}."
            )
        audio = read_mono(path)
        try:
            voices.enrol(colour.lower(), audio)
        except BadInput as error:
            raise BadInput(f"{path}: {error}") from error
    return voices


def _line(name: str, heard: "Decision") -> str:
    place = f"{click.format_filename(name)}, {heard.start:.2f} s"
    place += f", channel {heard.channel}" if heard.channel else ""
    if heard.command is None and heard.suspect:
        return f"{place}: unclear, perhaps a card by {heard.suspect}."
    if heard.command is None:
        verdict = "two voices at once" if heard.overlapped else "no command"
        return f'{place}: "{heard.text}", {verdict}.'
    details = [heard.command.intent, *(f"{k} {v}" for k, v in heard.command.slots.items())]
    details += [f"by {heard.player}"] if heard.player else []
    details += [f"perhaps by {heard.suspect}"] if heard.suspect else []
    details += ["doubtful"] if heard.doubtful else []
    return f'{place}: "{heard.phrase}", {", ".join(details)}.'
