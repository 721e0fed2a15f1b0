"""`playbyear simulate`: bots play, with no audio."""

from collections import defaultdict
from dataclasses import replace
from itertools import cycle
from typing import Any

import click

from engine.seats import COLOURS, SKILLS
from voice.cli import game_flags, options
from voice.host.game_options import GameOptions
from voice.host.hosted_game import GAMES
from voice.host.outputs import GameEvent
from voice.session import simulation
from voice.session.events import SessionEvent, Subscriber
from voice.session.output import JsonOutput


@click.command()
@click.argument("game", type=game_flags.game_choice, metavar=game_flags.GAME_NAMES)
@click.option("--bots", type=click.IntRange(1, 4), default=2, metavar="N", help="How many play.")
@click.option("--games", type=click.IntRange(min=1), default=1, metavar="N", help="How many games.")
@click.option(
    "--skill",
    default="normal",
    metavar="S[,S...]",
    help=f"For all bots, or for each in turn: {', '.join(SKILLS)}. A race also has the "
    "yardsticks random, left, straight and right.",
)
@game_flags.own_options
@options.seed_option
@options.json_option
def simulate(
    game: str, bots: int, games: int, skill: str, seed: int, as_json: bool, **chosen: Any
) -> None:
    """Let bots play, and count who wins.

    The colours take it in turns to start.
    """
    hosted, named = GAMES[game], [name.strip() for name in skill.lower().split(",")]
    if not set(named) <= set(hosted.bot_styles):
        known = ", ".join(hosted.bot_styles)
        raise click.BadParameter(f"{skill}: use {known}.", param_hint="--skill")
    if bots < hosted.rules.fewest_players:
        raise click.BadParameter(game_flags.too_few(game), param_hint="--bots")
    colours = COLOURS[:bots]
    styles = dict(zip(colours, cycle(named)))
    newest = game_flags.wants_newest()
    wins: dict[str, float] = defaultdict(float)
    for number in range(games):
        players = colours[number % bots :] + colours[: number % bots]
        setup = GameOptions(seed + number, game, players, chosen=chosen, newest=newest).setup()
        output = JsonOutput()  # each game's clock starts at 0
        shown = [_rulings_to(output)] if as_json else []
        match = simulation.simulate(replace(setup, bots=players, bot_styles=styles), *shown)
        winners = hosted.winners(match.game)
        wins["table"] += bool(winners)
        for winner in winners:
            wins[winner] += 1 / len(winners)
            wins["starter"] += (winner == players[0]) / len(winners)
    rivals = ("table",) if hosted.is_cooperative else (*colours, "starter")
    shares = {rival: round(100 * wins[rival] / games, 1) for rival in rivals}
    if not as_json:
        # With --seed, these would not be the defaults.
        old = GameOptions(seed, game, chosen=chosen).setup().options
        new = [
            f"--{o.name} {setup.options[o.name]}"
            for o in hosted.rules.options
            if setup.options[o.name] != old[o.name]
        ]
        click.echo(
            f"Games of {game}: {games}, from seed {seed}{' with ' * bool(new)}{' '.join(new)}."
        )
        for rival, share in shares.items():
            who = f"{rival.capitalize()} ({styles[rival]})" if rival in styles else f"The {rival}"
            click.echo(f"{who} won {share}%.")
    elif games > 1:
        output(GameEvent("summary", {"games": games, "percent_won": shares}), 0)


def _rulings_to(output: JsonOutput) -> Subscriber:
    def show(event: SessionEvent, at: float) -> None:
        if isinstance(event, GameEvent) and event.name != "call":
            output(event, at)

    return show
