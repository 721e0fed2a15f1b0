from collections import Counter
from itertools import combinations

import pytest

from engine.bunnies.cards import DECKS, LANES, OBSTACLES, SAFE, Card, Track
from engine.bunnies.fresh_deck import fresh_decks
from engine.game import Setup
from engine.seats import COLOURS
from tests.support.evenings import roads

SEEDS = [*range(100), -1, 2**70, 20270131000]


def test_every_deck_has_forty_cards_and_at_least_24_roads_each_with_a_way_through():
    for seed in SEEDS:
        decks = fresh_decks(seed)
        for colour in COLOURS:
            hand = Counter(card.direction for card in decks[colour])
            assert hand == Counter(left=3, straight=3, right=3, turbo=1)
        assert len(roads(decks)) >= 24
        assert all(set(road) & set(SAFE) for road in roads(decks))


def test_every_colour_has_the_same_count_of_each_thing_in_each_lane():
    def things(deck, lane):
        found = (card.track.lanes[lane] for card in deck)
        return Counter(thing if thing in SAFE else "block" for thing in found)

    for seed in SEEDS:
        decks = fresh_decks(seed).values()
        counts = [things(deck, lane) for deck in decks for lane in LANES]
        assert all(count == counts[0] for count in counts)
        assert len({sum(card.track.banana for card in deck) for deck in decks}) == 1


def test_any_two_colours_have_a_coin_against_the_dice_and_every_obstacle_is_in_the_deck():
    for seed in SEEDS:
        decks = fresh_decks(seed).values()
        for one, other in combinations(decks, 2):
            assert any(card.track.is_a_choice for card in (*one, *other))
        met = {thing for deck in decks for card in deck for thing in card.track.obstacles}
        assert met == set(OBSTACLES)


def test_no_deck_has_more_coins_than_the_classic_one_which_the_stockpile_can_pay():
    def coins(decks):
        return sum(card.track.left == "coin" for deck in decks.values() for card in deck)

    assert max(coins(fresh_decks(seed)) for seed in SEEDS) <= coins(DECKS)


def test_each_seed_deals_another_deck():
    assert len({repr(fresh_decks(seed)) for seed in SEEDS}) == len(SEEDS)


def test_a_seed_deals_the_deck_that_saved_games_count_on():
    assert fresh_decks(1)["yellow"][:2] == [
        Card(
            direction="left",
            track=Track(left="grandma", straight="clear", right="coin", banana=True),
        ),
        Card(
            direction="left",
            track=Track(left="dinosaur", straight="die", right="coin", banana=False),
        ),
    ]


def test_a_setup_that_names_no_deck_has_the_classic_one():
    assert Setup("bunnies", COLOURS[:2], 1).begin().decks == DECKS
    assert Setup("bunnies", COLOURS[:2], 1, options={"deck": "fresh"}).begin().decks != DECKS
    with pytest.raises(ValueError, match="classic, fresh"):
        Setup("bunnies", COLOURS[:2], 1, options={"deck": "stale"}).begin()
