"""Searches for who said what in a window: one word or none from each player, summed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from voice.audio import Samples
from voice.hearing.race_words import features
from voice.hearing.race_words.alignment import Fit, Talker, Window, fit_words, loss
from voice.hearing.race_words.embeddings import Comparison
from voice.hearing.race_words.features import BANDS
from voice.hearing.race_words.templates import Take, Vocabulary
from voice.hearing.race_words.timbre import Timbre

# How many of the best explanations are improved on, and how far behind the best they may be.
_BEAM, _BEAM_WIDTH = 3, 1.5
_MOST_ROUNDS = 6
_EXPLAINED = 0.3  # of the cost of silence; more saves work, and takes two voices for a third
# The cost of a unit of distance between embeddings. More trusts them over the spectrogram, which
# pays for one voice and not for four.
_EMBEDDING_WEIGHT = 5.0
_CLOSE = 1.0  # in cost: a rival this near the leader may yet overtake it
_MASK_DEPTH = 0.6  # an exponent; deeper takes out more of the other voices, and of the word
# Ripples across the bands that are slow enough to be formants, and not harmonics.
_BROAD_SHAPES = np.cos(np.pi * np.outer(np.arange(BANDS) + 0.5, np.arange(1, 14)) / BANDS)
_BROAD_SHAPES /= np.linalg.norm(_BROAD_SHAPES, axis=0)

_Fits = tuple[Fit | None, ...]  # one for each player


@dataclass(frozen=True, eq=False)
class Word:
    """A word in an explanation, and the evidence for it."""

    player: str
    fit: Fit
    evidence: Mapping[str, float]
    timbre: Timbre


class Explanation:
    """The best account of a window that the search found."""

    def __init__(
        self, window: Window, talkers: Mapping[str, Talker], audio: Samples | None = None
    ) -> None:
        """With the window's `audio`, the recogniser's embeddings have a say too."""
        self.window, self._players = window, list(talkers)
        self._talkers, self._audio = list(talkers.values()), audio
        self._search = _Descent(window, self._talkers)
        self._search.run()
        self._compared: dict[int, Comparison] = {}  # by seat
        leader = self._search.ranked()[0][1]
        for seat, (fit, talker) in enumerate(zip(leader, talkers.values(), strict=True)):
            if fit and fit.is_over and talker.embeddings and audio is not None:
                word = self._separated(audio, leader, seat)
                self._compared[seat] = talker.embeddings.compare(word)
        self._ranked = ranked = self._reranked(leader)
        best = ranked[0][1]
        words = (self._word(ranked, seat) for seat, fit in enumerate(best) if fit)
        self.words = sorted(words, key=lambda word: word.fit.start)

    def alone(self, allowed: Callable[[str, str], bool] = lambda player, card: True) -> Word | None:
        """The best account by one word only, of the players and cards that are allowed."""
        solos = []
        for cost, fits in self._ranked:
            said = [(seat, fit) for seat, fit in enumerate(fits) if fit]
            if len(said) == 1:
                solos.append((*said[0], (cost, fits)))
        for seat, fit, entry in solos:
            if allowed(self._players[seat], fit.card):
                return self._word([entry, *(other for _, _, other in solos)], seat)
        return None

    def comparison(self, word: Word) -> Comparison | None:
        """With each of its player's cards, once the word is over, if there are embeddings."""
        seat = self._players.index(word.player)
        embeddings = self._talkers[seat].embeddings if word.fit.is_over else None
        if embeddings and seat not in self._compared and self._audio is not None:
            sound = features.cut_out(self._audio, word.fit.start, word.fit.end)
            self._compared[seat] = embeddings.compare(sound)
        return self._compared.get(seat)

    def _separated(self, audio: Samples, leader: _Fits, seat: int) -> Samples:
        """Long enough for a close rival too: cut as "up", a "stop" would have lost its "s"."""
        fit, ranked = leader[seat], self._search.ranked()
        assert fit
        close = [fits[seat] for cost, fits in ranked if cost <= ranked[0][0] + _CLOSE]
        rivals = [one for one in close if one and one.start < fit.end and fit.start < one.end]
        share = (fit.power + self.window.silence.min(axis=0)) / self._search.predicted(leader)
        start, end = min(one.start for one in rivals), max(one.end for one in rivals)
        return features.cut_out(features.masked(audio, share**_MASK_DEPTH), start, end)

    def _reranked(self, leader: _Fits) -> list[tuple[float, _Fits]]:
        def further(fits: _Fits) -> float:
            cards = zip(_cards(leader), _cards(fits), strict=True)
            return sum(
                self._compared[seat].distances[rival] - self._compared[seat].distances[first]
                for seat, (first, rival) in enumerate(cards)
                if first and rival and seat in self._compared
            )

        rescored = ((c + _EMBEDDING_WEIGHT * further(f), f) for c, f in self._search.ranked())
        return sorted(rescored, key=lambda entry: entry[0])

    def _word(self, ranked: Sequence[tuple[float, _Fits]], seat: int) -> Word:
        (least, fits), *rivals = ranked
        fit, window = fits[seat], self.window
        assert fit
        gaps = [(cost - least, _cards(rival)[seat]) for cost, rival in rivals]
        rest = self._search.predicted(_with(fits, seat, None))
        predicted = rest + fit.power
        errors, share = window.errors(predicted), fit.power / predicted
        unmasked = 1 - (rest - window.silence) / predicted
        near = slice(max(0, fit.start - 3), fit.end + 3)  # a longer word has more sound beside it
        sounding = np.maximum(share, (1 - window.silence / np.exp(window.observed)) * unmasked)
        shape = (errors * unmasked)[near] @ _BROAD_SHAPES
        lasting = (shape[2:] + shape[1:-1] + shape[:-2]) / 3
        unexplained = np.maximum(np.exp(window.observed) - predicted, 0).sum(axis=1)
        evidence = {
            # Each of these three is how much more an explanation costs: this one without the word,
            # the best in which the player says another card, and the best in which they are silent.
            "contribution": float(window.cost(rest) - window.cost(predicted)) - fit.penalty,
            "over other cards": next((g for g, card in gaps if card not in (fit.card, None)), 9),
            "over silence": next((gap for gap, card in gaps if card is None), 9),
            "behind the best": least - self._ranked[0][0],
            # The mean loss where it is the loudest thing, which is high for another voice, and the
            # same in the spectrum's broad shape alone, which is high for another word.
            "misfit": float((share * loss(errors)).sum() / (share.sum() + 1e-9)),
            "spectral distance": float(np.square(lasting).sum() / (sounding[near].sum() + 1)),
            "unexplained share": float(
                window.cost(predicted) / (window.cost(window.silence) + 1e-9)
            ),
            "sound before": float(unexplained[: near.start].sum()),
            "sound after": float(unexplained[near.stop :].sum()),
            "overlap": 1 - float((share * unmasked).sum() / (share.sum() + 1e-9)),
            "noise": window.noise,
            "bending": fit.penalty / len(fit),
            "steps": len(fit),
            "stretch": fit.stretch,
            "peak": float(fit.power.sum(axis=1).max()),
            "unsaid": fit.unsaid,
        }
        own = (window.voices * unmasked)[fit.start : fit.end]
        timbre = Timbre([own / (own.sum(axis=1).max() + 1e-20)])
        return Word(self._players[seat], fit, evidence, timbre)


