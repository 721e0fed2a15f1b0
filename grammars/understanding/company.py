"""Counts the players in "me and Mummy and my two brothers"."""

from grammars.understanding.lexicon import Marker
from grammars.understanding.sentence import Sentence
from grammars.understanding.spotting import PhraseTree

_FEWEST_ITEMS = 2


def people_in(sentence: Sentence) -> int | None:
    """None unless the sentence is a list of people. A word that is not known is a name."""
    spotter, lexicon = sentence.spotter, sentence.lexicon
    if "company" not in lexicon.lists:
        return None
    tree: PhraseTree[None] = PhraseTree()
    tree.add(["{company}"], None)
    company = {s.start: s for s in sorted(spotter.spots(tree), key=lambda s: s.end)}
    fillers = [s for s in spotter.spots(lexicon.markers) if s.label in (Marker.FILLER, Marker.WISH)]
    passed_over = {s.start: s.end for s in sorted(fillers, key=lambda s: s.end)}
    counts, names, at, is_joined = [], 0, 0, False
    while at < len(spotter.words):
        if spot := company.get(at):
            count, at = int(spot.slots.get("count", spot.slots["company"])), spot.end
            counts += [count] * bool(count)
            is_joined |= "joiner" in spot.slots and bool(counts or names)
        elif at in passed_over:
            at = passed_over[at]
        elif spotter.words[at] not in lexicon.words:
            names, at = names + 1, at + 1
        else:
            return None
    is_a_list = is_joined and counts and len(counts) + names >= _FEWEST_ITEMS
    return sum(counts) + names if is_a_list else None
