"""An utterance's candidates: each meaning of each transcript, with the evidence for it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from grammars import Grammar, normalise
from grammars.command import effects
from grammars.english import is_wordless, sounds, syllables
from grammars.rudeness import bleeped
from grammars.understanding import Meaning, understand
from voice.audio import Samples
from voice.deciding.candidate import Candidate
from voice.deciding.policy import SETTLED, chosen, judged
from voice.deciding.scorer import Scorer
from voice.hearing.front_end import pitch
from voice.hearing.front_end.clipping import is_clipped
from voice.hearing.front_end.isolate import Utterance
from voice.hearing.laughter import is_all_laugh
from voice.hearing.race_words.seating import Seating
from voice.recognisers.recogniser import Recogniser, Transcript
from voice.recognisers.syllables import clarity, stressed_syllables, syllable_starts

_SAME_WORDS = 0.85  # as alike as "move now a back" and "move Noah back"

_Meanings = Sequence[tuple[Meaning, float]]  # each with the chance that it was meant


class Transcriber:
    """For one microphone."""

    def __init__(self, recogniser: Recogniser, scorer: Scorer, channel: int) -> None:
        self._recogniser, self._scorer, self._channel = recogniser, scorer, channel
        self.seating = Seating()

    def decide(
        self, utterance: Utterance, grammar: Grammar, context: Mapping[str, float]
    ) -> Candidate:
        """The chosen candidate. `context` is evidence of what went before the utterance."""
        expectation = self.seating.expectation

        @cache
        def meanings(text: str) -> _Meanings:
            found = understand(text, grammar, expectation)
            return [(meaning, self._scorer.meant(meaning, is_typed=False)) for meaning in found]

        audio, best = utterance.levelled(), Candidate(start=utterance.start, end=utterance.end)
        sound = {**context, **_sound_evidence(utterance, audio)}
        base = replace(best, model=self._recogniser.calibration, evidence=sound)
        for transcripts in self._recogniser.recognise(audio, grammar, expectation):
            written = [(transcript, meanings(transcript.text)) for transcript in transcripts]
            candidates = self._candidates(written, base, grammar)
            best = _as_worded(chosen(candidates), candidates)
            if best.chance >= SETTLED:
                break
        if best.commands:
            return best if best.is_exact else replace(best, text=bleeped(best.text))
        is_talk = (
            not is_wordless(best.text)
            and pitch.is_voiced(utterance.audio, however_faintly=self.seating.signing_in)
            and (self.seating.signing_in or not is_all_laugh(utterance.audio))
        )
        return replace(best, text=bleeped(best.text) if is_talk else "")

    def _candidates(
        self, written: Sequence[tuple[Transcript, _Meanings]], base: Candidate, grammar: Grammar
    ) -> list[Candidate]:
        """Judged, with "none of these" last."""
        expectation, (open_, (*its_own, (talk, _))) = self.seating.expectation, written[0]
        shared = {
            **base.evidence,
            "transcript words": len(normalise(open_.text).split()),
            "wordless": is_wordless(open_.text),
            "mentions": talk.mentions,
            "rules out": talk.rules_out,
        }
        searched = ((t.evidence, m[0][0]) for t, m in written if "score" in t.evidence)
        phrases = [(e, m) for e, m in searched if m.commands]  # "no one" parses, yet is only talk
        found = []
        for transcript, meanings in written:
            for meaning, meant in meanings[:-1]:
                own = effects(meaning.commands)
                rivals = [(e, m) for e, m in phrases if effects(m.commands) != own]
                is_searched = len(rivals) < len(phrases) and "score" not in transcript.evidence
                is_plain = len(meaning.commands) == 1 and meaning.commands[0].is_exact
                if meant < 1 - SETTLED or (is_searched and is_plain):
                    continue  # hopeless, or the search has better evidence for the same command
                agrees = max((p for m, p in its_own if effects(m.commands) == own), default=0)
                others = (p for m, p in its_own if effects(m.commands) != own)
                evidence = {
                    **shared,
                    **transcript.evidence,
                    **self._command_evidence(transcript, meaning, rivals, shared, grammar),
                    "meant": meant,
                    "agrees": agrees,
                    "only part": _is_only_part(transcript.text, open_.text, talk),
                    "means another": max(others, default=0),
                }
                model = f"{base.model} {transcript.kind}"
                words = replace(base, text=transcript.text, model=model, starts=transcript.starts)
                candidate = replace(words, meaning=meaning, evidence=evidence, meant=meant)
                found.append(judged(candidate, self._scorer, grammar, expectation))
        evidence = {**shared, **open_.evidence, "meant": max((p for _, p in its_own), default=0)}
        if found:
            best = max(found, key=lambda candidate: candidate.chance)
            evidence = {**best.evidence, **evidence}
        none = replace(base, text=open_.text, meaning=talk, model=f"{base.model} none of these")
        return [
            *found,
            judged(replace(none, evidence=evidence), self._scorer, grammar, expectation),
        ]

    def _command_evidence(
        self,
        transcript: Transcript,
        meaning: Meaning,
        rivals: Sequence[tuple[Mapping[str, float], Meaning]],
        sound: Mapping[str, float],
        grammar: Grammar,
    ) -> dict[str, float]:
        commands, text = meaning.commands, normalise(transcript.text)
        expectation, speaker = self.seating.expectation, self.seating.owner(self._channel)
        size = max(len(sounds(text)), 1)
        evidence: dict[str, float] = {
            "is move": grammar.is_move(commands),
            "is card": grammar.cost(commands) == "card",
            "is listed": commands[0].intent == "phrase",
            "is exact": commands[0].is_exact,
            "commands": len(commands),
            "words": len(text.split()),
            "seconds a sound": sound["seconds"] / (size + 2),
            "syllables not heard": syllables(text) - sound["syllables"],
        }
        if (likes := expectation.likes(commands[-1], speaker)) is not None:
            evidence |= {"is expected": likes, "expected commands": len(expectation.likely)}
        allowed = [(e, m) for e, m in rivals if expectation.likes(m.commands[-1]) is not False]
        moves = [e for e, m in allowed if grammar.is_move(m.commands)]
        for name, lead in ("score", "lead"), ("joint score", "joint lead"):
            if (score := transcript.evidence.get(name)) is not None:
                evidence[lead] = _lead(score, [e[name] for e, _ in allowed])
                evidence[f"{lead} over moves"] = _lead(score, [e[name] for e in moves])
                evidence[f"{name} a sound"] = score / math.sqrt(size)
        return evidence


def _as_worded(best: Candidate, candidates: Sequence[Candidate]) -> Candidate:
    """The scorer weighs what words do. A phrase's own wording is kept only if it was said."""
    own = effects(best.commands)
    same = [c for c in candidates if c.action >= best.action and effects(c.commands) == own]
    understood = [c for c in same if not c.is_exact]
    phrases = [c for c in same if c.is_exact]
    if not (own and understood and phrases):
        return best
    said = [c for c in phrases if c.evidence.get("like the transcript", 1) >= _SAME_WORDS]
    worded = max(said or understood, key=lambda candidate: candidate.chance)
    return replace(worded, chance=best.chance, action=best.action)


def _is_only_part(phrase: str, transcript: str, talk: Meaning) -> bool:
    """Whether the search only left out words that matter, as "seven" does of "not seven"."""
    part, whole = (f" {normalise(text)} " for text in (phrase, transcript))
    return talk.mentions and part != whole and part in whole


def _lead(score: float, rivals: Sequence[float]) -> float:
    """Nats ahead of all the rivals together."""
    return -math.log(sum(math.exp(min(rival - score, 20)) for rival in rivals) + 1e-4)


def _sound_evidence(utterance: Utterance, levelled: Samples) -> dict[str, float]:
    return {
        "seconds": utterance.seconds,
        "syllables": len(syllable_starts(levelled)),
        "stressed syllables": stressed_syllables(levelled),
        "clarity": clarity(levelled),
        "clipped": is_clipped(utterance.audio),
        **pitch.evidence(utterance.audio),
    }
