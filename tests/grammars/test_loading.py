import codecs

import pytest

from grammars import GrammarError, read_grammar, read_phrases
from grammars.errors import MOST_PHRASES

LIGHTS = """\
language: en
skip_words: [please]
lists:
  room:
    values:
      - kitchen
      - {in: "(café|bar)", out: bar}
  level:
    range: {from: 1, to: 3, digits: false}
expansion_rules:
  turn: (turn|switch)
intents:
  light:
    data:
      - sentences: ["<turn> on the {room}", "{room} to {level}"]
        slots: {state: on}
  yes:
    data:
      - sentences: [yes]
"""


def saved(tmp_path, content, name="grammar.yaml"):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def meanings(grammar):
    return {phrase: grammar.parse(phrase) for phrase in grammar.phrases}


def one_sentence(template, rest=""):
    return f'intents:\n  go:\n    data:\n      - sentences: ["{template}"]\n{rest}'


def test_templates_give_their_phrases_with_slots(tmp_path):
    grammar = read_grammar(saved(tmp_path, LIGHTS))
    (command,) = grammar.parse("Switch on the café, please")
    assert (command.intent, command.slots) == ("light", {"room": "bar", "state": "on"})
    assert grammar.parse("yes")[0].intent == "yes"
    assert len(grammar.phrases) == 2 * 3 + 3 * 3 + 1


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + LIGHTS.encode(),
        LIGHTS.encode("utf-16"),
        LIGHTS.encode("cp1252"),
        LIGHTS.replace("\n", "\r\n"),
        LIGHTS.upper(),
        LIGHTS.replace("intents", "Intents").replace("{room}", "{Room}").replace("<t", "<T"),
    ],
    ids=["bom", "utf-16", "windows", "crlf", "capitals", "mixed case"],
)
def test_a_grammar_means_the_same_however_it_was_saved(tmp_path, content):
    clean = read_grammar(saved(tmp_path, LIGHTS, "clean.yaml"))
    assert meanings(read_grammar(saved(tmp_path, content))) == meanings(clean)


def test_an_intent_in_mixed_case_is_reported_as_written(tmp_path):
    grammar = read_grammar(saved(tmp_path, LIGHTS.replace("light:", "TurnOn:")))
    assert grammar.parse("kitchen to two")[0].intent == "TurnOn"


def test_a_block_may_have_lists_of_its_own(tmp_path):
    text = one_sentence("floor {n}", "        lists: {n: {values: [1, 2]}}\n")
    assert read_grammar(saved(tmp_path, text)).parse("floor two")[0].slots == {"n": 2}


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("intents", "intnets"), ("sentences", "sentances"), ("slots", "slot"), ("values", "valeus")],
)
def test_a_misspelt_key_is_named_with_the_right_one(tmp_path, right, wrong):
    with pytest.raises(GrammarError, match=f'grammar.yaml.*"{wrong}".*"{right}"'):
        read_grammar(saved(tmp_path, LIGHTS.replace(right, wrong)))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "expected YAML"),
        (b"RIFF\0\0\0\0", "not a text file"),
        ("intents: [", "not valid YAML"),
        ("language: en", "no phrases"),
        ("include: [chess]", "cannot include"),
        (one_sentence("go {where}"), "no list {where}"),
        (one_sentence("go <how>"), "no rule <how>"),
        (one_sentence("<a>", "expansion_rules: {a: 'x <a>'}"), "refers to itself"),
        (one_sentence("{any}", "lists: {any: {wildcard: true}}"), "wildcard"),
        (one_sentence("(go"), "not valid"),
    ],
)
def test_an_unusable_grammar_is_refused_with_its_name_and_the_cause(tmp_path, content, cause):
    with pytest.raises(GrammarError, match=f"grammar.yaml.*{cause}"):
        read_grammar(saved(tmp_path, content))


def doubling(last):
    rules = "".join(f"  r{n}: '<r{n + 1}> <r{n + 1}>'\n" for n in range(60))
    return one_sentence("<r0>", f"expansion_rules:\n{rules}  r60: '{last}'\n")


@pytest.mark.parametrize(
    "content",
    [
        one_sentence("go (" + "(a|b|c|d) " * 40 + "|x)"),
        one_sentence("(" + ";".join("abcdefghijklmnopqrstuvwxyz") + ")"),
        one_sentence("go {n}", "lists: {n: {range: {from: 1, to: 1000000000000}}}"),
        doubling("(a|b)"),
    ],
    ids=["nested", "permutation", "range", "rules"],
)
def test_an_explosive_template_is_refused_without_being_expanded(tmp_path, content):
    with pytest.raises(GrammarError, match="20,000 phrases"):
        read_grammar(saved(tmp_path, content))


def test_one_phrase_of_explosive_length_is_refused(tmp_path):
    with pytest.raises(GrammarError, match="letters"):
        read_grammar(saved(tmp_path, doubling("a")))


def test_the_limit_is_on_the_whole_grammar_and_is_exact(tmp_path):
    full = one_sentence("(x|y) " + "(a|b|c|d|e|f|g|h|i|j) " * 4)
    assert len(read_grammar(saved(tmp_path, full)).phrases) == MOST_PHRASES
    with pytest.raises(GrammarError, match="20,000 phrases"):
        read_grammar(saved(tmp_path, full + "      - sentences: [more]\n"))


def test_a_phrase_file_may_have_a_bom_crlf_and_capitals(tmp_path):
    content = codecs.BOM_UTF8 + b"Open The DOOR\r\n\r\n  close it \r\n"
    grammar = read_phrases(saved(tmp_path, content, "phrases.txt"))
    assert grammar.phrases == ("open the door", "close it")
    assert grammar.parse("open the door")[0].text == "Open The DOOR"


def test_only_different_phrases_count_towards_the_limit(tmp_path):
    lines = "".join(f"word{n}\n" for n in range(MOST_PHRASES))
    assert len(read_phrases(saved(tmp_path, lines + "WORD1\n")).phrases) == MOST_PHRASES
    with pytest.raises(GrammarError, match="20,000 phrases"):
        read_phrases(saved(tmp_path, lines + "another\n"))
