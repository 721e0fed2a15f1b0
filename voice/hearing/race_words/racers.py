"""Each racer's words as one microphone knows them: the sign-in, and what the race has added."""

from collections.abc import Mapping, Sequence

import numpy as np

from voice.hearing.race_words.alignment import USUAL_GAINS, Talker
from voice.hearing.race_words.embeddings import WordEmbeddings, can_compare
from voice.hearing.race_words.mixture import distance
from voice.hearing.race_words.seating import Seating
from voice.hearing.race_words.templates import CARDS, Take, Vocabulary
from voice.hearing.race_words.timbre import Timbre, usual_distances
from voice.recognisers.recogniser import Recogniser, WordMatcher

_LEARNED = 2  # takes of each word kept from the race; more follow a voice better, but slowly


class RacerWords:
    def __init__(self, signed_in: Sequence[Take], recogniser: Recogniser) -> None:
        self.signed_in = signed_in
        self.vocabulary: Vocabulary | None = None
        self.timbre: Timbre | None = None
        self.usual_gain = 0.0
        self.suspected: str | None = None  # their latest card, if it was too unsure to play
        self.embeddings = None
        if isinstance(recogniser, WordMatcher) and can_compare(recogniser, signed_in):
            self.embeddings = WordEmbeddings(recogniser)
        self._learned: dict[str, list[Take]] = {card: [] for card in CARDS}
        self._spread = _spread(signed_in)
        if signed_in:
            self._use(signed_in)

    def learn(self, take: Take) -> None:
        self._learned[take.card] = [*self._learned[take.card], take][-_LEARNED:]
        self._use([*self.signed_in, *(take for some in self._learned.values() for take in some)])

    def follow_level(self, gain: float) -> None:
        """Goes part of the way to an oddly loud or soft word: they may have moved, or shouted."""
        if not USUAL_GAINS[0] <= gain <= USUAL_GAINS[1]:
            self.usual_gain += 0.6 * gain

    def evidence(self, card: str) -> dict[str, float]:
        """How well their word for the card is known, and how steady their voice is."""
        assert self.vocabulary
        written = [take.transcript for take in self.signed_in if take.card == card]
        return {
            "signed-in takes": len(written),
            "learned takes": len(self._learned[card]),
            "known cards": len(self.vocabulary.cards),
            "says its name": card in written or not self.signed_in,
            **self._spread,
            **(self.embeddings.spread if self.embeddings else {}),
        }

    def _use(self, takes: Sequence[Take]) -> None:
        self.vocabulary = Vocabulary(takes)
        words = [take.template.power[0] for take in takes]
        self.timbre = Timbre(words)
        self._spread |= usual_distances(words)
        if self.embeddings:
            self.embeddings.use(takes)


class SeatedRacers:
    """Those who may say a card at one microphone now. What they have taught it outlasts a race."""

    def __init__(self, channel: int, recogniser: Recogniser) -> None:
        self._channel, self._recogniser = channel, recogniser
        self.seating = Seating()
        self.known: dict[str, RacerWords] = {}
        self.words: dict[str, RacerWords] = {}

    @property
    def awaited(self) -> set[tuple[str, str]]:
        """Each racer who has been asked, with each card that they could answer with."""
        asked, unplayable = self.seating.asked, self.seating.unplayable
        return {(p, card) for p in asked for card in CARDS if card not in unplayable.get(p, ())}

    def seat(self, seating: Seating) -> None:
        self.seating, players = seating, seating.at(self._channel)
        for player in players:
            takes = seating.takes.get(player, ())
            if player not in self.known or self.known[player].signed_in != takes:
                self.known[player] = RacerWords(takes, self._recogniser)
        self.words = {player: self.known[player] for player in players}

    def talkers(self, not_before: Mapping[str, int]) -> dict[str, Talker]:
        return {
            player: Talker(
                racer.vocabulary,
                not_before.get(player, 0),
                self.seating.unplayable.get(player, ()),
                racer.embeddings,
                racer.usual_gain,
            )
            for player, racer in self.words.items()
            if racer.vocabulary
        }


def _spread(takes: Sequence[Take]) -> dict[str, float]:
    """How far two takes of one word are apart in this voice, if any word was said twice."""
    twins = ([t for t in takes if t.card == take.card and t is not take] for take in takes)
    found = [distance(take, others) for take, others in zip(takes, twins, strict=True) if others]
    return {"usual spectral distance": min(float(np.median(found)), 10)} if found else {}
