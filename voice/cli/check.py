"""`playbyear check`: runs fixtures against their expected results."""

import json
import re
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

import click

from voice.cli import options
from voice.errors import BadInput
from voice.printable import printable

if TYPE_CHECKING:
    from voice.fixtures.check.running import Choice, Job
    from voice.fixtures.report.summary import Summary
    from voice.fixtures.results import Result

USUAL_FOLDER = Path("audio_fixtures")
_FEW = 20  # fixtures; with more, a line for each pass would bury the failures
_MOST_DIFFERENCES = 10  # told for one fixture
_QUIET_AT_MOST = 20.0  # seconds without a word of progress

_Writer = Callable[[Sequence["Result"], TextIO, Sequence[str]], None]
_output_path = click.Path(path_type=Path, dir_okay=False)


def _share(_: click.Context, __: click.Parameter, percent: str | None) -> Fraction | None:
    """Exact, so that 29 of 100 reaches 29%."""
    if percent is None:
        return None
    number = re.fullmatch(r"\s*([0-9]{1,3}(?:[.,][0-9]{1,9})?)\s*%?\s*", percent)
    if not number or (share := Fraction(number[1].replace(",", ".")) / 100) > 1:
        raise click.BadParameter(f'"{printable(percent)}" is not a percentage from 0 to 100.')
    return share


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path, readable=False))
@click.option("--junit", type=_output_path, metavar="FILE", help="Also write JUnit XML.")
@click.option(
    "--report", type=_output_path, metavar="FILE.html", help="Also write a page with timelines."
)
@click.option(
    "--recognizer",
    "recognizers",
    multiple=True,
    metavar="NAME",
    help="Name whisper and vosk to compare them. The default is what `setup` chose.",
)
@click.option(
    "--model",
    "models",
    multiple=True,
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="A model's folder. Give one for each recogniser that needs it.",
)
@click.option("--says", metavar="WORDS", help='What the recordings say, or "nothing".')
@click.option("--grammar", metavar="NAME|PATH", help="What to listen for, whatever the folder.")
@click.option(
    "--phrases-from-names", is_flag=True, help="Listen for the words that the files are named for."
)
@click.option(
    "--min-pass",
    metavar="PERCENT",
    callback=_share,
    help="Succeed if at least this share of the fixtures pass.",
)
@click.option(
    "--known-failures",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="Fixtures that may fail, one path a line. Any that passes is reported.",
)
@click.option("--jobs", type=click.IntRange(1, 61), metavar="N", help="How many cores to use.")
@click.option("--verbose", "-v", is_flag=True, help="Name every fixture that passes.")
@options.json_option
def check(
    paths: tuple[Path, ...],
    junit: Path | None,
    report: Path | None,
    recognizers: tuple[str, ...],
    models: tuple[Path, ...],
    says: str | None,
    grammar: str | None,
    phrases_from_names: bool,
    min_pass: Fraction | None,
    known_failures: Path | None,
    jobs: int | None,
    verbose: bool,
    as_json: bool,
) -> None:
    """Run recordings, scenarios and CSV or TSV tables against their expected results.

    PATHS are files or folders; without any, it is ./audio_fixtures. A PATH of - is standard
    input, and needs --says. The exit status is 1 if anything differs, beyond what --min-pass and
    --known-failures allow, or if nothing was found. It is 2 if a file cannot be read.
    """
    from voice.fixtures.check.finding import OtherTable, find
    from voice.fixtures.check.known_failures import KnownFailures
    from voice.fixtures.check.running import NO_RECOGNISER, Job
    from voice.fixtures.check.sentences import SentenceFile
    from voice.fixtures.names import grammar_called
    from voice.fixtures.report.junit import write_junit
    from voice.fixtures.report.page import write_report
    from voice.fixtures.report.summary import Summary

    began, choices = time.perf_counter(), _choices(recognizers, models)
    if Path("-") in paths and (says is None or len(choices) > 1):
        raise click.UsageError("Standard input needs --says, and goes to one recogniser only.")
    if phrases_from_names and (grammar or says is not None):
        raise click.UsageError("--phrases-from-names goes with neither --grammar nor --says.")
    if grammar:
        grammar_called(grammar)
    checked = paths or [USUAL_FOLDER] * USUAL_FOLDER.exists()
    known = KnownFailures.read(known_failures, checked) if known_failures else KnownFailures()
    found = find(checked, says, grammar, phrases_from_names, known_failures)
    fixtures = [fixture for fixture in found if not isinstance(fixture, OtherTable)]
    remarks = [f"Passed over {one.cause}" for one in found if isinstance(one, OtherTable)]
    remarks += known.remarks
    wanted: list[tuple[Path | None, _Writer]] = [(junit, write_junit), (report, write_report)]
    outputs = [(path, write) for path, write in wanted if path]
    for path, _ in outputs:
        _try_writing(path, [fixture.path for fixture in found], known_failures)
    for remark in remarks:
        _say(f"playbyear: {remark}", err=True)
    with ExitStack() as stack:
        pictures = Path(stack.enter_context(tempfile.TemporaryDirectory())) if report else None
        texts = [fixture for fixture in fixtures if isinstance(fixture, SentenceFile)]
        heard = [fixture for fixture in fixtures if not isinstance(fixture, SentenceFile)]
        work = [Job(f, choice, pictures, f.path in known) for choice in choices for f in heard]
        work += [Job(text, NO_RECOGNISER, None, text.path in known) for text in texts]
        results = _run(work, jobs, as_json, verbose)
        summaries = Summary.each(results)
        _sum_up(summaries, time.perf_counter() - began, as_json)
        marks = [] if min_pass is None else [one.pass_mark_line(min_pass) for one in summaries]
        for line in marks:
            _say(line, err=as_json)
        for path, write in outputs:
            with _explained(path), path.open("w", encoding="utf-8") as file:
                write(results, file, [*marks, *remarks])
    if not results:
        where = ", ".join(map(str, paths or [USUAL_FOLDER]))
        cure = "Add one, such as bunnies/left.wav"
        _say(f"playbyear: No fixtures were found in {where}. {cure}.", err=True)
    if any(result.error for result in results):
        raise click.exceptions.Exit(BadInput.status)
    least = Fraction(1) if min_pass is None else min_pass
    if not results or not all(summary.reaches(least) for summary in summaries):
        raise click.exceptions.Exit(1)


