"""A race told again."""

from engine.bunnies.events import CardPlayed, GameEnded, RaceEnded, StageBegan, Verdict
from engine.bunnies.rules import Bunnies
from engine.game import Event
from grammars.narration import listed, named
from voice.games.bunnies import commentary, facts, wording
from voice.games.bunnies.commentary import Commentary
from voice.host.context import Context
from voice.host.hosted_game import Reteller
from voice.host.narrator import Part


class RaceReteller(Reteller):
    def __init__(self, context: Context, game: Bunnies) -> None:
        self._context, self._game = context, game
        self._reporter = Commentary(context, game.purse.coins, ())

    def beginning(self) -> list[Part]:
        racers = listed(map(named, self._game.players))
        return [self._context.line("bunnies.begin", people=racers, robots="")]

    def told(self, event: Event) -> list[Part]:
        context, coins = self._context, self._game.purse.coins
        match event:
            case CardPlayed():
                return [*wording.card_played(context, self._game)]
            case RaceEnded():
                self._reporter = Commentary(context, coins, ())
                return [*commentary.race_ended(context, event), context.line("commentary.begin")]
            case Verdict():
                return self._reporter.verdict(event)
            case StageBegan(stage):
                return self._reporter.catch_up() + commentary.stage_ended(context, stage - 1, coins)
            case GameEnded():
                return self._reporter.catch_up() + commentary.game_ended(context, event)
        return []

    def standing(self) -> list[Part]:
        return [*self._reporter.catch_up(), facts.status(self._context, self._game)]
