import itertools
import queue
import threading
import time

import numpy as np
import pytest

from voice.audio.mixer import OUTPUT_RATE, frames_in
from voice.cues import SOUNDS, Call, Say, Sound
from voice.errors import Unavailable
from voice.settings import Settings
from voice.speaking.stage import AudioStage
from voice.speaking.synthesiser import open_synthesiser

LONG = "Red swerves left and grabs a shiny coin while blue goes straight into the haystack"


@pytest.fixture(scope="module")
def synthesiser():
    synthesiser = open_synthesiser()
    yield synthesiser
    synthesiser.close()


class Hum:
    """A voice of one steady level, so that gains can be read off. It can be held up."""

    def __init__(self):
        self.asked = queue.SimpleQueue()
        self.free = threading.Event()
        self.free.set()

    def render(self, text, rate, voice=""):
        self.asked.put((text, rate))
        self.free.wait()
        return np.full(frames_in(0.2 if text in CALL.words else 1), 0.5, np.float32)


CALL = Call(("coin", "block", "clear"), banana=False, text="")


def offline(synthesiser, *cues, speech=True, **settings):
    stage = AudioStage(synthesiser, Settings(**settings), realtime=False, speech=speech)
    for cue in cues:
        stage.queue(cue)
    return stage


def play(stage, seconds):
    return stage.render(frames_in(seconds))


def play_until_heard(stage):
    deadline = time.monotonic() + 20
    while not play(stage, 2).any():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def times(stage):
    return [report.at for report in stage.progress(1e9)]


def test_cues_play_in_order_and_report_when_they_sound(synthesiser):
    cues = [Say("Ready. Steady."), Sound("go"), CALL, Say("Red wins!")]
    stage = offline(synthesiser, *cues)
    sound = play(stage, 6)
    reports = stage.progress(6)
    assert [(r.cue, r.ended) for r in reports] == [(c, e) for c in cues for e in (False, True)]
    edges = [frames_in(report.at) for report in reports] + [len(sound)]
    for begin, end, following in zip(edges[:-1:2], edges[1::2], edges[2::2], strict=True):
        assert sound[begin : begin + 240].any() and sound[end - 240 : end].any()
        assert not sound[end:following].any()
    assert 0.1 < reports[2].at - reports[1].at < 0.3
    assert reports[6].at == reports[5].at


def test_size_of_the_blocks_changes_nothing(synthesiser):
    cues = [Say("One. Two."), CALL, Sound("coin")]
    whole, parts = offline(synthesiser, *cues), offline(synthesiser, *cues)
    sound = np.concatenate([parts.render(size) for size in [1, 0, 479, 2000] * 40])
    assert np.array_equal(sound, whole.render(len(sound)))
    assert times(parts) == times(whole)


def test_progress_keeps_back_what_is_still_in_the_future():
    stage = offline(Hum(), Say("a"))
    play(stage, 2)
    assert [report.ended for report in stage.progress(0.5)] == [False]
    assert [report.ended for report in stage.progress(1.0)] == [True]


def test_call_fits_its_time_in_every_voice(synthesiser):
    for voice, word in itertools.product(synthesiser.voices(), ("coin", "block", "clear", "dice")):
        if not voice.startswith("piper:"):
            stage = offline(synthesiser, Call((word,) * 3, False, ""), rate=200, voice=voice)
            play(stage, 2)
            assert 0.7 < times(stage)[1] <= 1.2


def test_call_goes_left_centre_right_and_each_word_survives_in_mono(synthesiser):
    stage = offline(synthesiser, Call(("coin",) * 3, False, ""))
    sound = play(stage, 2)[: frames_in(times(stage)[1])]
    left, centre, right = np.array_split(sound, 3)
    assert left[:, 0].std() > 3 * left[:, 1].std() and right[:, 1].std() > 3 * right[:, 0].std()
    assert np.allclose(centre[:, 0], centre[:, 1])
    assert left.mean(axis=1).std() > 0.8 * centre.mean(axis=1).std()


def test_banana_comes_before_the_call_even_with_effects_turned_off(synthesiser):
    plain = np.trim_zeros(play(offline(synthesiser, CALL), 2)[:, 0])
    slippery = offline(synthesiser, Call(CALL.words, True, ""), effects_volume=0)
    sound = np.trim_zeros(play(slippery, 2)[:, 0])
    assert np.array_equal(sound[-len(plain) :], plain)
    assert sound[: -len(plain)].std() > 0.03


def test_hush_fades_at_once_and_nothing_more_is_reported():
    stage = offline(Hum(), Say("a"), Say("b"))
    before = play(stage, 0.1)
    stage.hush()
    after = play(stage, 3)
    assert np.abs(np.diff(after[:, 0], prepend=before[-1, 0])).max() < 0.005
    assert not after[frames_in(0.01) :].any()
    assert not times(stage)


