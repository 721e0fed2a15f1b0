"""People who sign in and race at one microphone, knowing only what the game's events tell them."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from tests.support.lines import reads_as
from tests.support.scenes import across_a_room, word
from voice.audio import RATE

LANES = ("left", "straight", "right")
_NAME = "(Red|Blue|Green|Yellow)"
_ASKED = rf"(?:Again, )?{_NAME}\?|(?:No \w+|Not yet), {_NAME}\..*"
_LIKING = {"coin": 3, "die": 2, "clear": 1}
# All in seconds.
_REACTION, _ECHOING = 0.7, 0.3  # medians: choosing a card, and saying a word after the narrator
_A_LINE, _A_WORD = 0.2, 0.3  # how long the narrator takes
_APART = 0.12  # between answers whose order is judged
_PENDING = 3.0  # for which a player counts a card as played though it has not sounded


class SyntheticVoice:
    """Never says a word the same way twice, and races higher and faster than it signs in."""

    def __init__(self, name, seed=0, words=None):
        self._name, self._words = name, words or {}
        self._chance = np.random.default_rng(seed)

    def say(self, card, racing, secret_word=None):
        pace, pitch = self._chance.uniform(0.92, 1.08), self._chance.uniform(0.95, 1.05)
        excitement = self._chance.uniform(1, 1.1) if racing else 1
        text = secret_word or self._words.get(card, card)
        return word(text, self._name, pace=pace * excitement, pitch=pitch * excitement)


@dataclass
class Answer:
    player: str
    card: str
    call: int
    track: dict
    onset: float
    repeats: int = 0
    place: int | None = None  # among the stage's cards, once it has landed


@dataclass
class Tally:
    answers: int = 0
    landed: int = 0  # for their player, on the call that they answered
    wrong: int = 0
    repeated: int = 0
    needless_asks: int = 0
    pauses: int = 0
    pairs: int = 0  # of first answers to one call that both landed
    in_order: int = 0


class Family:
    """`room` takes `speak(samples)`, which start at once, and `type(line)`.

    Only the sign-in and the races are spoken. Warm-ups and the replay's questions are typed.
    """

    def __init__(self, voices, room, seed=0):
        self.tally, self.stages = Tally(), 0
        self.sign_in_seconds = {}  # of those who finished it
        self._voices, self._room = voices, room
        self._chance = np.random.default_rng(seed)
        self._seats = {player: seed * len(voices) + n for n, player in enumerate(voices)}
        self._secret_words = {player: {} for player in voices}
        self._busy_until = dict.fromkeys(voices, 0.0)
        self._signing_in, self._sign_in_began = None, 0.0
        self._now = 0.0
        self._new_stage()

    def hear(self, event):
        self._now = event["at"]
        if react := getattr(self, f"_on_{event['event']}", None):
            react(event)

    def _new_stage(self):
        self._hands = {p: Counter(left=3, straight=3, right=3, turbo=1) for p in self._voices}
        self._answers, self._cards, self._verdicts = [], [], 0
        self._calls, self._last_call = 0, None
        self._stop_onset, self._is_racing = np.inf, False

    def _on_say(self, event):
        text = event["text"]
        length = _A_LINE + _A_WORD * len(text.split())
        if '"continue"' in text:
            self.tally.pauses += 1
            self._room.type("continue")
        elif ('"no"' in text and "sound just like" not in text) or reads_as(
            text, "common.did_you_mean"
        ):  # it offers to quit, or to help
            self.tally.pauses += 1
            self._room.type("no")
        elif self._is_racing:
            self._heed(text, length)
        elif re.match(r"Stage \d\. \w+, (warm|name)", text):
            if self.stages or self._sign_in_began:
                self._new_stage()
                self._room.type("left")
            else:
                self._room.type("sign in")
        elif text == "Go!":
            self._is_racing = True
        elif re.search("'s turbo!|hits the turbo", text):
            self._room.type("straight")
        elif "uestion mark" in text and '"flag"' in text:
            self._room.type("flag")
        elif not self.stages:
            self._sign_in(text, length)

    def _sign_in(self, text, length):
        if first := re.fullmatch(f"{_NAME}, say after me.", text):
            if self._signing_in != first[1].lower():
                self._signing_in, self._sign_in_began = first[1].lower(), self._now
        elif prompt := re.fullmatch(r"(?:For (\w+), )?(\w+)!", text):
            card = (prompt[1] or prompt[2]).lower()
            if prompt[1]:
                self._secret_words[self._signing_in][card] = prompt[2]
            self._speak([(self._signing_in, card, length + self._pause(_ECHOING))])
        elif "secret words" in text:
            self._room.type("yes")
        elif "horn" in text and self._signing_in:
            self.sign_in_seconds[self._signing_in] = self._now - self._sign_in_began

    def _heed(self, text, length):
        after = length + self._pause(_ECHOING)
        if asked := re.fullmatch(_ASKED, text):
            self._repeat((asked[1] or asked[2]).lower(), after)
        elif re.search(r'"stop"|, say \w+!', text):
            for player in self._voices:
                if player.capitalize() in text and not self._hands[player]:
                    self._say_stop(player, after)

    def _repeat(self, player, after):
        latest = next((a for a in reversed(self._answers) if a.player == player), None)
        if not self._hands[player]:
            self._say_stop(player, after)
        elif latest and latest.place is None and latest.onset < self._now:
            latest.repeats += 1
            self._speak([(player, latest.card, after)])
        else:
            self.tally.needless_asks += 1

    def _say_stop(self, player, after):
        (self._stop_onset,) = self._speak([(player, "stop", after)])

    def _on_call(self, event):
        track, answers = event["track"], []
        self._calls += self._last_call != (track, len(self._cards))  # else it is the same again
        self._last_call = track, len(self._cards)
        earlier = {a.player: a for a in self._answers if a.call == self._calls}
        for player in self._voices:
            if answer := earlier.get(player):
                answer.repeats += answer.place is None
                answers += [answer] * (answer.place is None)
            elif card := self._choose(player, track):
                answers.append(Answer(player, card, self._calls, track, self._now))
                self._answers.append(answers[-1])
        onsets = self._speak([(a.player, a.card, self._pause(_REACTION)) for a in answers])
        for answer, onset in zip(answers, onsets, strict=True):
            answer.onset = onset

    def _choose(self, player, track):
        unheard = (a for a in self._answers if a.player == player and a.place is None)
        pending = Counter(a.card for a in unheard if a.onset > self._now - _PENDING)
        liking = {lane: _LIKING.get(track[lane], 0) for lane in LANES}
        liking["turbo"] = -1 if track["banana"] else 1.5
        hand = self._hands[player] - pending
        return max(hand, key=lambda card: liking[card] + self._chance.normal(), default=None)

    def _on_card(self, event):
        player, card = event["player"], event["direction"]
        self._hands[player] -= Counter([card])
        if not self._calls:
            return  # the warm-up
        spoken = (a for a in reversed(self._answers) if a.place is None and a.onset < self._now)
        answer = next((a for a in spoken if (a.player, a.card) == (player, card)), None)
        if answer:
            answer.place = len(self._cards)
        self._cards.append(answer)

    def _on_stop(self, _):
        self._is_racing = False
        counted = [a for a in self._answers if a.place is not None or a.onset < self._stop_onset]
        self.tally.answers += len(counted)
        self.tally.repeated += sum(answer.repeats > 0 for answer in counted)
        at_once = [a for a in counted if a.place is not None and not a.repeats]
        for one, other in combinations(at_once, 2):
            if one.call == other.call and abs(one.onset - other.onset) >= _APART:
                self.tally.pairs += 1
                self.tally.in_order += bool(one.onset < other.onset) == (one.place < other.place)

    def _on_verdict(self, event):
        answer, self._verdicts = self._cards[self._verdicts], self._verdicts + 1
        is_right = answer is not None and answer.track == event["track"]
        self.tally.landed += is_right
        self.tally.wrong += not is_right
        self.stages += self._verdicts == len(self._cards)

    def _pause(self, median):
        return median * self._chance.lognormal(0, 0.35)

    def _speak(self, words):
        """Each is a player, a card and a delay. One sound holds them all. Returns the onsets."""
        sound, onsets = np.zeros(0, np.float32), []
        for player, card, after in words:
            secret = self._secret_words[player].get(card)
            dry = self._voices[player].say(card, self._is_racing, secret)
            dry = np.pad(dry * 10 ** (self._chance.uniform(-3, 3) / 20), (0, RATE // 3))
            after = max(after, self._busy_until[player] - self._now)
            lead = np.flatnonzero(np.abs(dry) > 0.1 * np.abs(dry).max())[0]
            start = max(0, round(after * RATE) - lead)
            sound = np.pad(sound, (0, max(0, start + len(dry) - len(sound))))
            sound[start : start + len(dry)] += across_a_room(dry, seed=self._seats[player])
            onsets.append(self._now + (start + lead) / RATE)
            self._busy_until[player] = onsets[-1] + 0.8
        if onsets:
            self._room.speak(sound)
        return onsets


class LiveRoom:
    """Joins a family to a running game and its virtual microphone."""

    def __init__(self, audio, game):
        self._audio, self._game = audio, game
        self.type = game.type

    def speak(self, samples):
        self._audio.speak(samples, wait=False)

    def play(self, family, stages, watch=lambda event: None):
        while family.stages < stages:
            event = self._game.next("say", "call", "card", "stop", "verdict")
            watch(event)
            family.hear(event)
