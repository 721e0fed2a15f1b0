"""A player's control over the replay."""

from engine.bunnies.rules import Phase
from tests.support.sitting import Sitting


def at_the_replay():
    sitting = Sitting("bunnies", "red", pace="turns", slow=True)
    while sitting.game.phase is not Phase.REPLAY:
        sitting.type(next(iter(sitting.game.hand("red"))), settle=False)
        sitting.until(lambda: sitting.host.expects() or sitting.game.phase is Phase.REPLAY)
    return sitting


def test_a_pause_holds_the_replay_where_it_was_heard():
    sitting = at_the_replay()
    sitting.until(lambda: sitting.of("verdict"))
    sitting.speak("stop")
    judged = len(sitting.of("verdict"))
    sitting.wait(100)
    assert 0 < len(sitting.of("verdict")) == judged < 15
    sitting.speak("continue")
    assert len(sitting.of("verdict")) > judged


def test_skip_jumps_through_the_replay_but_still_asks_a_players_questions():
    sitting = at_the_replay()
    began = sitting.now
    sitting.speak("skip")
    assert sitting.game.question.player == "red"
    assert sitting.now - began < 15
    while sitting.game.question:
        told = sitting.speak("left" if sitting.game.question.about == "lane" else "net")
    assert "tage 1" in told
