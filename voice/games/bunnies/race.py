"""The race against the clock: landing cards, and deciding what the narrator does next."""

from collections.abc import Mapping
from dataclasses import replace

from engine.bunnies.bots import Bot
from engine.bunnies.calls import TrackCall
from engine.bunnies.cards import DIRECTIONS
from engine.bunnies.events import RaceEnded
from engine.bunnies.moves import Play, Stop
from engine.bunnies.rules import Bunnies
from engine.refusals import CardsRemain, NoCallToAnswer, NoSuchCard, NotNow
from grammars import Command
from grammars.expectation import Expectation
from grammars.narration import choices, counted, listed, named, words
from voice.cues import Progress, Sound
from voice.decision import Decision
from voice.games.bunnies import remarks, standings, stopwatch, wording
from voice.games.bunnies.caller import Caller
from voice.games.bunnies.doubts import Doubts
from voice.games.bunnies.finishers import Finishers
from voice.games.bunnies.json_events import command_for
from voice.games.bunnies.owners import Owners
from voice.games.bunnies.remedies import Remedies
from voice.games.bunnies.who import who_spoke
from voice.host.context import Context
from voice.host.inputs import Racers
from voice.host.match import Match
from voice.host.prompt import GENTLE_PROMPTS
from voice.host.waits import Wait

# Seconds without a word from any person. Bots gain about three cards in the first.
_FREEZE_AFTER, _FROZEN_PATIENCE = 9.0, 15.0
_CARDS = tuple(Command("play", {"direction": direction}) for direction in DIRECTIONS)


