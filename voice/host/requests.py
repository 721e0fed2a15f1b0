"""What can be said at any moment: questions get an answer, and other requests a detour."""

from dataclasses import replace

from engine.bunnies.rules import Bunnies
from engine.cruise.rules import Cruise
from grammars.narration import script, word
from voice.games.bunnies import facts as bunnies_facts
from voice.games.bunnies.sign_in import sign_in_again
from voice.games.bunnies.who import speaking_racers
from voice.games.cruise import facts as cruise_facts
from voice.host import evening, lessons, menu, preferences
from voice.host.inputs import Said
from voice.host.narrator import Part
from voice.host.prompt import Confirmation, yes_or_no
from voice.host.talk import Talk
from voice.host.waits import Pause, Script, Wait
from voice.host.wishes import CHANGES, Wishes

_ABOUT_THE_TABLE = (
    *("status", "score", "cards", "turn", "hint", "track", "powers", "stockpile"),
    *("line", "water", "suitcases", "aboard", "noah"),
)


class Instead(Exception):
    """Raised by a detour to drop the conversation for another, or for none."""

    def __init__(self, script: Script[None] | None) -> None:
        self.script = script


def answer(talk: Talk, said: Said, wait: Wait) -> list[Part] | None:
    """What to say to a question or a change of preference. None if it is neither."""
    match said.intent:
        case "help":
            extras = talk.line(f"{talk.topic}.help_questions") if talk.match else ""
            return [wait.help(), extras, talk.line("common.help_always")]
        case "rules":
            return _rules(talk)
        case "earlier":
            return [talk.narrator.earlier() or talk.line("common.nothing_earlier")]
        case "continue":
            return []
        case "stop":
            return [talk.line("common.race_is_over" if talk.match else "common.no_game")]
        case "pace" if talk.room.untimed:
            return [talk.line("common.only_turns")]
        case "sign_in":
            return [talk.line("sign_in.no_need")]
        case intent if intent in _ABOUT_THE_TABLE:
            return [_about_the_table(talk, said)]
        case intent if intent in preferences.INTENTS:
            return [preferences.adjust(talk, said)]
    return None


def detour(talk: Talk, said: Said, wishes: Wishes) -> Script[None] | None:
    """The conversation that a request starts, on top of the present one."""
    if talk.match:
        wishes = Wishes.like(talk.match.setup)
    match said.intent:
        case "pause" | "stop" if not said.named:
            return pause(talk, "common.paused")
        case "quit":
            return _quit(talk)
        case "new_game":
            return _new_game(talk, replace(wishes, game=None))
        case "tour":
            return lessons.tour(talk)
        case "lesson" if talk.match:
            return lessons.lesson(talk, talk.match.setup)
        case "sign_in" if talk.match and speaking_racers(talk, talk.match.setup):
            return sign_in_again(talk, talk.match.setup)
        case "pace" if talk.room.untimed:
            return None
        case intent if intent in CHANGES and talk.match:
            return _change_table(talk, talk.match.moves, wishes.changed_by(said))
    return None


def pause(talk: Talk, key: str) -> Script[None]:
    talk.reply(talk.line(key, saved=talk.saved_line()))
    yield Pause(talk)
    talk.hush()
    talk.reply(talk.line("common.carrying_on"))


def _quit(talk: Talk) -> Script[None]:
    if (yield from yes_or_no(talk, talk.line("common.confirm_quit"), Confirmation)):
        talk.reply(evening.farewell(talk))
        raise Instead(None)


def _new_game(talk: Talk, wishes: Wishes) -> Script[None]:
    question = talk.line("common.confirm_new_game")
    if talk.match is None or (yield from yes_or_no(talk, question, Confirmation)):
        raise Instead(evening.afresh(talk, wishes))


def _change_table(talk: Talk, moves_made: int, wishes: Wishes) -> Script[None]:
    setup = menu.setup_for(talk, wishes)
    game, table = word("games", setup.game), menu.describe(talk, setup)
    question = talk.line("common.confirm_change", game=game, table=table)
    # Nothing is lost before the first move, but a microphone may have misheard.
    harmless = not moves_made and talk.room.voices is None
    if harmless or (yield from yes_or_no(talk, question, Confirmation)):
        raise Instead(evening.games(talk, setup))


def _rules(talk: Talk) -> list[Part]:
    if talk.topic == "menu":
        return [talk.line("menu.rules")]
    rules = script()[f"{talk.topic}.rules"]
    turns = talk.match is not None and talk.match.setup.pace == "turns"
    style = "little" if talk.little else "turns" if turns and "turns" in rules else "normal"
    return list(rules[style])


def _about_the_table(talk: Talk, said: Said) -> str:
    game = talk.match.game if talk.match else None
    fact = None
    if talk.match and isinstance(game, Bunnies):
        fact = bunnies_facts.answer(talk, game, talk.match.setup, said)
    elif isinstance(game, Cruise):
        fact = cruise_facts.answer(talk, game, said)
    if game is None:
        return talk.line("common.no_game" if talk.topic == "menu" else "common.practising")
    return fact or talk.line(f"{talk.topic}.other_game")