def _choices(recognizers: Sequence[str], models: Sequence[Path]) -> list["Choice"]:
    from voice.fixtures.check.running import Choice
    from voice.recognisers.registry import chosen, owner_of
    from voice.storage.settings import load_settings

    given = " ".join(recognizers).replace(",", " ").split()
    names = list(dict.fromkeys(map(options.recogniser_name, given))) or [load_settings().recognizer]
    folders: dict[str, Path] = {}
    for model in models:
        if len(names) > 1 and not model.is_dir():
            raise click.BadParameter(f"{model} is no folder.", param_hint="--model")
        name = names[0] if len(names) == 1 else owner_of(model)
        if folders.setdefault(name, model) != model:
            raise click.BadParameter(f"there are two for {name}.", param_hint="--model")
    return [
        Choice(name, folders[name])
        if name in folders
        else Choice(*chosen(name, None, load_settings()))
        for name in names
    ]


def _try_writing(path: Path, fixtures: Sequence[Path], known_failures: Path | None) -> None:
    """Finds out now, and not after the whole run."""
    from voice.fixtures.names import is_same_file

    if any(is_same_file(path, fixture) for fixture in fixtures):
        raise BadInput(f"{path} is one of the fixtures. Write the results to another file.")
    if is_same_file(path, known_failures):
        raise BadInput(f"{path} lists the known failures. Write the results to another file.")
    with _explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.open("a").close()


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"{path}: it cannot be written: {error.strerror}. Try elsewhere.") from error


def _run(work: Sequence["Job"], jobs: int | None, as_json: bool, verbose: bool) -> list["Result"]:
    from voice.fixtures.check.running import NO_RECOGNISER, run

    results: list[Result] = []
    total, compares = len(work), len({job.choice for job in work} - {NO_RECOGNISER}) > 1
    if work and not as_json:
        _say(f"Fixtures to check: {len({job.fixture for job in work})}.")
    with closing(run(work, jobs)) as coming, _heartbeat(work, results):
        for done, result in enumerate(coming, start=1):
            results.append(result)
            who = f" with {result.recogniser}" if compares else ""
            if result.error:
                _say(f"playbyear: {result.error}", err=True)
            if as_json:
                click.echo(json.dumps(result.as_json()))
            elif result.is_now_passing:
                _say(f"{done} of {total}, NOW PASSES{who}: {result.name}")
            elif result.differences:
                verdict = "known failure" if result.is_known_failure else "FAILED"
                _say(f"{done} of {total}, {verdict}{who}: {result.name}")
                for difference in result.differences[:_MOST_DIFFERENCES]:
                    _say(f"  {difference}")
                if (more := len(result.differences) - _MOST_DIFFERENCES) > 0:
                    _say(f"  Further differences: {more}. --json and --report list them.")
            elif not result.error and (verbose or total <= _FEW or result.kind != "clip"):
                _say(f"{done} of {total}, passed{who}: {result.name}")
            elif total > _FEW and done * 10 // total > (done - 1) * 10 // total:
                _say(f"{done} of {total} checked.")
    return results


@contextmanager
def _heartbeat(work: Sequence["Job"], results: Sequence["Result"]) -> Iterator[None]:
    """A long recording must not look like a hang."""
    over = threading.Event()

    def beat() -> None:
        before = 0
        while not over.wait(_QUIET_AT_MOST):
            if (done := len(results)) == before < len(work):
                _say(f"Still checking {work[done].fixture.path}.", err=True)
            before = done

    threading.Thread(target=beat, name="heartbeat", daemon=True).start()
    try:
        yield
    finally:
        over.set()


def _sum_up(summaries: Sequence["Summary"], took: float, as_json: bool) -> None:
    from voice.fixtures.report.summary import Summary, comparison_lines, passed_by_one

    compared = Summary.compared(summaries)
    if as_json:
        for summary in summaries:
            click.echo(json.dumps(summary.as_json()))
        if len(compared) > 1:
            click.echo(json.dumps({"event": "comparison", "only": passed_by_one(compared)}))
        return
    for summary in summaries:
        for line in (*summary.lines(), *summary.confusion_lines()):
            _say(line)
    for line in comparison_lines(compared):
        _say(line)
    if compared:
        seconds = sum(result.seconds for summary in compared for result in summary.results)
        _say(f"Heard {seconds:.0f} s of audio in {took:.1f} s.")


def _say(line: str, err: bool = False) -> None:
    click.echo(printable(line), err=err)