class Race(Wait):
    is_race = True

    def __init__(
        self, context: Context, match: Match[Bunnies], bots: Mapping[str, Bot], remedies: Remedies
    ) -> None:
        super().__init__(context)
        self.stopped_at = float("inf")
        self._stopped_by = ""
        self._match, self._game, self._people = match, match.game, match.setup.people
        self._remedies = remedies
        self._caller = Caller(context, match.game, bots)
        self._calls = self._caller.calls
        self._doubts = Doubts(context, match.setup, match.game, self._calls)
        self._owners = Owners(context, match.setup, self._doubts)
        self._finishers = Finishers(context, match.game, self._people)
        self._began = self._person_spoke = context.now
        self._silences = 0
        self._warned_of_extra_cards = False
        self._held_stop: tuple[Decision, str] | None = None
        self._finishers.tell(everyone=True)

    @property
    def timers(self) -> list[float]:
        return self._caller.timers

    @property
    def expectation(self) -> Expectation:
        """Any card, even one that is gone, so that its racer is told so."""
        is_owed = any(map(self._doubts.owes_a_word, self._people))
        return Expectation(likely=_CARDS if is_owed else ())

    def racers(self, people: tuple[str, ...]) -> Racers:
        unplayable = {player: self._doubts.unplayable(player) for player in people}
        return Racers(people, self._doubts.asked, unplayable=unplayable)

    def expects(self, said: Decision | None = None) -> bool:
        call = self._calls.latest
        is_card = said is not None and said.intent == "play"
        player = who_spoke(self.context, self._match.setup, said) if said and is_card else None
        players = [player] if player in self._people else self._people
        if self.context.narrator.busy:
            return False
        if any(finisher in players for finisher in self._finishers.players):
            return True
        if self._caller.owes_a_call or call is None:
            return False
        if self._game.pace == "rowdy":
            return self._calls.next_due is None
        return any(player not in call.answered_by for player in players)

    def hear(self, said: Decision) -> bool:
        if said.by_bot:
            if not self._caller.is_frozen:
                self._move(said, str(said.seat))
            return True
        said = self._owners.claimed_by(said) or said
        if said.takes_back:
            self.context.chain.drop_rest()
        elif said.command and not said.is_exact and not self._is_clear(said):
            self.miss(said)
        elif said.intent in ("play", "stop"):
            self._person_spoke, self._silences = self.context.now, 0
            if player := self._owners.owner(said, self._finishers.players):
                self._move(said, player)
        elif said.doubtful and self._doubts.may_be_a_card(said):
            self._doubts.add(None, None, said.start)  # overlapping cards can sound like "hold on"
        elif said.intent == "steer" and (card := self._card_for(said)):
            return self.hear(card)
        elif said.intent == "steer":
            self.context.mention(self.context.line("bunnies.name_a_direction"))
        else:
            return False
        return True

    def miss(self, said: Decision) -> None:
        context = self.context
        if said.suspect or self._doubts.may_be_a_card(said):
            self._doubts.add(said.suspect, None, said.start)
        elif said.overlapped and not (context.narrator.busy or context.signed_in):
            context.mention(context.line("common.one_at_a_time"))
        elif not said.spoken:
            context.mention(context.line("bunnies.not_a_card", choices=self._choices()))

    def tick(self) -> None:
        self._caller.let_bots_speak()
        self._doubts.tick()
        if self._doubts.hold_the_race:
            return
        self._remedies.note_lost(self._doubts.take_lost())
        if self._held_stop:
            self._stop(*self._held_stop)
        elif self._remedies.is_urgent:
            self._caller.freeze()
            self.done = True  # the flow offers a remedy, and then the race goes on
        elif self._finishers.are_untold:
            if self._finishers.are_due_a_word and not self._doubts.mind_the_drowned_out():
                if not self._caller.is_calling:
                    self.context.hush()
                self._finishers.tell()
        else:
            self._mind_the_silence()
            is_due = self._caller.is_due(self._person_spoke, may_repeat=not self._silences)
            if is_due and not (self.gave_up or self._doubts.mind_the_drowned_out()):
                self._doubts.clear()
                self._caller.call()

    def progress(self, progress: Progress) -> None:
        was_frozen = self._caller.is_frozen
        self._caller.progress(progress, may_thaw=not self._silences)
        if was_frozen and not self._caller.is_frozen:
            self._person_spoke = max(self._person_spoke, progress.at)

    def suspend(self) -> None:
        self._caller.freeze()
        self._caller.cut()
        self._doubts.clear()

    def resume(self, ask_again: bool) -> None:
        self._caller.owes_a_call = True
        self._person_spoke, self._silences = self.context.now, 0
        self._finishers.tell(everyone=True)

    def skip(self) -> None:
        self._caller.cut()
        self._caller.owes_a_call = True

    def help(self) -> str:
        return self.context.line("bunnies.race_help")

    def land_late(self, said: Decision) -> None:
        """A card that was spoken before the stop, though recognised after it."""
        player = who_spoke(self.context, self._match.setup, said)
        if player in self._people and not said.doubtful:
            self._move(replace(said, late=True), str(player))

    def note_late_stop(self, said: Decision) -> None:
        """It lost, but may have been close."""
        finishers = [player for player in self._finishers.players if player != self._stopped_by]
        player = who_spoke(self.context, self._match.setup, said)
        if player in finishers:
            gap = said.start - self.stopped_at
            stopwatch.note_second_stop(self._match, self._stopped_by, str(player), gap)

    def _card_for(self, said: Decision) -> Decision | None:
        """A small child may name the coin, and leave the steering to us."""
        player, call = who_spoke(self.context, self._match.setup, said), self._calls.latest
        if not (player in self._people and call and self.context.is_little(str(player))):
            return None
        lanes, hand = self._game.pile[call.place].track.lanes, self._game.hand(str(player))
        ways = (way for way, thing in lanes.items() if thing == said.slot("target") and hand[way])
        way = next(ways, None)
        return replace(said, command=replace(command_for(way), player=said.named)) if way else None

    def _is_clear(self, said: Decision) -> bool:
        """Of ordinary talk. A garbled card is easily written down as "what" or "wait"."""
        is_one_word = " " not in said.text.strip() and said.intent != "play"
        return not (said.doubtful or (is_one_word and self._doubts.may_be_a_card(said)))

    def _move(self, said: Decision, player: str) -> None:
        context = self.context
        try:
            if said.intent == "stop":
                self._stop(said, player)
            else:
                self._card(said, player, said.slot("direction"))
        except (NoCallToAnswer, NotNow):
            if not said.by_bot:
                self._refuse_extra_card(said, player)
        except NoSuchCard as lacking:
            held = words("directions", wording.held(self._game.hand(player)))
            fields = {"player": named(player), "direction": lacking.direction}
            context.overlay(Sound("refused"))
            context.mention(
                context.line("bunnies.all_gone", held=listed(held, "or"), **fields)
                if held
                else remarks.say_stop(context, player)
            )
            self._doubts.let_retry(said, player)
        except CardsRemain as early:
            cards = counted(early.count, "card")
            context.mention(context.line("bunnies.too_soon", player=named(player), cards=cards))
            self._doubts.let_retry(said, player)

    def _refuse_extra_card(self, said: Decision, player: str) -> None:
        context = self.context
        if self._doubts.may_be_a_card(said) and not (said.seat or said.named or self.done):
            self._doubts.add(None, None, said.start)  # it may have been a neighbour's
            if self._doubts.hold_the_race:
                return
        context.overlay(Sound("refused", text=context.line("bunnies.wait", player=named(player))))
        if not self._warned_of_extra_cards and self._game.pace == "fair" and not self.done:
            self._warned_of_extra_cards = True
            context.mention(context.line("bunnies.one_card_a_call"))

    def _stop(self, said: Decision, player: str) -> None:
        if self._doubts.hold_the_race and not self._game.hand(player):
            self._held_stop = self._held_stop or (said, player)
            return
        (ended,) = self._match.commit(Stop(player))
        assert isinstance(ended, RaceEnded)
        self.done, self.stopped_at, self._stopped_by = True, said.start, player
        for bot, due in self._caller.stops_due.items():
            stopwatch.note_second_stop(self._match, player, bot, due - said.start)
        self.context.hush()
        self.context.tell(*standings.race_ended(self.context, ended))

    def _card(self, said: Decision, player: str, direction: str) -> None:
        context, game = self.context, self._game
        if direction not in game.hand(player):
            raise NoSuchCard(direction)
        if said.start < self._began:
            raise NotNow
        call = self._calls.answered(player, said.start)
        self._match.commit(Play(player, direction, call.place if call else None, said.late))
        if call and player not in call.answered_by and not said.by_bot:
            self._time(said, player, direction, call)
        self._calls.land(player, call, said.start, context.now)
        if said.spoken:
            self._remedies.note_card(self._doubts.was_asked(player))
        if said.spoken and not said.seat and call is self._calls.latest:
            self._doubts.note_card(said)
        played = context.line("bunnies.played", player=named(player), direction=direction)
        context.overlay(Sound("card", player, direction, text=played))
        context.narrator.remember(played)
        if not self.done:
            self._caller.card_landed(player)
            if player in self._finishers.players:
                self._finishers.add(player)
            context.mention(*remarks.on_card(context, self._match.setup, game, player, direction))

    def _time(self, said: Decision, player: str, direction: str, call: TrackCall) -> None:
        context, track = self.context, self._game.pile[call.place].track
        seconds = 0.0 if call.ended is None else said.start - call.ended - context.loudspeaker_delay
        # A script's card is there waiting for the call to end, and is no reaction.
        is_live = said.spoken or said.seat or context.capabilities.keys
        if is_live or seconds >= stopwatch.QUICKEST_HUMAN:
            stopwatch.note_card(self._match, player, direction, track, seconds)

    def _mind_the_silence(self) -> None:
        context = self.context
        is_about_to_call = self._caller.owes_a_call and not self._finishers.players
        if context.narrator.busy or is_about_to_call or not self._people:
            return
        patience = _FROZEN_PATIENCE if self._silences else _FREEZE_AFTER
        if context.is_due(self._person_spoke + patience):
            self._caller.freeze()
            self._person_spoke, self._silences = context.now, self._silences + 1
            self.gave_up = self._silences > GENTLE_PROMPTS
            if not self.gave_up:
                self._caller.owes_a_call = True
                context.mention(context.line("bunnies.frozen", choices=self._choices()))
        elif not self._silences:
            self._finishers.remind()

    def _choices(self) -> str:
        held = [d for d in DIRECTIONS if any(self._game.hand(p)[d] for p in self._people)]
        return choices(words("directions", held + ["stop"] * bool(self._finishers.players)))
