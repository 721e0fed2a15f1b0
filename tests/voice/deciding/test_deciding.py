"""The scorer's weights fit the code, and its decisions fit a house full of other talk."""

from collections import defaultdict

import numpy as np
import pytest
from safetensors.numpy import load_file

from grammars import Command, load_grammar
from grammars.expectation import NOTHING_EXPECTED, Expectation
from grammars.loading import listed_phrases
from grammars.understanding import Meaning, word_models
from grammars.understanding.signs import fingerprint
from tests.support.korean import LEFT, MODEL, korean
from tests.support.scenes import (
    commands,
    decided,
    hiss,
    listen,
    sign_in_words,
    television,
    track,
    whisper,
    word,
)
from voice.audio import RATE
from voice.deciding.candidate import Action, Candidate
from voice.deciding.policy import SETTLED, chosen, judged
from voice.deciding.scorer import Scorer, fitted_scorer, stored_weights
from voice.deciding.typed import decide_typed
from voice.decision import Decision
from voice.hearing.listener import Listener
from voice.hearing.race_words.seating import Seating
from voice.hearing.race_words.templates import Take
from voice.recognisers.recogniser import Transcript
from voice.recognisers.vosk.recogniser import open_vosk
from voice.recognisers.whisper.exemplars import EXEMPLARS

CRUISE = load_grammar("cruise")


class Noting(Scorer):
    """Notes the names of all evidence, and is never sure enough to stop the gathering."""

    def __init__(self):
        super().__init__(stored_weights())
        self.names = defaultdict(set)

    def weigh(self, model, evidence):
        self.names[model].update(evidence)
        return min(super().weigh(model, evidence), SETTLED - 0.01)


def test_the_code_gives_the_very_evidence_that_the_weights_were_fitted_to():
    scorer = Noting()

    def hear(grammar, seating, seconds, *placed):
        listener = Listener(whisper(), load_grammar(grammar), scorer=scorer)
        listener.seat(seating)
        listener.feed(hiss(track(seconds, *placed))[:, None])

    suitcases = Seating(expectation=Expectation(likely=CRUISE.parse("seven")))
    talk = (1, word("I have two")), (2.4, word("seven")), (4, word("can we have the snow man"))
    hear("cruise", suitcases, 11, *talk, (7.5, word("where has that no a got to", "awb")))
    takes = {
        player: tuple(
            Take(card, hiss(np.pad(sound, 2000)), card) for card, sound in sign_in_words(voice)
        )
        for player, voice in (("red", "rms"), ("blue", "slt"))
    }
    race = (
        (9, word("left")),
        (9.2, word("turbo", "slt")),
        (9.8, word("stop")),
        (12, word("red cards")),
    )
    hear("bunnies", Seating([tuple(takes)], takes, ("red",)), 15, (0, television(15) / 10), *race)
    hear("bunnies", Seating([tuple(takes)], takes), 3, (1, word("turbo")), (1.55, word("stop")))
    hear("bunnies", Seating([tuple(takes)], takes), 3, (1, word("go left")))
    hear("bunnies", Seating(), 3, (1, word("stop")))
    (written,) = next(
        open_vosk(MODEL).recognise(korean(LEFT), listed_phrases("list", [LEFT]), NOTHING_EXPECTED)
    )
    scorer.weigh("vosk transcript", written.evidence)
    fitted = {name: set(model.names) for name, model in scorer.models.items()}
    assert scorer.names.keys() == fitted.keys()
    assert all(scorer.names[model] <= fitted[model] for model in fitted)
    assert set().union(*scorer.names.values()) == set().union(*fitted.values())


def test_the_word_models_were_fitted_to_todays_signs():
    assert word_models.weights()["fingerprint"] == fingerprint()


def test_every_one_word_move_has_exemplars():
    stored = {name.split()[0] for name in load_file(EXEMPLARS) if " " in name}
    for grammar in map(load_grammar, ("bunnies", "cruise", "menu")):
        assert {
            p for p in grammar.phrases if " " not in p and grammar.is_move(grammar.parse(p))
        } <= stored


def test_the_dearer_a_mistake_the_surer_the_game_must_be_to_act():
    acting = [fitted_scorer().thresholds[cost]["act"] for cost in ("answer", "move", "setting")]
    assert acting == sorted(set(acting))


def test_a_yes_to_something_costly_is_as_dear_as_a_move():
    thresholds = fitted_scorer().thresholds
    between = (thresholds["answer"]["act"] + thresholds["move"]["act"]) / 2
    yes = Candidate("yes", Meaning(CRUISE.parse("yes")), evidence={"certainty": between})
    assert judged(yes, fitted_scorer(), CRUISE, NOTHING_EXPECTED).action is Action.ACT
    assert (
        judged(yes, fitted_scorer(), CRUISE, Expectation(is_yes_costly=True)).action is Action.ASK
    )


