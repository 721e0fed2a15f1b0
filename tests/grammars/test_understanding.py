"""Ordinary talk, with no game on. `audio_fixtures/talk.tsv` has more sentences."""

import random
from string import Formatter

import pytest

from grammars import Command, load_grammar, read_phrases
from grammars.expectation import Expectation
from grammars.understanding import understand
from grammars.understanding.lexicon import lexicon_of
from voice.deciding.candidate import Action, Candidate
from voice.deciding.policy import judged
from voice.deciding.scorer import fitted_scorer
from voice.deciding.typed import decide_typed


def meaning(context, text):
    return decide_typed(text, load_grammar(context))


def made(context, text):
    found = meaning(context, text)
    return [] if found.action < Action.ACT else [command.text for command in found.commands]


@pytest.mark.parametrize(
    ("context", "said", "meant"),
    [
        ("cruise", "I want the star", ["open one"]),
        ("cruise", "Can I have number 12?", ["open twelve"]),
        ("cruise", "seven, no wait, eight", ["open eight"]),
        ("cruise", "not six, the castle", ["open eight"]),
        ("cruise", "open nine because the cow was in ten", ["open nine"]),
        ("cruise", "go to the horsey", ["go to the horse"]),
        (
            "cruise",
            "go to the fox, I mean the kitty, and try three",
            ["go to the cat", "open three"],
        ),
        ("cruise", "I'll have the pizza and go back a space", ["back", "open seven"]),
        ("cruise", "back one", ["back"]),
        ("cruise", "back, one", ["back", "one"]),
        ("cruise", "the traktor please", ["open thirteen"]),
        ("cruise", "move move move back", ["back"]),
        ("cruise", "open open open seven", ["open seven"]),
        ("cruise", "I want, I want the s-s-sev-seven", ["open seven"]),
        ("cruise", "Open four... teen", ["open fourteen"]),
        ("cruise", "Open 4 toine", ["open fourteen"]),
        ("cruise", "UPEC", ["any one"]),
        ("bunnies", "middle", ["straight"]),
        ("bunnies", "right, I'll take the left lane", ["left"]),
        ("bunnies", "turboooo boost!", ["turbo"]),
        ("bunnies", "not right, the other way", ["left"]),
        ("cruise", "forward, no, I mean the other direction", ["back"]),
        ("cruise", "turn round and go the other way", ["back"]),
        ("cruise", "skip six and go for five", ["open five"]),
        ("cruise", "don't go on, go back", ["back"]),
        ("cruise", "the tractor, never mind the rainbow", ["open thirteen"]),
        ("cruise", "pop open six, pretty please", ["open six"]),
        ("cruise", "eight, even though they all say thirteen", ["open eight"]),
        ("bunnies", "dead ahead, and no boost thanks", ["straight"]),
        ("menu", "no rabbits, I want the boat", ["cruise"]),
        ("menu", "the ark, not race cars", ["cruise"]),
        ("cruise", "pop him forward, mate", ["forward"]),
        ("cruise", "make it really loud", ["louder"]),
        ("cruise", "can you talk like a snail?", ["slower"]),
        ("menu", "the bunny one", ["bunnies"]),
        ("menu", "memory game", ["cruise"]),
        ("menu", "three hard robots", ["three robots", "hard robots"]),
        ("menu", "two players for the race", ["bunnies", "two players"]),
        ("menu", "me and my sister", ["two players"]),
        ("menu", "Mummy, Daddy, Zuleika and me", ["four players"]),
        ("menu", "me and my two brothers", ["three players"]),
    ],
)
def test_a_choice_is_made_in_the_players_own_words(context, said, meant):
    assert made(context, said) == meant


@pytest.mark.parametrize(
    ("context", "said"),
    [
        ("cruise", "not seven"),
        ("cruise", "don't open six or seven"),
        ("cruise", "don't go forward and open the dragon"),
        ("cruise", "please don't move Noah back"),
        ("cruise", "don't open six, that's the wet one"),
        ("cruise", "do you want the tractor?"),
        ("cruise", "you could say nine"),
        ("cruise", "the fox was in three"),
        ("cruise", "we opened ten last time"),
        ("cruise", "what was in number four?"),
        ("cruise", "I want two biscuits"),
        ("cruise", "seven or eight"),
        ("cruise", "the wet one"),
        ("bunnies", "not left"),
        ("bunnies", "no turbo"),
        ("bunnies", "how many turbos do I have left"),
        ("bunnies", "what's left"),
        ("menu", "I'm four"),
        ("menu", "fish and chips"),
        ("cruise", "the cuddle one"),
        ("menu", "not the cars, crashing makes me scared"),
        ("menu", "the one without any cars"),
    ],
)
def test_warnings_coaching_remarks_and_questions_make_no_move(context, said):
    found = meaning(context, said)
    moves = {"open", "move", "go_to", "play", "game", "players"}
    assert found.action < Action.ACT or not moves & {command.intent for command in found.commands}


