"""A synthetic sailor: what they would say."""

from engine.chance import Chance
from engine.cruise.bots import plan_turn
from engine.cruise.rules import Cruise
from grammars.loading import suitcase_pictures
from grammars.narration import script, word
from grammars.text import NUMBER_WORDS
from voice.cues import Call
from voice.host.hosted_game import Remark
from voice.host.match import Match
from voice.host.waits import Wait


class DemoSailor:
    def __init__(self, match: Match[Cruise], player: str) -> None:
        self._game, self._seed, self._player = match.game, match.setup.seed, player
        self._chance = Chance(self._seed, "demo", player)

    def remark(self, wait: Wait, last_call: Call | None) -> Remark | None:
        if self._game.turn != self._player:
            return None
        way, number = plan_turn(self._game, "hard", self._seed)
        text = self._phrase(
            "open", number=NUMBER_WORDS[number], picture=suitcase_pictures()[number]
        )
        if way != "stay":
            text = self._phrase("walk", way=word("steps", way), opening=text)
        return Remark(text)

    def _phrase(self, key: str, **fields: str) -> str:
        return str(self._chance.pick(script()[f"demo.{key}"])).format(**fields)
