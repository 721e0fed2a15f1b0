from collections import Counter

import pytest

from engine.bunnies.cards import DECKS, LANES, SAFE, Track
from engine.bunnies.events import CardPlayed, GameEnded, Question, RaceEnded, StageBegan
from engine.bunnies.rules import DIE, Bunnies, Phase
from engine.refusals import CardsRemain, NoSuchCard, NotNow, NotPlaying, NotYourTurn

ROAD = Track("clear", "clear", "clear")
MIXED = Track("coin", "mouse", "die")
SLIPPERY = Track("coin", "mouse", "die", banana=True)


class LoadedDie:
    def __init__(self, face):
        self.face = face

    def pick(self, faces):
        assert self.face in faces
        return self.face


def racing(players=("red", "blue"), pace="fair"):
    game = Bunnies(players, seed=1, pace=pace)
    game.play(players[0], "left")
    return game


def empty_hand(game, player):
    for direction in list(game.hand(player).elements()):
        game.play(player, direction)


def replaying(direction, track=MIXED, *, die=None, coins=None, holders=None, stockpile=None):
    """A replay whose next card is Red's, on this track, with Blue and Green at the table."""
    game = Bunnies(("red", "blue", "green"), seed=1)
    game.pile = [
        CardPlayed("blue", "left", track, None),
        CardPlayed("red", direction, ROAD, 0),
        CardPlayed("blue", "left", ROAD, 1),
    ]
    game.phase = Phase.REPLAY
    game._die = LoadedDie(die)
    game.purse.coins |= coins or {}
    game.purse.holders |= holders or {}
    game.purse.stockpile = 60 - sum(game.purse.coins.values()) if stockpile is None else stockpile
    return game


def finish_stage(game):
    """The starter plays out their hand; returns the stop and the replay's last event."""
    starter = game.turn
    empty_hand(game, starter)
    (stopped,) = game.stop(starter)
    while game.phase is Phase.REPLAY:
        if game.question:
            lane = game.question.about == "lane"
            events = game.steer("left") if lane else game.take("net")
        else:
            events = game.judge()
    return stopped, events[-1]


def test_everyone_starts_with_three_coins_and_the_rest_of_sixty_are_the_stockpile():
    game = Bunnies(("red", "blue", "green"), seed=1)
    assert game.purse.coins == {"red": 3, "blue": 3, "green": 3}
    assert game.purse.stockpile == 51


def test_every_hand_has_three_of_each_way_and_one_turbo():
    game = Bunnies(tuple(DECKS), seed=1)
    for player in game.players:
        assert game.hand(player) == {"left": 3, "straight": 3, "right": 3, "turbo": 1}


@pytest.mark.parametrize("players", [["red"], ["red", "red"], ["red", "pink"]])
def test_a_race_needs_two_to_four_different_colours(players):
    with pytest.raises(ValueError, match=r"players|colour"):
        Bunnies(players, seed=1)


def test_every_track_has_a_safe_lane():
    tracks = [card.track for deck in DECKS.values() for card in deck]
    assert len(tracks) == 40
    assert all(set(track.lanes.values()) & set(SAFE) for track in tracks)


def test_every_colour_has_the_same_things_with_all_eleven_obstacles():
    things = [
        Counter(thing for card in deck for thing in (*card.track.lanes.values(), card.track.banana))
        for deck in DECKS.values()
    ]
    assert all(counts == things[0] for counts in things)
    assert len(set(things[0]) - {*SAFE, True, False}) == 11


def test_no_lane_is_better_in_any_colour():
    for deck in DECKS.values():
        kinds = [
            Counter(t if (t := card.track.lanes[lane]) in SAFE else "block" for card in deck)
            for lane in LANES
        ]
        assert kinds[0] == kinds[1] == kinds[2]


def test_which_of_equal_cards_goes_first_depends_on_the_seed():
    firsts = {Bunnies(("red", "blue"), seed).play("red", "left")[0].track for seed in range(30)}
    assert len(firsts) == 3


def test_only_the_starter_lays_the_warm_up_card():
    game = Bunnies(("blue", "red"), seed=1)
    with pytest.raises(NotYourTurn):
        game.play("red", "left")
    game.play("blue", "turbo")
    assert game.phase is Phase.RACE


def test_warm_up_card_is_not_judged():
    game = racing()
    empty_hand(game, "red")
    game.stop("red")
    assert (len(game.pile), game.unjudged) == (10, 9)


def test_in_the_race_anyone_plays_at_any_time_and_cards_keep_their_order():
    game = racing()
    for player in ("blue", "blue", "red"):
        game.play(player, "right")
    assert [card.player for card in game.pile] == ["red", "blue", "blue", "red"]


