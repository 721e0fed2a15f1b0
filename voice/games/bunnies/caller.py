"""Calls each track when its time comes, and lets the bots answer."""

from collections.abc import Mapping

from engine.bunnies.bots import Bot, BotRacers
from engine.bunnies.calls import Calls
from engine.bunnies.rules import Bunnies
from voice.cues import Call, Progress
from voice.decision import Decision
from voice.games.bunnies import wording
from voice.games.bunnies.json_events import call_json, command_for
from voice.host.context import Context
from voice.host.outputs import BotSays, Called

# Seconds. A call waits this long after the last card for a voice to end and be understood. No
# answer takes so long, and talk must not stop the race.
_WAITS_FOR_A_VOICE = 3.0
_A_STEP_OF_PATIENCE = 2.0
_CALL_AGAIN_AFTER = 5.0  # when nobody has answered


class Caller:
    """Bots race from the start of a call until the race is frozen."""

    def __init__(self, context: Context, game: Bunnies, bots: Mapping[str, Bot]) -> None:
        self.calls = Calls(game)
        self.owes_a_call = True
        self._context, self._game, self._bots = context, game, bots
        self._calling: tuple[Call, int] | None = None  # with its place in the pile
        self._racers: BotRacers | None = None
        self.stops_due: dict[str, float] = {}  # of the bots that have run out of cards

    @property
    def is_calling(self) -> bool:
        return self._calling is not None

    @property
    def is_frozen(self) -> bool:
        return self._racers is None

    @property
    def timers(self) -> list[float]:
        again = self._context.narrator.quiet_since + _CALL_AGAIN_AFTER
        times = (self.calls.next_due, self._racers.next_due if self._racers else None, again)
        return [time for time in times if time is not None]

    def is_due(self, person_spoke: float, may_repeat: bool) -> bool:
        context, game, due = self._context, self._game, self.calls.next_due
        if context.narrator.busy or not any(map(game.hand, game.players)):
            return False
        if self.owes_a_call:
            return True
        if due is None:
            return may_repeat and context.is_due(context.narrator.quiet_since + _CALL_AGAIN_AFTER)
        if game.pace == "fair":
            return context.is_due(max(due + self._more_time, person_spoke), _WAITS_FOR_A_VOICE)
        return context.now >= due

    @property
    def _more_time(self) -> float:
        """For small children, those who have asked for it, and those who hear the call late."""
        game, call = self._game, self.calls.latest
        people = (p for p in game.players if p not in self._bots and game.hand(p))
        context, awaited = self._context, [p for p in people if call and p not in call.answered_by]
        steps = max((context.settings.patience + context.is_little(p) for p in awaited), default=0)
        return _A_STEP_OF_PATIENCE * steps + context.loudspeaker_delay * bool(awaited)

    def call(self) -> None:
        cue = wording.call(self._context, self._game.pile[-1].track)
        self._calling, self.owes_a_call = (cue, len(self._game.pile) - 1), False
        self._context.mention(cue)

    def progress(self, progress: Progress, may_thaw: bool) -> None:
        if not self._calling or progress.cue is not self._calling[0]:
            return
        if not progress.ended:
            begun = self.calls.begin(self._calling[1], progress.at)
            if self._racers is None and may_thaw:
                self._racers = BotRacers(self._game, self._bots, progress.at)
            if self._racers:
                self._racers.call_began(begun)
        elif call := self.calls.latest:
            call.ended, self._calling = progress.at, None
            self._context.emit(Called(call.place, call.began, progress.at))
            self._context.emit(call_json(self._game.pile[call.place].track))
            if self._racers:
                self._racers.call_ended(call, progress.at)

    def let_bots_speak(self) -> None:
        for intention in self._racers.due(self._context.now) if self._racers else ():
            assert self._racers
            command = command_for("stop" if intention.is_stop else self._racers.card(intention))
            self._context.emit(
                BotSays(Decision("", command, intention.at, intention.player, by_bot=True))
            )

    def card_landed(self, player: str) -> None:
        is_rowdy = self._game.pace == "rowdy"
        if self.is_frozen or (is_rowdy and self._calling):
            # Whoever plays has heard enough of an answer; and a rowdy call is out of date now.
            if is_rowdy or not self._calling:
                self._context.hush()
                self.cut()
            self.owes_a_call = not self._calling
        if player in self._bots and self._racers:
            self._racers.played(player, self._context.now)
            if (due := self._racers.stop_due(player)) is not None:
                self.stops_due[player] = due

    def freeze(self) -> None:
        self._racers = None

    def cut(self) -> None:
        self._calling = None
        self.calls.interrupt()
