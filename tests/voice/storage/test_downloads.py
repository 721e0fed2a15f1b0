"""The hub's real library, in a process of its own, against a stand-in for the hub on loopback."""

import hashlib
import os
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.model_server import model_server
from tests.support.running import ROOT
from voice.errors import Unavailable
from voice.recognisers.vosk.fetch import fetch_vosk

SIZE, REVISION = 33_000_000, "c0ffee".ljust(40, "0")
FETCH = """
import sys, pathlib
from voice.storage.downloads import HubFiles, from_hub
try:
    wanted = HubFiles("a/b", sys.argv[1], ("weights",), sys.argv[2])
    from_hub(wanted, pathlib.Path(sys.argv[3]), lambda line: print(line, flush=True))
except Exception as error:
    sys.exit(f"{type(error).__name__}: {error}")
"""


class Hub(BaseHTTPRequestHandler):
    """Offers its file through Xet too, and holds the end back until progress has been shown."""

    def do_HEAD(self):
        self.send_response(200 if self.path.endswith("/weights") else 404)
        route = f"http://127.0.0.1:{self.server.server_port}/xet"
        headers = {"X-Repo-Commit": REVISION, "ETag": '"1"', "Content-Length": SIZE}
        for name, value in {
            **headers,
            "X-Xet-Hash": "0" * 64,
            "X-Xet-Refresh-Route": route,
        }.items():
            self.send_header(name, value)
        self.end_headers()

    def do_GET(self):
        if not self.path.endswith("/weights"):
            return self.send_error(404)
        self.do_HEAD()
        self.wfile.write(bytes(SIZE - 1))
        self.server.shown.wait(30)
        self.wfile.write(bytes(1))

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    for name in list(os.environ):
        if name.startswith("HF_") or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)


@pytest.fixture
def dead_port():
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        yield unanswered.getsockname()[1]


def fetching(port, folder):
    digest = hashlib.sha256(bytes(SIZE)).hexdigest()
    return subprocess.Popen(
        [sys.executable, "-c", FETCH, REVISION, digest, folder / "model"],
        env=os.environ | {"HF_ENDPOINT": f"http://127.0.0.1:{port}", "HF_HOME": str(folder)},
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def test_a_file_that_is_offered_through_xet_still_shows_its_progress(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        hub.shown = threading.Event()
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        with fetching(hub.server_port, tmp_path) as fetch:
            progress = next((line for line in fetch.stdout if line.startswith("Downloaded")), "")
            hub.shown.set()
            errors = fetch.communicate()[1]
        hub.shutdown()
    assert (fetch.returncode, errors) == (0, "")
    assert 25 <= int(progress.split()[1]) < SIZE / 1e6


PROXIES = pytest.mark.parametrize(
    ("variable", "scheme", "told"),
    [
        ("ALL_PROXY", "socks5", "cannot go through the SOCKS proxy"),
        ("ALL_PROXY", "socks", "cannot go through the SOCKS proxy"),
        ("HTTP_PROXY", "http", "by way of the proxy"),
    ],
)


@PROXIES
def test_a_proxy_in_the_way_of_the_hub_is_named_without_its_password(
    variable, scheme, told, dead_port, tmp_path, monkeypatch
):
    monkeypatch.setenv(variable, f"{scheme}://zoe:secret@127.0.0.1:{dead_port}/")
    errors = fetching(dead_port, tmp_path).communicate()[1]
    assert f"{told} 127.0.0.1:{dead_port} in {variable}" in errors
    assert "secret" not in errors


@PROXIES
def test_a_proxy_in_the_way_of_vosks_site_is_named(
    variable, scheme, told, dead_port, tmp_path, monkeypatch
):
    with model_server(monkeypatch, tmp_path):
        monkeypatch.delenv("no_proxy")
        monkeypatch.setenv(variable, f"{scheme}://127.0.0.1:{dead_port}")
        with pytest.raises(Unavailable, match=f"{told} 127.0.0.1:{dead_port} in {variable}"):
            fetch_vosk(lambda line: None)
