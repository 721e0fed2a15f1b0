"""Whatever a sighted player could see on the table during Critter Cruise, and the hint."""

from engine.cruise.rules import TILES, Cruise
from grammars import Command
from grammars.loading import suitcase_pictures
from grammars.narration import counted, joined, listed, named, word, words
from grammars.text import NUMBER_WORDS
from voice.cues import Sound
from voice.decision import Decision
from voice.host.context import Context
from voice.host.match import Match
from voice.host.narrator import Part

_FEW_HINTS = 3


def answer(context: Context, match: Match[Cruise], said: Decision) -> list[Part] | str | None:
    game = match.game
    if said.intent == "noise":
        return voice_of(context, said.about)
    is_hint = said.intent == "hint" or (said.intent, said.about) == ("suitcases", "soggy")
    if not is_hint or game.over or not are_hints_limited(context):
        return _fact(context, game, said)
    if not (spare := spare_hints(context, match)):
        return context.line(f"cruise.no_hints_{context.settings.hints}")
    match.hints_given += 1
    left = context.line("cruise.hints_left", hints=counted(spare - 1, "hint"))
    return joined(_fact(context, game, said) or "", left)


def are_hints_limited(context: Context) -> bool:
    return not context.little and context.settings.hints != "any"


def spare_hints(context: Context, match: Match[Cruise]) -> int:
    return max(0, (_FEW_HINTS if context.settings.hints == "few" else 0) - match.hints_given)


def voice_of(context: Context, animal: str) -> list[Part]:
    return [
        Sound(animal),
        context.line("cruise.noise", animal=animal, noise=word("noises", animal)),
    ]


def summary(context: Context, game: Cruise, player: str) -> str:
    own = [opened for opened in game.history if opened.player == player]
    matches, turns = counted(sum(o.boarded for o in own), "match"), counted(len(own), "turn")
    return context.line("cruise.summary", player=named(player), matches=matches, turns=turns)


def _fact(context: Context, game: Cruise, said: Decision) -> str | None:
    if game.over and said.intent in ("turn", "noah", "line", "hint", "suitcases"):
        return context.line("cruise.is_over")
    match said.intent:
        case "status":
            return status(context, game)
        case "score":
            return joined(_outcome(context, game), progress(context, game), water(context, game))
        case "turn":
            return context.line("common.turn", player=named(game.turn))
        case "line":
            return joined(line(context, game), _noah(context, game))
        case "noah":
            return joined(_noah(context, game), neighbours(context, game))
        case "water":
            return water(context, game)
        case "suitcases":
            return _suitcases(context, game, said.about)
        case "aboard":
            if not game.aboard:
                return context.line("cruise.nobody_aboard")
            return context.line("cruise.aboard", animals=listed(words("animals", game.aboard)))
        case "hint" if isinstance(said.about, int):
            return _contents(context, game, said.about)
        case "hint" if said.about not in (None, game.beside_noah):
            return _whose(context, game, said.about)
        case "hint":
            return _hint(context, game)
        case "no_such_suitcase":
            return context.line("cruise.only_up_to", count=game.suitcase_count)
        case "explain":
            return context.line(f"answers.explain_{said.about}")
    return None


def opening(number: int) -> Command:
    return Command("open", {"number": number}, text=f"open {NUMBER_WORDS[number]}")


def suitcase(context: Context, number: int) -> str:
    """A suitcase's name: small children go by the picture alone."""
    style = "little" if context.little else "both"
    return word("suitcases", style, number=number, picture=suitcase_pictures()[number])


def status(context: Context, game: Cruise) -> str:
    over = context.line("cruise.is_over") if game.over else ""
    title = context.line("cruise.title")
    return joined(title, progress(context, game), water(context, game), over)


def _outcome(context: Context, game: Cruise) -> str:
    if not game.over:
        return ""
    turns = counted(len(game.history), "turn")
    return context.line("cruise.was_lost" if game.line else "cruise.was_won", turns=turns)


def progress(context: Context, game: Cruise) -> str:
    aboard = counted(len(game.aboard), "animal")
    if not game.line:
        return context.line("cruise.all_aboard", aboard=aboard)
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


def _suitcases(context: Context, game: Cruise, which: str | None) -> str:
    if which == "soggy":
        return _soggy(context, game) or context.line("cruise.none_soggy")
    numbers = [n for n in game.remaining if which != "untried" or n not in game.seen]
    if not numbers:
        return context.line("cruise.all_tried")
    pictures = suitcase_pictures()
    names = [pictures[n] if context.little else f"{n} {pictures[n]}" for n in numbers]
    key = "cruise.untried" if which else "cruise.remaining"
    return context.line(key, count=counted(len(names), "suitcase"), names=listed(names))


def _noah(context: Context, game: Cruise) -> str:
    return context.line("cruise.noah", animal=game.beside_noah)


def _hint(context: Context, game: Cruise) -> str:
    """One thing that the table has already seen: the most useful."""
    owners = _owners(game)
    if game.beside_noah in owners:
        return _whose(context, game, game.beside_noah)
    lines = [context.line("cruise.hint_unseen", animal=game.beside_noah)]
    for animal in sorted(owners, key=lambda animal: abs(game.line.index(animal) - game.noah))[:1]:
        name = suitcase(context, owners[animal])
        lines.append(context.line("cruise.hint_owner", suitcase=name, animal=animal))
    return joined(*lines, context.line("cruise.hint_new"))


def _whose(context: Context, game: Cruise, animal: str) -> str:
    if animal not in game.line:
        key = "cruise.is_aboard" if animal in game.aboard else "cruise.absent"
        return context.line(key, animal=animal, near="")
    if (number := _owners(game).get(animal)) is None:
        return context.line("cruise.hint_unseen", animal=animal)
    context.point_at(opening(number))
    return context.line("cruise.hint_owner", suitcase=suitcase(context, number), animal=animal)


def _contents(context: Context, game: Cruise, number: int) -> str:
    name = suitcase(context, number)
    if number > game.suitcase_count:
        return context.line("cruise.no_suitcase", suitcase=name, count=game.suitcase_count)
    if number not in game.remaining:
        return context.line("cruise.suitcase_aboard", suitcase=name)
    context.point_at(opening(number))
    if (case := game.seen.get(number)) is None:
        return context.line("cruise.not_tried", suitcase=name)
    if case.animal:
        return context.line("cruise.hint_owner", suitcase=name, animal=case.animal)
    return context.line("cruise.was_soggy", suitcase=name)


def _owners(game: Cruise) -> dict[str, int]:
    return {case.animal: number for number, case in game.seen.items() if case.animal}


def _soggy(context: Context, game: Cruise) -> str:
    names = [suitcase(context, number) for number, case in game.seen.items() if case.spots]
    return context.line("cruise.hint_soggy", suitcases="; ".join(names)) if names else ""
