"""Streams a recording through the listener."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from grammars import Grammar
from voice.audio.blocks import BlockReader
from voice.audio.files import open_audio
from voice.decision import Decision
from voice.errors import BadInput
from voice.hearing.listener import Listener
from voice.hearing.race_words.seating import Seating
from voice.hearing.race_words.templates import Take
from voice.recognisers.recogniser import Recogniser


def hear_recording(
    source: Path | str,
    recogniser: Recogniser,
    grammar: Grammar,
    reference: Path | str | None = None,
    takes: Mapping[str, tuple[Take, ...]] | None = None,
) -> Iterator[Decision]:
    """What was said, in spoken order. A damaged file gives what it has, then raises BadInput."""
    with ExitStack() as stack:
        file = stack.enter_context(open_audio(source))
        narrator = stack.enter_context(open_audio(reference)) if reference else None
        played = BlockReader(narrator.blocks(), narrator.channels) if narrator else None
        listener = Listener(recogniser, grammar, file.channels)
        if takes:
            listener.seat(Seating([tuple(takes)] * file.channels, takes))
        waiting: list[Decision] = []
        fault = None
        try:
            for block in file.blocks():
                waiting += listener.feed(
                    block, played.take(len(block)).mean(axis=1) if played else None
                )
                waiting.sort(key=_spoken_order)
                undecided = [since for since in listener.undecided_since if since is not None]
                while waiting and waiting[0].start <= min(undecided, default=np.inf):
                    yield waiting.pop(0)
        except BadInput as error:
            fault = error
        yield from sorted(waiting + listener.flush(), key=_spoken_order)
        if fault:
            raise fault


def _spoken_order(heard: Decision) -> tuple[float, int]:
    return heard.start, heard.channel
