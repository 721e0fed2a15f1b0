"""All the tables: which are in memory, which on disk, and which must make room."""

import asyncio
import time
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from voice.errors import BadInput
from voice.home_assistant.conversation import Conversation, Reply, declined, opens_a_table
from voice.home_assistant.folder import Folder, folder_name, folders_in
from voice.session.output import Log
from voice.storage.forgetting import failure

# Each holds a lock file open. The rest are read back when spoken to, which takes longer.
MOST_IN_MEMORY = 128
# Seconds for which an unfinished game keeps its table against newcomers.
KEPT_FOR = 7 * 24 * 3600
# Turns that may wait on the disk at once. Python runs one at a time, so more gains little.
_WORKERS = 4


@dataclass
class _Place:
    folder: Folder
    used_at: float
    has_game: bool | None = None  # None until someone needs to know
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    callers: int = 0


class Tables:
    """For one event loop. Turns run on threads, so that a slow disk holds up no connection."""

    def __init__(
        self,
        root: Path,
        log: Log,
        seed: int | None,
        most: int,
        most_in_memory: int = MOST_IN_MEMORY,
    ) -> None:
        self._root, self._log, self._seed = root, log, seed
        self._most, self._most_in_memory = most, most_in_memory
        self._places = {f.path.name: _Place(f, f.last_played()) for f in folders_in(root)}
        self._in_memory: OrderedDict[str, Conversation] = OrderedDict()  # the latest last
        self._workers = ThreadPoolExecutor(_WORKERS, "table")
        self._said_full = False

    async def reply(self, identity: str, text: str) -> Reply:
        name = folder_name(identity)
        if name not in self._places:
            if not opens_a_table(text):
                return declined("no_game")
            if not self._make_room():
                return declined("full")
            self._places[name] = _Place(Folder(self._root / name), time.time())
        place = self._places[name]
        place.callers += 1
        try:
            async with place.turn:
                return await self._take_turn(name, place, text)
        finally:
            place.callers -= 1
            self._put_away()

    def close(self) -> None:
        """Lets the turns in progress finish."""
        self._workers.shutdown()
        while self._in_memory:
            self._in_memory.popitem()[1].close()

    async def _take_turn(self, name: str, place: _Place, text: str) -> Reply:
        if name not in self._in_memory:
            self._in_memory[name] = Conversation(place.folder, self._log, self._seed)
        self._in_memory.move_to_end(name)
        conversation = self._in_memory[name]
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._workers, conversation.reply, text)
        except Exception as error:  # the journal is sound, so the next turn starts from there
            self._log(f"{place.folder.label}: a turn failed with {type(error).__name__}.")
            self._in_memory.pop(name).close()
            return declined("fault")
        finally:
            place.used_at, place.has_game = time.time(), conversation.is_playing or None

    def _put_away(self) -> None:
        surplus = len(self._in_memory) - self._most_in_memory
        if surplus > 0:
            idle = [name for name in self._in_memory if not self._places[name].callers]
            for name in idle[:surplus]:
                self._in_memory.pop(name).close()

    def _make_room(self) -> bool:
        """A flood of new ids is turned away, rather than let it push out a family's game."""
        if len(self._places) >= self._most:
            spare = [place for place in self._places.values() if self._is_spare(place)]
            if not spare:
                if not self._said_full:
                    self._log(f"All {self._most} tables are taken: --max-tables allows more.")
                self._said_full = True
                return False
            folder = min(spare, key=lambda place: (place.has_game, place.used_at)).folder
            del self._places[folder.path.name]
            if conversation := self._in_memory.pop(folder.path.name, None):
                conversation.close()
            try:
                folder.remove()
            except (BadInput, OSError) as error:
                self._log(f"{folder.label}: its players were not erased. {failure(error)}")
            self._log(f"{folder.label}: cleared to make room.")
        self._said_full = False
        return True

    def _is_spare(self, place: _Place) -> bool:
        if place.callers:
            return False
        if place.has_game is None:
            place.has_game = place.folder.has_unfinished_game()
        return not place.has_game or time.time() - place.used_at > KEPT_FOR
