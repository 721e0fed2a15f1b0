"""Seeded properties of thousands of games."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from engine.bunnies.cards import DIRECTIONS, LANES
from engine.bunnies.purse import POWERS
from engine.bunnies.rules import PACES
from engine.moves import Judge, Open, Play, Setup, Steer, Stop, TakePower, Walk, apply
from engine.refusals import Refusal
from engine.seats import COLOURS, SKILLS
from engine.simulation import simulate


def random_setup(game, seed):
    chance = random.Random(seed)
    players = chance.sample(COLOURS, chance.randint(2 if game == "bunnies" else 1, 4))
    cargo = {"animals": chance.randint(1, 10), "soggy": chance.randint(0, 5)}
    return Setup(game, tuple(players), seed, pace=chance.choice(PACES), **cargo)


def mashing(setup):
    """Random moves, legal or not, until the game ends. Yields those that were taken."""
    game, chance = setup.begin(), random.Random(setup.seed)
    moves = [*map(Walk, ("forward", "back", "stay")), *map(Open, range(17))]
    if setup.game == "bunnies":
        moves = [Play(player, way) for player in setup.players for way in DIRECTIONS]
        moves += [*map(Stop, setup.players), *map(Steer, LANES), *map(TakePower, POWERS)]
        moves += [Judge()] * 6
    for _ in range(50_000):
        with suppress(Refusal):
            move = chance.choice(moves)
            yield game, move, apply(game, move)
        if game.over:
            return
    raise AssertionError(f"{setup} never ended")


def test_coins_are_conserved_and_never_negative_and_every_race_ends():
    for seed in range(2000):
        for game, _, _ in mashing(random_setup("bunnies", seed)):
            coins = [game.purse.stockpile, *game.purse.coins.values()]
            assert sum(coins) == 60
            assert min(coins) >= 0


def test_the_line_has_no_gaps_and_loses_no_animal_and_every_cruise_ends():
    for seed in range(2000):
        setup = random_setup("cruise", seed)
        animals = sorted(setup.begin().line)
        for game, _, _ in mashing(setup):
            assert sorted(game.line + game.aboard) == animals
            assert game.noah in range(len(game.line)) or not game.line
            assert 0 <= game.wet <= 10


@pytest.mark.parametrize("name", ["bunnies", "cruise"])
def test_a_seed_and_its_moves_give_the_same_game_and_refused_moves_leave_no_trace(name):
    for seed in range(1000):
        setup = random_setup(name, seed)
        again = setup.begin()
        for _, move, events in mashing(setup):
            assert apply(again, move) == events


@pytest.mark.parametrize("name", ["bunnies", "cruise"])
def test_bots_of_any_skill_finish_the_same_game_every_time(name):
    for seed in range(150):
        setup = random_setup(name, seed)
        skills = {player: random.Random(player * seed).choice(SKILLS) for player in setup.players}
        game = setup.begin()
        assert list(simulate(game, skills, seed)) == list(simulate(setup.begin(), skills, seed))
        assert game.over


def percent_won(name, skills, games, pace="fair"):
    """By colour and for the starter in a race, who take it in turns to start; or for the crew."""
    colours, wins = COLOURS[: len(skills)], Counter()
    for seed in range(games):
        first = seed % len(colours)
        setup = Setup(name, colours[first:] + colours[:first], seed, pace=pace)
        *_, (_, _, events) = simulate(setup.begin(), dict(zip(colours, skills, strict=True)), seed)
        if name == "cruise":
            wins["crew"] += 100 * events[-1].won / games
            continue
        for winner in events[-1].winners:
            share = 100 / games / len(events[-1].winners)
            wins.update({winner: share, "starter": share * (winner == setup.players[0])})
    return wins


def test_perfect_memory_always_wins_the_cruise_and_a_forgetful_table_does_not():
    assert percent_won("cruise", ["hard"], 500)["crew"] == pytest.approx(100)
    assert percent_won("cruise", ["easy"], 100)["crew"] < 50


@pytest.mark.parametrize("pace", ["fair", "turns"])
def test_between_equal_bots_neither_the_starter_nor_a_colour_has_much_edge(pace):
    wins = percent_won("bunnies", ["normal", "normal"], 600, pace)
    assert 40 <= wins["starter"] <= 60
    assert 44 <= wins["red"] <= 56


@pytest.mark.parametrize("pace", ["fair", "turns"])
def test_no_fixed_direction_has_an_edge(pace):
    wins = percent_won("bunnies", LANES, 450, pace)
    assert all(27 <= wins[colour] <= 40 for colour in COLOURS[:3])


@pytest.mark.parametrize("pace", ["fair", "turns"])
def test_listening_beats_rattling_off_cards(pace):
    assert percent_won("bunnies", ["normal", "random"], 150, pace)["red"] >= 80
