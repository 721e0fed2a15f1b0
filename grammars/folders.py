"""Where the phrases and lines are: ours, and then those of any game that is plugged in."""

from pathlib import Path

LanguageFolder = Path  # one that holds phrases/ and lines/

_folders: tuple[LanguageFolder, ...] = (Path(__file__).parent,)


def add_folder(folder: LanguageFolder) -> None:
    """A file in its phrases/ or lines/ that has the name of one of ours adds to that."""
    global _folders
    _folders = tuple(dict.fromkeys((*_folders, folder)))


def folders() -> tuple[Path, ...]:
    return _folders


def files_in(tops: tuple[Path, ...], pattern: str) -> list[Path]:
    return [path for top in tops for path in sorted(top.glob(pattern))]
