"""The race for small children: any lane may be taken, and each move is judged at once."""

from collections import Counter
from collections.abc import Sequence

from engine.bunnies.cards import DECKS, LANES, Card, Decks
from engine.bunnies.events import CardPlayed, StageBegan
from engine.bunnies.rules import Bunnies, Phase
from engine.chance import Chance
from engine.game import Event
from engine.refusals import NoSuchCard, NotNow, NotYourTurn

MOVES_A_STAGE = {2: 5, 3: 3, 4: 2}  # for each racer, by how many there are: about four minutes


class ShortCourse(Bunnies):
    """It has no warm-up, turbo, banana, power-up or replay. The die is worth two coins or none."""

    def __init__(self, players: Sequence[str], seed: int, decks: Decks = DECKS) -> None:
        super().__init__(players, seed, "turns", decks)

    @property
    def scores(self) -> dict[str, float]:
        return dict(self.purse.coins)

    def hand(self, player: str) -> Counter[str]:
        return Counter(LANES if self._hands[player] else ())

    def play(
        self, player: str, direction: str, answering: int | None = None, late: bool = False
    ) -> list[Event]:
        self._check_move(player, direction)
        card = CardPlayed(player, direction, self._hands[player].pop().track, None)
        self.pile.append(card)
        self._last_to_move = player
        if self._track().lanes[direction] != "die":
            return [card, *self._drive(direction)]
        before, is_lucky = dict(self.purse.coins), self._die.happens(2 / 3)
        self.purse.pay(player, 2 * is_lucky)
        return [card, *self._verdict(direction, before, die="coin" if is_lucky else None)]

    def _check_move(self, player: str, direction: str) -> None:
        self._check_seat(player)
        if self.turn is None:
            raise NotNow
        if player != self.turn:
            raise NotYourTurn(self.turn)
        if direction not in LANES:
            raise NoSuchCard(direction)

    @property
    def _turns_a_stage(self) -> int:
        return MOVES_A_STAGE[len(self.players)]

    @property
    def _is_stage_over(self) -> bool:
        return not any(self._hands.values())

    def _deal(self, player: str) -> list[Card]:
        return _with_obstacles(super()._deal(player))[: self._turns_a_stage]

    def _begin_stage(self) -> StageBegan:
        began = super()._begin_stage()
        roads = _with_obstacles(self.decks[began.starter])
        opening = Chance(self._seed, "road", self.stage).pick(roads)
        self.phase, self._last_to_move = Phase.RACE, self.players[-1]
        self.pile = [CardPlayed(self.players[-1], opening.direction, opening.track, None)]
        return began


def _with_obstacles(cards: Sequence[Card]) -> list[Card]:
    return [card for card in cards if card.track.obstacles]
