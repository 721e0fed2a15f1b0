import pytest

from grammars import load_grammar
from grammars.prediction import next_words


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("bunnies", "left left right"),
        ("bunnies", "um blue go straight on thank you"),
        ("cruise", "back and then open suitcase twelve please"),
        ("cruise", "and open twelve"),
        ("wake", "let's play critter cruise"),
    ],
)
def test_a_command_can_be_reached_word_by_word(name, text):
    grammar, words = load_grammar(name), text.split()
    assert grammar.parse(text)
    assert all(word in next_words(grammar, words[:n]) for n, word in enumerate(words))


def test_only_a_phrase_that_chains_may_be_followed_by_another():
    bunnies = load_grammar("bunnies")
    assert "left" in next_words(bunnies, ["right"])
    assert "left" not in next_words(bunnies, ["help"])
    assert not next_words(bunnies, ["banana"])


def test_a_word_has_its_digits_and_homophones_for_spellings():
    assert {"two", "2", "too"} <= set(load_grammar("cruise").spellings("two"))


def test_cards_are_moves_and_requests_are_not():
    bunnies = load_grammar("bunnies")
    assert bunnies.is_move(bunnies.parse("left, stop"))
    assert not bunnies.is_move(bunnies.parse("help"))
    assert not bunnies.is_move(())
