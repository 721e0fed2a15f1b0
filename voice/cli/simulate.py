"""`playbyear simulate`: bots play, with no audio."""

from collections import defaultdict
from dataclasses import replace
from itertools import cycle

import click

from engine.bunnies.bots import STYLES
from engine.bunnies.events import GameEnded
from engine.cruise.rules import CruiseEnded
from engine.moves import Event, Setup
from engine.seats import COLOURS, SKILLS
from engine.simulation import simulate as play_out
from voice.cli import options
from voice.host.game_options import GameOptions
from voice.host.reports import opening_report, reports
from voice.session.output import JsonTranscript, Transcript


@click.command()
@click.argument("game", type=options.game_choice, metavar="bunnies|cruise")
@click.option("--bots", type=click.IntRange(1, 4), default=2, metavar="N", help="How many play.")
@click.option("--games", type=click.IntRange(min=1), default=1, metavar="N", help="How many games.")
@options.pace_option
@click.option(
    "--skill",
    default="normal",
    metavar="S[,S...]",
    help=f"For all bots, or for each in turn: {', '.join(SKILLS)}. A race also has the "
    "yardsticks random, left, straight and right.",
)
@options.soggy_option
@options.animals_option
@options.seed_option
@options.json_option
def simulate(
    game: str,
    bots: int,
    games: int,
    pace: str | None,
    skill: str,
    soggy: int | None,
    animals: int | None,
    seed: int,
    as_json: bool,
) -> None:
    """Let bots play, and count who wins.

    The colours take it in turns to start.
    """
    known = STYLES if game == "bunnies" else SKILLS
    named = [name.strip() for name in skill.lower().split(",")]
    if not set(named) <= set(known):
        raise click.BadParameter(f"{skill}: use {', '.join(known)}.", param_hint="--skill")
    if game == "bunnies" and bots < 2:
        raise click.BadParameter("a race needs two racers.", param_hint="--bots")
    colours = COLOURS[:bots]
    skills = dict(zip(colours, cycle(named)))
    wins: dict[str, float] = defaultdict(float)
    for number in range(games):
        players = colours[number % bots :] + colours[: number % bots]
        game_options = GameOptions(
            seed + number, game, players, pace=pace, animals=animals, soggy=soggy
        )
        setup = replace(game_options.setup(), bots=players)
        transcript = JsonTranscript() if as_json else Transcript()  # each game's clock starts at 0
        match _play(setup, skills, transcript):
            case GameEnded(winners=winners):
                for winner in winners:
                    wins[winner] += 1 / len(winners)
                wins["starter"] += (players[0] in winners) / len(winners)
            case CruiseEnded(won):
                wins["table"] += won
    rivals = (*colours, "starter") if game == "bunnies" else ("table",)
    shares = {rival: round(100 * wins[rival] / games, 1) for rival in rivals}
    if not as_json:
        click.echo(f"Games of {game}: {games}, from seed {seed}.")
        for rival, share in shares.items():
            who = f"{rival.capitalize()} ({skills[rival]})" if rival in skills else f"The {rival}"
            click.echo(f"{who} won {share}%.")
    elif games > 1:
        transcript.event("summary", 0, {"games": games, "percent_won": shares})


def _play(setup: Setup, skills: dict[str, str], transcript: Transcript) -> Event:
    """Returns the event that ended the game."""
    game = setup.begin()
    opening = opening_report(setup, game)
    transcript.event(opening.event, 0, opening.fields)
    for at, _, events in play_out(game, skills, setup.seed):
        if isinstance(transcript, JsonTranscript):
            for report in reports(events):
                transcript.event(report.event, at, report.fields)
    return events[-1]
