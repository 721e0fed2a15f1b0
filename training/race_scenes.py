"""Scenes in which known racers share a microphone, among onlookers, talk and household sounds."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cache
from itertools import cycle
from pathlib import Path

import numpy as np

from engine.seats import COLOURS
from grammars import load_grammar, normalise
from grammars.english import sounds
from grammars.expectation import NOTHING_EXPECTED
from training.corpus import FIT, Clip, by_share, clips, one_of, words_by_speaker
from training.house import Event, Scene, any_house, clatter, convolved, hissing, room_response
from training.talk import family_lines
from training.voices import SyntheticVoice, at_level, excited, said_again, sounding, sped_up
from voice.audio import RATE, Samples
from voice.hearing.race_words.seating import Seating
from voice.hearing.race_words.templates import CARDS, Take
from voice.recognisers.recogniser import Recogniser

_EVENTS = 15
_MOVED = 0.35  # the share of tables at which nobody stays where they signed in
_MOODS = ((0, 0), (0, 0), (0.2, 3), (0.7, 9))  # how often a voice is raised, and the most decibels
_TABLES = {"adults": 40, "children": 30, "synthetic voices": 18, "a learned racer": 12}
_KINDS = {"call": 60, "other word": 17, "onlooker": 6, "talk": 7, "sound": 3, "asked": 7}
_NEAR_WORDS = {"call": 45, "other word": 45, "onlooker": 10}
_DRILLED_TABLES = {"words": "synthetic voices", "near words": "adults", "children": "children"}
_DRILLED_TABLES["synthetic shouts"] = "synthetic voices"
_OTHER_WORDS = (
    "hello",
    "table",
    "oh no",
    "light",
    "top",
    "what",
    "yes",
    "no",
    "wait",
    "mummy",
    "let",
)
_PHRASES = ("go {}", "{} please", "I have two cards {}", "not {}", "what is the score", "my cards")


class _RecordedRacer:
    """Any speaker can race: their five most recorded words stand for the cards."""

    def __init__(self, words: Mapping[str, Sequence[Clip]], rounds: int, rng) -> None:
        own = sorted(
            words, key=lambda word: (-min(len(words[word]), 3), word not in CARDS, rng.random())
        )
        spare = iter(word for word in own[:5] if word not in CARDS)
        cards = {card: card if card in own[:5] else next(spare) for card in CARDS}
        self.texts, self.sign_in, self._race, self._rng = cards, [], {}, rng
        for card, word in cards.items():
            takes = [words[word][n] for n in rng.permutation(len(words[word]))]
            count = max(1, min(rounds, len(takes) - 1))
            self.sign_in += [(card, clip.audio(), clip) for clip in takes[:count]]
            if count < rounds:  # the second round is shouted
                self.sign_in.append((card, excited(takes[0].audio(), rng), takes[0]))
            self._race |= {card: cycle(takes[count:])} if takes[count:] else {}
        self._others = [clip for word in own[5:] for clip in words[word]]
        self.cards = list(self._race)

    def card(self, card: str) -> Samples:
        return next(self._race[card]).audio()

    def other_word(self, among: int) -> tuple[str, Samples] | None:
        """Of so many drawn, the one that sounds most like a card."""
        drawn = [one_of(self._rng, self._others) for _ in range(among) if self._others]
        clip = max(drawn, key=self._likeness, default=None)
        return clip and (clip.text, clip.audio())

    def _likeness(self, clip: Clip) -> float:
        cards = map(sounds, self.texts.values())
        return max(SequenceMatcher(None, sounds(clip.text), card).ratio() for card in cards)


class _SyntheticRacer:
    def __init__(self, voice: SyntheticVoice, rounds: int, rng) -> None:
        self.voice, self._rng, self.cards = voice, rng, list(CARDS)
        self.texts = {card: card for card in CARDS}
        self.texts[one_of(rng, CARDS)] = one_of(rng, ("banana", "weft", "zoom", "go", "apple"))
        self.texts = self.texts if rng.random() < 0.3 else {card: card for card in CARDS}
        self.sign_in = [(c, self.card(c), (voice.name, self.texts[c])) for c in CARDS * rounds]

    def card(self, card: str) -> Samples:
        return self.voice.say(self.texts[card], self._rng)

    def other_word(self, _: int) -> tuple[str, Samples]:
        return (text := one_of(self._rng, _OTHER_WORDS)), self.voice.say(text, self._rng)


def race_scene(
    corpus: Path,
    part: str,
    rng: np.random.Generator,
    recogniser: Recogniser,
    drill: str,
    fold: int | None,
) -> Scene:
    """A `fold` gives all the real racers. One with few of them has a smaller table."""
    table, grammar = by_share(rng, _TABLES), load_grammar("bunnies")
    table = _DRILLED_TABLES.get(drill, table)
    is_learned = table == "a learned racer"
    size = 1 if is_learned else by_share(rng, {1: 25, 2: 22, 3: 36, 4: 17})
    *people, onlooker = _people(corpus, part, fold, table, size + 1, rng)
    racers = dict(zip(COLOURS, people, strict=False))
    for racer in people if is_learned else ():  # only the recogniser's own words can be learned
        racer.cards = [card for card in racer.cards if racer.texts[card] == card] or racer.cards
    scene = Scene(grammar, any_house(rng) if rng.random() < 0.55 else "quiet")
    scene.now += 9 * (scene.house in ("television", "tune"))
    rooms = {
        player: scene.room(rng) if rng.random() < 0.3 else room_response(rng, rng.uniform(4, 9))
        for player in (*racers, None)
    }
    takes = {
        player: tuple(_take(*one, rooms[player], rng, recogniser) for one in racer.sign_in)
        for player, racer in racers.items()
        if not is_learned
    }
    if rng.random() < _MOVED:
        rooms = {player: room_response(rng, rng.uniform(3, 12)) for player in rooms}
    usual = Seating([tuple(racers)], takes)
    moods = _MOODS[-1:] if "shouts" in drill else _MOODS
    excitement, louder = one_of(rng, moods) if part == FIT else _MOODS[0]

    def put(
        kind: str, player: str | None, sound: Samples, text: str, at: float, card: str = ""
    ) -> None:
        sound = said_again(sound, rng, excitement)
        if "shouts" in drill and rng.random() < 0.5:  # a wide-open mouth lifts the formants too
            sound = sped_up(sound, rng.uniform(1, 1.3))
        event = Event(f"{table}: {kind}", text, grammar.parse(card), player)
        scene.put(sound, event, at, rooms[player], rng.uniform(-3, 3) + rng.uniform(0, louder))

    # Only a synthetic racer can say a phrase in their own voice.
    kinds = _KINDS | ({"call": 30, "talk": 45, "asked": 12} if table == "synthetic voices" else {})
    kinds, among = (_NEAR_WORDS, 3) if drill == "near words" else (kinds, 1)
    for _ in range(_EVENTS):
        kind, at, player = by_share(rng, kinds), scene.now, one_of(rng, list(racers))
        racer, seating, card = racers[player], usual, one_of(rng, racers[player].cards)
        if rng.random() < 0.3:
            out = {p: tuple(c for c in CARDS if rng.random() < 0.3) for p in racers}
            seating = replace(usual, unplayable=out)
        if kind == "asked" or rng.random() < 0.08:
            seating = replace(seating, unplayable={}) if kind == "asked" else seating
            seating = replace(seating, asked=(player,))
        scene.seatings.append((at - 0.5, seating))
        if kind == "asked":
            # They say it with emphasis, or hoarsely enough to sound like somebody else.
            is_changed = (
                table == "synthetic voices" and racer.texts[card] == card == onlooker.texts[card]
            )
            sound = (
                onlooker.card(card) if is_changed else excited(racer.card(card), rng, rng.random())
            )
            put(kind, player, sound, card, at, card)
        elif kind == "other word" and (other := racer.other_word(among)):
            text, sound = other
            put(kind, player, sound, text, at, text)
        elif kind == "onlooker" and not is_learned:
            put(
                kind,
                None,
                onlooker.card(card := one_of(rng, onlooker.cards)),
                onlooker.texts[card],
                at,
            )
        elif kind == "talk" and table == "synthetic voices":
            text = one_of(rng, (*_PHRASES, *["go {}", f"{one_of(rng, COLOURS)} {{}}"] * 3)).format(
                card
            )
            put(kind, player, racer.voice.say(text, rng), text, at, text)
        elif kind in ("talk", "sound"):
            put(kind, None, *_household(corpus, part, kind, rng), at)
        else:
            for who, card in _answers(racers, player, seating, rng):
                onset = at + 0.7 * rng.lognormal(0, 0.35) - 0.3
                put(f"call to {len(racers)}", who, racers[who].card(card), card, onset, card)
    if scene.house == "quiet" and rng.random() < 0.15:
        _add_narrator(scene, rng)
    return scene.finish(corpus, part, rng)


def _answers(racers, first: str, seating: Seating, rng) -> list[tuple[str, str]]:
    """Four racers in five answer a call, half with the same card, and nearly all legally."""
    best, answers = one_of(rng, CARDS), []
    for player, racer in racers.items():
        legal = [c for c in racer.cards if c not in seating.unplayable.get(player, ())]
        cards = legal if legal and rng.random() < 0.85 else racer.cards
        if player == first or rng.random() < (0.75 if not seating.asked else 0.2):
            answers.append(
                (player, best if best in cards and rng.random() < 0.5 else one_of(rng, cards))
            )
    return answers


def _people(corpus: Path, part: str, fold: int | None, table: str, count: int, rng) -> list:
    if table == "a learned racer":
        table = by_share(rng, {"adults": 3, "synthetic voices": 1})
    rounds = 1 + (rng.random() < (0.35 if table == "children" else 0.9))
    if table == "synthetic voices":
        voices = {(voice := SyntheticVoice.any(rng)).name: voice for _ in range(40)}
        return [_SyntheticRacer(voice, rounds, rng) for voice in list(voices.values())[:count]]
    kinds = ("child-word",) if table == "children" else ("adult", "regular")
    able = [
        words
        for words in words_by_speaker(corpus, part, *kinds)
        if len(words) >= len(CARDS)
        and sum(len(some) > 1 for some in words.values()) > 1
        and fold in (next(iter(words.values()))[0].fold, None)
    ]
    sizes = np.array([sum(map(len, words.values())) for words in able], float) ** 1.5
    chosen = rng.choice(len(able), min(count, len(able)), replace=False, p=sizes / sizes.sum())
    return [_RecordedRacer(able[n], rounds, rng) for n in chosen]


_transcripts: dict[object, str] = {}


def _take(card: str, sound: Samples, source, room: Samples, rng, recogniser: Recogniser) -> Take:
    if source not in _transcripts:  # from the clip alone, so that scenes can come in any order
        plain = (
            source.audio()
            if isinstance(source, Clip)
            else SyntheticVoice(source[0]).say(source[1], np.random.default_rng(0))
        )
        padded = hissing(
            np.pad(at_level(plain)[sounding(plain)], RATE // 7), np.random.default_rng(0)
        )
        written = next(recogniser.recognise(padded, load_grammar("bunnies"), NOTHING_EXPECTED))
        _transcripts[source] = normalise(written[0].text)
    voice = sounding(sound)
    wet = np.pad(convolved(at_level(sound), room), (RATE // 7, 0))
    return Take(card, hissing(wet[voice.start : voice.stop + RATE // 2], rng), _transcripts[source])


def _household(corpus: Path, part: str, kind: str, rng) -> tuple[Samples, str]:
    if rng.random() < 0.4:
        if kind == "sound":
            return clatter(rng), ""
        text = one_of(rng, one_of(rng, family_lines(corpus, part))).said
        return SyntheticVoice.any(rng).say(text, rng), text
    clip = one_of(
        rng, [c for c in clips(corpus, part) if c.kind == ("child" if kind == "talk" else kind)]
    )
    sound = clip.audio()
    return sound[: sounding(sound).start + 3 * RATE], clip.text * (kind == "talk")


@cache
def _narration() -> Samples:
    rng, lines = (
        np.random.default_rng(0),
        ("Coin, clear, mouse.", "Red, left.", "Blue?", "Say stop!"),
    )
    said = (at_level(SyntheticVoice("en-us").say(line, rng), 3) for line in lines)
    return np.concatenate([np.pad(line, (0, RATE // 2)) for line in said])


def _add_narrator(scene: Scene, rng) -> None:
    scene.reference = np.resize(_narration(), len(scene.audio))
    echo = convolved(np.tanh(scene.reference), np.pad(room_response(rng, 6), (RATE // 16, 0)))
    scene.audio += 0.3 * echo[: len(scene.audio)]
