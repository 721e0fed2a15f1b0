"""One microphone: the race-word decoder claims what it can, and the recogniser gets the rest."""

from collections.abc import Sequence
from dataclasses import replace

from grammars import Grammar
from voice.audio.spectra import FRAME, frames
from voice.deciding.candidate import Action, Candidate
from voice.deciding.scorer import Scorer
from voice.decision import Decision
from voice.hearing.attribution import attributed, bare_decision
from voice.hearing.corrections import Segment
from voice.hearing.endpointing import Endpointer
from voice.hearing.front_end import pitch
from voice.hearing.front_end.noise_model import NoiseModel
from voice.hearing.front_end.segmenter import Segmenter
from voice.hearing.race_words.decoder import Claim, WordDecoder
from voice.hearing.race_words.seating import Seating
from voice.hearing.transcribing import Transcriber
from voice.recognisers.recogniser import Recogniser


class Channel:
    def __init__(
        self, noise_model: NoiseModel, number: int, recogniser: Recogniser, scorer: Scorer
    ) -> None:
        self._noise_model, self._number = noise_model, number
        self._segmenter = Segmenter(noise_model, number)
        self._decoder = WordDecoder(noise_model, number, recogniser, scorer)
        self._transcriber = Transcriber(recogniser, scorer, number)
        self._endpointer = Endpointer(noise_model, number, self._transcriber)

    @property
    def undecided_since(self) -> float | None:
        held = self._endpointer.held
        frame = held.span.start if held else self._segmenter.begun
        if frame is not None and not held:
            frame = self._decoder.undecided_from(frame)
        return None if frame is None else max(0, (frame - 0.5) * FRAME)

    @property
    def speaking(self) -> bool:
        return self._segmenter.voice

    def seat(self, seating: Seating) -> None:
        self._transcriber.seating = seating
        self._decoder.racers.seat(seating)

    def advance(self, grammar: Grammar, now: float, ending: bool = False) -> list[Decision]:
        """What has been decided, now that the room has heard another block."""
        segmenter, decoder, endpointer = self._segmenter, self._decoder, self._endpointer
        decisions: list[Decision] = []
        while span := segmenter.advance(ending):
            if claim := decoder.conclude(span, endpointer.after, self._is_mid_phrase):
                decisions += self._claimed(claim, grammar, now)
            elif rest := decoder.unclaimed(span):
                decisions += self._reported(endpointer.add(rest, grammar), now)
        begun = segmenter.begun if segmenter.voice else None
        if claim := decoder.follow(begun, endpointer.after, self._is_mid_phrase):
            decisions += self._claimed(claim, grammar, now)
        decisions += self._reported(
            endpointer.advance(grammar, segmenter.begun, self.speaking), now
        )
        if ending:
            decisions += self._reported(endpointer.release(grammar), now)
        for one in decisions:
            if one.command and not one.doubtful:
                self._noise_model.player_spoke(self._number, frames(one.start), frames(one.end))
        return decisions

    @property
    def _is_mid_phrase(self) -> bool:
        """Whether a card now might be the end of "red ... left"."""
        held = self._endpointer.held
        return held is not None and held.is_unfinished

    def _claimed(self, claim: Claim, grammar: Grammar, now: float) -> list[Decision]:
        """The recogniser never hears what the decoder has claimed, so nothing plays twice."""
        earlier = self._reported(self._endpointer.yield_to_cards(grammar, claim.up_to), now)
        if claim.up_to is not None:
            self._segmenter.skip_to(claim.up_to)
        return earlier + [self._card(card, now) for card in claim.cards]

    def _reported(self, segments: Sequence[Segment], now: float) -> list[Decision]:
        decisions = []
        for segment in segments:
            said = attributed(segment, self._number, now)
            cards = self._decoder.review(segment.utterance, segment.best)
            if not segment.best.text:
                # A word of the player's own need not be one that the recogniser can spell.
                is_wanted = self._transcriber.seating.signing_in
                said *= is_wanted and pitch.is_voiced(segment.utterance.audio, however_faintly=True)
            decisions += sorted(self._merged(said, cards, now), key=lambda one: one.start)
        return decisions

    def _merged(self, said: list[Decision], cards: list[Candidate], now: float) -> list[Decision]:
        """The recogniser's result and the decoder's for the same sound, with nothing twice."""
        for card in sorted(cards, key=lambda card: -card.chance):
            if any(one.command and one.command.effect == card.commands[0].effect for one in said):
                speaker = self._card(card, now)
                is_doubtful = speaker.doubtful if speaker.command else said[0].doubtful
                theirs = [
                    replace(one, voice=speaker.voice, suspect=speaker.suspect) for one in said
                ]
                others = [self._card(other, now) for other in cards if other is not card]
                return [replace(one, doubtful=is_doubtful) for one in theirs] + others
        is_own_word = any(card.action >= Action.ASK for card in cards)
        return said * (not is_own_word) + [self._card(card, now) for card in cards]

    def _card(self, card: Candidate, now: float) -> Decision:
        bare = bare_decision(card.start, card.end, self._number, now)
        if card.action < Action.ASK:
            return replace(bare, confidence=card.chance, suspect=card.voice)
        is_signed_in = card.voice in self._transcriber.seating.takes
        return card.decisions(replace(bare, voice=card.voice if is_signed_in else None))[0]
