"""Synthetic players: what they would say, and when."""

from dataclasses import dataclass

from engine.bunnies.bots import STYLES, Bot
from engine.bunnies.cards import Track
from engine.bunnies.rules import Bunnies
from engine.chance import Chance
from engine.cruise.bots import plan_turn
from engine.cruise.rules import Cruise
from grammars import Command
from grammars.loading import suitcase_pictures
from grammars.narration import script, word
from grammars.text import NUMBER_WORDS
from voice.cues import Call
from voice.games.bunnies.sign_in import WordPrompt
from voice.host.host import Host
from voice.host.inputs import Said
from voice.host.prompt import Prompt

_TURN_SECONDS = 0.5  # to draw breath when it is one player's turn


@dataclass(frozen=True)
class Remark:
    text: str
    after: float  # seconds


class DemoPlayer:
    """Chooses like a bot, but has to say it aloud and be understood."""

    def __init__(self, player: str, seed: int) -> None:
        self.player = player
        self._seed = seed
        self._chance = Chance(seed, "demo", player)
        self._racer = Bot(player, STYLES["normal"], self._chance)
        self._words: dict[str, str] = {}  # for each card, as signed in

    def remark(self, host: Host, last_call: Call | None) -> Remark | None:
        """What to say now, if the game is waiting for this player."""
        game = host.match.game if host.match else None
        if game is None or game.over or host.wait is None:
            return None
        if not host.expects(Said("", Command("play"), 0.0, seat=self.player)):
            return None
        if host.paused_since is not None:
            return Remark(self._phrase("continue"), _TURN_SECONDS) if self._leads(game) else None
        if isinstance(wait := host.wait, WordPrompt):
            if wait.player != self.player:
                return None
            self._words[wait.card] = wait.word
            return Remark(wait.word, _TURN_SECONDS)
        if isinstance(game, Bunnies) and wait.is_race:
            return self._race(game, last_call)
        if isinstance(wait, Prompt) and wait.ask.example == "yes":
            return Remark("yes", _TURN_SECONDS) if self._leads(game) else None
        if isinstance(game, Bunnies) and game.pace != "turns" and not self._words:
            return Remark(self._phrase("sign_in"), _TURN_SECONDS) if self._leads(game) else None
        if game.turn != self.player:
            return None
        text = self._cruise(game) if isinstance(game, Cruise) else self._bunnies(game)
        return Remark(text, _TURN_SECONDS)

    def _leads(self, game: Bunnies | Cruise) -> bool:
        return game.players[0] == self.player

    def _race(self, game: Bunnies, call: Call | None) -> Remark | None:
        if not game.hand(self.player):
            return Remark(self._words["stop"], _TURN_SECONDS)
        if call is None:
            return None
        meanings = {said: thing for thing, said in script()["words.calls"].items()}
        left, straight, right = (meanings[said] for said in call.words)
        card = self._racer.card(game, Track(left, straight, right, call.banana))
        return Remark(self._words[card], self._racer.reaction() / 2)

    def _bunnies(self, game: Bunnies) -> str:
        if game.question is None:
            return self._phrase(self._racer.card(game, game.pile[-1].track if game.pile else None))
        choice = self._racer.answer(game, game.question)
        if game.question.about == "lane":
            return self._phrase(choice)
        return self._phrase("take", power=word("power_phrases", choice))

    def _cruise(self, game: Cruise) -> str:
        way, number = plan_turn(game, "hard", self._seed)
        opening = self._phrase(
            "open", number=NUMBER_WORDS[number], picture=suitcase_pictures()[number]
        )
        return opening if way == "stay" else self._phrase("walk", way=way, opening=opening)

    def _phrase(self, key: str, **fields: str) -> str:
        return str(self._chance.pick(script()[f"demo.{key}"])).format(**fields)
