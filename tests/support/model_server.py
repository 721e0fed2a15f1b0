"""Stands in, on loopback, for the site that the Vosk model comes from."""

import hashlib
import io
import threading
import zipfile
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

_PIN = "voice.recognisers.vosk.fetch.SHA256"


def zipped(members, method=zipfile.ZIP_STORED):
    """`members` maps names, or ZipInfos, to their bytes."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        site.requests += 1
        if site.is_genuine:
            site.monkeypatch.setattr(_PIN, hashlib.sha256(site.body).hexdigest())
        self.send_response(site.status)
        if site.states_length:
            self.send_header("Content-Length", len(site.body))
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(memoryview(site.body)[: site.stops_after])
        if site.stalls:
            site.closing.wait()

    def log_message(self, *_):
        pass


@contextmanager
def model_server(monkeypatch, cache):
    """Also gives the test an empty model cache. Set `body` and the rest to shape the answer."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as site:
        site.body, site.status, site.requests = b"", 200, 0
        site.states_length, site.stops_after, site.stalls = True, None, False
        site.is_genuine, site.monkeypatch = (
            True,
            monkeypatch,
        )  # whatever it serves is the pinned one
        site.closing = threading.Event()
        address = f"http://127.0.0.1:{site.server_port}/model.zip"
        monkeypatch.setattr("voice.recognisers.vosk.fetch.URL", address)
        monkeypatch.setattr("voice.storage.places.cache", lambda: cache)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield site
        finally:
            site.closing.set()
            site.shutdown()
