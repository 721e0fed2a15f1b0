"""The coins and power-ups: who has which, and how they change hands."""

from collections.abc import Sequence

ALL_COINS = 60
STARTING_COINS = 3
ROCKET_COINS = 2
POWERS = ("abs", "net", "starter")


class Purse:
    def __init__(self, players: Sequence[str]) -> None:
        self.coins = dict.fromkeys(players, STARTING_COINS)
        self.stockpile = ALL_COINS - STARTING_COINS * len(players)
        self.holders = {"starter": players[0]}

    @property
    def leaders(self) -> list[str]:
        most = max(self.coins.values())
        return [player for player, coins in self.coins.items() if coins == most]

    @property
    def scores(self) -> dict[str, float]:
        """The starting player's power-up is worth half a coin at the end."""
        starter = self.holders["starter"]
        return {p: coins + 0.5 if p == starter else coins for p, coins in self.coins.items()}

    def add(self, player: str) -> None:
        self.coins[player] = 0
        self.pay(player, STARTING_COINS)

    def hand_over(self, power: str, player: str) -> str | None:
        """Returns who had it before."""
        before, self.holders[power] = self.holders.get(power), player
        return before

    def pay(self, player: str, coins: int) -> int:
        """Pays what the stockpile can, and returns that."""
        paid = min(coins, self.stockpile)
        self.stockpile -= paid
        self.coins[player] += paid
        return paid

    def crash(self, driver: str) -> str | None:
        """The driver loses a coin. Returns the player whose net caught it, if any."""
        catcher = self.holders.get("net")
        if not self.coins[driver] or catcher in (None, driver):
            self._forfeit(driver, 1)
            return None
        self.coins[driver] -= 1
        self.coins[self.holders.pop("net")] += 1
        return catcher

    def launch_rocket(self) -> None:
        for leader in self.leaders:
            self._forfeit(leader, ROCKET_COINS)

    def _forfeit(self, player: str, coins: int) -> None:
        lost = min(coins, self.coins[player])
        self.coins[player] -= lost
        self.stockpile += lost