def test_a_card_no_longer_held_plays_nothing_and_costs_nothing():
    game = racing()
    game.play("blue", "turbo")
    with pytest.raises(NoSuchCard):
        game.play("blue", "turbo")
    assert (len(game.pile), game.purse.coins["blue"], game.hand("blue").total()) == (2, 3, 9)


def test_a_colour_that_is_not_seated_cannot_play():
    with pytest.raises(NotPlaying):
        racing().play("green", "left")


def test_an_early_stop_ends_nothing():
    game = racing()
    with pytest.raises(CardsRemain) as refusal:
        game.stop("red")
    assert refusal.value.count == 9
    assert game.phase is Phase.RACE


def test_others_play_on_until_a_finisher_says_stop_and_whoever_says_it_is_fastest():
    game = racing()
    empty_hand(game, "red")
    empty_hand(game, "blue")
    assert game.stop("blue") == [RaceEnded("blue", 1)]


def test_no_card_is_played_after_the_stop():
    game = racing()
    empty_hand(game, "red")
    game.stop("red")
    with pytest.raises(NotNow):
        game.play("blue", "left")


def test_a_late_card_spoken_before_the_stop_counts_until_the_replay_has_begun():
    game = racing()
    empty_hand(game, "red")
    game.stop("red")
    game.play("blue", "left", late=True)
    assert game.pile[-1].late
    game.judge()
    with pytest.raises(NotNow):
        game.play("blue", "left", late=True)


def test_stage_prizes_are_one_two_and_three_and_the_game_ends_after_three_stages():
    game = Bunnies(("red", "blue"), seed=1)
    stages = [finish_stage(game) for _ in range(3)]
    assert [stopped.prize for stopped, _ in stages] == [1, 2, 3]
    assert [type(last) for _, last in stages] == [StageBegan, StageBegan, GameEnded]


def test_stage_prize_is_paid_before_the_replay():
    game = racing()
    empty_hand(game, "red")
    game.stop("red")
    assert game.purse.coins["red"] == 4


def test_everyone_gets_their_cards_back_and_the_starter_card_holder_starts():
    game = replaying("right", die="starter", holders={"starter": "green"})
    game.judge()
    assert game.judge()[-1] == StageBegan(2, "red")
    assert game.turn == "red"
    assert all(game.hand(player).total() == 10 for player in game.players)


def test_clear_road_changes_nothing():
    (verdict,) = replaying("left", ROAD).judge()
    assert (verdict.lane, verdict.changes, verdict.crashed) == ("left", {}, False)


def test_a_coin_comes_from_the_stockpile():
    game = replaying("left")
    assert game.judge()[0].changes == {"red": 1}
    assert game.purse.stockpile == 50


def test_an_empty_stockpile_pays_nothing():
    assert replaying("left", stockpile=0).judge()[0].changes == {}


def test_a_crash_returns_a_coin_to_the_stockpile():
    game = replaying("straight")
    assert game.judge()[0].changes == {"red": -1}
    assert game.purse.stockpile == 52


def test_a_crash_with_no_coin_costs_nothing():
    (verdict,) = replaying("straight", coins={"red": 0}).judge()
    assert verdict.crashed
    assert verdict.coins["red"] == 0


def test_a_banana_skin_matters_only_to_a_turbo():
    assert replaying("left", SLIPPERY).judge()[0].changes == {"red": 1}


def test_turbo_is_a_free_choice_of_lane():
    game = replaying("turbo")
    assert game.judge() == [Question("red", "lane", MIXED)]
    with pytest.raises(NotNow):
        game.judge()
    assert game.steer("left")[0].changes == {"red": 1}


def test_turbo_can_still_be_steered_into_an_obstacle():
    game = replaying("turbo")
    game.judge()
    assert game.steer("straight")[0].crashed


def test_turbo_on_a_banana_skin_is_a_crash_with_no_lane():
    (verdict,) = replaying("turbo", SLIPPERY).judge()
    assert (verdict.lane, verdict.changes) == (None, {"red": -1})


def test_abs_makes_turbo_on_a_banana_a_free_choice_and_is_kept():
    game = replaying("turbo", SLIPPERY, holders={"abs": "red"})
    game.judge()
    assert game.steer("left")[0].changes == {"red": 1}
    assert game.purse.holders["abs"] == "red"


def test_another_players_abs_is_no_help():
    assert replaying("turbo", SLIPPERY, holders={"abs": "blue"}).judge()[0].crashed


