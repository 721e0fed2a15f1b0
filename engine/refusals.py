"""Why a move was not made. A refused move changes nothing."""

from dataclasses import dataclass


class Refusal(Exception):
    """The move is against the rules at this moment."""


class NotNow(Refusal):
    """The game is in another phase."""


@dataclass
class NotPlaying(Refusal):
    player: str


@dataclass
class NotYourTurn(Refusal):
    turn: str


@dataclass
class NoSuchCard(Refusal):
    direction: str


@dataclass
class CardsRemain(Refusal):
    count: int


class NoCallToAnswer(Refusal):
    """At fair pace the player has used this call, or there has been none yet."""


class AlreadyMoved(Refusal):
    """Noah takes one step a turn."""


@dataclass
class EndOfLine(Refusal):
    way: str


@dataclass
class NoSuchSuitcase(Refusal):
    number: int


@dataclass
class SuitcaseAboard(Refusal):
    number: int
