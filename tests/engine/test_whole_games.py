"""Seeded properties of thousands of games."""

import random
from contextlib import suppress
from copy import deepcopy

import pytest

from engine.bunnies.cards import DIRECTIONS, LANES
from engine.bunnies.moves import Judge, Play, Steer, Stop, TakePower
from engine.bunnies.purse import POWERS
from engine.bunnies.rules import PACES
from engine.cruise.moves import Open, Walk
from engine.game import Pass, Seat, Setup
from engine.refusals import Refusal
from engine.seats import COLOURS


def random_setup(game, seed):
    chance = random.Random(seed)
    players = chance.sample(COLOURS, chance.randint(2 if game == "bunnies" else 1, 4))
    cargo = {"animals": chance.randint(1, 10), "soggy": chance.randint(0, 5)}
    return Setup(game, tuple(players), seed, options={"pace": chance.choice(PACES), **cargo})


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
            yield game, move, game.apply(move)
        if game.over:
            return
    raise AssertionError(f"{setup} never ended")


@pytest.mark.slow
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
@pytest.mark.slow
def test_a_seed_and_its_moves_give_the_same_game_and_refused_moves_leave_no_trace(name):
    for seed in range(1000):
        setup = random_setup(name, seed)
        again = setup.begin()
        for _, move, events in mashing(setup):
            assert again.apply(move) == events


def test_moves_tried_on_a_copy_of_a_game_roll_none_of_its_dice():
    setup = random_setup("bunnies", 1)
    game, history = setup.begin(), [(move, events) for _, move, events in mashing(setup)]
    for trial in (deepcopy(game), game):
        assert [(move, trial.apply(move)) for move, _ in history] == history


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("cruise", {}),
        *(("bunnies", {"pace": pace}) for pace in PACES),
        ("bunnies", {"deck": "fresh"}),
        *(("bunnies", {"pace": "turns", "course": course}) for course in ("short", "farm")),
    ],
)
def test_a_game_still_ends_however_people_come_go_and_pass(game, options):
    comings = [Seat(colour, by) for colour in COLOURS for by in ("person", "robot", "nobody")]
    moves = [*map(Open, range(1, 16)), *map(Walk, ("forward", "back"))]
    if game == "bunnies":
        moves = [Play(colour, way) for colour in COLOURS for way in DIRECTIONS]
        moves += [*map(Stop, COLOURS), Judge(), *map(Steer, LANES), *map(TakePower, POWERS)]
    for seed in range(30):
        table, chance = Setup(game, COLOURS[:2], seed, options=options), random.Random(seed)
        playing = table.begin()
        for _ in range(100_000):
            move = chance.choice(chance.choice([moves] * 30 + [comings, [Pass()]]))
            with suppress(Refusal):
                playing.apply(move)
                table = table.after(move)
            assert playing.players == table.players
            if playing.over:
                break
        assert playing.over, seed
