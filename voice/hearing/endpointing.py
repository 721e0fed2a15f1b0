"""One microphone's utterances: when to answer, when to wait for more, and what to report."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from grammars import Grammar
from grammars.english import SENTENCE_OPENERS
from grammars.prediction import could_continue
from voice.audio.spectra import FRAME, frames
from voice.heard import Heard
from voice.hearing.attribution import attributed
from voice.hearing.front_end import pitch
from voice.hearing.front_end.isolate import Utterance, isolate
from voice.hearing.front_end.noise_model import NoiseModel
from voice.hearing.front_end.segmenter import LONGEST, Segmenter, Span
from voice.hearing.race_words.decoder import Claim, WordDecoder
from voice.hearing.race_words.seating import Seating
from voice.hearing.speaker_id.voice_book import VoiceBook
from voice.recognisers.recogniser import RACE_INTENTS, Recogniser, Recognition

# How long a pause may be and still be inside one utterance: after the start of a phrase
# ("blue ... right"), after talk ("I have two ... left") and after a command that
# people also begin sentences with ("right, my turn"). Longer is safer, and slower to answer.
_UNFINISHED_WAIT, _TALK_WAIT, _OPENER_WAIT = frames(0.7), frames(0.4), frames(0.256)
# How much longer a command waits for a sound that has begun to show that it is a voice.
_VOWEL_WAIT = frames(0.1)
# A command with less confidence may be clatter, if it has no pitch, or half of a longer phrase.
_CLEAR = 0.9
# A command with less confidence than this is taken for talk if talk came this soon before it.
_SHAKY, _AMID_TALK = 0.8, frames(1.4)
_TALK_WORDS = 4  # after more words than this that are no command, no more can make one
# In amplitude: a sound so much weaker than its neighbour is a breath or a knock.
_OTHER_SOURCE = 5.0


@dataclass(frozen=True)
class _Recognised:
    span: Span
    after: int  # the frame at which the utterance before it ended
    utterance: Utterance
    recognition: Recognition
    grammar: Grammar


class Endpointer:
    def __init__(
        self, noise_model: NoiseModel, number: int, recogniser: Recogniser, voices: VoiceBook | None
    ) -> None:
        self._noise_model, self._number = noise_model, number
        self._recogniser, self._voices = recogniser, voices
        self._segmenter = Segmenter(noise_model, number)
        self._decoder = WordDecoder(noise_model, number, recogniser)
        self._signing_in = False
        self._held: _Recognised | None = None
        self._after = 0
        self._talk_ended = -_AMID_TALK

    @property
    def undecided_since(self) -> float | None:
        frame = self._held.span.start if self._held else self._segmenter.begun
        if frame is not None and not self._held:
            frame = self._decoder.undecided_from(frame)
        return None if frame is None else max(0, (frame - 0.5) * FRAME)

    @property
    def speaking(self) -> bool:
        return self._segmenter.voice

    def seat(self, seating: Seating) -> None:
        self._signing_in = seating.signing_in
        self._decoder.seat(seating)

    def advance(self, grammar: Grammar, decided: float, ending: bool = False) -> list[Heard]:
        """What has been decided, now that the room has heard another block."""
        segmenter, decoder = self._segmenter, self._decoder
        heard: list[Heard] = []
        while span := segmenter.advance(ending):
            claim = decoder.conclude(span, self._after, grammar, self._is_mid_phrase(grammar))
            if claim:
                heard += self._yield_to(claim, grammar, decided)
            elif rest := decoder.unclaimed(span):
                for said in self._take(rest, grammar):
                    heard += self._report(said, grammar, decided)
        begun = segmenter.begun if segmenter.voice else None
        if claim := decoder.follow(begun, self._after, grammar, self._is_mid_phrase(grammar)):
            heard += self._yield_to(claim, grammar, decided)
        if (held := self._held) and (ending or self._has_waited(held, grammar)):
            self._held = None
            heard += self._report(held, grammar, decided)
        return heard

    def _is_mid_phrase(self, grammar: Grammar) -> bool:
        """Whether a card now might be the end of "red ... left"."""
        return self._held is not None and could_continue(grammar, self._held.recognition.text)

    def _yield_to(self, claim: Claim, grammar: Grammar, decided: float) -> list[Heard]:
        """The recogniser never hears what the decoder has claimed, so nothing plays twice."""
        held, self._held = self._held, None
        earlier = self._report(held, grammar, decided) if held else []
        if claim.up_to is not None:
            self._segmenter.skip_to(claim.up_to)
            self._after = claim.up_to
        return earlier + [guess.heard(self._number, decided) for guess in claim.guesses]

    def _has_waited(self, held: _Recognised, grammar: Grammar) -> bool:
        wait, begun = _wait(held, grammar), self._segmenter.begun
        if self._signing_in and " " not in held.recognition.text:
            wait = 0
        overlong = self._noise_model.now - held.span.start > LONGEST and held.recognition.commands
        if overlong or not wait:  # a breath after a whole command is no reason to hold it
            return True
        deadline = held.span.end + wait
        if begun is None or begun > deadline:
            return self._noise_model.now >= deadline
        only_breath = held.recognition.commands and not self._segmenter.voice
        return bool(only_breath) and self._noise_model.now >= deadline + _VOWEL_WAIT

    def _take(self, span: Span, grammar: Grammar) -> list[_Recognised]:
        """Holds the new utterance, joined to the held one if they are one. Returns what is done."""
        utterance = isolate(self._noise_model, self._number, span, self._after)
        if utterance is None:
            return []
        held = self._held
        alone = cache(lambda: self._recognise(span, self._after, utterance, grammar))
        follows = held is not None and span.start <= held.span.end + _wait(held, grammar)
        if held and follows and (joined := self._joined(held, span, alone, grammar)):
            self._held, self._after = joined, span.end
            return []
        said = alone()
        if not said.recognition.text:
            return [said] if self._signing_in or self._decoder.is_listening else []
        if held and follows and not _stand_apart(held, said) and not held.recognition.commands:
            # Talk too long to hold in one piece. Its last word is still no command.
            said = replace(said, recognition=Recognition(said.recognition.text))
        if held and follows and not _is_clear(held.recognition) and not said.recognition.commands:
            # An unclear sound that talk follows at once was more likely the breath before it.
            held = replace(held, recognition=Recognition(held.recognition.text))
        self._held, self._after = said, span.end
        return [held] if held else []

    def _joined(
        self, held: _Recognised, span: Span, alone: Callable[[], _Recognised], grammar: Grammar
    ) -> _Recognised | None:
        """Both as one utterance, if they are. Each is recognised only when that could matter."""
        whole = Span(held.span.start, span.end, span.cut_off)
        if whole.end - whole.start > LONGEST:
            return None
        first, unfinished = held.recognition, could_continue(grammar, held.recognition.text)
        is_talk = not first.commands and not unfinished and first.text.count(" ") >= _TALK_WORDS
        if (is_talk or (_is_clear(first) and not unfinished)) and _stand_apart(held, alone()):
            return None
        utterance = isolate(self._noise_model, self._number, whole, held.after)
        if utterance is None:
            return None
        if is_talk:
            talk = Recognition(f"{first.text} {alone().recognition.text}")
            return _Recognised(whole, held.after, utterance, talk, grammar)
        joined = self._recognise(whole, held.after, utterance, grammar)
        return joined if joined.recognition.commands or not _stand_apart(held, alone()) else None

    def _recognise(
        self, span: Span, after: int, utterance: Utterance, grammar: Grammar
    ) -> _Recognised:
        recognition = self._recogniser.recognise(utterance.levelled(), grammar)
        if not _is_clear(recognition) and not pitch.is_voiced(utterance.audio, self._signing_in):
            recognition = Recognition()
        return _Recognised(span, after, utterance, recognition, grammar)

    def _report(self, said: _Recognised, grammar: Grammar, decided: float) -> list[Heard]:
        if said.grammar is not grammar:
            said = self._recognise(said.span, said.after, said.utterance, grammar)
        recognition, utterance = said.recognition, said.utterance
        if (
            not recognition.text
            and self._signing_in
            and pitch.is_voiced(utterance.audio, however_faintly=True)
        ):
            # A word of the player's own need not be one that the recogniser can spell.
            times = utterance.start, min(utterance.end, decided), decided
            return [Heard(self._number, *times, "", audio=utterance.audio)]
        if recognition.confidence < _SHAKY and said.span.start - self._talk_ended < _AMID_TALK:
            recognition = replace(recognition, commands=(), doubtful=False)
        if recognition.text and not recognition.commands:
            self._talk_ended = said.span.end
        heard = attributed(utterance, recognition, self._number, decided, self._voices)
        return self._decoder.review(heard, recognition, utterance, decided)


def _is_clear(recognition: Recognition) -> bool:
    return bool(recognition.commands) and recognition.confidence >= _CLEAR


def _wait(said: _Recognised, grammar: Grammar) -> int:
    recognition = said.recognition
    if could_continue(grammar, recognition.text):
        return _UNFINISHED_WAIT
    if recognition.commands and recognition.confidence < _SHAKY:
        return _TALK_WAIT if recognition.commands[-1].intent in RACE_INTENTS else _UNFINISHED_WAIT
    if not recognition.commands:
        return _TALK_WAIT
    return _OPENER_WAIT if recognition.text in SENTENCE_OPENERS else 0


def _stand_apart(first: _Recognised, second: _Recognised) -> bool:
    """Whether two sounds in a row should be judged one by one."""
    quieter, louder = sorted((first.utterance.level, second.utterance.level))
    if not second.recognition.text or louder > _OTHER_SOURCE * quieter:
        return True
    return bool(first.recognition.commands and second.recognition.commands)
