import random

from engine.arbiter import PATIENCE, Arbiter


def plays(rulings):
    return [ruling.play for ruling in rulings]


def test_a_lone_play_waits_for_nothing():
    arbiter = Arbiter(seed=1)
    arbiter.submit("left", "red", spoken_at=1.0, now=1.6)
    assert plays(arbiter.release(1.6, undecided=[1.2])) == ["left"]


def test_slowly_recognised_play_still_lands_first_if_it_was_spoken_first():
    arbiter = Arbiter(seed=1)
    arbiter.submit("blue's", "blue", spoken_at=1.1, now=1.5)
    assert arbiter.release(1.5, undecided=[1.0]) == []
    arbiter.submit("red's", "red", spoken_at=1.0, now=2.2)
    assert plays(arbiter.release(2.2)) == ["red's", "blue's"]


def test_a_stalled_source_holds_others_only_so_long_and_its_play_goes_last_marked_late():
    arbiter = Arbiter(seed=1)
    arbiter.submit("blue's", "blue", spoken_at=1.1, now=1.5)
    assert arbiter.release(1.49 + PATIENCE, undecided=[1.0]) == []
    (blue,) = arbiter.release(1.5 + PATIENCE, undecided=[1.0])
    arbiter.submit("red's", "red", spoken_at=1.0, now=4.0)
    (red,) = arbiter.release(4.0)
    assert (blue.late, red.late) == (False, True)


def test_commands_in_one_breath_keep_their_order():
    arbiter = Arbiter(seed=1)
    for command in ("back", "open"):
        arbiter.submit(command, "red", spoken_at=1.0, now=2.0)
    assert plays(arbiter.release(2.0)) == ["back", "open"]


def test_exact_ties_are_settled_by_even_seeded_chance():
    def winner(seed):
        arbiter = Arbiter(seed)
        for player in ("red", "blue"):
            arbiter.submit(player, player, spoken_at=1.0, now=2.0)
        return plays(arbiter.release(2.0))[0]

    winners = [winner(seed) for seed in range(1000)]
    assert 450 < winners.count("red") < 550
    assert winners == [winner(seed) for seed in range(1000)]


def test_order_does_not_depend_on_the_order_in_which_results_arrive():
    for seed in range(2000):
        chance = random.Random(seed)
        # Tenths of a second, so that many plays tie.
        spoken = {(chance.randrange(20) / 10, chance.choice("abcd")) for _ in range(8)}
        orders = []
        for _ in range(3):
            arrivals = sorted((at + chance.uniform(0.1, 1.4), at, source) for at, source in spoken)
            arbiter, order = Arbiter(seed), []
            while arrivals:
                now, at, source = arrivals.pop(0)
                arbiter.submit((at, source), source, at, now)
                order += plays(arbiter.release(now, [begun for _, begun, _ in arrivals]))
            orders.append(order)
        assert orders[0] == orders[1] == orders[2]
        assert [at for at, _ in orders[0]] == sorted(at for at, _ in spoken)
