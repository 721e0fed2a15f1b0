"""Racers that hear what a person hears, and take a person's time."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.bunnies.calls import QUICKEST_REACTION, TrackCall
from engine.bunnies.cards import LANES, Track
from engine.bunnies.events import Question
from engine.bunnies.farm_course import FarmCourse, Riddle
from engine.bunnies.moves import Play, Steer, TakePower
from engine.bunnies.planning import Standing, best_card, is_worth_sitting_out
from engine.bunnies.purse import POWERS
from engine.bunnies.rules import Bunnies
from engine.bunnies.short_course import ShortCourse
from engine.chance import Chance
from engine.game import Move


@dataclass(frozen=True)
class Style:
    reaction: float  # median seconds from the end of a call to the voice
    care: float  # how often the choice is a considered one, not any card
    listens: bool = True
    favourite: str | None = None  # a lane it always takes while it can
    plans: bool = False  # its whole hand, and not just this card
    stop: float = 1.4  # median seconds from its last card to "stop"
    memory: float = 0.0  # how often it knows the answer on the farm, and need not guess


STYLES = {
    "easy": Style(reaction=1.7, care=0.65, memory=0.25),
    "normal": Style(reaction=1.1, care=0.85, memory=0.55),
    "hard": Style(reaction=0.7, care=1.0, memory=0.8),
    "boss": Style(reaction=0.7, care=1.0, memory=0.95, plans=True, stop=0.5),
    # Yardsticks for `simulate`: they must not be able to win by ignoring the calls.
    "random": Style(reaction=0.35, care=0.0, listens=False),
    **{lane: Style(reaction=1.1, care=0.0, favourite=lane) for lane in LANES},
}
_REACTION_SPREAD = 0.5  # of the logarithm: one answer in six takes 1.6 times the median or more
_WORTH = {"coin": 1.0, "die": 0.5, "clear": 0.0}
_CRASH = -1.0
_TURBO_KEPT = 0.7  # a turbo in hand is a way out of a later track
_SPARE_CARD = 0.1  # between equal lanes, spend the card there are more of


class Bot:
    def __init__(self, player: str, style: Style, chance: Chance) -> None:
        self.player = player
        self.style = style
        self._chance = chance

    def reaction(self) -> float:
        return self._chance.around(self.style.reaction, _REACTION_SPREAD)

    def time_to_say_stop(self) -> float:
        return self._chance.around(self.style.stop, _REACTION_SPREAD)

    def move(self, game: Bunnies) -> Move:
        """What it does when the game waits for it alone."""
        if isinstance(game, FarmCourse) and game.riddle:
            return Play(self.player, self.guess(game.riddle))
        if game.question:
            choice = self.answer(game, game.question)
            return Steer(choice) if game.question.about == "lane" else TakePower(choice)
        return Play(self.player, self.card(game, game.pile[-1].track if game.pile else None))

    def card(self, game: Bunnies, track: Track | None) -> str:
        """The direction to play against a track. The warm-up has none."""
        hand = game.hand(self.player)
        if self.style.favourite in hand:
            return str(self.style.favourite)
        if self.style.plans and not isinstance(game, ShortCourse):
            return best_card(hand, track, self._standing(game))
        cards = self._chance.shuffled(sorted(hand.elements()))
        if not self._chance.happens(self.style.care):
            return cards[0]
        if track is None:
            return min(cards, key=lambda direction: direction == "turbo")
        worth = {lane: _WORTH.get(thing, _CRASH) for lane, thing in track.lanes.items()}
        slips = track.banana and game.purse.holders.get("abs") != self.player
        worth["turbo"] = (_CRASH if slips else max(worth.values())) - _TURBO_KEPT
        return max(cards, key=lambda direction: worth[direction] + _SPARE_CARD * hand[direction])

    def answers(self, game: Bunnies, track: Track | None) -> bool:
        """Whether it plays a card on a call against the clock. A missed one has no track."""
        if not self.style.plans:
            return track is not None
        return not is_worth_sitting_out(game.hand(self.player), track, self._standing(game))

    def answer(self, game: Bunnies, question: Question) -> str:
        """A lane for its turbo, or a power-up for its question mark."""
        if self.style.plans:
            standing = self._standing(game)
            if question.about == "lane":
                return max(LANES, key=lambda lane: standing.worth(question.track.lanes[lane]))
            return max(POWERS, key=standing.power_worth)
        if question.about == "lane":
            lanes = question.track.lanes
            return max(self._chance.shuffled(LANES), key=lambda n: _WORTH.get(lanes[n], _CRASH))
        lacking = [power for power in POWERS if game.purse.holders.get(power) != self.player]
        return "starter" if "starter" in lacking else self._chance.pick(lacking or POWERS)

    def guess(self, riddle: Riddle) -> str:
        """A lane on the farm."""
        if self._chance.happens(self.style.memory):
            return LANES[riddle.animals.index(riddle.answer)]
        return self.style.favourite or self._chance.pick(LANES)

    def _standing(self, game: Bunnies) -> Standing:
        fewest = min(game.hand(rival).total() for rival in game.players if rival != self.player)
        return Standing(
            self.player, game.purse, game.stage, None if game.pace == "turns" else fewest
        )


@dataclass(frozen=True)
class Intention:
    at: float
    player: str
    call: TrackCall | None = None  # the last one it took in
    is_stop: bool = False


class BotRacers:
    """What the bots are about to say in a race against the clock."""

    def __init__(self, game: Bunnies, bots: Mapping[str, Bot], now: float) -> None:
        self._game = game
        self._bots = bots
        self._intentions: dict[str, Intention] = {}
        self._spoke_at = dict.fromkeys(bots, float("-inf"))
        self._last_called: int | None = None  # its place in the pile
        for player in bots:
            self.played(player, now)

    @property
    def next_due(self) -> float | None:
        return min((intention.at for intention in self._intentions.values()), default=None)

    def stop_due(self, player: str) -> float | None:
        """When this bot means to say "stop", if it does."""
        intention = self._intentions.get(player)
        return intention.at if intention and intention.is_stop else None

    def call_began(self, call: TrackCall) -> None:
        for bot in self._idle():
            if not bot.style.listens:
                at = call.began + QUICKEST_REACTION + bot.reaction()
                self._intentions[bot.player] = Intention(at, bot.player, call)

    def call_ended(self, call: TrackCall, at: float) -> None:
        is_repeated, self._last_called = call.place == self._last_called, call.place
        for bot in self._idle():
            # Like a person, a bot that spoke over a call did not take it in.
            took_it_in = self._spoke_at[bot.player] <= call.began
            track = self._game.pile[call.place].track if took_it_in else None
            # A call comes again when nobody has answered, and two bots must not wait for ever.
            plays = (is_repeated and took_it_in) or bot.answers(self._game, track)
            if plays and bot.player not in call.answered_by:
                heard = call if took_it_in else None
                self._intentions[bot.player] = Intention(at + bot.reaction(), bot.player, heard)

    def due(self, now: float) -> list[Intention]:
        """Takes the intentions whose time has come, earliest first."""
        due = sorted((i for i in self._intentions.values() if i.at <= now), key=lambda i: i.at)
        for intention in due:
            del self._intentions[intention.player]
            self._spoke_at[intention.player] = intention.at
        return due

    def card(self, intention: Intention) -> str:
        track = self._game.pile[intention.call.place].track if intention.call else None
        return self._bots[intention.player].card(self._game, track)

    def played(self, player: str, at: float) -> None:
        bot = self._bots[player]
        if not self._game.hand(player):
            self._intentions[player] = Intention(at + bot.time_to_say_stop(), player, is_stop=True)
        elif not bot.style.listens and self._game.pace == "rowdy":
            self._intentions[player] = Intention(at + bot.reaction(), player)

    def _idle(self) -> list[Bot]:
        return [
            bot
            for player, bot in self._bots.items()
            if player not in self._intentions and self._game.hand(player)
        ]
