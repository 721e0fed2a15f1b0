"""What a table is offered when too many of its cards have to be said again."""

from collections.abc import Iterator

from engine.game import Setup
from grammars import Command
from voice.decision import Decision
from voice.games.bunnies.sign_in import sign_in, sign_in_again
from voice.games.bunnies.who import sharing_a_microphone
from voice.host.context import Context
from voice.host.game_options import GameOptions
from voice.host.main_flow import games
from voice.host.prompt import Confirmation, yes_or_no
from voice.host.requests import Instead
from voice.host.waits import Script

_FEWEST_CARDS = 9  # a hand's worth, so that one bad call is not taken for a bad table


class Remedies:
    """Each is offered once a game, the mildest first."""

    def __init__(self) -> None:
        self._cards = self._repeated = self._lost = 0
        self._untried: Iterator[str] = iter(("sign_in", "secret_words", "turns"))
        self._has_any = True

    @property
    def is_urgent(self) -> bool:
        """Whether it should not wait for the race to end. One lost card may be only chatter."""
        return self._lost > 1 and self._has_any

    @property
    def is_due(self) -> bool:
        is_hard = self._cards >= _FEWEST_CARDS and 3 * self._repeated > self._cards
        return self.is_urgent or (is_hard and self._has_any)

    def note_card(self, was_repeated: bool) -> None:
        self._cards += 1
        self._repeated += was_repeated

    def note_lost(self, count: int) -> None:
        """Cards that were said three times in vain."""
        self._lost += count

    def offer(self, context: Context, setup: Setup) -> Script[None]:
        """Until one is taken. Taking turns is a new game."""
        self._cards = self._repeated = self._lost = 0
        context.tell(context.line("sign_in.hard_to_hear"))
        sharing = sharing_a_microphone(context, setup)
        for remedy in self._untried:
            if remedy == "secret_words" and not sharing:
                continue
            if (
                yield from yes_or_no(context, context.line(f"sign_in.offer_{remedy}"), Confirmation)
            ):
                break
        else:
            self._has_any = False
            return
        voices = context.capabilities.voices
        if remedy == "turns":
            turns = Decision("", Command("pace", {"pace": "turns"}), context.now)
            raise Instead(games(context, GameOptions.like(setup).changed_by(turns).setup()))
        if remedy == "sign_in":
            yield from sign_in_again(context, setup)
        elif voices:
            for player in sharing[1:]:
                voices.forget(player)
                voices.secret_words.add(player)
            yield from sign_in(context, sharing[1:])
