"""Results on the speakers and the family that were left out of the fit and the thresholds."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from grammars import load_grammar
from grammars.expectation import NOTHING_EXPECTED
from grammars.understanding import understand
from training.corpus import TEST
from training.house import Event
from training.talk import examples, family_lines, is_same, is_unasked
from training.trees import Row
from voice.deciding.candidate import Action, Candidate
from voice.deciding.policy import chosen, judged
from voice.deciding.scorer import Scorer
from voice.decision import Decision

_BINS = (0, 0.1, 0.3, 0.5, 0.7, 0.9, 1.001)


def outcomes(events: Sequence[Event], decisions: Sequence[Decision]) -> list[tuple[str, str]]:
    """Each event's kind, and what came of it. At a table, a card must go to its racer."""
    found, commands = [], [d for d in decisions if d.command]
    for event in events:
        near = [d for d in commands if d.start < event.end + 0.3 and d.end > event.start - 0.3]
        if ": " in event.kind and "learned" not in event.kind:
            near = [d for d in near if d.voice and event.player in (d.voice, None)]
        if event.kind == "family talk":
            near = [d for d in near if is_unasked([d.command])]
        is_right = bool(near) and is_same([d.command for d in near], event.commands)
        kind = event.kind + ("" if event.commands else " (no command)")
        found.append((kind, _outcome(bool(near), is_right, any(d.doubtful for d in near))))
    return found


def text_outcomes(corpus: Path, scorer: Scorer) -> Iterator[tuple[str, str]]:
    """Of words that were typed, or spoken and written down without a mistake."""
    for line in (*examples(TEST), *(line for own in family_lines(corpus, TEST) for line in own)):
        grammar = load_grammar(line.context)
        meanings = understand(line.said, grammar)
        kind = "family talk" if line.is_family else "sentence" if line.commands else "table talk"
        for is_typed in (False,) if line.is_family else (True, False):
            candidates = (
                Candidate(line.said, m, meant=scorer.meant(m, is_typed)) for m in meanings
            )
            best = chosen(judged(c, scorer, grammar, NOTHING_EXPECTED) for c in candidates)
            is_right = is_same(best.commands, line.commands) and not line.is_family
            is_heeded = is_unasked(best.commands) if line.is_family else bool(best.commands)
            outcome = _outcome(is_heeded, is_right, best.action < Action.ACT)
            yield f"{'typed' if is_typed else 'text of'} {kind}", outcome


def _outcome(is_command: bool, is_right: bool, is_doubtful: bool) -> str:
    verb = "asked" if is_doubtful else "acted"
    return f"{'right' if is_right else 'wrong'}, {verb}" if is_command else "let pass"


def print_outcomes(found: Sequence[tuple[str, str]]) -> None:
    columns = ("right, acted", "right, asked", "let pass", "wrong, asked", "wrong, acted")
    by_kind: dict[str, Counter[str]] = defaultdict(Counter)
    for kind, outcome in found:
        by_kind[kind][outcome] += 1
    print(f"\n{'Per cent':48} count", *(f"{column:>13}" for column in columns))
    for kind, counts in sorted(by_kind.items()):
        shares = (100 * counts[column] / counts.total() for column in columns)
        print(f"{kind:48} {counts.total():5}", *(f"{share:13.1f}" for share in shares))


def print_calibration(scorer: Scorer, rows: Sequence[Row]) -> None:
    print("\nCalibration: the mean chance given, against the share that was right (candidates)")
    for model in sorted({row.model for row in rows}):
        own = np.array(
            [(scorer.weigh(model, r.evidence), r.truth) for r in rows if r.model == model]
        )
        bins = np.digitize(own[:, 0], _BINS)
        parts = (own[bins == n] for n in np.unique(bins))
        print(
            f"{model:22}",
            *(f"{p[:, 0].mean():.2f}: {p[:, 1].mean():.2f} ({len(p)}) " for p in parts),
        )
