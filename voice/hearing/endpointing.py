"""One microphone's utterances: when to answer, when to wait for more, and what to report."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from grammars import Grammar, normalise
from grammars.command import TAKE_BACK
from grammars.english import SENTENCE_OPENERS
from grammars.prediction import could_continue
from grammars.understanding import Meaning
from voice.audio import RATE
from voice.audio.spectra import FRAME, HOP, frames
from voice.decision import Decision
from voice.hearing.attribution import attributed, unworded
from voice.hearing.corrections import Recognised, completed, corrects, stutters
from voice.hearing.front_end import pitch
from voice.hearing.front_end.clipping import is_clipped
from voice.hearing.front_end.isolate import Utterance, isolate
from voice.hearing.front_end.noise_model import NoiseModel
from voice.hearing.front_end.segmenter import LONGEST, Segmenter, Span
from voice.hearing.interpreting import interpreted
from voice.hearing.laughter import is_false_start, is_no_speech, laugh_end
from voice.hearing.race_words.decoder import Claim, WordDecoder
from voice.hearing.race_words.seating import Seating
from voice.recognisers.recogniser import RACE_INTENTS, Recogniser, Recognition
from voice.settings import USUAL_PAUSE

# How long a pause may be and still be inside one utterance: after the start of a phrase
# ("blue ... right"), after talk ("I have two ... left") and after a command that
# people also begin sentences with ("right, my turn"). Longer is safer, and slower to answer.
_UNFINISHED_WAIT, _TALK_WAIT, _OPENER_WAIT = frames(0.7), frames(0.4), frames(0.256)
_PAUSE_MARGIN = 0.15  # seconds, since a word seems to end before it does
# How much longer a command waits for a sound that has begun to show that it is a voice.
_VOWEL_WAIT = frames(0.1)
# A command with less confidence may be clatter, if it has no pitch, or half of a longer phrase.
_CLEAR = 0.9
# A command with less confidence than this is taken for talk if talk came this soon before it.
_SHAKY, _AMID_TALK = 0.8, frames(1.4)
_TALK_WORDS = 4  # after more words than this that are no command, no more can make one
# In amplitude: a sound so much weaker than its neighbour is a breath or a knock.
_OTHER_SOURCE = 5.0
_LONGEST_STUMBLE = 1.2  # seconds
_FRAGMENT = 0.75  # of the word's length; with more, it is a card of its own


class Endpointer:
    def __init__(self, noise_model: NoiseModel, number: int, recogniser: Recogniser) -> None:
        self._noise_model, self._number = noise_model, number
        self._recogniser = recogniser
        self._segmenter = Segmenter(noise_model, number)
        self._decoder = WordDecoder(noise_model, number, recogniser)
        self._signing_in = False
        self._held: Recognised | None = None
        self._given: Recognised | None = None  # the last utterance, if it held a command
        self._longest_pause = USUAL_PAUSE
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
        self._signing_in, self._longest_pause = seating.signing_in, seating.longest_pause
        self._decoder.seat(seating)

    def advance(self, grammar: Grammar, decided: float, ending: bool = False) -> list[Decision]:
        """What has been decided, now that the room has heard another block."""
        segmenter, decoder = self._segmenter, self._decoder
        heard: list[Decision] = []
        while span := segmenter.advance(ending):
            claim = decoder.conclude(span, self._after, grammar, self._is_mid_phrase)
            if claim:
                heard += self._yield_to(claim, grammar, decided)
            elif rest := decoder.unclaimed(span):
                for said in self._take(rest, grammar):
                    heard += self._report(said, grammar, decided)
        begun = segmenter.begun if segmenter.voice else None
        if claim := decoder.follow(begun, self._after, grammar, self._is_mid_phrase):
            heard += self._yield_to(claim, grammar, decided)
        if (held := self._held) and (ending or self._has_waited(held)):
            self._held = None
            heard += self._report(held, grammar, decided)
        for one in heard:
            if one.command and not one.doubtful:
                self._noise_model.player_spoke(self._number, frames(one.start), frames(one.end))
        return heard

    @property
    def _pause(self) -> int:
        """The longest that is still inside a phrase, in frames."""
        return frames(self._longest_pause + _PAUSE_MARGIN)

    @property
    def _is_mid_phrase(self) -> bool:
        """Whether a card now might be the end of "red ... left"."""
        return self._held is not None and self._held.is_unfinished

    def _yield_to(self, claim: Claim, grammar: Grammar, decided: float) -> list[Decision]:
        """The recogniser never hears what the decoder has claimed, so nothing plays twice."""
        held, self._held = self._held, None
        earlier = self._report(held, grammar, decided) if held else []
        self._given = None
        if claim.up_to is not None:
            self._segmenter.skip_to(claim.up_to)
            self._after = claim.up_to
        return earlier + [guess.heard(self._number, decided) for guess in claim.guesses]

    def _has_waited(self, held: Recognised) -> bool:
        wait, begun = self._wait(held), self._segmenter.begun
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

    def _take(self, span: Span, grammar: Grammar) -> list[Recognised]:
        """Holds the new utterance, joined to the held one if they are one. Returns what is done."""
        utterance = isolate(self._noise_model, self._number, span, self._after)
        if utterance is None:
            return []
        held = self._held
        alone = cache(lambda: self._recognise(span, self._after, utterance, grammar))
        follows = held is not None and span.start <= held.span.end + self._wait(held)
        if held and follows and (joined := self._joined(held, span, alone, grammar)):
            self._held, self._after = joined, span.end
            return []
        said = alone()
        given = None if held or not said.recognition.text else self._given
        if given and span.start <= given.span.end + self._pause:
            said = completed(given, said, lambda: self._spliced(given, alone())) or said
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
        self, held: Recognised, span: Span, alone: Callable[[], Recognised], grammar: Grammar
    ) -> Recognised | None:
        """Both as one utterance, if they are. Each is recognised only when that could matter."""
        whole = Span(held.span.start, span.end, span.cut_off)
        first, unfinished = held.recognition, held.is_unfinished
        is_slow = held.is_spliced or span.start - held.span.end > _UNFINISHED_WAIT
        sound = len(held.utterance.audio) // HOP + span.end - span.start
        if (sound if is_slow else whole.end - whole.start) > LONGEST:
            return None
        is_talk = not first.commands and not unfinished and first.text.count(" ") >= _TALK_WORDS
        if (is_talk or (_is_clear(first) and not unfinished)) and _stand_apart(held, alone()):
            return None
        if is_slow:
            joined = self._spliced(held, alone())
        elif not (utterance := isolate(self._noise_model, self._number, whole, held.after)):
            return None
        elif is_talk:
            second = alone().recognition
            text = f"{first.text} {second.transcript or second.text}"
            talk = Recognition(text, transcript=text, certainty=first.certainty)
            recognition, meaning = interpreted(talk, grammar)
            return Recognised(whole, held.after, utterance, recognition, grammar, meaning)
        else:
            joined = self._recognise(whole, held.after, utterance, grammar)
        commands = joined.recognition.commands
        is_one_word = " " not in (joined.recognition.text if joined.is_exact else first.text)
        is_plain = joined.is_exact or (bool(commands) and not joined.recognition.doubtful)
        may_be_idle = is_one_word and is_plain and not _is_clear(first)
        if may_be_idle and _effects(alone().recognition) == _effects(joined.recognition):
            return alone()  # the first sound added nothing but an early start
        if len(commands) != 1 and not joined.meaning.rules_out and _is_stumble(held, alone):
            return alone()
        if commands or not _stand_apart(held, alone()):
            return replace(joined, takes_back=held.takes_back)
        return None

    def _spliced(self, first: Recognised, second: Recognised) -> Recognised:
        whole = Span(first.span.start, second.span.end, second.span.cut_off)
        utterance, grammar = first.utterance.spliced(second.utterance), second.grammar
        text = f"{first.recognition.text} {second.recognition.text}"
        if len(commands := grammar.parse(text)) == 1 or could_continue(grammar, text):
            # The pieces fit as they were heard, and a splice can sound like a word of its own.
            confidence = min(first.recognition.confidence, second.recognition.confidence)
            heard = Recognition(normalise(text), commands, confidence, second.recognition.doubtful)
            return Recognised(
                whole, first.after, utterance, heard, grammar, Meaning(), is_spliced=True
            )
        return replace(self._recognise(whole, first.after, utterance, grammar), is_spliced=True)

    def _recognise(
        self, span: Span, after: int, utterance: Utterance, grammar: Grammar
    ) -> Recognised:
        recognition, meaning = self._interpret(utterance, grammar)
        is_one_command = len(recognition.commands) == 1 and not recognition.doubtful
        end = None if is_one_command or self._signing_in else laugh_end(utterance.audio)
        if end and end < len(utterance.audio) / RATE:
            laugh, rest = utterance.split(end)
            if not self._interpret(laugh, grammar)[0].text:
                utterance, (recognition, meaning) = rest, self._interpret(rest, grammar)
        return Recognised(span, after, utterance, recognition, grammar, meaning)

    def _interpret(self, utterance: Utterance, grammar: Grammar) -> tuple[Recognition, Meaning]:
        heard = self._recogniser.recognise(utterance.levelled(), grammar)
        if not _is_clear(heard) and is_clipped(utterance.audio):
            # Restoring a shout's peaks helps most words, and spoils a few.
            raw = self._recogniser.recognise(utterance.levelled(restores_peaks=False), grammar)
            is_surer = not heard.commands or raw.confidence > heard.confidence
            heard = raw if grammar.is_move(raw.commands) and is_surer else heard
        is_likely = bool(heard.commands) and not heard.doubtful
        is_a_voice = pitch.is_voiced(utterance.audio, self._signing_in or is_likely)
        if not (_is_clear(heard) or is_a_voice or (is_likely and is_clipped(utterance.audio))):
            heard = Recognition()
        recognition, meaning = interpreted(heard, grammar)
        is_meant = recognition.commands and (meaning.commands or recognition.confidence >= _SHAKY)
        if not (is_meant or self._signing_in) and is_no_speech(heard, utterance.audio):
            return Recognition(), Meaning()
        return recognition, meaning

    def _wait(self, said: Recognised) -> int:
        """Frames of silence after which it is over."""
        recognition, pause = said.recognition, self._pause
        is_racing = self._decoder.is_listening
        if self._longest_pause > USUAL_PAUSE and not (is_racing and recognition.commands):
            return pause
        if said.is_unfinished:
            # "Blue" and "open suitcase" are answered as they stand, and a race cannot wait.
            return _UNFINISHED_WAIT if said.is_exact or is_racing else pause
        if not said.is_exact:
            return _TALK_WAIT
        if recognition.confidence < _SHAKY:
            is_raced = recognition.commands[-1].intent in RACE_INTENTS
            return _TALK_WAIT if is_raced else _UNFINISHED_WAIT
        return _OPENER_WAIT if recognition.text in SENTENCE_OPENERS else 0

    def _report(self, said: Recognised, grammar: Grammar, decided: float) -> list[Decision]:
        if said.grammar is not grammar:
            again = self._recognise(said.span, said.after, said.utterance, grammar)
            said = replace(again, takes_back=said.takes_back)
        if given := self._given:
            said = replace(said, takes_back=said.takes_back or corrects(given, said))
            if stutters(given, said):
                self._given = said
                return []
        recognition, utterance = said.recognition, said.utterance
        if (
            not recognition.text
            and self._signing_in
            and pitch.is_voiced(utterance.audio, however_faintly=True)
        ):
            # A word of the player's own need not be one that the recogniser can spell.
            return [unworded(utterance, self._number, decided)]
        is_shaky = recognition.confidence < _SHAKY and (said.is_exact or recognition.doubtful)
        is_amid_talk = said.span.start - self._talk_ended < _AMID_TALK
        is_television = recognition.confidence < _CLEAR and self._noise_model.may_be_interference(
            self._number, said.span.start, said.span.end
        )
        if (is_shaky and is_amid_talk) or is_television:
            recognition = replace(recognition, commands=(), doubtful=False)
        if recognition.text and not recognition.commands:
            self._talk_ended = said.span.end
        heard = attributed(utterance, recognition, self._number, decided)
        self._given = said if recognition.commands and heard[0].command else None
        if said.takes_back and heard:
            heard.insert(
                0, replace(heard[0], text=TAKE_BACK.text, command=TAKE_BACK, doubtful=False)
            )
        return self._decoder.review(heard, recognition, utterance, decided)


def _is_clear(recognition: Recognition) -> bool:
    is_exact = bool(recognition.commands) and recognition.commands[0].is_exact
    return is_exact and recognition.confidence >= _CLEAR


def _effects(recognition: Recognition) -> list[object]:
    return [command.effect for command in recognition.commands]


def _is_stumble(held: Recognised, alone: Callable[[], Recognised]) -> bool:
    """Whether the held sound only gets in the way of the command after it."""
    first = held.recognition
    if held.is_unfinished or _is_clear(first) or held.utterance.seconds > _LONGEST_STUMBLE:
        return False
    second = alone()
    is_shorter = held.utterance.seconds < _FRAGMENT * second.utterance.seconds
    is_command = _is_clear(second.recognition) and not held.meaning.rules_out
    return (
        is_command
        and (is_shorter or not first.commands)
        and is_false_start(first, second.recognition)
    )


def _stand_apart(first: Recognised, second: Recognised) -> bool:
    """Whether two sounds in a row should be judged one by one."""
    quieter, louder = sorted((first.utterance.level, second.utterance.level))
    if not second.recognition.text or louder > _OTHER_SOURCE * quieter:
        return True
    if first.recognition.text in SENTENCE_OPENERS:
        return second.is_exact
    return first.is_exact and bool(second.recognition.commands)
