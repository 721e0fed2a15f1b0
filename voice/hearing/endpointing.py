"""Says when an utterance has ended, and whether the next sound continues it."""

from dataclasses import replace

from grammars import Grammar, normalise
from grammars.command import effects
from grammars.english import SENTENCE_OPENERS
from grammars.prediction import could_continue
from grammars.understanding import Meaning
from voice.audio import RATE
from voice.audio.spectra import FRAME, HOP, frames
from voice.deciding.candidate import Action
from voice.hearing.corrections import Segment, completed, corrects, stutters
from voice.hearing.front_end.isolate import Utterance, isolate
from voice.hearing.front_end.noise_model import NoiseModel
from voice.hearing.front_end.segmenter import LONGEST, Span
from voice.hearing.laughter import laugh_end
from voice.hearing.transcribing import Transcriber
from voice.settings import USUAL_PAUSE

# How long a pause may be and still be inside one utterance: after the start of a phrase
# ("blue ... right"), after talk ("I have two ... left") and after a command that
# people also begin sentences with ("right, my turn"). Longer is safer, and slower to answer.
_UNFINISHED_WAIT, _TALK_WAIT, _OPENER_WAIT = frames(0.7), frames(0.4), frames(0.256)
_SHORT = 1.2  # seconds: a word, or a stumble before one
_MOST_PIECES = 4  # of a move and its retraction: "left ... oh ... no ... wait"


