"""The rules' events as lines of the JSON output."""

from collections.abc import Iterable, Iterator

from engine.bunnies.cards import Track
from engine.bunnies.events import CardPlayed, GameEnded, RaceEnded, Verdict
from engine.cruise.rules import Cruise, CruiseEnded, NoahMoved, Opened
from engine.moves import Event, Game, Setup
from voice.host.outputs import GameEvent


def opening_report(setup: Setup, game: Game, resumed: bool = False) -> GameEvent:
    fields: dict[str, object] = {"game": setup.game, "players": list(setup.players)}
    if isinstance(game, Cruise):
        fields |= {"line": list(game.line), "noah": game.noah, "wet": game.wet}
    else:
        fields |= {"pace": game.pace}
    fields |= {"bots": list(setup.bots), "seed": setup.seed}
    return GameEvent("resumed" if resumed else "start", fields)


def call_report(track: Track) -> GameEvent:
    return GameEvent("call", {"track": _plain(track)})


def reports(events: Iterable[Event]) -> Iterator[GameEvent]:
    for event in events:
        match event:
            case CardPlayed():
                yield _report("card", event, "player direction track late")
            case RaceEnded(fastest, prize) if fastest:
                yield GameEvent("stop", {"player": fastest, "prize": prize})
            case Verdict():
                yield _report("verdict", event, "player direction track lane die took coins")
            case GameEnded(scores, winners):
                yield GameEvent("end", {"scores": scores, "winners": list(winners)})
            case NoahMoved():
                yield _report("moved", event, "player way animal")
            case Opened():
                yield _report("opened", event, "player noah number animal spots line wet")
            case CruiseEnded(won):
                yield GameEvent("end", {"won": won})


def _report(name: str, event: Event, wanted: str) -> GameEvent:
    return GameEvent(name, {key: _plain(getattr(event, key)) for key in wanted.split()})


def _plain(value: object) -> object:
    if isinstance(value, Track):
        return {**value.lanes, "banana": value.banana}
    return list(value) if isinstance(value, tuple) else value
