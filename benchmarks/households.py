"""Real children, and the talk and sounds of a house, none of which the scorer was fitted to."""

from itertools import cycle

import numpy as np

from training.corpus import FIT, TEST, THRESHOLDS, clips, one_of, words_by_speaker
from training.talk import family_lines
from training.voices import SyntheticVoice, at_level, excited, said_again, sounding
from voice.audio import RATE
from voice.fixtures.generate.speech_programs import FLITE_VOICES
from voice.hearing.race_words.templates import CARDS

LEFT_OUT = (TEST, THRESHOLDS)


class Child:
    """Their clips are few, so each saying has another pitch and speed."""

    def __init__(self, words, seed):
        self.words, self._chance = words, np.random.default_rng(seed)
        self._stand_in = SyntheticVoice(("slt", "rms")[seed % 2], 1.15)
        # Nobody in the clips says a card, so the five words that they say most stand for those.
        most = sorted(words.values(), key=len, reverse=True)[: len(CARDS)]
        self.can_race = len(most) == len(CARDS) and len(most[-1]) > 1
        self._first = {card: takes[0] for card, takes in zip(CARDS, most, strict=False)}
        self._later = {card: cycle(takes[1:]) for card, takes in zip(CARDS, most, strict=False)}
        self._signed_in = set()

    def say(self, card, racing, secret_word=None):
        """One clip of each word signs in, calm and then shouted, and the others race."""
        if racing:
            return at_level(said_again(next(self._later[card]).audio(), self._chance))
        clip, is_shouted = self._first[card].audio(), card in self._signed_in
        self._signed_in.add(card)
        return at_level(excited(clip, self._chance, 0.7) if is_shouted else clip)

    def speak(self, text):
        """In their own voice if there is a clip of it, and else in a synthetic one."""
        if text in self.words:
            return at_level(
                said_again(one_of(self._chance, self.words[text]).audio(), self._chance)
            )
        return at_level(self._stand_in.say(text, self._chance))


def left_out_children(corpus):
    speakers = (
        words for part in LEFT_OUT for words in words_by_speaker(corpus, part, "child-word")
    )
    return [Child(words, seed) for seed, words in enumerate(speakers)]


def children_of_fold(corpus, fold):
    """They are in the fit, but not in the weights that it keeps for that fold."""
    speakers = words_by_speaker(corpus, FIT, "child-word")
    own = (words for words in speakers if next(iter(words.values()))[0].fold == fold)
    return [Child(words, seed) for seed, words in enumerate(own)]


class Household:
    def __init__(self, corpus, seed):
        self.chance = np.random.default_rng(seed)
        self._lines = [
            line for part in LEFT_OUT for own in family_lines(corpus, part) for line in own
        ]
        self._sounds = [c for part in LEFT_OUT for c in clips(corpus, part) if c.kind == "sound"]

    def sound(self):
        """A line of family talk in a synthetic voice, or a bark, a cry or a sneeze."""
        if self.chance.random() < 0.3:
            sound = one_of(self.chance, self._sounds).audio()
            return at_level(sound[sounding(sound)][: 3 * RATE], -3)
        voice = SyntheticVoice(one_of(self.chance, FLITE_VOICES))
        return at_level(voice.say(one_of(self.chance, self._lines).said, self.chance), -3)
