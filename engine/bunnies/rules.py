"""The rules of Crash Test Bunnies. Each move returns what happened, or raises a Refusal."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from engine.bunnies.cards import DECKS, LANES, SAFE, Card, Decks, Track
from engine.bunnies.events import (
    CardPlayed,
    GameEnded,
    Question,
    RaceEnded,
    StageBegan,
    Verdict,
)
from engine.bunnies.moves import Judge, Play, Steer, Stop, TakePower
from engine.bunnies.purse import POWERS, Purse
from engine.chance import Chance
from engine.game import Event, Move, Pass, Seat, reseated
from engine.refusals import CardsRemain, NoSuchCard, NotNow, NotPlaying, NotYourTurn
from engine.seats import seated

PACES = ("fair", "rowdy", "turns")
STAGES = 3
DIE = (*POWERS, "wild", "rocket", "coin")


class Phase(Enum):
    WARM_UP = auto()
    RACE = auto()
    REPLAY = auto()
    OVER = auto()


class Bunnies:
    def __init__(
        self, players: Sequence[str], seed: int, pace: str = "fair", decks: Decks = DECKS
    ) -> None:
        if pace not in PACES:
            raise ValueError(f"the pace must be one of {', '.join(PACES)}")
        self.players = seated(players, fewest=2)
        self.pace = pace
        self.decks = decks
        self.purse = Purse(self.players)
        self.stage = 0
        self.question: Question | None = None
        self._seed = seed
        self._die = Chance(seed, "die")
        self.phase = Phase.WARM_UP
        self.pile: list[CardPlayed] = []
        self._hands: dict[str, list[Card]] = {}
        self._next = 1  # the place in the pile of the next card to judge
        self._wild_lane = ""
        self._last_to_move = ""
        self._begin_stage()

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def turn(self) -> str | None:
        """The one player who may act now. Nobody while all race at once, or the replay runs."""
        if self.question:
            return self.question.player
        if self.phase is Phase.WARM_UP:
            return self.purse.holders["starter"]
        if self.phase is Phase.RACE and self.pace == "turns":
            after = self.players.index(self._last_to_move) + 1
            return next(p for p in self.players[after:] + self.players[:after] if self._hands[p])
        return None

    @property
    def unjudged(self) -> int:
        return len(self.pile) - self._next

    @property
    def scores(self) -> dict[str, float]:
        return self.purse.scores

    @property
    def leaders(self) -> tuple[str, ...]:
        scores = self.scores
        return tuple(p for p in self.players if scores[p] == max(scores.values()))

    def hand(self, player: str) -> Counter[str]:
        """The car sides that a player still holds."""
        return Counter(card.direction for card in self._hands[player])

    def apply(self, move: Move) -> list[Event]:
        match move:
            case Play(player, direction, answering, late):
                return self.play(player, direction, answering, late)
            case Stop(player):
                return self.stop(player)
            case Judge():
                return self.judge()
            case Steer(lane):
                return self.steer(lane)
            case TakePower(power):
                return self.take(power)
            case Seat():
                return self._seat(move)
            case Pass():
                return self._pass()
        raise NotNow

    def play(
        self, player: str, direction: str, answering: int | None = None, late: bool = False
    ) -> list[Event]:
        """Lays a card. `answering` is the place in the pile of the track that the player heard.

        A `late` card was spoken before the stop but recognised after it, and still counts
        until the first card has been judged.
        """
        self._check_seat(player)
        before_replay = self.phase is Phase.REPLAY and self._next == 1 and not self.question
        if self.phase not in (Phase.WARM_UP, Phase.RACE) and not (late and before_replay):
            raise NotNow
        if self.turn and player != self.turn:
            raise NotYourTurn(self.turn)
        if answering is not None and not 0 <= answering < len(self.pile):
            raise NotNow
        card = next((c for c in self._hands[player] if c.direction == direction), None)
        if card is None:
            raise NoSuchCard(direction)
        self._hands[player].remove(card)
        self.pile.append(CardPlayed(player, direction, card.track, answering, late))
        self._last_to_move = player
        if self.phase is Phase.WARM_UP:
            self.phase = Phase.RACE
        if self.pace == "turns" and not any(self._hands.values()):
            self.phase = Phase.REPLAY
            return [self.pile[-1], RaceEnded(None, 0)]
        return [self.pile[-1]]

    def stop(self, player: str) -> list[Event]:
        """A player with no cards ends the race, and wins as many coins as the stage's number."""
        self._check_seat(player)
        if self.phase is not Phase.RACE or self.pace == "turns":
            raise NotNow
        if self._hands[player]:
            raise CardsRemain(len(self._hands[player]))
        self.phase = Phase.REPLAY
        return [RaceEnded(player, self.purse.pay(player, self.stage))]

    def judge(self) -> list[Event]:
        """Replays the next card. A turbo or a question mark leaves a question open."""
        if self.phase is not Phase.REPLAY or self.question:
            raise NotNow
        card = self.pile[self._next]
        if card.direction != "turbo":
            return self._drive(card.direction)
        if self._track().banana and self.purse.holders.get("abs") != card.player:
            return self._drive(None)
        return self._ask("lane")

    def steer(self, lane: str) -> list[Event]:
        """Answers which way a turbo goes."""
        if not self.question or self.question.about != "lane" or lane not in LANES:
            raise NotNow
        return self._drive(lane)

    def take(self, power: str) -> list[Event]:
        """Answers which power-up the question mark gives."""
        if not self.question or self.question.about != "power" or power not in POWERS:
            raise NotNow
        return self._verdict(self._wild_lane, dict(self.purse.coins), die="wild", took=power)

    def _seat(self, seat: Seat) -> list[Event]:
        """A car never leaves the race. A newcomer starts with a full hand and the usual coins."""
        if self.over or seat.taken_by == "nobody":
            raise NotNow
        self.players = reseated(self.players, seat)
        if seat.player not in self._hands:
            self._hands[seat.player] = self._deal(seat.player)
            self.purse.add(seat.player)
        return []

    def _pass(self) -> list[Event]:
        """At turns pace, while somebody else has a card to play."""
        player = self.turn if self.phase is Phase.RACE else None
        if not (player and any(hand for p, hand in self._hands.items() if p != player)):
            raise NotNow
        self._last_to_move = player
        return []

    def _drive(self, lane: str | None) -> list[Event]:
        driver, before = self.pile[self._next].player, dict(self.purse.coins)
        met = self._track().lanes[lane] if lane else None
        if lane is None or met not in SAFE:
            return self._verdict(lane, before, netted_by=self.purse.crash(driver))
        face = self._die.pick(DIE) if met == "die" else None
        if face == "wild":
            self._wild_lane = lane
            return self._ask("power")
        if "coin" in (met, face):
            self.purse.pay(driver, 1)
        elif face == "rocket":
            self.purse.launch_rocket()
        return self._verdict(lane, before, die=face, took=face if face in POWERS else None)

    def _ask(self, about: str) -> list[Event]:
        self.question = Question(self.pile[self._next].player, about, self._track())
        return [self.question]

    def _verdict(
        self,
        lane: str | None,
        before: dict[str, int],
        die: str | None = None,
        took: str | None = None,
        netted_by: str | None = None,
    ) -> list[Event]:
        card, coins = self.pile[self._next], dict(self.purse.coins)
        taken_from = self.purse.hand_over(took, card.player) if took else None
        verdict = Verdict(
            card.player,
            card.direction,
            self._track(),
            lane,
            coins,
            changes={p: coins[p] - before[p] for p in coins if coins[p] != before[p]},
            die=die,
            took=took,
            taken_from=taken_from,
            netted_by=netted_by,
            cut_in=self._cut_in(),
        )
        self.question = None
        self._next += 1
        if not self._is_stage_over:
            return [verdict]
        return [verdict, self._begin_stage() if self.stage < STAGES else self._end()]

    @property
    def _is_stage_over(self) -> bool:
        return not self.unjudged

    def _track(self) -> Track:
        """The track that the next card is judged against."""
        heard = self.pile[self._next].answering
        if self.pace == "fair" and heard is not None:
            return self.pile[heard].track
        return self.pile[self._next - 1].track

    def _cut_in(self) -> str | None:
        card, under = self.pile[self._next], self._next - 1
        if self.pace != "rowdy" or card.answering in (None, under):
            return None
        rival = self.pile[under].player
        return rival if rival != card.player else None

    def _begin_stage(self) -> StageBegan:
        self.stage += 1
        self.phase = Phase.WARM_UP
        self.pile = []
        self._next = 1  # the warm-up card is not judged
        self._hands = {player: self._deal(player) for player in self.players}
        return StageBegan(self.stage, self.purse.holders["starter"])

    def _deal(self, player: str) -> list[Card]:
        return Chance(self._seed, "hand", self.stage, player).shuffled(self.decks[player])

    def _end(self) -> GameEnded:
        self.phase = Phase.OVER
        return GameEnded(self.scores, self.leaders)

    def _check_seat(self, player: str) -> None:
        if player not in self.players:
            raise NotPlaying(player)
