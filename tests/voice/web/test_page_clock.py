import numpy as np
import pytest

from voice.web.page_clock import FURTHEST_BACK, WITHIN_THE_PAGE, PageClock


def compared(delays, skew=500.0, clock=None, since=0.0):
    """Each delay is a ping's way out and its way back."""
    clock = clock or PageClock()
    for ping, (out, back) in enumerate(delays):
        sent = since + 0.2 * ping
        clock.compare(sent, sent + out + skew, sent + out + back)
    return clock


@pytest.mark.parametrize("seed", range(5))
def test_jitter_of_150_ms_moves_a_time_by_less_than_10(seed):
    clock = compared(np.random.default_rng(seed).uniform(0, 0.15, (60, 2)))
    assert clock.when(520.0, arrived=20.15) == pytest.approx(20.0, abs=0.01)


def test_a_page_cannot_date_anything_further_back_than_its_network_explains():
    assert compared([(0.01, 0.01)] * 20).when(505.0, 20.0) == pytest.approx(19.98 - WITHIN_THE_PAGE)
    assert compared([(0.01, 3.0)] * 20).when(505.0, 20.0) == 20.0 - FURTHEST_BACK


def test_nothing_is_dated_after_its_arrival_or_before_the_clocks_were_compared():
    assert compared([(0.01, 0.01)] * 20).when(599.0, 20.0) == PageClock().when(3.0, 20.0) == 20.0


def test_a_clock_that_stood_still_while_the_phone_slept_is_followed_at_once():
    clock = compared([(0.01, 0.01)], skew=440.0, clock=compared([(0.01, 0.01)] * 20), since=70.0)
    assert clock.when(511.0, 71.01) == pytest.approx(71.0)
