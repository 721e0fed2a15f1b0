"""Waits for "let's play"."""

from collections.abc import Callable
from queue import Empty, SimpleQueue

from grammars import Command, load_grammar
from voice.hearing.heard import Heard
from voice.session.ear import Ear, Listened

_LOOK_UP = 0.25  # seconds between looks at the equipment; shorter costs CPU all day


def wakes(heard: Heard) -> bool:
    """Speaking up unasked is worse than having to be asked twice."""
    return heard.command is not None and heard.command.intent == "wake" and not heard.doubtful


def wait_for_wake(ear: Ear, since: float, mind: Callable[[], None]) -> Command:
    """Takes only words begun after `since`. `mind` runs often, and ends the wait by raising."""
    inbox: SimpleQueue[Listened] = SimpleQueue()
    ear.grammar = load_grammar("wake")
    ear.report_to(inbox.put)
    while True:
        mind()
        try:
            listened = inbox.get(timeout=_LOOK_UP)
        except Empty:
            continue
        for heard in listened.heard:
            if heard.command and wakes(heard) and heard.start >= since:
                return heard.command
