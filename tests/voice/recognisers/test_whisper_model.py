import shutil
from concurrent.futures import ThreadPoolExecutor

import huggingface_hub
import pytest

from voice.cli.options import open_chosen_recogniser
from voice.errors import BadInput, Unavailable
from voice.recognisers.registry import open_recogniser
from voice.recognisers.whisper import convert as whisper_convert
from voice.recognisers.whisper.model import CONVERTED_FILES, HUB_FILES, fetch_whisper, find_whisper
from voice.storage import places
from voice.storage.settings import update_settings


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(places, "cache", lambda: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def offline(monkeypatch):
    def refuse(*_, **__):
        raise ConnectionError

    monkeypatch.setattr(huggingface_hub, "get_session", refuse)


def hub_folder(folder):
    folder.mkdir()
    for name in HUB_FILES:
        (folder / name).write_text("{}")
    return folder


def test_a_fetched_model_is_found_again_in_silence_and_offline(request):
    folder = fetch_whisper(print)
    request.getfixturevalue("offline")
    lines = []
    assert fetch_whisper(lines.append) == find_whisper(folder, lines.append) == folder
    assert lines == []


def test_a_failed_download_names_the_cure_and_leaves_no_model(empty_cache, offline):
    with pytest.raises(Unavailable, match="connect to the internet"):
        fetch_whisper(print)
    assert not [path for path in empty_cache.iterdir() if path.is_dir()]


def test_two_at_once_convert_a_model_once(empty_cache, tmp_path, monkeypatch):
    def convert(source, target):
        target.mkdir()
        for name in CONVERTED_FILES:
            shutil.copy(source / "config.json", target / name)

    monkeypatch.setattr(whisper_convert, "convert", convert)
    source, lines = hub_folder(tmp_path / "hub"), []
    with ThreadPoolExecutor() as pool:
        one, other = pool.map(lambda _: find_whisper(source, lines.append), range(2))
    assert one == other
    assert lines.count("Preparing the speech model.") == 1


def test_damaged_hub_files_are_named(empty_cache, tmp_path):
    with pytest.raises(BadInput, match=r"hub are damaged"):
        open_recogniser("whisper", hub_folder(tmp_path / "hub"))


def test_a_damaged_converted_model_is_named(tmp_path):
    for name in CONVERTED_FILES:
        (tmp_path / name).write_text("{}")
    with pytest.raises(BadInput, match="is damaged"):
        open_recogniser("whisper", tmp_path)


def test_the_saved_model_belongs_to_the_saved_recogniser(tmp_path):
    update_settings(recognizer="whisper", model=str(tmp_path))
    with pytest.raises(BadInput, match="holds no Whisper model"):
        open_chosen_recogniser(None, None)
    update_settings(recognizer="vosk")
    assert type(open_chosen_recogniser("whisper", None)).__name__ == "Whisper"
