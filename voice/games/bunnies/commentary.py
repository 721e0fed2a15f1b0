"""Tells the replay like a sports broadcast. Quiet cards are saved up and told together."""

from collections import Counter
from collections.abc import Collection, Mapping

from engine.bunnies.events import GameEnded, RaceEnded, Verdict
from grammars.narration import counted, joined, listed, named, word
from voice.cues import Sound
from voice.games.bunnies.wording import standings
from voice.host.context import Context
from voice.host.narrator import Part

# Quiet cards in one summing-up, by detail. More is quicker, but further from the action.
_QUIET_RUN = {"brief": 99, "normal": 8, "full": 1}


class Commentary:
    """For one replay. Each method returns what there is to say now, which may be nothing."""

    def __init__(self, context: Context, coins: Mapping[str, int], people: Collection[str]) -> None:
        self._context = context
        self._people = people
        self._quiet: list[Verdict] = []
        self._coins = dict(coins)
        self._told_leader = _sole_leader(coins)

    def verdict(self, verdict: Verdict) -> list[Part]:
        own_turbo = verdict.direction == "turbo" and verdict.player in self._people
        if not (verdict.crashed or verdict.die or own_turbo):
            self._quiet.append(verdict)
            self._coins = verdict.coins
            full = len(self._quiet) >= _QUIET_RUN[self._context.settings.detail]
            return self.catch_up() if full else []
        # The rocket goes for the leader, so the lead must be known before it flies.
        before = self.catch_up() if verdict.die == "rocket" else []
        self._coins = verdict.coins
        if verdict.crashed:
            return self._crash(verdict) + self._lead()
        action = self._die(verdict) if verdict.die else self._one_quiet_card(verdict)
        return before + action + self._lead()

    def catch_up(self) -> list[Part]:
        """Sums up the quiet cards so far."""
        quiet, self._quiet = self._quiet, []
        if len(quiet) <= 1:
            return self._one_quiet_card(quiet[0]) + self._lead() if quiet else []
        gains = Counter(v.player for v in quiet if v.changes)
        empty = self._empty_stockpile(quiet)
        if not gains:
            return empty or [self._context.line("commentary.all_clear", cards=len(quiet))]
        hauls = [_haul(gains, count) for count in sorted(set(gains.values()), reverse=True)]
        line = self._context.line("commentary.coins", hauls="; ".join(hauls))
        return [Sound("coin"), line, *empty, *self._lead()]

    def _one_quiet_card(self, verdict: Verdict) -> list[Part]:
        fields = self._fields(verdict)
        if verdict.changes:
            return [Sound("coin"), self._context.line("commentary.coin", **fields)]
        if verdict.met == "coin":
            return [self._context.line("commentary.coin_unpaid", **fields)]
        return [self._context.line("commentary.clear", **fields)]

    def _crash(self, verdict: Verdict) -> list[Part]:
        line, fields = self._context.line, self._fields(verdict)
        key = "commentary.slip" if verdict.lane is None else "commentary.crash"
        lines = [line(key, **fields)]
        if verdict.cut_in:
            lines.insert(0, line("commentary.cut_in", rival=named(verdict.cut_in)))
        if verdict.netted_by:
            lines.append(line("commentary.netted", catcher=named(verdict.netted_by)))
        elif not verdict.changes:
            lines.append(line("commentary.nothing_to_lose"))
        elif self._context.needs_explaining("crash"):
            lines.append(line("commentary.costs_a_coin"))
        return [Sound("skid" if verdict.lane is None else "crash"), joined(*lines)]

    def _die(self, verdict: Verdict) -> list[Part]:
        line, fields = self._context.line, self._fields(verdict)
        if verdict.took:
            chosen = verdict.die == "wild"
            told = line(
                "commentary.chose" if chosen else "commentary.power",
                power=word("powers", verdict.took),
                **fields,
            )
            new = verdict.player in self._people and self._context.needs_explaining(verdict.took)
            use = line(f"commentary.use_of_{verdict.took}") if new else ""
            return [Sound("power" if chosen else "die"), joined(told, use)]
        if verdict.die == "coin":
            key = "commentary.die_coin" if verdict.changes else "commentary.coin_unpaid"
            return [Sound("die"), line(key, **fields)]
        if not verdict.changes:
            return [Sound("rocket"), line("commentary.rocket_harmless", **fields)]
        lost = counted(-min(verdict.changes.values()), "coin")
        victims = listed(map(named, verdict.changes))
        key = "commentary.rocket" if len(verdict.changes) == 1 else "commentary.rocket_tie"
        return [Sound("rocket"), line(key, victims=victims, lost=lost, **fields)]

    def _lead(self) -> list[Part]:
        """A change of leader, once every coin behind it has been told."""
        leader = _sole_leader(self._coins)
        untold_coins = any(verdict.changes for verdict in self._quiet)
        if untold_coins or leader is None or leader == self._told_leader:
            return []
        self._told_leader = leader
        return [
            self._context.line("commentary.lead", player=named(leader), coins=self._coins[leader])
        ]

    def _empty_stockpile(self, quiet: list[Verdict]) -> list[Part]:
        unpaid = any(verdict.met == "coin" and not verdict.changes for verdict in quiet)
        return [self._context.line("commentary.stockpile_empty")] if unpaid else []

    def _fields(self, verdict: Verdict) -> dict[str, str]:
        way = word("directions", verdict.lane) if verdict.lane else ""
        if verdict.lane and verdict.direction == "turbo":
            way = word("small", "on_turbo", way=way)
        thing = word("things", verdict.met)
        return {"player": named(verdict.player), "way": way, "thing": thing}


def race_ended(context: Context, ended: RaceEnded) -> list[Part]:
    if ended.fastest is None:
        return [Sound("finish"), context.line("commentary.all_played")]
    key = "commentary.fastest" if ended.prize else "commentary.fastest_unpaid"
    prize = counted(ended.prize, "coin")
    return [Sound("finish"), context.line(key, player=named(ended.fastest), prize=prize)]


def stage_ended(context: Context, stage: int, coins: Mapping[str, int]) -> list[Part]:
    return [context.line("commentary.after_stage", stage=stage, standings=standings(coins))]


def game_ended(context: Context, ended: GameEnded) -> list[Part]:
    starter = next(player for player, score in ended.scores.items() if score % 1)
    key = "commentary.winner" if len(ended.winners) == 1 else "commentary.winners"
    return [
        context.line("commentary.final", starter=named(starter), standings=standings(ended.scores)),
        Sound("win"),
        context.line(key, winners=listed(map(named, ended.winners))),
    ]


def _sole_leader(coins: Mapping[str, int]) -> str | None:
    leaders = [player for player in coins if coins[player] == max(coins.values())]
    return leaders[0] if len(leaders) == 1 else None


def _haul(gains: Counter[str], count: int) -> str:
    players = [named(player) for player in gains if gains[player] == count]
    key = "haul" if len(players) == 1 else "haul_each"
    return word("small", key, count=count, players=listed(players))
