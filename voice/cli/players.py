"""`playbyear players`."""

import click


@click.command()
@click.option(
    "--forget",
    "names",
    multiple=True,
    metavar="NAME",
    help="Erase this player's name, results and voice. A colour erases its nameless player.",
)
def players(names: tuple[str, ...]) -> None:
    """List the players who are remembered, or erase one."""
    from grammars.narration import counted
    from voice.errors import BadInput
    from voice.family import key_of
    from voice.storage import places
    from voice.storage.family import FILE, load_family, update_family

    home = places.home()
    folders = [home, *sorted(path.parent for path in home.glob(f"tables/*/{FILE}"))]
    families = {folder: load_family(folder) for folder in folders}
    for name in names:
        if not any(key_of(name) in family.players for family in families.values()):
            raise BadInput(f"Nobody called {name!r} is remembered in {home}.")
    for name in names:
        for folder, family in families.items():
            if key_of(name) in family.players:
                update_family(folder, {key_of(name): None})
        click.echo(f"{name} is forgotten.")
    if names:
        return
    everyone = [(f, key, p) for f, family in families.items() for key, p in family.players.items()]
    for folder, key, player in everyone:
        won = sum(player.won.get(game, 0) for game in player.played)
        facts = [f"won {won} of {counted(sum(player.played.values()), 'game')}"]
        facts += ["extra help"] * bool(player.is_little) + ["voice kept"] * bool(player.voice)
        facts += [f"at table {folder.name[:8]}"] * (folder != home)
        click.echo(f"{player.name or ascii(key)}: {', '.join(facts)}.")
    if not everyone:
        click.echo("Nobody is remembered.")
