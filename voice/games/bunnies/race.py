"""The race against the clock: calling tracks, landing cards, and letting the bots run."""

from collections.abc import Mapping
from dataclasses import replace

from engine.bunnies.bots import Bot, BotRacers
from engine.bunnies.calls import Calls
from engine.bunnies.cards import DIRECTIONS
from engine.bunnies.events import RaceEnded
from engine.bunnies.rules import Bunnies
from engine.moves import Play, Stop
from engine.refusals import CardsRemain, NoCallToAnswer, NoSuchCard, NotNow
from grammars import Command
from grammars.narration import choices, counted, listed, named
from voice.cues import Call, Progress, Sound
from voice.games.bunnies import commentary, remarks, wording
from voice.games.bunnies.doubts import Doubts
from voice.games.bunnies.sign_in import needs_signing_in
from voice.games.bunnies.who import who_spoke
from voice.host.context import Context
from voice.host.inputs import Racers, Said
from voice.host.match import Match
from voice.host.outputs import BotSays, Called
from voice.host.prompt import GENTLE_PROMPTS
from voice.host.reports import call_report
from voice.host.waits import Wait

# All in seconds.
# A call waits this long after the last card for a voice to end and be understood. No answer takes
# so long, and talk must not stop the race.
_CALL_WAITS_FOR_A_VOICE = 3.0
_CALL_AGAIN_AFTER = 5.0  # when nobody has answered
_REMIND_FINISHER_AFTER = 5.0
_FREEZE_AFTER = 9.0  # without a word from any person; bots gain about three cards by then
_FROZEN_PATIENCE = 15.0
_FINISH_WAITS_FOR_A_VOICE = 1.0  # "Say stop" would be spoken over the other racers' last cards
_QUESTION_LASTS = 6.0  # "Who was that?"


