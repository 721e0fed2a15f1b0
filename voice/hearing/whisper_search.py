"""A beam search through a grammar's phrases, beside Whisper's own free transcript."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from grammars import Grammar
from voice.audio import Samples
from voice.hearing.whisper_decoder import MOST_NODES, ROOT, Decoder, Tree
from voice.hearing.whisper_tokens import Tokens

# Phrases followed at once. More finds badly spoken ones, and costs time.
BEAM = 6
# Nats. A phrase is dropped once it has lost this much to Whisper's favourite tokens...
_MOST_REGRET = 16.0
# ...or is this much less likely than a finished one.
_BEHIND = 4.0
# After the first token only this many of the commonest compete with the grammar's: a third of
# the work, at the price of rare words being misspelt in talk.
_COMMON_TOKENS = 12_000
_PUNCTUATION = (".", ",", "!", "?", "...", "-")


@dataclass(frozen=True)
class Path:
    """A transcript, finished or not."""

    node: int  # in the tree, of its last token
    words: tuple[str, ...] = ()
    word_nodes: tuple[int, ...] = ()  # the node before each word
    partial: tuple[int, ...] = ()  # the tokens of an unfinished word
    punctuated: bool = True
    score: float = 0.0  # log-probability
    regret: float = 0.0  # what it lost, token by token, to the likeliest token
    ending: float = 0.0  # the part of `score` since its last word
    tokens: int = 0  # in its words


@dataclass(frozen=True)
class Found:
    phrases: list[Path]  # that the grammar takes
    free_text: str
    free_score: float
    free_tokens: int
    no_speech: float  # Whisper's own probability
    focus: list[Samples]


@dataclass(frozen=True)
class _Choices:
    """The tokens that may come next, and the word that each finishes, if any."""

    tokens: NDArray[np.intp]
    words: list[str | None]


class Search:
    def __init__(self, decoder: Decoder, tokens: Tokens) -> None:
        self._decoder, self._tokens = decoder, tokens
        self._rivals = np.array([tokens.end, *tokens.english()])
        self._common = np.ascontiguousarray(decoder.embeddings(self._rivals[:_COMMON_TOKENS]).T)
        self._rare = np.ascontiguousarray(decoder.embeddings(self._rivals[_COMMON_TOKENS:]).T)
        self._no_speech = decoder.embeddings([tokens.no_speech])[0]
        self._marks = [tokens.ids[mark] for mark in _PUNCTUATION]
        self._columns = np.full(len(tokens.ids), len(self._rivals))
        self._columns[self._rivals] = np.arange(len(self._rivals))
        self._spelt = lru_cache(maxsize=256)(self._spell)

    def run(self, encoded: Samples, grammar: Grammar, most_tokens: int) -> Found:
        tree = Tree(self._decoder, encoded)
        prompt = self._tokens.prompt
        states = tree.grow(prompt, range(ROOT, len(prompt) - 1))
        language = (
            self._decoder.embeddings(range(prompt[1], self._tokens.no_speech + 1)) @ states[0]
        )
        no_speech = float(np.exp(language[-1] - np.logaddexp.reduce(language)))
        states = states[-1:]
        free_node: int | None = tree.size - 1
        free: list[int] = []
        free_score = 0.0
        paths, finished = [Path(tree.size - 1)], list[Path]()
        for step in range(min(most_tokens, MOST_NODES // (BEAM + 1) - 1)):
            first = tree.size - len(states)
            logits = states @ self._common
            if step == 0:
                logits = np.concatenate([logits, states @ self._rare], axis=1)
            best = logits.max(axis=1)
            totals = best + np.log(np.exp(logits - best[:, None]).sum(axis=1))
            offers: list[tuple[int, Path]] = []
            for path in paths:
                row = path.node - first
                offers += self._offers(
                    path, grammar, states[row], logits[row], best[row], totals[row]
                )
            finished += [path for token, path in offers if token == self._tokens.end]
            floor = max((path.score for path in finished), default=-np.inf) - _BEHIND
            alive = [o for o in offers if o[0] != self._tokens.end and o[1].score > floor]
            alive = sorted(alive, key=lambda offer: -offer[1].score)[:BEAM]
            nodes: dict[tuple[int, int], int] = {}
            paths = [
                Path(**{**vars(p), "node": nodes.setdefault((t, p.node), tree.size + len(nodes))})
                for t, p in alive
            ]
            if free_node is not None:
                row = free_node - first
                token = int(self._rivals[logits[row].argmax()])
                free_score += float(best[row] - totals[row])
                if token == self._tokens.end:
                    free_node = None
                else:
                    free.append(token)
                    free_node = nodes.setdefault((token, free_node), tree.size + len(nodes))
            if not nodes:
                break
            states = tree.grow([token for token, _ in nodes], [parent for _, parent in nodes])
        text = self._tokens.decode(free)
        return Found(finished, text, free_score, len(free), no_speech, tree.focus)

    def _offers(
        self,
        path: Path,
        grammar: Grammar,
        state: Samples,
        logits: Samples,
        best: float,
        total: float,
    ) -> list[tuple[int, Path]]:
        """The likeliest next tokens that the grammar allows, each with the path that it makes."""
        choices = self._spelt(grammar, grammar.next_words(path.words)).get(path.partial)
        tokens = [] if choices is None else choices.tokens.tolist()
        words = [] if choices is None else choices.words
        if not path.partial and path.words:
            tokens += [] if path.punctuated else self._marks
            tokens += [self._tokens.end] if grammar.parse(" ".join(path.words)) else []
        if not tokens:
            return []
        columns = self._columns[tokens]
        rare = columns >= len(logits)
        values = logits[np.where(rare, 0, columns)]
        if rare.any():
            values[rare] = self._decoder.embeddings(np.array(tokens)[rare]) @ state
            total = np.logaddexp(total, values[rare].max())
            best = max(best, values[rare].max())
        offers = []
        for at in np.argsort(-values)[: BEAM + 1]:
            token, gain = tokens[at], float(values[at] - total)
            regret = path.regret + float(best - values[at])
            if regret > _MOST_REGRET:
                break
            changes: dict[str, object] = {"score": path.score + gain, "regret": regret}
            if at >= len(words):
                changes |= {"punctuated": True, "ending": path.ending + gain}
            else:
                changes |= {"punctuated": False, "ending": 0.0, "tokens": path.tokens + 1}
                if not path.partial:
                    changes["word_nodes"] = (*path.word_nodes, path.node)
                if word := words[at]:
                    changes |= {"words": (*path.words, word), "partial": ()}
                else:
                    changes["partial"] = (*path.partial, token)
            offers.append((token, Path(**{**vars(path), **changes})))
        return offers

    def _spell(self, grammar: Grammar, words: frozenset[str]) -> dict[tuple[int, ...], _Choices]:
        """Every way to write these words, as the choices after each run of tokens."""
        table: dict[tuple[int, ...], dict[tuple[int, str | None], None]] = {}
        for word in sorted(words):
            for spelling in grammar.spellings(word):
                for written in (spelling, spelling.capitalize()):
                    tokens = self._tokens.encode(f" {written}")
                    for length, token in enumerate(tokens, 1):
                        done = word if length == len(tokens) else None
                        table.setdefault(tokens[: length - 1], {})[token, done] = None
        return {
            partial: _Choices(np.array([t for t, _ in entries]), [w for _, w in entries])
            for partial, entries in table.items()
        }
