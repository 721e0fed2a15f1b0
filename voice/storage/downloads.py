"""Gets models and voices into the cache, whole or not at all."""

import hashlib
import logging
import os
import shutil
import tempfile
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass
from pathlib import Path
from threading import Event, Thread

from voice.storage import proxies

ShowProgress = Callable[[str], None]

_TOLD_EVERY = 25  # megabytes: a screen reader reads each line out
_QUIET_AT_MOST_S, _PATIENCE_S = 3, 120  # for the hub's first answer
_CHECKSUMS = "SHA256SUMS"


@dataclass(frozen=True)
class HubFiles:
    repository: str
    revision: str
    names: tuple[str, ...]
    sha256: str  # of the last, which holds the weights


class HubFailure(Exception):
    """The hub's errors share no base class with its HTTP library's. This names their type."""


def install(target: Path, is_whole: Callable[[Path], bool], build: Callable[[Path], Path]) -> bool:
    """Unless it is there already, moves in the folder that `build` makes in a scratch one."""
    if is_whole(target):
        return False

    from filelock import FileLock

    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(target.with_name(f"{target.name}.lock")):
        if is_whole(target):
            return False
        for abandoned in target.parent.glob(f"{target.name}.draft*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=f"{target.name}.draft", dir=target.parent) as draft:
            built = build(Path(draft))
            _seal(built)
            shutil.rmtree(target, ignore_errors=True)
            built.rename(target)
    return True


def is_draft(path: Path) -> bool:
    return any(".draft" in part for part in path.parts)


def damaged_file(folder: Path) -> Path | None:
    """One that has changed since `install` put it there. Other folders have no list to go by."""
    try:
        lines = (folder / _CHECKSUMS).read_text("utf-8", "replace").splitlines()
    except FileNotFoundError:
        return None
    for digest, _, name in (line.partition("  ") for line in lines):
        if "\0" in name or not (folder / name).is_file() or sha256(folder / name) != digest:
            return folder / (name if name.isprintable() and name else _CHECKSUMS)
    return None


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def from_hub(wanted: HubFiles, folder: Path, show: ShowProgress) -> None:
    """Raises HubFailure, or Unavailable if a SOCKS proxy is in the way."""
    # Read as the library loads. Through Xet a file does not grow as it comes, so shows no progress.
    os.environ.update(HF_HUB_DISABLE_XET="1", HF_HUB_DISABLE_TELEMETRY="1")
    from huggingface_hub import get_session, hf_hub_download, hf_hub_url
    from huggingface_hub.utils.tqdm import disable_progress_bars

    disable_progress_bars()
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    address = hf_hub_url(wanted.repository, wanted.names[0], revision=wanted.revision)
    done: Future[None] = Future()
    answered = Event()

    def download() -> None:
        try:
            # With no network, the download itself would go on trying for half a minute.
            get_session().head(address, timeout=_PATIENCE_S)
            answered.set()
            for name in wanted.names:
                hf_hub_download(wanted.repository, name, revision=wanted.revision, local_dir=folder)
            done.set_result(None)
        except Exception as error:
            done.set_exception(error)
            answered.set()

    # The hub's own progress is a redrawn bar, so watch the folder grow instead.
    before, told = _megabytes(folder), 0
    Thread(target=download, daemon=True).start()
    if not answered.wait(_QUIET_AT_MOST_S):
        show("There is no answer yet: check the network. Still trying.")
    while wait([done], timeout=0.25).not_done:
        if (megabytes := _megabytes(folder) - before) >= told + _TOLD_EVERY:
            told = megabytes
            show(f"Downloaded {megabytes} MB.")
    if error := done.exception():
        proxies.raise_if_socks(error)
        raise HubFailure(type(error).__name__ + proxies.by_way_of(address)) from error
    if sha256(folder / wanted.names[-1]) != wanted.sha256:
        raise HubFailure("its checksum is wrong")


def _seal(folder: Path) -> None:
    """Lists the files' checksums, and puts everything on disk: a rename can get there first."""
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    lines = (f"{sha256(path)}  {path.relative_to(folder).as_posix()}\n" for path in files)
    (folder / _CHECKSUMS).write_text("".join(lines), "utf-8")
    for path in (*files, folder / _CHECKSUMS):
        with path.open("rb+") as file:
            os.fsync(file.fileno())


def _megabytes(folder: Path) -> int:
    try:
        return sum(path.stat().st_size for path in folder.rglob("*")) // 1_000_000
    except OSError:  # a finished file was renamed while we counted
        return 0
