"""Bots play through the real host, with the real race's timing, on a clock that jumps ahead."""

from collections.abc import Generator
from typing import Any

from engine.game import Setup
from voice.host.game_options import GameOptions
from voice.host.match import Match
from voice.session.events import Subscriber
from voice.session.session import Session, Tick
from voice.session.silent_cue_player import SilentCuePlayer
from voice.settings import Settings

_LONGEST_JUMP = 1.0  # seconds, when nothing says when it is due


class _NobodyThere:
    def __init__(self, cue_player: SilentCuePlayer) -> None:
        self._cue_player = cue_player

    def ticks(self, session: Session) -> Generator[Tick]:
        while wait := session.host.wait:
            times = (self._cue_player.ends_at, *wait.timers)
            coming = (time for time in times if time is not None and time > session.now)
            yield Tick(min(coming, default=session.now + _LONGEST_JUMP))


def simulate(setup: Setup, *subscribers: Subscriber) -> Match[Any]:
    """Every player must be a bot. Returns the finished match."""
    settings = Settings(detail="brief")
    cue_player = SilentCuePlayer(words_a_minute=settings.rate)
    session = Session(GameOptions(setup.seed), cue_player, subscribers, settings=settings)
    session.begin(start=setup)
    session.run(_NobodyThere(cue_player))
    assert session.host.match
    return session.host.match
