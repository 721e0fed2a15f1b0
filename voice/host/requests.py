"""What can be said at any moment: questions get an answer, and other requests a detour."""

from dataclasses import replace
from functools import reduce
from typing import Any

from grammars.narration import Line, named, script, word
from voice.decision import Decision
from voice.host import (
    lessons,
    main_flow,
    menu,
    naming,
    preferences,
    results,
    table_changes,
    voice_choice,
)
from voice.host.context import Context
from voice.host.game_options import GameOptions, change_intents
from voice.host.hosted_game import GAMES
from voice.host.match import Match
from voice.host.narrator import Part
from voice.host.prompt import Confirmation, yes_or_no
from voice.host.waits import Pause, Script, Wait


class Instead(Exception):
    """Raised by a detour to drop the conversation for another, or for none."""

    def __init__(self, script: Script[None] | None) -> None:
        self.script = script


def answer(context: Context, said: Decision, wait: Wait) -> list[Part] | None:
    """What to say to a question or a change of preference. None if it is neither."""
    match said.intent:
        case "help":
            extras = context.line(f"{context.topic}.help_questions") if context.match else ""
            keys = context.line("common.help_keys") if context.capabilities.keys else ""
            others = [extras, context.line("common.help_always"), keys]
            # What cannot be interrupted ends with what to say now.
            return (
                [*others, wait.help()] if context.capabilities.untimed else [wait.help(), *others]
            )
        case "rules":
            return _rules(context, said.about or context.topic)
        case "cannot" | "out_of_range":
            return [context.line(f"answers.{said.intent}_{said.about}")]
        case "records":
            return [results.answer(context, said)]
        case "keys":
            return [context.line("answers.keys")]
        case "join" | "leave" | "pass":
            return [context.line("people.before_a_game")]
        case "same_table":
            return [context.line("people.not_now")]
        case "options":
            return [context.line("answers.options")]
        case "sound":
            return _last_sound(context)
        case "earlier":
            return [context.narrator.earlier() or context.line("common.nothing_earlier")]
        case "continue":
            return []
        case "stop":
            return [context.line("common.race_is_over" if context.match else "common.no_game")]
        case intent if _is_fixed(context, intent):
            return [context.line("common.only_turns")]
        case "sign_in":
            return [context.line("sign_in.no_need")]
        case intent if any(intent in game.question_intents for game in GAMES.values()):
            return _about_the_table(context, said, wait)
        case intent if intent in preferences.INTENTS:
            is_new = said.about == "sounds" and not context.capabilities.untimed
            return [preferences.adjust(context, said), *lessons.lane_sounds() * is_new]
    return None


def detour(context: Context, said: Decision, game_options: GameOptions) -> Script[None] | None:
    """The conversation that a request starts, on top of the present one."""
    if context.match:
        if own := GAMES[context.match.setup.game].detour(context, context.match, said):
            return own
        if change := _change_of_seats(context, context.match, said):
            return change
        game_options = GameOptions.like(context.match.setup)
    match said.intent:
        case "name":
            return naming.take_name(context, said)
        case "forget":
            return naming.forget(context, said)
        case "level":
            return _then_play_on(context, naming.set_level(context, said))
        case "pause" | "stop" if not said.named:
            return pause(context, "common.paused")
        case "quit":
            return _quit(context)
        case "new_game":
            return _new_game(context, replace(game_options, game=None))
        case "which_voice":
            return voice_choice.on_request(context, said)
        case "tour":
            return lessons.tour(context)
        case "lesson" if context.match:
            return lessons.lesson(context, context.match.setup)
        case intent if _is_fixed(context, intent):
            return None
        case intent if intent in change_intents() and context.match:
            changes = (s for s in (*context.chain.earlier, said) if s.intent in change_intents())
            changed = reduce(GameOptions.changed_by, changes, game_options)
            if not context.chain.earlier and (limit := game_options.limit_met_by(said)):
                return _just_say(context, limit)
            return _change_table(context, context.match.moves, changed)
    return None


def confirm(context: Context, said: Decision) -> Script[None]:
    """Asks about a doubtful request, and after a yes hands it on as a sure one."""
    context.chain.drop_rest()
    question = context.line("common.did_you_mean", heard=said.phrase)
    if (yield from yes_or_no(context, question, Confirmation)):
        context.chain.hand_on(replace(said, doubtful=False, more=False))


def pause(context: Context, key: str) -> Script[None]:
    context.reply(context.line(key, saved=context.saved_line()))
    yield Pause(context)
    context.hush()
    context.reply(context.line("common.carrying_on"))


def _change_of_seats(context: Context, match: Match[Any], said: Decision) -> Script[None] | None:
    if match.game.over or "seat" not in GAMES[match.setup.game].rules.moves:
        return None
    step = said.slot("change") if said.intent == "players" else None
    if said.intent == "join" or step == "more":
        return _then_play_on(context, table_changes.join(context, match, said))
    if said.intent == "leave" or step == "less":
        if context.people == (said.named or context.people[0],):
            return _quit(context)
        return _then_play_on(context, table_changes.leave(context, match, said))
    if said.intent == "pass":
        return _then_play_on(context, table_changes.pass_turn(context, match, said))
    return None


def _then_play_on(context: Context, change: Script[bool]) -> Script[None]:
    """A game's flow reads what comes next from the table, so it is simply started again."""
    context.chain.drop_rest()
    if (yield from change) and context.match and not context.match.game.over:
        raise Instead(main_flow.games(context, context.match))


def _just_say(context: Context, key: str) -> Script[None]:
    context.reply(context.line(key))
    yield from ()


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


def _rules(context: Context, game: str) -> list[Part]:
    if game == "menu":
        return [context.line("menu.rules")]
    key, match = f"{game}.rules", context.match
    is_on = match and match.setup.game == game
    style = GAMES[game].rules_style(match.setup) if match and is_on else "normal"
    rules = script()[key]
    styles = ["little"] * context.little + ["untimed"] * context.capabilities.untimed
    passages = rules[next((own for own in styles if own in rules), style)]
    return [Line.of(key, passage) for passage in passages]


def _last_sound(context: Context) -> list[Part]:
    if context.capabilities.untimed:
        return [context.line("lessons.no_sounds")]
    sound = context.narrator.last_sound
    if sound is None or f"sounds.{sound.name}" not in script():
        return [context.line("answers.no_sound")]
    player = named(sound.player) if sound.player else ""
    fields = {"player": player, "direction": sound.direction or "stop"}
    return [replace(sound, text=""), context.line(f"sounds.{sound.name}", **fields)]


def _about_the_table(context: Context, said: Decision, wait: Wait) -> list[Part]:
    if (match := context.match) is None:
        key = "common.no_game" if context.topic == "menu" else "common.practising"
        return [context.line(key), wait.help()]
    fact = GAMES[match.setup.game].answer(context, match, said)
    return fact if isinstance(fact, list) else [fact or context.line(f"{context.topic}.other_game")]


def _is_fixed(context: Context, intent: str | None) -> bool:
    """Whether it would change an option that needs a clock."""
    return context.capabilities.untimed and any(intent in g.untimed_options for g in GAMES.values())
