"""Wins and records: keeping them, telling when one is broken, and answering questions."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from engine.game import Setup
from engine.seats import COLOURS
from grammars.narration import amount, joined, listed, named, script, word
from voice.cues import Sound
from voice.decision import Decision
from voice.family import Player
from voice.host import naming
from voice.host.context import Context
from voice.host.hosted_game import GAMES, Score
from voice.host.match import Match

_WINS_TO_MOVE_UP = 2  # at one level, so that a lucky game is not taken for progress


def note_results(context: Context, match: Match[Any]) -> None:
    """Of a game that has just ended."""
    setup, roster, hosted = match.setup, context.roster, GAMES[match.setup.game]
    winners = [player for player in hosted.winners(match.game) if player in setup.people]
    teams = [setup.people] if hosted.is_cooperative else [(player,) for player in setup.people]
    news = [line for team in teams if team for line in _records_broken(context, match, team)]
    for colour in setup.people:
        scores = hosted.scores(match, colour)
        roster.credit(colour, partial(_credited, setup, colour in winners, scores))
    if news:
        context.tell(Sound("record"), joined(*news))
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
    tell = _bests if said.about == "best" else _wins
    return joined(*(tell(context, colour) for colour in people))


def _records_broken(context: Context, match: Match[Any], team: Sequence[str]) -> list[str]:
    bests = [context.roster.player(colour).best for colour in team]
    lines: list[str] = []
    for score in GAMES[match.setup.game].scores(match, team[0]):
        before = [best[key] for best in bests if (key := _key(match.setup, score)) in best]
        if before and all(score.beats(value) for value in before):
            old = min(before) if score.is_low_best else max(before)
            fields = {"player": named(team[0]), "best": amount(score.value), "old": amount(old)}
            lines.append(context.line(f"{match.setup.game}.record_{score.kind}", **fields))
    return lines


def _credited(setup: Setup, has_won: bool, scores: Sequence[Score], player: Player) -> Player:
    game, best = setup.game, dict(player.best)
    for score in scores:
        key = _key(setup, score)
        best[key] = score.value if key not in best or score.beats(best[key]) else best[key]
    won = {key: player.won.get(key, 0) + 1 for key in (game, _level(setup)) if has_won}
    played = player.played | {game: player.played.get(game, 0) + 1}
    return replace(player, played=played, won=player.won | won, best=best)


def _level(setup: Setup) -> str:
    return f"{setup.game}/{GAMES[setup.game].level(setup)}"


def _key(setup: Setup, score: Score) -> str:
    return f"{setup.game}/{score.kind}/{score.course}"


def _wins(context: Context, colour: str) -> str:
    player = context.roster.player(colour)
    tallies = [
        word("small", "tally", won=player.won.get(game, 0), played=count, game=name)
        for game, count in player.played.items()
        if game in GAMES and (name := word("games", game))
    ]
    if not tallies:
        return context.line("people.no_games", player=named(colour))
    return context.line("people.wins", player=named(colour), tallies=listed(tallies))


def _bests(context: Context, colour: str) -> str:
    """In a game, only that game's."""
    lines = []
    for key, value in context.roster.player(colour).best.items():
        game, _, rest = key.partition("/")
        kind, _, course = rest.partition("/")
        if context.topic in (game, "menu") and (line := f"{game}.best_{kind}") in script():
            where = GAMES[game].course_name(course)
            lines.append(context.line(line, player=named(colour), best=amount(value), where=where))
    return joined(*lines) or context.line("people.no_best", player=named(colour))
