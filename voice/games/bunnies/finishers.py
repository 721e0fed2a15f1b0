"""Tells people who have run out of cards to say "stop"."""

from engine.bunnies.rules import Bunnies
from grammars.narration import listed, named
from voice.games.bunnies import remarks
from voice.host.context import Context

# Seconds.
_WAITS_FOR_A_VOICE = 1.0  # or it would be spoken over the other racers' last cards
_REMIND_AFTER = 5.0


class Finishers:
    def __init__(self, context: Context, game: Bunnies, people: tuple[str, ...]) -> None:
        self._context, self._game, self._people = context, game, people
        self._untold: dict[str, float] = {}  # since when
        self._told_at = context.now

    @property
    def players(self) -> list[str]:
        return [player for player in self._people if not self._game.hand(player)]

    @property
    def are_untold(self) -> bool:
        return bool(self._untold)

    @property
    def are_due_a_word(self) -> bool:
        since = min(self._untold.values(), default=None)
        return since is not None and self._context.is_due(since, _WAITS_FOR_A_VOICE)

    def add(self, player: str) -> None:
        self._untold[player] = self._context.now

    def tell(self, everyone: bool = False) -> None:
        context, players = self._context, self.players if everyone else self._untold
        context.mention(*(remarks.say_stop(context, player) for player in players))
        self._untold, self._told_at = {}, context.now

    def remind(self) -> None:
        context = self._context
        if (players := self.players) and context.is_due(self._told_at + _REMIND_AFTER):
            self._told_at = context.now
            context.mention(
                context.line("bunnies.remind_stop", players=listed(map(named, players)))
            )
