"""The recordings are fetched from a server on loopback, with sounds made here in their place."""

import hashlib
import io
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pytest
import soundfile

from tests.support.in_process import playbyear
from voice.audio.mixer import OUTPUT_RATE
from voice.cues import Sound
from voice.speaking import effects
from voice.speaking.backdrops import backdrop_clip
from voice.speaking.effects import effect
from voice.storage import recordings

PITCH = 431
RECORDED = [
    *map(Sound, ("elephant", "camel", "horse", "cow", "sheep", "pig", "cat", "mouse", "latch")),
    *(Sound("crash", thing=thing) for thing in ("elephant", "mouse", "penguin", "pretzel man")),
    Sound("bump", thing="stones"),
]


def hum():
    file, time = io.BytesIO(), np.arange(3 * 44_100) / 44_100
    soundfile.write(file, 0.3 * np.sin(2 * np.pi * PITCH * time), 44_100, format="OGG")
    return file.getvalue()


class Handler(SimpleHTTPRequestHandler):
    def log_request(self, *_):
        self.server.requests += 1

    def log_message(self, *_):
        pass


def forget_sounds():
    effects._effect.cache_clear()
    backdrop_clip.cache_clear()


@pytest.fixture
def site(tmp_path, monkeypatch):
    (folder := tmp_path / "site").mkdir()
    data = hum()
    for name in recordings.CHECKSUMS:
        (folder / f"sounds_{name}.ogg").write_bytes(data)
        monkeypatch.setitem(recordings.CHECKSUMS, name, hashlib.sha256(data).hexdigest())
    monkeypatch.setattr("voice.storage.places.cache", lambda: tmp_path / "cache")
    monkeypatch.setattr("voice.cli.setup._prepare", lambda *_: None)  # the speech model
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    forget_sounds()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as site:
        site.folder, site.requests, site.cache = folder, 0, tmp_path / "cache" / "recordings"
        monkeypatch.setenv(recordings.SOURCE_VARIABLE, f"http://127.0.0.1:{site.server_port}/")
        threading.Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
        yield site
        site.shutdown()
    forget_sounds()


def is_recorded(sound):
    return not np.array_equal(effect(sound, recorded=True), effect(sound))


def test_setup_fetches_them_once_and_then_they_are_played(site):
    synthesised = {name: backdrop_clip(name) for name in ("engine", "rain", "storm")}
    assert not any(map(is_recorded, RECORDED))
    assert "The recordings are ready" in playbyear("setup").out
    assert (playbyear("setup").status, site.requests) == (0, len(recordings.CHECKSUMS))
    forget_sounds()
    assert all(map(is_recorded, RECORDED)) and not is_recorded(Sound("fox"))
    assert not any(np.array_equal(backdrop_clip(name), was) for name, was in synthesised.items())
    cow = effect(Sound("cow"), recorded=True)[:, 0]
    assert np.abs(np.fft.rfft(cow, OUTPUT_RATE)).argmax() == PITCH and len(cow) < 2 * OUTPUT_RATE


@pytest.mark.parametrize(
    ("served", "cause"),
    [(None, "status 404"), (b"a login page", "checksum"), (bytes(3_000_000), "checksum")],
    ids=["missing", "wrong", "huge"],
)
def test_one_that_does_not_arrive_whole_is_named_and_synthesised(site, served, cause):
    cow = site.folder / "sounds_cow_moo_01.ogg"
    cow.unlink() if served is None else cow.write_bytes(served)
    done = playbyear("setup")
    assert done.status == 0 and cow.name in done.out and cause in done.out
    assert len(list(site.cache.iterdir())) == len(recordings.CHECKSUMS) - 1
    assert is_recorded(Sound("pig")) and not is_recorded(Sound("cow"))


def test_one_that_is_damaged_later_is_not_played_and_is_fetched_again(site):
    playbyear("setup")
    (site.cache / "sounds_cat_meow.ogg").write_bytes(b"OggS")
    assert not is_recorded(Sound("cat"))
    playbyear("setup")
    assert (recordings.missing(), site.requests) == ([], len(recordings.CHECKSUMS) + 1)


def test_a_connection_that_fails_is_tried_once_and_fails_no_setup(site, monkeypatch):
    tries = []
    monkeypatch.setattr(Handler, "do_GET", lambda one: tries.append(one))
    done = playbyear("setup")
    assert (done.status, len(tries)) == (0, 1) and "the connection failed" in done.out


def test_an_empty_address_fetches_none(site, monkeypatch):
    monkeypatch.setenv(recordings.SOURCE_VARIABLE, "")
    assert (playbyear("setup").out, site.requests) == ("", 0)


def test_the_manual_credits_each_one():
    manual = (Path(__file__).parents[3] / "docs" / "sound.md").read_text()
    assert [name for name in recordings.CHECKSUMS if f"`{name}`" not in manual] == []
