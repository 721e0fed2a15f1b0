"""Wins and records: keeping them, telling when one is broken, and answering questions."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from engine.game import Event, Setup
from engine.seats import COLOURS
from grammars.narration import joined, listed, named, script, word
from voice.cues import Sound
from voice.decision import Decision
from voice.family import Player, PlayerResult, RecordAttempt
from voice.host import badges, naming
from voice.host.context import Context
from voice.host.hosted_game import GAMES, Score
from voice.host.match import Match
from voice.host.outputs import GameEvent

_WINS_TO_MOVE_UP = 2  # at one level, so that a lucky game is not taken for progress


@dataclass(frozen=True)
class BadgeEarned(Event):
    player: str
    badge: str


def count(context: Context, match: Match[Any]) -> None:
    """As a game ends, so that its results are stored before any of the ending is told."""
    setup, hosted, roster = match.setup, GAMES[match.setup.game], context.roster
    winners, results = hosted.winners(match.game), []
    for colour in setup.people:
        scores = hosted.scores(match, colour)
        attempts = tuple(RecordAttempt(_key(setup, s), s.value, s.is_low_best) for s in scores)
        key = roster.player(colour).key
        feats = tuple(f"{setup.game}/{feat}" for feat in hosted.feats(context, match, colour))
        outcome = colour in winners, attempts, feats, hosted.margin(match.game, colour)
        results.append(PlayerResult(key, colour, _level(setup), *outcome))
    before = {colour: badges.earned(roster.player(colour)) for colour in setup.people}
    roster.credit(results)
    for colour in setup.people:
        new = (b for b in badges.earned(roster.player(colour)) if b not in before[colour])
        match.events += [BadgeEarned(colour, badge) for badge in new]


def recall(context: Context, match: Match[Any]) -> None:
    """As a new game begins: a sentence about the last one, unless that has only just ended."""
    is_wanted = context.settings.detail != "brief" and not context.capabilities.untimed
    if is_wanted and not (match.resumed or context.roster.bests_before):
        context.tell(_last_time(context, match.setup.game, match.setup.people))


def tell_news(context: Context, match: Match[Any]) -> None:
    """Of records and progress, after a game's ending."""
    setup, roster, hosted = match.setup, context.roster, GAMES[match.setup.game]
    winners = [player for player in hosted.winners(match.game) if player in setup.people]
    teams = [setup.people] if hosted.is_cooperative else [(player,) for player in setup.people]
    news = [line for team in teams if team for line in _records_broken(context, match, team)]
    if news:
        context.tell(Sound("record"), joined(*news))
    _tell_badges(context, [event for event in match.events if isinstance(event, BadgeEarned)])
    wins = (roster.player(colour).won.get(_level(setup), 0) for colour in winners)
    if max(wins, default=0) >= _WINS_TO_MOVE_UP and context.offers_another_game:
        context.tell(hosted.challenge(context, setup))


def answer(context: Context, said: Decision) -> str:
    roster, match, last = context.roster, context.match, context.roster.last_table
    asker = said.named or naming.speaker_of(context, said)
    if not context.people and last:
        roster.recall(last.people)
    people = [asker] if asker else context.people or (last.people if last else COLOURS[:1])
    if said.about == "game" and match:
        hosted = GAMES[match.setup.game]
        if lines := [line for p in people if (line := hosted.summary(context, match, p))]:
            return joined(*lines)
    if said.about == "badges":
        return joined(*(badges.told(context, colour) for colour in people))
    if said.about == "last_time":
        game = match.setup.game if match else last.game if last else next(iter(GAMES))
        return _last_time(context, game, people) or context.line("evenings.no_last_time")
    for name, hosted in GAMES.items():
        own = match if match and match.setup.game == name else None
        if told := hosted.record_answer(context, own, str(said.about), people):
            return told
    tell = _bests if said.about == "best" else _wins
    return joined(*(tell(context, colour) for colour in people))


def _last_time(context: Context, game: str, people: Sequence[str]) -> str:
    each = {colour: context.roster.player(colour).margins for colour in people}
    margins = {colour: own[game] for colour, own in each.items() if game in own}
    return GAMES[game].last_time(context, margins) if margins else ""


def _tell_badges(context: Context, earned: Sequence[BadgeEarned]) -> None:
    for one in earned:
        context.emit(GameEvent("badge", vars(one)))
    for badge in dict.fromkeys(one.badge for one in earned):
        players = [one.player for one in earned if one.badge == badge]
        context.tell(Sound("badge"), badges.announced(context, players, badge))


def _records_broken(context: Context, match: Match[Any], team: Sequence[str]) -> list[str]:
    bests = [context.roster.bests_before[colour] for colour in team]
    lines: list[str] = []
    hosted = GAMES[match.setup.game]
    for score in hosted.scores(match, team[0]):
        before = [best[key] for best in bests if (key := _key(match.setup, score)) in best]
        if before and all(score.beats(value) for value in before):
            old = min(before) if score.is_low_best else max(before)
            new, beaten = (hosted.score_in_words(score.kind, v) for v in (score.value, old))
            fields = {"player": named(team[0]), "best": new, "old": beaten}
            lines.append(context.line(f"{match.setup.game}.record_{score.kind}", **fields))
    return lines


def _level(setup: Setup) -> str:
    return f"{setup.game}/{GAMES[setup.game].level(setup)}"


def _key(setup: Setup, score: Score) -> str:
    return f"{setup.game}/{score.kind}/{score.course}"


def tallies(player: Player) -> list[str]:
    """For example "2 out of 3 at Critter Cruise"."""
    return [
        word("small", "tally", won=player.won.get(game, 0), played=count, game=word("games", game))
        for game, count in player.played.items()
        if game in GAMES
    ]


def records(player: Player, games: Collection[str]) -> Iterator[tuple[str, dict[str, str]]]:
    """The key of the line that tells each, and its fields but for the player."""
    for key, value in player.best.items():
        game, _, rest = key.partition("/")
        kind, _, course = rest.partition("/")
        if game in games and (line := f"{game}.best_{kind}") in script():
            best = GAMES[game].score_in_words(kind, value)
            yield line, {"best": best, "where": GAMES[game].course_name(course)}


def _wins(context: Context, colour: str) -> str:
    if won := tallies(context.roster.player(colour)):
        return context.line("people.wins", player=named(colour), tallies=listed(won))
    return context.line("people.no_games", player=named(colour))


def _bests(context: Context, colour: str) -> str:
    """In a game, only that game's."""
    games = [game for game in GAMES if context.topic in (game, "menu")]
    lines = [
        context.line(line, player=named(colour), **fields)
        for line, fields in records(context.roster.player(colour), games)
    ]
    return joined(*lines) or context.line("people.no_best", player=named(colour))
