"""Every claim of the commentary is true to the events."""

import re
from collections import Counter

import pytest

from engine.bunnies.cards import SAFE
from engine.bunnies.events import GameEnded, RaceEnded, StageBegan, Verdict
from engine.game import Setup
from engine.seats import COLOURS
from grammars.narration import amount, counted, listed, named, script, word
from tests.support.bots import played_by_bots
from tests.support.lines import keys
from voice.games.bunnies.retelling import RaceReteller
from voice.host.context import Context
from voice.host.inputs import Capabilities
from voice.settings import Settings

PACES, DETAILS = ("fair", "rowdy", "turns"), ("normal", "brief", "full")
NO_CLAIM = {"begin", "use_of_abs", "use_of_net", "use_of_starter"}


def broadcast(seed, pace="fair", detail="normal", racers=4):
    """Each event of a game between bots, with the lines that it drew."""
    setup = Setup("bunnies", COLOURS[:racers], seed, options={"pace": pace})
    skills = [("easy", "random", "normal", "hard"), ("normal",) * 4][seed % 2]
    saved = played_by_bots(setup, dict(zip(setup.players, skills, strict=False)))
    game, context = setup.begin(), Context(Capabilities(), Settings(detail=detail), seed)
    with context.about("bunnies"):
        teller = RaceReteller(context, game)
        for _, move in saved.moves:
            for event in game.apply(move):
                yield event, [part for part in teller.told(event) if keys(part)]


def names(players):
    return listed(map(named, players))


def in_front(coins):
    return [player for player in coins if coins[player] == max(coins.values())]


def passed(verdict):
    return [word("things", t) for t in verdict.track.lanes.values() if t not in SAFE]


def scores_in(standings):
    return dict(part.split(" ", 1) for part in standings.split(", "))


class Referee:
    """Keeps its own books from the events, and rules on each line."""

    def __init__(self, players):
        self.coins = dict.fromkeys(players, 3)
        self.holders = {"starter": players[0]}
        self.stage, self.stretch, self.told_stretch = [], [], []
        self.tallies = [dict(self.coins)]  # at the start of the replay, and after each card

    def see(self, event):
        self.event = event
        if isinstance(event, RaceEnded):
            if event.fastest:
                self.coins[event.fastest] += event.prize
            self.stage, self.stretch, self.tallies = [], [], [dict(self.coins)]
        elif isinstance(event, Verdict):
            self.held_before = self.holders.get(event.took)
            self.holders[event.took] = event.player
            if event.netted_by:
                del self.holders["net"]
            for player, change in event.changes.items():
                self.coins[player] += change
            assert self.coins == event.coins
            self.stage.append(event)
            self.tallies.append(dict(self.coins))
            self.stretch += [] if event.crashed or event.die else [event]

    def rule(self, lines):
        entries = [(k.removeprefix("commentary."), f) for line in lines for k, f in line.entries]
        entries = [(key, fields) for key, fields in entries if "." not in key]
        told = {key for key, _ in entries}
        self.is_before_rocket = getattr(self.event, "die", None) == "rocket"
        for key, fields in entries:
            self.is_before_rocket &= not key.startswith("rocket")
            assert key in NO_CLAIM or self.is_true(key, fields), (key, fields, self.event)
        if isinstance(self.event, Verdict) and self.event.crashed:
            assert told & {"crash", "slip"}
        if getattr(self.event, "taken_from", None):
            assert told & {"power_taken", "power_kept"}
        is_caught_up = told & {"dodge", "dodge_coin", "near_miss", "coin", "clear", "coins"}
        if is_caught_up or ("coin_unpaid" in told and not getattr(self.event, "die", None)):
            self.stretch = []
        return told

    def is_true(self, key, f):
        if key in ("dodge", "dodge_coin", "near_miss", "coin", "clear", "coin_unpaid"):
            rolled = [self.event] * (getattr(self.event, "die", None) == "coin")
            return any(self._is_of_quiet_card(key, f, v) for v in self.stretch + rolled)
        if key.startswith("turned_on_"):
            return self._is_turning_point(key.removeprefix("turned_on_"), f)
        if isinstance(self.event, Verdict) and (claim := self._of_this_card(f).get(key)):
            return f.get("player", named(self.event.player)) == named(self.event.player) and claim()
        return self._of_the_standings(f)[key]()

    def _is_of_quiet_card(self, key, f, v):
        met = "clear" if key in ("dodge", "clear") else "coin"
        is_paid = met == "coin" and key != "coin_unpaid"
        things = {"dodge": ["thing"], "dodge_coin": ["thing"], "near_miss": ["thing", "other"]}
        return (
            f["player"] == named(v.player)
            and met in (v.met, v.die)
            and bool(v.changes) == is_paid
            and f["way"].startswith(v.lane)
            and not Counter(f[name] for name in things.get(key, ())) - Counter(passed(v))
        )

    def _of_this_card(self, f):
        v, losses = self.event, self.event.changes
        has_power = v.took and f.get("power") == word("powers", v.took)

        def rocket_hit(count):
            is_right = f["victims"] == names(losses) and (len(losses) > 1) == (count > 1)
            lost = {counted(-change, "coin") for change in losses.values()}
            return v.die == "rocket" and is_right and lost == {f["lost"]}

        return {
            "crash": lambda: v.crashed and v.lane and f["thing"] == word("things", v.met),
            "slip": lambda: v.track.banana and v.direction == "turbo" and v.lane is None,
            "cut_in": lambda: f["rival"] == named(v.cut_in),
            "costs_a_coin": lambda: v.crashed and losses[v.player] == -1,
            "nothing_to_lose": lambda: v.crashed and not self.tallies[-2][v.player],
            "netted": lambda: v.crashed and f["catcher"] == named(v.netted_by) and losses,
            "power": lambda: has_power and v.die == v.took and not v.taken_from,
            "chose": lambda: has_power and v.die == "wild" and not v.taken_from,
            "power_taken": lambda: has_power and f["loser"] == named(self.held_before),
            "power_kept": lambda: has_power and self.held_before == v.player,
            "die_coin": lambda: v.die == "coin" and losses == {v.player: 1},
            "rocket": lambda: rocket_hit(1) and v.player not in losses,
            "rocket_backfires": lambda: rocket_hit(1) and v.player in losses,
            "rocket_tie": lambda: rocket_hit(2),
            "rocket_harmless": lambda: v.die == "rocket" and not any(self.tallies[-2].values()),
        }

    def _of_the_standings(self, f):
        event, coins = self.event, self.tallies[-2] if self.is_before_rocket else self.coins
        by_name = {named(player): count for player, count in coins.items()}
        best, second = sorted(coins.values())[:-3:-1]
        gains = Counter(named(v.player) for v in self.stretch if v.changes)

        def leads(player):
            return by_name[player] == best > second == by_name[f["chaser"]]

        def hauls():
            found = re.findall(r"(\d+) (?:each )?for ([^;]+)", f["hauls"])
            return {p: int(n) for n, who in found for p in re.findall("[A-Z][a-z]+", who)}

        def final():
            flag = self.holders["starter"]
            scores = {named(p): amount(coins[p] + (p == flag) / 2) for p in coins}
            return f["starter"] == named(flag) and scores_in(f["standings"]) == scores

        return {
            "fastest": lambda: (
                (f["player"], f["prize"]) == (named(event.fastest), counted(event.prize, "coin"))
            ),
            "fastest_unpaid": lambda: f["player"] == named(event.fastest) and not event.prize,
            "all_played": lambda: event.fastest is None,
            "chase": lambda: leads(f["leader"]) and f["gap"] == counted(best - second, "coin"),
            "level": lambda: best == second and f["players"] == names(in_front(coins)),
            "dead_heat": lambda: best == second and f["players"] == names(in_front(coins)),
            "lead": lambda: leads(f["player"]) and f["coins"] == best,
            "streak": lambda: f["coins"] == counted(gains[f["player"]], "coin"),
            "coins": lambda: hauls() == gains,
            "stockpile_empty": lambda: any(v.met == "coin" and not v.changes for v in self.stretch),
            "never_caught": lambda: {names(in_front(c)) for c in self.tallies} == {f["leader"]},
            "after_stage": lambda: (
                isinstance(event, StageBegan)
                and scores_in(f["standings"]) == {name: str(n) for name, n in by_name.items()}
            ),
            "final": lambda: isinstance(event, GameEnded) and final(),
            "winner": lambda: f["winners"] == names(event.winners) and len(event.winners) == 1,
            "winners": lambda: f["winners"] == names(event.winners) and len(event.winners) > 1,
        }

    def _is_turning_point(self, cause, f):
        alone = [names(in_front(coins)) == f["leader"] for coins in self.tallies]
        v = self.stage[max(place for place, is_so in enumerate(alone) if not is_so)]
        return (
            f["player"] == named(v.player)
            and {
                "crash": v.crashed and f["thing"] == word("things", v.met),
                "rocket": v.die == "rocket",
                "coin": v.met == "coin" and v.changes and f["thing"] in passed(v),
                "luck": v.changes == {v.player: 1},
            }[cause]
        )


