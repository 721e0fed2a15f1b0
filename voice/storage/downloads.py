"""Gets models and voices into the cache, whole or not at all."""

import logging
import shutil
import tempfile
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from pathlib import Path
from threading import Thread

ShowProgress = Callable[[str], None]

_TOLD_EVERY = 25  # megabytes: a screen reader reads each line out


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
            shutil.rmtree(target, ignore_errors=True)
            built.rename(target)
    return True


def from_hub(repository: str, names: Iterable[str], folder: Path, show: ShowProgress) -> None:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import disable_progress_bars

    disable_progress_bars()
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    done: Future[None] = Future()

    def download() -> None:
        try:
            for name in names:
                hf_hub_download(repository, name, local_dir=folder)
            done.set_result(None)
        except Exception as error:
            done.set_exception(error)

    # The hub's own progress is a redrawn bar, so watch the folder grow instead.
    before, told = _megabytes(folder), 0
    Thread(target=download, daemon=True).start()
    while wait([done], timeout=0.25).not_done:
        if (megabytes := _megabytes(folder) - before) >= told + _TOLD_EVERY:
            told = megabytes
            show(f"Downloaded {megabytes} MB.")
    if error := done.exception():
        raise HubFailure(type(error).__name__) from error


def _megabytes(folder: Path) -> int:
    try:
        return sum(path.stat().st_size for path in folder.rglob("*")) // 1_000_000
    except OSError:  # a finished file was renamed while we counted
        return 0
