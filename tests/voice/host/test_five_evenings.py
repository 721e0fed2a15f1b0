"""A household comes and goes for five evenings, and answers every question truthfully."""

import random

import pytest

from tests.support.lines import keys
from tests.support.players import stored
from tests.support.sitting import Sitting

AGES = {"Mia": 4, "Tom": 9, "Zoë": 5, "Grandma": None}
WISHES = {"cruise": "let's play the boat game", "bunnies": "can we do the bunny race now"}


class Household:
    """Knows who really sits where, and what has been said about each of them."""

    def __init__(self, home, seed):
        self.home, self.chance = home, random.Random(seed)
        self.is_little = {}  # of those whose age has been told
        self.seats, self.game, self.wants_little = {}, None, False
        self.changes = set()

    def begin_evening(self, names, game, wants_little):
        is_the_same = (set(names), game) == (set(self.seats.values()), self.game)
        is_the_same &= wants_little == self.wants_little
        self.sitting = Sitting(home=self.home, seed=self.chance.randrange(1000))
        self.game, self.wants_little, self.was_asked = game, wants_little, False
        if is_the_same and "menu.same_table" in keys(self.sitting.opening):
            self.was_asked = True
            return self.say("yes")
        self.seats = dict(zip(("red", "blue", "green"), names, strict=False))
        self.say(game)
        self.say(" and ".join(names) if len(names) > 1 else "just me")
        if len(names) == 1:
            self.say(f"I'm {names[0]}")
        if wants_little and not self.was_asked:
            self.say("little ones")
        self.say("start")

    def say(self, words):
        """And then answers whatever it is asked about that."""
        told = self.sitting.type(words)
        while answer := self._answer(set(keys(told))):
            told = self.sitting.type(answer)

    def _answer(self, asked):
        if "menu.little" in asked:
            self.was_asked = True
            return "yes" if self.wants_little else "no"
        if asked & {"menu.starter_cruise", "menu.starter_bunnies"}:
            return self.seats["red"]
        if asked & {"menu.lesson", "menu.continue_that"}:
            return "no"
        checks = ("is_it", "is_colour", "is_namesake", "is_joining", "is_leaving")
        agreed = {"menu.is_that_everyone", "menu.is_who", "common.confirm_switch"}
        agreed |= {f"people.{check}" for check in checks}
        return "yes" if asked & agreed else None

    def tell_an_age(self):
        name = self.chance.choice(sorted(self.seats.values()))
        self.say(f"{name} is {AGES[name] or 'a grown-up'}")
        self.is_little[name] = (AGES[name] or 70) < 7
        return True

    def join(self):
        if len(self.seats) > 2:
            return False
        name = self.chance.choice(sorted(AGES.keys() - self.seats.values()))
        self.say(f"can {name} play too")
        (colour,) = set(self.sitting.setup.people) - self.seats.keys()
        self.seats[colour] = name
        return True

    def leave(self):
        if len(self.seats) < 2:
            return False
        self.say(f"{self.seats.pop(self.chance.choice(sorted(self.seats)))} has to go")
        return True

    def swap(self):
        if len(self.seats) != 2:
            return False
        self.say("let's swap colours")
        self.seats = dict(zip(self.seats, reversed(self.seats.values()), strict=True))
        return True

    def change_game(self):
        self.game = next(game for game in WISHES if game != self.game)
        self.say(WISHES[self.game])
        return True

    def check(self):
        assert self.sitting.host.match, self.sitting.lines[-8:]
        context, setup = self.sitting.host.context, self.sitting.setup
        assert (setup.game, context.roster.names) == (self.game, self.seats)
        assert set(setup.people) == set(self.seats)
        for colour, name in self.seats.items():
            assert context.roster.level(colour) == self.is_little.get(name), name


@pytest.mark.parametrize("seed", range(6))
def test_every_name_level_and_little_ones_choice_is_still_right_on_the_fifth_evening(home, seed):
    family = Household(home, seed)
    chance, met = family.chance, set()
    for _ in range(5):
        names = chance.sample(sorted(AGES), chance.randint(1, 3))
        family.begin_evening(names, chance.choice(sorted(WISHES)), chance.random() < 0.4)
        family.check()
        # Small children alone get their own game, unless somebody says otherwise.
        are_all_small = all(map(family.is_little.get, names)) and not family.was_asked
        assert family.sitting.setup.little == (family.wants_little or are_all_small)
        changes = [family.tell_an_age, family.join, family.leave, family.swap, family.change_game]
        for change in chance.sample(changes * 2, 6):
            met |= set(family.seats.values())
            family.changes |= {change.__name__} if change() else set()
            family.check()
        met |= set(family.seats.values())
        family.sitting.autosave.close()
    assert len(family.changes) == len(changes)
    levels = {name: player.is_little for name, player in stored(home).items()}
    assert levels == {name: family.is_little.get(name) for name in met}


def test_same_as_last_time_brings_back_the_table_as_it_was_left(home):
    first = Sitting(home=home)
    for words in ("cruise", "Mia and Tom", "yes", "Mia", "yes", "no", "one animal"):
        first.type(words)
    for words in ("no soggy suitcases", "start", "Tom is nine", "let's swap colours", "star"):
        first.type(words)
    first.autosave.close()
    second = Sitting(home=home)
    assert "menu.same_table" in keys(second.opening)
    second.type("yes")
    context = second.host.context
    assert context.roster.names == {"red": "Tom", "blue": "Mia"}
    assert (second.setup.little, context.is_little("red"), context.is_little("blue")) == (1, 0, 1)