def test_a_no_that_would_stop_a_suitcase_opening_is_heeded_sooner():
    thresholds = fitted_scorer().thresholds
    between = (thresholds["protest"]["act"] + thresholds["answer"]["act"]) / 2
    no = Candidate("no", Meaning(CRUISE.parse("no")), evidence={"certainty": between})
    moments = NOTHING_EXPECTED, Expectation(is_no_urgent=True)
    actions = [judged(no, fitted_scorer(), CRUISE, moment).action for moment in moments]
    assert actions == [Action.LET_PASS, Action.ACT]


@pytest.mark.parametrize(("share", "guessed"), [(1.1, ["seven"]), (0.9, [])])
def test_a_move_too_unlikely_to_report_may_still_be_a_guess(share, guessed):
    evidence = {"certainty": share * fitted_scorer().thresholds["move"]["check"]}
    seven = Candidate("seven", Meaning(CRUISE.parse("seven")), evidence=evidence)
    both = (judged(c, fitted_scorer(), CRUISE, NOTHING_EXPECTED) for c in (seven, Candidate("so")))
    (decision,) = chosen(both).decisions(Decision("", None, 0))
    assert decision.command is None
    assert [guess.text for guess in [decision.guess] if guess] == guessed


NOT_FOR_THE_GAME = [
    "no more cookies",
    "want more salad",
    "I'd really like to hear it",
    "I need one",
]


@pytest.mark.parametrize("said", NOT_FOR_THE_GAME)
def test_family_talk_gives_no_command(said):
    assert commands(listen(hiss(track(4, (0.5, word(said, "slt")))), "cruise")) == []


@pytest.mark.parametrize("said", NOT_FOR_THE_GAME)
def test_typed_it_is_at_most_asked_about(said):
    assert decide_typed(said, CRUISE).action < Action.ACT


@pytest.mark.parametrize("note", ["[guitar music]", "(dragon roars)", "*balloon pops*", "♪ star ♪"])
def test_a_recognisers_note_of_a_sound_names_no_suitcase(note):
    assert decide_typed(note, CRUISE).commands == ()


def yelp(pitch, breathiness):
    """A harsh, falling note: a bark, or with more breath a sneeze."""
    time = np.arange(RATE // 4) / RATE
    phase = 2 * np.pi * np.cumsum(pitch * (1.2 - time * 1.6)) / RATE
    breath = breathiness * np.random.default_rng(0).standard_normal(len(time))
    sound = (sum(np.sin(n * phase) / n for n in range(1, 7)) + breath) * np.hanning(
        len(time)
    ) ** 0.5
    return (0.1 * sound / sound.std()).astype(np.float32)


@pytest.mark.parametrize("sound", [yelp(450, 0.3), yelp(300, 2)], ids=["bark", "sneeze"])
def test_a_household_sound_is_no_answer_even_to_a_question(sound):
    asking = Seating(expectation=Expectation(is_yes_costly=True))
    assert commands(listen(hiss(track(3, (1, sound))), "cruise", seating=asking)) == []


def test_one_clipped_shout_plays_one_card():
    takes = {
        player: tuple(
            Take(card, hiss(np.pad(sound, 2000)), card) for card, sound in sign_in_words(voice)
        )
        for player, voice in (("red", "rms"), ("blue", "awb"))
    }
    shout = np.clip(25 * track(3, (1, word("left", pitch=1.15))), -1, 1)
    heard = listen(hiss(shout), seating=Seating([tuple(takes)], takes))
    (card,) = (one for one in heard if one.command)
    assert (card.text, card.player or card.suspect) == ("left", "red")


def test_a_suitcase_that_is_on_offer_is_believed_sooner():
    def chance(offered):
        seating = Seating(expectation=Expectation(likely=CRUISE.parse(offered)))
        faint = hiss(track(3, (1, word("five", "en-gb+f2"))), 0.012)
        heard = listen(faint, "cruise", seating=seating)
        return max((one.confidence for one in heard if one.slot("number") == 5), default=0)

    assert chance("five") > chance("nine")


def test_a_suitcase_is_likely_only_from_the_player_whose_turn_it_is():
    (seven,), (eight,) = CRUISE.parse("seven"), CRUISE.parse("eight")
    expectation = Expectation(likely=(seven,), turn="red")
    assert [expectation.likes(seven, who) for who in ("red", None, "blue")] == [True, True, False]
    assert (expectation.likes(eight), expectation.likes(Command("help"))) == (False, None)


@pytest.mark.parametrize("rival", ["no one", "cancel one"])
def test_a_searched_phrase_that_is_only_talk_is_no_rival(rival):
    class Searching:
        calibration = ""

        def recognise(self, audio, grammar, expectation):
            yield [
                Transcript("number one", {"certainty": 0.99}),
                Transcript(rival, {"score": -3.0}, kind="phrase"),
                Transcript("number one", {"score": -1.0}, kind="phrase"),
            ]

    best = decided(word("number one"), CRUISE, Searching())
    assert [(c.intent, c.slots["number"]) for c in best.commands] == [("open", 1)]
