"""Whatever a sighted player could see on the table during Critter Cruise, and the hint."""

from engine.cruise.rules import TILES, Cruise
from grammars.loading import suitcase_pictures
from grammars.narration import counted, listed, named, word
from voice.host.inputs import Said
from voice.host.talk import Talk


def answer(talk: Talk, game: Cruise, said: Said) -> str | None:
    if game.over and said.intent in ("turn", "noah", "line", "hint", "suitcases"):
        return talk.line("cruise.is_over")
    match said.intent:
        case "status":
            return status(talk, game)
        case "score":
            return f"{progress(talk, game)} {water(talk, game)}"
        case "turn":
            return talk.line("common.turn", player=named(game.turn))
        case "line":
            return f"{line(talk, game)} {_noah(talk, game)}"
        case "noah":
            return f"{_noah(talk, game)} {neighbours(talk, game)}".strip()
        case "water":
            return water(talk, game)
        case "suitcases":
            return suitcases(talk, game)
        case "aboard":
            if not game.aboard:
                return talk.line("cruise.nobody_aboard")
            return talk.line("cruise.aboard", animals=listed(game.aboard))
        case "hint":
            return _hint(talk, game)
    return None


def suitcase(talk: Talk, number: int) -> str:
    """A suitcase's name: small children go by the picture alone."""
    style = "little" if talk.little else "both"
    return word("suitcases", style, number=number, picture=suitcase_pictures()[number])


def status(talk: Talk, game: Cruise) -> str:
    over = talk.line("cruise.is_over") if game.over else ""
    return f"{talk.line('cruise.title')} {progress(talk, game)} {water(talk, game)} {over}".strip()


def progress(talk: Talk, game: Cruise) -> str:
    aboard = counted(len(game.aboard), "animal")
    return talk.line("cruise.progress", aboard=aboard, waiting=len(game.line))


def water(talk: Talk, game: Cruise) -> str:
    return talk.line("cruise.water" if game.wet else "cruise.dry", wet=game.wet, tiles=TILES)


def line(talk: Talk, game: Cruise) -> str:
    return talk.line("cruise.line", animals=listed(game.line))


def neighbours(talk: Talk, game: Cruise) -> str:
    return " ".join(
        talk.line(f"cruise.neighbour_{way}", animal=animal)
        for way, animal in game.neighbours.items()
    )


def suitcases(talk: Talk, game: Cruise) -> str:
    pictures = suitcase_pictures()
    names = [pictures[n] if talk.little else f"{n} {pictures[n]}" for n in game.remaining]
    return talk.line("cruise.remaining", count=counted(len(names), "suitcase"), names=listed(names))


def _noah(talk: Talk, game: Cruise) -> str:
    return talk.line("cruise.noah", animal=game.beside_noah)


def _hint(talk: Talk, game: Cruise) -> str:
    """Only what the table has already seen, the most useful first."""
    seen = game.seen
    owners = {case.animal: number for number, case in seen.items() if case.animal}
    if game.beside_noah in owners:
        name = suitcase(talk, owners[game.beside_noah])
        return talk.line("cruise.hint_owner", suitcase=name, animal=game.beside_noah)
    lines = [talk.line("cruise.hint_unseen", animal=game.beside_noah)]
    for animal in sorted(owners, key=lambda animal: abs(game.line.index(animal) - game.noah))[:2]:
        name = suitcase(talk, owners[animal])
        lines.append(talk.line("cruise.hint_owner", suitcase=name, animal=animal))
    if soggy := [suitcase(talk, number) for number, case in seen.items() if case.spots]:
        lines.append(talk.line("cruise.hint_soggy", suitcases="; ".join(soggy)))
    return " ".join(lines)