@pytest.mark.parametrize(
    "said",
    ["sixteen", "open twenty", "twenty one", "suitcase 47", "a hundred and", "six teen", "0"],
)
def test_a_number_out_of_range_never_becomes_a_near_one(said):
    assert [c.intent for c in meaning("cruise", said).commands] == ["no_such_suitcase"]


@pytest.mark.parametrize(
    ("said", "about"),
    [("five", "players"), ("nine robots", "robots"), ("twelve animals", "animals")],
)
def test_too_many_of_anything_is_named_for_what_it_counts(said, about):
    (command,) = meaning("menu", said).commands
    assert (command.intent, command.about) == ("out_of_range", about)


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        *((said, "help") for said in ("I need help", "can you help me")),
        *((said, "repeat") for said in ("what?", "I didn't hear that")),
        *((said, "yes") for said in ("uh huh", "yeah go on")),
        ("I can't hear you", "louder"),
        ("turn it down", "quieter"),
        ("turn the music down", "music quieter"),
        ("make the replay shorter", "short replays"),
        ("that's not fair", "it is not fair"),
        ("that's scary", "i am scared"),
    ],
)
def test_a_plain_request_is_heeded_aloud_though_families_say_it_too(said, meant):
    best = understand(said, load_grammar("cruise"))[0]
    candidate = Candidate(said, best, meant=fitted_scorer().meant(best, is_typed=False))
    heard = judged(candidate, fitted_scorer(), load_grammar("cruise"), Expectation())
    assert [command.text for command in heard.commands] == [meant] and heard.action >= Action.ASK


def test_a_sentence_that_breaks_off_is_unfinished():
    assert all(
        meaning("cruise", t).meaning.is_unfinished for t in ("I want the", "don't open", "not")
    )
    assert not meaning("cruise", "the kettle has boiled").meaning.is_unfinished


def test_the_grammar_itself_stays_exact_and_so_do_listed_phrases_and_the_wake_phrase(tmp_path):
    (tmp_path / "cruise").write_text("star\n")
    assert load_grammar("cruise").parse("I want the star") == ()
    assert decide_typed("I want the star", read_phrases(tmp_path / "cruise")).commands == ()
    assert meaning("wake", "shall we have a game of bunnies").commands == ()


def test_names_given_by_the_narrator_take_the_same_evidence():
    left, right = (Command("play", {"direction": way}, text=way) for way in ("left", "right"))
    offered = Expectation(((left, ("the pretzel man",)), (right, ("a penguin", "penguin"))))
    taken = decide_typed("go for the penguin", load_grammar("bunnies"), offered)
    assert (taken.commands, taken.action) == ((right,), Action.ACT)
    assert decide_typed("not the penguin", load_grammar("bunnies"), offered).commands == ()


@pytest.mark.parametrize("context", ["menu", "cruise", "bunnies"])
def test_the_plain_phrase_of_every_request_means_that_request(context):
    """Recorded sessions keep only the plain phrase."""
    grammar = load_grammar(context)
    fixed = (
        s
        for s in lexicon_of(grammar).senses
        if not any(f for _, f, *_ in Formatter().parse(s.means))
    )
    commands = [command for sense in fixed for command in sense.commands({}, grammar)]
    commands = [command for command in commands if command.intent != "exclaim"]  # no request
    assert len(commands) > 30
    for command in commands:
        (again,) = understand(command.text, grammar)[0].commands
        assert (again.intent, again.slots) == (command.intent, command.slots)


@pytest.mark.parametrize("context", ["menu", "cruise", "bunnies"])
def test_no_jumble_of_words_is_an_error(context):
    chance, words = random.Random(1), sorted(lexicon_of(load_grammar(context)).words)
    words += [*",,,??..", "{animal}", "\0", "²", "٣", "9" * 50, "'s", "n't"] * 8
    found = [
        meaning(context, " ".join(chance.choices(words, k=chance.randrange(7))))
        for _ in range(1500)
    ]
    assert 50 < sum(bool(one.commands) for one in found) < 1000
    assert meaning(context, "help me " * 100_000).commands == ()
