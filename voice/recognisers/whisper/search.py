"""A beam search through a grammar's phrases, beside Whisper's own open transcript."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

import numpy as np

from grammars import Grammar, normalise
from grammars.english import syllables
from grammars.prediction import next_words
from voice.audio import Samples
from voice.recognisers.whisper.decoder import MOST_NODES, ROOT, Decoder, Tree
from voice.recognisers.whisper.matrix import Matrix
from voice.recognisers.whisper.tokens import Tokens

# Phrases followed at once. More finds badly spoken ones, and costs time.
_BEAM = 7
# Nats. A phrase is dropped once it has lost this much to Whisper's favourite tokens,
_MOST_REGRET = 13.0
# or is this much less likely than one that has come to a likely end.
_BEHIND, _LIKELY_END = 5.0, -2.0
_NO_REGRET = 0.5  # nats; with such a phrase found, the open transcript need not be finished

# After each run of tokens inside a word: the tokens that may follow, and the word each finishes.
_Spellings = dict[tuple[int, ...], list[tuple[int, str | None]]]


@dataclass(frozen=True)
class Hypothesis:
    """A transcript that the grammar allows, finished or not."""

    node: int  # in the tree: its last token that has been decoded
    written: tuple[int, ...] = ()
    words: tuple[str, ...] = ()
    partial: tuple[int, ...] = ()  # the tokens of an unfinished word
    score: float = 0.0  # log-probability
    regret: float = 0.0  # what it lost, token by token, to the likeliest token
    ending: float = 0.0  # the part of `score` that came after its last word


@dataclass(frozen=True)
class Found:
    phrases: list[Hypothesis]  # finished
    free_text: str  # the open transcript
    free_score: float
    free_tokens: int
    no_speech: float  # Whisper's own log-probabilities
    english: float
    opening: int  # the node that all transcripts follow
    opening_state: Samples


@dataclass(frozen=True)
class _Odds:
    """Of the token after one node."""

    state: Samples
    logits: Samples
    best: float
    total: float


class Search:
    def __init__(self, decoder: Decoder, tokens: Tokens) -> None:
        self._embeddings, self._tokens = decoder.embeddings, tokens
        # Only the common tokens compete with the grammar's, and at first those that open a
        # sentence: a third of the work. The open transcript of several words may use rare ones.
        common = tokens.common
        openers = [token for token in tokens.openers if token > common[-1]]
        self._rivals = np.array([*common, *openers])
        self._openers = Matrix(self._embeddings.of(openers).T)
        self._languages = self._embeddings.of(range(tokens.prompt[1], tokens.no_speech + 1))
        self._columns = np.full(tokens.count, len(self._rivals))
        self._columns[self._rivals] = np.arange(len(self._rivals))
        self._spelt = lru_cache(maxsize=128)(self._spell)

    def run(
        self,
        tree: Tree,
        grammar: Grammar,
        most_tokens: int,
        heard: tuple[int, int],
        hint: str = "",
    ) -> Found:
        """`heard` counts syllables, and stressed ones. Whisper expects the `hint` to come again.

        With a hint there is no open transcript.
        """
        prompt = [*self._tokens.hint(hint), *self._tokens.prompt]
        states = tree.grow(prompt, [ROOT, *range(tree.size, tree.size + len(prompt) - 1)])
        language = self._languages @ states[-len(self._tokens.prompt)]
        language -= np.logaddexp.reduce(language)
        opening, opening_state = tree.size - 1, states[-1]
        odds = {opening: self._odds(states[-1:], is_first=True)[0]}
        paths, finished = [Hypothesis(opening)], list[Hypothesis]()
        free: Hypothesis = Hypothesis(opening)
        is_open = not hint
        for _ in range(min(most_tokens, (MOST_NODES - tree.size) // (_BEAM + 1) // 2)):
            offers = [new for path in paths for new in self._after(path, odds[path.node], grammar)]
            paths = []
            for path in (path for path in offers if not _is_too_long(path.words, *heard)):
                text = " ".join(path.words)
                is_whole = self._is_over(path, text, heard[0]) and grammar.parse(text)
                (finished if is_whole else paths).append(path)
            paths = _beam(paths, finished)
            if is_open:
                free = self._freely_after(free, odds[free.node], is_sentence=heard[1] > 1)
                text = normalise(self._tokens.decode(free.written))
                is_open = not (self._is_over(free, text, heard[0]) or _is_stuck(free.written))
            nodes: dict[tuple[int, int], int] = {}  # by token and parent
            grown = [
                replace(p, node=nodes.setdefault((p.written[-1], p.node), tree.size + len(nodes)))
                for p in (*paths, *[free] * is_open)
            ]
            paths, free = grown[: len(paths)], grown[-1] if is_open else free
            if not nodes or (not paths and any(path.regret < _NO_REGRET for path in finished)):
                break
            states = tree.grow([token for token, _ in nodes], [parent for _, parent in nodes])
            odds = dict(zip(nodes.values(), self._odds(states), strict=True))
        transcript = self._tokens.decode(free.written), free.score, len(free.written)
        return Found(finished, *transcript, language[-1], language[0], opening, opening_state)

    def rescore(self, tree: Tree, found: Found, paths: Sequence[Hypothesis]) -> list[Hypothesis]:
        """The same transcripts, as the search that gave `found` would have scored them."""
        if not paths:
            return []
        nodes: dict[tuple[int, int], int] = {}
        lines = [_line(nodes, tree.size, found.opening, path.written[:-1]) for path in paths]
        states = tree.grow([token for token, _ in nodes], [parent for _, parent in nodes])
        every = self._odds(np.vstack([found.opening_state, states]))
        odds = dict(zip([found.opening, *nodes.values()], every, strict=True))
        rescored = []
        for path, line in zip(paths, lines, strict=True):
            steps = [self._costs([t], odds[n]) for t, n in zip(path.written, line, strict=True)]
            gains, regrets = np.array(steps)[:, :, 0].T
            ending = gains[-2:] if path.written[-2] in self._tokens.marks else gains[-1:]
            rescored.append(
                replace(path, score=gains.sum(), regret=regrets.sum(), ending=ending.sum())
            )
        return rescored

    def _odds(self, states: Samples, is_first: bool = False) -> list[_Odds]:
        logits = self._embeddings.common.multiply(states)
        if is_first:
            logits = np.concatenate([logits, self._openers.multiply(states)], axis=1)
        best = logits.max(axis=1)
        totals = best + np.log(np.exp(logits - best[:, None]).sum(axis=1))
        return list(map(_Odds, states, logits, best.tolist(), totals.tolist()))

    def _costs(self, tokens: list[int], odds: _Odds) -> tuple[Samples, Samples]:
        """Each token's log-probability, and how far that is below the likeliest token's."""
        columns = self._columns[tokens]
        rare = columns >= len(odds.logits)
        logits = odds.logits[np.where(rare, 0, columns)]
        best, total = odds.best, odds.total
        if rare.any():
            logits[rare] = self._embeddings.of(np.array(tokens)[rare]) @ odds.state
            best, total = max(best, logits.max()), np.logaddexp(total, logits[rare].max())
        return logits - total, best - logits

    def _is_over(self, path: Hypothesis, text: str, heard: int) -> bool:
        """A full stop after the last syllable saves the step that would find the end."""
        is_stop = path.written[-1] in self._tokens.marks[:3]
        return path.written[-1] == self._tokens.end or (is_stop and syllables(text) >= heard)

    def _freely_after(self, path: Hypothesis, odds: _Odds, is_sentence: bool) -> Hypothesis:
        """The open transcript with its likeliest next token."""
        tokens = [int(self._rivals[odds.logits.argmax()])]
        if is_sentence:
            tokens.append(self._embeddings.likeliest_rare(odds.state))
        gain, token = max(zip(self._costs(tokens, odds)[0].tolist(), tokens, strict=True))
        return Hypothesis(path.node, (*path.written, token), score=path.score + gain)

    def _after(self, path: Hypothesis, odds: _Odds, grammar: Grammar) -> list[Hypothesis]:
        """The path with each of the likeliest tokens that the grammar allows next."""
        in_words = self._spelt(grammar, next_words(grammar, path.words)).get(path.partial, [])
        tokens = [token for token, _ in in_words]
        if path.words and not path.partial:
            tokens += [] if path.written[-1] in self._tokens.marks else self._tokens.marks
            tokens += [self._tokens.end] if grammar.parse(" ".join(path.words)) else []
        if not tokens:
            return []
        gains, regrets = self._costs(tokens, odds)
        offers = []
        for at in np.argsort(regrets)[: 2 * _BEAM]:
            token, gain, regret = tokens[at], float(gains[at]), path.regret + float(regrets[at])
            if regret > _MOST_REGRET:
                break
            words, partial, ending = path.words, path.partial, path.ending
            if at < len(in_words):
                word = in_words[at][1]
                words, partial = ((*words, word), ()) if word else (words, (*partial, token))
            ending = 0 if at < len(in_words) else ending + gain
            written, score = (*path.written, token), path.score + gain
            offers.append(Hypothesis(path.node, written, words, partial, score, regret, ending))
        return offers

    def _spell(self, grammar: Grammar, words: frozenset[str]) -> _Spellings:
        table: dict[tuple[int, ...], dict[tuple[int, str | None], None]] = {}
        for word in sorted(words):
            for spelling in grammar.spellings(word):
                for written in (spelling, spelling.capitalize()):
                    tokens = self._tokens.encode(f" {written}")
                    for length, token in enumerate(tokens, 1):
                        done = word if length == len(tokens) else None
                        table.setdefault(tokens[: length - 1], {})[token, done] = None
        return {partial: list(entries) for partial, entries in table.items()}


def _line(
    nodes: dict[tuple[int, int], int], first: int, parent: int, tokens: Sequence[int]
) -> list[int]:
    """The parent and each token's node. New nodes are added, numbered on from `first`."""
    line = [parent]
    for token in tokens:
        line.append(nodes.setdefault((token, line[-1]), first + len(nodes)))
    return line


def _is_too_long(words: tuple[str, ...], heard: int, stressed: int) -> bool:
    """Whether it has far more syllables than were heard, or a repeat that cannot have been."""
    stutters = any(a == b for a, b in pairwise(words)) and len(words) > stressed
    return stutters or syllables(" ".join(words)) > 2 * heard + 2


def _is_stuck(tokens: tuple[int, ...]) -> bool:
    """On a sound that it cannot place, Whisper says the same thing for ever."""
    return any(tokens[-4 * n :] == tokens[-n:] * 4 for n in (1, 2))


def _beam(offers: list[Hypothesis], finished: list[Hypothesis]) -> list[Hypothesis]:
    """The best offers, without letting the many ways to write one phrase crowd out the others."""
    floor = max((p.score for p in finished if p.ending > _LIKELY_END), default=-np.inf) - _BEHIND
    kept: list[Hypothesis] = []
    seen = Counter[tuple[object, ...]]()
    for path in sorted(offers, key=lambda offer: -offer.score):
        seen[path.words, path.partial] += 1
        if path.score > floor and seen[path.words, path.partial] <= (2 if len(kept) < 3 else 1):
            kept.append(path)
    return kept[:_BEAM]
