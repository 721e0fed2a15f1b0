"""One device's conversation: finds the game that an utterance is for, and words the reply."""

import secrets
import time
from contextlib import closing
from dataclasses import dataclass, replace

from engine.game import SavedGame, Setup
from engine.seats import COLOURS
from grammars import Command, load_grammar, normalise
from grammars.english import ABOUT_PLAYING, LETS_PLAY
from grammars.narration import Line, Lines, script, word
from voice.deciding.candidate import Action
from voice.deciding.typed import decide_typed
from voice.decision import Decision
from voice.home_assistant.folder import Bookmark, Folder, TableAutosave
from voice.host.game_options import GameOptions, change_intents
from voice.host.inputs import Capabilities
from voice.host.outputs import GameBegan, Warned
from voice.host.prompt import Confirmation
from voice.host.waits import Pause
from voice.session.autosave import Autosave
from voice.session.events import Narrated, SessionEvent
from voice.session.output import Log, game_log
from voice.session.session import Session
from voice.session.silent_cue_player import SilentCuePlayer
from voice.session.text_source import TextSource

# Utterances in a row with no command, after which the microphone is let go. Fewer would give up
# on a child too soon; with no limit, a television could keep the speaker talking all night.
MOST_MISSES = 8
_WORDS_IN_A_REPLY = 50  # about twenty seconds
_TIPS = ("if_i_stop", "change_table")  # for the first games, one each
_GO_ON = ("start", "continue", "status")
_OPENERS = (*_GO_ON, "new_game", "help", "rules", "lesson")
_ANOTHER_GAME = ("same_table", "difficulty")
_ABOUT_THE_PLAYERS = ("records", "forget")
_CONFIRMED = ("quit", "new_game")


@dataclass(frozen=True)
class Reply:
    text: str
    keeps_listening: bool = False
    handled: bool = True


@dataclass(frozen=True)
class _Opening:
    """An utterance, as it would be taken with no game on."""

    intent: str | None = None
    game: str | None = None
    phrase: str = ""
    is_exact: bool = True

    @classmethod
    def of(cls, text: str) -> "_Opening":
        """Most of what a speaker is asked is not for us, so talk must be of playing a game."""
        if normalise(text) in script()["words.also_yes"]["menu.again"]:
            return cls("same_table", is_exact=False)
        is_of_playing = not ABOUT_PLAYING.isdisjoint(normalise(text).split())
        best = decide_typed(text, load_grammar("menu"))
        for command in best.commands[:1] if best.action is Action.ACT else ():
            game = command.about if command.intent == "continue" else command.slots.get("game")
            is_whole = best.meaning.is_whole and command.intent in (
                *_ANOTHER_GAME,
                *_ABOUT_THE_PLAYERS,
            )
            if command.is_exact or is_whole or (game and is_of_playing):
                return cls(
                    command.intent, str(game) if game else None, command.text, command.is_exact
                )
        return cls()


def opens_a_table(text: str) -> bool:
    """Whether these words, from a device that has no table, ask for one."""
    request = _Opening.of(text)
    is_for_us = (
        request.is_exact or request.game or not ABOUT_PLAYING.isdisjoint(normalise(text).split())
    )
    return bool(is_for_us) and request.intent in (*_OPENERS, "same_table", *change_intents())


def declined(key: str, /, **fields: object) -> Reply:
    return Reply(_for_a_voice([_line(key, **fields)]), handled=False)


