import pytest

from grammars import load_grammar
from voice.bench.spoken import paired, written


@pytest.mark.parametrize(
    ("expected", "heard", "verdicts"),
    [
        ("left right turbo", "go left turbo", "right missed right"),
        ("left turbo", "left right turbo", "right extra right"),
        ("left", "left left", "right extra"),
        ("red left", "blue left", "wrong"),
        ("red left", "left", "wrong"),
        ("left", "red left", "wrong"),
    ],
)
def test_one_mistake_is_counted_once(expected, heard, verdicts):
    grammar = load_grammar("bunnies")
    pairs = paired(written(expected, grammar), written(heard, grammar))
    assert [pair.verdict for pair in pairs] == verdicts.split()
