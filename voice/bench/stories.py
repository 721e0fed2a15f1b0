"""The shipped scenarios. Each is played on the rules alone, and expects what they gave."""

from collections.abc import Iterator
from typing import Any

from engine.bunnies.bots import STYLES, Bot
from engine.bunnies.rules import Bunnies, Phase
from engine.chance import Chance
from engine.cruise.bots import plan_turn
from engine.cruise.rules import Cruise
from engine.moves import Judge, Move, Open, Play, Setup, Steer, Stop, Take, Walk, apply
from grammars.text import NUMBER_WORDS
from voice.bench.rulings import as_expectation, ruled
from voice.bench.scenario import LOUDSPEAKER, SHARED
from voice.host.inputs import SavedGame

PLAYERS = ("red", "blue")
# Its words include every card and "stop". It is a recording, so no rewording can change it.
NARRATION = (
    "Red played left, and Blue played straight. Say left, straight, right, or turbo. "
    "When your cards are gone, say stop. Whoever has the most coins at the end is the winner."
)
_WAYS = {"forward": "move forward", "back": "go back"}
_POWERS = {"net": "take the net", "starter": "take the flag"}
_CLOSE = 0.15  # seconds between two voices; a word's soft start can be found 0.1 s late


class Story:
    """Says and rules side by side. A clip is its speaker, its words, and its keys."""

    def __init__(self, name: str, about: str, setup: Setup, **room: object) -> None:
        self.name, self.about, self.setup, self.room = name, about, setup, room
        self.game = setup.begin()
        self.cast = {"red": 0, "blue": 1}  # places among the voices
        self.clips: list[tuple[str, str, dict[str, object]]] = []
        self._moves: list[tuple[float, Move]] = []

    def say(self, player: str, words: str, *moves: Move, **keys: object) -> None:
        self.clips.append((player, words, {"mic": player, **keys}))
        self.rule(*moves)

    def rule(self, *moves: Move) -> None:
        for move in moves:
            apply(self.game, move)
            self._moves.append((0.0, move))

    def expectation(self) -> dict[str, Any]:
        return as_expectation(ruled(SavedGame(self.setup, tuple(self._moves))))


class _Race(Story):
    game: Bunnies

    def __init__(self, name: str, about: str, seed: int, **room: object) -> None:
        super().__init__(name, about, Setup("bunnies", PLAYERS, seed), **room)
        self.cast["blue"] = 2
        self._bots = {p: Bot(p, STYLES["normal"], Chance(seed, "story", p)) for p in PLAYERS}

    def card(self, player: str, call: int | None, **keys: object) -> None:
        """`call` is the place in the pile of the track that is being answered."""
        track = None if call is None else self.game.pile[call].track
        direction = self._bots[player].card(self.game, track)
        self.say(player, direction, Play(player, direction, call), **keys)

    def both(self, first: str, second: str, gap: float) -> None:
        call = len(self.game.pile) - 1
        self.card(first, call)
        self.card(second, call, after=gap)

    def to_the_last_card(self) -> tuple[str, str]:
        """Returns the starter, who has no card now, and the other, who has one."""
        starter = str(self.game.turn)
        (other,) = set(PLAYERS) - {starter}
        self.card(starter, None)
        for call in range(9):
            self.both(*((starter, other) if call % 2 else (other, starter)), gap=0.2)
        return starter, other

    def replay(self, answers: bool = True) -> None:
        game = self.game
        while game.phase is Phase.REPLAY and (answers or not game.question):
            if not (question := game.question):
                self.rule(Judge())
                continue
            choice = self._bots[question.player].answer(game, question)
            if question.about == "lane":
                self.say(question.player, choice, Steer(choice))
            else:
                power = "starter" if choice == "starter" else "net"
                self.say(question.player, _POWERS[power], Take(power))


def stories() -> Iterator[Story]:
    yield _whole_race()
    yield _whole_cruise()
    yield from _photo_finishes()
    yield _close_plays()
    yield _shared_microphone()
    yield _echo()


def _whole_race() -> Story:
    race = _Race("whole race", "All three stages, each player at a microphone.", 3, bleed=0.08)
    while not race.game.over:
        starter, _ = race.to_the_last_card()
        race.say(starter, "stop", Stop(starter))
        race.replay()
    return race


def _photo_finishes() -> Iterator[Story]:
    about = f'Both are out of cards, and Blue says "stop" {_CLOSE} s before Red.'
    race = _Race("photo finish, two stops", about, 4)
    red, blue = race.to_the_last_card()
    race.card(blue, len(race.game.pile) - 1)
    race.say(blue, "stop", Stop(blue))
    race.say(red, "stop", after=_CLOSE)
    race.replay(answers=False)
    yield race

    about = f"Blue's last card begins {_CLOSE} s before Red's \"stop\", and counts."
    race = _Race("photo finish, card in time", about, 7)
    red, blue = race.to_the_last_card()
    race.card(blue, len(race.game.pile) - 1)
    race.say(red, "stop", Stop(red), after=_CLOSE)
    race.replay(answers=False)
    yield race

    about = f"Blue's last card begins {_CLOSE} s after Red's \"stop\", and does not count."
    race = _Race("photo finish, card too late", about, 7)
    red, blue = race.to_the_last_card()
    race.say(red, "stop", Stop(red))
    race.say(blue, next(race.game.hand(blue).elements()), after=_CLOSE)
    race.replay(answers=False)
    yield race


def _close_plays() -> Story:
    about = "The first to speak lands first, though the other's shorter word is recognised sooner."
    race = _Race("near-simultaneous plays", about, 6, bleed=0.08, noise=0.0003)
    race.cast["blue"] = 3
    race.card("red", None)
    for first, second in (PLAYERS, PLAYERS[::-1]):
        race.say(first, "go straight", Play(first, "straight"))
        race.say(second, "left", Play(second, "left"), after=_CLOSE)
    return race


def _shared_microphone() -> Story:
    about = "At one microphone, the colour in the phrase tells whose card it is."
    story = Story("shared microphone", about, Setup("bunnies", PLAYERS, 7, pace="turns"))
    for player, direction in zip(PLAYERS * 2, ("left", "straight") * 2, strict=True):
        story.say(player, f"{player} go {direction}", Play(player, direction), mic=SHARED)
    return story


def _echo() -> Story:
    about = "The narrator's own words play no card, and a player can talk over them."
    story = Story("narrator echo", about, Setup("bunnies", PLAYERS, 8, pace="turns"), echo=0.3)
    story.say(LOUDSPEAKER, NARRATION)
    story.say("red", "red go left", Play("red", "left"), mic=SHARED)
    story.say(LOUDSPEAKER, NARRATION)
    story.say("blue", "blue go straight", Play("blue", "straight"), mic=SHARED, after=8.0)
    return story


def _whole_cruise() -> Story:
    setup = Setup("cruise", PLAYERS, 2)
    story = Story("whole cruise", "Two players at one microphone fill the ark.", setup)
    story.cast["blue"] = 0  # numbers are clearest in the first voice
    game = story.game
    assert isinstance(game, Cruise)
    while not game.over:
        player, (way, number) = game.turn, plan_turn(game, "hard", setup.seed)
        if way != "stay":
            story.say(player, _WAYS[way], Walk(way), mic=SHARED)
        story.say(player, f"number {NUMBER_WORDS[number]}", Open(number), mic=SHARED)
    return story
