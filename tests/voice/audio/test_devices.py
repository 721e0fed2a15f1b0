"""Real PortAudio against a real sound server."""

import os
import subprocess
import sys
import time

import numpy as np
import pytest

from tests.support.virtual_audio import VirtualAudio
from voice.audio import RATE
from voice.audio.clock import Clock
from voice.audio.devices import Loudspeaker, Microphones, MicSpec, rescan_devices
from voice.cues import Sound
from voice.doctor.measures import echo_lag
from voice.errors import Unavailable
from voice.plugins import load_plugins
from voice.settings import Settings
from voice.speaking.cue_player import AudioCuePlayer

CHANCE = np.random.default_rng(0)
BURST = CHANCE.normal(0, 0.1, RATE // 2)


def in_own_process(**server):
    """ALSA reads its configuration once a process. The test also fails if anything is printed."""

    def decorate(story):
        def test():
            done = subprocess.run(
                [sys.executable, "-m", "tests.voice.audio.test_devices", story.__name__],
                cwd=os.path.join(os.path.dirname(__file__), "../../.."),
                capture_output=True,
                text=True,
                timeout=120,
            )
            assert (done.stdout + done.stderr, done.returncode) == ("", 0)

        def run():
            with VirtualAudio(**server) as audio:
                os.environ.update(audio.env)
                story(audio)

        test.run = run
        return test

    return decorate


def hiss(frames):
    return np.repeat(CHANCE.normal(0, 0.1, (frames, 1)), 2, axis=1).astype(np.float32)


def read(microphones, seconds):
    blocks, deadline = [], time.monotonic() + 30
    while sum(map(len, blocks)) < seconds * RATE:
        assert time.monotonic() < deadline
        blocks.append(microphones.read(0.1))
    return np.concatenate(blocks)


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@in_own_process()
def test_each_microphone_has_its_column_on_one_clock_and_a_busy_reader_loses_nothing(audio):
    clock = Clock()
    time.sleep(0.2)
    specs = [MicSpec(), MicSpec("vmic2"), MicSpec("vmic1"), MicSpec("vmic1", 1)]
    microphones = Microphones(specs, clock)
    time.sleep(0.3)
    before = clock.now()
    audio.speak(BURST)
    after = clock.now()
    time.sleep(1.5)
    heard = read(microphones, after + 1)
    assert heard.dtype == np.float32
    assert not heard[:, 1].any()
    assert before - 0.15 < np.flatnonzero(heard[:, 0])[0] / RATE < after
    assert 0.75 < np.sum(heard[:, 0] ** 2) / np.sum(BURST**2) < 1.05
    assert abs(echo_lag(heard[:, 0], heard[:, 2])) < 0.02
    assert np.array_equal(heard[:, 2], heard[:, 3])
    with pytest.raises(Unavailable, match="has no channel 99"):
        Microphones([MicSpec("vmic3", 99)], clock)


@in_own_process(echo=0.5)
def test_reference_is_what_the_microphone_then_hears(audio):
    clock = Clock()
    loudspeaker, microphones = Loudspeaker(hiss, clock), Microphones([MicSpec()], clock)
    position, blocks = 0, []
    while position < 3 * RATE:
        heard = microphones.read(0.1)[:, 0]
        blocks.append([heard, loudspeaker.played(position, len(heard))])
        position += len(heard)
    heard, reference = np.hstack(blocks)[:, -2 * RATE :]
    assert 0 < echo_lag(heard, reference) < 0.25
    assert heard.std() / reference.std() == pytest.approx(0.5, abs=0.15)


@in_own_process(stereo=True)
def test_late_loudspeaker_plays_what_was_queued_in_stereo_and_on_the_clock(audio):
    clock = Clock()
    cue_player = AudioCuePlayer(None, Settings(), realtime=True)
    for _ in range(3):
        cue_player.queue(Sound("card", "red", "left"))
    recording = audio.record()
    eventually(lambda: len(recording.samples()) > RATE // 2)
    opening = clock.now()
    Loudspeaker(cue_player.render, clock, skip_to=cue_player.skip_to)
    opened = clock.now()
    eventually(lambda: recording.samples().any())
    left, right = recording.stop().std(axis=0)
    assert left > 3 * right
    assert opening < cue_player.progress(1e9)[0].at < opened + 0.25


@in_own_process()
def test_stalled_microphone_turns_to_silence_and_the_others_go_on(audio):
    clock = Clock()
    microphones = Microphones([MicSpec("vmic1"), MicSpec("vmic2")], clock)
    audio.suspend(0)
    audio.speak(BURST, mic=1)
    heard = read(microphones, clock.now() + 0.3)
    assert heard[:, 1].any() and not heard[:, 0].any()
    eventually(lambda: microphones.failure)
    assert '"vmic1" has stopped' in microphones.failure
    microphones.close()


@in_own_process(echo=0.5)
def test_everything_reopens_after_the_sound_server_is_restarted(audio):
    clock = Clock()
    for _ in range(2):
        loudspeaker, microphones = Loudspeaker(hiss, clock), Microphones([MicSpec()], clock)
        assert read(microphones, clock.now() + 0.3).any()
        audio.stop()
        eventually(lambda: loudspeaker.failure and microphones.failure)  # noqa: B023
        assert len(read(microphones, 0.1)), "the game's time must go on"
        rescan_devices()
        with pytest.raises(Unavailable, match="start the sound server"):
            Microphones([MicSpec()], clock)
        audio.start()
        rescan_devices()


@in_own_process()
def test_frozen_server_is_a_failure_and_closing_does_not_hang(audio):
    clock = Clock()
    loudspeaker, microphones = Loudspeaker(hiss, clock), Microphones([MicSpec()], clock)
    with audio.frozen():
        eventually(lambda: loudspeaker.failure and microphones.failure)
        loudspeaker.close()
        microphones.close()
    rescan_devices()
    assert len(read(Microphones([MicSpec()], Clock()), 0.5))


@in_own_process()
def test_fault_in_the_stage_is_a_failure_and_not_a_traceback(audio):
    def render(frames):
        if clock.now() > opened + 0.1:
            raise ValueError("no such sound")
        return np.zeros((frames, 2), np.float32)

    clock, opened = Clock(), float("inf")
    loudspeaker = Loudspeaker(render, clock)
    opened = clock.now()
    eventually(lambda: loudspeaker.failure)
    assert "no such sound" in loudspeaker.failure


if __name__ == "__main__":
    load_plugins()
    globals()[sys.argv[1]].run()
