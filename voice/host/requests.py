"""What can be said at any moment: questions get an answer, and other requests a detour."""

from dataclasses import replace
from functools import reduce
from typing import Any

from grammars import Grammar
from grammars.narration import Line, named, script, word
from voice.decision import Decision
from voice.host import (
    feelings,
    helping,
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

# After the answer to one of these, the question that was open is put again.
ASKS_AGAIN = ("continue", "rules", "status", "cannot", "out_of_range", "calls", "language")
_ASK_FOR_THEMSELVES = ("name", "names", "join", "leave", "level", "team")  # naming the people
_OF_THE_MOMENT = ("status", "turn", "hint")  # never about a game that is over and left


class Instead(Exception):
    """Raised by a detour to drop the conversation for another, or for none."""

    def __init__(self, script: Script[None] | None) -> None:
        self.script = script


def answer(context: Context, said: Decision, wait: Wait) -> list[Part] | None:
    """What to say to a question or a change of preference. None if it is neither."""
    if _looks_back(context, said):
        with context.looking_back():
            return _answer(context, said, wait)
    return _answer(context, said, wait)


def needs_confirming(said: Decision, grammar: Grammar) -> bool:
    is_a_setting = said.command is not None and grammar.cost([said.command]) == "setting"
    return said.doubtful and is_a_setting and said.intent not in _ASK_FOR_THEMSELVES


def _looks_back(context: Context, said: Decision) -> bool:
    """Whether a question is about the game that was just played, and not about this moment."""
    if context.last_match in (None, context.match):
        return False
    is_a_question = any(said.intent in game.question_intents for game in GAMES.values())
    is_of_a_game = is_a_question or (said.intent, said.about) == ("records", "game")
    has_begun = context.match is not None or context.topic != "menu"
    return (
        is_of_a_game
        and said.intent not in _OF_THE_MOMENT
        and (said.about == "last" or not has_begun)
    )


def _answer(context: Context, said: Decision, wait: Wait) -> list[Part] | None:
    match said.intent:
        case "help":
            return (helping.more if said.about == "more" else helping.first)(context, wait)
        case "feeling":
            return feelings.comfort(context, said.about)
        case "language":
            return [context.line("answers.language")]
        case "cannot" if said.about == "undo" and (undone := preferences.undo(context)):
            return [undone]
        case "rules":
            return _rules(context, said.about or context.topic)
        case "cannot" | "out_of_range":
            return [context.line(f"answers.{said.intent}_{said.about}")]
        case "records":
            return [results.answer(context, said)]
        case "roll_call":
            return [naming.roll_call(context)]
        case "keys":
            return [context.line("answers.keys")]
        case "join" | "leave" | "pass" | "team" | "split":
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
        other = said.about if said.intent == "continue" else said.slot("game")
        is_alone = not (context.chain.has_more or context.chain.earlier)
        if other not in (None, context.match.setup.game) and is_alone:
            return _switch(
                context, context.match, replace(game_options, game=other, bots=None), said
            )
    match said.intent:
        case "name":
            return naming.take_name(context, said)
        case "names":
            return naming.take_names(context, said)
        case "game" if not context.match and context.topic not in ("menu", said.slot("game")):
            return _leave_lesson(context, replace(game_options, game=said.slot("game")))
        case "pronounce":
            return naming.pronounce(context, said)
        case "swap":
            return _then_play_on(context, naming.swap(context))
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
        is_a_team = context.people[0] in context.roster.teams
        if context.people == (said.named or context.people[0],) and not is_a_team:
            return _quit(context)
        return _then_play_on(context, table_changes.leave(context, match, said))
    if said.intent in ("team", "split"):
        change = table_changes.team_up if said.intent == "team" else table_changes.split
        return _then_play_on(context, change(context, match, said))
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


def _switch(
    context: Context, match: Match[Any], options: GameOptions, said: Decision
) -> Script[None]:
    """To another game, or back to where that was left. This one can be finished later."""
    question = context.line("common.confirm_switch", game=word("games", options.game))
    harmless = match.game.over or (not match.moves and context.capabilities.voices is None)
    if harmless or (yield from yes_or_no(context, question, Confirmation)):
        raise Instead(main_flow.switch(context, options, is_to_finish=said.intent == "continue"))


def _leave_lesson(context: Context, options: GameOptions) -> Script[None]:
    """Or a sign-in, for the other game."""
    question = context.line("common.confirm_switch", game=word("games", options.game))
    if (yield from yes_or_no(context, question, Confirmation)):
        options = replace(options, people=context.people or options.people)
        raise Instead(main_flow.afresh(context, options))


def _rules(context: Context, game: str) -> list[Part]:
    if game == "menu":
        return [context.line("menu.rules")]
    key, match = f"{game}.rules", context.match
    is_on = match and match.setup.game == game
    style = GAMES[game].rules_style(match.setup) if match and is_on else "normal"
    rules = script()[key]
    styles = ["little"] * context.little + ["untimed"] * context.capabilities.untimed
    styles[:0] = [style] * (style not in ("normal", "turns"))  # other rules, and not just shorter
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
