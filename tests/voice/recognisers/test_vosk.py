import numpy as np
import pytest

from grammars import Command, Grammar, load_grammar
from grammars.expectation import NOTHING_EXPECTED
from grammars.understanding import Meaning
from tests.support.korean import LEFT, MODEL, RIGHT, STOP, korean, linked_copy
from tests.support.recordings import with_pauses
from tests.support.scenes import decided
from voice.audio import RATE
from voice.deciding.candidate import Candidate
from voice.errors import BadInput, Unavailable
from voice.recognisers.vosk.recogniser import open_vosk

TODAY = "오늘"


def grammar_of(*phrases, chains=None):
    return Grammar("the list", phrases, lambda text: Command("play", text=text), chains=chains)


RACE = grammar_of(LEFT, RIGHT, STOP, chains={"play": ["play"]})


def said(*words):
    return with_pauses(*map(korean, words), pause=0.15)


def passes(vosk, audio, grammar):
    return vosk.recognise(audio, grammar, NOTHING_EXPECTED)


def held(vosk, audio, grammar):
    """What the first pass writes, held to the grammar."""
    (written,) = next(passes(vosk, audio, grammar))
    return Candidate(written.text, Meaning(grammar.parse(written.text)), starts=written.starts)


def commands(recognition):
    return [command.text for command in recognition.commands]


@pytest.fixture(scope="module")
def vosk(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unzipped here")
    linked_copy(folder / "model")
    (folder / "model" / "decoys.txt").write_text(f"# Talk\r\n{TODAY}\r\n", encoding="utf-8-sig")
    return open_vosk(folder)


def test_each_word_is_heard_once_and_none_leaks_into_the_next(vosk):
    for word in (LEFT, RIGHT, STOP):
        assert commands(held(vosk, said(word), RACE)) == [word]
        assert list(passes(vosk, np.zeros(RATE // 2, np.float32), RACE)) == []
    assert list(passes(vosk, np.zeros(0, np.float32), RACE)) == []


def test_cards_in_one_breath_are_timed_from_the_start_of_their_own_audio(vosk):
    second = 0.3 + len(korean(LEFT)) / RATE
    for _ in range(2):
        heard = held(vosk, said(LEFT, RIGHT), RACE)
        assert commands(heard) == [LEFT, RIGHT]
        assert 0 <= heard.starts[0] < 0.25
        assert heard.starts[1] == pytest.approx(second, abs=0.15)


def test_words_of_the_grammar_that_make_no_phrase_are_no_command(vosk):
    heard = held(vosk, said(LEFT), grammar_of(f"{LEFT} {STOP}", RIGHT))
    assert (heard.text, heard.commands) == (LEFT, ())


def test_what_is_no_command_is_also_transcribed_with_the_whole_vocabulary(vosk):
    heard = decided(said(TODAY, RIGHT), grammar_of(LEFT, STOP), vosk)
    assert heard.commands == () and heard.text.startswith(TODAY)
    assert set(heard.text.split()) - {TODAY, LEFT, STOP}
    assert heard.evidence["is open"] and heard.evidence["certainty"] > 0


def test_other_talk_lands_on_a_decoy_instead_of_the_nearest_command(vosk):
    heard = held(vosk, said(TODAY), RACE)
    assert (heard.text, heard.commands) == (TODAY, ())


def test_grammar_can_change_between_any_two_utterances(vosk):
    other = grammar_of(TODAY, RIGHT)
    for grammar, word in [(RACE, LEFT), (other, TODAY), (RACE, STOP), (other, RIGHT)]:
        assert commands(held(vosk, said(word), grammar)) == [word]


def test_words_that_the_model_lacks_are_named_once_and_the_rest_are_heard(vosk, caplog, capfd):
    grammar = grammar_of(LEFT, RIGHT, f"{STOP} xyzzy")
    assert [commands(held(vosk, said(w), grammar)) for w in (LEFT, RIGHT)] == [[LEFT], [RIGHT]]
    assert caplog.text.count("xyzzy") == 1
    assert "WARNING (Vosk" not in capfd.readouterr().err


@pytest.mark.parametrize("grammar", [grammar_of(), grammar_of('"]\\'), load_grammar("bunnies")])
def test_grammar_in_another_language_is_refused_rather_than_killing_the_process(grammar, vosk):
    with pytest.raises(BadInput, match=f"lacks the words of {grammar.name}"):
        held(vosk, said(LEFT), grammar)


def test_without_a_model_it_says_how_to_get_one(tmp_path, monkeypatch):
    monkeypatch.setattr("voice.storage.places.cache", lambda: tmp_path)
    with pytest.raises(Unavailable, match="setup --recognizer vosk"):
        open_vosk(None)
    with pytest.raises(BadInput, match="holds no Vosk model"):
        open_vosk(tmp_path / "missing")


def test_model_that_would_crash_the_library_is_called_damaged(tmp_path):
    linked_copy(tmp_path, without=["graph/HCLr.fst", "ivector/final.ie"])
    with pytest.raises(BadInput, match="cannot be held to a grammar"):
        open_vosk(tmp_path)
    with (MODEL / "graph/HCLr.fst").open("rb") as graph:
        (tmp_path / "graph/HCLr.fst").write_bytes(graph.read(20))
    with pytest.raises(BadInput, match="is damaged"):
        open_vosk(tmp_path)
