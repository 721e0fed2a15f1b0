import numpy as np
import pytest

from grammars import load_grammar, read_phrases
from grammars.english import syllables
from grammars.expectation import NOTHING_EXPECTED
from tests.support.scenes import decided, hiss, whisper, word
from voice.audio import RATE
from voice.recognisers.syllables import syllable_starts
from voice.recognisers.whisper.decoder import ROOT, Decoder, Tree
from voice.recognisers.whisper.encoder import Encoder, load_model
from voice.recognisers.whisper.files import CONVERTED_FILES
from voice.recognisers.whisper.model import fetch_whisper
from voice.recognisers.whisper.tokens import Tokens


def recognised(text, grammar, voice):
    return decided(hiss(np.pad(word(text, voice), RATE // 7)), grammar)


@pytest.mark.parametrize(
    ("game", "text", "voice"),
    [
        ("bunnies", "straight", "en-us"),
        ("bunnies", "red, turbo!", "awb"),
        ("cruise", "move Noah back", "slt"),
        ("cruise", "back, and open twelve", "en-us"),
        ("cruise", "number seven please", "en-gb"),
        ("cruise", "umbrella", "kal16"),
        ("wake", "let's play bunnies", "rms"),
    ],
)
def test_a_whole_phrase_means_what_it_would_if_typed(game, text, voice):
    grammar = load_grammar(game)
    assert grammar.parse(text)
    assert recognised(text, grammar, voice).commands == grammar.parse(text)


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("bunnies", "that's not right"),
        ("bunnies", "I have two left"),
        ("cruise", "shall we try the star?"),
        ("wake", "let's have dinner"),
    ],
)
def test_talk_is_written_down_and_is_no_command(game, text):
    recognition = recognised(text, load_grammar(game), "awb")
    understood = ["no"] if text == "that's not right" else []
    assert [command.intent for command in recognition.commands] == understood
    assert not recognition.is_exact
    assert text.split()[1] in recognition.text


def test_a_listed_phrase_is_found_though_whisper_would_spell_it_otherwise(tmp_path):
    (tmp_path / "list.txt").write_text("Jaymee likes tofoo\nMarv is here\n")
    recognition = recognised("Jamie likes tofu", read_phrases(tmp_path / "list.txt"), "slt")
    assert [command.text for command in recognition.commands] == ["Jaymee likes tofoo"]


@pytest.mark.parametrize("length", [0, RATE])
def test_silence_is_no_speech(length):
    silence = np.zeros(length, np.float32)
    assert list(whisper().recognise(silence, load_grammar("cruise"), NOTHING_EXPECTED)) == []


def test_our_decoder_agrees_with_ctranslate2():
    import ctranslate2

    folder = fetch_whisper(print)
    tokens = Tokens(folder)
    encoder, decoder = Encoder(folder), Decoder(folder, tokens)
    encoded = encoder.encode(word("open suitcase twelve"), 4)
    text = list(tokens.encode(" Open suitcase 12."))
    line = [*tokens.prompt, *text]
    states = Tree(decoder, encoded).grow(line, range(ROOT, len(line) - 1))[3:-1]
    logits = states @ decoder.embeddings.of(range(tokens.end)).T
    ours = np.exp(logits[range(len(text)), text] - np.logaddexp.reduce(logits, axis=1))
    heard = ctranslate2.StorageView.from_array(np.vstack([encoded, decoder.silence])[None])
    (theirs,) = load_model(folder).align(heard, tokens.prompt[:3], [text], 400)
    assert ours == pytest.approx(theirs.text_token_probs, abs=0.1)
    assert ours.max() > 0.5


def test_a_model_that_an_earlier_release_converted_encodes_alike(tmp_path):
    folder = fetch_whisper(print)
    for name in CONVERTED_FILES:
        (tmp_path / name).symlink_to(folder / name)
    old, new = (Encoder(place).encode(word("left"), 2) for place in (tmp_path, folder))
    np.testing.assert_array_equal(old, new)


def test_an_ellipsis_is_a_token_of_its_own_so_that_no_ending_is_counted_twice():
    tokens = Tokens(fetch_whisper(print))
    assert [tokens.decode([tokens.single(mark)]) for mark in (".", "...")] == [".", "..."]


def test_text_survives_being_made_into_tokens():
    tokens = Tokens(fetch_whisper(print))
    assert tokens.decode(tokens.encode(" Let's go, Zoë: 12 왼쪽!")) == "Let's go, Zoë: 12 왼쪽!"
    assert len(tokens.encode(" suitcase")) == 1


@pytest.mark.parametrize("text", ["left", "left, left", "right, left, turbo"])
def test_syllables_are_counted_alike_in_sound_and_in_writing(text):
    assert len(syllable_starts(hiss(np.pad(word(text), RATE // 7)))) == syllables(text)
