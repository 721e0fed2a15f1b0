"""A synthetic racer: what they would say, and when."""

from engine.bunnies.bots import STYLES, Bot
from engine.bunnies.cards import LANES, Track
from engine.bunnies.farm_course import FarmCourse
from engine.bunnies.rules import Bunnies
from engine.chance import Chance
from grammars.narration import script, word
from voice.cues import Call
from voice.games.bunnies.sign_in import WordPrompt
from voice.host.hosted_game import Remark
from voice.host.match import Match
from voice.host.waits import Wait


class DemoRacer:
    def __init__(self, match: Match[Bunnies], player: str) -> None:
        self._game, self._player = match.game, player
        self._chance = Chance(match.setup.seed, "demo", player)
        self._bot = Bot(player, STYLES["normal"], self._chance)
        self._words: dict[str, str] = {}  # for each card, as signed in

    def remark(self, wait: Wait, last_call: Call | None) -> Remark | None:
        game = self._game
        if isinstance(wait, WordPrompt):
            if wait.player != self._player:
                return None
            self._words[wait.card] = wait.word
            return Remark(wait.word)
        if wait.is_race:
            return self._race(last_call)
        if game.pace != "turns" and not self._words:
            return self._phrase("sign_in") if game.players[0] == self._player else None
        if game.turn != self._player:
            return None
        if isinstance(game, FarmCourse) and (riddle := game.riddle):
            return Remark(word("animals", riddle.animals[LANES.index(self._bot.guess(riddle))]))
        if game.question is None:
            return self._phrase(self._bot.card(game, game.pile[-1].track if game.pile else None))
        choice = self._bot.answer(game, game.question)
        if game.question.about == "lane":
            return self._phrase(choice)
        return self._phrase("take", power=word("power_phrases", choice))

    def _race(self, call: Call | None) -> Remark | None:
        if not self._game.hand(self._player):
            return Remark(self._words["stop"])
        if call is None:
            return None
        meanings = {said: thing for thing, said in script()["words.calls"].items()}
        left, straight, right = (meanings[said] for said in call.words)
        card = self._bot.card(self._game, Track(left, straight, right, call.banana))
        return Remark(self._words[card], self._bot.reaction() / 2)

    def _phrase(self, key: str, **fields: str) -> Remark:
        return Remark(str(self._chance.pick(script()[f"demo.{key}"])).format(**fields))
