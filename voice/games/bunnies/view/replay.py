"""Finds the card that a line of commentary is about, so that it can be acted out."""

from collections.abc import Mapping
from typing import Any

from engine.bunnies.cards import SAFE
from grammars.narration import named, script, word
from voice.host.view import LineEntries

JudgedCard = Mapping[str, Any]  # the fields of a `verdict` event


class Replay:
    """Quiet cards are judged in a stretch, and only the best of them is told."""

    def __init__(self) -> None:
        self._judged: list[JudgedCard] = []
        self._acted: set[int] = set()

    def add(self, card: JudgedCard) -> None:
        self._judged.append(card)

    def featured(self, lines: LineEntries) -> JudgedCard | None:
        for _, fields in lines:
            if "player" not in fields or not fields.keys() & {"way", "thing"}:
                continue
            theirs = [
                place
                for place, card in enumerate(self._judged)
                if place not in self._acted and named(card["player"]) == fields["player"]
            ]
            if theirs:
                place = max(theirs, key=lambda place: (_fit(self._judged[place], fields), place))
                self._acted.add(place)
                return self._judged[place]
        return None

    def latest(self) -> JudgedCard | None:
        """The last card whose coins may be shown: a crash or the dice waits for its own line."""
        for place, card in reversed(list(enumerate(self._judged))):
            if place in self._acted or not (card["die"] or is_crash(card)):
                return card
        return None


def met(card: JudgedCard) -> str:
    return str(card["track"][card["lane"]]) if card["lane"] else "banana"


def is_crash(card: JudgedCard) -> bool:
    return met(card) not in SAFE


def _fit(card: JudgedCard, fields: Mapping[str, object]) -> int:
    names = script()["words.things"]
    on_the_road = {names.get(thing) for thing in (*card["track"].values(), met(card))}
    way = word("directions", card["lane"]) if card["lane"] else ""
    is_that_way = str(fields.get("way", "")).partition(" ")[0] == way
    return 2 * is_that_way + sum(fields.get(name, "") in on_the_road for name in ("thing", "other"))
