"""From a wake to the next rest: the menu, and as many games as people like."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from engine.moves import Setup
from grammars.narration import word
from voice.cues import Cue, Sound
from voice.hearing.race_words.sign_ins import SignIns
from voice.host.game_options import GameOptions
from voice.host.inputs import Capabilities, SavedGame
from voice.session.autosave import Autosave
from voice.session.equipment import Equipment
from voice.session.live import LiveLoop
from voice.session.output import Transcript
from voice.session.session import Table

# The host pauses only on silence, which a room with a television never has. So this many seconds
# with no command end a visit too. Fewer would cut short a table that is deep in discussion.
IGNORED_FOR = 300.0


@dataclass(frozen=True)
class Interruption:
    """What was going on when the equipment failed."""

    game_options: GameOptions
    game: Setup | None
    paused: bool


class _Diary(Transcript):
    """Logs how the games go, and never a word of what was said."""

    def __init__(self, log: Callable[[str], None], shown: Transcript, now: float) -> None:
        self.last_command_at = now
        self.last_seed: int | None = None
        self._log, self._shown = log, shown

    def cue(self, cue: Cue, at: float) -> None:
        self._shown.cue(cue, at)

    def event(self, name: str, at: float, fields: Mapping[str, Any]) -> None:
        self._shown.event(name, at, fields)
        if name != "heard" or fields["intent"]:
            self.last_command_at = at
        if name in ("start", "resumed"):
            self.last_seed = fields["seed"]
            how = "has begun" if name == "start" else "goes on"
            self._log(f"{word('games', fields['game'])} {how}, with seed {fields['seed']}.")
        elif name == "end":
            self._log("The game is over.")


class Visit:
    def __init__(
        self,
        equipment: Equipment,
        autosave: Autosave,
        game_options: GameOptions,
        sign_ins: SignIns,
        narrator_voices: Callable[[], list[str]],
        log: Callable[[str], None],
        shown: Transcript,
    ) -> None:
        assert equipment.cue_player, "open the loudspeaker first"
        self._equipment, self._autosave, self._game_options = equipment, autosave, game_options
        self._diary = _Diary(log, shown, equipment.clock.now())
        capabilities = Capabilities(sign_ins, narrator_voices=narrator_voices)
        self._table = Table(
            capabilities,
            autosave.settings(),
            game_options,
            equipment.cue_player,
            autosave,
            self._diary,
        )

    @property
    def last_seed(self) -> int | None:
        return self._diary.last_seed

    @property
    def ended_by_itself(self) -> bool:
        return self._table.host.finished

    @property
    def has_saved_game(self) -> bool:
        match = self._table.host.match
        return match is not None and not match.game.over and self._autosave.is_saving

    def interruption(self) -> Interruption | None:
        """None if there is nothing worth coming back to."""
        host = self._table.host
        paused = host.paused_since is not None
        if host.wait is None or (host.match.game.over if host.match else paused):
            return None
        return Interruption(self._game_options, host.match.setup if host.match else None, paused)

    def begin(self, saved: SavedGame | None = None, paused: bool = False) -> None:
        table, now = self._table, self._equipment.clock.now()
        table.cue_player.queue(Sound("listening"))
        table.begin(now, saved)
        if paused:
            table.typed("pause", now)
            table.advance(now)

    def run(self, rest_after: float, mind: Callable[[], None]) -> None:
        """Returns when the players have finished or gone. `mind` may end it by raising."""
        clock, host = self._equipment.clock, self._table.host

        def is_deserted() -> bool:
            mind()
            is_paused = host.paused_since is not None
            since = max(self._diary.last_command_at, host.paused_since or 0)
            patience = rest_after if is_paused else max(rest_after, IGNORED_FOR)
            return clock.now() - since > patience and host.expects()

        LiveLoop(self._table, clock.now, self._equipment.listening, reads_keyboard=False).run(
            is_deserted
        )
        self._table.cue_player.duck(False)
