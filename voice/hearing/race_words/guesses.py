"""From an explanation of some sound to cards: by itself, or with the recogniser's opinion."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import exp, log2

from grammars import Command, normalise
from voice.decision import Decision
from voice.hearing.race_words import confidence
from voice.hearing.race_words.confidence import CERTAIN, LIKELY, POSSIBLE, SURE
from voice.hearing.race_words.features import FRAME
from voice.hearing.race_words.learning import SeatedRacers
from voice.hearing.race_words.mixture import Explanation, Word
from voice.recognisers.recogniser import RACE_INTENTS, Recognition

_CLEAR = 0.8  # the recogniser's confidence; it makes up commands with less when voices overlap
_SENTENCE_WORDS, _SENTENCE_SECONDS = 3, 1.3  # at least; a garble is written long but sounds short
_TOGETHER = 0.11  # seconds between the starts of words that may be one
_SAME_START = 1.5 * FRAME

# All the rest are in log odds.
_ASKED = 2.0  # for a player who has just been asked for a card
_SOMEBODY_ELSE = 2.5  # from which a word is another racer's, though that player was asked
# Against a word that the recogniser wrote down as something else: one voice; voices that
# overlap, which it always garbles; and a sentence or another command.
_MISHEARD, _GARBLED, _CONTRADICTED = 2.5, 0.5, 4.0
# Against the second of two racers who begin one word at one moment: a raised voice fits that too.
# Between only two racers it loses more cards than it saves.
_DOUBLED = 2.5
# Among more racers, talk and onlookers have more templates to chance on. The weights were fitted
# at a table of three, and this is the change for each doubling.
_MORE_RACERS = 1.4
# From these odds a player's own word stands against the recogniser's card: unclear, and clear.
_OVERRULES, _OVERRULES_CLEAR = -1.0, 2.0


@dataclass(frozen=True)
class Guess:
    word: Word
    start: float  # seconds
    end: float
    log_odds: float
    signed_in: bool

    @property
    def player(self) -> str:
        return self.word.player

    @property
    def card(self) -> str:
        return self.word.fit.card

    def heard(self, channel: int, decided: float) -> Decision:
        sound = Decision("", None, self.start, spoken=True, channel=channel, decided=decided)
        sound = replace(sound, end=max(self.start, min(self.end, decided)))
        chance = 1 / (1 + exp(-self.log_odds))
        if self.log_odds < LIKELY:
            return replace(sound, confidence=chance, suspect=self.player)
        command = Command("play", {"direction": self.card}, text=self.card)
        if self.card == "stop":
            command = Command("stop", text=self.card)
        player = self.player if self.signed_in else None
        sound = replace(sound, text=self.card, command=command, voice=player, confidence=chance)
        return replace(sound, doubtful=self.log_odds < SURE)


class Guesses:
    """All that the decoder made of one window."""

    def __init__(
        self,
        explanation: Explanation,
        first_frame: int,
        seated: SeatedRacers,
        claimed: Sequence[Word],
        just_before: Sequence[Word],
    ) -> None:
        """`claimed` are words in the same sound that have been reported already.

        `just_before` are those, and any that ended as the sound began.
        """
        racers = seated.words
        self._explanation, self._first, self._racers = explanation, first_frame, racers
        self._asked, self._awaited, self._claimed = seated.asked, seated.awaited, claimed
        self._crowding = _MORE_RACERS * log2(min(len(racers), 3) / 3)
        # A racer's word that follows their last without a pause is more likely its tail.
        spoke = {word.player for word in just_before}
        guesses = (self._guess(word, self._log_odds(word)) for word in explanation.words)
        found = [g for g in guesses if g.player not in spoke or g.log_odds >= CERTAIN]
        doubled = _DOUBLED if len(racers) > 2 else 0
        self.all = [replace(g, log_odds=g.log_odds - doubled * _is_double(g, found)) for g in found]

    @property
    def are_several_voices(self) -> bool:
        """Words that begin together may be two poor imitations of one other word."""
        likely = self.from_level(LIKELY)
        if self._claimed or len(self.from_level(CERTAIN)) > 1:
            return bool(self.from_level(POSSIBLE))
        return len(likely) > 1 and not _begin_together(likely)

    def from_level(self, log_odds: float) -> list[Guess]:
        return [guess for guess in self.all if guess.log_odds >= log_odds]

    def is_own_word(self, text: str) -> bool:
        """Whether a racer's word was written down this way at sign-in."""
        return any(racer.cards_written_as(normalise(text)) for racer in self._racers.values())

    def beside(self, recognition: Recognition, seconds: float) -> list[Guess]:
        """Weighed again, now that the recogniser has heard the same sound, of this length."""
        transcript, found = normalise(recognition.text), self.all
        confirmed = self._confirmed(recognition)
        is_among = confirmed is not None and any(_is_same(guess, confirmed) for guess in found)
        # Of two words at once, the recogniser may well make a third.
        if confirmed and (is_among or len(self.from_level(LIKELY)) < 2):
            # What the confirmed word leaves over is another racer's, or the "go" of "go left".
            least = SURE if " " in transcript else POSSIBLE
            others = [g for g in self.from_level(least) if g.player != confirmed.player]
            found = [confirmed, *(others if is_among else ())]
        elif not is_clear(recognition) and (repeat := self._repeat()):
            found = [repeat]
        else:
            is_crowd = len(self.from_level(LIKELY)) > 1
            doubt = _doubt(recognition, seconds, is_crowd) + self._crowding
            found = [replace(guess, log_odds=guess.log_odds - doubt) for guess in found]
        return sorted((g for g in found if g.log_odds >= POSSIBLE), key=lambda guess: guess.start)

    def _confirmed(self, recognition: Recognition) -> Guess | None:
        """The word that the recogniser heard, and whose it was."""
        transcript = normalise(recognition.text)
        named = {
            card_of(command) for command in recognition.commands if command.intent in RACE_INTENTS
        }

        def agrees(player: str, card: str) -> bool:
            return card in named or card in self._racers[player].cards_written_as(transcript)

        word, best = self._explanation.alone(agrees), self._explanation.alone()
        if word is None or best is None:
            return None
        usual_spectral_distance = self._racers[word.player].usual_spectral_distance
        unaided = confidence.alone(word, usual_spectral_distance)
        guess = self._guess(word, confidence.confirmed(word, usual_spectral_distance, unaided))
        in_company = [other.log_odds for other in self.all if _is_same(other, guess)]
        least = SURE if len(self._racers) == 1 else POSSIBLE
        log_odds = max(guess.log_odds - self._crowding, *in_company, least)
        spelled = (racer.cards_written_as(transcript) for racer in self._racers.values())
        if answer := self._answer(named.union(*spelled), word.player, log_odds):
            return answer
        # A recogniser that is held to the grammar hears a player's own word as the nearest card.
        is_unknown_to_it = self._racers[best.player].has_own_word_for(best.fit.card)
        if best.fit.card != word.fit.card and is_unknown_to_it:
            rival = self._guess(best, self._log_odds(best))
            if rival.log_odds >= (_OVERRULES_CLEAR if is_clear(recognition) else _OVERRULES):
                return rival if rival.log_odds >= SURE else replace(rival, log_odds=LIKELY)
        return replace(guess, log_odds=log_odds)

    def _answer(self, cards: set[str], nearest: str, log_odds: float) -> Guess | None:
        """A word that fits nobody well, just after "Blue?", is how Blue says it now."""
        if log_odds >= (SURE if nearest in self._asked else _SOMEBODY_ELSE):
            return None
        word = self._explanation.alone(
            lambda who, card: (who, card) in self._awaited and card in cards
        )
        return replace(self._guess(word, 0), log_odds=SURE) if word else None

    def _repeat(self) -> Guess | None:
        """However poorly it fits, a racer who is asked has now come nearest to one card twice."""
        if self.from_level(LIKELY + _MISHEARD):
            return None
        word = self._explanation.alone(lambda who, card: (who, card) in self._awaited)
        if word is None or word.fit.card != self._racers[word.player].suspected:
            return None
        return replace(self._guess(word, 0), log_odds=SURE)

    def _log_odds(self, word: Word) -> float:
        words, usual_spectral_distance = (
            self._explanation.words,
            self._racers[word.player].usual_spectral_distance,
        )
        others = [other for other in (*words, *self._claimed) if other is not word]
        if word in words and any(map(confidence.is_substantial, others)):
            return confidence.in_company(word, usual_spectral_distance, others)
        return confidence.alone(word, usual_spectral_distance)

    def _guess(self, word: Word, log_odds: float) -> Guess:
        fit, is_signed_in = word.fit, bool(self._racers[word.player].signed_in)
        start, end = (max(0, (self._first + frame) * FRAME) for frame in (fit.start, fit.end))
        log_odds += _ASKED * (word.player in self._asked)
        return Guess(word, start, end, float(log_odds), is_signed_in)


def is_clear(recognition: Recognition) -> bool:
    return bool(recognition.commands) and recognition.confidence >= _CLEAR


def card_of(command: Command) -> str:
    return str(command.slots.get("direction", "stop"))


def _doubt(recognition: Recognition, seconds: float, is_crowd: bool) -> float:
    words = len(normalise(recognition.text).split())
    if is_clear(recognition) or (words >= _SENTENCE_WORDS and seconds >= _SENTENCE_SECONDS):
        return _CONTRADICTED
    return _MISHEARD if words and not is_crowd else _GARBLED


def _is_same(one: Guess, other: Guess) -> bool:
    return (one.player, one.card) == (other.player, other.card)


def _is_double(guess: Guess, others: Sequence[Guess]) -> bool:
    return any(
        other.card == guess.card
        and abs(other.start - guess.start) < _SAME_START
        and other.log_odds > guess.log_odds
        for other in others
    )


def _begin_together(guesses: Sequence[Guess]) -> bool:
    return guesses[-1].start - guesses[0].start < _TOGETHER