class Conversation:
    """Can be closed after any reply and made anew: the folder holds all that matters.

    With a `seed`, the table's first game is dealt from it, and later games from the next ones.
    """

    def __init__(self, folder: Folder, log: Log, seed: int | None = None) -> None:
        self._folder, self._seed = folder, seed
        self._log: Log = lambda line: log(f"{folder.label}: {line}")
        self._session: Session | None = None
        self._bookmark: Bookmark | None = None  # as on disk, once read
        self._lines: list[str] = []  # said, and not yet taken for a reply
        self._warnings: list[str] = []  # likewise: they go first, so that the question stays last
        self._began_a_game = False
        self._misses = 0
        self._to_confirm = ""

    @property
    def is_playing(self) -> bool:
        return self._session is not None and self._session.host.match is not None

    def reply(self, text: str) -> Reply:
        """Returns once any move in the text is on disk."""
        if self._bookmark is None:
            self._bookmark = self._folder.bookmark()
            self._restore(self._bookmark)
        request = _Opening.of(text)
        if self._session:
            lines = self._play(self._session, request, text)
        elif opens_a_table(text) or self._follows_a_game(request):
            lines = self._open(request, text)
        else:
            return self._decline()
        return self._finish(lines)

    def close(self) -> None:
        if self._session:
            self._session.autosave.close()
            self._session = None

    def _restore(self, bookmark: Bookmark) -> None:
        """Silently, for the players have noticed no break."""
        if bookmark.game is None:
            return
        autosave = self._autosave()
        if not (saved := autosave.unfinished(bookmark.game)):
            autosave.close()
            return
        session = self._start(autosave, saved)
        if bookmark.paused:
            session.command(Command("pause"))
        self._to_confirm = bookmark.confirming
        if bookmark.confirming:
            session.run(TextSource(bookmark.confirming, time.monotonic()))
        self._take_lines()

    def _play(self, session: Session, request: _Opening, text: str) -> list[str]:
        match = session.host.match
        heard = session.understand(text, 0.0)
        commands = [said.command for said in heard if said.command]
        if match and not request.is_exact:  # "the animal one" means something else in a game
            request = (
                _Opening.of(commands[0].text)
                if commands and commands[0].intent == "game"
                else _Opening()
            )
        self._misses = 0 if commands or request.intent or heard[0].exclaims else self._misses + 1
        if commands and commands[0].intent in (*_CONFIRMED, *change_intents()):
            self._to_confirm = " and ".join(command.text for command in commands)
        if match and (request.phrase == LETS_PLAY or request.game == match.setup.game):
            return self._carry_on(session)
        if match and request.game and session.autosave.is_saving:
            if match.moves or self._saved(request.game):
                return self._change_game(request.game, match.setup)
            session.command(Command("game", {"game": request.game}))
        else:
            session.run(TextSource(text, time.monotonic()))
        return self._take_lines()

    def _carry_on(self, session: Session) -> list[str]:
        """Naming the game that is on must never cost the players that game."""
        session.command(Command("continue"))
        self._take_lines()
        session.command(Command("status"))
        return _with_tip(self._take_lines(), "or_afresh")

    def _change_game(self, game: str, table: Setup) -> list[str]:
        """Nothing needs confirming, since the game that is left stays saved."""
        self.close()
        return [_line("other_saved", game=word("games", table.game)), *self._begin(game, table)]

    def _open(self, request: _Opening, text: str) -> list[str]:
        if request.game:
            return self._begin(request.game, text=text)
        autosave = self._autosave()
        start: GameOptions | SavedGame = GameOptions(self._deal(autosave))
        last = self._folder.last_setup()
        if last and request.intent in _ANOTHER_GAME:
            start = replace(GameOptions.like(last), seed=self._deal(autosave))
            if request.intent == "difficulty":
                (command,) = load_grammar("menu").parse(request.phrase)
                start = start.changed_by(Decision(text, command, 0.0))
            self._start(autosave, start)
            return self._take_lines()
        if request.intent not in ("new_game", *_ABOUT_THE_PLAYERS):
            start = autosave.unfinished() or start
        session, opening = self._start(autosave, start), self._take_lines()
        if request.intent in (*_GO_ON, "new_game", "same_table"):
            return opening
        return self._play(session, request, text) or opening

    def _follows_a_game(self, request: _Opening) -> bool:
        """A bare "again" is for us only where a game has been played."""
        is_ours = request.intent in (*_ANOTHER_GAME, *_ABOUT_THE_PLAYERS)
        return is_ours and self._folder.last_setup() is not None

    def _begin(self, game: str, table: Setup | None = None, text: str = "") -> list[str]:
        """`text` may set the table too, as in "the race, with two hard robots"."""
        autosave = self._autosave()
        if saved := autosave.unfinished(game):
            self._start(autosave, saved)
            return _with_tip(self._take_lines(), "or_afresh")
        options = GameOptions(self._deal(autosave), game, COLOURS[:1])
        if table:
            options = replace(options, people=table.people, little=table.little)
        for command in decide_typed(text, load_grammar("menu")).commands:
            if command.intent in change_intents():
                options = options.changed_by(Decision(text, command, 0.0))
        self._start(autosave, options)
        lines = self._take_lines()
        tip = _TIPS[sum(autosave.preferences.played.values()) :][:1]
        return _with_tip(lines, *tip) if tip and not table else lines

    def _start(self, autosave: TableAutosave, start: GameOptions | SavedGame) -> Session:
        saved = start if isinstance(start, SavedGame) else None
        options = start if isinstance(start, GameOptions) else GameOptions(start.setup.seed)
        self._session = session = Session(
            replace(options, newest=self._seed is None),
            SilentCuePlayer(timed=False),
            [self._note, game_log(self._log, tells_of_resuming=False)],
            capabilities=Capabilities(untimed=True),
            settings=autosave.preferences,
            autosave=autosave,
        )
        session.begin(time.monotonic(), saved)
        return session

    def _note(self, event: SessionEvent, at: float) -> None:
        if isinstance(event, Warned):
            self._warnings.append(event.text)
        elif isinstance(event, Narrated) and event.cue.text not in self._warnings:
            self._lines.append(event.cue.text)
        self._began_a_game |= isinstance(event, GameBegan) and not event.resumed

    def _take_lines(self) -> list[str]:
        lines, self._lines = self._lines, []
        return lines

    def _decline(self) -> Reply:
        if saved := self._saved():
            return declined("game_waits", game=word("games", saved.setup.game))
        return declined("no_game")

    def _save(self, autosave: Autosave) -> list[str]:
        """Puts the moves on disk. Returns what to say if it could not."""
        autosave.sync()
        problems = autosave.take_problems()
        for problem in problems:
            self._log(problem)
        if self._began_a_game:
            self._began_a_game = False
            self._folder.tidy()
        return problems

    def _finish(self, lines: list[str]) -> Reply:
        assert self._session
        host = self._session.host
        warnings, self._warnings = self._warnings + self._save(self._session.autosave), []
        lines = lines or ([host.wait.help()] if host.wait else [])
        bookmark = Bookmark()
        if host.match and not host.finished:
            confirming = self._to_confirm if isinstance(host.wait, Confirmation) else ""
            bookmark = Bookmark(host.match.setup.game, host.paused_since is not None, confirming)
        if bookmark != self._bookmark:
            self._bookmark = bookmark
            self._folder.put(bookmark)
        listening = False
        if host.finished:
            lines += [_line("play_again")] if host.match and host.match.game.over else []
            self.close()
        elif isinstance(host.wait, Pause):
            lines.append(_line("wake_me"))
        elif self._misses >= MOST_MISSES:
            lines, self._misses = [_line("stop_listening")], 0
        else:
            listening = True
        return Reply(_for_a_voice(warnings + _short(lines)), listening)

    def _saved(self, game: str | None = None) -> SavedGame | None:
        with closing(self._autosave()) as autosave:
            return autosave.unfinished(game)

    def _autosave(self) -> TableAutosave:
        return TableAutosave(self._folder, self._log)

    def _deal(self, autosave: TableAutosave) -> int:
        if self._seed is None:
            return secrets.randbelow(1_000_000)
        return self._seed + sum(autosave.preferences.played.values())


def _short(lines: list[str]) -> list[str]:
    for garnish in script()["serving.garnish"]:
        if len(" ".join(lines).split()) > _WORDS_IN_A_REPLY:
            lines = [line for line in lines if not _first_key(line).startswith(garnish)]
    return lines


def _first_key(line: str) -> str:
    return line.entries[0][0] if isinstance(line, Line) and line.entries else ""


def _with_tip(lines: list[str], key: str) -> list[str]:
    """The question stays last, since the microphone opens right after it."""
    return [*lines[:-1], _line(key), *lines[-1:]]


def _line(key: str, /, **fields: object) -> str:
    return Lines(0).line(f"serving.{key}", **fields)


def _for_a_voice(lines: list[str]) -> str:
    """Some voices read quotation marks aloud."""
    return " ".join(lines).replace('"', "")
