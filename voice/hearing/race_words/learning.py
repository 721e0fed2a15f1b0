"""Each racer's words as one microphone knows them: the sign-in, and what the race has added."""

from collections.abc import Mapping, Sequence

import numpy as np

from voice.hearing.race_words.alignment import USUAL_GAINS, Talker
from voice.hearing.race_words.embeddings import WordEmbeddings, can_compare
from voice.hearing.race_words.mixture import compare
from voice.hearing.race_words.seating import Seating
from voice.hearing.race_words.templates import CARDS, Take, Vocabulary
from voice.recognisers.recogniser import Embedder, Recogniser

# Takes of each word kept from the race. More follow a voice better, and slow every search.
_LEARNED = 2
_LEVEL_STEP = 0.6  # of the way to an oddly loud or soft word; all the way would chase one shout
_USUAL_DISTANCE = 0.065  # of the voices measured, for a racer who has said no word twice


class RacerWords:
    def __init__(self, signed_in: Sequence[Take], recogniser: Recogniser) -> None:
        self.signed_in = signed_in
        self.vocabulary = Vocabulary(signed_in) if signed_in else None
        self.usual_spectral_distance = _usual_spectral_distance(signed_in)
        self.usual_gain = 0.0
        self.suspected: str | None = None  # their latest card, if it was too unsure to play
        self.embeddings = None
        if signed_in and isinstance(recogniser, Embedder) and can_compare(recogniser, signed_in):
            self.embeddings = WordEmbeddings(recogniser, signed_in)
        self._learned: dict[str, list[Take]] = {card: [] for card in CARDS}

    def learn(self, take: Take) -> None:
        self._learned[take.card] = [*self._learned[take.card], take][-_LEARNED:]
        learned = (take for takes in self._learned.values() for take in takes)
        self.vocabulary = Vocabulary([*self.signed_in, *learned])
        if self.embeddings:
            self.embeddings.use(self.vocabulary.takes)

    def follow_level(self, gain: float) -> None:
        """They have moved, or their sign-in was recorded at another level."""
        if not USUAL_GAINS[0] <= gain <= USUAL_GAINS[1]:
            self.usual_gain += _LEVEL_STEP * gain

    def has_own_word_for(self, card: str) -> bool:
        """Whether the recogniser does not know this racer's word by the card's name."""
        return all(take.transcript != card for take in self.signed_in if take.card == card)

    def cards_written_as(self, transcript: str) -> set[str]:
        takes = self.vocabulary.takes if self.vocabulary else ()
        return {take.card for take in takes if take.transcript == transcript != ""}


class SeatedRacers:
    """Those who may say a card at one microphone now. What they have taught it outlasts a race."""

    def __init__(self, channel: int, recogniser: Recogniser) -> None:
        self._channel, self._recogniser = channel, recogniser
        self._seating = Seating()
        self._known: dict[str, RacerWords] = {}
        self.words: dict[str, RacerWords] = {}

    @property
    def asked(self) -> tuple[str, ...]:
        return self._seating.asked

    @property
    def awaited(self) -> set[tuple[str, str]]:
        """If one racer has been asked, they and each card that they could answer with."""
        if len(self.asked) != 1:
            return set()
        unplayable = self._seating.unplayable.get(self.asked[0], ())
        return {(self.asked[0], card) for card in CARDS if card not in unplayable}

    def seat(self, seating: Seating) -> None:
        self._seating, players = seating, seating.at(self._channel)
        for player in players:
            takes = seating.takes.get(player, ())
            if player not in self._known or self._known[player].signed_in != takes:
                self._known[player] = RacerWords(takes, self._recogniser)
        self.words = {player: self._known[player] for player in players}

    def learn(self, player: str, take: Take) -> None:
        self._known[player].learn(take)

    def talkers(self, not_before: Mapping[str, int]) -> dict[str, Talker]:
        unplayable = self._seating.unplayable
        return {
            player: Talker(
                racer.vocabulary,
                not_before.get(player, 0),
                unplayable.get(player, ()),
                racer.embeddings,
                racer.usual_gain,
            )
            for player, racer in self.words.items()
            if racer.vocabulary
        }


def _usual_spectral_distance(takes: Sequence[Take]) -> float:
    """How far two takes of one word are apart in this voice, at this microphone."""
    found = [
        word.spectral_distance
        for take in takes
        if (word := compare(take, [t for t in takes if t.card == take.card and t is not take]))
    ]
    return float(np.median(found)) if found else _USUAL_DISTANCE
