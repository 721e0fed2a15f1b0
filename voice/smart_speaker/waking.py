"""Waits for "let's play"."""

from collections.abc import Callable
from difflib import get_close_matches
from queue import Empty, SimpleQueue

from grammars import Command, load_grammar
from grammars.english import ARTICLE, LETS_PLAY
from grammars.text import normalise
from voice.decision import Decision
from voice.session.listening_thread import ListenerReport, ListeningThread

_OPENING, _THE = f"{LETS_PLAY} ", f"{ARTICLE} "
# Share of letters that a misheard game ("crash test bodies") must have in common with its name.
# With fewer, "tennis" would wake the speaker.
_ALIKE = 0.7
_LOOK_UP = 0.25  # seconds between looks at the equipment; shorter costs CPU all day


def wake_in(heard: Decision) -> Command | None:
    """Speaking up unasked is worse than being asked twice, but talk seldom sounds like a game."""
    command = heard.command or _with_misheard_game(normalise(heard.text))
    if command and command.intent == "wake" and (command.slots or not heard.doubtful):
        return command
    return None


def wait_for_wake(listening: ListeningThread, since: float, mind: Callable[[], None]) -> Command:
    """Takes only words begun after `since`. `mind` runs often, and ends the wait by raising."""
    inbox: SimpleQueue[ListenerReport] = SimpleQueue()
    listening.grammar = load_grammar("wake")
    listening.report_to(inbox.put)
    while True:
        mind()
        try:
            listened = inbox.get(timeout=_LOOK_UP)
        except Empty:
            continue
        for heard in listened.heard:
            if heard.start >= since and (wake := wake_in(heard)):
                return wake


def _with_misheard_game(text: str) -> Command | None:
    if not text.startswith(_OPENING):
        return None
    grammar = load_grammar("wake")
    endings = [p.removeprefix(_OPENING) for p in grammar.phrases if p.startswith(_OPENING)]
    names = [ending for ending in endings if not ending.startswith(_THE)]
    heard = text.removeprefix(_OPENING).removeprefix(_THE)
    for ending in get_close_matches(heard, names, 1, _ALIKE):
        (command,) = grammar.parse(_OPENING + ending)
        if command.slots:
            return command
    return None
