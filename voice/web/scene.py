"""Follows the session as far as the narrator has told it, for the pages to draw."""

import re
from collections import deque
from typing import Any, Protocol, runtime_checkable

from engine.seats import COLOURS
from grammars.narration import Line, named
from voice.cues import Call, Cue, Say, Sound
from voice.decision import Decision
from voice.host.hosted_game import GAMES
from voice.host.outputs import GameBegan, GameEvent
from voice.host.prompt import Confirmation, Prompt
from voice.host.view import GameView, LineEntries
from voice.host.waits import Pause, Wait
from voice.session.events import CueBegan, Narrated, SessionEvent
from voice.session.session import Session
from voice.web.buttons import Button, button, buttons, move_choices, picture_for
from voice.web.trophies import trophies_in

_MOST_ILLUSTRATIONS = 3
_OF_TROPHIES = ("record", "badge", "photo")  # any other sound means that the game has gone on


@runtime_checkable
class _WordWanted(Protocol):
    player: str
    card: str
    word: str


class Scene:
    """A game's events come as the moves are made. Each is held until the narrator gets to it."""

    def __init__(self, session: Session) -> None:
        self.question = 0  # counts them, so that a late "yes" cannot answer the next
        self.has_begun = False
        self._session, self._host, self._context = session, session.host, session.host.context
        self._topic, self._view = "", GameView(self._context, None)
        self._practice: GameView | None = None  # a lesson must not disturb a game's own picture
        self._held: deque[tuple[GameEvent, tuple[Cue, ...]]] = deque()  # with the cues before it
        self._introduced: Cue | None = None
        self._waiting: tuple[Wait | None, bool] = (None, False)
        self._is_asked = False
        self._illustrations: list[str] = []
        self._trophies: list[dict[str, object]] = []
        self._turn: str | None = None

    def note(self, event: SessionEvent, at: float) -> None:
        self._follow_the_topic()
        match event:
            case GameBegan():
                self._trophies = []
            case GameEvent():
                wait = self._host.wait
                is_at_once = wait is not None and wait.is_race
                self._held.append((event, () if is_at_once else self._session.queued))
            case CueBegan(cue):
                if isinstance(cue, Sound) and cue.name not in _OF_TROPHIES:
                    self._trophies = []
                self._begin(cue)
            case Narrated(Call() as call):
                self.view.called(call)
            case Narrated():
                self._trophies = [*self._trophies, *trophies_in(self._context, event.lines)]
            case Decision(command=command) if command:
                self._trophies = []

    def refresh(self) -> None:
        """Call it once the session has done all that is due."""
        self._follow_the_topic()
        wait, queued = self._host.wait, self._session.queued
        while self._held and set(self._held[0][1]).isdisjoint(queued):
            self._view.told(self._held.popleft()[0])
        waiting = wait, isinstance(wait, Prompt) and wait.awaits_yes
        if waiting != self._waiting:
            self._is_asked &= wait is self._waiting[0]
            self._waiting, self.question = waiting, self.question + 1
        is_asking = isinstance(wait, Prompt) and len(queued) <= 1
        is_told = is_asking or not queued or (wait is not None and wait.is_race)
        if is_told and not self._held and not isinstance(wait, Pause | Confirmation):
            self.view.catch_up()
            self._turn = self.answerer
        if is_asking and not self._is_asked:
            self._is_asked = True
            self.view.asked(move_choices(self._host))

    @property
    def view(self) -> GameView:
        return self._practice or self._view

    @property
    def answerer(self) -> str | None:
        """Who alone may answer now."""
        wait, match = self._host.wait, self._host.match
        if isinstance(wait, _WordWanted):
            return wait.player
        if isinstance(wait, Prompt) and match and self.kind == "game" and move_choices(self._host):
            return wait.ask.turn or getattr(match.game, "turn", None)
        return None

    @property
    def kind(self) -> str:
        wait = self._host.wait
        if wait is None:
            return "over" if self.has_begun else "waiting"
        if isinstance(wait, Pause):
            return "paused"
        if wait.signing_in:
            return "sign_in"
        if isinstance(wait, Prompt) and "lessons.help" in dict(_entries(wait.ask.help)):
            return "lesson"
        return "game" if self._host.match else "menu"

    @property
    def is_racing(self) -> bool:
        wait = self._host.wait
        return wait is not None and wait.takes_cards and not isinstance(wait, Prompt)

    def buttons(self) -> list[Button]:
        return buttons(self._host, self.view, self._is_asked)

    def cards(self, seat: str) -> list[dict[str, object]]:
        """A button for each race key, with how many of that card the seat holds."""
        hand = self.view.hand(seat)
        return [
            button(command, "main", {}).as_json() | {"count": hand.get(name)}
            for name, command in self._host.keys.items()
        ]

    def seats(self) -> list[dict[str, Any]]:
        match, called = self._host.match, self._context.roster.called
        players = match.setup.players if match else self._context.people
        robots = match.setup.bots if match else ()
        robot = picture_for("skill boss" if match and match.setup.skill == "boss" else "bots")
        return [
            {"colour": colour, "name": called.get(colour) or named(colour)}
            | {"robot": robot if colour in robots else None, "is_playing": colour in players}
            for colour in (*players, *(colour for colour in COLOURS if colour not in players))
        ]

    def screen(self) -> dict[str, object]:
        """What the board and the phones have in common."""
        wait, wanted = self._host.wait, None
        if isinstance(wait, _WordWanted):
            picture = picture_for(f"play {wait.card}", wait.card)
            wanted = {"word": wait.word, "picture": picture}
        return {
            "kind": self.kind,
            "question": self.question,
            "turn": self.answerer if wanted else self._turn if self._is_under_way else None,
            "is_racing": self.is_racing,
            "word": wanted,
        }

    def stage(self) -> dict[str, object]:
        """What only the board draws."""
        return {
            "game": self._topic if self.view.package else None,
            "has_match": self._host.match is not None,
            "has_keys": bool(self._host.keys),
            "drawing": self.view.drawing(),
            # In a game, what made a sound may be the riddle.
            "illustrations": []
            if self.kind == "game" and self.view.package
            else self._illustrations,
            "trophies": self._trophies,
        }

    @property
    def _is_under_way(self) -> bool:
        return self._host.match is not None and not self._host.match.game.over

    def _follow_the_topic(self) -> None:
        topic, match = self._context.topic, self._host.match
        if topic != self._topic or match is not self._view.match:
            game = GAMES.get(topic)
            is_its_match = match is not None and match.setup.game == topic
            kind = game.view if game and (is_its_match or match is None) else GameView
            self._topic, self._view = topic, kind(self._context, match)
            self._held.clear()
        if self.kind != "lesson":
            self._practice = None
        elif self._practice is None:
            self._practice = GAMES[topic].view(self._context, None)

    def _begin(self, cue: Cue) -> None:
        while self._held and cue not in self._held[0][1]:
            self._view.told(self._held.popleft()[0])
        worded = next((one for one in self._session.queued if one.text), None)
        is_new = worded is not None and worded is not self._introduced
        lines = _entries(worded.text) if worded and is_new and not isinstance(worded, Call) else ()
        self._introduced = worded
        self.view.telling(cue, lines)
        is_a_lesson = self._topic != "menu" and self.kind != "game"
        self._illustrations = self._illustrate(cue) or self._illustrations * is_a_lesson

    def _illustrate(self, cue: Cue) -> list[str]:
        if self.kind == "lesson" and isinstance(cue, Say):
            named_things = (picture_for(f"word {w}") for w in re.findall(r"\w+", cue.text.lower()))
            if found := list(dict.fromkeys(filter(None, named_things))):
                return found[:_MOST_ILLUSTRATIONS]
        if isinstance(cue, Sound):
            names = [f"play {cue.direction}"] if cue.name == "card" else [f"sound {cue.name}"]
        else:
            keys = [key for key, _ in _entries(cue.text)]
            names = [f"line {name}" for key in keys for name in (key, key.partition(".")[0])]
        return list(filter(None, [picture_for(*names)]))


def _entries(text: str) -> LineEntries:
    return text.entries if isinstance(text, Line) else ()
