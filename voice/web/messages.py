"""What a page may send. `time` is seconds on the page's own clock."""

import math
import struct
from dataclasses import dataclass
from typing import Annotated, Literal

import msgspec
import numpy as np
from msgspec import Meta, Struct

from voice.audio import Samples

LARGEST_MESSAGE = 16_384  # bytes
SampleRate = Literal[8000, 16000, 22050, 24000, 32000, 44100, 48000, 88200, 96000, 176400, 192000]
_LONGEST_PACKET = 0.1  # seconds
_LATEST_TIME = 1e10
_Time = Annotated[float, Meta(ge=-_LATEST_TIME, le=_LATEST_TIME)]
_Name = Annotated[str, Meta(max_length=200)]
# The page's count of frames before this packet, its time, its frames, and how many blocks of the
# loudspeaker's came too late. The microphone's samples follow, if it is on.
PACKET_HEAD = struct.Struct("<ddII")
BLOCK_HEAD = struct.Struct("<d")  # the page's frame at which the stereo samples after it are due
FULL_SCALE = 32767


class PageMessage(Struct, tag_field="type"):
    pass


class Equipped(PageMessage, tag="equipped"):
    """The board's first is its Start. With no rate, the page has no sound."""

    rate: SampleRate | None = None
    microphone: bool = False
    speech: bool = True  # false where a screen reader does the talking


class Touched(PageMessage, tag="touch"):
    id: _Name
    time: _Time
    question: int = 0  # the one that was on the screen
    seat: _Name | None = None  # whose race buttons, on the board


class KeyPressed(PageMessage, tag="key"):
    name: _Name
    time: _Time
    key_set: Literal[0, 1] | None = None


class TypedText(PageMessage, tag="text"):
    text: Annotated[str, Meta(max_length=1000)]


class SeatChosen(PageMessage, tag="sit"):
    """With neither, the phone gives up its seat."""

    colour: _Name | None = None
    player: _Name | None = None  # a remembered player's key


class InvitationWanted(PageMessage, tag="invite"):
    pass


class Heartbeat(PageMessage, tag="beat"):
    """No touch before this time is still to come."""

    time: _Time


class ClockReading(Struct):
    ping: int
    time: _Time


class JoinRequest(Struct):
    keys: Annotated[list[_Name], Meta(max_length=2)] = []
    code: _Name | None = None


Message = Equipped | Touched | KeyPressed | TypedText | SeatChosen | InvitationWanted | Heartbeat
decode_message = msgspec.json.Decoder(Message).decode


@dataclass(frozen=True)
class AudioPacket:
    first: int
    frames: int
    time: float  # soon after its last frame
    blocks_missed: int
    samples: Samples  # one column; empty without a microphone

    @classmethod
    def parse(cls, data: bytes, rate: int) -> "AudioPacket":
        """Raises ValueError."""
        if len(data) < PACKET_HEAD.size:
            raise ValueError("too short")
        first, time, frames, missed = PACKET_HEAD.unpack_from(data)
        samples = np.frombuffer(data, "<i2", offset=PACKET_HEAD.size).astype(np.float32)
        is_timed = 0 <= first < 2**48 and abs(time) <= _LATEST_TIME
        if not (is_timed and 0 < frames <= _LONGEST_PACKET * rate and len(samples) in (0, frames)):
            raise ValueError("not a packet of audio")
        return cls(
            math.floor(first), frames, time, missed, samples[:, None] / np.float32(FULL_SCALE)
        )
