"""The words that players have signed in with, and which sounds are taken as those words."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import combinations
from statistics import median

from grammars import normalise
from voice.audio import Samples
from voice.hearing.race_words import features
from voice.hearing.race_words.mixture import distance
from voice.hearing.race_words.stored_templates import packed, unpacked
from voice.hearing.race_words.templates import CARDS, Take, Template
from voice.signing_in import TakeVerdict

_SHORTEST, _LONGEST = features.frames(0.1), features.frames(1.3)
# Spectral distances between takes. Nine in ten simulated shouts of a word are within the first, and
# one in ten other words. Within the others are almost no other voices or words.
_AGREES, _SAME_VOICE, _SAME_WORD = 0.8, 0.4, 0.25
_MOST_TAKES = 4  # of one word; then the closest two will have to do
_FAINT = 0.25  # in power, against the player's other words
_ALIKE_WORDS = 3  # of the five


class SignIns:
    """Safe to read from any thread."""

    def __init__(self, recogniser: object = None) -> None:
        self._recogniser = recogniser
        self.takes: Mapping[str, tuple[Take, ...]] = {}  # replaced, never changed
        self.secret_words: set[str] = set()

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self.takes)

    def add(self, player: str, takes: Sequence[Take]) -> None:
        self.takes = {**self.takes, player: tuple(takes)}

    def clear(self) -> None:
        self.takes, self.secret_words = {}, set()

    def forget(self, player: str) -> None:
        self.takes = {other: takes for other, takes in self.takes.items() if other != player}
        self.secret_words.discard(player)

    def features(self, player: str) -> bytes:
        return packed(self.takes[player], self._recogniser)

    def restore(self, player: str, features: bytes, has_secret_words: bool) -> None:
        """If they are damaged, the player simply signs in again."""
        with suppress(ValueError):
            takes = unpacked(features)
            if {take.card for take in takes} == set(CARDS):
                self.add(player, takes)
                self.secret_words |= {player} if has_secret_words else set()

    def begin(self, player: str) -> "SignIn":
        return SignIn(self, player)

    def too_alike(self) -> list[tuple[str, str]]:
        """Pairs of players whose words will often be mixed up."""
        return [
            (one, other)
            for (one, ones), (other, others) in combinations(self.takes.items(), 2)
            if len({t.card for t in others if distance(t, ones) < _SAME_VOICE}) >= _ALIKE_WORDS
        ]


class SignIn:
    """One player's: each word once, and then each again until two takes of it agree."""

    def __init__(self, sign_ins: SignIns, player: str) -> None:
        self._sign_ins, self._player = sign_ins, player
        self._heard: dict[str, list[Take]] = {card: [] for card in CARDS}
        self._agreed: dict[str, tuple[Take, Take]] = {}
        self.mistaken_for: str | None = None  # the player or the card, after such a verdict

    @property
    def wanted(self) -> str | None:
        """The card whose word to ask for. None when the player is signed in."""
        unheard = [card for card in CARDS if not self._heard[card]]
        return next(iter(unheard or [card for card in CARDS if card not in self._agreed]), None)

    @property
    def is_repeating(self) -> bool:
        return all(self._heard.values())

    def is_faint(self, audio: Samples) -> bool:
        peaks = [take.template.peak for takes in self._heard.values() for take in takes]
        return bool(peaks) and Template(audio).peak < _FAINT * median(peaks)

    def offer(self, audio: Samples, transcript: str, any_voice: bool = False) -> TakeVerdict:
        """Takes a sound as the wanted word, if it can be. `any_voice` allows another racer's."""
        card = self.wanted
        assert card, "the sign-in is over"
        take, earlier = Take(card, audio, normalise(transcript)), self._heard[card]
        if not _SHORTEST <= len(take.template) <= _LONGEST:
            return TakeVerdict.NOT_A_WORD
        own = distance(take, earlier)
        for player, takes in self._sign_ins.takes.items():
            if not any_voice and distance(take, takes) < min(own, _SAME_VOICE):
                self.mistaken_for = player
                return TakeVerdict.ANOTHER_RACER
        for other, heard in self._heard.items():
            alike = _SAME_WORD if take.transcript != card else 0
            if take.transcript in {t.transcript for t in heard}:
                alike = _SAME_VOICE
            if other != card and distance(take, heard) < min(own, alike):
                self.mistaken_for = other
                return TakeVerdict.ANOTHER_CARD
        earlier.append(take)
        if len(earlier) == 1:
            return TakeVerdict.TAKEN
        if own > _AGREES and len(earlier) < _MOST_TAKES:
            return TakeVerdict.DIFFERENT
        self._agreed[card] = min(combinations(earlier, 2), key=lambda p: distance(p[1], p[:1]))
        if self.wanted is None:
            self._sign_ins.add(self._player, [t for pair in self._agreed.values() for t in pair])
        return TakeVerdict.TAKEN