def refereed(seed):
    """The keys of the lines that were found true. Each run of 27 seeds has every kind of table."""
    racers = 2 + seed % 3
    referee, told = Referee(COLOURS[:racers]), set()
    for event, lines in broadcast(seed, PACES[seed // 3 % 3], DETAILS[seed // 9 % 3], racers):
        referee.see(event)
        told |= referee.rule(lines)
    return told


@pytest.mark.parametrize("seed", range(27))
def test_every_claim_is_true_and_every_crash_and_snatch_is_told(seed):
    assert "final" in refereed(seed)


@pytest.mark.slow
def test_so_it_is_in_a_thousand_games_which_reach_nearly_every_line():
    told = set().union(*map(refereed, range(1000)))
    lines = {key.split(".")[1] for key in script() if key.startswith("commentary.")}
    assert lines - told <= {*NO_CLAIM, "rocket_harmless", "fastest_unpaid"}


def lines_of(*table, **options):
    return [line for _, lines in broadcast(*table, **options) for line in lines]


def test_someone_slips_in_first_at_rowdy_pace_only():
    for pace in ("rowdy", "fair"):
        told = {key for seed in range(3) for line in lines_of(seed, pace) for key in keys(line)}
        assert ("commentary.cut_in" in told) == (pace == "rowdy")


def test_more_detail_tells_more_and_less_tells_less():
    words = [len(" ".join(lines_of(1, detail=d)).split()) for d in ("brief", "normal", "full")]
    assert words == sorted(set(words))


def test_a_driver_who_never_crashes_still_meets_the_obstacles():
    dodges = {"commentary.dodge", "commentary.dodge_coin", "commentary.near_miss"}
    met = {f["thing"] for line in lines_of(1) for key, f in line.entries if key in dodges}
    assert len(met) >= 5
