"""The first lesson of each game, and the tour of the sounds. Their steps are in lessons.yaml."""

from typing import Any

from engine.game import Setup
from engine.seats import COLOURS
from grammars import load_grammar
from grammars.narration import Line, script, word
from voice.cues import Call, Sound
from voice.host.choices import Offer
from voice.host.context import Context
from voice.host.hosted_game import GAMES
from voice.host.narrator import Part
from voice.host.prompt import Ask, Prompt
from voice.host.waits import Script, listen_to

_TRIES = 2  # then the lesson moves on, so that nobody can get stuck in it


def lesson(context: Context, setup: Setup) -> Script[None]:
    """The player tries each word. Nothing here touches a game."""
    with context.about(setup.game):
        context.reply(context.line("lessons.begin"))
        key = f"lessons.{setup.game}"
        usual = script().get(key, [])
        for step in script().get(f"{key}_little", usual) if setup.little else usual:
            applies = all(setup.options[n] in some for n, some in step.get("when", {}).items())
            if applies and not (yield from _step(context, step, setup.people[0])):
                return
        context.tell(Sound("win"), context.line("lessons.end"))


def tour(context: Context) -> Script[None]:
    if context.capabilities.untimed:
        context.reply(context.line("lessons.no_sounds"))
        return
    for game in GAMES:
        if context.topic in (game, "menu"):
            context.tell(*_parts(script().get(f"lessons.tour_{game}", []), COLOURS[0]))
    context.tell(context.line("lessons.tour_end"))
    yield from listen_to(context)


def lane_sounds() -> list[Part]:
    return _parts(script()["lessons.lane_sounds"], COLOURS[0])


def _step(context: Context, step: dict[str, Any], player: str) -> Script[bool]:
    """Returns False if the lesson is skipped."""
    phrase = step["say"]
    (wanted,) = load_grammar(context.topic).parse(phrase)
    hints = ("hint",) if "clue" in step else ()
    ask = Ask(
        lambda: _parts(step["ask"], player),
        (*GAMES[context.topic].move_intents, wanted.intent, "skip", *hints),
        context.line("lessons.help", phrase=phrase),
        phrase,
        [Offer(word("offers", "lesson"), wanted)],
    )
    prompt = Prompt(context, ask)
    for tries in range(1, _TRIES + 1):
        while (said := (yield from prompt.answer())).intent in hints:
            context.chain.drop_rest()
            context.reply(*_parts(step["clue"], player))
        context.chain.drop_rest()
        if said.intent == "skip" or said.command is None:
            return False
        if (said.intent, said.command.slots) == (wanted.intent, wanted.slots):
            context.tell(*_parts(step["then"], player))
            break
        key = "lessons.try_again" if tries < _TRIES else "lessons.never_mind"
        context.reply(context.line(key, heard=said.command.text, phrase=phrase))
    return True


def _parts(entries: list[Any], player: str) -> list[Part]:
    return [Line.of("lessons.step", e) if isinstance(e, str) else _cue(e, player) for e in entries]


def _cue(entry: dict[str, Any], player: str) -> Call | Sound:
    if words := entry.get("call"):
        return Call((words[0], words[1], words[2]), False, f"{', '.join(words).capitalize()}.")
    return Sound(
        entry["sound"], entry.get("player", player), entry.get("direction"), entry.get("count", 0)
    )
