"""Whole games from the bare menu, by players who use only what the narrator said."""

import random

import pytest

from grammars.narration import script
from tests.support.by_ear import Newcomer, Racer, Sailor, quoted
from tests.support.lines import keys
from tests.support.sitting import FakeVoices, Sitting
from voice.host.inputs import Capabilities

STORIES = {
    "bunnies": ("bunnies", "one", "no", "yes"),
    "bunnies in turns": ("bunnies", "one", "no", "take turns", "yes"),
    "little bunnies": ("bunnies", "two", "blue", "yes", "yes"),
    "cruise": ("cruise", "two", "blue", "no", "yes"),
    "little cruise": ("cruise", "one", "yes", "yes"),
}


def moments(story, seed=1):
    """Plays a story, lesson and all. Before each phrase it yields the table and the new lines."""
    sitting = Sitting(seed=seed)
    answers = list(STORIES[story])
    newcomer = Newcomer("coin", "dice", "start")
    player = newcomer if "little" in story else Sailor() if "cruise" in story else Racer("red")
    mark = 0
    for _ in range(1000):
        lines, mark = sitting.lines[mark:], len(sitting.lines)
        if sitting.host.finished:
            return
        playing = sitting.of("start") and not sitting.of("end")
        phrase = answers.pop(0) if answers else (player if playing else newcomer).reply(lines)
        assert phrase or sitting.host.wait.is_race, lines
        yield sitting, lines
        if phrase:
            sitting.type(phrase)
        else:
            sitting.next_line()
    raise AssertionError(f"no end after {sitting.lines[-3:]}")


def played(story, seed=1):
    *_, (sitting, _) = moments(story, seed)
    return sitting


def at_moment(story, number):
    for place, (sitting, _) in enumerate(moments(story)):
        if place == number:
            return sitting
    raise AssertionError


def one_moment_of_each_kind(story):
    """The number and new lines of each moment whose phrases to say have not come up before."""
    kinds = {}
    for number, (sitting, lines) in enumerate(moments(story)):
        help_ = tuple(quoted(sitting.host.wait.help()))
        kinds.setdefault((help_[:1], tuple(quoted(" ".join(lines)))[:3]), (number, lines))
    return list(kinds.values())


def is_repair(reply):
    keys = ("nudge", "example", "example_yes_no")
    openings = [line.split("{")[0] for key in keys for line in script()[f"common.{key}"]]
    return any(opening in reply for opening in [*openings, "doesn't fit", "Not just now"])


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("story", STORIES)
def test_a_newcomer_learns_by_ear_and_finishes_without_one_repair(story, seed):
    sitting = played(story, seed)
    (end,) = sitting.of("end")
    assert end.get("won", True)
    assert not is_repair(" ".join(sitting.lines))
    assert keys(sitting.lines[-1]) == ["common.goodbye"]


def test_listening_to_the_calls_wins_coins():
    scores = [played("bunnies", seed).of("end")[0]["scores"]["red"] for seed in range(4)]
    assert sum(scores) / 4 > 12


@pytest.mark.parametrize("story", STORIES)
@pytest.mark.slow
def test_every_phrase_the_narrator_offers_is_taken_at_that_moment(story):
    tried = set()
    for number, lines in one_moment_of_each_kind(story):
        help_ = at_moment(story, number).type("help")
        for phrase in {*quoted(" ".join(lines)), *quoted(help_)}:
            sitting = at_moment(story, number) if (phrase, help_) not in tried else None
            tried.add((phrase, help_))
            if sitting:
                reply = sitting.type(phrase)
                assert sitting.of("heard")[-1]["intent"], (phrase, lines)
                assert not is_repair(reply), (phrase, lines, reply)
    assert len(tried) > 50


@pytest.mark.parametrize("story", STORIES)
def test_every_phase_answers_help_repeat_and_status_and_the_game_goes_on(story):
    for sitting, _ in moments(story):
        told, moves = len(sitting.lines), len(sitting.of("card") + sitting.of("opened"))
        for question in ("repeat", "help", "where are we"):
            reply = sitting.type(question)
            assert reply
            assert not is_repair(reply)
        assert len(sitting.of("card") + sitting.of("opened")) == moves
        del sitting.lines[told:]  # the by-ear player follows the game, not the asides
    assert sitting.of("end")


@pytest.mark.parametrize("seed", range(30))
def test_random_words_at_random_times_leave_the_game_playable(seed, home):
    chance = random.Random(seed)
    capabilities = Capabilities(voices=FakeVoices(), narrator_voices=lambda: ["", "other"])
    sitting = Sitting(seed=seed, slow=seed % 2, capabilities=capabilities, home=home, settle=False)
    for _ in range(400):
        grammar = sitting.host.grammar
        moves = [p for p in grammar.phrases[::7] if grammar.parse(p)[0].intent in ("play", "open")]
        phrases = chance.choice([grammar.phrases, moves or ["yes", "start"], ["yes", "no", "stop"]])
        text = chance.choice([chance.choice(phrases)] * 5 + ["wibble", "{0} %s", "no, nine", ""])
        if grammar.parse(text) and grammar.parse(text)[0].intent == "quit":
            continue
        if chance.random() < 0.5:
            sitting.type(text, settle=False)
        else:
            signs = {"doubtful": chance.random() < 0.2, "overlapped": chance.random() < 0.1}
            sitting.speak(text, settle=False, voice=chance.choice([None, "red"]), **signs)
        sitting.wait(chance.choice([0, 0, 0.3, 1, 4]))
        if sitting.host.finished:
            return  # it declined another game, and said goodbye
    for phrase in ("continue", "continue", "new game", "yes", "cruise", "one"):
        sitting.type(phrase)
    for _ in range(8):
        if not sitting.host.match:
            sitting.type("skip")
    opened = len(sitting.of("opened"))
    sitting.type("open one")
    assert len(sitting.of("opened")) > opened, sitting.lines[-8:]


@pytest.mark.parametrize("story", STORIES)
def test_every_line_comes_from_the_narrators_files(story):
    sitting = played(story, 0)
    calls = {call.text for call in sitting.calls}
    assert [line for line in sitting.lines if not keys(line) and line not in calls] == []
