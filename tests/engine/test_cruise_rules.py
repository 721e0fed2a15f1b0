import pytest

from engine.cruise.bots import three_choices
from engine.cruise.rules import ANIMALS, Cruise, CruiseEnded
from engine.refusals import AlreadyMoved, EndOfLine, NoSuchSuitcase, NotNow, SuitcaseAboard


def cruise(noah=4, players=("red", "blue"), **options):
    game = Cruise(players, seed=1, **options)
    game.noah = noah
    return game


def suitcase_of(game, animal):
    return next(number for number, case in game._suitcases.items() if case.animal == animal)


def soggy(game, spots):
    return next(number for number, case in game._suitcases.items() if case.spots == spots)


def board(game):
    return game.open(suitcase_of(game, game.beside_noah))


def test_ten_animals_wait_in_a_random_line_with_fifteen_suitcases():
    games = [Cruise(["red"], seed) for seed in range(20)]
    assert all(sorted(game.line) == sorted(ANIMALS) for game in games)
    assert all(game.remaining == list(range(1, 16)) for game in games)
    assert len({tuple(game.line) for game in games}) == 20
    assert len({game.noah for game in games}) > 1


@pytest.mark.parametrize(("kept", "spots"), [(5, [1, 1, 1, 2, 2]), (3, [1, 1, 1]), (0, [])])
def test_the_easier_game_keeps_the_driest_soggy_suitcases(kept, spots):
    cases = cruise(soggy=kept)._suitcases.values()
    assert sorted(case.spots for case in cases if case.spots) == spots


def test_fewer_animals_take_their_suitcases_with_them_and_the_ten_tiles_stay():
    game = cruise(noah=0, animals=3, soggy=1)
    assert (len(game.line), game.remaining) == (3, [1, 2, 3, 4])
    for _ in range(9):
        game.open(soggy(game, 1))
    assert not game.over


@pytest.mark.parametrize("options", [{"animals": 0}, {"animals": 11}, {"soggy": 6}])
def test_an_impossible_cargo_is_refused(options):
    with pytest.raises(ValueError, match="must be"):
        Cruise(["red"], 1, **options)


@pytest.mark.parametrize(("way", "place"), [("forward", 3), ("stay", 4), ("back", 5)])
def test_noah_steps_one_tile_and_forward_is_toward_the_ark(way, place):
    game = cruise()
    game.move(way)
    assert game.noah == place


def test_noah_steps_once_a_turn():
    game = cruise()
    game.move("back")
    with pytest.raises(AlreadyMoved):
        game.move("back")
    game.open(soggy(game, 1))
    game.move("back")
    assert game.noah == 6


@pytest.mark.parametrize(("noah", "way"), [(0, "forward"), (9, "back")])
def test_noah_never_steps_off_the_line_and_trying_does_not_use_his_step(noah, way):
    game = cruise(noah)
    with pytest.raises(EndOfLine):
        game.move(way)
    assert (game.noah, game.has_moved) == (noah, False)


def test_opening_one_suitcase_ends_the_turn():
    game = cruise(players=("blue", "green", "red"))
    players = [game.open(soggy(game, 1))[0].player for _ in range(4)]
    assert players == ["blue", "green", "red", "blue"]


def test_another_animals_suitcase_is_shut_again_and_keeps_its_number():
    game = cruise()
    line, number = list(game.line), suitcase_of(game, game.line[0])
    assert game.open(number)[0].animal == game.open(number)[0].animal == line[0]
    assert game.line == line


def test_the_right_suitcase_boards_its_animal_and_the_last_in_line_fills_the_gap():
    game = cruise()
    line = list(game.line)
    (opened,) = board(game)
    assert game.aboard == [line[4]]
    assert game.line == [*line[:4], line[9], *line[5:9]]
    assert (opened.filler, game.beside_noah) == (line[9], line[9])


def test_when_the_last_in_line_boards_noah_follows_and_the_next_player_still_has_a_step():
    game = cruise(noah=9)
    (opened,) = board(game)
    assert (opened.noah, opened.filler, game.noah) == (9, None, 8)
    game.move("forward")
    assert game.noah == 7


def test_a_suitcase_that_is_aboard_or_absent_cannot_be_opened_and_the_turn_is_kept():
    game = cruise()
    (opened,) = board(game)
    with pytest.raises(SuitcaseAboard):
        game.open(opened.number)
    with pytest.raises(NoSuchSuitcase):
        game.open(16)
    assert game.turn == "blue"


def test_a_soggy_suitcase_floods_a_tile_for_each_spot_every_time_and_stays_in_the_game():
    game = cruise()
    assert [game.open(soggy(game, spots))[0].wet for spots in (1, 2, 2)] == [1, 3, 5]
    assert len(game.line) == 10


def test_all_lose_when_the_tenth_tile_floods():
    game = cruise()
    for spots in (2, 2, 2, 2, 1):
        game.open(soggy(game, spots))
    opened, ended = game.open(soggy(game, 2))
    assert (opened.wet, ended) == (10, CruiseEnded(won=False))
    with pytest.raises(NotNow):
        game.open(1)


def test_all_win_when_the_last_animal_boards():
    game = cruise()
    assert [board(game)[-1] for _ in range(10)][-1] == CruiseEnded(won=True)


def test_three_choices_hold_a_match_that_was_seen_and_spare_a_known_soggy_one():
    game = cruise()
    match, wet = suitcase_of(game, game.line[5]), soggy(game, 1)
    game.open(match)
    game.open(wet)
    game.move("back")
    for seed in range(20):
        choices = three_choices(game, seed)
        assert len(choices) == 3
        assert match in choices
        assert wet not in choices


def test_three_choices_give_no_clue_to_a_match_that_was_not_seen():
    game = cruise()
    match = suitcase_of(game, game.beside_noah)
    offered = sum(match in three_choices(game, seed) for seed in range(1000))
    assert 150 < offered < 250
