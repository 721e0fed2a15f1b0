"""Crash Test Bunnies in the JSON output."""

from engine.bunnies.cards import Track
from engine.bunnies.events import CardPlayed, GameEnded, RaceEnded, Verdict, Visited
from engine.game import Event
from grammars import Command
from voice.host.outputs import GameEvent


def json_of(event: Event) -> GameEvent | None:
    match event:
        case CardPlayed():
            return GameEvent.of("card", event, "player direction track late", _plain)
        case RaceEnded(fastest, prize) if fastest:
            return GameEvent("stop", {"player": fastest, "prize": prize})
        case Verdict():
            fields = "player direction track lane die took coins"
            return GameEvent.of("verdict", event, fields, _plain)
        case Visited():
            return GameEvent.of("visit", event, "player animal holder coins")
        case GameEnded(scores, winners):
            return GameEvent("end", {"scores": scores, "winners": list(winners)})
    return None


def call_json(track: Track) -> GameEvent:
    return GameEvent("call", {"track": _plain(track)})


def command_for(card: str) -> Command:
    if card == "stop":
        return Command("stop", text=card)
    return Command("play", {"direction": card}, text=card)


def _plain(value: object) -> object:
    return {**value.lanes, "banana": value.banana} if isinstance(value, Track) else value
