"""Gives plain pages microphones, in a room where each also hears the others and the board."""

import threading
import time
from contextlib import suppress

import numpy as np
from websockets.exceptions import ConnectionClosed

from tests.support.scenes import across_a_room, hiss
from voice.audio import RATE
from voice.web.messages import BLOCK_HEAD, FULL_SCALE, PACKET_HEAD

NEIGHBOUR, ECHO = 10 ** (-15 / 20), 0.15  # gains
_PACKET, _LONGEST = RATE // 50, 400 * RATE


class WebRoom:
    """The first page is the board. This presses its Start."""

    def __init__(self, board, *phones):
        self._pages, self._began, self._sent = (board, *phones), time.perf_counter(), 0
        self._heard = hiss(np.zeros((len(self._pages), _LONGEST), np.float32))
        for page in (*phones, board):
            page.send("equipped", rate=RATE, microphone=True)
        threading.Thread(target=self._stream, daemon=True).start()

    def speak(self, own, voice):
        """Into one page, a moment from now."""
        first = round((time.perf_counter() - self._began + 0.2) * RATE)
        for page, heard in zip(self._pages, self._heard, strict=True):
            sound = voice if page is own else NEIGHBOUR * across_a_room(voice, 0.003)
            heard[first : first + len(sound)] += sound

    def _stream(self):
        blocks, played = self._pages[0].blocks, 0
        with suppress(ConnectionClosed):
            while (end := self._sent + _PACKET) <= _LONGEST:
                ended = self._began + end / RATE
                time.sleep(max(0, ended - time.perf_counter()))
                fresh = blocks[played:]
                missed, played = sum(not self._play(block) for block in fresh), played + len(fresh)
                for page, heard in zip(self._pages, self._heard, strict=True):
                    head = PACKET_HEAD.pack(self._sent, ended + page.skew, _PACKET, missed)
                    samples = (heard[self._sent : end] * FULL_SCALE).astype("<i2")
                    page.socket.send(head + samples.tobytes())
                self._sent = end

    def _play(self, block):
        """Returns whether it came in time."""
        first = round(BLOCK_HEAD.unpack_from(block)[0])
        mono = np.frombuffer(block, "<i2", offset=BLOCK_HEAD.size).reshape(-1, 2).mean(axis=1)
        self._heard[:, first : first + len(mono)] += ECHO * mono / FULL_SCALE
        return first >= self._sent
