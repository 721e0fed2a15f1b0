"""A beam search for a sentence that Whisper hears and a player might say.

Left to itself, Whisper writes "pick up the piece" and "take a ride". The language model leans it
toward talk about the games, and the phoneme network holds it to the sound. It can still hear such
talk where there was none, so the scorer has both transcripts.
"""

from dataclasses import dataclass, replace

import numpy as np
from safetensors.numpy import load_file

from grammars import normalise
from voice.audio import Samples
from voice.recognisers.whisper.decoder import MOST_NODES, Tree
from voice.recognisers.whisper.embeddings import Embeddings
from voice.recognisers.whisper.language_model import TRIGRAMS, LanguageModel
from voice.recognisers.whisper.phonemes import Phonemes
from voice.recognisers.whisper.search import Found
from voice.recognisers.whisper.tokens import Tokens

_BEAM, _BEHIND = 4, 5.0  # sentences; nats behind the best
_SHORTLIST, _OFFERS = 100, 12  # tokens after each, for the language model and for the phonemes
# The language model's weight, and nats for each token so that it does not favour short sentences.
_FUSION, _REWARD = 0.35, 1.7
_BY_SOUND = 0.35  # the phonemes' weight; without them it copies its hint, or repeats itself


@dataclass(frozen=True, order=True)
class Draft:
    score: float
    written: tuple[int, ...]
    context: tuple[int, int]  # its last two tokens, without punctuation
    heard: float = 0.0  # Whisper's own log-probability
    familiar: float = 0.0  # the language model's
    fit: float = 0.0  # the phoneme network's

    def sounding(self, fit: float) -> "Draft":
        return replace(self, score=self.score + _BY_SOUND * (fit - self.fit), fit=fit)


class SentenceSearch:
    def __init__(self, embeddings: Embeddings, tokens: Tokens) -> None:
        self._embeddings, self._tokens = embeddings, tokens
        trigrams = load_file(TRIGRAMS)["trigrams"]
        # An English-only Whisper numbers its tokens otherwise.
        is_ours = trigrams[:, 2].max() == tokens.end
        self.model = LanguageModel(trigrams) if is_ours else None
        rare = np.setdiff1d(self.model.seen if self.model else [], tokens.common).astype(np.intp)
        self._rivals, self._rare = np.append(tokens.common, rare), embeddings.of(rare)

    def run(self, tree: Tree, found: Found, most_tokens: int, heard: Phonemes | None) -> Draft:
        """It follows the same hint as the search that gave `found`."""
        end, finished = self._tokens.end, list[Draft]()
        beam, nodes, states = (
            [Draft(0, (), (end, end))],
            [found.opening],
            found.opening_state[None],
        )
        for _ in range(min(most_tokens, (MOST_NODES - tree.size) // _BEAM)):
            logits = np.hstack([self._embeddings.common.multiply(states), states @ self._rare.T])
            steps = zip(beam, logits, nodes, strict=True)
            offers = [(new, node) for old, own, node in steps for new in self._after(old, own)]
            texts = [normalise(self._tokens.decode(new.written)) for new, _ in offers]
            if heard:
                fits = zip(offers, *heard.fits(texts), strict=True)
                offers = [
                    (new.sounding(whole if new.written[-1] == end else begun), node)
                    for (new, node), begun, whole in fits
                ]
            finished += [new for new, _ in offers if new.written[-1] == end]
            floor = max(*finished, *(new for new, _ in offers)).score - _BEHIND
            by_words = {  # the best way to write each
                text: (new, node)
                for (new, node), text in sorted(zip(offers, texts, strict=True))
                if new.score > floor and new.written[-1] != end
            }
            if not (kept := sorted(by_words.values())[-_BEAM:]):
                break
            beam, nodes = [new for new, _ in kept], [*range(tree.size, tree.size + len(kept))]
            states = tree.grow([new.written[-1] for new in beam], [node for _, node in kept])
        return max(finished or beam)

    def _after(self, old: Draft, logits: Samples) -> list[Draft]:
        columns = np.argpartition(logits, -_SHORTLIST)[-_SHORTLIST:]
        tokens, heard = self._rivals[columns], logits[columns]
        heard -= np.logaddexp.reduce(heard)
        is_word = ~np.isin(tokens, self._tokens.marks)
        familiar = is_word * (self.model.odds(*old.context, tokens) if self.model else 0.0)
        gains = heard + (_FUSION * familiar + _REWARD * is_word) * bool(self.model)
        return [
            Draft(
                old.score + float(gains[n]),
                (*old.written, int(tokens[n])),
                (old.context[1], int(tokens[n])) if is_word[n] else old.context,
                old.heard + float(heard[n]),
                old.familiar + float(familiar[n]),
                old.fit,
            )
            for n in np.argsort(gains)[-_OFFERS:]
        ]
