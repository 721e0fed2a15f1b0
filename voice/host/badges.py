"""Badges follow from a player's stored results, so they go when the player is forgotten."""

from collections.abc import Collection, Iterator

from grammars.narration import joined, listed, named, script
from voice.family import Player
from voice.host.context import Context
from voice.host.hosted_game import GAMES, Badge


def earned(player: Player) -> list[str]:
    return [badge.name for badge, to_go in _progress(player, GAMES) if to_go <= 0]


def title(badge: str) -> str:
    return str(script()["evenings.badges"][badge])


def announced(context: Context, colours: Collection[str], badge: str) -> str:
    fields = {"badge": title(badge), "reason": script()["evenings.reasons"][badge]}
    return context.line("evenings.new_badge", players=listed(map(named, colours)), **fields)


def told(context: Context, colour: str) -> str:
    """Those that they have, and the nearest of the rest: in a game, of that game's."""
    player = context.roster.player(colour)
    if own := earned(player):
        held = context.line(
            "evenings.has_badges", player=named(colour), badges=listed(map(title, own))
        )
    else:
        held = context.line("evenings.no_badges", player=named(colour))
    games = [game for game in GAMES if context.topic in (game, "menu")]
    open_ = [(badge, to_go) for badge, to_go in _progress(player, games) if to_go > 0]
    if not open_:
        return held
    badge, to_go = min(open_, key=lambda one: one[1] / one[0].times)
    fields = {"badge": title(badge.name), "reason": script()["evenings.reasons"][badge.name]}
    return joined(held, context.line("evenings.next_badge", to_go=to_go, **fields))


def _progress(player: Player, games: Collection[str]) -> Iterator[tuple[Badge, int]]:
    """Each badge, with the games that it still takes."""
    for game in games:
        for badge in GAMES[game].badges:
            measure, slash, level = badge.feat.partition("/")
            counts = {"played": player.played, "won": player.won}.get(measure)
            if counts is None:
                yield badge, badge.times - player.feats.get(f"{game}/{badge.feat}", 0)
            else:
                yield badge, badge.times - counts.get(game + slash + level, 0)
