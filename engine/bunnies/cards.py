"""The classic 40 race cards: a direction on the car side, and a track on the other."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

LANES = ("left", "straight", "right")
DIRECTIONS = (*LANES, "turbo")
SAFE = ("coin", "die", "clear")
OBSTACLES = (
    *("pretzel man", "neanderthal", "mouse", "hedgehog", "dinosaur", "elephant"),
    *("gorilla", "grandma", "penguin", "barriers", "stones"),
)


@dataclass(frozen=True)
class Track:
    left: str
    straight: str
    right: str
    banana: bool = False

    @property
    def obstacles(self) -> list[str]:
        return [thing for thing in self.lanes.values() if thing not in SAFE]

    @property
    def is_a_choice(self) -> bool:
        """Whether it sets a coin against the dice."""
        return {"coin", "die"} <= set(self.lanes.values())

    @property
    def lanes(self) -> dict[str, str]:
        return {"left": self.left, "straight": self.straight, "right": self.right}


@dataclass(frozen=True)
class Card:
    direction: str
    track: Track


Decks = Mapping[str, Sequence[Card]]  # by colour

# Colours differ only in their obstacles, and the straight and right cards show the left cards'
# tracks moved over by one and two lanes. So no colour or direction is better, in any order of play.
# A turbo, usually played last, shows an empty road, or it would favour the next seat.
# Saved games depend on this table.
_TABLE = """
red    left      coin         stones       clear        banana
red    left      mouse        coin         penguin
red    left      stones       clear        die
red    straight  clear        coin         elephant     banana
red    straight  pretzel_man  barriers     coin
red    straight  die          grandma      clear
red    right     gorilla      clear        coin         banana
red    right     coin         neanderthal  dinosaur
red    right     clear        die          hedgehog
red    turbo     clear        clear        clear
blue   left      coin         grandma      clear        banana
blue   left      stones       coin         dinosaur
blue   left      gorilla      clear        die
blue   straight  clear        coin         stones       banana
blue   straight  neanderthal  mouse        coin
blue   straight  die          elephant     clear
blue   right     barriers     clear        coin         banana
blue   right     coin         penguin      hedgehog
blue   right     clear        die          pretzel_man
blue   turbo     clear        clear        clear
green  left      coin         penguin      clear        banana
green  left      neanderthal  coin         barriers
green  left      pretzel_man  clear        die
green  straight  clear        coin         elephant     banana
green  straight  gorilla      grandma      coin
green  straight  die          mouse        clear
green  right     hedgehog     clear        coin         banana
green  right     coin         stones       dinosaur
green  right     clear        die          stones
green  turbo     clear        clear        clear
yellow left      coin         elephant     clear        banana
yellow left      stones       coin         dinosaur
yellow left      pretzel_man  clear        die
yellow straight  clear        coin         grandma      banana
yellow straight  barriers     neanderthal  coin
yellow straight  die          mouse        clear
yellow right     hedgehog     clear        coin         banana
yellow right     coin         penguin      gorilla
yellow right     clear        die          stones
yellow turbo     clear        clear        clear
"""


def _decks() -> dict[str, list[Card]]:
    decks: dict[str, list[Card]] = {}
    for row in _TABLE.strip().splitlines():
        colour, direction, left, straight, right, *banana = (
            word.replace("_", " ") for word in row.split()
        )
        card = Card(direction, Track(left, straight, right, bool(banana)))
        decks.setdefault(colour, []).append(card)
    return decks


DECKS = _decks()
