"""Take one pebble or two. Whoever takes the last wins."""

from dataclasses import dataclass
from pathlib import Path

from engine.game import Event, Move, Option, Rules
from engine.refusals import NotNow
from grammars.narration import named
from voice.host.hosted_game import HostedGame
from voice.host.outputs import GameEvent
from voice.host.prompt import Ask, Prompt


@dataclass(frozen=True)
class Take(Move):
    count: int


@dataclass(frozen=True)
class Taken(Event):
    player: str
    left: int


@dataclass(frozen=True)
class Won(Event):
    winner: str


class Pebbles:
    def __init__(self, setup):
        self.players, self.left, self._turns = setup.players, setup.options["heap"], 0

    @property
    def over(self):
        return self.left == 0

    @property
    def turn(self):
        return self.players[self._turns % len(self.players)]

    def apply(self, move):
        if self.over:
            raise NotNow
        self.left = max(0, self.left - move.count)
        taken = Taken(self.turn, self.left)
        self._turns += not self.over
        return [taken, Won(self.turn)] if self.over else [taken]


class HostedPebbles(HostedGame):
    rules = Rules(
        "pebbles", Pebbles, {"take": Take}, (Option("heap", range(2, 21), 5, "Pebbles."),)
    )
    language = Path(__file__).parent
    move_intents = ("take",)

    def play(self, context, match):
        game = match.game

        def question():
            return [context.line("pebbles.turn", player=named(game.turn), left=game.left)]

        while not game.over:
            count = 1
            if game.turn not in match.setup.bots:
                ask = Ask(question, ("take",), context.line("pebbles.help"), "take one")
                said = yield from Prompt(context, ask).answer()
                count = said.slot("pebbles")
            match.commit(Take(count))
        context.tell(context.line("pebbles.won", player=named(game.turn)))

    def json_of(self, event):
        if isinstance(event, Won):
            return GameEvent.of("end", event, "winner")
        return GameEvent.of("taken", event, "player left")

    def winners(self, game):
        return [game.turn]
