"""Tells the replay like a sports broadcast: the chase, the dodges and crashes, the turning point.

Quiet cards are saved up, and the best of each stretch is told.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from copy import deepcopy

from engine.bunnies.events import Verdict
from grammars.narration import counted, joined, listed, named, word
from voice.cues import Sound
from voice.games.bunnies import robots
from voice.games.bunnies.standings import front_runners, runner_up, sole_leader, turning_point
from voice.games.bunnies.wording import standings
from voice.host.context import Context
from voice.host.narrator import Part

# Quiet cards in one stretch, by detail. More is quicker, but further from the action.
_STRETCH = {"brief": 99, "normal": 9, "full": 1}
# Where a reply cannot be interrupted, only so many of a stage's crashes and rockets are told.
_INCIDENTS_IN_A_REPLY = 2
# In a short replay, more of these leave no time for an incident, or for counting the crashes.
_PEOPLE_WITH_AN_INCIDENT, _QUESTIONS_WITH_A_TALLY = 2, 2


class Commentary:
    """For one replay. Each method returns what there is to say now, which may be nothing."""

    def __init__(self, context: Context, coins: Mapping[str, int], people: Collection[str]) -> None:
        self._context, self._people = context, people
        self._quiet: list[Verdict] = []
        self._verdicts: list[Verdict] = []
        self._coins_at_start = self._coins = dict(coins)
        self._told_leader = sole_leader(coins)
        self._featured: Counter[str] = Counter()  # racers and obstacles, so that each has a turn
        self._incidents = 0

    def with_context(self, context: Context) -> "Commentary":
        """A copy that goes on from here."""
        return deepcopy(self, {id(self._context): context})

    def opening(self, stage: int) -> list[Part]:
        line, coins = self._context.line, self._coins
        if self._context.settings.replay == "short":
            return []
        begin = line("commentary.begin", stage=stage, scenery=word("scenery", stage))
        if self._is_terse or len(set(coins.values())) == 1:
            return [begin]
        if leader := self._told_leader:
            chaser = runner_up(coins)
            gap = counted(coins[leader] - coins[chaser], "coin")
            chase = line("commentary.chase", leader=named(leader), chaser=named(chaser), gap=gap)
            return [begin, chase]
        return [begin, line("commentary.level", players=listed(map(named, front_runners(coins))))]

    def verdict(self, verdict: Verdict) -> list[Part]:
        self._verdicts.append(verdict)
        if self._context.settings.replay == "short":
            self._coins = verdict.coins
            return []
        own_turbo = verdict.direction == "turbo" and verdict.player in self._people
        if self._is_terse:
            return self._in_short(verdict, own_turbo)
        if not (verdict.crashed or verdict.die or own_turbo):
            self._quiet.append(verdict)
            self._coins = verdict.coins
            is_long = len(self._quiet) >= _STRETCH[self._context.settings.detail]
            return self.catch_up() if is_long else []
        # The rocket goes for the leader, so the lead must be known before it flies.
        before = self.catch_up() if verdict.die == "rocket" else []
        self._coins = verdict.coins
        return before + self._told(verdict) + self._lead()

    def catch_up(self) -> list[Part]:
        """Tells the stretch of quiet cards so far."""
        quiet, self._quiet = self._quiet, []
        if not quiet:
            return []
        gains = Counter(v.player for v in quiet if v.changes)
        is_brief = self._context.settings.detail == "brief" and len(quiet) > 1
        parts = self._hauls(gains) if is_brief else self._one_quiet_card(self._highlight(quiet))
        if not is_brief and (most := max(gains.values(), default=0)) > 1:
            best = min((p for p in gains if gains[p] == most), key=lambda p: p not in self._people)
            coins = counted(most, "coin")
            parts.append(self._context.line("commentary.streak", player=named(best), coins=coins))
        is_unpaid = len(quiet) > 1 and any(v.met == "coin" and not v.changes for v in quiet)
        if is_unpaid and not self._featured["stockpile"]:
            self._featured["stockpile"] += 1
            parts.append(self._context.line("commentary.stockpile_empty"))
        return parts + self._lead()

    def closing(self) -> list[Part]:
        """After the stage's last card."""
        if self._context.settings.replay == "short":
            return self._summary()
        parts = self.catch_up()
        if self._context.settings.detail != "brief" and self._verdicts:
            parts.append(turning_point(self._context, self._coins_at_start, self._verdicts))
        return parts

    def _summary(self) -> list[Part]:
        """A whole stage, in place of its cards: an incident if there is time, then a tally."""
        context, people = self._context, self._people or self._coins
        own = [v for v in self._verdicts if v.player in people]
        incidents = [v for v in self._verdicts if v.die == "rocket" and v.changes]
        incidents += [v for v in own if v.crashed and v.lane]
        parts: list[Part] = []
        questions = sum(
            (v.die == "wild") + (v.direction == "turbo" and v.track.is_a_choice) for v in own
        )
        if incidents and not questions and len(people) <= _PEOPLE_WITH_AN_INCIDENT:
            parts += self._die(incidents[0]) if incidents[0].die else self._bare_crash(incidents[0])
        if len(people) == 1:
            parts += map(self._stage_of, people)
        elif questions <= _QUESTIONS_WITH_A_TALLY:
            crashes = Counter(verdict.player for verdict in own if verdict.crashed)
            key = "stage_crashes" if crashes else "stage_without_crashes"
            parts.append(context.line(f"evenings.{key}", counts=standings(crashes)))
        # They change how a turbo should be played, so they cannot go unsaid.
        brakes = [verdict.player for verdict in self._verdicts if verdict.took == "abs"]
        if brakes and self._people:
            parts.append(context.line("evenings.brakes_now", player=named(brakes[-1])))
        return parts

    def _stage_of(self, player: str) -> str:
        cards = [verdict for verdict in self._verdicts if verdict.player == player]
        coins = counted(sum(v.changes.get(player, 0) > 0 for v in cards), "coin")
        crashes = counted(sum(verdict.crashed for verdict in cards), "crash")
        fields = {"player": named(player), "coins": coins, "crashes": crashes}
        return self._context.line("evenings.stage_summary", **fields)

    @property
    def _is_terse(self) -> bool:
        return self._context.capabilities.untimed

    def _in_short(self, verdict: Verdict, own_turbo: bool) -> list[Part]:
        """Only what befalls a person."""
        was_asked = verdict.player in self._people and (own_turbo or verdict.die == "wild")
        touched = (verdict.player, verdict.taken_from, *verdict.changes)
        matters = (verdict.crashed or verdict.die) and any(p in self._people for p in touched)
        self._incidents += bool(matters)
        is_told = was_asked or (matters and self._incidents <= _INCIDENTS_IN_A_REPLY)
        return self._told(verdict) if is_told else []

    def _told(self, verdict: Verdict) -> list[Part]:
        if verdict.crashed:
            return self._crash(verdict)
        return self._die(verdict) if verdict.die else self._one_quiet_card(verdict)

    def _highlight(self, quiet: list[Verdict]) -> Verdict:
        def dullness(verdict: Verdict) -> tuple[bool, int, int]:
            passed = verdict.track.obstacles
            known = self._featured[verdict.player] + (verdict.player not in self._people)
            return not passed, known + sum(map(self._featured.__getitem__, passed)), -len(passed)

        return min(quiet, key=dullness)

    def _one_quiet_card(self, verdict: Verdict) -> list[Part]:
        line, fields, passed = self._context.line, self._fields(verdict), verdict.track.obstacles
        self._featured.update([verdict.player, *passed])
        if verdict.met == "coin" and not verdict.changes:
            return [line("commentary.coin_unpaid", **fields)]
        key = "coin" if verdict.changes else "clear"
        if passed and not (self._context.little or self._context.settings.detail == "brief"):
            fields |= {"thing": word("things", passed[0]), "other": word("things", passed[-1])}
            key = "dodge" if key == "clear" else "near_miss" if len(passed) > 1 else "dodge_coin"
        return [*[Sound("coin")] * bool(verdict.changes), line(f"commentary.{key}", **fields)]

    def _hauls(self, gains: Counter[str]) -> list[Part]:
        hauls = [_haul(gains, count) for count in sorted(set(gains.values()), reverse=True)]
        if not hauls:
            return []
        return [Sound("coin"), self._context.line("commentary.coins", hauls="; ".join(hauls))]

    def _bare_crash(self, verdict: Verdict) -> tuple[Sound, str]:
        if verdict.lane is None:
            return Sound("skid"), self._context.line("commentary.slip", **self._fields(verdict))
        line = self._context.line("commentary.crash", **self._fields(verdict))
        return Sound("crash", thing=verdict.met), line

    def _crash(self, verdict: Verdict) -> list[Part]:
        context, fields = self._context, self._fields(verdict)
        self._featured[verdict.met] += 1
        sound, crash = self._bare_crash(verdict)
        lines = [crash]
        if verdict.cut_in:
            lines.insert(
                0, context.line("commentary.cut_in", rival=named(verdict.cut_in), **fields)
            )
        if verdict.netted_by:
            catcher = named(verdict.netted_by)
            lines.append(context.line("commentary.netted", catcher=catcher, **fields))
        elif not verdict.changes:
            lines.append(context.line("commentary.nothing_to_lose", **fields))
        elif context.needs_explaining("crash"):
            lines.append(context.line("commentary.costs_a_coin"))
        excuse = "" if self._is_terse else robots.excuse(context, verdict)
        return [sound, joined(*lines, excuse)]

    def _die(self, verdict: Verdict) -> list[Part]:
        line, fields = self._context.line, self._fields(verdict)
        if verdict.took:
            return self._power(verdict, verdict.took)
        if verdict.die == "coin":
            key = "commentary.die_coin" if verdict.changes else "commentary.coin_unpaid"
            return [Sound("die"), line(key, **fields)]
        if not verdict.changes:
            return [Sound("rocket"), line("commentary.rocket_harmless", **fields)]
        lost = counted(-min(verdict.changes.values()), "coin")
        victims = listed(map(named, verdict.changes))
        key = "commentary.rocket" if len(verdict.changes) == 1 else "commentary.rocket_tie"
        if list(verdict.changes) == [verdict.player]:
            key = "commentary.rocket_backfires"
        return [Sound("rocket"), line(key, victims=victims, lost=lost, **fields)]

    def _power(self, verdict: Verdict, power: str) -> list[Part]:
        context, loser, was_chosen = self._context, verdict.taken_from, verdict.die == "wild"
        fields = self._fields(verdict) | {"power": word("powers", power)}
        if loser == verdict.player:
            return [Sound("die"), context.line("commentary.power_kept", **fields)]
        if loser:
            told = context.line("commentary.power_taken", loser=named(loser), **fields)
        else:
            told = context.line("commentary.chose" if was_chosen else "commentary.power", **fields)
        is_new = verdict.player in self._people and context.needs_explaining(power)
        use = context.line(f"commentary.use_of_{power}") if is_new else ""
        return [Sound("power" if was_chosen else "die"), joined(told, use)]

    def _lead(self) -> list[Part]:
        """A change of leader, once every stretch behind it has been told."""
        coins, leader = self._coins, sole_leader(self._coins)
        untold_coins = any(verdict.changes for verdict in self._quiet)
        if untold_coins or leader is None or leader == self._told_leader:
            return []
        self._told_leader, chaser = leader, named(runner_up(coins))
        fields = {"player": named(leader), "coins": coins[leader], "chaser": chaser}
        return [self._context.line("commentary.lead", **fields)]

    def _fields(self, verdict: Verdict) -> dict[str, str]:
        way = word("directions", verdict.lane) if verdict.lane else ""
        if verdict.lane and verdict.direction == "turbo":
            way = word("small", "on_turbo", way=way)
        thing = word("things", verdict.met)
        return {"player": named(verdict.player), "way": way, "thing": thing}


def _haul(gains: Counter[str], count: int) -> str:
    players = [named(player) for player in gains if gains[player] == count]
    key = "haul" if len(players) == 1 else "haul_each"
    return word("small", key, count=count, players=listed(players))
