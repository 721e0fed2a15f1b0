"""Bots play through the real host."""

import random
from collections import Counter

import pytest

from engine.bunnies.cards import LANES
from engine.game import Setup
from engine.seats import COLOURS, SKILLS
from tests.engine.test_whole_games import random_setup
from tests.support.bots import between_bots, played_by_bots
from voice.host.hosted_game import GAMES
from voice.host.outputs import Called
from voice.session.events import Narrated
from voice.session.simulation import simulate


@pytest.mark.parametrize("name", ["bunnies", "cruise"])
@pytest.mark.slow
def test_bots_of_any_skill_finish_the_same_game_every_time(name):
    for seed in range(150):
        setup = random_setup(name, seed)
        skills = {player: random.Random(player * seed).choice(SKILLS) for player in setup.players}
        saved, game = played_by_bots(setup, skills), setup.begin()
        assert saved == played_by_bots(setup, skills)
        for _, move in saved.moves:
            game.apply(move)
        assert game.over


def test_the_narrators_remarks_hold_up_the_next_call_as_they_do_live():
    events = []
    simulate(between_bots(Setup("bunnies", COLOURS[:2], 1)), lambda *event: events.append(event))
    is_remark = lambda e: isinstance(e, Narrated) and "bunnies.two_cards" in dict(e.lines)  # noqa: E731
    remarked = next(at for event, at in events if is_remark(event))
    call = next(e for e, _ in events if isinstance(e, Called) and e.began >= remarked)
    assert call.began - remarked > 1


def percent_won(name, skills, games, pace="fair"):
    """By colour and for the starter in a race, who take it in turns to start; or for the crew."""
    colours, wins = COLOURS[: len(skills)], Counter()
    for seed in range(games):
        first = seed % len(colours)
        setup = Setup(name, colours[first:] + colours[:first], seed, options={"pace": pace})
        match = simulate(between_bots(setup, dict(zip(colours, skills, strict=True))))
        winners = GAMES[name].winners(match.game)
        wins["crew"] += 100 * bool(winners) / games
        for winner in winners:
            share = 100 / games / len(winners)
            wins.update({winner: share, "starter": share * (winner == setup.players[0])})
    return wins


def test_perfect_memory_always_wins_the_cruise_and_a_forgetful_table_does_not():
    assert percent_won("cruise", ["hard"], 500)["crew"] == pytest.approx(100)
    assert percent_won("cruise", ["easy"], 100)["crew"] < 50


@pytest.mark.parametrize("pace", ["fair", "turns"])
@pytest.mark.slow
def test_between_equal_bots_neither_the_starter_nor_a_colour_has_much_edge(pace):
    wins = percent_won("bunnies", ["normal", "normal"], 600, pace)
    assert 40 <= wins["starter"] <= 60
    assert 44 <= wins["red"] <= 56


@pytest.mark.parametrize("pace", ["fair", "turns"])
@pytest.mark.slow
def test_no_fixed_direction_has_an_edge(pace):
    wins = percent_won("bunnies", LANES, 450, pace)
    assert all(27 <= wins[colour] <= 40 for colour in COLOURS[:3])


@pytest.mark.parametrize("pace", ["fair", "turns"])
def test_listening_beats_rattling_off_cards(pace):
    assert percent_won("bunnies", ["normal", "random"], 150, pace)["red"] >= 80
