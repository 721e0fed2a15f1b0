"""Replaces a file so that a crash leaves the old one or the new, and never half of either."""

import os
from pathlib import Path

from boltons.fileutils import atomic_save


def replace_file(path: Path, data: bytes) -> None:
    """Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = f".{path.name}.{os.getpid()}.tmp"
    with atomic_save(str(path), part_file=draft, overwrite_part=True) as file:
        file.write(data)
