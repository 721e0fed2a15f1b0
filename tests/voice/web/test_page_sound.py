"""How a page's sound is timed, on its way out and on its way in."""

import time
from types import SimpleNamespace

import numpy as np
import pytest

from voice.audio import RATE as LISTENING_RATE
from voice.audio.clock import Clock
from voice.web.messages import BLOCK_HEAD, AudioPacket
from voice.web.page_clock import PageClock
from voice.web.page_sound import PageSound

RATE, FRAMES = 48000, 960
HUM = SimpleNamespace(render=lambda frames: np.full((frames, 2), 0.1, np.float32), skip_to=None)


def seconds_ahead(after, losses_at=()):
    """Of the last block that is sent in `after` seconds, by a page that loses some on the way."""
    clock = Clock()
    sound, began = PageSound(RATE, clock, PageClock()), time.perf_counter()
    sound.play(HUM)
    lossy, blocks = {round(second * RATE) for second in losses_at}, []
    for first in range(0, after * RATE, FRAMES):
        end = (first + FRAMES) / RATE
        packet = AudioPacket(first, FRAMES, end, int(first in lossy), np.zeros((0, 1), np.float32))
        blocks += sound.take(packet, began + end)
    return BLOCK_HEAD.unpack_from(blocks[-1])[0] / RATE - after


def test_losses_while_the_page_starts_delay_no_later_sound():
    assert seconds_ahead(3, losses_at=(0.1, 0.2, 0.3, 0.4)) == seconds_ahead(3)


def test_later_losses_send_sound_further_ahead_for_a_while():
    losses = (2, 2.1, 2.2)
    assert seconds_ahead(3, losses) == pytest.approx(seconds_ahead(3) + 0.06)
    assert seconds_ahead(25, losses) == pytest.approx(seconds_ahead(25))


def seconds_recorded(shift):
    """Of four seconds' samples, from a page whose timestamps shift after the first."""
    sound, began = PageSound(RATE, Clock(), PageClock()), time.perf_counter()
    capture, samples = sound.listen(lambda _: None), np.zeros((FRAMES, 1), np.float32)
    ends = []
    for first in range(0, 5 * RATE, FRAMES):
        end = (first + FRAMES) / RATE + shift * (first >= RATE)
        sound.take(AudioPacket(first, FRAMES, end, 0, samples), began + end)
        capture.catch_up()
        ends.append(capture.samples.end / LISTENING_RATE)
    return ends[-1] - ends[RATE // FRAMES - 1]


@pytest.mark.parametrize("shift", [-0.023, -0.012, 0.012, 0.023])
def test_timestamps_that_shift_by_a_buffer_or_two_do_not_move_the_echo(shift):
    assert seconds_recorded(shift) == pytest.approx(4, abs=0.0002)


def test_a_page_that_has_lost_sound_is_put_back_on_the_clock():
    assert seconds_recorded(0.1) == pytest.approx(4.1, abs=0.01)
