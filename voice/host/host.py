"""The host: hands each command to whatever is waiting for it, and keeps the conversation going."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from engine.game import SavedGame, Setup
from grammars import Command, Grammar, load_grammar
from grammars.expectation import NOTHING_EXPECTED, Expectation, People
from voice.cues import Cue, Progress
from voice.decision import Decision
from voice.family import Family, colour_of
from voice.host import feelings, main_flow, requests
from voice.host.context import Context
from voice.host.game_options import GameOptions, change_intents
from voice.host.hosted_game import GAMES
from voice.host.inputs import Capabilities, Racers
from voice.host.match import Match
from voice.host.narrator import LineKind, Part
from voice.host.outputs import Output
from voice.host.troubles import Troubles
from voice.host.waits import Pause, Script, Wait
from voice.reception import Reception
from voice.settings import Settings

# A colour said by itself belongs to a command that begins within this many seconds.
_COLOUR_LASTS = 2.0
_QUESTION_KEYS = {
    **{name: Command(name, text=name) for name in ("help", "score", "status", "earlier", "skip")},
    "mine": Command("status", text="status"),
    "again": Command("repeat", text="repeat"),
}


@dataclass
class _Frame:
    """A conversation, with what it waits for. A pause or a confirmation stacks on top."""

    script: Script[None]
    wait: Wait
    untold: list[Cue] = field(default_factory=list)


class Host:
    def __init__(
        self,
        capabilities: Capabilities,
        settings: Settings,
        game_options: GameOptions,
        family: Family,
    ) -> None:
        self._context = Context(capabilities, settings, game_options.seed, family)
        self._game_options = game_options
        self._frames: list[_Frame] = []
        self._colour: Decision | None = None
        self._troubles = Troubles(self._context)

    @property
    def context(self) -> Context:
        return self._context

    @property
    def finished(self) -> bool:
        return not self._frames and not self._context.narrator.busy

    @property
    def paused_since(self) -> float | None:
        return next((f.wait.since for f in self._frames if isinstance(f.wait, Pause)), None)

    @property
    def grammar(self) -> Grammar:
        return load_grammar(self._context.topic)

    @property
    def keys(self) -> Mapping[str, Command]:
        """What single keys do now."""
        game = GAMES.get(self._context.topic)
        return game.keys if game else {}

    @property
    def question_keys(self) -> Mapping[str, Command]:
        game = GAMES.get(self._context.topic)
        return {**_QUESTION_KEYS, **(game.question_keys if game else {})}

    @property
    def match(self) -> Match[Any] | None:
        return self._context.match

    @property
    def wait(self) -> Wait | None:
        return self._frames[-1].wait if self._frames else None

    @property
    def racers(self) -> Racers:
        people = self.match.setup.people if self.match else ()
        racers, roster = self.wait.racers(people) if self.wait else Racers(), self._context.roster
        voices = [v for v in roster.with_partners(racers.players) if v in self._context.signed_in]
        partners = {voice: colour_of(voice) for voice in voices if voice not in people}
        return replace(
            racers,
            players=(*racers.players, *partners),
            asked=(*racers.asked, *(v for v, seat in partners.items() if seat in racers.asked)),
            unplayable={
                **racers.unplayable,
                **{v: racers.unplayable.get(seat, ()) for v, seat in partners.items()},
            },
        )

    def expects(self, said: Decision | None = None) -> bool:
        """Whether the host has nothing more to do before a person says this, or anything."""
        return self.wait is not None and self.wait.expects(said)

    @property
    def longest_pause(self) -> float:
        return self._context.longest_pause

    @property
    def expectation(self) -> Expectation:
        roster = self._context.roster
        waiting = self.wait.expectation if self.wait else NOTHING_EXPECTED
        answers = (*waiting.answers, *self._context.follow_ups)
        return replace(waiting, answers=answers, people=People(roster.seats, roster.known))

    def in_context(self, said: Decision) -> Decision:
        context, said = self._context, self._for_its_seat(said)
        if context.match and context.topic == context.match.setup.game:
            said = GAMES[context.topic].resolve(context, context.match, said)
        return self.wait.in_context(said) if self.wait else said

    def _for_its_seat(self, said: Decision) -> Decision:
        """A partner's voice, microphone or keys play for the team."""
        owner = self._context.roster.plays_for
        seat, voice, suspect = (who and owner(who) for who in (said.seat, said.voice, said.suspect))
        return replace(said, seat=seat, voice=voice, suspect=suspect)

    def take_outputs(self) -> list[Output]:
        return self._context.take_outputs()

    def begin(self, now: float, start: Setup | SavedGame | None = None) -> None:
        """Without a game to start or go on with, it starts from the options."""
        self._context.set_time(now)
        self._context.change_settings()
        self._push(main_flow.welcome(self._context, self._game_options, start))
        self._settle()

    def notice(self, text: str) -> None:
        """Says something about the equipment, after whatever is being said."""
        self._context.reply(text)

    def warn(self, text: str) -> None:
        """The same for something that matters: if it is cut short, it is said again."""
        self._context.warn(text)

    def check_reception(self, receptions: Mapping[str | None, Reception], delay: float) -> None:
        """Takes each microphone by its owner, and how late the loudspeaker is heard."""
        self._context.set_loudspeaker_delay(delay)
        people = self.match.setup.people if self.match else ()
        in_use = {seat: r for seat, r in receptions.items() if seat is None or seat in people}
        wait = self.wait
        wants_an_answer = bool(wait and (wait.is_race or self.expects()) and not self._is_paused)
        if line := self._troubles.mind(in_use or receptions, wants_an_answer):
            self.notice(line)

    @property
    def _is_paused(self) -> bool:
        return self.paused_since is not None

    def leave(self, at_once: bool = False) -> None:
        """Input has ended: says goodbye, and finishes."""
        if at_once:
            self._context.hush()
        if self._frames:
            self._drop_all()
            self._context.reply(main_flow.farewell(self._context))

    def tick(self, now: float, voice_pending: bool = False) -> None:
        self._context.set_time(now, voice_pending)
        self._settle()

    def progress(self, progress: Progress) -> None:
        self._context.narrator.progress(progress)
        if self.wait:
            self.wait.progress(progress)

    def hear(self, said: Decision, now: float) -> None:
        context = self._context
        context.set_time(now)
        if said.by_bot:
            if self.wait and self.wait.is_race:
                self.wait.hear(said)
        elif context.chain.admits(said):
            self._troubles.hear(said)
            self._dispatch(self._with_colour(self._for_its_seat(said)))
        self._settle()

    def _with_colour(self, said: Decision) -> Decision:
        colour, self._colour = self._colour, None
        if colour and said.command and not said.named and said.start - colour.start < _COLOUR_LASTS:
            return replace(said, command=replace(said.command, player=colour.named))
        return said

    def _dispatch(self, said: Decision) -> None:
        wait = self.wait
        if wait is None:
            return
        if said.command and said.intent != "repeat":
            self._context.narrator.begin_exchange()
            self._context.end_follow_ups()
        if said.command and not said.doubtful and self.grammar.is_move([said.command]):
            self._context.settle_settings()
        if wait.hear(said):
            return
        if said.intent == "colour" and (said.more or wait.is_race):
            self._colour = said
        elif said.exclaims and not said.command:
            feelings.share(self._context, said, wait)
        elif not self._grant(said, wait):
            wait.miss(said)

    def _grant(self, said: Decision, wait: Wait) -> bool:
        """Handles what can be said at any moment. Returns whether this was such a thing."""
        context = self._context
        if said.intent == "skip":
            context.hush()
            wait.skip()
        elif said.intent == "repeat":
            self._repeat(wait)
        elif said.spoken and wait.is_race and (said.slot("bare") or said.intent == "feeling"):
            pass  # "faster!" and "not fair!" are part of the fun
        elif said.takes_back or (said.more and said.intent in change_intents() and context.match):
            pass  # the rest of the breath follows
        elif requests.needs_confirming(said, self.grammar):
            self._detour(requests.confirm(context, said))
        elif detour := requests.detour(context, said, self._game_options):
            self._detour(detour)
        elif (answer := requests.answer(context, said, wait)) is not None:
            ask_again = said.intent in requests.ASKS_AGAIN
            self._aside(wait, answer, ask_again, was_asked=said.intent == "help")
        else:
            return False
        return True

    def _aside(
        self, wait: Wait, answer: list[Part], ask_again: bool = False, was_asked: bool = False
    ) -> None:
        """Answers at once, then takes up what the answer cut short."""
        untold, prompt_was_cut = self._interrupt(wait)
        self._context.reply(*answer)
        self._context.narrator.say(LineKind.NEWS, untold)
        wait.resume(ask_again or (prompt_was_cut and not was_asked))

    def _repeat(self, wait: Wait) -> None:
        narrator = self._context.narrator
        recent = [] if wait.is_race else narrator.recent()
        cut = narrator.hush(self._context.now)
        wait.suspend()
        self._context.mention(*(line.text for line in recent if line not in cut))
        for cue, kind in cut.items():
            if kind is not LineKind.PASSING:
                narrator.say(kind, [replace(cue)])
        wait.resume(ask_again=not recent)

    def _interrupt(self, wait: Wait) -> tuple[list[Cue], bool]:
        cut = self._context.narrator.hush(self._context.now)
        wait.suspend()
        untold = [replace(cue) for cue, kind in cut.items() if kind is LineKind.NEWS]
        return untold, LineKind.PROMPT in cut.values()

    def _detour(self, script: Script[None]) -> None:
        frame = self._frames[-1]
        frame.untold += self._interrupt(frame.wait)[0]
        self._push(script)

    def _push(self, script: Script[None]) -> None:
        start = Wait(self._context)
        start.done = True
        self._frames.append(_Frame(script, start))

    def _settle(self) -> None:
        """Runs the conversation on until it has to wait."""
        context = self._context
        while wait := self.wait:
            if not wait.done and (said := context.chain.take_handed_on()):
                self._dispatch(said)
                continue
            if not wait.done:
                wait.tick()
            if wait.gave_up:
                wait.gave_up = False
                if self.paused_since is None:
                    self._detour(requests.pause(context, "common.paused_by_silence"))
                else:
                    self._end_detour()
            elif wait.done:
                self._advance(self._frames[-1])
            else:
                return

    def _advance(self, frame: _Frame) -> None:
        try:
            frame.wait = next(frame.script)
        except StopIteration:
            self._end_detour()
        except requests.Instead as instead:
            self._drop_all()
            if instead.script:
                self._push(instead.script)

    def _drop_all(self) -> None:
        while self._frames:
            self._frames.pop().script.close()

    def _end_detour(self) -> None:
        self._frames.pop().script.close()
        if self._frames:
            frame = self._frames[-1]
            self._context.narrator.say(LineKind.NEWS, frame.untold)
            frame.untold = []
            frame.wait.resume(ask_again=not self._context.chain.is_handing_on)
