"""The top robot's judgement, and the limits on what it knows and how fast it plays."""

from collections import Counter
from dataclasses import replace

import pytest

from engine.bunnies.bots import STYLES, Bot, BotRacers
from engine.bunnies.calls import TrackCall
from engine.bunnies.cards import DECKS, Track
from engine.bunnies.events import Question, Verdict
from engine.bunnies.planning import Standing, best_card, is_worth_sitting_out
from engine.bunnies.purse import Purse
from engine.bunnies.rules import Bunnies
from engine.chance import Chance
from engine.game import Setup
from tests.support.bots import between_bots
from voice.session.simulation import simulate

PLAYERS = ("red", "blue")
COIN_ON_THE_LEFT = Track("coin", "stones", "mouse")


def standing(stage=1, rival_cards=None, **holders):
    purse = Purse(PLAYERS)
    purse.holders |= holders
    return Standing("red", purse, stage, rival_cards)


def bot(skill, player="red"):
    return Bot(player, STYLES[skill], Chance(1, "bot"))


def test_it_keeps_its_turbo_for_a_road_that_no_other_card_can_take():
    assert best_card(Counter(left=1, right=2, turbo=1), COIN_ON_THE_LEFT, standing()) == "left"
    assert best_card(Counter(right=2, turbo=1), COIN_ON_THE_LEFT, standing()) == "turbo"


def test_it_plays_turbo_on_a_banana_only_with_the_brakes():
    hand, slippery = Counter(right=2, turbo=1), replace(COIN_ON_THE_LEFT, banana=True)
    assert best_card(hand, slippery, standing()) == "right"
    assert best_card(hand, slippery, standing(abs="red")) == "turbo"


def test_it_fears_the_dice_when_the_rocket_would_hit_itself():
    ahead, behind = standing(), standing()
    ahead.purse.pay("red", 5)
    behind.purse.pay("blue", 5)
    assert ahead.worth("die") < behind.worth("die")


def test_it_takes_the_flag_while_that_is_worth_a_stop_and_else_a_rivals_net():
    game = Bunnies(("blue", "red"), 1)
    game.purse.holders["net"] = "blue"
    question = Question("red", "power", COIN_ON_THE_LEFT)
    assert bot("boss").answer(game, question) == "starter"
    game.stage = 3
    assert bot("boss").answer(game, question) == "net"


def test_it_sits_out_a_crash_unless_the_stop_hangs_on_that_card():
    last_card = Counter(right=1)
    assert is_worth_sitting_out(last_card, COIN_ON_THE_LEFT, standing(3, rival_cards=6))
    assert not is_worth_sitting_out(last_card, COIN_ON_THE_LEFT, standing(3, rival_cards=1))
    assert not is_worth_sitting_out(Counter(left=1), COIN_ON_THE_LEFT, standing(3, rival_cards=6))


def test_it_gambles_on_a_call_that_it_missed_in_the_last_stage_only():
    hand = Counter(left=1, right=1)
    sits_out = [is_worth_sitting_out(hand, None, standing(stage, 2)) for stage in (1, 2, 3)]
    assert sits_out == [True, True, False]


def test_it_answers_a_road_that_is_called_again_so_that_no_race_stalls(monkeypatch):
    monkeypatch.setattr("engine.bunnies.bots.is_worth_sitting_out", lambda *_: True)
    game = Bunnies(("blue", "red"), 1)
    game.play("blue", "left")
    racers = BotRacers(game, {"red": bot("boss")}, 0)
    racers.call_ended(TrackCall(0, 1), 2)
    assert racers.next_due is None
    racers.call_ended(TrackCall(0, 7), 8)
    assert racers.next_due > 8


def test_it_knows_nothing_of_the_cards_to_come():
    blocked = Track("clear", "stones", "stones")
    stacked = {c: [replace(card, track=blocked) for card in deck] for c, deck in DECKS.items()}
    games = Bunnies(PLAYERS, 1), Bunnies(PLAYERS, 2, decks=stacked)
    for card in DECKS["blue"]:
        choices = {
            (bot("boss").card(g, card.track), bot("boss").answers(g, card.track)) for g in games
        }
        assert len(choices) == 1


def test_it_takes_as_long_over_a_card_as_the_hard_robot():
    boss, hard = bot("boss"), bot("hard")
    assert [boss.reaction() for _ in range(50)] == [hard.reaction() for _ in range(50)]


@pytest.mark.slow
@pytest.mark.parametrize("deck", ["classic", "fresh"])
def test_it_beats_the_hard_robot_without_playing_more_cards(deck):
    wins, cards, games = 0, Counter(), 300
    for seed in range(games):
        setup = Setup("bunnies", PLAYERS[:: 1 if seed % 2 else -1], seed, options={"deck": deck})
        match = simulate(between_bots(setup, {"red": "boss", "blue": "hard"}))
        wins += match.game.leaders == ("red",)
        cards.update(event.player for event in match.events if isinstance(event, Verdict))
    assert wins >= 0.6 * games
    assert cards["red"] <= cards["blue"]
