import itertools
import queue
import threading
import time

import numpy as np
import pytest

from voice.audio.mixer import OUTPUT_RATE, frames_in
from voice.cues import Call, Say, Sound
from voice.errors import Unavailable
from voice.settings import Settings
from voice.speaking.cue_player import AudioCuePlayer
from voice.speaking.effects import SOUNDS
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
    cue_player = AudioCuePlayer(synthesiser, Settings(**settings), realtime=False, speech=speech)
    for cue in cues:
        cue_player.queue(cue)
    return cue_player


def play(cue_player, seconds):
    return cue_player.render(frames_in(seconds))


def play_until_heard(cue_player):
    deadline = time.monotonic() + 20
    while not play(cue_player, 2).any():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def times(cue_player):
    return [report.at for report in cue_player.progress(1e9)]


def test_cues_play_in_order_and_report_when_they_sound(synthesiser):
    cues = [Say("Ready. Steady."), Sound("go"), CALL, Say("Red wins!")]
    cue_player = offline(synthesiser, *cues)
    sound = play(cue_player, 6)
    reports = cue_player.progress(6)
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
    cue_player = offline(Hum(), Say("a"))
    play(cue_player, 2)
    assert [report.ended for report in cue_player.progress(0.5)] == [False]
    assert [report.ended for report in cue_player.progress(1.0)] == [True]


def test_call_fits_its_time_in_every_voice(synthesiser):
    for voice, word in itertools.product(synthesiser.voices(), ("coin", "block", "clear", "dice")):
        if not voice.startswith("piper:"):
            cue_player = offline(synthesiser, Call((word,) * 3, False, ""), rate=200, voice=voice)
            play(cue_player, 2)
            assert 0.7 < times(cue_player)[1] <= 1.2


def test_call_goes_left_centre_right_and_each_word_survives_in_mono(synthesiser):
    cue_player = offline(synthesiser, Call(("coin",) * 3, False, ""))
    sound = play(cue_player, 2)[: frames_in(times(cue_player)[1])]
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
    cue_player = offline(Hum(), Say("a"), Say("b"))
    before = play(cue_player, 0.1)
    cue_player.hush()
    after = play(cue_player, 3)
    assert np.abs(np.diff(after[:, 0], prepend=before[-1, 0])).max() < 0.005
    assert not after[frames_in(0.01) :].any()
    assert not times(cue_player)


def test_duck_glides_down_and_back_up():
    cue_player = offline(Hum(), Say("a"))
    full = play(cue_player, 0.1)
    cue_player.duck(True)
    down = play(cue_player, 0.1)
    cue_player.duck(False)
    up = play(cue_player, 0.3)
    assert down[-1, 0] == pytest.approx(full[-1, 0] / 4)
    assert up[-1, 0] == pytest.approx(full[-1, 0])
    assert np.abs(np.diff(np.concatenate([full, down, up])[:, 0])).max() < 0.001


@pytest.mark.parametrize("names", [*([name] for name in SOUNDS), ["coin", "crash", "die", "go"]])
def test_overlays_stay_under_speech_however_the_volumes_are_set(synthesiser, names):
    def sound(overlays):
        cue_player = offline(synthesiser, Say(LONG), speech_volume=0.3, effects_volume=1)
        play(cue_player, 0.01)
        for name in overlays:
            cue_player.overlay(Sound(name))
        return play(cue_player, 2).mean(axis=1)

    def loudest(samples):
        return samples.reshape(-1, frames_in(0.2)).std(axis=1).max()

    speech = sound([])
    assert 0.15 * loudest(speech) < loudest(sound(names) - speech) < 0.65 * loudest(speech)


def test_pile_of_sounds_at_full_volume_does_not_clip(synthesiser):
    cue_player = offline(synthesiser, Sound("crash"), effects_volume=1)
    for _ in range(8):
        cue_player.overlay(Sound("card", "red", "left"))
    assert 0.9 < np.abs(play(cue_player, 1)).max() < 1


def test_without_speech_lines_take_no_time_but_calls_still_sound(synthesiser):
    cue_player = offline(synthesiser, Say(LONG), Say("One. Two."), CALL, speech=False)
    assert play(cue_player, 0.1).any()
    assert times(cue_player) == [0] * 5


def test_new_settings_apply_from_the_next_cue():
    voice = Hum()
    cue_player = offline(voice, Say("a"), Say("b"), speech_volume=1)
    play(cue_player, 0.5)
    cue_player.configure(Settings(rate=300, speech_volume=0.25))
    sound = play(cue_player, 1.5)
    assert sound[frames_in(0.4), 0] == pytest.approx(0.5)
    assert sound[frames_in(1.2), 0] == pytest.approx(0.5 / 8)
    assert [voice.asked.get()[1] for _ in "ab"] == [180, 300]


def test_skipping_moves_the_clock_and_loses_no_sound():
    cue_player = offline(Hum(), Say("a"))
    cue_player.skip_to(5 * OUTPUT_RATE)
    assert play(cue_player, 1).all()
    assert times(cue_player) == [5, 6]


def test_failed_voice_still_lets_the_cue_begin_and_end():
    class Broken:
        def render(self, *_):
            raise Unavailable("The voice has stopped working.")

    cue_player = offline(Broken(), Say("a"), CALL, Sound("coin"))
    assert play(cue_player, 1).any()
    assert len(times(cue_player)) == 6
    assert cue_player.failure == "The voice has stopped working."


def test_live_stage_never_waits_and_renders_queued_cues_before_prepared_ones():
    voice = Hum()
    voice.free.clear()
    cue_player = AudioCuePlayer(voice, Settings(), realtime=True)
    cue_player.prepare([Say("first"), Say("later")])
    assert voice.asked.get(timeout=20)[0] == "first"
    cue_player.queue(Say("urgent"))
    assert not play(cue_player, 1).any()
    assert not times(cue_player)
    voice.free.set()
    assert [voice.asked.get(timeout=20)[0] for _ in range(2)] == ["urgent", "later"]
    assert play(cue_player, 1).all()
    assert times(cue_player) == [1, 2]
    cue_player.close()


def test_cue_that_needs_no_engine_does_not_wait_for_a_line_being_prepared():
    voice = Hum()
    voice.free.clear()
    cue_player = AudioCuePlayer(voice, Settings(), realtime=True)
    cue_player.prepare([Say("slow")])
    voice.asked.get(timeout=20)
    cue_player.queue(Sound("coin"))
    play_until_heard(cue_player)
    cue_player.close()
    voice.free.set()


def test_live_stage_renders_calls_again_when_the_rate_changes():
    voice = Hum()
    cue_player = AudioCuePlayer(voice, Settings(), realtime=True)
    cue_player.prepare([CALL])
    assert [voice.asked.get(timeout=20)[1] for _ in range(3)] == [180] * 3
    cue_player.configure(Settings(rate=300))
    assert [voice.asked.get(timeout=20) for _ in range(3)] == [(word, 300) for word in CALL.words]
    cue_player.close()


def test_line_hushed_while_it_was_being_rendered_is_never_heard():
    voice = Hum()
    voice.free.clear()
    cue_player = AudioCuePlayer(voice, Settings(), realtime=True)
    cue_player.queue(Say("stale"))
    voice.asked.get(timeout=20)
    cue_player.hush()
    cue_player.queue(fresh := Sound("coin"))
    voice.free.set()
    play_until_heard(cue_player)
    assert [report.cue for report in cue_player.progress(1e9)] == [fresh, fresh]
    cue_player.close()
