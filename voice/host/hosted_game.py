"""All that a game tells the program about itself, and the register of games."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Generic, Protocol, TypeVar

from engine.game import RULES, Event, Game, Move, Rules, Setup
from engine.seats import COLOURS, SKILLS
from grammars import Command
from grammars.folders import LanguageFolder, add_folder
from grammars.narration import amount
from voice.cues import Backdrop, Call, Sound
from voice.decision import Decision
from voice.host.context import Context
from voice.host.match import Match
from voice.host.narrator import Part
from voice.host.outputs import GameEvent
from voice.host.view import GameView
from voice.host.waits import Script, Wait

G = TypeVar("G", bound=Game)
T = TypeVar("T")
_NONE: Mapping[str, Any] = MappingProxyType({})


class Reteller:
    """Tells a game again from its moves alone. By itself, it has nothing to say."""

    def beginning(self) -> list[Part]:
        return []

    def before(self, move: Move) -> list[Part]:
        return []

    def told(self, event: Event) -> list[Part]:
        return []

    def standing(self) -> list[Part]:
        """For a game that is not over."""
        return []


@dataclass(frozen=True)
class Remark:
    text: str
    after: float = 0.5  # seconds; enough to draw breath


@dataclass(frozen=True)
class Score:
    """Something to beat. Its lines are NAME.record_KIND and NAME.best_KIND."""

    kind: str
    value: float
    course: str = ""  # scores are compared only on the same one
    is_low_best: bool = False

    def beats(self, other: float) -> bool:
        return self.value < other if self.is_low_best else self.value > other


@dataclass(frozen=True)
class Badge:
    """Its title and its reason are in lines/evenings.yaml."""

    name: str
    feat: str  # one of the game's `feats`, or "played", "won" or "won/LEVEL"
    times: int  # the games that it takes


class DemoPlayer(Protocol):
    """Chooses like a bot, but has to say it aloud and be understood."""

    def remark(self, wait: Wait, last_call: Call | None) -> Remark | None:
        """What to say now that the game waits for a person, if it is for this one."""


class HostedGame(ABC, Generic[G]):
    """Its phrases are in phrases/NAME.yaml, and its lines in lines/NAME.yaml."""

    rules: Rules
    language: LanguageFolder | None = None  # the folder that has those, if it is not grammars/
    move_intents: Sequence[str] = ()
    card_intents: Sequence[str] = ()  # those that a racer's own words can give
    question_intents: Sequence[str] = ()  # for `answer`
    option_intents: Sequence[str] = ()  # their slots are named for its options
    untimed_options: Mapping[str, Any] = _NONE  # forced where turns come as text, with no clock
    told_options: Sequence[str] = ()  # given in the opening event, beside `opening_json`
    daily_options: Mapping[str, Any] = _NONE  # of its daily road, if it has one
    keys: Mapping[str, Command] = _NONE  # by the names in `keyboard.KEY_SETS`
    question_keys: Mapping[str, Command] = _NONE  # by those in `keyboard.QUESTION_KEYS`
    sounds: Mapping[str, Callable[[Sound], Any]] = _NONE  # each makes a wave
    # Those of its sounds that recordings can give. These and backdrops take a `tones.Library`.
    recorded_sounds: Mapping[str, Callable[[Sound, Any], Any]] = _NONE
    backdrops: Mapping[str, Callable[[Any], Any]] = _NONE  # each makes a wave
    view: type[GameView] = GameView  # what a page draws of it
    badges: Sequence[Badge] = ()
    outcomes: Mapping[str, Any] = _NONE  # the JSON fields that a scenario may expect, with types
    bot_styles: Sequence[str] = SKILLS
    is_cooperative = False
    robots_take_over = False  # the seat of someone who leaves, if its rules have TABLE_MOVES
    players_called = "players"  # in a message about the table
    demo_players: tuple[str, ...] = COLOURS[:2]

    @abstractmethod
    def play(self, context: Context, match: Match[G]) -> Script[None]:
        """The conversation, bots' turns included, from wherever the game stands to its end."""

    @abstractmethod
    def json_of(self, event: Event) -> GameEvent | None:
        """The last is named "end"."""

    @abstractmethod
    def winners(self, game: G) -> Sequence[str]:
        """Of a game that is over."""

    def opening_json(self, game: G) -> dict[str, object]:
        return {}

    def command_behind(self, event: GameEvent) -> Command | None:
        """For an event that reports a move: words that a player could have used."""
        return None

    def resolve(self, context: Context, match: Match[G], said: Decision) -> Decision:
        """With the command that the game's own state gives a reference: "the one Sam opened"."""
        return said

    def backdrop(self, match: Match[G], wait: Wait | None, is_listening: bool) -> Backdrop:
        """What is heard behind the game just now. `is_listening` if a microphone is open."""
        return Backdrop()

    def answer(self, context: Context, match: Match[G], said: Decision) -> list[Part] | str | None:
        """To a question about the table. None if it is about another game's."""
        return None

    def before_play(self, context: Context, setup: Setup) -> Script[None]:
        """Between the menu and the game."""
        yield from ()

    def detour(self, context: Context, match: Match[G], said: Decision) -> Script[None] | None:
        """The conversation that a request of its own starts."""
        return None

    def table_fields(self, setup: Setup) -> dict[str, object]:
        """For its line that describes the table in the menu."""
        return {}

    def implied_by(self, asked: Mapping[str, Any], setup: Setup) -> dict[str, Any]:
        """What else must change for a spoken choice to take effect."""
        return {}

    def harder(self, setup: Setup, step: int) -> dict[str, Any]:
        """The options, or the skill, for a harder game: or an easier one, with a step of -1."""
        return {"skill": stepped(SKILLS, SKILLS.index(setup.skill) + step)}

    def scores(self, match: Match[G], player: str) -> Sequence[Score]:
        """Of a game that is over."""
        return ()

    def score_in_words(self, kind: str, value: float) -> str:
        return amount(value)

    def feats(self, context: Context, match: Match[G], player: str) -> Sequence[str]:
        """What this person did, in a game that is over, that counts towards a badge."""
        return ()

    def margin(self, game: G, player: str) -> float | None:
        """By how much they won a game that is over: negative if they lost it."""
        return None

    def last_time(self, context: Context, margins: Mapping[str, float]) -> str:
        """A sentence about these people's latest game, from each one's margin."""
        return ""

    def record_answer(
        self, context: Context, match: Match[G] | None, about: str, people: Sequence[str]
    ) -> str:
        """To a question about a kind of record that is its own."""
        return ""

    def course_name(self, course: str) -> str:
        return course

    def summary(self, context: Context, match: Match[G], player: str) -> str:
        """How this person has done."""
        return ""

    def level(self, setup: Setup) -> str:
        """Its rung on the ladder that `harder` climbs."""
        return setup.skill

    def challenge(self, context: Context, setup: Setup) -> str:
        """Suggests the next rung, if there is one."""
        return ""

    def rules_style(self, setup: Setup) -> str:
        return "normal"

    def reteller(self, context: Context, game: G) -> Reteller:
        return Reteller()

    def demo_player(self, match: Match[G], player: str) -> DemoPlayer | None:
        return None


GAMES: dict[str, HostedGame[Any]] = {}  # the first is the default


def register_game(game: HostedGame[Any]) -> None:
    GAMES[game.rules.name], RULES[game.rules.name] = game, game.rules
    if game.language:
        add_folder(game.language)


def opening_event(setup: Setup, game: Game, resumed: bool = False) -> GameEvent:
    table = {"game": setup.game, "players": list(setup.players)}
    fields = {**table, **GAMES[setup.game].opening_json(game), "bots": list(setup.bots)}
    level = {"skill": setup.skill, **{n: setup.options[n] for n in GAMES[setup.game].told_options}}
    return GameEvent("resumed" if resumed else "start", fields | {"seed": setup.seed} | level)


def stepped(levels: Sequence[T], level: int) -> T:
    return levels[min(max(level, 0), len(levels) - 1)]