class Race(Wait):
    is_race = True

    def __init__(
        self, context: Context, match: Match, game: Bunnies, bots: Mapping[str, Bot]
    ) -> None:
        super().__init__(context)
        self._match, self._game, self._bots = match, game, bots
        self._people = match.setup.people
        self._calls = Calls(game)
        self._calling: tuple[Call, int] | None = None
        self._needs_call = True
        self._racers: BotRacers | None = None  # none while the race is frozen
        self._began = self._person_spoke = self._reminded = context.now
        self._silences = 0
        self._in_question: Said | None = None
        self._doubts = Doubts(context, match.setup, game, self._calls)
        self._warned_of_extra_cards = False
        self._just_finished: dict[str, float] = {}  # people yet to be told, and since when
        self._held_stop: tuple[Said, str] | None = None
        self.stopped_at = float("inf")
        for player in self._finishers():
            context.mention(remarks.say_stop(context, player))

    def racers(self, people: tuple[str, ...]) -> Racers:
        unplayable = {player: self._doubts.unplayable(player) for player in people}
        return Racers(people, self._doubts.asked, unplayable=unplayable)

    def expects(self, said: Said | None = None) -> bool:
        call = self._calls.latest
        is_card = said is not None and said.intent == "play"
        player = who_spoke(self.context, self._match.setup, said) if said and is_card else None
        players = [player] if player in self._people else self._people
        if self.context.narrator.busy:
            return False
        if any(finisher in players for finisher in self._finishers()):
            return True
        if self._needs_call or call is None:
            return False
        if self._game.pace == "rowdy":
            return self._calls.next_due is None
        return any(player not in call.answered_by for player in players)

    def hear(self, said: Said) -> bool:
        if said.by_bot:
            if self._racers:
                self._move(said, str(said.seat))
            return True
        asked = self._in_question
        if asked and said.start - asked.start > _QUESTION_LASTS:
            asked = None
        if said.intent == "colour" and asked and asked.command and not said.more:
            said = replace(asked, command=replace(asked.command, player=said.named), doubtful=False)
        elif said.intent not in ("play", "stop") and said.doubtful and self._is_garble(said):
            self._doubts.add(None, None, said.start)  # overlapping cards can sound like "hold on"
            return True
        elif said.intent == "steer":
            self.context.mention(self.context.line("bunnies.name_a_direction"))
            return True
        elif said.intent not in ("play", "stop"):
            return False
        self._in_question = None
        self._person_spoke, self._silences = self.context.now, 0
        if player := self._owner(said):
            self._doubts.settle(player)
            self._move(said, player)
        return True

    def miss(self, said: Said) -> None:
        context = self.context
        if said.suspect or self._is_garble(said):
            self._doubts.add(said.suspect, None, said.start)
        elif said.overlapped and not (context.narrator.busy or context.signed_in):
            context.mention(context.line("common.one_at_a_time"))
        elif not said.spoken:
            context.mention(context.line("bunnies.not_a_card", choices=self._choices()))

    def tick(self) -> None:
        context = self.context
        if self._racers:
            for intention in self._racers.due(context.now):
                command = Command("stop")
                if not intention.is_stop:
                    command = Command("play", {"direction": self._racers.card(intention)})
                context.emit(
                    BotSays(Said("", command, intention.at, intention.player, by_bot=True))
                )
        self._doubts.tick()
        if self._is_held_for_a_racer():
            return
        if self._held_stop:
            self._stop(*self._held_stop)
            return
        self._tell_finishers()
        if not context.narrator.busy:
            self._mind_the_silence()
        if context.narrator.busy or self.gave_up or self._just_finished or not self._call_is_due():
            return
        self._doubts.mind_the_drowned_out()
        if not self._is_held_for_a_racer():
            cue = wording.call(context, self._game.pile[-1].track)
            self._calling, self._needs_call = (cue, len(self._game.pile) - 1), False
            self._doubts.clear()
            context.mention(cue)

    def progress(self, progress: Progress) -> None:
        if not self._calling or progress.cue is not self._calling[0]:
            return
        if not progress.ended:
            self._calls.begin(self._calling[1], progress.at)
            if self._racers is None and not self._silences:
                self._racers = BotRacers(self._game, self._bots, progress.at)
                self._person_spoke = max(self._person_spoke, progress.at)
        elif call := self._calls.latest:
            call.ended, self._calling = progress.at, None
            self.context.emit(Called(call.place, call.began, progress.at))
            self.context.emit(call_report(self._game.pile[call.place].track))
            if self._racers:
                self._racers.call_ended(call, progress.at)

    def suspend(self) -> None:
        self._racers = None
        self._doubts.clear()
        self._cut_call()

    def resume(self, ask_again: bool) -> None:
        self._needs_call = True
        self._person_spoke, self._silences, self._just_finished = self.context.now, 0, {}
        for player in self._finishers():
            self.context.mention(remarks.say_stop(self.context, player))

    def skip(self) -> None:
        self._cut_call()
        self._needs_call = True

    def help(self) -> str:
        return self.context.line("bunnies.race_help")

    def land_late(self, said: Said) -> None:
        """A card that was spoken before the stop, though recognised after it."""
        player = who_spoke(self.context, self._match.setup, said)
        if player in self._people and not said.doubtful:
            self._move(replace(said, late=True), str(player))

    def _is_garble(self, said: Said) -> bool:
        return bool(
            said.spoken and self.context.signed_in and self._doubts.is_answer_time(said.start)
        )

    def _owner(self, said: Said) -> str | None:
        """The person whose play this is. If that or the word is unsure, it asks instead."""
        context, finishers = self.context, self._finishers()
        player = who_spoke(context, self._match.setup, said)
        if player is None and said.intent == "stop" and len(finishers) == 1:
            player = finishers[0]  # only one person has been told to say it
        may_be_a_racer = said.suspect or (said.intent == "play" and self._is_garble(said))
        if player is None and may_be_a_racer and not needs_signing_in(context, self._match.setup):
            self._doubts.add(said.suspect, said.command if said.suspect else None, said.start)
            return None
        if player is None and said.intent == "stop" and not finishers:
            context.mention(context.line("bunnies.nobody_finished"))
            return None
        if player is None:
            self._in_question = said
            context.mention(context.line("bunnies.who_was_that", colours=choices(self._people)))
            return None
        is_expected = said.intent == "stop" and player in finishers
        is_sure = not said.doubtful or self._doubts.is_settled_by(player, said.command)
        if player in self._people and not (is_sure or is_expected):
            self._doubts.add(player, said.command, said.start)
            return None
        if player not in self._people:
            key = "bunnies.is_a_robot" if player in self._bots else "common.not_playing"
            context.mention(context.line(key, player=named(player)))
            return None
        return player

    def _move(self, said: Said, player: str) -> None:
        context = self.context
        try:
            if said.intent == "stop":
                self._stop(said, player)
            else:
                self._card(said, player, said.slot("direction"))
        except (NoCallToAnswer, NotNow):
            if self._is_garble(said) and not (said.seat or said.named or self.done):
                self._doubts.add(None, None, said.start)  # it may have been a neighbour's
            if not said.by_bot and not self._doubts.are_open:
                context.overlay(
                    Sound("refused", text=context.line("bunnies.wait", player=named(player)))
                )
                if not self._warned_of_extra_cards and self._game.pace == "fair" and not self.done:
                    self._warned_of_extra_cards = True
                    context.mention(context.line("bunnies.one_card_a_call"))
        except NoSuchCard as lacking:
            held = wording.held(self._game.hand(player))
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

    def _stop(self, said: Said, player: str) -> None:
        if self._is_held_for_a_racer() and not self._game.hand(player):
            self._held_stop = self._held_stop or (said, player)
            return
        (ended,) = self._match.commit(Stop(player))
        assert isinstance(ended, RaceEnded)
        self.done, self.stopped_at = True, said.start
        self.context.hush()
        self.context.tell(*commentary.race_ended(self.context, ended))

    def _card(self, said: Said, player: str, direction: str) -> None:
        context, game = self.context, self._game
        if direction not in game.hand(player):
            raise NoSuchCard(direction)
        if said.start < self._began:
            raise NotNow
        call = self._calls.answered(player, said.start)
        self._match.commit(Play(player, direction, call.place if call else None, said.late))
        self._calls.land(player, call, said.start, context.now)
        if said.spoken and not said.seat and call is self._calls.latest:
            self._doubts.note_card(said)
        played = context.line("bunnies.played", player=named(player), direction=direction)
        context.overlay(Sound("card", player, direction, text=played))
        context.narrator.remember(played)
        if self.done:
            return
        if self._racers is None or (game.pace == "rowdy" and self._calling):
            # Whoever plays has heard enough of an answer; and a rowdy call is out of date now.
            if self._calling is None or game.pace == "rowdy":
                context.hush()
                self._cut_call()
            self._needs_call = self._calling is None
        if said.by_bot and self._racers:
            self._racers.played(player, context.now)
        self._remark_on(player, direction)

    def _remark_on(self, player: str, direction: str) -> None:
        """Each remark delays a call, so there are few, and none once someone has finished."""
        context, hand = self.context, self._game.hand(player)
        fewest = min(self._game.hand(p).total() for p in self._game.players if p != player)
        if not hand and player in self._people:
            self._just_finished[player] = context.now
        if not fewest or not hand:
            return
        if player in self._people and direction != "turbo" and not hand[direction]:
            context.mention(remarks.last(context, self._match.setup, player, direction))
        if hand.total() == 2 and (fewest > 2 or self._people == (player,)):
            context.mention(remarks.two_cards(context, player))

    def _tell_finishers(self) -> None:
        context, since = self.context, min(self._just_finished.values(), default=None)
        if since is None or not context.is_due(since, _FINISH_WAITS_FOR_A_VOICE):
            return
        self._doubts.mind_the_drowned_out()
        if not self._is_held_for_a_racer():
            if self._calling is None:
                context.hush()
            context.mention(*(remarks.say_stop(context, player) for player in self._just_finished))
            self._just_finished, self._reminded = {}, context.now

    def _call_is_due(self) -> bool:
        context, due = self.context, self._calls.next_due
        if not any(self._game.hand(player) for player in self._game.players):
            return False
        if self._needs_call:
            return True
        if due is not None:
            last_word, is_fair = max(due, self._person_spoke), self._game.pace == "fair"
            return (
                context.is_due(last_word, _CALL_WAITS_FOR_A_VOICE)
                if is_fair
                else context.now >= due
            )
        return not self._silences and context.is_due(
            context.narrator.quiet_since + _CALL_AGAIN_AFTER
        )

    def _is_held_for_a_racer(self) -> bool:
        return self._game.pace == "fair" and self._doubts.are_open

    def _mind_the_silence(self) -> None:
        context, finishers = self.context, self._finishers()
        if self._needs_call and not finishers:
            return
        if context.is_due(
            self._person_spoke + (_FROZEN_PATIENCE if self._silences else _FREEZE_AFTER)
        ):
            self._racers, self._person_spoke = None, context.now
            self._silences += 1
            self.gave_up = self._silences > GENTLE_PROMPTS
            if not self.gave_up:
                self._needs_call = True
                context.mention(context.line("bunnies.frozen", choices=self._choices()))
        elif (
            finishers
            and not self._silences
            and context.is_due(self._reminded + _REMIND_FINISHER_AFTER)
        ):
            self._reminded = context.now
            context.mention(
                context.line("bunnies.remind_stop", players=listed(map(named, finishers)))
            )

    def _cut_call(self) -> None:
        self._calling = None
        self._calls.interrupt()

    def _finishers(self) -> list[str]:
        return [player for player in self._people if not self._game.hand(player)]

    def _choices(self) -> str:
        held = [d for d in DIRECTIONS if any(self._game.hand(p)[d] for p in self._people)]
        return choices(held + ["stop"] * bool(self._finishers()))