@pytest.mark.parametrize(("direction", "track"), [("straight", MIXED), ("turbo", SLIPPERY)])
def test_net_catches_a_rivals_crash_or_slip_once(direction, track):
    game = replaying(direction, track, holders={"net": "blue"})
    (verdict,) = game.judge()
    assert (verdict.changes, verdict.netted_by) == ({"red": -1, "blue": 1}, "blue")
    assert "net" not in game.purse.holders


def test_net_ignores_its_holders_own_crash():
    game = replaying("straight", holders={"net": "red"})
    assert game.judge()[0].changes == {"red": -1}
    assert game.purse.holders["net"] == "red"


def test_net_stays_out_when_the_crasher_has_no_coin():
    game = replaying("straight", coins={"red": 0}, holders={"net": "blue"})
    assert game.judge()[0].changes == {}
    assert game.purse.holders["net"] == "blue"


def test_the_die_has_six_faces():
    assert sorted(DIE) == ["abs", "coin", "net", "rocket", "starter", "wild"]


@pytest.mark.parametrize("power", ["abs", "net", "starter"])
def test_a_rolled_power_up_is_taken_from_whoever_has_it(power):
    game = replaying("right", die=power, holders={power: "green"})
    (verdict,) = game.judge()
    assert (verdict.die, verdict.took, game.purse.holders[power]) == (power, power, "red")


def test_question_mark_takes_a_power_up_of_the_players_choice_but_not_the_rocket():
    game = replaying("right", die="wild")
    assert game.judge()[0].about == "power"
    with pytest.raises(NotNow):
        game.take("rocket")
    (verdict,) = game.take("net")
    assert (verdict.lane, verdict.die, verdict.took) == ("right", "wild", "net")
    assert game.purse.holders["net"] == "red"


def test_coin_on_the_die_pays_one():
    assert replaying("right", die="coin").judge()[0].changes == {"red": 1}


def test_rocket_takes_two_from_the_leader_and_the_net_does_not_catch_them():
    game = replaying("right", die="rocket", coins={"blue": 5}, holders={"net": "green"})
    assert game.judge()[0].changes == {"blue": -2}


def test_rocket_hits_every_tied_leader_even_the_one_who_rolled_it():
    game = replaying("right", die="rocket", coins={"green": 1})
    assert game.judge()[0].changes == {"red": -2, "blue": -2}


def test_rocket_takes_at_most_what_a_leader_has():
    game = replaying("right", die="rocket", coins={"red": 0, "blue": 1, "green": 0})
    assert game.judge()[0].coins == {"red": 0, "blue": 0, "green": 0}


def ending(coins, starter):
    game = replaying("left", ROAD, coins=coins, holders={"starter": starter})
    game.stage = 3
    game.judge()
    return game.judge()[-1]


def test_starter_card_is_worth_half_a_coin_which_breaks_a_tie():
    assert ending({}, "blue") == GameEnded({"red": 3, "blue": 3.5, "green": 3}, ("blue",))


def test_players_tied_for_most_share_the_win():
    assert ending({"red": 6, "green": 6}, "blue").winners == ("red", "green")


def first_two_verdicts(pace):
    """Blue, then Green, answer the warm-up card's track."""
    game = racing(("red", "blue", "green"), pace)
    game.play("blue", "right", answering=0)
    game.play("green", "right", answering=0)
    empty_hand(game, "red")
    game.stop("red")
    game._die = LoadedDie("coin")
    return game.pile, game.judge()[0], game.judge()[0]


def test_at_fair_pace_a_card_is_judged_against_the_call_it_answered():
    pile, _, green = first_two_verdicts("fair")
    assert (green.track, green.cut_in) == (pile[0].track, None)


def test_at_rowdy_pace_a_card_is_judged_against_the_one_that_slipped_in_under_it():
    pile, blue, green = first_two_verdicts("rowdy")
    assert (green.track, green.cut_in, blue.cut_in) == (pile[1].track, "blue", None)


def test_at_turns_pace_everyone_plays_all_ten_cards_in_turn_with_no_stop_or_prize():
    game = racing(("red", "blue", "green"), "turns")
    with pytest.raises(NotYourTurn):
        game.play("green", "left")
    with pytest.raises(NotNow):
        game.stop("red")
    while game.phase is Phase.RACE:
        events = game.play(game.turn, next(iter(game.hand(game.turn))))
    assert [card.player for card in game.pile] == ["red", "blue", "green"] * 10
    assert events[-1] == RaceEnded(None, 0)
    assert set(game.purse.coins.values()) == {3}
