"""Whatever can be said now, as buttons. They come from the question and the grammar."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from grammars import Command, Grammar
from grammars.narration import named, script
from voice.host.game_options import change_intents
from voice.host.host import Host
from voice.host.hosted_game import GAMES
from voice.host.prompt import NO, YES, Prompt
from voice.host.view import GameView
from voice.host.waits import Pause

# A question's own answers; those that its help names; what is always at hand; all the rest.
Rank = Literal["main", "also", "tool", "more"]
_TOOLS = ("repeat", "skip", "pause", "help")
_ONLY_WHEN_ASKED = ("yes", "no", "colour", "start", "stop", "continue", "cargo")
# These have no exact phrase.
_FROM_TALK = (
    Command("records", text="wins"),
    Command("records", text="records", about="best"),
    Command("records", text="badges", about="badges"),
    Command("name", text="my name"),
)
_OF_THE_TABLE = ("new_game", "quit", "name", "sign_in", "lesson")
_QUOTED = re.compile(r'"([^"]+)"')
_NO_PICTURE = "💬"


@dataclass(frozen=True)
class Button:
    command: Command
    rank: Rank
    label: str
    picture: str
    group: str = ""  # its heading, among the rest

    @property
    def id(self) -> str:
        return button_id(self.command)

    def as_json(self) -> dict[str, object]:
        shown = {"id": self.id, "rank": self.rank, "label": self.label, "picture": self.picture}
        return {**shown, "group": self.group}


def button_id(command: Command) -> str:
    """Such as "open number 4"."""
    slots = (f"{name} {value}" for name, value in _slots(command).items())
    return " ".join(map(str, filter(None, (command.intent, *slots, command.player, command.about))))


def picture_for(*names: str) -> str | None:
    """That of the first name which has one."""
    tables = (*(game.view.pictures for game in GAMES.values()), script()["buttons.pictures"])
    return next((table[name] for name in names for table in tables if name in table), None)


def button(command: Command, rank: Rank, called: Mapping[str, str], picture: str = "") -> Button:
    slots, names = _slots(command), list(_names(command))
    labels = script()["buttons.labels"]
    label = next((labels[name].format(**slots) for name in names if name in labels), command.text)
    if command.intent == "colour" and command.player:
        label = called.get(command.player) or named(command.player)
    picture = picture or picture_for(*names) or _NO_PICTURE
    return Button(command, rank, label[:1].upper() + label[1:], picture)


def buttons(host: Host, view: GameView, is_asked: bool) -> list[Button]:
    """Until a question about a move `is_asked`, its choices could give something away."""
    called, found = host.context.roster.called, dict[str, Button]()
    for rank, command, picture in _ranked(host, view, is_asked):
        if (key := button_id(command)) not in found:
            found[key] = button(command, rank, called, picture)
            if rank == "more":
                heading = script()["buttons.groups"][_group(host.grammar, command)]
                found[key] = replace(found[key], group=heading)
    return list(found.values())


def move_choices(host: Host) -> list[Command]:
    """The answers to the present question, if it is about a move."""
    game, wait = GAMES.get(host.context.topic), host.wait
    if not (game and isinstance(wait, Prompt)):
        return []
    choices = (choice.command for choice in wait.ask.choices or wait.ask.offers)
    return [command for command in choices if command.intent in game.move_intents]


@cache
def commands_of(grammar: Grammar) -> tuple[Command, ...]:
    """One for each thing that its phrases can do, but for those that name a player."""
    found: dict[str, Command] = {}
    for command in filter(None, map(grammar.command, grammar.phrases)):
        if command.player is None and not command.slots.get("bare"):
            found.setdefault(button_id(command), command)
    return tuple(found.values())


def _ranked(host: Host, view: GameView, is_asked: bool) -> Iterator[tuple[Rank, Command, str]]:
    wait = host.wait
    if wait is None:
        return
    if isinstance(wait, Pause):
        yield "main", Command("continue", text="continue"), ""
    elif isinstance(wait, Prompt):
        yield from _answers(host, wait, view, is_asked)
    for intent in _TOOLS:
        if not (intent == "pause" and isinstance(wait, Pause)):
            yield "tool", Command(intent, text=intent), ""
    asked = wait.ask.intents if isinstance(wait, Prompt) else ()
    playing = GAMES[host.match.setup.game].question_intents if host.match else ()
    of_games = (i for game in GAMES.values() for i in (*game.move_intents, *game.question_intents))
    out_of_place = {*_ONLY_WHEN_ASKED, *of_games} - {*asked, *playing}
    for command in (*_FROM_TALK, *commands_of(host.grammar)):
        if command.intent not in out_of_place:
            yield "more", command, ""


def _answers(
    host: Host, prompt: Prompt, view: GameView, is_asked: bool
) -> Iterator[tuple[Rank, Command, str]]:
    ask, moves = prompt.ask, move_choices(host)
    choices = [choice.command for choice in ask.choices or ask.offers]
    if prompt.awaits_yes or ("yes" in ask.intents and not choices):
        yield from (("main", answer, "") for answer in (YES, NO))
    if moves and not is_asked:
        return
    rank: Rank = "also" if prompt.awaits_yes else "main"
    if moves and ask.turn:
        yield from ((rank, command, picture) for command, picture in view.other_moves())
    yield from ((rank, command, "") for command in choices)
    for phrase in _QUOTED.findall(ask.help):
        for command in host.grammar.parse(phrase)[:1]:
            if choices and any(type(value) is int for value in _slots(command).values()):
                continue  # "six animals" is only an example, and would read as how things stand
            if command.intent in ask.intents and not (moves and command.intent != "yes"):
                yield rank if command.intent == "continue" or not choices else "also", command, ""


def _group(grammar: Grammar, command: Command) -> str:
    if command.intent in (*change_intents(), *_OF_THE_TABLE):
        return "table"
    return {"move": "moves", "setting": "sound"}.get(grammar.cost([command]), "ask")


def _slots(command: Command) -> dict[str, object]:
    """A grammar's numbers come as floats."""
    return {n: int(v) if isinstance(v, float) else v for n, v in sorted(command.slots.items())}


def _names(command: Command) -> Iterator[str]:
    """By which its label and its picture are looked up, the most particular first."""
    slots = _slots(command)
    for detail in (*slots.values(), command.player, command.about, *slots):
        if detail is not None:
            yield f"{command.intent} {detail}"
    yield command.intent
