import pytest

from grammars import load_grammar
from grammars.loading import grammar_names


def meaning(grammar, text):
    commands = load_grammar(grammar).parse(text)
    return [(c.intent, *c.slots.values(), *filter(None, [c.player])) for c in commands]


@pytest.mark.parametrize(
    ("grammar", "text", "meant"),
    [
        ("bunnies", "go left", [("play", "left")]),
        ("bunnies", "Straight on.", [("play", "straight")]),
        ("bunnies", "Red, turbo!", [("play", "turbo", "red")]),
        ("bunnies", "left, left, right", [("play", "left"), ("play", "left"), ("play", "right")]),
        ("bunnies", "STOP", [("stop",)]),
        ("bunnies", "dice", [("steer", "die")]),
        ("bunnies", "A-B-S", [("take", "abs")]),
        ("bunnies", "that's not right", []),
        ("bunnies", "I have two left", []),
        ("bunnies", "right, my turn", []),
        ("cruise", "Move Noah back!", [("move", "back")]),
        ("cruise", "open suitcase", [("open",)]),
        ("cruise", "Open suitcase 7.", [("open", 7)]),
        ("cruise", "number seven please", [("open", 7)]),
        ("cruise", "the star", [("open", 1)]),
        ("cruise", "back, and open twelve", [("move", "back"), ("open", 12)]),
        ("cruise", "no, nine", [("no",), ("open", 9)]),
        ("cruise", "go to the cat", [("go_to", "cat")]),
        ("cruise", "shall we try the star?", []),
        ("cruise", "seven eight", []),
        ("menu", "Let's play Critter Cruise.", [("game", "cruise")]),
    ],
)
def test_phrases_mean_what_people_mean_by_them(grammar, text, meant):
    assert meaning(grammar, text) == meant


@pytest.mark.parametrize("name", grammar_names())
def test_every_listed_phrase_parses_as_one_command(name):
    grammar = load_grammar(name)
    assert [phrase for phrase in grammar.phrases if len(grammar.parse(phrase)) != 1] == []


@pytest.mark.parametrize("name", ["menu", "bunnies", "cruise"])
def test_the_requests_that_are_always_available_are_in_every_grammar(name):
    requests = (
        "repeat, earlier, help, rules, where are we, score, my cards, whose turn, who is in line, "
        "how high is the water, which suitcases remain, skip, pause, continue, faster, slower, "
        "louder, quieter, more detail, less detail, new game, quit"
    )
    assert [text for text in requests.split(", ") if not meaning(name, text)] == []
