"""What every part of the conversation shares: the time, the narrator and the table.

Only its own methods change it.
"""

import random
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from typing import Any

from grammars import Command
from grammars.narration import Line, Lines, joined, script
from voice.cues import Say, Sound
from voice.family import Family
from voice.host.command_chain import CommandChain
from voice.host.inputs import Capabilities
from voice.host.match import Match
from voice.host.narrator import LineKind, Narrator, Part
from voice.host.outputs import Configure, Output, Prepare, Warned
from voice.host.roster import Roster
from voice.settings import SLOWEST, USUAL_PAUSE, Settings

# A prompt is long until it has been heard this often, and short from the second figure on.
_LONG_UNTIL, _SHORT_FROM = 2, 8
_HEARINGS_A_GAME_IS_WORTH = 3
_LITTLE_RATE = 0.82  # of the usual rate
# 16 dB under the usual volume. A blind player could not hear how to get back from silence.
QUIETEST_SPEECH = 0.2
_NOT_CHOSEN = {"played", "has_heard_voices"}  # settings that nobody asks for, or can undo


class Context:
    def __init__(
        self,
        capabilities: Capabilities,
        settings: Settings,
        seed: int,
        family: Family | None = None,
    ) -> None:
        self.capabilities = capabilities
        self.settings = settings
        self.now = 0.0
        self.loudspeaker_delay = 0.0  # seconds
        self.voice_pending = False  # someone is speaking, or has yet to be understood
        self._outputs: list[Output] = []
        self.narrator = Narrator(
            self.emit, lambda text: self.roster.names_in(text), capabilities.rotation
        )
        self.roster: Roster = Roster(
            family or Family(), capabilities, self.emit, self.narrator.forget
        )
        self.people: tuple[str, ...] = ()  # empty until it is known who is playing
        self.is_in_a_hurry = False  # to start, having asked for the same as last time
        self.topic = "menu"  # names the grammar in use
        self.match: Match[Any] | None = None
        self.used_menu = False
        self.little = False
        self.chain = CommandChain()
        self.pointed_at: Command | None = None  # what "that one" means
        self.spoken_of: str | None = None  # who "she" is
        # Until the next command: what may be said to the last answer, with the words for each.
        self.follow_ups: tuple[tuple[Command, tuple[str, ...]], ...] = ()
        self._earlier_settings: list[dict[str, Any]] = []  # to undo, since the last move
        self._last_game: tuple[Match[Any], dict[str, str]] | None = None  # with its names
        self._names_then: dict[str, str] | None = None
        self._seed = seed
        self._lines = Lines(seed, capabilities.rotation)
        self._hearings: Counter[str] = Counter()
        self._played_before = dict(settings.played)

    def emit(self, output: Output) -> None:
        if isinstance(output, Prepare):
            cues = (self.narrator.line(c.text) if isinstance(c, Say) else c for c in output.cues)
            output = Prepare(tuple(cues))
        self._outputs.append(output)

    def take_outputs(self) -> list[Output]:
        outputs, self._outputs = self._outputs, []
        return outputs

    def set_time(self, now: float, voice_pending: bool | None = None) -> None:
        self.now = now
        if voice_pending is not None:
            self.voice_pending = voice_pending

    def set_loudspeaker_delay(self, seconds: float) -> None:
        self.loudspeaker_delay = seconds

    def go_to_menu(self) -> None:
        self.leave_match()
        self.people, self.used_menu, self.is_in_a_hurry = (), True, False

    def leave_match(self) -> None:
        self.match, self.topic = None, "menu"
        self.roster.leave_table()

    def seat_people(self, people: tuple[str, ...], resumed: bool = False) -> None:
        self.people = people
        if resumed:
            self.roster.resume()
        self.roster.recall(people)

    def hurry(self, is_in_a_hurry: bool = True) -> None:
        self.is_in_a_hurry = is_in_a_hurry

    def begin_match(self, match: Match[Any]) -> None:
        self.match, self.topic = match, match.setup.game
        self.settle_settings()
        self.seat_people(match.setup.people, match.resumed)
        self.note_table(is_new_game=not match.resumed)
        self._lines.begin_again()
        if not match.resumed:
            self._count_game(match.setup.game)

    def note_table(self, is_new_game: bool = False) -> None:
        """Call it whenever someone comes or goes."""
        assert self.match
        self.people = self.match.setup.people
        self.roster.note_table(self.match.setup, is_new_game)
        self.address()

    def is_little(self, player: str) -> bool:
        level = self.roster.level(player)
        return bool(self.match and self.match.setup.little) if level is None else level

    def address(self, player: str | None = None) -> None:
        """Speaks at one person's level from now on; else so that the youngest can follow."""
        if self.match and self.people:
            people = [player] if player and player in self.people else self.people
            self.set_little(any(map(self.is_little, people)))

    @property
    def offers_another_game(self) -> bool:
        return self.used_menu or self.capabilities.untimed

    @property
    def signed_in(self) -> tuple[str, ...]:
        return self.capabilities.voices.players if self.capabilities.voices else ()

    @property
    def longest_pause(self) -> float:
        """Seconds for which a speaker may stop in the middle of a phrase."""
        return USUAL_PAUSE * (1 + self.settings.patience)

    def point_at(self, command: Command | None) -> None:
        self.pointed_at = command

    def speak_of(self, person: str) -> None:
        self.spoken_of = person

    def follow_up(self, command: Command, kind: str) -> None:
        self.follow_ups += ((command, tuple(script()["words.follow_ups"][kind])),)

    def end_follow_ups(self) -> None:
        self.follow_ups = ()

    def note_ending(self) -> None:
        assert self.match
        self._last_game = self.match, self.roster.called

    @property
    def last_match(self) -> Match[Any] | None:
        """The latest that was played to its end."""
        return self._last_game[0] if self._last_game else None

    @contextmanager
    def looking_back(self) -> Iterator[None]:
        """Speaks of the last match meanwhile, in the names that it had."""
        assert self._last_game
        now, (self.match, self._names_then) = self.match, self._last_game
        try:
            with self.about(self.match.setup.game):
                yield
        finally:
            self.match, self._names_then = now, None

    def chance(self) -> random.Random:
        """The same until a move is made."""
        return random.Random(f"{self._seed} {self.match.moves if self.match else ''}")

    @contextmanager
    def about(self, topic: str) -> Iterator[None]:
        """Listens for a game's words meanwhile, though it may not have begun."""
        before, self.topic = self.topic, topic
        try:
            yield
        finally:
            self.topic = before

    def line(self, key: str, /, **fields: object) -> Line:
        """A line in the style that suits the table, shorter as they get used to it."""
        names = self.roster.called if self._names_then is None else self._names_then
        return self._lines.line(key, self._styles(key), names, **fields)

    def saved_line(self) -> str:
        """Whether the game is saved, if there is one and it was meant to be."""
        if self.match is None or self.match.game.over:
            return ""
        is_saved = self.capabilities.is_saved()
        return (
            ""
            if is_saved is None
            else self.line("common.saved" if is_saved else "common.not_saved")
        )

    def tell(self, *parts: Part, said_already: int = 0) -> None:
        """Says what happened, but for the first parts if they have just been said."""
        self.narrator.remember(joined(*(part for part in parts if isinstance(part, str))))
        self.narrator.say(LineKind.NEWS, parts[said_already:])

    def reply(self, *parts: Part) -> None:
        self.narrator.say(LineKind.REPLY, parts)

    def warn(self, text: str) -> None:
        self.emit(Warned(text))
        self.narrator.say(LineKind.WARNING, [text])

    def mention(self, *parts: Part) -> None:
        self.narrator.say(LineKind.PASSING, parts)

    def overlay(self, sound: Sound) -> None:
        self.narrator.overlay(sound)

    def hush(self) -> None:
        self.narrator.hush(self.now)

    def is_due(self, at: float, grace: float = 3.0) -> bool:
        """Whether a timer has run out. It waits up to `grace` for a voice that has begun."""
        return self.now >= at + (grace if self.voice_pending else 0)

    def change_settings(self, **changes: Any) -> None:
        before = {name: getattr(self.settings, name) for name in changes.keys() - _NOT_CHOSEN}
        if any(changes[name] != value for name, value in before.items()):
            self._earlier_settings.append(before)
        self._configure(changes)

    def undo_setting(self) -> bool:
        """Returns whether there was a change to take back."""
        if can_undo := bool(self._earlier_settings):
            self._configure(self._earlier_settings.pop())
        return can_undo

    def settle_settings(self) -> None:
        """From here on, "undo that" is about something else."""
        self._earlier_settings = []

    def _configure(self, changes: dict[str, Any]) -> None:
        settings = replace(self.settings, **changes)
        volume = max(settings.speech_volume, QUIETEST_SPEECH)
        self.settings = replace(settings, speech_volume=volume)
        rate = self.settings.rate * (_LITTLE_RATE if self.little else 1)
        self.emit(Configure(replace(self.settings, rate=max(SLOWEST, round(rate))), changes))

    def try_settings(self, **changes: Any) -> None:
        """For now only: they are not saved."""
        self.settings = replace(self.settings, **changes)
        self.change_settings()

    def rehearsal(self) -> "Context":
        """A copy that makes the lines which come next. Making them changes nothing here."""
        twin = copy(self)
        twin._lines, twin._hearings, twin._outputs = self._lines.copy(), self._hearings.copy(), []
        return twin

    def set_little(self, little: bool) -> None:
        if little != self.little:
            self.little = little
            self.change_settings()

    def _count_game(self, game: str) -> None:
        self._played_before = dict(self.settings.played)
        self.change_settings(played=self._played_before | {game: self.games_played(game) + 1})

    def games_played(self, game: str) -> int:
        return self.settings.played.get(game, 0)

    @property
    def is_learning(self) -> bool:
        """Whether things should be explained as they come up."""
        detail = self.settings.detail
        return detail == "full" or (detail == "normal" and not self._played_before.get(self.topic))

    def needs_explaining(self, topic: str) -> bool:
        """True the first time a thing comes up, for a table that is learning."""
        return self.times_heard(topic) == 1 and self.is_learning

    def times_heard(self, topic: str) -> int:
        """Counting this one."""
        self._hearings[topic] += 1
        return self._hearings[topic]

    def _styles(self, key: str) -> list[str]:
        played = self._played_before
        games = played.get(self.topic, 0) if self.topic != "menu" else sum(played.values())
        familiarity = self._hearings[key] + _HEARINGS_A_GAME_IS_WORTH * games
        self._hearings[key] += 1
        styles = ["little"] * self.little + ["untimed"] * self.capabilities.untimed
        if self.settings.detail == "brief":
            return [*styles, "brief", "short"]
        if self.settings.detail == "full" or familiarity < _LONG_UNTIL:
            return [*styles, "long"]
        return [*styles, "short"] if familiarity >= _SHORT_FROM else styles
