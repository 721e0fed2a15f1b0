"""A beam search through a grammar's phrases, beside Whisper's own free transcript."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

import numpy as np

from grammars import Grammar
from grammars.prediction import next_words
from voice.audio import Samples
from voice.recognisers.whisper.decoder import MOST_NODES, ROOT, Decoder, Tree
from voice.recognisers.whisper.matrix import Matrix
from voice.recognisers.whisper.tokens import Tokens

# Phrases followed at once. More finds badly spoken ones, and costs time.
_BEAM = 6
# Nats. A phrase is dropped once it has lost this much to Whisper's favourite tokens,
_MOST_REGRET = 13.0
# or is this much less likely than one that has come to a likely end.
_BEHIND, LIKELY_END = 3.5, -2.0
# After the first token only this many of the commonest compete with the grammar's: a third of
# the work, at the price of rare words being misspelt in talk.
_COMMON_TOKENS = 12_000
_NO_REGRET = 0.5  # nats; with such a phrase found, the free transcript need not be finished
_LEANING = 2.0  # nats toward a key word; more finds more of them, said or not
_PUNCTUATION = (".", ",", "!", "?", "...", "-")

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
    free_text: str  # empty after a hint
    free_score: float
    certainty: float  # the free transcript's mean probability for a token
    no_speech: float  # Whisper's own probability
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
        self._decoder, self._tokens = decoder, tokens
        self._rivals = np.array([tokens.end, *tokens.english])
        self._common = Matrix(decoder.embeddings(self._rivals[:_COMMON_TOKENS]).T)
        self._rare = decoder.english[_COMMON_TOKENS - 1 :].T  # the end is the first rival
        self._languages = decoder.embeddings(range(tokens.prompt[1], tokens.no_speech + 1))
        self._marks = list(map(tokens.single, _PUNCTUATION))
        self._columns = np.full(tokens.count, len(self._rivals))
        self._columns[self._rivals] = np.arange(len(self._rivals))
        self._spelt = lru_cache(maxsize=128)(self._spell)
        self._key_words = lru_cache(maxsize=8)(self._spell_key_words)

    def run(
        self, tree: Tree, grammar: Grammar, most_tokens: int, heard: int, hint: str = ""
    ) -> Found:
        """`heard` counts stressed syllables. A hint is text that Whisper then expects again."""
        prompt = [*self._tokens.hint(hint), *self._tokens.prompt]
        states = tree.grow(prompt, [ROOT, *range(tree.size, tree.size + len(prompt) - 1)])
        language = self._languages @ states[-len(self._tokens.prompt)]
        opening, opening_state = tree.size - 1, states[-1]
        odds = {opening: self._odds(states[-1:], every_token=True)[0]}
        paths, finished = [Hypothesis(opening)], list[Hypothesis]()
        free_node, free, free_score = None if hint else opening, list[int](), 0.0
        for _ in range(min(most_tokens, (MOST_NODES - tree.size) // (_BEAM + 1) // 2)):
            offers = [new for path in paths for new in self._after(path, odds[path.node], grammar)]
            offers = [path for path in offers if not _stutters(path.words, heard)]
            finished += [path for path in offers if path.written[-1] == self._tokens.end]
            nodes: dict[tuple[int, int], int] = {}  # by token and parent
            paths = [
                replace(p, node=nodes.setdefault((p.written[-1], p.node), tree.size + len(nodes)))
                for p in _beam([p for p in offers if p.written[-1] != self._tokens.end], finished)
            ]
            if free_node is not None:
                here = odds[free_node]
                free.append(int(self._rivals[here.logits.argmax()]))
                free_score += here.best - here.total
                if free[-1] == self._tokens.end or _is_stuck(free):
                    free_node = None
                else:
                    free_node = nodes.setdefault((free[-1], free_node), tree.size + len(nodes))
            if not nodes or (not paths and any(path.regret < _NO_REGRET for path in finished)):
                break
            states = tree.grow([token for token, _ in nodes], [parent for _, parent in nodes])
            odds = dict(zip(nodes.values(), self._odds(states), strict=True))
        no_speech = float(np.exp(language[-1] - np.logaddexp.reduce(language)))
        text = self._tokens.decode(free)
        certainty = math.exp(free_score / max(1, len(free)))
        return Found(finished, text, free_score, certainty, no_speech, opening, opening_state)

    def transcribe(
        self, tree: Tree, most_tokens: int, primer: str, key_words: frozenset[str]
    ) -> tuple[str, float]:
        """A free transcript that leans toward our words, and its mean probability for a token."""
        prompt = [*self._tokens.hint(primer), *self._tokens.prompt]
        states = tree.grow(prompt, [ROOT, *range(tree.size, tree.size + len(prompt) - 1)])[-1:]
        spellings, written, score = self._key_words(key_words), list[int](), 0.0
        partial: tuple[int, ...] = ()  # the tokens of a key word that has been begun
        for _ in range(min(most_tokens, MOST_NODES - tree.size)):
            (odds,) = self._odds(states, every_token=True)
            tokens = [int(self._rivals[odds.logits.argmax()]), *spellings[()]]
            tokens += spellings.get(partial, []) if partial else []
            gains = self._costs(tokens, odds)[0]
            at = int(np.argmax(gains + _LEANING * (np.arange(len(tokens)) > 0)))
            token, score = tokens[at], score + float(gains[at])
            written.append(token)
            if token == self._tokens.end or _is_stuck(written):
                break
            partial = (*partial, token) if token in spellings.get(partial, ()) else (token,)
            states = tree.grow([token], [tree.size - 1])
        return self._tokens.decode(written), math.exp(score / max(1, len(written)))

    def rescore(self, tree: Tree, found: Found, paths: Sequence[Hypothesis]) -> list[Hypothesis]:
        """The same transcripts, as the search that gave `found` would have scored them."""
        if not paths:
            return []
        nodes: dict[tuple[int, int], int] = {}
        lines = [[found.opening] for _ in paths]
        for path, line in zip(paths, lines, strict=True):
            for token in path.written[:-1]:
                line.append(nodes.setdefault((token, line[-1]), tree.size + len(nodes)))
        states = tree.grow([token for token, _ in nodes], [parent for _, parent in nodes])
        every = self._odds(np.vstack([found.opening_state, states]))
        odds = dict(zip([found.opening, *nodes.values()], every, strict=True))
        rescored = []
        for path, line in zip(paths, lines, strict=True):
            steps = [self._costs([t], odds[n]) for t, n in zip(path.written, line, strict=True)]
            gains, regrets = np.array(steps)[:, :, 0].T
            ending = gains[-2:] if path.written[-2] in self._marks else gains[-1:]
            rescored.append(
                replace(path, score=gains.sum(), regret=regrets.sum(), ending=ending.sum())
            )
        return rescored

    def _odds(self, states: Samples, every_token: bool = False) -> list[_Odds]:
        logits = self._common.multiply(states)
        if every_token:
            logits = np.concatenate([logits, states @ self._rare], axis=1)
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
            logits[rare] = self._decoder.embeddings(np.array(tokens)[rare]) @ odds.state
            best, total = max(best, logits.max()), np.logaddexp(total, logits[rare].max())
        return logits - total, best - logits

    def _after(self, path: Hypothesis, odds: _Odds, grammar: Grammar) -> list[Hypothesis]:
        """The path with each of the likeliest tokens that the grammar allows next."""
        in_words = self._spelt(grammar, next_words(grammar, path.words)).get(path.partial, [])
        tokens = [token for token, _ in in_words]
        if path.words and not path.partial:
            tokens += [] if path.written[-1] in self._marks else self._marks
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

    def _spell_key_words(self, words: frozenset[str]) -> dict[tuple[int, ...], list[int]]:
        """The tokens that may follow each run of tokens inside one."""
        table: dict[tuple[int, ...], list[int]] = {}
        for written in sorted({form for word in words for form in (word, word.capitalize())}):
            tokens = self._tokens.encode(f" {written}")
            for length, token in enumerate(tokens):
                table.setdefault(tokens[:length], []).append(token)
        return table


def _stutters(words: tuple[str, ...], heard: int) -> bool:
    """Whether a word is repeated beyond the stressed syllables that there were."""
    return any(a == b for a, b in pairwise(words)) and len(words) > heard


def _is_stuck(tokens: list[int]) -> bool:
    """On a sound that it cannot place, Whisper says the same thing for ever."""
    return any(tokens[-4 * n :] == tokens[-n:] * 4 for n in (1, 2))


def _beam(offers: list[Hypothesis], finished: list[Hypothesis]) -> list[Hypothesis]:
    """The best offers, without letting the many ways to write one phrase crowd out the others."""
    floor = max((p.score for p in finished if p.ending > LIKELY_END), default=-np.inf) - _BEHIND
    kept: list[Hypothesis] = []
    seen = Counter[tuple[object, ...]]()
    for path in sorted(offers, key=lambda offer: -offer.score):
        seen[path.words, path.partial] += 1
        if path.score > floor and seen[path.words, path.partial] <= (2 if len(kept) < 3 else 1):
            kept.append(path)
    return kept[:_BEAM]
