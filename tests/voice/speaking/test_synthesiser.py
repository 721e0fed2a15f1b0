import io
import itertools
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
import soundfile

from voice.audio.loudness import LEVEL, PEAK, loudness
from voice.audio.mixer import OUTPUT_RATE
from voice.errors import Unavailable
from voice.speaking import process
from voice.speaking.shaping import decoded
from voice.speaking.synthesiser import open_synthesiser
from voice.storage import places

LINE = "Red swerves left and grabs a shiny coin."


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(places, "cache", lambda: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def synthesiser(cache):
    synthesiser = open_synthesiser()
    yield synthesiser
    synthesiser.close()


def engine_of(synthesiser):
    return synthesiser._system._process


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def test_every_voice_is_trimmed_and_equally_loud(synthesiser):
    for voice in synthesiser.voices() + synthesiser.player_voices():
        samples = synthesiser.render(LINE, 180, voice)
        assert samples.dtype == np.float32
        assert loudness(samples, OUTPUT_RATE) == pytest.approx(LEVEL, rel=0.06)
        assert np.abs(samples).max() <= PEAK
        edge = OUTPUT_RATE // 50
        assert min(np.abs(samples[:edge]).max(), np.abs(samples[-edge:]).max()) > 0.002


def test_each_higher_rate_is_faster_up_to_the_very_top(synthesiser):
    lengths = [len(synthesiser.render(LINE, rate)) for rate in range(100, 451, 25)]
    assert all(faster < slower for slower, faster in itertools.pairwise(lengths))
    assert lengths[0] > 3.5 * lengths[-1]


def test_a_change_of_rate_is_never_dropped(synthesiser):
    for number in range(30):
        slow, fast = (len(synthesiser.render(f"Suitcase {number}", rate)) for rate in (100, 400))
        assert slow > 3 * fast


def test_voices_on_offer_really_differ(synthesiser):
    assert synthesiser.voices()[0] == ""
    for voices in (synthesiser.voices(), synthesiser.player_voices()):
        assert len(voices) >= 4
        spectra = [np.abs(np.fft.rfft(synthesiser.render(LINE, 180, v), 1 << 17)) for v in voices]
        for one, other in itertools.combinations(spectra, 2):
            assert np.corrcoef(one, other)[0, 1] < 0.9


@pytest.mark.parametrize("unknown", ["no-such-voice", "piper:gone"])
def test_unknown_voice_gives_way_to_the_default_not_the_last_used(synthesiser, unknown):
    synthesiser.render("Aye.", 180, "en-gb-scotland")
    spoken = synthesiser.render(LINE, 180, unknown)
    assert len(spoken) == pytest.approx(len(synthesiser.render(LINE, 180)), rel=0.005)


def test_odd_text_is_spoken_or_silent_but_never_an_error(synthesiser):
    assert [len(synthesiser.render(text, 180)) for text in ("", " \n", "...")] == [0, 0, 0]
    plain = len(synthesiser.render("one two", 180))
    assert len(synthesiser.render("one\0two\ud800", 180)) == plain
    assert len(synthesiser.render('Zoë says "<stop>" & wins', 180)) > plain


def test_threads_each_get_their_own_line(synthesiser):
    lines = ["go " * count for count in range(1, 13)]
    with ThreadPoolExecutor(4) as pool:
        lengths = list(pool.map(lambda line: len(synthesiser.render(line, 300)), lines))
    assert lengths == sorted(set(lengths))


@pytest.mark.parametrize("mishap", [signal.SIGKILL, signal.SIGSTOP])
def test_engine_that_dies_or_hangs_is_replaced(synthesiser, monkeypatch, mishap):
    monkeypatch.setattr(process, "LINE_PATIENCE_S", 1.5)
    first = engine_of(synthesiser)
    first.send_signal(mishap)
    assert len(synthesiser.render("Hello", 180))
    assert first.poll() is not None


def test_engine_is_silent_outlives_ctrl_c_and_dies_with_its_parent(tmp_path):
    script = """
import signal, sys
from voice.speaking.synthesiser import open_synthesiser
signal.signal(signal.SIGINT, lambda *_: None)
synthesiser = open_synthesiser()
for line in sys.stdin:
    synthesiser.render(line, 180)
    print(synthesiser._system._process.pid, flush=True)
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    env = os.environ | {"XDG_CACHE_HOME": str(tmp_path)}
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, env=env, text=True, start_new_session=True, **pipes) as game:
        print("one", file=game.stdin, flush=True)
        engine = int(game.stdout.readline())
        os.killpg(game.pid, signal.SIGINT)
        print("two", file=game.stdin, flush=True)
        assert int(game.stdout.readline()) == engine
        game.kill()
    deadline = time.monotonic() + 20
    while is_running(engine) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not is_running(engine)


def test_missing_engine_is_one_sentence_with_the_cure(tmp_path, monkeypatch):
    monkeypatch.setenv("ESPEAK_DATA_PATH", str(tmp_path))
    (tmp_path / "espeak-ng-data").mkdir()
    with pytest.raises(Unavailable, match="apt install espeak-ng"):
        open_synthesiser()


def test_line_rendered_in_an_earlier_run_needs_no_engine(synthesiser):
    first = synthesiser.render(LINE, 180)
    later = open_synthesiser()
    later.close()
    assert np.array_equal(later.render(LINE, 180), first)
    with pytest.raises(Unavailable):
        later.try_voice("")


def test_aiff_as_macos_writes_it_is_decoded():
    file = io.BytesIO()
    soundfile.write(file, 0.5 * np.sin(np.arange(22_050) * 0.1), 22_050, format="AIFF")
    samples = decoded(file.getvalue())
    assert len(samples) == pytest.approx(OUTPUT_RATE, abs=50)
    assert samples.max() == pytest.approx(0.5, abs=0.02)
