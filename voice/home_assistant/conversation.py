"""One device's conversation: finds the game that an utterance is for, and words the reply."""

import secrets
from contextlib import closing
from dataclasses import dataclass, replace

from engine.moves import Setup
from engine.seats import COLOURS
from grammars import load_grammar
from grammars.narration import Lines, word
from voice.home_assistant.folder import Bookmark, Folder
from voice.home_assistant.sitting import Log, Sitting, TableAutosave
from voice.host.game_options import CHANGES, GameOptions
from voice.host.inputs import SavedGame
from voice.host.prompt import Confirmation
from voice.host.waits import Pause

# Utterances in a row with no command, after which the microphone is let go. Fewer would give up
# on a child too soon; with no limit, a television could keep the speaker talking all night.
MOST_MISSES = 8
_GAMES_WITH_TIPS = 2
_GO_ON = ("start", "continue", "status")
_OPENERS = (*_GO_ON, "new_game", "help", "rules", "lesson", *CHANGES)
_CONFIRMED = ("quit", "new_game", *CHANGES)


@dataclass(frozen=True)
class Reply:
    text: str
    keeps_listening: bool = False
    handled: bool = True


@dataclass(frozen=True)
class _Request:
    """An utterance, as it would be taken with no game on."""

    intent: str | None = None
    game: str | None = None
    phrase: str = ""

    @classmethod
    def of(cls, text: str) -> "_Request":
        for command in load_grammar("menu").parse(text):
            game = command.slots.get("game")
            return cls(command.intent, str(game) if game else None, command.text)
        return cls()


def opens_a_table(text: str) -> bool:
    """Whether these words, from a device that has no table, ask for one."""
    return _Request.of(text).intent in _OPENERS


def declined(key: str, /, **fields: object) -> Reply:
    return Reply(_for_a_voice([_line(key, **fields)]), handled=False)


class Conversation:
    """Can be closed after any reply and made anew: the folder holds all that matters.

    With a `seed`, the table's first game is dealt from it, and later games from the next ones.
    """

    def __init__(self, folder: Folder, log: Log, seed: int | None = None) -> None:
        self._folder, self._log, self._seed = folder, log, seed
        self._sitting: Sitting | None = None
        self._bookmark: Bookmark | None = None  # as on disk, once read
        self._misses = 0
        self._to_confirm = ""

    @property
    def is_playing(self) -> bool:
        return self._sitting is not None and self._sitting.host.match is not None

    def reply(self, text: str) -> Reply:
        """Returns once any move in the text is on disk."""
        if self._bookmark is None:
            self._bookmark = self._folder.bookmark()
            self._sitting = self._restore(self._bookmark)
        request = _Request.of(text)
        if self._sitting:
            lines = self._play(self._sitting, request, text)
        elif request.intent in _OPENERS:
            lines = self._open(request, text)
        else:
            return self._decline()
        return self._finish(lines)

    def close(self) -> None:
        if self._sitting:
            self._sitting.autosave.close()
            self._sitting = None

    def _restore(self, bookmark: Bookmark) -> Sitting | None:
        """Silently, for the players have noticed no break."""
        if bookmark.game is None:
            return None
        autosave = self._autosave()
        if not (saved := autosave.unfinished(bookmark.game)):
            autosave.close()
            return None
        sitting = _resumed(autosave, saved)
        if bookmark.paused:
            sitting.hear("pause")
        if bookmark.confirming:
            self._to_confirm = bookmark.confirming
            sitting.hear(bookmark.confirming)
        sitting.take_lines()
        return sitting

    def _play(self, sitting: Sitting, request: _Request, text: str) -> list[str]:
        match = sitting.host.match
        commands = sitting.host.grammar.parse(text)
        self._misses = 0 if commands or request.intent else self._misses + 1
        if commands and commands[0].intent in _CONFIRMED:
            self._to_confirm = commands[0].text
        if match and (request.phrase == "let's play" or request.game == match.setup.game):
            return self._carry_on(sitting)
        if match and request.game and sitting.autosave.is_saving:
            if match.moves or self._saved(request.game):
                return self._change_game(request.game, match.setup)
            text = f"play {request.game}"  # in a game, the bare name is no command
        sitting.hear(text)
        return sitting.take_lines()

    def _carry_on(self, sitting: Sitting) -> list[str]:
        """Naming the game that is on must never cost the players that game."""
        sitting.hear("continue")
        sitting.take_lines()
        sitting.hear("where are we")
        return _with_tip(sitting.take_lines(), "or_afresh")

    def _change_game(self, game: str, table: Setup) -> list[str]:
        """Nothing needs confirming, since the game that is left stays saved."""
        self.close()
        return [_line("other_saved", game=word("games", table.game)), *self._begin(game, table)]

    def _open(self, request: _Request, text: str) -> list[str]:
        if request.game:
            return self._begin(request.game)
        autosave = self._autosave()
        if request.phrase == "play again" and (last := self._folder.last_setup()):
            self._sitting = Sitting(
                autosave, replace(GameOptions.like(last), seed=self._deal(autosave))
            )
        elif request.intent != "new_game" and (saved := autosave.unfinished()):
            self._sitting = _resumed(autosave, saved)
        else:
            self._sitting = Sitting(autosave, GameOptions(self._deal(autosave)))
        opening = self._sitting.take_lines()
        if request.intent in (*_GO_ON, "new_game"):
            return opening
        return self._play(self._sitting, request, text) or opening

    def _begin(self, game: str, table: Setup | None = None) -> list[str]:
        autosave = self._autosave()
        if saved := autosave.unfinished(game):
            self._sitting = _resumed(autosave, saved)
            return _with_tip(self._sitting.take_lines(), "or_afresh")
        game_options = GameOptions(self._deal(autosave), game, COLOURS[:1])
        if table:
            game_options = replace(game_options, people=table.people, little=table.little)
        self._sitting = Sitting(autosave, game_options)
        lines = self._sitting.take_lines()
        is_new_here = sum(autosave.preferences.played.values()) < _GAMES_WITH_TIPS
        return _with_tip(lines, "change_table") if is_new_here and not table else lines

    def _decline(self) -> Reply:
        if saved := self._saved():
            return declined("game_waits", game=word("games", saved.setup.game))
        return declined("no_game")

    def _finish(self, lines: list[str]) -> Reply:
        assert self._sitting
        host = self._sitting.host
        lines = self._sitting.save() + (lines or ([host.wait.help()] if host.wait else []))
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
        return Reply(_for_a_voice(lines), listening)

    def _saved(self, game: str | None = None) -> SavedGame | None:
        with closing(self._autosave()) as autosave:
            return autosave.unfinished(game)

    def _autosave(self) -> TableAutosave:
        return TableAutosave(self._folder, self._log)

    def _deal(self, autosave: TableAutosave) -> int:
        if self._seed is None:
            return secrets.randbelow(1_000_000)
        return self._seed + sum(autosave.preferences.played.values())


def _resumed(autosave: TableAutosave, saved: SavedGame) -> Sitting:
    return Sitting(autosave, GameOptions(saved.setup.seed), saved)


def _with_tip(lines: list[str], key: str) -> list[str]:
    """The question stays last, since the microphone opens right after it."""
    return [*lines[:-1], _line(key), *lines[-1:]]


def _line(key: str, /, **fields: object) -> str:
    return Lines(0).line(f"serving.{key}", **fields)


def _for_a_voice(lines: list[str]) -> str:
    """Some voices read quotation marks aloud."""
    return " ".join(lines).replace('"', "")
