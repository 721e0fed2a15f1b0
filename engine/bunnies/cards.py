"""The 40 race cards: a direction on the car side, and a track on the other."""

from dataclasses import dataclass

LANES = ("left", "straight", "right")
DIRECTIONS = (*LANES, "turbo")
SAFE = ("coin", "die", "clear")


@dataclass(frozen=True)
class Track:
    left: str
    straight: str
    right: str
    banana: bool = False

    @property
    def lanes(self) -> dict[str, str]:
        return {"left": self.left, "straight": self.straight, "right": self.right}


@dataclass(frozen=True)
class Card:
    direction: str
    track: Track


# A colour's three equal cards show one pattern in its three rotations. So no lane is better,
# whichever colours play and whichever cards they play first. A turbo, usually played last,
# shows an empty road, or it would favour the next seat. Saved games depend on this table.
_TABLE = """
red    left      coin         stones       clear        banana
red    left      mouse        clear        coin
red    left      clear        coin         penguin
red    straight  stones       elephant     coin
red    straight  pretzel_man  coin         barriers     banana
red    straight  coin         grandma      gorilla
red    right     die          neanderthal  clear
red    right     dinosaur     clear        die
red    right     clear        die          hedgehog     banana
red    turbo     clear        clear        clear
blue   left      grandma      stones       coin
blue   left      dinosaur     coin         gorilla      banana
blue   left      coin         stones       neanderthal
blue   straight  die          mouse        clear
blue   straight  elephant     clear        die
blue   straight  clear        die          barriers     banana
blue   right     clear        penguin      coin         banana
blue   right     hedgehog     coin         clear
blue   right     coin         clear        pretzel_man
blue   turbo     clear        clear        clear
green  left      die          penguin      clear
green  left      neanderthal  clear        die
green  left      clear        die          barriers     banana
green  straight  clear        pretzel_man  coin         banana
green  straight  elephant     coin         clear
green  straight  coin         clear        gorilla
green  right     coin         grandma      mouse
green  right     hedgehog     stones       coin         banana
green  right     dinosaur     coin         stones
green  turbo     clear        clear        clear
yellow left      clear        elephant     coin         banana
yellow left      stones       coin         clear
yellow left      coin         clear        dinosaur
yellow straight  coin         pretzel_man  grandma
yellow straight  barriers     neanderthal  coin         banana
yellow straight  mouse        coin         hedgehog
yellow right     clear        penguin      die
yellow right     gorilla      die          clear
yellow right     die          clear        stones       banana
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
