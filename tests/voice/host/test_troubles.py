import pytest

from tests.support.lines import keys
from tests.support.sitting import Sitting
from voice.reception import Reception


def told_during(sitting, seconds, reception, seat=None):
    """`reception` is given the time since the start."""
    said, began = [], sitting.now
    while sitting.now < began + seconds:
        sitting.host.check_reception({seat: reception(sitting.now - began)}, 0.0)
        said += keys(sitting.wait(0.25))
    return said


@pytest.mark.parametrize("game", ["cruise", "bunnies"])
def test_a_muted_microphone_is_mentioned_once_within_ten_seconds(game):
    sitting = Sitting(game, "red", slow=True)
    assert "common.muted" in told_during(sitting, 10, Reception)
    assert "common.muted" not in told_during(sitting, 30, lambda t: Reception(10 + t))


def test_so_is_one_that_is_muted_in_a_race():
    sitting = Sitting("bunnies", "red", slow=True)
    sitting.speak("left")
    assert "common.muted" in told_during(sitting, 10, Reception)


@pytest.mark.parametrize("is_ungated", [True, False])
def test_a_second_muting_is_mentioned_unless_the_microphone_is_always_silent_between_words(
    is_ungated,
):
    sitting = Sitting("cruise", "red")
    told_during(sitting, 10, Reception)
    told_during(sitting, 1, lambda t: Reception(0, is_ungated))
    assert ("common.muted" in told_during(sitting, 10, Reception)) == is_ungated


def test_a_players_own_microphone_is_named():
    told = told_during(Sitting("cruise", "red blue"), 10, Reception, seat="blue")
    assert told == ["common.own_microphone_muted"]


@pytest.mark.parametrize("typed", ["pause", "hint"])
def test_nothing_is_said_in_a_pause_or_to_someone_who_types(typed):
    sitting = Sitting("cruise", "red")
    (sitting.speak if typed == "pause" else sitting.type)(typed)
    assert told_during(sitting, 15, Reception) == []


@pytest.mark.parametrize("trouble", ["too_far", "too_loud"])
def test_the_cure_for_a_faint_voice_is_told_once(trouble):
    told = told_during(Sitting("cruise", "red"), 18, lambda t: Reception(trouble=trouble))
    assert told == [f"common.{trouble}"]
