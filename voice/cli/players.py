"""`playbyear players`."""

import json
import unicodedata
from contextlib import closing
from typing import TYPE_CHECKING

import click

from voice.cli import options
from voice.errors import BadInput, PlayByEarError
from voice.printable import printable

if TYPE_CHECKING:
    from voice.storage.register import Register, Registered

_LONGEST_SPELLING = 60  # letters


@click.command()
@click.option(
    "--forget",
    "to_forget",
    multiple=True,
    metavar="NAME|ID",
    help="Erase this player's name, results and voice. A colour erases its nameless player.",
)
@click.option(
    "--pronounce",
    nargs=2,
    metavar="NAME|ID SPELLING",
    help="Have the narrator say this name as it would say this spelling.",
)
@options.json_option
def players(to_forget: tuple[str, ...], pronounce: tuple[str, str] | None, as_json: bool) -> None:
    """List the players who are remembered, or erase one."""
    from voice.storage import places
    from voice.storage.register import Register

    if to_forget and pronounce:
        raise click.UsageError("Give --forget or --pronounce, not both.")
    with closing(Register(places.home())) as register:
        if to_forget:
            _forget(register, [_tidied(text) for text in to_forget], as_json)
        elif pronounce:
            _pronounce(register, _tidied(pronounce[0]), _tidied(pronounce[1]), as_json)
        else:
            _list(register, as_json)


def _list(register: "Register", as_json: bool) -> None:
    for one in register.everyone:
        click.echo(json.dumps(_as_json(one)) if as_json else _described(one))
    if register.damage:
        raise BadInput(" ".join(register.damage.values()))
    if not (register.everyone or as_json):
        click.echo("Nobody is remembered.")


def _forget(register: "Register", wanted: list[str], as_json: bool) -> None:
    found = {text: _find(register, text, as_json) for text in wanted}
    unknown = [text for text, matches in found.items() if not matches]
    chosen = [] if unknown else [one for matches in found.values() for one in matches]
    names = [one.name for one in chosen] or [text for text in unknown if not text.isdigit()]
    # Even for a name that is not known: this finishes what an earlier try left undone.
    if failures := register.forget(chosen, names):
        raise PlayByEarError(f"Could not erase all of {', '.join(wanted)}. {' '.join(failures)}")
    for sentence in register.damage.values():
        click.echo(printable(sentence), err=True)
    if unknown:
        raise _nobody(unknown[0])
    for name in dict.fromkeys(names):
        click.echo(f"{printable(name)} is forgotten.", err=as_json)
    click.echo("Folders made with --record are not touched: they are yours to delete.", err=as_json)


def _pronounce(register: "Register", wanted: str, spelling: str, as_json: bool) -> None:
    from voice.family import PlayerEdited

    is_spelt = all(unicodedata.category(c)[0] in "LM" or c in " -'" for c in spelling)
    if not (is_spelt and any(map(str.isalpha, spelling)) and len(spelling) <= _LONGEST_SPELLING):
        cure = f"spell it with at most {_LONGEST_SPELLING} letters, spaces and hyphens."
        raise click.BadParameter(cure, param_hint="--pronounce")
    found = [one for one in _find(register, wanted, as_json) if one.player.name]
    if not found:
        raise BadInput(" ".join([str(_nobody(wanted)), *register.damage.values()]))
    (one,) = found
    fields = {"pronunciation": "" if spelling == one.name else spelling}
    register.change([(one.place, PlayerEdited(one.player.key, fields))])
    click.echo(f'{one.name} is said as "{spelling}".', err=as_json)


def _find(register: "Register", wanted: str, as_json: bool) -> list["Registered"]:
    """One player at most, but for a colour, which may have played at several tables."""
    found = register.find(wanted)
    if len(found) > 1 and found[0].player.name:
        for one in found:
            click.echo(json.dumps(_as_json(one)) if as_json else _described(one))
        ids = " or ".join(str(one.player.id) for one in found)
        raise BadInput(f"{len(found)} players are called {wanted}. Give the id instead: {ids}.")
    return found


def _nobody(wanted: str) -> BadInput:
    from voice.storage import places

    how = "with the id" if wanted.isdigit() else "called"
    return BadInput(f"Nobody {how} {wanted!r} is remembered in {places.home()}.")


def _tidied(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def _described(one: "Registered") -> str:
    from grammars.narration import Lines, counted, listed
    from voice.host.hosted_game import GAMES
    from voice.host.results import records, tallies

    player, (played, won) = one.player, _totals(one)
    facts = [f"won {won} of {counted(played, 'game')}" if played else "no finished games yet"]
    facts += [f"last played {player.colour}"] * bool(player.name and player.colour)
    facts += ["extra help"] * bool(player.is_little) + ["voice kept"] * bool(player.voice)
    facts += [f"also called {player.tag}"] * bool(player.tag)
    facts += [f'said as "{player.pronunciation}"'] * bool(player.pronunciation)
    facts += [f"at table {one.place[:8]}"] * bool(one.place)
    name = player.name or f"{one.name.capitalize()}, with no name"
    lines = [f"{name}: {', '.join(facts)}. Id {player.id}."]
    if by_game := tallies(player):
        lines.append(f"  Won {listed(by_game)}.")
    for key, fields in records(player, GAMES):
        lines.append(f"  {Lines(0).line(key, player=player.name or one.name, **fields)}")
    return "\n".join(map(printable, lines))


def _as_json(one: "Registered") -> dict[str, object]:
    player, (played, won) = one.player, _totals(one)
    games = {g: {"played": n, "won": player.won.get(g, 0)} for g, n in player.played.items()}
    return {
        "id": player.id,
        "name": one.name,
        "played": played,
        "won": won,
        "best": player.best,
        "games": games,
        "extra_help": bool(player.is_little),
        "voice_kept": bool(player.voice),
        "pronunciation": player.pronunciation or None,
        "table": one.place or None,
    }


def _totals(one: "Registered") -> tuple[int, int]:
    played, won = one.player.played, one.player.won
    return sum(played.values()), sum(won.get(game, 0) for game in played)
