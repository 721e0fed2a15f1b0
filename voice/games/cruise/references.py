"""Suitcases that are named by their place or their story, as in "the one Sam opened"."""

from collections import defaultdict
from dataclasses import replace

from engine.cruise.rules import Cruise
from grammars import Command, load_grammar
from grammars.understanding import unfamiliar_words
from voice.decision import Decision
from voice.games.cruise import facts
from voice.host.context import Context
from voice.host.match import Match
from voice.host.narrator import Part

INSIDE = "inside"  # what an opening is `about`, if the player only asked what the suitcase holds
_HOLDS, _WATER = "holds", "water"


def resolve(context: Context, match: Match[Cruise], said: Decision) -> Decision:
    """What a suitcase holds finds it only for a table that may have every hint."""
    if match.game.over:
        return said
    if said.intent == "same_table" and match.game.history:  # "same again"
        return replace(said.taken_as(facts.opening(match.game.history[-1].number)), doubtful=True)
    if said.intent != "recall":
        return said
    if said.about.startswith(INSIDE):
        return _looking_inside(match.game, said)
    if said.about.startswith(_HOLDS) and facts.are_hints_limited(context):
        return said
    openings = [facts.opening(number) for number in _fitting(match.game, said)]
    if len(openings) > 1:
        either = " or ".join(opening.text for opening in openings)
        return said.taken_as(Command("pick", text="which one", about=either))
    if not openings:
        return said
    # "The wet one!" is more often a cry than a wish, and opening it again floods the path.
    is_risky = said.spoken and said.about == f"{_HOLDS} {_WATER}"
    return replace(said.taken_as(openings[0]), doubtful=said.doubtful or is_risky)


def answer(context: Context, match: Match[Cruise], said: Decision) -> list[Part] | str | None:
    """To a reference that found no suitcase, or was not allowed to."""
    way, first, *_ = said.about.split()
    if way != _HOLDS:
        return context.line(
            "cruise.none_opened" if way in ("latest", "first") else "common.which_one"
        )
    if facts.are_hints_limited(context) and not facts.spare_hints(context, match):
        return context.line("cruise.telling")
    about = ("suitcases", "soggy") if first == _WATER else ("hint", first)
    return facts.answer(context, match, said.taken_as(Command(about[0], about=about[1])))


def said_back(match: Match[Cruise]) -> list[tuple[Command, tuple[str, ...]]]:
    """The narrator's own words for what was in each suitcase, as answers."""
    contents: dict[str, set[str]] = defaultdict(set)
    for number, case in match.game.seen.items():
        for told in unfamiliar_words(match.told_of.get(number, ""), load_grammar("cruise")):
            contents[told].add(case.animal or _WATER)
    names: dict[str, list[str]] = defaultdict(list)
    for told, held in contents.items():
        names[" ".join([_HOLDS, *sorted(held)])].append(told)
    return [(Command("recall", text=own[0], about=a), tuple(own)) for a, own in names.items()]


def _looking_inside(game: Cruise, said: Decision) -> Decision:
    """Of a suitcase that nobody has seen, "what's in the star?" may be a wish to open it."""
    number = int(said.about.split()[-1])
    if number in game.remaining and number not in game.seen:
        return replace(said.taken_as(replace(facts.opening(number), about=INSIDE)), doubtful=True)
    return said.taken_as(Command("hint", text="hint", about=number))


def _fitting(game: Cruise, said: Decision) -> list[int]:
    way, *which = said.about.split()
    if way == _HOLDS:
        return [n for n, case in game.seen.items() if (case.animal or _WATER) in which]
    if way == "beside":
        return [n for n in game.remaining if abs(n - int(which[0])) == 1]
    if way == "from":  # the one that was opened last
        beside = (opened.number + int(which[0]) for opened in game.history[-1:])
        return [number for number in beside if number > 0]
    if way == "place":
        return game.remaining[int(which[0]) :][:1]
    speaker = said.seat or game.turn
    whose = {"me": [speaker], "anybody": game.players, "other": set(game.players) - {speaker}}
    numbers = [o.number for o in game.history if o.player in whose.get(which[0], which)]
    return numbers[:1] if way == "first" else numbers[-1:]