def distance(take: Take, known: Sequence[Take]) -> float:
    """The spectral distance from the known take that best accounts for this one."""
    if not known:
        return np.inf
    nothing = np.zeros_like(power := take.power)
    word = Explanation(Window(power, nothing, nothing), {"": Talker(Vocabulary(known))}).alone()
    return word.evidence["spectral distance"] if word else np.inf


class _Descent:
    """Coordinate descent with a beam: each step refits one player against all the others."""

    def __init__(self, window: Window, talkers: Sequence[Talker]) -> None:
        self._window, self._talkers = window, talkers
        self._seats = range(len(talkers))
        self._best: dict[tuple[str | None, ...], tuple[float, _Fits]] = {}  # by who said what
        self._refitted: dict[tuple[int, tuple[object, ...]], _Fits] = {}
        self._note(float(window.cost(window.silence)), (None,) * len(talkers))

    def run(self) -> None:
        if self._is_one_word():
            return
        self._descend()
        self._trade(self.ranked()[0][1])
        self._descend()

    def ranked(self) -> list[tuple[float, _Fits]]:
        return sorted(self._best.values(), key=lambda entry: entry[0])

    def predicted(self, fits: _Fits) -> Samples:
        return sum((fit.power for fit in fits if fit), self._window.silence)

    def _is_one_word(self) -> bool:
        """Whether the best word leaves little, and nobody else's word adds to it."""
        unexplained = self.ranked()[0][0]
        for _ in range(2):
            leader = self.ranked()[0][1]
            for seat in self._seats:
                self._refit(leader, seat)
        cost, fits = self.ranked()[0]
        return cost < _EXPLAINED * unexplained and sum(fit is not None for fit in fits) == 1

    def _descend(self) -> None:
        for _ in range(_MOST_ROUNDS):
            known, leaders = len(self._refitted), self.ranked()[:_BEAM]
            for cost, fits in leaders:
                if cost < leaders[0][0] + _BEAM_WIDTH:
                    for seat in self._seats:
                        self._refit(fits, seat)
            if len(self._refitted) == known:
                return

    def _trade(self, fits: _Fits) -> None:
        """Offers each word's sound to each other player, which no single step would do."""
        for seat in self._seats:
            for other in self._seats:
                if fits[seat] and other != seat:
                    traded = self._refit(_with(fits, seat, None), other)
                    if fits[other]:
                        self._refit(traded, seat)

    def _refit(self, fits: _Fits, seat: int) -> _Fits:
        """Tries silence and every word for one player. Returns the best."""
        others = _with(fits, seat, None)
        key = (
            seat,
            tuple(fit and (fit.card, fit.start, fit.end, round(fit.gain * 2)) for fit in others),
        )
        if key not in self._refitted:
            rest = self.predicted(others)
            penalties = sum(fit.penalty for fit in others if fit)
            tried = [(float(self._window.cost(rest)) + penalties, others)]
            for fit in fit_words(self._window, rest, self._talkers[seat]):
                tried.append((fit.cost + penalties, _with(others, seat, fit)))
            for cost, explanation in tried:
                self._note(cost, explanation)
            self._refitted[key] = min(tried, key=lambda entry: entry[0])[1]
        return self._refitted[key]

    def _note(self, cost: float, fits: _Fits) -> None:
        if cost < self._best.get(_cards(fits), (np.inf,))[0]:
            self._best[_cards(fits)] = cost, fits


def _cards(fits: _Fits) -> tuple[str | None, ...]:
    return tuple(fit.card if fit else None for fit in fits)


def _with(fits: _Fits, seat: int, fit: Fit | None) -> _Fits:
    return (*fits[:seat], fit, *fits[seat + 1 :])
