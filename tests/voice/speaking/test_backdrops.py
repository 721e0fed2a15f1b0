"""Themes and places: when each plays, and how far it stays under everything else."""

import numpy as np
import pytest

from engine.bunnies.rules import Phase
from tests.support.evenings import play_on
from tests.support.sitting import FakeVoices, Sitting
from voice.audio.mixer import OUTPUT_RATE, frames_in
from voice.cues import Backdrop, Call, Say
from voice.host.backdrops import backdrop_for
from voice.host.inputs import Capabilities
from voice.settings import Settings
from voice.speaking import backdrops
from voice.speaking.backdrops import BACKDROPS, backdrop_clip
from voice.speaking.cue_player import AudioCuePlayer
from voice.speaking.synthesiser import open_synthesiser

LINE = Say("Red swerves left and grabs a shiny coin while blue goes straight into the haystack")
CALL = Call(("coin", "block", "clear"), banana=False, text="")
THEMES = [name for name in BACKDROPS if name.endswith("theme")]
PLACES = [name for name in BACKDROPS if name not in THEMES]
EACH = [*(Backdrop(theme=name) for name in THEMES), *map(Backdrop, PLACES)]


@pytest.fixture(scope="module")
def synthesiser():
    synthesiser = open_synthesiser()
    yield synthesiser
    synthesiser.close()


@pytest.fixture(autouse=True, scope="module")
def nothing_downloaded():
    backdrop_clip.cache_clear()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(backdrops, "recorded_wave", lambda name: None)
        yield
    backdrop_clip.cache_clear()


def player(synthesiser, backdrop, full_sound=True, **settings):
    own = AudioCuePlayer(synthesiser, Settings(**settings), realtime=False, full_sound=full_sound)
    own.set_backdrop(backdrop)
    return own


def play(cue_player, seconds):
    return np.concatenate([cue_player.render(frames_in(0.02)) for _ in range(round(seconds * 50))])


def decibels(samples):
    return 10 * np.log10(np.mean(np.square(samples, dtype=float)) + 1e-20)


def speech_over_music(synthesiser, backdrop, cue, **settings):
    mixes = []
    for behind in (backdrop, Backdrop()):
        cue_player = player(synthesiser, behind, **settings)
        play(cue_player, 1.5)
        cue_player.queue(cue)
        mixes.append(play(cue_player, 1))
    assert np.abs(mixes[0]).max() < 1
    return decibels(mixes[1]) - decibels(mixes[0] - mixes[1])


@pytest.mark.parametrize("backdrop", EACH, ids=lambda one: one.place or one.theme)
def test_speech_stays_12_db_above_it_and_a_call_20_however_the_volumes_are_set(
    synthesiser, backdrop
):
    for volumes in ({}, {"music_volume": 1.0, "speech_volume": 1.0}, {"speech_volume": 0.2}):
        assert 12 <= speech_over_music(synthesiser, backdrop, LINE, **volumes) < 40
        assert speech_over_music(synthesiser, backdrop, CALL, **volumes) >= 20


def test_it_dips_while_a_player_talks_and_comes_back(synthesiser):
    steady, ducking = (player(synthesiser, Backdrop("rain")) for _ in range(2))
    dips = []
    for is_talking, settling in ((True, 0.1), (False, 1.5)):
        ducking.duck(is_talking)
        play(steady, settling), play(ducking, settling)
        dips.append(decibels(play(steady, 1)) - decibels(play(ducking, 1)))
    assert dips[0] > 18 and dips[1] < 0.5


def test_it_has_its_own_volume_and_is_silent_when_off_and_in_scenarios(synthesiser):
    def level(**how):
        return decibels(play(player(synthesiser, Backdrop("engine"), **how), 2))

    assert level(music_volume=0.4) < level() - 5
    assert level(effects_volume=0.1) == level() > -50
    assert max(level(music=False), level(full_sound=False)) < -150


@pytest.mark.parametrize("name", PLACES)
def test_a_place_goes_round_without_a_click_until_it_is_taken_away(synthesiser, name):
    clip = backdrop_clip(name)[:, 0]
    assert abs(clip[0] - clip[-1]) <= np.percentile(np.abs(np.diff(clip)), 99.9)
    cue_player = player(synthesiser, Backdrop(name))
    play(cue_player, len(clip) / OUTPUT_RATE)
    assert decibels(play(cue_player, 1)) > -50
    cue_player.set_backdrop(Backdrop())
    play(cue_player, 1)
    assert not play(cue_player, 1).any()


@pytest.mark.parametrize("name", THEMES)
def test_a_theme_is_short_plays_once_and_has_a_moment_alone(synthesiser, name):
    cue_player = player(synthesiser, Backdrop(theme=name, lead_in=1.5))
    cue_player.queue(Say("Hello."))
    assert decibels(play(cue_player, 1.2)) > -40 and not cue_player.progress(1.2)
    play(cue_player, 9)
    assert cue_player.progress(10)[0].at == 1.5 and not play(cue_player, 1).any()


def behind(sitting):
    return backdrop_for(sitting.host, sitting.session.capabilities)


def test_the_race_has_its_theme_then_an_engine_then_a_crowd_and_a_pause_is_silent():
    assert behind(Sitting()) == Backdrop()
    sitting = Sitting("bunnies", "red", slow=True)
    assert behind(sitting).theme == "race_theme"
    play_on(sitting, lambda: len(sitting.game.pile) > 3)
    assert behind(sitting) == Backdrop("engine")
    play_on(sitting, lambda: sitting.of("verdict"))
    assert (sitting.game.phase, behind(sitting)) == (Phase.REPLAY, Backdrop("crowd"))
    sitting.type("pause")
    assert behind(sitting) == Backdrop()


@pytest.mark.parametrize("pace", ["fair", "turns"])
def test_with_a_microphone_the_engine_is_quieter_in_a_timed_race_alone(pace):
    capabilities = Capabilities(FakeVoices(players=["red"]))
    sitting = Sitting("bunnies", "red", pace=pace, slow=True, capabilities=capabilities)
    assert behind(sitting).place == "engine"
    play_on(sitting, lambda: len(sitting.game.pile) > 3)
    assert (behind(sitting).place, behind(sitting).level < 1) == ("engine", pace == "fair")
    play_on(sitting, lambda: sitting.of("verdict"))
    assert behind(sitting).place == "crowd"


def test_the_rain_grows_with_every_tile_that_floods():
    sitting = Sitting("cruise", "red")
    assert behind(sitting).theme == "cruise_theme"
    weather = {}
    while not sitting.game.over:
        weather[sitting.game.wet] = behind(sitting)
        soggy = [event["number"] for event in sitting.of("opened") if event["spots"]]
        unseen = [number for number in sitting.game.remaining if number not in sitting.game.seen]
        sitting.type(f"open suitcase {(soggy or unseen)[0]}")
    levels, places = zip(*((one.level, one.place) for one in weather.values()), strict=True)
    assert len(levels) > 2 and list(levels) == sorted(set(levels))
    assert (places[0], places[-1]) == ("rain", "storm")


def test_music_off_and_its_volume_are_remembered_and_leave_the_other_volumes_alone(home):
    sitting = Sitting("cruise", "red", home=home)
    sitting.type("music quieter")
    sitting.type("music off")
    saved = Sitting(home=home).autosave.settings()
    assert not saved.music and saved.music_volume < Settings.music_volume
    assert (saved.speech_volume, saved.effects_volume) == (0.7, 0.6)
