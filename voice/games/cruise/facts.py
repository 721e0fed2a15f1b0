"""Whatever a sighted player could see on the table during Critter Cruise, and the hint."""

from engine.cruise.rules import TILES, Cruise
from grammars.loading import suitcase_pictures
from grammars.narration import counted, joined, listed, named, word, words
from voice.host.context import Context
from voice.host.inputs import Said


def answer(context: Context, game: Cruise, said: Said) -> str | None:
    if game.over and said.intent in ("turn", "noah", "line", "hint", "suitcases"):
        return context.line("cruise.is_over")
    match said.intent:
        case "status":
            return status(context, game)
        case "score":
            return joined(progress(context, game), water(context, game))
        case "turn":
            return context.line("common.turn", player=named(game.turn))
        case "line":
            return joined(line(context, game), _noah(context, game))
        case "noah":
            return joined(_noah(context, game), neighbours(context, game))
        case "water":
            return water(context, game)
        case "suitcases":
            return suitcases(context, game)
        case "aboard":
            if not game.aboard:
                return context.line("cruise.nobody_aboard")
            return context.line("cruise.aboard", animals=listed(words("animals", game.aboard)))
        case "hint":
            return _hint(context, game)
    return None


def suitcase(context: Context, number: int) -> str:
    """A suitcase's name: small children go by the picture alone."""
    style = "little" if context.little else "both"
    return word("suitcases", style, number=number, picture=suitcase_pictures()[number])


def status(context: Context, game: Cruise) -> str:
    over = context.line("cruise.is_over") if game.over else ""
    title = context.line("cruise.title")
    return joined(title, progress(context, game), water(context, game), over)


def progress(context: Context, game: Cruise) -> str:
    aboard = counted(len(game.aboard), "animal")
    return context.line("cruise.progress", aboard=aboard, waiting=len(game.line))


def water(context: Context, game: Cruise) -> str:
    return context.line("cruise.water" if game.wet else "cruise.dry", wet=game.wet, tiles=TILES)


def line(context: Context, game: Cruise) -> str:
    return context.line("cruise.line", animals=listed(words("animals", game.line)))


def neighbours(context: Context, game: Cruise) -> str:
    return joined(
        *(
            context.line(f"cruise.neighbour_{way}", animal=animal)
            for way, animal in game.neighbours.items()
        )
    )


def suitcases(context: Context, game: Cruise) -> str:
    pictures = suitcase_pictures()
    names = [pictures[n] if context.little else f"{n} {pictures[n]}" for n in game.remaining]
    return context.line(
        "cruise.remaining", count=counted(len(names), "suitcase"), names=listed(names)
    )


def _noah(context: Context, game: Cruise) -> str:
    return context.line("cruise.noah", animal=game.beside_noah)


def _hint(context: Context, game: Cruise) -> str:
    """Only what the table has already seen, the most useful first."""
    seen = game.seen
    owners = {case.animal: number for number, case in seen.items() if case.animal}
    if game.beside_noah in owners:
        name = suitcase(context, owners[game.beside_noah])
        return context.line("cruise.hint_owner", suitcase=name, animal=game.beside_noah)
    lines = [context.line("cruise.hint_unseen", animal=game.beside_noah)]
    for animal in sorted(owners, key=lambda animal: abs(game.line.index(animal) - game.noah))[:2]:
        name = suitcase(context, owners[animal])
        lines.append(context.line("cruise.hint_owner", suitcase=name, animal=animal))
    if soggy := [suitcase(context, number) for number, case in seen.items() if case.spots]:
        lines.append(context.line("cruise.hint_soggy", suitcases="; ".join(soggy)))
    return joined(*lines)