class Endpointer:
    """For one microphone. It holds the latest utterance until nothing more can join it."""

    def __init__(self, noise_model: NoiseModel, channel: int, transcriber: Transcriber) -> None:
        self._noise_model, self._channel, self._transcriber = noise_model, channel, transcriber
        self.held: Segment | None = None
        self.after = 0  # the frame at which the last sound ended
        self._talk: Segment | None = None  # the last utterance that held no command
        self._given: Segment | None = None  # the last utterance, if it held one
        self._since_move: list[Segment] = []  # the last move, and the few utterances after it
        self._goes_on_to: Span | None = None  # held talk is transcribed again only when it ends

    def add(self, span: Span, grammar: Grammar) -> list[Segment]:
        """Takes the next sound. Returns the utterances that it shows to have ended."""
        if not (utterance := isolate(self._noise_model, self._channel, span, self.after)):
            return []
        held = self.held
        follows = held is not None and span.start <= self._deadline(held)
        if held and follows and self._is_long_talk(held, span, utterance):
            self._goes_on_to, self.after = span, span.end
            return []
        self._catch_up(grammar)
        said = self._segment(span, self.after, utterance, grammar, self.held or self._talk)
        if self.held and follows and (joined := self._joined(self.held, said)):
            self.held, self.after = joined, span.end
            return []
        given = None if held or not said.best.text else self._given
        if given and span.start <= given.span.end + self._longest_pause:
            said = completed(given, said, lambda: self._spliced(given, said)) or said
        if not said.best.text:
            return [said]
        ended, self.held, self.after = self.release(grammar), said, span.end
        return ended

    def advance(self, grammar: Grammar, begun: int | None, is_voice: bool) -> list[Segment]:
        """The held utterance, if it has waited long enough. A sound may have `begun` since."""
        if self.held and self._has_waited(self.held, begun, is_voice):
            self._catch_up(grammar)
            if self._has_waited(self.held, begun, is_voice):
                return self.release(grammar)
        return []

    def release(self, grammar: Grammar) -> list[Segment]:
        """Ends the held utterance now."""
        self._catch_up(grammar)
        said, self.held = self.held, None
        if said is None:
            return []
        if said.grammar is not grammar:
            again = self._segment(said.span, said.after, said.utterance, grammar, self._talk)
            said = replace(again, takes_back=said.takes_back)
        given, self._given = self._given, said if said.best.commands else None
        self._talk = None if said.best.commands else said
        since_move, is_near = self._since_move, 0 < len(self._since_move) < _MOST_PIECES
        self._since_move = [said] if said.is_move else [*since_move, said] * is_near
        if given and stutters(given, said):
            return []
        takes_back = said.takes_back or bool(since_move and corrects(since_move, said))
        return [replace(said, takes_back=takes_back)]

    def yield_to_cards(self, grammar: Grammar, up_to: int | None) -> list[Segment]:
        """The race-word decoder has claimed the sound, up to that frame."""
        ended = self.release(grammar)
        self._given, self._since_move = None, []
        self.after = self.after if up_to is None else up_to
        return ended

    @property
    def _longest_pause(self) -> int:
        """In frames, and a little more, since a word seems to end before it does."""
        return frames(self._transcriber.seating.longest_pause + 0.15)

    def _deadline(self, held: Segment) -> int:
        """The frame at which silence has ended it."""
        if self._goes_on_to:
            return self._goes_on_to.end + _TALK_WAIT
        seating, best = self._transcriber.seating, held.best
        is_racing = bool(seating.at(self._channel))
        if seating.signing_in and " " not in best.text:
            wait = 0
        elif seating.longest_pause > USUAL_PAUSE and not (is_racing and best.commands):
            wait = self._longest_pause
        elif held.is_unfinished:
            # "Blue" and "open suitcase" are answered as they stand, and a race cannot wait.
            wait = _UNFINISHED_WAIT if best.is_exact or is_racing else self._longest_pause
        elif held.is_sure_phrase:
            wait = _OPENER_WAIT if best.text in SENTENCE_OPENERS else 0
        else:
            wait = _TALK_WAIT
        return held.span.end + wait

    def _has_waited(self, held: Segment, begun: int | None, is_voice: bool) -> bool:
        now, deadline = self._noise_model.now, self._deadline(held)
        if deadline == held.span.end or (held.best.commands and now - held.span.start > LONGEST):
            return True
        if begun is None or begun > deadline:
            return now >= deadline
        # A new sound has a moment more to show that it is a voice, and not a breath.
        return bool(held.best.commands) and not is_voice and now >= deadline + frames(0.1)

    def _is_long_talk(self, held: Segment, span: Span, utterance: Utterance) -> bool:
        """Whether the sound is more of a sentence, and need not be heard by itself."""
        is_talk = not held.best.commands and not held.is_unfinished
        is_long = max(held.utterance.seconds, utterance.seconds) > _SHORT or self._goes_on_to
        is_near = span.start - (self._goes_on_to or held.span).end <= _TALK_WAIT
        fits = span.end - held.span.start <= LONGEST and not held.is_spliced
        return bool(is_talk and is_long and is_near and fits and _is_alike(held, utterance))

    def _catch_up(self, grammar: Grammar) -> None:
        if self.held and (last := self._goes_on_to):
            self.held, self._goes_on_to = self._whole(self.held, last, grammar) or self.held, None

    def _joined(self, held: Segment, said: Segment) -> Segment | None:
        """What to hold in place of both sounds. None if they stand apart."""
        first, second = held.best, said.best
        is_slow = held.is_spliced or said.span.start - held.span.end > _UNFINISHED_WAIT
        length = len(held.utterance.audio) // HOP + said.span.end - said.span.start
        if (length if is_slow else said.span.end - held.span.start) > LONGEST:
            return None
        is_apart = not (second.text and _is_alike(held, said.utterance))
        if not held.is_unfinished and (is_apart or (held.is_sure_phrase and second.is_exact)):
            return None
        whole = self._spliced(held, said) if is_slow else self._whole(held, said.span, said.grammar)
        if whole is None or (is_apart and not whole.best.commands):
            return None
        if first.commands and (done := completed(held, said, lambda: whole)):
            return replace(done, takes_back=held.takes_back)
        is_same = effects(second.commands) == effects(whole.best.commands)
        if second.is_exact and second.text == whole.best.text:
            return said  # the first sound added nothing but an early start
        is_better = is_same or second.chance > whole.best.chance * bool(whole.best.commands)
        if (
            second.is_exact
            and is_better
            and not (held.is_unfinished or whole.best.meaning.rules_out)
        ):
            is_own = first.commands and effects(first.commands) != effects(second.commands)
            return None if is_own else said  # else the first was only a stumble
        return whole

    def _whole(self, first: Segment, last: Span, grammar: Grammar) -> Segment | None:
        span = Span(first.span.start, last.end, last.cut_off)
        if not (utterance := isolate(self._noise_model, self._channel, span, first.after)):
            return None
        whole = self._segment(span, first.after, utterance, grammar, self._talk)
        return replace(whole, takes_back=first.takes_back)

    def _spliced(self, first: Segment, second: Segment) -> Segment:
        span = Span(first.span.start, second.span.end, second.span.cut_off)
        utterance, grammar = first.utterance.spliced(second.utterance), second.grammar
        text = normalise(f"{first.best.text} {second.best.text}")
        commands = grammar.parse(text)
        if (len(commands) == 1 and second.best.commands) or could_continue(grammar, text):
            # The pieces fit as they were heard, and a splice can sound like a word of its own.
            best = replace(second.best, text=text, meaning=Meaning(commands))
            whole = Segment(span, first.after, utterance, best, grammar)
        else:
            whole = self._segment(span, first.after, utterance, grammar, None)
        return replace(whole, takes_back=first.takes_back, is_spliced=True)

    def _segment(
        self, span: Span, after: int, utterance: Utterance, grammar: Grammar, before: Segment | None
    ) -> Segment:
        context = self._noise_model.evidence(self._channel, span.start, span.end)
        pause = (span.start - before.span.end) * FRAME if before else _SHORT
        if before and pause < _SHORT and not (before.is_unfinished or before.is_sure_phrase):
            context |= {
                "pause before": pause,
                "seconds before": before.utterance.seconds,
                "words before": len(before.best.text.split()),
                "certainty before": before.best.evidence.get("certainty", 1.0),
            }
        best = self._transcriber.decide(utterance, grammar, context)
        is_one_command = len(best.commands) == 1 and best.action is Action.ACT
        is_brief = utterance.seconds < 2 * _SHORT and not self._transcriber.seating.signing_in
        end = laugh_end(utterance.audio) if is_brief and not is_one_command else None
        if end and end < len(utterance.audio) / RATE:
            laugh, rest = utterance.split(end)
            if rest.seconds and not self._transcriber.decide(laugh, grammar, context).text:
                utterance, best = rest, self._transcriber.decide(rest, grammar, context)
        return Segment(span, after, utterance, best, grammar)


def _is_alike(held: Segment, utterance: Utterance) -> bool:
    """A sound 14 dB weaker than its neighbour is a breath, a knock or somebody else."""
    quieter, louder = sorted((held.utterance.level, utterance.level))
    return louder <= 5 * quieter
