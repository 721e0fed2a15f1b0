"""A decoded window's candidates: each racer's word, with the evidence for it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import log

from grammars import Command, load_grammar
from grammars.expectation import NOTHING_EXPECTED
from grammars.understanding import Meaning
from voice.deciding.candidate import Action, Candidate
from voice.deciding.policy import judged
from voice.deciding.scorer import Scorer
from voice.hearing.race_words.features import FRAME
from voice.hearing.race_words.mixture import Explanation, Word
from voice.hearing.race_words.racers import SeatedRacers


class Proposal:
    """Rival accounts of one window, and the words of the best."""

    def __init__(
        self,
        explanation: Explanation,
        first: int,
        racers: SeatedRacers,
        scorer: Scorer,
        earlier: Sequence[tuple[Word, int]],
        evidence: Mapping[str, float],
    ) -> None:
        """`earlier` has the words claimed lately, each with the step at which it ended."""
        self.explanation, self.first = explanation, first
        self._racers, self._scorer, self._earlier = racers, scorer, earlier
        self._seated, self._asked = racers.words, racers.seating.asked
        self._evidence = dict(evidence)
        self._phrase: Candidate | None = None
        self.words: list[tuple[Word, Candidate]] = []  # of the best account, in spoken order
        self._choose()

    def reaching(self, action: Action) -> list[tuple[Word, Candidate]]:
        return [(word, card) for word, card in self.words if card.action >= action]

    def add_phrase(self, phrase: Candidate) -> None:
        """Takes what the recogniser made of the same sound."""
        self._phrase = phrase
        self._choose()

    def _choose(self) -> None:
        """The whole explanation competes with the likeliest accounts by one word alone."""
        explanation, best = self.explanation, self.explanation.alone()
        cards = [card_of(command) for command in self._phrase.commands[:1]] if self._phrase else []
        if not cards and best and (comparison := explanation.comparison(best)):
            cards = comparison.cards_by_phonemes()[1:]
        voices = self._timbre_distances(best) if best else {}
        nearest = min(voices, key=lambda player: sum(voices[player].values()), default=None)
        solos = [
            best,
            explanation.alone(lambda who, card: who == nearest != (best and best.player)),
            explanation.alone(lambda who, card: (who, card) in self._racers.awaited),
            explanation.alone(lambda who, card: card in cards),
            explanation.alone(lambda who, card: card in cards and who in self._asked),
        ]
        accounts = {
            tuple((word.player, word.fit.card) for word in words): words
            for words in (*([solo] for solo in solos if solo), explanation.words)
        }
        weighed = [[(w, self._candidate(w, words)) for w in words] for words in accounts.values()]
        self.words = max(weighed, key=lambda words: sum(card.chance for _, card in words))

    def _candidate(self, word: Word, account: Sequence[Word]) -> Candidate:
        fit, grammar = word.fit, load_grammar("bunnies")
        evidence = {
            **self._evidence,
            **word.evidence,
            **self._voice_evidence(word),
            **self._company_evidence(word, account),
            **self._phrase_evidence(word),
        }
        start, end = (max(0, (self.first + step) * FRAME) for step in (fit.start, fit.end))
        meaning = Meaning(grammar.parse(fit.card))
        # Of "go left", the recogniser has settled the card, and the question is whose it was.
        is_phrase = evidence.get("transcript words", 1) > 1 and evidence["phrase agrees"] > 0
        model = "race phrase" if is_phrase else "race review" if self._phrase else "race"
        candidate = Candidate(fit.card, meaning, model, evidence, start, end)
        cost = "own card"
        # Once the recogniser has heard that card too, "Did you say left?" would settle nothing.
        if evidence.get("asked") or evidence.get("phrase agrees"):
            cost = "asked card"
        elif len(self._seated) > 1:
            is_alone = len(account) == 1 and not self._earlier
            cost = "shared card, alone" if is_alone else "shared card"
        return judged(
            replace(candidate, voice=word.player, cost=cost),
            self._scorer,
            grammar,
            NOTHING_EXPECTED,
        )

    def _voice_evidence(self, word: Word) -> dict[str, float]:
        """Distances count against those between the racer's own takes."""
        racer, card = self._seated[word.player], word.fit.card
        evidence = {
            **racer.evidence(card),
            "racers": len(self._seated),
            "unplayable": card in self._racers.seating.unplayable.get(word.player, ()),
        }
        if self._asked:
            evidence["asked"] = (word.player, card) in self._racers.awaited
            evidence["said again"] = word.player in self._asked and racer.suspected == card
        if comparison := self.explanation.comparison(word):
            evidence |= comparison.evidence(card)
        voices = self._timbre_distances(word)
        evidence |= (own := voices.pop(word.player))
        for name in own if voices else ():
            evidence[f"{name} lead"] = min(other[name] for other in voices.values()) - own[name]
        for name in "spectral distance", "embedding distance", *own:
            if (
                distance := {**word.evidence, **evidence}.get(name)
            ) and f"usual {name}" in evidence:
                evidence[f"relative {name}"] = log(distance / (evidence[f"usual {name}"] + 0.03))
        return evidence

    def _timbre_distances(self, word: Word) -> dict[str, dict[str, float]]:
        timbres = {player: racer.timbre for player, racer in self._seated.items()}
        return {player: word.timbre.distances(own) for player, own in timbres.items() if own}

    def _company_evidence(self, word: Word, account: Sequence[Word]) -> dict[str, float]:
        fit, start = word.fit, self.first + word.fit.start
        others = [other for other in account if other is not word]
        evidence: dict[str, float] = {
            "other words": len(others),
            "words left out": len(self.explanation.words) - len(account),
        }
        if others:
            nearest = min(others, key=lambda other: abs(other.fit.start - fit.start))
            evidence |= {
                "others' misfit": min(other.evidence["misfit"] for other in others),
                "others' contribution": max(other.evidence["contribution"] for other in others),
                "steps from a neighbour": abs(nearest.fit.start - fit.start),
                "same card as a neighbour": nearest.fit.card == fit.card,
            }
        if self._earlier:
            evidence["steps after a claim"] = min(start - end for _, end in self._earlier)
        if own := [end for claimed, end in self._earlier if claimed.player == word.player]:
            evidence["steps after own claim"] = start - max(own)
        return evidence

    def _phrase_evidence(self, word: Word) -> dict[str, float]:
        if not (phrase := self._phrase):
            return {}
        is_same = word.fit.card in map(card_of, phrase.commands)
        return {
            "phrase agrees": phrase.chance * is_same,
            "phrase differs": phrase.chance * bool(phrase.commands and not is_same),
            "transcript words": len(phrase.text.split()),
            "certainty": phrase.evidence.get("certainty", 1.0),
        }


def card_of(command: Command) -> str:
    return str(command.slots.get("direction", command.intent))
