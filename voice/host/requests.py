"""What can be said at any moment: questions get an answer, and other requests a detour."""

from dataclasses import replace

from engine.bunnies.rules import Bunnies
from engine.cruise.rules import Cruise
from grammars.narration import script, word
from voice.games.bunnies import facts as bunnies_facts
from voice.games.bunnies.sign_in import sign_in_again
from voice.games.bunnies.who import speaking_racers
from voice.games.cruise import facts as cruise_facts
from voice.host import lessons, main_flow, menu, preferences
from voice.host.context import Context
from voice.host.game_options import CHANGES, GameOptions
from voice.host.inputs import Said
from voice.host.narrator import Part
from voice.host.prompt import Confirmation, yes_or_no
from voice.host.waits import Pause, Script, Wait

_ABOUT_THE_TABLE = (
    *("status", "score", "cards", "turn", "hint", "track", "powers", "stockpile"),
    *("line", "water", "suitcases", "aboard", "noah"),
)


class Instead(Exception):
    """Raised by a detour to drop the conversation for another, or for none."""

    def __init__(self, script: Script[None] | None) -> None:
        self.script = script


def answer(context: Context, said: Said, wait: Wait) -> list[Part] | None:
    """What to say to a question or a change of preference. None if it is neither."""
    match said.intent:
        case "help":
            extras = context.line(f"{context.topic}.help_questions") if context.match else ""
            return [wait.help(), extras, context.line("common.help_always")]
        case "rules":
            return _rules(context)
        case "earlier":
            return [context.narrator.earlier() or context.line("common.nothing_earlier")]
        case "continue":
            return []
        case "stop":
            return [context.line("common.race_is_over" if context.match else "common.no_game")]
        case "pace" if context.capabilities.untimed:
            return [context.line("common.only_turns")]
        case "sign_in":
            return [context.line("sign_in.no_need")]
        case intent if intent in _ABOUT_THE_TABLE:
            return [_about_the_table(context, said)]
        case intent if intent in preferences.INTENTS:
            return [preferences.adjust(context, said)]
    return None


def detour(context: Context, said: Said, game_options: GameOptions) -> Script[None] | None:
    """The conversation that a request starts, on top of the present one."""
    if context.match:
        game_options = GameOptions.like(context.match.setup)
    match said.intent:
        case "pause" | "stop" if not said.named:
            return pause(context, "common.paused")
        case "quit":
            return _quit(context)
        case "new_game":
            return _new_game(context, replace(game_options, game=None))
        case "tour":
            return lessons.tour(context)
        case "lesson" if context.match:
            return lessons.lesson(context, context.match.setup)
        case "sign_in" if context.match and speaking_racers(context, context.match.setup):
            return sign_in_again(context, context.match.setup)
        case "pace" if context.capabilities.untimed:
            return None
        case intent if intent in CHANGES and context.match:
            return _change_table(context, context.match.moves, game_options.changed_by(said))
    return None


def pause(context: Context, key: str) -> Script[None]:
    context.reply(context.line(key, saved=context.saved_line()))
    yield Pause(context)
    context.hush()
    context.reply(context.line("common.carrying_on"))


def _quit(context: Context) -> Script[None]:
    if (yield from yes_or_no(context, context.line("common.confirm_quit"), Confirmation)):
        context.reply(main_flow.farewell(context))
        raise Instead(None)


def _new_game(context: Context, game_options: GameOptions) -> Script[None]:
    question = context.line("common.confirm_new_game")
    if context.match is None or (yield from yes_or_no(context, question, Confirmation)):
        raise Instead(main_flow.afresh(context, game_options))


def _change_table(context: Context, moves_made: int, game_options: GameOptions) -> Script[None]:
    setup = menu.setup_for(context, game_options)
    game, table = word("games", setup.game), menu.describe(context, setup)
    question = context.line("common.confirm_change", game=game, table=table)
    # Nothing is lost before the first move, but a microphone may have misheard.
    harmless = not moves_made and context.capabilities.voices is None
    if harmless or (yield from yes_or_no(context, question, Confirmation)):
        raise Instead(main_flow.games(context, setup))


def _rules(context: Context) -> list[Part]:
    if context.topic == "menu":
        return [context.line("menu.rules")]
    rules = script()[f"{context.topic}.rules"]
    turns = context.match is not None and context.match.setup.pace == "turns"
    style = "little" if context.little else "turns" if turns and "turns" in rules else "normal"
    return list(rules[style])


def _about_the_table(context: Context, said: Said) -> str:
    game = context.match.game if context.match else None
    fact = None
    if context.match and isinstance(game, Bunnies):
        fact = bunnies_facts.answer(context, game, context.match.setup, said)
    elif isinstance(game, Cruise):
        fact = cruise_facts.answer(context, game, said)
    if game is None:
        return context.line("common.no_game" if context.topic == "menu" else "common.practising")
    return fact or context.line(f"{context.topic}.other_game")
