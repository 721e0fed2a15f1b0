"""The Wyoming protocol: what we describe, what we accept, and how a reply is sent."""

import asyncio
from dataclasses import dataclass
from importlib.metadata import version
from typing import cast

from wyoming.event import Event, async_read_event
from wyoming.handle import Handled, NotHandled
from wyoming.info import Attribution, HandleModel, HandleProgram, Info

from voice.home_assistant.conversation import Reply

# Bytes in each of an event's three parts. A turn takes a few hundred.
MOST_BYTES = 16_384
_MOST_ID_LENGTH = 256
# A table belongs to the first of these that the request has.
_IDS = ("device_id", "satellite_id", "conversation_id")


class Malformed(Exception):
    """The message says what was wrong, and quotes nothing."""


@dataclass(frozen=True)
class Turn:
    text: str
    ids: dict[str, str]

    @classmethod
    def of(cls, transcript: Event) -> "Turn":
        text, context = transcript.data.get("text"), transcript.data.get("context") or {}
        if not isinstance(text, str) or not isinstance(context, dict):
            raise Malformed("a transcript needs text, and its context must be an object")
        ids = {key: context[key] for key in _IDS if context.get(key) not in (None, "")}
        for key, value in ids.items():
            if not _is_id(value):
                raise Malformed(f"{key} must be text of at most {_MOST_ID_LENGTH} characters")
        return cls(text, ids)

    @property
    def identity(self) -> str:
        """Clients that give no id at all share a table."""
        return next((f"{key} {value}" for key, value in self.ids.items()), "")

    def answer(self, reply: Reply) -> Event:
        context = self.ids or None
        if reply.handled:
            return Handled(reply.text, context, continue_conversation=reply.keeps_listening).event()
        return NotHandled(reply.text, context).event()


def description() -> Event:
    maker, release = Attribution("Play by Ear", url=""), version("playbyear")
    about = "Critter Cruise and Crash Test Bunnies, played by talking and listening"
    model = HandleModel("playbyear", maker, True, about, release, languages=["en"])
    return Info(handle=[HandleProgram("Play by Ear", maker, True, about, release, [model])]).event()


async def read_event(reader: asyncio.StreamReader, first_byte: bytes) -> Event:
    """The library's reader, held to MOST_BYTES and to well-formed events. Raises Malformed."""
    try:
        event = await async_read_event(cast(asyncio.StreamReader, _Bounded(reader, first_byte)))
    except asyncio.IncompleteReadError as error:
        raise Malformed("it was cut short") from error
    except (AttributeError, LookupError, RecursionError, TypeError):
        event = None
    if event is None or not isinstance(event.type, str) or not isinstance(event.data, dict):
        raise Malformed("it is not a Wyoming event")
    return event


class _Bounded:
    """The library would read as many bytes as a header claims."""

    def __init__(self, reader: asyncio.StreamReader, first_byte: bytes) -> None:
        self._reader, self._first_byte = reader, first_byte

    async def readline(self) -> bytes:
        try:
            return self._first_byte + await self._reader.readuntil()
        except asyncio.LimitOverrunError as error:
            raise Malformed(f"its header is over {MOST_BYTES} bytes") from error

    async def readexactly(self, count: int) -> bytes:
        if not isinstance(count, int) or count > MOST_BYTES:
            raise Malformed(f"its length is not a whole number up to {MOST_BYTES}")
        return await self._reader.readexactly(count)


def _is_id(value: object) -> bool:
    # JSON can spell half of a surrogate pair, which UTF-8 cannot carry back.
    return (
        isinstance(value, str)
        and len(value) <= _MOST_ID_LENGTH
        and not any("\ud800" <= character <= "\udfff" for character in value)
    )
