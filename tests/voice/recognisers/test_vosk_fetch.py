import stat
import struct
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.model_server import model_server, zipped
from voice.errors import Unavailable
from voice.recognisers.vosk import fetch as vosk_fetch
from voice.recognisers.vosk.fetch import fetch_vosk
from voice.recognisers.vosk.model import english_folder, find_vosk

MODEL = {"english/am/final.mdl": b"sounds" * 99, "english/graph/HCLr.fst": b"words"}


@pytest.fixture
def site(tmp_path, monkeypatch):
    with model_server(monkeypatch, tmp_path / "deep" / "cache") as site:
        site.body = zipped(MODEL)
        yield site


@pytest.fixture
def refusal(tmp_path):
    def fetch():
        with pytest.raises(Unavailable) as refused:
            fetch_vosk(lambda line: None)
        assert not english_folder().exists()
        assert [p for p in tmp_path.rglob("*") if p.is_file() and p.suffix != ".lock"] == []
        return str(refused.value)

    return fetch


def test_model_is_fetched_once_with_progress_in_whole_lines(site):
    site.body = zipped({**MODEL, "english/graph/Gr.fst": bytes(21_000_000)})
    lines = []
    folder = fetch_vosk(lines.append)
    assert (folder / "graph/HCLr.fst").read_bytes() == b"words"
    assert lines[1:3] == ["Downloaded 10 of 21 MB.", "Downloaded 20 of 21 MB."]
    assert fetch_vosk(pytest.fail) == find_vosk(None) == folder
    assert site.requests == 1


def test_two_set_ups_at_once_share_one_download(site):
    with ThreadPoolExecutor(2) as pool:
        assert set(pool.map(fetch_vosk, [lambda line: None] * 2)) == {english_folder()}
    assert site.requests == 1


@pytest.mark.parametrize(
    "name", ["../../../out", "english/../../out", "..\\out", "C:out", "{}/out"]
)
def test_archive_cannot_write_outside_its_folder(name, site, refusal, tmp_path):
    site.body = zipped({**MODEL, name.format(tmp_path): b"x"})
    assert "outside its folder" in refusal()


def test_archive_cannot_hold_a_link(site, refusal, tmp_path):
    link = zipfile.ZipInfo("english/conf")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    site.body = zipped({**MODEL, link: bytes(tmp_path), "english/conf/out": b"x"})
    assert "a link" in refusal()


def test_small_archive_that_unpacks_to_too_much_is_refused(site, refusal, monkeypatch):
    monkeypatch.setattr(vosk_fetch, "MOST_BYTES", 1_000_000)
    site.body = zipped({**MODEL, "english/bomb": bytes(2_000_000)}, zipfile.ZIP_DEFLATED)
    assert "far too much" in refusal()
    site.body = site.body.replace(struct.pack("<I", 2_000_000), struct.pack("<I", 20))
    assert "damaged" in refusal()
    site.body = zipped({**MODEL, **{f"english/{n}": b"" for n in range(1_000)}})
    assert "far too much" in refusal()


def test_download_that_goes_on_and_on_is_stopped(site, refusal, monkeypatch):
    monkeypatch.setattr(vosk_fetch, "MOST_BYTES", 100_000)
    site.body, site.states_length = bytes(1_000_000), False
    assert "far too large" in refusal()


@pytest.mark.parametrize(("states_length", "cause"), [(True, "connection"), (False, "cut off")])
def test_broken_download_leaves_nothing_and_the_next_try_works(states_length, cause, site, refusal):
    site.states_length, site.stops_after = states_length, 400
    assert cause in refusal()
    site.stops_after = None
    assert (fetch_vosk(lambda line: None) / "am/final.mdl").is_file()


def test_stalled_server_is_given_up_on(site, refusal, monkeypatch):
    monkeypatch.setattr(vosk_fetch, "PATIENCE", 0.2)
    site.stops_after, site.stalls = 10, True
    assert "could not be downloaded" in refusal()


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [
        (404, b"", "(404)"),
        (200, b"<html>Sign in to this network</html>", "damaged"),
        (200, zipped(MODEL).replace(b"words", b"wordz"), "damaged"),
        (200, zipped({"README": b"moved"}), "holds no model"),
    ],
    ids=["not found", "a web page", "a flipped byte", "another archive"],
)
def test_anything_but_a_model_is_thrown_away(status, body, cause, site, refusal):
    site.status, site.body = status, body
    assert cause in refusal()


def test_what_a_killed_download_left_is_cleared_away(site):
    draft = english_folder().with_name(f"{english_folder().name}.draft123")
    draft.mkdir(parents=True)
    (draft / "model.zip").write_bytes(b"PK")
    fetch_vosk(lambda line: None)
    assert not draft.exists()


def test_a_sound_archive_that_is_not_the_pinned_one_is_thrown_away(site, refusal):
    site.is_genuine = False
    assert "checksum" in refusal()
