"""Downloads Vosk's English model and unpacks it, trusting nothing in the archive."""

import stat
import zipfile
import zlib
from pathlib import Path, PureWindowsPath

import requests

from voice.errors import BadInput, Unavailable
from voice.recognisers.vosk.model import ENGLISH, english_folder, find_vosk, holds_model
from voice.storage import proxies
from voice.storage.downloads import ShowProgress, install, sha256

URL = f"https://alphacephei.com/vosk/models/{ENGLISH}.zip"
SHA256 = "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498"
MOST_BYTES = 400_000_000  # packed or unpacked; the English model is about 40 MB packed
MOST_FILES = 1_000
PATIENCE = 30  # seconds of silence from the server
_CONNECTING = 4  # seconds
_TOLD_EVERY = 10_000_000  # bytes: a screen reader reads each line out


class _Refused(Exception):
    """What is wrong with the archive."""


def fetch_vosk(show: ShowProgress) -> Path:
    """The English model's folder. It appears whole or not at all. Raises Unavailable."""
    target = english_folder()
    try:
        install(target, holds_model, lambda scratch: _unzipped(scratch, show))
    except requests.RequestException as error:
        proxies.raise_if_socks(error)
        cause = "the connection failed" if error.response is None else error.response.status_code
        raise Unavailable(
            f"The Vosk model could not be downloaded ({cause}{proxies.by_way_of(URL)}): connect to "
            f"the internet and try again, or unzip {URL} yourself and name its folder with --model."
        ) from error
    except _Refused as error:
        raise Unavailable(
            f"The download of the Vosk model was thrown away, as {error}: try again later, "
            "or name a model's folder with --model."
        ) from error
    except OSError as error:
        raise Unavailable(
            f"The Vosk model cannot be saved in {target.parent} ({error.strerror or error}): "
            "make 150 MB of room there and try again."
        ) from error
    return target


def _unzipped(scratch: Path, show: ShowProgress) -> Path:
    archive, unpacked = scratch / "model.zip", scratch / "unpacked"
    show(f"Downloading the speech model {ENGLISH}, about 40 MB. This happens once.")
    _download(archive, show)
    if sha256(archive) != SHA256:
        raise _Refused("it is cut off or damaged: its checksum is wrong")
    show("Unpacking the speech model.")
    _unpack(archive, unpacked)
    try:
        return find_vosk(unpacked)
    except BadInput:
        raise _Refused("it holds no model") from None


def _download(archive: Path, show: ShowProgress) -> None:
    with (
        requests.get(URL, stream=True, timeout=(_CONNECTING, PATIENCE)) as response,
        archive.open("wb") as file,
    ):
        response.raise_for_status()
        stated = response.headers.get("Content-Length", "")
        total = int(stated) if stated.isdecimal() else 0
        of_total = f" of {total // 1_000_000}" if total else ""
        told = 0
        for data in response.iter_content(65_536):
            file.write(data)
            if max(total, file.tell()) > MOST_BYTES:
                raise _Refused("it is far too large")
            if file.tell() >= told + _TOLD_EVERY:
                told += _TOLD_EVERY
                show(f"Downloaded {told // 1_000_000}{of_total} MB.")


def _unpack(archive: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(archive) as zipped:
            members = zipped.infolist()
            # A member never yields more than its stated size: zipfile stops there.
            if len(members) > MOST_FILES or sum(m.file_size for m in members) > MOST_BYTES:
                raise _Refused("it would unpack to far too much")
            for member in members:
                _check(member)
            zipped.extractall(folder)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise _Refused("it is cut off or damaged") from error
    except (FileExistsError, NotADirectoryError, IsADirectoryError) as error:
        raise _Refused("it uses one name for a file and a folder") from error


def _check(member: zipfile.ZipInfo) -> None:
    # Windows' rules are the stricter: both kinds of slash, and drives.
    name = PureWindowsPath(member.filename)
    if name.anchor or ".." in name.parts:
        raise _Refused(f"it names a place outside its folder, {member.filename!r}")
    if stat.S_IFMT(member.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        raise _Refused(f"it holds a link or a device, {member.filename!r}")
    # Other methods are unpacked a whole block at a time, with no bound on memory.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise _Refused("it is packed in an unusual way")
