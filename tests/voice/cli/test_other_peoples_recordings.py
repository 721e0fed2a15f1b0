"""Recordings of words that are in no game, as a tester is handed them."""

import pytest

from tests.support.in_process import check, playbyear, put, shipped
from tests.support.recordings import by_libsndfile, spoken, with_pauses
from voice.audio import RATE


@pytest.fixture
def folder(tmp_path):
    for name, words in {
        "Lights_on_01": "lights on",
        "close the door (Zoë)": "close the door",
    }.items():
        (tmp_path / f"{name}.wav").write_bytes(
            by_libsndfile(with_pauses(spoken(words, "rms")), RATE)
        )
    return tmp_path


def test_unknown_names_are_told_the_cures_and_can_be_the_phrases(folder):
    done = check(folder)
    assert done.status == 2 and "phrases.txt" in done.err and "--phrases-from-names" in done.err
    assert check(folder, "--phrases-from-names").status == 0
    (folder / "Lights_on_01.wav").rename(folder / "close the door 2.wav")
    assert check(folder, "--phrases-from-names").status == 1


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (
            "file,says\nLights_on_01.wav,lights on\nclose the door (Zoë).wav,close the door\n",
            "utf-8",
        ),
        (
            'sep=;\r\nNo;Expected;File name\r\n1;"Lights on!";lights_on_01\r\n'
            ";;\r\n2;Close the door.;close the door (Zoë)",
            "cp1252",
        ),
        (
            "Takes, day 1\t\n\nPath\tText\n.\\Lights_on_01.wav\tLIGHTS ON\n"
            "close the door (Zoë).wav\tclose the door\n",
            "utf-16",
        ),
        ("Lights_on_01.wav, lights on\nclose the door (Zoë).wav, close the door\n", "utf-8-sig"),
    ],
    ids=range(4),
)
def test_a_table_gives_what_they_say_however_it_was_saved(folder, text, encoding):
    (table := folder / "takes.csv").write_bytes(text.encode(encoding))
    for path in (folder, table):
        (summary,) = check(path, "--json").events("summary")
        assert (summary["fixtures"], summary["passed"]) == (2, 2)


def test_a_table_of_the_games_commands_fails_a_wrong_row_and_names_a_missing_file(tmp_path):
    put(tmp_path / "1.opus", "left"), put(tmp_path / "2.opus", "left")
    (tmp_path / "takes.tsv").write_text("file\tsays\n1.opus\tleft\n2.opus\tright\n3.opus\tstop\n")
    found = check(tmp_path, "--json").events("fixture")
    assert [one["status"] for one in found] == ["passed", "failed", "error"]
    shown = float(found[1]["differences"][0].rstrip(".").rpartition("Confidence ")[2])
    assert shown == pytest.approx(found[1]["heard"][0]["confidence"], abs=0.011)
    assert "3.opus" in found[2]["error"]


def test_a_miss_shows_its_confidence_and_the_nearest_phrase(folder):
    (folder / "phrases.txt").write_text(
        "it is time to close the shop and go home\nwater the plants\n"
    )
    done = check(folder / "close the door (Zoë).wav", "--says", "water the plants")
    assert "Confidence " in done.out
    assert 'The nearest phrase is "it is time to close the shop' in done.out


def test_hear_warns_of_a_second_grammar_and_ends_with_totals(tmp_path):
    files = shipped("left"), shipped("turbo"), tmp_path / "gone.wav"
    done = playbyear("hear", *files, "--grammar", "cruise", "--grammar", "bunnies", "--json")
    warning, _, totals = done.err.splitlines()
    assert "only bunnies is used" in warning and len(done.out.splitlines()) == 2
    assert totals.startswith("Files: 3,") and "1 could not be read. Commands: 2." in totals
