"""Follows one microphone through a race, and claims each card as soon as its word has ended.

Frames here are the listener's, unless they are called steps: those are the decoder's own.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from grammars import load_grammar
from voice.audio import spectra
from voice.deciding.candidate import Action, Candidate
from voice.deciding.policy import SETTLED
from voice.deciding.scorer import Scorer
from voice.hearing.front_end.isolate import Utterance, isolate
from voice.hearing.front_end.noise_model import NoiseModel
from voice.hearing.front_end.segmenter import PAUSE, Span
from voice.hearing.race_words import features
from voice.hearing.race_words.alignment import Window
from voice.hearing.race_words.claimed import ClaimedWords
from voice.hearing.race_words.features import STRIDE
from voice.hearing.race_words.mixture import Explanation, Word
from voice.hearing.race_words.proposing import Proposal, card_of
from voice.hearing.race_words.racers import SeatedRacers
from voice.hearing.race_words.templates import Take
from voice.recognisers.recogniser import Recogniser

# A lull is this far under the loudest step, for this many steps. Sooner answers sooner, and takes
# more first syllables for words.
_LULL, _LULL_STEPS = 10**-1.8, 2
_LONGEST_WINDOW = features.frames(1.9)
# While voices run on into each other, the sound is decoded this often, from this length on.
_PERIOD, _LONG_BURST = features.frames(0.29), features.frames(0.7)
_TAIL = spectra.frames(0.25)  # less sound than this after a claimed word is still that word
_WELL_KNOWN = 0.97  # a word with this chance has nothing to teach, and each take slows the search

_Cards = Sequence[tuple[Word, Candidate]]


@dataclass(frozen=True)
class Claim:
    cards: Sequence[Candidate]
    up_to: int | None  # the frame to which all sound is dealt with; None if voices go on


class WordDecoder:
    def __init__(
        self, noise_model: NoiseModel, channel: int, recogniser: Recogniser, scorer: Scorer
    ) -> None:
        self._noise_model, self._channel, self._scorer = noise_model, channel, scorer
        self.racers, self._claimed = SeatedRacers(channel, recogniser), ClaimedWords()
        self._unclaimed: list[Proposal] = []  # until the recogniser has heard the same sound
        self._decoded_at = 0  # step
        self._resumes_at = 0  # the frame at which the first word not yet claimed began
        self._to_learn: tuple[Word, Span, int] | None = None

    @property
    def is_listening(self) -> bool:
        return any(racer.vocabulary for racer in self.racers.words.values())

    def undecided_from(self, begun: int) -> int:
        return max(begun, self._resumes_at)

    def follow(self, begun: int | None, after: int, mid_phrase: bool) -> Claim | None:
        """Call it for every block. `begun` is the frame at which the voice going on began."""
        self._learn_when_over(interrupted=begun is not None)
        if begun is None or not self.is_listening:
            return None
        now, first = self._noise_model.now // STRIDE, begun // STRIDE
        quiet = self._quiet_steps(first, now)
        if quiet == _LULL_STEPS:
            span = Span(begun, (now - quiet + 1) * STRIDE)
            return self._settle(span, after, mid_phrase, is_over=False)
        is_due = now - first >= _LONG_BURST and now - self._decoded_at >= _PERIOD
        if is_due and not quiet and len(self.racers.words) > 1:
            return self._claim_finished_words(Span(begun, now * STRIDE, cut_off=True), after)
        return None

    def conclude(self, span: Span, after: int, mid_phrase: bool) -> Claim | None:
        """An utterance has ended that is not yet claimed to its end."""
        return self._settle(span, after, mid_phrase, is_over=True) if self.is_listening else None

    def unclaimed(self, span: Span) -> Span | None:
        """What is left of an utterance for the recogniser."""
        if self._claimed.end is None:
            return span
        claimed_to = STRIDE * self._claimed.end
        is_tail = span.end < claimed_to + _TAIL
        return None if is_tail else replace(span, start=max(span.start, claimed_to))

    def review(self, utterance: Utterance, phrase: Candidate) -> list[Candidate]:
        """The signed-in racers' cards in a sound, now that the recogniser has heard it too."""
        racers, proposals = self.racers.words, self._take_unclaimed(utterance)
        is_card = load_grammar("bunnies").cost(phrase.commands) == "card"
        is_sure = bool(phrase.commands) and phrase.action is Action.ACT
        if len(racers) == 1 and is_card and is_sure and phrase.is_exact and " " not in phrase.text:
            (racer,) = racers.values()  # nobody else can have said it
            racer.learn(Take(card_of(phrase.commands[0]), utterance.audio))
        is_plain = is_sure and (not is_card or any(command.player for command in phrase.commands))
        if is_plain or not proposals or not any(racer.signed_in for racer in racers.values()):
            return []
        proposals[-1].add_phrase(phrase)
        found = proposals[-1].reaching(Action.CHECK)
        self._note(found)
        if len(found) == 1 and self._was_asked_for(*found[0]):
            self.racers.known[found[0][0].player].learn(Take(found[0][1].text, utterance.audio))
        return [card for _, card in found]

    def _take_unclaimed(self, utterance: Utterance) -> list[Proposal]:
        """The proposals with a word in the utterance. Earlier ones are dropped."""
        begun = [p for p in self._unclaimed if p.words[0][1].start < utterance.end]
        self._unclaimed = self._unclaimed[len(begun) :]
        return [p for p in begun if any(card.end > utterance.start for _, card in p.words)]

    def _leave_unclaimed(self, proposal: Proposal) -> None:
        self._unclaimed = [*self._unclaimed[-8:], proposal] if proposal.words else self._unclaimed

    def _quiet_steps(self, first: int, now: int) -> int:
        frames = self._channel, max(first, now - _LONGEST_WINDOW) * STRIDE, now * STRIDE
        above = np.maximum(
            self._noise_model.power(*frames) - 2 * self._noise_model.background(*frames), 0
        )
        treble = np.linspace(1, 4, spectra.BANDS, dtype=np.float32)  # so that a hiss is no lull
        levels = (above @ treble).reshape(-1, STRIDE).sum(axis=1)
        return len(levels) - 1 - int(np.flatnonzero(levels >= _LULL * levels.max())[-1])

    def _settle(self, span: Span, after: int, mid_phrase: bool, is_over: bool) -> Claim | None:
        """Claims the whole of a sound that has died away, if it was cards."""
        if not (utterance := isolate(self._noise_model, self._channel, span, after)):
            return None
        proposal = self._decode(span, is_over)
        if not all(word.fit.is_over for word, _ in proposal.reaching(Action.CHECK)):
            return None
        has_company = bool(self._claimed.after(span.start / STRIDE))
        is_lone = len(proposal.reaching(Action.ASK)) < 2 and not has_company
        found = proposal.reaching(Action.CHECK)
        is_known = all(self.racers.words[word.player].signed_in for word, _ in found)
        is_ripe = proposal.reaching(Action.ASK if is_over and is_known else Action.ACT)
        if not (found and ((is_ripe and not mid_phrase) or not is_lone)):
            self._leave_unclaimed(proposal)
            return None
        if len(found) == 1 and not has_company:
            ((word, card),) = found
            # With no sign-in nobody shares the microphone, so all of the sound is this word.
            if not is_known or abs(card.start - utterance.start) < 4 * features.FRAME:
                found = [(word, replace(card, start=utterance.word_start))]
            if SETTLED <= card.chance < _WELL_KNOWN or self._was_asked_for(word, card):
                self._to_learn = word, span, after
        self._claim(found, proposal)
        self._take_unclaimed(utterance)
        return Claim([card for _, card in found], span.end)

    def _claim_finished_words(self, span: Span, after: int) -> Claim | None:
        proposal = self._decode(span, is_over=False)
        well_past = len(proposal.explanation.window) - PAUSE // STRIDE
        found = proposal.reaching(Action.CHECK)
        finished = [
            (w, card) for w, card in found if w.fit.end <= well_past and card.chance >= SETTLED
        ]
        is_crowd = len(proposal.reaching(Action.ASK)) > 1 or self._resumes_at > span.start
        if not (finished and is_crowd and isolate(self._noise_model, self._channel, span, after)):
            return None
        self._claim(finished, proposal)
        steps = [w.fit.end if (w, card) in finished else w.fit.start for w, card in found]
        self._resumes_at = STRIDE * (proposal.first + min(steps))
        return Claim([card for _, card in finished], None)

    def _decode(self, span: Span, is_over: bool) -> Proposal:
        noise_model, channel = self._noise_model, self._channel
        self._decoded_at = now = noise_model.now // STRIDE
        first = max(span.start // STRIDE - 2, now - _LONGEST_WINDOW)  # a word is noticed late
        frames = first * STRIDE, now * STRIDE
        audio = noise_model.audio(*frames)[channel]
        power = features.mel(features.power_spectrogram(audio))
        noise = features.mel_from_coarse(np.tile(noise_model.noise[channel], (STRIDE, 1)))
        unsteady = features.mel_from_coarse(noise_model.background(channel, *frames)) - noise
        claimed = self._claimed.power(first, len(power))
        # Noise strays further from its expected power than a claimed word does.
        uncertain = np.maximum(unsteady, 0) + 0.5 * noise + 0.3 * claimed
        window = Window(power, noise + claimed, uncertain, open_ended=not is_over)
        explanation = Explanation(
            window, self.racers.talkers(self._claimed.ends_from(first)), audio
        )
        evidence = noise_model.evidence(channel, span.start, span.end)
        evidence |= {"is over": is_over, "seconds": (span.end - span.start) * spectra.FRAME}
        earlier = self._claimed.after((span.start - _TAIL) / STRIDE)
        return Proposal(explanation, first, self.racers, self._scorer, earlier, evidence)

    def _claim(self, cards: _Cards, proposal: Proposal) -> None:
        self._note(cards)
        for word, _ in cards:
            self._claimed.add(word, proposal.first, proposal.explanation.window.peak)

    def _note(self, cards: _Cards) -> None:
        for word, card in cards:
            racer, is_played = self.racers.known[word.player], card.action is Action.ACT
            racer.suspected = None if is_played else card.text
            if is_played:
                racer.follow_level(word.fit.gain)

    def _was_asked_for(self, word: Word, card: Candidate) -> bool:
        return word.player in self.racers.seating.asked and card.action is Action.ACT

    def _learn_when_over(self, interrupted: bool) -> None:
        """A word is claimed before its last consonant, which its template needs."""
        if not self._to_learn:
            return
        word, span, after = self._to_learn
        if interrupted or self._noise_model.now >= span.end + PAUSE:
            self._to_learn = None
            whole = None if interrupted else isolate(self._noise_model, self._channel, span, after)
            if whole:
                self.racers.known[word.player].learn(Take(word.fit.card, whole.audio))