def test_duck_glides_down_and_back_up():
    stage = offline(Hum(), Say("a"))
    full = play(stage, 0.1)
    stage.duck(True)
    down = play(stage, 0.1)
    stage.duck(False)
    up = play(stage, 0.3)
    assert down[-1, 0] == pytest.approx(full[-1, 0] / 4)
    assert up[-1, 0] == pytest.approx(full[-1, 0])
    assert np.abs(np.diff(np.concatenate([full, down, up])[:, 0])).max() < 0.001


@pytest.mark.parametrize("names", [*([name] for name in SOUNDS), ["coin", "crash", "die", "go"]])
def test_overlays_stay_under_speech_however_the_volumes_are_set(synthesiser, names):
    def sound(overlays):
        stage = offline(synthesiser, Say(LONG), speech_volume=0.3, effects_volume=1)
        play(stage, 0.01)
        for name in overlays:
            stage.overlay(Sound(name))
        return play(stage, 2).mean(axis=1)

    def loudest(samples):
        return samples.reshape(-1, frames_in(0.2)).std(axis=1).max()

    speech = sound([])
    assert 0.15 * loudest(speech) < loudest(sound(names) - speech) < 0.65 * loudest(speech)


def test_pile_of_sounds_at_full_volume_does_not_clip(synthesiser):
    stage = offline(synthesiser, Sound("crash"), effects_volume=1)
    for _ in range(8):
        stage.overlay(Sound("card", "red", "left"))
    assert 0.9 < np.abs(play(stage, 1)).max() < 1


def test_without_speech_lines_take_no_time_but_calls_still_sound(synthesiser):
    stage = offline(synthesiser, Say(LONG), Say("One. Two."), CALL, speech=False)
    assert play(stage, 0.1).any()
    assert times(stage) == [0] * 5


def test_new_settings_apply_from_the_next_cue():
    voice = Hum()
    stage = offline(voice, Say("a"), Say("b"), speech_volume=1)
    play(stage, 0.5)
    stage.configure(Settings(rate=300, speech_volume=0.25))
    sound = play(stage, 1.5)
    assert sound[frames_in(0.4), 0] == pytest.approx(0.5)
    assert sound[frames_in(1.2), 0] == pytest.approx(0.5 / 8)
    assert [voice.asked.get()[1] for _ in "ab"] == [180, 300]


def test_skipping_moves_the_clock_and_loses_no_sound():
    stage = offline(Hum(), Say("a"))
    stage.skip_to(5 * OUTPUT_RATE)
    assert play(stage, 1).all()
    assert times(stage) == [5, 6]


def test_failed_voice_still_lets_the_cue_begin_and_end():
    class Broken:
        def render(self, *_):
            raise Unavailable("The voice has stopped working.")

    stage = offline(Broken(), Say("a"), CALL, Sound("coin"))
    assert play(stage, 1).any()
    assert len(times(stage)) == 6
    assert stage.failure == "The voice has stopped working."


def test_live_stage_never_waits_and_renders_queued_cues_before_prepared_ones():
    voice = Hum()
    voice.free.clear()
    stage = AudioStage(voice, Settings(), realtime=True)
    stage.prepare([Say("first"), Say("later")])
    assert voice.asked.get(timeout=20)[0] == "first"
    stage.queue(Say("urgent"))
    assert not play(stage, 1).any()
    assert not times(stage)
    voice.free.set()
    assert [voice.asked.get(timeout=20)[0] for _ in range(2)] == ["urgent", "later"]
    assert play(stage, 1).all()
    assert times(stage) == [1, 2]
    stage.close()


def test_cue_that_needs_no_engine_does_not_wait_for_a_line_being_prepared():
    voice = Hum()
    voice.free.clear()
    stage = AudioStage(voice, Settings(), realtime=True)
    stage.prepare([Say("slow")])
    voice.asked.get(timeout=20)
    stage.queue(Sound("coin"))
    play_until_heard(stage)
    stage.close()
    voice.free.set()


def test_live_stage_renders_calls_again_when_the_rate_changes():
    voice = Hum()
    stage = AudioStage(voice, Settings(), realtime=True)
    stage.prepare([CALL])
    assert [voice.asked.get(timeout=20)[1] for _ in range(3)] == [180] * 3
    stage.configure(Settings(rate=300))
    assert [voice.asked.get(timeout=20) for _ in range(3)] == [(word, 300) for word in CALL.words]
    stage.close()


def test_line_hushed_while_it_was_being_rendered_is_never_heard():
    voice = Hum()
    voice.free.clear()
    stage = AudioStage(voice, Settings(), realtime=True)
    stage.queue(Say("stale"))
    voice.asked.get(timeout=20)
    stage.hush()
    stage.queue(fresh := Sound("coin"))
    voice.free.set()
    play_until_heard(stage)
    assert [report.cue for report in stage.progress(1e9)] == [fresh, fresh]
    stage.close()
