"""`check` as a build's gate, on a set of which some fixtures fail."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.support.in_process import check, put

RIGHT, WRONG = "cruise\topen seven\topen seven\n", "cruise\topen seven\topen two\n"


@pytest.fixture(autouse=True)
def tables(tmp_path, monkeypatch):
    """Tables of sentences, which need no recogniser."""
    monkeypatch.chdir(tmp_path)
    Path("set").mkdir()
    for name, row in {"good": RIGHT, "fine": RIGHT, "Zoë #2": WRONG, "bad": WRONG}.items():
        Path(f"set/{name}.tsv").write_text(f"context\tsaid\tmeans\n{row}")


def listing(*names):
    Path("known.txt").write_text("".join(f"set/{name}.tsv\n" for name in names), "utf-8")
    return "--known-failures", "known.txt"


@pytest.mark.parametrize(
    ("percent", "status"), [("0", 0), ("50", 0), ("50%", 0), ("50,1", 1), ("100", 1)]
)
def test_it_succeeds_from_the_pass_mark_up(percent, status):
    run = check("set", "--min-pass", percent)
    assert (run.status, "is BELOW the pass mark" in run.out) == (status, bool(status))
    assert "2 of 4 sentences passed (50%)" in run.out


def test_each_sentence_counts_and_the_mark_is_exact():
    Path("many.tsv").write_text("context\tsaid\tmeans\n" + RIGHT * 29 + WRONG * 71)
    assert [check("many.tsv", "--min-pass", mark).status for mark in ("29", "29.01")] == [0, 1]


def test_recordings_reach_the_mark_by_themselves_whatever_the_tables_do():
    put(Path("set/bunnies/right.opus"), "left")
    run = check("set", "--min-pass", "40")
    assert run.status == 1
    assert "Whisper is BELOW" in run.out and "Text reaches" in run.out
    Path("known.txt").write_text("set/bunnies/right.opus")
    assert check("set", "--min-pass", "40", "--known-failures", "known.txt").status == 0


def test_nothing_excuses_an_unreadable_file_or_an_empty_set():
    Path("set/bad.tsv").write_text("context\tsaid\tmeans\n")
    assert check("set", "--min-pass", "0", *listing("bad", "Zoë #2")).status == 2
    Path("empty").mkdir()
    assert check("empty", "--min-pass", "0").status == 1


def test_only_a_failure_that_is_not_listed_fails_the_run():
    assert check("set", *listing("bad", "Zoë #2")).status == 0
    run = check("set", *listing("bad"))
    assert run.status == 1
    assert "known failure: set/bad.tsv" in run.out and "FAILED: set/Zoë #2.tsv" in run.out
    assert "Known failures: 1. New failures: 1." in run.out


def test_the_pass_mark_is_for_the_fixtures_that_are_not_known_to_fail():
    marks = [check("set", *listing("bad"), "--min-pass", mark).status for mark in ("66", "67")]
    assert marks == [0, 1]


def test_a_known_failure_that_passes_is_reported_in_text_and_json():
    options = listing("bad", "Zoë #2", "good")
    run = check("set", *options)
    assert run.status == 0
    assert "A known failure now passes: set/good.tsv" in run.out
    run = check("set", *options, "--min-pass", "90", "--json")
    (summary,) = run.events("summary")
    assert (summary["failed"], summary["known_failures"], summary["pass_rate"]) == (2, 2, 1)
    assert summary["now_passing"] == ["set/good.tsv"]
    assert [one["file"] for one in run.events("fixture") if not one["known_failure"]] == [
        "set/fine.tsv"
    ]


def test_junit_and_the_page_show_both_kinds_and_the_pass_mark():
    outputs = "--junit", "out.xml", "--report", "out.html"
    check("set", *listing("bad", "good"), "--min-pass", "60", *outputs)
    suite = ElementTree.parse("out.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "skipped")] == ["4", "1", "1"]
    cases = {case.get("name"): case for case in suite.iter("testcase")}
    assert cases["set/bad.tsv"].find("skipped").get("message").startswith("Known failure: Line 2")
    assert cases["set/good.tsv"].find(".//property").get("value") == "passed"
    assert "now passes" in cases["set/good.tsv"].findtext("system-out")
    assert "reaches the pass mark of 60%" in suite.findtext("system-out")
    summary, *parts = Path("out.html").read_text("utf-8").split("<h2>")
    assert "reaches the pass mark of 60%" in summary
    groups = {part.partition("</h2>")[0]: part for part in parts}
    assert "set/Zoë #2.tsv" in groups["Failures: 1"]
    assert "set/bad.tsv" in groups["Known failures: 1"]
    assert "set/good.tsv" in groups["Known failures that now pass: 1"]


@pytest.mark.parametrize(
    ("place", "text", "encoding"),
    [
        ("known.txt", "# Ours\r\n\r\n  SET\\Bad.tsv \r\n./set/Zoë #2.tsv # far off", "utf-8-sig"),
        ("set/known.txt", "bad.tsv\t# slurred\nZoe\u0308 #2.tsv\t# far off\n", "utf-16"),
        ("set/known.csv", 'set/bad.tsv\n"{}/set/Zoë #2.tsv"\n', "cp1252"),
        ("known.txt", "bad.tsv\nZoë #2.tsv\n", "utf-8"),
    ],
    ids=range(4),
)
def test_the_list_is_read_however_it_was_typed_and_wherever_it_lies(place, text, encoding):
    Path(place).write_bytes(text.format(Path.cwd()).encode(encoding))
    run = check("set", "--known-failures", place)
    assert (run.status, run.err, "Known failures: 2." in run.out) == (0, "", True)


def test_a_line_that_names_no_file_is_pointed_out_but_not_one_outside_this_run():
    run = check("set/good.tsv", *listing("bad", "gone"))
    (remark,) = run.err.splitlines()
    assert run.status == 0 and 'known.txt, line 2: there is no file "set/gone.tsv"' in remark


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        *((["--min-pass", bad], "from 0 to 100") for bad in ("101", "-1", "nan", "most", "")),
        (["--known-failures", "gone.txt"], "gone.txt: it cannot be read"),
        (["--known-failures", "set"], "set: it cannot be read"),
        (["--known-failures", "known.txt", "--junit", "known.txt"], "lists the known failures"),
    ],
)
def test_bad_arguments_are_refused_before_any_work(arguments, cause):
    listing("bad")
    run = check("set", *arguments)
    assert (run.status, run.out) == (2, "")
    assert cause in run.err
