"""Critter Cruise, as a page is shown it. A suitcase's contents are sent only while it is open."""

from collections.abc import Mapping
from typing import Any

from engine.cruise.rules import TILES, Cruise
from grammars import Command
from grammars.loading import suitcase_pictures
from grammars.narration import word
from voice.cues import Cue, Sound
from voice.host.context import Context
from voice.host.match import Match
from voice.host.outputs import GameEvent
from voice.host.view import GameView, LineEntries

_SHORTEST_LOOK = 2.5  # seconds, for when the telling takes no time
_ANIMALS = {
    **{"elephant": "🐘", "camel": "🐫", "horse": "🐎", "cow": "🐄", "sheep": "🐑"},
    **{"pig": "🐖", "fox": "🦊", "cat": "🐈", "mouse": "🐁", "hedgehog": "🦔"},
}
_SUITCASES = {
    **{"star": "⭐", "rainbow": "🌈", "apple": "🍎", "balloon": "🎈", "diamond": "💎"},
    **{"dragon": "🐉", "pizza": "🍕", "castle": "🏰", "pirate": "/games/cruise/art.svg#pirate"},
    **{"guitar": "🎸", "snowman": "⛄", "umbrella": "☂️", "tractor": "🚜", "cupcake": "🧁"},
    "pumpkin": "🎃",
}
_OF_ANIMALS = ("go_to", "sound", "word")
_PICTURES = {
    "game cruise": "/games/cruise/art.svg#cover",
    **{f"open {number}": _SUITCASES[name] for number, name in suitcase_pictures().items()},
    **{f"{kind} {name}": emoji for kind in _OF_ANIMALS for name, emoji in _ANIMALS.items()},
    **{"open": "🧳", "suitcases": "🧳", "sound latch": "🧳", "cargo": "🐾", "line": "🐾"},
    **{"move forward": "⬅️", "move back": "➡️", "move stay": "🧍", "sound step": "👣"},
    **{"water": "🌊", "sound water": "🌊", "sound splash": "💦", "sound fanfare": "🎺"},
    **{"aboard": "/games/cruise/art.svg#cover", "noah": "/games/cruise/art.svg#noah"},
    **{"word noah": "/games/cruise/art.svg#noah", "word ark": "/games/cruise/art.svg#cover"},
    **{"word suitcase": "🧳", "word soggy": "💦", "word flood": "🌊"},
    **{"badge deckhand": "⚓", "badge dry_socks": "🧦", "badge admiral": "🧭"},
}


class CruiseView(GameView):
    package = __name__
    pictures = _PICTURES

    def __init__(self, context: Context, match: Match[Cruise] | None) -> None:
        super().__init__(context, match)
        self._game = match.game if match else None
        self._line: list[str] = []
        self._aboard: list[str] = []
        self._remaining: list[int] = []
        self._noah = self._wet = 0
        self._opening: Mapping[str, Any] | None = None  # while it is being named
        self._open: dict[str, Any] | None = None
        self._opened_at = 0.0
        self._ending: bool | None = None
        self._won: bool | None = None
        self.catch_up()

    def told(self, event: GameEvent) -> None:
        if event.name == "end":
            self._ending = event.fields["won"]
        elif event.name in ("moved", "opened"):
            self._show()
            self._open = None
            if event.name == "opened":
                self._opening = event.fields
            elif event.fields["animal"] in self._line:
                self._noah = self._line.index(event.fields["animal"])

    def telling(self, cue: Cue, lines: LineEntries) -> None:
        # What is inside is always heard before it is put into words.
        if isinstance(cue, Sound) and cue.name not in ("latch", "step"):
            self._show()
            if cue.name in ("win", "lose"):
                self._won = self._ending

    def catch_up(self) -> None:
        self._show()
        if self.context.now >= self._opened_at + _SHORTEST_LOOK:
            self._open = None
        if game := self._game:
            self._line, self._aboard = list(game.line), list(game.aboard)
            self._noah, self._wet, self._remaining = game.noah, game.wet, game.remaining
            self._won = not game.line if game.over else None

    def drawing(self) -> dict[str, Any]:
        if self._game is None:
            return {}
        names = suitcase_pictures()
        return {
            "line": list(map(_animal, self._line)),
            "aboard": list(map(_animal, self._aboard)),
            "noah": self._noah,
            "wet": self._wet,
            "tiles": TILES,
            "suitcases": [
                {"number": n, "name": names[n], "picture": _SUITCASES[names[n]]}
                | {"is_aboard": n not in self._remaining}
                for n in range(1, self._game.suitcase_count + 1)
            ],
            "opening": self._opening and self._opening["number"],
            "open": self._open,
            "won": self._won,
        }

    def other_moves(self) -> list[tuple[Command, str]]:
        game = self._game
        if game is None or game.over or game.has_moved:
            return []
        return [
            (Command("move", {"way": way}, text=word("steps", way)), _ANIMALS[animal])
            for way, animal in game.neighbours.items()
        ]

    def _show(self) -> None:
        opened, self._opening = self._opening, None
        if opened is None:
            return
        animal, number = opened["animal"], opened["number"]
        boards = animal is not None and animal not in opened["line"]
        if boards and animal not in self._aboard:
            self._aboard.append(animal)
            self._remaining = [n for n in self._remaining if n != number]
        self._line, self._wet = list(opened["line"]), opened["wet"]
        self._noah = max(0, min(opened["noah"], len(self._line) - 1))
        inside = {"animal": animal and _animal(animal), "spots": opened["spots"], "boards": boards}
        self._open, self._opened_at = {"number": number, **inside}, self.context.now


def _animal(name: str) -> dict[str, str]:
    return {"name": word("animals", name), "picture": _ANIMALS[name]}
