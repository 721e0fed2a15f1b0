from itertools import pairwise

import numpy as np
import pytest
import soundfile

from tests.support.running import events, playbyear


@pytest.mark.slow
def test_demo_bunnies_is_played_to_the_end_by_three_voices_that_overlap(home):
    done = playbyear("demo", "bunnies", "--seed", 1, "--json")
    assert done.returncode == 0, done.stderr
    cards = events(done.stdout, "card")
    heard = [event for event in events(done.stdout, "heard") if event["intent"] == "play"]
    assert len(heard) >= len(cards) >= 70
    assert {event["channel"] for event in heard} == {0}
    assert {card["player"] for card in cards} == {"red", "blue", "green"}
    assert sum(next_["start"] < one["end"] for one, next_ in pairwise(heard)) >= 15
    assert len(events(done.stdout, "verdict")) == len(cards) - 3
    assert len(events(done.stdout, "stop")) == 3
    assert events(done.stdout, "end")[0]["winners"]
    assert not home.exists()


@pytest.mark.slow
def test_demo_cruise_is_won_and_its_recording_holds_the_players_and_the_narrator(tmp_path):
    out = tmp_path / "game.wav"
    done = playbyear("demo", "cruise", "--seed", 1, "--animals", 4, "--out", out, "--json")
    assert events(done.stdout, "end")[0]["won"], done.stderr
    audio, rate = soundfile.read(out)
    spans = [(e["start"], e["end"]) for e in events(done.stdout, "heard") if e["intent"]]
    spans += [(e["at"], e["at"] + 0.5) for e in events(done.stdout, "say")]
    for start, end in spans:
        assert np.abs(audio[int(start * rate) : int(end * rate)]).max() > 0.03
