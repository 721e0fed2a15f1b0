"""A race told again."""

from engine.bunnies.events import CardPlayed, GameEnded, RaceEnded, StageBegan, Verdict
from engine.bunnies.farm_course import FarmCourse
from engine.bunnies.rules import Bunnies
from engine.bunnies.short_course import ShortCourse
from engine.game import Event
from grammars.narration import listed, named
from voice.games.bunnies import facts, farm, little_race, standings, wording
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
        if isinstance(self._game, FarmCourse):
            return farm.told(context, self._game, event)
        if isinstance(self._game, ShortCourse):
            return little_race.told(context, self._game, event)
        match event:
            case CardPlayed():
                return [*wording.card_played(context, self._game)]
            case RaceEnded():
                self._reporter = Commentary(context, coins, ())
                return standings.race_ended(context, event) + self._reporter.opening(
                    self._game.stage
                )
            case Verdict():
                return self._reporter.verdict(event)
            case StageBegan(stage):
                return self._reporter.closing() + standings.stage_ended(context, stage - 1, coins)
            case GameEnded():
                return self._reporter.closing() + standings.game_ended(context, event)
        return []

    def standing(self) -> list[Part]:
        return [*self._reporter.catch_up(), facts.status(self._context, self._game)]
