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
from voice.host.inputs import Racers, Said
from voice.host.match import Match
from voice.host.outputs import BotSays, Called
from voice.host.prompt import GENTLE_PROMPTS
from voice.host.reports import call_report
from voice.host.talk import Talk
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

    def __init__(self, talk: Talk, match: Match, game: Bunnies, bots: Mapping[str, Bot]) -> None:
        super().__init__(talk)
        self._match, self._game, self._bots = match, game, bots
        self._people = match.setup.people
        self._calls = Calls(game)
        self._calling: tuple[Call, int] | None = None
        self._needs_call = True
        self._racers: BotRacers | None = None  # none while the race is frozen
        self._began = self._person_spoke = self._reminded = talk.now
        self._silences = 0
        self._in_question: Said | None = None
        self._doubts = Doubts(talk, match.setup, game, self._calls)
        self._warned_of_extra_cards = False
        self._just_finished: dict[str, float] = {}  # people yet to be told, and since when
        self._held_stop: tuple[Said, str] | None = None
        self.stopped_at = float("inf")
        for player in self._finishers():
            talk.mention(remarks.say_stop(talk, player))

    def racers(self, people: tuple[str, ...]) -> Racers:
        unplayable = {player: self._doubts.unplayable(player) for player in people}
        return Racers(people, self._doubts.asked, unplayable=unplayable)

    def expects(self, said: Said | None = None) -> bool:
        call = self._calls.latest
        is_card = said is not None and said.intent == "play"
        player = who_spoke(self.talk, self._match.setup, said) if said and is_card else None
        players = [player] if player in self._people else self._people
        if self.talk.narrator.busy:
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
            self.talk.mention(self.talk.line("bunnies.name_a_direction"))
            return True
        elif said.intent not in ("play", "stop"):
            return False
        self._in_question = None
        self._person_spoke, self._silences = self.talk.now, 0
        if player := self._owner(said):
            self._doubts.settle(player)
            self._move(said, player)
        return True

    def miss(self, said: Said) -> None:
        talk = self.talk
        if said.suspect or self._is_garble(said):
            self._doubts.add(said.suspect, None, said.start)
        elif said.overlapped and not (talk.narrator.busy or talk.signed_in):
            talk.mention(talk.line("common.one_at_a_time"))
        elif not said.spoken:
            talk.mention(talk.line("bunnies.not_a_card", choices=self._choices()))

    def tick(self) -> None:
        talk = self.talk
        if self._racers:
            for intention in self._racers.due(talk.now):
                command = Command("stop")
                if not intention.is_stop:
                    command = Command("play", {"direction": self._racers.card(intention)})
                talk.emit(BotSays(Said("", command, intention.at, intention.player, by_bot=True)))
        self._doubts.tick()
        if self._is_held_for_a_racer():
            return
        if self._held_stop:
            self._stop(*self._held_stop)
            return
        self._tell_finishers()
        if not talk.narrator.busy:
            self._mind_the_silence()
        if talk.narrator.busy or self.gave_up or self._just_finished or not self._call_is_due():
            return
        self._doubts.mind_the_drowned_out()
        if not self._is_held_for_a_racer():
            cue = wording.call(talk, self._game.pile[-1].track)
            self._calling, self._needs_call = (cue, len(self._game.pile) - 1), False
            self._doubts.clear()
            talk.mention(cue)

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
            self.talk.emit(Called(call.place, call.began, progress.at))
            self.talk.emit(call_report(self._game.pile[call.place].track))
            if self._racers:
                self._racers.call_ended(call, progress.at)

    def suspend(self) -> None:
        self._racers = None
        self._doubts.clear()
        self._cut_call()

    def resume(self, ask_again: bool) -> None:
        self._needs_call = True
        self._person_spoke, self._silences, self._just_finished = self.talk.now, 0, {}
        for player in self._finishers():
            self.talk.mention(remarks.say_stop(self.talk, player))

    def skip(self) -> None:
        self._cut_call()
        self._needs_call = True

    def help(self) -> str:
        return self.talk.line("bunnies.race_help")

    def land_late(self, said: Said) -> None:
        """A card that was spoken before the stop, though recognised after it."""
        player = who_spoke(self.talk, self._match.setup, said)
        if player in self._people and not said.doubtful:
            self._move(replace(said, late=True), str(player))

    def _is_garble(self, said: Said) -> bool:
        return bool(said.spoken and self.talk.signed_in and self._doubts.is_answer_time(said.start))

    def _owner(self, said: Said) -> str | None:
        """The person whose play this is. If that or the word is unsure, it asks instead."""
        talk, finishers = self.talk, self._finishers()
        player = who_spoke(talk, self._match.setup, said)
        if player is None and said.intent == "stop" and len(finishers) == 1:
            player = finishers[0]  # only one person has been told to say it
        may_be_a_racer = said.suspect or (said.intent == "play" and self._is_garble(said))
        if player is None and may_be_a_racer and not needs_signing_in(talk, self._match.setup):
            self._doubts.add(said.suspect, said.command if said.suspect else None, said.start)
            return None
        if player is None and said.intent == "stop" and not finishers:
            talk.mention(talk.line("bunnies.nobody_finished"))
            return None
        if player is None:
            self._in_question = said
            talk.mention(talk.line("bunnies.who_was_that", colours=choices(self._people)))
            return None
        is_expected = said.intent == "stop" and player in finishers
        is_sure = not said.doubtful or self._doubts.is_settled_by(player, said.command)
        if player in self._people and not (is_sure or is_expected):
            self._doubts.add(player, said.command, said.start)
            return None
        if player not in self._people:
            key = "bunnies.is_a_robot" if player in self._bots else "common.not_playing"
            talk.mention(talk.line(key, player=named(player)))
            return None
        return player

    def _move(self, said: Said, player: str) -> None:
        talk = self.talk
        try:
            if said.intent == "stop":
                self._stop(said, player)
            else:
                self._card(said, player, said.slot("direction"))
        except (NoCallToAnswer, NotNow):
            if self._is_garble(said) and not (said.seat or said.named or self.done):
                self._doubts.add(None, None, said.start)  # it may have been a neighbour's
            if not said.by_bot and not self._doubts.are_open:
                talk.overlay(Sound("refused", text=talk.line("bunnies.wait", player=named(player))))
                if not self._warned_of_extra_cards and self._game.pace == "fair" and not self.done:
                    self._warned_of_extra_cards = True
                    talk.mention(talk.line("bunnies.one_card_a_call"))
        except NoSuchCard as lacking:
            held = wording.held(self._game.hand(player))
            fields = {"player": named(player), "direction": lacking.direction}
            talk.overlay(Sound("refused"))
            talk.mention(
                talk.line("bunnies.all_gone", held=listed(held, "or"), **fields)
                if held
                else remarks.say_stop(talk, player)
            )
            self._doubts.let_retry(said, player)
        except CardsRemain as early:
            cards = counted(early.count, "card")
            talk.mention(talk.line("bunnies.too_soon", player=named(player), cards=cards))
            self._doubts.let_retry(said, player)

    def _stop(self, said: Said, player: str) -> None:
        if self._is_held_for_a_racer() and not self._game.hand(player):
            self._held_stop = self._held_stop or (said, player)
            return
        (ended,) = self._match.commit(Stop(player))
        assert isinstance(ended, RaceEnded)
        self.done, self.stopped_at = True, said.start
        self.talk.hush()
        self.talk.tell(*commentary.race_ended(self.talk, ended))

    def _card(self, said: Said, player: str, direction: str) -> None:
        talk, game = self.talk, self._game
        if direction not in game.hand(player):
            raise NoSuchCard(direction)
        if said.start < self._began:
            raise NotNow
        call = self._calls.answered(player, said.start)
        self._match.commit(Play(player, direction, call.place if call else None, said.late))
        self._calls.land(player, call, said.start, talk.now)
        if said.spoken and not said.seat and call is self._calls.latest:
            self._doubts.note_card(said)
        played = talk.line("bunnies.played", player=named(player), direction=direction)
        talk.overlay(Sound("card", player, direction, text=played))
        talk.narrator.remember(played)
        if self.done:
            return
        if self._racers is None or (game.pace == "rowdy" and self._calling):
            # Whoever plays has heard enough of an answer; and a rowdy call is out of date now.
            if self._calling is None or game.pace == "rowdy":
                talk.hush()
                self._cut_call()
            self._needs_call = self._calling is None
        if said.by_bot and self._racers:
            self._racers.played(player, talk.now)
        self._remark_on(player, direction)

    def _remark_on(self, player: str, direction: str) -> None:
        """Each remark delays a call, so there are few, and none once someone has finished."""
        talk, hand = self.talk, self._game.hand(player)
        fewest = min(self._game.hand(p).total() for p in self._game.players if p != player)
        if not hand and player in self._people:
            self._just_finished[player] = talk.now
        if not fewest or not hand:
            return
        if player in self._people and direction != "turbo" and not hand[direction]:
            talk.mention(remarks.last(talk, self._match.setup, player, direction))
        if hand.total() == 2 and (fewest > 2 or self._people == (player,)):
            talk.mention(remarks.two_cards(talk, player))

    def _tell_finishers(self) -> None:
        talk, since = self.talk, min(self._just_finished.values(), default=None)
        if since is None or not talk.is_due(since, _FINISH_WAITS_FOR_A_VOICE):
            return
        self._doubts.mind_the_drowned_out()
        if not self._is_held_for_a_racer():
            if self._calling is None:
                talk.hush()
            talk.mention(*(remarks.say_stop(talk, player) for player in self._just_finished))
            self._just_finished, self._reminded = {}, talk.now

    def _call_is_due(self) -> bool:
        talk, due = self.talk, self._calls.next_due
        if not any(self._game.hand(player) for player in self._game.players):
            return False
        if self._needs_call:
            return True
        if due is not None:
            last_word, is_fair = max(due, self._person_spoke), self._game.pace == "fair"
            return talk.is_due(last_word, _CALL_WAITS_FOR_A_VOICE) if is_fair else talk.now >= due
        return not self._silences and talk.is_due(talk.narrator.quiet_since + _CALL_AGAIN_AFTER)

    def _is_held_for_a_racer(self) -> bool:
        return self._game.pace == "fair" and self._doubts.are_open

    def _mind_the_silence(self) -> None:
        talk, finishers = self.talk, self._finishers()
        if self._needs_call and not finishers:
            return
        if talk.is_due(
            self._person_spoke + (_FROZEN_PATIENCE if self._silences else _FREEZE_AFTER)
        ):
            self._racers, self._person_spoke = None, talk.now
            self._silences += 1
            self.gave_up = self._silences > GENTLE_PROMPTS
            if not self.gave_up:
                self._needs_call = True
                talk.mention(talk.line("bunnies.frozen", choices=self._choices()))
        elif (
            finishers
            and not self._silences
            and talk.is_due(self._reminded + _REMIND_FINISHER_AFTER)
        ):
            self._reminded = talk.now
            talk.mention(talk.line("bunnies.remind_stop", players=listed(map(named, finishers))))

    def _cut_call(self) -> None:
        self._calling = None
        self._calls.interrupt()

    def _finishers(self) -> list[str]:
        return [player for player in self._people if not self._game.hand(player)]

    def _choices(self) -> str:
        held = [d for d in DIRECTIONS if any(self._game.hand(p)[d] for p in self._people)]
        return choices(held + ["stop"] * bool(self._finishers()))
