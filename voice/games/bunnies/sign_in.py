"""The sign-in: each racer tries out their five words, so that a bare "left" finds its owner."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from engine.game import Setup
from grammars import normalise
from grammars.narration import named, script, word
from voice.cues import Say, Sound
from voice.decision import Decision
from voice.games.bunnies.who import has_secret_words, sharing_a_microphone, speaking_racers
from voice.host.context import Context
from voice.host.naming import offer_to_keep_voice
from voice.host.narrator import LineKind
from voice.host.outputs import Prepare
from voice.host.prompt import yes_or_no
from voice.host.waits import Script, Wait
from voice.signing_in import KnownVoices, TakeVerdict, WordLearner

_PATIENCE = 5.0  # seconds for an answer; a cough is not even heard, so it must soon ask again
_AFTER_A_FALSE_START = 0.8  # seconds for the word to follow a faint sound, which else is the word
_MOST_MISSES = 6  # in a row, before the player is left to use their colour
_LONGEST_ANSWER = 3  # words
_MOST_PUZZLED = 2  # times for one card; after that it is their word, as "weft" is spelt "what"


def needs_signing_in(context: Context, setup: Setup) -> tuple[str, ...]:
    sharing = context.roster.with_partners(sharing_a_microphone(context, setup))
    return tuple(player for player in sharing if player not in context.signed_in)


def sign_in_again(context: Context, setup: Setup) -> Script[None]:
    """Everyone, since people may have swapped colours."""
    if voices := context.capabilities.voices:
        voices.clear()
    return sign_in(context, context.roster.with_partners(speaking_racers(context, setup)))


def sign_in(context: Context, players: tuple[str, ...]) -> Script[None]:
    if not (players and (voices := context.capabilities.voices)):
        return
    with context.about("bunnies"):
        prompts = (_prompt(context, players[0], card) for card in script()["words.other_words"])
        context.emit(Prepare(tuple(map(Say, prompts))))
        context.reply(context.line("sign_in.begin"))
        for player in players:
            if not (yield from _Racer(context, voices, player).sign_in()):
                break
        if left_out := [player for player in players if player not in voices.players]:
            key = "sign_in.by_colours" if len(players) > 1 else "sign_in.never_mind"
            context.tell(context.line(key, colour=left_out[0]))


class _Racer:
    def __init__(self, context: Context, voices: KnownVoices, player: str) -> None:
        self._context, self._voices, self._player = context, voices, player
        self._was_offered_words = False
        self._puzzled: Counter[str | None] = Counter()  # by card

    def sign_in(self) -> Script[bool]:
        """Returns False if the players would rather get on with the race."""
        context, learner = self._context, self._voices.begin(self._player)
        lead, misses, verdict = self._line("first"), 0, TakeVerdict.TAKEN
        while (card := learner.wanted) and misses < _MOST_MISSES:
            answer = WordPrompt(context, self._player, card, lead, learner.is_faint)
            yield answer
            if answer.skipped or context.capabilities.voices is None:
                return False
            was_repeating, before = learner.is_repeating, verdict
            verdict = self._judge(learner, answer.said)
            misses = 0 if verdict is TakeVerdict.TAKEN else misses + 1
            if verdict is before is TakeVerdict.ANOTHER_RACER:
                if (yield from self._offer_other_words(str(learner.mistaken_for))):
                    learner = self._voices.begin(self._player)
                lead, misses = self._line("first"), 0
            elif verdict is TakeVerdict.TAKEN:
                context.overlay(self._sound(card))
                lead = self._line("again") if learner.is_repeating != was_repeating else ""
            else:
                lead = self._repair(verdict, str(learner.mistaken_for))
        if not learner.wanted:
            context.tell(Sound("racer", self._player), self._line("done"))
            yield from offer_to_keep_voice(context, self._player, is_new=True)
        return True

    def _judge(self, learner: WordLearner, said: Decision | None) -> TakeVerdict:
        words = normalise(said.text).split() if said else []
        is_puzzled = any(first in script()["words.puzzled"] for first in words[:1])
        self._puzzled[learner.wanted] += is_puzzled
        is_puzzled &= self._puzzled[learner.wanted] <= _MOST_PUZZLED
        if said is None or said.more or is_puzzled or len(words) > _LONGEST_ANSWER:
            return TakeVerdict.NOT_A_WORD
        return learner.offer(said.audio, said.text, any_voice=self._was_offered_words)

    def _offer_other_words(self, alike: str) -> Script[bool]:
        """Twice running they sounded like another racer, so it was no interruption."""
        self._was_offered_words = True
        accepted = yield from yes_or_no(self._context, self._line("too_alike", other=named(alike)))
        if accepted:
            self._voices.secret_words.add(self._player)
        return accepted

    def _repair(self, verdict: TakeVerdict, mistaken_for: str) -> str:
        if verdict is TakeVerdict.ANOTHER_RACER:
            return self._line("another_racer", other=named(mistaken_for))
        if verdict is TakeVerdict.ANOTHER_CARD:
            return self._line("another_card", direction=mistaken_for)
        return self._line(verdict.name.lower())

    def _sound(self, card: str) -> Sound:
        return Sound("skid") if card == "stop" else Sound("card", self._player, card)

    def _line(self, key: str, **fields: str) -> str:
        return self._context.line(f"sign_in.{key}", player=named(self._player), **fields)


class WordPrompt(Wait):
    """Asks for one card's word. Whatever is said will do, unless it is a request."""

    signing_in = True

    def __init__(
        self, context: Context, player: str, card: str, lead: str, is_faint: Callable[[Any], bool]
    ) -> None:
        super().__init__(context)
        self._is_faint = is_faint
        self._may_follow_until: float | None = None
        self.said: Decision | None = None
        self.skipped = False
        self.player, self.card = player, card
        self.word = word("other_words", card) if has_secret_words(context, player) else card
        self._ask(lead)

    def expects(self, said: Decision | None = None) -> bool:
        return not self.context.narrator.busy

    def hear(self, said: Decision) -> bool:
        # "Again" or "wait" may be somebody's own word, as the recogniser spells it.
        may_be_a_word = (
            said.spoken and not said.is_exact and len(said.text.split()) < _LONGEST_ANSWER
        )
        if said.intent not in (None, "play", "stop", "steer", "take") and not may_be_a_word:
            return False
        if not said.spoken:
            self.skip()  # whoever types or has keys needs no sign-in
        elif said.start >= self._asked_at and self.context.narrator.current in (None, self._prompt):
            self.context.hush()
            self.context.chain.drop_rest()
            self.done = self.said is not None or not self._is_faint(said.audio)
            self.said, self._may_follow_until = said, self.context.now + _AFTER_A_FALSE_START
        return True

    def miss(self, said: Decision) -> None:
        self.done = not self.context.narrator.busy

    def tick(self) -> None:
        narrator = self.context.narrator
        until = self._may_follow_until or max(self._asked_at, narrator.quiet_since) + _PATIENCE
        self.done = self.context.is_due(until) and not narrator.busy

    def resume(self, ask_again: bool) -> None:
        self._ask(self.context.line("sign_in.first", player=named(self.player)))

    def skip(self) -> None:
        self.context.hush()
        self.skipped = self.done = True

    def help(self) -> str:
        return self.context.line("sign_in.help")

    def _ask(self, lead: str) -> None:
        self._prompt = Say(_prompt(self.context, self.player, self.card))
        self._asked_at = self.context.now
        self.said = self._may_follow_until = None
        self.context.narrator.say(LineKind.PASSING, [lead, self._prompt])


def _prompt(context: Context, player: str, card: str) -> str:
    if has_secret_words(context, player):
        return context.line("sign_in.other_word", direction=card, word=word("other_words", card))
    return context.line("sign_in.word", direction=card)
