"""Follows one microphone through a race, and claims each card as soon as its word has ended.

Frames here are the listener's, unless they are called steps: those are the decoder's own.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from grammars import Grammar, normalise
from voice.audio import RATE, spectra
from voice.decision import Decision
from voice.hearing.front_end import pitch
from voice.hearing.front_end.isolate import Utterance, isolate
from voice.hearing.front_end.noise_model import NoiseModel
from voice.hearing.front_end.segmenter import PAUSE, Span
from voice.hearing.race_words import features
from voice.hearing.race_words.alignment import Window
from voice.hearing.race_words.claimed import ClaimedWords
from voice.hearing.race_words.confidence import CERTAIN, FAMILIAR, LIKELY, POSSIBLE, SURE
from voice.hearing.race_words.features import STRIDE
from voice.hearing.race_words.guesses import Guess, Guesses, is_clear
from voice.hearing.race_words.learning import SeatedRacers
from voice.hearing.race_words.mixture import Explanation
from voice.hearing.race_words.reconciling import note_suspicions, reconcile
from voice.hearing.race_words.seating import Seating
from voice.hearing.race_words.templates import Take
from voice.recognisers.recogniser import Recogniser, Recognition

# A lull is this far under the loudest step, for this many steps. Sooner answers sooner, and takes
# more first syllables for words.
_LULL, _LULL_STEPS = 10**-1.8, 2
_TREBLE = np.linspace(1, 4, spectra.BANDS, dtype=np.float32)  # so that a hiss is no lull
_LEAD = 2  # steps taken in before the sound was noticed
_BREATH = features.frames(0.13)  # nobody begins a second card sooner after their first
_LONGEST_WINDOW = features.frames(1.9)
# While voices run on into each other, the sound is decoded this often, from this length on.
# A word is then claimed once it is this far in the past.
_PERIOD, _LONG_BURST, _WELL_PAST = map(features.frames, (0.29, 0.7, 0.16))
_HOPELESS = -5.0  # log odds under which the recogniser is left to take its time
_LEFT_OVER = spectra.frames(0.25)  # less sound than this after a claimed word is its own tail
_NOISE_SWING, _CLAIMED_SWING = 0.5, 0.3  # how far each may stray from its expected power
_EDGE = 0.15  # seconds by which a template may miss either end of its word
_STRETCHED = 1.15  # a template drawn out further may be covering two words
_SAME_ONSET = 0.13  # seconds within which the listener's finer onset is taken for a lone word's


@dataclass(frozen=True)
class Claim:
    guesses: Sequence[Guess]
    up_to: int | None  # the frame to which all sound is dealt with; None if voices go on


class WordDecoder:
    def __init__(self, noise_model: NoiseModel, channel: int, recogniser: Recogniser) -> None:
        self._noise_model, self._channel, self._recogniser = noise_model, channel, recogniser
        self._racers, self._claimed = SeatedRacers(channel, recogniser), ClaimedWords()
        self._unclaimed: deque[Guesses] = deque(maxlen=24)  # until the recogniser has spoken
        self._decoded_at = 0  # step
        self._resumes_at = 0  # the frame at which the first word not yet claimed began
        self._to_learn: tuple[Guess, Span, int] | None = None

    @property
    def is_listening(self) -> bool:
        return any(racer.vocabulary for racer in self._racers.words.values())

    def seat(self, seating: Seating) -> None:
        self._racers.seat(seating)

    def undecided_from(self, begun: int) -> int:
        return max(begun, self._resumes_at)

    def follow(
        self, begun: int | None, after: int, grammar: Grammar, mid_phrase: bool
    ) -> Claim | None:
        """Call it for every block. `begun` is the frame at which the voice going on began."""
        self._learn_when_over(interrupted=begun is not None)
        if begun is None or not self.is_listening:
            return None
        now, first = self._noise_model.now // STRIDE, begun // STRIDE
        quiet = self._quiet_steps(first, now)
        if quiet == _LULL_STEPS:
            span = Span(begun, (now - quiet + 1) * STRIDE)
            return self._settle(span, after, grammar, mid_phrase, is_over=False)
        is_due = now - first >= _LONG_BURST and now - self._decoded_at >= _PERIOD
        if is_due and not quiet and len(self._racers.words) > 1:
            return self._claim_finished_words(Span(begun, now * STRIDE, cut_off=True), after)
        return None

    def conclude(self, span: Span, after: int, grammar: Grammar, mid_phrase: bool) -> Claim | None:
        """An utterance has ended that is not yet claimed to its end."""
        return self._settle(span, after, grammar, mid_phrase, True) if self.is_listening else None

    def unclaimed(self, span: Span) -> Span | None:
        """What is left of an utterance for the recogniser."""
        if self._claimed.end is None:
            return span
        claimed_to = STRIDE * self._claimed.end
        if span.end < claimed_to + _LEFT_OVER:
            return None
        return replace(span, start=max(span.start, claimed_to))

    def review(
        self, heard: list[Decision], recognition: Recognition, utterance: Utterance, decided: float
    ) -> list[Decision]:
        """The recogniser's results, with whose cards they were, and any that it missed."""
        windows = self._take_unclaimed(utterance)
        heard, missed = reconcile(heard, recognition, utterance, windows, self._racers)
        found = heard + [guess.heard(self._channel, decided) for guess in missed]
        return sorted(found, key=lambda one: one.start)

    def _take_unclaimed(self, utterance: Utterance) -> list[Guesses]:
        windows = [w for w in self._unclaimed if any(_is_in(g, utterance) for g in w.all)]
        for window in windows:
            self._unclaimed.remove(window)
        return windows

    def _quiet_steps(self, first: int, now: int) -> int:
        frames = self._channel, max(first, now - _LONGEST_WINDOW) * STRIDE, now * STRIDE
        above = np.maximum(
            self._noise_model.power(*frames) - 2 * self._noise_model.background(*frames), 0
        )
        levels = (above @ _TREBLE).reshape(-1, STRIDE).sum(axis=1)
        return len(levels) - 1 - int(np.flatnonzero(levels >= _LULL * levels.max())[-1])

    def _settle(
        self, span: Span, after: int, grammar: Grammar, mid_phrase: bool, is_over: bool
    ) -> Claim | None:
        """Claims the whole of a sound that has died away, if it was cards."""
        if not (utterance := isolate(self._noise_model, self._channel, span, after)):
            return None
        guesses, window, first = self._decode(span.start, open_ended=not is_over)
        found = guesses.from_level(POSSIBLE)
        if not all(guess.word.fit.is_over for guess in found):
            return None
        if not guesses.are_several_voices:
            found = [] if mid_phrase else self._lone_word(guesses, utterance, grammar, not is_over)
        if not found:
            self._unclaimed.append(guesses)
            return None
        if len(found) == 1 and not self._claimed.after(span.start / STRIDE):
            # With no sign-in nobody shares the microphone, so all of the sound is this word.
            if not found[0].signed_in or abs(found[0].start - utterance.start) < _SAME_ONSET:
                found = [replace(found[0], start=utterance.start)]
            was_asked = found[0].player in self._racers.asked and found[0].log_odds >= SURE
            if was_asked or CERTAIN <= found[0].log_odds < FAMILIAR:
                self._to_learn = found[0], span, after
        self._note_claimed(found, window, first)
        self._take_unclaimed(utterance)
        return Claim(found, span.end)

    def _lone_word(
        self, guesses: Guesses, utterance: Utterance, grammar: Grammar, asks: bool
    ) -> list[Guess]:
        """Its card, if it is certain or the recogniser agrees."""
        best = max(guesses.all, key=lambda guess: guess.log_odds, default=None)
        if best is None:
            return []
        is_whole = _is_all_of(best, utterance)
        if is_whole and best.log_odds >= CERTAIN and len(guesses.from_level(LIKELY)) == 1:
            return guesses.from_level(POSSIBLE) if best.signed_in else [best]
        if not (asks and best.log_odds >= _HOPELESS):
            return []
        recognition = self._recogniser.glance(utterance.levelled(), grammar)
        if len(recognition.commands) > 1 or any(c.player for c in recognition.commands):
            return []
        if not best.signed_in:
            # As sure as a certain word, so that it is learned from too.
            is_agreed = is_clear(recognition) and normalise(recognition.text) == best.card
            return [replace(best, log_odds=CERTAIN)] if is_agreed else []
        if " " in recognition.text and not recognition.commands and not is_whole:
            return []  # it may be a phrase that a glance cannot make out
        found = guesses.beside(recognition, utterance.seconds)
        # Listening harder can tell no more of a racer's own word than that it was that word.
        is_own_word = not recognition.commands and guesses.is_own_word(recognition.text)
        return found if is_own_word or any(guess.log_odds >= SURE for guess in found) else []

    def _claim_finished_words(self, span: Span, after: int) -> Claim | None:
        guesses, window, first = self._decode(span.start, open_ended=True)
        found = guesses.from_level(POSSIBLE)
        ended = [g for g in found if g.word.fit.end <= len(window) - _WELL_PAST]
        finished = [g for g in ended if g.log_odds >= CERTAIN]
        is_crowd = len(guesses.from_level(LIKELY)) > 1 or self._resumes_at > span.start
        if not (finished and is_crowd and isolate(self._noise_model, self._channel, span, after)):
            self._unclaimed.append(guesses)
            return None
        self._note_claimed(finished, window, first)
        starts = [first + g.word.fit.start for g in found if g not in finished]
        self._resumes_at = STRIDE * min([*starts, *(first + g.word.fit.end for g in finished)])
        return Claim(finished, None)

    def _decode(self, begun: int, open_ended: bool) -> tuple[Guesses, Window, int]:
        noise_model, channel = self._noise_model, self._channel
        self._decoded_at = now = noise_model.now // STRIDE
        first = max(begun // STRIDE - _LEAD, now - _LONGEST_WINDOW)
        frames = first * STRIDE, now * STRIDE
        audio = noise_model.audio(*frames)[channel]
        power = features.mel(features.power_spectrogram(audio))
        noise = features.mel_from_coarse(np.tile(noise_model.noise[channel], (STRIDE, 1)))
        uncertain = features.mel_from_coarse(noise_model.background(channel, *frames))
        uncertain = np.maximum(uncertain - noise, 0) + _NOISE_SWING * noise
        claimed = self._claimed.power(first, len(power))
        window = Window(power, noise + claimed, uncertain + _CLAIMED_SWING * claimed, open_ended)
        racers, company = self._racers, self._claimed.after(begun / STRIDE)
        explanation = Explanation(window, racers.talkers(self._claimed.ends_from(first)), audio)
        just_before = self._claimed.after(begun / STRIDE - _BREATH)
        guesses = Guesses(explanation, first, racers, company, just_before)
        return guesses, window, first

    def _note_claimed(self, guesses: Sequence[Guess], window: Window, first: int) -> None:
        note_suspicions(guesses, self._racers)
        for guess in guesses:
            self._claimed.add(guess.word, first, window.peak)
            if guess.log_odds >= SURE:
                self._racers.words[guess.player].follow_level(guess.word.fit.gain)

    def _learn_when_over(self, interrupted: bool) -> None:
        """A word is claimed before its last consonant, which its template needs."""
        if not self._to_learn:
            return
        guess, span, after = self._to_learn
        if interrupted or self._noise_model.now >= span.end + PAUSE:
            self._to_learn = None
            if not interrupted and (
                whole := isolate(self._noise_model, self._channel, span, after)
            ):
                self._racers.learn(guess.player, Take(guess.card, whole.audio))


def _is_in(guess: Guess, utterance: Utterance) -> bool:
    return guess.start < utterance.end and guess.end > utterance.start


def _is_all_of(guess: Guess, utterance: Utterance) -> bool:
    """Whether there is no voice before or after the word, as there is in "red left"."""
    first, last = (round((t - utterance.offset) * RATE) for t in (guess.start, guess.end))
    before = utterance.audio[: max(0, first)] if guess.start - utterance.start > _EDGE else None
    after = utterance.audio[last:] if utterance.end - guess.end > _EDGE else None
    has_more = any(pitch.is_voiced(part) for part in (before, after) if part is not None)
    return guess.word.fit.stretch <= _STRETCHED and not has_more
