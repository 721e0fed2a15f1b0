"""Runs a scene through the real listener, and notes each candidate's evidence beside the truth."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from grammars.understanding import understand
from training.house import Event, Scene
from training.talk import is_same
from training.trees import Row
from voice.audio import RATE
from voice.deciding.candidate import Candidate
from voice.deciding.policy import SETTLED
from voice.deciding.scorer import Scorer
from voice.decision import Decision
from voice.hearing.listener import Listener
from voice.recognisers.recogniser import Recogniser

_SAME_ONSET = 0.25  # seconds


class Witness(Scorer):
    """Until a model has been fitted, it answers with the truth in that model's place."""

    def __init__(self, weights: Mapping[str, Any], scene: Scene, is_thorough: bool) -> None:
        """If it `is_thorough` nothing is ever settled, so that all evidence is gathered."""
        super().__init__(weights)
        self.rows: list[Row] = []
        self._scene, self._most = scene, SETTLED - 0.01 if is_thorough else 1

    def chance(self, candidate: Candidate) -> float:
        truth = self._card_truth(candidate) if candidate.voice else self._truth(candidate)
        if truth is not None:
            cost = candidate.commands and (
                candidate.cost or self._scene.grammar.cost(candidate.commands)
            )
            weight = math.sqrt(candidate.meant)  # a hopeless meaning teaches little about sound
            row = Row(
                candidate.model, candidate.evidence, truth, weight, candidate.meant, cost or ""
            )
            self.rows.append(row)
        if candidate.model in self.models:
            return min(super().chance(candidate), self._most)
        return candidate.meant * (0.1 + 0.8 * (truth or 0))

    def _truth(self, candidate: Candidate) -> float | None:
        """How far it was heard rightly. None for a piece of a command, which is neither."""
        event, share = self._overlapped(candidate)
        if event is None:
            return float(not candidate.commands)
        if not candidate.commands:
            return None if event.commands and share < 0.5 else float(not event.commands)
        is_piece = candidate.end < event.end - 0.3 or candidate.start > event.start + 0.3
        if is_piece and " " in event.text and not candidate.is_exact:
            return None  # it waits, and is joined to the rest
        if is_same(candidate.commands, event.commands):
            return 1.0 if share >= 0.5 else None
        if event.kind.endswith("onlooker") or len(self._near(candidate)) > 1:
            return None  # the recogniser cannot know whose word it is, or which of two is wanted
        # The words may have been heard rightly, and only seemed to mean this.
        meanings = understand(event.text, self._scene.grammar)
        same = (m for m in meanings if is_same(m.commands, candidate.commands))
        return min(1.0, max((self.meant(m, False) for m in same), default=0) / candidate.meant)

    def _card_truth(self, card: Candidate) -> float:
        for event in self._near(card):
            if event.player == card.voice and is_same(card.commands, event.commands):
                if " " in event.text:  # only the recogniser can tell "go left" from "not left"
                    return float("phrase agrees" in card.evidence)
                return float(
                    card.start < event.start + _SAME_ONSET
                    or "steps after own claim" not in card.evidence
                )
        return 0.0

    def _near(self, candidate: Candidate) -> list[Event]:
        return [e for e in self._scene.events if _overlap(e, candidate) > 0]

    def _overlapped(self, candidate: Candidate) -> tuple[Event | None, float]:
        """The event that it overlaps most, and how much of that it covers, up to a second."""
        event = max(self._near(candidate), key=lambda e: _overlap(e, candidate), default=None)
        if event is None:
            return None, 0
        return event, _overlap(event, candidate) / min(
            event.end - event.start, 0.4 + 0.3 * event.text.count(" ")
        )


def _overlap(event: Event, candidate: Candidate) -> float:
    return min(event.end, candidate.end) - max(event.start, candidate.start)


def listen(scene: Scene, recogniser: Recogniser, scorer: Scorer) -> list[Decision]:
    listener, decisions, read = Listener(recogniser, scene.grammar, 1, scorer), [], 0
    reference = np.zeros_like(scene.audio) if scene.reference is None else scene.reference
    for at, seating in (*scene.seatings, (len(scene.audio) / RATE, None)):
        block = slice(read, read := max(read, round(at * RATE) * bool(read or seating is None), 1))
        decisions += listener.feed(scene.audio[block, None], reference[block])
        if seating:
            listener.seat(seating)
    return decisions + listener.flush()
