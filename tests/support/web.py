"""`playbyear web` in a process of its own, and pages that are plain WebSocket clients."""

import json
import threading
import time
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import requests
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.running import PATIENCE_S, Running

PHONES = ("--phones", "--host", "127.0.0.1")


class Served(Running):
    def __init__(self, *args, **options):
        super().__init__("web", *args, "--port", 0, "--no-open", **options)
        self.listening = self.next("listening")
        self.url = self.listening["url"]
        self.origin = origin_of(self.url)
        self.key = self.url.partition("key=")[2]

    def board(self, **equipment):
        """With Start pressed. By default it has no sound, and its lines take no time."""
        page = PlainPage(self.origin, self.key)
        page.send("equipped", **equipment)
        return page

    def join(self, **proof):
        origin = origin_of(self.listening["phones_url"])
        return fetch(f"{origin}/join", json=proof, headers={"Origin": origin})

    def phone(self, key=None, colour=None, **link):
        url = self.listening["phones_url"]
        key = key or self.join(keys=[urlsplit(url).fragment]).json()["key"]
        page = PlainPage(origin_of(url), key, **link)
        if colour:
            page.send("sit", colour=colour)
            page.until(lambda screen: screen["seat"])
        return page


class PlainPage:
    """Its clock is `skew` seconds ahead of ours. Until `frozen`, it answers pings.

    What it sends takes `delay` seconds, but for every other ping, as on a network with jitter.
    """

    def __init__(self, origin, key, skew=1000.0, delay=0.0):
        self.key, self.skew, self.delay, self.frozen = key, skew, delay, False
        self.screen, self.received, self.blocks, self.pings = {}, [], [], 0
        self.is_closed = False
        self._changed = threading.Condition()
        self.socket = open_socket(origin, f"/socket?key={key}")
        self.welcome = json.loads(self.socket.recv(PATIENCE_S))
        self._clock = open_socket(origin, f"/clock?page={self.welcome['page']}")
        for work in (self._read, self._answer_pings, self._beat):
            threading.Thread(target=work, daemon=True).start()

    def now(self):
        return time.perf_counter() + self.skew

    def send(self, kind, **fields):
        self._send_after(self.delay, self.socket, {"type": kind, **fields})

    def flood(self, count, kind, **fields):
        for _ in range(count):
            self.send(kind, **fields)

    def touch(self, button, **fields):
        usual = {"time": self.now(), "question": self.screen.get("question", 0)}
        self.send("touch", id=button, **usual | fields)

    def answer(self, button):
        """Waits for it to be offered, and then for the next question."""
        self.until(lambda _: button in self.buttons())
        question = self.screen["question"]
        self.touch(button)
        self.until(lambda screen: screen["question"] > question)

    def buttons(self, *ranks):
        return [b["id"] for b in self.screen["buttons"] if not ranks or b["rank"] in ranks]

    def of(self, kind):
        return [message for message in self.received if message["type"] == kind]

    def until(self, condition):
        with self._changed:
            found = self._changed.wait_for(
                lambda: self.screen and condition(self.screen), PATIENCE_S
            )
        assert found, f"still {self.screen} after {self.of('say')[-3:]}"
        return found

    def closed(self):
        """Waits for the server to close it, and returns the code."""
        with self._changed:
            assert self._changed.wait_for(lambda: self.is_closed, PATIENCE_S)
        return self.socket.close_code

    def close(self):
        self.socket.close()

    def _read(self):
        with suppress(ConnectionClosed):
            for data in self.socket:
                with self._changed:
                    if isinstance(data, bytes):
                        self.blocks.append(data)
                    else:
                        self.received.append(message := json.loads(data))
                        self.screen = self.screen | message.get("changes", {})
                    self._changed.notify_all()
        with self._changed:
            self.is_closed = True
            self._changed.notify_all()

    def _answer_pings(self):
        with suppress(ConnectionClosed):
            for number in self._clock:
                if not self.frozen:
                    reading = {"ping": int(number), "time": self.now()}
                    self._send_after(self.delay * (int(number) % 2), self._clock, reading)
                    with self._changed:
                        self.pings += 1
                        self._changed.notify_all()

    def _beat(self):
        while not self.is_closed:
            if self.screen.get("is_racing") and not self.frozen:
                self.send("beat", time=self.now() - 0.02)
            time.sleep(0.04)

    def _send_after(self, delay, socket, message):
        def send():
            with suppress(ConnectionClosed):
                socket.send(json.dumps(message))

        threading.Timer(delay, send).start() if delay else send()


def fetch(url, **options):
    """A POST if it has `json`. It goes past any proxy that the environment names."""
    with requests.Session() as direct:
        direct.trust_env = False
        return direct.request("POST" if "json" in options else "GET", url, **options)


def origin_of(url):
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}"


def open_socket(to, path, **options):
    usual = {"origin": to, "proxy": None, "open_timeout": PATIENCE_S, "ping_interval": None}
    opening = connect(to.replace("http", "ws", 1) + path, **usual | options)
    return ExitStack().enter_context(opening)  # it closes with its server
