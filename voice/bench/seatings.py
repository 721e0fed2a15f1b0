"""A recorded session's note of whose words were expected when, so that a rerun decides again."""

from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

from voice.audio.files import read_mono
from voice.bench.growing import GrowingWav
from voice.hearing.race_words.seating import Seating
from voice.hearing.race_words.templates import CARDS, Take

TAKES = "sign-in-"  # how their files' names begin


class SeatingWriter:
    """Keeps each sign-in's audio in the folder, once."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._latest = Seating()
        self._files: dict[Take, str] = {}

    def changes(self, seating: Seating) -> dict[str, object] | None:
        """The fields to note, if it differs from the last. Raises OSError."""
        before, self._latest = self._latest, seating
        if seating == before:
            return None
        fields: dict[str, object] = {
            "racers": seating.racers,
            "asked": seating.asked,
            "signing_in": seating.signing_in,
            "unplayable": seating.unplayable,
        }
        if seating.takes != before.takes:
            fields["takes"] = {
                player: [self._kept(player, take) for take in takes]
                for player, takes in seating.takes.items()
            }
        return fields

    def _kept(self, player: str, take: Take) -> dict[str, str]:
        if take not in self._files:
            name = f"{TAKES}{len(self._files) + 1:03}-{player}-{take.card}.wav"
            with closing(GrowingWav(self._folder / name, 1)) as file:
                file.add_samples(take.audio)
            self._files[take] = name
        return {"card": take.card, "transcript": take.transcript, "file": self._files[take]}


class SeatingReader:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._takes: dict[str, tuple[Take, ...]] = {}
        self._known: dict[str, Take] = {}  # the same take must stay the same object

    def read(self, fields: Mapping[str, Any]) -> Seating:
        """Raises BadInput for a missing take, and Python's own errors for damaged fields."""
        if "takes" in fields:
            noted = fields["takes"].items()
            self._takes = {player: tuple(map(self._take, takes)) for player, takes in noted}
        racers = [tuple(map(str, players)) for players in fields["racers"]]
        asked, signing_in = tuple(fields["asked"]), bool(fields["signing_in"])
        unplayable = {player: tuple(cards) for player, cards in fields["unplayable"].items()}
        return Seating(racers, self._takes, asked, signing_in, unplayable)

    def _take(self, fields: Mapping[str, str]) -> Take:
        name = Path(fields["file"]).name
        if name not in self._known:
            card, audio = CARDS[CARDS.index(fields["card"])], read_mono(self._folder / name)
            self._known[name] = Take(card, audio, str(fields["transcript"]))
        return self._known[name]
