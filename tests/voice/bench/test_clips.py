from pathlib import Path

import pytest

from voice.bench.clips import Clip


@pytest.mark.parametrize(
    ("path", "grammars", "commands"),
    [
        ("bunnies/left.wav", "bunnies", ["play left"]),
        ("BUNNIES/zoe/Red_Left (2).WAV", "bunnies", ["play left by red"]),
        ("bunnies/left 2.wav", "bunnies", ["play left"]),
        ("bunnies/left copy.wav", "bunnies", ["play left"]),
        ("cruise/open 2.wav", "cruise", ["open 2"]),
        ("cruise/open 2 - take 3.wav", "cruise", ["open 2"]),
        ("cruise/back and open twelve.mp3", "cruise", ["move back", "open 12"]),
        ("bunnies/cruise/right.wav", "cruise", ["yes"]),
        ("move-forward.wav", "cruise", ["move forward"]),
        ("nothing/left.wav", "bunnies cruise menu wake", []),
        ("cruise/nothing/tv.wav", "cruise", []),
        ("nothing/cruise/tv.wav", "cruise", []),
    ],
)
def test_folder_and_name_tell_what_is_expected(tmp_path, path, grammars, commands):
    names, expected = Clip(Path(tmp_path, path)).expectation()
    assert (" ".join(names), list(map(str, expected))) == (grammars, commands)
