"""The commentary is true to the verdicts."""

import re
from collections import Counter

import pytest

from engine.bunnies.rules import Phase
from engine.game import Setup
from engine.seats import COLOURS
from grammars.narration import word
from tests.support.bots import played_by_bots
from tests.support.sitting import Sitting
from voice.cues import Say
from voice.host.outputs import GameEvent
from voice.host.retelling import retell
from voice.settings import Settings


def broadcast(seed, pace="fair", detail="normal", racers=4):
    """A game between bots: its verdicts, its lines, and both in order."""
    setup = Setup("bunnies", COLOURS[:racers], seed, options={"pace": pace})
    saved = played_by_bots(setup)
    told = [item for _, item in retell(saved, Settings(detail=detail))]
    verdicts = [r.fields for r in told if isinstance(r, GameEvent) and r.name == "verdict"]
    return verdicts, [cue.text for cue in told if isinstance(cue, Say)], told


def met(verdict):
    return verdict["track"][verdict["lane"]] if verdict["lane"] else "banana"


@pytest.mark.parametrize("seed", range(10))
def test_every_crash_is_told_with_its_driver_and_what_they_hit(seed):
    _, _, told = broadcast(seed)
    crashes = 0
    for place, item in enumerate(told):
        if isinstance(item, GameEvent) and item.name == "verdict":
            thing = met(item.fields)
            if thing not in ("coin", "die", "clear"):
                line = next(cue.text for cue in told[place:] if isinstance(cue, Say))
                assert item.fields["player"].capitalize() in line
                assert ("banana" if thing == "banana" else word("things", thing)) in line
                crashes += 1
    assert crashes


@pytest.mark.parametrize("seed", range(10))
def test_summed_up_coins_add_up_to_those_collected(seed):
    verdicts, lines, _ = broadcast(seed, racers=2)  # two never empty the stockpile
    told = Counter()
    for line in lines:
        for count, names in re.findall(r"(\d+) (?:each )?for ([^;.]+)", line):
            told.update(dict.fromkeys(re.findall("[A-Z][a-z]+", names), int(count)))
        if single := re.search(r"(\w+) goes .*A coin|(\w+) scoops|A coin for (\w+)", line):
            told[single[single.lastindex]] += 1
    assert told == Counter(v["player"].capitalize() for v in verdicts if met(v) == "coin")


@pytest.mark.parametrize("seed", range(10))
def test_whoever_is_said_to_lead_does_and_each_stage_ends_with_the_true_score(seed):
    coins, after_rocket, leads = {}, {}, 0
    for item in broadcast(seed)[2]:
        if isinstance(item, GameEvent) and item.fields.get("die") == "rocket":
            after_rocket = item.fields["coins"]  # first the lead is told, then the rocket flies
        elif isinstance(item, GameEvent):
            coins = item.fields.get("coins", coins)
        elif getattr(item, "name", "") == "rocket":
            coins = after_rocket
        elif lead := re.search(r"(\w+) (?:takes the lead|is in front|leads)", item.text):
            leads += 1
            best = coins.pop(lead[1].lower())
            assert best > max(coins.values())
            coins[lead[1].lower()] = best
        elif re.match(r"After stage|That's stage", item.text):
            said = re.findall(r"(Red|Blue|Green|Yellow) (\d+)", item.text)
            assert {name.lower(): int(count) for name, count in said} == coins
    assert leads


def test_the_replay_says_when_someone_slipped_in_first_at_rowdy_pace_only():
    assert any(" first" in line for line in broadcast(1, "rowdy")[1])
    assert not any(" first" in line for line in broadcast(1, "fair")[1])


def test_more_detail_tells_more_and_less_tells_less():
    words = [len(" ".join(broadcast(1, detail=d)[1]).split()) for d in ("brief", "normal", "full")]
    assert words == sorted(set(words))


def at_the_replay():
    sitting = Sitting("bunnies", "red", pace="turns", slow=True)
    while sitting.game.phase is not Phase.REPLAY:
        sitting.type(next(iter(sitting.game.hand("red"))), settle=False)
        sitting.until(lambda: sitting.host.expects() or sitting.game.phase is Phase.REPLAY)
    return sitting


def test_a_pause_holds_the_replay_where_it_was_heard():
    sitting = at_the_replay()
    sitting.wait(6)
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
