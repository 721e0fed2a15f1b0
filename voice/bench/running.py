"""Checks fixtures on as many cores as are worth starting. Each core loads a model once."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Generator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from grammars import GrammarError
from voice.bench.clips import STANDARD_INPUT, Clip, check_clip
from voice.bench.finding import Fixture, ScenarioFile, Unreadable
from voice.bench.names import SYNTHETIC, folder_names
from voice.bench.picture import Picture
from voice.bench.results import Result
from voice.bench.scenario import read_scenario
from voice.bench.sessions import check_session
from voice.bench.staging import check_scenario
from voice.bench.tables import Table
from voice.errors import BadInput, PlayByEarError
from voice.hearing.recogniser import Recogniser, open_recogniser

# Starting a process costs about as much as hearing this many short clips.
_CLIPS_A_PROCESS_IS_WORTH = 8
_LONG_FILE = 1_000_000  # bytes
_MOST_PROCESSES = 8  # by default: each holds a model in memory


@dataclass(frozen=True)
class Choice:
    recogniser: str
    model: Path | None


@dataclass(frozen=True)
class Job:
    fixture: Fixture
    choice: Choice
    pictures: Path | None  # a folder for the report's audio


def run(jobs: Sequence[Job], processes: int | None = None) -> Generator[Result]:
    """Each job's result, in order. A recogniser that cannot be loaded raises before any."""
    choices = dict.fromkeys(job.choice for job in jobs)
    processes = min(processes or _worth_starting(jobs), len(jobs))
    if processes <= 1 or any(job.fixture.path == STANDARD_INPUT for job in jobs):
        for choice in choices:
            _load(choice)
        yield from map(check, jobs)
        return
    # Not forked: the recognisers' libraries have threads of their own.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(processes, context, _leave_interrupts_to_the_parent)
    try:
        list(pool.map(_load, [choice for choice in choices for _ in range(processes)]))
        yield from pool.map(check, jobs)
    except BrokenExecutor as error:
        raise PlayByEarError(
            "A checking process died, perhaps for lack of memory. Try --jobs 1."
        ) from error
    except BaseException:
        for child in context.active_children():
            child.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def check(job: Job) -> Result:
    fixture, began = job.fixture, time.perf_counter()
    name = "standard input" if fixture.path == STANDARD_INPUT else str(fixture.path)
    kind = "scenario" if isinstance(fixture, ScenarioFile) else "clip"
    result = Result(name, kind, job.choice.recogniser, SYNTHETIC in folder_names(fixture.path))
    picture = Picture(job.pictures)
    try:
        _check(fixture, _recogniser(job.choice), result, picture)
    except (PlayByEarError, GrammarError) as error:
        result.error = str(error) if name in str(error) else f"{name}: {error}"
        result.pairs, result.differences = [], []
    result.lanes = picture.finish()
    result.took = time.perf_counter() - began
    return result


def _check(fixture: Fixture, recogniser: Recogniser, result: Result, picture: Picture) -> None:
    if isinstance(fixture, Unreadable):
        raise BadInput(f"{fixture.path}: {fixture.cause}.")
    if isinstance(fixture, Clip):
        check_clip(fixture, recogniser, result, picture)
    elif "recorded" in (file := Table.read(fixture.path)):
        result.kind = "session"
        check_session(file, recogniser, result, picture)
    else:
        check_scenario(read_scenario(file), recogniser, result, picture)


@cache
def _recogniser(choice: Choice) -> Recogniser:
    return open_recogniser(choice.recogniser, choice.model)


def _load(choice: Choice) -> None:
    _recogniser(choice)


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_the_parent, daemon=True).start()


def _die_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _worth_starting(jobs: Sequence[Job]) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    long = sum(_is_long(job.fixture) for job in jobs)
    worth = long + (len(jobs) - long) // _CLIPS_A_PROCESS_IS_WORTH
    return max(1, min(cores or 1, worth, _MOST_PROCESSES))


def _is_long(fixture: Fixture) -> bool:
    path = fixture.path
    is_large = os.path.isfile(path) and os.path.getsize(path) > _LONG_FILE
    return is_large or isinstance(fixture, ScenarioFile)
